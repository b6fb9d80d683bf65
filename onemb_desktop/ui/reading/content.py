"""What a reading pane is given to show, and how that is cut into turns and parts. No Qt."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from html import escape
from typing import NamedTuple

from onemb_desktop.domain.language import tr
from onemb_desktop.text.conversation import turns
from onemb_desktop.text.matching import Searchable
from onemb_desktop.text.parts import MOST_EFFORT, effort_of, split_into_parts
from onemb_desktop.text.sections import Heading, markdown_headings

OWN = "onemb:"
"""Starts the links that the window itself puts in a document."""
PART_LINK = "part:"
"""Starts the link to another part of a long text."""
_EFFORT_OF_SECTION = 200
_EFFORT_OF_PICTURE = 8000
_LEAST_EFFORT_OF_PART = 8000


class TextKind(Enum):
    MARKDOWN = auto()
    SOURCE = auto()
    MATHS = auto()
    """Plain text, but for its formulas."""
    HTML = auto()
    """Made by the window, with users' text already escaped."""


class TextSection(NamedTuple):
    text: str
    label: str = ""
    kind: TextKind = TextKind.MARKDOWN
    by_model: bool = True
    """False for a turn of a conversation that is somebody else's."""
    plain: str = ""
    """The words of HTML that was made from a document."""
    heading: int = 0
    """Its level, where those words are a heading."""
    place: str = ""
    """The slide that it is on."""
    is_banded: bool = False
    """Its label stands on a band across the pane."""
    pictures: tuple[tuple[str, bytes], ...] = ()
    """Those that its HTML shows, by name. There a name has its width after a #, since Qt scales coarsely."""


Content = tuple[TextSection, ...]


def maths_html(text: str) -> str:
    """Escape a user's text for a section of HTML, in which its formulas are then drawn."""
    return f"<maths>{escape(text)}</maths>"


def aside_html(text: str) -> str:
    """Escape a text as a quiet paragraph, for a section of HTML."""
    return f'<p class="aside">{escape(text)}</p>'


def role_names() -> dict[str, str]:
    return {"user": tr("User"), "assistant": tr("Assistant"), "system": tr("System"), "tool": tr("Tool")}


def turn_label(role: str, index: int, count: int) -> str:
    return tr("{role}, turn {n:,} of {all:,}", role=role_names().get(role, role), n=index + 1, all=count)


def _split_conversations(content: Content) -> Iterator[TextSection]:
    """Yield the sections, with one for each turn in place of a section that holds a conversation."""
    for section in content:
        conversation = turns(section.text) if section.kind is TextKind.MARKDOWN else None
        if not conversation:
            yield section
            continue
        yield TextSection("", section.label)
        for index, turn in enumerate(conversation):
            yield TextSection(turn.text, turn_label(turn.role, index, len(conversation)), by_model=turn.is_models)


def _split_long_sections(content: Content) -> Iterator[TextSection]:
    for section in _split_conversations(content):
        if section.kind is TextKind.HTML:
            yield section
            continue
        for text in split_into_parts(section.text, is_markdown=section.kind is not TextKind.SOURCE):
            yield section._replace(text=text)


@lru_cache(maxsize=2)
def parts_of(content: Content) -> list[Content]:
    """Cut content into parts that can each be drawn without a wait. Nearly always there is just one."""
    parts: list[list[TextSection]] = [[]]
    effort = 0
    for section in _split_long_sections(content):
        is_markdown = section.kind in (TextKind.MARKDOWN, TextKind.MATHS)
        own_effort = _EFFORT_OF_SECTION + effort_of(section.text, is_markdown=is_markdown)
        own_effort += _EFFORT_OF_PICTURE * len(section.pictures)
        if effort > _LEAST_EFFORT_OF_PART and effort + own_effort > MOST_EFFORT:
            parts.append([])
            effort = 0
        parts[-1].append(section)
        effort += own_effort
    return [tuple(part) for part in parts]


def searchable_part(part: Content) -> Searchable:
    """Return a part's words as they were written, with its headings. It need not have been drawn."""
    lines = []
    headings = []
    length = 0
    for section in part:
        if section.label:
            headings.append(Heading(length, 0, section.by_model))
            lines.append(section.label)
            length += len(section.label) + 1
        text = section.plain if section.kind is TextKind.HTML else section.text
        if section.heading:
            headings.append(Heading(length, section.heading))
        elif section.kind is TextKind.MARKDOWN:
            headings += [heading._replace(offset=length + heading.offset) for heading in markdown_headings(text)]
        if text:
            lines.append(text)
            length += len(text) + 1
    return Searchable("\n".join(lines), tuple(headings))


def with_way_to_other_parts(parts: list[Content], index: int) -> Content:
    """Return a part, with a line above and below it that says which it is and leads to its neighbours."""
    if len(parts) == 1:
        return parts[0]
    words = [escape(tr("This text is long. This is part {n:,} of {all:,}.", n=index + 1, all=len(parts)))]
    if index > 0:
        words.append(f'<a href="{PART_LINK}{index - 1}">{escape(tr("Previous part"))}</a>')
    if index + 1 < len(parts):
        words.append(f'<a href="{PART_LINK}{index + 1}">{escape(tr("Next part"))}</a>')
    line = TextSection(f'<p class="notice">{" &nbsp; ".join(words)}</p>', kind=TextKind.HTML)
    return (line, *parts[index], line)
