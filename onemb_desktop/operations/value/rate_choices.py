"""Choosing the rates of domains, subsets and tasks."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, first_few, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rate_scopes import RateScope, ScopeRate
from onemb_desktop.domain.value.rates import STARTERS
from onemb_desktop.formats.benchmarks.onemillion import names
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_id_named
from onemb_desktop.store.project import settings
from onemb_desktop.store.value import rates

_CHINESE_SUBSETS = ("cn", "china", "chinese", "zh", "zh-cn", "中国", "中文")
_DOMAIN_SYNONYMS = {"legal": "Law", "medicine": "Healthcare", "medical": "Healthcare", "economics": "Finance"}
_MOST_LISTED = 10


@dataclass(frozen=True)
class RatesInUse:
    settings: Settings
    scopes: tuple[ScopeRate, ...]
    starters: Mapping[RateScope, Rate]
    """The starter rates that fit domains and subsets whose tasks lack a rate: China's for a Chinese subset."""
    starters_of_china: Mapping[RateScope, Rate]
    """China's for them all."""


class TaskRate(NamedTuple):
    rate: Rate | None
    is_own: bool
    """It is the task's own, and not its subset's or domain's."""


def rates_in_use(project: OpenProject) -> RatesInUse:
    with project.db.read():
        scope_rates = rates.by_scope(project.db)
        return RatesInUse(
            settings.read(project.db),
            tuple(scope_rates),
            starters=_starters_for_gaps(scope_rates, "USD"),
            starters_of_china=_starters_for_gaps(scope_rates, "CNY"),
        )


def _starters_for_gaps(scope_rates: Sequence[ScopeRate], currency: str) -> dict[RateScope, Rate]:
    starters = {}
    for scope_rate in scope_rates:
        if _has_gap(scope_rate, scope_rates) and (rate := _starter_rate(scope_rate.scope, currency)):
            starters[scope_rate.scope] = rate
    return starters


def _has_gap(scope_rate: ScopeRate, scope_rates: Sequence[ScopeRate]) -> bool:
    """Say whether a scope has tasks with no rate. For a domain, only those outside its subsets count."""
    if scope_rate.scope.key.subset:
        return scope_rate.without_rate > 0
    in_subsets = sum(other.without_rate for other in scope_rates if other.scope.is_subset_of(scope_rate.scope))
    return scope_rate.without_rate > in_subsets


def _starter_rate(scope: RateScope, usual_currency: str) -> Rate | None:
    key = scope.key
    domain = names.domain(_DOMAIN_SYNONYMS.get(key.domain, key.domain))
    currency = "CNY" if key.subset in _CHINESE_SUBSETS else usual_currency
    for wage in STARTERS:
        if names.domain(wage.occupation) == domain and wage.currency == currency:
            return wage.rate()
    return None


def subsets_with_own_rate(project: OpenProject, scope: RateScope) -> list[ScopeRate]:
    """List a domain's subsets that have a rate of their own, and so would not follow the domain's."""
    if scope.subset:
        return []
    with project.db.read():
        scope_rates = rates.by_scope(project.db)
    return [other for other in scope_rates if other.scope.is_subset_of(scope) and other.rate and not other.inherited]


def set_scope_rates(
    project: OpenProject,
    chosen: Mapping[RateScope, Rate | None],
    *,
    reset_tasks: bool = False,
    reset_subsets: bool = False,
) -> None:
    """Give domains and subsets rates, where None takes one back. Their tasks' and subsets' own can go too."""
    db = project.db
    with db.write():
        tasks_by_scope = rates.tasks_by_scope(db)
        own_rates = rates.own_rates(db)
        batch = db.sitting()
        for typed_scope, rate in chosen.items():
            scope = _as_project_spells(typed_scope, tasks_by_scope)
            if reset_subsets:
                for subset in subsets_with_own_rate(project, scope):
                    rates.choose_scope_rate(db, batch, subset.scope, None)
            rates.choose_scope_rate(db, batch, scope, rate)
            if reset_tasks:
                for task in tasks_by_scope[scope]:
                    if own_rates.pop(task, None):
                        rates.choose_rate(db, batch, task, rate=None, rater=None)


def _as_project_spells(scope: RateScope, known: Collection[RateScope]) -> RateScope:
    """Find a scope among the project's, or raise an error that lists them."""
    for other in known:
        if other.key == scope.key:
            return other
    in_domain = [other for other in known if other.key.domain == scope.key.domain]
    if in_domain:
        subsets = _list_names([other.subset for other in in_domain if other.subset])
        raise InputError(
            tr("The domain has no subset {name}. It has: {names}.", name=quoted(scope.subset), names=subsets)
        )
    domains = _list_names([other.domain for other in known if not other.subset])
    raise InputError(tr("The project has no domain {name}. It has: {names}.", name=quoted(scope.domain), names=domains))


def _list_names(scope_names: Sequence[str]) -> str:
    return first_few([quoted(name) for name in scope_names], _MOST_LISTED) or tr("none")


def _distinct_tasks(project: OpenProject, keys: Sequence[str]) -> list[TaskId]:
    return [task_id_named(project, key) for key in dict.fromkeys(keys)]


def set_task_rates(project: OpenProject, keys: Sequence[str], rate: Rate | None) -> None:
    """Give tasks a rate of their own. None takes that back, so that their subset's or domain's applies."""
    db = project.db
    with db.write():
        own_rates = rates.own_rates(db)
        batch = db.sitting()
        for task in _distinct_tasks(project, keys):
            if own_rates.get(task) != rate:
                rates.choose_rate(db, batch, task, rate, rater=None)


def task_rates(project: OpenProject, keys: Sequence[str]) -> list[TaskRate]:
    with project.db.read():
        standing = rates.standing(project.db)
        own_rates = rates.own_rates(project.db)
        return [TaskRate(standing.get(task), is_own=task in own_rates) for task in _distinct_tasks(project, keys)]
