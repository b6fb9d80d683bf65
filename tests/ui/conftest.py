import pytest
from PySide6.QtCore import QEvent, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QLabel, QProgressBar

from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.team import open_packet
from onemb_desktop.ui.marking.response.guide import PassageGuide
from onemb_desktop.ui.shell import app


class User:
    """Works the real window through key and mouse events."""

    def __init__(self, qtbot):
        self.qtbot, self.windows, self.window = qtbot, [], None
        self._expected, self._handled, self._failure = [], [], None

    def start(self, project=None, **options):
        self.window = app.start(project, **options)
        self.windows.append(self.window)
        self.settle()
        return self.window

    @property
    def page(self):
        return self.window.view.page

    def settle(self):
        """Wait until no dialog is expected, the figures have arrived and the window has the keyboard."""
        self.qtbot.waitUntil(
            lambda: bool(self._failure) or not (self._expected or QApplication.activeModalWidget()), timeout=20_000
        )
        if self._failure:
            raise self._failure
        self.qtbot.waitUntil(lambda: not self.is_waiting(), timeout=40_000)
        self.activate(self.window)

    def is_waiting(self):
        if self.window.view is None:
            return False
        workspace = self.window.view.workspace
        will_match = any(guide._timer.isActive() for guide in self.window.findChildren(PassageGuide))
        return workspace.worker.busy or workspace.documents.busy or will_match

    def activate(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is window or not window.isVisible())

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                QApplication.activeWindow().windowHandle(), combination.key(), combination.keyboardModifiers()
            )

    def type(self, text):
        for character in text:
            if character.isascii():
                QTest.keyClicks(QApplication.focusWidget(), character)
            else:  # QTest aborts on any other
                press = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
                QApplication.sendEvent(QApplication.focusWidget(), press)

    def click(self, text, within=None):
        within = within or QApplication.activeModalWidget() or self.window

        def buttons():
            return [b for b in within.findChildren(QAbstractButton) if b.text() == text and b.isVisible()]

        self.qtbot.waitUntil(lambda: bool(buttons()))  # a new button shows only on the next turn of the event loop
        button = buttons()[0]
        self.qtbot.waitUntil(
            lambda: button.hitButton(button.rect().center())
        )  # a new button has no size until laid out
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def open_tab(self, title):
        tabs = self.page.tabs
        QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(self.tabs().index(title)).center())
        self.settle()
        self.qtbot.wait(1)

    def tabs(self):
        return [self.page.tabs.tabText(n) for n in range(self.page.tabs.count())]

    def pick(self, box, text):
        """Choose an option of a drop-down list."""
        assert box.isVisible()
        box.setCurrentIndex([box.itemText(n) for n in range(box.count())].index(text))
        box.activated.emit(box.currentIndex())
        self.settle()
        self.qtbot.wait(1)

    def scrolls_sideways(self):
        self.qtbot.wait(20)
        areas = self.page.findChildren(QAbstractScrollArea)
        return [area.accessibleName() for area in areas if area.isVisible() and area.horizontalScrollBar().maximum()]

    def reads(self, within=None):
        within = within or QApplication.activeModalWidget() or self.window
        return "\n".join(label.text() for label in within.findChildren(QLabel) if label.isVisible())

    def expect(self, *steps):
        """Each step deals with the next dialog that opens, and is given it."""
        self._expected += steps
        QTimer.singleShot(5, self._watch)

    def forget_expected(self):
        """Drop the steps that a failed test left, or they would act on the next test's dialogs."""
        self._expected.clear()

    def _watch(self):
        if not self._expected:
            return
        QTimer.singleShot(5, self._watch)
        dialog = QApplication.activeModalWidget()
        if (
            dialog is None
            or dialog in self._handled
            or any(bar.isVisible() for bar in dialog.findChildren(QProgressBar))
        ):
            return
        self._handled.append(dialog)
        try:
            self.activate(dialog)
            self._expected.pop(0)(dialog)
        except Exception as error:
            self._failure, self._expected = error, []
            for open_ in reversed(self._handled):
                open_.done(0)

    def answer(self, text):
        """A step that types and presses Enter; a file dialog takes a path that way."""

        def step(_):
            self.type(str(text))
            self.press("Return")

        return step

    def choose(self, button, *readings):
        """A step that checks what a dialog says, and clicks one of its buttons."""

        def step(dialog):
            for reading in readings:
                assert reading in self.reads(dialog)
            self.click(button, dialog)

        return step


@pytest.fixture
def user(qtbot, qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    app.prepare(qapp)
    user = User(qtbot)
    yield user
    user.forget_expected()
    for window in user.windows:
        if window.view and window.view.workspace.brief:
            window.view.leave()
            if open_packet.progress(window.view.workspace.project).unreturned:
                user.expect(user.choose("Later"))
        assert window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def marker(user, path, material):
    """An expert at Mark, on the first of 24 responses."""
    import_files(path, material)
    user.start(path, marking=True, expert="Expert")
    return user
