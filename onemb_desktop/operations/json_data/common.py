"""The JSON of the small records that several features share."""

from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.value.money import Money
from onemb_desktop.operations.json_data.plain import Data


def figure_json(figure: Figure) -> Data:
    return {"value": figure.value, "low": figure.low, "high": figure.high, "reason": figure.reason}


def money_json(money: Money) -> Data:
    return {"amount": money.amount, "currency": money.currency}


def settings_json(settings: Settings) -> Data:
    return {
        "pass_mark": settings.pass_mark,
        "kappa_bar": settings.kappa_bar,
        "epsilon": settings.epsilon,
        "benefits_factor": settings.benefits_factor,
        "hours_per_year": settings.hours_per_year,
        "value_basis": settings.value_basis,
        "require_note": settings.require_note,
        "local_only": settings.local_only,
        "random_sample": settings.random_sample,
        "approved_only": settings.approved_only,
        "allow_na": settings.allow_na,
        "score_allowance": settings.score_allowance,
    }


def quote_json(quote: Quote) -> Data:
    return {"text": quote.text, "before": quote.before, "after": quote.after, "file": quote.file, "place": quote.place}
