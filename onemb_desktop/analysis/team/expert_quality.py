"""Each expert beside the others, on last blind marks. Judges and rulings play no part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.among_experts import Experts
from onemb_desktop.analysis.agreement.pairing import is_thin, tabulate
from onemb_desktop.analysis.core.grid import Grid, StandIns
from onemb_desktop.analysis.core.intervals import Statistic, jackknife
from onemb_desktop.domain.evidence import Bools, Evidence, Floats, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, MarkKind, RaterKind, name_key

_BOTH_YES, _ONLY_OTHERS_YES, _ONLY_OWN_YES, _BOTH_NO = _COUNT_COLUMNS = range(4)
"""The four counts that `tabulate` gives, where one expert's marks meet the others'."""


@dataclass(frozen=True)
class ExpertQuality:
    expert: str
    responses: int
    marks: int
    """Blind ones: yes, no or unsure."""
    shared: int
    """Their yes and no marks where another expert gave one too."""
    shared_tasks: int
    thin: bool
    """Too little is shared to compare them with the others."""
    agreement: Figure
    kappa: Figure
    yes_rate: Figure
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


def _own_yes_rate(counts: Floats) -> Floats:
    return np.asarray((counts[..., _BOTH_YES] + counts[..., _ONLY_OWN_YES]) / counts.sum(axis=-1))


def _others_yes_rate(counts: Floats) -> Floats:
    return np.asarray((counts[..., _BOTH_YES] + counts[..., _ONLY_OTHERS_YES]) / counts.sum(axis=-1))


def _answer_rate(task_of_mark: Ints, *, hits: Bools, among: Bools) -> Figure:
    """Give the share that `hits` are of the marks in `among`, with an interval that resamples whole tasks."""
    sums_by_task = np.stack([np.bincount(task_of_mark, among), np.bincount(task_of_mark, hits)], axis=1).astype(float)
    return jackknife(sums_by_task, statistics.mean, (0, 1), tr("This expert has no blind yes or no."))


def _median_seconds(seconds: Sequence[float]) -> Figure:
    if not seconds:
        return Figure.undefined(tr("Time is recorded only for responses finished in the app."))
    return Figure(float(np.median(seconds)))


def _count_against_others(experts: Experts, rater: int) -> tuple[int, Floats]:
    """Return the number of an expert's shared marks, and each task's four counts against the other experts.

    Each mark counts once, split among the others' answers.
    """
    if rater not in experts.shared:
        return 0, np.zeros((0, len(_COUNT_COLUMNS)))
    cells, own_answers = experts.shared[rater]
    others_saying_yes = experts.yes[cells] - own_answers  # yes is 1 and no is 0
    others = experts.yes[cells] + experts.no[cells] - 1
    yes_share = others_saying_yes / others
    tasks, task_of_cell = np.unique(experts.grid.task[cells], return_inverse=True)
    return len(cells), tabulate(task_of_cell, len(tasks), own_answers, yes_share, 1 - yes_share)


def _measure_expert(experts: Experts, rater: int, own_marks: Ints, seconds: Sequence[float]) -> ExpertQuality:
    """Work out one expert's figures. `own_marks` indexes their blind marks in the evidence."""
    evidence = experts.grid.evidence
    response_of_mark = evidence.marks.response[own_marks]
    task_of_mark = evidence.responses.task[response_of_mark]
    answers = evidence.marks.blind_answer[own_marks]
    shared_marks, counts = _count_against_others(experts, rater)
    if shared_marks:
        why_undefined = tr("The experts gave one and the same answer throughout.")
    else:
        why_undefined = tr("No other expert has marked the same criteria blind.")

    def against_others(statistic: Statistic, lowest: float = 0) -> Figure:
        return jackknife(counts, statistic, (lowest, 1), why_undefined)

    return ExpertQuality(
        expert=evidence.raters[rater].name,
        responses=len(np.unique(response_of_mark)),
        marks=len(own_marks),
        shared=shared_marks,
        shared_tasks=len(counts),
        thin=is_thin(counts),
        agreement=against_others(statistics.raw_agreement),
        kappa=against_others(statistics.kappa, lowest=-1),
        yes_rate=_answer_rate(task_of_mark, hits=answers == Answer.YES, among=answers <= Answer.YES),
        shared_yes_rate=against_others(_own_yes_rate),
        others_yes_rate=against_others(_others_yes_rate),
        yes_gap=against_others(statistics.bias, lowest=-1),
        unsure_rate=_answer_rate(task_of_mark, hits=answers == Answer.UNSURE, among=answers <= Answer.UNSURE),
        timed=len(seconds),
        seconds_per_response=_median_seconds(seconds),
    )


def _blind_marks(evidence: Evidence, by_an_expert: Bools, conflicts: set[tuple[str, int, int]]) -> Ints:
    """Index the experts' blind yes, no and unsure marks, without those that read unsure only through a conflict."""
    marks = evidence.marks
    counted = by_an_expert & (marks.blind_answer <= Answer.UNSURE)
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
    experts = Experts(Grid(evidence))
    qualities = []
    for rater in np.unique(marks.rater[by_an_expert]).tolist():
        own_marks = blind_marks[marks.rater[blind_marks] == rater]
        seconds = seconds_by_expert.get(evidence.raters[rater].name, ())
        qualities.append(_measure_expert(experts, rater, own_marks, seconds))
    qualities.sort(key=lambda quality: name_key(quality.expert))
    return TeamQuality(tuple(qualities), StandIns.among(marks.blind_provenance[blind_marks]))
