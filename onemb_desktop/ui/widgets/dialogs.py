"""Dialogs that ask the user something: a message with its answers, or a form."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from onemb_desktop.domain.errors import CancelledError, OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import Item, column, frame, scrolling

_LONGEST_MESSAGE = 1400
_FRAME = QSize(20, 50)
"""Room for a window's edges and title."""


def ask(parent: QWidget | None, text: str, *answers: str, detail: str = "", dismiss: str = "") -> int | None:
    """Show a message with a button for each answer, and return the index of the one chosen, or None if dismissed.

    `dismiss` names the dismissing button. That is the safe choice, and so the default.
    """
    if len(text) > _LONGEST_MESSAGE:
        detail = text
        whole_lines, _, _ = text[:_LONGEST_MESSAGE].rpartition("\n")
        text = whole_lines + "\n…"
    if not dismiss:
        dismiss = tr("Cancel") if answers else tr("OK")
    box = QMessageBox(parent)
    box.setWindowTitle("onemb")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDetailedText(detail)
    answer_buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    dismiss_button = box.addButton(dismiss, QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(dismiss_button)
    box.setEscapeButton(dismiss_button)
    box.exec()
    clicked = box.clickedButton()
    box.deleteLater()
    for index, answer_button in enumerate(answer_buttons):
        if answer_button is clicked:
            return index
    return None


def resize_within_screen(window: QWidget, width: int, height: int) -> None:
    """Give a window a size, or as much of it as the screen has room for."""
    room = window.screen().availableSize() - _FRAME
    window.resize(QSize(width, height).boundedTo(room))


def may_discard(parent: QWidget) -> bool:
    """Ask whether the user's changes may be thrown away."""
    return ask(parent, tr("Discard your changes?"), tr("Discard"), dismiss=tr("Keep editing")) == 0


def form(*rows: tuple[str, Item]) -> QFormLayout:
    """Lay out fields one above another, each with its name at the left."""
    layout = QFormLayout()
    layout.setSpacing(10)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, item in rows:
        assert item is not None
        layout.addRow(label(name, wrap=False), item)
    return layout


class FormDialog(QDialog):
    """A dialog with a heading, some items, Cancel, and a button named `verb` that calls `submit`.

    It stays open, showing the reason and keeping what was typed, until `submit` succeeds.
    """

    def __init__(
        self, parent: QWidget, title: str, *items: Item, verb: str, submit: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(480)
        self._submit = submit
        self.guards_typing = False
        """Cancelling asks first, if anything has been typed."""
        self.problem = label(tone=Tone.BAD)
        self.problem.hide()
        self.buttons = QDialogButtonBox()
        self.confirm = button(verb, self.accept, "primary")
        self.cancel = button(tr("Cancel"), self.reject)
        self.buttons.addButton(self.confirm, QDialogButtonBox.ButtonRole.AcceptRole)
        self.buttons.addButton(self.cancel, QDialogButtonBox.ButtonRole.RejectRole)
        heading = label(title, scale=1.2, bold=True)
        self.setLayout(column(heading, *items, self.problem, self.buttons, spacing=14, margins=(22, 20)))
        self.confirm.setDefault(True)

    def showEvent(self, event: QShowEvent) -> None:
        if self.minimumSizeHint().height() > self.screen().availableSize().height() - _FRAME.height():
            self._let_items_scroll()
        super().showEvent(event)

    def _let_items_scroll(self) -> None:
        """Keep the buttons on a small screen, such as a laptop's at 125%, by scrolling all that is above them."""
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        focused = self.focusWidget()
        items = column(spacing=14)
        while layout.indexOf(self.problem) > 0:
            item = layout.takeAt(0)
            assert item
            if widget := item.widget():
                items.addWidget(widget)
            elif inner := item.layout():
                items.addLayout(inner)
        area = scrolling(frame(items))
        layout.insertWidget(0, area, stretch=1)
        area.show()
        layout.activate()
        resize_within_screen(self, self.width() + _FRAME.width(), self.height())
        if focused:
            focused.setFocus()

    def reject(self) -> None:
        typed_in = [field.isModified() for field in self.findChildren(QLineEdit)]
        typed_in += [field.document().isModified() for field in self.findChildren(QPlainTextEdit)]
        if not (self.guards_typing and any(typed_in)) or may_discard(self):
            super().reject()

    def accept(self) -> None:
        self.problem.hide()
        try:
            self._submit()
        except CancelledError:
            return
        except OnembError as error:
            set_text_or_hide(self.problem, str(error))
            layout = self.layout()
            assert layout
            self.resize(self.width(), max(self.height(), layout.totalMinimumHeightForWidth(self.width())))
        else:
            super().accept()

    def run(self) -> bool:
        """Show the dialog until it closes, and say whether it was submitted. It cannot be shown again."""
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted
