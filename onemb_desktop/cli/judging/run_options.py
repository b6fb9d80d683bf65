"""Options that say what a run covers, and within which limits."""

from dataclasses import replace
from typing import Annotated

import typer

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.runs import BUDGET_SIGNS, Extent, RunLimits, RunScope, SplitSide
from onemb_desktop.text.numbers import unambiguous

Concurrency = Annotated[int, typer.Option(metavar="N", help="Calls in flight.")]
Retries = Annotated[int, typer.Option(metavar="N", help="Further tries of a call that fails.")]
Timeout = Annotated[float, typer.Option(metavar="SECONDS", help="For one call.")]
Budget = Annotated[str | None, typer.Option(metavar="AMOUNT", help="The most that this run may spend.")]
Domain = Annotated[str, typer.Option(metavar="NAME", help="Only tasks of this domain.")]
Subset = Annotated[str, typer.Option(metavar="NAME", help="Only tasks of this subset.")]
Tasks = Annotated[list[str] | None, typer.Option("--task", metavar="ID", help="Only this task; may be repeated.")]
Model = Annotated[str, typer.Option("--model", metavar="NAME", help="Only this model's responses.")]
Marked = Annotated[bool, typer.Option("--marked", help="Only what experts have marked.")]
Tuning = Annotated[bool, typer.Option("--tuning", help="Only the marks on the tuning tasks: try a version.")]
HeldOut = Annotated[bool, typer.Option("--held-out", help="Only the marks on the other tasks: measure a version.")]
LastErrors = Annotated[
    bool, typer.Option("--last-errors", help="Only what its earlier versions got wrong on the tuning tasks.")
]
Repeat = Annotated[int, typer.Option(metavar="K", help="Make run number K, to measure consistency.")]
Trial = Annotated[bool, typer.Option("--trial", help="Only ten calls.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Print the forecast, and call nothing.")]


def read_limits(*, concurrency: int, retries: int, timeout: float, budget: str | None) -> RunLimits:
    amount = None if budget is None else unambiguous(budget.lstrip(BUDGET_SIGNS))
    return RunLimits(concurrency=concurrency, retries=retries, timeout=timeout, budget=amount)


def choose_extent(*, trial: bool, marked: bool = False, unread: bool = False) -> Extent:
    if unread and (marked or trial):
        raise InputError("--unread does not go with --marked or --trial.")
    if unread:
        return Extent.UNREAD
    if marked and trial:
        raise InputError("Give --marked or --trial, not both.")
    if marked:
        return Extent.MARKED
    return Extent.TRIAL if trial else Extent.ALL


def on_one_side(scope: RunScope, *, tuning: bool, held_out: bool, last_errors: bool) -> RunScope:
    """Narrow a scope to the marks on one side of the split, if any of these flags is given."""
    chosen = sum([tuning, held_out, last_errors])
    if not chosen:
        return scope
    if chosen > 1 or scope.extent in (Extent.TRIAL, Extent.UNREAD):
        raise InputError("Give only one of --tuning, --held-out, --last-errors, --trial and --unread.")
    extent = Extent.LAST_ERRORS if last_errors else Extent.MARKED
    return replace(scope, extent=extent, side=SplitSide.HELD_OUT if held_out else SplitSide.TUNING)
