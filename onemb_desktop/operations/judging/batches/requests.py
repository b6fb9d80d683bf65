"""What a judge has yet to decide, as the lines of a batch."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import chain
from pathlib import Path

from onemb_desktop.domain.errors import InputError, explaining_write_errors, quoted
from onemb_desktop.domain.judging.batches import RequestsWritten
from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, PanelConfig
from onemb_desktop.domain.judging.runs import Extent, RunScope
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.domain.whole_files import written_whole
from onemb_desktop.llm.batches.lines import (
    RequestId,
    digest_of_question,
    id_at_start_of,
    is_start_of_request,
    request_line,
)
from onemb_desktop.llm.request_bodies import OptionalPart
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.pending_call import PendingCall
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import judges
from onemb_desktop.store.judging.written_requests import RequestKey, note_written

_REQUESTS_BETWEEN_REPORTS = 200


def tag_of(project: OpenProject, judge: Judge) -> str:
    """Return what names a judge in its requests, whatever it is called and in whichever copy of the project."""
    with project.db.read():
        return judges.uid_of(project.db, judge.id)[:8]


def config_for_bulk(judge: Judge) -> JudgeConfig:
    if isinstance(judge.config, PanelConfig):
        message = tr("{name} is a panel. Send each of its members, and then run it.", name=quoted(judge.name))
        raise InputError(message)
    if judge.config is None:
        raise InputError(tr("The verdicts of {name} were imported, so it cannot be run here.", name=quoted(judge.name)))
    return judge.config


def _holds_only_requests(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(200)
    return not start or is_start_of_request(start)


def _keys_in(path: Path) -> Iterator[RequestKey]:
    """Read back which requests a file holds, so that they need not be kept in memory while it is written."""
    with explaining_write_errors(path), path.open("rb") as file:
        for line in file:
            if request := id_at_start_of(line):
                yield request.repeat, request.response, request.criterion


class BulkRun(JudgeRun):
    """A run of one judge whose requests go out together."""

    def __init__(self, project: OpenProject, judge: str, scope: RunScope | None = None, repeat: int = 1) -> None:
        super().__init__(project, judge, scope, repeat)
        self._config = config_for_bulk(self._judge)
        self._tag = tag_of(project, self._judge)
        if self._scope.extent is Extent.UNREAD:
            raise InputError(tr("Verdicts that were given on unread files can be replaced only call by call."))

    def _pending_calls(self) -> Iterator[PendingCall]:
        by_response = self._backlog.calls_by_response(self._judge.id, self._config, self._backlog.responses)
        return chain.from_iterable(by_response)

    def _line_of(self, call: PendingCall, without: Collection[OptionalPart] = ()) -> bytes:
        digest = digest_of_question(call.question)
        request_id = RequestId(self._tag, self._repeat, call.sheet.response, call.lone_criterion or 0, digest)
        return request_line(self._config.model.endpoint.provider, request_id, call.request(without))

    def write_requests(self, path: Path, progress: Progress = no_progress) -> RequestsWritten:
        """Write the requests to a file. Nobody is called."""
        if path.suffix.lower() != ".jsonl":
            raise InputError(tr("{file} must end in {endings}.", file=path.name, endings=".jsonl"))
        with explaining_write_errors(path):
            if path.is_file() and not _holds_only_requests(path):
                raise InputError(
                    tr("{file} already holds something other than requests. Choose another name.", file=path.name)
                )
        self.check_nothing_is_out()
        written = 0
        not_asked: Counter[FailureCause] = Counter()
        responses_begun = set()
        with written_whole(path) as file:
            for call in self._pending_calls():
                responses_begun.add(call.sheet.response)
                if written % _REQUESTS_BETWEEN_REPORTS == 0:
                    progress(tr("Saving…"), len(responses_begun) / len(self._backlog.responses))
                if call.question.not_asked:
                    not_asked[call.question.not_asked] += 1
                else:
                    file.write(self._line_of(call))
                    written += 1
        warnings = tuple(self._warnings())
        if written and self.project.writable:
            with self.db.write(quiet=True):
                note_written(self.db, self._judge.id, path.name, _keys_in(path))
        return RequestsWritten(path, written, not_asked, warnings)
