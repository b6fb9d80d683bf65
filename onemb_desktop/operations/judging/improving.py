"""Making a better judge from an old one's errors on the tuning tasks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from onemb_desktop.analysis.agreement.cases import Case
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.judges import Example, Judge, JudgeConfig, PanelConfig
from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.terms import RaterId, RaterKind
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.judges import add_judge, add_panel, judge_named, put_judge_away
from onemb_desktop.operations.judging.pending_call import read_material
from onemb_desktop.operations.judging.versions import check_is_split, earlier_versions, errors_up_to
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.agreement import cases
from onemb_desktop.store.judging import judges
from onemb_desktop.store.marking import own_work
from onemb_desktop.text.passages import Passages

_LONGEST_EXCERPT = 1200


_NOT_YET_ADDED = RaterId(0)


class ExampleCandidate(NamedTuple):
    """A case as an example, with the experts' notes, which are sent only if they are made its explanation."""

    example: Example
    experts_notes: str


def config_to_improve(judge: Judge) -> JudgeConfig | None:
    """Return a judge's configuration, or None if it was imported and must be given one."""
    if isinstance(judge.config, PanelConfig):
        raise InputError(tr("{name} is a panel, so it has no prompt to improve.", name=quoted(judge.name)))
    return judge.config


def example_from(project: OpenProject, case: Case, judge: str) -> ExampleCandidate | None:
    """Make an example of a case on a tuning task, unless there is no text to show."""
    assert not case.held_out
    db = project.db
    with db.read():
        rater_marks = cases.marks_by_criterion(db, case.response).get(case.criterion, [])
        sheet = own_work.sheet(db, None, case.response)
    criterion = next((criterion for criterion in sheet.task.rubric if criterion.id == case.criterion), None)
    text = "\n".join(read_material(db, sheet, with_attachments=False, calculate=False).texts.values())
    if not (text and criterion and criterion.text):
        return None
    example = Example(
        criterion=criterion.text,
        penalty=criterion.weight < 0,
        excerpt=_choose_excerpt(text, criterion.text, rater_marks),
        answer=criterion.scale.word_for(case.reference),
        levels=() if criterion.scale.is_yes_no else criterion.scale.labels,
        source=(case.response, case.criterion),
        judges_reason=next((given.mark.note for given in rater_marks if given.rater == judge), ""),
    )
    agreeing = [
        given for given in rater_marks if given.rater_kind is RaterKind.EXPERT and given.mark.answer is case.reference
    ]
    return ExampleCandidate(
        example,
        experts_notes=" ".join(given.mark.note for given in agreeing if given.mark.note),
    )


def examples_from_errors(project: OpenProject, name: str, most: int, *, explained: bool) -> list[Example]:
    """Make examples of a judge's weightiest errors on the tuning tasks, but for those that it has already."""
    judge = judge_named(project, name)
    config = config_to_improve(judge)
    taught = {example.source for example in config.examples} if config else set()
    errors = (case for case in errors_up_to(project, judge) if (case.response, case.criterion) not in taught)
    candidates = filter(None, (example_from(project, case, judge.name) for case in errors))
    return [
        replace(candidate.example, explanation=candidate.experts_notes if explained else "")
        for candidate in islice(candidates, most)
    ]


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


def draft_of(parent: Judge, name: str, config: JudgeConfig) -> Judge:
    """Make the next version of a judge, to be forecast before it is added."""
    return Judge(_NOT_YET_ADDED, name, replace(config, reads_attachments=True), parent.id)


def add_version(project: OpenProject, draft: Judge, *, put_away: bool = False) -> Judge:
    """Add a draft to the project. It is tuned, so it is measured only on the held-out tasks."""
    assert isinstance(draft.config, JudgeConfig)
    check_is_split(project)
    if any(draft.config == parent.config for parent in earlier_versions(project, draft)[:1]):
        raise InputError(tr("Write some guidance or choose an example, or the new judge would be the old one."))
    with project.db.write():
        added = add_judge(project, draft.name, draft.config, parent=draft.parent, tuned=True)
        return put_judge_away(project, added.name) if put_away else added


def plan_version(project: OpenProject, version: Judge, scope: RunScope) -> JudgeRun:
    """Plan a run of a version, whether or not it has been added yet."""
    with project.db.read():
        is_added = any(
            judge.name == version.name and judge.parent == version.parent for judge in judges.read_all(project.db)
        )
        if not is_added:
            judges.check_name_is_free(project.db, version.name)
    return JudgeRun(project, version.name if is_added else version, scope)


def adopt_panel(project: OpenProject, name: str, members: Sequence[str]) -> Judge:
    """Add a panel that was picked on the tuning tasks, and give its verdicts from its members' with no new call."""
    with project.db.write():
        panel = add_panel(project, name, members, tuned=True)
        JudgeRun(project, panel.name).store_panel_verdicts()
    return panel
