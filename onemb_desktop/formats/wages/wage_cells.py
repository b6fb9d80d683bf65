"""What the readers of wage tables share: missing figures, years, and the choice of a period."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Period
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.formats.table import cells

TOP_CODED = "#"
"""Stands for a wage that is at or above the highest that its source publishes."""
_NO_FIGURE = {TOP_CODED, "*", "**", "-", "--", "–", "—", "——", "/", "…", "...", "n/a", "na", "无"}
_YEAR = re.compile(r"(?<!\d)(?:199|20[0-4])\d(?!\d)")
_EXAMPLES_SHOWN = 3
_LONGEST_EXAMPLE = 30


def holds_figure(cell: Any) -> bool:
    """Say whether a cell is neither empty nor a sign that its figure is missing."""
    if isinstance(cell, str) and cell.strip().lower() in _NO_FIGURE:
        return False
    return not cells.is_empty(cell)


def year_in(*texts: str) -> int | None:
    """Return the year from the first text that names just one."""
    for text in texts:
        years = set(_YEAR.findall(text))
        if len(years) == 1:
            return int(years.pop())
    return None


def choose_period(figures: Mapping[Period, Mapping[str, Decimal]]) -> Period:
    """Return the shortest period that has a mean; failing that, the shortest with any figure."""
    with_figures = [period for period in Period if figures.get(period)]
    with_mean = [period for period in with_figures if "mean" in figures[period]]
    return with_mean[0] if with_mean else with_figures[0]


def warn_of_rows_without_wage(source: Source, occupations: list[str]) -> None:
    if not occupations:
        return
    names = dict.fromkeys(quoted(occupation, _LONGEST_EXAMPLE) for occupation in occupations)
    message = tr(
        "Rows with no wage for an occupation were passed over ({n}): {names}.",
        n=f"{len(occupations):,}",
        names=first_few(list(names), _EXAMPLES_SHOWN),
    )
    source.warn(message)
