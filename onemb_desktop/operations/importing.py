"""Importing files."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.records import ImportResult, Record
from onemb_desktop.domain.terms import OldMarks, Progress, RaterKind, no_progress
from onemb_desktop.formats import archive
from onemb_desktop.formats.reading import Recognised, recognise
from onemb_desktop.formats.source import Context
from onemb_desktop.operations.restoring import restore_export
from onemb_desktop.store.database import Database
from onemb_desktop.store.intake.run import copy_in
from onemb_desktop.store.staging import staging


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


def import_files(
    project: Path, paths: Sequence[Path], options: ImportOptions | None = None, progress: Progress = no_progress
) -> ImportResult:
    """Import all of the files or nothing, making the project if there is none."""
    options = options or ImportOptions()
    if options.rater is not None and not options.rater.strip():
        raise InputError(tr("A name cannot be empty."))
    result = ImportResult(dry_run=options.dry_run)
    if whole := [path for path in paths if archive.recognises(path)]:
        if len(paths) > 1:
            raise InputError(tr("{file} is a whole project. Import it by itself.", file=whole[0].name))
        with _target(project, options.dry_run) as db:
            restore_export(db, whole[0], result, progress)
        return result
    context = Context(options.rater, options.rater_kind, options.blind, warn=result.warnings.append)
    with _target(project, options.dry_run) as db, staging() as staged:
        found = recognise(paths, context, options.format)
        files = []
        for number, file in enumerate(found):
            fingerprint = staged.add(number, _watched(file, number, len(found), progress))
            files.append((file.name, file.format, fingerprint))
        context.problems.raise_any()
        result.caveats = tuple(sorted(context.caveats))
        if staged.empty:
            raise InputError(tr("Nothing was imported, because the files hold no rows."))
        copy_in(
            db,
            staged,
            files,
            result,
            options.old_marks,
            lambda step, share: progress(step, 0.5 + share / 2),
            restate=options.restate,
        )
    return result


@contextmanager
def _target(project: Path, dry_run: bool) -> Iterator[Database]:
    if os.path.lexists(project):
        with Database.open(project) as db:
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
    for count, record in enumerate(file.records):
        if count % 1000 == 0:
            progress(step, (number + file.share_read()) / files / 2)
        yield record
