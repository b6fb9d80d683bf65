"""A whole rubric as numbered rows, each with its flags and its advice. The editor and the review both show it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QPointF,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaisedFlag
from onemb_desktop.domain.scales.notation import write_guide
from onemb_desktop.domain.terms import CriterionId
from onemb_desktop.summaries.parts.answers import describe_answers
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import describe_flag
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.wrapped_text import WrappedText
from onemb_desktop.ui.tasks.rubric_lines import RubricLine
from onemb_desktop.ui.widgets.table_cells import NO_PARENT, Index

NUMBER = 0
WORDING = 1
WEIGHT = 2
PAD = 6
_INDENT = 16


class _Paragraph(NamedTuple):
    text: WrappedText
    tone: Tone


class RubricModel(QAbstractTableModel):
    typed = Signal(object, int, str)
    """A line, a column and what was typed there."""

    def __init__(self, parent: QTableView, *, editable: bool) -> None:
        super().__init__(parent)
        self.lines: list[RubricLine] = []
        self._editable = editable

    def show_lines(self, lines: Sequence[RubricLine]) -> None:
        self.beginResetModel()
        self.lines = list(lines)
        self.endResetModel()

    def append(self, line: RubricLine) -> None:
        self.beginInsertRows(NO_PARENT, len(self.lines), len(self.lines))
        self.lines.append(line)
        self.endInsertRows()

    def rowCount(self, _: Index = NO_PARENT) -> int:
        return len(self.lines)

    def columnCount(self, _: Index = NO_PARENT) -> int:
        return 3

    def headerData(self, section: int, _: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignLeft
        return ("", tr("Criterion"), tr("Weight"))[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.EditRole:
            return line.weight_text if index.column() == WEIGHT else line.draft.text
        if role == Qt.ItemDataRole.DisplayRole:
            shown_weight = "?" if line.typed_weight() is None else weight(line.draft.weight)
            return (str(index.row() + 1), line.draft.text, "" if line.is_blank else shown_weight)[index.column()]
        return None

    def setData(self, index: Index, value: Any, _: int = Qt.ItemDataRole.EditRole) -> bool:
        self.typed.emit(self.lines[index.row()], index.column(), value)
        return True

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if not self._editable:
            return flags
        if not index.isValid():
            return flags | Qt.ItemFlag.ItemIsDropEnabled
        flags |= Qt.ItemFlag.ItemIsDragEnabled
        return flags if index.column() == NUMBER else flags | Qt.ItemFlag.ItemIsEditable

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction


class RubricPainter(QStyledItemDelegate):
    def __init__(self, table: "RubricTable", formulas: Formulas) -> None:
        super().__init__(table)
        self._table = table
        self._formulas = formulas
        self.wrapped = lru_cache(512)(self._wrap)

    def _wrap(self, text: str, width: int, scale: float, *, bold: bool = False, warning: str = "") -> WrappedText:
        font = theme.font(scale, bold=bold)
        return WrappedText(text, font, max(width, 60), self._formulas, self._table.devicePixelRatioF(), warning)

    def _paragraphs(self, row: int) -> list[_Paragraph]:
        """Lay out a criterion's wording, and under it its scale, its rationale, its flags and its advice."""
        lines = self._table.lines
        draft = lines[row].draft
        width = self._table.columnWidth(WORDING) - 2 * PAD - draft.depth * _INDENT
        if lines[row].is_blank:
            return [_Paragraph(self.wrapped(tr("Type a criterion, or paste a list"), width, 1), Tone.MUTED)]
        is_branch = row + 1 < len(lines) and lines[row + 1].draft.depth > draft.depth
        warning = tr("Penalty") if draft.weight < 0 and not is_branch else ""
        wording = self.wrapped(draft.text or tr("No wording"), width, 1, bold=is_branch, warning=warning)
        has_scale = not is_branch and (draft.allows_na or not draft.scale.is_yes_no)
        scale = [describe_answers(draft.scale, allows_na=draft.allows_na)] if has_scale else []
        flags = self._table.flags_by_criterion.get(draft.id, ())
        remarks = [
            (" · ".join([*scale, *draft.types]), Tone.MUTED),
            (tr("Only the criteria under this one are marked.") if is_branch and draft.id is None else "", Tone.MUTED),
            (write_guide(draft.scale), Tone.MUTED),
            (draft.rationale, Tone.MUTED),
            *((f"⚑ {describe_flag(raised)}", Tone.BAD) for raised in flags),
            (tr("Advice: {advice}", advice=lines[row].advice) if lines[row].advice else "", Tone.CAUTION),
        ]
        under = [_Paragraph(self.wrapped(text, width, 0.88), tone) for text, tone in remarks if text]
        return [_Paragraph(wording, Tone.PLAIN), *under]

    def sizeHint(self, _: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, sum(paragraph.text.height for paragraph in self._paragraphs(index.row())) + 2 * PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours = theme.colours()
        box = option.rect
        line = self._table.lines[index.row()]
        painter.save()
        painter.fillRect(
            box, QColor(colours.chosen if option.state & QStyle.StateFlag.State_Selected else colours.surface)
        )
        painter.fillRect(box.left(), box.bottom(), box.width(), 1, QColor(colours.rule))
        if index.column() == WORDING:
            top = box.top() + PAD
            for paragraph in self._paragraphs(index.row()):
                painter.setPen(colours.for_ink(paragraph.tone))
                paragraph.text.draw(painter, QPointF(box.left() + PAD + line.draft.depth * _INDENT, top))
                top += paragraph.text.height
        else:
            is_alarming = index.column() == WEIGHT and (line.draft.weight < 0 or line.typed_weight() is None)
            painter.setPen(QColor(colours.bad if is_alarming else colours.muted))
            painter.drawText(box.adjusted(0, PAD, -2 * PAD, 0), Qt.AlignmentFlag.AlignRight, index.data())
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(colours.accent))
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.restore()


