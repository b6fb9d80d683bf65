"""Reading a Word document. An element that is not known is looked into, so that no text is lost with it."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from onemb_desktop.documents.model import (
    PLAIN,
    Block,
    Document,
    Kind,
    Label,
    Paragraph,
    Run,
    Section,
    Style,
    TableBlock,
    TableCell,
    paragraph_of,
)
from onemb_desktop.documents.office.drawings import Drawings
from onemb_desktop.documents.office.package import (
    Element,
    Package,
    attribute,
    child,
    children,
    link_id,
    name_of,
    web_address,
    whole_number,
    within,
)
from onemb_desktop.documents.office.word_styles import Numbering, Styles, from_symbol_font
from onemb_desktop.domain.language import translatable

_TRACKED = translatable("It has tracked changes, which stand as {{+inserted+}} and [-deleted-].")
_HIDDEN = translatable("It has hidden text, which stands in [[double brackets]].")
_MARGINS = {"header": translatable("Header"), "footer": translatable("Footer")}
_NOTES = {
    "footnote": (translatable("Footnotes"), ""),
    "endnote": (translatable("Endnotes"), "e"),
    "comment": (translatable("Comments"), "c"),
}
"""The title of each kind of note, and what stands before its number."""
_TRACKING = {"ins": Style.INSERTED, "moveTo": Style.INSERTED, "del": Style.DELETED, "moveFrom": Style.DELETED}
_SWITCHES = {"b": Style.BOLD, "i": Style.ITALIC, "u": Style.UNDERLINED, "strike": Style.STRUCK, "dstrike": Style.STRUCK}
_SHIFTS = {"superscript": Style.RAISED, "subscript": Style.LOWERED}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_FILLED_ON_OPENING = ("PAGE", "NUMPAGES", "SECTIONPAGES", "DATE", "TOC")
_OFF = ("0", "false", "off", "none")
_HIDDEN_TEXT = Style.ASIDE | Style.ITALIC
_SYMBOL_FONTS = 0xF000

Inline = Run | Block
"""What a paragraph holds: its words, and whatever is anchored in it."""


def _is_on(setting: Element | None) -> bool:
    return setting is not None and attribute(setting) not in _OFF


def _unwrapped(element: Element | None, name: str) -> Iterator[Element]:
    """Yield an element's rows or cells, which may be wrapped in content controls."""
    for item in () if element is None else element:
        if name_of(item) == name:
            yield item
        else:
            yield from _unwrapped(item, name)


def _preferred(alternatives: Element) -> Element | None:
    """Return one of the ways in which the same content is stored."""
    choice = child(alternatives, "Choice")
    return child(alternatives, "Fallback") if choice is None else choice


def _unfilled_field(instruction: str) -> str:
    """Name a field, such as {PAGE}, that Word fills in only when it opens the file."""
    name = "".join(instruction.split()[:1]).upper()
    return f"{{{name}}}" if name in _FILLED_ON_OPENING else ""


def _brackets(style: Style) -> tuple[str, str]:
    if Style.DELETED in style:
        return "[-", "-]"
    if Style.INSERTED in style:
        return "{+", "+}"
    return ("[[", "]]") if _HIDDEN_TEXT in style else ("", "")


def _bracketed(runs: Iterable[Run]) -> Iterator[Run]:
    """Put brackets round what is inserted, deleted or hidden, so that it shows without colour."""
    for _, group in groupby(runs, lambda run: (_brackets(run.style), Style.INSERTED in run.style)):
        alike = list(group)
        opening, closing = _brackets(alike[0].style)
        alike[0] = alike[0]._replace(text=opening + alike[0].text)
        alike[-1] = alike[-1]._replace(text=alike[-1].text + closing)
        yield from alike


