"""Finding the file to work in, and asking for a passphrase where one is needed."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import TransitPassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.team import open_packet
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import secret_field
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.waiting import wait_for


class _PassphraseDialog(FormDialog):
    """Asks until the passphrase opens the packet."""

    def __init__(self, parent: QWidget, packet: Path, reason: str) -> None:
        self._packet = packet
        self.decrypted_copy: Path | None = None
        self._passphrase = secret_field(tr("Passphrase"))
        self._passphrase.setPlaceholderText(tr("Passphrase"))
        super().__init__(
            parent,
            tr("Open the packet"),
            label(reason),
            self._passphrase,
            label(tr("You are asked only once. The opened copy stays on this computer, not encrypted."), Tone.MUTED),
            verb=tr("Open"),
            submit=self._decrypt,
        )
        self._passphrase.setFocus()

    def _decrypt(self) -> None:
        passphrase = self._passphrase.text()
        self._passphrase.selectAll()  # if it is wrong, the next one is typed over it
        self.decrypted_copy = wait_for(
            self, tr("Opening the packet"), lambda _: open_packet.working_copy(self._packet, passphrase)
        )


def working_copy(parent: QWidget, path: Path) -> Path | None:
    """Return the file to open for `path`; None if it needs a passphrase and the user gives none."""
    try:
        return open_packet.working_copy(path)
    except TransitPassphraseError as error:
        reason = str(error)
    dialog = _PassphraseDialog(parent, path, reason)
    return dialog.decrypted_copy if dialog.run() else None
