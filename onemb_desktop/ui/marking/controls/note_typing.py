"""The note that is being typed: kept as a draft meanwhile, and saved to its mark at the end."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QPlainTextEdit

from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.ui.marking.state import MarkingState

_DRAFT_MS = 150


class NoteTyping(QObject):
    typed = Signal()
    both_kept = Signal()
    """Another window changed the note meanwhile, so the saved note holds both texts."""

    def __init__(self, parent: QObject, state: MarkingState, field: QPlainTextEdit) -> None:
        super().__init__(parent)
        self._state = state
        self._field = field
        self._criterion: Criterion | None = None
        """The criterion whose note has been typed in and not yet saved."""
        self._note_before_typing = ""
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_MS)
        self._draft_timer.timeout.connect(self._save_draft)
        field.textChanged.connect(self._text_changed)

    @property
    def under_way(self) -> bool:
        return self._criterion is not None

    def show_saved(self, note: str) -> None:
        """Put a saved note in the field, unless the expert is typing there."""
        if not self.under_way and note != self._field.toPlainText():
            self._field.blockSignals(True)
            self._field.setPlainText(note)
            self._field.blockSignals(False)

    def finish(self) -> None:
        """Save what was typed to its mark."""
        criterion = self._criterion
        if criterion is None:
            return
        self._criterion = None
        note = self._field.toPlainText().strip()
        stored = self._state.mark(criterion).note
        if stored != self._note_before_typing and stored not in note:
            note = f"{stored}\n{note}".strip()
            self.both_kept.emit()
        self._state.change(criterion, note=note)

    def abandon(self) -> None:
        self._criterion = None

    def _text_changed(self) -> None:
        current = self._state.outline.current
        if current and not self.under_way:
            self._criterion = current
            self._note_before_typing = self._state.mark(current).note
        if not self._draft_timer.isActive():
            self._draft_timer.start()
        self.typed.emit()

    def _save_draft(self) -> None:
        if self._criterion:
            self._state.save_draft(self._criterion, self._field.toPlainText())
