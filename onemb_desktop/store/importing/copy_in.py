"""The copy step of an import."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from onemb_desktop.domain.errors import MarkedChangeError
from onemb_desktop.domain.importing import records as r
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import OldMarks, Progress
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.importing import estimates, marks, past_imports, rates_and_values
from onemb_desktop.store.importing.criteria import Rubric
from onemb_desktop.store.importing.import_state import ImportState
from onemb_desktop.store.importing.responses import take_responses
from onemb_desktop.store.importing.staging import Staging
from onemb_desktop.store.importing.tasks import take_task
from onemb_desktop.store.importing.wages import Occupations, take_wages
from onemb_desktop.store.tasks import attachments, rubrics

_CACHE_KB = 64_000
_STRAY_TASKS = translatable("Tasks that the project lacked were created ({n}): {examples}. Check for mistyped ids.")


def copy_in(
    db: Database,
    staged: Staging,
    files: Sequence[tuple[str, str, str]],
    result: r.ImportResult,
    old_marks: OldMarks | None,
    progress: Progress,
    *,
    restate: bool = False,
) -> None:
    """Copy all or nothing, filling in `result`. Each file is its name, format and fingerprint."""
    db.run(f"PRAGMA cache_size = -{_CACHE_KB}")
    with db.unchecked(), db.write(rehearse=result.dry_run):  # every id comes from the project itself
        known = {fingerprint for (fingerprint,) in db.run(f"SELECT fingerprint FROM source WHERE {LIVE}")}
        known, new = set() if restate else known, set()
        for number, (name, format_name, fingerprint) in enumerate(files):
            result.files.append(r.ImportedFile(name, format_name, repeated=fingerprint in known))
            result.held_back += fingerprint in known
            if fingerprint not in known:
                known.add(fingerprint)
                new.add(number)
        if not new:
            return
        batch = db.new_batch("import", files[min(new)][0])
        for name, format_name, fingerprint in (files[number] for number in sorted(new)):
            db.insert(
                "source",
                batch_id=batch,
                fingerprint=fingerprint,
                name=name,
                format=format_name,
                caveat=" ".join(result.caveats),
            )

        ledger = ImportState(db, batch, result, staged.rater_kinds, old_marks, restate)
        take_wages(ledger, staged.wages(new))
        occupations = Occupations(ledger)
        others_exist = db.value("SELECT 1 FROM task") is not None
        strays = []
        with past_imports.noting(db, batch, spoken_of := list[str]()):
            for done, (key, records) in enumerate(staged.by_task(new)):
                progress(tr("Checking and saving"), done / len(staged.tasks))
                created, described = _take(ledger, occupations, key, records)
                others_exist |= described
                if created and not described:
                    strays.append(key)
                spoken_of.append(key)
        for key in strays if others_exist else ():
            ledger.note(_STRAY_TASKS, key)
        ledger.note_aliases()
        ledger.problems.raise_any()
        if ledger.undecided:
            lines = [tr("This import changes what existing marks were given for:"), *ledger.undecided[:10]]
            raise MarkedChangeError("\n".join(lines + ["…"] * (len(ledger.undecided) > 10)))
        result.warnings += ledger.warnings()


def _take(
    ledger: ImportState, occupations: Occupations, key: str, records: list[tuple[int, r.Record]]
) -> tuple[bool, bool]:
    """Copy one task's records. Returns whether it is new, and whether they describe it or only refer to it."""
    of: dict[type, list[tuple[int, Any]]] = defaultdict(list)
    for stated in records:
        of[type(stated[1])].append(stated)
    task, created = take_task(ledger, key, of[r.TaskRecord])
    for _, attached in of[r.AttachmentRecord]:
        ledger.result.added.attachments += attachments.put(ledger.db, task, attached.path, attached.data)
    rubric = Rubric(ledger, task, key)
    if of[r.CriterionRecord]:
        rubric.take(of[r.CriterionRecord])
        if created and not any(rubric.branches()):
            ledger.db.update("task", task, {"leaves": len(rubric.rows)})
        else:
            rubrics.count_leaves(ledger.db, task)
    rubric.check_tree(*records[0])
    responses = take_responses(ledger, task, of[r.ResponseRecord])
    marks.take_marks(ledger, rubric, responses, of[r.MarkRecord], known=not created)
    estimates.take_estimates(ledger, task, of[r.EstimateRecord])
    rates_and_values.take_rate(ledger, task, of[r.RateRecord] + occupations.rates(task, of[r.OccupationRecord]))
    rates_and_values.take_value(ledger, task, of[r.ValueRecord])
    described = any(record.prompt or record.title for _, record in of[r.TaskRecord])
    return created, described or any(not record.implied for _, record in of[r.CriterionRecord])
