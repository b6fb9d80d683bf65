"""Importing wages for the rate library, and the rates of tasks that name an occupation in it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import OccupationRecord, RateRecord, WageRecord
from onemb_desktop.domain.language import translatable
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.domain.value.rates import Wage, WageQuery, narrow_wages, only_wage
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.import_state import ImportState
from onemb_desktop.store.importing.staging import FileRecord
from onemb_desktop.store.value import rates, wages

_CORRECTED = translatable(
    "Wages in the rate library were replaced ({n}): {examples}. Rates chosen from them keep the old figures until"
    " they are chosen again."
)
_UNPRICED = translatable("Tasks got no rate, as their occupation is not one wage in the library ({n}): {examples}.")
_NEAR_WAGES = 20


def take_wages(state: ImportState, rows: Iterable[FileRecord[WageRecord]]) -> None:
    first_rows: dict[str, FileRecord[WageRecord]] = {}
    new_wages = []
    for row in rows:
        wage = row.record.wage
        if not wage.source:
            wage = replace(wage, source=PurePosixPath(state.result.files[row.file].name).name)
        first_row = first_rows.setdefault(wage.key, row)
        if first_row is not row:
            _check_same_pay(state, row, first_row)
        elif _admit_wage(state, wage):
            new_wages.append(wage)
    wages.put(state.db, state.batch, new_wages)


def _pay_in_words(wage: Wage) -> str:
    figures = ", ".join(f"{name} {amount}".strip() for name, amount in wage.figures)
    return f"{figures} {wage.currency}/{wage.per}"


def _check_same_pay(state: ImportState, row: FileRecord[WageRecord], first_row: FileRecord[WageRecord]) -> None:
    wage = row.record.wage
    first = first_row.record.wage
    if _pay_in_words(wage) != _pay_in_words(first) or wage.benefits_included != first.benefits_included:
        state.add_conflict(wage.occupation, row, _pay_in_words(wage), first_row, _pay_in_words(first))


def _admit_wage(state: ImportState, wage: Wage) -> bool:
    """Return whether a wage goes into the library, and count it if so."""
    key = wage.key
    stored = wages.with_key(state.db, key)
    same_ids = sorted(earlier.id for earlier in wages.imported(state.db, key) if earlier == wage)
    if stored == wage or (same_ids and state.hold_back_stale_row(wage.occupation)):
        repeated_rows.record_repeats(state.db, state.batch, "wage", same_ids[-1:])
        return False
    if stored:
        state.warn(_CORRECTED, wage.occupation)
    state.counts(changed=stored is not None).wages += 1
    return True


class _Matches(NamedTuple):
    fitting: list[Wage]
    near: list[Wage]
    """What to suggest if none fits."""


class OccupationRates:
    """Turns occupations into rates, and searches the library once for each."""

    def __init__(self, state: ImportState) -> None:
        self._state = state
        self._matches: dict[WageQuery, _Matches] = {}

    def look_up(self, task: TaskId, rows: list[FileRecord[OccupationRecord]]) -> list[FileRecord[RateRecord]]:
        rate_rows = []
        for row in rows:
            record = row.record
            try:
                rate = self._choose_wage(task, record.wanted).rate(record.statistic)
            except InputError as error:
                if record.needed:
                    self._state.add_problem(row, error)
                else:
                    self._state.warn(_UNPRICED, record.task)
            else:
                rate_rows.append(FileRecord(row.file, RateRecord(record.line, record.task, record.rater, rate)))
        return rate_rows

    def _search(self, query: WageQuery) -> _Matches:
        named = wages.named(self._state.db, query.occupation)
        if named:
            return _Matches(narrow_wages(named, query), named)
        similar = wages.search(self._state.db, query.occupation, _NEAR_WAGES).wages
        return _Matches([], [wage for wage in similar if not wage.starter])

    def _choose_wage(self, task: TaskId, query: WageQuery) -> Wage:
        if query not in self._matches:
            self._matches[query] = self._search(query)
        fitting, near = self._matches[query]
        if len(fitting) > 1:
            fitting = self._behind_present_rate(task, fitting) or fitting
        return only_wage(fitting, query, near)

    def _behind_present_rate(self, task: TaskId, fitting: list[Wage]) -> list[Wage]:
        """Find the wages that give the task's present rate, which was settled before the library grew."""
        present, _ = rates.last_rate(self._state.db, task)
        if present is None:
            return []
        return [wage for wage in fitting if any(wage.rate(statistic) == present for statistic, _ in wage.figures)]
