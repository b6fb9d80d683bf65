"""The words that marks are written in."""

from functools import lru_cache
from typing import Any

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.terms import ANSWER_WORDS
from onemb_desktop.formats.table import cells, columns

_VERDICTS = {"pass", "passed", "fail", "failed", "met", "notmet", "unmet"}
_TOTALS = {
    "total",
    "totals",
    "subtotal",
    "grandtotal",
    "totalscore",
    "sum",
    "average",
    "合计",
    "总计",
    "小计",
    "总分",
    "平均",
}
_LIKELY = {
    word: meaning
    for meaning, listed in {
        "yes": "correct right ok good t 对 正确 通过 满足 符合",
        "no": "incorrect wrong bad f 错 错误 不通过 不满足 不符合",
        "unsure": "maybe unclear uncertain unknown notsure dontknow",
        "unscored": "error err timeout timedout refused refusal invalid parseerror apierror",
        "empty": "na nan null none nil skip skipped missing notapplicable tbd 不适用",
    }.items()
    for word in listed.split()
}


def written(cell: Any) -> str:
    if isinstance(cell, list | dict):
        return cells.as_json(cell) if cell else ""
    return "" if cell is None else cells.identifier(cell)


def filled(row: dict[str, Any], name: str) -> bool:
    return not cells.empty(row.get(name))


@lru_cache(maxsize=4096)
def standard(word: str) -> str | None:
    """What the table format takes it for."""
    try:
        return ANSWER_WORDS[cells.answer(word)]
    except InputError:
        return None


@lru_cache(maxsize=4096)
def is_verdict(word: str) -> bool:
    """It praises or blames, so on a penalty it can be read either way."""
    return columns.plain(word) in _VERDICTS or (columns.plain(word) != "" and likely(word) in ("yes", "no"))


@lru_cache(maxsize=4096)
def is_total(name: str) -> bool:
    return len(name) < 20 and columns.plain(name) in _TOTALS


def likely(word: str) -> str:
    if not (plain := columns.plain(word)):
        return "unsure" if "?" in word else "empty" if set(word) <= set("-–—./") else ""
    return _LIKELY.get(plain, "unscored" if plain.startswith("error") else "")


def look_like_marks(values: list[str]) -> bool:
    answers = sum(bool(standard(word)) or likely(word) in ("yes", "no") for word in values)
    others = [word for word in values if not standard(word) and not likely(word)]
    counted = any(word.lstrip("-").replace(".", "").isdecimal() for word in others)
    return answers > 0 and len(others) <= answers / (9 if counted else 2)
