"""The signers whom the user has remembered."""

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.operations.report import trust
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.basics import button, card, column, frame, label, row, scrolling
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, choose_file, wait_for


def confirmed(parent: QWidget, signer: Signer) -> bool:
    question = tr(
        "Trust every report with this fingerprint as coming from {name}? Do so only if they have confirmed it to"
        " you, by telephone or in person.",
        name=signer.name,
    )
    return ask(parent, f"{question}\n\n{signer.fingerprint}", tr("It is theirs")) == 0


class SignersDialog(FormDialog):
    def __init__(self, parent: QWidget) -> None:
        self._area = scrolling()
        why = tr(
            "A report counts as trusted if you signed it, or one of these did. Anybody can type any name: only the"
            " fingerprint tells signers apart."
        )
        add = row(button(tr("Add from a certificate or report…"), self._add), None)
        super().__init__(parent, tr("Signers you trust"), label(why, Tone.MUTED), self._area, add, verb=tr("Close"))
        self.cancel.hide()
        self.resize(740, 460)
        self._fill()

    def _card(self, signer: Signer) -> QWidget:
        forget = button(
            tr("Forget…"), lambda: self._forget(signer), "link", name=tr("Forget {name}…", name=signer.name)
        )
        return card(label(signer.fingerprint, Tone.MUTED), title=signer.name, actions=[forget])

    def _fill(self) -> None:
        shown = [self._card(signer) for signer in trust.remembered()] or [
            card(label(tr("You have not remembered anybody yet.")))
        ]
        if old := self._area.takeWidget():
            old.deleteLater()  # not at once: its button may be the one that was clicked
        self._area.setWidget(frame(column(*shown, None)))
        self.confirm.setFocus()

    def _add(self) -> None:
        kinds = tr("Certificates and reports") + " (*.pem *.crt *.cer *.der *.pdf)"
        if path := choose_file(self, tr("Choose the signer's certificate"), kinds):
            signer, certificate = wait_for(self, tr("Reading the certificate"), lambda _: trust.signer_in(path))
            if confirmed(self, signer):
                trust.remember(certificate)
                self._fill()

    def _forget(self, signer: Signer) -> None:
        question = tr("Forget {name}? Their reports will no longer count as trusted.", name=signer.name)
        if ask(self, f"{question}\n\n{signer.fingerprint}", tr("Forget")) == 0:
            trust.forget(signer.fingerprint)
            self._fill()


def show_signers(parent: QWidget) -> None:
    SignersDialog(parent).run()
