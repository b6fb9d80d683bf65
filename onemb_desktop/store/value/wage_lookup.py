"""Reading the entry of the rate library that the lead names by its number."""

from sqlmodel import select, text

from onemb_desktop.domain.value.rates import STARTERS, Wage
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.value import StoredWage
from onemb_desktop.store.value.wages import STANDS, WageRow, as_wage

_LARGEST_SQLITE_INTEGER = 2**63 - 1


def with_number(db: Database, number: int) -> Wage | None:
    if not 1 <= number <= _LARGEST_SQLITE_INTEGER:
        return None
    if number <= len(STARTERS):
        return STARTERS[number - 1]
    with session_of(db) as session:
        stored = session.exec(select(StoredWage).where(StoredWage.id == number, text(STANDS))).first()
    if stored is None:
        return None
    return as_wage(WageRow(**stored.model_dump(include=set(WageRow._fields))))
