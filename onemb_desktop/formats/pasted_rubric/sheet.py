"""A rubric as rows of cells: read from a spreadsheet or a table, and written so that it reads back whole."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.notation import (
    YES_NO_NOTATION,
    read_guide,
    read_scale,
    write_guide,
    write_scale_for_sheet,
)
from onemb_desktop.domain.tasks.drafts import CriterionDraft, PastedLine
from onemb_desktop.formats.pasted_rubric.signs import weight_and_doubt
from onemb_desktop.formats.pasted_rubric.typed_list import MARKER, left_out, stated_total
from onemb_desktop.formats.pasted_rubric.weights import TypedWeight, find_weight
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.table.accepted_words import read_yes_or_no
from onemb_desktop.text.numbers import number

_TABLE_RULE = re.compile(r"[\s|:-]+")
_HEADER = ("Criterion", "Weight", "Type", "Rationale", "Scale", "Level guide", "Allow NA", "Depth")
_EXTRA_HEADERS = {
    "text": "criterion_text",
    "description": "criterion_text",
    "type": "criterion_type",
    "types": "criterion_type",
    "score": "weight",
    "depth": "depth",
    "deduction": "deduction",
    "penalty": "deduction",
    "扣分": "deduction",
}
"""Headers that are clear in a rubric, though they would not be in any table."""


class _Layout(NamedTuple):
    """The position of each column that the pasted rows have."""

    text: int
    weight: int | None
    types: int | None
    rationale: int | None
    scale: int | None = None
    level_guide: int | None = None
    allow_na: int | None = None
    depth: int | None = None
    deduction: int | None = None


def has_cells(text: str) -> bool:
    """Say whether a text is rows of cells. A word processor's list has a tab after each number, and is not."""
    lines = [line.strip() for line in text.splitlines()]
    without_markers = [line[marker.end() :] if (marker := MARKER.match(line)) else line for line in lines]
    return any("\t" in line for line in without_markers) or sum(line.startswith("|") for line in lines) > 1


def read(text: str) -> list[PastedLine]:
    """Read a criterion from each row. There may be a header, and rows of one cell that are titles or remarks."""
    rows = _split_rows(text)
    full_rows = [row for row in rows if sum(map(bool, row)) > 1] or rows
    layout = _layout_from_header(full_rows[0])
    header = full_rows[0] if layout else None
    layout = layout or _guess_layout(full_rows)
    pasted = []
    first_line_of_table = rows.index(full_rows[0]) + 1
    for line, row in enumerate(rows, 1):
        if row is header:
            continue
        is_lone_cell = sum(map(bool, row)) == 1
        is_above_table = line < first_line_of_table
        is_last_and_total = line == len(rows) and stated_total(" ".join(row)) is not None
        if is_last_and_total or (is_lone_cell and (is_above_table or not row[layout.text])):
            pasted.append(left_out(" ".join(filter(None, row))))
        else:
            pasted.append(_read_criterion(line, row, layout))
    return pasted


def write(drafts: Sequence[CriterionDraft]) -> str:
    """Write criteria under a header, leaving out the columns that none of them needs."""
    least_depth = min((draft.depth for draft in drafts), default=0)
    rows = [_HEADER, *(_cells_of(draft, least_depth) for draft in drafts)]
    needed = [position for position in range(len(_HEADER)) if any(row[position] for row in rows[1:])]
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows([row[at] for at in needed] for row in rows)
    return text.getvalue()


def _cells_of(draft: CriterionDraft, least_depth: int) -> tuple[str, ...]:
    return (
        draft.text,
        f"{draft.weight:+.15g}",
        "; ".join(draft.types),
        draft.rationale,
        "" if draft.scale.is_yes_no else write_scale_for_sheet(draft.scale),
        write_guide(draft.scale),
        "yes" if draft.allows_na else "",
        str(draft.depth - least_depth or ""),
    )


def _split_rows(text: str) -> list[list[str]]:
    """Split a text at tabs into rows of one width, without the blank ones."""
    if "\t" not in text:  # a table in Markdown
        lines = [line.strip() for line in text.splitlines() if not _TABLE_RULE.fullmatch(line)]
        text = "\n".join(line.strip("|").replace("|", "\t") for line in lines)
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), delimiter="\t", strict=True))
    except csv.Error:  # a line that merely starts with a quotation
        rows = [line.split("\t") for line in text.splitlines()]
    rows = [list(map(str.strip, row)) for row in rows]
    rows = [row for row in rows if any(row)]
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]


def _layout_from_header(row: list[str]) -> _Layout | None:
    """Return the layout that a header gives, or None if the row is not a header."""
    positions = {}
    for position, cell in enumerate(row):
        column = columns.column_named(cell) or _EXTRA_HEADERS.get(columns.simplify(cell))
        positions[column] = position
    text_position = positions.get("criterion_text", positions.get("criterion"))
    if text_position is None:
        return None
    return _Layout(
        text=text_position,
        weight=positions.get("weight"),
        types=positions.get("criterion_type"),
        rationale=positions.get("rationale"),
        scale=positions.get("scale"),
        level_guide=positions.get("level_guide"),
        allow_na=positions.get("allow_na"),
        depth=positions.get("depth"),
        deduction=positions.get("deduction"),
    )


