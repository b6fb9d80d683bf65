"""What a random sample would cost and buy, and what to bear in mind about the one that was drawn."""

from onemb_desktop.analysis.agreement.sample_size import ASSUMED_KAPPA, ASSUMED_SECONDS, GAP_THAT_A_SAMPLE_SETTLES
from onemb_desktop.domain.agreement import BATCHES, SamplePlan
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import fixed, percent, plain
from onemb_desktop.summaries.parts.tables import Headline


def plan_headline(plan: SamplePlan, n: int) -> Headline:
    """Say what drawing n more responses would cost, and how narrow an interval it would buy."""
    cost = tr(
        "{responses}: about {marks:,} marks and {hours} expert hours.",
        responses=trn("{n} response", "{n} responses", n),
        marks=plan.marks(n),
        hours=fixed(plan.hours(n), 1),
    )
    sentences = [
        tr(
            "A sample of {n:,} in all should give κ to within ±{half}.",
            n=plan.drawn + n,
            half=fixed(plan.half_width(n)),
        )
    ]
    if not plan.drawn:
        sentences.append(
            tr(
                "It is marked in five batches of {hours} hours, and you can stop after any that settles the finding.",
                hours=fixed(plan.hours(n) / BATCHES, 1),
            )
        )
    return Headline(cost, " ".join(sentences), _plan_basis(plan), plan_cautions(plan))


def suggested_size(plan: SamplePlan) -> str:
    if plan.responses_to_settle > plan.available:
        return tr(
            "Settling a judge that is {gap} from the bar would take about {needed:,} responses, and there are {n:,}.",
            gap=GAP_THAT_A_SAMPLE_SETTLES,
            needed=plan.responses_to_settle,
            n=plan.available,
        )
    return tr(
        "About {n:,} responses should settle even a judge that is only {gap} from the bar.",
        n=plan.responses_to_settle,
        gap=GAP_THAT_A_SAMPLE_SETTLES,
    )


def _plan_basis(plan: SamplePlan) -> str:
    sentences = [] if plan.drawn else [suggested_size(plan)]
    if plan.experts_per_mark > 1:
        sentences.append(
            tr("The hours allow for {n} experts on each response, as so far.", n=plain(plan.experts_per_mark, 1))
        )
    if plan.marked_share:
        share = percent(plan.marked_share)
        sentences.append(tr("The hours leave out the {share} of responses that are marked already.", share=share))
    if plan.drawn:
        sentences.append(tr("They join the {n:,} already drawn.", n=plan.drawn))
    if plan.kappa_measured:
        sentences.append(tr("This takes κ as {kappa}, as measured so far.", kappa=fixed(plan.kappa)))
    else:
        sentences.append(assumed_agreement())
    if not plan.pace_measured:
        sentences.append(assumed_pace())
    sentences.append(tr("Every response is equally likely to be drawn, and each model gets its share."))
    return " ".join(sentences)


def plan_cautions(plan: SamplePlan) -> tuple[str, ...]:
    cautions = []
    if plan.replaces:
        cautions.append(tr("This discards the present sample of {n:,}, and the report will say so.", n=plan.replaces))
    if plan.drawn:
        cautions.append(
            tr("Extend it only for a use that is not settled: marking more makes a false pass a little likelier.")
        )
    if plan.outside:
        cautions.append(
            tr(
                "Responses that cannot be drawn, because they came later, are not approved or have no text: {n:,}.",
                n=plan.outside,
            )
        )
    return tuple(cautions)


def assumed_agreement() -> str:
    """Say what a plan assumes while no judge has been measured."""
    return tr("No judge has been measured yet, so this assumes a fairly good one, at κ {kappa}.", kappa=ASSUMED_KAPPA)


def assumed_pace() -> str:
    return tr("The hours assume {seconds:g} seconds a mark.", seconds=ASSUMED_SECONDS)


def redrawn_caution(discarded: int) -> str:
    return tr(
        "Samples drawn before this one and discarded: {n}. Redrawing after a look can flatter a figure.", n=discarded
    )


def extended_caution() -> str:
    return tr("The sample was extended after its first draw, perhaps after a look at the result.")


def declared_caution() -> str:
    return tr("No sample was drawn here. The lead has declared that the marked responses are a random sample.")
