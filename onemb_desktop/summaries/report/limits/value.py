"""What limits the tasks' values, and what models earn of them."""

from collections.abc import Iterator

from onemb_desktop.analysis.value.task_values import ValueSource
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.terms import HUMAN
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.summaries.report.limits.limit import ReportLimit, describe_unusual_setting, join_counts
from onemb_desktop.summaries.value import valuation as value_summary
from onemb_desktop.summaries.value.projection import has_projected_total, projection_cautions
from onemb_desktop.summaries.value.sources import parts_from


def valuation_limits(valuation: Valuation) -> Iterator[ReportLimit]:
    if valuation.totals:
        yield from _total_limits(valuation)
        yield from _estimate_limits(valuation)
    if valuation.projection and has_projected_total(valuation.projection):
        for number, caution in enumerate(projection_cautions(valuation.projection), 1):
            yield ReportLimit(f"projection-{number}", caution)
    yield from _limits_of_rates(valuation)


def _total_limits(valuation: Valuation) -> Iterator[ReportLimit]:
    if cautions := value_summary.wage_cautions(valuation):
        yield ReportLimit("wages", " ".join(cautions))
    if valuation.unvalued:
        yield ReportLimit("unvalued", tr("Tasks with no value, which are in no total: {n:,}.", n=valuation.unvalued))


def _estimate_limits(valuation: Valuation) -> Iterator[ReportLimit]:
    estimated = [task for task in valuation.tasks if task.is_in_totals and task.source is ValueSource.EXPERTS]
    counts = join_counts(
        (tr("one estimate"), sum(task.expert_count == 1 for task in estimated)),
        (tr("estimates far apart"), sum(task.far_apart for task in estimated)),
    )
    if counts:
        text = tr(
            "Of the tasks that experts estimated ({n:,}), some rest on {counts}.", n=len(estimated), counts=counts
        )
        yield ReportLimit("thin-estimates", text)
    if parts_from(valuation, ValueSource.SUGGESTION):
        text = tr("Suggested hours come from tasks with similar wording. Accepting one does not make it an estimate.")
        yield ReportLimit("suggested", text)
    if parts_from(valuation, ValueSource.GIVEN):
        yield ReportLimit("given", tr("Nothing here shows how the values that were given directly were arrived at."))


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
        text = describe_unusual_setting(tr("Benefits factor"), used.benefits_factor, usual.benefits_factor)
        yield ReportLimit("benefits_factor", text)
    if used.hours_per_year != usual.hours_per_year:
        text = describe_unusual_setting(tr("Working hours a year"), used.hours_per_year, usual.hours_per_year)
        yield ReportLimit("hours_per_year", text)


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
