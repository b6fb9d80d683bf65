"""Working out which task and field each cell pasted from a spreadsheet is meant for."""

import csv
import io
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.estimates import STEPS
from onemb_desktop.summaries.value.estimate_fields import RANGE
from onemb_desktop.text.formula_guard import guarded
from onemb_desktop.text.hours import read_hours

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


class UnclearIdsError(InputError):
    """The first column could be task ids or hours."""


@dataclass
class Pasted:
    changes: dict[str, dict[str, str]] = field(default_factory=dict)
    """Texts by task and field."""
    left_out: list[str] = field(default_factory=list)
    """A sentence for each line that has no task to go to."""


def _is_figure(text: str) -> bool:
    try:
        read_hours(text)
    except InputError:
        return False
    return True


def _mostly_figures(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell][:200]
    return 2 * sum(map(_is_figure, filled)) >= len(filled)


def _as_typed(cell: str) -> str:
    """Without the apostrophe that copying puts before what a spreadsheet would run."""
    return (cell[1:] if guarded(cell[1:]) == cell else cell).strip()


def _rows(text: str) -> Rows:
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), csv.excel_tab, strict=True))
    except csv.Error:  # a stray quotation mark must not swallow the lines below it
        rows = [line.split("\t") for line in text.splitlines()]
    width = max((n + 1 for row in rows for n, cell in enumerate(row) if cell.strip()), default=0)
    return [[_as_typed(cell) for cell in row[:width]] + [""] * (width - len(row)) for row in rows] if width else []


def _headings(row: Sequence[str]) -> list[str] | None:
    """The field of each column, or "" for one to pass over; None if this is not a row of headings."""
    if any(_is_figure(cell) for cell in row):
        return None
    names = []
    for cell in row:
        named = (name for name, words in _HEADINGS.items() if re.search(f"(?<![a-z])({words})(?![a-z])", cell.lower()))
        names.append(next(named, "").replace("title", ""))
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        both = [quoted(cell) for cell, name in zip(row, names, strict=True) if name == twice]
        raise InputError(tr("The columns {one} and {other} mean the same. Paste only one.", one=both[0], other=both[1]))
    return names if set(names) - {"", "task"} else None


def _by_shape(rows: Rows, onward: Sequence[str]) -> list[str]:
    width, start = len(rows[0]), onward[0]
    noted = width > 1 and not _mostly_figures([row[-1] for row in rows])
    noted = noted and not (width == len(RANGE) and start in RANGE)
    figures, room = width - noted, [name for name in onward if name != "note"]
    if figures == 1 and (room or width == 1):
        names = [start]
    elif figures == len(RANGE) and start in RANGE:
        names = [*RANGE]
    elif figures == len(STEPS) and start in (*RANGE, STEPS[0]):
        names = [*STEPS]
    elif 1 < figures <= len(room):
        names = room[:figures]
    else:
        message = tr(
            "It is not clear what these columns are. Paste hours; or low, likely and high; or the four steps; or"
            " include a row of headings."
        )
        raise InputError(message)
    return names + ["note"] * noted


def read_paste(
    text: str, known: Collection[str], below: Sequence[str], onward: Sequence[str], *, ids: bool | None = None
) -> Pasted:
    """`below` are the tasks from the cursor down, and `onward` the fields from the cursor rightwards.

    `ids` settles whether the first column holds task ids, where that was unclear.
    """
    rows, pasted = _rows(text), Pasted()
    if not rows:
        return pasted
    notes = onward[0] == "note" and len(rows[0]) == 1
    names = _headings(rows[0]) if len(rows) > 1 and rows[0][0] not in known and not notes else None
    first_line = 2 if names else 1
    if names:
        rows = rows[1:]
        if "task" not in names and not names[0] and any(row[0] in known for row in rows):
            names[0] = "task"
    else:
        firsts = [row[0] for row in rows if row[0]]
        if ids is None and len(rows[0]) > 1:
            matched = sum(cell in known for cell in firsts)
            ids = bool(matched) and not all(_is_figure(cell) for cell in firsts if cell in known)
            if matched and not ids:
                raise UnclearIdsError(tr("Does the first column hold task ids, or hours?"))
        names = ["task", *_by_shape([row[1:] for row in rows], ["hours"])] if ids else _by_shape(rows, onward)
    for at, row in enumerate(rows):
        cells, line = {name: cell for name, cell in zip(names, row, strict=True) if name}, first_line + at
        key = cells.pop("task", below[at] if at < len(below) else None)
        if not any(cells.values()):
            continue
        if key is None:
            pasted.left_out.append(tr("Line {line} falls below the last task.", line=line))
        elif key not in known:
            pasted.left_out.append(tr("Line {line}: there is no task {task}.", line=line, task=quoted(key)))
        elif key in pasted.changes:
            pasted.left_out.append(tr("Line {line} repeats task {task}.", line=line, task=quoted(key)))
        else:
            pasted.changes[key] = {name: cell for name, cell in cells.items() if cell or name != "note"}
    return pasted
