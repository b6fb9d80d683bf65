import pytest

from onemb_desktop.domain.terms import Answer, OldMarks, RaterKind
from onemb_desktop.operations import marking
from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.value.valuation import value_project

TABLES = ("task", "task_text", "criterion", "response", "response_text", "current")


def contents(project):
    assert project.db.value("PRAGMA foreign_key_check") is None
    return [project.db.run(f"SELECT * FROM {table}").fetchall() for table in TABLES], status(project)


def withdraw_last(project):
    last = next(one for one in past_imports.imports(project) if one.withdrawn is None)
    return past_imports.withdraw_import(project, last.number, "A mistake")


@pytest.mark.parametrize(
    "mistake",
    [
        "task,model,criterion,mark,rater,rater_kind\nt0,secret-alpha,c1,no,Judge,judge\nt0,secret-alpha,c2,no,New,expert",
        "task,model,criterion,mark,rater,rater_kind\nt00,secret-alpha,c1,no,Judge,judge\nt0,typo,c9,no,Judge,judge",
        "task,domain,prompt,criterion,criterion_text,weight\nt0,Law,Another question.,c1,Other words.,-2.5",
        "task,criterion,parent,scheme\nt1,c1a,c1,\nnew,top,,tree\nnew,leaf,top,",
        "task,hours,wage,currency,value,rater\nt0,2,100,USD,5,New\nnew,3,100,USD,,New",
    ],
)
def test_withdrawing_an_import_leaves_the_project_as_it_was(path, material, project, load, mistake):
    import_files(path, material)
    before = contents(opened := project())
    for _ in range(2):
        load(mistake, old_marks=OldMarks.SET_ASIDE)
        assert contents(opened) != before
        withdraw_last(opened)
        assert contents(opened) == before
    assert value_project(opened).figures.totals == {}


def test_a_name_imported_as_the_wrong_kind_is_free_again(load, project):
    load(marks := "task,model,criterion,mark\nt,m,c,yes", rater="GPT", rater_kind=RaterKind.EXPERT)
    withdraw_last(project())
    load(marks, rater="GPT", rater_kind=RaterKind.JUDGE)
    assert [(rater.name, rater.kind, rater.marks) for rater in status(project()).raters] == [
        ("GPT", RaterKind.JUDGE, 1)
    ]


def test_what_an_expert_has_marked_since_stays(path, material, project, onemb):
    import_files(path, material)
    opened = project()
    sheet = marking.sheet(opened, "A", marking.queue(opened, "A").items[0].response)
    one = sheet.task.rubric[0]
    marking.set_mark(opened, "A", marking.Edit(sheet.response, one.id, one.revision, {"answer": Answer.YES}))
    assert (
        "Removed with it: 11 tasks, 33 criteria, 23 responses."
        in onemb("withdraw", path, 1, "--because", "Wrong files").out
    )
    after = marking.sheet(opened, "A", sheet.response)
    assert (after.task, after.text, status(opened).marks) == (sheet.task, sheet.text, 1)
    assert onemb("imports", path, "--json").data["imports"][0]["withdrawn"] == "Wrong files"
    import_files(path, material)
    assert (status(opened).tasks, status(opened).marks) == (12, 73)


def test_a_half_typed_note_keeps_its_whole_rubric(path, material, project):
    import_files(path, material)
    opened = project()
    sheet = marking.sheet(opened, "A", marking.queue(opened, "A").items[0].response)
    marking.save_draft(opened, "A", sheet.response, sheet.task.rubric[0].id, "Half")
    withdraw_last(opened)
    assert marking.sheet(opened, "A", sheet.response).task == sheet.task


def test_what_a_later_import_needs_goes_only_when_that_is_withdrawn_too(path, material, project):
    for file in material:
        import_files(path, [file])
    opened = project()
    assert past_imports.withdraw_import(opened, 1, "Wrong").tasks == 0
    assert status(opened).marks == 72
    withdraw_last(opened)
    withdraw_last(opened)
    assert contents(opened)[0] == [[]] * len(TABLES)


def test_marks_that_later_files_repeat_outlive_the_first(load, project):
    rows = [f"t{n},m,c,yes,A,expert" for n in range(4)]
    for n in (2, 3, 4):
        load("\n".join(["task,model,criterion,mark,rater,rater_kind", *rows[:n]]))
    opened = project()
    for number, repeated, left in ((1, 2, 4), (2, 3, 4), (3, 0, 0)):
        assert (past_imports.withdraw_import(opened, number, "Superseded").repeated, status(opened).marks) == (
            repeated,
            left,
        )
