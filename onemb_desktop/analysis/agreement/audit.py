"""The audit: how well each judge agrees with the reference, and whether that is enough."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from onemb_desktop.analysis.agreement import judge_comparison, sample_size, slices, statistics
from onemb_desktop.analysis.agreement.among_experts import AltTest, AmongExperts, Experts
from onemb_desktop.analysis.agreement.corrected_scores import ModelCorrection, Sample, corrections, sample_of
from onemb_desktop.analysis.agreement.decisions import Decisions, decisions
from onemb_desktop.analysis.agreement.judge_comparison import Difference, PanelOption
from onemb_desktop.analysis.agreement.pairing import (
    ENOUGH_FOR_ALPHA_AND_AC1,
    ENOUGH_FOR_AN_INTERVAL,
    ENOUGH_OF_RARER_ANSWER,
    ENOUGH_TASKS,
    Pairing,
    figure,
    tabulate,
)
from onemb_desktop.analysis.agreement.sample_size import Needed
from onemb_desktop.analysis.agreement.slices import Slice
from onemb_desktop.analysis.core.grid import TIED, Basis, Grid, StandIns
from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import Bools, Evidence, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, Caveat, RaterKind
from onemb_desktop.domain.value.money import Money

_LISTED, _ENOUGH_ERRORS, _ENOUGH_FOR_A_BIAS = 10, 50, 30
_ERRORS_BEHIND = {"precision": 2, "specificity": 2, "recall": 1}


class Finding(StrEnum):
    MEETS = "meets"
    FALLS_SHORT = "falls_short"
    NOT_ENOUGH = "not_enough_marks"


class Reservation(StrEnum):
    CLEAR_CASES_ONLY = "clear_cases_only"
    NOT_ON_PENALTIES = "not_on_penalties"
    NOT_ON_REWARDS = "not_on_rewards"
    NO_BETTER_THAN_BASELINE = "no_better_than_baseline"


@dataclass(frozen=True)
class Confusion:
    both_yes: int
    reference_only: int
    judge_only: int
    both_no: int

    @classmethod
    def of(cls, counts: Floats) -> "Confusion":
        return cls(*map(int, counts.sum(axis=0)))


@dataclass(frozen=True)
class Trouble:
    """A criterion on which a judge errs, or experts differ, on `count` of its `of` responses."""

    index: int
    task: str
    domain: str
    weight: float
    count: int
    of: int
    criterion: str = ""
    text: str = ""


@dataclass(frozen=True)
class JudgeAudit:
    judge: str
    finding: Finding
    qualifications: tuple[Reservation, ...]
    needed: Needed | None
    n: int
    tasks: int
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
    kappa_after_review: Figure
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
    bias: dict[str, Figure]
    bias_index: Figure
    overall: Figure
    """ProfBench's: macro-F1 less the Bias Index."""
    alt_test: AltTest
    decisions: Decisions
    slices: dict[str, tuple[Slice, ...]]
    most_missed: tuple[Trouble, ...]
    corrected: tuple[ModelCorrection, ...]
    consistency: Figure
    cost_per_thousand: Money | None
    warnings: tuple[str, ...]
    doubtful: tuple[str, ...]
    """Figures whose intervals may be too narrow, because they rest on few errors or tasks."""
    on_pareto_front: bool | None = None


@dataclass(frozen=True)
class Agreement:
    bar: float
    basis: Basis
    judges: tuple[JudgeAudit, ...]
    """Best first: by finding, then those that meet the bar outright, then by κ."""
    experts: AmongExperts
    most_split: tuple[Trouble, ...]
    differences: tuple[Difference, ...]
    panels: tuple[PanelOption, ...]
    sample: Sample
    provisional: bool
    tuning_tasks: int
    judges_tried: int
    """How many have been measured on the tasks that are not for tuning."""
    stand_ins: StandIns
    caveats: tuple[Caveat, ...] = ()
    marked_undrawn: int = 0
    """Responses in the reference that no random draw chose."""


def finding(kappa: Figure, bar: float, tasks: int) -> Finding:
    if tasks < ENOUGH_TASKS or kappa.low is None or kappa.high is None:
        return Finding.NOT_ENOUGH
    return Finding.MEETS if kappa.low >= bar else Finding.FALLS_SHORT if kappa.high < bar else Finding.NOT_ENOUGH


