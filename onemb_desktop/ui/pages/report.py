"""Report: sign one, or verify somebody else's."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import IdentityError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations import identity, reporting
from onemb_desktop.operations.results import Result
from onemb_desktop.operations.verifying import verify_report
from onemb_desktop.summaries import scores, value, verification
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.parts import Tone
from onemb_desktop.summaries.sources import stand_in_notice
from onemb_desktop.ui.dialogs import identity as identity_dialogs
from onemb_desktop.ui.dialogs.common import ask, choose_target, form, wait_for
from onemb_desktop.ui.dialogs.verifying import verify
from onemb_desktop.ui.pages.result import rater_options
from onemb_desktop.ui.widgets.basics import (
    button,
    card,
    choice,
    column,
    field,
    frame,
    header,
    label,
    notice,
    refill,
    row,
    scrolling,
    tell,
)
from onemb_desktop.ui.widgets.lead import LeadCard
from onemb_desktop.ui.workspace import Page, Workspace


class ReportPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._written: Path | None = None
        self._notice, self._says = notice(), label(tr("Working out the figures…"))
        self._title = field(tr("Title"), workspace.project.name)
        self._title.returnPressed.connect(self._sign)
        self.rater = choice(tr("Whose marks"))
        self.rater.activated.connect(self.refresh)
        self._sign_button = button(tr("Sign and save…"), self._sign, "primary")
        self._result, self._where = LeadCard(), label(tone=Tone.MUTED)
        self._done = frame(column(self._result, row(button(tr("Open the report"), self._open), self._where)))
        self._where.setSizePolicy(
            self._title.sizePolicy().horizontalPolicy(), self._where.sizePolicy().verticalPolicy()
        )
        self._done.hide()
        self._signer = label(tone=Tone.MUTED)
        self._certificate = button(tr("Save your certificate…"), lambda: identity_dialogs.save_certificate(self))
        self._replace = button(tr("Make a new identity…"), self._replace_identity, "link")
        cards = column(
            self._notice,
            card(
                self._says,
                form((tr("Title"), self._title), (tr("Scores and value"), row(self.rater, None))),
                row(self._sign_button, None),
                title=tr("The report will say"),
            ),
            self._done,
            card(self._signer, row(self._certificate, self._replace, None), title=tr("Your signing identity")),
            card(
                label(tr("Check that a report is unchanged, and who signed it."), Tone.MUTED),
                row(button(tr("Verify a report…"), lambda: verify(self)), None),
                title=tr("Somebody else's report"),
            ),
            None,
            spacing=14,
            margins=(20, 18),
        )
        self.setLayout(column(header(label(tr("Report"), bold=True)), scrolling(frame(cards)), spacing=0))

    def enter(self) -> None:
        self._sign_button.setFocus()

    def refresh(self) -> None:
        self.workspace.compute(self, partial(reporting.report_figures, rater=self.rater.currentData()), self._preview)
        self._show_identity()

    def _preview(self, result: Result[reporting.Figures]) -> None:
        audit, study, valued = result.figures
        scored = study.scores
        refill(self.rater, rater_options(result))
        tell(self._notice, stand_in_notice(audit.stand_ins + scored.stand_ins, valued.stand_in_estimates))
        leads = finding.lead(audit), scores.lead(scored), value.lead(valued)
        self._says.setText("\n".join(f"•  {lead.finding} {lead.figures}" for lead in leads))

    def _show_identity(self) -> None:
        try:
            signer, text = identity.signer(), tr("You have none yet. It is made when you first sign.")
            exists = signer is not None
        except IdentityError as error:
            signer, text, exists = None, str(error), True
        if signer:
            text = tr("You sign as {name}. Readers need your certificate to confirm that.", name=signer.name)
            text += "\n" + tr("Certificate fingerprint: {fingerprint}.", fingerprint=signer.fingerprint)
        self._signer.setText(text)
        self._certificate.setVisible(signer is not None)
        self._replace.setVisible(exists)

    def _replace_identity(self) -> None:
        identity_dialogs.create(self, self.workspace.expert, replace=True)
        self._show_identity()

    def _sign(self) -> None:
        name = self.workspace.project.name + ".pdf"
        if not (path := choose_target(self, tr("Save the report"), tr("PDF reports") + " (*.pdf)", name)):
            return
        if first := identity.signer() is None:
            passphrase = identity_dialogs.create(self, self.workspace.expert)
            self._show_identity()
            self._write(self, path, passphrase)
        elif identity.unlock_needs_passphrase():
            identity_dialogs.unlocked(self, lambda dialog, typed: self._write(dialog, path, typed))
        else:
            self._write(self, path, None)
        offer = tr(
            "The report is signed. Readers need your certificate to confirm that the signature is yours. It holds no"
            " secret. Send it to them separately from the report."
        )
        if first and ask(self, offer, tr("Save your certificate…"), dismiss=tr("Later")) == 0:
            identity_dialogs.save_certificate(self)

    def _write(self, parent: QWidget, path: Path, passphrase: str | None) -> None:
        title, rater = self._title.text(), self.rater.currentData()
        write = self.workspace.job(
            lambda project: reporting.write_report(project, path, passphrase, title=title, rater=rater)
        )
        written, checked = wait_for(
            parent, tr("Writing and signing the report"), lambda _: (write(), verify_report(path))
        )
        self._written = path
        self._result.show_lead(
            replace(verification.lead(checked), cautions=written.warnings), Tone.GOOD if checked.valid else Tone.BAD
        )
        self._where.setText(tr("Saved as {file}", file=path))
        self._done.show()

    def _open(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._written))):
            ask(self, tr("No program on this computer opens {file}.", file=self._written))
