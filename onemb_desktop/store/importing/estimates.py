"""A task's estimates."""

from collections import defaultdict
from dataclasses import replace

from onemb_desktop.domain.importing.records import EstimateRecord
from onemb_desktop.domain.language import translatable
from onemb_desktop.domain.terms import RaterId, TaskId
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.import_state import ImportState, Stated
from onemb_desktop.store.value import estimates
from onemb_desktop.summaries.value.estimate_fields import fault

_FIGURES = ("hours", "low", "high", "steps")
_AGAINST_RETURN = translatable(
    "The same expert gave other hours in a return, and the return's figure stands ({n}): {examples}."
)


def _adds_nothing(stated: Estimate, known: Estimate) -> bool:
    """A file that repeats the hours and leaves out the rest takes nothing away."""
    return (
        stated.hours == known.hours
        and stated.low in (None, known.low)
        and stated.high in (None, known.high)
        and stated.steps in ((), known.steps)
        and stated.note in ("", known.note)
    )


def _is_passed_over(
    ledger: ImportState, task_key: str, new: Estimate, known: Estimate | None, *, said_before: bool
) -> bool:
    if known and _adds_nothing(new, known):
        if known.provenance == new.provenance:
            return True
        return bool(known.provenance) and ledger.holds_back(task_key, standing=True)
    return said_before and ledger.holds_back(task_key)


def _take(
    ledger: ImportState, task: TaskId, rater: RaterId | None, occurrence: int, group: Stated[EstimateRecord]
) -> None:
    """Take one estimate as though no return had been merged yet, so that the order of the two does not matter."""
    db = ledger.db
    file, record = group[0]
    figures = ledger.agreed(group, _FIGURES, lambda row, name: getattr(row, name) or None)
    note = next((row.note for _, row in group if row.note), "")
    new = Estimate(None, provenance=record.provenance, note=note, **figures)
    known_id, known = estimates.before_returns(db, task, rater, occurrence)
    same = [id_ for id_, old in estimates.imported(db, task, rater, occurrence).items() if _adds_nothing(new, old)]
    if _is_passed_over(ledger, record.task, new, known, said_before=bool(same)):
        repeated_rows.note(db, ledger.batch, "estimate", same[-1:])
        return
    if known and known.hours == new.hours:
        new = replace(known, provenance=new.provenance, note=note or known.note, **figures)
    if problem := fault(new):
        ledger.problem(file, record, problem)
        return
    standing = estimates.one(db, task, rater, occurrence)
    estimates.add_estimate(db, ledger.batch, task, rater, new, occurrence=occurrence, meta=record.meta)
    if not estimates.put_returns_on_top(db, task, rater, after=known_id):
        (ledger.result.changed if known else ledger.result.added).estimates += 1
    elif standing is None or standing.hours != new.hours:
        ledger.note(_AGAINST_RETURN, f"{record.task} / {record.rater}")


def take_estimates(ledger: ImportState, task: TaskId, stated: Stated[EstimateRecord]) -> None:
    slots: dict[tuple[RaterId | None, int], Stated[EstimateRecord]] = defaultdict(list)
    unnamed = 0
    for file, record in stated:
        rater = ledger.expert(file, record, record.rater)
        unnamed += rater is None
        slots[rater, unnamed if rater is None else 1].append((file, record))
    for (rater, occurrence), group in slots.items():
        _take(ledger, task, rater, occurrence, group)
