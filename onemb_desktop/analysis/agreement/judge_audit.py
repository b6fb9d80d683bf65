"""One judge against the reference: its finding, and every figure about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.alt_test import AltTest, run_alt_test
from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.bias import measure_model_bias
from onemb_desktop.analysis.agreement.corrected_scores import ModelCorrection, correct_models
from onemb_desktop.analysis.agreement.counts import (
    BOTH_NO,
    BOTH_YES,
    JUDGE_ONLY,
    REFERENCE_ONLY,
    rarer_answer_count,
    tasks_with_marks,
)
from onemb_desktop.analysis.agreement.decisions import Decisions, compare_decisions
from onemb_desktop.analysis.agreement.finding import Finding, Reservation, decide_finding, list_reservations
from onemb_desktop.analysis.agreement.pairing import (
    ENOUGH_FOR_AN_INTERVAL,
    ENOUGH_OF_RARER_ANSWER,
    ENOUGH_TASKS_FOR_ALPHA_AND_AC1,
    MINUS_ONE_TO_ONE,
    Pairing,
    agreement_figure,
    kappa_figure,
    tabulate,
)
from onemb_desktop.analysis.agreement.problem_criteria import ProblemCriterion, most_missed_criteria
from onemb_desktop.analysis.agreement.random_sample import assess_sample
from onemb_desktop.analysis.agreement.sample_size import MarksNeeded, marks_needed
from onemb_desktop.analysis.agreement.slices import PENALTY, Slice, measure_slices, slice_members
from onemb_desktop.analysis.core.grid import TIED, Grid, is_decided
from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer
from onemb_desktop.domain.value.money import Money

_ERRORS_BEHIND = {"precision": JUDGE_ONLY, "specificity": JUDGE_ONLY, "recall": REFERENCE_ONLY}
"""For each figure that rests on one kind of error, the column that counts those errors."""
_ENOUGH_ERRORS = 50


@dataclass(frozen=True)
class Confusion:
    """How many marks fall under each pair of answers, by who says yes."""

    both_yes: int
    reference_only: int
    judge_only: int
    both_no: int

    @classmethod
    def from_counts(cls, counts: Floats) -> "Confusion":
        total = counts.sum(axis=0)
        return cls(
            both_yes=int(total[BOTH_YES]),
            reference_only=int(total[REFERENCE_ONLY]),
            judge_only=int(total[JUDGE_ONLY]),
            both_no=int(total[BOTH_NO]),
        )

    @property
    def reference_yes(self) -> int:
        return self.both_yes + self.reference_only

    @property
    def disagreements(self) -> int:
        return self.reference_only + self.judge_only


@dataclass(frozen=True)
class JudgeAudit:
    judge: str
    finding: Finding
    qualifications: tuple[Reservation, ...]
    """Only for a judge that meets the bar."""
    needed: MarksNeeded | None
    """Only where there are not enough marks for a finding."""
    n: int
    """Criteria of responses with a yes or no from both the reference and the judge."""
    tasks: int
    """The tasks that those are in."""
    held_out_tasks: int
    """Left out because the judge was tuned on them."""
    ties: int
    """Left out because the experts are evenly split."""
    unsure: int
    """Left out because the experts were only unsure."""
    unmarked: int
    """The judge's verdicts on which no expert has a blind mark."""
    unscored: int
    """Left out because the judge gave no usable verdict, though the reference is known."""
    unjudged: int
    """The reference is known, and the judge was never asked."""
    confusion: Confusion
    penalties: Confusion
    kappa: Figure
    strict_kappa: Figure
    """Against every expert's own mark, with an unscored verdict counted as wrong."""
    kappa_after_review: Figure
    """Against the marks and rulings as they stand now, blind or not."""
    sign_baseline: Figure
    other_responses_baseline: Figure
    macro_f1: Figure
    f1_yes: Figure
    f1_no: Figure
    precision: Figure
    recall: Figure
    specificity: Figure
    raw_agreement: Figure
    ac1: Figure
    pooled_f1: Figure
    """Macro-F1 against every expert's own mark."""
    bias: dict[str, Figure]
    """By model."""
    bias_index: Figure
    overall: Figure
    """ProfBench's: macro-F1 less the Bias Index."""
    alt_test: AltTest
    decisions: Decisions
    slices: dict[str, tuple[Slice, ...]]
    """By the field that is sliced."""
    most_missed: tuple[ProblemCriterion, ...]
    corrected: tuple[ModelCorrection, ...]
    consistency: Figure
    cost_per_thousand: Money | None
    warnings: tuple[str, ...]
    doubtful: tuple[str, ...]
    """Figures whose intervals may be too narrow, because they rest on few errors or tasks."""
    on_pareto_front: bool | None = None


