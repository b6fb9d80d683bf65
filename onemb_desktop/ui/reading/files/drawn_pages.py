"""The pictures of the pages in sight, drawn one at a time by a helper."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from onemb_desktop.ui.reading.files.loader import DocumentLoader
from onemb_desktop.ui.reading.files.page_layout import Boxes
from onemb_desktop.ui.reading.files.readable import Readable

_BYTES_OF_A_PIXEL = 3


class PageImage(NamedTuple):
    width: int
    """As it was asked for."""
    image: QImage | None
    """None for a page that cannot be drawn."""
    boxes: Boxes


class DrawnPages(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject, loader: DocumentLoader) -> None:
        super().__init__(parent)
        self._loader = loader
        self._topic = object()
        self.destroyed.connect(partial(loader.drop, self._topic))
        self._file: Readable | None = None
        self.images: dict[int, PageImage] = {}
        self._widths: Mapping[int, int] = {}
        self._is_drawing = False

    def take_file(self, file: Readable | None) -> None:
        self._loader.drop(self._topic)
        self._file = file
        self.images = {}
        self._widths = {}
        self._is_drawing = False

    def want(self, widths: Mapping[int, int]) -> None:
        """Have these pages drawn, in this order and at these widths, and forget all others."""
        self._widths = widths
        self.images = {index: image for index, image in self.images.items() if index in widths}
        self._draw_next()

    def _draw_next(self) -> None:
        if self._is_drawing or self._file is None:
            return
        for index, width in self._widths.items():
            if index not in self.images or self.images[index].width != width:
                self._is_drawing = True
                draw = partial(self._draw, self._file, index, width)
                self._loader.quick.start(draw, partial(self._take, index), self._topic)
                return

    def _draw(self, file: Readable, index: int, width: int) -> PageImage:
        page = self._loader.quick_reader.draw(file.document.kind, file.data, index, width)
        if page is None:
            return PageImage(width, None, ())
        image = QImage(page.rgb, page.width, page.height, _BYTES_OF_A_PIXEL * page.width, QImage.Format.Format_RGB888)
        return PageImage(width, image.convertToFormat(QImage.Format.Format_RGB32), page.boxes)

    def _take(self, index: int, future: Future[PageImage]) -> None:
        self._is_drawing = False
        self.images[index] = future.result()
        self.arrived.emit()
        self._draw_next()
