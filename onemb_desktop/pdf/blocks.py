"""The parts that a report is set from."""

from dataclasses import dataclass
from enum import Enum, auto

from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.tables import Headline, Table, Tone


class Style(Enum):
    TITLE = auto()
    FINDING = auto()
    """Heads a page of the body, and is bookmarked."""
    SECTION = auto()
    """Listed in the contents, and bookmarked."""
    SUBSECTION = auto()
    """Likewise, one level down."""
    HEADING = auto()
    BODY = auto()
    POINT = auto()
    """An item of a list."""
    QUOTE = auto()
    """Somebody's own words."""
    ABOUT = auto()
    """Under the title."""
    SMALL = auto()
    NOTICE = auto()


@dataclass(frozen=True)
class Text:
    text: str
    style: Style = Style.BODY
    opening: str = ""
    """Stands before the text, in bold."""


@dataclass(frozen=True)
class NewPage:
    pass


@dataclass(frozen=True)
class Contents:
    title: str


@dataclass(frozen=True)
class Masthead:
    title: str
    line: str
    logo: bytes = b""


@dataclass(frozen=True)
class Banner:
    """The answer, on a ground of its tone."""

    answer: str
    figures: str
    tone: Tone


@dataclass(frozen=True)
class Rows:
    """A table with no header, whose first columns name the row and stand in bold."""

    table: Table
    bold_columns: int = 1


@dataclass(frozen=True)
class SideBySide:
    """Page one's charts, which give way if its words need the room."""

    charts: tuple[Chart, ...]


@dataclass(frozen=True)
class SignatureBox:
    """It stands at the foot of its page."""

    heading: str
    lines: tuple[str, ...]
    advice: str


Panel = Masthead | Banner | SideBySide | SignatureBox
Block = Text | Headline | Table | Rows | Chart | Panel | NewPage | Contents
