"""Importing a whole project from its export."""

from collections.abc import Iterator
from pathlib import Path

from onemb_desktop.domain.errors import InputError, describe_place
from onemb_desktop.domain.importing.records import ImportCounts, ImportedFile, ImportResult
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.formats.own import archive as file_format
from onemb_desktop.store import evidence
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project import archive
from onemb_desktop.store.project.status import read_status

_LINES_BETWEEN_REPORTS = 5000


def restore_export(db: Database, path: Path, result: ImportResult, progress: Progress) -> None:
    """Load an export into a project, which must be empty: two histories cannot be interleaved."""
    reader = file_format.Reader(path)

    def rows_with_progress() -> Iterator[tuple[str, archive.Row]]:
        for row in reader:
            if reader.line % _LINES_BETWEEN_REPORTS == 0:
                progress(tr("Reading {file}", file=path.name), 0.5)
            yield row

    with db.unchecked(), db.write(rehearse=result.dry_run):
        if not archive.is_empty(db):
            raise InputError(
                tr(
                    "{file} is a whole project, with its history. Import it by itself into a new project; to add its"
                    " marks here, export them as a table.",
                    file=path.name,
                )
            )
        try:
            archive.load(db, reader.version(), rows_with_progress())
        except InputError as error:
            raise InputError(f"{describe_place(path.name, reader.line)}: {error}") from error
        try:
            loaded = evidence.read(db)
            counts = read_status(db)
        except (ValueError, TypeError, LookupError, ArithmeticError, MemoryError) as error:
            raise InputError(f"{path.name}: " + tr("Some rows are missing, or do not fit together.")) from error
    estimates = sum(len(task.estimates) for task in loaded.tasks)
    result.files.append(ImportedFile(path.name, file_format.NAME, repeated=False))
    result.added = ImportCounts(
        tasks=counts.tasks,
        criteria=counts.criteria,
        responses=counts.responses,
        marks=counts.marks,
        estimates=estimates,
    )
