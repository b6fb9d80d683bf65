"""Finding the weight that somebody typed before or after a criterion."""

import re
from typing import NamedTuple

_MINUS_WORD = r"minus|deduct(?:ion)?|penalty|lose|扣分?|减|负"
_LABEL = rf"(?P<label>weight|wt|score|points?|pts|marks?|权重|分值|得分|加|得|{_MINUS_WORD})\.?\s*[:：=]?\s*"
_NUMBER = r"(?P<sign>[+＋−－–—-])?\s*(?P<number>\d{1,4}(?:[.,]\d{1,2})?)"
_UNIT = r"\s*(?P<unit>points?|pts?\b\.?|marks?|分)(?P<each>\s+each)?"
_AFTER = rf"(?:,?\s*(?P<after>{_MINUS_WORD}|off|deducted))?"
_WEIGHT = rf"(?:{_LABEL})?{_NUMBER}(?:{_UNIT})?{_AFTER}"
_IN_BRACKETS = rf"\**[(\[（【]\s*{_WEIGHT}\s*[)\]）】]\**"
_BRACKETS_AT_END = re.compile(rf"{_IN_BRACKETS}(?P<stop>[.。;；]?)$", re.IGNORECASE)
_BRACKETS_AT_START = re.compile(rf"^{_IN_BRACKETS}\s*[:：–—-]?\s*", re.IGNORECASE)
_BRACKETS_AFTER_TITLE = re.compile(rf"\s*{_IN_BRACKETS}(?=\s*[:：–—-])", re.IGNORECASE)
_AT_START = re.compile(rf"^{_WEIGHT}(?:\s*[:：,，]\s*|\s+[–—-]\s+|(?P<only_space>\s+))", re.IGNORECASE)
_AT_END = re.compile(
    r"(?:(?P<dash>\s*[–—-]+\s+|\s*—+|(?<=[^\d\s])–)"
    r"|(?P<gap>\s*[:：，;；|=]\s*|,\s+|(?<=\.)\s+|(?<=。))|\s+)"
    rf"{_WEIGHT}[.。]?$",
    re.IGNORECASE,
)
_LONGEST_ENDING = 60
_LARGEST_BARE_WEIGHT = 100


class TypedWeight(NamedTuple):
    text: str
    """The criterion without it."""
    size: float
    sign: int = 0
    """0 where none was written."""
    is_bare: bool = False
    """Nothing says that it is a weight: it may be a citation, or the criterion's own figure."""
    after_dash: bool = False
    """A dash stands before it that may be a minus, or may only set it apart."""
    is_for_each: bool = False
    """It stands in a heading, and is for each criterion under that."""


def _typed(match: re.Match[str], text: str, *, is_sure: bool, after_dash: bool = False) -> TypedWeight | None:
    size = float(match["number"].replace(",", "."))
    if not text.strip() or (size > _LARGEST_BARE_WEIGHT and not (match["label"] or match["unit"])):
        return None
    is_minus_word = bool(match["after"] or re.fullmatch(_MINUS_WORD, match["label"] or "", re.IGNORECASE))
    sign = 0
    if match["sign"] in ("+", "＋"):
        sign = 1
    elif match["sign"] or is_minus_word:
        sign = -1
    return TypedWeight(
        text.strip(),
        size,
        sign,
        is_bare=not is_sure,
        after_dash=after_dash and not sign,
        is_for_each=bool(match["each"]),
    )


def _in_brackets(line: str) -> TypedWeight | None:
    found = []
    if match := _BRACKETS_AT_END.search(line, max(len(line) - _LONGEST_ENDING, 0)):
        before = line[: match.start()].rstrip()
        stop = "" if before.endswith((".", "。")) or match["stop"] in (";", "；") else match["stop"]
        is_named = bool(match["label"] or match["unit"] or match["sign"])
        if is_named or line[match.start() - 1 : match.start()].isspace():  # and so not section 12(3)
            found.append(_typed(match, before.rstrip(" –—-:：") + stop, is_sure=is_named))
    if match := _BRACKETS_AT_START.match(line):
        found.append(_typed(match, line[match.end() :], is_sure=bool(match["label"] or match["unit"] or match["sign"])))
    if (match := _BRACKETS_AFTER_TITLE.search(line, 0, 2 * _LONGEST_ENDING)) and (
        match["label"] or match["unit"] or match["sign"]
    ):
        found.append(_typed(match, line[: match.start()] + line[match.end() :], is_sure=True))
    return min(filter(None, found), key=lambda weight: weight.is_bare, default=None)


def _at_start(line: str) -> TypedWeight | None:
    match = _AT_START.match(line)
    if match is None:
        return None
    if match["only_space"] and not match["sign"]:  # as in "Deduct 4 points if it is late", whose words all stay
        return _typed(match, line, is_sure=True) if match["label"] and match["unit"] else None
    return _typed(match, line[match.end() :], is_sure=bool(match["label"] or match["unit"] or match["sign"]))


def _at_end(line: str) -> TypedWeight | None:
    """Read an ending that is set apart from the sentence, or has a sign. "Makes 3 points" has no weight."""
    match = _AT_END.search(line, max(len(line) - _LONGEST_ENDING, 0))
    if match is None:
        return None
    is_set_apart = match["dash"] is not None or match["gap"] is not None
    has_labels_colon = bool(match["label"]) and bool(re.search("[:：=]", match[0]))
    if not (is_set_apart or match["sign"] or has_labels_colon):
        return None
    text = line[: match.start()]
    # In "falls by -5 points" the figure is the criterion's own, so an ending that runs on needs others like it.
    is_sure = has_labels_colon or (is_set_apart and bool(match["label"] or match["unit"]))
    return _typed(match, text, is_sure=is_sure, after_dash=match["dash"] is not None)


def find_weight(line: str) -> TypedWeight | None:
    """Return the surest reading of a weight in a line, if there is any."""
    readings = filter(None, (_in_brackets(line), _at_start(line), _at_end(line)))
    return min(readings, key=lambda weight: weight.is_bare, default=None)
