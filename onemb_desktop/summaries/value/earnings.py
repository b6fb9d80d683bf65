"""What the models earn, in words."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial

from onemb_desktop.analysis.value.earnings import Earnings, Front, Name
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.terms import HUMAN
from onemb_desktop.summaries.parts.charts import Chart, FrontChart, LineChart, Point, Series
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import count, money, percent, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import model_name, whose
from onemb_desktop.summaries.scores.model_cells import BLANK


def _in(result: Valuation, currency: str) -> list[Earnings]:
    """The models assessed in a currency, the highest earner first."""
    return sorted((one for one in result.models if currency in one.assessed), key=lambda one: -one.earned[currency])


def _statement(model: Earnings, currency: str) -> str:
    earned, assessed, undecided = (
        money(sums[currency], currency) for sums in (model.earned, model.assessed, model.undecided)
    )
    return tr(
        "{earned} of {assessed} assessed, {undecided} undecided", earned=earned, assessed=assessed, undecided=undecided
    )


def lead(result: Valuation) -> Lead:
    result = replace(result, models=tuple(one for one in result.models if one.condition.casefold() != HUMAN))
    assessed = [model for model in result.models if model.assessed]
    if not assessed:
        return Lead(tr("No model has earned anything yet."), tr("That needs a marked response to a task with a value."))
    leaders = {
        code: [model_name(one.model, one.condition) for one in ranked if one.earned[code] == ranked[0].earned[code]]
        for code in result.totals
        if (ranked := _in(result, code)) and ranked[0].earned[code]
    }
    best = set.intersection(*map(set, leaders.values())) if leaders else set()
    sentences = []
    for code, names in leaders.items():
        top = _in(result, code)[0]
        if len(names) > 1:
            sentences.append(tr("{n} models each earn {amount}.", n=len(names), amount=money(top.earned[code], code)))
        else:
            who = tr("It") if len(best) == 1 else names[0]
            sentences.append(tr("{model} earns {statement}.", model=who, statement=_statement(top, code)))
    if not leaders:
        finding = tr("No model passes a task that has a value.")
    elif len(best) != 1:
        finding = tr("No one model earns the most.")
    elif len(assessed) == 1:
        finding = tr("{model} is the only model assessed.", model=min(best))
    else:
        finding = tr("{model} earns the most.", model=min(best))
    passing = tr("A model earns a task's value when it scores {mark}%.", mark=plain(100 * result.settings.pass_mark))
    uneven = tr("The models were assessed on tasks of different worth, so compare their shares and not their sums.")
    cautions = (uneven,) if any(model.assessed != assessed[0].assessed for model in assessed) else ()
    return Lead(finding, " ".join(sentences), f"{passing} {whose(result.basis)}", cautions)


def _amount(amount: Decimal, currency: str, link: DrillDown | None = None) -> Cell:
    tone = Tone.PLAIN if amount else Tone.MUTED
    return Cell(
        money(amount, currency, always_cents=True), tone=tone, order=float(amount), link=link if amount else None
    )


def table(result: Valuation, currency: str) -> Table:
    columns = (
        Column(tr("Model")),
        Column(tr("Earned"), tr("The value of the tasks that the model passes."), True),
        Column(
            tr("Of the value assessed"), tr("The value of the tasks on which marking of its response has begun."), True
        ),
        Column(tr("Share"), tr("Earned, over the value assessed."), True),
        Column(tr("Undecided"), tr("The value that it could still earn from responses that are incomplete."), True),
        Column(tr("Tasks"), tr("Tasks assessed that have a value in this currency."), True),
        Column(tr("Unvalued"), tr("Tasks that were assessed and have no value. They never count as zero."), True),
    )
    priced, unvalued = (
        tuple(task.task for task in result.tasks if task.currency == code and task.excluded_because is None)
        for code in (currency, None)
    )
    rows = []
    for model in _in(result, currency):
        name, earned, assessed = (
            model_name(model.model, model.condition),
            model.earned[currency],
            model.assessed[currency],
        )
        behind = partial(DrillDown, name, ((model.model, model.condition),))
        share = float(earned / assessed) if assessed else None
        rows.append(
            (
                Cell(name),
                _amount(earned, currency, behind(priced, passes=(True,))),
                _amount(assessed, currency, behind(priced, passes=(True, False, None))),
                Cell("–", tone=Tone.MUTED) if share is None else Cell(percent(share), order=share),
                _amount(model.undecided[currency], currency, behind(priced, passes=(None,))),
                count(model.valued[currency], behind(priced, passes=(True, False, None))),
                count(model.unvalued, behind(unvalued, passes=(True, False, None))),
            )
        )
    return Table(_titled(result, tr("What each model earns"), currency), columns, tuple(rows))


def _titled(result: Valuation, title: str, currency: str) -> str:
    return f"{title} ({currency})" if len(result.totals) > 1 else title


def _rough(amount: float, currency: str) -> str:
    """For an axis, or a cost that may be a fraction of a cent."""
    places = 0 if amount >= 100 or amount == int(amount) else 2 if amount >= 0.1 or round(amount, 2) == amount else 4
    return money(Decimal(f"{amount:.6f}"), currency, places=places, always_cents=True).strip()


def against_pass_mark(result: Valuation, currency: str) -> LineChart:
    marks = [round(100 * mark, 6) for mark in result.pass_marks]
    series = tuple(
        Series(model_name(one.model, one.condition), tuple(zip(marks, one.by_pass_mark[currency], strict=True)))
        for one in _in(result, currency)
    )
    return LineChart(
        _titled(result, tr("Earned value against the pass mark"), currency),
        tr("pass mark in %; the dashed line is the project's"),
        tr("earned"),
        series,
        partial(_rough, currency=currency),
        float(100 * result.settings.pass_mark),
    )


def against_cost(result: Valuation, front: Front) -> tuple[FrontChart, Table]:
    named = [(model_name(one.model, one.condition), one) for one in front.models]
    tasks = trn("{n} task", "{n} tasks", len(front.tasks))
    unit = "" if front.cost_currency else " " + tr("(currency not stated)")
    places = 4 if any(0 < one.cost < Decimal("0.1") for one in front.models) else 2
    chart = FrontChart(
        _titled(result, tr("Earned value against cost"), front.currency),
        tr("cost of one response to each of {tasks}", tasks=tasks) + unit,
        tr("earned; the line joins the models that no cheaper one matches"),
        tuple(Point(name, float(one.cost), float(one.earned), one.on_front) for name, one in named),
        partial(_rough, currency=front.cost_currency),
        partial(_rough, currency=front.currency),
    )
    columns = (
        Column(tr("Model")),
        Column(tr("Cost") + unit, tr("Of one response to each task that all these models were assessed on."), True),
        Column(tr("Earned"), tr("On the same tasks."), True),
        Column(tr("Pareto front"), tr("No other model earns as much for less, or more for the same.")),
    )
    rows = tuple(
        (
            Cell(name),
            Cell(money(one.cost, front.cost_currency, always_cents=True, places=places).strip(), order=float(one.cost)),
            _amount(
                one.earned, front.currency, DrillDown(name, ((one.model, one.condition),), front.tasks, passes=(True,))
            ),
            Cell(tr("On the front"), tone=Tone.GOOD) if one.on_front else Cell("–", tone=Tone.MUTED),
        )
        for name, one in named
    )
    title = _titled(result, tr("Cost and earnings on {tasks} in common", tasks=tasks), front.currency)
    return chart, Table(title, columns, (*rows, *map(_left_off_the_front, front.in_progress)))


def _left_off_the_front(name: Name) -> tuple[Cell, ...]:
    reason = tr("A model with marks and costs on under half as many tasks as the best-covered one is not compared.")
    return Cell(model_name(*name)), BLANK, BLANK, Cell(tr("In progress"), tone=Tone.MUTED, reason=reason)


def currencies(result: Valuation) -> list[str]:
    """Those in which some model was assessed."""
    return [code for code in result.totals if any(code in model.assessed for model in result.models)]


def about_costs(result: Valuation, currency: str) -> str:
    """Why the chart of cost is absent, or lacks some models."""
    fronts = [front for front in result.fronts if front.currency == currency]
    if not fronts:
        return tr("With costs, this page charts earned value against them.")
    costed = {(one.model, one.condition) for front in fronts for one in front.models}
    costed.update(name for front in fronts for name in front.in_progress)
    left = sum((one.model, one.condition) not in costed for one in _in(result, currency))
    return tr("Models left out for want of a cost: {n:,}.", n=left) if left > 0 else ""


def in_currency(result: Valuation, currency: str) -> Iterator[Table | Chart]:
    yield table(result, currency)
    yield against_pass_mark(result, currency)
    for front in result.fronts:
        if front.currency == currency:
            yield from against_cost(result, front)


def blocks(result: Valuation) -> Iterator[Lead | Table | Chart]:
    if codes := currencies(result):
        yield lead(result)
    for code in codes:
        yield from in_currency(result, code)
