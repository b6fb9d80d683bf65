"""A sample of a table, and the roles that its columns have been given so far."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from onemb_desktop.domain.importing.mapping import TASK_TEXTS, Suggestion, Topic

CRITERION_ROLES = ("criterion", "criterion_text")
_LONGEST_NAME = 60
"""A longer cell is prose."""


@dataclass(frozen=True)
class Sample:
    """Some of a table's rows, flat, with each filled cell as a short text."""

    headers: list[str]
    rows: list[dict[str, str]]
    title: str = ""
    is_json: bool = False
    lists: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each header, the lists that it lies within, the outermost first."""
    paths: frozenset[str] = frozenset()
    """The headers that are paths into a nested value."""
    containers: frozenset[str] = frozenset()
    """The headers over nested values that are also given whole."""
    unreadable: frozenset[str] = frozenset()
    """The headers that name a column of the table format, over cells that cannot be what it holds."""
    wrapper: dict[str, str] = field(default_factory=dict)
    """The short texts in the object around the rows, by their paths."""

    @cached_property
    def values(self) -> dict[str, list[str]]:
        return {header: [row[header] for row in self.rows if header in row] for header in self.headers}

    @cached_property
    def distinct(self) -> dict[str, list[str]]:
        return {header: list(dict.fromkeys(values)) for header, values in self.values.items()}

    def lists_of(self, header: str) -> tuple[str, ...]:
        return self.lists.get(header, ())

    def is_around(self, outer: str, inner: str) -> bool:
        """Say whether one column's cells stand in every row that has the other's: it lies in no list of its own."""
        lists = self.lists_of(outer)
        return self.lists_of(inner)[: len(lists)] == lists

    def is_short(self, header: str) -> bool:
        return max(map(len, self.distinct[header]), default=0) <= _LONGEST_NAME

    def is_worded(self, header: str) -> bool:
        """Say whether most of a column's cells are phrases, and not single words or ids."""
        phrases = [cell for cell in self.distinct[header] if " " in cell or (not cell.isascii() and len(cell) > 6)]
        return 2 * len(phrases) > len(self.distinct[header])

    def mean_length(self, header: str) -> float:
        return sum(map(len, self.distinct[header])) / max(len(self.distinct[header]), 1)

    def repeats(self, header: str) -> bool:
        return len(self.distinct[header]) < len(self.values[header])

    def determines(self, key: str, other: str) -> bool:
        """Say whether rows that are alike in one column are always alike in the other."""
        found = defaultdict(set)
        for row in self.rows:
            if key in row and other in row:
                found[row[key]].add(" ".join(row[other].casefold().split()))
        return all(len(values) == 1 for values in found.values())


class Draft:
    """The roles of a table's columns while they are being guessed. The user's own answers are never changed."""

    def __init__(self, sample: Sample, known: dict[str, str], said: dict[str, str]) -> None:
        self.sample = sample
        self.said = said
        self.roles = known | said
        self.suggestions: dict[tuple[Topic, str], Suggestion] = {}

    @property
    def free(self) -> list[str]:
        """The headers that have cells and no role."""
        return [header for header in self.sample.headers if header not in self.roles and self.sample.values[header]]

    def headers_for(self, *roles: str) -> list[str]:
        return [header for header, role in self.roles.items() if TASK_TEXTS.get(role, role) in roles]

    def header_for(self, *roles: str) -> str | None:
        return next(iter(self.headers_for(*roles)), None)

    def give(self, header: str, role: str, reason: str, *, needed: bool = False) -> None:
        if header not in self.said:
            self.roles[header] = role
            self.suggest(Suggestion(Topic.COLUMN, header, role, reason, needed))

    def suggest(self, suggestion: Suggestion) -> None:
        self.suggestions[suggestion.topic, suggestion.name] = suggestion
