"""Correcting a judge's scores with a random sample that experts marked: prediction-powered inference (PPI++)."""

from dataclasses import dataclass, field, replace

import numpy as np

from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import t_quantile
from onemb_desktop.analysis.core.response_scores import Outcomes
from onemb_desktop.analysis.value.task_values import task_value
from onemb_desktop.domain.evidence import Bools, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

_FEWEST_TASKS = 5
ENOUGH_TASKS = 15
_MOST_LEFT_OUT = 0.1


@dataclass(frozen=True)
class Sample:
    """The responses that count as a random sample, and those that they stand for."""

    drawn: int
    finished: int
    declared: bool
    """There is no finished draw, and the lead has declared that the marked responses were a random sample."""
    extended: bool
    frame: int
    """The responses that could have been drawn."""
    outside: int
    discarded: int
    """Samples that were drawn before this one."""

    @property
    def unfinished(self) -> bool:
        return self.finished < self.drawn


@dataclass(frozen=True)
class Corrected:
    """Each figure is a plain mean over the model's responses; for earned value, their total."""

    judge: Figure
    experts: Figure
    corrected: Figure
    weight: float = 0
    """λ: how far the judge is trusted."""
    marked: int = 0
    judged_only: int = 0
    responses_saved: float | None = None
    """How many more the experts alone would have to mark for an interval as narrow."""
    warning: str | None = None
    marks_saved: int | None = None


@dataclass(frozen=True)
class ModelCorrection:
    model: str
    score: Corrected
    pass_rate: Corrected
    earned: dict[str, Corrected] = field(default_factory=dict)


def sample_of(grid: Grid, answered: Bools) -> tuple[Sample, Bools | None, Bools]:
    """The sample's state, the responses that count as marked, and their frame. `answered` is by response."""
    evidence, size = grid.evidence, len(answered)
    drawn, counted, frame = np.zeros(size, bool), None, np.ones(size, bool)
    for draw in evidence.draws:
        drawn[draw.drawn] = True
        if answered[drawn].all():
            counted, frame = drawn.copy(), np.isin(np.arange(size), evidence.draws[0].frame)
    declared = counted is None and evidence.settings.random_sample
    sample = Sample(
        int(drawn.sum()),
        int((drawn & answered).sum()),
        declared,
        len(evidence.draws) > 1,
        within := len(evidence.draws[0].frame) if evidence.draws else size,
        size - within,
        evidence.earlier_samples,
    )
    return sample, answered if declared else counted, frame


def _half_width(parts: Floats, task: Ints, marked_tasks: int, extra: float = 0) -> float | None:
    """None with too few tasks."""
    if marked_tasks < _FEWEST_TASKS:
        return None
    sums = np.bincount(np.unique(task, return_inverse=True)[1], parts)
    variance = len(sums) / (len(sums) - 1) * float((sums**2).sum()) + extra
    return float(t_quantile(marked_tasks - 2) * np.sqrt(variance))


def _figure(value: float, half: float | None, highest: float) -> Figure:
    def clipped(end: float) -> float:
        return min(max(end, 0.0), highest)

    if half is None:
        return Figure(clipped(value), reason=tr("An interval needs marked responses in {n} tasks.", n=_FEWEST_TASKS))
    if half < 1e-10:
        return Figure(clipped(value), reason=tr("The tasks show no spread, so there is no interval."))
    return Figure(clipped(value), clipped(value - half), clipped(value + half))


def correct(
    truth: Floats, judged: Floats, marked: Bools, task: Ints, *, step: float = 0, highest: float = 1
) -> Corrected:
    """`truth` matters only where `marked`. `step` is what one pass is worth, for a figure made of passes."""
    y, j, rest = truth[marked], judged[marked], judged[~marked]
    n, others, tasks = len(y), len(rest), len(np.unique(task[marked]))
    weight = 0.0
    if others and judged.var() > 1e-20:
        covariance = float(((y - y.mean()) * (j - j.mean())).mean())
        weight = float(np.clip(covariance / ((1 + n / others) * judged.var(ddof=1)), 0, 1))
    widen, extra = np.sqrt(tasks / max(tasks - 2, 1)), 2 * (step / n) ** 2

    def estimate(lam: float) -> tuple[float, float | None]:
        residual, parts = y - lam * j, np.zeros(len(judged))
        parts[marked] = widen * (residual - residual.mean()) / n
        if not lam:
            return float(y.mean()), _half_width(parts[marked], task[marked], tasks, extra)
        parts[~marked] = lam * (rest - rest.mean()) / others
        return float(lam * rest.mean() + residual.mean()), _half_width(parts, task, tasks, extra)

    (plain, wide), (value, narrow) = estimate(0), estimate(weight)
    alone, corrected = _figure(plain, wide, highest), _figure(value, narrow, highest)
    saved = max(n * ((wide / narrow) ** 2 - 1), 0) if wide and narrow else None  # before either is clipped
    few = (
        tr("Marked in fewer than {n} tasks, so the interval may be too narrow.", n=ENOUGH_TASKS)
        if tasks < ENOUGH_TASKS
        else None
    )
    return Corrected(Figure(None), alone, corrected, weight, n, others, saved, few)


