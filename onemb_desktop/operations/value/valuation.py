"""Valuing a project, and exporting the values."""

from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from onemb_desktop.analysis.value.hours_times_wage import benefits_factor
from onemb_desktop.analysis.value.task_values import TaskValue, ValueSource
from onemb_desktop.analysis.value.valuation import Valuation, compute_valuation
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import PROVENANCE_WORDS, Provenance
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.formats.containers.sheet_writing import OutputSheet, Shown, Value, write_sheets
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.hours import with_suggestion_accuracy
from onemb_desktop.operations.value.workbook import finance_sheets
from onemb_desktop.operations.whose_marks import Result, default_rater, with_judge_check
from onemb_desktop.store import evidence
from onemb_desktop.summaries.value.task_values import value_arithmetic, value_remarks

_Row = dict[str, Value]
"""By heading."""


def value_project(project: OpenProject, rater: str | None = None, *, or_judge: bool = False) -> Result[Valuation]:
    """Value the project. With `or_judge` and no rater, a judge's verdicts stand in where no expert has marked."""
    facts = with_suggestion_accuracy(project, evidence.read(project.db))
    if rater is None and or_judge:
        rater = default_rater(facts)
    return with_judge_check(facts, compute_valuation(facts, rater), rater)


def export_values(valuation: Valuation, path: Path) -> None:
    """Save a row for each task. A workbook has the finance team's sheets first, and ends with each estimate."""
    sheets = list(value_sheets(valuation))
    if not sheets:
        raise InputError(tr("There is nothing to export yet."))
    write_sheets(path, [*finance_sheets(valuation), *sheets] if path.suffix.lower() == ".xlsx" else sheets[:1])


def value_sheets(valuation: Valuation) -> Iterator[OutputSheet]:
    """Yield the sheet of values and the sheet of estimates, each only if it has rows."""
    values = [_task_row(task, valuation) for task in valuation.tasks]
    estimates = [_estimate_row(task.task, estimate) for task in valuation.tasks for estimate in task.estimates]
    for name, rows in (("values", values), ("estimates", estimates)):
        if rows:
            headings = list(rows[0])
            yield OutputSheet(name, headings, [list(row.values()) for row in rows])


def _exact(amount: Decimal | None) -> Value:
    """Leave an amount unrounded, so that a column adds up to the total. A workbook shows two places."""
    if amount is None:
        return None
    return Shown(float(amount), "#,##0.00", format(round(amount, 10).normalize(), "f"))


def _task_row(task: TaskValue, valuation: Valuation) -> _Row:
    settings = valuation.settings
    accuracy = valuation.suggestion_accuracy if task.source is ValueSource.SUGGESTION else None
    rate = task.rate
    hours = task.hours_range
    by_hours = task.share_of_range_by_hours
    by_hours_and_wage = task.share_of_range_by_hours_and_wage
    return {
        "task": task.task,
        "title": task.title,
        "domain": task.domain,
        "subset": task.subset,
        "value": _exact(task.value),
        "currency": task.currency,
        "in_total": "yes" if task.is_in_totals else "no",
        "basis": task.basis.value if task.basis else None,
        "arithmetic": value_arithmetic(task, settings),
        "mean_hours": _exact(task.hours),
        "estimate_count": task.expert_count,
        "fewest_hours": _exact(hours.low if hours else None),
        "most_hours": _exact(hours.high if hours else None),
        "cost_of_an_hour": _exact(task.hourly_rate),
        "rate_wage": rate.wage if rate else None,
        "rate_currency": rate.currency if rate else None,
        "rate_per": rate.per.value if rate else None,
        "rate_statistic": rate.statistic if rate else None,
        "benefits_factor": benefits_factor(rate, settings) if rate else None,
        "rate_occupation": rate.occupation if rate else None,
        "rate_code": rate.code if rate else None,
        "rate_region": rate.region if rate else None,
        "rate_year": rate.year if rate else None,
        "rate_source": rate.source if rate else None,
        "at_fewest_hours": _exact(by_hours.low if by_hours else None),
        "at_most_hours": _exact(by_hours.high if by_hours else None),
        "at_fewest_hours_and_p25": _exact(by_hours_and_wage.low if by_hours_and_wage else None),
        "at_most_hours_and_p75": _exact(by_hours_and_wage.high if by_hours_and_wage else None),
        "given_amount": _exact(task.given.amount if task.given else None),
        "given_currency": task.given.currency if task.given else None,
        "stand_in_estimates": sum(estimate.provenance != Provenance.GENUINE for estimate in task.estimates),
        "remark": value_remarks(task),
        "rests_on": task.source.value if task.source else None,
        "suggestion_error_hours": round(accuracy.error, 2) if accuracy else None,
    }


def _estimate_row(task_key: str, estimate: Estimate) -> _Row:
    """Lay out an estimate. A suggestion has columns of its own, so that no import or sum takes it for an expert's."""
    own = None if estimate.suggested else estimate
    return {
        "task": task_key,
        "rater": own.rater if own else None,
        "hours": _exact(own.hours if own else None),
        "low": _exact(own.low if own else None),
        "high": _exact(own.high if own else None),
        "steps": "; ".join(f"{step} {hours}" for step, hours in estimate.steps),
        "note": estimate.note,
        "suggested": "yes" if estimate.suggested else "no",
        "provenance": PROVENANCE_WORDS[estimate.provenance],
        "suggestion": None if own else _exact(estimate.hours),
        "accepted_by": None if own else estimate.rater,
    }
