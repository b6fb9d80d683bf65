"""How the cells of each column of the plain table format are read."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.value.estimates import STEPS
from onemb_desktop.formats.containers.named_files import paths_in
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.table.accepted_words import (
    read_caveat,
    read_mark_kind,
    read_period,
    read_provenance,
    read_rater_kind,
    read_scheme,
    read_statistic,
    read_yes_or_no,
)
from onemb_desktop.text.hours import read_hours
from onemb_desktop.text.numbers import positive

CellReaders = dict[str, Callable[[Any], Any]]
_STEP_FIELDS = {f"{step}_hours": step for step in STEPS}
HOURS_FIELDS = {"hours": "hours", "hours_low": "low", "hours_high": "high", **_STEP_FIELDS}
"""The columns of an estimate, and its field for each."""
NUMERIC_COLUMNS = ("weight", *HOURS_FIELDS, "wage", "value", "cost")


def cell_readers(source: Source) -> CellReaders:
    """Return a function for each column that reads one of its cells. Numbers follow this file's way with decimals."""
    numbers = cells.Numbers(source, lambda header: columns.column_named(header) in NUMERIC_COLUMNS)

    def any_hours(cell: Any) -> Decimal:
        text = cells.name(cell)
        is_bare_number = re.fullmatch(r"[-+\d.,' ]*\d", text) and "-" not in text[1:]
        return numbers.any(cell) if is_bare_number else read_hours(text)

    def hours_or_zero(cell: Any) -> Decimal:
        hours = any_hours(cell)
        return hours if hours == 0 else positive(hours)

    return {
        **dict.fromkeys(columns.SYNONYMS, cells.name),
        **dict.fromkeys(("prompt", "system_prompt", "reference_answer", "response"), cells.text),
        **dict.fromkeys(("criterion_text", "rationale", "level_guide", "note"), cells.text),
        **dict.fromkeys(("task", "criterion", "parent"), cells.identifier),
        **dict.fromkeys(("tags", "criterion_type"), cells.names),
        **dict.fromkeys(("sample", "year"), numbers.whole),
        **dict.fromkeys(("blind", "allow_na", "benefits_included"), read_yes_or_no),
        **dict.fromkeys(("value", "cost"), numbers.amount),
        **dict.fromkeys(("mark", "blind_mark"), cells.identifier),
        **dict.fromkeys(("hours", "hours_low", "hours_high"), lambda cell: positive(any_hours(cell))),
        **dict.fromkeys(_STEP_FIELDS, hours_or_zero),
        "repeat": lambda cell: numbers.whole(numbers.positive(cell)),
        "wage": lambda cell: positive(numbers.amount(cell)),
        "weight": lambda cell: float(numbers.any(cell)),
        "attachment": paths_in,
        "scale": cells.scale,
        "scheme": read_scheme,
        "audit_caveat": read_caveat,
        "rater_kind": read_rater_kind,
        "kind": read_mark_kind,
        "provenance": read_provenance,
        "currency": cells.currency,
        "per": read_period,
        "statistic": read_statistic,
    }