def corrections(
    grid: Grid, experts: Outcomes, judge: Outcomes, sampled: Bools | None, frame: Bools, models: dict[str, Ints]
) -> tuple[ModelCorrection, ...]:
    """Any function of the verdicts is a valid predictor, so an incomplete response enters at its middle."""
    task, evidence = grid.evidence.responses.task, grid.evidence
    values = [task_value(one, evidence.settings) for one in evidence.tasks] if sampled is not None else []
    amount, currency = np.array([float(v.value or 0) for v in values]), np.array([v.currency or "" for v in values])
    middle, passing = (judge.lowest + judge.highest) / 2, (judge.passes.astype(float) + ~judge.fails) / 2
    decided, leaves = experts.passes | experts.fails, np.bincount(grid.response, minlength=len(task))

    def one(
        own: Ints,
        truth: Floats,
        known: Bools,
        predictor: Floats,
        settled: Bools,
        scale: Floats | None = None,
        step: float = 0,
    ) -> Corrected:
        size = np.ones(len(own)) if scale is None else scale
        highest = 1.0 if scale is None else float(size.mean())
        if scale is None:
            raw = _plain(predictor[own], settled[own], task[own], highest)
        else:  # the judge earns only on what it has passed
            raw = _plain(settled[own] * size, np.ones(len(own), bool), task[own], highest)
        if sampled is None or not (marked := (sampled & known)[own]).any():
            why = (
                tr("It needs a finished random sample.")
                if sampled is None
                else tr("The sample has no scored response of this model.")
            )
            return Corrected(raw, Figure.undefined(why), Figure.undefined(why), judged_only=len(own))
        found = correct(
            truth[own] * size,
            predictor[own] * size,
            marked,
            task[own],
            step=step * float(np.sqrt((size**2).mean())),
            highest=highest,
        )
        left_out = int(sampled[own].sum() - marked.sum())
        warning = found.warning
        if left_out > _MOST_LEFT_OUT * marked.sum():
            warning = tr(
                "Sampled responses with ties or unsure marks are left out, which can bias it: {n}.", n=left_out
            )
        saved = None if found.responses_saved is None else round(found.responses_saved * leaves[own].mean())
        return replace(found, judge=raw, marks_saved=saved, warning=warning)

    found, kept = [], np.array([one.excluded_because is None for one in evidence.tasks], bool)[task]
    for name, all_own in models.items():
        if not len(own := all_own[(judge.begun & frame & kept)[all_own]]):
            continue
        score = one(own, experts.lowest, experts.complete, middle, judge.complete)
        rate = one(own, experts.passes.astype(float), decided, passing, judge.passes | judge.fails, step=1)
        earned = {}
        for code in sorted(set(currency[task[own]].tolist()) - {""}) if values else ():
            valued = own[currency[task[own]] == code]
            share = amount[task[valued]] / np.bincount(task[valued])[task[valued]] * len(valued)
            earned[code] = one(valued, experts.passes.astype(float), decided, passing, judge.passes, share, step=1)
        found.append(ModelCorrection(name, score, rate, earned))
    return tuple(found)


def _plain(values: Floats, among: Bools, task: Ints, highest: float) -> Figure:
    """The judge's own mean. Its interval allows for the choice of tasks, and not for the judge's errors."""
    if not among.any():
        return Figure.undefined(tr("No response is marked yes or no on every criterion."))
    values, task = values[among], task[among]
    half = _half_width((values - values.mean()) / len(values), task, len(np.unique(task)))
    return _figure(float(values.mean()), half, highest)
