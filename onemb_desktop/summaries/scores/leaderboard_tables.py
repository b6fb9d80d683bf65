"""The leaderboard's table and chart, and the tables that go with them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import zip_longest

from onemb_desktop.analysis.core.score_matrix import Entrant
from onemb_desktop.analysis.scores.leaderboard import ModelScore, PossibleRange, Scores
from onemb_desktop.analysis.value.earnings import Earnings
from onemb_desktop.analysis.value.task_values import currency_order
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.money import SIGNS, Money
from onemb_desktop.summaries.judging.judges import spend
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import amounts, cell, count, fixed, money, percent, plain
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Table, Tone
from onemb_desktop.summaries.scores.leaderboard import is_sure_to_overtake, range_in_words, shows_unranked_score
from onemb_desktop.summaries.scores.model_cells import entrant_name, link_to_responses, percent_cell, with_link

_MOST_MODELS_BY_DOMAIN = 6
_SHOWN_WITHOUT_CENTS_FROM = 1000


@dataclass(frozen=True)
class ComparisonLink:
    """Leads to the comparison of two entrants."""

    first: Entrant
    second: Entrant


@dataclass(frozen=True)
class _OptionalColumns:
    """Which of the columns that might say nothing the leaderboard has."""

    shared_score: bool
    currencies: list[str]
    cost: bool
    incomplete: bool
    versus_next: bool


def leaderboard_table(scores: Scores, earnings: Sequence[Earnings] = ()) -> Table:
    earned_by_entrant = {(model.model, model.condition): model.earned for model in earnings}
    currencies = {currency for model in earnings for currency in model.earned}
    optional = _OptionalColumns(
        shared_score=not scores.same_tasks and scores.common_tasks > 0,
        currencies=sorted(currencies, key=currency_order),
        cost=any(model.cost for model in scores.models),
        incomplete=any(model.incomplete for model in scores.models),
        versus_next=any(model.over_next or model.human or model.in_progress for model in scores.models),
    )
    rows = []
    for model, below in zip_longest(scores.models, scores.models[1:]):
        link = link_to_responses(scores, model)
        earned = earned_by_entrant.get((model.model, model.condition), {})
        cells = [_name_cell(model)]
        if optional.shared_score:
            cells.append(percent_cell(model.common_score, replace(link, tasks=scores.shared)))
        cells += [_narrow_figure_cell(model.score, link), _narrow_figure_cell(model.pass_rate, link)]
        cells += [_earned_cell(earned.get(currency), currency, link) for currency in optional.currencies]
        if optional.cost:
            cells.append(_cost_cell(model.cost))
        cells.append(count(model.tasks, link))
        if optional.incomplete:
            cells.append(count(model.incomplete, replace(link, incomplete=True)))
        if optional.versus_next:
            cells.append(_versus_next_cell(model, below))
        rows.append(tuple(cells))
    return Table(tr("Leaderboard"), _leaderboard_columns(optional), tuple(rows))


def _leaderboard_columns(optional: _OptionalColumns) -> tuple[Column, ...]:
    columns = [Column(tr("Model"))]
    if optional.shared_score:
        help_text = tr("The score on the tasks that all share. It sets the order.")
        columns.append(Column(tr("On shared tasks"), help_text, numeric=True))
    help_text = tr("The share of the rubric's weight earned, averaged over tasks and then over domains.")
    columns.append(Column(tr("Score (95% interval)"), help_text, numeric=True))
    help_text = tr("The share of tasks on which the response reaches the pass mark, with its 95% interval.")
    columns.append(Column(tr("Pass rate"), help_text, numeric=True))
    for currency in optional.currencies:
        title = tr("Earned")
        if len(optional.currencies) > 1:
            title = tr("Earned, {currency}", currency=SIGNS.get(currency, currency))
        help_text = tr("The value in {currency} of the tasks that it is known to pass.", currency=currency)
        columns.append(Column(title, help_text, numeric=True))
    if optional.cost:
        columns.append(Column(tr("Cost a response"), tr("Of one response, on average."), numeric=True))
    help_text = tr("Tasks with a response that has an answer on every criterion.")
    columns.append(Column(tr("Tasks"), help_text, numeric=True))
    if optional.incomplete:
        help_text = tr("Responses with a criterion unmarked, unsure, unscored or tied. They have no score.")
        columns.append(Column(tr("Incomplete"), help_text, numeric=True))
    if optional.versus_next:
        help_text = tr(
            "Ahead if it measurably beats the model ranked below it, and Cannot tell if their gap may be chance."
            " This is decided by their differences task by task, not by whether their intervals overlap."
        )
        columns.append(Column(tr("Versus next"), help_text))
    return tuple(columns)


def _name_cell(model: ModelScore) -> Cell:
    """Give the rank and name. The condition stands aside, so that it still shows when a long name is cut short."""
    text = model.model if model.rank is None else f"{model.rank}. {model.model}"
    return Cell(text, f"({model.condition})" if model.condition else "", order=model.rank)


def _narrow_figure_cell(figure: Figure, link: DrillDown) -> Cell:
    """Write a percentage with a short interval: the leaderboard has many columns, and long names need room."""
    usual = with_link(cell(figure, percent), link)
    if figure.low is None or figure.high is None:
        return usual
    return replace(usual, aside=f"({fixed(100 * figure.low, 1)}–{fixed(100 * figure.high, 1)})")


def _earned_cell(amount: Decimal | None, currency: str, link: DrillDown) -> Cell:
    if amount is None:
        return DASH
    places = 0 if amount >= _SHOWN_WITHOUT_CENTS_FROM else 2
    return Cell(money(amount, currency, places=places), order=float(amount), link=replace(link, passes=(True,)))


def _cost_cell(cost: Money | None) -> Cell:
    return Cell(spend({cost.currency: cost.amount}), order=float(cost.amount)) if cost else DASH


def _versus_next_cell(model: ModelScore, below: ModelScore | None) -> Cell:
    if model.human:
        return Cell(tr("Baseline"), tone=Tone.MUTED)
    if model.in_progress:
        return Cell(tr("In progress"), tone=Tone.MUTED)
    gap = model.over_next
    if gap is None or below is None:
        return DASH
    if is_sure_to_overtake(below, model):
        reason = tr("Counting the incomplete responses would reverse the order of these two.")
        return Cell(tr("Unsettled"), tone=Tone.MUTED, reason=reason)
    if gap.apart is None:
        return Cell(tr("Not tested"), tone=Tone.MUTED, reason=gap.difference.reason or "")
    link = ComparisonLink(Entrant(model.model, model.condition), Entrant(below.model, below.condition))
    if not gap.apart:
        return Cell(tr("Cannot tell"), tone=Tone.MUTED, link=link)
    return Cell(tr("Ahead") if (gap.difference.value or 0) > 0 else tr("Behind"), link=link)


def leaderboard_chart(scores: Scores) -> IntervalChart:
    rows = tuple(
        (entrant_name(model), model.score, Tone.MUTED if model.human or model.in_progress else Tone.ACCENT)
        for model in scores.models
    )
    axis = tr("score in %; the dashed line is the pass mark")
    if not scores.same_tasks or shows_unranked_score(scores):
        axis = tr("score in %, each on its own tasks; the dashed line is the pass mark")
    return IntervalChart(tr("Scores"), axis, rows, line=scores.pass_mark, scale=100, include=(0, 1))


def _range_cell(possible: PossibleRange | None, link: DrillDown) -> Cell:
    if possible is None:
        return DASH
    return Cell(range_in_words(possible), order=possible.lowest, link=link)


def _value_at_stake(earnings: Earnings) -> dict[str, Decimal]:
    return {currency: amount for currency, amount in earnings.undecided.items() if amount}


def if_finished_table(scores: Scores, earnings: Sequence[Earnings] = ()) -> Table | None:
    """Show what finishing the incomplete responses could make of each model's figures. None if there are none."""
    if not any(model.incomplete for model in scores.models):
        return None
    at_stake_by_entrant = {(model.model, model.condition): _value_at_stake(model) for model in earnings}
    shows_value = any(at_stake_by_entrant.values())
    range_help = tr("The lowest and highest possible, over all responses begun, whatever the missing answers are.")
    columns = [
        Column(tr("Model")),
        Column(tr("Possible score"), range_help, numeric=True),
        Column(tr("Possible pass rate"), range_help, numeric=True),
        Column(tr("Undecided"), tr("Responses that could still pass or fail."), numeric=True),
    ]
    if shows_value:
        columns.append(Column(tr("Could still earn"), tr("The value of the undecided responses."), numeric=True))
    rows = []
    for model in scores.models:
        link = link_to_responses(scores, model)
        undecided_link = replace(link, passes=(None,))
        cells = [
            Cell(entrant_name(model)),
            _range_cell(model.possible_score, link),
            _range_cell(model.possible_pass_rate, link),
            count(model.undecided, undecided_link),
        ]
        if shows_value:
            at_stake = at_stake_by_entrant.get((model.model, model.condition))
            cells.append(Cell(amounts(at_stake), link=undecided_link) if at_stake else DASH)
        rows.append(tuple(cells))
    return Table(tr("If the incomplete responses were finished"), tuple(columns), tuple(rows))