class JudgeAuditor:
    """Audits one judge after another, and works out only once what their audits share."""

    def __init__(self, grid: Grid, expert: int | None, fields: Sequence[str], epsilon: float) -> None:
        """Measure against one expert or, with None, all. Slice by these fields, and always by sign."""
        evidence = grid.evidence
        self._grid = grid
        self._epsilon = epsilon
        self.bar = float(evidence.settings.kappa_bar)
        self.reference = grid.opinion(expert, blind=True)
        self._reviewed_reference = grid.opinion(expert)
        self._reference_outcomes = outcomes(grid, self.reference)
        self.all_experts = Experts(grid)
        self._reference_experts = self.all_experts if expert is None else Experts(grid, expert)
        self.sample = assess_sample(grid, self._reviewed_reference)
        self._members_by_field = {field: slice_members(evidence, field) for field in dict.fromkeys([*fields, "sign"])}
        self._responses_by_model_or_person = slice_members(evidence, "model")
        self._responses_by_model = {
            model: np.setdiff1d(responses, evidence.responses.human)
            for model, responses in self._responses_by_model_or_person.items()
        }

    def audit_judge(self, judge: int, pairing: Pairing) -> JudgeAudit:
        """Audit the judge at this position, given its pairing with this auditor's reference."""
        evidence = self._grid.evidence
        rater = evidence.raters[judge]
        counts = pairing.per_task
        kappa = kappa_figure(counts)
        strict_kappa = kappa_figure(_strict_counts(pairing, self._reference_experts))
        sign_baseline = _baseline(pairing.sign_baseline_counts())
        other_responses_baseline = _other_responses_baseline(pairing)
        slices = {field: measure_slices(pairing, field, members) for field, members in self._members_by_field.items()}

        finding = decide_finding(kappa, self.bar, tasks_with_marks(counts))
        reservations: tuple[Reservation, ...] = ()
        if finding is Finding.MEETS:
            baselines = (sign_baseline, other_responses_baseline)
            reservations = list_reservations(
                kappa, self.bar, strict_kappa=strict_kappa, sign_slices=slices["sign"], baselines=baselines
            )

        macro_f1 = agreement_figure(counts, statistics.macro_f1)
        bias = measure_model_bias(pairing, self._responses_by_model, why_no_marks=kappa.reason or "")
        left_out = _count_left_out(pairing)
        judge_outcomes = outcomes(self._grid, pairing.verdicts)
        return JudgeAudit(
            judge=rater.name,
            finding=finding,
            qualifications=reservations,
            needed=marks_needed(evidence, counts) if finding is Finding.NOT_ENOUGH else None,
            n=len(pairing.cells),
            tasks=tasks_with_marks(counts),
            held_out_tasks=int((~pairing.allowed_tasks).sum()),
            ties=left_out.ties,
            unsure=left_out.unsure,
            unmarked=left_out.unmarked,
            unscored=left_out.unscored,
            unjudged=left_out.unjudged,
            confusion=Confusion.from_counts(counts),
            penalties=Confusion.from_counts(pairing.counts_on_criteria(self._members_by_field["sign"][PENALTY])),
            kappa=kappa,
            strict_kappa=strict_kappa,
            kappa_after_review=self._kappa_after_review(pairing),
            sign_baseline=sign_baseline,
            other_responses_baseline=other_responses_baseline,
            macro_f1=macro_f1,
            f1_yes=agreement_figure(counts, statistics.f1_yes),
            f1_no=agreement_figure(counts, statistics.f1_no),
            precision=agreement_figure(counts, statistics.precision),
            recall=agreement_figure(counts, statistics.recall),
            specificity=agreement_figure(counts, statistics.specificity),
            raw_agreement=agreement_figure(counts, statistics.raw_agreement),
            ac1=agreement_figure(counts, statistics.ac1, MINUS_ONE_TO_ONE),
            pooled_f1=self._pooled_f1(pairing),
            bias=bias.by_model,
            bias_index=bias.bias_index,
            overall=_profbench_overall(macro_f1, bias.bias_index),
            alt_test=run_alt_test(self.all_experts, pairing.verdicts.state, pairing.has_usable_verdict, self._epsilon),
            decisions=compare_decisions(pairing, self._reference_outcomes, judge_outcomes, self._responses_by_model),
            slices=slices,
            most_missed=most_missed_criteria(pairing),
            corrected=correct_models(
                pairing, self._reference_outcomes, judge_outcomes, self.sample, self._responses_by_model_or_person
            ),
            consistency=_consistency_figure(rater.consistency),
            cost_per_thousand=rater.cost_per_thousand,
            warnings=_small_sample_warnings(counts),
            doubtful=_doubtful_figures(counts),
        )

    def _kappa_after_review(self, pairing: Pairing) -> Figure:
        reviewed = Pairing(self._grid, self._reviewed_reference, pairing.verdicts, pairing.allowed_tasks)
        return kappa_figure(reviewed.per_task)

    def _pooled_f1(self, pairing: Pairing) -> Figure:
        cells = np.flatnonzero(pairing.has_usable_verdict)
        counts = self._reference_experts.counts_against_each_mark(cells, pairing.verdicts.state[cells])
        return agreement_figure(counts, statistics.macro_f1)


