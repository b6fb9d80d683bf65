"""Counting what a project holds."""

from onemb_desktop.domain.project.status import Holdings, ProjectStatus
from onemb_desktop.domain.raters import Rater
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.judging.awaiting import judges_with_batches_out
from onemb_desktop.store.project.status import read_holdings, read_status


def status(project: OpenProject) -> ProjectStatus:
    with project.db.read():
        return read_status(project.db)


def holdings(project: OpenProject) -> Holdings:
    with project.db.read():
        return read_holdings(project.db)


def list_raters(project: OpenProject) -> list[Rater]:
    with project.db.read():
        return raters.read_all(project.db)


def awaits_a_batch(project: OpenProject) -> bool:
    with project.db.read():
        return bool(judges_with_batches_out(project.db))
