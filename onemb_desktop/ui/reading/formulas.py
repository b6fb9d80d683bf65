"""Pictures of formulas, drawn off the main thread and remembered."""

from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from onemb_desktop.text.formulas import Typesetter, deep_stack
from onemb_desktop.ui.background import Worker

_BYTES_KEPT = 32 << 20
_FORMULAS_PER_JOB = 20


class FormulaRequest(NamedTuple):
    tex: str
    display: bool
    em: float
    """In device pixels."""


class _Picture(NamedTuple):
    image: QImage | None
    """None for a formula that cannot be drawn."""
    colour: str

    @property
    def size_in_bytes(self) -> int:
        return self.image.sizeInBytes() if self.image else 0


class Formulas(QObject):
    """Keeps one picture of each formula, in the colour that it was last drawn in."""

    arrived = Signal()
    """More formulas have been drawn."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
        self._typesetter = Typesetter()
        self._pictures: OrderedDict[FormulaRequest, _Picture] = OrderedDict()
        """The one that was used longest ago comes first."""
        self._pending: set[tuple[FormulaRequest, str]] = set()
        self._bytes_held = 0

    def knows(self, formula: FormulaRequest) -> bool:
        """Say whether a formula has been drawn in any colour, or found impossible to draw."""
        return formula in self._pictures

    def is_ready(self, formula: FormulaRequest, colour: str) -> bool:
        """Say whether a formula needs no more drawing for this colour."""
        picture = self._pictures.get(formula)
        return picture is not None and (picture.image is None or picture.colour == colour)

    def image(self, formula: FormulaRequest, colour: str) -> QImage | None:
        """Return a formula's picture, or None if it is not drawn yet or cannot be.

        One that was drawn in another colour is tinted, so that the text does not move when the theme changes. That
        only stands in until it is drawn again, because tinting hides any colours that the formula sets itself.
        """
        picture = self._pictures.get(formula)
        if picture is None:
            return None
        self._pictures.move_to_end(formula)
        if picture.image is None or picture.colour == colour:
            return picture.image
        return _tinted(picture.image, colour)

    def request(self, formulas: Iterable[FormulaRequest], colour: str) -> None:
        """Start drawing those of the formulas that are neither ready nor on their way."""
        needed = [
            formula
            for formula in dict.fromkeys(formulas)
            if not self.is_ready(formula, colour) and (formula, colour) not in self._pending
        ]
        self._pending.update((formula, colour) for formula in needed)
        for start in range(0, len(needed), _FORMULAS_PER_JOB):
            with deep_stack():  # the thread starts with its first job
                self._worker.start(partial(self._draw, needed[start : start + _FORMULAS_PER_JOB], colour), self._store)

    def _draw(self, formulas: list[FormulaRequest], colour: str) -> dict[FormulaRequest, _Picture]:
        pictures = {}
        for formula in formulas:
            drawn = self._typesetter.draw(formula.tex, formula.display, colour, formula.em)
            pictures[formula] = _Picture(QImage.fromData(drawn.png) if drawn else None, colour)
        return pictures

    def _store(self, future: Future[dict[FormulaRequest, _Picture]]) -> None:
        for formula, picture in future.result().items():
            self._pending.discard((formula, picture.colour))
            if replaced := self._pictures.pop(formula, None):
                self._bytes_held -= replaced.size_in_bytes
            self._pictures[formula] = picture
            self._bytes_held += picture.size_in_bytes
        self.arrived.emit()
        if not self._pending:  # or a document could lose its first formulas while it waits for its last
            self._forget_oldest()

    def _forget_oldest(self) -> None:
        while self._bytes_held > _BYTES_KEPT:
            _, oldest = self._pictures.popitem(last=False)
            self._bytes_held -= oldest.size_in_bytes

    def stop(self) -> None:
        self._worker.stop()


def _tinted(image: QImage, colour: str) -> QImage:
    """Return a copy in which all that is not transparent has this colour."""
    tinted = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(tinted) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(tinted.rect(), QColor(colour))
    return tinted
