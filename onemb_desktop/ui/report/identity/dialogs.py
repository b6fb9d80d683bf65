"""Making, unlocking and sharing the signing identity."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import CancelledError, InputError, PassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.report import identity
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import column, field, label, secret_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, choose_target, form, wait_for


class NewPassphrase(QWidget):
    """A passphrase typed twice. By default it is the one that seals the key."""

    def __init__(self, advice: str = "") -> None:
        super().__init__()
        self._first, self._second = secret_field(tr("Passphrase")), secret_field(tr("Passphrase again"))
        advice = advice or tr(
            "This computer has no keyring to hold the key, so a passphrase protects it. It cannot be recovered."
        )
        fields = form((tr("Passphrase"), self._first), (tr("Passphrase again"), self._second))
        self.setLayout(column(label(advice, Tone.MUTED), fields))

    def chosen(self) -> str:
        """Empty while it is not asked for."""
        if not self.isHidden():
            identity.check_passphrase(self._first.text())
        if self._first.text() != self._second.text():
            raise InputError(tr("The two passphrases differ."))
        return self._first.text()


def create(parent: QWidget, suggested: str, *, replace: bool = False) -> str | None:
    """Make the identity, and return its passphrase if it has one."""
    name, secrets = field(tr("Name"), suggested), NewPassphrase()
    why = tr("Readers see this name on your reports. The key that signs them stays on this computer.")
    if replace:
        why += " " + tr("Earlier reports still verify, but readers will need your new certificate for new ones.")

    def submit() -> None:
        typed, passphrase = name.text(), secrets.chosen()
        try:
            wait_for(
                dialog,
                tr("Making your identity"),
                lambda _: identity.create_identity(typed, passphrase, replace=replace),
            )
        except PassphraseError:
            secrets.show()
            raise

    rows = label(why, Tone.MUTED), form((tr("Name"), name)), secrets
    dialog = FormDialog(parent, tr("Create your signing identity"), *rows, verb=tr("Create"), submit=submit)
    secrets.setVisible(
        wait_for(parent, tr("Looking for a keyring"), lambda _: identity.new_identity_needs_passphrase())
    )
    if not dialog.run():
        raise CancelledError
    return secrets.chosen() or None


def unlocked(parent: QWidget, sign: Callable[[QWidget, str], object]) -> None:
    """Ask for the passphrase until `sign` takes it."""
    passphrase = secret_field(tr("Passphrase"))
    rows = form((tr("Passphrase"), passphrase))
    dialog: FormDialog = FormDialog(
        parent,
        tr("Unlock your signing identity"),
        rows,
        verb=tr("Sign"),
        submit=lambda: sign(dialog, passphrase.text()),
    )
    if not dialog.run():
        raise CancelledError


def save_certificate(parent: QWidget) -> bool:
    path = choose_target(parent, tr("Save your certificate"), tr("Certificates") + " (*.pem)", "certificate.pem")
    return bool(path and identity.export_certificate(path))
