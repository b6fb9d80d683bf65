"""Tables of cells: sortable, and made a row at a time so that long ones cost little."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QMenu, QPushButton, QTableView

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import picture_of
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.copy_and_save import copy_table, export_table, save_picture
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import Item, card
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS
from onemb_desktop.ui.widgets.table_cells import CELL_PADDING, TEXT_OVERHANG, CellModel, CellPainter, Index, full_text

T = TypeVar("T")
_ROWS_MEASURED = 60
_WIDEST_HEADING = 260
_WIDEST_TEXT = 420
_NARROWEST_TEXT = 150
_MOST_EXTRA_WIDTH = 40
_SCROLL_BAR_HEIGHT = 12
_NO_COLUMN = -1


class RowsView(QTableView, Generic[T]):
    """Shows items, one to a row. The first column takes the spare width."""

    chosen = Signal()
    """The selection may have changed."""

    def __init__(
        self,
        name: str,
        columns: Sequence[Column],
        cells: Callable[[T], Sequence[Cell]],
        identity: Callable[[T], object] = id,
        order: Sequence[Callable[[T], Any]] | None = None,
        *,
        sortable: bool = True,
    ) -> None:
        """Make an empty table, in which `cells` turns an item into its row.

        `identity` lets the selection outlast a refresh; `order` sorts each column without making its cells.
        """
        super().__init__()
        self._model = CellModel(self, columns, cells)
        self._identity = identity
        self._sort_keys = order
        self._unsorted_items: Sequence[T] = ()
        self._natural_widths = [0] * len(columns)
        self.setModel(self._model)
        self.setItemDelegate(CellPainter(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self._set_up_headers(sortable=sortable)
        self.selectionModel().selectionChanged.connect(self.chosen)

    def _set_up_headers(self, *, sortable: bool) -> None:
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 15)
        headings = self.horizontalHeader()
        headings.setHighlightSections(False)
        headings.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings.setTextElideMode(Qt.TextElideMode.ElideRight)
        headings.setSortIndicator(_NO_COLUMN, Qt.SortOrder.AscendingOrder)
        headings.setSectionsClickable(sortable)
        headings.setSortIndicatorClearable(True)
        headings.sortIndicatorChanged.connect(self._sort_again)

    # Items and the selection

    def items(self) -> list[T]:
        """Return the items in the order shown."""
        return self._model.items

    def selected(self) -> list[T]:
        spans = self.selectionModel().selection().toList()
        return [self._model.items[row] for span in spans for row in range(span.top(), span.bottom() + 1)]

    def show_items(self, items: Sequence[T]) -> None:
        """Replace the items, keeping the sorting, the selection and the place."""
        selected_identities = {self._identity(item) for item in self.selected()}
        scroll = self.verticalScrollBar().value()
        self._unsorted_items = items
        self._model.set_items(self._sorted(items))
        self._measure_columns()
        self.verticalScrollBar().setValue(scroll)
        rows = []
        if selected_identities:
            rows = [row for row, item in enumerate(self.items()) if self._identity(item) in selected_identities]
        if rows:
            self._select_rows(rows)
        else:
            self.chosen.emit()

    def _select_rows(self, rows: list[int]) -> None:
        selection = QItemSelection()
        for run in _adjacent_runs(rows):  # Qt is slow with a range for each row
            selection.select(self._model.index(run[0], 0), self._model.index(run[-1], 0))
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self._model.index(rows[0], 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect | flags.Rows)

    def choose(self, identity: object) -> bool:
        """Go to the item that has this identity, and say whether there is one."""
        for row, item in enumerate(self.items()):
            if self._identity(item) == identity:
                self._select_rows([row])  # whichever keys are held
                self.scrollTo(self.currentIndex())
                return True
        return False

    # Sorting

    def _sort_again(self) -> None:
        headings = self.horizontalHeader()
        headings.setSortIndicatorShown(headings.sortIndicatorSection() != _NO_COLUMN)
        self.show_items(self._unsorted_items)

    def _sorted(self, items: Sequence[T]) -> Sequence[T]:
        """Sort the items by the column whose heading was clicked, if one was."""
        headings = self.horizontalHeader()
        column = headings.sortIndicatorSection()
        if column == _NO_COLUMN:
            return items

        def by_cell(item: T) -> tuple[bool, float, str]:
            cell = self._model.make_cells(item)[column]
            return cell.order is None, cell.order or 0, cell.text.casefold()

        key = self._sort_keys[column] if self._sort_keys else by_cell
        return sorted(items, key=key, reverse=headings.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder)

    # Copying and exporting

    def as_table(self, items: Sequence[T] = ()) -> Table:
        """Return a table of these items or else of all, in the order shown."""
        rows = tuple(tuple(self._model.make_cells(item)) for item in items or self.items())
        return Table(self.accessibleName(), tuple(self._model.columns), rows)

    def sharing_buttons(self) -> list[QPushButton]:
        """Make the Copy and Export buttons for this table."""
        return [
            button(tr("Copy"), lambda: copy_table(self, self.as_table()), "link"),
            button(tr("Export…"), lambda: export_table(self, self.as_table()), "link"),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            copy_table(self, self.as_table(self.selected()))
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.addAction(tr("Copy the table"), lambda: copy_table(self, self.as_table()))
        menu.addAction(tr("Export…"), lambda: export_table(self, self.as_table()))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(event.globalPos())

    # Sizes

    def _measure_columns(self) -> None:
        """Find the width that each column would like, from its heading and a sample of the rows."""
        metrics = self.fontMetrics()
        step = max(len(self.items()) // _ROWS_MEASURED, 1)
        sample = [self._model.make_cells(item) for item in self.items()[::step]]
        for column in range(len(self._natural_widths)):
            heading_width = min(self.horizontalHeader().sectionSizeHint(column), _WIDEST_HEADING)
            text_width = max((metrics.horizontalAdvance(full_text(cells[column])) for cells in sample), default=0)
            cell_width = min(text_width, _WIDEST_TEXT) + 2 * CELL_PADDING + TEXT_OVERHANG
            self._natural_widths[column] = max(heading_width, cell_width)
        self.updateGeometry()
        self._fit_columns()

    def _fit_columns(self) -> None:
        room = self.viewport().width()
        if sum(self._natural_widths) <= room:
            widths = _widened(self._natural_widths, room)
        else:
            widths = _narrowed(self._natural_widths, self._model.columns, room)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)

    def height_for_rows(self, row_count: int) -> int:
        """Return the height of the headings and this many rows."""
        return self.horizontalHeader().sizeHint().height() + row_count * self.verticalHeader().defaultSectionSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()


def _adjacent_runs(rows: list[int]) -> list[list[int]]:
    """Split ascending numbers wherever there is a gap: 1, 2, 5 gives [1, 2] and [5]."""
    runs: list[list[int]] = []
    for row in rows:
        if runs and row == runs[-1][-1] + 1:
            runs[-1].append(row)
        else:
            runs.append([row])
    return runs


def _widened(natural_widths: list[int], room: int) -> list[int]:
    """Share out the spare room: a little to each column and the rest to the first, or all to a first that needs it."""
    extra = 0
    if natural_widths[0] < _WIDEST_TEXT:
        extra = min((room - sum(natural_widths)) // len(natural_widths), _MOST_EXTRA_WIDTH)
    widths = [width + extra for width in natural_widths]
    widths[0] += room - sum(widths)
    return widths


def _narrowed(natural_widths: list[int], columns: Sequence[Column], room: int) -> list[int]:
    """Take width from the columns of words, from the right and down to a limit. Figures never give way."""
    widths = list(natural_widths)
    for index in reversed(range(len(widths))):
        excess = sum(widths) - room
        if excess > 0 and not columns[index].numeric:
            narrowest = min(widths[index], _NARROWEST_TEXT)
            widths[index] = max(widths[index] - excess, narrowest)
    return widths


class TableView(RowsView[Sequence[Cell]]):
    """A short table, shown at its full height."""

    followed = Signal(object)
    """A cell's link, by a click or Enter."""

    def __init__(self, table: Table, *, selectable: bool = False) -> None:
        super().__init__(table.title, table.columns, cells=lambda cells: cells, identity=lambda cells: cells[0].text)
        if not selectable:
            self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalScrollBar().rangeChanged.connect(self._fit_height)
        self.clicked.connect(self._follow_link)
        self.setMouseTracking(True)
        self.entered.connect(self._set_pointer)
        self.show_items(table.rows)
        self._fit_height()

    def _follow_link(self, index: Index) -> None:
        link = self._model.cell(index).link if index.isValid() else None
        if link is not None:
            self.followed.emit(link)

    def _set_pointer(self, index: Index) -> None:
        over_link = self._model.cell(index).link is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if over_link else Qt.CursorShape.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._follow_link(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _fit_height(self) -> None:
        height = self.height_for_rows(len(self.items()))
        if self.horizontalScrollBar().maximum():
            height += _SCROLL_BAR_HEIGHT
        self.setFixedHeight(height)

    def sizeHint(self) -> QSize:
        return QSize(sum(self._natural_widths), self.height())


def listed(table: Table, most_rows: int = 8) -> RowsView[Sequence[Cell]]:
    """Make a table for a dialog: as high as its rows, up to a limit past which it scrolls."""
    view: RowsView[Sequence[Cell]] = RowsView(table.title, table.columns, cells=lambda cells: cells)
    view.show_items(table.rows)
    view.setFixedHeight(view.height_for_rows(min(len(table.rows), most_rows)) + _SCROLL_BAR_HEIGHT + 2)
    return view


def table_card(table: Table, view: TableView | None = None, *more: Item, titled: bool = True) -> QFrame:
    """Make a card of a table, with the reasons for its missing figures and then `more` beneath it.

    `view` shows the table, where the caller needs to keep hold of it. Without `titled` there is no Copy or Export.
    """
    reasons = [label(reason, Tone.MUTED, scale=0.9) for reason in table.reasons()]
    title = table.title if titled else ""
    if table.empty and not table.rows:
        return card(label(table.empty, Tone.MUTED), *reasons, *more, None, title=title)
    table_view = view or TableView(table)
    actions = table_view.sharing_buttons() if titled else []
    if picture := picture_of(table):
        actions.append(button(tr("Save picture…"), lambda: save_picture(table_view, picture), "link"))
    return card(table_view, *reasons, *more, None, title=title, actions=actions)
