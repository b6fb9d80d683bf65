"""Users' texts as a Qt document that can load nothing."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from functools import cached_property
from html import escape, unescape
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QImage, QTextCursor, QTextDocument, QTextFrame, QTextTable

from onemb_desktop.text import markdown
from onemb_desktop.text.maths import PLACEHOLDER, Formula, lift_formulas
from onemb_desktop.text.quotes import Span
from onemb_desktop.text.sections import Heading
from onemb_desktop.ui import theme
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection
from onemb_desktop.ui.reading.formulas import FormulaRequest, Formulas
from onemb_desktop.ui.reading.positions import LINE_BREAKS, PICTURE, PositionMap

_MATHS_IN_HTML = re.compile("<maths>(.*?)</maths>", re.DOTALL)
_LABEL_STATE = 1
_OTHERS_TURN_STATE = 2
_BOLD_HEADING_STATE = 3
"""The style sheet gives these to blocks, so that they can be told apart in the document."""
_BOLD_HEADING_LEVEL = 7
_NARROWEST_PANE = 200
"""Any narrower, and the document has yet to be given its width."""
_FORMULA_SCALE = 1.13
_UNKNOWN_CHARACTER = "\ufffd"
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
td.cell {{ border: 1px solid {edge}; padding: 4px 7px; }}
p.in_cell {{ margin-bottom: 0; line-height: 2px; }}
.inserted {{ color: {good}; text-decoration: underline; }}
.deleted {{ color: {bad}; text-decoration: line-through; }}
td.code {{ background-color: {page}; padding: 8px; }}
td.quote {{ border-left: 3px solid {edge}; padding-left: 12px; }}
.aside {{ color: {muted}; }}
.penalty {{ color: {bad}; }}
p.label {{ color: {muted}; font-weight: 700; font-size: {small}pt; margin-top: 10px; margin-bottom: 3px;
           -qt-user-state: {label_state}; }}
p.heading {{ -qt-user-state: {bold_heading_state}; }}
p.notice {{ background-color: {notice}; }}
blockquote {{ margin: 0 0 0 12px; }}
"""


class Look(NamedTuple):
    """All besides its content that decides how a document is drawn."""

    points: float
    pixel_ratio: float
    colours: theme.Colours
    margins: bool = True


def _source_html(text: str) -> str:
    """Return HTML that shows a text as it was typed."""
    lines = escape(LINE_BREAKS.sub("\n", text)).split("\n")
    return "".join(f'<pre style="white-space: pre-wrap; margin: 0">{line or " "}</pre>' for line in lines)


