"""Going down from a figure to the responses behind it, and to the marks on each."""

from dataclasses import dataclass

from onemb_desktop.analysis.scores.drill_down import TracedResponse
from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.terms import CriterionId
from onemb_desktop.operations.agreement.cases import record_seen
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.agreement import cases
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.tasks import attachments


@dataclass(frozen=True)
class ResponseWithMarks:
    sheet: MarkingSheet
    files: Files
    marks: dict[CriterionId, list[RaterMark]]
    """Every rater's, with the rulings."""


def open_response(project: OpenProject, reader: str, traced: TracedResponse) -> ResponseWithMarks:
    """Read a response with every rater's marks, and record that the reader has seen them."""
    record_seen(project, reader, [traced])
    db = project.db
    with db.read():
        return ResponseWithMarks(
            sheet=own_work.sheet(db, None, traced.response),
            files=attachments.of_response(db, traced.response),
            marks=cases.marks_by_criterion(db, traced.response),
        )
