"""Asking after the Lite subset, which needs no figures."""

from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.tasks.lite import lite_tasks


def has_lite_subset(project: OpenProject) -> bool:
    with project.db.read():
        return bool(lite_tasks(project.db))
