"""Values as a spreadsheet shows them."""

from xlfmt import format_value


def in_format(value: object, number_format: str) -> str:
    """Write a value in its number format or, where that format is not understood, plainly."""
    try:
        return str(format_value(value, number_format)).strip()
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return str(value)
