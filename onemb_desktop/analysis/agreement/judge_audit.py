"""One judge against the reference: its finding, and every figure about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from onemb_desktop.analysis.agreement.alt_test import AltTest, run_alt_test
from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.bias import measure_model_bias
from onemb_desktop.analysis.agreement.corrected_scores import ModelCorrection, correct_models
from onemb_desktop.analysis.agreement.decisions import Decisions, compare_decisions
from onemb_desktop.analysis.agreement.finding import Finding, Reservation, decide_finding
from onemb_desktop.analysis.agreement.fitness.blind_spots import BlindSpots, find_blind_spots
from onemb_desktop.analysis.agreement.fitness.drift import Drift, DriftMeter
from onemb_desktop.analysis.agreement.fitness.leads import Leads, check_leads, responses_by_entrant
from onemb_desktop.analysis.agreement.fitness.looks import (
    Look,
    deciding_look,
    finding_after_looks,
    take_looks,
)
from onemb_desktop.analysis.agreement.fitness.reservations import list_reservations
from onemb_desktop.analysis.agreement.fitness.swapped import Swapped, measure_swapped
from onemb_desktop.analysis.agreement.fitness.uses import (
    Fitness,
    Use,
    fitness_for_marking,
    fitness_for_passing,
    fitness_for_ranking,
    fitness_for_scores,
)
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import (
    MARKS,
    tasks_with_marks,
)
from onemb_desktop.analysis.agreement.measuring.kappa import (
    ENOUGH_EVEN_TASKS,
    ENOUGH_OF_RARER_ANSWER,
    has_few_tasks,
    lacks_an_answer,
)
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.analysis.agreement.measuring.yardstick import Yardstick
from onemb_desktop.analysis.agreement.on_scales import Applicability, ScaleAudit, audit_applicability, audit_scales
from onemb_desktop.analysis.agreement.problem_criteria import ProblemCriterion, most_missed_criteria
from onemb_desktop.analysis.agreement.random_sample import assess_sample
from onemb_desktop.analysis.agreement.sample_size import MarksNeeded, marks_needed
from onemb_desktop.analysis.agreement.slices import Slice, measure_slices, slice_members
from onemb_desktop.analysis.agreement.strict import Likeness, deciding_sums, measure_likeness, strict_sums
from onemb_desktop.analysis.agreement.yes_no import YesNoFigures, measure_yes_no
from onemb_desktop.analysis.core.grid import Grid
from onemb_desktop.analysis.core.intervals import effective_tasks
from onemb_desktop.analysis.core.levels import TIED
from onemb_desktop.analysis.core.response_scores import outcomes
from onemb_desktop.domain.evidence import Floats
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.methods import Methods
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import Answer
from onemb_desktop.domain.value.money import Money


@dataclass(frozen=True)
class JudgeAudit:
    judge: str
    finding: Finding
    uses: dict[Use, Fitness]
    """Without those that the project has no place for, such as ranking with one model."""
    uses_as_audited: dict[Use, Fitness]
    """The same, before any change of its model is allowed for."""
    blind_spots: BlindSpots
    swapped: Swapped
    leads: Leads
    drift: Drift
    looks: tuple[Look, ...]
    """After each finished batch of the sample, up to the first that settles the finding."""
    deciding_look: Look | None
    """The last of those, unless the finding rests on all the marks."""
    rests_on_strict: bool
    """The experts are so often tied that the finding on all the marks rests on strict κ."""
    qualifications: tuple[Reservation, ...]
    """Only for a judge that meets the bar."""
    needed: MarksNeeded | None
    """Only where there are not enough marks for a finding."""
    n: int
    """Criteria of responses with a level from both the reference and the judge, that κ rests on."""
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
    not_applicable: int
    """Left out because the reference is "not applicable"."""
    judge_not_applicable: int
    """Left out because the judge alone says that."""
    outside_kappa: int
    """Paired marks on named scales that κ does not rest on."""
    read_before: int
    """The responses that it is measured on, and whose verdicts were read before it was worded."""
    partly_seen: int
    """Of all its verdicts, those given without some of what the files hold."""
    on_unread_files: int
    """Those that release 0.1.0 gave with none of the response's documents."""
    disagreements: int
    """On any scale, and on whether a criterion applies."""
    named_scale: Scale | None
    """The scale that κ rests on, where nothing with credits can be compared."""
    kappa: Figure
    strict_kappa: Figure
    """Against every expert's own mark, with an unscored verdict counted as wrong."""
    same_answer: float | None
    """How often the verdict is an expert's own answer, on the pairs of strict κ."""
    likeness: Likeness
    kappa_after_review: Figure
    """Against the marks and rulings as they stand now, blind or not."""
    yes_no: YesNoFigures
    scales: tuple[ScaleAudit, ...]
    applicability: Applicability | None
    bias: dict[str, Figure]
    """By model."""
    bias_index: Figure
    bias_index_if_fair: float | None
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
    on_pareto_front: bool | None = None

    @property
    def settled_by(self) -> Look | None:
        return None if self.finding is Finding.NOT_ENOUGH else self.deciding_look

    @property
    def deciding_kappa(self) -> Figure:
        """The κ that its finding rests on."""
        if self.deciding_look:
            return self.deciding_look.kappa
        return self.strict_kappa if self.rests_on_strict else self.kappa

    @property
    def ordered_scales(self) -> list[ScaleAudit]:
        """The scales that make its κ a weighted one."""
        return [audited for audited in self.scales if audited.scale.is_ordered]


