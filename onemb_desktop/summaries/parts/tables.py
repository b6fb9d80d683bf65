"""The pieces that a result is told in. All their text is plain."""

from dataclasses import dataclass
from enum import Enum, auto


class Tone(Enum):
    PLAIN = auto()
    MUTED = auto()
    GOOD = auto()
    BAD = auto()
    ACCENT = auto()


@dataclass(frozen=True)
class Cell:
    text: str
    aside: str = ""
    """Follows the text, more quietly."""
    tone: Tone = Tone.PLAIN
    reason: str = ""
    """Why a figure or its interval is undefined."""
    order: float | None = None
    """Sorts the cell in place of its text."""
    link: object = None
    """What the cell leads down to, in the window."""
    heat: float | None = None
    """How deeply the cell is shaded, 0 to 1, in a heat map."""


@dataclass(frozen=True)
class Column:
    title: str
    help: str = ""
    numeric: bool = False


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    empty: str = ""
    """Said in place of a table with no rows."""
    by_row: bool = False
    """Each row is a figure of its own, named by its first cell."""

    def reasons(self) -> list[str]:
        """Why figures are missing, each reason once with the columns that it concerns."""
        columns: dict[str, dict[str, None]] = {}
        for row in self.rows:
            for column, cell in zip(self.columns, row, strict=True):
                if cell.reason:
                    columns.setdefault(cell.reason, {})[row[0].text if self.by_row else column.title] = None
        return [f"{', '.join(titles)}: {reason}" for reason, titles in columns.items()]


@dataclass(frozen=True)
class Lead:
    """How a result opens."""

    finding: str
    figures: str = ""
    basis: str = ""
    cautions: tuple[str, ...] = ()
