import json

import pytest
from PySide6.QtCore import QBuffer, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QImage

from onemb_desktop.operations.tasks.adding_responses import NewResponse, add_responses
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.text.quotes import occurrences


@pytest.fixture
def reading(user, load, path, project):
    def reading(text="", files=()):
        load("task,prompt,reference_answer,criterion_text\nt,Advise.,The model answer.,Is right.")
        add_responses(project(), read_task(project(), 1), [NewResponse("m", text, files)])
        user.start(path, marking=True, expert="Expert")
        return user.page.panes.response.view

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


def test_a_wide_table_scrolls_while_the_text_still_wraps(reading):
    view = reading("word " * 90 + "\n\n" + "|heading" * 25 + "|\n" + "|-" * 25 + "|\n" + "|1,234,567" * 25 + "|")
    assert view.horizontalScrollBar().maximum() > 0
    assert view.shown.firstBlock().layout().boundingRect().width() <= view.viewport().width()


def test_a_conversation_shows_its_turns_and_source_shows_it_raw(reading, user):
    view = reading(json.dumps([{"role": "user", "content": "Why?"}, {"role": "assistant", "content": "**So.**"}]))
    assert view.toPlainText().split() == ["User", "Why?", "Assistant", "So."]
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
    assert (view.toPlainText(), "1 of 1 here; 3 in all files" in user.reads()) == ("yn = 1", True)
    user.press("Return", "Return")
    assert "2 of 2 here" in user.reads()
    user.press("Esc", "E")
    mark = user.page.state.mark(user.page.state.outline.current)
    assert (mark.answer.name, mark.quote.text, mark.quote.file) == ("NONE", "YN", "src/b.py")


def test_the_task_is_one_key_away_and_sizes_are_remembered(reading, user, path):
    before = reading("Text.").shown.look.points
    panes = user.page.panes
    assert "The model answer." in panes.task.toPlainText()
    user.press("T")
    assert panes.task.verticalScrollBar().maximum() == 0
    user.press("Ctrl+=")
    user.window.resize(1400, 800)
    panes.moveSplitter(500, 1)
    sizes = panes.sizes()
    user.window.close()
    user.start(path).resize(1400, 800)
    assert user.page.panes.sizes() == pytest.approx(sizes, abs=3)
    assert user.page.panes.response.view.shown.look.points > before