class WordReader:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._main = package.main_part
        self._links = package.links(self._main)
        """Those of the part that is being read."""
        self._drawings = Drawings(package)
        self._styles = Styles(package.xml(self._part("styles")))
        self._numbering = Numbering(package.xml(self._part("numbering")))
        self._cited: dict[str, list[str]] = {kind: [] for kind in _NOTES}
        """The ids of the notes of each kind, in the order that numbers them."""
        self._legends: dict[str, None] = {}
        self._field = ""
        """The instruction of the open field, until some of its result has been read."""

    def _part(self, kind: str) -> str:
        return next(self._package.linked(self._main, kind), "")

    def read(self) -> Document:
        body = self._blocks(child(self._package.xml(self._main), "body"))
        notes = [block for kind in _NOTES for block in self._notes(kind)]
        header = self._margin("header")
        footer = self._margin("footer")
        if header:
            header.append(Label(translatable("Text")))
        legends = [Label(legend, is_remark=True) for legend in self._legends]
        blocks = (*legends, *header, *body, *footer, *notes)
        return Document(Kind.WORD, sections=(Section(blocks),), gaps=self._drawings.gaps)

    def _margin(self, kind: str) -> list[Block]:
        """Read the headers or the footers, each different one once."""
        distinct: list[list[Block]] = []
        for part in self._package.linked(self._main, kind):
            self._links = self._package.links(part)
            blocks = self._blocks(self._package.xml(part))
            if blocks and blocks not in distinct:
                distinct.append(blocks)
        return [Label(_MARGINS[kind]), *(block for blocks in distinct for block in blocks)] if distinct else []

    def _note_mark(self, kind: str, note_id: str) -> str:
        cited = self._cited[kind]
        if note_id not in cited:
            cited.append(note_id)
        return f"[{_NOTES[kind][1]}{cited.index(note_id) + 1}]"

    def _notes(self, kind: str) -> list[Block]:
        """Read the footnotes, endnotes or comments, each after its mark. Nobody's name is read."""
        part = self._part(f"{kind}s")
        self._links = self._package.links(part)
        notes = [note for note in children(self._package.xml(part), kind) if attribute(note, "type") in ("", "normal")]
        marks = [self._note_mark(kind, attribute(note, "id")) for note in notes]
        blocks: list[Block] = []
        for mark, note in sorted(zip(marks, notes, strict=True), key=lambda pair: (len(pair[0]), pair[0])):
            own = self._blocks(note)
            if own and isinstance(own[0], Paragraph):
                blocks += [own[0]._replace(runs=(Run(mark + " "), *own[0].runs)), *own[1:]]
            elif own:
                blocks += [paragraph_of(mark), *own]
        return [Label(_NOTES[kind][0]), *blocks] if blocks else []

    # Paragraphs and tables

    def _blocks(self, element: Element | None, style: Style = PLAIN) -> list[Block]:
        blocks: list[Block] = []
        for item in () if element is None else element:
            match name_of(item):
                case "p":
                    blocks += self._paragraph(item, style)
                case "tbl":
                    rows = tuple(self._row(row, style) for row in _unwrapped(item, "tr"))
                    blocks.append(TableBlock(tuple(filter(None, rows))))
                case "altChunk":
                    blocks.append(self._drawings.embedded_object())
                case "oMath":
                    blocks.append(paragraph_of(self._drawings.equation(item)))
                case "AlternateContent":
                    blocks += self._blocks(_preferred(item), style)
                case name:
                    blocks += self._blocks(item, style | _TRACKING.get(name, PLAIN))
        return blocks

    def _row(self, row: Element, style: Style) -> tuple[TableCell, ...]:
        for name, tracked in _TRACKING.items():
            if child(row, "trPr", name) is not None:
                style |= tracked
        cells = []
        if skipped := whole_number(child(row, "trPr", "gridBefore")):
            cells.append(TableCell((), skipped))
        for cell in _unwrapped(row, "tc"):
            columns = whole_number(child(cell, "tcPr", "gridSpan"), default=1)
            cells.append(TableCell(tuple(self._blocks(cell, style)), columns))
        return tuple(cells)

    def _paragraph(self, paragraph: Element, style: Style) -> list[Block]:
        """Read a paragraph, and then the pictures and text boxes that are anchored in it."""
        styles = self._styles
        depth = whole_number(styles.setting(paragraph, "numPr", "ilvl"))
        mark = self._numbering.next_mark(attribute(styles.setting(paragraph, "numPr", "numId")), depth)
        inlines = list(self._inlines(paragraph, style))
        runs = [inline for inline in inlines if isinstance(inline, Run) and inline.text]
        anchored = [inline for inline in inlines if not isinstance(inline, Run)]
        if not any(run.text.strip() for run in runs):
            return anchored
        if any(run.style & (Style.INSERTED | Style.DELETED) for run in runs):
            self._legends[_TRACKED] = None
        heading = styles.heading_level(paragraph)
        numbered = [Run(mark + " "), *runs] if mark else runs
        indent = depth + 1 if mark and not heading else 0
        centred = attribute(styles.setting(paragraph, "jc")) == "center"
        return [Paragraph(tuple(_bracketed(numbered)), heading, indent, centred), *anchored]

    # Within a paragraph

    def _inlines(self, element: Element | None, style: Style) -> Iterator[Inline]:
        for item in () if element is None else element:
            match name_of(item):
                case "pPr" | "rPr" | "sdtPr":
                    pass
                case "r":
                    yield from self._inlines(item, style | self._style_of(item))
                case "drawing" | "pict" | "object":
                    yield from self._drawing(item, style)
                case "AlternateContent":
                    yield from self._inlines(_preferred(item), style)
                case "hyperlink":
                    yield from self._hyperlink(item, style)
                case name if (text := self._text_of(item)) is not None:
                    yield Run(text, style | Style.RAISED if name.endswith("Reference") else style)
                case name:
                    yield from self._inlines(item, style | _TRACKING.get(name, PLAIN))

    def _text_of(self, item: Element) -> str | None:
        """Return the characters that an element stands for; None for one that only holds others."""
        match name_of(item):
            case "instrText":
                self._field += item.text or ""
                return ""
            case "fldChar" if attribute(item, "fldCharType") == "end":
                instruction = self._field
                self._field = ""
                return _unfilled_field(instruction)
            case "fldSimple" if not within(item, "t"):
                return _unfilled_field(attribute(item, "instr"))
            case "t" | "delText":
                self._field = ""
                return from_symbol_font(item.text or "", "•")
            case "sym":
                return from_symbol_font(chr(int(attribute(item, "char") or "0", 16) | _SYMBOL_FONTS), "\ufffd")
            case "oMath":
                return self._drawings.equation(item)
            case "checkBox":
                ticked = child(item, "checked")
                return "☒" if _is_on(child(item, "default") if ticked is None else ticked) else "☐"
            case "footnoteReference" | "endnoteReference" | "commentReference" as name:
                return self._note_mark(name.removesuffix("Reference"), attribute(item, "id"))
            case name:
                return _CHARACTERS.get(name)

    def _style_of(self, run: Element) -> Style:
        if child(run, "rPr") is None:
            return PLAIN
        style = _SHIFTS.get(attribute(self._styles.run_setting(run, "vertAlign")), PLAIN)
        for name, switched in _SWITCHES.items():
            if _is_on(self._styles.run_setting(run, name)):
                style |= switched
        if _is_on(self._styles.run_setting(run, "vanish")) and within(run, "t"):
            self._legends[_HIDDEN] = None
            style |= _HIDDEN_TEXT
        return style

    def _hyperlink(self, item: Element, style: Style) -> Iterator[Inline]:
        """Yield a link's words and then, unless they are the same, its address on the web."""
        inlines = list(self._inlines(item, style))
        yield from inlines
        address = web_address(self._links.get(link_id(item)))
        words = "".join(inline.text for inline in inlines if isinstance(inline, Run))
        if address.rstrip("/") not in words:
            yield Run(f" <{address}>", style | Style.ASIDE)

    def _drawing(self, item: Element, style: Style) -> Iterator[Block]:
        boxes = []
        for box in _unwrapped(item, "txbxContent"):
            boxes += self._blocks(box, style)
            box.clear()  # or its pictures would be found again
        yield from self._drawings.blocks_in(item, self._links)
        yield from boxes
        yield from (paragraph_of(art.get("string")) for art in within(item, "textpath") if art.get("string"))
