"""Making a better judge from an old one's errors on the tuning tasks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from onemb_desktop.analysis.agreement.cases import Case, Pick
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import Example, Judge, JudgeConfig
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.terms import MarkKind, RaterKind
from onemb_desktop.operations.agreement.cases import find_cases
from onemb_desktop.operations.agreement.samples import is_split
from onemb_desktop.operations.judging.backlog import read_material
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.judges import add_judge, add_panel, judge_named
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.agreement import cases
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import own_work
from onemb_desktop.text.passages import Passages

_MOST_ERRORS_OFFERED = 60
_LONGEST_EXCERPT = 1200


@dataclass(frozen=True)
class ExampleCandidate:
    """One of a judge's errors, and the example that would teach it otherwise."""

    case: Case
    example: Example


def _improvable_config(judge: Judge) -> JudgeConfig:
    if not isinstance(judge.config, JudgeConfig):
        message = tr("{name} was imported or is a panel, so it has no prompt to improve.", name=quoted(judge.name))
        raise InputError(message)
    return judge.config


def check_improvable(project: OpenProject, name: str) -> None:
    """Refuse a judge that has no prompt."""
    _improvable_config(judge_named(project, name))


def candidates(project: OpenProject, name: str) -> list[ExampleCandidate]:
    """Offer a judge's errors on the tuning tasks as examples, the weightiest first."""
    check_improvable(project, name)
    if not is_split(project):
        message = tr("Split the tasks first, so that the new judge can be measured on tasks that it has not seen.")
        raise InputError(message)
    offered = []
    with project.db.read():
        errors, _ = find_cases(project, Pick(judge_named(project, name).name, tuning_only=True))
        for case in errors[:_MOST_ERRORS_OFFERED]:
            if example := _make_example(project.db, case):
                offered.append(ExampleCandidate(case, example))
    return offered


def _make_example(db: Database, case: Case) -> Example | None:
    """Make an example of an error, unless a ruling has sided with the judge or there is no text to show."""
    rater_marks = cases.marks_by_criterion(db, case.response).get(case.criterion, [])
    if any(given.kind is MarkKind.RULING and given.mark.answer is case.verdict for given in rater_marks):
        return None
    sheet = own_work.sheet(db, None, case.response)
    [criterion] = [criterion for criterion in sheet.task.rubric if criterion.id == case.criterion]
    text = "\n".join(read_material(db, sheet, with_attachments=False, calculate=False).texts.values())
    if not (text and criterion.text):
        return None
    return Example(
        criterion=criterion.text,
        penalty=criterion.weight < 0,
        excerpt=_choose_excerpt(text, criterion.text, rater_marks),
        answer=criterion.scale.word_for(case.reference),
        levels=() if criterion.scale.is_yes_no else criterion.scale.labels,
    )


def _choose_excerpt(text: str, criterion_text: str, rater_marks: Sequence[RaterMark]) -> str:
    """Return a short response whole. Of a long one, take the experts' quotes and the passages that match best."""
    if len(text) <= _LONGEST_EXCERPT:
        return text
    quotes = [
        given.mark.quote.text for given in rater_marks if given.mark.quote and given.rater_kind is RaterKind.EXPERT
    ]
    passages = [text[start:end] for start, end in sorted(Passages(text).best(criterion_text))]
    excerpt = "\n…\n".join(dict.fromkeys(quotes + passages)) or text
    return excerpt[:_LONGEST_EXCERPT]


def improve(
    project: OpenProject, name: str, new_name: str, guidance: str, examples: Sequence[ExampleCandidate]
) -> Judge:
    """Add a copy of a judge with more guidance or examples. It is tuned, so it is measured only on the other tasks."""
    judge = judge_named(project, name)
    old_config = _improvable_config(judge)
    guidance = guidance.strip()
    if not (guidance or examples):
        raise InputError(tr("Write some guidance or choose an example, or the new judge would be the old one."))
    all_examples = [*old_config.examples, *(candidate.example for candidate in examples)]
    new_config = replace(
        old_config,
        guidance="\n".join(text for text in (old_config.guidance, guidance) if text),
        examples=tuple(dict.fromkeys(all_examples)),
        reads_attachments=True,
    )
    return add_judge(project, new_name, new_config, parent=judge.id, tuned=True)


def adopt_panel(project: OpenProject, name: str, members: Sequence[str]) -> Judge:
    """Add a panel that was picked on the tuning tasks, and give its verdicts from its members' with no new call."""
    with project.db.write():
        panel = add_panel(project, name, members, tuned=True)
        JudgeRun(project, panel.name).store_panel_verdicts()
    return panel