def _guess_layout(rows: list[list[str]]) -> _Layout:
    """Take the first column of long text for the criterion, and the next two of words for its types and rationale."""
    word_columns: dict[int, list[str]] = {}
    number_columns: dict[int, list[str]] = {}
    for position, column in enumerate(zip(*rows, strict=True)):
        filled = [cell for cell in column if cell]
        if not filled:
            continue
        if 2 * sum(map(_is_number, filled)) >= len(filled):
            number_columns[position] = filled
        else:
            word_columns[position] = filled
    if not word_columns:
        raise InputError(tr("There is no criterion's text in what was pasted."))
    text_position = _first_long_column(word_columns)
    later = [position for position in word_columns if position > text_position]
    return _Layout(
        text=text_position,
        weight=_guess_weight_column(number_columns, text_position, len(rows)),
        types=later[0] if later else None,
        rationale=later[1] if len(later) > 1 else None,
    )


def _first_long_column(word_columns: dict[int, list[str]]) -> int:
    """Return the position of the first column that has at least half as much text as any other."""
    sizes = {position: len("".join(column).encode()) for position, column in word_columns.items()}
    largest = max(sizes.values())
    return min(position for position, size in sizes.items() if 2 * size >= largest)


def _guess_weight_column(number_columns: dict[int, list[str]], text_position: int, row_count: int) -> int | None:
    """Take the first numbers after the text, or else the last before it that do not just count the rows."""
    after_text = [position for position in number_columns if position > text_position]
    if after_text:
        return after_text[0]
    before_text = [position for position, column in number_columns.items() if not _counts_rows(column, row_count)]
    return before_text[-1] if before_text else None


def _counts_rows(column: list[str], row_count: int) -> bool:
    first = int(column[0].rstrip(".")) if column[0].rstrip(".").isdecimal() else 1
    row_numbers = [str(line) for line in range(first, first + row_count)]
    return row_count > 1 and [cell.rstrip(".") for cell in column] == row_numbers


def _read_criterion(line: int, row: list[str], layout: _Layout) -> PastedLine:
    def cell_at(position: int | None) -> str:
        return "" if position is None else row[position]

    text = cell_at(layout.text)
    weight_cell = cell_at(layout.weight)
    if not text or (weight_cell and not _is_number(weight_cell)):
        raise InputError(
            tr("Row {n} needs a text, and a weight that is a number: {row}", n=line, row=quoted(" ".join(row)))
        )
    indent = re.match("(· )*", text)
    text = text[indent.end() :] if indent else text
    text, weight, doubt = _weigh(text, weight_cell, cell_at(layout.deduction), cell_at(layout.types))
    try:
        scale = read_guide(read_scale(cell_at(layout.scale) or YES_NO_NOTATION), cell_at(layout.level_guide))
        allows_na = read_yes_or_no(cell_at(layout.allow_na) or "no")
    except InputError as error:
        raise InputError(tr("Row {n}: {problem}", n=line, problem=error)) from error
    depth = cell_at(layout.depth) or str(indent[0].count("·") if indent else 0)
    draft = CriterionDraft(
        text=text,
        weight=weight,
        types=cells.names(cell_at(layout.types)),
        rationale=cell_at(layout.rationale),
        scale=scale,
        allows_na=allows_na,
        depth=int(depth) if depth.isdecimal() else 0,
    )
    return PastedLine(draft, doubt)


def _weigh(text: str, weight_cell: str, deduction_cell: str, types: str) -> tuple[str, float, str]:
    """Return a row's wording, its weight, and what that assumes. With no cell for it, the wording may hold it."""
    weight = _weight_in(weight_cell) if weight_cell else 0
    if not weight and _is_number(deduction_cell) and _weight_in(deduction_cell):
        return text, -abs(_weight_in(deduction_cell)), ""
    if weight < 0:
        return text, weight, tr("The brackets were read as a minus.") if weight_cell.startswith("(") else ""
    if weight_cell:
        typed: TypedWeight | None = TypedWeight(text, weight, sign=int(weight_cell.startswith("+")))
    else:
        typed = find_weight(text)
        typed = None if typed and typed.is_bare else typed
    wording = typed.text if typed else text
    is_ticked_as_penalty = deduction_cell.casefold() in ("yes", "y", "x", "true", "是")
    return wording, *weight_and_doubt(wording, typed, "penalty" if is_ticked_as_penalty else types)


def _weight_in(cell: str) -> float:
    """Read a number, or one with its unit, such as "5 points"."""
    return float(number(re.sub(r"(?i)\s*(points?|pts?|marks?|分)$", "", cell)))


def _is_number(cell: str) -> bool:
    try:
        _weight_in(cell)
    except InputError:
        return False
    return True
