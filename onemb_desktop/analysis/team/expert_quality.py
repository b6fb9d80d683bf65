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

ENOUGH_TIMED = 5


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
class Quality:
    experts: tuple[ExpertQuality, ...]
    """By name, since an order by any figure would read as a ranking."""
    stand_ins: StandIns


def _own_yes(counts: Floats) -> Floats:
    return np.asarray((counts[..., 0] + counts[..., 2]) / counts.sum(axis=-1))


def _others_yes(counts: Floats) -> Floats:
    return np.asarray((counts[..., 0] + counts[..., 1]) / counts.sum(axis=-1))


def _rate(task: Ints, among: Bools, hit: Bools, why: str) -> Figure:
    sums = np.stack([np.bincount(task, among), np.bincount(task, hit)], axis=1).astype(float)
    return jackknife(sums, statistics.mean, (0, 1), why)


def _against_others(experts: Experts, rater: int) -> tuple[int, Floats]:
    """Their shared marks, and the four counts by task. Each mark counts once, split among the others' answers."""
    if rater not in experts.shared:
        return 0, np.zeros((0, 4))
    cells, said = experts.shared[rater]
    yes = (experts.yes[cells] - said) / (experts.yes[cells] + experts.no[cells] - 1)
    tasks, task = np.unique(experts.grid.task[cells], return_inverse=True)
    return len(cells), tabulate(task, len(tasks), said, yes, 1 - yes)


def _expert(experts: Experts, rater: int, own: Ints, seconds: Sequence[float]) -> ExpertQuality:
    evidence = experts.grid.evidence
    response, answer = evidence.marks.response[own], evidence.marks.blind_answer[own]
    task, (shared, counts) = evidence.responses.task[response], _against_others(experts, rater)
    alone = tr("No other expert has marked the same criteria blind.")
    none = tr("This expert has no blind yes or no.")

    def compared(statistic: Statistic, lowest: float = 0) -> Figure:
        why = tr("The experts gave one and the same answer throughout.") if shared else alone
        return jackknife(counts, statistic, (lowest, 1), why)

    untimed = Figure.undefined(tr("Time is recorded only for responses finished in the app."))
    return ExpertQuality(
        expert=evidence.raters[rater].name,
        responses=len(np.unique(response)),
        marks=len(own),
        shared=shared,
        shared_tasks=len(counts),
        thin=is_thin(counts),
        agreement=compared(statistics.raw_agreement),
        kappa=compared(statistics.kappa, -1),
        yes_rate=_rate(task, answer <= Answer.YES, answer == Answer.YES, none),
        shared_yes_rate=compared(_own_yes),
        others_yes_rate=compared(_others_yes),
        yes_gap=compared(statistics.bias, -1),
        unsure_rate=_rate(task, answer <= Answer.UNSURE, answer == Answer.UNSURE, none),
        timed=len(seconds),
        seconds_per_response=Figure(float(np.median(seconds))) if seconds else untimed,
    )


def quality(
    evidence: Evidence, seconds: Mapping[str, Sequence[float]], conflicts: Sequence[tuple[str, int, int]] = ()
) -> Quality:
    """`conflicts` has the expert, response id and criterion id of marks that only read as unsure."""
    experts, marks = Experts(Grid(evidence)), evidence.marks
    is_expert = np.array([rater.kind is RaterKind.EXPERT for rater in evidence.raters], bool)
    made = is_expert[marks.rater] & (marks.kind == MarkKind.MARK)
    blind = made & (marks.blind_answer <= Answer.UNSURE)
    if left_out := set(conflicts):
        for at in np.flatnonzero(blind & (marks.blind_answer == Answer.UNSURE)):
            place = evidence.responses.ids[marks.response[at]], evidence.criteria.ids[marks.criterion[at]]
            blind[at] = (evidence.raters[marks.rater[at]].name, *place) not in left_out
    used = np.flatnonzero(blind)
    found = [
        _expert(experts, rater, used[marks.rater[used] == rater], seconds.get(evidence.raters[rater].name, ()))
        for rater in np.unique(marks.rater[made]).tolist()
    ]
    found.sort(key=lambda one: name_key(one.expert))
    return Quality(tuple(found), StandIns.among(marks.blind_provenance[used]))
