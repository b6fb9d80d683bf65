"""Finding the files that the user means, and the reader for each."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from onemb_desktop.domain.documents import DOCUMENT_ENDINGS
from onemb_desktop.domain.errors import InputError, MissingRaterError, describe_place, first_few, quoted
from onemb_desktop.domain.importing.records import Record
from onemb_desktop.domain.language import tr
from onemb_desktop.formats import task_folders
from onemb_desktop.formats.benchmarks import paperbench
from onemb_desktop.formats.containers import gzip, inspect_archive, parquet, workbook
from onemb_desktop.formats.containers.header_row import UnreadableError
from onemb_desktop.formats.containers.source import Context, Source
from onemb_desktop.formats.containers.text_file import TextFile
from onemb_desktop.formats.leftovers import read_with_leftovers
from onemb_desktop.formats.registry import FORMATS, Format
from onemb_desktop.formats.table import columns
from onemb_desktop.formats.table.blank_workbook import GUIDE
from onemb_desktop.formats.table.mapping import any_table
from onemb_desktop.formats.task_folders import TaskFolders
from onemb_desktop.formats.wages import bls, wage_columns, wage_table

_DATA_ENDINGS = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".parquet", ".eval")
_MAYBE_DATA_ENDINGS = (".md", ".markdown", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


@dataclass(frozen=True)
class Recognised:
    name: str
    format: str
    records: Iterator[Record]
    """Read only as they are asked for."""
    share_read: Callable[[], float] = lambda: 0


class _Candidate(NamedTuple):
    path: Path
    name: str
    """What messages call it."""
    required: bool
    """Failing to read it is an error."""


def recognise(
    paths: Iterable[Path], context: Context, format_name: str | None = None, responses: Sequence[TaskFolders] = ()
) -> list[Recognised]:
    """Pair each file with its reader. In a folder, files that are not data are passed over with a warning.

    `responses` are the folders among them that are named for tasks.
    """
    forced = _format_named(format_name) if format_name and format_name != task_folders.NAME else None
    recognised = []
    passed_over = []
    for given in dict.fromkeys(paths):
        for candidate in _candidates(given, responses):
            if candidate.path != given and _is_named_by_a_table(candidate.path, context):
                continue
            is_unrelated = any(candidate.path in found.unrelated for found in responses)
            tables = None if is_unrelated else _recognise_candidate(candidate, context, forced)
            if tables is None:
                passed_over.append(candidate.name)
                context.encodings.pop(candidate.name, None)
            else:
                recognised += tables
    for found in responses:
        name = found.root.absolute().name
        records = _reporting_errors(task_folders.read(found, context), name, context)
        recognised.append(Recognised(name, task_folders.NAME, records))
    if passed_over:
        context.warn(tr("Passed over, as no data that onemb reads: {names}.", names=first_few(passed_over)))
    if not recognised and not context.problems.count:
        context.problems.add(tr("There is no file here that onemb can import."))
    if not responses and (advice := _advice_on_deliverables(passed_over)):
        (context.warn if recognised else context.problems.add)(advice)
    return recognised


def _is_named_by_a_table(path: Path, context: Context) -> bool:
    if not context.named_files:
        return False
    real = path.resolve()
    return not context.named_files.isdisjoint((real, *real.parents))


def _advice_on_deliverables(passed_over: list[str]) -> str:
    """Say how documents are imported, if some were passed over that may be meant as responses."""
    in_folders = [name for name in passed_over if "/" in name and name.lower().endswith(DOCUMENT_ENDINGS)]
    if not in_folders:
        return ""
    return tr(
        "To import {file} as a response, keep it in FOLDER/TASK/MODEL, where TASK is the id of a task in this project"
        " or in the same import.",
        file=in_folders[0],
    )


def shallow_tables(paths: Iterable[Path], context: Context) -> Iterator[tuple[Path, Recognised]]:
    """Yield the tables that were given, or lie at most one folder down, where no model's folder can."""
    for given in dict.fromkeys(paths):
        for candidate in _candidates(given, ()):
            if candidate.name.count("/") <= 1 and candidate.path.name != paperbench.SUBMISSION:
                yield from ((candidate.path, table) for table in _recognise_candidate(candidate, context, None) or ())


def may_hold_deliverables(given: Path) -> bool:
    """Say whether a folder has more than tables at its top two levels."""
    if not os.path.isdir(given):  # noqa: PTH112 (is_dir can raise)
        return False
    return any(one.name.count("/") > 1 or not one.required for one in _candidates(given, ()))


def holds_marks(path: Path) -> bool:
    """Say whether a file is a table of marks, or a tool's or benchmark's results, and so no deliverable."""
    context = Context()
    if _ending(path) not in (*_DATA_ENDINGS, *_MAYBE_DATA_ENDINGS):
        return False
    tables = _recognise_candidate(_Candidate(path, path.name, required=True), context, None) or []
    if any(table.format not in (any_table.NAME, bls.NAME, wage_table.NAME) for table in tables):
        return True
    headers = {columns.column_named(header) for view in context.mappings.sheets.values() for header in view.examples}
    return "task" in headers and not headers.isdisjoint(("criterion", "criterion_text"))


def _format_named(name: str) -> Format:
    for known in FORMATS:
        if name == known.NAME:
            return known
    names = ", ".join(known.NAME for known in FORMATS)
    raise InputError(tr("There is no format {name}. Choose from: {names}.", name=quoted(name), names=names))


