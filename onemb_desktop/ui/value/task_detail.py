"""What stands beside the table of tasks while everyone's figures show: a task's value, estimates and suggestion."""

from html import escape

from onemb_desktop.analysis.value.suggestions import Neighbour, Suggestion
from onemb_desktop.analysis.value.task_values import TaskValue
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings, ValueBasis
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.value.hours import describe_estimator, describe_hours, describe_steps
from onemb_desktop.summaries.value.task_values import value_arithmetic, value_cell, value_notes
from onemb_desktop.ui.reading.content import OWN, TextKind, TextSection, aside_html

NEIGHBOUR = "neighbour-"
"""How a link to a similar task begins. Its place among the suggestion's neighbours follows."""


def _estimate_html(estimate: Estimate) -> str:
    asides = filter(None, (describe_steps(estimate), estimate.note))
    more = "".join(f'<br><span class="aside">{escape(text)}</span>' for text in asides)
    return f"<p><b>{escape(describe_hours(estimate))}</b> · {escape(describe_estimator(estimate))}{more}</p>"


def _neighbour_html(index: int, neighbour: Neighbour) -> str:
    hours = escape(tr("{hours} h", hours=plain(neighbour.hours, 2)))
    link = f'<a href="{OWN}{NEIGHBOUR}{index}">{escape(neighbour.title or neighbour.task)}</a>'
    return f'<tr><td class="short" align="right">{hours}</td><td class="data">{link}</td></tr>'


def _suggestion_html(suggestion: Suggestion, accuracy: str) -> str:
    caveat = tr("It counts in no total until you accept it.")
    rows = "".join(_neighbour_html(index, neighbour) for index, neighbour in enumerate(suggestion.neighbours))
    return (
        f"<p><b>{escape(describe_hours(suggestion))}</b> · {escape(caveat)}</p>"
        + aside_html(tr("The median and range of the most similar estimated tasks:"))
        + f'<table cellspacing="0" width="100%">{rows}</table>{aside_html(accuracy)}'
    )


def value_section(task: TaskValue, settings: Settings) -> TextSection:
    arithmetic = value_arithmetic(task, settings)
    if task.basis is ValueBasis.GIVEN and arithmetic:
        arithmetic = tr("The estimate, which does not count: {arithmetic}", arithmetic=arithmetic)
    value = f"<p><b>{escape(value_cell(task).text)}</b> {escape(arithmetic)}</p>" if task.value is not None else ""
    return TextSection(value + "".join(map(aside_html, value_notes(task))), tr("Value"), TextKind.HTML)


def hours_section(task: TaskValue, suggestion: Suggestion | None, accuracy: str) -> TextSection:
    if suggestion:
        return TextSection(_suggestion_html(suggestion, accuracy), tr("Suggestion"), TextKind.HTML)
    html = "".join(map(_estimate_html, task.estimates)) or aside_html(tr("No estimate"))
    return TextSection(html, tr("Estimates"), TextKind.HTML)
