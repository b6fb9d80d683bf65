"""Printing: JSON for programs, and tables for people."""

import json
import re
import sys

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from onemb_desktop.operations.json_data.plain import Data, plain_data
from onemb_desktop.summaries.parts.tables import Cell, Headline, Table, Tone

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_STYLES = {
    Tone.PLAIN: "",
    Tone.MUTED: "dim",
    Tone.GOOD: "green",
    Tone.BAD: "red",
    Tone.CAUTION: "yellow",
    Tone.ACCENT: "",
}


def harmless_text(text: str, style: str = "") -> Text:
    """Wrap a text so that it can neither style the output nor command the terminal."""
    return Text(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text), style)


def console(*, stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    return Console(file=stream, highlight=False, width=None if stream.isatty() else 200)


def say(text: str, style: str = "") -> None:
    console().print(harmless_text(text, style), soft_wrap=True)


def warn(text: str, style: str = "yellow") -> None:
    if text:
        console(stderr=True).print(harmless_text(text, style), soft_wrap=True)


def suggest_judge(rater: str | None, experts: tuple[str, ...], judges: tuple[str, ...]) -> None:
    if rater is None and judges and not experts:
        warn(f'No expert has marked anything. To use a judge\'s verdicts, add --rater "{judges[0]}".')


def headline(opening: Headline) -> None:
    console().print(
        harmless_text(opening.finding, "bold") + harmless_text(f" {opening.figures}".rstrip()), soft_wrap=True
    )
    if opening.basis:
        say(opening.basis, "dim")
    for caution in opening.cautions:
        warn(caution)


def tables(*shown: Table | None) -> None:
    for table in shown:
        if table is None:
            continue
        if table.rows:
            _print_table(table)
        elif table.empty:
            separator = " " if table.title.endswith("?") else ": "
            say(f"\n{table.title}{separator}{table.empty}", "dim")


def _cell_text(cell: Cell) -> Text:
    return harmless_text(cell.text, _STYLES[cell.tone]) + harmless_text(f" {cell.aside}".rstrip(), "dim")


def _print_table(table: Table) -> None:
    grid = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in table.columns:
        grid.add_column(harmless_text(column.title), justify="right" if column.numeric else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_cell_text, row))
    say(f"\n{table.title}" if table.title else "", "bold")
    console().print(grid)
    for reason in table.reasons():
        say(reason, "dim")


def as_json(data: Data) -> None:
    print(json.dumps(plain_data(data), indent=2, allow_nan=False))
