from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QMenu

from onemb_desktop.operations import marking
from onemb_desktop.ui import theme
from onemb_desktop.ui.shell.project_view import page_titles


def choose_in_menu(window, text):
    (action,) = [action for menu in window.findChildren(QMenu) for action in menu.actions() if action.text() == text]
    action.trigger()


def test_a_change_of_theme_in_the_middle_of_a_note_disturbs_nothing(marker, project):
    page = marker.page
    marker.press("Y", "C")
    marker.type("first half")
    note = QApplication.focusWidget()

    choose_in_menu(marker.window, "Dark")
    marker.settle()

    assert theme.colours() is theme.DARK
    assert marker.page is page
    assert QApplication.focusWidget() is note
    assert "Writing a note" in marker.reads()
    marker.type(", second half")
    marker.press("Return")
    sheet = marking.sheet(project(), "Expert", page.state.item.response)
    assert sheet.marks[sheet.task.rubric[1].id].note == "first half, second half"


def test_the_window_follows_the_system_in_place_unless_a_theme_is_chosen(marker, monkeypatch):
    page = marker.page
    hints = QApplication.styleHints()

    def system_turns(scheme):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _: scheme)
        hints.colorSchemeChanged.emit(scheme)

    system_turns(Qt.ColorScheme.Dark)
    assert theme.colours() is theme.DARK
    assert marker.page is page
    theme.choose("dark")
    system_turns(Qt.ColorScheme.Light)
    assert theme.colours() is theme.DARK


def test_a_change_of_theme_keeps_what_is_selected_in_the_response(marker):
    view = marker.page.view.reader.view
    view.setTextCursor(view.shown.cursor_over((2, 7)))
    theme.choose("dark")
    assert view.selection() == (2, 7)
    assert view.shown.look.colours is theme.DARK


def test_no_page_keeps_a_colour_of_the_theme_before(user):
    window = user.start(expert="Expert")
    window.open_sample()
    for name in page_titles():
        window.view.go(name)
        user.settle()

    theme.choose("dark")

    light = {QColor(colour).rgb() for colour in (theme.LIGHT.page, theme.LIGHT.text, theme.LIGHT.chosen)}
    for name in page_titles():
        if name == "report":  # its preview is paper, and stays white
            continue
        window.view.go(name)
        user.settle()
        picture = window.grab().toImage()
        pixels = memoryview(picture.constBits()).cast("I")
        assert QColor(theme.DARK.page).rgb() in pixels, name
        assert light.isdisjoint(pixels), name
