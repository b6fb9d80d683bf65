"""Making a better judge from an old one's errors on the tuning tasks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from onemb_desktop.analysis.agreement.cases import Case, Pick
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import Example, Judge, JudgeConfig
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, RaterKind
from onemb_desktop.llm.prompts import Material
from onemb_desktop.operations.agreement import cases
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.judges import add_judge, add_panel, judge_named
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.agreement import cases as agreement_cases
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.marking import own_work
from onemb_desktop.store.tasks import attachments
from onemb_desktop.text.passages import Passages

_OFFERED, _LONGEST_EXCERPT = 60, 1200


@dataclass(frozen=True)
class Candidate:
    case: Case
    example: Example


def is_split(project: OpenProject) -> bool:
    with project.db.read():
        return samples.is_split(project.db)


def _config(judge: Judge) -> JudgeConfig:
    if not isinstance(judge.config, JudgeConfig):
        raise InputError(
            tr("{name} was imported or is a panel, so it has no prompt to improve.", name=quoted(judge.name))
        )
    return judge.config


def check_improvable(project: OpenProject, name: str) -> None:
    _config(judge_named(project, name))


def candidates(project: OpenProject, name: str) -> list[Candidate]:
    """Its errors on the tuning tasks, the weightiest first, but for those where a ruling has sided with it."""
    db, judge = project.db, judge_named(project, name)
    _config(judge)
    if not is_split(project):
        raise InputError(
            tr("Split the tasks first, so that the new judge can be measured on tasks that it has not seen.")
        )
    found = []
    with db.read():
        for case in cases.find_cases(project, Pick(judge.name, tuning_only=True))[0][:_OFFERED]:
            sheet, said = (
                own_work.sheet(db, None, case.response),
                agreement_cases.said(db, case.response).get(case.criterion, []),
            )
            criterion = next(one for one in sheet.task.rubric if one.id == case.criterion)
            text = "\n".join(
                Material(sheet.task, sheet.text, attachments.of_response(db, case.response)).texts.values()
            )
            if not (text and criterion.text) or any(one.kind and one.mark.answer is case.verdict for one in said):
                continue
            quotes = [one.mark.quote.text for one in said if one.mark.quote and one.rater_kind is RaterKind.EXPERT]
            passages = [text[start:end] for start, end in sorted(Passages(text).best(criterion.text))]
            excerpt = text if len(text) <= _LONGEST_EXCERPT else "\n…\n".join(dict.fromkeys(quotes + passages)) or text
            found.append(
                Candidate(
                    case,
                    Example(
                        criterion.text, criterion.weight < 0, excerpt[:_LONGEST_EXCERPT], case.reference is Answer.YES
                    ),
                )
            )
    return found


def improve(project: OpenProject, name: str, new_name: str, guidance: str, examples: Sequence[Candidate]) -> Judge:
    """The new judge is tuned, so it is measured only on the other tasks."""
    judge = judge_named(project, name)
    old = _config(judge)
    if not (guidance.strip() or examples):
        raise InputError(tr("Write some guidance or choose an example, or the new judge would be the old one."))
    advice = "\n".join(filter(None, (old.guidance, guidance.strip())))
    config = replace(
        old, guidance=advice, examples=tuple(dict.fromkeys((*old.examples, *(one.example for one in examples))))
    )
    return add_judge(project, new_name, config, parent=judge.id, tuned=True)


def adopt_panel(project: OpenProject, name: str, members: Sequence[str]) -> Judge:
    """Add a panel that was picked on the tuning tasks, and give its verdicts from its members' with no new call."""
    with project.db.write():
        panel = add_panel(project, name, members, tuned=True)
        JudgeRun(project, panel.name).combine()
    return panel
