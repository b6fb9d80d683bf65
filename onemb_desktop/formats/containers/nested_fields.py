"""Reading nested rows: known fields are taken out of an object, and what remains is kept as metadata."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import Any, TypeVar

from onemb_desktop.domain.errors import InputError, MissingRaterError, quoted
from onemb_desktop.domain.importing.records import CriterionRef, Record
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterKind, wording
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.columns import plain

T = TypeVar("T")


class Fields:
    def __init__(self, value: Any) -> None:
        self._left = {plain(name): (name, cell) for name, cell in as_object(value).items() if not cells.empty(cell)}

    def take(self, read: Callable[[Any], T], *names: str) -> T | None:
        """The first of these fields that is present and not empty."""
        for name in names:
            if (found := self._left.pop(plain(name), None)) is not None:
                try:
                    return read(found[1])
                except InputError as error:
                    raise InputError(tr("field {name}: {problem}", name=quoted(found[0]), problem=error)) from error
        return None

    def need(self, read: Callable[[Any], T], *names: str) -> T:
        if (value := self.take(read, *names)) is None or value == "":
            raise InputError(tr("The field {name} is missing or empty.", name=quoted(names[0])))
        return value

    def names(self) -> list[str]:
        return [name for name, _ in self._left.values()]

    def drop(self, *names: str) -> None:
        for name in names:
            self._left.pop(plain(name), None)

    def rest(self) -> str | None:
        return cells.as_json(dict(self._left.values())) if self._left else None


def unpacked(value: Any) -> Any:
    """A flat file holds a list or an object as JSON in one cell."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        try:
            return json.loads(value, parse_float=Decimal, parse_constant=lambda _: None, strict=False)
        except (ValueError, RecursionError, ArithmeticError):
            return value
    return value


def as_list(value: Any) -> list[Any]:
    if not isinstance(found := unpacked(value), list):
        raise InputError(tr("{value} should be a list.", value=quoted(value)))
    return found


def as_object(value: Any) -> Row:
    if not isinstance(found := unpacked(value), dict):
        raise InputError(tr("Expected an object with named fields, not {value}.", value=quoted(value)))
    return found


def as_names(value: Any) -> tuple[str, ...]:
    return cells.names(unpacked(value))


def as_prompt(value: Any) -> str:
    """A conversation is kept as a list of turns, unless it is only a question."""
    if not isinstance(found := unpacked(value), list) or not all(isinstance(turn, dict) for turn in found):
        return cells.text(value)
    turns = [
        {
            "role": turn.need(lambda role: plain(cells.name(role)), "role"),
            "content": turn.take(cells.text, "content") or "",
        }
        for turn in map(Fields, found)
    ]
    return turns[0]["content"] if [turn["role"] for turn in turns] == ["user"] else cells.text(turns)


def has(source: Source, *names: str) -> bool:
    return set(map(plain, names)) <= set(map(plain, source.first))


def lists(source: Source, name: str, inner: str) -> bool:
    """Whether the first row's field is a list of objects that have the inner field."""
    if not has(source, name):
        return False
    row = next((row for _, row in source.rows()), {})
    items = next((unpacked(cell) for header, cell in row.items() if plain(header) == plain(name)), None)
    return isinstance(items, list) and (
        not items or any(isinstance(item, dict) and plain(inner) in map(plain, item) for item in items)
    )


def each_row(source: Source, read: Callable[[int, Row], Iterable[Record]]) -> Iterator[Record]:
    """A row's problem is listed, and reading goes on."""
    for line, row in source.rows():
        try:
            yield from read(line, row)
        except MissingRaterError:
            raise
        except InputError as error:
            source.problem(line, error)


def each_criterion(
    items: Iterable[Any], read: Callable[[Fields], T], quickly: Callable[[Any], T | None] = lambda _: None
) -> list[T]:
    """`quickly` gives what `read` would, for the items that it can."""
    found = []
    for position, item in enumerate(items, 1):
        try:
            found.append(quickly(item) or read(Fields(item)))
        except InputError as error:
            raise InputError(tr("criterion {number}: {problem}", number=position, problem=error)) from error
    return found


def rater_named(source: Source, kind: RaterKind) -> str | None:
    """The name that the user gave for this kind of rater."""
    return source.context.rater if source.context.rater_kind is kind else None


class Refs:
    """Names the criteria of one rubric. An id or a wording that comes again is another criterion."""

    def __init__(self) -> None:
        self._seen: Counter[tuple[bool, str]] = Counter()

    def next(self, key: str | None, text: str) -> CriterionRef:
        slot = bool(key), key or wording(text)
        self._seen[slot] += 1
        count = self._seen[slot]
        return CriterionRef(key if count == 1 else f"{key}#{count}", text) if key else CriterionRef(None, text, count)
