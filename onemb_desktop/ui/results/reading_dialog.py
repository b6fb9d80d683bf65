"""The frame of a dialog for reading through a list, one row at a time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QSplitter, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.ui.widgets.dialogs import FormDialog, resize_within_screen


class ReadingDialog(FormDialog):
    """As large as the window allows, with all the spare room given to `body`, and only a button to close it."""

    def __init__(
        self, parent: QWidget, title: str, *, above: QWidget | QLayout, body: QWidget, below: QLayout | None = None
    ) -> None:
        items = [above, body] if below is None else [above, body, below]
        super().__init__(parent, title, *items, verb=tr("Close"))
        layout = self.layout()
        assert isinstance(layout, QBoxLayout)
        layout.setStretchFactor(body, 1)
        layout.setSpacing(8)
        self.cancel.hide()
        resize_within_screen(self, 1240, 820)


def list_above(rows: QWidget, detail: QWidget, *, list_percent: int) -> QSplitter:
    """Put a list above the detail of its chosen row, with this much of the height."""
    splitter = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
    splitter.addWidget(rows)
    splitter.addWidget(detail)
    # Sizes far beyond the room there is are taken as proportions.
    splitter.setSizes([100 * list_percent, 100 * (100 - list_percent)])
    return splitter
