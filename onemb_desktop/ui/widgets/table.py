"""Tables of cells: sortable, and made a row at a time so that long ones cost little."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QContextMenuEvent, QFont, QKeyEvent, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QMenu,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.charts import picture_of
from onemb_desktop.summaries.parts.shapes import HEAT
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.basics import Item, button, card, label, tip
from onemb_desktop.ui.widgets.copy_and_save import copy_table, export_table, save_picture

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_PADDING = 10
_MEASURED = 60


def _whole(cell: Cell) -> str:
    return f"{cell.text} {cell.aside}".strip()


class _Model(QAbstractTableModel, Generic[T]):
    def __init__(self, parent: QTableView, columns: Sequence[Column], cells: Callable[[T], Sequence[Cell]]) -> None:
        super().__init__(parent)
        self.columns, self.cells = columns, cells
        self.items: list[T] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def cell(self, index: Index) -> Cell:
        return self.cells(self.items[index.row()])[index.column()]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return _whole(self.cell(index))
        if role == Role.ToolTipRole:
            cell, about = self.cell(index), self.columns[index.column()]
            return tip(cell.reason or about.help or _whole(cell))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        about = self.columns[section]
        side = Qt.AlignmentFlag.AlignRight if about.numeric else Qt.AlignmentFlag.AlignLeft
        answers: dict[int, object] = {
            Role.DisplayRole: about.title,
            Role.ToolTipRole: tip(about.help or about.title),
            Role.TextAlignmentRole: side | Qt.AlignmentFlag.AlignVCenter,
        }
        return answers.get(role)


class _Painter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, colours = index.model(), theme.colours()
        assert isinstance(model, _Model)
        cell, box, metrics = model.cell(index), option.rect, option.fontMetrics
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        if selected or cell.tone is Tone.ACCENT:
            painter.fillRect(box, QColor(colours.chosen))
        if cell.heat is not None:
            shade = QColor(colours.accent)
            shade.setAlphaF(HEAT * min(max(cell.heat, 0), 1))
            painter.fillRect(box.adjusted(1, 1, -1, -1), shade)
        if selected and index.column() == 0 and option.widget.hasFocus():
            painter.fillRect(box.adjusted(0, 0, 3 - box.width(), 0), QColor(colours.accent))
        if cell.link is not None and option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(colours.accent))
            painter.drawRect(box.adjusted(1, 1, -2, -3))
        painter.setPen(QColor(colours.rule))
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        box = box.adjusted(_PADDING, 0, -_PADDING, 0)
        aside = metrics.horizontalAdvance(" " + cell.aside) if cell.aside else 0
        text = metrics.elidedText(" ".join(cell.text.split()), Qt.TextElideMode.ElideRight, box.width() - aside + 1)
        width = metrics.horizontalAdvance(text)
        if model.columns[index.column()].numeric:
            box.setLeft(max(box.right() - width - aside, box.left()))
        for words, tone in (
            (text, Tone.PLAIN if cell.tone is Tone.ACCENT else cell.tone),
            (" " + cell.aside, Tone.MUTED),
        ):
            font = QFont(option.font)
            font.setUnderline(linked := cell.link is not None and cell.heat is None and words is text)
            painter.setFont(font)
            painter.setPen(colours.of(Tone.ACCENT if linked else tone))
            painter.drawText(box.adjusted(0, 0, 4, 0), Qt.AlignmentFlag.AlignVCenter, words)
            box.setLeft(box.left() + width)


class RowsView(QTableView, Generic[T]):
    """Shows items, one to a row. The first column takes the spare width."""

    chosen = Signal()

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
        """`identity` lets the selection outlast a refresh; `order` sorts each column without making its cells."""
        super().__init__()
        self._model, self._identity, self._order = _Model(self, columns, cells), identity, order
        self._given: Sequence[T] = ()
        self._natural = [0] * len(columns)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 15)
        head = self.horizontalHeader()
        head.setHighlightSections(False)
        head.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        head.setTextElideMode(Qt.TextElideMode.ElideRight)
        head.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        head.setSectionsClickable(sortable)
        head.setSortIndicatorClearable(True)
        head.sortIndicatorChanged.connect(self._sort)
        self.selectionModel().selectionChanged.connect(self.chosen)

    def items(self) -> list[T]:
        return self._model.items

    def selected(self) -> list[T]:
        spans = self.selectionModel().selection().toList()
        return [self._model.items[n] for span in spans for n in range(span.top(), span.bottom() + 1)]

    def as_table(self, items: Sequence[T] = ()) -> Table:
        """These rows or else all, in the order shown."""
        rows = tuple(tuple(self._model.cells(item)) for item in items or self.items())
        return Table(self.accessibleName(), tuple(self._model.columns), rows)

    def sharing_buttons(self) -> list[QPushButton]:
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

    def _sort(self) -> None:
        self.horizontalHeader().setSortIndicatorShown(self.horizontalHeader().sortIndicatorSection() >= 0)
        self.show_items(self._given)

    def _key(self, section: int) -> Callable[[T], Any]:
        def by_cell(item: T) -> tuple[bool, float, str]:
            cell = self._model.cells(item)[section]
            return cell.order is None, cell.order or 0, cell.text.casefold()

        return self._order[section] if self._order else by_cell

    def show_items(self, items: Sequence[T]) -> None:
        kept = {self._identity(item) for item in self.selected()}
        self._given, head, scrolled = items, self.horizontalHeader(), self.verticalScrollBar().value()
        if (section := head.sortIndicatorSection()) >= 0:
            items = sorted(
                items, key=self._key(section), reverse=head.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
            )
        self._model.beginResetModel()
        self._model.items = list(items)
        self._model.endResetModel()
        self._measure()
        self.verticalScrollBar().setValue(scrolled)
        rows = [n for n, item in enumerate(self._model.items) if self._identity(item) in kept] if kept else []
        if not rows:
            self.chosen.emit()
            return
        selection, flags = QItemSelection(), QItemSelectionModel.SelectionFlag
        for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            adjacent = [row for _, row in run]
            selection.select(self._model.index(adjacent[0], 0), self._model.index(adjacent[-1], 0))
        self.selectionModel().setCurrentIndex(self._model.index(rows[0], 0), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect | flags.Rows)

    def choose(self, identity: object) -> bool:
        at = next((n for n, item in enumerate(self._model.items) if self._identity(item) == identity), None)
        if at is not None:
            self.setCurrentIndex(self._model.index(at, 0))
        return at is not None

    def _measure(self) -> None:
        items, metrics = self._model.items, self.fontMetrics()
        rows = [self._model.cells(item) for item in items[:: max(len(items) // _MEASURED, 1)]]
        self._natural = [
            max(
                min(self.horizontalHeader().sectionSizeHint(n), 260),
                min(max((metrics.horizontalAdvance(_whole(row[n])) for row in rows), default=0), 420)
                + 2 * _PADDING
                + 4,
            )
            for n in range(len(self._natural))
        ]
        self.updateGeometry()
        self._fit()

    def _fit(self) -> None:
        widths, room = list(self._natural), self.viewport().width()
        if (spare := room - sum(widths)) >= 0:
            share = min(spare // len(widths), 40 if widths[0] < 420 else 0)
            widths = [width + share for width in widths]
            widths[0] += room - sum(widths)
        for n in reversed(range(len(widths))):  # words give way, down to a limit; figures never do
            if not self._model.columns[n].numeric and (over := sum(widths) - room) > 0:
                widths[n] = max(widths[n] - over, min(widths[n], 150))
        for n, width in enumerate(widths):
            self.setColumnWidth(n, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()


class TableView(RowsView[Sequence[Cell]]):
    """A short table, shown at its full height."""

    followed = Signal(object)
    """A cell's link, by a click or Enter."""

    def __init__(self, table: Table, *, selectable: bool = False) -> None:
        super().__init__(table.title, table.columns, lambda cells: cells, lambda cells: cells[0].text)
        if not selectable:
            self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalScrollBar().rangeChanged.connect(self._set_height)
        self.clicked.connect(self._follow)
        self.setMouseTracking(True)
        self.entered.connect(self._point)
        self.show_items(table.rows)
        self._set_height()

    def _follow(self, index: Index) -> None:
        if index.isValid() and (link := self._model.cell(index).link) is not None:
            self.followed.emit(link)

    def _point(self, index: Index) -> None:
        linked = self._model.cell(index).link is not None
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if linked else Qt.CursorShape.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._follow(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _set_height(self) -> None:
        bar = self.horizontalScrollBar()
        rows = len(self.items()) * self.verticalHeader().defaultSectionSize()
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + (12 if bar.maximum() else 0))

    def sizeHint(self) -> QSize:
        return QSize(sum(self._natural), self.height())


def listed(table: Table, most_rows: int = 8) -> RowsView[Sequence[Cell]]:
    """A table for a dialog: as high as its rows, up to a limit past which it scrolls."""
    view: RowsView[Sequence[Cell]] = RowsView(table.title, table.columns, lambda cells: cells)
    view.show_items(table.rows)
    rows = min(len(table.rows), most_rows) * view.verticalHeader().defaultSectionSize()
    view.setFixedHeight(view.horizontalHeader().sizeHint().height() + rows + 14)
    return view


def table_card(table: Table, view: TableView | None = None, *more: Item, titled: bool = True) -> QFrame:
    reasons = (label(reason, Tone.MUTED, scale=0.9) for reason in table.reasons())
    title = table.title if titled else ""
    if table.empty and not table.rows:
        return card(label(table.empty, Tone.MUTED), *reasons, *more, None, title=title)
    shown = view or TableView(table)
    actions = shown.sharing_buttons() if titled else []
    if picture := picture_of(table):
        actions.append(button(tr("Save picture…"), lambda: save_picture(shown, picture), "link"))
    return card(shown, *reasons, *more, None, title=title, actions=actions)
