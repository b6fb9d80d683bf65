"""Working out which task and field each cell pasted from a spreadsheet is meant for."""

import csv
import io
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.estimates import STEPS
from onemb_desktop.summaries.value.estimate_fields import RANGE_FIELDS
from onemb_desktop.text.formula_guard import guarded
from onemb_desktop.text.hours import read_hours, read_range

Rows = list[list[str]]
_HEADINGS = {
    "title": r"title|name|prompt|标题",
    "note": r"notes?|comments?|remarks?|备注|说明",
    "low": r"low(est)?|minimum|^min|optimistic|最低|最少|下限",
    "high": r"high(est)?|max(imum)?|pessimistic|最高|最多|上限",
    "research": r"research|调研|检索",
    "analysis": r"analysis|分析",
    "writing": r"writing|撰写|写作",
    "checking": r"checking|核对|检查",
    "hours": r"hours?|hrs|likely|estimates?|time|total|工时|小时数?|最可能",
    "task": r"tasks?|id|任务|编号",
}
"""The words that name each column. A heading means the first that it matches."""
_PASSED_OVER = ""
"""The field of a column that is not pasted."""
_MOST_SAMPLED = 200


class UnclearIdsError(InputError):
    """The first column could be task ids or hours."""


@dataclass
class PastedHours:
    changes: dict[str, dict[str, str]] = field(default_factory=dict)
    """Texts by task and field."""
    left_out: list[str] = field(default_factory=list)
    """A sentence for each line that has no task to go to."""


def _is_figure(text: str) -> bool:
    try:
        if not read_range(text):
            read_hours(text)
    except InputError:
        return False
    return True


def _mostly_figures(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell][:_MOST_SAMPLED]
    return 2 * sum(map(_is_figure, filled)) >= len(filled)


def _as_typed(cell: str) -> str:
    """Remove the apostrophe that copying puts before what a spreadsheet would run."""
    unguarded = cell[1:]
    return unguarded.strip() if guarded(unguarded) == cell else cell.strip()


def _filled_width(row: Sequence[str]) -> int:
    return max((number for number, cell in enumerate(row, 1) if cell.strip()), default=0)


def _read_rows(text: str) -> Rows:
    """Split the text into rows of one width, without the empty columns at the right."""
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), csv.excel_tab, strict=True))
    except csv.Error:  # a stray quotation mark must not swallow the lines below it
        rows = [line.split("\t") for line in text.splitlines()]
    width = max(map(_filled_width, rows), default=0)
    if not width:
        return []
    padded = [row + [""] * (width - len(row)) for row in rows]
    return [list(map(_as_typed, row[:width])) for row in padded]


def _field_of_heading(heading: str) -> str:
    for name, words in _HEADINGS.items():
        if re.search(f"(?<![a-z])({words})(?![a-z])", heading.lower()):
            return _PASSED_OVER if name == "title" else name
    return _PASSED_OVER


def _refuse_repeated_fields(headings: Sequence[str], fields: Sequence[str]) -> None:
    for name in fields:
        if name != _PASSED_OVER and fields.count(name) > 1:
            alike = [quoted(heading) for heading, other in zip(headings, fields, strict=True) if other == name]
            raise InputError(
                tr("The columns {one} and {other} mean the same. Paste only one.", one=alike[0], other=alike[1])
            )


def _fields_by_headings(rows: Rows, task_keys: Collection[str], onward: Sequence[str]) -> list[str] | None:
    """Name each column's field from the first row; or return None if that is not a row of headings."""
    headings = rows[0]
    is_column_of_notes = onward[0] == "note" and len(headings) == 1
    if len(rows) == 1 or is_column_of_notes or headings[0] in task_keys or any(map(_is_figure, headings)):
        return None
    fields = [_field_of_heading(heading) for heading in headings]
    _refuse_repeated_fields(headings, fields)
    if set(fields) <= {_PASSED_OVER, "task"}:
        return None
    if "task" not in fields and fields[0] == _PASSED_OVER and any(row[0] in task_keys for row in rows[1:]):
        fields[0] = "task"
    return fields


