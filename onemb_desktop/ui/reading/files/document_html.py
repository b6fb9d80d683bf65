"""A Word document, slides or a sheet's extras as the sections that a reading pane draws. No Qt."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from onemb_desktop.documents.excerpts import pictures_in, pictures_of
from onemb_desktop.documents.model import Block, Document, Label, Paragraph, Picture, Run, Style, TableBlock, TableCell
from onemb_desktop.domain.language import tr
from onemb_desktop.ui.reading.content import OWN, Content, TextKind, TextSection

PICTURE_LINK = "picture/"
_TAGS = {
    Style.BOLD: "b",
    Style.ITALIC: "i",
    Style.UNDERLINED: "u",
    Style.STRUCK: "s",
    Style.RAISED: "sup",
    Style.LOWERED: "sub",
}
_CLASSES = {Style.ASIDE: "aside", Style.DELETED: "deleted", Style.INSERTED: "inserted"}
"""Of several, the first is innermost, and shows."""
_INDENT = 18
_DEEPEST_HEADING = 6
_LARGEST_PICTURE = (720, 560)
_WIDEST_IN_CELL = 260
_MOST_COLUMNS_SPANNED = 64
_CELLS_IN_A_SECTION = 1000
_LONGEST_PARAGRAPH = 8000
"""Qt takes ever longer over each character of a longer one."""


def document_content(document: Document) -> Content:
    writer = _HtmlWriter(pictures_of(document))
    sections = []
    for section in document.sections:
        for block in _in_bounded_pieces(section.blocks):
            if isinstance(block, Label) and not block.is_remark:
                is_banded = block is section.blocks[0] or not section.place  # so that slides stand apart
                sections.append(
                    TextSection("", _label_text(block), TextKind.HTML, place=section.place, is_banded=is_banded)
                )
                continue
            sections.append(
                TextSection(
                    writer.html(block),
                    kind=TextKind.HTML,
                    plain=_plain(block),
                    heading=block.heading if isinstance(block, Paragraph) else 0,
                    place=section.place,
                    pictures=tuple((writer.name_of(picture), picture.data) for picture in pictures_in([block])),
                )
            )
    return tuple(sections)


def _label_text(label: Label) -> str:
    return tr(label.template, name=label.name)


def _in_bounded_pieces(blocks: Iterable[Block]) -> Iterator[Block]:
    """Cut very long tables and paragraphs, so that a part of the text can end within them."""
    for block in blocks:
        if isinstance(block, TableBlock):
            step = max(_CELLS_IN_A_SECTION // max(map(len, block.rows), default=1), 1)
            yield from (TableBlock(block.rows[start : start + step]) for start in range(0, len(block.rows), step))
        elif isinstance(block, Paragraph) and len(text := block.text) > _LONGEST_PARAGRAPH:
            starts = range(0, len(text), _LONGEST_PARAGRAPH)
            yield from (Paragraph((Run(text[start : start + _LONGEST_PARAGRAPH]),)) for start in starts)
        else:
            yield block


def _plain(block: Block) -> str:
    if isinstance(block, Label):
        return _label_text(block)
    if isinstance(block, TableBlock):
        return "\n".join("\t".join("\n".join(map(_plain, cell.blocks)) for cell in row) for row in block.rows)
    return block.text.replace("\t", " ").replace("\xa0", " ") if isinstance(block, Paragraph) else ""


def _runs_html(runs: Iterable[Run]) -> str:
    pieces = []
    for style, alike in groupby(runs, lambda run: run.style):
        html = escape("".join(run.text for run in alike)).replace("\n", "<br>").replace("\t", " ")
        if style:
            for flag, css_class in _CLASSES.items():
                html = f'<span class="{css_class}">{html}</span>' if flag in style else html
            for flag, tag in _TAGS.items():
                html = f"<{tag}>{html}</{tag}>" if flag in style else html
        pieces.append(html)
    return "".join(pieces)


class _HtmlWriter:
    def __init__(self, pictures: list[Picture]) -> None:
        self._numbers = {picture: number for number, picture in enumerate(pictures)}

    def name_of(self, picture: Picture) -> str:
        return f"picture:{self._numbers[picture]}"

    def html(self, block: Block, depth: int = 0) -> str:
        """Write a block that lies within this many tables."""
        if isinstance(block, Label):
            return f'<p class="aside"><i>{escape(_label_text(block))}</i></p>'
        if isinstance(block, Picture):
            return self._picture(block, depth)
        if isinstance(block, TableBlock):
            return self._table(block, depth)
        tag = f"h{min(block.heading, _DEEPEST_HEADING)}" if block.heading else "p"
        attributes = f' style="white-space: pre-wrap; margin-left: {_INDENT * block.indent}px"'
        if block.centred:
            attributes += ' align="center"'
        if depth:
            attributes += ' class="in_cell"'
        runs = [Run(run.text, run.style & ~Style.BOLD) for run in block.runs] if block.heading else block.runs
        return f"<{tag}{attributes}>{_runs_html(runs)}</{tag}>"

    def _picture(self, picture: Picture, depth: int) -> str:
        widest, highest = _LARGEST_PICTURE
        scale = min((_WIDEST_IN_CELL if depth else widest) / picture.width, highest / picture.height, 1)
        width = max(round(picture.width * scale), 1)
        image = f'<img src="{self.name_of(picture)}#{width}" width="{width}" style="max-width: 100%">'
        return f'<p><a href="{OWN}{PICTURE_LINK}{self._numbers[picture]}">{image}</a></p>'

    def _table(self, table: TableBlock, depth: int) -> str:
        if depth > 1:  # each table within another doubles the time that Qt takes
            return "".join(self.html(block, depth) for row in table.rows for cell in row for block in cell.blocks)
        rows = "".join(f"<tr>{''.join(self._cell(cell, depth + 1) for cell in row)}</tr>" for row in table.rows)
        return f'<table cellspacing="0" style="border-collapse: collapse">{rows}</table>'

    def _cell(self, cell: TableCell, depth: int) -> str:
        html = "".join(self.html(block, depth) for block in cell.blocks)
        return f'<td class="cell" colspan="{min(max(cell.columns, 1), _MOST_COLUMNS_SPANNED)}">{html}</td>'
