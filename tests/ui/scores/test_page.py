import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from onemb_desktop.operations import scores
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.ui.widgets.table import TableView


@pytest.fixture
def lead(user, path, material):
    import_files(path, material)
    user.start(path, expert="Lead").view.go("scores")
    user.settle()
    return user


def table(user, name):
    return next(
        view for view in user.page.findChildren(TableView) if view.accessibleName() == name and view.isVisible()
    )


def test_every_tab_fits_has_content_and_says_whose_marks_it_rests_on(user):
    user.start(expert="Lead").open_sample()
    user.window.resize(1280, 660)
    user.window.view.go("scores")
    user.settle()
    assert user.tabs() == ["Leaderboard", "Compare", "Details", "Tasks"]
    for title, words in {
        "Compare": "Tasks won",
        "Tasks": "screened",
        "Leaderboard": "What makes the difference",
    }.items():
        user.open_tab(title)
        assert words in user.reads()
        assert "The marks are" in user.reads()
        assert user.scrolls_sideways() == []

    user.open_tab("Details")
    details = [user.page.detail.itemText(n) for n in range(user.page.detail.count())]
    assert {"Score by domain", "Near misses", "Penalties", "Rank by whose marks"} <= set(details)
    assert not {"Several tries", "Gated score"} & set(details)
    for detail in details:
        user.pick(user.page.detail, detail)
        assert any(view.isVisible() and view.items() for view in user.page.findChildren(TableView))
        assert user.scrolls_sideways() == []


def test_an_unfit_judge_is_named_on_scores_and_value_with_its_corrected_figures(user):
    user.start(expert="Lead").open_sample()
    user.window.view.go("scores")
    user.settle()
    user.pick(user.page.rater, "Marks: Careful judge")
    assert "fit for" not in user.reads()
    user.pick(user.page.rater, "Marks: Lenient judge")
    assert "Lenient judge is not fit for ranking models, reporting scores or pass/fail decisions." in user.reads()
    user.expect(user.choose("Close", "Corrected score", "Corrected earned value"))
    user.click("Corrected figures…")
    user.settle()

    user.window.view.go("value")
    user.settle()
    user.open_tab("Models")
    user.pick(user.page.rater, "Marks: Lenient judge")
    assert "Lenient judge is not fit for pass/fail decisions." in user.reads()


def test_the_lite_subset_is_drawn_once_and_narrows_the_scores(lead):
    assert not lead.page.lite.isVisible()
    lead.open_tab("Tasks")

    def type_a_size(dialog):
        lead.qtbot.keyClicks(dialog.focusWidget(), "4")
        lead.choose("Draw", "takes 5 models")(dialog)

    lead.expect(type_a_size)
    lead.click("Draw the Lite subset…")
    lead.settle()
    lead.open_tab("Leaderboard")
    lead.click("Only the Lite subset")
    lead.settle()
    lead.qtbot.wait(1)
    assert "Only the 4 tasks of the Lite subset" in lead.reads()
    assert table(lead, "Leaderboard").items()[0][3].text == "4"


def test_a_gap_leads_to_its_comparison_whose_sides_can_be_changed(lead):
    board = table(lead, "Leaderboard")
    last = board.model().index(0, board.model().columnCount() - 1)
    assert last.data() == "Cannot tell"
    QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=board.visualRect(last).center())
    lead.qtbot.waitUntil(lambda: "secret-alpha and secret-beta cannot be told apart" in lead.reads())
    lead.page.first.setFocus()
    lead.press("Down")
    lead.qtbot.waitUntil(lambda: "Choose two different" in lead.reads())
    assert lead.page.first.hasFocus()


def test_a_task_is_excluded_only_with_a_reason_and_can_be_taken_back(lead, project):
    def exclude(dialog):
        lead.type("t11")
        lead.press("Return")
        assert "Give a reason" in lead.reads(dialog)
        lead.press("Tab", "Tab")
        lead.type("Too easy")
        lead.press("Return")

    lead.open_tab("Tasks")
    assert len(table(lead, "Tasks that every model passes").items()) == 11
    lead.expect(exclude)
    lead.click("Exclude a task…")
    lead.settle()
    lead.qtbot.wait(1)
    assert len(table(lead, "Tasks that every model passes").items()) == 10
    assert [(one.task, one.reason) for one in scores.scores(project()).figures.excluded] == [("t11", "Too easy")]
    lead.expect(lead.choose("Count it again"))
    lead.click("Take back an exclusion…")
    lead.settle()
    assert not scores.scores(project()).figures.excluded


def test_a_persons_answer_becomes_a_baseline_row(lead):
    def paste(dialog):
        dialog.text.setFocus()
        lead.type("The value is $1.2m.")
        lead.click("Add")

    lead.expect(lead.answer("t7"), paste)
    lead.click("Add a human's answer…")
    lead.settle()
    lead.qtbot.wait(1)
    row = table(lead, "Leaderboard").items()[-1]
    assert (row[0].text, row[-1].text) == ("Human expert", "Baseline")


def test_any_of_many_tags_can_be_found_in_the_heat_map(user, load, path):
    rows = [
        [f"t{n}", f"tag {n}", f"m{m}", "c", "E", "expert", "y" if n > m else "n"] for n in range(12) for m in range(9)
    ]
    load([["task", "tags", "model", "criterion", "rater", "rater_kind", "mark"], *rows])
    user.start(path, expert="Lead").view.go("scores")
    user.settle()
    user.open_tab("Details")
    user.page.detail.setFocus()
    user.qtbot.waitUntil(lambda: "Score by tag: the 7 largest of 12" in user.reads())
    user.press("Tab")
    user.type("G 8")
    user.qtbot.wait(1)
    assert [row[1].text for row in table(user, "Score by tag").items()] == ["100.0%"] * 8 + ["0.0%"]


def test_a_barely_begun_model_is_listed_last_as_in_progress(user, path, material, load):
    import_files(path, material)
    load("task,model,criterion,rater,rater_kind,mark\n" + "".join(f"t0,new,c{n},Judge,judge,no\n" for n in (1, 2, 3)))
    user.start(path, expert="Lead").view.go("scores")
    user.settle()
    board = table(user, "Leaderboard").model()
    rows = [(board.index(row, 0).data(), board.index(row, board.columnCount() - 1).data()) for row in range(3)]
    assert rows == [("1. secret-alpha", "Cannot tell"), ("1. secret-beta", "–"), ("new", "In progress")]
    assert "In progress and not ranked" in user.reads()
