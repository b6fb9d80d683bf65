"""pass@k and pass^k: how the models do in several tries."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.pass_at_k import AtK, Attempts
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import LineChart, Series
from onemb_desktop.summaries.parts.numerals import count, percent, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone
from onemb_desktop.summaries.scores.model_cells import (
    entrant_name,
    link_to_responses,
    percent_cell,
)

_MOST_CURVES_HIGHLIGHTED = 5


def with_several_samples(models: Sequence[Attempts]) -> list[Attempts]:
    return [model for model in models if len(model.curve) > 1]


def _definitions() -> str:
    return tr("pass@k is the chance that at least one of k samples passes; pass^k is the chance that all k do.")


def headline_without_samples() -> Headline:
    advice = tr("Collect or import several samples of a model for the same tasks, and mark them.")
    return Headline(tr("No model has two marked samples of a task."), advice, _definitions())


def headline(models: Sequence[Attempts], chosen: Attempts) -> Headline:
    """Set what the chosen model passes in all its tries beside what it passes in one."""
    one_try = chosen.curve[0]
    all_tries = chosen.curve[-1]
    finding = tr(
        "In {k} tries, {model} passes {share} of tasks at least once.",
        k=all_tries.k,
        model=entrant_name(chosen),
        share=percent(all_tries.pass_at_k),
    )
    figures = tr(
        "It passes {all} every time, and {one} in one try.",
        all=percent(all_tries.pass_hat_k),
        one=percent(one_try.pass_at_k),
    )
    cautions = []
    if any(model.curve[0].tasks != model.curve[-1].tasks for model in models):
        cautions.append(
            tr("Some tasks have fewer samples than others. Each k uses only the tasks that have k samples.")
        )
    return Headline(finding, figures, _definitions(), tuple(cautions))


def _curve_chart(title: str, models: Sequence[Attempts], chance: Callable[[AtK], float]) -> LineChart:
    series = []
    for place, model in enumerate(models):
        points = tuple((point.k, 100 * chance(point)) for point in model.curve)
        tone = Tone.ACCENT if place < _MOST_CURVES_HIGHLIGHTED else Tone.MUTED
        series.append(Series(entrant_name(model), points, tone))
    return LineChart(
        title, tr("k, the number of samples"), tr("tasks passed, in %"), tuple(series), partial(plain, places=1)
    )


def curve_charts(models: Sequence[Attempts], chosen: Attempts) -> Iterator[LineChart]:
    """Chart pass@k, and then pass^k. The chosen model and the leaders stand out."""
    chosen_first = [chosen, *(model for model in models if model is not chosen)]
    yield _curve_chart(tr("pass@k: at least one of k passes"), chosen_first, lambda point: point.pass_at_k)
    yield _curve_chart(tr("pass^k: all k pass"), chosen_first, lambda point: point.pass_hat_k)


def every_k_table(scores: Scores, chosen: Attempts) -> Table:
    columns = (
        Column("k"),
        Column("pass@k", numeric=True),
        Column("pass^k", numeric=True),
        Column(tr("Tasks"), numeric=True),
    )
    link = link_to_responses(scores, chosen)
    rows = tuple(
        (
            count(point.k),
            percent_cell(point.pass_at_k, link),
            percent_cell(point.pass_hat_k, link),
            count(point.tasks, link),
        )
        for point in chosen.curve
    )
    return Table(tr("Every k for {model}", model=entrant_name(chosen)), columns, rows)


def models_table(scores: Scores, models: Sequence[Attempts]) -> Table:
    """Show each model at k of 1, of 2, of half the most samples that any has, and of that most."""
    most_samples = max(len(model.curve) for model in models)
    shown_ks = sorted({2, max(most_samples // 2, 2), most_samples})
    columns = [Column(tr("Model")), Column("pass@1", tr("The chance that one sample passes."), numeric=True)]
    for k in shown_ks:
        columns.append(
            Column(f"pass@{k}", tr("The chance that at least one of {k} samples passes.", k=k), numeric=True)
        )
    for k in shown_ks:
        columns.append(Column(f"pass^{k}", tr("The chance that all of {k} samples pass.", k=k), numeric=True))
    columns.append(Column(tr("Tasks"), tr("Tasks with a response whose pass or fail is known."), numeric=True))

    def row(model: Attempts) -> tuple[Cell, ...]:
        link = link_to_responses(scores, model)
        pass_at = {point.k: point.pass_at_k for point in model.curve}
        pass_hat = {point.k: point.pass_hat_k for point in model.curve}
        cells = [Cell(entrant_name(model))]
        cells += [percent_cell(pass_at.get(k), link) for k in (1, *shown_ks)]
        cells += [percent_cell(pass_hat.get(k), link) for k in shown_ks]
        cells.append(count(model.curve[0].tasks, link))
        return tuple(cells)

    return Table(tr("Passing in several tries"), tuple(columns), tuple(row(model) for model in models))