class JudgeAuditor:
    """Audits one judge after another, and works out only once what their audits share."""

    def __init__(self, grid: Grid, expert: int | None, fields: Sequence[str], epsilon: float) -> None:
        """Measure against one expert or, with None, all. Slice by these fields, and always by sign."""
        evidence = grid.evidence
        self._grid = grid
        self._epsilon = epsilon
        self.bar = float(evidence.settings.kappa_bar)
        self.allowance = float(evidence.settings.score_allowance) / 100
        self.reference = grid.opinion(expert, blind=True)
        self._reviewed_reference = grid.opinion(expert)
        self._reference_outcomes = outcomes(grid, self.reference)
        self.yardstick = Yardstick.for_finding(grid)
        self.all_experts = Experts(self.yardstick)
        self._reference_experts = self.all_experts if expert is None else Experts(self.yardstick, expert)
        self.sample = assess_sample(grid, self._reviewed_reference)
        self._drift_meter = DriftMeter(self._reference_experts, self._reference_outcomes, self.bar, self.allowance)
        self._responses_by_domain = slice_members(evidence, "domain")
        self._responses_by_entrant = responses_by_entrant(evidence)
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
        sums = pairing.per_task
        kappa = pairing.kappa()
        strict = strict_sums(pairing, self._reference_experts)
        strict_kappa = self.yardstick.kappa(strict)
        yes_no = measure_yes_no(pairing, self._reference_experts)
        scales = audit_scales(pairing, self.bar)
        slices = {field: measure_slices(pairing, field, members) for field, members in self._members_by_field.items()}

        swapped = measure_swapped(pairing)
        drift = self._drift_meter.measure(judge, pairing)
        blind_spots = find_blind_spots(pairing, self._responses_by_domain, self.bar)

        deciding = deciding_sums(pairing, self._reference_experts)
        on_all_marks = decide_finding(
            strict_kappa if deciding.is_strict else kappa, self.bar, tasks_with_marks(deciding.sums)
        )
        looks = take_looks(pairing, self._reference_experts, self.sample, self.bar)
        finding = finding_after_looks(looks, on_all_marks, self.sample.summary.batches)
        reservations: tuple[Reservation, ...] = ()
        if finding is Finding.MEETS:
            reservations = list_reservations(
                self.bar,
                evidence.methods,
                strict_kappa=strict_kappa,
                sign_slices=slices["sign"],
                yes_no=yes_no,
                scales=scales,
                swapped=swapped,
                drift=drift,
            )

        bias = measure_model_bias(pairing, self._responses_by_model, why_no_marks=kappa.reason or "")
        left_out = _count_left_out(pairing)
        judge_outcomes = outcomes(self._grid, pairing.verdicts)
        decisions = compare_decisions(pairing, self._reference_outcomes, judge_outcomes, self._responses_by_model)
        leads = check_leads(
            pairing, self._reference_outcomes, judge_outcomes, self._responses_by_entrant, self.allowance
        )
        for_marking = fitness_for_marking(finding, has_exceptions=bool(reservations or blind_spots))
        uses = {Use.MARKING: for_marking} | self._uses_of_scores(decisions, leads)
        return JudgeAudit(
            judge=rater.name,
            finding=finding,
            uses=drift.allow_for(uses),
            uses_as_audited=uses,
            blind_spots=blind_spots,
            swapped=swapped,
            leads=leads,
            drift=drift,
            looks=looks,
            deciding_look=deciding_look(looks, on_all_marks, self.sample.summary.batches),
            rests_on_strict=deciding.is_strict,
            qualifications=reservations,
            needed=marks_needed(pairing, deciding.sums) if finding is Finding.NOT_ENOUGH else None,
            n=int(pairing.is_measured.sum()),
            tasks=tasks_with_marks(sums),
            held_out_tasks=int((~pairing.allowed_tasks).sum()),
            ties=left_out.ties,
            unsure=left_out.unsure,
            unmarked=left_out.unmarked,
            unscored=left_out.unscored,
            unjudged=left_out.unjudged,
            not_applicable=left_out.not_applicable,
            judge_not_applicable=left_out.judge_not_applicable,
            outside_kappa=int((pairing.is_paired & ~pairing.is_measured).sum()),
            read_before=evidence.raters[judge].read_before,
            partly_seen=evidence.count_unseen(judge, unread=False),
            on_unread_files=evidence.count_unseen(judge, unread=True),
            disagreements=int(pairing.disagrees.sum()),
            named_scale=self.yardstick.named_scale,
            kappa=kappa,
            strict_kappa=strict_kappa,
            same_answer=float(statistics.share_alike(strict.sum(axis=0))) if strict.any() else None,
            likeness=measure_likeness(pairing, self._reference_experts, self.all_experts),
            kappa_after_review=self._kappa_after_review(pairing),
            yes_no=yes_no,
            scales=scales,
            applicability=audit_applicability(pairing),
            bias=bias.by_model,
            bias_index=bias.bias_index,
            bias_index_if_fair=bias.index_if_fair,
            overall=_profbench_overall(yes_no, bias.bias_index, scales),
            alt_test=run_alt_test(self.all_experts, pairing.verdicts.state, pairing.has_usable_verdict, self._epsilon),
            decisions=decisions,
            slices=slices,
            most_missed=most_missed_criteria(pairing),
            corrected=correct_models(
                pairing, self._reference_outcomes, judge_outcomes, self.sample, self._responses_by_model_or_person
            ),
            consistency=_consistency_figure(rater.consistency),
            cost_per_thousand=rater.cost_per_thousand,
            warnings=_small_sample_warnings(sums, evidence.methods, only_yes_no=not scales),
        )

    def _uses_of_scores(self, decisions: Decisions, leads: Leads) -> dict[Use, Fitness]:
        """Decide the uses that rest on scores. A project with nothing to score has none."""
        if not self._reference_outcomes.scorable.any():
            return {}
        uses = {Use.RANKING: fitness_for_ranking(leads)} if leads.models > 1 else {}
        uses[Use.SCORES] = fitness_for_scores(decisions, self.allowance)
        uses[Use.PASSING] = fitness_for_passing(decisions, self.bar, self.allowance)
        return uses

    def _kappa_after_review(self, pairing: Pairing) -> Figure:
        reviewed = Pairing(self.yardstick, self._reviewed_reference, pairing.verdicts, pairing.allowed_tasks)
        return reviewed.kappa()