def expert_named(evidence: Evidence, reference: str | None) -> int | None:
    expert = None if reference is None else evidence.rater_named(reference)
    if expert is not None and evidence.raters[expert].kind is not RaterKind.EXPERT:
        raise InputError(tr("{name} is a judge. The reference must be an expert.", name=quoted(reference)))
    return expert


def measurable(evidence: Evidence, judge: int) -> Bools:
    return np.array([not (task.tuning and evidence.raters[judge].tuned) for task in evidence.tasks], bool)


def audit(
    evidence: Evidence, reference: str | None = None, by: Sequence[str] = (), epsilon: float | None = None
) -> Agreement:
    """Each judge against the experts' last blind marks, or against one expert's; sliced by sign and by these fields."""
    if epsilon is None:
        epsilon = float(evidence.settings.epsilon)
    if not 0 <= epsilon <= 1:
        raise InputError(tr("{value} is not between {low} and {high}.", value=quoted(epsilon), low=0, high=1))
    auditor = _Auditor(evidence, expert_named(evidence, reference), [slices.field_named(name) for name in by], epsilon)
    return replace(auditor.run(), caveats=evidence.caveats)


class _Auditor:
    def __init__(self, evidence: Evidence, expert: int | None, by: list[str], epsilon: float) -> None:
        self.evidence, self.epsilon, self.bar = evidence, epsilon, float(evidence.settings.kappa_bar)
        self.grid = grid = Grid(evidence)
        self.truth, self.reviewed = grid.opinion(expert, blind=True), grid.opinion(expert)
        self.everyone = Experts(grid)
        self.experts = self.everyone if expert is None else Experts(grid, expert)
        self.outcomes = outcomes(grid, self.truth)
        self.parts = {field: slices.groups(evidence, field) for field in dict.fromkeys([*by, "sign"])}
        self.entrants = slices.groups(evidence, "model")
        self.models = {name: np.setdiff1d(own, evidence.responses.human) for name, own in self.entrants.items()}
        open_ = np.bincount(grid.response[self.reviewed.state == Answer.NONE], minlength=len(evidence.responses.task))
        self.sample, self.sampled, self.frame = sample_of(
            grid, (open_ == 0) & (np.bincount(grid.response, minlength=len(open_)) > 0)
        )

    def run(self) -> Agreement:
        evidence, stand_ins, pairings, audits = self.evidence, self.truth.stand_ins, {}, []
        for judge in evidence.raters_with_marks(RaterKind.JUDGE):
            pairing = Pairing(self.grid, self.truth, self.grid.opinion(judge), measurable(evidence, judge))
            audits.append(self._judge(judge, pairing))
            pairings[evidence.raters[judge].name] = pairing
            stand_ins += pairing.verdicts.stand_ins
        # A tuned judge has a κ only on the measuring tasks, so beside one, all are ranked on those.
        shared = np.all([pairing.allowed for pairing in pairings.values()], axis=0)
        rank = {name: figure(pairing.counts[shared], statistics.kappa, -1).value for name, pairing in pairings.items()}
        order = [Finding.MEETS, Finding.NOT_ENOUGH, Finding.FALLS_SHORT]
        audits.sort(key=lambda one: (-(rank[one.judge] or 0), one.judge))
        audits.sort(key=lambda one: (one.kappa.value is None, order.index(one.finding), bool(one.qualifications)))
        offers = [(rank[one.judge], one.cost_per_thousand) for one in audits]
        ranked = {one.judge: pairings[one.judge] for one in audits if one.n}
        panels = {rater.name for rater in evidence.raters if rater.is_panel}
        tuning = np.array([task.tuning for task in evidence.tasks], bool)
        twice, split = self.everyone.yes + self.everyone.no > 1, (self.everyone.yes > 0) & (self.everyone.no > 0)
        size = len(self.grid.is_leaf)
        undrawn = np.bincount(self.grid.response[self.truth.decided], minlength=len(self.frame)) > 0
        for draw in evidence.draws:
            undrawn[draw.drawn] = False
        return Agreement(
            bar=self.bar,
            basis=self.truth.basis,
            judges=tuple(
                replace(one, on_pareto_front=judge_comparison.on_front(*offer, offers))
                for one, offer in zip(audits, offers, strict=True)
            ),
            experts=self.everyone.among(),
            most_split=self._troubles(
                *(np.bincount(self.grid.criterion[cells], minlength=size) for cells in (split, twice))
            ),
            differences=judge_comparison.differences(ranked),
            panels=judge_comparison.panels({name: pairing for name, pairing in ranked.items() if name not in panels}),
            sample=self.sample,
            provisional=self.sample.unfinished,
            tuning_tasks=int(tuning.sum()),
            judges_tried=sum(bool(pairing.counts[~tuning].any()) for pairing in ranked.values()),
            stand_ins=stand_ins,
            marked_undrawn=int(undrawn.sum()),
        )

    def _troubles(self, count: Floats | Ints, of: Floats | Ints) -> tuple[Trouble, ...]:
        criteria, tasks, some = self.evidence.criteria, self.evidence.tasks, np.flatnonzero(count)
        worst = some[np.lexsort((-np.abs(criteria.weight[some]), of[some], -count[some]))[:_LISTED]].tolist()
        return tuple(
            Trouble(
                n,
                tasks[criteria.task[n]].key,
                tasks[criteria.task[n]].domain,
                float(criteria.weight[n]),
                int(count[n]),
                int(of[n]),
            )
            for n in worst
        )

    def _strict(self, pairing: Pairing) -> Floats:
        """Every expert's own mark, or the ruling in its place, with an unscored verdict counted as wrong."""
        cells = np.flatnonzero(pairing.in_scope & (pairing.verdicts.state != Answer.NONE))
        yes, no, said, right = (
            self.experts.yes[cells],
            self.experts.no[cells],
            pairing.verdicts.state[cells],
            self.truth.state[cells],
        )
        if self.truth.ruled is not None:
            ruled, marks = self.truth.ruled[cells] & (right <= Answer.YES), np.maximum(yes + no, 1)
            yes, no = np.where(ruled, marks * right, yes), np.where(ruled, marks * (1 - right), no)
        task, usable, none = self.grid.task[cells], said <= Answer.YES, np.zeros_like(yes)
        on_yes = tabulate(task, pairing.tasks, np.where(usable, said, 0), yes, none)
        return on_yes + tabulate(task, pairing.tasks, np.where(usable, said, 1), none, no)

    def _judge(self, judge: int, pairing: Pairing) -> JudgeAudit:
        evidence, truth, verdicts, counts = self.evidence, self.truth, pairing.verdicts, pairing.counts
        facts, tasks = evidence.raters[judge], int(counts.any(axis=1).sum())
        kappa, macro_f1 = figure(counts, statistics.kappa, -1), figure(counts, statistics.macro_f1)
        found = finding(kappa, self.bar, tasks)
        sliced = {field: slices.slices(pairing, field, parts) for field, parts in self.parts.items()}
        strict = figure(self._strict(pairing), statistics.kappa, -1)
        by_sign, by_others = figure(pairing.by_sign_alone(), statistics.kappa, -1), pairing.by_other_responses()
        elsewhere = (
            figure(by_others, statistics.kappa, -1)
            if by_others.any()
            else Figure.undefined(tr("It needs two marked responses to one task."))
        )

        of_model = {name: own for name, chosen in self.models.items() if (own := pairing.of_responses(chosen)).any()}
        biases = {name: figure(own, statistics.bias, -1) for name, own in of_model.items()}
        values = [one.value or 0.0 for one in biases.values()]
        index = (
            Figure(max(values) - min(values), reason=_thin_extremes(biases, of_model))
            if len(values) > 1
            else Figure.undefined(tr("It compares models, and there is only one.") if values else kappa.reason or "")
        )
        overall = (
            Figure.undefined(macro_f1.reason or "")
            if macro_f1.value is None
            else index
            if index.value is None
            else Figure(macro_f1.value - index.value)
        )

        asked, usable = pairing.in_scope & (verdicts.state != Answer.NONE), pairing.in_scope & verdicts.decided
        judged, own_outcomes = np.flatnonzero(usable), outcomes(self.grid, verdicts)
        sampled = None if self.sampled is None else self.sampled & pairing.allowed[evidence.responses.task]
        no_repeat = Figure.undefined(tr("It needs a second run of the judge."))
        return JudgeAudit(
            judge=facts.name,
            finding=found,
            qualifications=self._qualifications(kappa, strict, sliced["sign"], (by_sign, elsewhere))
            if found is Finding.MEETS
            else (),
            needed=sample_size.needed(evidence, counts, max(ENOUGH_TASKS - tasks, 0))
            if found is Finding.NOT_ENOUGH
            else None,
            n=len(pairing.cells),
            tasks=tasks,
            held_out_tasks=int((~pairing.allowed).sum()),
            ties=int((asked & (truth.state == TIED)).sum()),
            unsure=int((asked & ((truth.state == Answer.UNSURE) | (truth.state == Answer.UNSCORED))).sum()),
            unmarked=int((asked & (truth.state == Answer.NONE)).sum()),
            unscored=int((truth.decided & asked & ~usable).sum()),
            unjudged=int((truth.decided & pairing.in_scope & ~asked).sum()),
            confusion=Confusion.of(counts),
            penalties=Confusion.of(pairing.of_criteria(self.parts["sign"][slices.PENALTY])),
            kappa=kappa,
            strict_kappa=strict,
            kappa_after_review=figure(
                Pairing(self.grid, self.reviewed, verdicts, pairing.allowed).counts, statistics.kappa, -1
            ),
            sign_baseline=_bare(by_sign),
            other_responses_baseline=_bare(elsewhere),
            macro_f1=macro_f1,
            f1_yes=figure(counts, statistics.f1_yes),
            f1_no=figure(counts, statistics.f1_no),
            precision=figure(counts, statistics.precision),
            recall=figure(counts, statistics.recall),
            specificity=figure(counts, statistics.specificity),
            raw_agreement=figure(counts, statistics.raw_agreement),
            ac1=figure(counts, statistics.ac1, -1),
            pooled_f1=figure(self.experts.against(verdicts.state[judged], judged), statistics.macro_f1),
            bias=biases,
            bias_index=index,
            overall=overall,
            alt_test=self.everyone.alt_test(verdicts.state, usable, self.epsilon),
            decisions=decisions(pairing, self.outcomes, own_outcomes, self.models),
            slices=sliced,
            most_missed=self._troubles(pairing.per_criterion[:, 1:3].sum(axis=1), pairing.per_criterion.sum(axis=1)),
            corrected=corrections(self.grid, self.outcomes, own_outcomes, sampled, self.frame, self.entrants),
            consistency=no_repeat if facts.consistency is None else Figure(facts.consistency),
            cost_per_thousand=facts.cost_per_thousand,
            doubtful=(
                *(name for name, kind in _ERRORS_BEHIND.items() if counts[:, kind].sum() < _ENOUGH_ERRORS),
                *["ac1"] * (tasks < ENOUGH_FOR_ALPHA_AND_AC1),
            ),
            warnings=_warnings(counts) if tasks else (),
        )

    def _qualifications(
        self, kappa: Figure, strict: Figure, signs: Sequence[Slice], baselines: Sequence[Figure]
    ) -> tuple[Reservation, ...]:
        def under(one: Figure) -> bool:
            return one.value is not None and one.value < self.bar

        weak = {one.name for one in signs if under(one.kappa)}
        applies = {
            Reservation.CLEAR_CASES_ONLY: under(strict),
            Reservation.NOT_ON_PENALTIES: slices.PENALTY in weak,
            Reservation.NOT_ON_REWARDS: slices.REWARD in weak,
            Reservation.NO_BETTER_THAN_BASELINE: any(
                one.value is not None and one.value >= (kappa.value or 0) for one in baselines
            ),
        }
        return tuple(name for name, holds in applies.items() if holds)


