"""Holding replies in a temporary database, so that any number can be taken response by response."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from onemb_desktop.domain.terms import ResponseId


class StagedReply(NamedTuple):
    response: ResponseId
    repeat: int
    criterion: int
    digest: str
    status: int
    body: str


class StagedReplies:
    def __init__(self) -> None:
        self._connection = sqlite3.connect("")
        self._connection.execute("PRAGMA journal_mode = OFF")
        self._connection.execute("CREATE TABLE reply (response, repeat, criterion, digest, status, body)")
        self._connection.execute("CREATE INDEX in_order ON reply (response, repeat, status != 200)")

    def close(self) -> None:
        self._connection.close()

    def add(self, replies: Iterable[StagedReply]) -> int:
        """Add replies, and return how many."""
        return self._connection.executemany("INSERT INTO reply VALUES (?, ?, ?, ?, ?, ?)", replies).rowcount

    def requests_answered(self) -> Iterator[tuple[int, ResponseId, int]]:
        """Give the run, the response and the criterion of each reply."""
        return self._connection.execute("SELECT repeat, response, criterion FROM reply")

    def by_response(self) -> Iterator[list[StagedReply]]:
        """Give the replies on each response in each run. Those that failed come last."""
        rows = self._connection.execute("SELECT * FROM reply ORDER BY response, repeat, status != 200")
        for _, replies in groupby(map(StagedReply._make, rows), lambda reply: (reply.response, reply.repeat)):
            yield list(replies)
