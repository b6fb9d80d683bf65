"""A document as plain text, in pieces that each know their place. This is what a model is sent."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from onemb_desktop.documents.model import Block, Document, Label, Paragraph, Picture, Run, Style, TableBlock
from onemb_desktop.documents.sheets import Sheet, SheetCell, column_letters, ranges_of
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.marking.places import cells_place, page_place
from onemb_desktop.text.quotes import locate_loosely

_LONGEST = 2000
"""In characters. A longer page, slide or sheet is cut between lines."""
_MOST_RANGES_LISTED = 20
_CELL_ADDRESS = re.compile(r"(?:^|\| )([A-Z]{1,3}\d+): ", re.MULTILINE)
_NOT_DIGITS = re.compile(r"\D")


class Excerpt(NamedTuple):
    text: str
    title: str = ""
    """Stands above it, unless the excerpt before has the same."""
    place: str = ""
    sheet: str | None = None
    """The name of the sheet whose cells it holds."""

    def place_of(self, words: str) -> str | None:
        """Return the place of some words; None if they do not stand here."""
        span = locate_loosely(words, self.text)
        if span is None:
            return None
        if self.sheet is None:
            return self.place
        start, end = span
        cells = list(_CELL_ADDRESS.finditer(self.text))
        first = [cell[1] for cell in cells if cell.start() <= start][-1:]
        others = [cell[1] for cell in cells if start < cell.start() < end]
        return cells_place(self.sheet, ":".join([*first, *others[-1:]]))


def pictures_in(blocks: Iterable[Block]) -> Iterator[Picture]:
    for block in blocks:
        if isinstance(block, Picture):
            yield block
        elif isinstance(block, TableBlock):
            yield from pictures_in(inner for row in block.rows for cell in row for inner in cell.blocks)


def pictures_of(document: Document) -> list[Picture]:
    """List a document's pictures, each once. Its text calls them by their numbers here, from 1."""
    return list(dict.fromkeys(pictures_in(block for section in document.sections for block in section.blocks)))


def has_words(document: Document) -> bool:
    """Say whether there is any text but onemb's own labels."""
    blocks = [block for section in document.sections for block in section.blocks]
    texts = [document.text, *(sheet.text for sheet in document.sheets)]
    texts += [page.text + "".join(page.comments) for page in document.pages if not page.is_scan]
    return any(text.strip() for text in texts) or any(map(_has_words, blocks))


def _has_words(block: Block) -> bool:
    if isinstance(block, TableBlock):
        return any(_has_words(inner) for row in block.rows for cell in row for inner in cell.blocks)
    return isinstance(block, Paragraph) and bool(block.text.strip())


def excerpts_of(document: Document) -> list[Excerpt]:
    if document.text:
        return [Excerpt(text) for text in _cut(document.text.split("\n"))]
    excerpts = []
    for index, page in enumerate(document.pages if not document.sections else ()):
        lines = page.text.split("\n") if page.text.strip() else ["[No text]"]
        lines += [f"[Comment] {comment}" for comment in page.comments]
        lines += [f"[Link] {address}" for address in page.links]
        excerpts += [Excerpt(text, f"--- Page {index + 1} ---", page_place(index)) for text in _cut(lines)]
    for sheet in document.sheets:
        excerpts += [Excerpt(text, _sheet_title(sheet), sheet=sheet.name) for text in _cut(_rows(sheet))]
        excerpts += [Excerpt(line, _sheet_title(sheet)) for line in _colours(sheet)]
    writer = _BlockWriter(pictures_of(document))
    for section in document.sections:
        lines = [line for block in section.blocks for line in writer.lines(block)]
        title = f"--- {lines.pop(0).strip('[]')} ---" if section.place else ""
        excerpts += [Excerpt(text, title, section.place) for text in _cut(lines)]
    return excerpts


def join_excerpts(excerpts: Iterable[Excerpt]) -> str:
    lines = []
    title = ""
    for excerpt in excerpts:
        if excerpt.title and excerpt.title != title:
            lines.append(excerpt.title)
        title = excerpt.title
        lines.append(excerpt.text)
    return "\n".join(lines)


