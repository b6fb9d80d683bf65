"""The text in a report's blocks."""

from collections.abc import Iterator

from onemb_desktop.domain.language import tr
from onemb_desktop.pdf.blocks import (
    Banner,
    Block,
    Contents,
    Masthead,
    NewPage,
    Panel,
    Rows,
    SideBySide,
    SignatureBox,
    Text,
)
from onemb_desktop.summaries.parts.charts import HeatMap
from onemb_desktop.summaries.parts.shapes import Label
from onemb_desktop.summaries.parts.tables import Headline, Table


def continued(title: str) -> str:
    return tr("{title} (continued)", title=title) if title else ""


def texts_in(block: Block) -> Iterator[str]:
    """Yield all the text that a block may print, so that fonts can be found for it."""
    match block:
        case NewPage():
            return
        case Text():
            yield from (block.opening, block.text)
        case Contents():
            yield block.title
        case Headline():
            yield from (block.finding, block.figures, block.basis, *block.cautions)
        case Table():
            yield from _texts_in_table(block)
        case HeatMap() | Rows():
            yield from _texts_in_table(block.table)
        case Masthead() | Banner() | SideBySide() | SignatureBox():
            yield from _texts_in_panel(block)
        case _:
            yield continued(block.title) + "…"
            unshortened = block.shapes(1e6, 1, len)  # so wide that every label fits
            yield from (shape.text for shape in unshortened if isinstance(shape, Label))


def _texts_in_table(table: Table) -> Iterator[str]:
    yield from (continued(table.title), table.empty, *table.reasons())
    yield from (column.title for column in table.columns)
    for row in table.rows:
        yield from (cell.text + cell.aside for cell in row)


def _texts_in_panel(panel: Panel) -> Iterator[str]:
    match panel:
        case Masthead():
            yield from (panel.title, panel.line)
        case Banner():
            yield from (panel.answer, panel.figures)
        case SignatureBox():
            yield from (panel.heading, *panel.lines, panel.advice)
        case SideBySide():
            for chart in panel.charts:
                yield from texts_in(chart)
