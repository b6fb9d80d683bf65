"""Keeping the rate library, and choosing the rates of domains, subsets and tasks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period, TaskId, name_key
from onemb_desktop.domain.value.money import Rate, currency_code
from onemb_desktop.domain.value.rates import (
    STARTERS,
    STATISTICS,
    Found,
    RateScope,
    ScopeRate,
    Wage,
    WageQuery,
    candidates,
    in_order,
    occupation_key,
    the_one,
)
from onemb_desktop.formats.benchmarks.onemillion import names
from onemb_desktop.formats.table import cells
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project import settings
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.value import rates, wages
from onemb_desktop.text.numbers import number, positive

_CHINESE_SUBSETS = ("cn", "china", "chinese", "zh", "zh-cn", "中国", "中文")
_ALSO_CALLED = {"legal": "Law", "medicine": "Healthcare", "medical": "Healthcare", "economics": "Finance"}


@dataclass(frozen=True)
class InUse:
    settings: Settings
    scopes: tuple[ScopeRate, ...]
    starters: tuple[tuple[RateScope, Rate], ...]
    """The starter rates that fit domains and subsets whose tasks lack a rate."""


def in_use(project: OpenProject) -> InUse:
    with project.db.read():
        scopes = rates.by_scope(project.db)
        return InUse(settings.read(project.db), tuple(scopes), tuple(_starters(scopes).items()))


def _starters(scopes: Sequence[ScopeRate]) -> dict[RateScope, Rate]:
    found = {}
    for row in scopes:
        domain, subset = row.scope.key
        in_subsets = sum(other.lacking for other in scopes if other.scope.subset and other.scope.key[0] == domain)
        if row.lacking > (0 if subset else in_subsets):
            field = names.domain(_ALSO_CALLED.get(domain, domain))
            currency = "CNY" if subset in _CHINESE_SUBSETS else "USD"
            for wage in STARTERS:
                if (names.domain(wage.occupation), wage.currency) == (field, currency):
                    found[row.scope] = wage.rate()
    return found


def search(project: OpenProject, query: str = "", limit: int | None = None) -> Found:
    with project.db.read():
        return wages.search(project.db, cells.name(query), limit)


def look_up(project: OpenProject, wanted: WageQuery) -> Wage:
    """The one entry with this code or whole title."""
    key = occupation_key(wanted.occupation)
    wanted = wanted._replace(currency=wanted.currency and currency_code(wanted.currency))
    with project.db.read():
        named = [w for w in STARTERS if occupation_key(w.occupation) == key] + wages.named(project.db, key)
        return the_one(candidates(named, wanted), wanted, named or search(project, wanted.occupation, 20).wages)


def numbered(project: OpenProject, number_: int) -> Wage:
    with project.db.read():
        if (wage := wages.with_id(project.db, number_)) is None:
            raise InputError(tr("The rate library has no number {n}.", n=number_))
        return wage


def typed_wage(
    figures: Mapping[str, str],
    currency: str,
    per: Period,
    *,
    benefits_included: bool,
    occupation: str = "",
    source: str = "",
    region: str = "",
    year: str = "",
    code: str = "",
) -> Wage:
    """An entry from what somebody typed. `figures` are by statistic, and blank ones are left out."""
    currency = currency_code(currency)
    amounts = {name: _amount(name, text, currency) for name, text in figures.items() if text.strip()}
    if not amounts:
        raise InputError(tr("Give a wage."))
    if (year := year.strip()) and not (len(year) == 4 and year.isdecimal() and int(year) >= 1900):
        raise InputError(tr("{value} is not a year.", value=quoted(year)))
    return Wage(
        cells.name(occupation), in_order(amounts), currency, per, benefits_included, cells.name(source),
        cells.name(region), int(year) if year else None, cells.name(code),
    )  # fmt: skip


def _amount(statistic: str, text: str, currency: str) -> Decimal:
    try:
        cells.currency_in(text if any(map(str.isdigit, text)) else "", currency)
        return positive(number(cells.without_sign(text), lambda separator: "." if separator == "," else None))
    except InputError as error:
        name = tr(STATISTICS[statistic]).capitalize()
        raise InputError(tr("{field}: {problem}", field=name, problem=error)) from error


def add_wage(project: OpenProject, wage: Wage) -> Wage:
    """Returns it with its number."""
    if not wage.occupation:
        raise InputError(tr("Name the occupation."))
    db = project.db
    with db.write():
        if (known := wages.with_key(db, wage.key)) is None:
            wages.put(db, db.sitting(), [wage])
        elif known != wage:
            message = tr(
                "The library already has {name}. Remove that first, or give another region, year or source.",
                name=quoted(known.label, 120),
            )
            raise InputError(message)
        added = wages.with_key(db, wage.key)
    assert added
    return added


def remove_wages(project: OpenProject, entries: Sequence[Wage]) -> None:
    """Rates that were chosen from them stay as they are."""
    if any(wage.starter for wage in entries):
        raise InputError(tr("The starter rates stay in the library. None of them counts until it is chosen."))
    with project.db.write():
        wages.put(project.db, project.db.sitting(), entries, removed=True)


def _scope(known: Sequence[RateScope], scope: RateScope) -> RateScope:
    """As the project spells it."""
    if found := next((other for other in known if other.key == scope.key), None):
        return found
    within = [other for other in known if name_key(other.domain) == name_key(scope.domain)]
    if within:
        names = some([quoted(other.subset) for other in within if other.subset], 10) or tr("none")
        raise InputError(
            tr("The domain has no subset {name}. It has: {names}.", name=quoted(scope.subset), names=names)
        )
    names = some([quoted(other.domain) for other in known if not other.subset], 10) or tr("none")
    raise InputError(tr("The project has no domain {name}. It has: {names}.", name=quoted(scope.domain), names=names))


def subsets_apart(project: OpenProject, scope: RateScope) -> list[ScopeRate]:
    """A domain's subsets that have a rate of their own, and so would not follow the domain's."""
    with project.db.read():
        rows = [] if scope.subset else rates.by_scope(project.db)
    return [
        row for row in rows if row.scope.subset and row.scope.key[0] == scope.key[0] and row.rate and not row.inherited
    ]


def set_scope_rates(
    project: OpenProject,
    chosen: Mapping[RateScope, Rate | None],
    *,
    reset_tasks: bool = False,
    reset_subsets: bool = False,
) -> None:
    """None takes a rate back. Their tasks' and their subsets' own rates can be taken back too."""
    db = project.db
    with db.write():
        members, own, batch = rates.members(db), rates.own(db), db.sitting()
        for scope, rate in chosen.items():
            known = _scope(list(members), scope)
            for apart in subsets_apart(project, known) if reset_subsets else ():
                rates.choose_scope_rate(db, batch, apart.scope, None)
            rates.choose_scope_rate(db, batch, known, rate)
            for task in members[known] if reset_tasks else ():
                if own.pop(task, None):
                    rates.choose_rate(db, batch, task, None, None)


def _ids(db: Database, keys: Sequence[str]) -> list[TaskId]:
    found = []
    for key in dict.fromkeys(keys):
        if (task := tasks.id_of(db, key)) is None:
            raise InputError(tr("The project has no task {task}.", task=quoted(key)))
        found.append(task)
    return found


def set_task_rates(project: OpenProject, keys: Sequence[str], rate: Rate | None) -> None:
    """None takes their own rates back, so that their subset's or domain's applies."""
    db = project.db
    with db.write():
        own, batch = rates.own(db), db.sitting()
        for task in _ids(db, keys):
            if own.get(task) != rate:
                rates.choose_rate(db, batch, task, rate, None)


def task_rates(project: OpenProject, keys: Sequence[str]) -> list[tuple[Rate | None, bool]]:
    """Each task's rate, and whether it is the task's own."""
    with project.db.read():
        standing, own = rates.standing(project.db), rates.own(project.db)
        return [(standing.get(task), task in own) for task in _ids(project.db, keys)]
