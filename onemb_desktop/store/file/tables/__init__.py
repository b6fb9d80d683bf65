"""The tables of the newest format, and the triggers that guard its logs.

Files are laid out by `store/file/migrations`, and a test holds the two together. Table classes do not validate, so the
rules are CHECK constraints. Amounts are decimal text, lists and unknown fields are JSON text, and times are UTC
milliseconds.
"""

from sqlmodel import SQLModel

from onemb_desktop.store.file.tables import importing, judging, marking, project, tasks, team, value

__all__ = ["importing", "judging", "marking", "project", "tasks", "team", "triggers", "value"]

_APPEND_ONLY = (
    "batch", "withdrawal", "source", "change", "entry", "replacement", "exposure", "flag", "estimate", "wage",
    "rate", "rate_choice", "given_value", "judge", "price", "call", "call_text", "call_body", "draw", "draw_item",
    "review_step", "receipt", "remark",
)  # fmt: skip
_NEVER_DELETED = (*_APPEND_ONLY, "rater", "packet", "provider_batch")
_BATCH_OF_REMOVABLE = {
    "entry": "OLD.batch_id",
    "estimate": "OLD.batch_id",
    "rate_choice": "OLD.batch_id",
    "given_value": "OLD.batch_id",
    "replacement": "(SELECT batch_id FROM entry WHERE id = OLD.entry_id)",
}
"""How to find the batch of a row that may be deleted once it is withdrawn, along with what the import created."""
_OWNER_REMAINS = {
    "rate_choice": "(OLD.task_id IS NULL OR OLD.task_id IN (SELECT id FROM task))",
    "given_value": "OLD.task_id IN (SELECT id FROM task)",
    "review_step": "OLD.task_id IN (SELECT id FROM task)",
    "flag": "OLD.criterion_id IN (SELECT id FROM criterion)",
}
"""For a row that may follow a deleted task, the condition that its task is still there."""

_HANDED_ON = ("entry", "estimate", "rate_choice", "given_value", "wage")
"""The logs whose rows can pass to an import that repeated them."""
_REFUSE = "BEGIN SELECT RAISE(ABORT, 'append-only'); END"


def _update_triggers(table: str) -> list[str]:
    if table not in _HANDED_ON:
        return [f"CREATE TRIGGER {table}_no_update BEFORE update ON {table} {_REFUSE}"]
    frozen_columns = ", ".join(
        column.name for column in SQLModel.metadata.tables[table].columns if column.name != "batch_id"
    )
    repeated = f"SELECT 1 FROM repeated WHERE (subject, row_id, batch_id) = ('{table}', OLD.id, NEW.batch_id)"
    return [
        f"CREATE TRIGGER {table}_no_update BEFORE update OF {frozen_columns} ON {table} {_REFUSE}",
        f"CREATE TRIGGER {table}_no_move BEFORE update OF batch_id ON {table} WHEN NOT EXISTS ({repeated}) {_REFUSE}",
    ]


def _delete_trigger(table: str) -> str:
    conditions = []
    if table in _BATCH_OF_REMOVABLE:
        conditions.append(f"{_BATCH_OF_REMOVABLE[table]} NOT IN (SELECT batch_id FROM withdrawal)")
    if table in _OWNER_REMAINS:
        conditions.append(_OWNER_REMAINS[table])
    when = f"WHEN {' AND '.join(conditions)} " if conditions else ""
    return f"CREATE TRIGGER {table}_no_delete BEFORE delete ON {table} {when}{_REFUSE}"


def triggers() -> list[str]:
    """List the SQL of every trigger."""
    on_update = [trigger for table in _APPEND_ONLY for trigger in _update_triggers(table)]
    return on_update + [_delete_trigger(table) for table in _NEVER_DELETED]
