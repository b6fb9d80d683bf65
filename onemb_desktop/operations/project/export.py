"""Writing a project's contents for other tools.

In a table of current marks, each row says whether its mark is blind, a ruling or a stand-in. Where an expert
changed a mark after seeing a verdict, `blind_mark` holds the earlier one. Criteria and responses with no mark get
a row with an empty `mark`, so that incomplete responses stay incomplete. A last row carries any `audit_caveat`,
such as that a judge may have seen the marks. A level is written as its label, and the columns `scale`,
`level_guide` and `allow_na` are added where some criterion uses them. `--texts` adds each prompt and response
once.

The table does not hold the random sample, the tuning split, exclusions, the Lite subset, settings, files, hours,
quoted passages, comments on responses or the view that a mark was made in. The export warns when one of the first
five is in use, and with texts, of files. Any export but the whole project can be limited to the Lite subset.

In the whole project's JSON Lines, the first line names the format, each further line is one row, and the last
counts them; `schemas/project-line.schema.json` describes them. It imports by itself, into a new or empty project,
and so does an older release's export. It holds the packets' secrets, so that returns still merge: keep it as you
keep the project.

`--pseudonyms` replaces the experts, and people whose answers are a baseline, with Expert 1, Expert 2 and so on.
Their whole names are also replaced in notes and reasons; a first name alone, or a name within a prompt or
response, is not. File names, imported metadata on marks, remembered column mappings and packets' secrets are left
out, so the copy cannot merge returns. Do not import it into the original: its experts would count twice.

No cell is a live formula. In CSV, a text that begins with `=`, `+`, `-`, `@` or a space gets an apostrophe before
it, which onemb takes off on import. A workbook's cell holds 32,767 characters and its sheet 1,048,576 rows; past
either, nothing is written and the message says where.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.export import ENDINGS_BY_CONTENT, ExportContent, Exported
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.terms import Progress, TaskId, no_progress
from onemb_desktop.formats.benchmarks.onemillion import writing as onemillion_writing
from onemb_desktop.formats.containers.sheet_writing import OutputSheet, write_parquet, write_sheets
from onemb_desktop.formats.own import archive as archive_format
from onemb_desktop.operations.project.export_results import results_sheets
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.hours import with_suggestion_accuracy
from onemb_desktop.store.evidence import read as read_evidence
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project import archive, mark_export
from onemb_desktop.store.project.status import read_status
from onemb_desktop.store.tasks import attachments, tasks
from onemb_desktop.store.tasks.lite import required_lite_tasks

_Row = TypeVar("_Row")
_ROWS_BETWEEN_REPORTS = 2000
_PARQUET_NUMBER_TYPES = {"sample": int, "repeat": int, "weight": float}


class _RowCounter:
    """Counts the rows on their way to a file, and reports the progress."""

    def __init__(self, progress: Progress, expected_rows: int) -> None:
        self.rows = 0
        self._progress = progress
        self._expected_rows = max(expected_rows, 1)

    def counting(self, rows: Iterable[_Row]) -> Iterator[_Row]:
        for row in rows:
            if self.rows % _ROWS_BETWEEN_REPORTS == 0:
                self._progress(tr("Saving…"), min(self.rows / self._expected_rows, 1))
            self.rows += 1
            yield row


def _content_for(path: Path, asked: ExportContent | None) -> ExportContent:
    """Return the content that was asked for, or else the first that suits the file's ending. Refuse a wrong ending."""
    candidates = [asked] if asked else list(ENDINGS_BY_CONTENT)
    for content in candidates:
        if path.suffix.lower() in ENDINGS_BY_CONTENT[content]:
            return content
    allowed = dict.fromkeys(ending for content in candidates for ending in ENDINGS_BY_CONTENT[content])
    raise InputError(tr("{file} must end in {endings}.", file=path.name, endings=tr(" or ").join(allowed)))


