"""The report's own pages, of which only those in view are drawn."""

from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import Paper
from onemb_desktop.operations.report.previewing import Preview
from onemb_desktop.ui import theme
from onemb_desktop.ui.background import Worker

_GAP, _WIDEST = 14, 1100
_TALLNESS = {Paper.A4: 297 / 210, Paper.LETTER: 11 / 8.5}


def _image(preview: Preview, page: int, width: int) -> QImage:
    drawn = preview.picture(page, width)
    return QImage(drawn.rgb, drawn.width, drawn.height, drawn.stride, QImage.Format.Format_RGB888).copy()


class Pages(QAbstractScrollArea):
    moved = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker, self._paper = worker, Paper.A4
        self.preview: Preview | None = None
        self.current = False
        """Whether the pages follow from the present choices and marks. Others are faded."""
        self.images: dict[int, QImage] = {}
        self._asked: dict[int, int] = {}
        """The width, in pixels, at which each page in view is drawn or being drawn."""
        self.setAccessibleName(tr("Preview"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)

    def show_pages(self, preview: Preview | None, paper: Paper) -> None:
        self._let_go(range(0))
        self.preview, self._paper, self.current = preview, paper, preview is not None
        self.setAccessibleDescription(" ".join(preview.opening.split()) if preview else "")
        self._arrange()

    def outdate(self) -> None:
        self.current = False
        self.setAccessibleDescription("")
        self.viewport().update()

    @property
    def page(self) -> int:
        """The one in the middle of the view, from 1."""
        return (self.verticalScrollBar().value() + self.viewport().height() // 2) // self._pitch + 1

    @property
    def _width(self) -> int:
        return max(min(self.viewport().width() - 2 * _GAP, _WIDEST), 100)

    @property
    def _pitch(self) -> int:
        return round(self._width * _TALLNESS[self._paper]) + _GAP

    def _in_view(self) -> range:
        top, pages = self.verticalScrollBar().value(), self.preview.pages if self.preview else 0
        return range(top // self._pitch, min((top + self.viewport().height()) // self._pitch + 1, pages))

    def _arrange(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setPageStep(height)
        bar.setMaximum(max((self.preview.pages if self.preview else 0) * self._pitch + _GAP - height, 0))
        self._fetch()

    def _let_go(self, kept: range) -> None:
        for page in [page for page in self._asked if page not in kept]:
            self._worker.drop((self, page))
            self.images.pop(page, None)
            del self._asked[page]

    def _fetch(self) -> None:
        self._let_go(seen := self._in_view())
        width = round(self._width * self.devicePixelRatioF())
        for page in seen:
            if self.preview and self._asked.get(page) != width:
                self._asked[page] = width
                self._worker.start(
                    partial(_image, self.preview, page, width),
                    lambda future, page=page: self._arrived(page, future.result()),  # type: ignore[misc]
                    (self, page),
                )
        self.viewport().update()
        self.moved.emit()

    def _arrived(self, page: int, image: QImage) -> None:
        self.images[page] = image
        self.viewport().update()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._arrange()

    def scrollContentsBy(self, *_: int) -> None:
        self._fetch()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        colours, view = theme.colours(), self.viewport()
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), colours.wash)
            painter.setOpacity(1 if self.current else 0.25)
            painter.setPen(colours.accent if self.hasFocus() else colours.edge)
            for page in self._in_view():
                top = page * self._pitch + _GAP - self.verticalScrollBar().value()
                sheet = QRect((view.width() - self._width) // 2, top, self._width, self._pitch - _GAP)
                painter.fillRect(sheet, Qt.GlobalColor.white)
                if (image := self.images.get(page)) is not None:
                    painter.drawImage(sheet, image)
                painter.drawRect(sheet)
