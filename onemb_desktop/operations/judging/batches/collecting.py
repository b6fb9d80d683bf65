"""Collecting, cancelling and giving up the batches that a judge has out."""

from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime

from onemb_desktop.domain.errors import RunStoppedError, read_only
from onemb_desktop.domain.judging.batches import TIME_TO_ARRIVE, BatchState, ProviderBatch, RepliesRead, WaitingBatch
from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.judges import Judge
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.llm.batches.lines import read_request_id
from onemb_desktop.llm.batches.services import BatchService, RemoteBatch, open_service
from onemb_desktop.operations.judging.batches.replies import ReplyReader
from onemb_desktop.operations.judging.batches.requests import config_for_bulk, tag_of
from onemb_desktop.operations.judging.judges import judge_named
from onemb_desktop.operations.judging.keys import find_key
from onemb_desktop.operations.judging.run_locks import JUDGING, locked
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging.provider_batches import (
    close_batch,
    confirm_batch,
    hold_batch,
    known_remote_ids,
    read_batches,
)


def batches_of(project: OpenProject, name: str) -> list[ProviderBatch]:
    judge = judge_named(project, name)
    with project.db.read():
        return read_batches(project.db, judge.id)


def _open_batches(project: OpenProject, name: str) -> list[ProviderBatch]:
    if not project.writable:
        raise read_only(project.path)
    return [batch for batch in batches_of(project, name) if batch.is_open]


def collect_batches(
    project: OpenProject,
    name: str,
    progress: Progress = no_progress,
    *,
    cancel: bool = False,
    drop_outdated: bool = False,
) -> RepliesRead:
    """Store the results of each batch that has ended. With `cancel`, ask the provider to end the others.

    A batch with replies to changed requests stays open, unless those are to be dropped.
    """
    judge = judge_named(project, name)
    model = config_for_bulk(judge).model
    read = RepliesRead()
    with locked(project, JUDGING, judge.name):
        if batches := _open_batches(project, name):
            with open_service(model.endpoint, find_key(model.endpoint)) as service:
                collector = _Collector(project, judge, service, read, progress, drop_outdated)
                for batch in batches:
                    collector.collect(batch, cancel=cancel)
    return read


def give_up_batches(project: OpenProject, name: str) -> None:
    """Stop waiting for a judge's batches. The cost of one whose results never came stays unknown."""
    with locked(project, JUDGING, name), project.db.write():
        for batch in _open_batches(project, name):
            close_batch(
                project.db, batch, BatchState.COLLECTED if batch.state is BatchState.HELD else BatchState.GIVEN_UP
            )


@dataclass
class _Collector:
    project: OpenProject
    judge: Judge
    service: BatchService
    read: RepliesRead
    progress: Progress
    drop_outdated: bool

    def collect(self, batch: ProviderBatch, *, cancel: bool) -> None:
        self.progress(tr("Asking the provider"), 0)
        try:
            remote_id = batch.remote_id or self._look_for(batch)
            if remote_id is None:
                return
            remote = self.service.look_at(remote_id)
            if cancel and not (remote.has_ended or remote.is_cancelled):
                self.service.cancel(remote_id)
                remote = self.service.look_at(remote_id)
            if remote.has_ended:
                self._store_results(batch, remote)
            else:
                self.read.waiting.append(WaitingBatch(batch, remote.finished, is_cancelled=remote.is_cancelled))
        except RunStoppedError as error:
            self.read.waiting.append(WaitingBatch(batch, finished=0, problem=str(error)))

    def _look_for(self, batch: ProviderBatch) -> str | None:
        """Find and record the id of a batch whose sending was never confirmed, or settle that it never arrived."""
        db = self.project.db
        with db.read():
            known = known_remote_ids(db)
        candidates = [remote for remote in self.service.find(batch) if remote.id not in known]
        for remote in candidates:
            if self.service.FINDS_SURELY or (remote.has_ended and self._is_judges_own(remote)):
                with db.write():
                    confirm_batch(db, batch, remote.id)
                return remote.id
        if not all(remote.has_ended for remote in candidates):
            raise RunStoppedError(
                tr("The provider is working on a batch of this size. Only when that ends can it be told for this one.")
            )
        if datetime.now(UTC) - batch.created < TIME_TO_ARRIVE:
            raise RunStoppedError(tr("The provider does not list this batch yet. Look again in five minutes."))
        self._close(batch, BatchState.NEVER_ARRIVED, remote=None)
        self.read.notes.append(
            tr("A batch never reached the provider, and cost nothing. Its requests: {n:,}.", n=batch.requests)
        )
        return None

    def _is_judges_own(self, remote: RemoteBatch) -> bool:
        with closing(self.service.results(remote)) as lines:
            first = next(lines, None)
        asked = read_request_id(first.custom_id) if first else None
        return asked is not None and asked.judge == tag_of(self.project, self.judge)

    def _store_results(self, batch: ProviderBatch, remote: RemoteBatch) -> None:
        reader = ReplyReader(self.project, self.judge, self.read, batch)
        foreign_before = self.read.foreign
        received = reader.store(self.service.results(remote), self.progress)
        if received + self.read.foreign - foreign_before < remote.finished:
            message = tr("Only {n:,} of {all:,} results came down. Collect again.", n=received, all=remote.finished)
            raise RunStoppedError(message)
        if reader.has_refused_replies and not self.drop_outdated:
            with self.project.db.write():
                hold_batch(self.project.db, batch)
            self.read.waiting.append(WaitingBatch(batch, remote.finished, is_held=True))
            return
        missing = batch.requests - received
        if remote.refusal:
            self.read.notes.append(tr("The provider refused a batch: {message}", message=remote.refusal))
        elif missing > 0:
            self.read.state.add_failures([FailureCause.NOT_RUN] * missing)
        self._close(batch, BatchState.COLLECTED, remote)

    def _close(self, batch: ProviderBatch, state: BatchState, remote: RemoteBatch | None) -> None:
        with self.project.db.write():
            close_batch(self.project.db, batch, state)
        try:
            self.service.delete(batch, remote)
        except RunStoppedError as error:
            self.read.notes.append(tr("The batch could not be deleted at the provider. {reason}", reason=error))
