"""The parts that a report is set from."""

from dataclasses import dataclass
from enum import Enum, auto

from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.tables import Headline, Table


class Style(Enum):
    TITLE = auto()
    SECTION = auto()
    """Listed in the contents, and bookmarked."""
    SUBSECTION = auto()
    """Likewise, one level down."""
    HEADING = auto()
    BODY = auto()
    POINT = auto()
    """An item of a list."""
    SMALL = auto()
    NOTICE = auto()


@dataclass(frozen=True)
class Text:
    text: str
    style: Style = Style.BODY


@dataclass(frozen=True)
class NewPage:
    pass


@dataclass(frozen=True)
class Contents:
    title: str


Block = Text | Headline | Table | Chart | NewPage | Contents