def _thin_extremes(biases: dict[str, Figure], counts: dict[str, Floats]) -> str | None:
    """The Bias Index is a range, so one barely marked model can set it."""
    ends = (end(biases, key=lambda name: biases[name].value or 0) for end in (min, max))
    n, model = min((int(counts[name].sum()), name) for name in ends)
    if n >= _ENOUGH_FOR_A_BIAS:
        return None
    return tr("It rests on few marks for {model} ({n}), so it may be chance.", model=model, n=n)


def _bare(found: Figure) -> Figure:
    """A baseline is only a yardstick, and its jackknife interval covers too seldom to show."""
    return found if found.value is None else Figure(found.value)


def _warnings(counts: Floats) -> tuple[str, ...]:
    a, b, c, d = counts.sum(axis=0)
    found = []
    if counts.any(axis=1).sum() < ENOUGH_FOR_AN_INTERVAL:
        found.append(tr("With fewer than {n} tasks, the intervals may be too narrow.", n=ENOUGH_FOR_AN_INTERVAL))
    if min(a + b, c + d) < ENOUGH_OF_RARER_ANSWER:
        message = tr(
            "The experts gave one of the two answers fewer than {n} times, so the intervals may be too narrow.",
            n=ENOUGH_OF_RARER_ANSWER,
        )
        found.append(message)
    return tuple(found)
