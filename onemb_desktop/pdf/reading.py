"""Reading a PDF: its attachments, its words, and its pages as pictures."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, NamedTuple

import pypdfium2

_ONE_AT_A_TIME = Lock()
"""PDFium is not safe to call from two threads."""
_OPENING_PAGES = 3


class Inside(NamedTuple):
    attachments: list[tuple[str, bytes]]
    opening: str
    """The text of the first pages."""


class PagePicture(NamedTuple):
    width: int
    height: int
    stride: int
    rgb: bytes


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
        try:
            yield document
        finally:
            document.close()


def inside(pdf: bytes) -> Inside:
    try:
        with _opened(pdf) as document:
            files = map(document.get_attachment, range(document.count_attachments()))
            pages = (document[n].get_textpage().get_text_range() for n in range(min(len(document), _OPENING_PAGES)))
            return Inside([(file.get_name(), bytes(file.get_data())) for file in files], "\n".join(pages))
    except pypdfium2.PdfiumError:
        return Inside([], "")


def page_count(pdf: bytes) -> int:
    with _opened(pdf) as document:
        return len(document)


def page_picture(pdf: bytes, page: int, width: int) -> PagePicture:
    with _opened(pdf) as document:
        sheet = document[page]
        bitmap = sheet.render(
            width / sheet.get_width(), rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR
        )
        picture = PagePicture(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer))
        bitmap.close()
        return picture
