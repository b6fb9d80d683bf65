"""Making, unlocking and sharing the signing identity."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import CancelledError, InputError, PassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.operations.report import identity
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report.signer import describe_fingerprint
from onemb_desktop.ui.widgets.controls import field, secret_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form
from onemb_desktop.ui.widgets.file_choosers import choose_target
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column
from onemb_desktop.ui.widgets.waiting import wait_for


class NewPassphrase(QWidget):
    """A passphrase typed twice. By default it is the one that seals the key."""

    def __init__(self, advice: str = "") -> None:
        super().__init__()
        self._first = secret_field(tr("Passphrase"))
        self._second = secret_field(tr("Passphrase again"))
        advice = advice or tr(
            "This computer has no keyring to hold the key, so a passphrase protects it. It cannot be recovered."
        )
        fields = form((tr("Passphrase"), self._first), (tr("Passphrase again"), self._second))
        self.setLayout(column(label(advice, Tone.MUTED), fields))

    def checked_text(self) -> str:
        """Return the passphrase, once it is long enough and typed alike. It is empty while this is hidden."""
        if not self.isHidden():
            identity.check_passphrase(self._first.text())
        if self._first.text() != self._second.text():
            raise InputError(tr("The two passphrases differ."))
        return self._first.text()


def ask_for_new_identity(parent: QWidget, suggested_name: str, *, replace: bool = False) -> str | None:
    """Make the identity, and return its passphrase if it has one. Cancelling raises CancelledError."""
    name = field(tr("Name"), suggested_name)
    passphrase = NewPassphrase()
    advice = tr("Readers see this name on your reports. The key that signs them stays on this computer.")
    if replace:
        advice += " " + tr("Earlier reports still verify, but readers will need your new certificate for new ones.")

    def submit() -> None:
        job = partial(identity.create_identity, name.text(), passphrase.checked_text(), replace=replace)
        try:
            wait_for(dialog, tr("Making your identity"), lambda _: job())
        except PassphraseError:  # the keyring would not take the key after all
            passphrase.show()
            raise

    items = (label(advice, Tone.MUTED), form((tr("Name"), name)), passphrase)
    dialog = FormDialog(parent, tr("Create your signing identity"), *items, verb=tr("Create"), submit=submit)
    needs_passphrase = wait_for(parent, tr("Looking for a keyring"), lambda _: identity.new_identity_needs_passphrase())
    passphrase.setVisible(needs_passphrase)
    if not dialog.run():
        raise CancelledError
    return passphrase.checked_text() or None


def ask_to_unlock(parent: QWidget, sign: Callable[[QWidget, str], object]) -> None:
    """Ask for the passphrase until `sign`, given the dialog and what was typed, takes it."""
    passphrase = secret_field(tr("Passphrase"))
    dialog: FormDialog = FormDialog(
        parent,
        tr("Unlock your signing identity"),
        form((tr("Passphrase"), passphrase)),
        verb=tr("Sign"),
        submit=lambda: sign(dialog, passphrase.text()),
    )
    if not dialog.run():
        raise CancelledError


def offer_to_save_certificate(parent: QWidget, signer: Signer) -> None:
    """Tell somebody who has signed their first report that readers need their certificate."""
    advice = tr(
        "The report is signed. Readers need your certificate to confirm that the signature is yours. It holds no"
        " secret. Send it to them separately from the report."
    )
    message = f"{advice}\n\n{describe_fingerprint(signer)}"
    if ask(parent, message, tr("Save your certificate…"), dismiss=tr("Later")) == 0:
        save_certificate(parent)


def save_certificate(parent: QWidget) -> None:
    path = choose_target(parent, tr("Save your certificate"), tr("Certificates") + " (*.pem)", "certificate.pem")
    if path:
        identity.export_certificate(path)
