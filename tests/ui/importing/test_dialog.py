import shlex

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit

from onemb_desktop.formats.containers.sheet_writing import OutputSheet, write_sheets
from onemb_desktop.operations.importing import import_files
from onemb_desktop.operations.project.opening import create_project
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.scores import scores as score_models
from onemb_desktop.ui.importing.past_imports import ImportsDialog
from onemb_desktop.ui.reading.view import ReadingView


@pytest.fixture
def bring(user, path, write):
    create_project(path)
    window = user.start(path, expert="Lead")

    def bring(text, step):
        user.expect(step)
        window.take([write("sheet.csv", text)])
        user.settle()

    return bring


def wait(user, dialog):
    user.qtbot.waitUntil(lambda: not dialog.busy, timeout=20_000)


def pick(user, dialog, name, text):
    box = next(box for box in dialog.findChildren(QComboBox) if name in box.accessibleName() and box.isVisible())
    box.setFocus()
    user.press("End", *["Up"] * (box.count() - 1 - box.findText(text)))
    assert box.currentText() == text
    wait(user, dialog)


def raters(project):
    return {(rater.name, rater.kind.value, rater.marks) for rater in status(project()).raters}


def test_proposals_are_shown_then_remembered(user, bring, project):
    bring("id,human,judge\n1,yes,no\n2,N/A,yes", user.choose("Import", "suggested"))
    assert raters(project) == {("human", "expert", 2), ("judge", "judge", 2)}

    def afresh(dialog):
        assert "Remembered" in user.reads()
        user.click("Start afresh")
        wait(user, dialog)
        assert "Remembered" not in user.reads()
        user.choose("Import", "suggested")(dialog)

    bring("id,human,judge\n3,yes,no", afresh)
    assert status(project()).marks == 6


def test_nothing_is_imported_until_each_question_has_an_answer(user, bring, project):
    def answer(dialog):
        for name, text in (
            ("Ann", "Expert's marks"),
            ("Box", "Judge's verdicts"),
            ("half", "Unsure"),
            ("penalties", "The response is free of the fault"),
        ):
            assert not dialog.confirm.isEnabled()
            pick(user, dialog, name, text)
        user.choose("Import", "the fault was avoided")(dialog)

    rows = "t,m,a,2,pass,half\nt,m,b,-1,fail,pass\nt,m,c,1,pass,pass"
    bring("task,model,criterion,weight,Ann,Box\n" + rows, answer)
    assert raters(project) == {("Ann", "expert", 3), ("Box", "judge", 2)}  # unsure is not counted


def test_a_likely_word_in_a_plain_table_is_tried(user, bring, project):
    def accept(dialog):
        wait(user, dialog)
        user.choose("Import", "suggested")(dialog)

    bring("task,model,criterion,rater,rater_kind,mark\nt,m,a,A,expert,yes\nt,m,b,A,expert,N/A", accept)
    assert raters(project) == {("A", "expert", 2)}


def test_all_problems_can_be_copied_and_the_file_checked_again(user, bring, write, project):
    def correct(dialog):
        user.click("Copy")
        assert QApplication.clipboard().text() == dialog.findChild(QPlainTextEdit).toPlainText()
        assert QApplication.clipboard().text().count("column “hours”") == 50
        write("sheet.csv", "task,hours\nt,2")
        user.click("Check again")
        wait(user, dialog)
        user.click("Import")

    bring("task,hours\n" + "".join(f"t{n},soon\n" for n in range(50)), correct)
    assert status(project()).tasks == 1


def test_each_sheet_is_suggested_as_a_model(user, path, tmp_path, project):
    pages = [
        OutputSheet(name, ("task", "human", "judge"), [["t", said, said]]) for name, said in (("a", "yes"), ("b", "no"))
    ]
    write_sheets(tmp_path / "w.xlsx", pages)
    create_project(path)
    window = user.start(path, expert="Lead")

    def accept(dialog):
        wait(user, dialog)
        import_as(user, "--sheet-model a=a", "--sheet-model b=b")(dialog)

    user.expect(accept)
    window.take([tmp_path / "w.xlsx"])
    user.settle()
    assert (status(project()).responses, status(project()).marks) == (2, 4)


def test_tables_with_other_headers_can_each_be_of_a_model(user, path, write, project):
    files = [write("a.csv", "id,human,judge\n1,yes,yes"), write("b.csv", "id,human,judge,seconds\n1,no,no,3")]
    create_project(path)
    window = user.start(path, expert="Lead")

    def answer(dialog):
        wait(user, dialog)
        pick(user, dialog, "Which items are they?", "The same items, with a table for each model")
        import_as(user, "--sheet-model a=a", "--sheet-model b=b")(dialog)

    user.expect(answer)
    window.take(files)
    user.settle()
    assert (status(project()).responses, status(project()).marks) == (2, 4)


def test_a_guessed_encoding_is_shown_and_another_can_be_chosen(user, bring, project):
    def correct(dialog):
        wait(user, dialog)
        assert "Check the encoding of sheet.csv" in user.reads()
        assert "Größe" not in user.reads()
        pick(user, dialog, "Encoding", "Western European (Windows-1252)")
        user.choose("Import", "Line 2 reads “a,Größe”")(dialog)

    bring("task,prompt\na,Größe".encode("cp1252"), correct)
    assert project().db.run("SELECT prompt FROM task_text").fetchall() == [("Größe",)]


