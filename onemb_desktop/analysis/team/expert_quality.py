"""Each expert beside the others, on last blind marks. Judges and rulings play no part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from onemb_desktop.analysis.agreement.among_experts import Experts, SharedMarks
from onemb_desktop.analysis.agreement.measuring import statistics
from onemb_desktop.analysis.agreement.measuring.counts import MARKS, Pairs, tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.kappa import beyond_chance_figure, lacks_an_answer
from onemb_desktop.analysis.agreement.measuring.yardstick import Yardstick
from onemb_desktop.analysis.core.grid import Grid, StandIns
from onemb_desktop.analysis.core.intervals import Statistic, jackknife
from onemb_desktop.analysis.core.levels import is_given
from onemb_desktop.domain.evidence import Bools, Evidence, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import Answer, MarkKind, RaterKind, name_key

ENOUGH_SHARED_TASKS = 20


@dataclass(frozen=True)
class ExpertQuality:
    expert: str
    responses: int
    marks: int
    """Blind ones, unsure among them."""
    shared: int
    """Their marks that κ rests on, where another expert gave a level too."""
    shared_tasks: int
    thin: bool
    """Too little is shared to compare them with the others."""
    agreement: Figure
    kappa: Figure
    yes_rate: Figure
    """With ordered scales, this and the next three are of the mean credit."""
    shared_yes_rate: Figure
    others_yes_rate: Figure
    yes_gap: Figure
    """Their yes-rate less the others', on the shared marks."""
    unsure_rate: Figure
    timed: int
    seconds_per_response: Figure
    """The median over the `timed` responses."""


@dataclass(frozen=True)
class TeamQuality:
    experts: tuple[ExpertQuality, ...]
    """By name, since an order by any figure would read as a ranking."""
    stand_ins: StandIns
    has_ordered_scales: bool = False
    has_named_scales: bool = False
    named_scale: Scale | None = None
    """The scale that the experts are compared on, where nothing with credits can be."""
    side_by_side: Mapping[str, int] = field(default_factory=dict)
    """How many of each expert's marks were made side by side, for those who made any."""


def _mean_of_marks(task_of_mark: Ints, values: Floats | Bools, *, among: Bools) -> Figure:
    """Average a value over the marks in `among`, with an interval that resamples whole tasks."""
    totals = np.bincount(task_of_mark, np.where(among, values, 0))
    sums_by_task = np.stack([np.bincount(task_of_mark, among), totals], axis=1).astype(float)
    return jackknife(sums_by_task, statistics.mean, (0, 1), tr("This expert has no blind mark of that kind."))


def _median_seconds(seconds: Sequence[float]) -> Figure:
    if not seconds:
        return Figure.undefined(tr("Time is recorded only for responses finished in the app."))
    return Figure(float(np.median(seconds)))


def _sum_against_others(experts: Experts, rater: int) -> Floats:
    """Return each task's sums, with one expert in the judge's place and the others as the reference.

    Each mark counts once, split among the others' answers.
    """
    own = experts.shared.get(rater, SharedMarks(np.zeros(0, np.int64), np.zeros(0, np.int64)))
    others = experts.votes_of_others(own)
    return experts.yardstick.sum_by_task(Pairs.against_votes(own.cells, others / others.sum(axis=0), own.levels))


