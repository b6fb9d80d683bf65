"""Leaving tasks out of scores and value, and counting them again."""

from collections.abc import Sequence

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import normalise_wording
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_id_named
from onemb_desktop.store.tasks import fields


def exclude(project: OpenProject, keys: Sequence[str], reason: str) -> list[str]:
    """Leave tasks out of scores and value: all of them, or none. Return those that changed."""
    if not normalise_wording(reason):
        raise InputError(tr("Give a reason for excluding the task. The report shows it."))
    return _set_exclusions(project, keys, normalise_wording(reason))


def include(project: OpenProject, keys: Sequence[str]) -> list[str]:
    """Take exclusions back. Return the tasks that had been excluded."""
    return _set_exclusions(project, keys, reason=None)


def _set_exclusions(project: OpenProject, keys: Sequence[str], reason: str | None) -> list[str]:
    changed = []
    with project.db.write():
        ids_by_key = {key: task_id_named(project, key) for key in keys}
        for key, task in ids_by_key.items():
            if fields.set_exclusion(project.db, task, reason):
                changed.append(key)
    return changed
