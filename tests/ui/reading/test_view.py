import json

import pytest
from PySide6.QtCore import QBuffer, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QImage

from onemb_desktop.operations.tasks.adding_responses import NewResponse, add_responses
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.text.quotes import occurrences
from onemb_desktop.ui.reading.maths_label import MathsLabel


@pytest.fixture
def reading(user, load, path, project):
    def reading(text="", files=(), prompt="Advise.", criterion="Is right."):
        load([["task", "prompt", "reference_answer", "criterion_text"], ["t", prompt, "The model answer.", criterion]])
        add_responses(project(), read_task(project(), 1), [NewResponse("m", text, files)])
        user.start(path, marking=True, expert="Expert")
        return user.page.view.reader.view

    return reading


def red_picture():
    image, buffer = QImage(60, 60, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("red"))
    image.save(buffer, "PNG")
    return buffer.data().data()


def test_nothing_in_a_response_loads_a_file(reading, write):
    picture = write("red.png", red_picture())
    view = reading(f'![x]({picture})\n\n<img src="{picture}">\n\n$\\href{{{picture}}}{{a}}$')
    shot = view.grab().toImage()
    assert not any(shot.pixelColor(x, y) == QColor("red") for x in range(0, shot.width(), 9) for y in range(0, 300, 9))
    assert view.toPlainText().count(str(picture)) == 3


