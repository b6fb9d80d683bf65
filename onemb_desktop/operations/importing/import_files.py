"""Importing files."""

import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, islice
from pathlib import Path

from onemb_desktop.domain.errors import InputError, ProblemsError, quoted, some
from onemb_desktop.domain.importing.mapping import (
    EXPERT,
    Mapping,
    Mappings,
    OverlapError,
    Penalties,
    SheetView,
    UnsettledError,
    own_key,
)
from onemb_desktop.domain.importing.records import CriterionRecord, ImportResult, Record, UsedMapping
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import OldMarks, Progress, RaterKind, no_progress, wording
from onemb_desktop.formats.containers.source import Context
from onemb_desktop.formats.own import archive
from onemb_desktop.formats.recognising import Recognised, recognise
from onemb_desktop.formats.table.mapping.first_look import same_header
from onemb_desktop.operations.importing import mappings
from onemb_desktop.operations.importing.cross_checks import CrossChecks
from onemb_desktop.operations.importing.whole_project import restore_export
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing.copy_in import copy_in
from onemb_desktop.store.importing.mappings import penalties
from onemb_desktop.store.importing.staging import staging

_BETWEEN_REPORTS = 1000


@dataclass(frozen=True)
class ImportOptions:
    rater: str | None = None
    """Whose the marks are, where a file does not say."""
    rater_kind: RaterKind | None = None
    blind: bool = True
    format: str | None = None
    old_marks: OldMarks | None = None
    restate: bool = False
    """The files correct earlier imports: take every row as it stands, even one that was said before."""
    dry_run: bool = False
    mapping: Mapping = field(default_factory=Mapping)
    """For every table, over what is remembered."""
    chosen: dict[str, Mapping] = field(default_factory=dict)
    """By a table's key, in place of what is remembered."""
    models: dict[str, str] = field(default_factory=dict)
    """By a table's name or title, the model for that table alone."""
    forget: bool = False
    """Use no remembered mapping."""


@dataclass(frozen=True)
class Rehearsal:
    """What an import would do if every proposal were accepted, or what stands in its way."""

    sheets: list[SheetView]
    result: ImportResult
    error: InputError | None


def import_files(
    project: Path, paths: Sequence[Path], options: ImportOptions | None = None, progress: Progress = no_progress
) -> ImportResult:
    """Import all of the files or nothing, making the project if there is none."""
    options = options or ImportOptions()
    result = ImportResult(dry_run=options.dry_run)
    _import(project, paths, options, result, Mappings(), progress)
    return result


def rehearse(
    project: Path, paths: Sequence[Path], options: ImportOptions, progress: Progress = no_progress
) -> Rehearsal:
    result, known, stopped = ImportResult(dry_run=True), Mappings(try_proposals=True), None
    try:
        _import(project, paths, replace(options, dry_run=True), result, known, progress)
    except InputError as error:
        stopped = error
    return Rehearsal(list(known.sheets.values()), result, stopped)


def _import(
    project: Path,
    paths: Sequence[Path],
    options: ImportOptions,
    result: ImportResult,
    known: Mappings,
    progress: Progress,
) -> None:
    if options.rater is not None and not options.rater.strip():
        raise InputError(tr("A name cannot be empty."))
    if whole := [path for path in paths if archive.recognises(path)]:
        if len(paths) > 1:
            raise InputError(tr("{file} is a whole project. Import it by itself.", file=whole[0].name))
        with _target(project, options.dry_run, progress) as db:
            restore_export(db, whole[0], result, progress)
        return
    known.given, known.chosen = mappings.checked(options.mapping), dict(options.chosen)
    known.chosen |= {own_key(name): Mapping(model=model) for name, model in options.models.items()}
    context = Context(options.rater, options.rater_kind, options.blind, warn=result.warnings.append, mappings=known)
    with _target(project, options.dry_run, progress) as db, staging() as staged:
        if not options.forget:
            known.recall = lambda key: _unnamed(mappings.recall(db, key))
        known.penalties = cache(lambda: _penalties(db, paths, options, known, progress))
        found = recognise(paths, context, options.format)
        _keep_tables(known, found, context)
        files, compared = [], CrossChecks(known, len(found))
        for number, file in enumerate(found):
            fingerprint = staged.add(number, compared.watch(file.name, _watched(file, number, len(found), progress)))
            files.append((file.name, file.format, fingerprint))
        _keep_tables(known, found, context)
        sheets = list(known.sheets.values())
        if sheets or not (staged.empty or context.problems.count):
            _check_used(known.given, sheets)
            _check_titles(options.models, sheets)
        _stop_if_unsettled(sheets, context, trying=known.try_proposals)
        context.problems.raise_any()
        if tables := compared.overlapping():
            message = tr("Nothing was imported, because several tables mark the same things and name no model.")
            raise OverlapError(message, tables, bare=False)
        result.warnings += compared.unweighted(db, staged.criteria())
        result.caveats = tuple(sorted(context.caveats))
        if staged.empty:
            raise InputError(tr("Nothing was imported, because the files hold no rows."))

        def copy(into: ImportResult) -> None:
            copy_in(
                db,
                staged,
                files,
                into,
                options.old_marks,
                lambda step, share: progress(step, 0.5 + share / 2),
                restate=options.restate,
            )

        if (bare := [s for s in sheets if isinstance(s, SheetView) and s.bare_ids and not s.mapping.ids]) and _clashes(
            copy, bare
        ):
            for table in bare:
                table.ids_clash = True
            _stop_if_unsettled(sheets, context, trying=False)
        copy(result)
        result.mappings = [
            UsedMapping(sheet.name, sheet.mapping.columns, sheet.mapping.words, sheet.remembered)
            for sheet in sheets
            if sheet.mapping
        ]
        for sheet in () if options.dry_run else sheets:
            mappings.remember(db, replace(sheet, mapping=_unnamed(sheet.mapping)), afresh=options.forget)


