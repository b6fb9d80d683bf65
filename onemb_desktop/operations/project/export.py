"""Writing a project's contents for other tools."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import TypeVar

from onemb_desktop.analysis.report.anonymity import anonymous
from onemb_desktop.analysis.scores.leaderboard import Scores, score_models
from onemb_desktop.analysis.value.valuation import value
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.formats.benchmarks.onemillion import writing
from onemb_desktop.formats.containers.sheet_writing import OutputSheet, Value, write_parquet, write_sheets
from onemb_desktop.formats.own import archive as archive_format
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.results import default_rater
from onemb_desktop.operations.value.valuation import value_sheets
from onemb_desktop.store import evidence
from onemb_desktop.store.project import archive, mark_export
from onemb_desktop.store.tasks import tasks
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice, whose

T = TypeVar("T")


class Content(StrEnum):
    MARKS = "marks"
    PROJECT = "project"
    RESULTS = "results"
    TASKS = "tasks"


ENDINGS = {
    Content.MARKS: (".xlsx", ".csv", ".parquet"),
    Content.PROJECT: (".jsonl",),
    Content.RESULTS: (".xlsx",),
    Content.TASKS: (".json",),
}


@dataclass(frozen=True)
class Exported:
    path: Path
    content: Content
    rows: int
    warnings: tuple[str, ...]


class _Counted:
    def __init__(self, progress: Progress, expected: int) -> None:
        self.n, self._progress, self._expected = 0, progress, max(expected, 1)

    def __call__(self, rows: Iterable[T]) -> Iterator[T]:
        for row in rows:
            if self.n % 2000 == 0:
                self._progress(tr("Saving…"), min(self.n / self._expected, 1))
            self.n += 1
            yield row


def export(
    project: OpenProject,
    path: Path,
    content: Content | None = None,
    *,
    pseudonyms: bool = False,
    texts: bool = False,
    rater: str | None = None,
    progress: Progress = no_progress,
) -> Exported:
    """With no `content`, the file's ending decides. `texts` goes with marks, and `rater` with results."""
    ending, db = path.suffix.lower(), project.db
    content = content or next((kind for kind, endings in ENDINGS.items() if ending in endings), None)
    if content is None or ending not in ENDINGS[content]:
        allowed = ENDINGS[content] if content else dict.fromkeys(one for each in ENDINGS.values() for one in each)
        raise InputError(tr("{file} must end in {endings}.", file=path.name, endings=tr(" or ").join(allowed)))
    if path.exists() and path.samefile(project.path):
        raise InputError(
            tr("{file} is a project, and onemb never writes over one. Choose another name.", file=path.name)
        )
    with db.read():
        counts, names = tasks.status(db), mark_export.pseudonyms(db) if pseudonyms else Pseudonyms()
        if not counts.tasks and content is not Content.PROJECT:
            raise InputError(tr("There is nothing to export yet."))
        counted, warnings = _Counted(progress, counts.marks + counts.criteria), []
        if content is Content.PROJECT:
            archive_format.write(path, counted(archive.rows(db, names)))
        elif content is Content.MARKS:
            facts = evidence.read(db)
            header = mark_export.COLUMNS + mark_export.TEXTS * texts + ("audit_caveat",) * bool(facts.caveats)
            caveats = ({"task": facts.tasks[0].key, "audit_caveat": one.value} for one in facts.caveats)
            rows = (
                list(map(row.get, header))
                for row in counted(chain(mark_export.mark_rows(db, names, texts=texts), caveats))
            )
            if ending == ".parquet":
                write_parquet(path, OutputSheet("marks", header, rows), {"sample": int, "repeat": int, "weight": float})
            else:
                write_sheets(path, [OutputSheet("marks", header, rows)])
            warnings += _not_carried(facts)
        elif content is Content.RESULTS:
            write_sheets(
                path, [sheet._replace(rows=counted(sheet.rows)) for sheet in _results(evidence.read(db), rater, names)]
            )
        else:
            warnings += _tasks(project, path, counted)
    return Exported(path, content, counted.n, tuple(warnings))


def _not_carried(facts: Evidence) -> list[str]:
    """What moves a figure, and has no place in a table of marks."""
    missing = (
        tr("the random sample") * bool(facts.draws),
        tr("which tasks a judge was tuned on") * any(rater.tuned for rater in facts.raters),
        tr("which tasks are excluded") * any(task.excluded_because is not None for task in facts.tasks),
        tr("the project's settings") * (facts.settings != Settings()),
    )
    said = tr(
        "A table of marks does not hold {things}. Export the whole project to keep everything.",
        things=tr(", ").join(filter(None, missing)),
    )
    return [said] * any(missing)


def _tasks(project: OpenProject, path: Path, counted: _Counted) -> list[str]:
    db = project.db
    every = (tasks.read(db, row.id) for row in tasks.rows(db))
    return writing.write(path, counted(every))


def _results(facts: Evidence, rater: str | None, names: Pseudonyms) -> Iterator[OutputSheet]:
    rater = default_rater(facts) if rater is None else facts.raters[facts.rater_named(rater)].name
    if names:
        facts, rater = anonymous(facts, names), rater and names.name(rater)
    scores, valued = score_models(facts, rater), value(facts, rater)
    yield _models(scores)
    about = {task.key: (task.domain, task.subset, task.excluded_because) for task in facts.tasks}
    header = ("task", "model", "condition", "sample", "score", "lowest", "highest", "passes", "criteria_unanswered")
    words = {True: "yes", False: "no", None: None}
    rows: list[list[Value]] = [
        [
            r.task,
            r.model,
            r.condition,
            r.sample,
            r.score,
            r.lowest,
            r.highest,
            words[r.passes],
            r.unknown,
            *about[r.task],
        ]
        for r in scores.responses
    ]
    yield OutputSheet("responses", (*header, "domain", "subset", "excluded_because"), rows)
    yield from value_sheets(valued)
    earnings: list[list[Value]] = [
        [one.model, one.condition, code, one.earned[code], assessed, one.undecided[code], one.valued[code]]
        for one in valued.models
        for code, assessed in one.assessed.items()
    ]
    yield OutputSheet(
        "earnings", ("model", "condition", "currency", "earned", "assessed", "undecided", "tasks"), earnings
    )
    notes = (
        stand_in_notice(scores.stand_ins, valued.stand_in_estimates),
        whose(scores.basis),
        tr("Shares run from 0 to 1, and intervals are 95%. An empty cell is unknown, and never zero."),
        tr("A response passes at {mark}%.", mark=f"{100 * scores.pass_mark:g}"),
    )
    yield OutputSheet("about", ("note",), [[note] for note in notes if note])


def _models(scores: Scores) -> OutputSheet:
    ends = [f"{name}{end}" for name in ("score", "pass_rate") for end in ("", "_low", "_high")]
    rows: list[list[Value]] = [
        [
            one.model, one.condition,
            *(end for figure in (one.score, one.pass_rate) for end in (figure.value, figure.low, figure.high)),
            one.tasks, one.complete, one.incomplete, one.unmarked,
        ]
        for one in scores.models
    ]  # fmt: skip
    return OutputSheet("models", ("model", "condition", *ends, "tasks", "complete", "incomplete", "unmarked"), rows)
