"""A source of rows, whatever kind of file holds them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from onemb_desktop.domain.errors import Problems, describe_place
from onemb_desktop.domain.importing.encodings import FileEncoding
from onemb_desktop.domain.importing.mapping import Mappings
from onemb_desktop.domain.terms import Caveat, RaterKind

Row = dict[str, Any]
T = TypeVar("T")
_ROWS_BETWEEN_CHECKS = 1000
_FILE_ENDINGS = re.compile(r"(\.(jsonl?|ndjson|parquet|[ct]sv|xls[xmb]?|ods|txt|md|eval|gz))+$", re.IGNORECASE)


@dataclass
class Context:
    """What the user said about an import, and where its readers report."""

    rater: str | None = None
    rater_kind: RaterKind | None = None
    blind: bool = True
    problems: Problems = field(default_factory=Problems)
    warn: Callable[[str], None] = lambda _: None
    caveats: set[Caveat] = field(default_factory=set)
    mappings: Mappings = field(default_factory=Mappings)
    chosen_encodings: dict[str, str] = field(default_factory=dict)
    """By a file's name, or under `EVERY_FILE`."""
    encodings: dict[str, FileEncoding] = field(default_factory=dict)
    """How each text file was read, by its name."""
    unused: dict[str, dict[str, None]] = field(default_factory=dict)
    """By a table's name, its columns and fields that nothing was made of."""
    named_files: set[Path] = field(default_factory=set)
    """The files and folders that tables name as responses or attachments. They are no tables themselves."""
    most_rows: int | None = None
    """For a preview, how many rows of each table are read."""
    check_cancelled: Callable[[], None] = lambda: None
    """Raises CancelledError once the user has cancelled."""

    def watched(self, rows: Iterable[T]) -> Iterator[T]:
        """Pass rows through, so that a pass which yields no records, and so reports no progress, can be cancelled."""
        for number, row in enumerate(rows):
            if number % _ROWS_BETWEEN_CHECKS == 0:
                self.check_cancelled()
            yield row


class Source(ABC):
    """One file, or one sheet. Its rows can be read more than once."""

    def __init__(self, path: Path, name: str, context: Context) -> None:
        self.path = path
        self.name = name
        self.context = context
        self.share_read: Callable[[], float] = lambda: 0
        """How far the reading of the rows has come, from 0 to 1."""

    @contextmanager
    def reading(self, share_read: Callable[[], float]) -> Iterator[None]:
        """Measure progress by `share_read` during one pass over the rows. Another pass may be under way around it."""
        outer = self.share_read
        self.share_read = share_read
        try:
            yield
        finally:
            self.share_read = outer

    def problem(self, line: int, message: object) -> None:
        self.context.problems.add(f"{describe_place(self.name, line)}: {message}")

    def warn(self, message: str) -> None:
        self.context.warn(f"{self.name}: {message}")

    def leave_unused(self, names: Iterable[str]) -> None:
        """Note columns or fields that nothing is made of, so that the import names them."""
        for name in names:
            self.context.unused.setdefault(self.name, {})[name] = None

    @property
    def title(self) -> str:
        """The file's name without its endings. A judge's or model's name may hold dots, so only known ones go."""
        return _FILE_ENDINGS.sub("", self.path.name) or self.path.name

    @property
    def rows_path(self) -> str:
        """The field of the wrapper that holds the rows, or nothing."""
        return ""

    @property
    def wrapper(self) -> Row:
        """The object in which a JSON file has its rows, with its long lists cut short; or nothing."""
        return {}

    @property
    @abstractmethod
    def layout(self) -> str:
        """`sheet`, `json`, `markdown`, or the character that separates cells."""

    @property
    @abstractmethod
    def first(self) -> Row:
        """The first row, or just the header's names, for recognising the format."""

    @property
    @abstractmethod
    def above(self) -> list[str]:
        """The lines of text above the header."""

    @property
    def beside(self) -> list[str]:
        """A sheet's name, then the opening lines of its workbook's sheets."""
        return []

    def may_hold(self, words: Collection[str]) -> bool:
        """Return False only if none of these lower-case words is in it, which is quicker to learn than its rows."""
        return True

    @abstractmethod
    def rows(self) -> Iterator[tuple[int, Row]]:
        """Yield each row that is not empty, with the line on which it starts."""