def _cut(lines: Iterable[str]) -> Iterator[str]:
    """Join lines into pieces. Joining those by line breaks gives back the text."""
    piece: list[str] = []
    length = 0
    for line in lines:
        if piece and length + len(line) > _LONGEST:
            yield "\n".join(piece)
            piece = []
            length = 0
        piece.append(line)
        length += len(line) + 1
    yield "\n".join(piece)


def _sheet_title(sheet: Sheet) -> str:
    title = f'--- Sheet "{sheet.name}"{" (hidden)" if sheet.hidden else ""}'
    if hidden := [column for column in sorted(sheet.layout.hidden_columns) if column < sheet.columns]:
        title += f"; hidden columns: {', '.join(map(column_letters, hidden))}"
    return title + " ---"


def _rows(sheet: Sheet) -> Iterator[str]:
    for row, cells in groupby((cell for cell in sheet if cell.text), lambda cell: cell.row):
        line = " | ".join(f"{cell.address}: {_cell_text(cell)}" for cell in cells)
        yield f"{line} [hidden row]" if row in sheet.layout.hidden_rows else line


def _colours(sheet: Sheet) -> Iterator[str]:
    """Say which cells have which fill, and which colour of text, since criteria ask about both."""
    filled: dict[str, list[SheetCell]] = defaultdict(list)
    coloured: dict[str, list[SheetCell]] = defaultdict(list)
    for cell in sheet:
        filled[cell.look.fill].append(cell)
        coloured[cell.look.colour].append(cell)
    for title, cells_by_colour, plain in (("Fills", filled, "#ffffff"), ("Text colours", coloured, "#000000")):
        listed = [
            f"{colour} {first_few([cells.address for cells in ranges_of(alike)], _MOST_RANGES_LISTED)}"
            for colour, alike in cells_by_colour.items()
            if colour not in ("", plain)
        ]
        if listed:
            yield f"[{title}: {'; '.join(listed[:_MOST_RANGES_LISTED])}]"


def _cell_text(cell: SheetCell) -> str:
    """Write a cell's value, and then its formula or, where its format hides some of it, its exact number."""
    shown = " ".join(cell.shown.split())
    if cell.is_uncalculated:
        return f"{shown} [no saved value]"
    is_rounded = _NOT_DIGITS.sub("", cell.entry).strip("0") not in _NOT_DIGITS.sub("", shown)
    hides_sign = cell.entry.startswith("-") and not {"-", "("} & set(shown)
    needs_entry = cell.entry.startswith("=") or is_rounded or hides_sign or not shown
    return f"{shown} [{cell.entry}]".lstrip() if needs_entry else shown


def _run_text(run: Run) -> str:
    if Style.STRUCK in run.style and run.text.strip():
        return f"~~{run.text}~~"
    is_power = Style.RAISED in run.style and run.text.lstrip("-−")[:1].isdigit()
    return f"^{run.text}" if is_power else run.text


class _BlockWriter:
    def __init__(self, pictures: list[Picture]) -> None:
        self._numbers = {picture: number for number, picture in enumerate(pictures, 1)}

    def lines(self, block: Block) -> Iterator[str]:
        if isinstance(block, Label):
            yield f"[{block.template.format(name=block.name)}]"
        elif isinstance(block, Picture):
            yield f"[Picture {self._numbers[block]}]"
        elif isinstance(block, Paragraph):
            opening = "#" * block.heading + " " if block.heading else "  " * max(block.indent - 1, 0)
            yield opening + "".join(map(_run_text, block.runs))
        else:
            for row in block.rows:
                texts = [self._on_one_line(cell.blocks) + " |" * (cell.columns - 1) for cell in row]
                yield f"| {' | '.join(texts)} |"

    def _on_one_line(self, blocks: Iterable[Block]) -> str:
        return " ".join(" ".join(line for block in blocks for line in self.lines(block)).split())
