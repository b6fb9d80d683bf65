"""The sample for hours in words: what a draw would buy, and the total that it gives."""

from functools import partial

from onemb_desktop.analysis.value.projection import Projection
from onemb_desktop.analysis.value.sample_plan import HoursSamplePlan
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.value.hours_sample import FEWEST_FROM_A_STRATUM
from onemb_desktop.summaries.parts.numerals import fixed, in_words, span, whole_amount
from onemb_desktop.summaries.parts.tables import Headline

_ROUGH = 1.5
"""How many times a total its interval may reach."""


def describe_projected_total(total: Figure, currency: str) -> str:
    return in_words(total, partial(whole_amount, currency=currency))


def has_projected_total(projection: Projection | None) -> bool:
    return projection is not None and any(total.value is not None for total in projection.totals.values())


def projection_headline(projection: Projection) -> Headline:
    """Give the value of the whole set, or say what it is waiting for."""
    drawn = tr("{drawn:,} of {all:,} tasks were drawn at random.", drawn=projection.drawn, all=projection.frame)
    if not has_projected_total(projection):
        return Headline(tr("The sample gives no total for all the tasks yet."), _what_is_missing(projection), drawn)
    defined = {currency: total for currency, total in projection.totals.items() if total.value is not None}
    finding = tr(
        "From a sample, {tasks} are worth about {total}.",
        tasks=trn("{n} task", "{n} tasks", sum(projection.tasks[currency] for currency in defined)),
        total=tr(" and ").join(whole_amount(total.value or 0, currency) for currency, total in defined.items()),
    )
    intervals = [
        span(total.low, total.high, partial(whole_amount, currency=currency))
        for currency, total in defined.items()
        if total.low is not None and total.high is not None
    ]
    figures = tr("The 95% interval is {ends}.", ends=tr(", and ").join(intervals)) if intervals else ""
    meaning = tr(
        "The interval allows for the luck of that draw, and not for any error in the experts' hours. This total uses no"
        " suggestion or given value, and is not to be added to the sum of the valued tasks."
    )
    return Headline(finding, figures, f"{drawn} {meaning}", tuple(projection_cautions(projection)))


def _what_is_missing(projection: Projection) -> str:
    sentences = []
    if projection.waiting:
        sentences.append(
            trn(
                "{n} drawn task has no expert's hours.",
                "{n} drawn tasks have no expert's hours.",
                projection.waiting,
            )
        )
    else:
        sentences += _reasons(projection)
    if projection.without_rate:
        sentences.append(trn("{n} task has no rate.", "{n} tasks have no rate.", projection.without_rate))
    return " ".join(sentences)


def _reasons(projection: Projection) -> list[str]:
    return [f"{currency}: {total.reason}" for currency, total in projection.totals.items() if total.reason]


def _is_rough(total: Figure) -> bool:
    return total.value is not None and total.high is not None and total.high > _ROUGH * total.value


def projection_cautions(projection: Projection) -> list[str]:
    """Say what a projected total leaves out or assumes."""
    cautions = _reasons(projection)
    if any(_is_rough(total) for total in projection.totals.values()):
        cautions.append(tr("The interval is too wide for this total to be quoted. Draw more tasks."))
    if projection.drawn < projection.frame:
        cautions.append(tr("A few very long tasks that were not drawn could put the true total above its interval."))
    if projection.without_rate:
        cautions.append(tr("The sample's total leaves out tasks with no rate: {n:,}.", n=projection.without_rate))
    if projection.outside:
        cautions.append(
            tr("The sample's total leaves out tasks that came after the draw: {n:,}.", n=projection.outside)
        )
    if projection.has_mixed_rates:
        cautions.append(
            tr("Rates differ within a domain, and the sample's total assumes that dearer tasks take no longer.")
        )
    if projection.discarded:
        cautions.append(
            tr(
                "Earlier samples for hours were discarded: {n:,}. Drawing again can flatter a total.",
                n=projection.discarded,
            )
        )
    return cautions


def projection_notes(projection: Projection | None) -> tuple[str, ...]:
    """Return the projection as sentences, to go with exported values."""
    if projection is None:
        return ()
    said = projection_headline(projection)
    return (f"{said.finding} {said.figures}".strip(), said.basis, *said.cautions)


def describe_plan(plan: HoursSamplePlan, more: int) -> Headline:
    """Say how narrow the total should be once this many more tasks are drawn and estimated."""
    size = sum(plan.share_out(more))
    total = plan.drawn + plan.available
    if size == total:
        return Headline(tr("With all {n:,} tasks estimated, the total is exact.", n=total))
    finding = tr(
        "With {n:,} of {all:,} tasks estimated, the total should be within about ±{margin}%.",
        n=size,
        all=total,
        margin=fixed(100 * plan.margin(more), 0),
    )
    variation = fixed(100 * plan.variation, 0)
    if plan.is_measured:
        basis = tr("That is if hours vary as in the estimates so far, by {share}% of their mean.", share=variation)
    else:
        basis = tr("That assumes that hours vary by {share}% of their mean, as few are estimated yet.", share=variation)
    raised = ""
    if size > plan.drawn + more:
        raised = tr("It takes that many to have {n} from each domain and subset.", n=FEWEST_FROM_A_STRATUM)
    return Headline(finding, raised, basis)
