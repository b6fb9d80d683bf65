"""Reading the logs in which the last row that is not withdrawn stands."""

from typing import Any

from onemb_desktop.store.file.database import LIVE, Database

IMPORTED = "batch_id IN (SELECT id FROM batch WHERE kind = 'import')"
"""An SQL condition: the row came from an import."""


def standing_row(db: Database, table: str, where: str, *values: object) -> dict[str, Any] | None:
    """Return the standing row among those that meet the condition, by its columns' names; None if there is none."""
    rows = db.rows_by_name(f"SELECT * FROM {table} WHERE {where} AND {LIVE} ORDER BY id DESC LIMIT 1", *values)
    return rows[0] if rows else None


def is_standing(table: str, group: str = "task_id") -> str:
    """Return an SQL condition: the row is the one that stands, among those that are alike in the `group` columns."""
    return f"{table}.id IN (SELECT max(id) FROM {table} WHERE {LIVE} GROUP BY {group})"
