"""What all three kinds of Office file can hold besides text: pictures, charts, diagrams and equations."""

from collections import Counter
from itertools import zip_longest

from onemb_desktop.documents.model import Block, Label, Picture, TableBlock, TableCell, paragraph_of
from onemb_desktop.documents.office.number_formats import in_format
from onemb_desktop.documents.office.package import (
    Element,
    Link,
    Package,
    attribute,
    child,
    children,
    link_id,
    name_of,
    whole_number,
    within,
    words_in,
)
from onemb_desktop.documents.pictures import embedded_picture
from onemb_desktop.domain.documents import Gap, GapKind
from onemb_desktop.domain.language import translatable

_CHART = translatable("A chart ({name}), which is not drawn here. Its titles and data:")
_DIAGRAM = translatable("A diagram, which is not drawn here. Its words:")
_OBJECT = translatable("An embedded file, video or sound, which cannot be shown here.")
_BAD_PICTURE = translatable("A picture that cannot be shown here.")
_MOST_POINTS = 500
_EQUATION_PARTS = {"sup": "^", "sub": "_", "den": "/", "deg": "root"}
"""The sign to put before each part of an equation."""


class Drawings:
    """Reads the drawings of one file, and counts what it could not show."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._gaps: Counter[GapKind] = Counter()
        self._pictures: dict[str, Picture | None] = {}

    @property
    def gaps(self) -> tuple[Gap, ...]:
        return tuple(Gap(kind, number) for kind, number in self._gaps.items())

    def blocks_in(self, element: Element, links: dict[str, Link]) -> list[Block]:
        """Read the pictures, charts, diagrams and objects in an element, whose part has these links."""
        if within(element, "OLEObject", "oleObj", "videoFile", "audioFile", "contentPart"):
            return [self.embedded_object()]
        blocks: list[Block] = []
        for item in within(element, "blip", "imagedata", "chart", "relIds"):
            link = links.get(link_id(item, "embed") or link_id(item, "dm") or link_id(item))
            part = link.target if link and not link.is_external else ""
            match name_of(item):
                case "chart":
                    blocks += self._chart(part)
                case "relIds":
                    blocks += self._diagram(part)
                case _ if link or link_id(item, "link"):
                    blocks.append(self._picture(part))
        return blocks

    def embedded_object(self) -> Label:
        self._gaps[GapKind.OBJECT] += 1
        return Label(_OBJECT, is_remark=True)

    def _picture(self, part: str) -> Block:
        if part not in self._pictures:
            self._pictures[part] = embedded_picture(self._package.read(part))
        if picture := self._pictures[part]:
            return picture
        self._gaps[GapKind.BAD_PICTURE] += 1
        return Label(_BAD_PICTURE, is_remark=True)

    def _diagram(self, part: str) -> list[Block]:
        self._gaps[GapKind.DIAGRAM] += 1
        texts = ["\n".join(map(words_in, within(point, "p"))) for point in within(self._package.xml(part), "pt")]
        return [Label(_DIAGRAM, is_remark=True), *(paragraph_of(text) for text in texts if text)]

    def _chart(self, part: str) -> list[Block]:
        self._gaps[GapKind.CHART] += 1
        chart = self._package.xml(part)
        plots = [item for area in within(chart, "plotArea") for item in area if name_of(item).endswith("Chart")]
        blocks: list[Block] = [Label(_CHART, ", ".join(map(_kind_of_plot, plots)) or "?", is_remark=True)]
        titles = [words_in(title) or " ".join(_values(title)) for title in within(chart, "title")]
        blocks += [paragraph_of(title) for title in titles if title]
        if series := within(chart, "ser"):
            blocks.append(_table_of_series(series))
        return blocks

    def equation(self, element: Element) -> str:
        """Write an equation on one line, as "(a)/(b)" or "x^(2)"."""
        self._gaps[GapKind.EQUATION] += 1
        return _linear(element)


def _kind_of_plot(plot: Element) -> str:
    if attribute(child(plot, "barDir")) == "col":
        return "column"
    return name_of(plot).removesuffix("Chart")


def _values(source: Element | None) -> list[str]:
    """Return the values that a chart has saved for a range or, where it has none, the range."""
    points = within(source, "pt")
    if not points:
        return [item.text or "" for item in within(source, "f", "v")]
    number_format = "".join(code.text or "" for code in within(source, "formatCode"))
    by_index: dict[int, list[str]] = {}
    for point in points:
        value = point.findtext("{*}v", "")
        by_index.setdefault(whole_number(point, "idx"), []).append(_formatted(value, number_format))
    count = max(by_index) + 1
    values = [" ".join(by_index.get(index, ())) for index in range(min(count, _MOST_POINTS))]
    return [*values, "…"] if count > _MOST_POINTS else values


def _formatted(value: str, number_format: str) -> str:
    try:
        return in_format(float(value), number_format).text if number_format else value
    except ValueError:
        return value


def _table_of_series(all_series: list[Element]) -> TableBlock:
    """Set each series in a column. Its categories stand before it, unless they are those of the series before."""
    columns = []
    last_categories: list[str] = []
    for series in all_series:
        categories = _values(child(series, "cat")) or _values(child(series, "xVal"))
        if categories and categories != last_categories:
            columns.append(["", *categories])
            last_categories = categories
        values = _values(child(series, "val")) or _values(child(series, "yVal"))
        columns.append([" ".join(_values(child(series, "tx"))), *values])
    rows = zip_longest(*columns, fillvalue="")
    return TableBlock(tuple(tuple(TableCell((paragraph_of(text),)) for text in row) for row in rows))


def _linear(element: Element) -> str:
    name = name_of(element)
    if name == "t":
        return element.text or ""
    inner = "".join(map(_linear, element))
    if name == "d":
        opening = child(element, "dPr", "begChr")
        closing = child(element, "dPr", "endChr")
        inner = ", ".join(map(_linear, children(element, "e")))
        return (
            ("(" if opening is None else attribute(opening)) + inner + (")" if closing is None else attribute(closing))
        )
    if name == "nary":
        return (attribute(child(element, "naryPr", "chr")) or "∫") + inner
    if name == "e" and name_of(element.getparent()) == "rad":
        return f"√({inner})"
    if inner and (name in _EQUATION_PARTS or name == "num"):
        return f"{_EQUATION_PARTS.get(name, '')}({inner})"
    return inner