class RubricTable(QTableView):
    chosen = Signal()
    """The selection may have changed."""

    def __init__(
        self, formulas: Formulas, painter: type[RubricPainter] = RubricPainter, *, editable: bool = False
    ) -> None:
        super().__init__()
        self.flags_by_criterion: Mapping[CriterionId | None, Sequence[RaisedFlag]] = {}
        self.rubric_model = RubricModel(self, editable=editable)
        self.painter = painter(self, formulas)
        self.setModel(self.rubric_model)
        self.setItemDelegate(self.painter)
        self.setAccessibleName(tr("Rubric"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)
        self.verticalHeader().hide()
        headings = self.horizontalHeader()
        headings.setHighlightSections(False)
        headings.setSectionsClickable(False)
        headings.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings.setSectionResizeMode(WORDING, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(NUMBER, self.fontMetrics().horizontalAdvance("0000") + 2 * PAD)
        self.setColumnWidth(WEIGHT, self.fontMetrics().height() * 5)
        self._resize_pause = QTimer(self, singleShot=True, interval=0)
        self._resize_pause.timeout.connect(self.fit_rows)
        headings.sectionResized.connect(lambda: self._resize_pause.start())
        self.selectionModel().selectionChanged.connect(self.chosen)
        formulas.arrived.connect(self._wrap_again)
        theme.current.changed.connect(self._wrap_again)

    @property
    def lines(self) -> list[RubricLine]:
        return self.rubric_model.lines

    def show_flags(self, flags: Sequence[RaisedFlag]) -> None:
        by_criterion: dict[CriterionId | None, list[RaisedFlag]] = defaultdict(list)
        for raised in flags:
            by_criterion[raised.criterion].append(raised)
        self.flags_by_criterion = dict(by_criterion)

    def show_lines(self, lines: Sequence[RubricLine], select: Sequence[RubricLine], column: int = WORDING) -> None:
        scroll = self.verticalScrollBar().value()
        self.rubric_model.show_lines(lines)
        self.fit_rows()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scroll)
        self.select(select, column)

    def select(self, lines: Sequence[RubricLine], column: int = WORDING) -> None:
        selection = QItemSelection()
        for line in lines:
            selection.select(self.model().index(line.position, NUMBER), self.model().index(line.position, WEIGHT))
        if lines:
            current = self.model().index(lines[0].position, column)
            self.selectionModel().setCurrentIndex(current, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.scrollTo(current)
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def selected(self) -> list[RubricLine]:
        return [self.lines[row] for row in sorted(index.row() for index in self.selectionModel().selectedRows())]

    def fit_rows(self) -> None:
        option = QStyleOptionViewItem()
        for row in range(len(self.lines)):
            self.setRowHeight(row, self.painter.sizeHint(option, self.model().index(row, WORDING)).height())
        self.viewport().update()

    def _wrap_again(self) -> None:
        self.painter.wrapped.cache_clear()
        if self.isVisible() and self.state() is not QTableView.State.EditingState:
            self.fit_rows()
