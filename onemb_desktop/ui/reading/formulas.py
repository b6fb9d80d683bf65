"""Pictures of formulas, drawn off the main thread and remembered."""

from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from onemb_desktop.text.formulas import Typesetter
from onemb_desktop.ui.background import Worker

_BYTES_KEPT = 32 << 20
_AT_ONCE = 20


class FormulaRequest(NamedTuple):
    tex: str
    display: bool
    colour: str
    em: float
    """In device pixels."""


class Formulas(QObject):
    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker, self._typesetter = Worker(self), Typesetter()
        self._known: OrderedDict[FormulaRequest, QImage | None] = OrderedDict()
        self._asked: set[FormulaRequest] = set()
        self._bytes = 0

    def knows(self, wanted: FormulaRequest) -> bool:
        return wanted in self._known

    def image(self, wanted: FormulaRequest) -> QImage | None:
        """None for a formula that is not drawn yet, or cannot be."""
        if wanted in self._known:
            self._known.move_to_end(wanted)
        return self._known.get(wanted)

    def request(self, formulas: Iterable[FormulaRequest]) -> None:
        new = [one for one in dict.fromkeys(formulas) if one not in self._known and one not in self._asked]
        self._asked.update(new)
        for start in range(0, len(new), _AT_ONCE):
            self._worker.start(partial(self._draw, new[start : start + _AT_ONCE]), self._store)

    def _draw(self, formulas: list[FormulaRequest]) -> dict[FormulaRequest, QImage | None]:
        pictures = {one: self._typesetter.draw(*one) for one in formulas}
        return {one: picture and QImage.fromData(picture.png) for one, picture in pictures.items()}

    def _store(self, future: Future[dict[FormulaRequest, QImage | None]]) -> None:
        for wanted, image in future.result().items():
            self._asked.discard(wanted)
            self._known[wanted] = image
            self._bytes += image.sizeInBytes() if image else 0
        self.arrived.emit()
        while self._bytes > _BYTES_KEPT and not self._asked:
            oldest = self._known.popitem(last=False)[1]
            self._bytes -= oldest.sizeInBytes() if oldest else 0

    def stop(self) -> None:
        self._worker.stop()
