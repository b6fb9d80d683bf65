"""Any table, read by way of the plain table format. One that is already in it goes straight through."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.mapping import EXPERT, EXPERT_HOURS, ON, TASK_TEXTS, SheetView, Topic, holds_marks
from onemb_desktop.domain.importing.records import MarkRecord, Record
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.formats.table import plain_table
from onemb_desktop.formats.table.cell_readers import HOURS_FIELDS
from onemb_desktop.formats.table.mapping.first_look import sheet_view
from onemb_desktop.formats.table.mapping.notices import (
    warn_of_assumptions,
    warn_of_oddities,
    warn_of_rewarded_faults,
    warn_of_scales,
)
from onemb_desktop.formats.table.mapping.rewriting import RewrittenTable
from onemb_desktop.formats.table.mapping.survey import Survey
from onemb_desktop.formats.table.suggestions.meanings import is_other_number, is_zero_or_one, praises_or_blames

NAME = plain_table.NAME


def recognises(source: Source) -> bool:
    view = sheet_view(source)  # even of a plain table, so that its columns are known before its turn
    if plain_table.recognises(source):
        return True
    has_marks = any(map(holds_marks, view.roles.values()))
    return has_marks or bool(view.questions) or _has_tasks(view.said.columns.values()) or "task" in view.known.values()


def might_be_mapped(source: Source) -> bool:
    """Say whether the suggestions would make something of a table that is not recognised as it stands."""
    view = sheet_view(source)
    roles = view.mapping.taking(view.pending).columns.values()
    return _has_tasks(roles) or any(map(holds_marks, roles))


def _has_tasks(roles: Collection[str]) -> bool:
    return any(role == "task" or role in TASK_TEXTS for role in roles)


def read(source: Source) -> Iterator[Record]:
    """Yield a table's records, or none if the user must first say what some of its columns are."""
    view = sheet_view(source)
    if view.questions or not (_has_tasks(view.roles.values()) or any(map(holds_marks, view.roles.values()))):
        view.pending = [suggestion._replace(needed=True) for suggestion in view.pending]
    if view.questions:
        _survey_by_guesses(source, view)
        return
    table = _rewrite(source, view, view.mapping.columns)
    mapping = view.mapping
    is_rescaled = bool(mapping.scales or mapping.cut or view.assumed_scales)
    is_reread = ON in (mapping.samples, mapping.sentences) or bool(mapping.rater)
    is_mapped = is_rescaled or is_reread or bool(mapping.columns or mapping.words or view.lacks)
    view.verdicts = not is_mapped and _has_passes_or_fails(source, table.plan.header_for.get("mark"))
    has_rows = bool(view.examples)
    source.leave_unused(_unused_headers(view, is_nested=table.is_nested))
    if has_rows and (is_mapped or (view.verdicts and source.context.mappings.penalties())):
        yield from _read_rewritten(table)
    else:
        yield from _read_as_it_stands(source, table)


def _survey_by_guesses(source: Source, view: SheetView) -> None:
    """Survey a table that cannot be read yet, so that its words are asked about together with its columns."""
    guesses = [
        suggestion._replace(answer=suggestion.answer or EXPERT)
        for suggestion in view.pending
        if suggestion.answer or suggestion.topic is Topic.COLUMN
    ]
    guessed = replace(view, taken=view.taken + guesses, pending=[])
    Survey(_rewrite(source, guessed, guessed.mapping.columns)).run()
    view.pending += guessed.pending
    view.lacks = guessed.lacks
    view.unexplained_criteria = guessed.unexplained_criteria
    view.has_scores = guessed.has_scores
    view.on_penalty = guessed.on_penalty


def _takes_a_note(role: str) -> bool:
    """Only marks and estimates do."""
    return holds_marks(role) or role == "mark" or role in HOURS_FIELDS or role.startswith(EXPERT_HOURS)


def _unused_headers(view: SheetView, *, is_nested: bool) -> list[str]:
    """Return the filled columns that have no role. Where no nested value is used, each goes by its own name."""
    unused = [header for header, examples in view.examples.items() if examples and header not in view.roles]
    if not any(map(_takes_a_note, view.roles.values())):
        unused += [header for header, role in view.roles.items() if role == "note" and view.examples.get(header)]
    if is_nested:
        return [header for header in unused if not header.endswith("[#]")]
    return [header for header in unused if header not in view.paths]


def _rewrite(source: Source, view: SheetView, roles: dict[str, str]) -> RewrittenTable:
    """Return the table in the plain format, and note in its view what it lacks."""
    table = RewrittenTable(source, view, roles)
    view.lacks = table.plan.lacks
    return table


def _read_rewritten(table: RewrittenTable) -> Iterator[Record]:
    survey = Survey(table)
    survey.run()
    if table.context.mappings.accept and table.view.untaken:
        return  # the next attempt takes them
    warn_of_assumptions(table)
    warn_of_oddities(table, survey)
    warn_of_rewarded_faults(table, survey)
    del survey  # it holds a number for every row
    yield from plain_table.read(table)
    warn_of_scales(table)


def _read_as_it_stands(source: Source, table: RewrittenTable) -> Iterator[Record]:
    """Read a plain table. It is surveyed only for its passes, or for words that may need explaining."""
    view = table.view
    view.lacks = ()
    problems_before = source.context.problems.count
    may_have_samples = "response" in table.plan.header_for and "sample" not in table.plan.header_for
    is_surveyed = view.verdicts or (source.context.mappings.accept and may_have_samples)
    if is_surveyed:
        Survey(table, quiet=True).run()
    words = set()
    for record in plain_table.read(source):
        if isinstance(record, MarkRecord):
            words.add(record.word)
        yield record
    has_problems = source.context.problems.count > problems_before
    has_doubtful_digits = any(map(is_zero_or_one, words)) and any(map(is_other_number, words))
    if (has_problems or has_doubtful_digits) and table.plan.mark_headers and not is_surveyed:
        Survey(table, quiet=True).run()


def _has_passes_or_fails(source: Source, header: str | None) -> bool:
    """Say whether a word such as pass stands anywhere in the column."""
    with suppress(InputError):  # the reader meets it again, and reports it
        if header and source.may_hold(("pass", "fail", "met")):
            marks = (row.get(header) for _, row in source.rows())
            return any(isinstance(mark, str) and praises_or_blames(mark) for mark in marks)
    return False
