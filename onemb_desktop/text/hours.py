"""Lengths of time as people write them: 2.5, 2,5, 2h30, 2:30, 90 min, 1½ hours, 2小时30分, 两个半小时."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.text.numbers import bounded, unambiguous
from onemb_desktop.text.passages import chinese_number

LEAST_MINUTES, MOST_HOURS = 5, 500
"""A figure outside these is questioned."""

_AMOUNT = r"(?:\d{1,9} )?\d{1,3}/[1-9]\d{0,2}|[\d.,]{1,40}?(?:[ ']\d{3}(?:[.,]\d+)?)*(?:e[-+]?\d{1,2})?"
_HOUR = r"(?:h|hrs?|hours?|std|stunden?|heures?|horas?|个?(?:小时|钟头|工时)|個?(?:小時|鐘頭)|时|時間?)\.?"
_MINUTE = r"(?:m|mn|mins?|minutes?|minuten|minutos?|分钟|分鐘|分|')\.?"
_HOURS = re.compile(rf"(?P<hours>{_AMOUNT})[ -]?(?:{_HOUR})?")
_MINUTES = re.compile(rf"(?P<minutes>{_AMOUNT})[ -]?{_MINUTE}")
_BOTH = re.compile(rf"(?P<hours>\d{{1,9}}) ?{_HOUR},? ?(?:and |[又零] ?)?(?P<minutes>[0-5]?\d) ?(?:{_MINUTE})?")
_CLOCK = re.compile(rf"(?P<hours>\d{{1,9}}):(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d))? ?(?:{_HOUR})?")
_PARTS_IN_HOUR = {"hours": 1, "minutes": 60, "seconds": 3600}
_ROUGHLY = re.compile(r"^(?:[~≈+]|about|around|approx(?:imately|\.)?|ca\.?|大约|大概|约) ?| ?左右$")
_DAYS = re.compile(r"\d ?个?(?:d|(?:work(?:ing)? )?days?|w|wks?|weeks?|months?|天|日|工作日|周|星期|月)(?![a-z])")
_RANGE = re.compile(r"(?<=[^\se(]) ?(?:-|~|\.\.|\bto\b|到|至) ?(?=[\d.,])")
_CHINESE = "一二两三四五六七八九十"
_SPELT = (
    (re.compile("([一二两三四五六七八])(?=[二两三四五六七八九])"), r"\1-"),  # 两三 is two or three, not 23
    (
        re.compile("[一二两三四五六七八九十][零一二两三四五六七八九十百千]{0,8}"),
        lambda m: f"{chinese_number(m[0]):.0f}",
    ),
    (re.compile(r"(\d+) ?(?:个半小时|个?小时半|个半钟头|and a half hours?)$"), r"\1h30"),
    (re.compile(r"^(?:半个?小时|半个钟头|half an hour)$"), "30m"),
    (re.compile(r"^(?:an|one) hour"), "1h"),
)
_SIGNS = str.maketrans("−–—‐⁄’′", "----/''")


def _tidied(text: str) -> str:
    # A space keeps 1½ from becoming 11/2.
    body = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", text)).casefold().translate(_SIGNS)
    body = _ROUGHLY.sub("", " ".join(body.split()))
    for pattern, plain in _SPELT:
        body = pattern.sub(plain, body)
    return body


def _amount(text: str) -> Decimal:
    if fraction := re.fullmatch(r"(?:(\d+) )?(\d+)/(\d+)", text):
        whole, above, below = (Decimal(part or 0) for part in fraction.groups())
        if above >= below:
            raise InputError(tr("{value} is not a number.", value=quoted(text)))
        return whole + above / below
    return unambiguous(text)


def read_hours(text: str) -> Decimal:
    """A bare number is hours. Days and weeks are refused, since people mean different things by them."""
    body = _tidied(text)
    negative = body[:1] + body[-1:] == "()" or body[:1] == "-"
    body = body.strip("()- ") if negative else body
    for form in (_HOURS, _MINUTES, _BOTH, _CLOCK):
        if found := form.fullmatch(body):
            parts = (_amount(part) / _PARTS_IN_HOUR[unit] for unit, part in found.groupdict().items() if part)
            hours = bounded(sum(parts, Decimal(0)))
            if negative or not hours:
                raise InputError(tr("{value} must be more than zero.", value=quoted(text.strip())))
            return hours
    value = quoted(text.strip())
    if _DAYS.search(body):
        raise InputError(tr("{value} could mean working time or calendar time. Give it in hours.", value=value))
    if _RANGE.search(body):
        raise InputError(tr("{value} is a range. Give the likely hours, and low and high apart.", value=value))
    raise InputError(tr("{value} is not a number of hours. Write it like 2.5, 2h30 or 90 min.", value=value))


def doubt(hours: Decimal) -> str:
    """Why a figure is hard to believe, if it is."""
    if hours > MOST_HOURS:
        return tr("{hours} hours is over three months of full-time work.", hours=f"{round(hours):,}")
    if round(hours * 60, 6) < LEAST_MINUTES:
        return tr("{hours} hours is under five minutes.", hours=f"{hours:.2g}")
    return ""


def write_hours(hours: Decimal) -> str:
    """Short text that `read_hours` reads as exactly these hours."""
    minutes = round(hours * 60)
    if hours != round(hours, 2) and bounded(Decimal(minutes) / 60) == hours:
        return f"{minutes // 60}h{minutes % 60:02}"
    return f"{bounded(hours):f}"


def add_up(parts: Iterable[Decimal]) -> Decimal:
    """Three times 20 minutes is one hour exactly, though a third has no exact decimal."""
    seconds = round(3600 * sum(parts, Decimal(0)), 9)
    return bounded(seconds / 3600)
