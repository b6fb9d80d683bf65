import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from onemb_desktop.domain.errors import CancelledError, InputError, MarkedChangeError, MissingRaterError
from onemb_desktop.domain.terms import Answer, OldMarks
from onemb_desktop.operations import marking, scores
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.store.file.database import Database

RUBRIC = "task,prompt,criterion,criterion_text,weight\n"
MARKS = "task,model,criterion,rater,rater_kind,mark\n"


@pytest.fixture
def marked(load):
    load(
        RUBRIC + "t,Add.,a,Says 4.,2\nt,,b,Is brief.,2",
        "task,model,response\nt,m,Four.",
        MARKS + "t,m,a,E,expert,yes\nt,m,b,E,expert,no",
    )


def score(project):
    return scores.scores(project()).figures.responses[0].score


def test_order_of_files_does_not_matter(path, material, project):
    result = import_files(path, material[::-1])
    assert (result.warnings, result.added.criteria, result.added.responses, result.added.marks) == ([], 36, 24, 72)
    assert [c.weight for c in read_task(project(), 1).rubric] == [6, 4, -5]


def test_bad_cells_are_all_named_and_nothing_is_made(load, tmp_path):
    with pytest.raises(InputError) as raised:
        load('task,prompt,criterion,weight\nt,"two\nlines",a,1\nt,,b,heavy\n,,c,1')
    assert "table0.csv, line 4: column “weight”: “heavy” is not a number" in str(raised.value)
    assert "line 5: The row names no task" in str(raised.value)
    assert [file.name for file in tmp_path.iterdir()] == ["table0.csv"]


@pytest.mark.usefixtures("marked")
@pytest.mark.parametrize(
    ("table", "message"),
    [
        (
            MARKS + "new,m,a,E,expert,yes\nnew,m,a,e ,expert,no",
            "line 3: On “a”, E's mark is “no” here, but “yes” at table0.csv, line 2",
        ),
        (RUBRIC + "new,,a,,-1\nnew,,a,,-2", "weight is"),
        ("task,model,response\nnew,m,x\nt,m,Five.", "already has a different response"),
        (MARKS + "new,m,a,E,judge,yes", "is an expert"),
        ("task,criterion,parent\nnew,a,b\nnew,b,a", "under itself"),
        ("task,scheme,criterion,weight\nnew,tree,a,-1", "negative weight"),
        ("task,hours\nnew,2\nTotal,2", "row of totals"),
        ("task,value,currency\nnew,€5,USD", "not in USD"),
    ],
)
def test_contradictions_refuse_the_whole_import(load, project, table, message):
    before = status(project())
    with pytest.raises(InputError, match=message):
        load(table)
    assert status(project()) == before


def test_a_dry_run_and_a_cancelled_run_change_nothing(load, path, material, project):
    assert load("task\na", dry_run=True).added.tasks == 1
    assert not path.exists()
    load("task\na")
    assert load("task\nb", dry_run=True).added.tasks == 1

    def cancel_late(step, share):
        if share > 0.9:
            raise CancelledError

    with pytest.raises(CancelledError):
        import_files(path, material, progress=cancel_late)
    assert status(project()).tasks == 1


@pytest.mark.usefixtures("marked")
def test_repeating_an_import_cannot_undo_a_correction(load, project):
    load(MARKS + "t,m,b,E,expert,yes")
    assert load(MARKS.upper().replace(",", ";") + "t;m;b;E;expert;N\r\nt;m;a;E;expert;Y").files[0].repeated
    assert score(project) == 1
    first = marking.sheet(project(), "E", 1).task.rubric[0]
    marking.set_mark(project(), "E", marking.Edit(1, first.id, first.revision, {"answer": Answer.NO}))
    assert load(MARKS + "t,m,a,E,expert,yes\nt,m,a,F,expert,unsure").changed.marks == 0
    assert score(project) == 0.5


@pytest.mark.usefixtures("marked")
def test_rewording_sets_marks_aside_and_going_back_restores_them(load, project):
    assert "not counted" in load(RUBRIC + "t,,a,Says 5.,").warnings[0]
    assert (score(project), status(project()).marks) == (None, 1)
    load(RUBRIC + "t,,a,Says  4.,6")
    assert score(project) == 0.75


@pytest.mark.usefixtures("marked")
@pytest.mark.parametrize("change", ["t,,b,,-2", "t,Subtract.,b,,"])
@pytest.mark.parametrize(("decision", "counted"), [(OldMarks.KEEP, True), (OldMarks.SET_ASIDE, False)])
def test_a_changed_sign_or_prompt_asks(load, project, change, decision, counted):
    with pytest.raises(MarkedChangeError):
        load(RUBRIC + change)
    load(RUBRIC + change, old_marks=decision)
    assert (score(project) is not None) is counted


def test_filling_in_texts_and_weights_keeps_the_marks(load, project):
    load(MARKS + "t,m,a,E,expert,yes\nt,m,b,E,expert,yes")
    load(RUBRIC + "t,Add.,a,Says 4.,4\nt,,b,Rambles.,-1")
    assert score(project) == 0.75


@pytest.mark.usefixtures("marked")
@pytest.mark.parametrize("row", ["tt,m,a", "t,mm,a", "t,m,aa"])
def test_a_mistyped_id_is_warned_of(load, row):
    assert "mistyped" in load(f"{MARKS}{row},E,expert,yes").warnings[0]


def test_criteria_are_matched_by_wording_and_repeats_are_kept_apart(load, project):
    load(
        "task,model,criterion_text,rater,rater_kind,mark\n"
        + "\n".join(f"t,{m},{c},E,expert,yes" for m in "xy" for c in "AAB"),
        "task,criterion,criterion_text\nt,7,B",
    )
    assert sorted(c.text for c in read_task(project(), 1).rubric) == ["A", "A", "B"]
    assert status(project()).marks == 6


