"""An expert's marking. Nothing here reveals a model's name, a verdict or a colleague's mark."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag, Mark, PastMark
from onemb_desktop.domain.marking.queue import MarkingSheet, Queue, QueueItem, WorkList
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.terms import GIVEN, Answer, CriterionId, RaterId, RaterKind, ResponseId, name_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.marking import mark_log, own_work, remarks
from onemb_desktop.store.marking.exposure import is_blind
from onemb_desktop.store.marking.mark_log import MarkCell, NewEntry
from onemb_desktop.store.project import settings
from onemb_desktop.store.tasks import attachments, tasks
from onemb_desktop.store.team import packets


@dataclass(frozen=True)
class Edit:
    """A change to some fields of a mark. The others stay as they are in the project, whoever last wrote them."""

    response: ResponseId
    criterion: CriterionId
    revision: int
    """The wording that the expert was reading."""
    fields: Mapping[str, Any]
    digest: str | None = None
    """The text that the expert was reading."""


def check_expert(project: OpenProject, name: str) -> None:
    """Raise InputError unless an expert can work under this name."""
    if not name_key(name):
        raise InputError(tr("A name cannot be empty."))
    with project.db.read():
        rater = raters.find(project.db, name)
    if rater and rater.kind is RaterKind.JUDGE:
        raise InputError(tr("{name} is a judge, so an expert needs another name.", name=quoted(name)))


def _find_expert(project: OpenProject, expert: str) -> RaterId | None:
    """Return the expert's id, or None if they have saved nothing here yet."""
    rater = raters.find(project.db, expert)
    return rater.id if rater and rater.kind is RaterKind.EXPERT else None


def _find_or_add_expert(project: OpenProject, expert: str) -> RaterId:
    return raters.ensure(project.db, expert, RaterKind.EXPERT).id


def queue(project: OpenProject, expert: str) -> Queue:
    """Return the responses to mark in this expert's order, with how far the work on each has come."""
    db = project.db
    with db.read():
        expert_id = _find_expert(project, expert)
        items = own_work.readable(db)
        progress = tasks.begun_responses(db)
        require_note = settings.read(db).require_note
        batch_of = samples.batch_numbers(db)
        drawn = samples.drawn(db) or frozenset(batch_of)
        lacking_notes = own_work.count_lacking_notes(db, expert_id) if expert_id and require_note else {}
        seconds = own_work.active_seconds(db, expert_id) if expert_id else {}
        bookmark = own_work.bookmark(db, expert_id) if expert_id else None
        declined = remarks.texts_by_subject(db, expert_id, RemarkKind.DECLINE)
        unsure = Counter(loose.response for loose in own_work.unsure(db, expert_id))
        packet = packets.own(db)

    answered = {}
    finished_by_others = set()
    for begun in progress:
        if begun.rater == expert_id:
            answered[begun.response] = begun.answered - lacking_notes.get(begun.response, 0)
        elif begun.finished:
            finished_by_others.add(begun.response)
    return Queue(
        items=_shuffle_for(expert, items, batch_of),
        answered=answered,
        covered=frozenset(finished_by_others),
        seconds=seconds,
        bookmark=bookmark,
        require_note=require_note,
        drawn=drawn,
        batch_of=batch_of,
        declined=declined,
        unsure={response: count for response, count in unsure.items() if response},
        allows_side_by_side=packet is None or packet.brief.side_by_side,
    )


def _shuffle_for(expert: str, items: list[QueueItem], batch_of: Mapping[ResponseId, int]) -> tuple[QueueItem, ...]:
    """Shuffle the tasks, and the responses of each, by the expert's name.

    The sample's batches come first, in their order. Within each, and in the rest, a task's responses stay together.
    """
    seed = name_key(expert).encode()

    def hashed(kind: bytes, id_: int) -> bytes:
        return hashlib.blake2s(b"%b %b %d" % (seed, kind, id_), digest_size=8).digest()

    def place_of(item: QueueItem) -> tuple[int, bytes]:
        return batch_of.get(item.response, BATCHES + 1), hashed(b"task", item.task) + hashed(b"response", item.response)

    return tuple(sorted(items, key=place_of))


def sheet(project: OpenProject, expert: str, response: ResponseId) -> MarkingSheet:
    with project.db.read():
        return own_work.sheet(project.db, _find_expert(project, expert), response)