def _unnamed(mapping: Mapping) -> Mapping:
    """The next file with these headers is as likely to be of another model or criterion."""
    return replace(mapping, model="", criterion="")


def _check_titles(models: dict[str, str], sheets: list[SheetView]) -> None:
    tables = [sheet for sheet in sheets if isinstance(sheet, SheetView)]
    for name in models:
        if not any(name in (table.name, table.title) for table in tables):
            names = some([quoted(table.title, 30) for table in tables], 12) or "—"
            raise InputError(tr("No table is called {name}. There are: {names}.", name=quoted(name), names=names))


def _keep_tables(known: Mappings, found: list[Recognised], context: Context) -> None:
    """Forget the files and sheets that were looked at and passed over."""
    names, problems = {file.name for file in found}, context.problems.messages
    for slot, sheet in list(known.sheets.items()):
        if not sheet.examples or not (sheet.name in names or any(p.startswith(f"{sheet.name}:") for p in problems)):
            del known.sheets[slot]


def _check_used(given: Mapping, sheets: list[SheetView]) -> None:
    headers = [header for sheet in sheets for header in sheet.examples]
    for name in given.columns:
        if same_header(name) not in map(same_header, headers):
            names = some([quoted(header, 30) for header in dict.fromkeys(headers)], 12)
            raise InputError(
                tr("No table has a column {name}. There are: {names}.", name=quoted(name), names=names or "—")
            )


def _stop_if_unsettled(sheets: list[SheetView], context: Context, *, trying: bool) -> None:
    def open_(sheet: SheetView) -> bool:
        if not trying:
            return sheet.unsettled
        return sheet.asks_pass or not all((*sheet.proposed.values(), *sheet.proposed_words.values()))

    if unsettled := list(filter(open_, sheets)):
        problems = context.problems
        lines = [
            tr("Nothing was imported, because some columns or words need explaining."),
            *problems.first(problems.SHOWN),
        ]
        raise UnsettledError("\n".join(lines), unsettled, problems.first(problems.KEPT))


def _clashes(copy: Callable[[ImportResult], None], tables: list[SheetView]) -> bool:
    """Whether bare ids would replace or contradict other marks. Sheets numbered alike may be of other items."""
    tried = ImportResult(dry_run=True)
    try:
        copy(tried)
    except ProblemsError as error:
        if not any(sum(table.name in problem for table in tables) > 1 for problem in error.problems):
            return False
        for table in tables:
            table.ids_clash = True
        message = tr("Nothing was imported, because several tables give the same ids different marks.")
        raise OverlapError(message, tables, bare=True) from error
    return tried.changed.marks > 0


def _penalties(
    db: Database, paths: Sequence[Path], options: ImportOptions, known: Mappings, progress: Progress
) -> Penalties:
    """In the project, as the files will leave it. It takes a reading of its own, so only pass and fail call for it."""
    guessed = {
        sheet.key: sheet.mapping.over(Mapping({header: role or EXPERT for header, role in sheet.proposed.items()}))
        for sheet in known.sheets.values()
    }
    quiet = replace(known, chosen=known.chosen | guessed, penalties=set, sheets={}, try_proposals=True)
    found = penalties(db)
    files = recognise(paths, Context(options.rater or "?", options.rater_kind, mappings=quiet), options.format)
    unweighted = {s.name for s in known.sheets.values() if "weight" not in (s.known | s.mapping.columns).values()}
    for number, file in enumerate(files):
        if file.name in unweighted and sum(other.name == file.name for other in files) == 1:
            continue
        for record in _watched(file, number, len(files), progress):
            if isinstance(record, CriterionRecord) and record.weight is not None:
                names = {(record.task, name) for name in (record.ref.key, wording(record.ref.text or "")) if name}
                (found.update if record.weight < 0 else found.difference_update)(names)
    return found


@contextmanager
def _target(project: Path, dry_run: bool, progress: Progress) -> Iterator[Database]:
    if os.path.lexists(project):
        with Database.reading(project) if dry_run else Database.open(project, progress=progress) as db:
            yield db
    elif project.suffix.lower() in (".csv", ".tsv", ".json", ".jsonl", ".md", ".xlsx", ".xls", ".ods"):
        raise InputError(
            tr("{file} is no name for a project. Give the project first, then the files.", file=project.name)
        )
    elif dry_run:
        with tempfile.TemporaryDirectory() as folder, Database.creating(Path(folder, project.name)) as db:
            yield db
    else:
        with Database.creating(project) as db:
            yield db


def _watched(file: Recognised, number: int, files: int, progress: Progress) -> Iterable[Record]:
    step = tr("Reading {file}", file=file.name)

    def stretches() -> Iterator[Iterable[Record]]:
        for first in file.records:
            progress(step, (number + file.share_read()) / files / 2)
            yield chain((first,), islice(file.records, _BETWEEN_REPORTS))

    return chain.from_iterable(stretches())
