"""Importing files: reading them into staging, checking them together, and copying them into the project."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from onemb_desktop.domain.errors import InputError, ProblemsError
from onemb_desktop.domain.importing.mapping import (
    EXPERT,
    KnownScales,
    Mappings,
    OverlapError,
    Penalties,
    SheetView,
    Suggestion,
    TableMapping,
    Topic,
    criterion_names,
    table_key,
)
from onemb_desktop.domain.importing.records import CriterionRecord, ImportResult, Record, UsedMapping
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.notation import read_scale
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.formats import task_folders
from onemb_desktop.formats.containers.source import Context
from onemb_desktop.formats.own import archive
from onemb_desktop.formats.recognising import Recognised, recognise
from onemb_desktop.formats.registry import FORMATS_WITH_SCALES
from onemb_desktop.formats.table import plain_table
from onemb_desktop.formats.table.suggestions.shared_scales import share_widest_scales
from onemb_desktop.formats.task_folders import TaskFolders
from onemb_desktop.operations.importing import checks, mappings
from onemb_desktop.operations.importing.deliverables import find_deliverables
from onemb_desktop.operations.importing.first_response import first_response
from onemb_desktop.operations.importing.options import ImportOptions
from onemb_desktop.operations.importing.overlaps import OverlapFinder
from onemb_desktop.operations.importing.raters import as_declared, list_staged_raters
from onemb_desktop.operations.importing.whole_project import restore_export
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing.copy_in import StagedFile, copy_in
from onemb_desktop.store.importing.mappings import marked_criterion_names, penalty_names, scales_by_name
from onemb_desktop.store.importing.staging import Staging, open_staging
from onemb_desktop.store.raters import corrected_kinds
from onemb_desktop.summaries.importing.encodings import encoding_notes
from onemb_desktop.summaries.importing.import_result import unused_notes

_RECORDS_BETWEEN_REPORTS = 1000
_SHARE_FOR_READING = 0.5
_LARGE_BYTES = 1 << 20
_ROWS_PREVIEWED = 100
_ENDINGS_NOT_FOR_A_PROJECT = (".csv", ".tsv", ".json", ".jsonl", ".md", ".xlsx", ".xls", ".ods")


@dataclass(frozen=True)
class Rehearsal:
    """What an import did or would do, or what stands in its way."""

    sheets: list[SheetView]
    result: ImportResult
    error: InputError | None
    is_whole: bool = True
    """All the rows were read, and not just the first."""


def import_files(
    project: Path, paths: Sequence[Path], options: ImportOptions | None = None, progress: Progress = no_progress
) -> ImportResult:
    """Import all of the files or nothing, making the project if there is none."""
    outcome = _attempt_until_settled(project, paths, options or ImportOptions(), progress)
    if outcome.error:
        for note in encoding_notes(outcome.result):  # a wrong encoding may be what the error comes from
            outcome.error.add_note(note)
        raise outcome.error
    outcome.result.warnings[:0] = encoding_notes(outcome.result)
    return outcome.result


def rehearse_import(
    project: Path, paths: Sequence[Path], options: ImportOptions, progress: Progress = no_progress
) -> Rehearsal:
    return _attempt_until_settled(project, paths, replace(options, dry_run=True), progress)


def preview_import(
    project: Path, paths: Sequence[Path], options: ImportOptions, progress: Progress = no_progress
) -> Rehearsal:
    """Rehearse an import; of large files, with only their first rows."""
    if sum(path.stat().st_size for path in paths if os.path.isfile(path)) < _LARGE_BYTES:  # noqa: PTH113 (is_file can raise)
        return rehearse_import(project, paths, options, progress)
    first_rows = rehearse_import(project, paths, replace(options, most_rows=_ROWS_PREVIEWED), progress)
    return replace(first_rows, is_whole=False)


def _attempt_until_settled(
    project: Path, paths: Sequence[Path], options: ImportOptions, progress: Progress
) -> Rehearsal:
    """Attempt the import. If reading the files whole gave more suggestions to accept, start again by those."""
    taken: dict[str, list[Suggestion]] = {}
    while True:
        attempt = _Import(paths, options, progress, taken)
        try:
            attempt.run(project)
        except InputError as error:
            further = {table.name: table.untaken for table in attempt.sheets if options.accept and table.untaken}
            if all(set(suggestions) <= set(taken.get(name, ())) for name, suggestions in further.items()):
                return Rehearsal(attempt.sheets, attempt.result, error)
            taken = taken | {name: taken.get(name, []) + suggestions for name, suggestions in further.items()}
        else:
            return Rehearsal(attempt.sheets, attempt.result, None)


class _Import:
    """One attempt at an import. `sheets` and `result` hold what it learnt, even if it fails."""

    def __init__(
        self, paths: Sequence[Path], options: ImportOptions, progress: Progress, taken: dict[str, list[Suggestion]]
    ) -> None:
        self.result = ImportResult(dry_run=options.dry_run)
        self._paths = paths
        self._options = options
        self._progress = progress
        self._last_report = (tr("Checking the files"), 0.0)
        self._mappings = Mappings(accept=options.accept, taken=taken)
        self._context = Context(
            rater=options.rater,
            rater_kind=options.rater_kind,
            blind=options.blind,
            warn=self.result.warnings.append,
            mappings=self._mappings,
            chosen_encodings=options.encodings,
            encodings=self.result.encodings,
            check_cancelled=lambda: progress(*self._last_report),
            most_rows=options.most_rows,
        )
        self._overlaps = OverlapFinder(self._mappings)
        self._staged_files: list[StagedFile] = []
        self._format_by_file: dict[str, str] = {}
        self._task_folders: list[TaskFolders] = []

    @property
    def sheets(self) -> list[SheetView]:
        return list(self._mappings.sheets.values())

    def run(self, project: Path) -> None:
        checks.check_options(self._options)
        exports = [path for path in self._paths if archive.recognises(path)]
        if exports:
            self._restore_export(project, exports[0])
            return
        self._mappings.given = mappings.check_mapping(self._options.mapping)
        with _open_target(project, self._options.dry_run, self._progress) as db, open_staging() as staging:
            self._prepare_mappings(db)
            self._stage_files(db, staging)
            self._describe_staged(db, staging)
            self._check_staged(db, staging)
            self._check_bare_ids(db, staging)
            self._copy(db, staging, self.result)
            self._keep_mappings(db)

    def _restore_export(self, project: Path, export: Path) -> None:
        if len(self._paths) > 1:
            raise InputError(tr("{file} is a whole project. Import it by itself.", file=export.name))
        with _open_target(project, self._options.dry_run, self._progress) as db:
            restore_export(db, export, self.result, self._progress)

    def _prepare_mappings(self, db: Database) -> None:
        self._mappings.chosen = dict(self._options.chosen)
        for table, model in self._options.models.items():
            said = self._mappings.chosen.get(table_key(table), TableMapping())
            self._mappings.chosen[table_key(table)] = replace(said, model=model)
        if not self._options.forget:
            self._mappings.recall = lambda key: mappings.recall(db, key).without_names()
        self._mappings.penalties = cache(lambda: self._find_penalties(db))
        self._mappings.scales = cache(lambda: self._find_scales(db))
        self._mappings.marked = cache(lambda: marked_criterion_names(db))

    def _stage_files(self, db: Database, staging: Staging) -> None:
        kinds = corrected_kinds(db) | self._options.rater_kinds
        ahead = self._context_that_takes_suggestions()
        if self._options.format in (None, task_folders.NAME, plain_table.NAME):
            self._task_folders = find_deliverables(db, self._paths, ahead)
        self._context.named_files = ahead.named_files
        files = recognise(self._paths, self._context, self._options.format, self._task_folders)
        self._format_by_file = {file.name: file.format for file in files}
        self._forget_tables_passed_over(files)  # now, in case reading fails
        for number, file in enumerate(files):
            records = self._read_with_progress(files, number)
            if kinds or self._options.provenance:
                records = as_declared(records, kinds, self._options.provenance)
            if len(files) > 1:
                records = self._overlaps.watch(file.name, records)
            self._staged_files.append(StagedFile(file.name, file.format, staging.add_file(number, records)))
        self._forget_tables_passed_over(files)  # and again, since reading notes tables too

    def _describe_staged(self, db: Database, staging: Staging) -> None:
        """Say who marked, and what was left unused."""
        result = self.result
        result.raters = list_staged_raters(db, staging, guess=self._options.accept)
        unused = self._context.unused
        result.unused = {name: list(unused[name]) for name in self._format_by_file if unused.get(name)}
        result.warnings += unused_notes(result)
        if self._options.dry_run:
            result.first_response = first_response(staging, len(self._staged_files))

    def _read_with_progress(self, files: list[Recognised], number: int) -> Iterator[Record]:
        file = files[number]
        step = tr("Reading {file}", file=file.name)
        for count, record in enumerate(file.records):
            if count % _RECORDS_BETWEEN_REPORTS == 0:
                self._last_report = (step, _SHARE_FOR_READING * (number + file.share_read()) / len(files))
                self._progress(*self._last_report)
            yield record

    def _forget_tables_passed_over(self, files: list[Recognised]) -> None:
        """Keep only the tables that have rows, and that are being imported or have a problem."""
        names = {file.name for file in files}
        problems = self._context.problems.messages
        for slot, table in list(self._mappings.sheets.items()):
            matters = table.name in names or any(problem.startswith(f"{table.name}:") for problem in problems)
            if not (table.examples and matters):
                del self._mappings.sheets[slot]

    def _check_staged(self, db: Database, staging: Staging) -> None:
        problems = self._context.problems
        if self.sheets or not (staging.is_empty or problems.count):
            checks.check_mapped_columns_exist(self._mappings.given, self.sheets)
            checks.check_named_tables_exist(self._options.models, self.sheets)
        share_widest_scales(self.sheets)
        checks.stop_if_unsettled(self.sheets, problems, accept=self._options.accept)
        problems.raise_any()
        checks.check_named_files_exist(self._options.encodings, self.result.encodings)
        if overlapping := self._overlaps.overlapping_tables():
            for table in overlapping:
                reason = tr("Several tables mark the same things, so each may be of another model.")
                table.pending.append(Suggestion(Topic.MODEL, "", table.title, reason, needed=False))
            message = tr("Nothing was imported, because several tables mark the same things and name no model.")
            raise OverlapError(message, overlapping, bare=False)
        checks.check_named_raters_exist(self._options.rater_kinds, self.result.raters)
        self.result.warnings += checks.check_scales_were_used(self._mappings.given, self.sheets)
        self.result.warnings += checks.warn_of_unweighted_passes(db, self.sheets, staging.criteria())
        self.result.caveats = tuple(sorted(self._context.caveats))
        if staging.is_empty:
            raise InputError(tr("Nothing was imported, because the files hold no rows."))

    def _check_bare_ids(self, db: Database, staging: Staging) -> None:
        """Stop and ask if bare ids would replace or contradict other marks: they may number other items."""
        tables = [table for table in self.sheets if table.bare_ids and not table.mapping.ids]
        if not tables:
            return
        trial = ImportResult(dry_run=True)
        try:
            self._copy(db, staging, trial)
        except ProblemsError as error:
            if _differ_on_a_scale(tables) or not any(_names_several(problem, tables) for problem in error.problems):
                return  # the real copy reports it
            _note_ids_clash(tables)
            message = tr("Nothing was imported, because several tables give the same ids different marks.")
            raise OverlapError(message, tables, bare=True) from error
        if trial.changed.marks:
            _note_ids_clash(tables)
            checks.stop_if_unsettled(self.sheets, self._context.problems, accept=False)

    def _copy(self, db: Database, staging: Staging, result: ImportResult) -> None:
        def progress(step: str, share: float) -> None:
            self._progress(step, _SHARE_FOR_READING + share * (1 - _SHARE_FOR_READING))

        options = self._options
        copy_in(db, staging, self._staged_files, result, options.old_marks, progress, restate=options.restate)

    def _keep_mappings(self, db: Database) -> None:
        """List the mappings in the result, and remember them for the next files with these headers."""
        for table in self.sheets:
            mapping = table.mapping
            if mapping or table.untaken:
                used = UsedMapping(table.name, table.title, mapping, table.remembered, table.taken, table.untaken)
                self.result.mappings.append(used)
            if not self._options.dry_run:
                mappings.remember(db, table, afresh=self._options.forget)

    def _find_penalties(self, db: Database) -> Penalties:
        """Find the penalties as the files will leave them. It reads them all again, so only pass and fail ask it."""
        penalties = penalty_names(db)
        for record in self._read_criteria_ahead(without={table.name for table in self.sheets if not table.has_weights}):
            if record.weight is not None:
                criterion = criterion_names(record.task, record.ref.key, record.ref.text)
                if record.weight < 0:
                    penalties |= criterion
                else:
                    penalties -= criterion
        return penalties

    def _find_scales(self, db: Database) -> KnownScales:
        """Find the criteria's scales as the files will leave them, reading again any file that may state one."""
        scales = scales_by_name(db)
        stating_none = {name for name, format_ in self._format_by_file.items() if format_ not in FORMATS_WITH_SCALES}
        stating_none |= {table.name for table in self.sheets if not table.has_scales}
        stating_none -= {table.name for table in self.sheets if table.has_scales}  # two files may have one name
        if self._format_by_file.keys() - stating_none:
            for record in self._read_criteria_ahead(without=stating_none):
                if record.scale:
                    names = criterion_names(record.task, record.ref.key, record.ref.text)
                    scales |= dict.fromkeys(names, read_scale(record.scale))
        return scales

    def _read_criteria_ahead(self, without: set[str]) -> Iterator[CriterionRecord]:
        """Read the criteria of all the files but the tables with these names, before their turn."""
        files = recognise(self._paths, self._context_that_asks_nothing(), self._options.format, self._task_folders)
        names = [file.name for file in files]
        for number, file in enumerate(files):
            if file.format == task_folders.NAME or (file.name in without and names.count(file.name) == 1):
                continue
            for record in self._read_with_progress(files, number):
                if isinstance(record, CriterionRecord):
                    yield record

    def _context_that_asks_nothing(self) -> Context:
        """Return a context in which every open question has some answer, and whose warnings go nowhere."""
        chosen = dict(self._mappings.chosen)
        for table in self.sheets:
            unsettled = [question for question in table.questions if question.topic is Topic.COLUMN]
            guesses = [question._replace(answer=question.answer or EXPERT) for question in unsettled]
            chosen[table.key] = replace(table.mapping.taking(guesses), scales={})
        return Context(
            rater=self._options.rater or "?",
            rater_kind=self._options.rater_kind,
            mappings=replace(
                self._mappings,
                given=replace(self._mappings.given, scales={}),
                chosen=chosen,
                penalties=set,
                scales=dict,
                sheets={},
                accept=False,
                taken={},
            ),
            chosen_encodings=self._options.encodings,
            named_files=set(self._context.named_files),
            most_rows=self._options.most_rows,
        )

    def _context_that_takes_suggestions(self) -> Context:
        """Return one like it for before any table has been seen. It reads all the rows, even for a preview."""
        context = self._context_that_asks_nothing()
        context.mappings.accept = True
        context.mappings.taken = self._mappings.taken
        return replace(context, most_rows=None, check_cancelled=self._context.check_cancelled)


def _names_several(problem: str, tables: list[SheetView]) -> bool:
    return sum(table.name in problem for table in tables) > 1


def _differ_on_a_scale(tables: list[SheetView]) -> bool:
    """Say whether the tables give one criterion two scales, which is no sign that their ids clash."""
    given = {(name, read_scale(scale).labels) for table in tables for name, scale in table.mapping.scales.items()}
    return len(given) > len({name for name, _ in given})


def _note_ids_clash(tables: list[SheetView]) -> None:
    for table in tables:
        table.ids_clash = True


@contextmanager
def _open_target(project: Path, dry_run: bool, progress: Progress) -> Iterator[Database]:
    """Open the project, or make one: at its path if the import succeeds, and nowhere for a dry run."""
    if os.path.lexists(project):
        with Database.reading(project) if dry_run else Database.open(project, progress=progress) as db:
            yield db
    elif project.suffix.lower() in _ENDINGS_NOT_FOR_A_PROJECT:
        raise InputError(
            tr("{file} is no name for a project. Give the project first, then the files.", file=project.name)
        )
    elif dry_run:
        with tempfile.TemporaryDirectory() as folder, Database.creating(Path(folder, project.name)) as db:
            yield db
    else:
        with Database.creating(project) as db:
            yield db
