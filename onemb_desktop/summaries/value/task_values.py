"""Each task's value, with its arithmetic."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress

from onemb_desktop.analysis.value.suggestions import Suggestion
from onemb_desktop.analysis.value.task_values import Range, TaskValue, add_up_values, amounts_by_currency
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.summaries.parts.numerals import amounts, money, plain
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Table, Tone
from onemb_desktop.summaries.value.cells import hours_cell, money_cell
from onemb_desktop.summaries.value.hours import hours_range
from onemb_desktop.summaries.value.rates import rate_arithmetic, rate_source


def value_remarks(task: TaskValue) -> str:
    """Say why a task is not in the totals, how firm its hours are, and what other value it has."""
    remarks = []
    if task.excluded_because is not None:
        remarks.append(tr("Excluded: {reason}", reason=task.excluded_because))
    if task.reason is not None:
        remarks.append(task.reason)
    if task.far_apart:
        remarks.append(tr("Estimates far apart"))
    if task.rests_on_suggestion:
        remarks.append(tr("Accepted suggestion"))
    elif len(task.estimates) == 1:
        remarks.append(tr("One estimate"))
    if task.basis is ValueBasis.GIVEN:
        remarks.append(tr("Given directly"))
        if task.estimated:
            remarks.append(tr("estimated {amount}", amount=money(task.estimated.amount, task.estimated.currency)))
    elif task.given:
        remarks.append(tr("given as {amount}", amount=money(task.given.amount, task.given.currency)))
    return tr("; ").join(remarks)


def value_arithmetic(task: TaskValue, settings: Settings) -> str:
    """Say how hours and a rate make a task's value. Empty if it lacks either.

    For example: 25 h (2 experts, 20–30) × $114.22 (BLS 2024 mean $87.86 × 1.3).
    """
    if not (task.rate and task.hours and task.hourly_rate):
        return ""
    if task.rests_on_suggestion:
        about_hours = tr("accepted suggestion")
    else:
        about_hours = trn("{n} expert", "{n} experts", len(task.estimates))
    if task.hours_range and task.hours_range.low != task.hours_range.high:
        about_hours += tr(", ") + hours_range(task.hours_range.low, task.hours_range.high)
    hours = tr("{hours} h", hours=plain(task.hours, 4))
    hourly_rate = money(task.hourly_rate, task.rate.currency, always_cents=True)
    return f"{hours} ({about_hours}) × {hourly_rate} ({rate_arithmetic(task.rate, settings)})"


def _rounding_note() -> str:
    return tr("The value is worked out before the hours and the rate are rounded.")


def value_notes(task: TaskValue) -> list[str]:
    """List what else a reader would ask of one task's value."""
    notes = []
    if remarks := value_remarks(task):
        notes.append(remarks)
    if task.rate:
        notes.append(tr("Source: {source}", source=rate_source(task.rate)))
    if task.basis is ValueBasis.ESTIMATE:
        notes.append(_rounding_note())
    for title, ends in (
        (tr("Scenario: lowest to highest hours"), task.by_hours),
        (tr("Scenario: with 25th to 75th percentile wage"), task.by_hours_and_wage),
    ):
        if ends and task.currency:
            notes.append(f"{title}: {scenario(ends, task.currency)}")
    return notes


def scenario(ends: Range, currency: str) -> str:
    """Write a range of values in whole units, as in $2,600 to $3,900."""
    return tr("{low} to {high}", low=money(ends.low, currency, places=0), high=money(ends.high, currency, places=0))


def value_cell(task: TaskValue) -> Cell:
    if task.value is None or not task.currency:
        return DASH
    return money_cell(task.value, task.currency, tone=Tone.PLAIN if task.is_in_totals else Tone.MUTED)


def _remarks_cell(task: TaskValue) -> Cell:
    return Cell(value_remarks(task), tone=Tone.BAD if task.far_apart else Tone.MUTED)


def _value_column() -> Column:
    return Column(tr("Value"), tr("Hours times the rate, or the value given directly."), numeric=True)


def task_list_titles() -> tuple[str, ...]:
    """Return the titles of the columns that the window's table adds to an expert's own."""
    return tr("Hours"), tr("Per hour"), tr("Value"), tr("Note")


def task_filters() -> dict[str, tuple[str, Callable[[TaskValue], bool]]]:
    """Return the ways to narrow the window's table by everyone's figures: by name, each one's title and test."""
    return {
        "unvalued": (tr("With no value"), lambda task: task.value is None and task.excluded_because is None),
        "unestimated": (tr("No estimate"), lambda task: not task.estimates),
        "one": (tr("One estimate"), lambda task: task.expert_count == 1),
        "far apart": (tr("Far apart"), lambda task: task.far_apart),
        "suggested": (tr("Accepted suggestion"), lambda task: task.rests_on_suggestion),
        "excluded": (tr("Excluded"), lambda task: task.excluded_because is not None),
    }


def describe_listed(tasks: Sequence[TaskValue]) -> str:
    return tr(
        "{n:,} listed; {valued:,} in the total of {total}",
        n=len(tasks),
        valued=sum(task.is_in_totals for task in tasks),
        total=amounts(amounts_by_currency(add_up_values(tasks))) or "–",
    )


def task_list_row(task: TaskValue, suggestion: Suggestion | None) -> tuple[Cell, ...]:
    hours = hours_cell(task.hours)
    remarks = _remarks_cell(task)
    if task.hours_range:
        hours = replace(hours, aside=f"({hours_range(task.hours_range.low, task.hours_range.high)})")
    if task.rests_on_suggestion:
        remarks = replace(remarks, tone=Tone.CAUTION)
    elif suggestion:
        hours = Cell(f"({hours_range(suggestion.low, suggestion.high)})", tone=Tone.MUTED)
        remarks = replace(remarks, text=tr("; ").join(filter(None, (tr("Suggestion only"), remarks.text))))
    hourly_rate = DASH
    if task.rate and task.hourly_rate is not None:
        hourly_rate = money_cell(task.hourly_rate, task.rate.currency)
    return hours, hourly_rate, value_cell(task), remarks


def table(valuation: Valuation) -> Table | None:
    """List the tasks that have a value or part of one, by id. Columns that would be empty are left out."""
    tasks = [task for task in valuation.tasks if task.value is not None or task.estimates or task.rate]
    if not tasks:
        return None
    columns = Column(tr("Task"), task_ids=True), _value_column(), Column(tr("Hours × rate")), Column(tr("Note"))
    rows = [_row_with_arithmetic(task, valuation.settings) for task in tasks]
    is_filled = [any(cell.text for cell in cells) for cells in zip(*rows, strict=True)]
    return Table(
        tr("Value of each task"),
        tuple(compress(columns, is_filled)),
        tuple(tuple(compress(row, is_filled)) for row in rows),
    )


def _row_with_arithmetic(task: TaskValue, settings: Settings) -> tuple[Cell, ...]:
    arithmetic = Cell(value_arithmetic(task, settings), reason=_rounding_note() if task.estimated else "")
    return Cell(task.task), value_cell(task), arithmetic, _remarks_cell(task)
