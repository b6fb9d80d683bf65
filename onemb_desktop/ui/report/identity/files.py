"""Backing up the identity, and taking one from a file."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import PassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.report import identity
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.report.identity.dialogs import NewPassphrase
from onemb_desktop.ui.widgets.basics import label, secret_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, choose_file, choose_target, form, wait_for


def back_up(parent: QWidget) -> Path | None:
    path = choose_target(parent, tr("Back up your identity"), tr("Identities") + " (*.p12)", "identity.p12")
    if path is None:
        return None
    present = secret_field(tr("Present passphrase"))
    why = tr(
        "Whoever has this file and its passphrase can sign as you. Choose a long one, and keep the two apart. It"
        " cannot be recovered."
    )
    new = NewPassphrase(why)

    def submit() -> None:
        chosen, typed = new.chosen(), present.text()
        wait_for(dialog, tr("Backing up your identity"), lambda _: identity.back_up(path, chosen, typed))

    unlocking = [form((tr("Present passphrase"), present))] if identity.unlock_needs_passphrase() else []
    dialog = FormDialog(parent, tr("Back up your identity"), *unlocking, new, verb=tr("Back up"), submit=submit)
    return path if dialog.run() else None


def adopt(parent: QWidget, title: str) -> bool:
    """A backup and an organisation's certificate are the same kind of file."""
    if not (path := choose_file(parent, title, tr("Identities") + " (*.p12 *.pfx)")):
        return False
    passphrase, replace = secret_field(tr("The file's passphrase")), identity.store().exists()
    why = tr("You will sign with the certificate in {file}.", file=path.name)
    if replace:
        why += " " + tr("It replaces your present identity. Earlier reports still verify.")
    new = NewPassphrase()
    new.hide()

    def submit() -> None:
        typed, chosen = passphrase.text(), new.chosen()
        try:
            wait_for(
                dialog, tr("Reading the certificate"), lambda _: identity.adopt(path, typed, chosen, replace=replace)
            )
        except PassphraseError:
            new.show()
            raise

    rows = label(why, Tone.MUTED), form((tr("The file's passphrase"), passphrase)), new
    dialog = FormDialog(parent, title, *rows, verb=tr("Use it"), submit=submit)
    return dialog.run()
