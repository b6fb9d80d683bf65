"""What limits the tasks' values, and what models earn of them."""

from collections.abc import Iterator
from decimal import Decimal

from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.terms import HUMAN
from onemb_desktop.summaries.parts.numerals import amounts, plain
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.summaries.report.limits.limit import ReportLimit, join_counts
from onemb_desktop.summaries.value import valuation as value_summary


def valuation_limits(valuation: Valuation) -> Iterator[ReportLimit]:
    if valuation.totals:
        yield from _total_limits(valuation)
        yield from _estimate_limits(valuation)
    yield from _given_value_limits(valuation)
    yield from _limits_of_rates(valuation)


def _total_limits(valuation: Valuation) -> Iterator[ReportLimit]:
    if cautions := value_summary.headline(valuation).cautions:
        yield ReportLimit("wages", " ".join(cautions))
    if valuation.unvalued:
        yield ReportLimit("unvalued", tr("Tasks with no value, which are in no total: {n:,}.", n=valuation.unvalued))


def _estimate_limits(valuation: Valuation) -> Iterator[ReportLimit]:
    estimated = [task for task in valuation.tasks if task.is_in_totals and task.basis is ValueBasis.ESTIMATE]
    suggested = sum(task.estimates[0].suggested for task in estimated)
    single = sum(len(task.estimates) == 1 for task in estimated) - suggested
    far_apart = sum(task.far_apart for task in estimated)
    counts = join_counts(
        (tr("one estimate"), single),
        (tr("estimates far apart"), far_apart),
        (tr("an accepted suggestion"), suggested),
    )
    if counts:
        text = tr("Of {n:,} tasks valued from hours, some rest on {counts}.", n=len(estimated), counts=counts)
        yield ReportLimit("thin-estimates", text)


def _given_value_limits(valuation: Valuation) -> Iterator[ReportLimit]:
    valued = [task for task in valuation.tasks if task.is_in_totals]
    given = [task for task in valued if task.basis is ValueBasis.GIVEN]
    if not given:
        return
    total_by_currency: dict[str, Decimal] = {}
    for task in given:
        currency = task.currency or ""
        total_by_currency[currency] = total_by_currency.get(currency, Decimal(0)) + (task.value or 0)
    text = tr(
        "Values given directly, and not worked out from hours: {n:,} of {all:,}, making {total}.",
        n=len(given),
        all=len(valued),
        total=amounts(total_by_currency),
    )
    yield ReportLimit("given", text)


def _limits_of_rates(valuation: Valuation) -> Iterator[ReportLimit]:
    """Yield the limits from rates with no source, and from unusual settings for turning a wage into a rate."""
    rates = [
        task.rate for task in valuation.tasks if task.is_in_totals and task.rate and task.basis is ValueBasis.ESTIMATE
    ]
    if not rates:
        return
    if unsourced := sum(not rate.source for rate in rates):
        yield ReportLimit("unsourced", tr("Tasks valued at a rate with no stated source: {n:,}.", n=unsourced))
    used = valuation.settings
    usual = Settings()
    if used.benefits_factor != usual.benefits_factor:
        text = _describe_unusual_setting(tr("Benefits factor"), used.benefits_factor, usual.benefits_factor)
        yield ReportLimit("benefits_factor", text)
    if used.hours_per_year != usual.hours_per_year:
        text = _describe_unusual_setting(tr("Working hours a year"), used.hours_per_year, usual.hours_per_year)
        yield ReportLimit("hours_per_year", text)


def _describe_unusual_setting(title: str, used: Decimal, usual: Decimal) -> str:
    return tr(
        "{setting}: {used}, where the usual figure is {usual}.", setting=title, used=plain(used), usual=plain(usual)
    )


def earnings_limits(valuation: Valuation) -> Iterator[ReportLimit]:
    valued_tasks = sum(task.is_in_totals for task in valuation.tasks)
    understated = []
    for model in valuation.models:
        has_gaps = any(model.undecided.values()) or sum(model.valued.values()) < valued_tasks
        if has_gaps and model.condition.casefold() != HUMAN:
            understated.append(model_name(model.model, model.condition))
    if understated:
        text = tr(
            "Some valued tasks are undecided or not assessed, so earnings may be understated for: {models}.",
            models=first_few(understated),
        )
        yield ReportLimit("earnings-missing", text)
