"""Finding the file to work in, and asking for a passphrase where one is needed."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import TransitPassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.team import open_packet
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import label, secret_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, wait_for


def working_copy(parent: QWidget, path: Path) -> Path | None:
    """None if the passphrase is not given."""
    try:
        return open_packet.working_copy(path)
    except TransitPassphraseError as error:
        why = label(str(error))
    typed, opened = secret_field(tr("Passphrase")), []
    typed.setPlaceholderText(tr("Passphrase"))

    def submit() -> None:
        words = typed.text()
        typed.selectAll()
        opened.append(wait_for(dialog, tr("Opening the packet"), lambda _: open_packet.working_copy(path, words)))

    once = label(tr("You are asked only once. The opened copy stays on this computer, not encrypted."), Tone.MUTED)
    dialog = FormDialog(parent, tr("Open the packet"), why, typed, once, verb=tr("Open"), submit=submit)
    typed.setFocus()
    return opened[0] if dialog.run() else None