def _ending(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _candidates(given: Path, responses: Sequence[TaskFolders]) -> Iterator[_Candidate]:
    """Yield a file itself, or a folder's files. A PaperBench submission is a folder that counts as one file."""
    if not os.path.isdir(given) or given.name == paperbench.SUBMISSION:  # noqa: PTH112 (is_dir can raise)
        yield _Candidate(given, given.name, required=True)
        return
    for folder, folders, names in os.walk(given):
        if any(found.holds(Path(folder)) for found in responses):
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        if paperbench.SUBMISSION in folders:
            folders.remove(paperbench.SUBMISSION)
            submission = Path(folder, paperbench.SUBMISSION)
            if not submission.is_symlink():
                yield _Candidate(submission, submission.relative_to(given).as_posix(), required=True)
        if paperbench.RUBRIC in names:
            names = [name for name in names if name not in paperbench.PAPER_FILES]
        for path in sorted(Path(folder, name) for name in names if not name.startswith((".", "~$"))):
            if not path.is_symlink():
                yield _Candidate(path, path.relative_to(given).as_posix(), required=_ending(path) in _DATA_ENDINGS)


def _recognise_candidate(candidate: _Candidate, context: Context, forced: Format | None) -> list[Recognised] | None:
    """Return a file's tables, or None to pass it over. A file with a problem has that reported, and no tables."""
    path, name, required = candidate
    if path.name == paperbench.SUBMISSION and os.path.isdir(path):  # noqa: PTH112 (is_dir can raise)
        records = paperbench.read_submission(path, context.warn)
        return [Recognised(name, paperbench.NAME, _reporting_errors(records, name, context))]
    if not required and _ending(path) not in _MAYBE_DATA_ENDINGS:
        return None
    try:
        return _tables_in_file(candidate, context, forced)
    except UnreadableError as error:  # it is a table, and broken
        context.problems.add(f"{describe_place(name, error.line)}: {error}")
    except InputError as error:
        if not required:  # a folder may hold notes and other files that are no data
            return None
        context.problems.add(f"{name}: {error}")
    return []


def _reporting_errors(records: Iterator[Record], name: str, context: Context) -> Iterator[Record]:
    """Pass records through. An error ends them, and joins the import's problems."""
    try:
        yield from records
    except MissingRaterError:
        raise
    except UnreadableError as error:  # it is a table, and broken
        context.problems.add(f"{describe_place(name, error.line)}: {error}")
    except InputError as error:
        context.problems.add(f"{name}: {error}")
    except OSError as error:
        context.problems.add(f"{name}: " + tr("It cannot be read: {reason}.", reason=error.strerror))


def _with_reader(source: Source, forced: Format | None, *, required: bool) -> Recognised:
    reader = forced or _format_of(source, required=required)
    records = _reporting_errors(read_with_leftovers(reader, source), source.name, source.context)
    return Recognised(source.name, reader.NAME, records, lambda: source.share_read())


def _tables_in_file(candidate: _Candidate, context: Context, forced: Format | None) -> list[Recognised]:
    path, name, required = candidate
    if path.suffix.lower() == ".onemb":  # opening it outside SQLite would drop this process's locks on it
        raise InputError(tr("It is a project. Open it instead of importing it."))
    source: Source
    try:
        start = gzip.first_bytes(path)
        if start.startswith(workbook.SIGNATURES) and inspect_archive.is_one(path):
            source = inspect_archive.InspectArchive(path, name, context)
        elif start.startswith(workbook.SIGNATURES):
            return _tables_in_workbook(workbook.read_sheets(path, name, context), candidate, context, forced)
        elif start.startswith(parquet.SIGNATURE):
            source = parquet.ParquetFile(path, name, context)
        else:
            source = TextFile(path, name, context)
    except FileNotFoundError as error:
        raise InputError(tr("There is no such file.")) from error
    except OSError as error:
        raise InputError(tr("It cannot be read: {reason}.", reason=error.strerror)) from error
    return [_with_reader(source, forced, required=required)]


def _tables_in_workbook(
    sheets: list[workbook.Worksheet], file: _Candidate, context: Context, forced: Format | None
) -> list[Recognised]:
    """Return each visible sheet that is a table. Name the others in a warning, but for sheets of notes."""
    visible = [sheet for sheet in sheets if not sheet.hidden]
    if not visible:
        raise InputError(tr("It holds no rows."))
    titles_of_notes = bls.NOTES if any(map(bls.recognises, visible)) else (GUIDE.lower(),)
    candidates = [sheet for sheet in visible if sheet.title.lower() not in titles_of_notes] or visible
    tables = [sheet for sheet in candidates if any(known.recognises(sheet) for known in FORMATS)] or candidates[:1]
    recognised = [_with_reader(sheet, forced, required=file.required) for sheet in tables]
    others = [sheet.title for sheet in sheets if sheet not in tables and sheet.title.lower() not in titles_of_notes]
    if others:
        message = tr(
            "Sheets that are hidden, or have no task or occupation column, were passed over: {names}.",
            names=first_few([quoted(title) for title in others]),
        )
        context.warn(f"{file.name}: {message}")
    return recognised


def _format_of(source: Source, *, required: bool) -> Format:
    """Return the first format that recognises a source, or say what the source lacks."""
    for known in FORMATS:
        if known.recognises(source):
            return known
    if not source.first:
        raise InputError(tr("It holds no rows."))
    if required and any_table.might_be_mapped(source):
        return any_table
    names = first_few([quoted(name, 30) for name in source.first], 8)
    if wage_columns.count(source.first):
        message = tr(
            "A table needs a column called “task”, or for wages one called “wage”, “mean” or “median”. This one has:"
            " {names}.",
            names=names,
        )
        raise InputError(message)
    raise InputError(tr("A table needs a column called “task”. This one has: {names}.", names=names))
