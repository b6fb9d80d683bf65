"""The project file's formats. `format_N.sql` leads to format N from the one before, and format 1 from nothing."""

import sqlite3
from collections.abc import Iterator
from importlib import resources

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, no_progress

FORMAT_VERSION = 2


def _statements(version: int) -> Iterator[str]:
    script = resources.files(__name__).joinpath(f"format_{version}.sql").read_text(encoding="utf-8")
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def migrate(connection: sqlite3.Connection, target: int, progress: Progress = no_progress) -> None:
    """Bring a database to the `target` format. The caller has begun a transaction, with foreign keys off."""
    (present_version,) = connection.execute("PRAGMA user_version").fetchone()
    statements: list[str] = []
    for version in range(present_version + 1, target + 1):
        statements += _statements(version)
    for done, statement in enumerate(statements):
        progress(tr("Updating the file to this release"), done / len(statements))
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {target}")
