"""What the totals rest on, in words and a table: experts' hours, onemb's suggestions, and values given directly."""

from collections.abc import Sequence

from onemb_desktop.analysis.value.sources import SourceTotal
from onemb_desktop.analysis.value.task_values import ValueSource
from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.numerals import count, fixed, whole_percent
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Table, Tone
from onemb_desktop.summaries.value.cells import money_cell


def source_titles() -> dict[ValueSource, str]:
    return {
        ValueSource.EXPERTS: tr("Experts' estimates"),
        ValueSource.SUGGESTION: tr("Software's suggestions"),
        ValueSource.GIVEN: tr("Values given directly"),
    }


def parts_from(valuation: Valuation, source: ValueSource) -> list[SourceTotal]:
    """Return what one source adds to each currency's total."""
    return [part for part in valuation.by_source if part.source is source]


def _size(valuation: Valuation, parts: Sequence[SourceTotal]) -> dict[str, str]:
    """Word how much of the value, and how many tasks, these parts of one source hold."""
    if len(valuation.totals) == 1:
        share = tr("{share} of the value", share=whole_percent(parts[0].share or 0))
    else:
        share = tr(" and ").join(
            tr("{share} of the {currency} value", share=whole_percent(part.share or 0), currency=part.currency)
            for part in parts
        )
    return {"share": share, "tasks": trn("{n} task", "{n} tasks", sum(part.tasks for part in parts))}


def describe_sources(valuation: Valuation) -> str:
    """Say how much rests on each source. Empty where nothing is valued."""
    by_experts = parts_from(valuation, ValueSource.EXPERTS)
    suggested = parts_from(valuation, ValueSource.SUGGESTION)
    given = parts_from(valuation, ValueSource.GIVEN)
    if by_experts and not (suggested or given) and valuation.stand_in_estimates:
        return tr("All of it rests on estimates of hours, among which are stand-ins.")
    if by_experts and not (suggested or given):
        return tr("All of it rests on experts' own estimates of hours.")
    if given and not (by_experts or suggested):
        return tr("All the values were given directly, and not worked out from hours.")
    sentences = []
    if by_experts:
        sentences.append(tr("Experts estimated the hours behind {share} ({tasks}).", **_size(valuation, by_experts)))
    if suggested:
        sentences.append(
            tr("Software, not a person, suggested the hours behind {share} ({tasks}).", **_size(valuation, suggested))
        )
    if given:
        sentences.append(tr("Values given directly make {share} ({tasks}).", **_size(valuation, given)))
    return " ".join(sentences)


def describe_suggestion_error(valuation: Valuation) -> str:
    """Say how far suggestions miss. Empty where no total rests on one."""
    if not parts_from(valuation, ValueSource.SUGGESTION):
        return ""
    accuracy = valuation.suggestion_accuracy
    if accuracy is None:
        return tr("The error of the suggestions cannot be measured, since too few tasks have experts' hours.")
    sentence = trn(
        "Tried on the {n} task that experts estimated, suggestions missed by {error} hours a task on average.",
        "Tried on {n} tasks that experts estimated, suggestions missed by {error} hours a task on average.",
        accuracy.tasks,
        error=fixed(accuracy.error, 1),
    )
    if accuracy.error >= accuracy.median_error:
        sentence += " " + tr("Giving every task the same hours would do as well.")
    return sentence


def source_notes(valuation: Valuation) -> tuple[str, ...]:
    """Return what must go with the values wherever they are taken."""
    return tuple(note for note in (describe_sources(valuation), describe_suggestion_error(valuation)) if note)


def who_estimated(valuation: Valuation) -> str:
    """Name the experts whose own estimates are in the totals. Empty if there are none."""
    tasks = [task for task in valuation.tasks if task.is_in_totals and task.source is ValueSource.EXPERTS]
    names = [estimate.rater or tr("somebody unnamed") for task in tasks for estimate in task.estimates]
    return first_few(list(dict.fromkeys(names))) if names else ""


def sources_table(valuation: Valuation) -> Table:
    columns = (
        Column(tr("Rests on")),
        Column(tr("Value"), numeric=True),
        Column(tr("Share"), tr("Of the total in its currency."), numeric=True),
        Column(tr("Tasks"), numeric=True),
    )
    rows = tuple(
        (
            Cell(
                source_titles()[part.source], tone=Tone.CAUTION if part.source is ValueSource.SUGGESTION else Tone.PLAIN
            ),
            money_cell(part.value, part.currency),
            DASH if part.share is None else Cell(whole_percent(part.share), order=part.share),
            count(part.tasks),
        )
        for part in valuation.by_source
    )
    return Table(tr("What the value rests on"), columns, rows)
