"""One cell per leaf criterion of each response, and what a rater or the reference says in each."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.core.levels import TIED, ScaleTables, is_decided, is_level, is_recorded
from onemb_desktop.analysis.core.votes import Votes, agreed_credits, agreed_states
from onemb_desktop.domain.evidence import NO_PARENT, NOT_SHARED, YES_NO_POSITION, Bools, Evidence, Floats, Ints
from onemb_desktop.domain.terms import Answer, MarkKind, Provenance, RaterKind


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
        """Count the stand-ins among marks of these provenances."""
        return cls(
            simulated=int((provenance == Provenance.SIMULATED).sum()),
            model_labelled=int((provenance == Provenance.MODEL_LABELLED).sum()),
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
    """What one rater, or the reference, says in every cell of the grid."""

    state: Ints
    """An `Answer` or TIED for each cell."""
    credit: Floats
    """How much of its criterion's weight applies in each cell, from 0 to 1; NaN where that is not known."""
    basis: Basis
    stand_ins: StandIns
    ruled: Bools | None = None
    """For each cell, whether rulings set its state. None where there are no rulings."""

    @cached_property
    def decided(self) -> Bools:
        return is_decided(self.state)

    @cached_property
    def has_level(self) -> Bools:
        return is_level(self.state)

    @cached_property
    def not_applicable(self) -> Bools:
        return np.asarray(self.state == Answer.NOT_APPLICABLE)


class BlindMarks(NamedTuple):
    """Experts' last blind answers that decide a criterion, with one item per mark."""

    rater: Ints
    cell: Ints
    answer: Ints


