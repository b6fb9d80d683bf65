"""The grid of an expert's own hours, which is worked like a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.estimate_fields import FIELDS, FIGURES, field_titles
from onemb_desktop.text.formula_guard import guarded
from onemb_desktop.ui import theme
from onemb_desktop.ui.value.hours_sheet import HoursSheet
from onemb_desktop.ui.widgets.basics import tip
from onemb_desktop.ui.widgets.table_cells import Index, Role

COLUMNS = ("task", *FIELDS, "state")
_ROOT = QModelIndex()
_Hint, _Keys = QAbstractItemDelegate.EndEditHint, QKeySequence.StandardKey
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def copy_rows(rows: Iterable[Sequence[str]]) -> None:
    text = io.StringIO()
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(map(guarded, row) for row in rows)
    QApplication.clipboard().setText(text.getvalue())


def _side(name: str) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if name in FIGURES else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter


class _Model(QAbstractTableModel):
    typed = Signal(str)

    def __init__(self, parent: QObject, sheet: HoursSheet) -> None:
        super().__init__(parent)
        self.sheet = sheet
        self.keys: list[str] = []
        self.titles = {"task": tr("Task"), **field_titles(), "state": ""}

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        shown = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return shown | Qt.ItemFlag.ItemIsEditable if COLUMNS[index.column()] in FIELDS else shown

    def text(self, key: str, name: str) -> str:
        if name == "task":
            return self.sheet.tasks[key].title or key
        if name == "state":
            return "⚑" if key in self.sheet.drafts else "✓" if key in self.sheet.saved else ""
        return self.sheet.texts(key).get(name, "")

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        key, name = self.keys[index.row()], COLUMNS[index.column()]
        if role in (Role.DisplayRole, Role.EditRole):
            return self.text(key, name)
        if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
            said = tr("✓ Saved") if name == "state" and key in self.sheet.saved else self.text(key, name)
            said = self.sheet.drafts[key].problem if key in self.sheet.drafts else said
            return tip(said) if role == Role.ToolTipRole else said
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        key = self.keys[index.row()]
        self.sheet.change({key: {COLUMNS[index.column()]: value}})
        self.typed.emit(key)
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        name = COLUMNS[section]
        answers: dict[int, object] = {Role.DisplayRole: self.titles[name], Role.TextAlignmentRole: _side(name)}
        return answers.get(role)


class _Cells(QStyledItemDelegate):
    def __init__(self, grid: "HoursGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, colours, box = self._grid, theme.colours(), option.rect
        name, draft = COLUMNS[index.column()], grid.sheet.drafts.get(grid.keys[index.row()])
        faulty = draft is not None and name in (draft.fields or ("hours",))
        if faulty:
            painter.fillRect(box, QColor(colours.bad_wash))
        elif option.state & QStyle.StateFlag.State_Selected or (name, index.row()) == ("task", grid.at):
            painter.fillRect(box, QColor(colours.chosen))
        painter.setPen(QColor(colours.rule))
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        if name != "task":
            painter.drawLine(box.topLeft(), box.bottomLeft())
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(colours.accent))
            painter.drawRects([box.adjusted(0, 0, -1, -1), box.adjusted(1, 1, -2, -2)])
        tone = Tone.BAD if faulty or (draft and name == "state") else Tone.GOOD if name == "state" else Tone.PLAIN
        painter.setPen(colours.for_ink(tone))
        painter.setFont(option.font)
        box = box.adjusted(10, 0, 0 if name == "state" else -10, 0)
        text = option.fontMetrics.elidedText(" ".join(index.data().split()), Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, _side(name), text)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor, name = QLineEdit(parent), COLUMNS[index.column()]
        editor.setAccessibleName(field_titles()[name])
        editor.setAlignment(_side(name))
        editor.setStyleSheet(f"border: 2px solid {theme.colours().accent}; border-radius: 0; padding: 0 5px")
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """News from elsewhere must not replace what is being typed."""
        if isinstance(editor, QLineEdit) and not editor.isModified():
            super().setEditorData(editor, index)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress:
            pasted = QApplication.clipboard().text().strip("\r\n") if event.matches(_Keys.Paste) else ""
            if "\t" in pasted or "\n" in pasted or event.key() in (*_ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
                self._grid.commit()
                self._grid.keyPressEvent(event)
                return True
        return super().eventFilter(editor, event)


class HoursGrid(QTableView):
    moved = Signal()
    changed = Signal(list)
    """These tasks' rows have changed."""
    paste_wanted = Signal()

    def __init__(self, sheet: HoursSheet) -> None:
        super().__init__()
        self.sheet, self._model = sheet, _Model(self, sheet)
        self._home: int | None = None
        """The column from which Tab set out, and to which Enter returns."""
        self.setModel(self._model)
        self.setItemDelegate(_Cells(self))
        self.setAccessibleName(tr("Your hours"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 15)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionsClickable(False)
        self._model.typed.connect(lambda key: self.changed.emit([key]))
        self.changed.connect(self._redraw)
        self.selectionModel().currentChanged.connect(self._moved)

    @property
    def keys(self) -> list[str]:
        return self._model.keys

    @property
    def at(self) -> int:
        return self.currentIndex().row()

    @property
    def key(self) -> str | None:
        return self.keys[self.at] if self.at >= 0 else None

    def fields(self) -> list[str]:
        return [name for name in FIELDS if not self.isColumnHidden(COLUMNS.index(name))]

    def onward(self) -> list[str]:
        """The fields that show, from the selection's first rightwards."""
        first = min((span.left() for span in self.selectionModel().selection().toList()), default=0)
        first = first or COLUMNS.index("hours")
        return [name for name in self.fields() if COLUMNS.index(name) >= first] or ["note"]

    def selected(self) -> tuple[range, list[str]]:
        """The rows and the columns."""
        if not (spans := self.selectionModel().selection().toList()):
            return range(max(self.at, 0), self.at + 1), []
        across = {n for span in spans for n in range(span.left(), span.right() + 1) if not self.isColumnHidden(n)}
        rows = range(min(span.top() for span in spans), max(span.bottom() for span in spans) + 1)
        return rows, [COLUMNS[n] for n in sorted(across)]

    def show_fields(self, names: Sequence[str]) -> None:
        self.commit()
        for name in FIELDS:
            self.setColumnHidden(COLUMNS.index(name), name not in names)
        self._model.titles["hours"] = tr("Likely") if "low" in names else tr("Hours")
        self._model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(COLUMNS) - 1)
        if self.key and self.isColumnHidden(self.currentIndex().column()):
            self.go(self.key, "hours")
        self._fit()

    def show_tasks(self, keys: list[str]) -> None:
        if keys == self.keys:
            return self._redraw()
        self.commit()
        key, name = self.key, COLUMNS[self.currentIndex().column()] if self.key else "hours"
        self._model.beginResetModel()
        self._model.keys = keys
        self._model.endResetModel()
        if keys:
            first = next((one for one in keys if one not in self.sheet.saved), keys[0])
            self.go(key if key is not None and key in keys else first, name)
        return self.moved.emit()

    def go(self, key: str, name: str) -> None:
        self._move(self.keys.index(key), COLUMNS.index(name))

    def _move(self, row: int, column: int) -> None:
        index = self._model.index(row, column)
        self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)

    def commit(self) -> None:
        """Take what is being typed."""
        if self.state() is QTableView.State.EditingState and (editor := self.indexWidget(self.currentIndex())):
            self.commitData(editor)
            self.closeEditor(editor, _Hint.NoHint)

    def _moved(self) -> None:
        self._home = None
        self.viewport().update()
        self.moved.emit()

    def _redraw(self) -> None:
        if self.keys:
            self._model.dataChanged.emit(
                self._model.index(0, 0), self._model.index(len(self.keys) - 1, len(FIELDS) + 1)
            )

    def _fit(self) -> None:
        figures = [COLUMNS.index(name) for name in self.fields() if name != "note"]
        digit = self.fontMetrics().horizontalAdvance("0")
        widths = {n: max(self.horizontalHeader().sectionSizeHint(n), 8 * digit) for n in figures}
        widths[len(COLUMNS) - 1] = 4 * digit
        spare = max(self.viewport().width() - sum(widths.values()), 22 * digit)
        widths |= {0: spare - spare // 3, COLUMNS.index("note"): spare // 3}
        for n, width in widths.items():
            self.setColumnWidth(n, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _beside(self, step: int) -> int | None:
        here, columns = self.currentIndex().column(), [COLUMNS.index(name) for name in self.fields()]
        return next((n for n in columns[::step] if (n - here) * step > 0), None) if self.key else None

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab runs on through the rows, so that quick typing never lands elsewhere. Shift+Tab leaves at the left."""
        inside = self._beside(1 if forward else -1) or (forward and self.at + 1 < len(self.keys))
        return not inside and super().focusNextPrevChild(forward)

    def _clear(self) -> None:
        rows, names = self.selected()
        blank = {name: "" for name in names if name in FIELDS}
        keys = [self.keys[n] for n in rows]
        self.sheet.change(dict.fromkeys(keys, blank))
        self.changed.emit(keys)

    def _copy(self) -> None:
        """A task is copied as its id, so that the rows can be pasted back in any order."""
        rows, names = self.selected()
        names = [name for name in names if name != "state"]
        copy_rows(
            [self.keys[n] if name == "task" else self._model.text(self.keys[n], name) for name in names] for n in rows
        )

    def _undo(self, *, redo: bool) -> None:
        keys = self.sheet.undo(redo=redo)
        if keys and keys[0] in self.keys:
            self._move(self.keys.index(keys[0]), self.currentIndex().column())
        self.changed.emit(keys)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, column, held = event.key(), self.currentIndex().column(), event.modifiers()
        if self.key is None or (self.state() is QTableView.State.EditingState and event.text()):
            event.ignore()
        elif key in _ENTER and held & Qt.KeyboardModifier.ControlModifier:
            self.sheet.insist([self.key])
            self.changed.emit([self.key])
        elif key in _ENTER:
            step = -1 if held & Qt.KeyboardModifier.ShiftModifier else 1
            self._move(min(max(self.at + step, 0), len(self.keys) - 1), self._home or column)
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            back = key == Qt.Key.Key_Backtab or held & Qt.KeyboardModifier.ShiftModifier
            if beside := self._beside(-1 if back else 1):
                home = min(self._home or column or beside, beside)
                self._move(self.at, beside)
                self._home = home
            elif not back and self.at + 1 < len(self.keys):
                self._move(self.at + 1, COLUMNS.index(self.fields()[0]))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._clear()
        elif event.matches(_Keys.Paste):
            self.paste_wanted.emit()
        elif event.matches(_Keys.Copy) or event.matches(_Keys.Cut):
            self._copy()
            if event.matches(_Keys.Cut):
                self._clear()
        elif event.matches(_Keys.Undo) or event.matches(_Keys.Redo):
            self._undo(redo=event.matches(_Keys.Redo))
        else:
            if COLUMNS[column] not in FIELDS and event.text().isprintable() and event.text().strip():
                self.go(self.key, "hours")
            super().keyPressEvent(event)
