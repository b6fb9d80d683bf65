"""Whether an authority stamps the signature, and which."""

from PySide6.QtWidgets import QCheckBox, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.report.writing import check_authority
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.widgets.controls import field
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, column

_ADDRESS = "timestamp_authority"


class TimestampChoice(QWidget):
    """The address is remembered. The tick is not, so that no network is used unasked."""

    def __init__(self) -> None:
        super().__init__()
        self.wanted = QCheckBox(tr("Add a timestamp"))
        self.address = field(
            tr("The authority's address"), preferences.get(_ADDRESS, ""), tr("Address of an RFC 3161 authority")
        )
        self._about = label(
            tr("It shows a reader when you signed. The authority is sent a hash, and nothing of the report."),
            Tone.MUTED,
            scale=0.9,
        )
        self.setLayout(column(card(self.wanted, self.address, self._about)))
        self.wanted.toggled.connect(self._show_address)
        self._show_address()

    def _show_address(self) -> None:
        self.address.setVisible(self.wanted.isChecked())
        self._about.setVisible(self.wanted.isChecked())

    def authority(self) -> str:
        """Return the address, or nothing if no timestamp is wanted. Raises InputError if it is not an address."""
        if not self.wanted.isChecked():
            return ""
        address = self.address.text().strip()
        check_authority(address)
        preferences.put(_ADDRESS, address)
        return address
