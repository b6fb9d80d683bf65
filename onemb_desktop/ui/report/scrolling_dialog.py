"""The form of dialog that both the check of a report and the list of signers take."""

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.layouts import Item, column, frame, scrolling


class ScrollingDialog(FormDialog):
    """A list of cards that can be replaced, with only a Close button."""

    def __init__(self, parent: QWidget, title: str, *, above: Item, below: Item = None) -> None:
        self._area = scrolling()
        items = [item for item in (above, self._area, below) if item is not None]
        super().__init__(parent, title, *items, verb=tr("Close"))
        self.cancel.hide()

    def show_items(self, *items: Item) -> None:
        replaced = self._area.takeWidget()
        if replaced:
            replaced.deleteLater()  # not at once: its button may be the one that was clicked
        self._area.setWidget(frame(column(*items, None)))
        self.confirm.setFocus()
