"""What a project holds, what an import did, and what to do next."""

from dataclasses import dataclass
from enum import Enum, auto

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.status import ProjectStatus, TeamWork
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table

_MARKED_WHOLE, _FEW_LEFT = 60, 10
"""Up to this many responses are simply all marked: with no sample, and after one."""


class Step(Enum):
    IMPORT = auto()
    MARK = auto()
    JUDGES = auto()
    SAMPLE = auto()
    AGREEMENT = auto()
    REVIEW = auto()
    TEAM = auto()


@dataclass(frozen=True)
class NextStep:
    step: Step
    sentence: str
    button: str
    assignable: bool = False
    """The work can also be sent out to a team."""
    importable: bool = False
    """What is wanted can also come from files."""


def contents(status: ProjectStatus) -> str:
    return tr(", ").join(
        (
            trn("{n} task", "{n} tasks", status.tasks),
            trn("{n} criterion", "{n} criteria", status.criteria),
            trn("{n} response", "{n} responses", status.responses),
            trn("{n} mark", "{n} marks", status.marks),
        )
    )


def raters(status: ProjectStatus) -> Table:
    kinds = {RaterKind.EXPERT: tr("expert"), RaterKind.JUDGE: tr("judge")}
    columns = (Column(tr("Rater")), Column(tr("Kind")), Column(tr("Marks"), numeric=True))
    return Table(
        tr("Raters"), columns, tuple((Cell(r.name), Cell(kinds[r.kind]), count(r.marks)) for r in status.raters)
    )


def _team_step(team: TeamWork) -> NextStep | None:
    if team.packets_out:
        sentence = trn(
            "Next, merge the return of the {n} packet that is still out.",
            "Next, merge the returns of the {n} packets that are still out.",
            team.packets_out,
        )
        if team.rulings:
            sentence += " " + trn("{n} mark waits for a ruling.", "{n} marks wait for a ruling.", team.rulings)
    elif team.new_criteria:
        sentence = trn(
            "Next, send the experts the {n} new criterion to mark.",
            "Next, send the experts the {n} new criteria to mark.",
            team.new_criteria,
        )
    elif team.rulings:
        sentence = trn(
            "Next, rule on the {n} mark that is tied or unsure.",
            "Next, rule on the {n} marks that are tied or unsure.",
            team.rulings,
        )
    else:
        return None
    return NextStep(Step.TEAM, sentence, tr("Go to Team"))


def next_step(status: ProjectStatus, team: TeamWork | None = None) -> NextStep:
    team = team or TeamWork()
    with_team = _team_step(team)
    marked = {rater.kind for rater in status.raters if rater.marks}
    bring = tr("Import files…")
    if not status.tasks:
        return NextStep(Step.IMPORT, tr("Next, import tasks with their rubrics."), bring)
    if not status.criteria:
        return NextStep(Step.IMPORT, tr("Next, import the tasks' rubrics."), bring)
    if with_team and (team.packets_out or team.new_criteria):
        return with_team
    if not status.responses:
        return NextStep(
            Step.JUDGES, tr("Next, import the models' responses, or collect them."), tr("Go to Judges"), importable=True
        )
    if status.sample_left:
        sentence = trn(
            "Next, mark the {n} response left in the sample, or assign it.",
            "Next, mark the {n} responses left in the sample, or assign them.",
            status.sample_left,
        )
        return NextStep(Step.MARK, sentence, tr("Go to Mark"), assignable=True)
    if status.unmarked > _MARKED_WHOLE and not status.sampled:
        return NextStep(Step.SAMPLE, tr("Next, draw a sample for the experts to mark."), tr("Draw a sample…"))
    if status.unmarked and (status.unmarked <= _FEW_LEFT or not status.sampled):
        sentence = trn(
            "Next, mark the {n} response that no expert has finished, or assign it.",
            "Next, mark the {n} responses that no expert has finished, or assign them.",
            status.unmarked,
        )
        return NextStep(Step.MARK, sentence, tr("Go to Mark"), assignable=True)
    if status.to_review:
        sentence = trn(
            "Next, review {n} task: only approved tasks can be marked.",
            "Next, review {n} tasks: only approved tasks can be marked.",
            status.to_review,
        )
        return NextStep(Step.REVIEW, sentence, tr("Show the tasks to review"))
    if with_team:
        return with_team
    if status.held_back and not status.readable and RaterKind.EXPERT not in marked:
        return NextStep(Step.IMPORT, tr("Next, edit the rejected tasks, or import others."), bring)
    if RaterKind.EXPERT not in marked:
        return NextStep(Step.IMPORT, tr("Next, import experts' marks, or the responses' texts to mark here."), bring)
    if RaterKind.JUDGE not in marked:
        return NextStep(
            Step.JUDGES, tr("Next, run a judge, or import its verdicts."), tr("Go to Judges"), importable=True
        )
    return NextStep(Step.AGREEMENT, tr("Next, read how the judges did, then sign the report."), tr("Go to Agreement"))
