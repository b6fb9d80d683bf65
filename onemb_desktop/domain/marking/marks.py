"""Marks and flags, and the rule that finds the standing mark in a log without a clock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import (
    GIVEN,
    Answer,
    CriterionId,
    MarkKind,
    Provenance,
    RaterKind,
)

Stamp = tuple[int, int]
"""A writer and its sequence number, which name a logged row in every copy of a file."""


@dataclass(frozen=True)
class Quote:
    """A passage, kept with its context so that it is found again however the text is drawn."""

    text: str
    before: str = ""
    after: str = ""
    file: str = ""
    place: str = ""
    """Its page, slide or cells, as `places` writes them."""


@dataclass(frozen=True)
class Mark:
    """A rater's answer for one criterion on one response, with their reasons."""

    answer: Answer = Answer.NONE
    note: str = ""
    quote: Quote | None = None
    side_by_side: bool = False
    """The answer was given with other responses in sight."""


@dataclass(frozen=True)
class Entry:
    """One line of the log for one rater, response and criterion."""

    id: int
    answer: Answer
    blind: bool = True
    """It was made before its author had seen a verdict or a colleague's mark."""
    provenance: Provenance = Provenance.GENUINE
    replaces: tuple[int, ...] = ()
    withdrawn: bool = False
    conflict: bool = False
    """Another entry stands beside it with a different answer."""
    order: tuple[int, ...] = ()
    """Picks among entries that stand side by side, alike in every copy of the file."""


def standing(log: Sequence[Entry], *, blind: bool = False) -> Entry | None:
    """Return the entry that nothing replaces. Where several differ, it reads unsure and is marked as a conflict.

    Withdrawn entries are ignored, though a chain of replacements still runs through them. With `blind`, so are
    entries made after seeing a verdict.
    """
    unreplaced = side_by_side(log, blind=blind)
    if not unreplaced:
        return None
    answered = [entry for entry in unreplaced if entry.answer in GIVEN]
    latest = max(answered or unreplaced, key=lambda entry: (entry.order, entry.id))
    if len({entry.answer for entry in answered}) > 1:
        return replace(latest, answer=Answer.UNSURE, conflict=True)
    return latest


def side_by_side(log: Sequence[Entry], *, blind: bool = False) -> list[Entry]:
    """Return all the entries that nothing replaces. An unscored one replaces no answer."""
    live = [entry for entry in log if not entry.withdrawn]
    if blind:
        live = [entry for entry in live if entry.blind]
    scored = [entry for entry in live if entry.answer is not Answer.UNSCORED]
    unreplaced = _unreplaced(scored, log)
    if any(entry.answer in GIVEN for entry in unreplaced):
        return unreplaced
    return _unreplaced(live, log)


def replaced_by(entries: Iterable[Entry], log: Sequence[Entry]) -> set[int]:
    """Return the ids that these entries replace, directly or through others."""
    replaces_by_id = {entry.id: entry.replaces for entry in log}
    replaced: set[int] = set()
    pending = [earlier for entry in entries for earlier in entry.replaces]
    while pending:
        earlier = pending.pop()
        if earlier not in replaced:
            replaced.add(earlier)
            pending.extend(replaces_by_id.get(earlier, ()))
    return replaced


def _unreplaced(entries: Sequence[Entry], log: Sequence[Entry]) -> list[Entry]:
    """Return those of the entries that none of the others replaces."""
    replaced = replaced_by(entries, log)
    return [entry for entry in entries if entry.id not in replaced]


@dataclass(frozen=True)
class Flag:
    """An expert's objection to a criterion."""

    reason: str
    """`unclear`, `wrong` or `weight`."""
    note: str = ""
    wording: str = ""
    """What the expert proposes in the criterion's place."""


@dataclass(frozen=True)
class PastMark:
    """One line of a mark's history."""

    mark: Mark
    time: datetime
    imported: bool
    counted: bool
    """Made on the criterion's present wording, and not withdrawn."""
    scale: Scale
    """The one that it was given on."""


@dataclass(frozen=True)
class RaisedFlag:
    """A flag, with who raised it and on which criterion."""

    criterion: CriterionId
    rater: str
    flag: Flag


@dataclass(frozen=True)
class RaterMark:
    """One rater's standing mark or ruling for one criterion of one response."""

    rater: str
    rater_kind: RaterKind
    kind: MarkKind
    blind_answer: Answer
    mark: Mark
    repeat: int = 1
    """The number of a judge's run."""