class _LeftOut(NamedTuple):
    """The counts of the same names in `JudgeAudit`."""

    ties: int
    unsure: int
    unmarked: int
    unscored: int
    unjudged: int


def _count_left_out(pairing: Pairing) -> _LeftOut:
    """Count the cells of the allowed tasks that are not paired, by the reason."""
    reference = pairing.reference
    asked = pairing.was_asked
    experts_undecided = (reference.state == Answer.UNSURE) | (reference.state == Answer.UNSCORED)
    return _LeftOut(
        ties=int((asked & (reference.state == TIED)).sum()),
        unsure=int((asked & experts_undecided).sum()),
        unmarked=int((asked & (reference.state == Answer.NONE)).sum()),
        unscored=int((reference.decided & asked & ~pairing.has_usable_verdict).sum()),
        unjudged=int((reference.decided & pairing.allowed_cells & ~asked).sum()),
    )


def _strict_counts(pairing: Pairing, experts: Experts) -> Floats:
    """Count the verdicts against every expert's own mark, or the ruling in its place, with unscored as wrong."""
    cells = np.flatnonzero(pairing.was_asked)
    yes = experts.yes[cells]
    no = experts.no[cells]
    if pairing.reference.ruled is not None:
        reference = pairing.reference.state[cells]
        ruled = pairing.reference.ruled[cells] & is_decided(reference)
        # A ruling counts as often as the marks that it replaces, and at least once.
        replaced_marks = np.maximum(yes + no, 1)
        yes = np.where(ruled, replaced_marks * (reference == Answer.YES), yes)
        no = np.where(ruled, replaced_marks * (reference == Answer.NO), no)

    verdicts = pairing.verdicts.state[cells]
    verdicts_on_yes = np.where(is_decided(verdicts), verdicts, Answer.NO)
    verdicts_on_no = np.where(is_decided(verdicts), verdicts, Answer.YES)
    task = pairing.grid.task[cells]
    no_marks = np.zeros_like(yes)
    counts_on_yes = tabulate(task, pairing.task_count, verdicts_on_yes, yes=yes, no=no_marks)
    counts_on_no = tabulate(task, pairing.task_count, verdicts_on_no, yes=no_marks, no=no)
    return counts_on_yes + counts_on_no


def _baseline(counts: Floats) -> Figure:
    """Return κ without its interval: a baseline is only a yardstick, and its interval covers too seldom to show."""
    kappa = kappa_figure(counts)
    return kappa if kappa.value is None else Figure(kappa.value)


def _other_responses_baseline(pairing: Pairing) -> Figure:
    counts = pairing.other_responses_baseline_counts()
    if not counts.any():
        return Figure.undefined(tr("It needs two marked responses to one task."))
    return _baseline(counts)


def _profbench_overall(macro_f1: Figure, bias_index: Figure) -> Figure:
    if macro_f1.value is None:
        return Figure.undefined(macro_f1.reason or "")
    if bias_index.value is None:
        return Figure.undefined(bias_index.reason or "")
    return Figure(macro_f1.value - bias_index.value)


def _consistency_figure(share_alike: float | None) -> Figure:
    if share_alike is None:
        return Figure.undefined(tr("It needs a second run of the judge."))
    return Figure(share_alike)


def _small_sample_warnings(counts: Floats) -> tuple[str, ...]:
    """Say why all the intervals may be too narrow. With no marks there are no intervals to warn of."""
    if not counts.any():
        return ()
    warnings = []
    if tasks_with_marks(counts) < ENOUGH_FOR_AN_INTERVAL:
        warnings.append(tr("With fewer than {n} tasks, the intervals may be too narrow.", n=ENOUGH_FOR_AN_INTERVAL))
    if rarer_answer_count(counts) < ENOUGH_OF_RARER_ANSWER:
        warnings.append(
            tr(
                "The experts gave one of the two answers fewer than {n} times, so the intervals may be too narrow.",
                n=ENOUGH_OF_RARER_ANSWER,
            )
        )
    return tuple(warnings)


def _doubtful_figures(counts: Floats) -> tuple[str, ...]:
    """Name the figures that rest on too few errors or tasks for their intervals to be trusted."""
    names = [name for name, column in _ERRORS_BEHIND.items() if counts[:, column].sum() < _ENOUGH_ERRORS]
    if tasks_with_marks(counts) < ENOUGH_TASKS_FOR_ALPHA_AND_AC1:
        names.append("ac1")
    return tuple(names)
