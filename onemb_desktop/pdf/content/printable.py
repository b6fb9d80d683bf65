"""The window's tables and charts as a client gets them: tasks by title, and no row of undefined figures."""

from collections.abc import Sequence
from dataclasses import replace

from onemb_desktop.pdf.blocks import Block, Rows, SideBySide
from onemb_desktop.pdf.content.report_content import Blocks, ReportContent
from onemb_desktop.summaries.parts.charts import Chart, HeatMap, IntervalChart
from onemb_desktop.summaries.parts.tables import Cell, Table


def printable(blocks: Blocks, content: ReportContent) -> list[Block]:
    """Return the blocks that have something to show, made ready to print."""
    ready = [_printable_block(block, content) for block in blocks if block]
    return [block for block in ready if block]


def _printable_block(block: Block, content: ReportContent) -> Block | None:
    match block:
        case Table():
            table = _with_task_names(_without_undefined(block), content)
            says_why_empty = bool(table.empty) and not block.rows
            return table if table.rows or says_why_empty else None
        case HeatMap():
            return _printable_block(block.table, content)
        case Rows():
            return replace(block, table=_without_undefined(block.table))
        case IntervalChart():
            rows = tuple(row for row in block.rows if row[1].value is not None)
            return replace(block, rows=rows) if rows else None
        case SideBySide():
            charts = [_printable_block(chart, content) for chart in block.charts]
            kept = tuple(chart for chart in charts if isinstance(chart, Chart))
            return SideBySide(kept) if kept else None
        case _:
            return block


def _without_undefined(table: Table) -> Table:
    """Leave out the rows and columns that have no figure, and put a dash for any other that is undefined."""
    table = table.without_undefined()
    rows = tuple(tuple(map(_dash_if_undefined, row)) for row in table.rows if not _is_all_undefined(row[1:]))
    return replace(table, rows=rows if len(table.columns) > 1 else ())


def _is_all_undefined(cells: Sequence[Cell]) -> bool:
    return bool(cells) and all(cell.undefined for cell in cells)


def _dash_if_undefined(cell: Cell) -> Cell:
    return replace(cell, text="–") if cell.undefined else cell


def _with_task_names(table: Table, content: ReportContent) -> Table:
    """Name the tasks in a column of their ids, and drop any column of titles beside it."""
    rows = tuple(
        tuple(
            replace(cell, text=content.task_name(cell.text)) if column.task_ids else cell
            for column, cell in zip(table.columns, row, strict=True)
            if not column.task_titles
        )
        for row in table.rows
    )
    return replace(table, columns=tuple(column for column in table.columns if not column.task_titles), rows=rows)
