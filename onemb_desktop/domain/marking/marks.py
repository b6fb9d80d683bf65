"""A mark, and the rule that finds the standing one in a log without a clock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from onemb_desktop.domain.terms import (
    Answer,
    CriterionId,
    MarkKind,
    Provenance,
    RaterKind,
)

Stamp = tuple[int, int]
"""A writer and its sequence number, which name a logged row in every copy of a file."""
GIVEN = (Answer.YES, Answer.NO, Answer.UNSURE)
"""The answers that count as an expert's work on a criterion."""


@dataclass(frozen=True)
class Quote:
    """A passage, kept with its context so that it is found again however the text is drawn."""

    text: str
    before: str = ""
    after: str = ""
    file: str = ""


@dataclass(frozen=True)
class Mark:
    answer: Answer = Answer.NONE
    note: str = ""
    quote: Quote | None = None


@dataclass(frozen=True)
class Entry:
    """One line of the log for one rater, response and criterion."""

    id: int
    answer: Answer
    blind: bool = True
    provenance: Provenance = Provenance.GENUINE
    replaces: tuple[int, ...] = ()
    withdrawn: bool = False
    conflict: bool = False
    order: tuple[int, ...] = ()
    """Picks among entries that stand side by side, alike in every copy of the file."""


def standing(log: Sequence[Entry], *, blind: bool = False) -> Entry | None:
    """The entry that nothing replaces. Where several differ, it reads unsure and is marked as a conflict.

    Withdrawn entries are ignored, though a chain of replacements still runs through them. With `blind`, so are
    entries made after seeing a verdict.
    """
    heads = side_by_side(log, blind=blind)
    if not heads:
        return None
    answered = [entry for entry in heads if entry.answer in GIVEN] or heads
    last = max(answered, key=lambda entry: (entry.order, entry.id))
    if len({entry.answer for entry in answered if entry.answer in GIVEN}) > 1:
        return replace(last, answer=Answer.UNSURE, conflict=True)
    return last


def side_by_side(log: Sequence[Entry], *, blind: bool = False) -> list[Entry]:
    """Find the entries that nothing replaces. An unscored one replaces no answer."""
    live = [entry for entry in log if not entry.withdrawn and (entry.blind or not blind)]
    heads = _unreplaced([entry for entry in live if entry.answer is not Answer.UNSCORED], log)
    return heads if any(entry.answer in GIVEN for entry in heads) else _unreplaced(live, log)


def replaced_by(entries: Iterable[Entry], log: Sequence[Entry]) -> set[int]:
    """Find the ids that these entries replace, directly or through others."""
    replaces = {entry.id: entry.replaces for entry in log}
    replaced: set[int] = set()
    pending = [earlier for entry in entries for earlier in entry.replaces]
    while pending:
        if (earlier := pending.pop()) not in replaced:
            replaced.add(earlier)
            pending.extend(replaces.get(earlier, ()))
    return replaced


def _unreplaced(entries: Sequence[Entry], log: Sequence[Entry]) -> list[Entry]:
    replaced = replaced_by(entries, log)
    return [entry for entry in entries if entry.id not in replaced]


@dataclass(frozen=True)
class Flag:
    reason: str
    """`unclear` or `wrong`."""
    note: str = ""


@dataclass(frozen=True)
class PastMark:
    mark: Mark
    time: datetime
    imported: bool
    counted: bool
    """Made on the criterion's present wording, and not withdrawn."""


@dataclass(frozen=True)
class RaisedFlag:
    criterion: CriterionId
    rater: str
    flag: Flag


@dataclass(frozen=True)
class RaterMark:
    """One rater's standing word on one criterion of one response."""

    rater: str
    rater_kind: RaterKind
    kind: MarkKind
    blind_answer: Answer
    mark: Mark
