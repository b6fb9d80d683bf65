"""The grid of an expert's own hours, which is worked like a spreadsheet."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QTableView,
)

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Cell
from onemb_desktop.summaries.value.estimate_fields import FIELDS
from onemb_desktop.text.formula_guard import guarded
from onemb_desktop.ui.value.grid_cells import TAB_KEYS, GridCells
from onemb_desktop.ui.value.hours_model import COLUMNS, SHARED, WORDS, HoursModel
from onemb_desktop.ui.value.hours_sheet import HoursSheet
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS
from onemb_desktop.ui.widgets.table_cells import Index


def copy_rows(rows: Iterable[Sequence[str]]) -> None:
    text = io.StringIO()
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(map(guarded, row) for row in rows)
    QApplication.clipboard().setText(text.getvalue())


def _begins_an_estimate(event: QKeyEvent) -> bool:
    return event.text().isdigit() or event.key() == Qt.Key.Key_F2 or event.matches(QKeySequence.StandardKey.Paste)


class HoursGrid(QTableView):
    moved = Signal()
    changed = Signal(list)
    """These tasks' rows have changed."""
    paste_wanted = Signal()
    estimating_wanted = Signal()
    """The expert has begun to type or paste while the shared columns show."""

    def __init__(self, sheet: HoursSheet) -> None:
        super().__init__()
        self.sheet = sheet
        self._model = HoursModel(self, sheet)
        self._home_column: int | None = None
        """The column from which Tab set out, and to which Enter returns."""
        self.setModel(self._model)
        cells = GridCells(self, self._model)
        cells.key_for_grid.connect(self._commit_and_take)
        self.setItemDelegate(cells)
        self.setAccessibleName(tr("Your hours"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().lineSpacing() + 6)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionsClickable(False)
        self._model.typed.connect(lambda key: self.changed.emit([key]))
        self.changed.connect(self._redraw)
        self.selectionModel().currentChanged.connect(self._moved)
        self.doubleClicked.connect(self._ask_to_estimate)
        self.show_shared(None)

    @property
    def keys(self) -> list[str]:
        return self._model.keys

    @property
    def current_row(self) -> int:
        return self.currentIndex().row()

    @property
    def key(self) -> str | None:
        return self.keys[self.current_row] if self.current_row >= 0 else None

    def fields(self) -> list[str]:
        return [name for name in FIELDS if not self.isColumnHidden(COLUMNS.index(name))]

    def fields_from_selection(self) -> list[str]:
        """Return the fields that show, from the selection's first rightwards; from the task's column, from Hours."""
        first = min((span.left() for span in self.selectionModel().selection().toList()), default=0)
        first = first or COLUMNS.index("hours")
        return [name for name in self.fields() if COLUMNS.index(name) >= first] or ["note"]

    def selected(self) -> tuple[range, list[str]]:
        """Return the selected rows, and the names of the selected columns that show."""
        spans = self.selectionModel().selection().toList()
        if not spans:
            return range(max(self.current_row, 0), self.current_row + 1), []
        rows = range(min(span.top() for span in spans), max(span.bottom() for span in spans) + 1)
        columns = {column for span in spans for column in range(span.left(), span.right() + 1)}
        return rows, [COLUMNS[column] for column in sorted(columns) if not self.isColumnHidden(column)]

    def selected_keys(self) -> list[str]:
        spans = self.selectionModel().selection().toList()
        return [
            self.keys[row] for row in sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})
        ]

    def show_shared(self, cells: Callable[[str], Sequence[Cell]] | None, titles: Sequence[str] = ()) -> None:
        """Show the shared columns, in which whole rows are selected and nothing is typed; or with None, hide them."""
        self.commit()
        self._model.shared_cells = cells
        self._model.titles.update(zip(SHARED, titles, strict=False))
        for name in SHARED:
            self.setColumnHidden(COLUMNS.index(name), cells is None)
        self.setColumnHidden(COLUMNS.index("state"), cells is not None)
        modes = QTableView.SelectionMode
        behaviours = QTableView.SelectionBehavior
        self.setSelectionMode(modes.ExtendedSelection if cells else modes.ContiguousSelection)
        self.setSelectionBehavior(behaviours.SelectRows if cells else behaviours.SelectItems)
        if self.key:
            self.go(self.key, "hours")

    def show_fields(self, names: Sequence[str]) -> None:
        self.commit()
        for name in FIELDS:
            self.setColumnHidden(COLUMNS.index(name), name not in names)
        self._model.titles["hours"] = tr("Likely") if "low" in names else tr("Hours")
        if self._model.shared_cells:
            self._model.titles["hours"] = tr("Yours")
        self._model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(COLUMNS) - 1)
        if self.key and self.isColumnHidden(self.currentIndex().column()):
            self.go(self.key, "hours")
        self._fit_columns()

    def show_tasks(self, keys: list[str]) -> None:
        """List these tasks. Stay on the current one if it is among them, and else go to the first without hours."""
        if keys == self.keys:
            self._redraw()
            return
        self.commit()
        current_key = self.key
        column = COLUMNS[self.currentIndex().column()] if current_key else "hours"
        self._model.beginResetModel()
        self._model.keys = keys
        self._model.endResetModel()
        if current_key is not None and current_key in keys:
            self.go(current_key, column)
        elif keys:
            self.go(next((key for key in keys if key not in self.sheet.saved), keys[0]), column)
        self.moved.emit()

    def go(self, key: str, name: str) -> None:
        self._move(self.keys.index(key), COLUMNS.index(name))

    def _move(self, row: int, column: int) -> None:
        index = self._model.index(row, column)
        flags = self.selectionModel().SelectionFlag
        whole_row = flags.Rows if self._model.shared_cells else flags.NoUpdate
        self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | whole_row)

    def _commit_and_take(self, event: QKeyEvent) -> None:
        self.commit()
        self.keyPressEvent(event)

    def _ask_to_estimate(self, index: Index) -> None:
        if self._model.shared_cells and COLUMNS[index.column()] == "hours":
            self.estimating_wanted.emit()

    def commit(self) -> None:
        """Take what is being typed."""
        if self.state() is QTableView.State.EditingState and (editor := self.indexWidget(self.currentIndex())):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def _moved(self) -> None:
        self._home_column = None
        self.viewport().update()
        self.moved.emit()

    def _redraw(self) -> None:
        if self.keys:
            last_cell = self._model.index(len(self.keys) - 1, len(COLUMNS) - 1)
            self._model.dataChanged.emit(self._model.index(0, 0), last_cell)

    def _fit_columns(self) -> None:
        """Give each figure the width that it needs, and share the rest between the task and the note."""
        digit = self.fontMetrics().horizontalAdvance("0")
        least_digits = {"state": 4, "all_hours": 14, "rate": 10, "value": 12}
        shown = [name for name in COLUMNS if not self.isColumnHidden(COLUMNS.index(name))]
        widths = {
            name: max(self.horizontalHeader().sectionSizeHint(COLUMNS.index(name)), least_digits.get(name, 8) * digit)
            for name in shown
            if name not in WORDS
        }
        spare = max(self.viewport().width() - sum(widths.values()), 22 * digit)
        widths["task"] = spare * 5 // 8
        widths["remarks" if self._model.shared_cells else "note"] = spare - widths["task"]
        for name, width in widths.items():
            self.setColumnWidth(COLUMNS.index(name), width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _field_beside(self, step: int) -> int | None:
        """Return the column of the next field that shows to the right (1) or the left (-1), if there is one."""
        if not self.key:
            return None
        here = self.currentIndex().column()
        columns = [COLUMNS.index(name) for name in self.fields()]
        if step > 0:
            return min((column for column in columns if column > here), default=None)
        return max((column for column in columns if column < here), default=None)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Keep Tab in the grid up to its last cell, so that quick typing lands nowhere else; Shift+Tab to the left."""
        has_next_field = self._field_beside(1 if forward else -1) is not None
        has_next_row = forward and self.current_row + 1 < len(self.keys)
        if (has_next_field or has_next_row) and not self._model.shared_cells:
            return False
        return super().focusNextPrevChild(forward)

    def _clear(self) -> None:
        rows, names = self.selected()
        blank = {name: "" for name in names if name in FIELDS}
        keys = [self.keys[row] for row in rows]
        self.sheet.change(dict.fromkeys(keys, blank))
        self.changed.emit(keys)

    def _copy(self) -> None:
        """Copy the selection. A task is copied as its id, so that the rows can be pasted back in any order."""
        rows, names = self.selected()
        names = [name for name in names if name != "state"]
        keys = self.selected_keys() or [self.keys[row] for row in rows]
        copy_rows([key if name == "task" else self._model.text(key, name) for name in names] for key in keys)

    def _undo(self, *, redo: bool) -> None:
        keys = self.sheet.undo(redo=redo)
        if keys and keys[0] in self.keys:
            self._move(self.keys.index(keys[0]), self.currentIndex().column())
        self.changed.emit(keys)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if self._model.shared_cells and _begins_an_estimate(event):
            self.estimating_wanted.emit()
        if self.key is None or (self.state() is QTableView.State.EditingState and event.text()):
            event.ignore()
        elif self._model.shared_cells:
            self._take_reading_key(event)
        elif event.key() in ENTER_KEYS and control:
            self.sheet.insist([self.key])
            self.changed.emit([self.key])
        elif event.key() in ENTER_KEYS:
            self._step_row(-1 if shift else 1)
        elif event.key() in TAB_KEYS:
            self._step_field(-1 if shift or event.key() == Qt.Key.Key_Backtab else 1)
        elif not self._take_editing_key(event):
            starts_typing = event.text().isprintable() and event.text().strip()
            if starts_typing and COLUMNS[self.currentIndex().column()] not in FIELDS:
                self.go(self.key, "hours")
            super().keyPressEvent(event)

    def _take_reading_key(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        else:
            super().keyPressEvent(event)

    def _step_row(self, step: int) -> None:
        row = min(max(self.current_row + step, 0), len(self.keys) - 1)
        self._move(row, self._home_column or self.currentIndex().column())

    def _step_field(self, step: int) -> None:
        """Go to the field beside this one; past a row's last field, to the next row's first."""
        target = self._field_beside(step)
        if target is not None:
            set_out_from = self._home_column or self.currentIndex().column() or target
            self._move(self.current_row, target)
            self._home_column = min(set_out_from, target)
        elif step > 0 and self.current_row + 1 < len(self.keys):
            self._move(self.current_row + 1, COLUMNS.index(self.fields()[0]))

    def _take_editing_key(self, event: QKeyEvent) -> bool:
        """Clear, paste, copy, cut, undo or redo, and say whether the key was one of those."""
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._clear()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.paste_wanted.emit()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.matches(QKeySequence.StandardKey.Cut):
            self._copy()
            self._clear()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._undo(redo=False)
        elif event.matches(QKeySequence.StandardKey.Redo):
            self._undo(redo=True)
        else:
            return False
        return True