def test_a_link_shows_its_target_and_asks(reading, user, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    view = reading("[safe](http://127.0.0.1/a?b=1)")
    link = QUrl(view.shown.find("safe").charFormat().anchorHref())
    user.expect(
        user.choose("Cancel", "http://127.0.0.1/a?b=1"), user.choose("Open"), user.choose("OK", "not a web address")
    )
    for url in (link, link, QUrl("link:onemb:0")):
        view.anchorClicked.emit(url)
    user.settle()
    assert opened == [QUrl("http://127.0.0.1/a?b=1")]


def test_offsets_hold_across_emoji_formulas_and_tables(reading, qtbot):
    view = reading("😀 $x^2$ costs $5 and $\\bad$\n\n|a|b|\n|-|-|\n|one|two|\n\n😀 target")
    qtbot.waitUntil(lambda: not view.shown.awaited, timeout=20_000)
    assert view.toPlainText().count("\ufffc") == 1
    assert "😀 $x^2$ costs $5 and $\\bad$" in view.shown.text
    assert "one\ttwo" in view.shown.text
    for word, selected in (("target", "target"), ("x^", "\ufffc"), ("costs", "costs")):
        assert view.shown.cursor_over(occurrences(word, view.shown.text)[0]).selectedText() == selected


def left_of(view, words):
    return view.cursorRect(view.shown.find(words)).left()


def test_a_wide_table_scrolls_by_itself(reading, user, qtbot):
    view = reading("Opening words\n\n" + "|heading" * 25 + "|\n" + "|-" * 25 + "|\n" + "|1,234,567" * 24 + "|last|")
    qtbot.waitUntil(lambda: len(view.wide_parts.bars) == 1)
    opening, heading = left_of(view, "Opening"), left_of(view, "heading")
    user.press("Shift+Right")
    assert left_of(view, "heading") == pytest.approx(heading - view.viewport().width() / 3, abs=2)
    user.press("Ctrl+F")
    user.type("last")
    assert 0 < left_of(view, "last") < view.viewport().width()
    assert (left_of(view, "Opening"), view.horizontalScrollBar().isVisible()) == (opening, False)


LONG = "\n\n".join(f"Zeal of paragraph {number}." for number in range(200))


def test_a_failed_find_keeps_the_place_and_find_covers_the_task_and_other_ways_to_write_an_amount(reading, user):
    view = reading(f"It comes to 2,920,000.\n\n{LONG}", prompt="Advise on the merger.")
    user.press("Space", "Space")
    place = view.verticalScrollBar().value()
    user.press("Ctrl+F")
    user.type("zebra")
    user.settle()
    assert ("No matches" in user.reads(), view.verticalScrollBar().value()) == (True, place)
    user.press("Ctrl+A")
    user.type("$2.92M")
    assert ("1 of 1" in user.reads(), view.verticalScrollBar().value()) == (True, 0)
    user.press("Ctrl+A")
    user.type("merger")
    user.settle()
    assert "No matches · 1 in the task" in user.reads()
    user.press("Return", "Esc", "E")
    assert user.page.view.reader.texts.shows_task
    assert "Only the response can be quoted" in user.reads()


@pytest.mark.parametrize("sources", ["[4] Adams\n[5] Baker", "## References\n\n4. Adams\n5. Baker"])
def test_home_end_and_a_citation_that_reaches_its_source_and_back(reading, user, sources):
    view = reading(f"So it was held [5], and not [9].\n\n{LONG}\n\n{sources}\n\n## Annex\n\n{LONG}")
    bar = view.verticalScrollBar()
    user.press("End")
    assert bar.value() == bar.maximum() > 0
    user.press("Home", "R")
    assert "Baker" in view.shown.text[slice(*view.span_in_sight())]
    user.press("R")
    assert (bar.value(), view.shown.find("9").charFormat().anchorHref()) == (0, "")


def test_a_conversation_names_the_turn_that_is_answered_and_only_the_models_turns_match(reading, user):
    def talk(*texts):
        return json.dumps([{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)])

    view = reading(
        talk("# Costs\n\nWhat is the break fee, the break fee?", "A fee applies."),
        prompt=talk("Hello.", "Hello.", "What does leaving cost?"),
        criterion="Gives the break fee.",
    )
    assert "Answering turn 3 of 3: What does leaving cost?" in user.reads()
    user.press("J")
    guide = user.page.view.reader.guide
    assert view.shown.text[slice(*guide.pointed)] == "A fee applies."
    assert user.page.view.controls.chips.accessibleName() == "break ×0"


def test_a_quote_takes_a_formula_whole_and_draws_it(reading, user, qtbot):
    view = reading("The value is $\\frac{a}{b}$ in all.")
    qtbot.waitUntil(lambda: not view.shown.awaited, timeout=20_000)
    user.press("Ctrl+F")
    user.type("frac")
    user.press("Esc", "E")
    quote = user.page.view.controls.quote_line.findChild(MathsLabel)
    assert quote.text() == "“$\\frac{a}{b}$”"
    qtbot.waitUntil(lambda: not quote._wrapped(300).awaiting, timeout=20_000)
    assert quote._wrapped(300)._laid_out.toPlainText() == "“\ufffc”"


def test_deep_quotes_open_with_all_their_words(reading):
    view = reading("\n\n".join("> " * depth + f"Mail {depth}." for depth in range(1, 41)))
    assert all(f"Mail {depth}." in view.shown.text for depth in range(1, 41))


def test_a_table_of_5000_rows_comes_in_parts_that_find_and_quotes_reach(reading, user):
    view = reading("| Name | Sum |\n|-|-|\n" + "\n".join(f"| row-{number}; | 1 |" for number in range(5000)))
    assert "This is part 1 of" in view.shown.text
    user.press("Ctrl+F")
    user.type("row-4000;")
    user.settle()
    assert "Name\tSum\n" in view.shown.text
    user.press("Esc", "E", "Home")
    assert view.part == 0
    user.click("Show")
    assert "row-4000;" in view.shown.text[slice(*view.span_in_sight())]
    user.press("End")
    assert "row-4999;" in view.shown.text


def test_a_conversation_shows_its_turns_and_source_shows_it_raw(reading, user):
    view = reading(json.dumps([{"role": "user", "content": "Why?"}, {"role": "assistant", "content": "**So.**"}]))
    assert view.toPlainText().split() == [
        "User,",
        "turn",
        "1",
        "of",
        "2",
        "Why?",
        "Assistant,",
        "turn",
        "2",
        "of",
        "2",
        "So.",
    ]
    user.press("Ctrl+U")
    assert "**So.**" in view.toPlainText()


def test_find_steps_across_the_files_of_a_folder(reading, user):
    view = reading(
        files=(
            ("src/a.py", b"yn = 1"),
            ("README.md", b"# Start"),
            ("src/b.py", "yn 甲 YN".encode("gb18030")),
            ("p.png", red_picture()),
        )
    )
    assert view.toPlainText() == "Start"
    user.press("Ctrl+F")
    user.type("yn")
    user.settle()
    assert (view.toPlainText(), "1 of 1 · 2 more in the response" in user.reads()) == ("yn = 1", True)
    user.press("Return", "Return")
    assert "2 of 2 ·" in user.reads()
    user.press("Esc", "E")
    mark = user.page.state.mark(user.page.state.outline.current)
    assert (mark.answer.name, mark.quote.text, mark.quote.file) == ("NONE", "YN", "src/b.py")


def test_the_task_is_one_key_away_and_sizes_are_remembered(reading, user, path):
    before = reading("Text.").shown.look.points
    panes = user.page.view.panes
    user.press("T")
    assert "The model answer." in user.page.view.reader.texts.reading.toPlainText()
    user.press("Ctrl+=")
    user.window.resize(1400, 800)
    panes.moveSplitter(500, 1)
    sizes = panes.sizes()
    user.window.close()
    user.start(path).resize(1400, 800)
    assert user.page.view.panes.sizes() == pytest.approx(sizes, abs=3)
    assert user.page.view.reader.view.shown.look.points > before
