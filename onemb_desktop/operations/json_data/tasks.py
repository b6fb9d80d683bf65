"""The JSON of tasks: advice on their rubrics, and their review."""

from collections.abc import Sequence

from onemb_desktop.domain.tasks.stages import LoggedEdit, Review, ReviewStep
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.operations.tasks.rubric_check import RubricRemark
from onemb_desktop.operations.tasks.stages import StagedTask


def remark_json(remark: RubricRemark) -> Data:
    return {"task": remark.task, "criterion": remark.criterion, "kind": remark.kind, "message": remark.message}


def staged_task_json(task: StagedTask) -> Data:
    return {"task": task.key, "title": task.title, "stage": task.stage, "author": task.author, "flags": task.flags}


def _review_step_json(step: ReviewStep) -> Data:
    return {"action": step.action, "expert": step.expert, "note": step.note, "time": step.time, "version": step.version}


def _edit_json(edit: LoggedEdit) -> Data:
    return {"time": edit.time, "field": edit.field, "criterion": edit.criterion, "old": edit.old, "new": edit.new}


def review_json(task: str, review: Review, edits: Sequence[LoggedEdit]) -> Data:
    return {
        "steps": [_review_step_json(step) for step in review.steps],
        "version": review.version,
        "task": task,
        "stage": review.stage,
        "author": review.author,
        "edits": [_edit_json(edit) for edit in edits],
    }
