"""Reading and drawing a PDF. PDFium is not safe in threads, so this runs only in a helper process."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pypdfium2
from pypdfium2 import raw

from onemb_desktop.documents import limits
from onemb_desktop.documents.model import CannotReadError, Document, DrawnPage, Kind, Page
from onemb_desktop.documents.pdf_drawings import Box, has_pictures
from onemb_desktop.domain.documents import Gap, GapKind

_LETTERS_SAMPLED = 30
_LOOK_AHEAD = 200
"""How many characters may be passed over in looking for the next one of a page's text."""
_UNITS = 100_000
_BROKEN_WORD = "\x02"
_BROKEN_WORD_IN_A_RANGE = "\ufffe"
"""What PDFium puts for a hyphen at the end of a line, by either way of asking."""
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
    page = document[index]
    comments = _comments(page)
    links = dict.fromkeys(_links(document, page))
    page.close()
    page = _with_form_filled(document, index)
    letters = _letters_of(page)
    text = _visible_text(letters)
    runs_off = _runs_off(letters)
    is_pictured = has_pictures(page) if text.strip() else bool(raw.FPDFPage_CountObjects(page))
    width, height = page.get_size()
    page.close()
    unprinted = tuple(link for link in links if link.rstrip("/") not in text)
    return Page(width, height, text, comments, unprinted, is_pictured), runs_off


def _letters_of(page: Any) -> Any:
    """Return a page's characters, read with the page turned so that its text is upright, or lines come in reverse."""
    letters = page.get_textpage()
    count = letters.count_chars()
    angles = [raw.FPDFText_GetCharAngle(letters, index) for index in range(0, count, count // _LETTERS_SAMPLED + 1)]
    turns = Counter(-round(math.degrees(angle) / 90) % 4 * 90 for angle in angles if angle >= 0)
    rotation = page.get_rotation()
    upright = turns.most_common(1)[0][0] if turns else rotation
    if upright != rotation:
        page.set_rotation(upright)
        letters = page.get_textpage()
        page.set_rotation(rotation)
    return letters


def _with_form_filled(document: Any, index: int) -> Any:
    """Return a page whose form fields have become a part of its text."""
    page = document[index]
    if not page.formenv:
        return page
    page.flatten()
    page.close()
    return document[index]


def _runs_off(letters: Any) -> bool:
    return len("".join(letters.get_text_range().split())) > len("".join(letters.get_text_bounded().split()))


def _visible_text(letters: Any) -> str:
    """Return a page's text. A word that a line's end broke is joined, unless the page also has it with a hyphen."""
    # Asked for what lies on the page, PDFium runs lines together where they are sideways. So that is only for need.
    text: str = letters.get_text_bounded() if _runs_off(letters) else letters.get_text_range()
    text = text.replace("\r\n", "\n").replace(_BROKEN_WORD_IN_A_RANGE, _BROKEN_WORD)

    def mended(broken: re.Match[str]) -> str:
        hyphenated = f"{broken[1]}-{broken[2]}"
        is_one_word = broken[1][-1:].isalpha() and broken[2][:1].islower() and hyphenated not in text
        return broken[1] + broken[2] if is_one_word else hyphenated

    return re.sub(rf"(\w*){_BROKEN_WORD}(\w*)", mended, text) if _BROKEN_WORD in text else text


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
    return tuple(filter(None, comments))


def _links(document: Any, page: Any) -> Iterator[str]:
    position = ctypes.c_int()
    link = raw.FPDF_LINK()
    while raw.FPDFLink_Enumerate(page, position, link):
        action = raw.FPDFLink_GetAction(link)
        size = raw.FPDFAction_GetURIPath(document, action, None, 0) if action else 0
        buffer = ctypes.create_string_buffer(size + 1)
        raw.FPDFAction_GetURIPath(document, action, buffer, size)
        if buffer.value.startswith(b"http"):
            yield buffer.value.decode(errors="replace")


def draw_page(data: bytes, index: int, width: int) -> DrawnPage:
    with _opened(data) as document:
        page = _with_form_filled(document, index)
        bitmap = page.render(width / page.get_width(), rev_byteorder=True, force_bitmap_format=raw.FPDFBitmap_BGR)
        return DrawnPage(bitmap.width, bitmap.height, bytes(bitmap.buffer), tuple(_boxes(page)))


def _boxes(page: Any) -> Iterator[Box | None]:
    """Yield the box of each character of the page's visible text, and None for white space."""
    letters = _letters_of(page)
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
