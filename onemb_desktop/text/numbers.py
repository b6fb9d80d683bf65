"""Numbers as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr

_TOO_LARGE = Decimal(10) ** 12
_PRECISION = Decimal("1e-15")
_PLAIN_SIGNS = str.maketrans("−–—‐’", "----'")
_GROUPED_BY_SPACES = re.compile(r"\d{1,3}([ ']\d{3})+([.,]\d+)?")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}(?P<separator>[.,])\d{3}")
"""A number such as 1,234, whose separator may mark either thousands or decimals."""
_FORM_BY_DECIMAL_MARK = {
    ".": re.compile(r"(\d+|[1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?([eE][-+]?\d{1,2})?|\.\d+", re.ASCII),
    ",": re.compile(r"(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?([eE][-+]?\d{1,2})?|,\d+", re.ASCII),
}


def number(text: str, choose_decimal_mark: Callable[[str], str | None] = lambda _: ".") -> Decimal:
    """Read a number.

    Where it could be read two ways, as 1,234 can, `choose_decimal_mark` is given its separator. It returns the
    writer's decimal mark, or None to have the number refused.
    """
    negative, digits = _split_sign(text)
    if ambiguous := _AMBIGUOUS.fullmatch(digits):
        mark = choose_decimal_mark(ambiguous["separator"])
        if mark is None:
            message = tr(
                "{value} could be {whole} or a number with three decimals. Write it with no thousands separator,"
                " or with a fourth decimal.",
                value=quoted(text),
                whole=digits.replace(ambiguous["separator"], ""),
            )
            raise InputError(message)
    else:
        marks = _possible_decimal_marks(digits)
        if not marks:
            raise InputError(tr("{value} is not a number.", value=quoted(text)))
        mark = marks[0]
    thousands_separator = "," if mark == "." else "."
    value = Decimal(digits.replace(thousands_separator, "").replace(",", "."))
    return bounded(-value if negative else value)


def unambiguous(text: str) -> Decimal:
    """Read a number, but refuse one such as 1,250, which in a price or a budget is as likely to be 1.25 as 1250."""
    return number(text, lambda separator: "." if separator == "." else None)


def proven_decimal_mark(text: str) -> str | None:
    """Return the decimal mark that this number proves its writer uses, if it proves one."""
    _, digits = _split_sign(text)
    marks = _possible_decimal_marks(digits)
    return marks[0] if len(marks) == 1 else None


def _possible_decimal_marks(digits: str) -> list[str]:
    return [mark for mark, form in _FORM_BY_DECIMAL_MARK.items() if form.fullmatch(digits)]


def _split_sign(text: str) -> tuple[bool, str]:
    """Return whether a number is negative, and the rest of it without the spaces that group its digits."""
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN_SIGNS).strip()
    if text.startswith("(") and text.endswith(")"):
        negative = True
        digits = text[1:-1]
    elif text.startswith(("+", "-")):
        negative = text.startswith("-")
        digits = text[1:]
    else:
        negative = text.endswith("-")
        digits = text.removesuffix("-")
    digits = digits.strip()
    if _GROUPED_BY_SPACES.fullmatch(digits):
        digits = re.sub("[ ']", "", digits)
    return negative, digits


def bounded(value: Decimal) -> Decimal:
    """Refuse a value that is too large. Return any other with no trailing zeros, so that 2 and 2.0 are stored alike."""
    if not value.is_finite() or value.copy_abs() >= _TOO_LARGE:
        raise InputError(tr("{value} is too large, or is not a number.", value=quoted(value)))
    return Decimal(format(value.quantize(_PRECISION).normalize(), "f"))


def positive(value: Decimal) -> Decimal:
    """Return the value, or refuse it if it is not more than zero."""
    if value <= 0:
        raise InputError(tr("{value} must be more than zero.", value=quoted(value)))
    return value
