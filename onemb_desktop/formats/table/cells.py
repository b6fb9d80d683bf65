"""Reading one cell. Each function takes text or a JSON value, and raises InputError naming the value."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, Caveat, MarkKind, Period, Provenance, RaterKind, Scheme
from onemb_desktop.domain.value.money import currency_code
from onemb_desktop.formats import limits
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.text import numbers

T = TypeVar("T")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\x1a\0"))
_MONEY = re.compile(r"(?:US\$|[$€£¥￥元]|(?<![A-Za-z])[A-Za-z]{3}(?![A-Za-z]))")
_SIGN_FITS = {"$": "USD CAD AUD NZD HKD SGD TWD MXN", "¥": "CNY JPY", "￥": "CNY JPY"}


def empty(value: Any) -> bool:
    if isinstance(value, str):
        return not value or value.isspace()
    return value is None or value == []


def _sound(text: str) -> str:
    """JSON can hold half a surrogate pair, which no file or database can."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def as_json(value: Any) -> str:
    return _sound(json.dumps(value, ensure_ascii=False, default=float, sort_keys=True))


def text(value: Any) -> str:
    """Long text, kept as written but for its line endings. A list of turns is kept as JSON."""
    if isinstance(value, str):
        if len(value) > limits.TEXT:
            raise InputError(limits.too_long(limits.TEXT))
        if "\r" in value or "\0" in value:
            value = value.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
        return _sound(value.strip("\n").rstrip())
    return str(value) if isinstance(value, Decimal) else as_json(value)


def name(value: Any) -> str:
    """An id or a short name."""
    if type(value) is int:
        return str(value)
    if isinstance(value, str):
        if len(value) > limits.TEXT:
            raise InputError(limits.too_long(limits.TEXT))
        if value.isascii() and value.isprintable():
            return value.strip()
        return " ".join(unicodedata.normalize("NFC", _sound(value)).translate(_INVISIBLE).split())
    if isinstance(value, dict | list):
        raise InputError(tr("{value} should be a single name or id.", value=quoted(as_json(value))))
    return str(value).removesuffix(".0")


def identifier(value: Any) -> str:
    """An id. A spreadsheet turns 7 into 7.0, which is still 7."""
    text = name(value)
    return text[:-2] if text.endswith(".0") and text[:-2].isdecimal() else text


def is_total(name_: str) -> bool:
    return name_.casefold().replace(" ", "") in ("total", "totals", "grandtotal", "subtotal", "sum", "合计", "总计")


def names(value: Any) -> tuple[str, ...]:
    """A JSON list, or text with semicolons between the names."""
    if isinstance(value, list):
        return tuple(dict.fromkeys(name(part) for part in value if not empty(part)))
    return _listed(name(value))


@lru_cache(maxsize=1024)
def _listed(text_: str) -> tuple[str, ...]:
    return names(re.split("[;；]", text_))


def _word(value: Any) -> str:
    word = unicodedata.normalize("NFKC", name(value)).casefold()
    return re.sub(r"[.,]0+$|[\s_-]", "", word) if word[:1] != "-" else word


def _vocabulary(meanings: Mapping[T, str], expected: Callable[[], str]) -> Callable[[Any], T]:
    words = {word: meaning for meaning, listed in meanings.items() for word in listed.split()}

    def read(value: Any) -> T:
        found = words.get(value) if isinstance(value, str) else None
        if found is None and (found := words.get(_word(value))) is None:
            raise InputError(tr("{value} is not understood. Write {words}.", value=quoted(value), words=expected()))
        return found

    return read


