"""Importing a task's responses. A stored text is never overwritten."""

from collections import defaultdict
from typing import NamedTuple

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.records import ResponseKey, ResponseRecord
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import ResponseId, TaskId
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.import_state import ImportState, merged_meta
from onemb_desktop.store.importing.staging import FileRecord
from onemb_desktop.store.tasks.responses import digest_of, key_columns

_STRAY = translatable("Marks created responses that their task lacked ({n}): {examples}. Check for mistyped names.")
_RESPELT = translatable("Model names that differ only in case or spacing are taken as one ({n}): {examples}.")

Rows = list[FileRecord[ResponseRecord]]


class _Response(NamedTuple):
    id: ResponseId
    digest: str | None = None
    cost: str | None = None
    currency: str | None = None
    meta: str | None = None


def take_responses(state: ImportState, task: TaskId, rows: Rows) -> dict[ResponseKey, ResponseId]:
    """Add or change responses. Return the id of each, under its key as the files spell it."""
    if not rows:
        return {}
    stored = _stored_responses(state.db, task)
    has_responses = bool(stored) or not _only_implied(rows)
    ids = {}
    for key, group in _group_by_key(state, rows).items():
        response = stored.get(key)
        if response is None:
            response = _Response(ResponseId(state.db.insert("response", task_id=task, **key_columns(key))))
            state.result.added.responses += 1
            if has_responses and _only_implied(group):
                state.warn(_STRAY, f"{group[0].record.task} / {key.model}")
        elif not _only_implied(group):
            repeated_rows.record_repeats(state.db, state.batch, "response", [response.id])
        changed = _fill_in(state, response, group)
        if changed and key in stored:
            state.result.changed.responses += 1
        for row in group:
            ids[row.record.key] = response.id
    return ids


def _only_implied(rows: Rows) -> bool:
    """Say whether the rows speak of their responses only because they mark them."""
    return all(row.record.implied for row in rows)


def _stored_responses(db: Database, task: TaskId) -> dict[ResponseKey, _Response]:
    responses = {}
    for row in db.rows_by_name("SELECT * FROM response WHERE task_id = ?", task):
        key = ResponseKey(row["model"], row["condition"], row["sample"])
        responses[key] = _Response(row["id"], row["digest"], row["cost"], row["currency"], row["meta"])
    return responses


def _group_by_key(state: ImportState, rows: Rows) -> dict[ResponseKey, Rows]:
    groups: dict[ResponseKey, Rows] = defaultdict(list)
    for row in rows:
        key = row.record.key
        model = state.first_spelling("model", key.model)
        if model != key.model:
            state.warn(_RESPELT, f"{key.model} = {model}")
        groups[key._replace(model=model)].append(row)
    return groups


def _fill_in(state: ImportState, response: _Response, group: Rows) -> bool:
    """Store what the rows say of a response. Return whether more than its unknown fields changed."""
    changes = _take_content(state, response, group)
    stored_price = {"cost": response.cost, "currency": response.currency}
    for column, value in state.agreed_values(group, stored_price).items():
        if str(value) != stored_price[column]:
            changes[column] = str(value)
    changed = bool(changes)
    meta = merged_meta(response.meta, (row.record.meta for row in group))
    if meta != response.meta:
        changes["meta"] = meta
    state.db.update("response", response.id, changes)
    return changed


def _take_content(state: ImportState, response: _Response, group: Rows) -> dict[str, object]:
    """Store the text and files where there were none. Return the columns that then change."""
    changes: dict[str, object] = {}
    stored_digest = response.digest
    for row in group:
        record = row.record
        if record.text is None and not record.files:
            continue
        digest = digest_of(record.text, record.files)
        if stored_digest is None:
            stored_digest = digest
            changes = {"digest": digest, "length": _insert_content(state.db, response.id, record)}
        elif digest != stored_digest:
            message = tr(
                "Task {task} already has a different response from {model}. If this is another attempt, give it"
                " another sample number.",
                task=quoted(record.task),
                model=quoted(record.key.model),
            )
            state.add_problem(row, message)
    return changes


def _insert_content(db: Database, response: ResponseId, record: ResponseRecord) -> int:
    """Store a response's text and files, and return their length together."""
    text = record.text or ""
    db.insert("response_text", response_id=response, text=text)
    length = len(text)
    for path, data in record.files or ():
        db.insert("attachment", response_id=response, path=path, data=data)
        length += len(data)
    return length