def set_mark(project: OpenProject, expert: str, edit: Edit) -> None:
    """Save an edit; it is on disk when this returns. Raises GoneError if what the expert read has been withdrawn."""
    db = project.db
    with db.write():
        own_work.check_still_there(db, edit.response, edit.criterion, edit.digest)
        expert_id = _find_or_add_expert(project, expert)
        cell = MarkCell(expert_id, edit.response, edit.criterion, edit.revision)
        before = own_work.standing_mark(db, cell)
        after = _edited(before, edit)
        gives_answer = edit.fields.get("answer") in GIVEN  # logged even if it repeats the last, to settle a conflict
        if after != before or gives_answer:
            blind = is_blind(db, expert_id, edit.response)
            entry = NewEntry(
                cell, after.answer, blind=blind, note=after.note, quote=after.quote, side_by_side=after.side_by_side
            )
            mark_log.append(db, db.sitting(), [entry])
        if "note" in edit.fields:
            own_work.delete_draft(db, expert_id, edit.response, edit.criterion)
        own_work.set_bookmark(db, expert_id, edit.response)


def _edited(before: Mark, edit: Edit) -> Mark:
    """Return the mark with the edit's fields. Taking an answer away reads as cleared only if there was one."""
    after = replace(before, **edit.fields)
    if "answer" not in edit.fields or after.answer in GIVEN:
        return after
    return replace(after, answer=Answer.CLEARED if before.answer in GIVEN else before.answer)


def save_draft(project: OpenProject, expert: str, response: ResponseId, criterion: CriterionId, note: str) -> None:
    """Keep a note that is being typed, without an entry in the log for every key."""
    with project.db.write():
        own_work.check_still_there(project.db, response, criterion)
        own_work.set_draft(project.db, _find_or_add_expert(project, expert), response, criterion, note)


def recover_drafts(project: OpenProject, expert: str) -> None:
    """Make notes of the drafts that a crash left behind."""
    with project.db.read():
        expert_id = _find_expert(project, expert)
        drafts = own_work.read_drafts(project.db, expert_id) if expert_id and project.writable else []
    for draft in drafts:
        set_mark(project, expert, Edit(draft.response, draft.criterion, draft.revision, {"note": draft.note.strip()}))


def set_flag(project: OpenProject, expert: str, criterion: CriterionId, revision: int, flag: Flag | None) -> None:
    """Raise the expert's flag on a criterion or, with None, take it back."""
    with project.db.write():
        own_work.set_flag(project.db, _find_or_add_expert(project, expert), criterion, revision, flag)


def set_remark(project: OpenProject, expert: str, kind: RemarkKind, subject: int, text: str) -> None:
    """Save a comment on a response, the reason for declining a task, or a packet's message. No text takes it back."""
    with project.db.write():
        if text.strip() != remarks.text_of(project.db, _find_expert(project, expert), kind, subject):
            remarks.add(project.db, _find_or_add_expert(project, expert), kind, subject, text.strip())


def work_list(project: OpenProject, expert: str) -> WorkList:
    db = project.db
    with db.read():
        expert_id = _find_expert(project, expert)
        comments = remarks.texts_by_subject(db, expert_id, RemarkKind.COMMENT)
        return WorkList(tasks.titles(db), own_work.unsure(db, expert_id), own_work.flagged(db, expert_id), comments)


def read_history(project: OpenProject, expert: str, response: ResponseId, criterion: CriterionId) -> list[PastMark]:
    """Return the expert's own marks for a criterion on a response, newest first."""
    with project.db.read():
        expert_id = _find_expert(project, expert)
        return own_work.read_history(project.db, expert_id, response, criterion) if expert_id else []


def keep_place(project: OpenProject, expert: str, response: ResponseId, seconds: Mapping[ResponseId, float]) -> bool:
    """Record where the expert is, and add to their active time.

    Somebody who has only looked is not added to the project: nothing is recorded, and this returns False.
    """
    with project.db.write():
        expert_id = _find_expert(project, expert)
        if expert_id is None:
            return False
        own_work.set_bookmark(project.db, expert_id, response)
        for timed_response, seconds_spent in seconds.items():
            own_work.add_time(project.db, expert_id, timed_response, seconds_spent)
    return True


def read_response_file(project: OpenProject, response: ResponseId, path: str) -> bytes:
    with project.db.read():
        return attachments.read_file(project.db, None, response, path)
