"""Users' texts as a Qt document that can load nothing."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import asdict
from enum import Enum, auto
from functools import cached_property
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QObject, QUrl
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QImage, QTextCursor, QTextDocument, QTextFrame, QTextTable

from onemb_desktop.domain.language import tr
from onemb_desktop.text import markdown
from onemb_desktop.text.conversation import turns
from onemb_desktop.text.maths import PLACEHOLDER, Formula
from onemb_desktop.text.quotes import Span
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.formulas import FormulaRequest, Formulas

_LONGEST_DRAWN = 300_000
_FORMULA_SCALE = 1.13
_PICTURE = "\ufffc"
_BREAKS = re.compile("[\u2028\u2029\ufdd0\ufdd1]")
_WIDE_OR_PICTURE = re.compile(f"[{_PICTURE}\U00010000-\U0010ffff]")
_STYLE = """
p, li {{ -qt-line-height-type: line-distance; line-height: {gap}px; }}
p {{ margin-top: 0; margin-bottom: 9px; }}
ul, ol {{ margin-top: 2px; margin-bottom: 9px; }}
h1, h2, h3, h4, h5, h6 {{ font-weight: 700; margin-top: 16px; margin-bottom: 7px; font-size: medium; }}
h1 {{ font-size: x-large; }}
h2 {{ font-size: large; }}
a {{ color: {accent}; }}
hr {{ background-color: {rule}; }}
code, pre {{ font-family: "{mono}"; font-size: {small}pt; }}
code {{ background-color: {page}; }}
table {{ margin-top: 4px; margin-bottom: 12px; }}
th, td.data, td.short {{ border-bottom: 1px solid {rule}; padding: 5px 10px; }}
th.short, td.short {{ white-space: nowrap; }}
th {{ color: {muted}; font-weight: 700; border-bottom: 1px solid {edge}; }}
td.code {{ background-color: {page}; padding: 8px; }}
td.quote {{ border-left: 3px solid {edge}; padding-left: 12px; }}
.aside {{ color: {muted}; }}
.penalty {{ color: {bad}; }}
p.label {{ color: {muted}; font-weight: 700; font-size: {small}pt; margin-top: 10px; margin-bottom: 3px; }}
"""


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


Content = tuple[TextSection, ...]


class Look(NamedTuple):
    points: float
    pixel_ratio: float
    margins: bool = True


def _with_turns(content: Content) -> Iterator[TextSection]:
    roles = {"user": tr("User"), "assistant": tr("Assistant"), "system": tr("System"), "tool": tr("Tool")}
    for section in content:
        if section.kind is TextKind.MARKDOWN and (spoken := turns(section.text)):
            yield TextSection("", section.label)
            yield from (TextSection(turn.text, roles.get(turn.role, turn.role)) for turn in spoken)
        else:
            yield section


class Document(QTextDocument):
    def __init__(self, parent: QObject | None, content: Content, look: Look, formulas: Formulas) -> None:
        super().__init__(parent)
        self.content, self.look = content, look
        self.awaited: list[FormulaRequest] = []
        """Formulas that show as source only until they are drawn."""
        self._formulas = formulas
        self._sources: list[str] = []
        font = QFont(theme.font())
        font.setPointSizeF(look.points)
        self._em = QFontInfo(font).pixelSize()
        self.setUndoRedoEnabled(False)
        self.setDefaultFont(font)
        self.setDocumentMargin(2 * look.margins)
        self.setIndentWidth(1.9 * self._em)
        mono = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        sizes = {"gap": round(self._em / 3), "small": round(look.points * 0.87, 1)}
        self.setDefaultStyleSheet(_STYLE.format(mono=mono, **sizes, **asdict(theme.colours())))
        self.setHtml("".join(map(self._html, _with_turns(content))))
        page = self.rootFrame().frameFormat()
        page.setTopMargin(0.5 * self._em * look.margins)
        page.setBottomMargin(0.5 * self._em * look.margins)
        self.rootFrame().setFrameFormat(page)
        formulas.request(self.awaited)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Anything but a picture would make Qt look for a file of that name."""
        return QImage(1, 1, QImage.Format.Format_Alpha8)

    def _html(self, section: TextSection) -> str:
        label = f'<p class="label">{escape(section.label)}</p>' if section.label else ""
        text = section.text.replace(_PICTURE, "\ufffd").replace("\0", "\ufffd")
        if section.kind is TextKind.HTML:
            return label + text
        if section.kind is TextKind.SOURCE or len(text) > _LONGEST_DRAWN:
            lines = escape(_BREAKS.sub("\n", text)).split("\n")
            return label + "".join(
                f'<pre style="white-space: pre-wrap; margin: 0">{line or " "}</pre>' for line in lines
            )
        drawn = markdown.draw(text) if section.kind is TextKind.MARKDOWN else markdown.draw_formulas_only(text)
        html = drawn.html.replace(_PICTURE, "\ufffd")
        return label + PLACEHOLDER.sub(lambda found: self._formula(drawn.formulas[int(found[1])]), html)

    def _formula(self, formula: Formula) -> str:
        ratio = self.look.pixel_ratio
        wanted = FormulaRequest(formula.tex, formula.display, theme.colours().text, self._em * _FORMULA_SCALE * ratio)
        if (image := self._formulas.image(wanted)) is None:
            if not self._formulas.knows(wanted):
                self.awaited.append(wanted)
            return f"<code>{escape(formula.source)}</code>"
        name = f"formula:{len(self._sources)}"
        self._sources.append(" ".join(formula.source.split()))
        self.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        size = f'width="{image.width() / ratio:.0f}" height="{image.height() / ratio:.0f}"'
        return f'<img src="{name}" {size} style="vertical-align: middle">'

    @cached_property
    def _flat(self) -> tuple[str, list[int], list[int]]:
        """The text, and matching offsets into it and into the document wherever the two fall out of step.

        Qt counts UTF-16 units and gives a picture one; the text counts characters and spells a formula out.
        """
        raw, sources = self.toRawText(), iter(self._sources)
        parts, offsets, positions, copied = [], [0], [0], 0
        for found in _WIDE_OR_PICTURE.finditer(raw):
            plain = found.start() - copied
            spelt, units = (next(sources, " "), 1) if found[0] == _PICTURE else (found[0], 2)
            parts += [raw[copied : found.start()], spelt]
            offsets += [offsets[-1] + plain, offsets[-1] + plain + len(spelt)]
            positions += [positions[-1] + plain, positions[-1] + plain + units]
            copied = found.end()
        return _BREAKS.sub("\n", "".join(parts) + raw[copied:]).replace("\xa0", " "), offsets, positions

    @cached_property
    def text(self) -> str:
        """What the reader sees, with formulas as their source and each row of a table on one line."""
        characters = list(self._flat[0])
        for table in _tables(self.rootFrame()):
            for row in range(table.rows()):
                for column in range(1, table.columns()):
                    characters[self.offset(table.cellAt(row, column).firstPosition() - 1)] = "\t"
        return "".join(characters)

    def offset(self, position: int) -> int:
        """Where a position in the document lies in `text`."""
        _, offsets, positions = self._flat
        at = bisect_right(positions, position) - 1
        return offsets[at] + (0 if at % 2 else position - positions[at])

    def cursor_over(self, span: Span) -> QTextCursor:
        """Selects a span of `text`, taking whole any formula that it touches."""
        _, offsets, positions = self._flat
        first, last = bisect_right(offsets, span[0]) - 1, max(bisect_left(offsets, span[1]) - 1, 0)
        cursor = QTextCursor(self)
        cursor.setPosition(positions[first] + (0 if first % 2 else span[0] - offsets[first]))
        end = positions[last + 1] if last % 2 else positions[last] + span[1] - offsets[last]
        cursor.setPosition(min(end, self.characterCount() - 1), QTextCursor.MoveMode.KeepAnchor)
        return cursor


def _tables(frame: QTextFrame) -> Iterator[QTextTable]:
    for child in frame.childFrames():
        if isinstance(child, QTextTable):
            yield child
        yield from _tables(child)
