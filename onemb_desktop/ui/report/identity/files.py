"""Backing up the identity, and taking one from a file."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import PassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.report import identity
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.report.identity.dialogs import NewPassphrase
from onemb_desktop.ui.widgets.controls import secret_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.widgets.file_choosers import choose_file, choose_target
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import Item
from onemb_desktop.ui.widgets.waiting import wait_for


def ask_to_back_up(parent: QWidget) -> Path | None:
    """Back the identity up, and return where to; or None if the user cancels."""
    path = choose_target(parent, tr("Back up your identity"), tr("Identities") + " (*.p12)", "identity.p12")
    if path is None:
        return None
    key_passphrase = secret_field(tr("Present passphrase"))
    advice = tr(
        "Whoever has this file and its passphrase can sign as you. Choose a long one, and keep the two apart. It"
        " cannot be recovered."
    )
    file_passphrase = NewPassphrase(advice)

    def submit() -> None:
        job = partial(
            identity.back_up_identity,
            path,
            file_passphrase=file_passphrase.checked_text(),
            key_passphrase=key_passphrase.text(),
        )
        wait_for(dialog, tr("Backing up your identity"), lambda _: job())

    items: list[Item] = []
    if identity.unlock_needs_passphrase():
        items.append(form((tr("Present passphrase"), key_passphrase)))
    items.append(file_passphrase)
    dialog = FormDialog(parent, tr("Back up your identity"), *items, verb=tr("Back up"), submit=submit)
    return path if dialog.run() else None


def ask_to_import(parent: QWidget, title: str) -> bool:
    """Take the identity in a backup or an organisation's certificate, and say whether the user went through with it."""
    path = choose_file(parent, title, tr("Identities") + " (*.p12 *.pfx)")
    if path is None:
        return False
    replace = identity.has_identity()
    advice = tr("You will sign with the certificate in {file}.", file=path.name)
    if replace:
        advice += " " + tr("It replaces your present identity. Earlier reports still verify.")
    file_passphrase = secret_field(tr("The file's passphrase"))
    key_passphrase = NewPassphrase()
    key_passphrase.hide()

    def submit() -> None:
        job = partial(
            identity.import_identity,
            path,
            file_passphrase=file_passphrase.text(),
            key_passphrase=key_passphrase.checked_text(),
            replace=replace,
        )
        try:
            wait_for(dialog, tr("Reading the certificate"), lambda _: job())
        except PassphraseError:  # there is no keyring, and the file has no passphrase to seal the key under
            key_passphrase.show()
            raise

    items = (label(advice, Tone.MUTED), form((tr("The file's passphrase"), file_passphrase)), key_passphrase)
    dialog = FormDialog(parent, title, *items, verb=tr("Use it"), submit=submit)
    return dialog.run()
