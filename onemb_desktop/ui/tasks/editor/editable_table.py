"""The rubric's table as it is typed into: Enter goes on, Tab goes to the weight, and rows can be dragged."""

from PySide6.QtCore import QEvent, QItemSelectionModel, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QLineEdit,
    QPlainTextEdit,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from onemb_desktop.domain.language import tr
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.tasks.rubric_lines import RubricLine
from onemb_desktop.ui.tasks.rubric_table import NUMBER, PAD, WEIGHT, WORDING, RubricPainter, RubricTable
from onemb_desktop.ui.widgets.labels import tip
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS
from onemb_desktop.ui.widgets.table_cells import Index


class _WordingField(QPlainTextEdit):
    list_pasted = Signal()

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Hand several lines that are pasted into an empty criterion on, to be read as a rubric."""
        if not self.toPlainText() and ("\n" in source.text().strip() or "\t" in source.text()):
            self.list_pasted.emit()
        else:
            self.insertPlainText(source.text())


class _TypingDelegate(RubricPainter):
    entered = Signal()
    tabbed = Signal(bool)
    """True for forwards."""
    list_pasted = Signal()

    def createEditor(self, parent: QWidget, _: QStyleOptionViewItem, index: Index) -> QWidget:
        if index.column() == WEIGHT:
            weight_field = QLineEdit(parent)
            weight_field.setObjectName("cell_editor")
            weight_field.setAccessibleName(tr("Weight"))
            weight_field.setToolTip(tip(tr("Negative for a penalty")))
            return weight_field
        wording_field = _WordingField(parent)
        wording_field.setAccessibleName(tr("Criterion"))
        wording_field.setPlaceholderText(tr("One thing that a response does, or a fault that it has"))
        wording_field.list_pasted.connect(self.list_pasted, Qt.ConnectionType.QueuedConnection)
        return wording_field

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        super().setEditorData(editor, index)
        if isinstance(editor, QPlainTextEdit):
            editor.moveCursor(QTextCursor.MoveOperation.End)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, _: Index) -> None:
        box = option.rect
        if isinstance(editor, QPlainTextEdit):
            box.setHeight(max(box.height(), 3 * editor.fontMetrics().lineSpacing() + 3 * PAD))
            box.moveTop(max(min(box.top(), self._table.viewport().height() - box.height()), 0))
        editor.setGeometry(box)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Keep what was typed on Enter, Tab or Escape. Shift+Enter starts a new line."""
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and isinstance(editor, QWidget)):
            return super().eventFilter(editor, event)
        is_enter = event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        is_tab = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if not (is_enter or is_tab or event.key() == Qt.Key.Key_Escape):
            return False
        self.commitData.emit(editor)
        self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.NoHint)
        if is_enter:
            self.entered.emit()
        elif is_tab:
            self.tabbed.emit(event.key() == Qt.Key.Key_Tab)
        return True


class EditableTable(RubricTable):
    dragged = Signal(int)
    """The selection was dropped before this row."""
    paste_wanted = Signal()
    copy_wanted = Signal()

    def __init__(self, formulas: Formulas) -> None:
        super().__init__(formulas, _TypingDelegate, editable=True)
        triggers = QTableView.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed | triggers.AnyKeyPressed)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QTableView.DragDropMode.InternalMove)
        self.setDragDropOverwriteMode(False)
        assert isinstance(self.painter, _TypingDelegate)
        self.painter.entered.connect(self._go_to_next_criterion)
        self.painter.tabbed.connect(self._go_across)
        self.painter.list_pasted.connect(self.paste_wanted)
        self.clicked.connect(self._clicked)

    def finish_typing(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def type_in(self, line: RubricLine, column: int = WORDING) -> None:
        self.setFocus()
        self.select([line], column)
        self.edit(self.currentIndex())

    def _clicked(self, index: Index) -> None:
        """Open a weight or a blank row at the first click. A wording takes two, so that rows can be selected."""
        line = self.lines[index.row()]
        if self.selected() == [line] and (index.column() == WEIGHT or line.is_blank):
            self.type_in(line, WORDING if line.is_blank else WEIGHT)

    def _go_to_next_criterion(self) -> None:
        row = self.currentIndex().row()
        if row + 1 < len(self.lines):
            self.type_in(self.lines[row + 1])

    def _go_across(self, forwards: bool) -> None:
        index = self.currentIndex()
        line = self.lines[index.row()]
        if index.column() == WORDING and forwards and not line.is_blank:
            self.type_in(line, WEIGHT)
        elif index.column() == WEIGHT and not forwards:
            self.type_in(line)
        else:
            self.focusNextPrevChild(forwards)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.column() == NUMBER:  # so that typing always has somewhere to go
            wording = self.model().index(current.row(), WORDING)
            self.selectionModel().setCurrentIndex(wording, QItemSelectionModel.SelectionFlag.NoUpdate)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self.edit(self.currentIndex())
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copy_wanted.emit()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.paste_wanted.emit()
        else:
            super().keyPressEvent(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if event.source() is not self:
            return
        point = event.position().toPoint()
        row = self.rowAt(point.y())
        if row < 0:
            row = len(self.lines)
        elif point.y() > self.rowViewportPosition(row) + self.rowHeight(row) / 2:
            row += 1
        event.ignore()
        self.stopAutoScroll()
        self.setState(QTableView.State.NoState)
        self.dragged.emit(row)
