"""Reading calls. A call shows a verdict, so reading one is recorded against the reader's blindness."""

from dataclasses import dataclass, field, replace

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.judging.calls import Call, CallRow, Verdict
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import GIVEN, RaterId, RaterKind
from onemb_desktop.llm.files import ReadFile
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.judging import calls
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.marking.exposure import record_exposure
from onemb_desktop.store.tasks import attachments
from onemb_desktop.text.conversation import as_transcript
from onemb_desktop.text.quotes import locate_loosely

_TOO_BIG_FOR_AN_ID = 1 << 62


@dataclass(frozen=True)
class CallWithResponse:
    """A call, with the text and files of the response that it is about, if it is about one."""

    call: Call
    text: str = ""
    files: Files = ()
    texts: dict[str, str] = field(default_factory=dict)
    """As a judge is sent them: the response's own under the empty path, and that of each file which is quoted."""

    def holds_quote_of(self, verdict: Verdict) -> bool:
        """Say whether the verdict's quote stands in the response."""
        if verdict.quote is None:
            return False
        return any(locate_loosely(verdict.quote.text, text) for text in self.texts.values())


def list_calls(project: OpenProject, judge: RaterId | None) -> list[CallRow]:
    """List a judge's calls or, with None, those that collected responses."""
    with project.db.read():
        return calls.list_calls(project.db, judge)


def _call_numbered(project: OpenProject, number: int) -> Call:
    with project.db.read():
        call = calls.read_call(project.db, number) if 0 < number < _TOO_BIG_FOR_AN_ID else None
    if call is None:
        raise InputError(tr("The project has no call {n}.", n=number))
    return call


def costs_blindness(project: OpenProject, reader: str, number: int) -> bool:
    """Say whether this call is about a response that the reader has yet to finish, and could still mark blind."""
    response = _call_numbered(project, number).row.response
    if response is None:
        return False
    sheet = marking.sheet(project, reader, response)
    marked = {criterion for criterion, mark in sheet.marks.items() if mark.answer in GIVEN}
    return sheet.blind and any(criterion.leaf and criterion.id not in marked for criterion in sheet.task.rubric)


def read_call(project: OpenProject, reader: str, number: int) -> CallWithResponse:
    """Read a call, and record that the reader has seen a verdict on its response."""
    db = project.db
    call = _call_numbered(project, number)
    response = call.row.response
    if response is None:
        return CallWithResponse(call)
    if project.writable:
        with db.write():
            expert = raters.ensure(db, reader, RaterKind.EXPERT)
            record_exposure(db, expert.id, response)
    with db.read():
        text = own_work.sheet(db, None, response).text
        files = attachments.of_response(db, response)
    return CallWithResponse(call, text, files, {"": as_transcript(text)})


def with_quoted_files_read(shown: CallWithResponse) -> CallWithResponse:
    """Add the texts of the files that the verdicts quote, which can take seconds to read."""
    quoted_paths = {given.verdict.quote.file for given in shown.call.verdicts if given.verdict.quote}
    texts = {path: ReadFile(path, data).text for path, data in shown.files if path in quoted_paths}
    return replace(shown, texts=shown.texts | texts)