def _measure_expert(experts: Experts, rater: int, own_marks: Ints, seconds: Sequence[float]) -> ExpertQuality:
    """Work out one expert's figures. `own_marks` indexes their blind marks in the evidence."""
    evidence = experts.grid.evidence
    response_of_mark = evidence.marks.response[own_marks]
    task_of_mark = evidence.responses.task[response_of_mark]
    answers = evidence.marks.blind_answer[own_marks]
    grid = experts.grid
    credit = grid.scales.credit_of_state[grid.scale_of_criterion[evidence.marks.criterion[own_marks]], answers]
    sums = _sum_against_others(experts, rater)
    shared_marks = round(sums[:, MARKS].sum())
    if shared_marks:
        why_undefined = tr("The experts gave one and the same answer throughout.")
    else:
        why_undefined = tr("No other expert has marked the same criteria blind.")

    def against_others(statistic: Statistic, lowest: float = 0) -> Figure:
        return jackknife(sums, statistic, (lowest, 1), why_undefined)

    def of_credits(statistic: Statistic, lowest: float = 0) -> Figure:
        if experts.yardstick.named_scale:
            return Figure.undefined(tr("A named scale has no better or worse level."))
        return against_others(statistic, lowest)

    return ExpertQuality(
        expert=evidence.raters[rater].name,
        responses=len(np.unique(response_of_mark)),
        marks=len(own_marks),
        shared=shared_marks,
        shared_tasks=tasks_with_marks(sums),
        thin=tasks_with_marks(sums) < ENOUGH_SHARED_TASKS or lacks_an_answer(sums),
        agreement=against_others(statistics.share_alike),
        kappa=beyond_chance_figure(sums, statistics.kappa, sums[:, MARKS], evidence.methods, why_undefined),
        yes_rate=_mean_of_marks(task_of_mark, credit, among=~np.isnan(credit)),
        shared_yes_rate=of_credits(statistics.mean_judge_credit),
        others_yes_rate=of_credits(statistics.mean_reference_credit),
        yes_gap=of_credits(statistics.bias, lowest=-1),
        unsure_rate=_mean_of_marks(task_of_mark, answers == Answer.UNSURE, among=is_given(answers)),
        timed=len(seconds),
        seconds_per_response=_median_seconds(seconds),
    )


def _blind_marks(evidence: Evidence, by_an_expert: Bools, conflicts: set[tuple[str, int, int]]) -> Ints:
    """Index the experts' blind marks, unsure among them, without those that read unsure only through a conflict."""
    marks = evidence.marks
    counted = by_an_expert & is_given(marks.blind_answer)
    if conflicts:
        for index in np.flatnonzero(counted & (marks.blind_answer == Answer.UNSURE)):
            expert = evidence.raters[marks.rater[index]].name
            response = evidence.responses.ids[marks.response[index]]
            criterion = evidence.criteria.ids[marks.criterion[index]]
            counted[index] = (expert, response, criterion) not in conflicts
    return np.flatnonzero(counted)


def measure_team(
    evidence: Evidence, seconds_by_expert: Mapping[str, Sequence[float]], conflicts: Sequence[tuple[str, int, int]]
) -> TeamQuality:
    """Work out the figures of every expert who has marked.

    `conflicts` has the expert, response id and criterion id of each mark that reads as unsure only because the expert
    gave two answers. Those are no sign of doubt, and are left out.
    """
    marks = evidence.marks
    is_expert = np.array([rater.kind is RaterKind.EXPERT for rater in evidence.raters], bool)
    by_an_expert = is_expert[marks.rater] & (marks.kind == MarkKind.MARK)
    blind_marks = _blind_marks(evidence, by_an_expert, set(conflicts))
    experts = Experts(Yardstick.for_finding(Grid(evidence)))
    qualities = []
    for rater in np.unique(marks.rater[by_an_expert]).tolist():
        own_marks = blind_marks[marks.rater[blind_marks] == rater]
        seconds = seconds_by_expert.get(evidence.raters[rater].name, ())
        qualities.append(_measure_expert(experts, rater, own_marks, seconds))
    qualities.sort(key=lambda quality: name_key(quality.expert))
    scales = [scale for scale in evidence.criteria.scales if not scale.is_yes_no]
    return TeamQuality(
        experts=tuple(qualities),
        stand_ins=StandIns.among(marks.blind_provenance[blind_marks]),
        has_ordered_scales=any(scale.is_ordered for scale in scales),
        has_named_scales=not all(scale.is_ordered for scale in scales),
        named_scale=experts.yardstick.named_scale,
    )