def _starts_with_task_ids(rows: Rows, task_keys: Collection[str]) -> bool:
    """Say whether the first column holds task ids. Where they could all be hours, raise `UnclearIdsError`."""
    if len(rows[0]) == 1:
        return False
    keys = [row[0] for row in rows if row[0] and row[0] in task_keys]
    if keys and all(map(_is_figure, keys)):
        raise UnclearIdsError(tr("Does the first column hold task ids, or hours?"))
    return bool(keys)


def _ends_with_notes(rows: Rows, first_field: str) -> bool:
    width = len(rows[0])
    is_range = width == len(RANGE_FIELDS) and first_field in RANGE_FIELDS
    return width > 1 and not is_range and not _mostly_figures([row[-1] for row in rows])


def _fields_by_shape(rows: Rows, onward: Sequence[str]) -> list[str]:
    """Name each column's field from how many there are, and from where the cursor is."""
    width = len(rows[0])
    if width == 1:
        return [onward[0]]
    if _ends_with_notes(rows, onward[0]):
        return [*_figure_fields(width - 1, onward), "note"]
    return _figure_fields(width, onward)


def _figure_fields(columns: int, onward: Sequence[str]) -> list[str]:
    first_field = onward[0]
    figures_onward = [name for name in onward if name != "note"]
    if columns == len(RANGE_FIELDS) and first_field in RANGE_FIELDS:
        return list(RANGE_FIELDS)
    if columns == len(STEPS) and first_field in (*RANGE_FIELDS, STEPS[0]):
        return list(STEPS)
    if 0 < columns <= len(figures_onward):
        return figures_onward[:columns]
    message = tr(
        "It is not clear what these columns are. Paste hours; or low, likely and high; or the four steps; or"
        " include a row of headings."
    )
    raise InputError(message)


def _match_to_tasks(
    rows: Rows, fields: Sequence[str], task_keys: Collection[str], below: Sequence[str], *, first_line: int
) -> PastedHours:
    """Give each row to the task that it names, or else to the next one down from the cursor."""
    pasted = PastedHours()
    for index, row in enumerate(rows):
        line = first_line + index
        cells = {name: cell for name, cell in zip(fields, row, strict=True) if name != _PASSED_OVER}
        key = cells.pop("task", below[index] if index < len(below) else None)
        if not any(cells.values()):
            continue
        if key is None:
            pasted.left_out.append(tr("Line {line} falls below the last task.", line=line))
        elif key not in task_keys:
            pasted.left_out.append(tr("Line {line}: there is no task {task}.", line=line, task=quoted(key)))
        elif key in pasted.changes:
            pasted.left_out.append(tr("Line {line} repeats task {task}.", line=line, task=quoted(key)))
        else:  # an empty cell clears a figure, but not a note
            pasted.changes[key] = {name: cell for name, cell in cells.items() if cell or name != "note"}
    return pasted


def read_paste(
    text: str, task_keys: Collection[str], below: Sequence[str], onward: Sequence[str], *, ids: bool | None = None
) -> PastedHours:
    """Work out what pasted text changes.

    `below` are the tasks from the cursor down, and `onward` the fields from the cursor rightwards. `ids` settles
    whether the first column holds task ids, where that was unclear.
    """
    rows = _read_rows(text)
    if not rows:
        return PastedHours()
    if fields := _fields_by_headings(rows, task_keys, onward):
        return _match_to_tasks(rows[1:], fields, task_keys, below, first_line=2)
    if ids is None:
        ids = _starts_with_task_ids(rows, task_keys)
    if ids:
        fields = ["task", *_fields_by_shape([row[1:] for row in rows], ["hours"])]
    else:
        fields = _fields_by_shape(rows, onward)
    return _match_to_tasks(rows, fields, task_keys, below, first_line=1)