def export_to_file(
    project: OpenProject,
    path: Path,
    content: ExportContent | None = None,
    *,
    pseudonyms: bool = False,
    texts: bool = False,
    rater: str | None = None,
    lite: bool = False,
    progress: Progress = no_progress,
) -> Exported:
    """Write the marks, the whole project, the results or the tasks. With no `content`, the file's ending decides.

    `texts` goes with marks, `rater` with results, and `lite`, for only the Lite subset, with all but the project.
    """
    content = _content_for(path, content)
    if path.exists() and path.samefile(project.path):
        raise InputError(
            tr("{file} is a project, and onemb never writes over one. Choose another name.", file=path.name)
        )
    if lite and content is ExportContent.PROJECT:
        raise InputError(tr("The whole project cannot be limited to the Lite subset."))
    db = project.db
    with db.read():
        status = read_status(db)
        names = mark_export.pseudonyms(db) if pseudonyms else Pseudonyms()
        if not status.tasks and content is not ExportContent.PROJECT:
            raise InputError(tr("There is nothing to export yet."))
        wanted = required_lite_tasks(db) if lite else {row.id for row in tasks.list_rows(db)}
        counter = _RowCounter(progress, expected_rows=status.marks + status.criteria)
        warnings: list[str] = []
        match content:
            case ExportContent.PROJECT:
                archive_format.write(path, counter.counting(archive.all_rows(db, names)))
            case ExportContent.MARKS:
                warnings = _write_marks(db, path, names, counter, wanted, texts=texts)
            case ExportContent.RESULTS:
                evidence = with_suggestion_accuracy(project, read_evidence(db))
                sheets = results_sheets(evidence, rater, names, lite=lite)
                write_sheets(path, [sheet._replace(rows=counter.counting(sheet.rows)) for sheet in sheets])
            case ExportContent.TASKS:
                whole_tasks = (tasks.read(db, row.id) for row in tasks.list_rows(db) if row.id in wanted)
                warnings = onemillion_writing.write(path, counter.counting(whole_tasks))
    return Exported(path, content, counter.rows, tuple(warnings))


def marks_as_rows(project: OpenProject, rater: str | None) -> list[dict[str, Any]]:
    """Return the rows of the table of marks that hold one, each with every column."""
    db = project.db
    with db.read():
        evidence = read_evidence(db)
        name = None if rater is None else evidence.raters[evidence.rater_named(rater)].name
        columns = (*mark_export.COLUMNS, *mark_export.scale_columns_in_use(db))
        rows = mark_export.mark_rows(db, Pseudonyms(), {row.id for row in tasks.list_rows(db)}, texts=False)
        return [
            {column: row.get(column) for column in columns}
            for row in rows
            if row.get("rater") and name in (None, row["rater"])
        ]


def _write_marks(
    db: Database, path: Path, names: Pseudonyms, counter: _RowCounter, wanted: set[TaskId], *, texts: bool
) -> list[str]:
    """Write the table of marks, and then a row for each of the audit's caveats. Return the warnings."""
    evidence = read_evidence(db)
    header = (*mark_export.COLUMNS, *mark_export.scale_columns_in_use(db))
    if texts:
        header += mark_export.TEXT_COLUMNS
    if evidence.caveats:
        header += ("audit_caveat",)
    first_key = tasks.read(db, min(wanted)).key
    caveat_rows = [{"task": first_key, "audit_caveat": caveat.value} for caveat in evidence.caveats]
    rows = counter.counting(chain(mark_export.mark_rows(db, names, wanted, texts=texts), caveat_rows))
    sheet = OutputSheet("marks", header, (list(map(row.get, header)) for row in rows))
    if path.suffix.lower() == ".parquet":
        write_parquet(path, sheet, _PARQUET_NUMBER_TYPES)
    else:
        write_sheets(path, [sheet])
    return _warn_of_omissions(evidence, has_files=texts and attachments.has_any(db))


def _warn_of_omissions(evidence: Evidence, *, has_files: bool) -> list[str]:
    """Name whatever the project has that moves a figure or was asked for, and has no place in a table of marks."""
    omitted = []
    if evidence.draws:
        omitted.append(tr("the random sample"))
    if any(rater.tuned for rater in evidence.raters):
        omitted.append(tr("which tasks a judge was tuned on"))
    if any(task.excluded_because is not None for task in evidence.tasks):
        omitted.append(tr("which tasks are excluded"))
    if any(task.lite for task in evidence.tasks):
        omitted.append(tr("which tasks are in the Lite subset"))
    if evidence.settings != Settings():
        omitted.append(tr("the project's settings"))
    if has_files:
        omitted.append(tr("the files of responses and tasks"))
    if not omitted:
        return []
    things = tr(", ").join(omitted)
    return [tr("A table of marks does not hold {things}. Export the whole project to keep everything.", things=things)]
