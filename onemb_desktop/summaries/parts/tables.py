"""The pieces that a result is told in. All their text is plain."""

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import Enum, auto


class Tone(Enum):
    PLAIN = auto()
    MUTED = auto()
    GOOD = auto()
    BAD = auto()
    CAUTION = auto()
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
    undefined: bool = False
    """It stands for a figure that has no value."""


DASH = Cell("–", tone=Tone.MUTED)
"""Stands where there is nothing to show."""


@dataclass(frozen=True)
class Column:
    title: str
    help: str = ""
    numeric: bool = False
    task_ids: bool = False
    """Its cells are tasks' ids, which a report prints as their titles."""
    task_titles: bool = False
    """It repeats those titles, and so a report leaves it out."""


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    empty: str = ""
    """Said in place of a table with no rows."""
    by_row: bool = False
    """Each row is a figure of its own, named by its first cell."""

    def without_undefined(self) -> "Table":
        """Return the table without its rows of figures, or else its columns, that have no value at all."""
        if self.by_row:
            return replace(self, rows=tuple(row for row in self.rows if not any(cell.undefined for cell in row)))
        kept = [
            place
            for place in range(len(self.columns))
            if not (self.rows and all(row[place].undefined for row in self.rows))
        ]
        return replace(
            self,
            columns=tuple(self.columns[place] for place in kept),
            rows=tuple(tuple(row[place] for place in kept) for row in self.rows),
        )

    def reasons(self) -> list[str]:
        """Say why figures are missing: each reason once, after the names of the figures that it concerns."""
        names_by_reason = defaultdict(list)
        for row in self.rows:
            for column, cell in zip(self.columns, row, strict=True):
                if cell.reason:
                    names_by_reason[cell.reason].append(row[0].text if self.by_row else column.title)
        return [f"{', '.join(dict.fromkeys(names))}: {reason}" for reason, names in names_by_reason.items()]


@dataclass(frozen=True)
class Headline:
    """How a result opens."""

    finding: str
    """The answer, in one sentence."""
    figures: str = ""
    """The few figures behind it."""
    basis: str = ""
    """What they rest on, and what they leave out."""
    cautions: tuple[str, ...] = ()
