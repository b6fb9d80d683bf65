from dataclasses import replace

import pytest

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.project.status import TeamWork
from onemb_desktop.domain.tasks.drafts import CriterionDraft, TaskDraft
from onemb_desktop.domain.tasks.stages import Action, Stage
from onemb_desktop.domain.terms import Answer, OldMarks
from onemb_desktop.operations import marking
from onemb_desktop.operations.agreement import samples
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks import editing, stages
from onemb_desktop.operations.tasks.reading import list_tasks, read_task
from onemb_desktop.store.team import candidates
from onemb_desktop.summaries.project.status import Step, next_step
from onemb_desktop.summaries.tasks import task_history


@pytest.fixture
def audit(path, material, project):
    import_files(path, material)
    return project()


@pytest.fixture
def step(onemb, path, audit):
    def step(who, action, *more, refused=""):
        result = onemb("stage", path, action, "t0", *more, "--as-expert", who, "--json", status=2 if refused else 0)
        assert refused in result.err
        return result.data and result.data["stages"]["t0"]

    return step


def edit(audit, **fields):
    editing.save_task(audit, replace(editing.draft_of(audit, 1), **fields))
    return list_tasks(audit)[0].stage


def test_three_experts_take_a_task_through_a_dispute(step, audit, onemb, path):
    assert step("Expert A", "draft") == "draft"
    step("expert a", "approve", refused="another expert must review")
    step("Expert B", "draft", refused="author already")
    step("Expert B", "reject", "--note", "No.", refused="Only a disputed task")
    step("Expert B", "ask-changes", refused="Flag a criterion")
    step("Expert B", "ask-changes", "--wrong", "c9", refused="no criterion")
    assert step("Expert B", "ask-changes", "--wrong", "c2") == "changes-asked"
    step("Expert C", "approve", refused="yet to answer")
    step("Expert C", "stand-by", "--note", "Fine.", refused="Only the task's author")
    step("Expert A", "revise", refused="have not changed")
    edit(audit, prompt="Value the project, and name a risk.")
    assert step("Expert A", "revise") == "revised"
    assert step("Expert B", "ask-changes") == "changes-asked"
    step("Expert A", "stand-by", refused="Give your reason")
    assert step("Expert A", "stand-by", "--note", "It is asked for.") == "disputed"
    step("Expert A", "approve", refused="another expert")
    step("Expert B", "reject", "--note", "No.", refused="a third expert must decide")
    assert step("Expert C", "approve") == "approved"
    step("Expert B", "ask-changes", refused="has decided")
    listed = onemb("stages", path, "--stage", "approved", "--json").data
    assert (listed["counts"]["unreviewed"], listed["counts"]["approved"]) == (11, 1)
    assert [(task["task"], task["author"], task["flags"]) for task in listed["tasks"]] == [("t0", "Expert A", 1)]
    review = onemb("stages", path, "t0", "--json").data
    assert [taken["expert"][-1] for taken in review["steps"]] == list("ABABAC")
    assert [change["field"] for change in review["edits"]] == ["prompt"]
    assert "Expert A stood by it" in onemb("stages", path, "t0").out
    assert "Not reviewed: 11. Approved: 1." in onemb("stages", path).out


def test_a_step_on_several_tasks_is_taken_on_all_or_none(step, audit):
    step("Expert A", "approve", "t1", "missing", refused="no task")
    assert {row.stage for row in list_tasks(audit)} == {Stage.UNREVIEWED}


def test_the_writer_is_the_author_and_a_reviewer_never_becomes_it(audit, step):
    task = editing.save_task(
        audit, TaskDraft(prompt="Advise.", rubric=(CriterionDraft(text="Is right."),)), writer="Lead"
    )
    review, edits = stages.read_review_and_edits(audit, task)
    assert (review.author, review.stage, review.open_to("Lead"), edits) == ("Lead", Stage.DRAFT, [], [])
    step("Expert B", "ask-changes", "--note", "Too vague.")
    step("Expert B", "draft", refused="cannot be its author")
    assert step("Expert A", "draft") == "changes-asked"


def test_an_edit_or_an_import_undoes_approval_and_going_back_restores_it(audit, step, load):
    step("Expert B", "approve")
    was = editing.draft_of(audit, 1)
    review, _ = stages.read_review_and_edits(audit, 1)
    assert edit(audit, title="A title", domain="Finance") is Stage.APPROVED
    first, *rest = was.rubric
    for change in (
        {"prompt": "Another."},
        {"rubric": (replace(first, weight=2), *rest)},
        {"rubric": (replace(first, text="Other."), *rest)},
        {"rubric": tuple(rest)},
        {"rubric": (*was.rubric, CriterionDraft(text="New."))},
    ):
        assert edit(audit, **change) is Stage.EDITED
        with pytest.raises(InputError, match="just been edited"):
            stages.take_step(audit, "Expert B", 1, Action.APPROVE, seen=review.version)
        assert edit(audit, prompt=was.prompt, rubric=was.rubric) is Stage.APPROVED
    details = [event.detail for event in task_history(*stages.read_review_and_edits(audit, 1))]
    assert any(detail.endswith(": 6 → 2") for detail in details)
    for table in ("task,criterion,criterion_text,weight\nt0,c2,Names a risk.,9", "task,prompt\nt0,Imported."):
        load(table, old_marks=OldMarks.KEEP)
        assert list_tasks(audit)[0].stage is Stage.EDITED
        assert step("Expert B", "approve") == "approved"


def test_the_limit_reaches_the_queue_draws_counts_and_assigning_and_keeps_marks(audit, step):
    item = next(item for item in marking.queue(audit, "Lead").items if item.task == 5)
    leaf = read_task(audit, 5).rubric[0]
    marking.set_mark(audit, "Lead", marking.Edit(item.response, leaf.id, leaf.revision, {"answer": Answer.YES}))
    change_settings(audit, {"approved_only": "yes"})
    now = status(audit)
    assert (now.readable, now.held_back, now.to_review, now.marks) == (0, 24, 12, 73)
    assert next_step(now).step is Step.REVIEW
    with pytest.raises(InputError, match="Only approved tasks"):
        samples.draw_sample(audit, 1)
    step("Expert B", "approve", "t1")
    open_ = {item.response for item in marking.queue(audit, "Lead").items}
    assert len(open_) == status(audit).unmarked == samples.plan_sample(audit).available == 4
    assert candidates.markable(audit.db).keys() == open_
    samples.draw_sample(audit, 1)
    assert marking.queue(audit, "Lead").drawn < open_
    edit(audit, prompt="Another.")
    with pytest.raises(InputError, match="begin a new sample"):
        samples.draw_sample(audit, 1)
    assert samples.draw_sample(audit, 2, anew=True) == 2


def test_the_next_step_knows_about_the_team(audit):
    now = status(audit)
    assert next_step(now).assignable
    assert "2 packets that are still out. 3 marks wait" in next_step(now, TeamWork(2, 3)).sentence
    assert "rule on the 3 marks" in next_step(replace(now, unmarked=0), TeamWork(0, 3)).sentence
