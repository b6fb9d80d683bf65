"""One cell per leaf criterion of each response, and what a rater or the reference says in each."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from onemb_desktop.domain.evidence import Bools, Evidence, Ints
from onemb_desktop.domain.terms import Answer, MarkKind, Provenance, RaterKind

TIED = len(Answer)
"""A state beside the answers: the experts are evenly split."""


@dataclass(frozen=True)
class StandIns:
    """How many of the marks behind a result are not what they stand for."""

    simulated: int = 0
    model_labelled: int = 0

    def __add__(self, other: "StandIns") -> "StandIns":
        return StandIns(self.simulated + other.simulated, self.model_labelled + other.model_labelled)

    def __bool__(self) -> bool:
        return bool(self.simulated or self.model_labelled)

    @classmethod
    def among(cls, provenance: Ints) -> "StandIns":
        return cls(
            int((provenance == Provenance.SIMULATED).sum()), int((provenance == Provenance.MODEL_LABELLED).sum())
        )


@dataclass(frozen=True)
class Basis:
    """Whose marks a result rests on."""

    rater: str | None
    """None for the reference."""
    is_judge: bool
    experts: tuple[str, ...]
    """Those whose marks, apart from rulings, make the reference."""
    rulings: int


@dataclass(frozen=True)
class Opinion:
    state: Ints
    """An `Answer` or TIED for each cell."""
    basis: Basis
    stand_ins: StandIns
    ruled: Bools | None = None

    @cached_property
    def decided(self) -> Bools:
        return self.state <= Answer.YES


class Grid:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        criteria, responses, marks = evidence.criteria, evidence.responses, evidence.marks
        self.is_leaf = np.ones(len(criteria.task), bool)
        self.is_leaf[criteria.parent[criteria.parent >= 0]] = False
        leaves = np.flatnonzero(self.is_leaf)
        per_task = np.bincount(criteria.task[leaves], minlength=len(evidence.tasks))
        first_leaf = np.cumsum(per_task) - per_task
        sizes = per_task[responses.task]
        first_cell = np.cumsum(sizes) - sizes
        shift = first_leaf[responses.task] - first_cell

        self.response: Ints = np.repeat(np.arange(len(sizes)), sizes)
        self.criterion: Ints = leaves[np.arange(len(self.response)) + shift[self.response]]
        self.task: Ints = responses.task[self.response]
        self._cell_of_mark = (np.cumsum(self.is_leaf) - 1)[marks.criterion] - shift[marks.response]
        self._is_expert = np.array([rater.kind is RaterKind.EXPERT for rater in evidence.raters], bool)

    def opinion(self, rater: int | None, *, blind: bool = False) -> Opinion:
        """One rater's marks or, with None, the reference: the ruling, else the experts' strict majority."""
        marks = self.evidence.marks
        answers, provenance = (
            (marks.blind_answer, marks.blind_provenance) if blind else (marks.answer, marks.provenance)
        )
        is_mark = marks.kind == MarkKind.MARK
        used = self._is_expert[marks.rater] if rater is None else (marks.rater == rater) & is_mark
        used &= answers <= Answer.UNSCORED
        if rater is not None:
            state = np.full(len(self.response), Answer.NONE, np.int64)
            state[self._cell_of_mark[used]] = answers[used]
        else:
            state = self._majority(answers, used & is_mark)
        ruled = None
        if (used & ~is_mark).any():
            rulings = self._majority(answers, used & ~is_mark)
            ruled = (rulings <= Answer.YES) | (rulings == TIED)
            state = np.where(ruled | (state == Answer.NONE), rulings, state)
        # A judge's verdicts are a model's by nature, so only simulation makes them stand-ins.
        standing_in = used & (self._is_expert[marks.rater] | (provenance == Provenance.SIMULATED))
        raters = self.evidence.raters
        experts = tuple(raters[index].name for index in np.flatnonzero(np.bincount(marks.rater[used & is_mark])))
        basis = Basis(None, False, experts, int((used & ~is_mark).sum()))
        if rater is not None:
            basis = Basis(raters[rater].name, not self._is_expert[rater], (), 0)
        return Opinion(state, basis, StandIns.among(provenance[standing_in]), ruled)

    def experts_marks(self, only: int | None = None) -> tuple[Ints, Ints, Ints]:
        """The rater, cell and answer of each expert's last blind yes or no."""
        marks = self.evidence.marks
        used = self._is_expert[marks.rater] if only is None else marks.rater == only
        used &= (marks.kind == MarkKind.MARK) & (marks.blind_answer <= Answer.YES)
        return marks.rater[used], self._cell_of_mark[used], marks.blind_answer[used]

    def _majority(self, answers: Ints, used: Bools) -> Ints:
        no, yes, unsure, unscored = (
            np.bincount(self._cell_of_mark[used & (answers == answer)], minlength=len(self.response))
            for answer in (Answer.NO, Answer.YES, Answer.UNSURE, Answer.UNSCORED)
        )
        cases = [yes > no, no > yes, yes > 0, unsure > 0, unscored > 0]
        return np.select(cases, [Answer.YES, Answer.NO, TIED, Answer.UNSURE, Answer.UNSCORED], Answer.NONE)