class _LeftOut(NamedTuple):
    """The counts of the same names in `JudgeAudit`."""

    ties: int
    unsure: int
    unmarked: int
    unscored: int
    unjudged: int
    not_applicable: int
    judge_not_applicable: int


def _count_left_out(pairing: Pairing) -> _LeftOut:
    """Count the cells of the allowed tasks that are not paired, by the reason."""
    reference = pairing.reference
    asked = pairing.was_asked
    experts_undecided = (reference.state == Answer.UNSURE) | (reference.state == Answer.UNSCORED)
    return _LeftOut(
        ties=int((asked & (reference.state == TIED)).sum()),
        unsure=int((asked & experts_undecided).sum()),
        unmarked=int((asked & (reference.state == Answer.NONE)).sum()),
        unscored=int((reference.decided & asked & ~pairing.verdicts.decided).sum()),
        unjudged=int((reference.decided & pairing.allowed_cells & ~asked).sum()),
        not_applicable=int((pairing.both_decided & reference.not_applicable).sum()),
        judge_not_applicable=int((pairing.both_decided & reference.has_level & pairing.verdicts.not_applicable).sum()),
    )


def _profbench_overall(yes_no: YesNoFigures, bias_index: Figure, scales: Sequence[ScaleAudit]) -> Figure:
    macro_f1 = yes_no.macro_f1
    if any(audited.scale.is_ordered for audited in scales):
        return Figure.undefined(tr("ProfBench defines it for yes and no alone."))
    if macro_f1.value is None:
        return Figure.undefined(macro_f1.reason or "")
    if bias_index.value is None:
        return Figure.undefined(bias_index.reason or "")
    return Figure(macro_f1.value - bias_index.value)


def _consistency_figure(share_alike: float | None) -> Figure:
    if share_alike is None:
        return Figure.undefined(tr("It needs a second run of the judge."))
    return Figure(share_alike)


def _small_sample_warnings(sums: Floats, methods: Methods, *, only_yes_no: bool) -> tuple[str, ...]:
    """Say why all the intervals may be too narrow. With no marks there are no intervals to warn of."""
    if not sums.any():
        return ()
    warnings = []
    if has_few_tasks(sums, methods):
        warnings.append(_few_tasks_warning(sums))
    if not lacks_an_answer(sums):
        return tuple(warnings)
    if only_yes_no:
        too_alike = tr(
            "The experts gave one of the two answers fewer than {n} times, so the intervals may be too narrow.",
            n=ENOUGH_OF_RARER_ANSWER,
        )
    else:
        too_alike = tr("The experts gave too few marks at different levels, so the intervals may be too narrow.")
    return (*warnings, too_alike)


def _few_tasks_warning(sums: Floats) -> str:
    if tasks_with_marks(sums) < ENOUGH_EVEN_TASKS:
        return tr(
            "With fewer than {n} tasks, the intervals may be too narrow, and a rare kind of failure may not have come"
            " up.",
            n=ENOUGH_EVEN_TASKS,
        )
    return tr(
        "The marks that count are spread unevenly, so they weigh like only {n} tasks, and the intervals may be too"
        " narrow.",
        n=int(effective_tasks(sums[:, MARKS])),
    )
