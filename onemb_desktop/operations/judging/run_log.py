"""The transactions in which a run's results are stored."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from onemb_desktop.domain.errors import StoreError
from onemb_desktop.domain.terms import BatchId
from onemb_desktop.store.file.database import Database


class RunLog:
    def __init__(self, db: Database, label: str) -> None:
        self._db = db
        self._label = label
        self._batch: BatchId | None = None

    @contextmanager
    def storing(self) -> Iterator[BatchId]:
        """Open a transaction in the run's batch. It should be short, and never span a call."""
        with self._db.write(quiet=True):
            batch = self._batch or self._db.new_batch("run", self._label)
            yield batch
        self._batch = batch  # only now, since a failure takes a new batch back

    def announce(self) -> None:
        """Tell open windows that there is something new."""
        with suppress(StoreError), self._db.write():
            pass
