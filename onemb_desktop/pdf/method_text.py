"""The report's account of its methods."""

from collections.abc import Iterator

from onemb_desktop import __version__
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.methods import NEWEST_METHODS
from onemb_desktop.domain.report.options import ReportKind
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.numerals import plain


def _how_criteria_are_answered(topics: tuple[ReportKind, ...], evidence: Evidence) -> Iterator[str]:
    """Say what this project's scales, and "not applicable", do to the figures."""
    scales = [scale for scale in evidence.criteria.scales if not scale.is_yes_no]
    ordered = [_with_credits(scale) for scale in scales if scale.is_ordered]
    named = [scale_name(scale) for scale in scales if not scale.is_ordered]
    if not scales:
        yield tr("Experts answer each criterion yes or no.")
    if ordered:
        yield tr(
            "On an ordered scale, a level earns its credit times the criterion's weight, where a yes earns all of it."
            " The experts' median stands in for their majority, and a tie between neighbouring levels scores their"
            " mean. The credits are: {scales}.",
            scales="; ".join(ordered),
        )
    if ordered and ReportKind.AUDIT in topics:
        yield tr(
            "Weighted κ and α charge a miss by the square of the difference in credit, over yes/no and ordered criteria"
            " together. Exact κ counts every miss alike."
        )
    if named:
        yield tr(
            "A named scale has no order and stays out of scores. A judge is measured on it by exact κ: {scales}.",
            scales="; ".join(named),
        )
    if (evidence.marks.answer == Answer.NOT_APPLICABLE).any():
        yield tr(
            "A criterion that is not applicable to a response leaves both its score and the weight that it is scored"
            " out of. Agreement on whether criteria apply has a κ of its own."
        )


def _with_credits(scale: Scale) -> str:
    return ", ".join(f"{level.label} = {plain(100 * (level.credit or 0), 1)}%" for level in scale.levels)


def method_paragraphs(topics: tuple[ReportKind, ...], evidence: Evidence) -> Iterator[str]:
    """Yield the paragraphs that bear on the report's topics."""
    yield from _how_criteria_are_answered(topics, evidence)
    yield tr(
        "The reference is the ruling where there is one, and otherwise the experts' strict majority. Judges are"
        " measured only against marks made before the expert saw a verdict; imported marks are taken to be so unless"
        " they are stated not to be."
    )
    if ReportKind.AUDIT in topics:
        yield tr(
            "Cohen's κ is agreement beyond chance: 0 is chance and 1 is perfect. Macro-F1 is the mean of F1 for yes"
            " and for no. The Bias Index is the largest bias for a model less the smallest. Their 95% intervals come"
            " from leaving out one task at a time. A judge meets the bar if the low end of the interval for κ does,"
            " and falls short if the high end does not; a finding needs ten tasks."
        )
        yield tr(
            "A finding is qualified if strict κ, or κ on penalties or on rewards alone, is under the bar, or if a judge"
            " that never reads the response does as well. Corrected scores use prediction-powered inference (PPI++)"
            " on a random sample, with intervals that allow for errors clustering within tasks."
        )
        yield tr(
            "A judge may report scores if the interval of its gap in score lies within the allowance, and no model's"
            " lies outside it. It may rank models if the experts confirm each lead that exceeds the allowance, and may"
            " pass or fail responses if κ on those decisions meets the bar. A blind spot is a shared criterion on"
            " which it misses one answer more often than not, or a domain in which it falls short."
        )
    if ReportKind.AUDIT in topics and any(draw.batches for draw in evidence.draws):
        yield tr(
            "The sample was drawn as five batches. The first after which κ's interval clears the bar settles the"
            " finding for marking. Those intervals are widened, so that the five looks pass a judge at the bar no more"
            " often than one would."
        )
    if ReportKind.EVALUATION in topics or ReportKind.VALUATION in topics:
        yield tr(
            "A response's score is the weight marked yes over the positive weight or, in a rubric tree, the weighted"
            " mean of each branch. A model's score is the mean over samples, then tasks, then domains, with a"
            " Welch–Satterthwaite interval. Its pass rate has a Wilson interval. Unmarked, unsure, unscored and tied"
            " criteria never count as no. Two models are too close to tell apart when the 95% interval of their"
            " differences, task by task, includes zero; it is not adjusted for the number of comparisons."
        )
    if ReportKind.EVALUATION in topics:
        yield tr(
            "Models are ranked on the tasks that they all have a score for. A model with scores on under half as many"
            " tasks as the best-covered model is in progress: it has no rank, and takes nothing from those tasks."
        )
    if ReportKind.VALUATION in topics:
        yield tr(
            "A task's value is the mean of the experts' hours times an hourly rate, or a value given directly. A model"
            " earns it by passing, in proportion to the samples that pass. Ranges of value are scenarios and not"
            " confidence intervals: every task at its lowest and at its highest hours."
        )
    yield tr(
        "Made with onemb {version}, by version {methods} of its methods.", version=__version__, methods=NEWEST_METHODS
    )
