"""Reading a PDF: its attachments, its words, and its pages as pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, NamedTuple

import pypdfium2

_ONE_AT_A_TIME = Lock()
"""PDFium is not safe to call from two threads."""
_OPENING_PAGES = 3


class EmbeddedFile(NamedTuple):
    name: str
    data: bytes


class PdfContents(NamedTuple):
    attachments: list[EmbeddedFile]
    opening_text: str
    """The text of the first pages."""


class PagePicture(NamedTuple):
    width: int
    height: int
    stride: int
    rgb: bytes


@contextmanager
def _open_document(pdf: bytes) -> Iterator[Any]:
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
        try:
            yield document
        finally:
            document.close()


def read_contents(pdf: bytes) -> PdfContents:
    """Return a PDF's attachments and the text of its first pages. A damaged one has neither."""
    try:
        with _open_document(pdf) as document:
            return PdfContents(_read_attachments(document), _read_opening_text(document))
    except pypdfium2.PdfiumError:
        return PdfContents(attachments=[], opening_text="")


def _read_attachments(document: Any) -> list[EmbeddedFile]:
    files = [document.get_attachment(index) for index in range(document.count_attachments())]
    return [EmbeddedFile(file.get_name(), bytes(file.get_data())) for file in files]


def _read_opening_text(document: Any) -> str:
    pages = range(min(len(document), _OPENING_PAGES))
    return "\n".join(document[page].get_textpage().get_text_range() for page in pages)


def page_count(pdf: bytes) -> int:
    with _open_document(pdf) as document:
        return len(document)


def page_picture(pdf: bytes, page: int, width: int) -> PagePicture:
    """Draw one page, counted from 0, at a width in pixels."""
    with _open_document(pdf) as document:
        sheet = document[page]
        scale = width / sheet.get_width()
        bitmap = sheet.render(scale, rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR)
        picture = PagePicture(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer))
        bitmap.close()
        return picture
