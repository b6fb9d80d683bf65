"""What an expert has typed down the grid of hours, with no Qt. A row is saved as soon as it makes sense."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.value.estimates import Estimate, EstimatedTask
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.own_hours import set_hours
from onemb_desktop.summaries.value.estimate_fields import (
    FieldError,
    Typed,
    edited,
    question,
    read_estimate,
    revised,
    typed,
)


@dataclass(frozen=True)
class UnsavedRow:
    """A row that is not saved, and why."""

    texts: Typed
    problem: str
    fields: tuple[str, ...] = ()
    """Those at fault. With none, the expert has only to insist: the figure was questioned, or the write failed."""
    unwritten: bool = False


Rows = dict[str, UnsavedRow | Estimate | None]
_LONGEST_TITLE = 40


def shortened(title: str) -> str:
    return title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1].rstrip() + "…"


class HoursSheet:
    def __init__(self, project: OpenProject, expert: str) -> None:
        self._project, self.expert = project, expert
        self.tasks: dict[str, EstimatedTask] = {}
        self.saved: dict[str, Estimate] = {}
        self.drafts: dict[str, UnsavedRow] = {}
        self.writes = 0
        self._undo: list[Rows] = []
        self._redo: list[Rows] = []

    def load(self, tasks: Sequence[EstimatedTask]) -> None:
        self.tasks = {task.key: task for task in tasks}
        self.saved = {task.key: replace(task.estimates[0], rater=None) for task in tasks if task.estimates}

    def texts(self, key: str) -> Typed:
        return self.drafts[key].texts if key in self.drafts else typed(self.saved.get(key))

    def _read(self, key: str, texts: Typed, *, sure: bool = False) -> UnsavedRow | Estimate | None:
        before = self.saved.get(key)
        try:
            estimate = read_estimate(texts)
        except FieldError as error:
            return UnsavedRow(texts, str(error), error.fields)
        if not sure and (doubt := question(estimate, before)):
            return UnsavedRow(texts, doubt)
        return revised(estimate, before)

    def _put(self, rows: Rows) -> Rows:
        """Returns what would put them back."""
        before: Rows = {key: self.drafts.get(key) or self.saved.get(key) for key in rows}
        ready = {
            key: row for key, row in rows.items() if not isinstance(row, UnsavedRow) and row != self.saved.get(key)
        }
        for key, row in rows.items():
            self.drafts.pop(key, None)
            if isinstance(row, UnsavedRow):
                self.drafts[key] = row
        try:
            if ready:
                set_hours(self._project, self.expert, {self.tasks[key].id: row for key, row in ready.items()})
        except OnembError as error:
            self.drafts |= {key: UnsavedRow(typed(row), str(error), unwritten=True) for key, row in ready.items()}
            return before
        self.writes += bool(ready)
        for key, row in ready.items():
            self.saved.pop(key, None)
            if row:
                self.saved[key] = row
        return before

    def _do(self, rows: Rows) -> None:
        if rows:
            self._undo.append(self._put(rows))
            self._redo.clear()

    def change(self, changes: Mapping[str, Typed]) -> None:
        after = {key: edited(self.texts(key), cells) for key, cells in changes.items()}
        self._do({key: self._read(key, texts) for key, texts in after.items() if texts != self.texts(key)})

    def insist(self, keys: Sequence[str]) -> None:
        self._do({key: self._read(key, self.texts(key), sure=True) for key in keys if key in self.drafts})

    def retry(self) -> list[str]:
        """Write again the rows that the file would not take, and say which they were."""
        keys = [key for key, draft in self.drafts.items() if draft.unwritten]
        self._put({key: self._read(key, self.texts(key), sure=True) for key in keys})
        return keys

    def discard(self, keys: Sequence[str]) -> None:
        self._do({key: self.saved.get(key) for key in keys if key in self.drafts})

    def undo(self, *, redo: bool = False) -> list[str]:
        """Returns the tasks that changed."""
        source, target = (self._redo, self._undo) if redo else (self._undo, self._redo)
        if not source:
            return []
        target.append(self._put(source.pop()))
        return list(target[-1])
