"""Reading calls. A call shows a verdict, so reading one is recorded against the reader's blindness."""

from dataclasses import dataclass

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.judging.calls import Call, CallRow, Verdict
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import GIVEN
from onemb_desktop.domain.terms import RaterId, RaterKind
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.judging import calls
from onemb_desktop.store.marking import mark_log, own_work
from onemb_desktop.store.tasks import attachments
from onemb_desktop.text.conversation import spoken
from onemb_desktop.text.encoding import as_text
from onemb_desktop.text.quotes import locate_loosely


@dataclass(frozen=True)
class Reading:
    call: Call
    text: str
    files: Files

    def found(self, verdict: Verdict) -> bool:
        """Whether the verdict's quote stands in the response."""
        if verdict.quote is None:
            return False
        file = verdict.quote.file
        text = as_text(dict(self.files).get(file, b"")) if file else spoken(self.text)
        return locate_loosely(verdict.quote.text, text or "") is not None


def list_calls(project: OpenProject, judge: RaterId | None) -> list[CallRow]:
    with project.db.read():
        return calls.listed(project.db, judge)


def _call(project: OpenProject, number: int) -> Call:
    with project.db.read():
        if not 0 < number < 1 << 62 or (call := calls.read(project.db, number)) is None:
            raise InputError(tr("The project has no call {n}.", n=number))
        return call


def costs_blindness(project: OpenProject, reader: str, number: int) -> bool:
    """Whether this call is about a response that the reader has yet to finish, and could still mark blind."""
    if (response := _call(project, number).row.response) is None:
        return False
    sheet = marking.sheet(project, reader, response)
    marked = {criterion for criterion, mark in sheet.marks.items() if mark.answer in GIVEN}
    return sheet.blind and any(one.leaf and one.id not in marked for one in sheet.task.rubric)


def read_call(project: OpenProject, reader: str, number: int) -> Reading:
    db, call = project.db, _call(project, number)
    if (response := call.row.response) is None:
        return Reading(call, "", ())
    if project.writable:
        with db.write():
            mark_log.expose(db, raters.ensure(db, reader, RaterKind.EXPERT).id, response)
    with db.read():
        return Reading(call, own_work.sheet(db, None, response).text, attachments.of_response(db, response))
