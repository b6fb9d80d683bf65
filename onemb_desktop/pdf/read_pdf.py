"""Reading a PDF: its attachments, its words, and its pages as pictures."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any, NamedTuple

import pypdfium2

from onemb_desktop.text.writing_direction import RIGHT_TO_LEFT

_CHARACTER_CODE = re.compile(r"\[U\+([0-9A-F]{4,5}|10[0-9A-F]{4})\]")
_INVISIBLE = ("C", "Z", "M")
"""How Unicode's categories of controls, separators and combining marks begin."""
_ONE_AT_A_TIME = Lock()
"""PDFium is not safe to call from two threads."""


class EmbeddedFile(NamedTuple):
    name: str
    data: bytes


class PdfContents(NamedTuple):
    attachments: list[EmbeddedFile]
    page_texts: list[str]


class PagePicture(NamedTuple):
    width: int
    height: int
    stride: int
    rgb: bytes


@contextmanager
def open_document(pdf: bytes) -> Iterator[Any]:
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
        try:
            yield document
        finally:
            document.close()


def read_contents(pdf: bytes) -> PdfContents:
    """Return a PDF's attachments and the text of each page. A damaged one has neither."""
    try:
        with open_document(pdf) as document:
            return PdfContents(_read_attachments(document), [page.get_textpage().get_text_range() for page in document])
    except pypdfium2.PdfiumError:
        return PdfContents(attachments=[], page_texts=[])


def _read_attachments(document: Any) -> list[EmbeddedFile]:
    files = [document.get_attachment(index) for index in range(document.count_attachments())]
    return [EmbeddedFile(file.get_name(), bytes(file.get_data())) for file in files]


def page_picture(pdf: bytes, page: int, width: int) -> PagePicture:
    """Draw one page, counted from 0, at a width in pixels."""
    with open_document(pdf) as document:
        sheet = document[page]
        scale = width / sheet.get_width()
        bitmap = sheet.render(scale, rev_byteorder=True, force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR)
        picture = PagePicture(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer))
        bitmap.close()
        return picture


def bare_letters(text: str) -> str:
    """Undo what typesetting may change: spaces, line ends, hyphens, and the codes of characters that had no font."""
    text = "".join(text.split())
    text = _CHARACTER_CODE.sub(lambda code: chr(int(code[1], 16)), text)
    text = unicodedata.normalize("NFKC", text)
    text = RIGHT_TO_LEFT.sub("", text)  # it comes out of a PDF in another order
    text = text.replace("-", "")
    return "".join(letter for letter in text if not unicodedata.category(letter).startswith(_INVISIBLE))
