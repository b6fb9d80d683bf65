"""Importing a task's estimates of hours."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from onemb_desktop.domain.importing.records import EstimateRecord
from onemb_desktop.domain.language import translatable
from onemb_desktop.domain.terms import Provenance, RaterId, TaskId
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.import_state import ImportState
from onemb_desktop.store.importing.staging import FileRecord
from onemb_desktop.store.value import estimates
from onemb_desktop.summaries.value.estimate_fields import describe_contradiction

_FIGURES = ("hours", "low", "high", "steps")
_AGAINST_RETURN = translatable(
    "The same expert gave other hours in a return, and the return's figure stands ({n}): {examples}."
)

Rows = list[FileRecord[EstimateRecord]]


class _Estimator(NamedTuple):
    expert: RaterId | None
    occurrence: int
    """Tells a task's unnamed estimates apart."""


def take_estimates(state: ImportState, task: TaskId, rows: Rows) -> None:
    """Take one estimate from each expert, and one from each row that names nobody."""
    groups: dict[_Estimator, Rows] = defaultdict(list)
    unnamed = 0
    for row in rows:
        expert = state.ensure_expert(row, row.record.rater)
        if expert is None:
            unnamed += 1
            groups[_Estimator(None, unnamed)].append(row)
        else:
            groups[_Estimator(expert, 1)].append(row)
    for estimator, group in groups.items():
        _take_estimate(state, task, estimator, group)


def _take_estimate(state: ImportState, task: TaskId, estimator: _Estimator, group: Rows) -> None:
    """Take one estimate as though no return had been merged yet, so that the order of the two does not matter."""
    db = state.db
    expert, occurrence = estimator
    record = group[0].record
    figures = state.agreed_values(group, _FIGURES, lambda record, name: getattr(record, name) or None)
    notes = [row.record.note for row in group if row.record.note]
    new = Estimate(None, provenance=record.provenance, note=notes[0] if notes else "", **figures)

    stored_id, stored = estimates.before_returns(db, task, expert, occurrence)
    imported = estimates.imported_estimates(db, task, expert, occurrence)
    same_ids = [id_ for id_, earlier in imported.items() if _adds_nothing(new, earlier)]
    if _pass_over(state, record.task, new, stored, imported_before=bool(same_ids)):
        repeated_rows.record_repeats(db, state.batch, "estimate", same_ids[-1:])
        return
    if stored and stored.hours == new.hours:
        new = replace(stored, provenance=new.provenance, note=new.note or stored.note, **figures)
    if problem := describe_contradiction(new):
        state.add_problem(group[0], problem)
        return

    standing = estimates.latest_estimate(db, task, expert, occurrence)
    estimates.add_estimate(db, state.batch, task, expert, new, occurrence=occurrence, meta=record.meta)
    outranked_by_return = estimates.put_returns_on_top(db, task, expert, after=stored_id)
    if not outranked_by_return:
        state.counts(changed=stored is not None).estimates += 1
    elif standing is None or standing.hours != new.hours:
        state.warn(_AGAINST_RETURN, f"{record.task} / {record.rater}")


def _adds_nothing(new: Estimate, stored: Estimate) -> bool:
    """Say whether a row only repeats an estimate. One that gives the hours and leaves out the rest does."""
    return (
        new.hours == stored.hours
        and new.low in (None, stored.low)
        and new.high in (None, stored.high)
        and new.steps in ((), stored.steps)
        and new.note in ("", stored.note)
    )


def _pass_over(
    state: ImportState, task_key: str, new: Estimate, stored: Estimate | None, *, imported_before: bool
) -> bool:
    """Return whether a row changes nothing, or is held back with a warning."""
    if stored and _adds_nothing(new, stored):
        if stored.provenance == new.provenance:
            return True
        return stored.provenance != Provenance.GENUINE and state.hold_back_new_standing(task_key)
    return imported_before and state.hold_back_stale_row(task_key)
