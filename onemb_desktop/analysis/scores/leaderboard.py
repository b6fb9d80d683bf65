"""Each model's score and pass rate, and their order."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from onemb_desktop.analysis.core.grid import Basis, Grid, StandIns
from onemb_desktop.analysis.core.intervals import wilson
from onemb_desktop.analysis.core.score_matrix import ScoreMatrix, known, row_means
from onemb_desktop.analysis.scores.model_comparison import Gap, gap
from onemb_desktop.domain.evidence import Evidence, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr


@dataclass(frozen=True)
class Possible:
    """The lowest and highest that a figure could become, over every response that the rater began."""

    lowest: float
    highest: float


@dataclass(frozen=True)
class ResponseScore:
    task: str
    model: str
    condition: str
    sample: int
    score: float | None
    lowest: float | None
    highest: float | None
    passes: bool | None
    unknown: int
    """Criteria that are unmarked, unsure, unscored or tied."""
    excluded: bool
    """Its task is excluded, so it counts for no model."""


@dataclass(frozen=True)
class ModelScore:
    model: str
    condition: str
    score: Figure
    pass_rate: Figure
    possible_score: Possible | None
    possible_pass_rate: Possible | None
    tasks: int
    """Tasks with a complete response."""
    pass_tasks: int
    """Tasks with a response whose pass or fail is known."""
    complete: int
    incomplete: int
    undecided: int
    unmarked: int
    unscorable: int
    domains: dict[str, float]
    common_score: float | None
    """The score on the tasks that every ranked model has a score for; models are ranked by it."""
    human: bool
    """A person's answers: a baseline, which has no rank."""
    in_progress: bool
    """It has a score on under half as many tasks as the best-covered model, and so has no rank."""
    rank: int | None = None
    over_next: Gap | None = None
    """Its lead over the model below it."""
    over_best: Gap | None = None
    """A person's lead over the first model."""


@dataclass(frozen=True)
class Exclusion:
    task: str
    title: str
    reason: str


@dataclass(frozen=True)
class Scores:
    basis: Basis
    pass_mark: float
    missing_is_no: bool
    common_tasks: int
    same_tasks: bool
    can_rank: bool
    cut_off: int
    """Responses begun that had been cut off or refused."""
    models: tuple[ModelScore, ...]
    """Best first; then the models in progress, and then people."""
    responses: tuple[ResponseScore, ...]
    stand_ins: StandIns
    tasks: tuple[str, ...]
    """Those that are not excluded."""
    shared: tuple[str, ...]
    """Those that every ranked model has a score for."""
    excluded: tuple[Exclusion, ...]

    @property
    def contenders(self) -> list[ModelScore]:
        """The models that are set in order, best first: those with a score that are not in progress."""
        scored = [model for model in self.models if model.score.value is not None]
        return [model for model in scored if not model.human and not model.in_progress]


def by_model(evidence: Evidence) -> dict[tuple[str, str], Ints]:
    """The responses of each model and condition."""
    groups = defaultdict(list)
    for index, key in enumerate(evidence.responses.keys):
        groups[key.model, key.condition].append(index)
    return {name: np.array(groups[name]) for name in sorted(groups)}


def score(evidence: Evidence, rater: str | None = None, *, missing_is_no: bool = False) -> Scores:
    tally = ScoreMatrix(
        Grid(evidence), None if rater is None else evidence.rater_named(rater), missing_is_no=missing_is_no
    )
    return replace(leaderboard(tally), responses=response_scores(tally))


