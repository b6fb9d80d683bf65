"""The Lite subset, in words."""

from onemb_desktop.analysis.scores.lite import DRAWS, FEWEST_MODELS, LitePreview
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import count, fixed, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table
from onemb_desktop.summaries.scores.model_cells import task_count

_FEWEST_WITHOUT_CAUTION = 20


def headline(preview: LitePreview) -> Headline:
    """Say what a Lite subset is for, and what the forecast rests on or lacks."""
    finding = tr("A Lite subset is a cheaper part of the tasks to run new models on.")
    figures = tr("It is drawn at random within domains, and only once.")
    if not preview.forecasts and preview.models >= FEWEST_MODELS:
        basis = tr(
            "There is no forecast of how well it ranks, since these marks score too few tasks for every model."
            " A judge's verdicts may score more."
        )
    elif not preview.forecasts:
        basis = tr(
            "Forecasting how well it ranks takes {least} models with scores on the same tasks. There are {n}.",
            least=FEWEST_MODELS,
            n=preview.models,
        )
    else:
        basis = tr(
            "The forecast is from {draws:,} trial draws of each size, for {models} models on {tasks}. τ is 1 where a"
            " subset ranks them just as all the tasks do. One draw in 20 is worse than the unlucky one.",
            draws=DRAWS,
            models=preview.models,
            tasks=task_count(preview.tasks),
        )
    return Headline(finding, figures, basis)


def forecast_table(preview: LitePreview) -> Table:
    likeness = tr("Kendall's τ-b against the ranking on all tasks: 1 is the same order, and 0 is unrelated.")
    columns = (
        Column(tr("Share of tasks")),
        Column(tr("Tasks"), numeric=True),
        Column(tr("τ of a typical draw"), likeness, numeric=True),
        Column(tr("τ of an unlucky draw"), likeness, numeric=True),
        Column(tr("Points off"), tr("The mean error in a model's score, in points of 100."), numeric=True),
    )
    rows = tuple(
        (
            Cell(f"{plain(100 * forecast.share)}%"),
            count(forecast.tasks),
            Cell(fixed(forecast.median_tau)),
            Cell(fixed(forecast.low_tau)),
            Cell(fixed(100 * forecast.mean_error, 1)),
        )
        for forecast in preview.forecasts
    )
    return Table(tr("How well a subset would rank the models"), columns, rows)


def describe_drawn(tasks: int) -> str:
    return tr(
        "The Lite subset has {tasks}. Scores, runs, packets and exports can be limited to it.", tasks=task_count(tasks)
    )


def only_lite(tasks: int) -> str:
    return tr("Only the {n:,} tasks of the Lite subset count here.", n=tasks)


def size_caution(size: int, domains: int) -> str:
    """Warn of a subset that is too small to stand for the tasks. Empty if it is not."""
    if size < domains:
        return tr(
            "So few tasks would leave out some of the {n} domains, and the subset cannot be drawn again.", n=domains
        )
    if size < _FEWEST_WITHOUT_CAUTION:
        return tr("So few tasks can rank the models wrongly by chance, and the subset cannot be drawn again.")
    return ""
