"""A project as the rows of its tables, and back."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.terms import HUMAN, name_key
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.file.migrations import FORMAT_VERSION
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.team import checksums

Row = dict[str, Any]
_DERIVED = ("current", "checksum")
_OF_THE_FILE = {("project", "state")}
_ID_COUNTERS = "sqlite_sequence"
_FREE_TEXT = ("note", "label", "reason", "excluded_because")


def layout(db: Database) -> dict[str, dict[str, tuple[type, bool]]]:
    """Each table's columns, with the type of each and whether it may be null."""
    kinds = {"INTEGER": int, "BOOLEAN": int, "FLOAT": float, "BLOB": bytes, "VARCHAR": str}
    tables = [name for (name,) in db.run("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")]
    found = {}
    for table in tables:
        if table not in _DERIVED and not table.startswith("sqlite_"):
            columns = db.run('SELECT name, type, "notnull" FROM pragma_table_info(?)', table)
            found[table] = {
                name: (kinds[kind], not needed) for name, kind, needed in columns if (table, name) not in _OF_THE_FILE
            }
    if _ID_COUNTERS in tables:  # last, since loading the other tables fills it
        found[_ID_COUNTERS] = {"name": (str, False), "seq": (int, False)}
    return found


def _anonymous(table: str, row: Row, names: Pseudonyms) -> Row:
    row |= {
        name: names.within(row[name]) for name in _FREE_TEXT if row.get(name) and (table, name) != ("flag", "reason")
    }
    if table in ("entry", "estimate"):
        row["meta"] = None  # another tool's fields, such as an e-mail address
    elif table == "rater" and row["kind"] == "expert":
        row["name"] = names.name(row["name"])
        row["name_key"] = row["name_key"] if row["withdrawn"] else name_key(row["name"])
    elif table == "response" and row["condition"].lower() == HUMAN:
        row["model"] = names.name(row["model"])
    elif table == "source":  # people name files after people
        row["name"] = f"file-{row['id']}"
    elif table == "batch" and row["kind"] in ("import", "return"):
        row["label"] = f"{row['kind']}-{row['id']}"
    elif table == "packet":
        brief = json.loads(row["brief"])
        brief |= {
            "expert": names.name(brief["expert"]),
            "lead": names.name(brief["lead"]),
            "instructions": names.within(brief["instructions"]),
        }
        row |= {"brief": json.dumps(brief, ensure_ascii=False), "secret": b""}
    return row


def rows(db: Database, names: Pseudonyms) -> Iterator[tuple[str, Row]]:
    for table, columns in layout(db).items():
        for values in db.run(f"SELECT {', '.join(columns)} FROM {table}"):
            row = dict(zip(columns, values, strict=True))
            if not names:
                yield table, row
            elif not (table == "setting" and row["name"].startswith("mapping:")):  # its headers may be people's names
                yield table, _anonymous(table, row, names)


def is_empty(db: Database) -> bool:
    return not any(db.value(f"SELECT 1 FROM {table}") for table in ("task", "batch", "rater"))


def _checked(columns: Mapping[str, tuple[type, bool]], row: Row) -> list[object]:
    if unknown := row.keys() - columns.keys():
        raise InputError(tr("The field {name} is not known.", name=quoted(min(unknown))))
    for name, (kind, optional) in columns.items():
        value = row.get(name)
        if not (type(value) is kind or (value is None and optional) or (kind is float and type(value) is int)):
            raise InputError(tr("The field {name} is missing, or is of the wrong kind.", name=quoted(name)))
    return [row.get(name) for name in columns]


def _has_loop(db: Database) -> bool:
    rooted = db.value(
        "WITH RECURSIVE under(id) AS (SELECT id FROM criterion WHERE parent_id IS NULL"
        " UNION SELECT criterion.id FROM criterion JOIN under ON parent_id = under.id) SELECT count(*) FROM under"
    )
    return bool(rooted != db.value("SELECT count(*) FROM criterion"))


def _insert(db: Database, stream: Iterable[tuple[str, Row]]) -> None:
    tables = layout(db)
    db.run("DELETE FROM project")
    try:
        for table, group in groupby(stream, lambda pair: pair[0]):
            if (columns := tables.get(table)) is None:
                raise InputError(tr("The table {name} is not known.", name=quoted(table)))
            if table == _ID_COUNTERS:
                db.run(f"DELETE FROM {table}")
            sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
            db.run_many(sql, (_checked(columns, row) for _, row in group))
    except (sqlite3.IntegrityError, OverflowError, UnicodeEncodeError) as error:
        raise InputError(tr("The row breaks a rule of the project: {reason}.", reason=error)) from error
    if db.value("PRAGMA foreign_key_check") or db.value("SELECT count(*) FROM project") != 1 or _has_loop(db):
        raise InputError(tr("Some rows are missing, or do not fit together."))


def load(db: Database, version: int, stream: Iterable[tuple[str, Row]]) -> None:
    """Load the rows of a format into an empty project, in a transaction without foreign keys.

    Those of an older format go into a database of that format first, and through the migrations.
    """
    if version == FORMAT_VERSION:
        _insert(db, stream)
    else:
        with Database.empty(db.path, version) as older:
            with older.transaction():
                _insert(older, stream)
            older.migrate()
            _insert(db, rows(older, Pseudonyms()))
    mark_log.rebuild_current(db)
    for log in checksums.LOGS:
        checksums.add(db, log, first_id=0)
