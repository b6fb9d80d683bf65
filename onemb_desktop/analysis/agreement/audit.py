"""The audit of a project: every judge against the reference, ranked, beside the experts' own agreement."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from onemb_desktop.analysis.agreement.among_experts import AmongExperts
from onemb_desktop.analysis.agreement.finding import Finding
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit, JudgeAuditor
from onemb_desktop.analysis.agreement.judge_comparison import (
    Difference,
    KappaAndCost,
    PanelOption,
    is_on_pareto_front,
    kappa_differences,
    panel_options,
)
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing, reference_expert
from onemb_desktop.analysis.agreement.problem_criteria import ProblemCriterion, most_split_criteria
from onemb_desktop.analysis.agreement.random_sample import Sample, count_marked_undrawn
from onemb_desktop.analysis.agreement.slices import dividing_fields, field_named
from onemb_desktop.analysis.core.grid import Basis, Grid, StandIns
from onemb_desktop.analysis.core.levels import is_decided
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Caveat, RaterKind

Trouble = ProblemCriterion

_BEST_FINDING_FIRST = (Finding.MEETS, Finding.NOT_ENOUGH, Finding.FALLS_SHORT)


@dataclass(frozen=True)
class Agreement:
    bar: float
    """The κ that a judge must reach."""
    allowance: float
    """How far its scores may lie from the experts', as a share."""
    basis: Basis
    judges: tuple[JudgeAudit, ...]
    """Best first: by finding, then those that meet the bar outright, then by κ."""
    experts: AmongExperts
    most_split: tuple[ProblemCriterion, ...]
    differences: tuple[Difference, ...]
    panels: tuple[PanelOption, ...]
    sample: Sample
    provisional: bool
    """Some of the drawn responses are still to be marked."""
    tuning_tasks: int
    judges_tried: int
    """How many have been measured on the tasks that are not for tuning, whether or not they are put away."""
    held_out_looks: int
    """How many of those were tuned."""
    stand_ins: StandIns
    caveats: tuple[Caveat, ...] = ()
    fields: tuple[str, ...] = ()
    """Those that divide the project into two slices or more."""
    marked_undrawn: int = 0
    """Responses in the reference that no random draw chose."""


@dataclass(frozen=True)
class JudgeCheck:
    """What is known of the judge whose verdicts some figures rest on."""

    judge: str
    audit: Agreement | None
    """Of that judge alone. None where no expert has marked anything."""
    on_unread_files: int = 0
    partly_seen: int = 0


def check_scoring_judge(evidence: Evidence, name: str) -> JudgeCheck | None:
    """Audit the rater of this name, unless that is an expert."""
    rater = evidence.raters[evidence.rater_named(name)]
    if rater.kind is not RaterKind.JUDGE:
        return None
    has_experts = bool(evidence.raters_with_marks(RaterKind.EXPERT))
    return JudgeCheck(
        rater.name,
        audit(evidence, only_judge=name) if has_experts else None,
        on_unread_files=evidence.count_unseen(evidence.rater_named(name), unread=True),
        partly_seen=evidence.count_unseen(evidence.rater_named(name), unread=False),
    )


