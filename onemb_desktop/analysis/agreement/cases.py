"""The marks behind a count, for reading."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.fitness.blind_spots import CriterionBlindSpot, find_blind_spots, is_missed
from onemb_desktop.analysis.agreement.fitness.drift import later_verdicts
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing, reference_expert
from onemb_desktop.analysis.agreement.measuring.yardstick import Yardstick
from onemb_desktop.analysis.agreement.slices import CRITERION_FIELDS, Slice, slice_members
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.levels import TIED, is_decided, is_level, level_of
from onemb_desktop.analysis.core.shares import score_shares
from onemb_desktop.domain.evidence import Bools, Evidence, Floats, Ints
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import Answer, CriterionId, ResponseId

_DECIMALS_OF_A_DISTANCE = 9


class CaseKind(StrEnum):
    DISAGREEMENTS = "disagreements"
    PAIRED = "all"
    BOTH_YES = "both-yes"
    REFERENCE_ONLY = "reference-only"
    JUDGE_ONLY = "judge-only"
    BOTH_NO = "both-no"
    NOT_APPLICABLE = "not-applicable"
    UNSCORED = "unscored"
    TIES = "ties"
    SPLIT = "experts-split"
    BLIND_SPOTS = "blind-spots"
    CHANGED = "changed"
    """Those on which the judge's last run differs from its first."""


class SliceName(NamedTuple):
    field: str
    name: str


@dataclass(frozen=True)
class Pick:
    """Which marks to read. With no judge, only those on which the experts differ can be picked."""

    judge: str | None
    kind: CaseKind = CaseKind.DISAGREEMENTS
    reference: str | None = None
    """One expert's name, or None for all together."""
    slice: SliceName | None = None
    criterion: int | None = None
    """A position among the evidence's criteria."""
    held_out: bool = False
    """Once the tasks are split, a judge's verdicts are picked on the tuning tasks, or with this on the others."""
    in_kappa: bool = False
    """Only the marks that κ rests on."""
    scale: Scale | None = None
    answers: tuple[Answer, Answer] | None = None
    """The reference's, and the judge's."""
    missed: Answer | None = None
    """Only where the reference gives this answer, and the judge nothing near it."""

    @property
    def shows_errors(self) -> bool:
        """Whether it sets a judge's verdicts beside the right answers."""
        return self.judge is not None and self.kind not in (CaseKind.TIES, CaseKind.SPLIT)


@dataclass(frozen=True)
class Case:
    """One criterion of one response, with the blind reference and a judge's verdict."""

    response: ResponseId
    criterion: CriterionId
    task: str
    model: str
    sample: int
    penalty: bool
    scale: Scale
    reference: Answer
    """Unsure also where the experts are tied."""
    verdict: Answer
    ruled: bool
    effect: float
    """The share of the response's score that lies between the two answers or, if they agree, on the criterion."""
    distance: float
    """How far apart the two answers lie, from 0 to 1. Answers that differ and have no credits lie at 1."""
    held_out: bool


def select_cases(evidence: Evidence, pick: Pick) -> list[Case]:
    """Return a pick's cases on both sides of the split, by effect. Disagreements come farthest apart first."""
    grid = Grid(evidence)
    reference = grid.opinion(reference_expert(evidence, pick.reference), blind=True).state
    if pick.judge is None:
        verdicts = np.full(len(reference), Answer.NONE)
    else:
        verdicts = grid.opinion(evidence.rater_named(pick.judge)).state

    if pick.kind is CaseKind.SPLIT:
        chosen = Experts(Yardstick.for_finding(grid)).is_split
    elif pick.kind is CaseKind.BLIND_SPOTS:
        chosen = _is_in_blind_spot(grid, pick, reference, verdicts)
    elif pick.kind is CaseKind.CHANGED:
        later = later_verdicts(evidence, evidence.rater_named(pick.judge or ""))
        first = verdicts
        verdicts = later.state if later else first
        chosen = is_decided(reference) & is_decided(first) & is_decided(verdicts) & (first != verdicts)
    else:
        chosen = _is_of_kind(pick.kind, reference, verdicts)
    chosen &= _passes_filters(grid, pick, reference, verdicts)
    cases = cases_in_cells(grid, np.flatnonzero(chosen), reference, verdicts)
    if pick.kind is CaseKind.DISAGREEMENTS:
        return sorted(cases, key=worst_first)
    return sorted(cases, key=lambda case: -case.effect)


def worst_first(case: Case) -> tuple[float, float]:
    return -case.distance, -case.effect


def _passes_filters(grid: Grid, pick: Pick, reference: Ints, verdicts: Ints) -> Bools:
    """Say of each cell whether it is in the slice, on the criterion and the scale, and so on, where those are given."""
    passes = np.ones(len(reference), bool)
    if pick.slice:
        passes &= _is_in_slice(grid, pick.slice)
    if pick.criterion is not None:
        passes &= grid.criterion == pick.criterion
    if pick.in_kappa:
        passes &= Yardstick.for_finding(grid).covers & is_level(reference) & is_level(verdicts)
    if pick.scale:
        is_that_scale = np.array([scale.has_same_levels(pick.scale) for scale in grid.evidence.criteria.scales])
        passes &= is_that_scale[grid.scale] & is_level(reference) & is_level(verdicts)
    if pick.answers:
        reference_answer, verdict = pick.answers
        passes &= (reference == reference_answer) & (verdicts == verdict)
    if pick.missed is not None:
        cells = np.flatnonzero((reference == pick.missed) & is_level(verdicts))
        missed = cells[is_missed(grid, cells, level_of(reference[cells]), level_of(verdicts[cells]))]
        passes &= np.isin(np.arange(len(reference)), missed)
    return passes


