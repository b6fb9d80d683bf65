"""The evidence that a report carries, which `schemas/evidence.schema.json` describes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.evidence import NO_PARENT, YES_NO_POSITION, Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.report_inputs import ReportAttachment
from onemb_desktop.domain.terms import LEVELS, Answer
from onemb_desktop.formats.own.evidence.from_model import from_model
from onemb_desktop.formats.own.evidence.model import AttachmentV1, EvidenceHeader
from onemb_desktop.formats.own.evidence.to_model import to_model

FILE = "evidence.json"
_NEWEST_VERSION = 1
_MOST_CELLS = 50_000_000
"""A cell is one criterion on one response. The figures need an array of them all."""


def write(attachment: ReportAttachment) -> bytes:
    return to_model(attachment).model_dump_json().encode()


def unreadable() -> InputError:
    return InputError(tr("Its evidence is damaged, so its figures cannot be recomputed."))


def read(data: bytes) -> ReportAttachment:
    """Read a report's evidence, and refuse any that figures cannot be computed from."""
    try:
        if EvidenceHeader.model_validate_json(data, strict=True).version > _NEWEST_VERSION:
            raise InputError(tr("It was made by a newer onemb. Update onemb to recompute its figures."))
        attachment = from_model(AttachmentV1.model_validate_json(data, strict=True))
        if not _is_sound(attachment.inputs.evidence):
            raise unreadable()
    except (ValueError, LookupError, ArithmeticError) as error:  # pydantic's errors are among the first
        raise unreadable() from error
    return attachment


def _is_sound(evidence: Evidence) -> bool:
    """Say whether its rows refer to each other as the figures assume."""
    if not _positions_exist(evidence) or not _answers_fit_scales(evidence):
        return False
    criteria = evidence.criteria
    responses = evidence.responses
    marks = evidence.marks
    marks_stay_in_task = (criteria.task[marks.criterion] == responses.task[marks.response]).all()
    sorted_by_task = (np.diff(criteria.task) >= 0).all()
    criteria_per_task = np.bincount(criteria.task, minlength=len(evidence.tasks))
    cell_count = criteria_per_task[responses.task].sum()
    return bool(marks_stay_in_task and sorted_by_task and cell_count <= _MOST_CELLS and not _has_cycle(criteria.parent))


def _positions_exist(evidence: Evidence) -> bool:
    """Say whether every task, criterion, response and rater that a row refers to is there."""
    task_count = len(evidence.tasks)
    criterion_count = len(evidence.criteria.task)
    return (
        _all_in_range(evidence.criteria.task, 0, task_count)
        and _all_in_range(evidence.criteria.parent, NO_PARENT, criterion_count)
        and _all_in_range(evidence.responses.task, 0, task_count)
        and _all_in_range(evidence.marks.response, 0, len(evidence.responses.task))
        and _all_in_range(evidence.marks.criterion, 0, criterion_count)
        and _all_in_range(evidence.marks.rater, 0, len(evidence.raters))
    )


def _answers_fit_scales(evidence: Evidence) -> bool:
    """Say whether every criterion has one of the scales, and every level that is marked is on it."""
    criteria = evidence.criteria
    scale_of_criterion = np.array(criteria.scale or [YES_NO_POSITION] * len(criteria.task), np.int64)
    if len(scale_of_criterion) != len(criteria.task) or not _all_in_range(scale_of_criterion, 0, len(criteria.scales)):
        return False
    fits = np.array(
        [[answer in scale.answers or answer not in LEVELS for answer in Answer] for scale in criteria.scales]
    )
    scale_of_mark = scale_of_criterion[evidence.marks.criterion]
    return all(
        _all_in_range(answers, 0, len(Answer)) and fits[scale_of_mark, answers].all()
        for answers in (evidence.marks.answer, evidence.marks.blind_answer)
    )


def _all_in_range(positions: NDArray[np.int64], start: int, stop: int) -> bool:
    return bool(((positions >= start) & (positions < stop)).all())


def _has_cycle(parents: NDArray[np.int64]) -> bool:
    """Say whether climbing from some criterion never reaches the top of its rubric."""
    ancestors = np.append(parents, NO_PARENT)  # as an index, -1 finds this last entry, and so stays -1
    for _ in range(len(parents).bit_length() + 1):
        ancestors = ancestors[ancestors]  # each round climbs twice as far
    return bool((ancestors != NO_PARENT).any())


def schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **AttachmentV1.model_json_schema()}
