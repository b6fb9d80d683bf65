"""A rubric as people type it: a numbered or bulleted list with weights, perhaps under headings."""

import re
from dataclasses import dataclass

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft, PastedLine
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
_TOTAL = re.compile(r"\W*(?:total|maximum|max|总分|合计|满分)(?: \w+)?\W*\d+\W*(?:\w+\W*)?", re.IGNORECASE)
_PENALTIES = re.compile(r"penalt|negative|deduct|扣分|减分", re.IGNORECASE)
_LONGEST_TITLE = 80


@dataclass
class _Line:
    text: str
    indent: int
    is_marked: bool
    """It had a number or a bullet."""
    weight: TypedWeight | None = None


def _read_lines(text: str) -> list[_Line]:
    """Read the lines without their markers, and join each that was only wrapped to the one before."""
    lines: list[_Line] = []
    may_continue = False
    for raw in text.expandtabs(4).splitlines():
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
            lines.append(_Line(words, indent, is_marked=marker is not None))
        else:
            may_continue = False
    return lines


def _continues(before: _Line, words: str, indent: int) -> bool:
    is_just_a_weight = (weight := find_weight(f"A criterion. {words}")) and weight.text == "A criterion."
    return indent > before.indent or words[0].islower() or bool(is_just_a_weight)


def _find_weights(lines: list[_Line]) -> None:
    """Give the lines their weights. A bare number counts only where most of the items have a weight."""
    for line in lines:
        line.weight = find_weight(line.text)
    items = [line for line in lines if line.is_marked] or lines
    weighted = sum(line.weight is not None for line in items)
    if weighted <= max(len(items) / 2, 1):
        for line in lines:
            if line.weight and line.weight.is_bare:
                line.weight = None


def is_total(text: str) -> bool:
    return _TOTAL.fullmatch(text) is not None


def _is_heading(lines: list[_Line], index: int) -> bool:
    """Say whether a line stands apart from the list: a title, a total, or a remark between the items."""
    line = lines[index]
    if line.is_marked:
        return False
    if is_total(line.text) or (len(line.text) <= _LONGEST_TITLE and _TITLE.fullmatch(line.text)):
        return True
    if any(other.is_marked for other in lines):
        starts_a_list = index + 1 < len(lines) and lines[index + 1].is_marked
        return starts_a_list or line.weight is None
    others_have_weights = 2 * sum(other.weight is not None for other in lines) > len(lines)
    return others_have_weights and line.weight is None and not line.text.endswith((".", "。", "?", "？"))


def weight_and_doubt(typed: TypedWeight | None, *, under_penalties: bool, others_have_plus: bool) -> tuple[float, str]:
    """Decide a weight, and say what that assumes."""
    if typed is None:
        return (-1 if under_penalties else 1), tr("No weight was given.")
    if typed.sign:
        return typed.sign * typed.size, tr("The number may belong to the wording.") if typed.is_bare else ""
    if under_penalties:
        return -typed.size, tr("It stands under a heading of penalties.")
    if typed.after_dash and others_have_plus:
        return -typed.size, tr("The dash was read as a minus.")
    if typed.after_dash:
        return typed.size, tr("The dash was not read as a minus.")
    return typed.size, tr("The number may belong to the wording.") if typed.is_bare else ""


def _unbolded(text: str) -> str:
    return re.sub(r"\*\*(?=\S)([^*]+)\*\*", r"\1", text)


def read(text: str) -> list[PastedLine]:
    lines = _read_lines(text)
    _find_weights(lines)
    others_have_plus = any(line.weight and line.weight.sign > 0 for line in lines)
    pasted = []
    under_penalties = False
    open_indents: list[int] = []
    for index, line in enumerate(lines):
        if _is_heading(lines, index):
            under_penalties = bool(_PENALTIES.search(line.text))
            open_indents = []
            pasted.append(left_out(_unbolded(line.text.lstrip("# "))))
            continue
        open_indents = [indent for indent in open_indents if indent < line.indent and line.is_marked]
        weight, doubt = weight_and_doubt(
            line.weight, under_penalties=under_penalties, others_have_plus=others_have_plus
        )
        wording = _unbolded(line.weight.text if line.weight else line.text)
        pasted.append(PastedLine(CriterionDraft(text=wording, weight=weight, depth=len(open_indents)), doubt))
        open_indents.append(line.indent)
    return pasted


def left_out(text: str) -> PastedLine:
    return PastedLine(CriterionDraft(text=text), tr("This does not look like a criterion."), is_criterion=False)
