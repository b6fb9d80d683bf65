"""Checking every rubric in a project."""

from collections.abc import Sequence
from dataclasses import dataclass

from onemb_desktop.analysis.rubric_advice import advise_on_rubric
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaisedFlag
from onemb_desktop.domain.tasks.task import Task
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.tasks import tasks


@dataclass(frozen=True)
class RubricRemark:
    """A piece of advice on a rubric, or an expert's flag. It names the task and the criterion by their keys."""

    task: str
    criterion: str | None
    kind: str
    message: str


def check_rubrics(project: OpenProject) -> tuple[list[RubricRemark], list[RubricRemark]]:
    """Return the advice on every task's rubric, and the experts' flags."""
    advice = []
    flags = []
    with project.db.read():
        for row in tasks.list_rows(project.db):
            task = tasks.read(project.db, row.id)
            advice += _advice_remarks(task)
            if row.flags:
                flags += _flag_remarks(task, tasks.open_flags(project.db, row.id))
    return advice, flags


def _advice_remarks(task: Task) -> list[RubricRemark]:
    remarks = []
    for advice in advise_on_rubric(task.rubric, task.scheme):
        criterion_key = None if advice.position is None else task.rubric[advice.position].key
        remarks.append(RubricRemark(task.key, criterion_key, advice.kind, advice.message))
    return remarks


def _flag_remarks(task: Task, flags: Sequence[RaisedFlag]) -> list[RubricRemark]:
    keys_by_id = {criterion.id: criterion.key for criterion in task.rubric}
    remarks = []
    for raised in flags:
        message = f"{raised.rater}: {raised.flag.note}" if raised.flag.note else raised.rater
        if raised.flag.wording:
            message += " " + tr("Proposed wording: {wording}", wording=raised.flag.wording)
        remarks.append(RubricRemark(task.key, keys_by_id[raised.criterion], raised.flag.reason, message))
    return remarks
