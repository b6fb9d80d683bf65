"""Reading slides: their text, tables, pictures, notes and comments, in order and with no layout."""

from collections import Counter
from collections.abc import Iterable, Iterator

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
    ON,
    Element,
    Link,
    Package,
    attribute,
    child,
    children,
    link_id,
    name_of,
    web_address,
    whole_number,
    within,
    words_in,
)
from onemb_desktop.documents.office.word_styles import spell_number
from onemb_desktop.domain.language import translatable
from onemb_desktop.domain.marking.places import slide_place

_SLIDE = translatable("Slide {name}")
_HIDDEN_SLIDE = translatable("Slide {name} (hidden)")
_OUTSIDE = translatable("Beyond the slide's edge, where an audience does not see it")
_NOTES = translatable("Speaker's notes")
_COMMENTS = translatable("Comments")
_TITLES = ("title", "ctrTitle")
_WITH_BULLETS = ("", "body", "obj")
"""The kinds of placeholder whose paragraphs have bullets unless they say otherwise."""
_NUMBER_KINDS = {"alphaLc": "lowerLetter", "alphaUc": "upperLetter", "romanLc": "lowerRoman", "romanUc": "upperRoman"}
_SLIDE_TITLE_LEVEL = 2


def read_slides(package: Package) -> Document:
    drawings = Drawings(package)
    deck = package.xml(package.main_part)
    links = package.links(package.main_part)
    sections = []
    for index, entry in enumerate(children(child(deck, "sldIdLst"), "sldId")):
        part = links[link_id(entry)].target
        slide = package.xml(part)
        reader = _SlideReader(drawings, package.links(part))
        tree = child(slide, "cSld", "spTree")
        shapes = [] if tree is None else sorted(tree, key=lambda shape: not _is_title(shape))
        outside = [shape for shape in shapes if _is_outside(shape, child(deck, "sldSz"))]
        blocks = (
            Label(_HIDDEN_SLIDE if attribute(slide, "show") in ("0", "false") else _SLIDE, str(index + 1)),
            *reader.shapes(shape for shape in shapes if shape not in outside),
            *_labelled(_OUTSIDE, reader.shapes(outside)),
            *_labelled(_NOTES, _notes(package, part)),
            *_labelled(_COMMENTS, _comments(package, part)),
        )
        sections.append(Section(blocks, slide_place(index)))
    return Document(Kind.SLIDES, sections=tuple(sections), gaps=drawings.gaps)


def _labelled(title: str, blocks: Iterable[Block]) -> list[Block]:
    listed = list(blocks)
    return [Label(title), *listed] if listed else []


def _notes(package: Package, slide: str) -> Iterator[Block]:
    for part in package.linked(slide, "notesSlide"):
        for shape in within(package.xml(part), "sp"):
            if attribute(_placeholder(shape), "type") in ("", "body"):  # and not the page's number, say
                yield from map(paragraph_of, filter(str.strip, words_in(shape).splitlines()))


def _comments(package: Package, slide: str) -> Iterator[Block]:
    for part in package.linked(slide, "comments"):
        for comment in within(package.xml(part), "text", "txBody"):
            yield paragraph_of(words_in(comment) or comment.text or "")


def _placeholder(shape: Element) -> Element | None:
    return child(shape, "nvSpPr", "nvPr", "ph")


def _is_title(shape: Element) -> bool:
    return attribute(_placeholder(shape), "type") in _TITLES


def _is_outside(shape: Element, slide_size: Element | None) -> bool:
    """Say whether a shape lies wholly beyond an edge of the slide."""
    frames = within(shape, "xfrm")
    if slide_size is None or not frames or frames[0].get("rot", "0") != "0":
        return False
    for axis in ("x", "y"):
        start = whole_number(child(frames[0], "off"), axis)
        length = whole_number(child(frames[0], "ext"), f"c{axis}")
        if start >= whole_number(slide_size, f"c{axis}") or start + length < 0:
            return True
    return False


