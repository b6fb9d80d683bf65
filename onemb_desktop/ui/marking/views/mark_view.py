"""What Mark asks of either of its views."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.ui.marking.controls.mark_controls import MarkControls
from onemb_desktop.ui.marking.response.reader import ResponseReader
from onemb_desktop.ui.marking.state import MarkingState, Showing


def response_name(state: MarkingState, sheet: MarkingSheet) -> str:
    name = tr("Response {letter}", letter=state.route.letter(sheet.response))
    return tr("{response}, cut off or refused", response=name) if sheet.cut_off else name


def filter_titles() -> dict[Showing, str]:
    return {
        Showing.ALL: tr("All criteria"),
        Showing.UNMARKED: tr("Unmarked only"),
        Showing.UNSURE: tr("Unsure only"),
        Showing.FLAGGED: tr("Flagged only"),
    }


class MarkView(QWidget):
    criterion_pressed = Signal(object)
    response_pressed = Signal(object)
    """The id of a response in sight, in whose part of the view the expert has clicked."""

    def __init__(self, state: MarkingState) -> None:
        super().__init__()
        self.state = state
        self.readers: list[ResponseReader] = []
        self.all_controls: list[MarkControls] = []
        """One for each reader."""
        self.keyboard: QAbstractScrollArea
        """Has the keyboard while no field does."""

    @property
    def _active(self) -> int:
        return min(list(self.state.sheets).index(self.state.item.response), len(self.readers) - 1)

    @property
    def reader(self) -> ResponseReader:
        """That of the response which the keys mark."""
        return self.readers[self._active]

    @property
    def controls(self) -> MarkControls:
        return self.all_controls[self._active]

    def show_responses(self) -> None:
        """Show the responses that have come into sight."""
        raise NotImplementedError

    def show_marks(self, *, moved: bool) -> None:
        """Show the marks. `moved` says that the expert has gone to another criterion."""
        raise NotImplementedError

    def current_in_sight(self) -> bool:
        """Say whether enough of the current criterion shows for a key to mark it."""
        raise NotImplementedError

    def set_scale(self, scale: float) -> None:
        raise NotImplementedError
