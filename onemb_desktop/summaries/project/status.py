"""What a project holds, and what to do next."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.status import ProjectStatus, TeamWork
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table

_MOST_MARKED_WITHOUT_SAMPLE = 60
"""Up to this many responses are simply all marked. For more, a sample is advised."""
_MOST_MARKED_AFTER_SAMPLE = 10
"""Once a sample is marked, the rest are worth marking only if there are no more than this."""


class Step(Enum):
    """Where the next step is taken."""

    IMPORT = auto()
    MARK = auto()
    JUDGES = auto()
    SAMPLE = auto()
    AGREEMENT = auto()
    REVIEW = auto()
    TEAM = auto()
    RULINGS = auto()
    VALUE = auto()


@dataclass(frozen=True)
class NextStep:
    step: Step
    sentence: str
    button: str
    assignable: bool = False
    """The work can also be sent out to a team."""
    importable: bool = False
    """What is wanted can also come from files."""
    may_value: bool = False
    """A user who came only to value the tasks can go on without it."""


def contents(status: ProjectStatus) -> str:
    """Count the tasks, criteria, responses, experts' marks and verdicts, in words."""
    verdicts = sum(rater.marks for rater in status.raters if rater.kind == RaterKind.JUDGE)
    counts = [
        trn("{n} task", "{n} tasks", status.tasks),
        trn("{n} criterion", "{n} criteria", status.criteria),
        trn("{n} response", "{n} responses", status.responses),
        trn("{n} mark", "{n} marks", status.marks - verdicts),
    ]
    if verdicts:
        counts.append(trn("{n} verdict", "{n} verdicts", verdicts))
    return tr(", ").join(counts)


def raters_table(status: ProjectStatus) -> Table:
    kinds = {RaterKind.EXPERT: tr("expert"), RaterKind.JUDGE: tr("judge")}
    columns = (Column(tr("Rater")), Column(tr("Kind")), Column(tr("Marks"), numeric=True))
    rows = tuple((Cell(rater.name), Cell(kinds[rater.kind]), count(rater.marks)) for rater in status.raters)
    return Table(tr("Raters"), columns, rows)


def next_step(status: ProjectStatus, team: TeamWork | None = None) -> NextStep:
    """Advise the first thing that the project still needs, in the order of an audit."""
    team = team or TeamWork()
    return (
        _with_rulings(_packets_step(team), team)
        or _valuing_step(status)
        or _tasks_step(status)
        or _responses_step(status)
        or _with_rulings(_marking_step(status), team)
        or _review_step(status)
        or _rulings_step(team)
        or _expert_marks_step(status)
        or _verdicts_step(status)
        or NextStep(Step.AGREEMENT, tr("Next, read how the judges did, then sign the report."), tr("Go to Agreement"))
    )


def _with_rulings(step: NextStep | None, team: TeamWork) -> NextStep | None:
    """Mention the rulings that wait, beside a step that comes before them."""
    if step is None or not team.rulings:
        return step
    waiting = trn("{n} mark waits for a ruling.", "{n} marks wait for a ruling.", team.rulings)
    return replace(step, sentence=f"{step.sentence} {waiting}")


def _import_files(sentence: str) -> NextStep:
    return NextStep(Step.IMPORT, sentence, tr("Import files…"))


def _go_to_team(sentence: str) -> NextStep:
    return NextStep(Step.TEAM, sentence, tr("Go to Team"))


def _go_to_judges(sentence: str) -> NextStep:
    return NextStep(Step.JUDGES, sentence, tr("Go to Judges"), importable=True)


def _go_to_mark(sentence: str) -> NextStep:
    return NextStep(Step.MARK, sentence, tr("Go to Mark"), assignable=True)


def _tasks_step(status: ProjectStatus) -> NextStep | None:
    if not status.tasks:
        return _import_files(tr("Next, import tasks with their rubrics."))
    if not status.criteria:
        return replace(_import_files(tr("Next, import the tasks' rubrics.")), may_value=True)
    return None