class _SlideReader:
    def __init__(self, drawings: Drawings, links: dict[str, Link]) -> None:
        self._drawings = drawings
        self._links = links

    def shapes(self, shapes: Iterable[Element]) -> Iterator[Block]:
        """Read shapes in the order in which they are stored, which is the one that a screen reader follows."""
        for shape in shapes:
            match name_of(shape):
                case "grpSp":
                    yield from self.shapes(shape)
                case "AlternateContent":
                    yield from self.shapes(shape[0])
                case _:
                    yield from self._shape(shape)

    def _shape(self, shape: Element) -> Iterator[Block]:
        if tables := within(shape, "tbl"):
            yield TableBlock(tuple(tuple(self._cells(row)) for row in children(tables[0], "tr")))
            return
        yield from self._drawings.blocks_in(shape, self._links)
        for body in within(shape, "txBody"):
            yield from self._paragraphs(body, _placeholder(shape))

    def _cells(self, row: Element) -> Iterator[TableCell]:
        for cell in children(row, "tc"):
            if cell.get("hMerge") not in ON:
                blocks = tuple(self._paragraphs(child(cell, "txBody"), None))
                yield TableCell(blocks, whole_number(cell, "gridSpan", default=1))

    def _paragraphs(self, body: Element | None, placeholder: Element | None) -> Iterator[Paragraph]:
        kind = None if placeholder is None else attribute(placeholder, "type")
        counts: Counter[int] = Counter()
        for paragraph in children(body, "p"):
            runs = tuple(self._runs(paragraph))
            if not any(run.text.strip() for run in runs):
                continue
            if kind in _TITLES:
                yield Paragraph(runs, heading=_SLIDE_TITLE_LEVEL)
                continue
            depth = whole_number(child(paragraph, "pPr"), "lvl")
            counts = Counter({level: count for level, count in counts.items() if level <= depth})
            counts[depth] = counts[depth] + 1 if child(paragraph, "pPr", "buAutoNum") is not None else 0
            mark = _mark(child(paragraph, "pPr"), counts[depth], has_bullets=kind in _WITH_BULLETS)
            yield Paragraph((Run(mark + " "), *runs) if mark else runs, indent=depth + 1 if mark else depth)

    def _runs(self, paragraph: Element) -> Iterator[Run]:
        for item in paragraph:
            match name_of(item):
                case "r" | "fld":
                    text = item.findtext("{*}t", "")
                    yield Run(text, _style_of(child(item, "rPr")))
                    address = web_address(self._links.get(link_id(child(item, "rPr", "hlinkClick"))))
                    if address.rstrip("/") not in text:
                        yield Run(f" <{address}>", Style.ASIDE)
                case "br":
                    yield Run("\n")
                case "m":
                    yield Run(self._drawings.equation(item))


def _mark(properties: Element | None, count: int, *, has_bullets: bool) -> str:
    """Return the number or the bullet that stands before a paragraph, if any."""
    numbering = child(properties, "buAutoNum")
    if numbering is not None:
        number = whole_number(numbering, "startAt", default=1) + count - 1
        return spell_number(number, _NUMBER_KINDS.get(attribute(numbering, "type")[:7], "decimal")) + "."
    if child(properties, "buNone") is not None:
        return ""
    return "•" if has_bullets or child(properties, "buChar") is not None else ""


def _style_of(properties: Element | None) -> Style:
    baseline = whole_number(properties, "baseline")
    applies = {
        Style.BOLD: attribute(properties, "b") in ON,
        Style.ITALIC: attribute(properties, "i") in ON,
        Style.UNDERLINED: attribute(properties, "u") not in ("", "none"),
        Style.STRUCK: attribute(properties, "strike") not in ("", "noStrike"),
        Style.RAISED: baseline > 0,
        Style.LOWERED: baseline < 0,
    }
    style = PLAIN
    for flag, holds in applies.items():
        if holds:
            style |= flag
    return style
