"""What the headers of a wage table mean, in English and Chinese."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from onemb_desktop.domain.terms import Period
from onemb_desktop.formats.table.columns import plain

_LABELS = {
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
_LABEL_OF = {plain(name): (label, n) for label, names in _LABELS.items() for n, name in enumerate(names.split())}
_PERCENTILE = r"(?:(?:p|pct|percentile) ?{0}\b|(?<![\d.]){0} ?(?:%|th\b|分位|百分位))"
_STATISTICS = {
    "p10": _PERCENTILE.format(10) + r"|^0\.10?$",
    "p25": _PERCENTILE.format(25) + r"|^0\.25$|下四分位|较低位|lower quartile|\bq1\b",
    "p75": _PERCENTILE.format(75) + r"|^0\.75$|上四分位|较高位|upper quartile|\bq3\b",
    "p90": _PERCENTILE.format(90) + r"|^0\.90?$",
    "median": _PERCENTILE.format(50) + r"|^0\.50?$|median|中位|中价位",
    "mean": r"\b(mean|average|avg)\b|平均|均值",
    "low": r"\b(low|min|minimum)\b|低位|低价位|最低",
    "high": r"\b(high|max|maximum)\b|高位|高价位|最高",
    "": r"\b(wages?|rate|salary|pay|earnings|hourly|monthly|annual)\b|工资|薪|价位",
}
_NOT_PAY = re.compile(
    r"prse|error|\brse\b|change|growth|employ|\b(age|hours|tenure|experience)\b|增|涨|幅|人数|年龄|工龄|工时|率"
)
_PERIODS = {
    Period.HOUR: r"\b(hourly|hour|hr)\b|^h (mean|median|p)|/ ?h\b|小时|时薪|/时",
    Period.MONTH: r"\bmonth(ly)?\b|/ ?mo\b|[/每]人?[·.]?月|月薪|(?<!\d)月(平均|均|度)?(工资|收入|薪)",
    Period.YEAR: r"\b(annual|yearly|annum)\b|^a (mean|median|pct|p\d)|(per|a|/) ?(year|yr)\b|[/每]人?[·.]?年|年薪"
    r"|(?<!\d)年(平均|均)?(工资|收入|薪)",
}
_PUBLICATION = re.compile(r"(annual|yearly|monthly) (\w+ )?(survey|report|review|bulletin|edition|update)")
_CURRENCIES = {
    "HKD": r"港[元币]|hk\$|\bhkd\b",
    "USD": r"美元|(?<![a-z])(us)?\$|\busd\b",
    "EUR": r"欧元|€|\beur\b",
    "GBP": r"英镑|£|\bgbp\b",
    "JPY": r"日元|\bjpy\b",
    "CNY": r"人民币|(?<![美欧日港韩澳加新多单])元|¥|\b(cny|rmb|yuan)\b",
}
_SCALES = {10_000: r"万", 1000: r"千[元美]|thousands?\b|\b000s\b|'000"}


class Unit(NamedTuple):
    per: Period | None = None
    currency: str | None = None
    scale: int | None = None


def _spaced(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def label(header: str) -> tuple[str, int] | None:
    """The column of words that a header names. Of two for one column, the lower number is meant."""
    return _LABEL_OF.get(plain(header)) if len(header) < 60 else None


def about_pay(header: str) -> bool:
    return not _NOT_PAY.search(_spaced(header))


@lru_cache(maxsize=1024)
def statistic(header: str) -> str | None:
    """The figure that a header names; empty for a wage that is not said to be any."""
    text = _spaced(header[:80])
    if len(header) > 80 or label(header) or not about_pay(header):
        return None
    found = next((name for name, pattern in _STATISTICS.items() if re.search(pattern, text)), None)
    return None if found == "" and re.search(r"percentile|分位|\bp\d|%", text) else found


def unit(text: str) -> Unit:
    """What a header or a title says of its amounts. Where it says two things, it says nothing."""
    text = _PUBLICATION.sub("", _spaced(text))
    periods = [per for per, pattern in _PERIODS.items() if re.search(pattern, text)]
    currencies = [code for code, pattern in _CURRENCIES.items() if re.search(pattern, text)]
    scale = next((scale for scale, pattern in _SCALES.items() if re.search(pattern, text)), None)
    if scale == 10_000 and not re.search(r"万[元美]|[(:]万|^万", text):
        scale = None
    return Unit(
        periods[0] if len(periods) == 1 else None,
        currencies[0] if len(currencies) == 1 else None,
        scale or (1 if currencies else None),
    )


def count(headers: Iterable[str]) -> int:
    """How many of a wage table's columns a row names, if an occupation is among them."""
    headers = [header for header in headers if header.strip()]
    labels = {found[0] for header in headers if (found := label(header))}
    if "occupation" not in labels or len(headers) < 2:
        return 0
    return 1 + len(labels) + sum(statistic(header) is not None for header in headers)
