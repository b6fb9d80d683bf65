"""One cell per leaf criterion of each response, and what a rater or the reference says in each."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from onemb_desktop.domain.agreement import is_tie
from onemb_desktop.domain.evidence import NO_PARENT, Bools, Evidence, Ints
from onemb_desktop.domain.terms import Answer, MarkKind, Provenance, RaterKind

TIED = len(Answer)
"""A state beside the answers: the experts are evenly split."""


def is_decided(answers: Ints) -> Bools:
    """Say of each answer, or state of a cell, whether it is a yes or a no."""
    return answers <= Answer.YES


def _is_recorded(answers: Ints) -> Bools:
    """Say of each answer whether it is a yes, a no, unsure or unscored, and so neither cleared nor never given."""
    return answers <= Answer.UNSCORED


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
    basis: Basis
    stand_ins: StandIns
    ruled: Bools | None = None
    """For each cell, whether rulings set its state. None where there are no rulings."""

    @cached_property
    def decided(self) -> Bools:
        return is_decided(self.state)


class BlindMarks(NamedTuple):
    """Experts' last blind yes or no answers, with one item per mark."""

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
        cell_to_leaf = _starts(leaves_per_task)[task_of_response] - _starts(cells_per_response)

        self.response: Ints = np.repeat(np.arange(len(task_of_response)), cells_per_response)
        """For each cell, its response. The next two give its criterion and its task."""
        self.criterion: Ints = leaves[np.arange(len(self.response)) + cell_to_leaf[self.response]]
        self.task: Ints = task_of_response[self.response]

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
        """Return the last blind yes or no answers of one expert or, with None, of all. Rulings are left out."""
        marks = self.evidence.marks
        used = self._is_expert[marks.rater] if expert is None else marks.rater == expert
        used &= (marks.kind == MarkKind.MARK) & is_decided(marks.blind_answer)
        return BlindMarks(rater=marks.rater[used], cell=self._cell_of_mark[used], answer=marks.blind_answer[used])

    def count_per_response(self, chosen_cells: Bools) -> Ints:
        """Count each response's cells among the chosen ones."""
        return np.bincount(self.response[chosen_cells], minlength=len(self.evidence.responses.task))

    def count_per_criterion(self, chosen_cells: Bools) -> Ints:
        """Count each criterion's cells among the chosen ones."""
        return np.bincount(self.criterion[chosen_cells], minlength=len(self.is_leaf))

    def _opinion_of_rater(self, rater: int, answers: Ints, provenance: Ints) -> Opinion:
        """Return one rater's own marks, without their rulings."""
        marks = self.evidence.marks
        used = (marks.rater == rater) & (marks.kind == MarkKind.MARK) & _is_recorded(answers)
        state = np.full(len(self.response), Answer.NONE, np.int64)
        state[self._cell_of_mark[used]] = answers[used]

        is_judge = not self._is_expert[rater]
        stand_ins = StandIns.among(provenance[used])
        if is_judge:
            # A judge's verdicts are a model's by nature, so only simulation makes them stand-ins.
            stand_ins = StandIns(simulated=stand_ins.simulated)
        basis = Basis(rater=self.evidence.raters[rater].name, is_judge=is_judge, experts=(), rulings=0)
        return Opinion(state, basis, stand_ins)

    def _reference(self, answers: Ints, provenance: Ints) -> Opinion:
        """Return what the experts together say: the ruling, else their strict majority."""
        marks = self.evidence.marks
        used = self._is_expert[marks.rater] & _is_recorded(answers)
        used_marks = used & (marks.kind == MarkKind.MARK)
        used_rulings = used & (marks.kind == MarkKind.RULING)

        state = self._majority(answers, used_marks)
        ruled = None
        if used_rulings.any():
            by_rulings = self._majority(answers, used_rulings)
            ruled = is_decided(by_rulings) | (by_rulings == TIED)
            # A ruling of unsure outranks no mark. It shows only where there is none.
            state = np.where(ruled | (state == Answer.NONE), by_rulings, state)

        experts = np.flatnonzero(np.bincount(marks.rater[used_marks]))
        names = tuple(self.evidence.raters[expert].name for expert in experts)
        basis = Basis(rater=None, is_judge=False, experts=names, rulings=int(used_rulings.sum()))
        return Opinion(state, basis, StandIns.among(provenance[used]), ruled)

    def _majority(self, answers: Ints, used: Bools) -> Ints:
        """Return each cell's state by a vote of the marks used. Unsure and unscored count only with no yes or no."""

        def votes(answer: Answer) -> Ints:
            return np.bincount(self._cell_of_mark[used & (answers == answer)], minlength=len(self.response))

        yes = votes(Answer.YES)
        no = votes(Answer.NO)
        state_where = {  # the first that holds wins
            Answer.YES: yes > no,
            Answer.NO: no > yes,
            TIED: is_tie(yes, no),
            Answer.UNSURE: votes(Answer.UNSURE) > 0,
            Answer.UNSCORED: votes(Answer.UNSCORED) > 0,
        }
        return np.select(list(state_where.values()), list(state_where), default=Answer.NONE)


def _starts(lengths: Ints) -> Ints:
    """Return where each run begins, when runs of these lengths are laid end to end."""
    return np.cumsum(lengths) - lengths