@pytest.mark.parametrize(("cut", "scores"), [("", [0, 0.5, 1]), ("3", [0, 1, 1])])
def test_ratings_are_offered_a_scale_or_a_cut(user, bring, project, cut, scores):
    def accept(dialog):
        wait(user, dialog)
        assert "Are the marks on a scale?" in user.reads()
        assert "What does" not in user.reads()
        if cut:
            next(edit for edit in dialog.findChildren(QLineEdit) if "count as yes" in edit.accessibleName()).setFocus()
            user.type(cut)
            wait(user, dialog)
        user.click("Import")

    bring("id,response,human,judge\n1,One.,1,1\n2,Two.,3,4\n3,Three.,5,5", accept)
    assert [response.score for response in score_models(project(), None).figures.responses] == scores


def test_a_scale_that_cannot_be_read_says_why_and_leaves_none_half_typed(user, bring, project):
    def mistype(dialog):
        wait(user, dialog)
        next(box for box in dialog.findChildren(QComboBox) if "on a scale" in box.accessibleName()).setFocus()
        user.press("Ctrl+A")
        user.type("5-25")
        wait(user, dialog)
        assert "A scale has 2 to 11 levels" in user.reads()
        import_as(user, "--scale 1-5")(dialog)

    bring("id,human,judge\n1,1,1\n2,3,4\n3,5,5", mistype)
    assert status(project()).marks == 6


SHEET = "id,query,answer,ann_1,ann_2,consensus,llm\n1,Why?,So.,1,1,1,1\n2,How?,Thus.,0,1,1,0\n3,Who?,Me.,0,0,0,0"


def test_a_file_dropped_on_start_needs_no_project_and_opens_agreement(user, write, tmp_path):
    window = user.start(expert="Lead")
    sentence = "3 tasks, 3 responses, 9 marks, 2 experts, 1 judge; 1 column unused"

    def check(dialog):
        assert sentence in user.reads()
        import_as(user, "--map consensus=ignore")(dialog)

    user.expect(check)
    window.take([write("ferries.csv", SHEET)])
    user.settle()
    assert (window.project_path, window.view.current) == (tmp_path / "ferries.onemb", "agreement")


def test_the_sentence_the_first_response_and_the_command_follow_the_roles(user, bring, project, onemb):
    commands = []

    def change(dialog):
        shown = dialog.findChild(ReadingView)
        assert all(text in shown.toPlainText() for text in ("Why?", "So.", "llm: Yes"))
        pick(user, dialog, "consensus", "The ruling")
        pick(user, dialog, "Who is ann_2?", "An LLM judge")
        pick(user, dialog, "query", "Response")
        assert "So." not in shown.toPlainText()
        user.click("Copy the command")
        commands.append(QApplication.clipboard().text())
        user.choose("Import", "12 marks, 1 expert, 2 judges; 1 column unused")(dialog)

    bring(SHEET, change)
    assert {(name, kind) for name, kind, _ in raters(project)} >= {("ann_2", "judge"), ("consensus", "expert")}
    assert project().db.value("SELECT count(*) FROM current WHERE kind = 1") == 3
    assert onemb(*shlex.split(commands[0])[1:], "--forget", "--json").data["files"][0]["repeated"]


def test_names_make_a_combined_role_and_more_options_reach_the_marks(user, bring, project):
    def name_it(dialog):
        user.type("Ann")
        user.press("Tab")
        user.type("Clarity")
        user.click("Apply")

    def simulate(dialog):
        next(box for box in dialog.findChildren(QComboBox) if box.accessibleName() == "The marks are").setCurrentIndex(
            1
        )
        user.click("Apply")

    def change(dialog):
        user.expect(name_it)
        user.click("Name…")
        wait(user, dialog)
        user.expect(simulate)
        user.click("More options…")
        wait(user, dialog)
        import_as(user, "human=expert:Ann+criterion-marks:Clarity", "--provenance simulated")(dialog)

    bring("id,response,human\n1,So.,yes", change)
    assert project().db.run("SELECT key, provenance FROM current, criterion").fetchall() == [("Clarity", 1)]


def test_saying_which_of_two_words_is_good_settles_the_other(user, bring, project):
    def answer(dialog):
        assert "Which is the good one?" in user.reads()
        assert not dialog.confirm.isEnabled()
        pick(user, dialog, "“keep”", "Yes")
        import_as(user, "--word drop=no")(dialog)

    bring("id,human,judge\n1,keep,keep\n2,drop,keep\n3,drop,drop", answer)
    assert [response.score for response in score_models(project(), None).figures.responses] == [1, 0, 0]


def test_a_large_file_shows_its_first_rows_and_is_then_checked_whole(user, bring, project, monkeypatch):
    monkeypatch.setattr(import_files, "_LARGE_BYTES", 0)

    def accept(dialog):
        wait(user, dialog)
        user.choose("Import", "400 tasks", "1 expert, 1 judge")(dialog)

    rows = "".join(f"{n},yes,{'no' if n == 399 else ''}\n" for n in range(400))
    bring("id,judge,human\n" + rows, accept)
    assert raters(project) == {("judge", "judge", 400), ("human", "expert", 1)}


def test_a_raters_kind_is_corrected_after_the_import(user, load, path, project):
    load("task,model,criterion,rater,rater_kind,mark\nt,m,c,Ann,expert,yes\nt,m,c,Box,expert,no")
    window = user.start(path, expert="Lead")

    def correct(dialog):
        next(box for box in dialog.findChildren(QComboBox) if "Box" in box.accessibleName()).setCurrentIndex(1)
        user.click("Close")

    user.expect(correct)
    ImportsDialog(window, window.view.workspace).run()
    assert raters(project) == {("Ann", "expert", 1), ("Box", "judge", 1)}


def import_as(user, *flags):
    """A step that checks the command which the dialog copies, and imports."""

    def step(dialog):
        user.click("Copy the command")
        assert [flag for flag in flags if flag not in QApplication.clipboard().text()] == []
        user.click("Import")

    return step
