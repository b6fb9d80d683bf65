"""Scrolling a table or formula that is too wide for its pane, while the text around it stays where it is."""

from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QTextBlock, QTextCursor, QTextTable
from PySide6.QtWidgets import QScrollBar, QTextEdit

from onemb_desktop.domain.language import tr

_BAR_HEIGHT = 12
_STEP = 60
_PROBE_PIXELS = 14
_SLACK = 3


class _WidePart:
    """A paragraph or an outermost table. It is moved by its margins, which leaves its width as it was."""

    def __init__(self, cursor: QTextCursor) -> None:
        self._document = cursor.document()
        self._item: QTextBlock | QTextTable = cursor.block()
        frame = cursor.currentFrame()
        while isinstance(frame, QTextTable):
            self._item = frame
            frame = frame.parentFrame()
        self.key = self._item.firstPosition() if isinstance(self._item, QTextTable) else self._item.position()

    @property
    def shift(self) -> int:
        """How far it has been scrolled."""
        if isinstance(self._item, QTextTable):
            return round(self._item.format().rightMargin())
        return round(self._item.blockFormat().rightMargin())

    def box(self) -> QRectF:
        """Return where it lies in the document."""
        layout = self._document.documentLayout()
        if isinstance(self._item, QTextTable):
            box = layout.frameBoundingRect(self._item)
            box.moveLeft(self._document.documentMargin() + self._item.format().leftMargin())  # Qt adds a cell's padding
            return box.translated(0, -self._item.cellAt(0, 0).format().toTableCellFormat().topPadding())
        if not self._item.text():  # Qt puts one beside a table that ends the document
            return QRectF()
        box = layout.blockBoundingRect(self._item)
        lines = self._item.layout()
        rights = [lines.lineAt(index).naturalTextRect().right() for index in range(lines.lineCount())]
        box.setRight(lines.position().x() + max(rights, default=0))
        return box.adjusted(0, 0, 0, _BAR_HEIGHT - _SLACK)

    def scroll_to(self, shift: int) -> None:
        change = shift - self.shift
        if isinstance(self._item, QTextTable):
            table_format = self._item.format()
            table_format.setLeftMargin(table_format.leftMargin() - change)
            table_format.setRightMargin(shift)
            self._item.setFormat(table_format)
        else:
            block_format = self._item.blockFormat()
            block_format.setLeftMargin(block_format.leftMargin() - change)
            block_format.setRightMargin(shift)
            QTextCursor(self._item).setBlockFormat(block_format)


class WideParts:
    """Keeps a scroll bar under each wide part that is in sight."""

    def __init__(self, view: QTextEdit) -> None:
        self._view = view
        self._pool: list[QScrollBar] = []
        self._parts: list[_WidePart] = []
        self._has_moved = False
        self._arranging = False
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.horizontalScrollBar().valueChanged.connect(lambda: view.horizontalScrollBar().setValue(0))

    @property
    def bars(self) -> list[QScrollBar]:
        return self._pool[: len(self._parts)]

    def forget(self) -> None:
        """Let go of the parts of a document that is about to be replaced."""
        self._parts = []
        self._has_moved = False
        for bar in self._pool:
            bar.hide()

    def arrange(self) -> None:
        if self._arranging:
            return
        may_be_wide = self._has_moved or self._view.horizontalScrollBar().maximum() > 0
        self._parts = self._wide_parts_in_sight() if may_be_wide else []
        while len(self._pool) < len(self._parts):
            self._pool.append(self._new_bar(len(self._pool)))
        for bar, part in zip(self.bars, self._parts, strict=True):
            self._place(bar, part)
        for bar in self._pool[len(self._parts) :]:
            bar.hide()

    def _new_bar(self, index: int) -> QScrollBar:
        bar = QScrollBar(Qt.Orientation.Horizontal, self._view.viewport())
        bar.setAccessibleName(tr("Scroll sideways"))
        bar.setSingleStep(_STEP)
        bar.setCursor(Qt.CursorShape.ArrowCursor)
        bar.valueChanged.connect(partial(self._bar_moved, index))
        return bar

    def _overflow(self, part: _WidePart) -> int:
        return round(part.box().right()) + part.shift - self._view.viewport().width()

    def _wide_parts_in_sight(self) -> list[_WidePart]:
        parts: dict[int, _WidePart] = {}
        for y in range(0, self._view.viewport().height(), _PROBE_PIXELS):
            part = _WidePart(self._view.cursorForPosition(QPoint(_PROBE_PIXELS, y)))
            parts.setdefault(part.key, part)
        return [part for part in parts.values() if part.shift or self._overflow(part) > _SLACK]

    def _place(self, bar: QScrollBar, part: _WidePart) -> None:
        """Put the bar at the foot of its part or, while that is out of sight, at the foot of the pane."""
        viewport = self._view.viewport()
        foot = round(part.box().bottom()) - self._view.verticalScrollBar().value()
        bar.blockSignals(True)
        bar.setRange(0, max(self._overflow(part) + _SLACK, part.shift))
        bar.setPageStep(viewport.width())
        bar.setValue(part.shift)
        bar.blockSignals(False)
        bar.setGeometry(0, min(foot, viewport.height()) - _BAR_HEIGHT, viewport.width(), _BAR_HEIGHT)
        bar.show()

    def _bar_moved(self, index: int, shift: int) -> None:
        self._arranging = True
        self._has_moved = True
        self._parts[index].scroll_to(shift)
        self._arranging = False

    def scroll_by(self, pixels: int, *, at_y: int | None = None) -> None:
        """Scroll the wide part at this height in the pane or, with None, all that are in sight."""
        scrolled = self._view.verticalScrollBar().value()
        for bar, part in zip(self.bars, self._parts, strict=True):
            if at_y is None or part.box().top() <= at_y + scrolled <= part.box().bottom():
                bar.setValue(bar.value() + pixels)
