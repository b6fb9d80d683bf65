"""The first response of an import, drawn as Mark draws it."""

from html import escape

from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.importing.records import FirstResponse, MarkRecord, ShownCriterion
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.scale import YES_NO
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.parts.answers import answer_name
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection

_LONGEST_PROMPT = 20_000
_MOST_CRITERIA = 30
_MOST_MARKS = 12
_MOST_FILES = 20
_SHORT_RUBRIC = 3


def content_of(first: FirstResponse | None) -> Content:
    """A short rubric comes first, so that a long text cannot push its marks out of sight."""
    if first is None:
        return (TextSection(f"*{tr('Once the files can be read, the first response shows here.')}*"),)
    sections = [
        TextSection("".join(map(_criterion_html, first.criteria[:_MOST_CRITERIA])), tr("Rubric"), TextKind.HTML),
        TextSection(first.prompt[:_LONGEST_PROMPT] or f"*{tr('These files add no prompt to it.')}*", tr("Task")),
    ]
    if first.files:
        names = f"<p>{escape(first_few(first.files, _MOST_FILES))}</p>"
        sections.append(TextSection(names, tr("Files by {model}", model=first.model), TextKind.HTML))
    if first.model and (first.text or not first.files):
        text = first.text or f"*{tr('The files have no text for it.')}*"
        sections.append(TextSection(text, tr("Response by {model}", model=first.model)))
    if len(first.criteria) > _SHORT_RUBRIC:
        sections.append(sections.pop(0))
    return tuple(section for section in sections if section.text)


def _criterion_html(criterion: ShownCriterion) -> str:
    is_penalty = criterion.weight is not None and criterion.weight < 0
    heading = criterion.text if criterion.weight is None else f"{weight(criterion.weight)}  {criterion.text}"
    marks = [f"{escape(mark.rater)}: <b>{escape(_name(mark, penalty=is_penalty))}</b>" for mark in criterion.marks]
    said = f'<br><span class="aside">{" · ".join(marks[:_MOST_MARKS])}</span>' if marks else ""
    return f"<p>{escape(heading)}{said}</p>"


def _name(mark: MarkRecord, *, penalty: bool) -> str:
    return mark.word if mark.answer is Answer.NONE else answer_name(mark.answer, YES_NO, penalty=penalty)
