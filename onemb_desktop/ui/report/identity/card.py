"""Who you sign as, and all that can be done about it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import IdentityError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.report import identity
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.report.identity import files
from onemb_desktop.ui.report.identity.dialogs import create, save_certificate
from onemb_desktop.ui.report.identity.signers import show_signers
from onemb_desktop.ui.widgets.basics import button, card, column, label, row, tell


class IdentityCard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._who, self._fingerprint, self._news = label(), label(tone=Tone.MUTED), label()
        self._fingerprint.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._certificate = button(tr("Save your certificate…"), lambda: save_certificate(self))
        self._backup = button(tr("Back up…"), self._back_up, "link")
        links = (
            self._backup,
            button(tr("Make a new identity…"), self._create, "link"),
            button(tr("Restore an identity…"), lambda: self._adopt(tr("Restore an identity")), "link"),
            button(
                tr("Use an organisation's certificate…"),
                lambda: self._adopt(tr("Use an organisation's certificate")),
                "link",
            ),
            button(tr("Signers you trust…"), lambda: show_signers(self), "link"),
        )
        others = column(*(row(link, None) for link in links), spacing=0)
        own = row(self._certificate, None)
        self.setLayout(
            column(card(self._who, self._fingerprint, self._news, own, others, title=tr("Your signing identity")))
        )
        self.refresh()

    def refresh(self) -> None:
        signer, text, problem = None, tr("You have none yet. It is made when you first sign."), ""
        try:
            if signer := identity.signer():
                text = tr("You sign as {name}. Readers need your certificate to confirm that.", name=signer.name)
                identity.check_can_sign()
        except IdentityError as error:
            text, problem = text if signer else "", str(error)
        tell(self._who, text)
        shown = tr("Certificate fingerprint: {fingerprint}.", fingerprint=signer.fingerprint) if signer else ""
        tell(self._fingerprint, shown)
        tell(self._news, problem, Tone.BAD)
        self._certificate.setVisible(signer is not None)
        self._backup.setVisible(signer is not None)

    def _create(self) -> None:
        create(self, preferences.get("name", ""), replace=identity.store().exists())
        self.refresh()

    def _adopt(self, title: str) -> None:
        if files.adopt(self, title):
            self.refresh()
            if identity.unlock_needs_passphrase():
                tell(self._news, tr("You will be asked for that passphrase when you sign."), Tone.GOOD)

    def _back_up(self) -> None:
        if path := files.back_up(self):
            tell(self._news, tr("Saved as {file}", file=path), Tone.GOOD)
