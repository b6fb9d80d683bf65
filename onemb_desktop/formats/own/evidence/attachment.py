"""The evidence that a report carries, which `schemas/evidence.schema.json` describes."""

from typing import Any

import numpy as np

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.report_inputs import ReportAttachment
from onemb_desktop.formats.own.evidence.from_model import from_model
from onemb_desktop.formats.own.evidence.model import AttachmentV1, EvidenceHeader
from onemb_desktop.formats.own.evidence.to_model import to_model

FILE = "evidence.json"
_NEWEST_VERSION = 1
_MOST_CELLS = 50_000_000


def write(attachment: ReportAttachment) -> bytes:
    return to_model(attachment).model_dump_json().encode()


def _is_sound(evidence: Evidence) -> bool:
    """Whether its rows refer to each other as the figures assume."""
    criteria, responses, marks = evidence.criteria, evidence.responses, evidence.marks
    nodes = len(criteria.task)
    bounded = (
        (criteria.task, len(evidence.tasks)), (criteria.parent + 1, nodes + 1), (responses.task, len(evidence.tasks)),
        (marks.response, len(responses.task)), (marks.criterion, nodes), (marks.rater, len(evidence.raters)),
    )  # fmt: skip
    if not all(((0 <= column) & (column < end)).all() for column, end in bounded):  # noqa: SIM300
        return False
    above = np.append(criteria.parent, -1)
    for _ in range(nodes.bit_length() + 1):
        above = above[above]
    cells = np.bincount(criteria.task, minlength=len(evidence.tasks))[responses.task].sum()
    in_place = (criteria.task[marks.criterion] == responses.task[marks.response]).all() and (
        np.diff(criteria.task) >= 0
    ).all()
    return bool(in_place and (above < 0).all() and cells <= _MOST_CELLS)


def unreadable() -> InputError:
    return InputError(tr("Its evidence is damaged, so its figures cannot be recomputed."))


def read(data: bytes) -> ReportAttachment:
    try:
        if EvidenceHeader.model_validate_json(data, strict=True).version > _NEWEST_VERSION:
            raise InputError(tr("It was made by a newer onemb. Update onemb to recompute its figures."))
        attachment = from_model(AttachmentV1.model_validate_json(data, strict=True))
        if not _is_sound(attachment.grounds.evidence):
            raise unreadable()
    except (ValueError, LookupError, ArithmeticError) as error:  # pydantic's errors are among the first
        raise unreadable() from error
    return attachment


def schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **AttachmentV1.model_json_schema()}
