"""Wages for the rate library, and the rates of tasks that name an occupation in it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import OccupationRecord, RateRecord, WageRecord
from onemb_desktop.domain.language import translatable
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.domain.value.rates import Wage, WageQuery, candidates, the_one
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.import_state import ImportState, Stated
from onemb_desktop.store.value import rates, wages

_CORRECTED = translatable(
    "Wages in the rate library were replaced ({n}): {examples}. Rates chosen from them keep the old figures until"
    " they are chosen again."
)
_UNPRICED = translatable("Tasks got no rate, as their occupation is not one wage in the library ({n}): {examples}.")


def _terms(wage: Wage) -> str:
    figures = ", ".join(f"{name} {amount}".strip() for name, amount in wage.figures)
    return f"{figures} {wage.currency}/{wage.per}"


def take_wages(ledger: ImportState, stated: Iterable[tuple[int, WageRecord]]) -> None:
    first: dict[str, tuple[int, WageRecord]] = {}
    taken = []
    for file, record in stated:
        wage = record.wage
        if not wage.source:
            wage = replace(wage, source=PurePosixPath(ledger.result.files[file].name).name)
        key = wage.key
        if earlier := first.get(key):
            other = earlier[1].wage
            if (_terms(other), other.benefits_included) != (_terms(wage), wage.benefits_included):
                ledger.conflict(wage.occupation, (file, record), _terms(wage), earlier, _terms(other))
            continue
        first[key] = file, record
        known = wages.with_key(ledger.db, key)
        same = sorted(old.id for old in wages.imported(ledger.db, key) if old == wage)
        if known == wage or (same and ledger.holds_back(wage.occupation)):
            repeated_rows.note(ledger.db, ledger.batch, "wage", same[-1:])
            continue
        if known:
            ledger.note(_CORRECTED, wage.occupation)
        (ledger.result.changed if known else ledger.result.added).wages += 1
        taken.append(wage)
    wages.put(ledger.db, ledger.batch, taken)


class Occupations:
    """Looks each occupation up once."""

    def __init__(self, ledger: ImportState) -> None:
        self._ledger = ledger
        self._found: dict[WageQuery, tuple[list[Wage], list[Wage]]] = {}

    def rates(self, task: TaskId, stated: Stated[OccupationRecord]) -> Stated[RateRecord]:
        found = []
        for file, record in stated:
            try:
                rate = self._wage(task, record.wanted).rate(record.statistic)
            except InputError as error:
                if record.needed:
                    self._ledger.problem(file, record, error)
                else:
                    self._ledger.note(_UNPRICED, record.task)
            else:
                found.append((file, RateRecord(record.line, record.task, record.rater, rate)))
        return found

    def _wage(self, task: TaskId, wanted: WageQuery) -> Wage:
        db = self._ledger.db
        if wanted not in self._found:
            named = wages.named(db, wanted.occupation)
            near = named or [w for w in wages.search(db, wanted.occupation, 20).wages if not w.starter]
            self._found[wanted] = candidates(named, wanted), near
        found, near = self._found[wanted]
        if len(found) > 1 and (known := rates.last_rate(db, task)[0]):  # it was settled before the library grew
            found = [w for w in found if any(w.rate(name) == known for name, _ in w.figures)] or found
        return the_one(found, wanted, near)
