"""Whether a judge is still the one that was audited: its versions, and a later run on the same marks."""

from dataclasses import dataclass, replace

import numpy as np

from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.decisions import measure_score_gap
from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING, Finding, decide_finding
from onemb_desktop.analysis.agreement.fitness.blind_spots import CriterionBlindSpot, criterion_blind_spots
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use, fitness_by_gap
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.pairing import MINUS_TWO_TO_TWO, Pairing, agreement_figure
from onemb_desktop.analysis.agreement.strict import deciding_sums
from onemb_desktop.analysis.core.grid import Grid, Opinion
from onemb_desktop.analysis.core.response_scores import Outcomes, outcomes
from onemb_desktop.domain.evidence import Evidence, LaterRun, ModelVersion
from onemb_desktop.domain.figure import Figure


@dataclass(frozen=True)
class PartAudit:
    """The main figures, on some of a judge's verdicts."""

    n: int
    tasks: int
    kappa: Figure
    """Strict κ, where the experts are often tied."""
    finding: Finding
    score_gap: Figure
    for_scores: Fitness


@dataclass(frozen=True)
class VersionAudit:
    version: ModelVersion
    verdicts: int
    audit: PartAudit


@dataclass(frozen=True)
class Recheck:
    """A later run against the first, on the marks that both have a verdict for."""

    run: LaterRun
    before: PartAudit
    after: PartAudit
    kappa_change: Figure
    changed: int
    """Verdicts that differ. The next two count those that left the reference's answer, and that came to it."""
    newly_wrong: int
    newly_right: int
    new_blind_spots: tuple[CriterionBlindSpot, ...]

    @property
    def has_enough_tasks(self) -> bool:
        return self.after.tasks >= ENOUGH_TASKS_FOR_A_FINDING

    @property
    def is_worse(self) -> bool:
        if not self.has_enough_tasks:
            return False
        kappa_fell = self.kappa_change.high is not None and self.kappa_change.high < 0
        now_falls_short = self.after.finding is Finding.FALLS_SHORT and self.before.finding is not Finding.FALLS_SHORT
        now_misscores = self.after.for_scores is Fitness.NO and self.before.for_scores is not Fitness.NO
        return kappa_fell or now_falls_short or now_misscores or bool(self.new_blind_spots)


@dataclass(frozen=True)
class Drift:
    versions: tuple[VersionAudit, ...]
    """Oldest first. Empty where the server reported none."""
    recheck: Recheck | None

    @property
    def got_worse(self) -> bool:
        return self.recheck is not None and self.recheck.is_worse

    @property
    def now_misscores(self) -> bool:
        """Whether its gap in score lay outside the allowance when it was checked again."""
        return self.recheck is not None and self.recheck.after.for_scores is Fitness.NO and self.got_worse

    def allow_for(self, audited: dict[Use, Fitness]) -> dict[Use, Fitness]:
        """Take back each yes while the judge may not be the one that was audited. Marking is qualified instead."""
        uses = dict(audited)
        if self.got_worse or self.unchecked_versions:
            uses |= {use: Fitness.UNSETTLED for use, fitness in audited.items() if fitness is Fitness.YES}
        if self.now_misscores:
            uses[Use.SCORES] = Fitness.NO
        return uses

    @property
    def unchecked_versions(self) -> list[str]:
        """Where there are several, those that have not been seen to meet the bar."""
        if len(self.versions) < 2:
            return []
        passed = {audited.version.name for audited in self.versions if audited.audit.finding is Finding.MEETS}
        if self.recheck and self.recheck.after.finding is Finding.MEETS and len(self.recheck.run.versions) == 1:
            passed.add(self.recheck.run.versions[0].name)
        return [audited.version.name for audited in self.versions if audited.version.name not in passed]


def later_verdicts(evidence: Evidence, judge: int) -> Opinion | None:
    """Return a judge's verdicts in its last run, if that is not its first."""
    if evidence.later_marks is None or evidence.raters[judge].later_run is None:
        return None
    return Grid(replace(evidence, marks=evidence.later_marks)).opinion(judge)


class DriftMeter:
    def __init__(self, experts: Experts, by_experts: Outcomes, bar: float, allowance: float) -> None:
        """`experts` are those whose marks make the reference, and `by_experts` its scores."""
        self._experts = experts
        self._by_experts = by_experts
        self._bar = bar
        self._allowance = allowance

    def measure(self, judge: int, pairing: Pairing) -> Drift:
        return Drift(self._audit_versions(judge, pairing), self._recheck(judge, pairing))

    def _audit_versions(self, judge: int, pairing: Pairing) -> tuple[VersionAudit, ...]:
        grid = pairing.grid
        versions = grid.evidence.raters[judge].versions
        version_of_cell = grid.versions_of(judge) if len(versions) > 1 else np.zeros(len(grid.response), np.int64)
        audits = []
        for position, version in enumerate(versions):
            cells = (version_of_cell == position) & pairing.verdicts.decided
            if cells.any():
                audits.append(VersionAudit(version, int(cells.sum()), self._audit(pairing.within(cells))))
        return tuple(audits)

    def _recheck(self, judge: int, pairing: Pairing) -> Recheck | None:
        evidence = pairing.grid.evidence
        run = evidence.raters[judge].later_run
        verdicts = later_verdicts(evidence, judge)
        if run is None or verdicts is None:
            return None
        later = Pairing(pairing.yardstick, pairing.reference, verdicts, pairing.allowed_tasks)
        compared = pairing.both_decided & later.both_decided
        if not compared.any():
            return None

        judged_twice = pairing.verdicts.decided & verdicts.decided
        before = pairing.within(judged_twice)
        after = later.within(judged_twice)
        side_by_side = np.hstack([deciding_sums(side, self._experts).sums for side in (after, before)])
        known_spots = {(spot.criterion, spot.answer) for spot in criterion_blind_spots(before)}
        return Recheck(
            run=run,
            before=self._audit(before),
            after=self._audit(after),
            kappa_change=agreement_figure(side_by_side, statistics.kappa_difference, MINUS_TWO_TO_TWO),
            changed=int((compared & (pairing.verdicts.state != verdicts.state)).sum()),
            newly_wrong=int((after.disagrees & ~before.disagrees).sum()),
            newly_right=int((before.disagrees & ~after.disagrees).sum()),
            new_blind_spots=tuple(
                spot for spot in criterion_blind_spots(after) if (spot.criterion, spot.answer) not in known_spots
            ),
        )

    def _audit(self, pairing: Pairing) -> PartAudit:
        sums = deciding_sums(pairing, self._experts).sums
        kappa = pairing.yardstick.kappa(sums)
        tasks = tasks_with_marks(sums)
        gap = measure_score_gap(pairing, self._by_experts, outcomes(pairing.grid, pairing.verdicts))
        return PartAudit(
            n=int(pairing.is_measured.sum()),
            tasks=tasks,
            kappa=kappa,
            finding=decide_finding(kappa, self._bar, tasks),
            score_gap=gap,
            for_scores=fitness_by_gap(gap, tasks, self._allowance),
        )
