"""A source of rows; and a text file as one, whether it was saved as CSV, JSON, JSON Lines or a Markdown table."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cached_property
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any, TextIO

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.formats import limits
from onemb_desktop.formats.containers import gzip
from onemb_desktop.formats.containers.header_row import HeaderRow, UnreadableError, column_names, find_header
from onemb_desktop.formats.containers.source import Context, Row, Source
from onemb_desktop.formats.table import columns
from onemb_desktop.text import encoding
from onemb_desktop.text.formula_guard import unguarded

_RULE = re.compile(r"\s*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*")
_ASIDE = r"(?:```|//)[^\n]*\n"
_JSON_START = re.compile(rf"(?:\s*{_ASIDE})*" + r'\s*(\{\s*["}]|\[\s*[{\[\]"]|[{\[]\s*$)')
csv.field_size_limit(2**31 - 1)  # `_Lines` keeps to our own


class TextFile(Source):
    def __init__(self, path: Path, name: str, context: Context) -> None:
        super().__init__(path, name, context)
        with gzip.opened(path) as file:
            self._encoding = encoding.detect(file)
            self._size = max(file.seek(0, io.SEEK_END), 1)
        with self._open() as text:
            self._head = text.read(1 << 18).lstrip("\ufeff")

    @cached_property
    def layout(self) -> str:
        if _JSON_START.match(self._head):
            return "json"
        lines = self._head.split("\n", 200)[:200]
        delimited = max(",;\t|", key=lambda delimiter: self._header(delimiter).likelihood)
        ruled = any("|" in line and _RULE.fullmatch(line) for line in lines)
        return "markdown" if ruled and (delimited == "|" or self._header(delimited).likelihood[0] < 2) else delimited

    @cached_property
    def first(self) -> Row:
        if len(self.layout) == 1:
            return dict.fromkeys(self._header(self.layout).cells, "")
        return next((row for _, row in self.rows()), {})

    @cached_property
    def above(self) -> list[str]:
        if self.layout == "json":
            return []
        rows = self._header("|" if self.layout == "markdown" else self.layout).above
        return [text for cells in rows if (text := " ".join(filter(None, cells)).strip("#` \t"))]

    def rows(self) -> Iterator[tuple[int, Row]]:
        with self._open() as text:
            earlier = self.share_read
            self.share_read = lambda: text.buffer.tell() / self._size
            try:
                if self.layout == "json":
                    yield from self._json_rows(text)
                elif self.layout == "markdown":
                    yield from _markdown_rows(text)
                else:
                    yield from self._delimited_rows(text)
            finally:
                self.share_read = earlier

    @contextmanager
    def _open(self) -> Iterator[TextIO]:
        with gzip.opened(self.path) as file, io.TextIOWrapper(file, self._encoding) as text:
            yield text

    def may_hold(self, words: Collection[str]) -> bool:
        with self._open() as text:
            while piece := (text.read(1 << 20) + text.readline(1 << 20)).lower():
                if (
                    not (piece.isascii() and piece.endswith("\n"))
                    or "\\u" in piece
                    or any(word in piece for word in words)
                ):
                    return True
        return False

    def _header(self, delimiter: str) -> HeaderRow:
        return find_header(csv.reader(io.StringIO(self._head), delimiter=delimiter, skipinitialspace=True))

    def _delimited_rows(self, text: TextIO) -> Iterator[tuple[int, Row]]:
        _, skipped, cells = self._header(self.layout)
        lines = _Lines(text)
        above = csv.reader(lines, delimiter=self.layout, skipinitialspace=True)
        for _ in islice(above, len(skipped) + 1):
            pass
        before = above.line_num
        header = column_names(list(map(unguarded, cells)), before)
        reader = csv.reader(lines, delimiter=self.layout, skipinitialspace=True, strict=True)
        lines.start, width = before + 1, len(header)
        try:
            for row in reader:
                if (whole := "".join(row)).strip(" \t\n\xa0\x1a") not in ("", "```") and row != cells:
                    said = list(map(unguarded, row)) if "'" in whole else row
                    named = dict(zip(header, said)) if len(row) == width else _paired(header, said, lines.start)  # noqa: B905 (slow)
                    yield lines.start, named
                lines.start = before + reader.line_num + 1
        except csv.Error as error:
            message = tr("A quotation mark is not closed, or has text after it. Double any that belongs to the text.")
            raise UnreadableError(lines.start, message) from error

    def _json_rows(self, text: TextIO) -> Iterator[tuple[int, Row]]:
        for line, value in _json_values(text):
            if not isinstance(value, dict):
                raise UnreadableError(
                    line, tr("Expected an object with named fields, not {value}.", value=quoted(value))
                )
            inner = [v for v in value.values() if isinstance(v, list) and v and all(isinstance(x, dict) for x in v)]
            if len(inner) == 1 and not any(
                columns.known(name) == "task" or columns.plain(name) in ("caseid", "sampleid", "subtasks")
                for name in value
            ):
                yield from ((line, row) for row in inner[0])  # an envelope such as {"data": [...]}
            elif any(cell not in (None, "") for cell in value.values()):
                yield line, value


class _Lines:
    """A text's lines, within the limits. `start` is the line on which the row being read began."""

    def __init__(self, text: TextIO) -> None:
        self._text, self.start = text, 1

    def __iter__(self) -> Iterator[str]:
        read, most, start, length = self._text.readline, limits.ROW, 0, 0
        while line := read(most + 1):
            if self.start == start:
                length += len(line)
            elif (start := self.start) > limits.ROWS:
                raise UnreadableError(0, limits.too_many_rows())
            else:
                length = len(line)
            if length > most:
                raise UnreadableError(start, limits.too_long(most))
            yield line