def pick_behind(judge: str, spot: CriterionBlindSpot | Slice) -> Pick:
    """Pick the marks behind a blind spot, on a criterion or in a domain."""
    if isinstance(spot, Slice):
        return Pick(judge, slice=SliceName("domain", spot.name), in_kappa=True)
    return Pick(judge, slice=SliceName("criterion", spot.criterion), scale=spot.scale, missed=spot.answer)


def _is_in_blind_spot(grid: Grid, pick: Pick, reference: Ints, verdicts: Ints) -> Bools:
    """Say of each cell whether it is a disagreement behind any of the judge's blind spots."""
    evidence = grid.evidence
    name = pick.judge or ""
    blind_reference = grid.opinion(reference_expert(evidence, pick.reference), blind=True)
    pairing = Pairing.for_judge(Yardstick.for_finding(grid), blind_reference, evidence.rater_named(name))
    spots = find_blind_spots(pairing, slice_members(evidence, "domain"), float(evidence.settings.kappa_bar))
    behind_any = np.zeros(len(reference), bool)
    for spot in spots.worst_first():
        behind_any |= _passes_filters(grid, pick_behind(name, spot), reference, verdicts)
    return behind_any & pairing.disagrees


def _is_of_kind(kind: CaseKind, reference: Ints, verdicts: Ints) -> Bools:
    """Say of each cell whether the reference and the verdict in it make a case of this kind."""
    paired = is_decided(reference) & is_decided(verdicts)
    asked = verdicts != Answer.NONE
    cells_by_kind: dict[CaseKind, Bools] = {
        CaseKind.DISAGREEMENTS: paired & (reference != verdicts),
        CaseKind.PAIRED: paired,
        CaseKind.BOTH_YES: (reference == Answer.YES) & (verdicts == Answer.YES),
        CaseKind.REFERENCE_ONLY: (reference == Answer.YES) & (verdicts == Answer.NO),
        CaseKind.JUDGE_ONLY: (reference == Answer.NO) & (verdicts == Answer.YES),
        CaseKind.BOTH_NO: (reference == Answer.NO) & (verdicts == Answer.NO),
        CaseKind.NOT_APPLICABLE: paired & ((reference == Answer.NOT_APPLICABLE) | (verdicts == Answer.NOT_APPLICABLE)),
        CaseKind.UNSCORED: is_decided(reference) & asked & ~paired,
        CaseKind.TIES: asked & (reference == TIED),
    }
    return cells_by_kind[kind]


def _is_in_slice(grid: Grid, wanted: SliceName) -> Bools:
    """Say of each cell whether its criterion, or else its response, is in the slice."""
    members = slice_members(grid.evidence, wanted.field).get(wanted.name, np.zeros(0, np.int64))
    return np.isin(grid.criterion if wanted.field in CRITERION_FIELDS else grid.response, members)


def _distances(grid: Grid, cells: Ints, reference: Ints, verdicts: Ints) -> Floats:
    """Return how far apart the answers in these cells lie; 0 unless both are decided."""
    differ = is_decided(reference) & is_decided(verdicts) & (reference != verdicts)
    credit_of = grid.scales.credit_of_state
    apart = np.abs(credit_of[grid.scale[cells], reference] - credit_of[grid.scale[cells], verdicts])
    return np.where(differ, np.nan_to_num(apart, nan=1), 0).round(_DECIMALS_OF_A_DISTANCE)


def cases_in_cells(grid: Grid, cells: Ints, reference: Ints, verdicts: Ints) -> list[Case]:
    evidence = grid.evidence
    is_split = bool(evidence.tuning_tasks().any())
    ruled = grid.opinion(None).ruled
    effects = np.abs(score_shares(grid)[grid.criterion[cells]])
    distances = _distances(grid, cells, reference[cells], verdicts[cells])
    effects = np.where(distances > 0, effects * distances, effects)
    cases = []
    for cell, effect, distance in zip(cells.tolist(), effects.tolist(), distances.tolist(), strict=True):
        response = grid.response[cell]
        criterion = grid.criterion[cell]
        cases.append(
            Case(
                response=ResponseId(evidence.responses.ids[response]),
                criterion=CriterionId(evidence.criteria.ids[criterion]),
                task=evidence.tasks[grid.task[cell]].key,
                model=evidence.responses.keys[response].model,
                sample=evidence.responses.keys[response].sample,
                penalty=bool(evidence.criteria.weight[criterion] < 0),
                scale=evidence.criteria.scales[grid.scale[cell]],
                reference=Answer.UNSURE if reference[cell] == TIED else Answer(reference[cell]),
                verdict=Answer(verdicts[cell]),
                ruled=ruled is not None and bool(ruled[cell]),
                effect=effect,
                distance=distance,
                held_out=is_split and not evidence.tasks[grid.task[cell]].tuning,
            )
        )
    return cases
