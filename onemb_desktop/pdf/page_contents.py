"""Everything that stands on a PDF's pages, each thing with its place, so that two PDFs can be compared."""

import ctypes
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from pypdfium2 import raw

from onemb_desktop.pdf.read_pdf import bare_letters, open_document

_NEAR = 0.1
"""Points by which two computers' arithmetic may set a thing apart."""
_LONGEST_RUN = 4096
"""In bytes. No line of a report comes near it."""


class ItemKind(Enum):
    SHEET = auto()
    TEXT = auto()
    DRAWING = auto()
    PICTURE = auto()
    ANNOTATION = auto()


class PageItem(NamedTuple):
    kind: ItemKind
    place: tuple[float, ...]
    """A text's size, slant and origin; or else the item's bounds."""
    look: tuple[int, ...] = ()
    """Its colours, and how it is drawn."""
    text: str = ""

    def says_the_same(self, other: "PageItem") -> bool:
        return self.text == other.text or bare_letters(self.text) == bare_letters(other.text)

    def is_like(self, other: "PageItem") -> bool:
        """Say whether another item of its kind has its place and look."""
        is_in_place = all(abs(own - others) <= _NEAR for own, others in zip(self.place, other.place, strict=True))
        return is_in_place and self.look == other.look


def read_page_items(pdf: bytes) -> list[list[PageItem]]:
    """Return each page's items, in the order in which they are drawn."""
    with open_document(pdf) as document:
        return [[_sheet(page), *_objects(page), *_annotations(page)] for page in document]


def _sheet(page: Any) -> PageItem:
    return PageItem(ItemKind.SHEET, (*page.get_bbox(), page.get_rotation()))


def _objects(page: Any) -> Iterator[PageItem]:
    text_page = page.get_textpage()
    buffer = (ctypes.c_ushort * (_LONGEST_RUN // 2))()
    for index in range(raw.FPDFPage_CountObjects(page)):
        drawn = raw.FPDFPage_GetObject(page, index)
        kind = raw.FPDFPageObj_GetType(drawn)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            length = raw.FPDFTextObj_GetText(drawn, text_page, buffer, _LONGEST_RUN)
            text = ctypes.string_at(buffer, length).decode("utf-16-le", "replace") if length <= _LONGEST_RUN else "…"
            look = (*_colour(raw.FPDFPageObj_GetFillColor, drawn), raw.FPDFTextObj_GetTextRenderMode(drawn))
            yield PageItem(ItemKind.TEXT, _size_and_origin(drawn), look, text.rstrip("\0"))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            colours = (*_colour(raw.FPDFPageObj_GetFillColor, drawn), *_colour(raw.FPDFPageObj_GetStrokeColor, drawn))
            yield PageItem(ItemKind.DRAWING, _bounds(drawn), (*colours, raw.FPDFPath_CountSegments(drawn)))
        else:
            yield PageItem(ItemKind.PICTURE, _bounds(drawn), (kind,))


def _colour(read: Any, drawn: Any) -> tuple[int, ...]:
    """Return red, green, blue and opacity."""
    channels = [ctypes.c_uint() for _ in range(4)]
    read(drawn, *channels)
    return tuple(channel.value for channel in channels)


def _bounds(drawn: Any) -> tuple[float, ...]:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(drawn, *sides)
    return tuple(side.value for side in sides)


def _size_and_origin(drawn: Any) -> tuple[float, ...]:
    size = ctypes.c_float()
    raw.FPDFTextObj_GetFontSize(drawn, size)
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(drawn, matrix)
    return (*(size.value * part for part in (matrix.a, matrix.b, matrix.c, matrix.d)), matrix.e, matrix.f)


def _annotations(page: Any) -> Iterator[PageItem]:
    """Yield the links, stamps and notes that take up room, which the signature's own does not."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        area = raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, area)
        subtype = raw.FPDFAnnot_GetSubtype(annotation)
        raw.FPDFPage_CloseAnnot(annotation)
        if area.left != area.right or subtype != raw.FPDF_ANNOT_WIDGET:
            yield PageItem(ItemKind.ANNOTATION, (area.left, area.bottom, area.right, area.top), (subtype,))
