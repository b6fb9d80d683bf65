"""The pane that shows a sheet as a grid."""

from itertools import groupby, islice

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QTableView

from onemb_desktop.documents.sheets import CellRange, Sheet, SheetCell, address_of, read_range
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.marking.places import cells_place
from onemb_desktop.text.quotes import Span, locate_from
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.files.sheet_cells import PADDING, CellPainter, SheetModel, font_for
from onemb_desktop.ui.reading.highlights import PaperHighlights
from onemb_desktop.ui.reading.marked_scroll_bar import MarkedScrollBar
from onemb_desktop.ui.reading.view import OutlineEntry

_USUAL_WIDTH = 9
"""In characters."""
_WIDEST_FOR_A_FIGURE = 24
_POINTS_IN_A_LINE = 15
_MOST_LINES_IN_A_ROW = 14
_MOST_MERGED = 5000
_MOST_COLUMNS_FITTED = 60
_MOST_CELLS_QUOTED = 200
_SCALE = 0.85


class SheetView(QTableView):
    cell_reached = Signal(str, str)
    """The current cell's address, and all that there is to say of it."""
    menu_opening = Signal(QMenu)
    scrolled_past = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = SheetModel()
        self._painter = CellPainter(self, self._model)
        self.highlights = PaperHighlights(self._take_highlights)
        self._fitted_rows: set[int] = set()
        self.setObjectName("sheet")
        self.setAccessibleName(name)
        self.setVerticalScrollBar(MarkedScrollBar(self._places_of_matches))
        self.setModel(self._model)
        self.setItemDelegate(self._painter)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.verticalHeader().setMinimumSectionSize(PADDING)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.verticalScrollBar().valueChanged.connect(self._fit_rows_in_sight)

    @property
    def sheet(self) -> Sheet:
        return self._model.sheet

    @property
    def text(self) -> str:
        return self.sheet.text

    def show_sheet(self, sheet: Sheet, *, keeping_place: bool, formulas: bool) -> None:
        """Show a sheet, with each cell's value or with its formula."""
        current = self.currentIndex()
        row, column = (max(current.row(), 0), max(current.column(), 0)) if keeping_place else (0, 0)
        bars = (self.horizontalScrollBar(), self.verticalScrollBar())
        scrolls = [bar.value() if keeping_place else 0 for bar in bars]
        self.clearSpans()
        self._model.shows_formulas = formulas
        self._model.take_sheet(sheet)
        self.highlights.clear()
        for merged in sheet.layout.merged[:_MOST_MERGED]:
            if (merged.top, merged.left) != (merged.bottom, merged.right):
                self.setSpan(merged.top, merged.left, merged.bottom - merged.top + 1, merged.right - merged.left + 1)
        self._size_columns()
        self._make_current(row, column)
        self.updateGeometries()
        for bar, scroll in zip(bars, scrolls, strict=True):
            bar.setValue(scroll)
        self._fit_rows_in_sight()

    # Sizes

    def set_scale(self, scale: float) -> None:
        self.setFont(theme.font(_SCALE * scale))
        self._size_columns()
        self._fit_rows_in_sight()

    def _digits(self, count: float) -> int:
        return round(count * QFontMetrics(self.font()).horizontalAdvance("0")) + 2 * PADDING

    def _size_columns(self) -> None:
        self._fitted_rows.clear()
        self.verticalHeader().setDefaultSectionSize(QFontMetrics(self.font()).height() + 6)
        self.horizontalHeader().setDefaultSectionSize(self._digits(_USUAL_WIDTH))
        for column, width in self.sheet.layout.widths.items():
            if column < self._model.columnCount():
                self.setColumnWidth(column, self._digits(width))

    def _fit_rows_in_sight(self) -> None:
        """Size rows as they come into sight: tall enough for what wraps, with columns wide enough for their figures."""
        first = max(self.rowAt(0), 0)
        usual = self.verticalHeader().defaultSectionSize()
        for row in range(first, min(first + self.height() // usual + 1, self.sheet.rows)):
            if row in self._fitted_rows:
                continue
            self._fitted_rows.add(row)
            heights = [round(usual * self.sheet.layout.heights.get(row, _POINTS_IN_A_LINE) / _POINTS_IN_A_LINE)]
            heights += map(self._fit_cell, self.sheet.cells_within(CellRange(row, 0, row, _MOST_COLUMNS_FITTED)))
            self.setRowHeight(row, min(max(heights), _MOST_LINES_IN_A_ROW * usual))

    def _fit_cell(self, cell: SheetCell) -> int:
        """Widen a figure's column if it would be cut, and return the height that the cell needs."""
        text = self._model.text_of(cell)
        if not text or self.rowSpan(cell.row, cell.column) > 1:
            return 0
        metrics = QFontMetrics(font_for(cell.look, self.font()))
        spanned = range(cell.column, cell.column + self.columnSpan(cell.row, cell.column))
        if len(spanned) == 1 and (cell.entry or cell.is_uncalculated or cell.look.align == "right"):
            needed = min(metrics.horizontalAdvance(text) + 3 * PADDING, self._digits(_WIDEST_FOR_A_FIGURE))
            if needed > self.columnWidth(cell.column):
                self.setColumnWidth(cell.column, needed)
        if not cell.look.wraps or cell.is_uncalculated:
            return metrics.height() + 2
        room = QRect(0, 0, sum(map(self.columnWidth, spanned)) - 2 * PADDING, 0)
        return metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height() + 6

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows_in_sight()

    # The current cell, and highlights

    def _make_current(self, row: int, column: int) -> None:
        self.selectionModel().setCurrentIndex(self._model.index(row, column), self.selectionModel().SelectionFlag.Clear)

    def currentChanged(
        self, current: QModelIndex | QPersistentModelIndex, earlier: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().currentChanged(current, earlier)
        if not current.isValid():
            return
        address = address_of(current.row(), current.column())
        cell = self.sheet.cell_at(current.row(), current.column())
        facts = [cell.entry or cell.shown] if cell else []
        if cell and cell.is_uncalculated:
            facts.append(tr("no saved value"))
        elif cell and cell.entry and cell.shown:
            facts.append(tr("shown as {value}", value=cell.shown))
        if comment := self.sheet.layout.comments.get(address):
            facts.append(tr("Comment: {text}", text=comment))
        self.cell_reached.emit(address, "   ·   ".join(facts))

    def _take_highlights(self) -> None:
        self._painter.highlighted = {
            (cell.row, cell.column): colour
            for span, colour in self.highlights.coloured()
            for cell in self.sheet.cells_in(span)
        }
        self.viewport().update()
        self.verticalScrollBar().update()

    def _places_of_matches(self) -> list[float]:
        cells = [cell for span in self.highlights.for_scroll_bar() for cell in self.sheet.cells_in(span)[:1]]
        return [cell.row / self._model.rowCount() for cell in cells]

    # Scrolling

    def scroll_to(self, span: Span, share: float = 0.3) -> None:
        for cell in self.sheet.cells_in(span)[:1]:
            self._make_current(cell.row, cell.column)
            rows_in_sight = self.viewport().height() / self.verticalHeader().defaultSectionSize()
            self.verticalScrollBar().setValue(cell.row - round(share * rows_in_sight))
            self.scrollTo(self.currentIndex())

    def is_in_sight(self, span: Span) -> bool:
        boxes = [self.visualRect(self._model.index(cell.row, cell.column)) for cell in self.sheet.cells_in(span)[:1]]
        return all(
            self.viewport().rect().contains(box.topLeft()) and box.bottom() <= self.viewport().height() for box in boxes
        )

    def span_in_sight(self) -> Span:
        last = self.rowAt(self.viewport().height())
        return self.sheet.span_of(
            CellRange(max(self.rowAt(0), 0), 0, self.sheet.rows if last < 0 else last, self.sheet.columns)
        )

    def restore_scroll(self, row: int) -> None:
        self.verticalScrollBar().setValue(row)

    def scroll_by(self, pages: float) -> None:
        bar = self.verticalScrollBar()
        direction = 1 if pages > 0 else -1
        if bar.value() == (bar.maximum() if pages > 0 else 0):
            self.scrolled_past.emit(direction)
            return
        last = self.rowAt(self.viewport().height())
        in_sight = (self._model.rowCount() if last < 0 else last) - self.rowAt(0)
        bar.setValue(bar.value() + (round(pages * in_sight) or direction))

    def scroll_to_start(self) -> None:
        self.scrollToTop()

    def scroll_to_end(self) -> None:
        self.scrollToBottom()

    def scroll_sideways(self, direction: int) -> None:
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() + direction * self.viewport().width() // 3)

    def outline(self) -> list[OutlineEntry]:
        return []

    # The selection

    def _selected_range(self) -> CellRange | None:
        selection = self.selectionModel().selection()
        if selection.isEmpty():
            return None
        parts = [selection.at(index) for index in range(selection.count())]
        return CellRange(
            min(part.top() for part in parts),
            min(part.left() for part in parts),
            max(part.bottom() for part in parts),
            max(part.right() for part in parts),
        )

    def has_selection(self) -> bool:
        """Say whether several cells are selected. One is clicked just to read its formula."""
        cells = self._selected_range()
        return cells is not None and len(list(islice(self.sheet.cells_within(cells), 2))) > 1

    def clear_selection(self) -> None:
        self.clearSelection()

    def copy(self) -> None:
        if cells := self._selected_range():
            lines = []
            for _, row in groupby(self.sheet.cells_within(cells), lambda cell: cell.row):
                shown = {cell.column: cell.shown for cell in row}
                lines.append("\t".join(shown.get(column, "") for column in range(cells.left, max(shown) + 1)))
            QApplication.clipboard().setText("\n".join(lines))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, _: str) -> None:
        """Do nothing: Qt would go through every row of a long sheet."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.addAction(tr("Copy"), self.copy)
        self.menu_opening.emit(menu)
        menu.exec(event.globalPos())
        menu.deleteLater()

    def take_quote(self, otherwise: Span | None) -> Quote | None:
        selected = self._selected_range() or (self.sheet.range_of(otherwise) if otherwise else None)
        self.clear_selection()
        cells = (
            [cell for cell in self.sheet.cells_within(selected) if cell.text][:_MOST_CELLS_QUOTED] if selected else []
        )
        if not cells:
            return None
        columns = [cell.column for cell in cells]
        address = CellRange(cells[0].row, min(columns), cells[-1].row, max(columns)).address
        return Quote(" | ".join(cell.text for cell in cells), place=cells_place(self.sheet.name, address))

    def locate(self, quote: Quote) -> list[Span]:
        """Find a quote by its cells, whose values may have been calculated since; or, with none, by its words."""
        name, _, address = quote.place.rpartition("!")
        if cells := read_range(address):
            rows = range(cells.top, min(cells.bottom + 1, self.sheet.rows)) if name == self.sheet.name else ()
            spans = [self.sheet.span_of(cells._replace(top=row, bottom=row)) for row in rows]
            return [(start, end) for start, end in spans if end > start]
        span = locate_from(quote, self.text, 0)
        return [span] if span else []
