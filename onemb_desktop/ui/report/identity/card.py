"""Who you sign as, and all that can be done about it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import IdentityError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.operations.report import identity
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report.signer import describe_fingerprint
from onemb_desktop.ui import preferences
from onemb_desktop.ui.report.identity.dialogs import ask_for_new_identity, save_certificate
from onemb_desktop.ui.report.identity.files import ask_to_back_up, ask_to_import
from onemb_desktop.ui.report.identity.signers import show_signers
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import card, column, row


class IdentityCard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._description = label()
        self._fingerprint = label(tone=Tone.MUTED)
        self._fingerprint.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._message = label()
        self._certificate_button = button(tr("Save your certificate…"), lambda: save_certificate(self))
        self._backup_button = button(tr("Back up…"), self._back_up, "link")
        links = (
            self._backup_button,
            button(tr("Make a new identity…"), self._create, "link"),
            button(tr("Restore an identity…"), lambda: self._import(tr("Restore an identity")), "link"),
            button(
                tr("Use an organisation's certificate…"),
                lambda: self._import(tr("Use an organisation's certificate")),
                "link",
            ),
            button(tr("Signers you trust…"), lambda: show_signers(self), "link"),
        )
        content = card(
            self._description,
            self._fingerprint,
            self._message,
            row(self._certificate_button, None),
            column(*(row(link, None) for link in links), spacing=0),
            title=tr("Your signing identity"),
        )
        self.setLayout(column(content))
        self.refresh()

    def refresh(self) -> None:
        signer = None
        problem = ""
        try:
            signer = identity.current_signer_or_none()
            if signer:
                identity.check_can_sign()
        except IdentityError as error:
            problem = str(error)
        self._show_identity(signer, problem)

    def _show_identity(self, signer: Signer | None, problem: str) -> None:
        if signer:
            description = tr("You sign as {name}. Readers need your certificate to confirm that.", name=signer.name)
        elif problem:  # there is an identity, but it cannot be read
            description = ""
        else:
            description = tr("You have none yet. It is made when you first sign.")
        set_text_or_hide(self._description, description)
        set_text_or_hide(self._fingerprint, describe_fingerprint(signer) if signer else "")
        set_text_or_hide(self._message, problem, Tone.BAD)
        self._certificate_button.setVisible(signer is not None)
        self._backup_button.setVisible(signer is not None)

    def _create(self) -> None:
        ask_for_new_identity(self, suggested_name=preferences.get("name", ""), replace=identity.has_identity())
        self.refresh()

    def _import(self, title: str) -> None:
        if ask_to_import(self, title):
            self.refresh()
            if identity.unlock_needs_passphrase():
                set_text_or_hide(self._message, tr("You will be asked for that passphrase when you sign."), Tone.GOOD)

    def _back_up(self) -> None:
        path = ask_to_back_up(self)
        if path:
            set_text_or_hide(self._message, tr("Saved as {file}", file=path), Tone.GOOD)