def _valuing_step(status: ProjectStatus) -> NextStep | None:
    """Advise a project that is valuing its tasks, and has no responses to mark."""
    if status.responses or not status.valuing:
        return None
    if not status.valued:
        sentence = tr("Next, give the tasks both hours and a rate.")
    elif status.valued < status.tasks:
        sentence = tr(
            "Next, read the totals, or value more tasks: {valued:,} of {all:,} have a value.",
            valued=status.valued,
            all=status.tasks,
        )
    else:
        sentence = tr("Next, read the totals, then export the workbook or sign a report.")
    return NextStep(Step.VALUE, sentence, tr("Go to Value"))


def _packets_step(team: TeamWork) -> NextStep | None:
    if team.packets_out:
        sentence = trn(
            "Next, merge the return of the {n} packet that is still out.",
            "Next, merge the returns of the {n} packets that are still out.",
            team.packets_out,
        )
        return _go_to_team(sentence)
    if team.new_criteria:
        sentence = trn(
            "Next, send the experts the {n} new criterion to mark.",
            "Next, send the experts the {n} new criteria to mark.",
            team.new_criteria,
        )
        return _go_to_team(sentence)
    return None


def _responses_step(status: ProjectStatus) -> NextStep | None:
    if status.responses:
        return None
    return replace(_go_to_judges(tr("Next, import the models' responses, or collect them.")), may_value=True)


def _marking_step(status: ProjectStatus) -> NextStep | None:
    if status.sample_left:
        sentence = trn(
            "Next, mark the {n} response left in the sample, or assign it.",
            "Next, mark the {n} responses left in the sample, or assign them.",
            status.sample_left,
        )
        return _go_to_mark(sentence)
    if not status.sampled and status.unmarked > _MOST_MARKED_WITHOUT_SAMPLE:
        return NextStep(Step.SAMPLE, tr("Next, draw a sample for the experts to mark."), tr("Draw a sample…"))
    if status.unmarked and (not status.sampled or status.unmarked <= _MOST_MARKED_AFTER_SAMPLE):
        sentence = trn(
            "Next, mark the {n} response that no expert has finished, or assign it.",
            "Next, mark the {n} responses that no expert has finished, or assign them.",
            status.unmarked,
        )
        return _go_to_mark(sentence)
    return None


def _review_step(status: ProjectStatus) -> NextStep | None:
    if not status.to_review:
        return None
    sentence = trn(
        "Next, review {n} task: only approved tasks can be marked.",
        "Next, review {n} tasks: only approved tasks can be marked.",
        status.to_review,
    )
    return NextStep(Step.REVIEW, sentence, tr("Show the tasks to review"))


def _rulings_step(team: TeamWork) -> NextStep | None:
    if not team.rulings:
        return None
    sentence = trn(
        "Next, rule on the {n} mark that is tied or unsure.",
        "Next, rule on the {n} marks that are tied or unsure.",
        team.rulings,
    )
    return NextStep(Step.RULINGS, sentence, tr("Go to Rulings"))


def _has_marks_by(status: ProjectStatus, kind: RaterKind) -> bool:
    return any(rater.marks for rater in status.raters if rater.kind == kind)


def _expert_marks_step(status: ProjectStatus) -> NextStep | None:
    """Advise how to get experts' marks, where there are none and there is nothing to mark here."""
    if _has_marks_by(status, RaterKind.EXPERT):
        return None
    if status.held_back and not status.readable:
        return _import_files(tr("Next, edit the rejected tasks, or import others."))
    return _import_files(tr("Next, import experts' marks, or the responses' texts to mark here."))


def _verdicts_step(status: ProjectStatus) -> NextStep | None:
    if _has_marks_by(status, RaterKind.JUDGE):
        return None
    return _go_to_judges(tr("Next, run a judge, or import its verdicts."))
