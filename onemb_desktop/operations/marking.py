"""An expert's marking. Nothing here reveals a model's name, a verdict or a colleague's mark."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import GIVEN, Flag, PastMark
from onemb_desktop.domain.marking.queue import MarkingSheet, Queue
from onemb_desktop.domain.terms import Answer, CriterionId, RaterId, RaterKind, ResponseId, name_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.marking import mark_log, own_work
from onemb_desktop.store.marking.mark_log import MarkCell, NewEntry
from onemb_desktop.store.project import settings
from onemb_desktop.store.tasks import attachments, tasks
from onemb_desktop.text.encoding import as_text
from onemb_desktop.text.quotes import occurrences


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
    if not name_key(name):
        raise InputError(tr("A name cannot be empty."))
    with project.db.read():
        known = raters.find(project.db, name)
    if known and known.kind is RaterKind.JUDGE:
        raise InputError(tr("{name} is a judge, so an expert needs another name.", name=quoted(name)))


def _known(project: OpenProject, expert: str) -> RaterId | None:
    rater = raters.find(project.db, expert)
    return rater.id if rater and rater.kind is RaterKind.EXPERT else None


def _writer(project: OpenProject, expert: str) -> RaterId:
    return raters.ensure(project.db, expert, RaterKind.EXPERT).id


def queue(project: OpenProject, expert: str) -> Queue:
    """A task's responses stay together. Tasks, and the responses of each, are shuffled by the expert's name."""
    db = project.db
    with db.read():
        me = _known(project, expert)
        items, progress = own_work.readable(db), tasks.progress(db)
        require_note, drawn = settings.read(db).require_note, samples.drawn(db)
        lacking = own_work.lacking_notes(db, me) if me and require_note else {}
        seconds, bookmark = (own_work.times(db, me), own_work.bookmark(db, me)) if me else ({}, None)
    seed = name_key(expert).encode()

    def shuffled(kind: bytes, number: int) -> bytes:
        return hashlib.blake2s(b"%b %b %d" % (seed, kind, number), digest_size=8).digest()

    items.sort(key=lambda item: shuffled(b"task", item.task) + shuffled(b"response", item.response))
    answered = {response: n - lacking.get(response, 0) for rater, response, _, n, _ in progress if rater == me}
    covered = frozenset(response for rater, response, _, _, whole in progress if whole and rater != me)
    return Queue(tuple(items), answered, covered, seconds, bookmark, require_note, drawn)


def sheet(project: OpenProject, expert: str, response: ResponseId) -> MarkingSheet:
    with project.db.read():
        return own_work.sheet(project.db, _known(project, expert), response)


def set_mark(project: OpenProject, expert: str, edit: Edit) -> None:
    """The mark is on disk when this returns. Raises GoneError if what the expert read has been withdrawn."""
    db = project.db
    with db.write():
        own_work.check_still_there(db, edit.response, edit.criterion, edit.digest)
        me = _writer(project, expert)
        cell = MarkCell(me, edit.response, edit.criterion, edit.revision)
        before = own_work.own_mark(db, cell)
        after = replace(before, **edit.fields)
        if after.answer not in GIVEN and "answer" in edit.fields:
            after = replace(after, answer=Answer.CLEARED if before.answer in GIVEN else before.answer)
        if after != before or edit.fields.get("answer") in GIVEN:
            blind = mark_log.is_blind(db, me, edit.response)
            mark_log.append(db, db.sitting(), [NewEntry(cell, after.answer, blind, note=after.note, quote=after.quote)])
        if "note" in edit.fields:
            own_work.set_draft(db, me, edit.response, edit.criterion, None)
        own_work.set_bookmark(db, me, edit.response)


def save_draft(project: OpenProject, expert: str, response: ResponseId, criterion: CriterionId, note: str) -> None:
    """Keep a note that is being typed, without an entry in the log for every key."""
    with project.db.write():
        own_work.check_still_there(project.db, response, criterion)
        own_work.set_draft(project.db, _writer(project, expert), response, criterion, note)


def recover_drafts(project: OpenProject, expert: str) -> None:
    """Make notes of the drafts that a crash left behind."""
    with project.db.read():
        me = _known(project, expert)
        left = own_work.drafts(project.db, me) if me and project.writable else []
    for response, criterion, revision, note in left:
        set_mark(project, expert, Edit(response, criterion, revision, {"note": note.strip()}))


def set_flag(project: OpenProject, expert: str, criterion: CriterionId, revision: int, flag: Flag | None) -> None:
    with project.db.write():
        own_work.set_flag(project.db, _writer(project, expert), criterion, revision, flag)


def history(project: OpenProject, expert: str, response: ResponseId, criterion: CriterionId) -> list[PastMark]:
    with project.db.read():
        me = _known(project, expert)
        return own_work.history(project.db, me, response, criterion) if me else []


def keep_place(project: OpenProject, expert: str, response: ResponseId, seconds: Mapping[ResponseId, float]) -> bool:
    """Record where the expert is and their active time. Somebody who has only looked is not added to the project."""
    with project.db.write():
        if (me := _known(project, expert)) is None:
            return False
        own_work.set_bookmark(project.db, me, response)
        for worked_on, spent in seconds.items():
            own_work.add_time(project.db, me, worked_on, spent)
    return True


def response_file(project: OpenProject, response: ResponseId, path: str) -> bytes:
    with project.db.read():
        return attachments.one(project.db, None, response, path)


def search_response(project: OpenProject, response: ResponseId, words: str) -> dict[str, int]:
    """How often the words occur in each file that has them. The response's own text has the empty path."""
    if not words:
        return {}
    with project.db.read():
        texts = {path: as_text(data) or "" for path, data in attachments.of_response(project.db, response)}
        texts[""] = own_work.sheet(project.db, None, response).text
    return {path: n for path, text in texts.items() if (n := len(occurrences(words, text)))}
