"""Marking responses that are files, by keys and mouse."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest

from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.team.rulings import RulingsView

RUBRIC = """task,prompt,criterion,criterion_text
t,Value the target.,c1,Gives a summary.
t,Value the target.,c2,Deducts net debt of $35 million.
t,Value the target.,c3,Computes the terminal value.
t,Value the target.,c4,Names customer concentration.
"""


@pytest.fixture
def files(made):
    return {
        "advice.pdf": made.pdf("Summary of the bid", "Nothing much", "We deduct net debt of $35 million."),
        "model.xlsx": made.unsaved_workbook(
            Inputs=[["Growth", 0.025]], Model=[["Year", 3], ["Flow", 16], ["Terminal value", "=B1*73"]]
        ),
        "slides.pptx": made.deck(
            {"shapes": made.shape("Risks")}, {"shapes": made.shape("Customer concentration and debt")}
        ),
    }


@pytest.fixture
def start(user, path, lay_out):
    def start(files, models=("m",), more=None):
        laid_out = {f"t/{model}/{name}": data for model in models for name, data in files.items()}
        import_files(path, [lay_out({"rubric.csv": RUBRIC} | laid_out | (more or {}))])
        user.start(path, marking=True, expert="Expert")
        settle(user)
        return user.page.view.reader

    return start


def settle(user):
    for reader in user.page.view.readers:
        reader.guide.match()
    user.settle()


def tab_titles(user):
    tabs = user.page.view.tabs
    return [tabs.tabText(index) for index in range(tabs.count())]


def quote_of(user):
    state = user.page.state
    return state.mark(state.outline.current).quote


def test_each_file_and_attachment_is_a_tab(user, start, files, made):
    texts = start(files, more={"t/attachments/brief.docx": made.memo("The brief")}).texts
    assert tab_titles(user) == ["Task", "Task: brief.docx", "Response A: advice.pdf", "model.xlsx", "slides.pptx"]
    assert "Page 1 of 3" in user.reads()
    user.press("[")
    assert (texts.shows_task, texts.reading.text) == (True, "The brief")
    user.press("E")
    assert "Only the response can be quoted" in user.reads()
    user.press("]", "]")
    assert texts.reading.text == "Growth\t0.025"


def test_passages_and_quotes_go_across_files_and_keep_their_places(user, start, files):
    reader = start(files)
    expected = [("advice.pdf", "page 3"), ("model.xlsx", "Model!A3:B3"), ("slides.pptx", "slide 2")]
    for file, place in expected:
        user.press("Down")
        settle(user)
        assert reader.texts.reading.is_in_sight(reader.guide.pointed)
        user.press("E")
        assert (quote_of(user).file, quote_of(user).place) == (file, place)
    user.press("Up", "Up")
    settle(user)
    pane = reader.texts.reading
    assert [pane.text[slice(*span)] for span in pane.highlights.spans[Highlight.QUOTE]] == [
        "We deduct net debt of $35 million."
    ]
    assert "Page 3 of 3" in user.reads()


def test_terms_and_find_count_every_file(user, start, files):
    reader = start(files)
    user.press("Ctrl+F")
    user.type("debt")
    user.settle()
    assert "1 of 1 · 1 more in the response" in user.reads()
    assert tab_titles(user) == ["Task", "Response A: advice.pdf (1)", "model.xlsx", "slides.pptx (1)"]
    user.press("Return")
    assert reader.texts.path == "slides.pptx"
    user.press("Escape", "Down", "Down")
    settle(user)
    user.press("[")
    settle(user)
    assert {sighting.term.text: len(sighting.spans) for sighting in reader.guide.sightings} == {"terminal value": 1}
    user.press("K")
    assert reader.texts.place[:2] == ("model.xlsx", 1)


def test_words_are_selected_on_the_real_page(user, start, made):
    pane = start({"advice.pdf": made.pdf("First line here\nSecond line here")}).texts.reading
    zoom = pane.zoom
    user.press("Ctrl+-")
    user.settle()
    assert pane.zoom < zoom

    def on_screen(x, y):
        scale = pane.zoom * 96 / 72
        return QPoint(round((pane.viewport().width() - 600 * scale) / 2 + x * scale), round(10 + y * scale))

    QTest.mousePress(pane.viewport(), Qt.MouseButton.LeftButton, pos=on_screen(55, 76))
    QTest.mouseMove(pane.viewport(), on_screen(300, 76))
    QTest.mouseRelease(pane.viewport(), Qt.MouseButton.LeftButton, pos=on_screen(300, 76))
    user.press("Y", "Up")
    assert (quote_of(user).text, quote_of(user).place) == ("Second line here", "page 1")


def test_the_grid_shows_a_formula_with_no_value_and_keys_still_mark(user, start, made):
    grid = start({"model.xlsx": made.unsaved_workbook(Model=[[2, "=A1*3"]])}).texts.reading
    assert grid.model().index(0, 1).data() == "=A1*3"
    assert "1 formula has no saved value" in user.reads()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(grid.model().index(0, 0)).center())
    user.press("Right")
    assert "B1\n=A1*3   ·   no saved value" in user.reads()
    user.press("E", "Y", "Escape", "Up")
    state = user.page.state
    assert state.mark(state.outline.current).answer is Answer.YES
    assert quote_of(user) == Quote("=A1*3", file="model.xlsx", place="Model!B1")


@pytest.mark.usefixtures("with_libreoffice")
def test_libreoffice_fills_in_values_and_draws_true_pages(user, start, made):
    texts = start({"model.xlsx": made.unsaved_workbook(Model=[["Summary", 4, "=B1*5"]])}).texts
    assert texts.reading.model().index(0, 2).data() == "20"
    assert "LibreOffice calculated 1 formula" in user.reads()
    user.click("True pages")
    settle(user)
    assert texts.response.shows_pages
    assert [texts.reading.text[slice(*span)] for span in texts.reading.highlights.spans[Highlight.TERM]] == ["Summary"]


def test_a_bad_file_gets_a_sentence_and_its_own_app(user, start, made, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.fileName()) or True)
    texts = start({"locked.pdf": made.pdf("Secret", encrypt="password"), "run.exe": bytes(64)}).texts
    assert texts.reading.text == "This file needs a password, so onemb cannot read it.\nOpen in its own app"
    texts.reading.own_link.emit("own-app")
    user.settle()
    user.press("]")
    user.expect(user.choose("Cancel", "Save a copy"))
    texts.reading.own_link.emit("own-app")
    user.settle()
    assert opened == ["locked.pdf"]


def test_find_says_that_a_scan_has_no_text(user, start, made):
    start({"scan.pdf": made.pdf(made.picture())})
    user.press("Ctrl+F")
    user.type("debt")
    user.settle()
    assert "This file has no text to search" in user.reads()
    user.press("Escape", "E")
    assert quote_of(user).place == "page 1"


def test_find_reads_a_clause_as_it_was_amended(user, start, made):
    changed = (
        made.run("Insurance of ")
        + f"<w:del>{made.run('one')}</w:del><w:ins>{made.run('two')}</w:ins>"
        + made.run(" million")
    )
    start({"contract.docx": made.word(made.paragraph(changed))})
    user.press("Ctrl+F")
    user.type("insurance of two million")
    user.settle()
    assert "1 of 1" in user.reads()


def test_the_jump_shows_the_matching_cell_of_a_wide_row_under_its_frozen_heading(user, start, made):
    def fill(book):
        sheet = book.add_worksheet("Stores")
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, [*range(40), "Remark"])
        for row in range(1, 90):
            sheet.write_row(row, 0, [*[0] * 40, "net debt" if row == 80 else "fine"])

    grid = start({"model.xlsx": made.workbook(fill)}).texts.reading
    user.press("Down")
    settle(user)
    assert grid.viewport().rect().contains(grid.visualRect(grid.model().index(80, 40)).center())
    assert grid.model().headerData(40, Qt.Orientation.Horizontal) == "AO  Remark"


def test_side_by_side_each_column_goes_to_its_own_file(user, start, files, made):
    start(files, more={"t/other/memo.docx": made.memo("A summary.", "The terminal value is large.")})
    user.press("S", "Down", "Down")
    user.settle()
    settle(user)
    assert sorted(column.files.text() for column in user.page.view.columns[:2]) == ["memo.docx ▾", "model.xlsx (2/3) ▾"]


def test_many_files_are_listed_in_a_menu(user, start):
    texts = start({f"src/part{number}.py": f"step = {number}" for number in range(12)}).texts
    assert tab_titles(user) == ["Task", "Response A: src/part0.py"]
    user.press("Ctrl+F")
    user.type("step = 7")
    user.settle()
    listing = user.page.view.all_files
    listing.fill()
    assert ([action.text() for action in listing.menu().actions()], texts.path) == (
        ["src/part7.py (1)"],
        "src/part7.py",
    )


def test_a_ruling_reopens_the_quoted_cells(user, start, files, path, write):
    start(files)
    user.press("Down", "Down")
    settle(user)
    user.press("E", "Y")
    import_files(path, [write("other.csv", "task,model,criterion,rater,rater_kind,mark\nt,m,c3,Other,expert,no\n")])
    user.window.view.go("team")
    user.page.show_tab("rulings")
    user.settle()
    user.press("Return")
    user.settle()
    reader = user.page.findChild(RulingsView).reader
    grid = reader.response.view.pane
    assert [grid.text[slice(*span)] for span in grid.highlights.spans[Highlight.QUOTE]] == ["Terminal value\t=B1*73"]
    assert "model.xlsx, Model!A3:B3" in reader.opinions.toPlainText()
