"""A task's estimates."""

from collections import defaultdict
from dataclasses import replace

from onemb_desktop.domain.estimates import Estimate
from onemb_desktop.domain.records import EstimateRecord
from onemb_desktop.domain.terms import RaterId, TaskId
from onemb_desktop.store import estimates
from onemb_desktop.store.intake.ledger import Ledger, Stated
from onemb_desktop.text.estimates import fault

_FIGURES = ("hours", "low", "high", "steps")


def _adds_nothing(stated: Estimate, known: Estimate) -> bool:
    """A file that repeats the hours and leaves out the rest takes nothing away."""
    return all(getattr(stated, name) in (None, (), "", getattr(known, name)) for name in (*_FIGURES, "note"))


def take_estimates(ledger: Ledger, task: TaskId, stated: Stated[EstimateRecord]) -> None:
    slots: dict[tuple[RaterId | None, int], Stated[EstimateRecord]] = defaultdict(list)
    unnamed = 0
    for file, record in stated:
        rater = ledger.expert(file, record, record.rater)
        unnamed += rater is None
        slots[rater, unnamed if rater is None else 1].append((file, record))
    for (rater, occurrence), group in slots.items():
        file, record = group[0]
        figures = ledger.agreed(group, _FIGURES, lambda row, name: getattr(row, name) or None)
        note = next((row.note for _, row in group if row.note), "")
        new = Estimate(None, provenance=record.provenance, note=note, **figures)
        known = estimates.one(ledger.db, task, rater, occurrence)
        if known and _adds_nothing(new, known):
            if known.provenance == new.provenance or (
                known.provenance and ledger.holds_back(record.task, standing=True)
            ):
                continue
        elif any(
            _adds_nothing(new, old) for old in estimates.imported(ledger.db, task, rater, occurrence)
        ) and ledger.holds_back(record.task):
            continue
        if known and known.hours == new.hours:
            new = replace(known, provenance=new.provenance, note=note or known.note, **figures)
        if problem := fault(new):
            ledger.problem(file, record, problem)
            continue
        (ledger.result.changed if known else ledger.result.added).estimates += 1
        estimates.add_estimate(ledger.db, ledger.batch, task, rater, new, occurrence=occurrence, meta=record.meta)
