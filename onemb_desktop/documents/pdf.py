"""Reading and drawing a PDF. PDFium is not safe in threads, so this runs only in a helper process."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pypdfium2
from pypdfium2 import raw

from onemb_desktop.documents import limits
from onemb_desktop.documents.model import CannotReadError, Document, DrawnPage, Kind, Page
from onemb_desktop.domain.documents import Gap, GapKind

Box = tuple[float, float, float, float]

_LEAST_SHARE_OF_PICTURE = 0.02
"""Of a page's area. A smaller picture is taken for a logo."""
_LEAST_SEGMENTS_OF_DRAWING = 24
"""A path with fewer is taken for a rule or a box."""
_LOOK_AHEAD = 200
"""How many characters may be passed over in looking for the next one of a page's text."""
_UNITS = 100_000
_BROKEN_WORD = "\x02"
"""What PDFium puts for a hyphen at the end of a line."""
_NOT_COMMENTS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_WIDGET)


@contextmanager
def _opened(data: bytes) -> Iterator[Any]:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise CannotReadError(GapKind.ENCRYPTED if is_locked else GapKind.DAMAGED) from error
    try:
        document.init_forms()
        yield document
    finally:
        document.close()


def read_pdf(data: bytes, *, opening: bool) -> Document:
    """Read the pages' text or, for an opening, only their sizes."""
    with _opened(data) as document:
        indexes = range(min(len(document), limits.PAGES))
        if opening:
            sizes = tuple(Page(*document.get_page_size(index)) for index in indexes)
            return Document(Kind.PDF, pages=sizes, is_whole=False)
        pages = []
        running_off = 0
        for index in indexes:
            page, runs_off = _read_page(document, index)
            pages.append(page)
            running_off += runs_off
        gaps = (
            Gap(GapKind.OFF_PAGE, running_off),
            Gap(GapKind.OBJECT, document.count_attachments()),
            Gap(GapKind.CUT_SHORT, len(document) - len(pages)),
        )
        return Document(Kind.PDF, pages=tuple(pages), gaps=tuple(gap for gap in gaps if gap.number))


def _read_page(document: Any, index: int) -> tuple[Page, bool]:
    """Read a page, and say whether some of its text lies beyond its edge."""
    comments = _comments(document[index])
    page = _with_form_filled(document, index)
    letters = page.get_textpage()
    text = _visible_text(letters)
    runs_off = len("".join(letters.get_text_range().split())) > len("".join(text.split()))
    width, height = page.get_size()
    result = Page(width, height, text, comments, has_pictures=_has_pictures(page, has_text=bool(text.strip())))
    page.close()
    return result, runs_off


def _with_form_filled(document: Any, index: int) -> Any:
    """Return a page whose form fields have become a part of its text."""
    page = document[index]
    if not page.formenv:
        return page
    page.flatten()
    page.close()
    return document[index]


def _visible_text(letters: Any) -> str:
    text: str = letters.get_text_bounded()
    return text.replace("\r\n", "\n").replace(_BROKEN_WORD, "-")


def _comments(page: Any) -> tuple[str, ...]:
    comments = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if annotation and raw.FPDFAnnot_GetSubtype(annotation) not in _NOT_COMMENTS:
            size = raw.FPDFAnnot_GetStringValue(annotation, b"Contents", None, 0)
            buffer = ctypes.create_string_buffer(size)
            raw.FPDFAnnot_GetStringValue(annotation, b"Contents", ctypes.cast(buffer, raw.FPDF_WIDESTRING), size)
            comments.append(" ".join(buffer.raw.decode("utf-16-le", errors="replace").rstrip("\0").split()))
        raw.FPDFPage_CloseAnnot(annotation)
    page.close()
    return tuple(filter(None, comments))


def _has_pictures(page: Any, *, has_text: bool) -> bool:
    """Say whether a page has a picture or a drawing. On a page with no text, anything at all is one."""
    if not has_text:
        return bool(raw.FPDFPage_CountObjects(page))
    width, height = page.get_size()
    for item in page.get_objects(filter=(raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH)):
        is_path = item.type == raw.FPDF_PAGEOBJ_PATH
        if is_path and raw.FPDFPath_CountSegments(item) < _LEAST_SEGMENTS_OF_DRAWING:
            continue
        left, bottom, right, top = item.get_bounds()
        is_within_a_form = item.level > 0  # its bounds are then not the page's
        if is_within_a_form or (right - left) * (top - bottom) >= _LEAST_SHARE_OF_PICTURE * width * height:
            return True
    return False


def draw_page(data: bytes, index: int, width: int) -> DrawnPage:
    with _opened(data) as document:
        page = _with_form_filled(document, index)
        bitmap = page.render(width / page.get_width(), rev_byteorder=True, force_bitmap_format=raw.FPDFBitmap_BGR)
        return DrawnPage(bitmap.width, bitmap.height, bytes(bitmap.buffer), tuple(_boxes(page)))


def _boxes(page: Any) -> Iterator[Box | None]:
    """Yield the box of each character of the page's visible text, and None for white space."""
    letters = page.get_textpage()
    characters = list(_visible_characters(page, letters))
    spelt = "".join(character for character, _ in characters).replace(_BROKEN_WORD, "-")
    position = 0
    for character in _visible_text(letters):
        found = -1 if character.isspace() else spelt.find(character, position, position + _LOOK_AHEAD)
        if found < 0:
            yield None
            continue
        position = found + 1
        yield _as_shares(page, letters.get_charbox(characters[found][1], loose=True))


def _visible_characters(page: Any, letters: Any) -> Iterator[tuple[str, int]]:
    """Yield each character that lies on the page, with its index."""
    page_left, page_bottom, page_right, page_top = page.get_bbox()
    for index in range(letters.count_chars()):
        left, bottom, right, top = letters.get_charbox(index)
        if right >= page_left and left <= page_right and top >= page_bottom and bottom <= page_top:
            yield chr(min(raw.FPDFText_GetUnicode(letters, index), 0x10FFFF)), index


def _as_shares(page: Any, box: Box) -> Box:
    """Turn a box in the PDF's own measures into shares of the page as it is drawn, which may be rotated."""
    left, bottom, right, top = box
    xs = []
    ys = []
    for corner in ((left, bottom), (right, top)):
        x = ctypes.c_int()
        y = ctypes.c_int()
        raw.FPDF_PageToDevice(page, 0, 0, _UNITS, _UNITS, 0, *corner, x, y)
        xs.append(x.value / _UNITS)
        ys.append(y.value / _UNITS)
    return min(xs), min(ys), max(xs), max(ys)
