"""Finding the files that the user means, and the reader for each."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from onemb_desktop.domain.errors import InputError, MissingRaterError, place, quoted, some
from onemb_desktop.domain.importing.records import Record
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.benchmarks import paperbench
from onemb_desktop.formats.containers import gzip, parquet, workbook
from onemb_desktop.formats.containers.header_row import UnreadableError
from onemb_desktop.formats.containers.source import Context, Source
from onemb_desktop.formats.containers.text_file import TextFile
from onemb_desktop.formats.registry import FORMATS, Format
from onemb_desktop.formats.table.blank_workbook import GUIDE
from onemb_desktop.formats.wages import bls, wage_columns

_DATA_ENDINGS = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".parquet")
_MAYBE_DATA_ENDINGS = (".md", ".markdown", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


@dataclass(frozen=True)
class Recognised:
    name: str
    format: str
    records: Iterator[Record]
    """Read only as they are asked for."""
    share_read: Callable[[], float] = lambda: 0


def _guarded(records: Iterator[Record], name: str, context: Context) -> Iterator[Record]:
    try:
        yield from records
    except MissingRaterError:
        raise
    except InputError as error:
        context.problems.add(f"{place(name, error.line if isinstance(error, UnreadableError) else 0)}: {error}")
    except OSError as error:
        context.problems.add(f"{name}: " + tr("It cannot be read: {reason}.", reason=error.strerror))


def _recognised(source: Source, reader: Format) -> Recognised:
    records = _guarded(reader.read(source), source.name, source.context)
    return Recognised(source.name, reader.NAME, records, lambda: source.share_read())


def recognise(paths: Iterable[Path], context: Context, format_name: str | None = None) -> list[Recognised]:
    """Each file with its reader. In a folder, files that are not data are passed over with a warning."""
    forced = next((known for known in FORMATS if format_name == known.NAME), None)
    if format_name and not forced:
        names = ", ".join(known.NAME for known in FORMATS)
        raise InputError(tr("There is no format {name}. Choose from: {names}.", name=quoted(format_name), names=names))
    found, passed_over = [], []
    for given in dict.fromkeys(paths):
        for path, name, required in _files(given):
            if path.name == paperbench.SUBMISSION and os.path.isdir(path):  # noqa: PTH112
                records = paperbench.read_submission(path, context.warn)
                found.append(Recognised(name, paperbench.NAME, _guarded(records, name, context)))
                continue
            try:
                if not required and _ending(path) not in _MAYBE_DATA_ENDINGS:
                    passed_over.append(name)
                    continue
                found += _tables(path, name, context, forced)
            except UnreadableError as error:
                context.problems.add(f"{place(name, error.line)}: {error}")
            except InputError as error:
                if required:
                    context.problems.add(f"{name}: {error}")
                else:
                    passed_over.append(name)
    if passed_over:
        context.warn(tr("Passed over, as no data that onemb reads: {names}.", names=some(passed_over)))
    if not found and not context.problems.count:
        context.problems.add(tr("There is no file here that onemb can import."))
    return found


def _ending(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _files(given: Path) -> Iterator[tuple[Path, str, bool]]:
    """Each file, the name to call it by, and whether failing to read it is an error."""
    if not os.path.isdir(given) or given.name == paperbench.SUBMISSION:  # noqa: PTH112 (is_dir can raise)
        yield given, given.name, True
        return
    for folder, folders, names in os.walk(given):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        if paperbench.SUBMISSION in folders:
            folders.remove(paperbench.SUBMISSION)
            if not (path := Path(folder, paperbench.SUBMISSION)).is_symlink():
                yield path, path.relative_to(given).as_posix(), True
        if paperbench.RUBRIC in names:
            names = [name for name in names if name not in paperbench.PAPER_FILES]
        for path in sorted(Path(folder, name) for name in names if not name.startswith((".", "~$"))):
            if not path.is_symlink():
                yield path, path.relative_to(given).as_posix(), _ending(path) in _DATA_ENDINGS


def _tables(path: Path, name: str, context: Context, forced: Format | None) -> list[Recognised]:
    if path.suffix.lower() == ".onemb":  # opening it outside SQLite would drop this process's locks on it
        raise InputError(tr("It is a project. Open it instead of importing it."))
    try:
        start = gzip.first_bytes(path)
        if start.startswith(workbook.SIGNATURES):
            return _sheets(workbook.sheets(path, name, context), name, context, forced)
        source = (parquet.ParquetFile if start.startswith(parquet.SIGNATURE) else TextFile)(path, name, context)
    except FileNotFoundError as error:
        raise InputError(tr("There is no such file.")) from error
    except OSError as error:
        raise InputError(tr("It cannot be read: {reason}.", reason=error.strerror)) from error
    return [_recognised(source, forced or _format_of(source))]


def _sheets(sheets: list[workbook.Worksheet], name: str, context: Context, forced: Format | None) -> list[Recognised]:
    """Each visible sheet that is a table. The others are named in a warning, but for the notes that BLS adds."""
    visible = [sheet for sheet in sheets if not sheet.hidden]
    if not visible:
        raise InputError(tr("It holds no rows."))
    notes = bls.NOTES if any(map(bls.recognises, visible)) else (GUIDE.lower(),)
    visible = [sheet for sheet in visible if sheet.title.lower() not in notes] or visible
    tables = [sheet for sheet in visible if any(known.recognises(sheet) for known in FORMATS)] or visible[:1]
    found = [_recognised(sheet, forced or _format_of(sheet)) for sheet in tables]
    if others := [quoted(s.title) for s in sheets if s not in tables and s.title.lower() not in notes]:
        message = tr(
            "Sheets that are hidden, or have no task or occupation column, were passed over: {names}.",
            names=some(others),
        )
        context.warn(f"{name}: {message}")
    return found


def _format_of(source: Source) -> Format:
    for known in FORMATS:
        if known.recognises(source):
            return known
    if not source.first:
        raise InputError(tr("It holds no rows."))
    names = some([quoted(name, 30) for name in source.first], 8)
    if wage_columns.count(source.first):
        message = tr(
            "A table needs a column called “task”, or for wages one called “wage”, “mean” or “median”. This one has:"
            " {names}.",
            names=names,
        )
        raise InputError(message)
    raise InputError(tr("A table needs a column called “task”. This one has: {names}.", names=names))
