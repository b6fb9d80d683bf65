"""Rates, in words."""

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.money import Rate
from onemb_desktop.domain.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.summaries.numerals import money, plain


def rate_arithmetic(rate: Rate, settings: Settings) -> str:
    wage, hours = money(rate.wage, rate.currency), plain(settings.hours_per_year)
    text = {
        Period.HOUR: tr("{wage} an hour", wage=wage),
        Period.MONTH: tr("{wage} a month × 12 ÷ {hours} hours", wage=wage, hours=hours),
        Period.YEAR: tr("{wage} a year ÷ {hours} hours", wage=wage, hours=hours),
    }[rate.per]
    if rate.benefits_included:
        return tr("{rate}, benefits included", rate=text)
    return tr("{rate} × {factor} for benefits", rate=text, factor=plain(settings.benefits_factor))


def rate_source(rate: Rate) -> str:
    return ", ".join(map(str, filter(None, (rate.occupation, rate.region, rate.year, rate.source)))) or tr("Not stated")
