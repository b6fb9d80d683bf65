"""What the models earn, in words, tables and charts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial

from onemb_desktop.analysis.value.cost_fronts import CostFront, EarningsForCost
from onemb_desktop.analysis.value.earnings import Earnings, ModelAndCondition
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.terms import HUMAN
from onemb_desktop.summaries.parts.charts import Chart, FrontChart, LineChart, Point, Series
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import count, money, percent, plain
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import describe_basis, model_name
from onemb_desktop.summaries.scores.model_cells import entrant_name
from onemb_desktop.summaries.value.cells import money_cell

_PASSED = (True,)
_UNDECIDED = (None,)
_ASSESSED = (True, False, None)
"""The outcomes of the responses that a drill-down lists."""


def blocks(valuation: Valuation) -> Iterator[Headline | Table | Chart]:
    """Yield all that is said of earnings, which is nothing if no model was assessed on a valued task."""
    assessed_currencies = currencies(valuation)
    if assessed_currencies:
        yield earnings_headline(valuation)
    for currency in assessed_currencies:
        yield from earnings_in_currency(valuation, currency)


def currencies(valuation: Valuation) -> list[str]:
    """List the currencies in which some model was assessed."""
    return [currency for currency in valuation.totals if any(currency in model.assessed for model in valuation.models)]


def earnings_in_currency(valuation: Valuation, currency: str) -> Iterator[Table | Chart]:
    yield _earnings_table(valuation, currency)
    yield _pass_mark_chart(valuation, currency)
    for front in valuation.fronts:
        if front.currency == currency:
            yield _cost_chart(valuation, front)
            yield _cost_table(valuation, front)


def earnings_headline(valuation: Valuation) -> Headline:
    """Say which model earns the most. Responses that people wrote do not compete."""
    models = [model for model in valuation.models if model.assessed and model.condition.casefold() != HUMAN]
    if not models:
        return Headline(
            tr("No model has earned anything yet."), tr("That needs a marked response to a task with a value.")
        )
    leaders_by_currency = _leaders_by_currency(models, valuation.totals)
    winner = _only_leader_in_every_currency(leaders_by_currency)
    if not leaders_by_currency:
        finding = tr("No model passes a task that has a value.")
    elif winner is None:
        finding = tr("No one model earns the most.")
    elif len(models) == 1:
        finding = tr("{model} is the only model assessed.", model=winner)
    else:
        finding = tr("{model} earns the most.", model=winner)
    figures = " ".join(
        _describe_leaders(leaders, currency, already_named=winner is not None)
        for currency, leaders in leaders_by_currency.items()
    )
    passing = tr("A model earns a task's value when it scores {mark}%.", mark=plain(100 * valuation.settings.pass_mark))
    cautions = []
    if any(model.assessed != models[0].assessed for model in models):
        cautions.append(
            tr("The models were assessed on tasks of different worth, so compare their shares and not their sums.")
        )
    return Headline(finding, figures, f"{passing} {describe_basis(valuation.basis)}", tuple(cautions))


def _ranked(models: Iterable[Earnings], currency: str) -> list[Earnings]:
    """List the models that were assessed in a currency, the highest earner first."""
    assessed = [model for model in models if currency in model.assessed]
    return sorted(assessed, key=lambda model: -model.earned[currency])


def _leaders_by_currency(models: Sequence[Earnings], valued_currencies: Iterable[str]) -> dict[str, list[Earnings]]:
    """Find the models that share the highest earnings, in each currency in which anything is earned."""
    leaders = {}
    for currency in valued_currencies:
        ranked = _ranked(models, currency)
        most = ranked[0].earned[currency] if ranked else 0
        if most:
            leaders[currency] = [model for model in ranked if model.earned[currency] == most]
    return leaders


def _only_leader_in_every_currency(leaders_by_currency: Mapping[str, Sequence[Earnings]]) -> str | None:
    """Name the model that leads, alone or tied, in every currency; or return None if none or several do."""
    if not leaders_by_currency:
        return None
    names_by_currency = [set(map(entrant_name, leaders)) for leaders in leaders_by_currency.values()]
    names = set.intersection(*names_by_currency)
    return names.pop() if len(names) == 1 else None


def _describe_leaders(leaders: Sequence[Earnings], currency: str, *, already_named: bool) -> str:
    leader = leaders[0]
    earned = money(leader.earned[currency], currency)
    if len(leaders) > 1:
        return tr("{n} models each earn {amount}.", n=len(leaders), amount=earned)
    statement = tr(
        "{earned} of {assessed} assessed, {undecided} undecided",
        earned=earned,
        assessed=money(leader.assessed[currency], currency),
        undecided=money(leader.undecided[currency], currency),
    )
    subject = tr("It") if already_named else entrant_name(leader)
    return tr("{model} earns {statement}.", model=subject, statement=statement)


def _title_with_currency(valuation: Valuation, title: str, currency: str) -> str:
    """Add the currency to a title, if the project has several."""
    return f"{title} ({currency})" if len(valuation.totals) > 1 else title


def _linked_amount(amount: Decimal, currency: str, link: DrillDown) -> Cell:
    """Make a cell that leads to the responses behind an amount. A zero is muted, and leads nowhere."""
    if not amount:
        return money_cell(amount, currency, tone=Tone.MUTED)
    return money_cell(amount, currency, link=link)


def _earnings_table(valuation: Valuation, currency: str) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("Earned"), tr("The value of the tasks that the model passes."), numeric=True),
        Column(
            tr("Of the value assessed"),
            tr("The value of the tasks on which marking of its response has begun."),
            numeric=True,
        ),
        Column(tr("Share"), tr("Earned, over the value assessed."), numeric=True),
        Column(
            tr("Undecided"), tr("The value that it could still earn from responses that are incomplete."), numeric=True
        ),
        Column(tr("Tasks"), tr("Tasks assessed that have a value in this currency."), numeric=True),
        Column(
            tr("Unvalued"), tr("Tasks that were assessed and have no value. They never count as zero."), numeric=True
        ),
    )
    kept = [task for task in valuation.tasks if task.excluded_because is None]
    valued_tasks = tuple(task.task for task in kept if task.currency == currency)
    unvalued_tasks = tuple(task.task for task in kept if task.currency is None)
    rows = tuple(
        _earnings_row(model, currency, valued_tasks, unvalued_tasks) for model in _ranked(valuation.models, currency)
    )
    return Table(_title_with_currency(valuation, tr("What each model earns"), currency), columns, rows)


def _earnings_row(
    model: Earnings, currency: str, valued_tasks: tuple[str, ...], unvalued_tasks: tuple[str, ...]
) -> tuple[Cell, ...]:
    responses_to = partial(DrillDown, entrant_name(model), ((model.model, model.condition),))
    earned = model.earned[currency]
    assessed = model.assessed[currency]
    share_cell = DASH
    if assessed:
        share = float(earned / assessed)
        share_cell = Cell(percent(share), order=share)
    return (
        Cell(entrant_name(model)),
        _linked_amount(earned, currency, responses_to(valued_tasks, passes=_PASSED)),
        _linked_amount(assessed, currency, responses_to(valued_tasks, passes=_ASSESSED)),
        share_cell,
        _linked_amount(model.undecided[currency], currency, responses_to(valued_tasks, passes=_UNDECIDED)),
        count(model.valued[currency], responses_to(valued_tasks, passes=_ASSESSED)),
        count(model.unvalued, responses_to(unvalued_tasks, passes=_ASSESSED)),
    )


def _chart_amount(amount: float, currency: str) -> str:
    """Write an amount for a chart, with more places for a cost that is a fraction of a cent."""
    if amount >= 100 or amount == int(amount):
        places = 0
    elif amount >= 0.1 or round(amount, 2) == amount:
        places = 2
    else:
        places = 4
    return money(Decimal(f"{amount:.6f}"), currency, places=places, always_cents=True).strip()


def _pass_mark_chart(valuation: Valuation, currency: str) -> LineChart:
    percentages = [round(100 * pass_mark, 6) for pass_mark in valuation.pass_marks]
    series = tuple(
        Series(entrant_name(model), tuple(zip(percentages, model.by_pass_mark[currency], strict=True)))
        for model in _ranked(valuation.models, currency)
    )
    return LineChart(
        title=_title_with_currency(valuation, tr("Earned value against the pass mark"), currency),
        x_axis=tr("pass mark in %; the dashed line is the project's"),
        y_axis=tr("earned"),
        series=series,
        write_y=partial(_chart_amount, currency=currency),
        line=float(100 * valuation.settings.pass_mark),
    )


def _task_count(front: CostFront) -> str:
    return trn("{n} task", "{n} tasks", len(front.tasks))


def _cost_label(label: str, front: CostFront) -> str:
    """Add to the label of a cost that its currency is unknown, if it is."""
    return label if front.cost_currency else label + " " + tr("(currency not stated)")


def _cost_chart(valuation: Valuation, front: CostFront) -> FrontChart:
    points = tuple(
        Point(entrant_name(model), float(model.cost), float(model.earned), model.on_front) for model in front.models
    )
    return FrontChart(
        title=_title_with_currency(valuation, tr("Earned value against cost"), front.currency),
        x_axis=_cost_label(tr("cost of one response to each of {tasks}", tasks=_task_count(front)), front),
        y_axis=tr("earned; the line joins the models that no cheaper one matches"),
        points=points,
        write_x=partial(_chart_amount, currency=front.cost_currency),
        write_y=partial(_chart_amount, currency=front.currency),
    )


def _cost_table(valuation: Valuation, front: CostFront) -> Table:
    columns = (
        Column(tr("Model")),
        Column(
            _cost_label(tr("Cost"), front),
            tr("Of one response to each task that all these models were assessed on."),
            numeric=True,
        ),
        Column(tr("Earned"), tr("On the same tasks."), numeric=True),
        Column(tr("Pareto front"), tr("No other model earns as much for less, or more for the same.")),
    )
    cost_places = 4 if any(0 < model.cost < Decimal("0.1") for model in front.models) else 2
    rows = [_cost_row(model, front, cost_places) for model in front.models]
    rows += [_in_progress_row(model) for model in front.in_progress]
    title = tr("Cost and earnings on {tasks} in common", tasks=_task_count(front))
    return Table(_title_with_currency(valuation, title, front.currency), columns, tuple(rows))


def _cost_row(model: EarningsForCost, front: CostFront, cost_places: int) -> tuple[Cell, ...]:
    cost = money(model.cost, front.cost_currency, always_cents=True, places=cost_places).strip()
    passed = DrillDown(entrant_name(model), ((model.model, model.condition),), front.tasks, passes=_PASSED)
    return (
        Cell(entrant_name(model)),
        Cell(cost, order=float(model.cost)),
        _linked_amount(model.earned, front.currency, passed),
        Cell(tr("On the front"), tone=Tone.GOOD) if model.on_front else DASH,
    )


def _in_progress_row(model: ModelAndCondition) -> tuple[Cell, ...]:
    reason = tr("A model with marks and costs on under half as many tasks as the best-covered one is not compared.")
    return Cell(model_name(*model)), DASH, DASH, Cell(tr("In progress"), tone=Tone.MUTED, reason=reason)


def missing_costs_note(valuation: Valuation, currency: str) -> str:
    """Say why the chart of cost is absent, or lacks some models. Empty if it has them all."""
    fronts = [front for front in valuation.fronts if front.currency == currency]
    if not fronts:
        return tr("With costs, this page charts earned value against them.")
    costed: set[ModelAndCondition] = set()
    for front in fronts:
        costed.update((model.model, model.condition) for model in front.models)
        costed.update(front.in_progress)
    left_out = sum((model.model, model.condition) not in costed for model in _ranked(valuation.models, currency))
    return tr("Models left out for want of a cost: {n:,}.", n=left_out) if left_out else ""
