"""The copy step of an import: from the staged records into the project, task by task, in one transaction."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from onemb_desktop.domain.documents import MISSING_FILE
from onemb_desktop.domain.errors import MarkedChangeError, first_few, quoted
from onemb_desktop.domain.importing.records import (
    AttachmentRecord,
    CriterionRecord,
    EstimateRecord,
    ImportCounts,
    ImportedFile,
    ImportResult,
    MarkRecord,
    OccupationRecord,
    RateRecord,
    Record,
    ResponseRecord,
    TaskRecord,
    ValueRecord,
)
from onemb_desktop.domain.judging.batches import changing_under_batches
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import BatchId, OldMarks, Progress, RaterKind
from onemb_desktop.store import raters
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.importing.criteria import ImportedRubric
from onemb_desktop.store.importing.estimates import take_estimates
from onemb_desktop.store.importing.import_state import ImportState
from onemb_desktop.store.importing.marks import take_marks
from onemb_desktop.store.importing.past_imports import record_tasks, recording_effects
from onemb_desktop.store.importing.rates_and_values import take_rate, take_value
from onemb_desktop.store.importing.responses import take_responses
from onemb_desktop.store.importing.staging import FileRecord, Staging
from onemb_desktop.store.importing.tasks import take_task
from onemb_desktop.store.importing.wages import OccupationRates, take_wages
from onemb_desktop.store.judging.awaiting import judges_with_batches_out
from onemb_desktop.store.tasks import attachments

_CACHE_KB = 64_000
_CHANGES_SHOWN = 10
_NOTHING_TO_COMPARE = translatable(
    "No judge has marked anything that an expert has, so there is nothing to compare yet. If that is a surprise, check"
    " that tasks, models and criteria are named alike."
)
_STRAY_TASKS = translatable("Tasks that the project lacked were created ({n}): {examples}. Check for mistyped ids.")


class StagedFile(NamedTuple):
    name: str
    format: str
    fingerprint: str


def copy_in(
    db: Database,
    staging: Staging,
    files: Sequence[StagedFile],
    result: ImportResult,
    old_marks: OldMarks | None,
    progress: Progress,
    *,
    restate: bool = False,
) -> None:
    """Copy all or nothing, filling in `result`."""
    db.run(f"PRAGMA cache_size = -{_CACHE_KB}")
    with db.unchecked(), db.write(rehearse=result.dry_run):  # every id comes from the project itself
        new_files = _choose_new_files(db, files, result, restate=restate)
        if not new_files:
            return
        batch = _start_batch(db, list(new_files.values()), result)
        state = ImportState(db, batch, result, staging.rater_kinds(), old_marks, restate=restate)
        take_wages(state, staging.wages(new_files))
        with recording_effects(db, batch):
            task_keys = _take_tasks(state, staging, new_files, progress)
            _allow_na_alike(state, task_keys)
        record_tasks(db, batch, task_keys)
        state.warn_of_second_names()
        state.problems.raise_any()
        _raise_if_undecided(state.undecided)
        result.warnings += state.warnings()
        if _changes_what_judges_read(result.changed) and (judges := judges_with_batches_out(db)):
            result.warnings.append(changing_under_batches(judges))
        result.can_audit = len(raters.kinds_with_marks(db)) > 1
        if result.can_audit and result.added.marks and not raters.judges_meet_experts(db):
            result.warnings.append(_why_nothing_to_compare(db))


def _changes_what_judges_read(changed: ImportCounts) -> bool:
    return bool(changed.tasks or changed.criteria or changed.responses)


def _why_nothing_to_compare(db: Database) -> str:
    by_experts = raters.models_marked_by(db, RaterKind.EXPERT)
    by_judges = raters.models_marked_by(db, RaterKind.JUDGE)
    if set(by_experts) & set(by_judges):
        return tr(_NOTHING_TO_COMPARE)
    return tr(
        "The experts marked the responses of {first} and the judges those of {second}, so there is nothing to compare"
        " yet. If a column of models names the judge, do not use it as the model.",
        first=first_few([quoted(model, 30) for model in by_experts]),
        second=first_few([quoted(model, 30) for model in by_judges]),
    )


def _choose_new_files(
    db: Database, files: Sequence[StagedFile], result: ImportResult, *, restate: bool
) -> dict[int, StagedFile]:
    """Return, by their numbers, the files whose content the project has not had. List every file in `result`."""
    known = set()
    if not restate:
        known = {fingerprint for (fingerprint,) in db.run(f"SELECT fingerprint FROM source WHERE {LIVE}")}
    new_files = {}
    for number, file in enumerate(files):
        repeated = file.fingerprint in known
        result.files.append(ImportedFile(file.name, file.format, repeated=repeated))
        if repeated:
            result.held_back += 1
        else:
            known.add(file.fingerprint)
            new_files[number] = file
    return new_files


def _start_batch(db: Database, files: Sequence[StagedFile], result: ImportResult) -> BatchId:
    batch = db.new_batch("import", files[0].name)
    caveats = " ".join(result.caveats)
    for file in files:
        db.insert(
            "source", batch_id=batch, fingerprint=file.fingerprint, name=file.name, format=file.format, caveat=caveats
        )
    return batch


def _take_tasks(state: ImportState, staging: Staging, files: Collection[int], progress: Progress) -> list[str]:
    """Copy every task that these files speak of, and return their keys."""
    occupations = OccupationRates(state)
    has_described_tasks = state.db.value("SELECT 1 FROM task") is not None
    keys: list[str] = []
    only_referred_to = []
    for key, rows in staging.by_task(files):
        progress(tr("Checking and saving"), len(keys) / len(staging.task_numbers))
        is_new = _take_rows_of_task(state, occupations, key, rows)
        if any(_describes_its_task(row.record) for row in rows):
            has_described_tasks = True
        elif is_new:
            only_referred_to.append(key)
        keys.append(key)
    if has_described_tasks:
        for key in only_referred_to:
            state.warn(_STRAY_TASKS, key)
    return keys


def _allow_na_alike(state: ImportState, task_keys: list[str]) -> None:
    """Allow N/A wherever these tasks share a criterion that has one, or judges would see where the experts gave it."""
    if state.newly_allowing_na:
        state.db.run(
            "UPDATE criterion SET allows_na = 1 WHERE NOT allows_na"
            " AND iif(text = '', key, text) IN (SELECT value FROM json_each(?))"
            " AND task_id IN (SELECT id FROM task WHERE key IN (SELECT value FROM json_each(?)))",
            json.dumps(sorted(state.newly_allowing_na)),
            json.dumps(task_keys),
        )


def _describes_its_task(record: Record) -> bool:
    """Say whether a record tells what its task is, where a mark or an estimate only refers to one."""
    if isinstance(record, TaskRecord):
        return bool(record.prompt or record.title)
    return isinstance(record, CriterionRecord) and not record.implied


def _take_rows_of_task(
    state: ImportState, occupations: OccupationRates, key: str, rows: list[FileRecord[Record]]
) -> bool:
    """Copy one task's records, and return whether the task is new."""
    by_type: dict[type, list[FileRecord[Any]]] = defaultdict(list)
    for row in rows:
        by_type[type(row.record)].append(row)

    task, is_new = take_task(state, key, by_type[TaskRecord])
    for _, attachment in by_type[AttachmentRecord]:
        if attachment.data != MISSING_FILE:
            state.result.added.attachments += attachments.put(state.db, task, attachment.path, attachment.data)
        elif not attachments.read_file(state.db, task, None, attachment.path):
            attachments.put(state.db, task, attachment.path, MISSING_FILE)
    rubric = ImportedRubric(state, task, key)
    rubric.take_criteria(by_type[CriterionRecord])
    rubric.check_tree_has_no_penalty(rows[0])
    responses = take_responses(state, task, by_type[ResponseRecord])
    take_marks(state, rubric, responses, by_type[MarkRecord], task_is_new=is_new)
    take_estimates(state, task, by_type[EstimateRecord])
    take_rate(state, task, by_type[RateRecord] + occupations.look_up(task, by_type[OccupationRecord]))
    take_value(state, task, by_type[ValueRecord])
    return is_new


def _raise_if_undecided(changes: list[str]) -> None:
    if not changes:
        return
    lines = [tr("This import changes what existing marks were given for:"), *changes[:_CHANGES_SHOWN]]
    if len(changes) > _CHANGES_SHOWN:
        lines.append("…")
    raise MarkedChangeError("\n".join(lines))
