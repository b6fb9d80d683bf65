"""Reading any file. Nothing here raises for a bad one: it is read as unreadable, with the reason."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath

from onemb_desktop.documents import jobs, libreoffice, signatures
from onemb_desktop.documents.helper import Helper
from onemb_desktop.documents.model import CannotReadError, Document, DrawnPage, Kind, Picture, unreadable
from onemb_desktop.domain.documents import (
    DOCUMENT_ENDINGS,
    MISSING_FILE,
    OFFICE_ENDINGS,
    OTHER_DOCUMENT_ENDINGS,
    PICTURE_ENDINGS,
    WORKBOOK_ENDINGS,
    GapKind,
)
from onemb_desktop.text.encoding import as_text, find_encoding

_DELIMITED_ENDINGS = (".csv", ".tsv")
_MOST_BYTES_KEPT = 16 << 20
_BYTES_OF_A_CELL = 200
_BYTES_OF_A_BLOCK = 500


def ending_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _job_for(name: str, data: bytes) -> Callable[[bytes, bool], Document] | None:
    if data.startswith(b"%PDF-") or (ending_of(name) == ".pdf" and signatures.is_pdf(data)):
        return jobs.read_pdf
    if signatures.is_zip(data) and ending_of(name) in (*OFFICE_ENDINGS, ".doc", ".xls", ".ppt", ".pdf", ""):
        return jobs.read_office
    return jobs.read_picture if signatures.is_picture(data) else None


def is_read_at_once(name: str, data: bytes) -> bool:
    """Say whether a file is plain text, or of no known kind, and so needs no helper."""
    return _job_for(name, data) is None and ending_of(name) not in _DELIMITED_ENDINGS


def read_plain(name: str, data: bytes) -> Document:
    """Read a file that is no document or picture, whatever its name says."""
    if data == MISSING_FILE:
        return unreadable(GapKind.MISSING)
    if signatures.is_encrypted_office_file(data):
        return unreadable(GapKind.ENCRYPTED)
    if signatures.is_compound_file(data):
        return unreadable(GapKind.UNKNOWN)
    claims_a_kind = ending_of(name) in (*DOCUMENT_ENDINGS, *PICTURE_ENDINGS)
    text = as_text(data)
    if text is None or (claims_a_kind and not text.strip()):
        return unreadable(GapKind.DAMAGED if claims_a_kind else GapKind.UNKNOWN)
    return Document(Kind.TEXT, text=text, encoding=find_encoding(data))


def _size_of(document: Document, data: bytes) -> int:
    """Estimate the memory that a reading takes. Its pictures take about as much as the file."""
    cells = sum(map(len, document.sheets))
    blocks = sum(len(section.blocks) for section in document.sections)
    text = sum(len(page.text) for page in document.pages)
    return len(data) + text + _BYTES_OF_A_CELL * cells + _BYTES_OF_A_BLOCK * blocks


class DocumentReader:
    """Reads files in a helper process, and keeps the latest readings. Any thread may use it."""

    def __init__(self) -> None:
        self.helper = Helper()
        self.libreoffice = libreoffice.LibreOffice()
        self._kept: OrderedDict[tuple[str, bytes], tuple[Document, int]] = OrderedDict()
        """Each reading with its size; the one that was used longest ago comes first."""
        self._lock = threading.Lock()

    def _recall(self, key: tuple[str, bytes]) -> Document | None:
        with self._lock:
            if key not in self._kept:
                return None
            self._kept.move_to_end(key)
            return self._kept[key][0]

    def _keep(self, key: tuple[str, bytes], document: Document, data: bytes) -> None:
        with self._lock:
            self._kept[key] = (document, _size_of(document, data))
            while len(self._kept) > 1 and sum(size for _, size in self._kept.values()) > _MOST_BYTES_KEPT:
                self._kept.popitem(last=False)

    def already_read(self, name: str, data: bytes) -> Document | None:
        """Return the reading that is kept of a file, which may be only its opening."""
        return self._recall(_key_of(name, data))

    def read_ahead(self, name: str, data: bytes) -> None:
        """Keep a file's opening or, where it has none, the whole of it."""
        if self.already_read(name, data):
            return
        if opening := self.read_opening(name, data):
            self._keep(_key_of(name, data), opening, data)
        else:
            self.read(name, data)

    def read(self, name: str, data: bytes) -> Document:
        """Read a file whole. Formulas with no saved value stay as they are, unless they were calculated before."""
        if is_read_at_once(name, data):
            return read_plain(name, data)
        key = _key_of(name, data)
        document = self._recall(key)
        if document is None or not document.is_whole:
            document = self._read(name, data, opening=False)
        self._keep(key, document, data)
        return document

    def read_opening(self, name: str, data: bytes) -> Document | None:
        """Read just enough of a PDF or a workbook to show its first screen. Other files have no opening."""
        has_opening = _job_for(name, data) is jobs.read_pdf or ending_of(name) in WORKBOOK_ENDINGS
        return self._read(name, data, opening=True) if has_opening else None

    def _read(self, name: str, data: bytes, *, opening: bool) -> Document:
        try:
            if job := _job_for(name, data):
                return self.helper.run(job, data, opening)
            file = read_plain(name, data)
            return self.helper.run(jobs.read_delimited, file) if file.kind is Kind.TEXT else file
        except CannotReadError as error:
            return unreadable(error.why)

    def read_calculated(self, name: str, data: bytes) -> Document:
        """Read a file whole and, where LibreOffice is found, have it calculate the values that a workbook lacks."""
        document = self.read(name, data)
        if not awaits_calculation(document):
            return document
        try:
            calculated = self.libreoffice.convert(self.helper.run(jobs.without_links, data), ".xlsx", "xlsx")
            document = self.helper.run(jobs.read_office, data, False, calculated)
        except CannotReadError:
            document = replace(document, can_be_calculated=False)
        self._keep(_key_of(name, data), document, data)
        return document

    def true_pages(self, kind: Kind, data: bytes) -> bytes:
        """Return LibreOffice's PDF of an Office file. Raises CannotReadError if it makes none."""
        ending = {Kind.WORD: ".docx", Kind.SLIDES: ".pptx", Kind.WORKBOOK: ".xlsx"}[kind]
        return self.libreoffice.convert(self.helper.run(jobs.without_links, data), ending, "pdf")

    def draw(self, kind: Kind, data: bytes, index: int, width: int) -> DrawnPage | None:
        try:
            return self.helper.run(jobs.draw, kind, data, index, width)
        except CannotReadError:
            return None

    def picture_of_page(self, data: bytes, index: int, aspect: float) -> Picture | None:
        try:
            return self.helper.run(jobs.picture_of_page, data, index, aspect)
        except CannotReadError:
            return None

    def without_metadata(self, name: str, data: bytes) -> bytes | None:
        """Return a copy that names no author, program or path; None for a document where that cannot be done."""
        if _job_for(name, data) is None:
            is_document = signatures.is_compound_file(data) or ending_of(name) in OTHER_DOCUMENT_ENDINGS
            return None if is_document and data != MISSING_FILE else data
        try:
            return self.helper.run(jobs.without_metadata, data)
        except CannotReadError:
            return None

    def close(self) -> None:
        self.libreoffice.close()
        self.helper.close()


def awaits_calculation(document: Document) -> bool:
    return document.can_be_calculated and libreoffice.find() is not None


def _key_of(name: str, data: bytes) -> tuple[str, bytes]:
    return ending_of(name), hashlib.sha256(data).digest()


shared_reader = DocumentReader()
"""The one that commands and runs use. The window has its own, so that it never waits behind a run."""
