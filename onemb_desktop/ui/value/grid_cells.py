"""Painting and editing the cells of the grid of hours."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QKeySequence, QPainter, QTextLayout
from PySide6.QtWidgets import (
    QApplication,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.estimate_fields import field_titles
from onemb_desktop.ui import theme
from onemb_desktop.ui.value.hours_model import COLUMNS, SHARED, HoursModel, alignment_of
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS
from onemb_desktop.ui.widgets.table_cells import Index

TAB_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
_TO_A_MENU = (Qt.FocusReason.MenuBarFocusReason, Qt.FocusReason.PopupFocusReason)


def _is_for_the_grid(event: QKeyEvent) -> bool:
    """Say whether a key in a cell's editor moves to another cell, or pastes several."""
    if event.matches(QKeySequence.StandardKey.Paste):
        pasted = QApplication.clipboard().text().strip("\r\n")
        return "\t" in pasted or "\n" in pasted
    return event.key() in (*ENTER_KEYS, *TAB_KEYS)


def _on_two_lines(text: str, option: QStyleOptionViewItem, width: int) -> str:
    """Break a text where its first line is full, and shorten the second if need be."""
    layout = QTextLayout(text, option.font)
    layout.beginLayout()
    line = layout.createLine()
    line.setLineWidth(width)
    layout.endLayout()
    units = text.encode("utf-16-le")  # which is how Qt counts
    parts = (units[: 2 * line.textLength()], units[2 * line.textLength() :])
    lines = [part.decode("utf-16-le").strip() for part in parts if part]
    return "\n".join(option.fontMetrics.elidedText(each, Qt.TextElideMode.ElideRight, width) for each in lines)


class GridCells(QStyledItemDelegate):
    """Paints the cells, and edits them."""

    key_for_grid = Signal(object)
    """A key was pressed in a cell's editor that ends the typing, and is the grid's to act on."""

    def __init__(self, grid: QTableView, model: HoursModel) -> None:
        super().__init__(grid)
        self._grid = grid
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours = theme.colours()
        column = COLUMNS[index.column()]
        key = self._model.keys[index.row()]
        unsaved = self._model.sheet.drafts.get(key)
        faulty = unsaved is not None and column in (unsaved.fields or ("hours",))
        names_current_row = column == "task" and index.row() == self._grid.currentIndex().row()
        if faulty:
            painter.fillRect(option.rect, QColor(colours.bad_wash))
        elif option.state & QStyle.StateFlag.State_Selected or names_current_row:
            painter.fillRect(option.rect, QColor(colours.chosen))
        self._paint_borders(painter, option, column)

        if column == "state":
            tone = Tone.BAD if unsaved else Tone.GOOD
            box = option.rect.adjusted(10, 0, 0, 0)
        else:
            tone = self._model.shared_cell(key, column).tone if column in SHARED else Tone.PLAIN
            tone = Tone.BAD if faulty else tone
            box = option.rect.adjusted(10, 0, -10, 0)
        painter.setPen(colours.for_ink(tone))
        painter.setFont(option.font)
        text = _on_two_lines(" ".join(index.data().split()), option, box.width())
        painter.drawText(box, alignment_of(column), text)

    def _paint_borders(self, painter: QPainter, option: QStyleOptionViewItem, column: str) -> None:
        box = option.rect
        painter.setPen(QColor(theme.colours().rule))
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        if column != "task":
            painter.drawLine(box.topLeft(), box.bottomLeft())
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(theme.colours().accent))
            painter.drawRects([box.adjusted(0, 0, -1, -1), box.adjusted(1, 1, -2, -2)])

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = COLUMNS[index.column()]
        editor = QLineEdit(parent)
        editor.setObjectName("cell_editor")
        editor.setAccessibleName(field_titles()[column])
        editor.setAlignment(alignment_of(column))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Fill the editor, unless it has been typed in: news from elsewhere must not replace that."""
        if isinstance(editor, QLineEdit) and not editor.isModified():
            super().setEditorData(editor, index)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """End the typing on a key that is meant for the grid, and hand the key on. A menu does not end it."""
        if isinstance(event, QFocusEvent) and event.reason() in _TO_A_MENU:
            return False
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and _is_for_the_grid(event):
            self.key_for_grid.emit(event)
            return True
        return super().eventFilter(editor, event)
