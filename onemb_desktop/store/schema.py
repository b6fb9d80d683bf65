"""Laying out a new project file, and bringing an older one up to date."""

import uuid
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlmodel import SQLModel

from onemb_desktop.domain.errors import StoreError
from onemb_desktop.domain.language import tr
from onemb_desktop.store import tables

MIGRATIONS = Path(__file__).parent / "migrations"


def _unless_withdrawn(table: str) -> str:
    batch = tables.REMOVABLE.get(table)
    return f" WHEN {batch} NOT IN (SELECT batch_id FROM withdrawal)" if batch else ""


def statements(now: int) -> list[str]:
    """The SQL that makes an empty project in the newest format."""
    dialect = sqlite.dialect()
    made = []
    for table in SQLModel.metadata.sorted_tables:
        made.append(str(CreateTable(table).compile(dialect=dialect)))
        made += sorted(str(CreateIndex(index).compile(dialect=dialect)) for index in table.indexes)
    made += [
        f"CREATE TRIGGER {name}_no_{verb} BEFORE {verb} ON {name}{_unless_withdrawn(name) * (verb == 'delete')}"
        " BEGIN SELECT RAISE(ABORT, 'append-only'); END"
        for name in tables.APPEND_ONLY
        for verb in ("update", "delete")
    ]
    return [*made, f"INSERT INTO project VALUES ('{uuid.uuid4().hex}', 'project', {now}, 0)"]


def migrate(path: Path, old: int, new: int) -> None:
    """Run the Alembic revisions after `old`, in one transaction. A revision's id is its format version."""
    from alembic import command
    from alembic.config import Config

    engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), isolation_level="AUTOCOMMIT")
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.stamp(config, str(old), purge=True)
            command.upgrade(config, str(new))
            connection.exec_driver_sql(f"PRAGMA user_version = {new}")
            connection.exec_driver_sql("COMMIT")
    except sa.exc.DBAPIError as error:
        message = tr("{file} could not be updated, and is unchanged: {reason}.", file=path.name, reason=error.orig)
        raise StoreError(message) from error
    finally:
        engine.dispose()