def test_marks_need_a_rater_and_its_kind(load):
    for table in ("task,model,criterion,mark\nt,m,c,yes", "task,model,criterion,rater,mark\nt,m,c,Who,yes"):
        with pytest.raises(MissingRaterError):
            load(table)


def test_a_stale_row_in_a_grown_file_is_held_back_unless_restated(load, project):
    head = "task,model,criterion,rater,rater_kind,mark,hours,value,currency\n"
    load(head + "t,m,a,E,expert,yes,10,5,USD")
    load(head + "t,m,a,E,expert,no,20,6,USD")
    grown = head + "t,m,a,E,expert,yes,10,5,USD\nu,m,a,E,expert,yes,,,"

    def standing():
        task = value_project(project()).figures.tasks[0]
        return score(project), task.hours, task.given.amount

    assert (load(grown).held_back, standing()) == (3, (0, 20, 6))
    assert (load(grown, restate=True).held_back, standing()) == (0, (1, 10, 5))


@pytest.mark.parametrize("blind_at_first", [True, False])
def test_blindness_and_provenance_change_only_when_restated(load, project, blind_at_first):
    def standing():
        found = agreement(project()).figures
        return bool(found.judges[0].n), bool(scores.scores(project()).figures.stand_ins)

    load(MARKS + "t,m,a,J,judge,yes")
    load(MARKS.replace("\n", ",provenance\n") + "t,m,a,E,expert,yes,simulated", blind=blind_at_first)
    assert "keep their standing" in load(MARKS + "t,m,a,E,expert,yes", blind=not blind_at_first).warnings[0]
    assert standing() == (blind_at_first, True)
    load(MARKS + "t,m,a,E,expert,yes", blind=not blind_at_first, restate=True)
    assert standing() == (not blind_at_first, False)


def test_a_blank_weight_beside_others_is_warned_of_and_a_mistyped_currency_refused(load):
    assert "count as 1" in load(RUBRIC + "t,,a,A,5\nt,,b,B,").warnings[0]
    with pytest.raises(InputError, match="“UDS” is not a currency"):
        load("task,value,currency\nt,5,UDS")


def test_every_bad_cell_of_a_row_is_named(load):
    with pytest.raises(InputError, match=r"(?s)line 2: column “weight”.*line 2: column “sample”"):
        load("task,criterion,weight,model,sample\nt,a,heavy,m,first")


def test_rows_with_no_mark_may_lack_a_model_or_a_criterion(load):
    added = load(MARKS + "t,m,a,E,expert,yes\nt,,b,,,\nt,n,,,,\nu,,,,,").added
    assert (added.tasks, added.criteria, added.responses, added.marks) == (2, 2, 2, 1)


@pytest.mark.parametrize(("mark", "answer"), [("no", Answer.NO), ("yes", Answer.YES), ("", Answer.CLEARED)])
def test_a_blind_mark_is_logged_before_the_one_that_replaced_it(load, path, mark, answer):
    table = f"task,model,criterion,rater,rater_kind,mark,blind_mark\nt,m,a,E,expert,{mark},yes"
    assert load(table).added.marks == 1
    for again in (load(table + "\nu"), load(table, restate=True)):
        assert (again.added.marks, again.changed.marks, again.held_back) == (0, 0, 0)
    with Database.open(path) as db:
        assert db.run("SELECT answer, blind FROM entry ORDER BY id").fetchall() == [(Answer.YES, 1), (answer, 0)]
        assert db.run("SELECT answer, blind_answer, conflict FROM current").fetchall() == [(answer, Answer.YES, 0)]


def test_a_file_is_known_again_in_any_order_but_not_with_marks_swapped(load):
    assert not load(MARKS + "t,m,a,E,expert,yes\nt,m,b,E,expert,no").files[0].repeated
    assert load(MARKS + "t,m,b,E,expert,no\nt,m,a,E,expert,yes").files[0].repeated
    assert load(MARKS + "t,m,a,E,expert,no\nt,m,b,E,expert,yes").changed.marks == 2


PAUSING = """
import sys
from pathlib import Path
from onemb_desktop.operations.importing.import_files import import_files

def pause(step, share):
    if share >= float(sys.argv[3]):
        print(flush=True)
        input()

import_files(Path(sys.argv[1]), [Path(sys.argv[2])], progress=pause)
"""


def kill_import(path, write, share):
    """Kill a process that is this far through an import too large for SQLite's cache. Returns its temporary files."""
    big = write("big.csv", "task,prompt\n" + "".join(f"big{n},{'word ' * 4000}\n" for n in range(400)))
    (temporary := path.with_name("temporary")).mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", PAUSING, path, big, str(share)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(temporary)},
    ) as process:
        assert process.stdout.readline()
        process.kill()
    return list(temporary.iterdir())


@pytest.mark.usefixtures("marked")
@pytest.mark.parametrize("share", [0, 0.95])
def test_a_killed_import_leaves_the_project_as_it_was(path, write, share):
    def everything():
        with closing(sqlite3.connect(path)) as connection:
            return list(connection.iterdump())

    before = everything()
    assert kill_import(path, write, share) == []
    assert everything() == before
    assert {file.name for file in path.parent.iterdir() if file.suffix != ".csv"} == {path.name, "temporary"}


def test_a_killed_import_makes_no_project(path, write):
    assert kill_import(path, write, 0.95) == []
    assert {file.name for file in path.parent.iterdir()} == {"big.csv", "temporary"}
