"""A file, or a text, that is ready to be shown and searched. No Qt."""

from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from itertools import accumulate

from onemb_desktop.documents.excerpts import has_words
from onemb_desktop.documents.model import Document, Kind, Page
from onemb_desktop.documents.reading import awaits_calculation, ending_of
from onemb_desktop.domain.documents import GapKind
from onemb_desktop.domain.importing.encodings import is_utf_8
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.documents import describe_gap
from onemb_desktop.summaries.importing.encodings import guessed_encoding_notice
from onemb_desktop.text.matching import Searchable
from onemb_desktop.text.sections import Heading
from onemb_desktop.ui.reading.content import OWN, Content, TextKind, TextSection, parts_of, searchable_part
from onemb_desktop.ui.reading.files.document_html import document_content

OWN_APP_LINK = "own-app"
PAGE_BREAK = "\n\n"
_LEVEL_OF_PAGE = 1
"""Each page starts as if under a heading, so that no passage runs from one page to the next."""


def page_text(page: Page) -> str:
    return "\n".join((page.text, *page.comments, *page.links))


@dataclass(frozen=True, eq=False)
class Readable:
    """Its parts are its pages, all as one; or else its sheets, and then the parts of its content."""

    path: str
    """Empty for a text that is no file."""
    data: bytes
    document: Document
    content: Content
    """What is shown as running text."""

    @classmethod
    def of_text(cls, content: Content) -> "Readable":
        return cls("", b"", Document(Kind.TEXT), content)

    @classmethod
    def of_file(cls, path: str, data: bytes, document: Document) -> "Readable":
        return cls(path, data, document, _content_of(path, document))

    @cached_property
    def as_source(self) -> "Readable":
        """The same, with Markdown as it was typed."""
        if not any(section.kind is TextKind.MARKDOWN for section in self.content):
            return self
        return replace(self, content=tuple(section._replace(kind=TextKind.SOURCE) for section in self.content))

    @cached_property
    def parts(self) -> list[Searchable]:
        document = self.document
        if document.pages:
            texts = [page_text(page) for page in document.pages]
            starts = accumulate(len(text) + len(PAGE_BREAK) for text in texts[:-1])
            return [Searchable(PAGE_BREAK.join(texts), tuple(Heading(start, _LEVEL_OF_PAGE) for start in starts))]
        parts = [Searchable(sheet.text) for sheet in document.sheets]
        if self.content or not parts:
            parts += map(searchable_part, parts_of(self.content))
        return parts

    @cached_property
    def has_words(self) -> bool:
        return not self.path or has_words(self.document)

    @property
    def has_unread(self) -> bool:
        """Whether it may say more than its words: in a picture, or in what cannot be read."""
        document = self.document
        has_pictures = any(page.has_pictures for page in document.pages) or any(one.pictures for one in self.content)
        return has_pictures or document.kind in (Kind.PICTURE, Kind.UNREADABLE) or document.has_gap(GapKind.CUT_SHORT)

    @property
    def notice(self) -> str:
        """What the reader should know of this showing: what it lacks, and what is not the file's own."""
        document = self.document
        if document.kind is Kind.UNREADABLE:
            return ""
        sentences = [describe_gap(gap) for gap in document.gaps]
        if awaits_calculation(document):
            sentences.append(tr("LibreOffice is calculating…"))
        if document.calculated:
            sentences.append(
                trn(
                    "LibreOffice calculated {n} formula that had no saved value.",
                    "LibreOffice calculated {n} formulas that had no saved value.",
                    document.calculated,
                )
            )
        if scans := sum(page.is_scan for page in document.pages):
            sentences.append(
                trn(
                    "{n} page is only a picture, with no text to find or quote.",
                    "{n} pages are only pictures, with no text to find or quote.",
                    scans,
                )
            )
        if not is_utf_8(document.encoding):
            sentences.append(guessed_encoding_notice(document.encoding))
        return " ".join(sentences)


def _content_of(path: str, document: Document) -> Content:
    if document.has_gap(GapKind.MISSING):
        return (TextSection(f"<p>{escape(describe_gap(document.gaps[0]))}</p>", kind=TextKind.HTML),)
    if document.kind is Kind.UNREADABLE:
        link = f'<a href="{OWN}{OWN_APP_LINK}">{escape(tr("Open in its own app"))}</a>'
        return (TextSection(f"<p>{escape(describe_gap(document.gaps[0]))}</p><p>{link}</p>", kind=TextKind.HTML),)
    if document.pages:
        return ()
    if document.kind is Kind.TEXT and document.text:
        is_markdown = ending_of(path) in (".md", ".markdown")
        return (TextSection(document.text, kind=TextKind.MARKDOWN if is_markdown else TextKind.SOURCE),)
    content = document_content(document)
    if content or document.sheets:
        return content
    return (TextSection(f'<p class="aside">{escape(tr("This file is empty."))}</p>', kind=TextKind.HTML),)