_YES, _NO = "yes y true 1 是 ✓ ✔ wahr vrai", "no n false 0 否 ✗ ✘ falsch faux"
VERDICT_WORDS = ("pass", "fail", "passed", "failed")
answer = _vocabulary(
    {
        Answer.YES: _YES + " met pass passed",
        Answer.NO: _NO + " notmet unmet fail failed",
        Answer.UNSURE: "unsure 不确定",
        Answer.UNSCORED: "unscored 未判定",
    },
    lambda: tr("yes, no, unsure or unscored, or leave it empty"),
)
yes_or_no = _vocabulary({True: _YES, False: _NO}, lambda: tr("yes or no"))
rater_kind = _vocabulary(
    {RaterKind.EXPERT: "expert human 专家", RaterKind.JUDGE: "judge llm llmjudge 裁判"}, lambda: "expert / judge"
)
mark_kind = _vocabulary({MarkKind.MARK: "mark", MarkKind.RULING: "ruling"}, lambda: "mark / ruling")
scheme = _vocabulary({member: member.value for member in Scheme}, lambda: "expert / healthbench / tree")
caveat = _vocabulary({one: one.replace("-", "") for one in Caveat}, lambda: " / ".join(Caveat))
period = _vocabulary(
    {
        Period.HOUR: "hour hourly h hr 小时",
        Period.MONTH: "month monthly 月",
        Period.YEAR: "year yearly annual annum 年",
    },
    lambda: "hour / month / year",
)
statistic = _vocabulary(
    {
        "mean": "mean average 平均数 平均值",
        "median": "median p50 50 50% 50th 50thpercentile 中位数",
        **{f"p{n}": f"p{n} {n} {n}% {n}th {n}thpercentile" for n in (10, 25, 75, 90)},
        "low": "low 低位数",
        "high": "high 高位数",
    },
    lambda: "mean / median / p10 / p25 / p75 / p90",
)
provenance = _vocabulary(
    {
        Provenance.GENUINE: "genuine human expert real",
        Provenance.SIMULATED: "simulated",
        Provenance.MODEL_LABELLED: "modellabelled modellabeled",
    },
    lambda: "genuine / simulated / model-labelled",
)


def currency(value: Any) -> str:
    return currency_code(name(value))


def has_sign(value: Any) -> bool:
    return isinstance(value, str) and _MONEY.search(value) is not None


def without_sign(value: Any) -> Any:
    return _MONEY.sub("", value, count=1) if isinstance(value, str) and re.search(r"\d", value) else value


def currency_in(value: Any, stated: str | None) -> str:
    """An amount's currency: the one stated beside it, which a sign in the amount must not contradict."""
    sign = _MONEY.search(value) if isinstance(value, str) else None
    if sign is None:
        if stated is None:
            raise InputError(tr("{value} has no currency. Add a currency column.", value=quoted(value)))
        return stated
    if stated is None:
        return currency_code(sign[0])
    if stated not in _SIGN_FITS.get(sign[0], currency_code(sign[0])):
        raise InputError(tr("{value} is not in {currency}, as its row says.", value=quoted(value), currency=stated))
    return stated


class Numbers:
    """Reads a file's numbers, settling 1,234 by how the rest of the file writes its decimals."""

    def __init__(self, source: Source, holds_numbers: Callable[[str], bool]) -> None:
        self._source, self._holds_numbers = source, holds_numbers
        self._read = lru_cache(maxsize=4096, typed=True)(self._number)

    def _texts(self) -> Iterator[str]:
        for _, row in self._source.rows():
            yield from (cell for key, cell in row.items() if isinstance(cell, str) and self._holds_numbers(key))

    @cached_property
    def _marks(self) -> set[str]:
        return {mark for cell in set(self._texts()) if (mark := numbers.decimal_mark(_MONEY.sub("", cell)))}

    def _mark_in_use(self, separator: str) -> str | None:
        if self._marks:
            return next(iter(self._marks)) if len(self._marks) == 1 else None
        return None if self._source.layout == ";" or (self._source.layout, separator) == ("\t", ",") else "."

    def any(self, value: Any) -> Decimal:
        return self._read(value) if isinstance(value, (str, int)) else self._number(value)

    def _number(self, value: Any) -> Decimal:
        if isinstance(value, int | Decimal) and not isinstance(value, bool):
            return numbers.bounded(Decimal(value))
        return numbers.number(name(value).removeprefix("'"), self._mark_in_use)

    def positive(self, value: Any) -> Decimal:
        return numbers.positive(self.any(value))

    def whole(self, value: Any) -> int:
        found = self.any(value)
        if found < 0 or found != int(found):
            raise InputError(tr("{value} is not a whole number.", value=quoted(value)))
        return int(found)

    def amount(self, value: Any) -> Decimal:
        if (found := self.any(without_sign(value))) < 0:
            raise InputError(tr("{value} cannot be negative.", value=quoted(value)))
        return found
