"""A task's responses. A stored text is never overwritten."""

from collections import defaultdict
from typing import Any

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.records import ResponseKey, ResponseRecord
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.import_state import ImportState, Stated
from onemb_desktop.store.importing.tasks import merged_meta
from onemb_desktop.store.tasks.responses import digest_of, key_columns

_STRAY = translatable("Marks created responses that their task lacked ({n}): {examples}. Check for mistyped names.")
_RESPELT = translatable("Model names that differ only in case or spacing are taken as one ({n}): {examples}.")


def take_responses(ledger: ImportState, task: TaskId, stated: Stated[ResponseRecord]) -> dict[ResponseKey, ResponseId]:
    """The id of each response, under its key as the files spell it."""
    if not stated:
        return {}
    db = ledger.db
    stored = {
        ResponseKey(row["model"], row["condition"], row["sample"]): row
        for row in db.named("SELECT * FROM response WHERE task_id = ?", task)
    }
    has_others = bool(stored) or any(not record.implied for _, record in stated)
    groups: dict[ResponseKey, Stated[ResponseRecord]] = defaultdict(list)
    for file, record in stated:
        model = ledger.spelling("model", record.key.model)
        if model != record.key.model:
            ledger.note(_RESPELT, f"{record.key.model} = {model}")
        groups[record.key._replace(model=model)].append((file, record))

    ids: dict[ResponseKey, ResponseId] = {}
    for key, group in groups.items():
        row = stored.get(key)
        if row is None:
            id_ = db.insert("response", task_id=task, **key_columns(key))
            row = {"id": id_, "digest": None, "meta": None}
            ledger.result.added.responses += 1
            if has_others and all(record.implied for _, record in group):
                ledger.note(_STRAY, f"{group[0][1].task} / {key.model}")
        elif not all(record.implied for _, record in group):
            repeated_rows.note(db, ledger.batch, "response", [row["id"]])
        changes = _content(ledger, row, group)
        said = ledger.agreed(group, ("cost", "currency"))
        changes |= {name: str(value) for name, value in said.items() if str(value) != row.get(name)}
        ledger.result.changed.responses += key in stored and bool(changes)
        if (meta := merged_meta(row["meta"], (record.meta for _, record in group))) != row["meta"]:
            changes["meta"] = meta
        db.update("response", row["id"], changes)
        ids |= {record.key: ResponseId(row["id"]) for _, record in group}
    return ids


def _content(ledger: ImportState, row: dict[str, Any], group: Stated[ResponseRecord]) -> dict[str, Any]:
    """Store the text and files where there were none. Returns the columns that then change."""
    changes: dict[str, Any] = {}
    for file, record in group:
        if record.text is None and not record.files:
            continue
        digest, text = digest_of(record.text, record.files), record.text or ""
        if (known := changes.get("digest", row["digest"])) is None:
            ledger.db.insert("response_text", response_id=row["id"], text=text)
            for path, data in record.files or ():
                ledger.db.insert("attachment", response_id=row["id"], path=path, data=data)
            changes = {"digest": digest, "length": len(text) + sum(len(data) for _, data in record.files or ())}
        elif digest != known:
            message = tr(
                "Task {task} already has a different response from {model}. If this is another attempt, give it"
                " another sample number.",
                task=quoted(record.task),
                model=quoted(record.key.model),
            )
            ledger.problem(file, record, message)
    return changes
