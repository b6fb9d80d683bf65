"""The signers whom the user has remembered."""

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.operations.report import trust
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.report.scrolling_dialog import ScrollingDialog
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask, resize_within_screen
from onemb_desktop.ui.widgets.file_choosers import choose_file
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, row
from onemb_desktop.ui.widgets.waiting import wait_for


def show_signers(parent: QWidget) -> None:
    SignersDialog(parent).run()


def ask_to_trust(parent: QWidget, signer: Signer) -> bool:
    question = tr(
        "Trust every report with this fingerprint as coming from {name}? Do so only if they have confirmed it to"
        " you, by telephone or in person.",
        name=signer.name,
    )
    return ask(parent, f"{question}\n\n{signer.fingerprint}", tr("It is theirs")) == 0


class SignersDialog(ScrollingDialog):
    def __init__(self, parent: QWidget) -> None:
        advice = tr(
            "A report counts as trusted if you signed it, or one of these did. Anybody can type any name: only the"
            " fingerprint tells signers apart."
        )
        add_button = button(tr("Add from a certificate or report…"), self._add)
        super().__init__(parent, tr("Signers you trust"), above=label(advice, Tone.MUTED), below=row(add_button, None))
        resize_within_screen(self, 740, 460)
        self._show_signers()

    def _show_signers(self) -> None:
        cards = [self._signer_card(signer) for signer in trust.remembered()]
        if not cards:
            cards.append(card(label(tr("You have not remembered anybody yet."))))
        self.show_items(*cards)

    def _signer_card(self, signer: Signer) -> QWidget:
        spoken_name = tr("Forget {name}…", name=signer.name)
        forget_button = button(tr("Forget…"), lambda: self._forget(signer), "link", name=spoken_name)
        return card(label(signer.fingerprint, Tone.MUTED), title=signer.name, actions=[forget_button])

    def _add(self) -> None:
        kinds = tr("Certificates and reports") + " (*.pem *.crt *.cer *.der *.pdf)"
        path = choose_file(self, tr("Choose the signer's certificate"), kinds)
        if path is None:
            return
        signer, certificate = wait_for(self, tr("Reading the certificate"), lambda _: trust.read_signer(path))
        if ask_to_trust(self, signer):
            trust.remember(certificate)
            self._show_signers()

    def _forget(self, signer: Signer) -> None:
        question = tr("Forget {name}? Their reports will no longer count as trusted.", name=signer.name)
        if ask(self, f"{question}\n\n{signer.fingerprint}", tr("Forget")) == 0:
            trust.forget(signer.fingerprint)
            self._show_signers()
