"""Lengths of time as people write them: 2.5, 2,5, 2h30, 2:30, 90 min, 1½ hours, 2小时30分, 两个半小时."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.text.chinese_numerals import read_chinese_numeral
from onemb_desktop.text.numbers import bounded, unambiguous

_FEWEST_CREDIBLE_MINUTES = 5
_MOST_CREDIBLE_HOURS = 500

_AMOUNT = r"(?:\d{1,9} )?\d{1,3}/[1-9]\d{0,2}|[\d.,]{1,40}?(?:[ ']\d{3}(?:[.,]\d+)?)*(?:e[-+]?\d{1,2})?"
_HOUR_UNIT = r"(?:h|hrs?|hours?|std|stunden?|heures?|horas?|个?(?:小时|钟头|工时)|個?(?:小時|鐘頭)|时|時間?)\.?"
_MINUTE_UNIT = r"(?:m|mn|mins?|minutes?|minuten|minutos?|分钟|分鐘|分|')\.?"
_HOURS_ONLY = re.compile(rf"(?P<hours>{_AMOUNT})[ -]?(?:{_HOUR_UNIT})?")
_MINUTES_ONLY = re.compile(rf"(?P<minutes>{_AMOUNT})[ -]?{_MINUTE_UNIT}")
_HOURS_AND_MINUTES = re.compile(
    rf"(?P<hours>\d{{1,9}}) ?{_HOUR_UNIT},? ?(?:and |[又零] ?)?(?P<minutes>[0-5]?\d) ?(?:{_MINUTE_UNIT})?"
)
_CLOCK = re.compile(rf"(?P<hours>\d{{1,9}}):(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d))? ?(?:{_HOUR_UNIT})?")
_UNITS_PER_HOUR = {"hours": 1, "minutes": 60, "seconds": 3600}
_ROUGHLY = re.compile(r"^(?:[~≈+]|about|around|approx(?:imately|\.)?|ca\.?|大约|大概|约) ?| ?左右$")
_DAYS_OR_LONGER = re.compile(
    r"\d ?个?(?:d|(?:work(?:ing)? )?days?|w|wks?|weeks?|months?|天|日|工作日|周|星期|月)(?![a-z])"
)
_RANGE = re.compile(r"(?<=[^\se(]) ?(?:-|~|\.\.|\bto\b|到|至) ?(?=[\d.,])")
_FRACTION = re.compile(r"(?:(?P<whole>\d+) )?(?P<numerator>\d+)/(?P<denominator>\d+)")
_CHINESE_NUMERAL = re.compile("[一二两三四五六七八九十][零一二两三四五六七八九十百千]{0,8}")
_PLAIN_SIGNS = str.maketrans("−–—‐⁄’′", "----/''")


def read_hours(text: str) -> Decimal:
    """Read a length of time in hours, which is also the unit of a bare number.

    Days and weeks are refused, since people mean different things by them.
    """
    plain_text = _words_to_digits(_normalise(text))
    negative = plain_text.startswith("-") or (plain_text.startswith("(") and plain_text.endswith(")"))
    if negative:
        plain_text = plain_text.strip("()- ")
    hours = _parse_hours(plain_text)
    value = quoted(text.strip())
    if hours is not None:
        if negative or not hours:
            raise InputError(tr("{value} must be more than zero.", value=value))
        return hours
    if _DAYS_OR_LONGER.search(plain_text):
        raise InputError(tr("{value} could mean working time or calendar time. Give it in hours.", value=value))
    if _RANGE.search(plain_text):
        raise InputError(tr("{value} is a range. Give the likely hours, and low and high apart.", value=value))
    raise InputError(tr("{value} is not a number of hours. Write it like 2.5, 2h30 or 90 min.", value=value))


def read_range(text: str) -> tuple[Decimal, Decimal] | None:
    """Read a range such as 6-8 or 30 to 45 min. None where the text is not two lengths of time in rising order."""
    ends = _RANGE.split(_words_to_digits(_normalise(text)))
    if len(ends) != 2:
        return None
    low_text, high_text = ends
    if _MINUTES_ONLY.fullmatch(high_text) and re.fullmatch(_AMOUNT, low_text):  # the unit serves both ends
        low_text += " min"
    low = _parse_hours(low_text)
    high = _parse_hours(high_text)
    return (low, high) if low and high and low < high else None


def _normalise(text: str) -> str:
    """Return the text in lower case, with plain signs, single spaces and no word such as “about”."""
    text = re.sub("(?=[¼-¾⅐-⅞])", " ", text)  # a space keeps 1½ from becoming 11/2
    text = unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN_SIGNS)
    return _ROUGHLY.sub("", " ".join(text.split()))


def _words_to_digits(text: str) -> str:
    """Rewrite Chinese numerals, and phrases such as “half an hour”, in digits."""
    text = re.sub("([一二两三四五六七八])(?=[二两三四五六七八九])", r"\1-", text)  # 两三 is two or three, not 23
    text = _CHINESE_NUMERAL.sub(lambda numeral: f"{read_chinese_numeral(numeral[0]):.0f}", text)
    text = re.sub(r"(\d+) ?(?:个半小时|个?小时半|个半钟头|and a half hours?)$", r"\1h30", text)
    text = re.sub(r"^(?:半个?小时|半个钟头|half an hour)$", "30m", text)
    return re.sub(r"^(?:an|one) hour", "1h", text)


def _parse_hours(text: str) -> Decimal | None:
    """Return the hours in a normalised text, or None if it has none of the known forms."""
    for form in (_HOURS_ONLY, _MINUTES_ONLY, _HOURS_AND_MINUTES, _CLOCK):
        if match := form.fullmatch(text):
            amounts = {unit: amount for unit, amount in match.groupdict().items() if amount}
            parts = [_read_amount(amount) / _UNITS_PER_HOUR[unit] for unit, amount in amounts.items()]
            return bounded(sum(parts, Decimal(0)))
    return None


def _read_amount(text: str) -> Decimal:
    """Read a number, or a proper fraction such as 3/4 or 1 1/2."""
    fraction = _FRACTION.fullmatch(text)
    if fraction is None:
        return unambiguous(text)
    numerator = Decimal(fraction["numerator"])
    denominator = Decimal(fraction["denominator"])
    if numerator >= denominator:
        raise InputError(tr("{value} is not a number.", value=quoted(text)))
    return Decimal(fraction["whole"] or 0) + numerator / denominator


def doubt_about_hours(hours: Decimal) -> str:
    """Say why a figure is hard to believe, or return nothing if it is not."""
    if hours > _MOST_CREDIBLE_HOURS:
        return tr("{hours} hours is over three months of full-time work.", hours=f"{round(hours):,}")
    if round(hours * 60, 6) < _FEWEST_CREDIBLE_MINUTES:
        return tr("{hours} hours is under five minutes.", hours=f"{hours:.2g}")
    return ""


def write_hours(hours: Decimal) -> str:
    """Return a short text that `read_hours` reads as exactly these hours."""
    minutes = round(hours * 60)
    needs_many_decimals = hours != round(hours, 2)
    if needs_many_decimals and bounded(Decimal(minutes) / 60) == hours:
        return f"{minutes // 60}h{minutes % 60:02}"
    return f"{bounded(hours):f}"


def add_up(parts: Iterable[Decimal]) -> Decimal:
    """Add hours, so that three times 20 minutes is one hour exactly, though a third has no exact decimal."""
    seconds = round(3600 * sum(parts, Decimal(0)), 9)
    return bounded(seconds / 3600)
