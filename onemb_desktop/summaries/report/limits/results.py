"""What limits scores, values and earnings."""

from decimal import Decimal

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.errors import some
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.terms import HUMAN
from onemb_desktop.summaries.parts.numerals import amounts, plain
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.summaries.report.limits.counts import Limits, counted
from onemb_desktop.summaries.scores import leaderboard
from onemb_desktop.summaries.value.valuation import lead

_FEW_TASKS = 20


def of_scores(result: Scores) -> Limits:
    if not (models := [one for one in result.models if one.possible_score and not one.human]):
        return
    incomplete = sum(one.incomplete for one in result.models)
    unmarked = sum(one.unmarked for one in result.models)
    lacking = counted((tr("incomplete"), incomplete), (tr("unmarked"), unmarked))
    yield "scores-missing", lacking, tr("The scores leave out responses that are {counts}.", counts=lacking)
    yield "could-reverse", (doubt := leaderboard.could_reverse(result)), doubt
    unranked = leaderboard.in_progress(result)
    yield "in-progress", unranked, unranked
    fewest = min(one.tasks for one in models if not one.in_progress)
    if unranked:
        small = tr("A small sample: apart from those in progress, the fewest tasks behind a score is {n}.", n=fewest)
    else:
        small = tr("A small sample: the fewest tasks behind a model's score is {n}.", n=fewest)
    yield "few-tasks", fewest < _FEW_TASKS, small
    yield (
        "different-tasks",
        not result.same_tasks,
        tr("The models have scores on different tasks; they share {n:,}.", n=result.common_tasks),
    )
    yield (
        "cut-off",
        result.cut_off,
        tr("Responses that were cut off or refused are scored as they stand: {n:,}.", n=result.cut_off),
    )


def of_value(result: Valuation) -> Limits:
    if not result.totals:
        return
    cautions = lead(result).cautions
    yield "wages", cautions, " ".join(cautions)
    yield "unvalued", result.unvalued, tr("Tasks with no value, which are in no total: {n:,}.", n=result.unvalued)
    estimated = [task for task in result.tasks if task.counts and task.basis is ValueBasis.ESTIMATE]
    suggested = sum(task.estimates[0].suggested for task in estimated)
    single, apart = (
        sum(len(task.estimates) == 1 for task in estimated) - suggested,
        sum(task.far_apart for task in estimated),
    )
    thin = counted(
        (tr("one estimate"), single), (tr("estimates far apart"), apart), (tr("an accepted suggestion"), suggested)
    )
    yield (
        "thin-estimates",
        thin,
        tr("Of {n:,} tasks valued from hours, some rest on {counts}.", n=len(estimated), counts=thin),
    )


def of_pricing(result: Valuation) -> Limits:
    valued = [task for task in result.tasks if task.counts]
    given, worth = [task for task in valued if task.basis is ValueBasis.GIVEN], dict[str, Decimal]()
    for task in given:
        code = task.currency or ""
        worth[code] = worth.get(code, Decimal(0)) + (task.value or 0)
    words = tr(
        "Values given directly, and not worked out from hours: {n:,} of {all:,}, making {total}.",
        n=len(given),
        all=len(valued),
        total=amounts(worth),
    )
    yield "given", given, words
    rates = [task.rate for task in valued if task.rate and task.basis is ValueBasis.ESTIMATE]
    unsourced = sum(not rate.source for rate in rates)
    yield "unsourced", unsourced, tr("Tasks valued at a rate with no stated source: {n:,}.", n=unsourced)
    for name, title, used, usual in (
        ("benefits_factor", tr("Benefits factor"), result.settings.benefits_factor, Settings.benefits_factor),
        ("hours_per_year", tr("Working hours a year"), result.settings.hours_per_year, Settings.hours_per_year),
    ):
        words = tr(
            "{setting}: {used}, where the usual figure is {usual}.", setting=title, used=plain(used), usual=plain(usual)
        )
        yield name, rates and used != usual, words


def of_earnings(result: Valuation) -> Limits:
    valued = sum(task.counts for task in result.tasks)
    names = [
        model_name(one.model, one.condition)
        for one in result.models
        if one.condition.casefold() != HUMAN and (any(one.undecided.values()) or sum(one.valued.values()) < valued)
    ]
    words = tr(
        "Some valued tasks are undecided or not assessed, so earnings may be understated for: {models}.",
        models=some(names),
    )
    yield "earnings-missing", names, words
