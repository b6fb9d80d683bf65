"""The marks behind a count, for reading."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from onemb_desktop.analysis.agreement import slices
from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.audit import expert_named, measurable
from onemb_desktop.analysis.core.grid import TIED, Grid
from onemb_desktop.analysis.core.response_scores import shares
from onemb_desktop.domain.evidence import Bools, Evidence
from onemb_desktop.domain.terms import Answer, CriterionId, ResponseId


class Which(StrEnum):
    DISAGREEMENTS = "disagreements"
    PAIRED = "all"
    BOTH_YES = "both-yes"
    REFERENCE_ONLY = "reference-only"
    JUDGE_ONLY = "judge-only"
    BOTH_NO = "both-no"
    UNSCORED = "unscored"
    TIES = "ties"
    SPLIT = "experts-split"


@dataclass(frozen=True)
class Pick:
    """Which marks to read. With no judge, only those on which the experts differ can be picked."""

    judge: str | None
    which: Which = Which.DISAGREEMENTS
    reference: str | None = None
    slice: tuple[str, str] | None = None
    """A field and the name of one of its slices."""
    criterion: int | None = None
    tuning_only: bool = False


@dataclass(frozen=True)
class Case:
    response: ResponseId
    criterion: CriterionId
    task: str
    model: str
    sample: int
    penalty: bool
    reference: Answer
    """Unsure also where the experts are tied."""
    verdict: Answer
    ruled: bool
    effect: float
    """The share of the response's score that the criterion carries."""


def cases(evidence: Evidence, pick: Pick) -> list[Case]:
    """Those with the greatest effect on the score first."""
    grid = Grid(evidence)
    truth = grid.opinion(expert_named(evidence, pick.reference), blind=True).state
    said, allowed = np.full(len(truth), Answer.NONE), np.ones(len(evidence.tasks), bool)
    if pick.judge is not None:
        said, allowed = grid.opinion(judge := evidence.rater_named(pick.judge)).state, measurable(evidence, judge)
    if pick.tuning_only:
        allowed = np.array([task.tuning for task in evidence.tasks], bool)
    paired, asked, experts = (truth <= Answer.YES) & (said <= Answer.YES), said != Answer.NONE, Experts(grid)
    tests: dict[Which, Bools] = {
        Which.DISAGREEMENTS: paired & (truth != said),
        Which.PAIRED: paired,
        Which.BOTH_YES: paired & (truth + said == 2),
        Which.REFERENCE_ONLY: paired & (truth > said),
        Which.JUDGE_ONLY: paired & (truth < said),
        Which.BOTH_NO: paired & (truth + said == 0),
        Which.UNSCORED: (truth <= Answer.YES) & asked & ~paired,
        Which.TIES: asked & (truth == TIED),
        Which.SPLIT: (experts.yes > 0) & (experts.no > 0),
    }
    chosen = tests[pick.which] & (allowed[grid.task] | (pick.which is Which.SPLIT))
    if pick.slice:
        field, name = pick.slice
        members = slices.groups(evidence, field).get(name, np.zeros(0, np.int64))
        chosen &= np.isin(grid.criterion if slices.of_criteria(field) else grid.response, members)
    if pick.criterion is not None:
        chosen &= grid.criterion == pick.criterion
    cells, ruled = np.flatnonzero(chosen), grid.opinion(None).ruled
    effect = np.abs(shares(grid)[grid.criterion[cells]])
    return [
        Case(
            ResponseId(evidence.responses.ids[grid.response[cell]]),
            CriterionId(evidence.criteria.ids[grid.criterion[cell]]),
            evidence.tasks[grid.task[cell]].key,
            evidence.responses.keys[grid.response[cell]].model,
            evidence.responses.keys[grid.response[cell]].sample,
            bool(evidence.criteria.weight[grid.criterion[cell]] < 0),
            Answer.UNSURE if truth[cell] == TIED else Answer(truth[cell]),
            Answer(said[cell]),
            ruled is not None and bool(ruled[cell]),
            size,
        )
        for size, cell in sorted(zip(effect.tolist(), cells.tolist(), strict=True), key=lambda pair: -pair[0])
    ]
