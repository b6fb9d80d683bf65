"""Noticing, call by call, that a judge's server has changed its model."""

from collections.abc import Iterable

from onemb_desktop.domain.judging.judges import Judge
from onemb_desktop.domain.judging.runs import VersionChange
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging.versions import versions_in_run


class VersionWatch:
    def __init__(self, db: Database, judges: Iterable[Judge]) -> None:
        """Start from the version behind the oldest verdicts of each judge, which is the one that was audited."""
        self._names = {judge.id: judge.name for judge in judges}
        self._first: dict[RaterId, str] = {}
        self._warned_of: set[VersionChange] = set()
        with db.read():
            for judge in self._names:
                if versions := versions_in_run(db, judge, repeat=1):
                    self._first[judge] = versions[0].name

    def notice(self, judge: RaterId, version: str | None) -> VersionChange | None:
        """Return the change that a reply shows, the first time in this run that it does."""
        if not version or self._first.setdefault(judge, version) == version:
            return None
        change = VersionChange(self._names[judge], before=self._first[judge], now=version)
        if change in self._warned_of:
            return None
        self._warned_of.add(change)
        return change
