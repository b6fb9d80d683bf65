"""What the headers of a wage table mean, in English and Chinese.

A column holds either a label, such as the occupation or the region, or a figure, such as the mean wage.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from onemb_desktop.domain.terms import Period
from onemb_desktop.formats.table.columns import simplify

_LABEL_SPELLINGS = {
    "occupation": "occupation occupation_title occupation_name occ_title occ_titl soc_title job job_title profession"
    " position role title 职业 职业名称 职业细类 职业小类 职业中类 职业类别 职业工种 工种 工种名称 职位 职位名称"
    " 职位工种 岗位 岗位名称 岗位工种",
    "code": "code occ_code occupation_code soc soc_code isco 代码 编码 职业代码 职业编码 工种代码",
    "level": "level seniority grade 等级 级别 技能等级 岗位等级 职称 学历",
    "region": "region area area_title area_name state city country location 地区 区域 城市",
    "industry": "industry naics_title sector 行业 行业名称 行业类别",
    "year": "year 年份 年度",
    "source": "source wage_source rate_source 来源 数据来源",
    "currency": "currency 币种 货币",
    "per": "per period wage_per unit 单位 周期",
    "benefits_included": "benefits_included includes_benefits 含福利 是否含福利",
}
"""Each label's headers, the likeliest first, with spaces between."""
_LONGEST_LABEL_HEADER = 59
_LONGEST_FIGURE_HEADER = 80
_PERCENTILE = r"(?:(?:p|pct|percentile) ?{0}\b|(?<![\d.]){0} ?(?:%|th\b|分位|百分位))"
_STATISTIC_PATTERNS = {
    "p10": _PERCENTILE.format(10) + r"|^0\.10?$",
    "p25": _PERCENTILE.format(25) + r"|^0\.25$|下四分位|较低位|lower quartile|\bq1\b",
    "p75": _PERCENTILE.format(75) + r"|^0\.75$|上四分位|较高位|upper quartile|\bq3\b",
    "p90": _PERCENTILE.format(90) + r"|^0\.90?$",
    "median": _PERCENTILE.format(50) + r"|^0\.50?$|median|中位|中价位",
    "mean": r"\b(mean|average|avg)\b|平均|均值",
    "low": r"\b(low|min|minimum)\b|低位|低价位|最低",
    "high": r"\b(high|max|maximum)\b|高位|高价位|最高",
}
_PAY = re.compile(r"\b(wages?|rate|salary|pay|earnings|hourly|monthly|annual)\b|工资|薪|价位")
_ANY_PERCENTILE = re.compile(r"percentile|分位|\bp\d|%")
_NOT_PAY = re.compile(
    r"prse|error|\brse\b|change|growth|employ|\b(age|hours|tenure|experience)\b|增|涨|幅|人数|年龄|工龄|工时|率"
)
_PERIOD_PATTERNS = {
    Period.HOUR: r"\b(hourly|hour|hr)\b|^h (mean|median|p)|/ ?h\b|小时|时薪|/时",
    Period.MONTH: r"\bmonth(ly)?\b|/ ?mo\b|[/每]人?[·.]?月|月薪|(?<!\d)月(平均|均|度)?(工资|收入|薪)",
    Period.YEAR: r"\b(annual|yearly|annum)\b|^a (mean|median|pct|p\d)|(per|a|/) ?(year|yr)\b|[/每]人?[·.]?年|年薪"
    r"|(?<!\d)年(平均|均)?(工资|收入|薪)",
}
_PUBLICATION = re.compile(r"(annual|yearly|monthly) (\w+ )?(survey|report|review|bulletin|edition|update)")
"""Its “annual” says how often it is published, and not what period the wages are for."""
_CURRENCY_PATTERNS = {
    "HKD": r"港[元币]|hk\$|\bhkd\b",
    "USD": r"美元|(?<![a-z])(us)?\$|\busd\b",
    "EUR": r"欧元|€|\beur\b",
    "GBP": r"英镑|£|\bgbp\b",
    "JPY": r"日元|\bjpy\b",
    "CNY": r"人民币|(?<![美欧日港韩澳加新多单])元|¥|\b(cny|rmb|yuan)\b",
}
_TEN_THOUSANDS = re.compile(r"万[元美]|[(:]万|^万")
_THOUSANDS = re.compile(r"千[元美]|thousands?\b|\b000s\b|'000")


class WageUnit(NamedTuple):
    """What a text says of some amounts. None is where it does not say."""

    per: Period | None = None
    currency: str | None = None
    scale: int | None = None

    def over(self, other: "WageUnit") -> "WageUnit":
        """Return this unit, with what it leaves unsaid taken from the other."""
        return WageUnit(self.per or other.per, self.currency or other.currency, self.scale or other.scale)


class _Spelling(NamedTuple):
    label: str
    rank: int
    """Of two headers for one label, the one with the lower rank is meant."""


_SPELLINGS = {
    simplify(header): _Spelling(label, rank)
    for label, headers in _LABEL_SPELLINGS.items()
    for rank, header in enumerate(headers.split())
}


def _normalise(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def is_label(header: str) -> bool:
    return len(header) <= _LONGEST_LABEL_HEADER and simplify(header) in _SPELLINGS


def headers_by_label(headers: Iterable[str]) -> dict[str, str]:
    """Return the header that holds each label which the table has."""
    ranked = [(_SPELLINGS[simplify(header)], header) for header in headers if is_label(header)]
    # The best header for a label comes last, and so replaces the others.
    return {spelling.label: header for spelling, header in sorted(ranked, reverse=True)}


def may_be_pay(header: str) -> bool:
    """Say whether a header has no word, such as “growth” or “age”, to show that its figures are something else."""
    return not _NOT_PAY.search(_normalise(header))


@lru_cache(maxsize=1024)
def statistic_in(header: str) -> str | None:
    """Return the statistic that a header names: empty for a wage that is not said to be any, and None for no wage."""
    if len(header) > _LONGEST_FIGURE_HEADER or is_label(header) or not may_be_pay(header):
        return None
    text = _normalise(header)
    for statistic, pattern in _STATISTIC_PATTERNS.items():
        if re.search(pattern, text):
            return statistic
    if _PAY.search(text) and not _ANY_PERCENTILE.search(text):
        return ""
    return None


def unit_in(text: str) -> WageUnit:
    """Return what a header or a title says of its amounts. Where it says two things, it says nothing."""
    text = _PUBLICATION.sub("", _normalise(text))
    periods = [period for period, pattern in _PERIOD_PATTERNS.items() if re.search(pattern, text)]
    currencies = [currency for currency, pattern in _CURRENCY_PATTERNS.items() if re.search(pattern, text)]
    scale = _scale_in(text)
    if scale is None and currencies:  # a bare currency is not in thousands, whatever a title above it says
        scale = 1
    return WageUnit(
        per=periods[0] if len(periods) == 1 else None,
        currency=currencies[0] if len(currencies) == 1 else None,
        scale=scale,
    )


def _scale_in(text: str) -> int | None:
    if "万" in text:  # it may also count people, or be part of a name
        return 10_000 if _TEN_THOUSANDS.search(text) else None
    return 1000 if _THOUSANDS.search(text) else None


def count(headers: Iterable[str]) -> int:
    """Score a row as a wage table's header: one more than the columns it names, or 0 if no occupation is among them."""
    headers = [header for header in headers if header.strip()]
    labels = headers_by_label(headers)
    if "occupation" not in labels or len(headers) < 2:
        return 0
    figure_count = sum(statistic_in(header) is not None for header in headers)
    return 1 + len(labels) + figure_count
