"""What a Word paragraph takes from its style and its list: its level as a heading, and its number."""

import re
from collections import defaultdict
from collections.abc import Iterator

from onemb_desktop.documents.office.package import Element, attribute, child, children, whole_number

_HEADING = re.compile(r"heading ?([1-9])", re.IGNORECASE)
_BODY_TEXT = 9
"""The outline level of what is no heading."""
_DEEPEST_INHERITANCE = 20
_LEVEL_NUMBER = re.compile(r"%([1-9])")
_ROMAN = ((90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"))
_CHINESE_DIGITS = "〇一二三四五六七八九"
_LETTERS = 26
_LARGEST_SPELT = 99
_SYMBOL_FONT = re.compile("[\ue000-\uf8ff]")
_SYMBOLS = {"\uf06f": "☐", "\uf071": "☐", "\uf0a8": "☐", "\uf0fc": "✓", "\uf0fb": "✗", "\uf0fe": "☑", "\uf0fd": "☒"}
"""The boxes and ticks of Wingdings."""


def from_symbol_font(text: str, unknown: str) -> str:
    """Replace the characters that mean something only in a font of symbols."""
    return _SYMBOL_FONT.sub(lambda symbol: _SYMBOLS.get(symbol[0], unknown), text)


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._by_id = {attribute(style, "styleId"): style for style in children(root, "style")}

    def _lineage(self, style_id: str) -> Iterator[Element]:
        for _ in range(_DEEPEST_INHERITANCE):
            style = self._by_id.get(style_id)
            if style is None:
                return
            yield style
            style_id = attribute(child(style, "basedOn"))

    def setting(self, paragraph: Element, *path: str) -> Element | None:
        """Find a property of a paragraph: its own, or else that of the nearest style which has it."""
        for holder in (paragraph, *self._lineage(attribute(child(paragraph, "pPr", "pStyle")))):
            found = child(holder, "pPr", *path)
            if found is not None:
                return found
        return None

    def run_setting(self, run: Element, name: str) -> Element | None:
        for holder in (run, *self._lineage(attribute(child(run, "rPr", "rStyle")))):
            found = child(holder, "rPr", name)
            if found is not None:
                return found
        return None

    def heading_level(self, paragraph: Element) -> int:
        style_id = attribute(child(paragraph, "pPr", "pStyle"))
        for name in (*(attribute(child(style, "name")) for style in self._lineage(style_id)), style_id):
            if name.lower() == "title":
                return 1
            if heading := _HEADING.fullmatch(name):
                return int(heading[1])
        level = whole_number(self.setting(paragraph, "outlineLvl"), default=_BODY_TEXT)
        return level + 1 if 0 <= level < _BODY_TEXT else 0


class Numbering:
    """Counts through a document's lists, since Word stores no paragraph's number."""

    def __init__(self, root: Element | None) -> None:
        self._definitions = {attribute(item, "abstractNumId"): item for item in children(root, "abstractNum")}
        self._lists = {attribute(item, "numId"): item for item in children(root, "num")}
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)
        """By definition, since its lists count on from each other; then by level."""
        self._begun: set[tuple[str, int]] = set()

    def _override(self, list_id: str, depth: int) -> Element | None:
        overrides = children(self._lists.get(list_id), "lvlOverride")
        return next((item for item in overrides if whole_number(item, "ilvl") == depth), None)

    def _definition_id(self, list_id: str) -> str:
        """Name a list's definition. One that only points to a style has its levels in that style's definition."""
        own_id = attribute(child(self._lists.get(list_id), "abstractNumId"))
        style = attribute(child(self._definitions.get(own_id), "numStyleLink"))
        for other_id, other in self._definitions.items():
            if style and attribute(child(other, "styleLink")) == style:
                return other_id
        return own_id

    def _level(self, list_id: str, depth: int) -> Element | None:
        own = child(self._override(list_id, depth), "lvl")
        if own is not None:
            return own
        levels = children(self._definitions.get(self._definition_id(list_id)), "lvl")
        return next((level for level in levels if whole_number(level, "ilvl") == depth), None)

    def next_mark(self, list_id: str, depth: int) -> str:
        """Count one more paragraph of a list, and return its number or bullet."""
        level = self._level(list_id, depth)
        if level is None:
            return ""
        pattern = attribute(child(level, "lvlText"))
        counts = self._counts[self._definition_id(list_id)]
        restart = child(self._override(list_id, depth), "startOverride")
        if restart is not None and (list_id, depth) not in self._begun:
            counts[depth] = whole_number(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else whole_number(child(level, "start"))
        self._begun.add((list_id, depth))
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]
        if attribute(child(level, "numFmt")) == "bullet":
            return "•" if pattern == "o" else from_symbol_font(pattern, "•")

        def number_at(match: re.Match[str]) -> str:
            named_depth = int(match[1]) - 1
            named = self._level(list_id, named_depth)
            number = counts.setdefault(named_depth, whole_number(child(named, "start")))
            is_legal = child(level, "isLgl") is not None
            return spell_number(number, "decimal" if is_legal else attribute(child(named, "numFmt")))

        return _LEVEL_NUMBER.sub(number_at, pattern)


def spell_number(number: int, kind: str) -> str:
    """Write a number in one of Word's ways, such as `upperRoman`. Those that are not known give digits."""
    if kind == "none":
        return ""
    if kind == "decimalZero":
        return f"{number:02}"
    if not 0 < number <= _LARGEST_SPELT:
        return str(number)
    if kind.endswith("Letter"):
        rounds, letter = divmod(number - 1, _LETTERS)
        spelt = chr(ord("a") + letter) * (rounds + 1)
    elif kind.endswith("Roman"):
        spelt = _roman(number)
    elif "Counting" in kind:
        spelt = _chinese(number)
    else:
        spelt = str(number)
    return spelt.upper() if kind.startswith("upper") else spelt


def _roman(number: int) -> str:
    spelt = ""
    for value, letters in _ROMAN:
        times, number = divmod(number, value)
        spelt += letters * times
    return spelt


def _chinese(number: int) -> str:
    tens, ones = divmod(number, 10)
    spelt = _CHINESE_DIGITS[tens] if tens > 1 else ""
    if tens:
        spelt += "十"
    return spelt + _CHINESE_DIGITS[ones] if ones else spelt
