"""What an expert has typed down the grid of hours, with no Qt. A row is saved as soon as it makes sense."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.value.estimates import Estimate, EstimatedTask
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.own_hours import set_hours
from onemb_desktop.summaries.value.estimate_fields import (
    FieldError,
    FieldTexts,
    as_typed,
    describe_doubt,
    edited,
    keep_provenance,
    read_estimate,
)


@dataclass(frozen=True)
class UnsavedRow:
    """A row that is not saved, and why."""

    texts: FieldTexts
    problem: str
    fields: tuple[str, ...] = ()
    """Those at fault. With none, the expert has only to insist: the figure was questioned, or the write failed."""
    write_failed: bool = False


_Row = UnsavedRow | Estimate | None
"""None is a row with nothing in it."""
_Rows = dict[str, _Row]


class HoursSheet:
    """Its rows are by task key."""

    def __init__(self, project: OpenProject, expert: str) -> None:
        self._project = project
        self.expert = expert
        self.tasks: dict[str, EstimatedTask] = {}
        self.saved: dict[str, Estimate] = {}
        self.drafts: dict[str, UnsavedRow] = {}
        self.writes = 0
        """How often it has saved, by which a reading of the project can be told to be out of date."""
        self._undo: list[_Rows] = []
        self._redo: list[_Rows] = []

    def load(self, tasks: Sequence[EstimatedTask]) -> None:
        self.tasks = {task.key: task for task in tasks}
        self.saved = {task.key: replace(task.estimates[0], rater=None) for task in tasks if task.estimates}

    def texts(self, key: str) -> FieldTexts:
        return self.drafts[key].texts if key in self.drafts else as_typed(self.saved.get(key))

    def change(self, changes: Mapping[str, FieldTexts]) -> None:
        after = {key: edited(self.texts(key), cells) for key, cells in changes.items()}
        self._apply_undoably({key: self._read(key, texts) for key, texts in after.items() if texts != self.texts(key)})

    def insist(self, keys: Sequence[str]) -> None:
        """Save rows whose figures were questioned."""
        self._apply_undoably({key: self._read(key, self.texts(key), sure=True) for key in keys if key in self.drafts})

    def retry(self) -> list[str]:
        """Write again the rows that the file would not take, and say which they were."""
        keys = [key for key, draft in self.drafts.items() if draft.write_failed]
        self._apply({key: self._read(key, self.texts(key), sure=True) for key in keys})
        return keys

    def discard(self, keys: Sequence[str]) -> None:
        """Put unsaved rows back to what was last saved."""
        self._apply_undoably({key: self.saved.get(key) for key in keys if key in self.drafts})

    def undo(self, *, redo: bool = False) -> list[str]:
        """Undo or redo one change, and return the tasks that it touched."""
        source, target = (self._redo, self._undo) if redo else (self._undo, self._redo)
        if not source:
            return []
        replaced = self._apply(source.pop())
        target.append(replaced)
        return list(replaced)

    def _read(self, key: str, texts: FieldTexts, *, sure: bool = False) -> _Row:
        before = self.saved.get(key)
        try:
            estimate = read_estimate(texts)
        except FieldError as error:
            return UnsavedRow(texts, str(error), error.fields)
        if not sure and (doubt := describe_doubt(estimate, before)):
            return UnsavedRow(texts, doubt)
        return keep_provenance(estimate, before)

    def _apply_undoably(self, rows: _Rows) -> None:
        if rows:
            self._undo.append(self._apply(rows))
            self._redo.clear()

    def _apply(self, rows: _Rows) -> _Rows:
        """Put rows in the sheet, saving those that can be saved, and return the rows that they replace."""
        replaced: _Rows = {key: self.drafts.get(key) or self.saved.get(key) for key in rows}
        to_save = {}
        for key, row in rows.items():
            self.drafts.pop(key, None)
            if isinstance(row, UnsavedRow):
                self.drafts[key] = row
            elif row != self.saved.get(key):
                to_save[key] = row
        if to_save:
            self._save(to_save)
        return replaced

    def _save(self, estimates: Mapping[str, Estimate | None]) -> None:
        """Write all or none. What the file will not take is kept as drafts."""
        try:
            set_hours(self._project, self.expert, {self.tasks[key].id: estimate for key, estimate in estimates.items()})
        except OnembError as error:
            for key, estimate in estimates.items():
                self.drafts[key] = UnsavedRow(as_typed(estimate), str(error), write_failed=True)
            return
        self.writes += 1
        for key, estimate in estimates.items():
            self.saved.pop(key, None)
            if estimate:
                self.saved[key] = estimate