def audit(
    evidence: Evidence,
    reference: str | None = None,
    by: Sequence[str] = (),
    epsilon: float | None = None,
    *,
    only_judge: str | None = None,
) -> Agreement:
    """Audit each judge against the experts' last blind marks, or against those of the expert named `reference`.

    The figures are sliced by sign and by the fields in `by`. `epsilon` takes the place of the project's setting.
    With `only_judge`, the others are left out.
    """
    if epsilon is None:
        epsilon = float(evidence.settings.epsilon)
    if not 0 <= epsilon <= 1:
        raise InputError(tr("{value} is not between {low} and {high}.", value=quoted(epsilon), low=0, high=1))
    expert = reference_expert(evidence, reference)
    fields = [field_named(name) for name in by]
    grid = Grid(evidence)
    auditor = JudgeAuditor(grid, expert, fields, epsilon)

    pairings = {}
    audits = []
    stand_ins = auditor.reference.stand_ins
    judges = [evidence.rater_named(only_judge)] if only_judge else evidence.raters_with_marks(RaterKind.JUDGE)
    for judge in judges:
        pairing = Pairing.for_judge(auditor.yardstick, auditor.reference, judge)
        pairings[evidence.raters[judge].name] = pairing
        audits.append(auditor.audit_judge(judge, pairing))
        stand_ins += pairing.verdicts.stand_ins

    shared_kappas = _kappas_on_shared_tasks(pairings)
    ranked = _with_pareto_front(_best_first(audits, shared_kappas), shared_kappas)
    measured = {audited.judge: pairings[audited.judge] for audited in ranked if audited.n}
    panel_names = {rater.name for rater in evidence.raters if rater.is_panel}
    is_tuning = evidence.tuning_tasks()
    put_away = _judges_on_held_out_marks(grid, put_away=True)
    return Agreement(
        bar=auditor.bar,
        allowance=auditor.allowance,
        basis=auditor.reference.basis,
        judges=ranked,
        experts=auditor.all_experts.measure_agreement(),
        most_split=most_split_criteria(auditor.all_experts),
        differences=kappa_differences(measured),
        panels=panel_options({name: pairing for name, pairing in measured.items() if name not in panel_names}),
        sample=auditor.sample.summary,
        provisional=auditor.sample.summary.unfinished,
        tuning_tasks=int(is_tuning.sum()),
        judges_tried=len(put_away) + sum(1 for pairing in measured.values() if pairing.per_task[~is_tuning].any()),
        held_out_looks=count_held_out_looks(grid),
        stand_ins=stand_ins,
        caveats=evidence.caveats,
        fields=dividing_fields(evidence),
        marked_undrawn=count_marked_undrawn(grid, auditor.reference),
    )


def count_held_out_looks(grid: Grid) -> int:
    """Count the tuned judges that have verdicts on marks of the held-out tasks, put away or not."""
    if not any(rater.tuned for rater in grid.evidence.raters):
        return 0
    judges = _judges_on_held_out_marks(grid, put_away=False) + _judges_on_held_out_marks(grid, put_away=True)
    return sum(grid.evidence.raters[judge].tuned for judge in judges)


def _judges_on_held_out_marks(grid: Grid, *, put_away: bool) -> list[int]:
    judges = grid.evidence.raters_with_marks(RaterKind.JUDGE, put_away=put_away)
    if not judges:
        return []
    is_marked = is_decided(grid.opinion(None).state) & ~grid.evidence.tuning_tasks()[grid.task]
    return [judge for judge in judges if (is_marked & is_decided(grid.opinion(judge).state)).any()]


def _kappas_on_shared_tasks(pairings: dict[str, Pairing]) -> dict[str, float | None]:
    """Return each judge's κ on the tasks that all of them may be measured on.

    A tuned judge has a κ only on the measuring tasks, so beside one, all are ranked on those.
    """
    shared_tasks = np.all([pairing.allowed_tasks for pairing in pairings.values()], axis=0)
    return {name: pairing.yardstick.kappa(pairing.per_task[shared_tasks]).value for name, pairing in pairings.items()}


def _best_first(audits: Sequence[JudgeAudit], shared_kappas: dict[str, float | None]) -> list[JudgeAudit]:
    """Sort the judges: those with a κ first, then by finding, then those with no reservation, by κ and by name."""
    return sorted(
        audits,
        key=lambda audited: (
            audited.kappa.value is None,
            _BEST_FINDING_FIRST.index(audited.finding),
            audited.uses[Use.MARKING] is Fitness.QUALIFIED,
            -(shared_kappas[audited.judge] or 0),
            audited.judge,
        ),
    )


def _with_pareto_front(audits: Sequence[JudgeAudit], shared_kappas: dict[str, float | None]) -> tuple[JudgeAudit, ...]:
    """Return the audits, each saying whether its judge is the best for its cost."""
    judges = [KappaAndCost(shared_kappas[audited.judge], audited.cost_per_thousand) for audited in audits]
    return tuple(
        replace(audited, on_pareto_front=is_on_pareto_front(judge, judges))
        for audited, judge in zip(audits, judges, strict=True)
    )
