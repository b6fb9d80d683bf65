"""A file as it has been read. The window and the judges both start from this."""

from dataclasses import dataclass
from enum import Enum, Flag, auto
from typing import NamedTuple

from onemb_desktop.documents.sheets import Sheet
from onemb_desktop.domain.documents import Gap, GapKind

_LONGEST_STAMP = 30


class Kind(Enum):
    TEXT = auto()
    WORD = auto()
    SLIDES = auto()
    PDF = auto()
    WORKBOOK = auto()
    PICTURE = auto()
    UNREADABLE = auto()


class Style(Flag):
    BOLD = auto()
    ITALIC = auto()
    UNDERLINED = auto()
    STRUCK = auto()
    RAISED = auto()
    LOWERED = auto()
    INSERTED = auto()
    DELETED = auto()
    ASIDE = auto()
    """Not a part of the running text: hidden, or the address of a link."""


PLAIN = Style(0)


class Run(NamedTuple):
    text: str
    style: Style = PLAIN


class Paragraph(NamedTuple):
    runs: tuple[Run, ...]
    heading: int = 0
    """1 is the highest; 0 for running text."""
    indent: int = 0
    centred: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def paragraph_of(text: str) -> Paragraph:
    return Paragraph((Run(text),))


class Label(NamedTuple):
    """onemb's own words in a document, which say what follows. The window translates them."""

    template: str
    name: str = ""
    is_remark: bool = False
    """It is a sentence about the document, and no title."""


class Picture(NamedTuple):
    data: bytes
    """PNG or JPEG, of a size that a model takes."""
    media_type: str
    width: int
    height: int


class TableCell(NamedTuple):
    blocks: tuple["Block", ...]
    columns: int = 1


class TableBlock(NamedTuple):
    rows: tuple[tuple[TableCell, ...], ...]


Block = Paragraph | Label | Picture | TableBlock


class Section(NamedTuple):
    """A Word document, a slide, a picture, or what a sheet has besides its cells."""

    blocks: tuple[Block, ...]
    place: str = ""


class Page(NamedTuple):
    width: float
    height: float
    """In points."""
    text: str = ""
    comments: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    """The addresses on the web that it links to and does not print."""
    has_pictures: bool = False

    @property
    def is_scan(self) -> bool:
        """Whether it is a picture, with no more text than a page number or a stamp."""
        return self.has_pictures and len("".join(self.text.split())) < _LONGEST_STAMP


class DrawnPage(NamedTuple):
    width: int
    height: int
    rgb: bytes
    boxes: tuple[tuple[float, float, float, float] | None, ...] = ()
    """For each character of the page's text: its left, top, right and bottom, as shares of the page."""


@dataclass(frozen=True, eq=False)
class Document:
    kind: Kind
    text: str = ""
    """Of a text file, which a CSV is too."""
    encoding: str = "utf-8"
    sections: tuple[Section, ...] = ()
    pages: tuple[Page, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    gaps: tuple[Gap, ...] = ()
    is_whole: bool = True
    """False for an opening, which has only enough to show the first screen."""
    can_be_calculated: bool = False
    """It has formulas with no saved value, and none that LibreOffice might get wrong."""
    calculated: int = 0
    """How many formulas had no saved value, and have one from LibreOffice."""

    def has_gap(self, kind: GapKind) -> bool:
        return any(gap.kind is kind for gap in self.gaps)


class CannotReadError(Exception):
    """Nothing of a file can be read."""

    def __init__(self, why: GapKind) -> None:
        super().__init__(why)
        self.why = why


def unreadable(why: GapKind) -> Document:
    return Document(Kind.UNREADABLE, gaps=(Gap(why),))
