"""Finding the one entry of the rate library that a command names."""

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import currency_code
from onemb_desktop.domain.value.rates import STARTERS, Wage, WageQuery, narrow_wages, only_wage
from onemb_desktop.domain.value.wage_matching import occupation_key
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.rates import search
from onemb_desktop.store.value import wages

_MOST_NEAREST = 20


def wage_named(project: OpenProject, query: WageQuery) -> Wage:
    """Find the one entry with this code or whole title, or raise an error that lists what it could be."""
    if query.currency:
        query = query._replace(currency=currency_code(query.currency))
    key = occupation_key(query.occupation)
    starters = [wage for wage in STARTERS if occupation_key(wage.occupation) == key]
    with project.db.read():
        named = starters + wages.named(project.db, key)
        nearest = named or search(project, query.occupation, _MOST_NEAREST).wages
    return only_wage(narrow_wages(named, query), query, nearest)


def wage_numbered(project: OpenProject, number: int) -> Wage:
    with project.db.read():
        wage = wages.with_number(project.db, number)
    if wage is None:
        raise InputError(tr("The rate library has no number {n}.", n=number))
    return wage
