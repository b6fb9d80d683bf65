"""A project as the rows of its tables, and back."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.terms import HUMAN, RaterKind, name_key
from onemb_desktop.store.file.database import Database, insert_sql
from onemb_desktop.store.file.migrations import FORMAT_VERSION
from onemb_desktop.store.file.work_logs import work_logs
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.report import COVER_SETTING
from onemb_desktop.store.team import checksums

Row = dict[str, Any]
_DERIVED_TABLES = ("current", "checksum")
"""Left out, and rebuilt on loading."""
_COLUMNS_OF_THE_FILE = {("project", "state")}
"""Left out, since they describe one file and not the project in it."""
_ID_COUNTERS = "sqlite_sequence"
_FREE_TEXT_COLUMNS = ("note", "wording", "label", "reason", "excluded_because")
_PYTHON_TYPES = {"INTEGER": int, "BOOLEAN": int, "FLOAT": float, "BLOB": bytes, "VARCHAR": str}


class ColumnType(NamedTuple):
    python_type: type
    optional: bool


def _column_types(db: Database, table: str) -> dict[str, ColumnType]:
    return {
        name: ColumnType(_PYTHON_TYPES[sql_type], optional=not required)
        for name, sql_type, required in db.run('SELECT name, type, "notnull" FROM pragma_table_info(?)', table)
        if (table, name) not in _COLUMNS_OF_THE_FILE
    }


def layout(db: Database) -> dict[str, dict[str, ColumnType]]:
    """Return the columns of each table that an archive holds, in the order that the tables are written."""
    tables = [name for (name,) in db.run("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")]
    columns_by_table = {
        table: _column_types(db, table)
        for table in tables
        if table not in _DERIVED_TABLES and not table.startswith("sqlite_")
    }
    if _ID_COUNTERS in tables:  # last, since loading the other tables fills it
        columns_by_table[_ID_COUNTERS] = {
            "name": ColumnType(str, optional=False),
            "seq": ColumnType(int, optional=False),
        }
    return columns_by_table


def _anonymous_brief(brief_json: str, names: Pseudonyms) -> str:
    brief = json.loads(brief_json)
    brief["expert"] = names.name(brief["expert"])
    brief["lead"] = names.name(brief["lead"])
    brief["instructions"] = names.within(brief["instructions"])
    return json.dumps(brief, ensure_ascii=False)


def _remove_names(table: str, row: Row, names: Pseudonyms) -> None:
    """Replace people's names in a row with their pseudonyms, and drop whatever else could tell who they are."""
    for column in _FREE_TEXT_COLUMNS:
        if row.get(column) and (table, column) != ("flag", "reason"):  # a flag's reason is a fixed word
            row[column] = names.within(row[column])
    if table in ("entry", "estimate"):
        row["meta"] = None  # another tool's fields, such as an e-mail address
    elif table == "rater" and row["kind"] == RaterKind.EXPERT:
        row["name"] = names.name(row["name"])
        if not row["withdrawn"]:
            row["name_key"] = name_key(row["name"])
    elif table == "response" and row["condition"].lower() == HUMAN:
        row["model"] = names.name(row["model"])
    elif table == "source":  # people name files after people
        row["name"] = f"file-{row['id']}"
    elif table == "written_request":
        row["file"] = "requests.jsonl"
    elif table == "batch" and row["kind"] in ("import", "return"):
        row["label"] = f"{row['kind']}-{row['id']}"
    elif table == "packet":
        row["brief"] = _anonymous_brief(row["brief"], names)
        row["secret"] = b""


def all_rows(db: Database, names: Pseudonyms) -> Iterator[tuple[str, Row]]:
    """Yield every row with its table's name, under pseudonyms if there are any."""
    for table, columns in layout(db).items():
        for values in db.run(f"SELECT {', '.join(columns)} FROM {table}"):
            row = dict(zip(columns, values, strict=True))
            if names:
                if table == "setting" and row["name"].startswith("mapping:"):  # its headers may be people's names
                    continue
                if table == "setting" and row["name"] == COVER_SETTING:  # it names the client, and perhaps experts
                    continue
                _remove_names(table, row, names)
            yield table, row


def is_empty(db: Database) -> bool:
    return not any(db.value(f"SELECT 1 FROM {table}") for table in ("task", "batch", "rater"))


def _checked_values(columns: Mapping[str, ColumnType], row: Row) -> list[object]:
    """Return a row's values in the columns' order. Raises InputError for a field that does not fit."""
    if unknown := row.keys() - columns.keys():
        raise InputError(tr("The field {name} is not known.", name=quoted(min(unknown))))
    for name, (python_type, optional) in columns.items():
        value = row.get(name)
        if type(value) is python_type or (value is None and optional):
            continue
        is_whole_float = python_type is float and type(value) is int
        if not is_whole_float:
            raise InputError(tr("The field {name} is missing, or is of the wrong kind.", name=quoted(name)))
    return [row.get(name) for name in columns]


def _rubric_has_loop(db: Database) -> bool:
    """Say whether some criterion cannot be reached from the top of a rubric."""
    reachable = db.value(
        "WITH RECURSIVE under(id) AS (SELECT id FROM criterion WHERE parent_id IS NULL"
        " UNION SELECT criterion.id FROM criterion JOIN under ON parent_id = under.id) SELECT count(*) FROM under"
    )
    return bool(reachable != db.value("SELECT count(*) FROM criterion"))


def _insert_rows(db: Database, rows: Iterable[tuple[str, Row]]) -> None:
    """Insert an archive's rows in place of the project's own record, and check that they fit together."""
    tables = layout(db)
    db.run("DELETE FROM project")
    try:
        for table, group in groupby(rows, lambda pair: pair[0]):
            columns = tables.get(table)
            if columns is None:
                raise InputError(tr("The table {name} is not known.", name=quoted(table)))
            if table == _ID_COUNTERS:
                db.run(f"DELETE FROM {table}")
            sql = insert_sql(table, columns)
            db.run_many(sql, (_checked_values(columns, row) for _, row in group))
    except (sqlite3.IntegrityError, OverflowError, UnicodeEncodeError) as error:
        raise InputError(tr("The row breaks a rule of the project: {reason}.", reason=error)) from error
    if db.value("PRAGMA foreign_key_check") or db.value("SELECT count(*) FROM project") != 1 or _rubric_has_loop(db):
        raise InputError(tr("Some rows are missing, or do not fit together."))


def load(db: Database, version: int, rows: Iterable[tuple[str, Row]]) -> None:
    """Load the rows of a format into an empty project, in a transaction without foreign keys.

    Those of an older format go into a database of that format first, and through the migrations.
    """
    if version == FORMAT_VERSION:
        _insert_rows(db, rows)
    else:
        with Database.empty(db.path, version) as older:
            with older.transaction():
                _insert_rows(older, rows)
            older.migrate()
            _insert_rows(db, all_rows(older, Pseudonyms()))
    mark_log.rebuild_current(db)
    for log in work_logs(db):
        checksums.add(db, log, first_id=0)