def domains_table(scores: Scores) -> Table | None:
    """Show the leading models' scores in each domain. None unless there are several domains."""
    scored = [model for model in scores.models if model.domains]
    shown = scored[:_MOST_MODELS_BY_DOMAIN]
    domains = sorted({domain for model in shown for domain in model.domains})
    if len(domains) < 2:
        return None
    model_columns = [Column(entrant_name(model), numeric=True) for model in shown]
    rows = []
    for domain in domains:
        cells = [percent_cell(model.domains.get(domain)) for model in shown]
        rows.append((Cell(domain or tr("No domain")), *cells))
    title = tr("Score by domain") if len(shown) == len(scored) else tr("Score by domain, for the leading models")
    return Table(title, (Column(tr("Domain")), *model_columns), tuple(rows))


def responses_table(scores: Scores) -> Table:
    columns = (
        Column(tr("Task")),
        Column(tr("Model")),
        Column(tr("Sample"), numeric=True),
        Column(tr("Score"), numeric=True),
        Column(tr("Result")),
        Column(tr("Criteria unanswered"), numeric=True),
    )
    result_cells = {True: Cell(tr("Passes"), tone=Tone.GOOD), False: Cell(tr("Fails")), None: DASH}
    rows = tuple(
        (
            Cell(response.task, tr("excluded") if response.excluded else ""),
            Cell(entrant_name(response)),
            count(response.sample),
            DASH if response.score is None else Cell(plain(100 * response.score, 3) + "%"),
            result_cells[response.passes],
            count(response.unknown),
        )
        for response in scores.responses
    )
    return Table(tr("Responses"), columns, rows)


def excluded_table(scores: Scores) -> Table:
    columns = (Column(tr("Task")), Column(tr("Title")), Column(tr("Reason")))
    rows = []
    for exclusion in scores.excluded:
        link = DrillDown(exclusion.title or exclusion.task, tasks=(exclusion.task,))
        rows.append((Cell(exclusion.task, link=link), Cell(exclusion.title), Cell(exclusion.reason)))
    return Table(tr("Excluded from scores and value"), columns, tuple(rows), empty=tr("No task is excluded."))
