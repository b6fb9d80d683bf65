"""Reading JSON a value at a time: the items of an array, or values that follow one another."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, TextIO

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.formats import limits
from onemb_desktop.formats.containers.header_row import UnreadableError

_FENCE_OR_COMMENT = r"(?:```|//)[^\n]*\n"
_START = re.compile(rf"(?:\s*{_FENCE_OR_COMMENT})*" + r'\s*(\{\s*["}]|\[\s*[{\[\]"]|[{\[]\s*$)')
_BETWEEN_VALUES = re.compile(rf"(?:[\s,\ufeff\x1a]++|{_FENCE_OR_COMMENT}|```$)*+")
_CHUNK = 1 << 20
_LOOKAHEAD = 1 << 16
"""An error further than this from the end of what has been read is not for want of the rest."""


class _RepeatedFieldError(Exception):
    """An object has a field twice. Its argument is the field's name."""


def starts_as_json(start: str) -> bool:
    return _START.match(start) is not None


def _object_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        name, _ = Counter(name for name, _ in pairs).most_common(1)[0]
        raise _RepeatedFieldError(name)
    return fields


_DECODER = json.JSONDecoder(
    parse_float=Decimal,
    parse_constant=lambda word: None if word == "NaN" else Decimal(word),
    object_pairs_hook=_object_without_repeats,
    strict=False,
)


class JsonStream:
    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._buffer = ""
        self._position = 0
        self._line = 1
        """The line of the file at `_position`."""
        self._in_array = False
        self._all_read = False

    def values(self) -> Iterator[tuple[int, Any]]:
        """Yield each value, with the line on which it starts."""
        count = 0
        while decoded := self._decode_next():
            value, end = decoded
            self._check_depth(value, end)
            count += 1
            if count > limits.ROWS:
                raise UnreadableError(0, limits.too_many_rows())
            yield self._line, value
            self._advance_to(end)

    def _advance_to(self, position: int) -> None:
        self._line += self._buffer.count("\n", self._position, position)
        self._position = position

    def _skip_to_value(self) -> None:
        """Pass over separators, comments and the brackets of the outermost array."""
        while True:
            between = _BETWEEN_VALUES.match(self._buffer, self._position)
            assert between  # it matches nothing, too
            self._advance_to(between.end())
            if not self._buffer.startswith("]" if self._in_array else "[", self._position):
                return
            self._in_array = not self._in_array
            self._position += 1

    def _decode_next(self) -> tuple[Any, int] | None:
        """Return the next value and where it ends in the buffer, reading more as needed. None at the file's end."""
        while True:
            self._skip_to_value()
            try:
                return _DECODER.raw_decode(self._buffer, self._position)
            except json.JSONDecodeError as error:
                if self._may_lack_the_rest(error):
                    self._read_more()
                elif self._position == len(self._buffer) and not self._in_array:
                    return None
                else:
                    line = self._line + self._buffer.count("\n", self._position, error.pos)
                    message = tr("This is not valid JSON, or the file is cut short ({reason}).", reason=error.msg)
                    raise UnreadableError(line, message) from error
            except _RepeatedFieldError as error:
                message = tr("The field {name} is given twice.", name=quoted(error.args[0]))
                raise UnreadableError(self._line, message) from error
            except (RecursionError, ValueError, ArithmeticError) as error:
                message = tr("The JSON is nested too deeply, or holds an endless number.")
                raise UnreadableError(self._line, message) from error

    def _may_lack_the_rest(self, error: json.JSONDecodeError) -> bool:
        near_the_end = error.pos > len(self._buffer) - _LOOKAHEAD
        return not self._all_read and (near_the_end or error.msg.startswith("Unterminated"))

    def _read_more(self) -> None:
        """Read as much again as is held of the present value, so that a long one is decoded only a few times."""
        held = len(self._buffer) - self._position
        if held > limits.JSON_VALUE:
            raise UnreadableError(self._line, limits.too_long(limits.JSON_VALUE))
        more = self._text.read(min(max(_CHUNK, held), limits.JSON_VALUE + 1 - held))
        self._buffer = self._buffer[self._position :] + more
        self._position = 0
        self._all_read = not more

    def _check_depth(self, value: Any, end: int) -> None:
        brackets = self._buffer.count("{", self._position, end) + self._buffer.count("[", self._position, end)
        if brackets > limits.NESTING and limits.is_too_deep(value):
            raise UnreadableError(self._line, limits.too_deep())
