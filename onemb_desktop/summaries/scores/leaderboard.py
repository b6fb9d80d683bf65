"""The leaderboard, in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress, starmap, zip_longest

from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.leaderboard import ModelScore, Possible, Scores
from onemb_desktop.analysis.scores.model_comparison import Gap
from onemb_desktop.analysis.value.earnings import Earnings
from onemb_desktop.analysis.value.task_values import currency_order
from onemb_desktop.domain.errors import some
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.value.money import SIGNS
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import (
    amounts,
    cell,
    count,
    fixed,
    in_words,
    money,
    per_hundred,
    percent,
    plain,
    span,
)
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import whose
from onemb_desktop.summaries.scores.model_cells import BLANK, behind, linked, name, share, task_count

_LEADING = 6


@dataclass(frozen=True)
class Versus:
    """Leads to the comparison of two entrants."""

    first: Entrant
    second: Entrant


def lead(result: Scores) -> Lead:
    scored = result.contenders
    basis = " ".join(filter(None, (whose(result.basis), _basis(result))))
    if not scored:
        if not result.models:
            return Lead(tr("There are no scores yet."), tr("The project has no responses."))
        if any(model.score.value is not None for model in result.models):
            return Lead(tr("Only a human baseline has a score."), "", basis)
        return Lead(
            tr("There are no scores yet."),
            max(result.models, key=lambda model: model.incomplete).score.reason or "",
            basis,
        )
    cautions = []
    if unranked := in_progress(result):
        cautions.append(unranked)
    if not result.same_tasks and result.common_tasks and result.can_rank:
        cautions.append(tr("The models have scores on different tasks, so they are ranked on those that all share."))
    if result.cut_off:
        cautions.append(tr("Responses that were cut off or refused are scored as they stand: {n:,}.", n=result.cut_off))
    if result.missing_is_no:
        cautions.append(_missing_is_no())
    if not result.can_rank:
        cautions.append(tr("Any two can still be compared on the tasks that those two share."))
    if doubt := could_reverse(result):
        cautions.append(doubt)
    best = scored[0]
    if len(scored) > 1 and not result.common_tasks:
        return Lead(
            tr("The models cannot be ranked."), tr("No task has a score for all of them."), basis, tuple(cautions)
        )
    level = [name(model) for model in scored if abs((model.common_score or 0) - (best.common_score or 0)) < 1e-9]
    if len(scored) == 1 and _shows_unranked_score(result):
        finding = tr("{model} is the only model with scores on enough tasks to be ranked.", model=name(best))
    elif len(scored) == 1:
        finding = tr("{model} is the only model with a score.", model=name(best))
    elif len(level) > 1:
        finding = tr(
            "{models} share the highest score.", models=some(level) if len(level) > 3 else tr(" and ").join(level)
        )
    elif result.same_tasks and _shows_unranked_score(result):
        finding = tr("{model} has the highest score of the models that are ranked.", model=name(best))
    elif result.same_tasks:
        finding = tr("{model} has the highest score.", model=name(best))
    else:
        finding = tr("{model} has the highest score on the tasks that all share.", model=name(best))
    figures = tr(
        "{model} scores {score} and passes {rate} of its tasks.",
        model=name(best) if len(level) > 1 else tr("It"),
        score=in_words(best.score, percent),
        rate=percent(best.pass_rate.value or 0),
    )
    if not result.same_tasks:
        tasks = task_count(result.common_tasks)
        figures = tr(
            "{model} scores {score} on the {tasks} shared.",
            model=name(best) if len(level) > 1 else tr("It"),
            score=percent(best.common_score or 0),
            tasks=tasks,
        )
        if not result.can_rank:
            return Lead(
                tr("The models cannot be ranked."), tr("They share only {tasks}.", tasks=tasks), basis, tuple(cautions)
            )
    if (gap := best.over_next) and len(level) == 1:
        figures += " " + _over_next(gap, name(scored[1]), own_tasks=not result.same_tasks)
        if gap.apart and (gap.difference.value or 0) < 0:
            finding, figures = tr("The order is not settled."), f"{finding} {figures}"
    if any(_overtakes(other, best) for other in scored[1:]):
        finding, figures = (
            tr("The order is not settled."),
            tr("Counting the incomplete responses would change who leads."),
        )
    said = [_over_best(one.over_best, one, best) for one in result.models if one.over_best and one.over_best.tasks]
    if len(scored) > 2:
        close = sum(one.over_next is not None and one.over_next.apart is False for one in scored)
        said.insert(0, tr("Neighbours that cannot be told apart: {n} of {all} pairs.", n=close, all=len(scored) - 1))
    return Lead(finding, figures, " ".join((*said, basis)), tuple(cautions))


def in_progress(result: Scores) -> str:
    """Name the models that are in progress, if any are."""
    names = [name(model) for model in result.models if model.in_progress]
    if not names:
        return ""
    return tr(
        "In progress and not ranked, with scores on under half as many tasks as the best-covered model: {models}.",
        models=some(names),
    )


def _shows_unranked_score(result: Scores) -> bool:
    return any(model.in_progress and model.tasks for model in result.models)


def _ends(model: ModelScore) -> Possible:
    return model.possible_score or Possible(0, 0)


def _overtakes(lower: ModelScore, upper: ModelScore) -> bool:
    """Whatever the missing answers are."""
    return bool(lower.incomplete or upper.incomplete) and _ends(lower).lowest > _ends(upper).highest


def _rival(result: Scores) -> ModelScore | None:
    """The model best placed to overtake the first, once the incomplete responses of either are counted."""
    scored = result.contenders
    able = [
        other
        for other in scored[1:]
        if (other.incomplete or scored[0].incomplete) and _ends(other).highest > _ends(scored[0]).lowest + 1e-9
    ]
    return max(able, key=lambda other: (_ends(other).lowest, _ends(other).highest), default=None)


def possible_score(model: ModelScore) -> str:
    return _possible(_ends(model), None).text


def could_reverse(result: Scores) -> str:
    if (rival := _rival(result)) is None or not result.can_rank:
        return ""
    best = result.models[0]
    return tr(
        "{first} leads with the incomplete responses left out. Over all responses begun it would score {own},"
        " and {second} {other}.",
        first=name(best),
        own=possible_score(best),
        second=name(rival),
        other=possible_score(rival),
    )


def passing(pass_mark: float) -> str:
    return tr("A response passes at {mark}%.", mark=plain(100 * pass_mark))


def _missing_is_no() -> str:
    return tr("Criteria with no yes or no are counted as no, on every response that was begun.")


def marks(result: Scores) -> str:
    """Whose marks are used, and how."""
    return f"{whose(result.basis)} {_missing_is_no() if result.missing_is_no else ''}".strip()


def _over_next(gap: Gap, model: str, *, own_tasks: bool) -> str:
    points = in_words(gap.difference, per_hundred)
    if own_tasks:
        points = tr("{gap}, on the {tasks} that those two share", gap=points, tasks=task_count(gap.tasks))
    if gap.apart is None:
        return tr("Next is {model}; the gap cannot be tested.", model=model)
    if not gap.apart:
        return tr("It cannot be told apart from {model}: the gap in points is {gap}.", model=model, gap=points)
    if (gap.difference.value or 0) < 0:
        return tr("But {model} is measurably ahead of it: the gap in points is {gap}.", model=model, gap=points)
    return tr("It is measurably ahead of {model}: the gap in points is {gap}.", model=model, gap=points)


def _over_best(gap: Gap, person: ModelScore, best: ModelScore) -> str:
    return tr(
        "The baseline, {name}, differs from {model} by {gap} points on {tasks}.",
        name=person.model,
        model=name(best),
        gap=in_words(gap.difference, per_hundred),
        tasks=task_count(gap.tasks),
    )


def _basis(result: Scores) -> str:
    incomplete = sum(model.incomplete for model in result.models)
    unmarked = sum(model.unmarked for model in result.models)
    unscorable = sum(model.unscorable for model in result.models)
    parts = [
        (incomplete, trn("{n} incomplete response", "{n} incomplete responses", incomplete)),
        (unmarked, trn("{n} unmarked response", "{n} unmarked responses", unmarked)),
        (unscorable, trn("{n} response with no positive weight", "{n} responses with no positive weight", unscorable)),
        (len(result.excluded), trn("{n} excluded task", "{n} excluded tasks", len(result.excluded))),
    ]
    listed = tr(", ").join(text for n, text in parts if n)
    sentences = [passing(result.pass_mark)]
    if listed:
        sentences.append(tr("Left out: {parts}.", parts=listed))
    if any(model.pass_tasks > model.tasks for model in result.models):
        sentences.append(tr("The pass rate does count an incomplete response whose pass or fail is already certain."))
    return " ".join(sentences)


def _standing(model: ModelScore, below: ModelScore | None) -> Cell:
    if model.human:
        return Cell(tr("Baseline"), tone=Tone.MUTED)
    if model.in_progress:
        return Cell(tr("In progress"), tone=Tone.MUTED)
    if (gap := model.over_next) is None or below is None:
        return BLANK
    if _overtakes(below, model):
        reason = tr("Counting the incomplete responses would reverse the order of these two.")
        return Cell(tr("Unsettled"), tone=Tone.MUTED, reason=reason)
    if gap.apart is None:
        return Cell(tr("Not tested"), tone=Tone.MUTED, reason=gap.difference.reason or "")
    link = Versus(Entrant(model.model, model.condition), Entrant(below.model, below.condition))
    if not gap.apart:
        return Cell(tr("Too close"), tone=Tone.MUTED, link=link)
    return Cell(tr("Ahead") if (gap.difference.value or 0) > 0 else tr("Behind"), link=link)


def _tight(figure: Figure, link: DrillDown) -> Cell:
    """The leaderboard has many columns, and must leave room for long names."""
    made = linked(cell(figure, percent), link)
    if figure.low is None or figure.high is None:
        return made
    return replace(made, aside=f"({fixed(100 * figure.low, 1)}–{fixed(100 * figure.high, 1)})")


def _earned(earnings: Earnings | None, currency: str, link: DrillDown) -> Cell:
    if earnings is None or (amount := earnings.earned.get(currency)) is None:
        return BLANK
    return Cell(
        money(amount, currency, places=0 if amount >= 1000 else 2),
        order=float(amount),
        link=replace(link, passes=(True,)),
    )


def _currencies(earnings: Sequence[Earnings]) -> list[str]:
    return sorted({code for one in earnings for code in one.earned}, key=currency_order)


def _placed(model: ModelScore) -> Cell:
    """The condition stands aside, so that it still shows when a long name is cut short."""
    text = model.model if model.rank is None else f"{model.rank}. {model.model}"
    return Cell(text, f"({model.condition})" if model.condition else "", order=model.rank)


def models(result: Scores, earnings: Sequence[Earnings] = ()) -> Table:
    """Columns that would say nothing are left out."""
    earned = {(one.model, one.condition): one for one in earnings}
    currencies = _currencies(earnings)
    columns = {
        Column(tr("Model")): True,
        Column(tr("On shared tasks"), tr("The score on the tasks that all share. It sets the order."), True): (
            not result.same_tasks and result.common_tasks > 0
        ),
        Column(
            tr("Score (95% interval)"),
            tr("The share of the rubric's weight earned, averaged over tasks and then over domains."),
            True,
        ): True,
        Column(
            tr("Pass rate"),
            tr("The share of tasks on which the response reaches the pass mark, with its 95% interval."),
            True,
        ): True,
        **{
            Column(
                tr("Earned") if len(currencies) == 1 else tr("Earned, {currency}", currency=SIGNS.get(code, code)),
                tr("The value in {currency} of the tasks that it is known to pass.", currency=code),
                True,
            ): True
            for code in currencies
        },
        Column(tr("Tasks"), tr("Tasks with a response that has a yes or no on every criterion."), True): True,
        Column(
            tr("Incomplete"),
            tr("Responses with a criterion unmarked, unsure, unscored or tied. They have no score."),
            True,
        ): any(model.incomplete for model in result.models),
        Column(
            tr("Versus next"),
            tr(
                "Ahead if it measurably beats the model ranked below it, and Too close if the two cannot be told apart."
                " This is decided by their differences task by task, not by whether their intervals overlap."
            ),
        ): any(model.over_next or model.human or model.in_progress for model in result.models),
    }

    def row(model: ModelScore, below: ModelScore | None) -> tuple[Cell, ...]:
        link = behind(result, model)
        cells = (
            _placed(model),
            share(model.common_score, replace(link, tasks=result.shared)),
            _tight(model.score, link),
            _tight(model.pass_rate, link),
            *(_earned(earned.get((model.model, model.condition)), code, link) for code in currencies),
            count(model.tasks, link),
            count(model.incomplete, replace(link, incomplete=True)),
            _standing(model, below),
        )
        return tuple(compress(cells, columns.values()))

    rows = tuple(starmap(row, zip_longest(result.models, result.models[1:])))
    return Table(tr("Leaderboard"), tuple(compress(columns, columns.values())), rows)


def _possible(possible: Possible | None, link: DrillDown | None) -> Cell:
    if possible is None or possible.lowest == possible.highest:
        return share(possible.lowest if possible else None, link)
    return Cell(span(possible.lowest, possible.highest, percent), order=possible.lowest, link=link)


def possible(result: Scores, earnings: Sequence[Earnings] = ()) -> Table | None:
    """Only where some response is incomplete."""
    if not any(model.incomplete for model in result.models):
        return None
    help_ = tr("The lowest and highest possible, over all responses begun, whatever the missing answers are.")
    columns = (
        Column(tr("Model")),
        Column(tr("Possible score"), help_, True),
        Column(tr("Possible pass rate"), help_, True),
        Column(tr("Undecided"), tr("Responses that could still pass or fail."), True),
    )
    open_ = {(one.model, one.condition): {code: n for code, n in one.undecided.items() if n} for one in earnings}
    valued = any(open_.values())

    def row(model: ModelScore) -> tuple[Cell, ...]:
        link, at_stake = behind(result, model), open_.get((model.model, model.condition))
        ranges = _possible(model.possible_score, link), _possible(model.possible_pass_rate, link)
        undecided = replace(link, passes=(None,))
        more = [Cell(amounts(at_stake), link=undecided) if at_stake else BLANK] * valued
        return Cell(name(model)), *ranges, count(model.undecided, undecided), *more

    more = [Column(tr("Could still earn"), tr("The value of the undecided responses."), True)] * valued
    return Table(tr("If the incomplete responses were finished"), (*columns, *more), tuple(map(row, result.models)))


def domains(result: Scores) -> Table | None:
    """A row per domain, for the leading models; only where there are several domains."""
    shown = [model for model in result.models if model.domains][:_LEADING]
    names = sorted({one for model in shown for one in model.domains})
    if len(names) < 2:
        return None
    columns = (Column(tr("Domain")), *(Column(name(model), numeric=True) for model in shown))
    rows = tuple((Cell(one or tr("No domain")), *(share(m.domains.get(one)) for m in shown)) for one in names)
    every = len(shown) == sum(bool(model.domains) for model in result.models)
    return Table(tr("Score by domain") if every else tr("Score by domain, for the leading models"), columns, rows)


def chart(result: Scores) -> IntervalChart:
    rows = tuple(
        (name(model), model.score, Tone.MUTED if model.human or model.in_progress else Tone.ACCENT)
        for model in result.models
    )
    axis = tr("score in %; the dashed line is the pass mark")
    if not result.same_tasks or _shows_unranked_score(result):
        axis = tr("score in %, each on its own tasks; the dashed line is the pass mark")
    return IntervalChart(tr("Scores"), axis, rows, result.pass_mark, 100, (0, 1))


def responses(result: Scores) -> Table:
    columns = (Column(tr("Task")), Column(tr("Model")), Column(tr("Sample"), numeric=True))
    outcome = {True: Cell(tr("Passes"), tone=Tone.GOOD), False: Cell(tr("Fails")), None: BLANK}
    rows = tuple(
        (
            Cell(one.task, tr("excluded") if one.excluded else ""),
            Cell(name(one)),
            count(one.sample),
            BLANK if one.score is None else Cell(plain(100 * one.score, 3) + "%"),
            outcome[one.passes],
            count(one.unknown),
        )
        for one in result.responses
    )
    more = (Column(tr("Score"), numeric=True), Column(tr("Result")), Column(tr("Criteria unanswered"), numeric=True))
    return Table(tr("Responses"), columns + more, rows)


def excluded(result: Scores) -> Table:
    rows = tuple(
        (Cell(one.task, link=DrillDown(one.title or one.task, tasks=(one.task,))), Cell(one.title), Cell(one.reason))
        for one in result.excluded
    )
    columns = (Column(tr("Task")), Column(tr("Title")), Column(tr("Reason")))
    return Table(tr("Excluded from scores and value"), columns, rows, tr("No task is excluded."))