class Grid:
    """The cells in one flat array: a response's cells stand together, in the order of its task's leaves."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        criteria = evidence.criteria
        task_of_response = evidence.responses.task

        self.is_leaf = np.ones(len(criteria.task), bool)
        """For each criterion, whether it has no children, and so is marked."""
        self.is_leaf[criteria.parent[criteria.parent != NO_PARENT]] = False
        leaves = np.flatnonzero(self.is_leaf)
        leaves_per_task = np.bincount(criteria.task[leaves], minlength=len(evidence.tasks))
        cells_per_response = leaves_per_task[task_of_response]
        # For each response, what to add to the number of one of its cells to get that cell's place among the leaves.
        cell_to_leaf = starts(leaves_per_task)[task_of_response] - starts(cells_per_response)

        self.response: Ints = np.repeat(np.arange(len(task_of_response)), cells_per_response)
        """For each cell, its response. The next two give its criterion and its task."""
        self.criterion: Ints = leaves[np.arange(len(self.response)) + cell_to_leaf[self.response]]
        self.task: Ints = task_of_response[self.response]

        self.scales = ScaleTables(criteria.scales)
        self.scale_of_criterion: Ints = np.full(len(criteria.task), YES_NO_POSITION)
        if criteria.scale:
            self.scale_of_criterion[:] = criteria.scale
        self.scale: Ints = self.scale_of_criterion[self.criterion]
        """For each cell, the position of its criterion's scale."""

        place_among_leaves = np.cumsum(self.is_leaf) - 1
        self._cell_of_mark = place_among_leaves[evidence.marks.criterion] - cell_to_leaf[evidence.marks.response]
        self._is_expert = np.array([rater.kind is RaterKind.EXPERT for rater in evidence.raters], bool)

    def opinion(self, rater: int | None, *, blind: bool = False) -> Opinion:
        """Return one rater's marks or, with None, the reference. With `blind`, use each one's last blind answer."""
        marks = self.evidence.marks
        answers = marks.blind_answer if blind else marks.answer
        provenance = marks.blind_provenance if blind else marks.provenance
        if rater is None:
            return self._reference(answers, provenance)
        return self._opinion_of_rater(rater, answers, provenance)

    def blind_marks(self, expert: int | None = None) -> BlindMarks:
        """Return the last blind decided answers of one expert or, with None, of all. Rulings are left out."""
        marks = self.evidence.marks
        used = self._is_expert[marks.rater] if expert is None else marks.rater == expert
        used &= (marks.kind == MarkKind.MARK) & is_decided(marks.blind_answer)
        return BlindMarks(rater=marks.rater[used], cell=self._cell_of_mark[used], answer=marks.blind_answer[used])

    def versions_of(self, judge: int) -> Ints:
        """Return for each cell the position of its verdict's version, or -1. The judge must have several."""
        marks = self.evidence.marks
        own = marks.rater == judge
        version = np.full(len(self.response), -1)
        version[self._cell_of_mark[own]] = marks.version[own]
        return version

    @cached_property
    def shared(self) -> Ints:
        """For each cell, its criterion's position among those that tasks share, or NOT_SHARED."""
        if not self.evidence.criteria.shared:
            return np.full(len(self.response), NOT_SHARED)
        return np.array(self.evidence.criteria.shared, np.int64)[self.criterion]

    def is_above_lowest(self, opinion: Opinion) -> Bools:
        """Say of each cell whether it has a yes, or any other credit above its scale's lowest."""
        return np.asarray(opinion.credit > self.scales.lowest_credit[self.scale])

    def count_votes(self, cell_of_vote: Ints, answers: Ints) -> Votes:
        return Votes.tally(cell_of_vote, answers, len(self.response), self.scales.width)

    def count_per_response(self, chosen_cells: Bools) -> Ints:
        """Count each response's cells among the chosen ones."""
        return np.bincount(self.response[chosen_cells], minlength=len(self.evidence.responses.task))

    def count_per_criterion(self, chosen_cells: Bools) -> Ints:
        """Count each criterion's cells among the chosen ones."""
        return np.bincount(self.criterion[chosen_cells], minlength=len(self.is_leaf))

    def _opinion_of_rater(self, rater: int, answers: Ints, provenance: Ints) -> Opinion:
        """Return one rater's own marks, without their rulings."""
        marks = self.evidence.marks
        used = (marks.rater == rater) & (marks.kind == MarkKind.MARK) & is_recorded(answers)
        state = np.full(len(self.response), Answer.NONE, np.int64)
        state[self._cell_of_mark[used]] = answers[used]

        is_judge = not self._is_expert[rater]
        stand_ins = StandIns.among(provenance[used])
        if is_judge:
            # A judge's verdicts are a model's by nature, so only simulation makes them stand-ins.
            stand_ins = StandIns(simulated=stand_ins.simulated)
        basis = Basis(rater=self.evidence.raters[rater].name, is_judge=is_judge, experts=(), rulings=0)
        return Opinion(state, self.scales.credit_of_state[self.scale, state], basis, stand_ins)

    def _reference(self, answers: Ints, provenance: Ints) -> Opinion:
        """Return what the experts together say: the ruling, else their strict majority or their median."""
        marks = self.evidence.marks
        used = self._is_expert[marks.rater] & is_recorded(answers)
        used_marks = used & (marks.kind == MarkKind.MARK)
        used_rulings = used & (marks.kind == MarkKind.RULING)

        state, credit = self._vote(answers, used_marks)
        ruled = None
        if used_rulings.any():
            by_rulings, credit_by_rulings = self._vote(answers, used_rulings)
            ruled = is_decided(by_rulings) | (by_rulings == TIED)
            # A ruling of unsure outranks no mark. It shows only where there is none.
            state = np.where(ruled | (state == Answer.NONE), by_rulings, state)
            credit = np.where(ruled, credit_by_rulings, credit)

        experts = np.flatnonzero(np.bincount(marks.rater[used_marks]))
        names = tuple(self.evidence.raters[expert].name for expert in experts)
        basis = Basis(rater=None, is_judge=False, experts=names, rulings=int(used_rulings.sum()))
        return Opinion(state, credit, basis, StandIns.among(provenance[used]), ruled)

    def _vote(self, answers: Ints, used: Bools) -> tuple[Ints, Floats]:
        """Return each cell's state and credit by a vote of the marks used.

        Unsure, and after it unscored, shows only where no mark decides anything.
        """
        cells = self._cell_of_mark[used]
        used_answers = answers[used]
        votes = self.count_votes(cells, used_answers)
        state = agreed_states(votes, self.scales, self.scale)
        for undecided in (Answer.UNSURE, Answer.UNSCORED):
            marked_so = cells[used_answers == undecided]
            state[marked_so[state[marked_so] == Answer.NONE]] = undecided
        return state, agreed_credits(votes, state, self.scales, self.scale)


def starts(lengths: Ints) -> Ints:
    """Return where each run begins, when runs of these lengths are laid end to end."""
    return np.cumsum(lengths) - lengths
