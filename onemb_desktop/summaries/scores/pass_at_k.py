"""pass@k and pass^k."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.pass_at_k import AtK, Attempts
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import LineChart, Series
from onemb_desktop.summaries.parts.numerals import count, percent, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.scores.model_cells import BLANK, behind, name, share

_NAMED = 5


def repeated(found: Sequence[Attempts]) -> list[Attempts]:
    return [one for one in found if len(one.curve) > 1]


def lead(found: Sequence[Attempts], chosen: Attempts | None) -> Lead:
    basis = tr("pass@k is the chance that at least one of k samples passes; pass^k is the chance that all k do.")
    if chosen is None:
        advice = tr("Collect or import several samples of a model for the same tasks, and mark them.")
        return Lead(tr("No model has two marked samples of a task."), advice, basis)
    first, last = chosen.curve[0], chosen.curve[-1]
    uneven = any(one.curve[0].tasks != one.curve[-1].tasks for one in found)
    caution = tr("Some tasks have fewer samples than others. Each k uses only the tasks that have k samples.")
    return Lead(
        tr(
            "In {k} tries, {model} passes {share} of tasks at least once.",
            k=last.k,
            model=name(chosen),
            share=percent(last.pass_at_k),
        ),
        tr(
            "It passes {all} every time, and {one} in one try.",
            all=percent(last.pass_hat_k),
            one=percent(first.pass_at_k),
        ),
        basis,
        (caution,) if uneven else (),
    )


def charts(found: Sequence[Attempts], chosen: Attempts) -> Iterator[LineChart]:
    """The chosen model and the leaders stand out."""
    ordered = [chosen, *(one for one in found if one is not chosen)]
    chances: dict[str, Callable[[AtK], float]] = {
        tr("pass@k: at least one of k passes"): lambda at: at.pass_at_k,
        tr("pass^k: all k pass"): lambda at: at.pass_hat_k,
    }
    for title, chance in chances.items():
        series = tuple(
            Series(
                name(one),
                tuple((at.k, 100 * chance(at)) for at in one.curve),
                Tone.ACCENT if n < _NAMED else Tone.MUTED,
            )
            for n, one in enumerate(ordered)
        )
        yield LineChart(
            title, tr("k, the number of samples"), tr("tasks passed, in %"), series, partial(plain, places=1)
        )


def curve(result: Scores, chosen: Attempts) -> Table:
    link = behind(result, chosen)
    rows = tuple(
        (count(at.k), share(at.pass_at_k, link), share(at.pass_hat_k, link), count(at.tasks, link))
        for at in chosen.curve
    )
    columns = (Column("k"), *(Column(title, numeric=True) for title in ("pass@k", "pass^k", tr("Tasks"))))
    return Table(tr("Every k for {model}", model=name(chosen)), columns, rows)


def models(result: Scores, found: Sequence[Attempts]) -> Table:
    most = max(len(one.curve) for one in found)
    ks = sorted({2, max(most // 2, 2), most})
    columns = (
        Column(tr("Model")),
        Column("pass@1", tr("The chance that one sample passes."), True),
        *(Column(f"pass@{k}", tr("The chance that at least one of {k} samples passes.", k=k), True) for k in ks),
        *(Column(f"pass^{k}", tr("The chance that all of {k} samples pass.", k=k), True) for k in ks),
        Column(tr("Tasks"), tr("Tasks with a response whose pass or fail is known."), True),
    )

    def row(one: Attempts) -> tuple[Cell, ...]:
        link, points = behind(result, one), {at.k: at for at in one.curve}
        some_pass = (share(points[k].pass_at_k, link) if k in points else BLANK for k in (1, *ks))
        all_pass = (share(points[k].pass_hat_k, link) if k in points else BLANK for k in ks)
        return Cell(name(one)), *some_pass, *all_pass, count(points[1].tasks, link)

    return Table(tr("Passing in several tries"), columns, tuple(map(row, found)))