class Document(QTextDocument):
    """Some content in one look. Neither can change: another size or theme takes another document."""

    def __init__(self, parent: QObject | None, content: Content, look: Look, formulas: Formulas) -> None:
        super().__init__(parent)
        self.content = content
        self.look = look
        self.awaited: list[FormulaRequest] = []
        """Formulas that show as source only until they are drawn."""
        self._formulas = formulas
        self._formula_sources: list[str] = []
        """The source of each formula that shows as a picture, in order."""
        self._stand_ins: dict[str, FormulaRequest] = {}
        """Formulas whose picture is one from another theme, tinted; by the picture's name."""
        self._pictures = dict(picture for section in content for picture in section.pictures)
        font = QFont(theme.font())
        font.setPointSizeF(look.points)
        self._em = QFontInfo(font).pixelSize()
        self.setUndoRedoEnabled(False)
        self.setDefaultFont(font)
        self.setDocumentMargin(2 if look.margins else 0)
        self.setIndentWidth(1.9 * self._em)
        self.setDefaultStyleSheet(self._style_sheet())
        self.setHtml("".join(map(self._section_html, content)))
        self._set_top_and_bottom_margins(0.5 * self._em if look.margins else 0)
        formulas.request([*self.awaited, *self._stand_ins.values()], look.colours.text)

    def _style_sheet(self) -> str:
        return _STYLE.format(
            mono=QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family(),
            label_state=_LABEL_STATE,
            bold_heading_state=_BOLD_HEADING_STATE,
            gap=round(self._em / 3),
            small=round(self.look.points * 0.87, 1),
            **asdict(self.look.colours),
        )

    def _set_top_and_bottom_margins(self, pixels: float) -> None:
        page_format = self.rootFrame().frameFormat()
        page_format.setTopMargin(pixels)
        page_format.setBottomMargin(pixels)
        self.rootFrame().setFrameFormat(page_format)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Answer with one of the content's pictures, or a blank one. Anything else would make Qt look for a file."""
        address = QUrl(name)
        if data := self._pictures.get(address.toString().partition("#")[0]):
            room = self.textWidth() - 2 * self.documentMargin()
            width = min(int(address.fragment()), room) if room > _NARROWEST_PANE else int(address.fragment())
            pixels = max(round(width * self.look.pixel_ratio), 1)
            picture = QImage.fromData(data).scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
            self.addResource(QTextDocument.ResourceType.ImageResource, address, picture)
            return picture
        return QImage(1, 1, QImage.Format.Format_Alpha8)

    def _section_html(self, section: TextSection) -> str:
        style = "" if section.by_model else f' style="-qt-user-state: {_OTHERS_TURN_STATE}"'
        if section.is_banded:
            style = f' style="background-color: {self.look.colours.wash}; margin-top: 18px; text-indent: 6px"'
        label = f'<p class="label"{style}>{escape(section.label)}</p>' if section.label else ""
        text = section.text.replace(PICTURE, _UNKNOWN_CHARACTER).replace("\0", _UNKNOWN_CHARACTER)
        if section.kind is TextKind.HTML:
            return label + _MATHS_IN_HTML.sub(self._maths_in_html, text)
        if section.kind is TextKind.SOURCE:
            return label + _source_html(text)
        drawn = markdown.render(text) if section.kind is TextKind.MARKDOWN else markdown.render_formulas_only(text)
        return label + self._with_formulas(drawn)

    def _maths_in_html(self, match: re.Match[str]) -> str:
        text, formulas = lift_formulas(unescape(match[1]))
        return self._with_formulas(markdown.RenderedText(escape(text).replace("\n", "<br>"), formulas))

    def _with_formulas(self, drawn: markdown.RenderedText) -> str:
        html = drawn.html.replace(PICTURE, _UNKNOWN_CHARACTER)
        return PLACEHOLDER.sub(lambda number: self._formula_html(drawn.formulas[int(number[1])]), html)

    # Formulas

    def _formula_html(self, formula: Formula) -> str:
        """Return HTML for a formula's picture, or for its source if there is no picture of it yet."""
        pixel_ratio = self.look.pixel_ratio
        colour = self.look.colours.text
        request = FormulaRequest(formula.tex, formula.display, self._em * _FORMULA_SCALE * pixel_ratio)
        image = self._formulas.image(request, colour)
        if image is None:
            if not self._formulas.knows(request):
                self.awaited.append(request)
            return f"<code>{escape(formula.source)}</code>"
        name = f"formula:{len(self._formula_sources)}"
        self._formula_sources.append(" ".join(formula.source.split()))
        self.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        if not self._formulas.is_ready(request, colour):
            self._stand_ins[name] = request
        size = f'width="{image.width() / pixel_ratio:.0f}" height="{image.height() / pixel_ratio:.0f}"'
        return f'<img src="{name}" {size} style="vertical-align: middle">'

    def awaited_formulas_arrived(self) -> bool:
        """Say whether this document is worth making again, because all the formulas that it lacks are now drawn."""
        return bool(self.awaited) and all(map(self._formulas.knows, self.awaited))

    def replace_stand_ins(self) -> None:
        """Take the formulas that have now been drawn in this look's colour. Their sizes stay, so nothing moves."""
        colour = self.look.colours.text
        for name, request in list(self._stand_ins.items()):
            if self._formulas.is_ready(request, colour):
                del self._stand_ins[name]
                if image := self._formulas.image(request, colour):
                    self.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)

    # The plain text

    @cached_property
    def _position_map(self) -> PositionMap:
        return PositionMap(self.toRawText(), self._formula_sources)

    @cached_property
    def text(self) -> str:
        """What the reader sees, with formulas as their source and each row of a table on one line."""
        characters = list(self._position_map.text)
        for table in _tables_in(self.rootFrame()):
            for row in range(table.rows()):
                for column in range(1, table.columns()):
                    cell = table.cellAt(row, column)
                    if cell.column() == column:  # and so is not one that spans from the left
                        characters[self.offset(cell.firstPosition() - 1)] = "\t"
        return "".join(characters)

    @cached_property
    def headings(self) -> list[Heading]:
        """Where each section starts in `text`. A label, such as a turn's, has level 0."""
        headings = []
        block = self.begin()
        while block.isValid():
            state = block.userState()
            level = _BOLD_HEADING_LEVEL if state == _BOLD_HEADING_STATE else block.blockFormat().headingLevel()
            if level or state in (_LABEL_STATE, _OTHERS_TURN_STATE):
                headings.append(Heading(self.offset(block.position()), level, state != _OTHERS_TURN_STATE))
            block = block.next()
        return headings

    def line_at(self, offset: int) -> str:
        """Return `text` from this offset to the end of its line."""
        end = self.text.find("\n", offset)
        return self.text[offset:end] if end >= 0 else self.text[offset:]

    def offset(self, position: int) -> int:
        """Return where a position in the document lies in `text`."""
        return self._position_map.offset_of(position)

    def cursor_over(self, span: Span) -> QTextCursor:
        """Return a cursor that selects a span of `text`, taking whole any formula that it touches."""
        start, end = span
        end_position = min(self._position_map.end_position(end), self.characterCount() - 1)
        cursor = QTextCursor(self)
        cursor.setPosition(self._position_map.start_position(start))
        cursor.setPosition(end_position, QTextCursor.MoveMode.KeepAnchor)
        return cursor


def _tables_in(frame: QTextFrame) -> Iterator[QTextTable]:
    """Yield the tables in a frame, however deep."""
    for child in frame.childFrames():
        if isinstance(child, QTextTable):
            yield child
        yield from _tables_in(child)
