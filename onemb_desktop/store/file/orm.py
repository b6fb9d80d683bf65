"""Reading the table classes through SQLModel, inside the project's own transaction.

SQLModel is slow to load, so nothing that launch or Mark imports may import this.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sqlalchemy import NullPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from onemb_desktop.store.file.database import Database


class _LentConnection:
    """The project's connection as SQLAlchemy sees it: it can be queried, but not committed, rolled back or closed."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def cursor(self) -> sqlite3.Cursor:
        return self._db.cursor()

    def create_function(self, *_: object, **__: object) -> None:
        """Do without SQLAlchemy's own SQL functions, which no query uses."""

    def rollback(self) -> None:
        """Leave the transaction to the project."""

    def close(self) -> None:
        """Leave the connection to the project."""


_lender: ContextVar[Database] = ContextVar("lender")
_engine = create_engine("sqlite://", creator=lambda: _LentConnection(_lender.get()), poolclass=NullPool)
"""One engine serves every project, so that each query is compiled once."""


@contextmanager
def session_of(db: Database) -> Iterator[Session]:
    """Give a session for reading. Writes go through `db`, which stamps the logged rows."""
    lent = _lender.set(db)
    try:
        with Session(_engine) as session:
            yield session
    except DBAPIError as error:
        raise (error.orig or error) from None  # SQLite's own error, which the project's transaction explains
    finally:
        _lender.reset(lent)