def leaderboard(tally: ScoreMatrix) -> Scores:
    """Without the list of responses."""
    models, evidence = _models(tally), tally.evidence
    standing = [round(one.common_score or 0, 9) for one in models]

    def place(n: int) -> tuple[bool, bool, bool, float, float]:
        model = models[n]
        return model.human, model.score.value is None, model.in_progress, -standing[n], -(model.score.value or 0)

    order = sorted(range(len(models)), key=place)
    ranked = [n for n in order if tally.ranked[n]]
    for n in ranked if tally.can_rank else ():
        models[n] = replace(models[n], rank=1 + sum(standing[other] > standing[n] for other in ranked))
    for above, below in pairwise(ranked):
        models[above] = replace(models[above], over_next=gap(tally, above, below))
    for n in np.flatnonzero(tally.human).tolist() if ranked else ():
        models[n] = replace(models[n], over_best=gap(tally, n, ranked[0]))
    return Scores(
        basis=tally.opinion.basis,
        pass_mark=tally.pass_mark,
        missing_is_no=tally.missing_is_no,
        common_tasks=int(tally.common.sum()),
        same_tasks=tally.same_tasks,
        can_rank=tally.can_rank,
        cut_off=int((tally.found.begun & tally.counted)[list(evidence.responses.cut_off)].sum()),
        models=tuple(models[n] for n in order),
        responses=(),
        stand_ins=tally.opinion.stand_ins,
        tasks=tally.keys(tally.kept),
        shared=tally.keys(tally.common),
        excluded=tuple(
            Exclusion(task.key, task.title, task.excluded_because)
            for task in evidence.tasks
            if task.excluded_because is not None
        ),
    )


def _why_none(counted: int, scorable: int, begun: int) -> str:
    if not counted:
        return tr("All its tasks are excluded.")
    if not scorable:
        return tr("No rubric here has a positive weight.")
    return tr("No response is marked yes or no on every criterion.") if begun else tr("No response is marked.")


def _models(tally: ScoreMatrix) -> list[ModelScore]:
    found = tally.found
    sides = (tally.counted, found.scorable, found.begun, found.complete, found.passes | found.fails)
    counts = np.array([tally.sums(side).sum(axis=1) for side in sides], int).T.tolist()
    ends = [tally.over_domains(tally.means(end, found.begun)) for end in (found.lowest, found.highest)]
    rates = [row_means(tally.means(side, found.begun)) for side in (found.passes, ~found.fails)]
    domains, common = np.clip(tally.per_domain(tally.scores), 0, 1), tally.over_domains(tally.scores, tally.common)
    models = []
    for n, (counted, scorable, begun, complete, decided) in enumerate(counts):
        why = _why_none(counted, scorable, begun)
        shares = tally.pass_shares[n][~np.isnan(tally.pass_shares[n])]
        has_common_score = not tally.in_progress[n] and not np.isnan(tally.scores[n, tally.common]).any()
        models.append(
            ModelScore(
                *tally.entrants[n],
                score=tally.figure(tally.scores[n], why),
                pass_rate=wilson(float(shares.mean()), len(shares)) if len(shares) else Figure.undefined(why),
                possible_score=Possible(float(ends[0][n]), float(ends[1][n])) if begun else None,
                possible_pass_rate=Possible(float(rates[0][n]), float(rates[1][n])) if begun else None,
                tasks=int((~np.isnan(tally.scores[n])).sum()),
                pass_tasks=len(shares),
                complete=complete,
                incomplete=begun - complete,
                undecided=begun - decided,
                unmarked=scorable - begun,
                unscorable=counted - scorable,
                domains={str(tally.domains[d]): float(domains[n, d]) for d in np.flatnonzero(~np.isnan(domains[n]))},
                common_score=known(common[n]) if has_common_score else None,
                human=bool(tally.human[n]),
                in_progress=bool(tally.in_progress[n]),
            )
        )
    return models


def response_scores(tally: ScoreMatrix) -> tuple[ResponseScore, ...]:
    evidence, found = tally.evidence, tally.found
    columns = (found.scorable, found.complete, found.lowest, found.highest, found.passes, found.fails, found.unknown)
    return tuple(
        ResponseScore(
            evidence.tasks[task].key,
            *key,
            score=lowest if complete else None,
            lowest=lowest if scorable else None,
            highest=highest if scorable else None,
            passes=True if passes else False if fails else None,
            unknown=int(unknown),
            excluded=evidence.tasks[task].excluded_because is not None,
        )
        for task, key, (scorable, complete, lowest, highest, passes, fails, unknown) in zip(
            evidence.responses.task.tolist(),
            evidence.responses.keys,
            zip(*(column.tolist() for column in columns), strict=True),
            strict=True,
        )
    )
