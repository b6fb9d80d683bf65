"""The report's own pages, of which only those in view are drawn."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import Paper
from onemb_desktop.operations.report.previewing import Preview
from onemb_desktop.ui import theme
from onemb_desktop.ui.background import Worker

_GAP = 14
_NARROWEST_PAGE = 100
_WIDEST_PAGE = 1100
_HEIGHT_OVER_WIDTH = {Paper.A4: 297 / 210, Paper.LETTER: 11 / 8.5}
_FADED = 0.25


class PreviewPages(QAbstractScrollArea):
    moved = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._worker = worker
        self._paper = Paper.A4
        self._preview: Preview | None = None
        self.is_up_to_date = False
        """Whether the pages follow from the present choices and marks. Others are faded."""
        self.images: dict[int, QImage] = {}
        self._requested_widths: dict[int, int] = {}
        """The width, in pixels, at which each page in view is drawn or being drawn."""
        self.setAccessibleName(tr("Preview"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)

    def show_pages(self, preview: Preview | None, paper: Paper) -> None:
        self._drop_images(keep=range(0))
        self._preview = preview
        self._paper = paper
        self.is_up_to_date = preview is not None
        self.setAccessibleDescription(" ".join(preview.opening_text.split()) if preview else "")
        self._fit_to_view()

    def show_out_of_date(self) -> None:
        self.is_up_to_date = False
        self.setAccessibleDescription("")
        self.viewport().update()

    @property
    def page_count(self) -> int:
        return self._preview.page_count if self._preview else 0

    @property
    def page_number(self) -> int:
        """The number of the page in the middle of the view, from 1."""
        middle = self.verticalScrollBar().value() + self.viewport().height() // 2
        return min(middle // self._pitch + 1, self.page_count)

    @property
    def _page_width(self) -> int:
        return max(min(self.viewport().width() - 2 * _GAP, _WIDEST_PAGE), _NARROWEST_PAGE)

    @property
    def _pitch(self) -> int:
        """The distance from the top of one page to the top of the next."""
        return round(self._page_width * _HEIGHT_OVER_WIDTH[self._paper]) + _GAP

    def _pages_in_view(self) -> range:
        top = self.verticalScrollBar().value()
        bottom = top + self.viewport().height()
        return range(top // self._pitch, min(bottom // self._pitch + 1, self.page_count))

    def _fit_to_view(self) -> None:
        view_height = self.viewport().height()
        whole_height = self.page_count * self._pitch + _GAP
        self.verticalScrollBar().setPageStep(view_height)
        self.verticalScrollBar().setMaximum(max(whole_height - view_height, 0))
        self._request_images()

    def _drop_images(self, keep: range) -> None:
        unwanted = [page for page in self._requested_widths if page not in keep]
        for page in unwanted:
            self._worker.drop((self, page))
            self.images.pop(page, None)
            del self._requested_widths[page]

    def _request_images(self) -> None:
        """Have the pages in view drawn at the present width, and forget the others."""
        in_view = self._pages_in_view()
        self._drop_images(keep=in_view)
        width = round(self._page_width * self.devicePixelRatioF())
        for page in in_view:
            if self._preview and self._requested_widths.get(page) != width:
                self._requested_widths[page] = width
                job = partial(_draw_page, self._preview, page, width)
                self._worker.start(job, partial(self._show_image, page), (self, page))
        self.viewport().update()
        self.moved.emit()

    def _show_image(self, page: int, future: Future[QImage]) -> None:
        self.images[page] = future.result()
        self.viewport().update()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit_to_view()

    def scrollContentsBy(self, *_: int) -> None:
        self._request_images()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() == Qt.Key.Key_Home:
            bar.setValue(0)
        elif event.key() == Qt.Key.Key_End:
            bar.setValue(bar.maximum())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        colours = theme.colours()
        view = self.viewport()
        left = (view.width() - self._page_width) // 2
        with QPainter(view) as painter:
            painter.fillRect(view.rect(), colours.wash)
            painter.setOpacity(1 if self.is_up_to_date else _FADED)
            painter.setPen(colours.accent if self.hasFocus() else colours.edge)
            for page in self._pages_in_view():
                top = page * self._pitch + _GAP - self.verticalScrollBar().value()
                sheet = QRect(left, top, self._page_width, self._pitch - _GAP)
                painter.fillRect(sheet, Qt.GlobalColor.white)
                if page in self.images:
                    painter.drawImage(sheet, self.images[page])
                painter.drawRect(sheet)


def _draw_page(preview: Preview, page: int, width: int) -> QImage:
    picture = preview.picture(page, width)
    return QImage(picture.rgb, picture.width, picture.height, picture.stride, QImage.Format.Format_RGB888).copy()
