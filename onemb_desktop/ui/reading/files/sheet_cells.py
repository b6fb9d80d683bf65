"""A sheet's cells for Qt: their model, and how they are painted."""

from PySide6.QtCore import QAbstractTableModel, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from onemb_desktop.documents.sheets import MOST_COLUMNS, Layout, Look, Sheet, SheetCell, address_of, column_letters
from onemb_desktop.domain.errors import cut_short
from onemb_desktop.domain.language import tr
from onemb_desktop.ui import theme
from onemb_desktop.ui.widgets.labels import tip
from onemb_desktop.ui.widgets.table_cells import Index

PADDING = 4
_SPARE_COLUMNS = 12
"""Past the last, for text to run on into."""
_SPARE_ROWS = 3
_LONGEST_FROZEN_HEADING = 16
_LONGEST_PAINTED = 2000
_ALIGNMENTS = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "centre": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}
_COMMENT_MARK = 7
_BRIGHTNESS_OF_RING = 225
_ROUNDING = 6
_SELECTION = QColor(47, 95, 208, 45)


class SheetModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.sheet = Sheet("", (), Layout())
        self.shows_formulas = False

    def take_sheet(self, sheet: Sheet) -> None:
        self.beginResetModel()
        self.sheet = sheet
        self.endResetModel()

    def rowCount(self, _: Index | None = None) -> int:
        return self.sheet.rows + _SPARE_ROWS

    def columnCount(self, _: Index | None = None) -> int:
        return min(self.sheet.columns + _SPARE_COLUMNS, MOST_COLUMNS)

    def text_of(self, cell: SheetCell) -> str:
        text = cell.entry if self.shows_formulas and cell.entry.startswith("=") else cell.shown
        return text[:_LONGEST_PAINTED]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(self.sheet.layout.comments.get(address_of(index.row(), index.column()), ""))
        cell = self.sheet.cell_at(index.row(), index.column()) if role == Qt.ItemDataRole.DisplayRole else None
        return self.text_of(cell) if cell else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        layout = self.sheet.layout
        is_column = orientation is Qt.Orientation.Horizontal
        name = column_letters(section) if is_column else str(section + 1)
        is_hidden = section in (layout.hidden_columns if is_column else layout.hidden_rows)
        title = tr("{name} (hidden)", name=name) if is_hidden else name
        if is_column:
            heading = self.sheet.cell_at(layout.frozen_rows - 1, section)
        else:
            heading = self.sheet.last_shown_before(section, layout.frozen_columns)
        is_frozen = section < (layout.frozen_columns if is_column else layout.frozen_rows)
        if heading and heading.shown and not is_frozen:  # what a spreadsheet would keep in sight
            return f"{title}  {cut_short(heading.shown, _LONGEST_FROZEN_HEADING)}"
        return title


def font_for(look: Look, base: QFont) -> QFont:
    font = QFont(base)
    font.setBold(look.bold)
    font.setItalic(look.italic)
    font.setStrikeOut(look.struck)
    return font


def runs_on(cell: SheetCell) -> bool:
    """Say whether a cell's text goes on into the empty cells to its right."""
    return cell.look.align == "left" and not (cell.look.wraps or cell.is_uncalculated or cell.entry)


class CellPainter(QStyledItemDelegate):
    """Paints cells as a spreadsheet does, on white in either theme, since their colours were chosen for that."""

    def __init__(self, view: QTableView, model: SheetModel) -> None:
        super().__init__(view)
        self._view = view
        self._model = model
        self.highlighted: dict[tuple[int, int], QColor] = {}

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        sheet = self._model.sheet
        row = index.row()
        column = index.column()
        box = option.rect
        cell = sheet.cell_at(row, column)
        source = cell if cell and cell.shown else sheet.last_shown_before(row, column)
        if source and source is not cell and not (runs_on(source) and self._view.columnSpan(row, source.column) == 1):
            source = None
        text_box = self._text_box(source, box, column) if source else box
        reaches_here = source is cell or (source is not None and text_box.right() > box.left() + PADDING)
        highlight = self.highlighted.get((row, source.column if source and reaches_here else column))
        painter.save()
        painter.setClipRect(box)
        painter.fillRect(box, QColor(cell.look.fill if cell and cell.look.fill else "white"))
        painter.setPen(QColor(theme.LIGHT.rule))
        painter.drawLine(box.bottomLeft(), box.bottomRight())
        if text_box.right() <= box.right():
            painter.drawLine(box.topRight(), box.bottomRight())
        if source and reaches_here:
            self._paint_text(painter, source, text_box)
        if highlight:
            self._paint_highlight(painter, highlight, text_box if reaches_here else box)
        self._paint_marks(painter, option, index)
        painter.restore()

    def _text_box(self, cell: SheetCell, box: QRect, column: int) -> QRect:
        """Return the room that a cell's text takes, while the cell in this column, with this box, is painted."""
        view = self._view
        if not runs_on(cell) or view.columnSpan(cell.row, cell.column) > 1:
            return box
        left = box.left() - (view.columnViewportPosition(column) - view.columnViewportPosition(cell.column))
        needed = QFontMetrics(font_for(cell.look, view.font())).horizontalAdvance(cell.shown[:_LONGEST_PAINTED])
        width = view.columnWidth(cell.column)
        for following in range(cell.column + 1, self._model.columnCount()):
            neighbour = self._model.sheet.cell_at(cell.row, following)
            if width >= needed + 2 * PADDING or (neighbour and neighbour.shown):
                break
            width += view.columnWidth(following)
        return QRect(left, box.top(), width, box.height())

    def _paint_text(self, painter: QPainter, cell: SheetCell, box: QRect) -> None:
        look = cell.look._replace(italic=True) if cell.is_uncalculated else cell.look
        painter.setFont(font_for(look, self._view.font()))
        painter.setPen(QColor(look.colour or "black"))
        inner = box.adjusted(PADDING, 1, -PADDING, -1)
        text = self._model.text_of(cell)
        flags = _ALIGNMENTS[look.align] | Qt.AlignmentFlag.AlignVCenter
        if not look.wraps or cell.is_uncalculated:
            line = painter.fontMetrics().elidedText(text.replace("\n", " "), Qt.TextElideMode.ElideRight, inner.width())
            painter.drawText(inner, flags, line)
            return
        if painter.fontMetrics().boundingRect(inner, Qt.TextFlag.TextWordWrap, text).height() > inner.height():
            flags = _ALIGNMENTS[look.align] | Qt.AlignmentFlag.AlignTop
        painter.drawText(inner, flags | Qt.TextFlag.TextWordWrap, text)

    def _paint_highlight(self, painter: QPainter, colour: QColor, box: QRect) -> None:
        """Ring a cell. A fill would be taken for the cell's own, which a criterion may ask about."""
        strong = QColor.fromHsv(colour.hue(), min(3 * colour.saturation(), 255), _BRIGHTNESS_OF_RING)
        painter.setPen(QPen(strong, 2))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawRoundedRect(box.adjusted(1, 1, -2, -2), _ROUNDING, _ROUNDING)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)

    def _paint_marks(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint what shows that a cell is selected, is the current one, or has a comment."""
        box = option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, _SELECTION)
        if index == self._view.currentIndex():
            painter.setPen(QPen(QColor(theme.LIGHT.text), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
        comments = self._model.sheet.layout.comments
        if comments and address_of(index.row(), index.column()) in comments:
            corner = box.topRight()
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.LIGHT.bad))
            painter.drawPolygon([corner, corner - QPoint(_COMMENT_MARK, 0), corner + QPoint(0, _COMMENT_MARK)])
