"""Counting what a project holds."""

from onemb_desktop.domain.project.status import Status
from onemb_desktop.domain.raters import Rater
from onemb_desktop.operations.project.opening import Project
from onemb_desktop.store import raters
from onemb_desktop.store.tasks import tasks


def status(project: Project) -> Status:
    with project.db.read():
        return tasks.status(project.db)


def list_raters(project: Project) -> list[Rater]:
    with project.db.read():
        return raters.every(project.db)
