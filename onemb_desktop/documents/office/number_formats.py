"""Values as a spreadsheet shows them."""

from datetime import timedelta
from typing import NamedTuple

from xlfmt import format_value

_COLOURS = {
    "Red": "#ff0000", "Blue": "#0000ff", "Green": "#008000", "Magenta": "#ff00ff", "Cyan": "#00b0b0",
    "Yellow": "#b0a000", "White": "#ffffff", "Black": "#000000",
}  # fmt: skip


class Formatted(NamedTuple):
    text: str
    colour: str = ""
    """Where the format gives one, as it may to a negative number in place of its sign."""


def in_format(value: object, number_format: str) -> Formatted:
    """Write a value in its number format or, where that format is not understood, plainly."""
    if isinstance(value, timedelta):
        value = value / timedelta(days=1)
    try:
        text = format_value(value, number_format)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return Formatted(str(value))
    return Formatted(str(text).strip(), _COLOURS.get(text.color.title(), _COLOURS["Red"]) if text.color else "")
