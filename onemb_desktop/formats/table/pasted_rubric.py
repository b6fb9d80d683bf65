"""A rubric pasted from a spreadsheet or a list."""

import csv
import io
import re

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.text.numbers import number

_BULLET = re.compile(r"(?:[-*•]|\d{1,3}[.)])\s+|\d{1,3}、")
_HEADERS = {
    "text": "criterion_text",
    "description": "criterion_text",
    "type": "criterion_type",
    "types": "criterion_type",
    "score": "weight",
}


def _numeric(cell: str) -> bool:
    try:
        number(cell)
    except InputError:
        return False
    return True


def _rows(text: str) -> list[list[str]]:
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), delimiter="\t", strict=True))
    except csv.Error:  # a line that merely starts with a quotation
        rows = [line.split("\t") for line in text.splitlines()]
    rows = [[cell.strip() for cell in row] for row in rows if "".join(row).strip()]
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]


def _guessed(rows: list[list[str]]) -> dict[str, int]:
    """With no header: the first long text is the criterion, and numbers that do not just count the rows are weights."""
    filled = {n: values for n in range(len(rows[0])) if (values := [row[n] for row in rows if row[n]])}
    numeric = [n for n, values in filled.items() if 2 * sum(map(_numeric, values)) >= len(values)]
    words = [n for n in filled if n not in numeric]
    if not words:
        raise InputError(tr("There is no criterion's text in what was pasted."))
    typical = {n: sum(len(value.encode()) for value in filled[n]) / len(rows) for n in words}
    text = next((n for n in words if typical[n] >= max(typical.values()) / 2), words[0])
    counting = [str(n) for n in range(1, len(rows) + 1)]
    weights = [n for n in numeric if n > text] or [
        n for n in numeric if [v.rstrip(".") for v in filled[n]] != counting or len(rows) == 1
    ]
    later = dict(zip(("criterion_type", "rationale"), (n for n in words if n > text), strict=False))
    return (
        {"criterion_text": text}
        | ({"weight": weights[0] if weights[0] > text else weights[-1]} if weights else {})
        | later
    )


def read(text: str) -> list[CriterionDraft]:
    if not (rows := _rows(text)):
        raise InputError(tr("There is nothing to paste. Copy the rubric's rows first."))
    named = {columns.known(cell) or _HEADERS.get(columns.plain(cell), ""): n for n, cell in enumerate(rows[0])}
    if "criterion" in named:
        named.setdefault("criterion_text", named["criterion"])
    headed = "criterion_text" in named
    at = named if headed else _guessed(rows)
    drafts = []
    for line, row in enumerate(rows[headed:], 1 + headed):
        words, weight, types, rationale = (
            row[at[name]] if name in at else "" for name in ("criterion_text", "weight", "criterion_type", "rationale")
        )
        if not words or (weight and not _numeric(weight)):
            raise InputError(
                tr("Row {n} needs a text, and a weight that is a number: {row}", n=line, row=quoted(" ".join(row)))
            )
        bare = words[found.end() :] if len(row) == 1 and (found := _BULLET.match(words)) else words
        drafts.append(CriterionDraft(None, bare, float(number(weight or "1")), cells.names(types), rationale))
    return drafts