def _paired(header: list[str], cells: list[str], line: int) -> Row:
    if len(cells) > len(header) and (surplus := "".join(cells[len(header) :]).strip()):
        message = tr(
            "There are more cells than columns, ending in {value}. Put a cell that holds the separator in quotes.",
            value=quoted(surplus),
        )
        raise UnreadableError(line, message)
    return dict(zip(header, cells, strict=False))


def _markdown_cells(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line.strip()))
    return [re.sub(r"<br\s*/?>", "\n", cell.replace("\\|", "|")).strip() for cell in cells]


def _markdown_rows(text: TextIO) -> Iterator[tuple[int, Row]]:
    lines = _Lines(text)
    header: list[str] = []
    for number, (line, following) in enumerate(pairwise(chain(lines, [""])), 1):
        lines.start = number + 2
        if "|" not in line or _RULE.fullmatch(line):
            continue
        if "|" in following and _RULE.fullmatch(following):
            header = column_names(_markdown_cells(line), number)
        elif header and any(cells := _markdown_cells(line)):
            yield number, _paired(header, cells, number)


def _no_repeats(pairs: list[tuple[str, Any]]) -> Row:
    row = dict(pairs)
    if len(row) < len(pairs):
        raise KeyError(Counter(name for name, _ in pairs).most_common(1)[0][0])
    return row


_DECODER = json.JSONDecoder(
    parse_float=Decimal,
    parse_constant=lambda word: None if word == "NaN" else Decimal(word),
    object_pairs_hook=_no_repeats,
    strict=False,
)
_LOOKAHEAD = 1 << 16
"""An error further than this from the end of what has been read is not for want of the rest."""
_BETWEEN = re.compile(rf"(?:[\s,\ufeff\x1a]++|{_ASIDE}|```$)*+")


def _json_values(text: TextIO) -> Iterator[tuple[int, Any]]:
    """The items of an array, or values that follow one another, read a piece at a time."""
    buffer, at, line, values, in_array, ended = "", 0, 1, 0, False, False
    while True:
        start = _BETWEEN.match(buffer, at).end()  # type: ignore[union-attr]
        line += buffer.count("\n", at, start)
        at = start
        if buffer[at : at + 1] == ("]" if in_array else "["):
            in_array, at = not in_array, at + 1
            continue
        try:
            value, end = _DECODER.raw_decode(buffer, at)
        except json.JSONDecodeError as error:
            if not ended and (error.pos > len(buffer) - _LOOKAHEAD or error.msg.startswith("Unterminated")):
                if (held := len(buffer) - at) > limits.JSON_VALUE:
                    raise UnreadableError(line, limits.too_long(limits.JSON_VALUE)) from error
                more = text.read(min(max(1 << 20, held), limits.JSON_VALUE + 1 - held))
                buffer, at, ended = buffer[at:] + more, 0, not more
                continue
            if at == len(buffer) and not in_array:
                return
            message = tr("This is not valid JSON, or the file is cut short ({reason}).", reason=error.msg)
            raise UnreadableError(line + buffer.count("\n", at, error.pos), message) from error
        except KeyError as error:
            raise UnreadableError(line, tr("The field {name} is given twice.", name=quoted(error.args[0]))) from error
        except (RecursionError, ValueError, ArithmeticError) as error:
            raise UnreadableError(line, tr("The JSON is nested too deeply, or holds an endless number.")) from error
        if buffer.count("{", at, end) + buffer.count("[", at, end) > limits.NESTING and limits.is_too_deep(value):
            raise UnreadableError(line, limits.too_deep())
        if (values := values + 1) > limits.ROWS:
            raise UnreadableError(0, limits.too_many_rows())
        yield line, value
        line += buffer.count("\n", at, end)
        at = end
