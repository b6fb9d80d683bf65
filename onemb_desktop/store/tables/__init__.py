"""The project file's tables. Imported only to create or migrate a file: SQLModel takes a third of a second to load.

Table classes do not validate, so the rules are CHECK constraints. Amounts are decimal text, lists and unknown fields
are JSON text, and times are UTC milliseconds.
"""

from onemb_desktop.store.tables import imports, judges, marks, project, tasks, team, value

__all__ = ["APPEND_ONLY", "REMOVABLE", "imports", "judges", "marks", "project", "tasks", "team", "value"]

APPEND_ONLY = (
    "batch", "withdrawal", "source", "change", "entry", "replacement", "exposure", "flag", "estimate", "wage",
    "rate", "rate_choice", "given_value", "judge", "price", "call", "call_text", "call_body", "draw", "draw_item",
    "review_step", "receipt",
)  # fmt: skip
REMOVABLE = {
    **dict.fromkeys(("entry", "estimate", "rate_choice", "given_value"), "OLD.batch_id"),
    "replacement": "(SELECT batch_id FROM entry WHERE id = OLD.entry_id)",
}
"""How to find the batch of a row that may be deleted once it is withdrawn, along with what the import created."""
