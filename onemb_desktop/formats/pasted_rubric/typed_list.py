"""A rubric as people type it: a numbered or bulleted list with weights, perhaps under headings."""

import re
from dataclasses import dataclass

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft, PastedLine
from onemb_desktop.formats.pasted_rubric.signs import names_penalties, weight_and_doubt
from onemb_desktop.formats.pasted_rubric.weights import TypedWeight, find_weight

MARKER = re.compile(
    r"(?:[-*+•◦▪▫●○·–—\uf0b7\uf0a7o]\s+(?:\[[ xX]\]\s+)?|[•◦▪●○☐□]"
    r"|(?P<outline>\d{1,3}(?:\.\d{1,3})+)(?:[.)]\s+|\s+(?=[A-Z\u3400-\u9fff]))|\d{1,3}[.)]\s+|\d{1,3}[.)](?=[^\W\d])"
    r"|[\d一二三四五六七八九十]{1,3}[、．）]|[(（](?:\d{1,3}|[a-z]|[一二三四五六七八九十]{1,3})[)）]"
    r"|(?:[a-z]|[ivx]{1,4})[.)]\s+|[①-⑳]|(?:Criterion|C|R) ?\d{1,3}[.:)]\s+)\s*"
)
_TITLE = re.compile(
    r"#+ .*|.*[:：]\**|\*\*[^*]+\*\*|(?:[\w ]{0,30} )?(?:rubrics?|criteria|checklist)(?: ?[(\[:–—-].*)?"
    r"|.{0,12}评分(?:细则|标准).{0,12}",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"\W*(?:total|maximum|max|总分|合计|满分)(?: \w+)?\W*(?P<sum>\d+)\W*(?:\w+\W*)?", re.IGNORECASE)
_PASS_MARK = re.compile(r"\W*(?:pass(?:ing)? (?:mark|score)|及格)", re.IGNORECASE)
_CHINESE_SECTION = re.compile(r"[一二三四五六七八九十]+、")
_LONGEST_TITLE = 80


@dataclass
class _Line:
    text: str
    indent: int
    is_marked: bool
    """It had a number or a bullet."""
    weight: TypedWeight | None = None

    @property
    def wording(self) -> str:
        return self.weight.text if self.weight else self.text


def _read_lines(text: str) -> list[_Line]:
    """Read the lines without their markers, and join each that was only wrapped to the one before."""
    lines: list[_Line] = []
    may_continue = False
    raw_lines = [re.sub(r"^(> ?)+", "", raw) for raw in text.expandtabs(4).splitlines()]
    has_plain_items = any(MARKER.match(raw.strip()) and not _CHINESE_SECTION.match(raw.strip()) for raw in raw_lines)
    for raw in raw_lines:
        words = raw.strip()
        marker = MARKER.match(words)
        indent = len(raw) - len(raw.lstrip())
        if words and not marker and may_continue and _continues(lines[-1], words, indent):
            lines[-1].text += f" {words}"
            continue
        may_continue = marker is not None
        if marker:
            indent += (marker["outline"] or "").count(".")
            words = words[marker.end() :]
        if any(character.isalnum() for character in words):
            is_section = has_plain_items and _CHINESE_SECTION.match(raw.strip()) is not None
            lines.append(_Line(words, indent, is_marked=marker is not None and not is_section))
        else:
            may_continue = False
    return lines


def _continues(before: _Line, words: str, indent: int) -> bool:
    is_just_a_weight = (weight := find_weight(f"A criterion. {words}")) and weight.text == "A criterion."
    return indent > before.indent or words[0].islower() or bool(is_just_a_weight)


def _find_weights(lines: list[_Line]) -> None:
    """Give the lines their weights.

    A number that nothing names as one counts only where most of the items have such a number or, if it has a sign,
    where most have a weight of any kind.
    """
    for line in lines:
        line.weight = find_weight(line.text)
    items = [line for line in lines if line.is_marked] or lines
    weights = [line.weight for line in items if line.weight]
    half = max(len(items) / 2, 1)
    most_are_weighted = len(weights) > half
    most_are_bare = sum(weight.is_bare or bool(weight.sign) for weight in weights) > half
    for line in lines:
        if line.weight and line.weight.is_bare and not (most_are_weighted if line.weight.sign else most_are_bare):
            line.weight = None


def stated_total(text: str) -> float | None:
    """Return the sum in a line such as "Total: 30 points", or None for any other line."""
    match = _TOTAL.fullmatch(text)
    return float(match["sum"]) if match else None


def _is_heading(lines: list[_Line], index: int) -> bool:
    """Say whether a line stands apart from the list: a title, a total, or a remark between the items."""
    line = lines[index]
    if line.is_marked or re.match(r"[+−–-]\d", line.text):
        return False
    if (
        stated_total(line.text)
        or _PASS_MARK.match(line.text)
        or (len(line.text) <= _LONGEST_TITLE and _TITLE.fullmatch(line.text))
    ):
        return True
    if any(other.is_marked for other in lines):
        starts_a_list = index + 1 < len(lines) and lines[index + 1].is_marked
        return starts_a_list or line.weight is None
    others_have_weights = 2 * sum(other.weight is not None for other in lines) > len(lines)
    is_first_or_penalties = index == 0 or (names_penalties(line.text) and not re.search(r"\d", line.text))
    return others_have_weights and is_first_or_penalties and line.weight is None and not line.text.endswith((".", "。"))


def _dash_is_minus(lines: list[_Line]) -> bool:
    """Say whether rewards are all written with a plus, so that a dash must be the other sign."""
    signs = [line.weight.sign for line in lines if line.weight and not line.weight.after_dash]
    return 1 in signs and 0 not in signs


def read(text: str) -> list[PastedLine]:
    lines = _read_lines(text)
    _find_weights(lines)
    is_heading = [_is_heading(lines, index) for index in range(len(lines))]
    dash_is_minus = _dash_is_minus([line for line, skipped in zip(lines, is_heading, strict=True) if not skipped])
    pasted = []
    heading = _Line("", 0, is_marked=False)
    parents: list[_Line] = []
    for line, skipped in zip(lines, is_heading, strict=True):
        if skipped:
            heading = line
            parents = []
            pasted.append(left_out(line.text.lstrip("# ")))
            continue
        parents = [parent for parent in parents if parent.indent < line.indent and line.is_marked]
        above = next((parent for parent in parents if names_penalties(parent.wording)), heading)
        typed = line.weight or (above.weight if above.weight and above.weight.is_for_each else None)
        weight, doubt = weight_and_doubt(line.wording, typed, above.wording, dash_is_minus=dash_is_minus)
        if typed and not line.weight:
            doubt = tr("The weight was taken from the heading.")
        pasted.append(PastedLine(CriterionDraft(text=line.wording, weight=weight, depth=len(parents)), doubt))
        parents.append(line)
    return pasted


def left_out(text: str) -> PastedLine:
    return PastedLine(CriterionDraft(text=text), tr("This does not look like a criterion."), is_criterion=False)
