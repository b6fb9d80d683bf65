"""The queue of ties and unsure marks, read with no names and no verdicts."""

from dataclasses import dataclass, replace
from hashlib import sha256

from onemb_desktop.domain.marking.marks import Mark, RaterMark
from onemb_desktop.domain.team.disputes import Dispute
from onemb_desktop.domain.terms import Answer, MarkKind, ResponseId, name_key
from onemb_desktop.operations.agreement import cases
from onemb_desktop.operations.agreement.cases import Dossier
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.team import disputes


@dataclass(frozen=True)
class Hearing:
    dossier: Dossier
    """In its `said`, each name is replaced by a number from 1; the reader's own ruling has none."""
    mine: Mark
    """The reader's standing ruling, or CLEARED."""


def _lot(*parts: object) -> bytes:
    return sha256(repr(parts).encode()).digest()


def waiting(project: OpenProject) -> int:
    with project.db.read():
        return disputes.waiting(project.db)


def queue(project: OpenProject) -> list[Dispute]:
    """Settled ones too. A response's stand together, and a task's responses in an order that hides their models."""
    with project.db.read():
        found, salt = disputes.every(project.db), disputes.salt(project.db)
    tasks = {key: n for n, key in enumerate(dict.fromkeys(one.task for one in found))}
    return sorted(found, key=lambda one: (tasks[one.task], _lot(salt, one.response)))


def queue_for(project: OpenProject, reader: str) -> tuple[list[Dispute], set[ResponseId]]:
    """With those of its responses that the reader could still mark blind."""
    found = queue(project)
    return found, cases.still_to_mark(project, reader, found) if found else set()


def hear(project: OpenProject, reader: str, dispute: Dispute) -> Hearing:
    """The reader's later marks on this response are not blind; their rulings still are."""
    dossier, db = cases.open_case(project, reader, dispute, verdicts=False), project.db
    with db.read():
        salt, rivals = disputes.salt(db), disputes.rivals(db, *dispute.place, dossier.criterion.revision)
    mine, shown = Mark(Answer.CLEARED), list[RaterMark]()
    # Drawn anew for each case, so that nobody can be followed from one to the next.
    given = (one for one in dossier.said if one.mark.answer <= Answer.UNSURE)
    for n, one in enumerate(sorted(given, key=lambda one: (one.kind, _lot(salt, dispute.place, one.rater))), 1):
        own = one.kind is MarkKind.RULING and name_key(one.rater) == name_key(reader)
        mine = one.mark if own else mine
        marks = (rivals.get(one.rater) if one.kind is MarkKind.MARK else None) or [one.mark]
        shown += [replace(one, rater="" if own else str(n), mark=mark) for mark in marks]
    return Hearing(replace(dossier, said=shown), mine)


def rule(project: OpenProject, reader: str, hearing: Hearing, ruling: Mark) -> Dispute | None:
    """CLEARED takes the reader's ruling back. Returns the dispute as it then stands, if it still is one."""
    dossier = hearing.dossier
    cases.rule(project, reader, dossier, ruling.answer, ruling.note)
    with project.db.read():
        now = disputes.every(project.db, dossier.sheet.response)
    return next((one for one in now if one.criterion == dossier.criterion.id), None)
