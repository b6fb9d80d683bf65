"""The JSON of rates, and the library of wages."""

from onemb_desktop.analysis.value.hours_times_wage import price
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.value.money import Rate, round_to_cents
from onemb_desktop.domain.value.rate_scopes import ScopeRate
from onemb_desktop.domain.value.rates import Wage
from onemb_desktop.operations.json_data.plain import Data
from onemb_desktop.summaries.value.rates import rate_arithmetic


def rate_json(rate: Rate) -> Data:
    return {
        "wage": rate.wage,
        "currency": rate.currency,
        "per": rate.per,
        "benefits_included": rate.benefits_included,
        "source": rate.source,
        "occupation": rate.occupation,
        "region": rate.region,
        "year": rate.year,
        "code": rate.code,
        "statistic": rate.statistic,
        "p25": rate.p25,
        "p75": rate.p75,
        "industry": rate.industry,
    }


def priced_rate_json(rate: Rate | None, settings: Settings) -> Data | None:
    if rate is None:
        return None
    return {
        **rate_json(rate),
        "hourly_rate": round_to_cents(price(rate, settings)),
        "arithmetic": rate_arithmetic(rate, settings),
    }


def wage_json(wage: Wage, settings: Settings) -> Data:
    return {
        "occupation": wage.occupation,
        "figures": {statistic or "wage": amount for statistic, amount in wage.figures},
        "currency": wage.currency,
        "per": wage.per,
        "benefits_included": wage.benefits_included,
        "source": wage.source,
        "region": wage.region,
        "year": wage.year,
        "code": wage.code,
        "industry": wage.industry,
        "group": wage.group,
        "top_coded": wage.top_coded,
        "id": wage.id,
        "hourly_rate": round_to_cents(price(wage.rate(), settings)),
        "starter": wage.starter,
    }


def scope_rate_json(scope_rate: ScopeRate, settings: Settings) -> Data:
    return {
        "domain": scope_rate.scope.domain,
        "subset": scope_rate.scope.subset,
        "tasks": scope_rate.tasks,
        "overridden": scope_rate.with_own_rate,
        "lacking": scope_rate.without_rate,
        "inherited": scope_rate.inherited,
        "rate": priced_rate_json(scope_rate.rate, settings),
    }
