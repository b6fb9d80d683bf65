"""The model and the painter behind a table of cells."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from onemb_desktop.summaries.parts.shapes import HEAT
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.labels import tip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NO_PARENT = QModelIndex()
CELL_PADDING = 10
TEXT_OVERHANG = 4
"""Room for the last letter to reach past its measured width."""
_FOCUS_BAR_WIDTH = 3


def full_text(cell: Cell) -> str:
    return f"{cell.text} {cell.aside}".strip()


class CellModel(QAbstractTableModel, Generic[T]):
    """Has an item to a row, and makes the row's cells only when they are asked for."""

    def __init__(self, parent: QObject, columns: Sequence[Column], make_cells: Callable[[T], Sequence[Cell]]) -> None:
        super().__init__(parent)
        self.columns = columns
        self.make_cells = make_cells
        self.items: list[T] = []

    def set_items(self, items: Sequence[T]) -> None:
        self.beginResetModel()
        self.items = list(items)
        self.endResetModel()

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(self.columns)

    def cell(self, index: Index) -> Cell:
        return self.make_cells(self.items[index.row()])[index.column()]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return full_text(self.cell(index))
        if role == Role.ToolTipRole:
            cell = self.cell(index)
            return tip(cell.reason or self.columns[index.column()].help or full_text(cell))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        column = self.columns[section]
        if role == Role.DisplayRole:
            return column.title
        if role == Role.ToolTipRole:
            return tip(column.help or column.title)
        if role == Role.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if column.numeric else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        return None


class CellPainter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, CellModel)
        cell = model.cell(index)
        _paint_background(painter, option, cell, first_column=index.column() == 0)
        _paint_text(painter, option, cell, numeric=model.columns[index.column()].numeric)


def _paint_background(painter: QPainter, option: QStyleOptionViewItem, cell: Cell, *, first_column: bool) -> None:
    """Paint the selection, a heat map's shade, where the keyboard is, and the line under the row."""
    colours = theme.colours()
    box = option.rect
    selected = bool(option.state & QStyle.StateFlag.State_Selected)
    if selected or cell.tone is Tone.ACCENT:
        painter.fillRect(box, QColor(colours.chosen))
    if cell.heat is not None:
        shade = QColor(colours.accent)
        shade.setAlphaF(HEAT * min(max(cell.heat, 0), 1))
        painter.fillRect(box.adjusted(1, 1, -1, -1), shade)
    if selected and first_column and option.widget.hasFocus():
        painter.fillRect(box.left(), box.top(), _FOCUS_BAR_WIDTH, box.height(), QColor(colours.accent))
    if cell.link is not None and option.state & QStyle.StateFlag.State_HasFocus:
        painter.setPen(QColor(colours.accent))
        painter.drawRect(box.adjusted(1, 1, -2, -3))
    painter.setPen(QColor(colours.rule))
    painter.drawLine(box.bottomLeft(), box.bottomRight())


def _paint_text(painter: QPainter, option: QStyleOptionViewItem, cell: Cell, *, numeric: bool) -> None:
    """Paint the text on one line, shortened if need be, and after it the whole aside. Figures keep to the right."""
    colours = theme.colours()
    metrics = option.fontMetrics
    box = option.rect.adjusted(CELL_PADDING, 0, -CELL_PADDING, 0)
    aside = " " + cell.aside
    aside_width = metrics.horizontalAdvance(aside) if cell.aside else 0
    text = metrics.elidedText(" ".join(cell.text.split()), Qt.TextElideMode.ElideRight, box.width() - aside_width + 1)
    text_width = metrics.horizontalAdvance(text)
    if numeric:
        box.setLeft(max(box.right() - text_width - aside_width, box.left()))
    box.adjust(0, 0, TEXT_OVERHANG, 0)

    font = QFont(option.font)
    font.setUnderline(_looks_like_link(cell))
    painter.setFont(font)
    painter.setPen(colours.for_ink(_text_tone(cell)))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)

    font.setUnderline(False)
    painter.setFont(font)
    painter.setPen(QColor(colours.muted))
    painter.drawText(box.adjusted(text_width, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, aside)


def _looks_like_link(cell: Cell) -> bool:
    """Say whether to draw the text as a link. In a heat map it would not read against the shade."""
    return cell.link is not None and cell.heat is None


def _text_tone(cell: Cell) -> Tone:
    if _looks_like_link(cell):
        return Tone.ACCENT
    if cell.tone is Tone.ACCENT:  # the cell's background shows it
        return Tone.PLAIN
    return cell.tone
