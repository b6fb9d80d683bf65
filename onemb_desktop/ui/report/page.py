"""Report: choose, preview and sign one, or verify somebody else's."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.report import identity, previewing, writing
from onemb_desktop.operations.report.previewing import Preview, ReportOffer
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.operations.results import Result
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report import verification
from onemb_desktop.summaries.report.disclosure import describe_disclosure
from onemb_desktop.ui.report.choices import Choices
from onemb_desktop.ui.report.identity import dialogs
from onemb_desktop.ui.report.identity.card import IdentityCard
from onemb_desktop.ui.report.preview import Pages
from onemb_desktop.ui.report.verifying import verify
from onemb_desktop.ui.widgets.basics import Elided, button, column, frame, header, label, row, scrolling, tell
from onemb_desktop.ui.widgets.dialogs import ask, choose_target, wait_for
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.workspace import Page, Workspace

_TYPING_MS = 500
_CHOICES_LINES = 21
"""The width of the choices, in heights of a line."""


class ReportPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._written: Path | None = None
        self._version: object = None
        """The state of the project that the choices and the pages follow."""
        self.choices, self.pages = Choices(workspace.project), Pages(workspace.worker)
        self._identity = IdentityCard(self)
        self._place, self._problem = label(tone=Tone.MUTED, wrap=False), label(tone=Tone.BAD)
        self._disclosure = label(tone=Tone.MUTED, scale=0.9)
        self._sign_button = button(tr("Sign and save…"), self._sign, "primary")
        self._result, self._where = LeadCard(), Elided(tone=Tone.MUTED)
        opening = row(button(tr("Open the report"), self._open), self._where, None)
        self._done = frame(column(self._result, opening, margins=(14, 12)), "strip")
        self._done.hide()
        self._problem.setContentsMargins(14, 10, 14, 10)
        self._problem.hide()

        side = scrolling(frame(column(self.choices, self._identity, None, spacing=12, margins=(14, 14))))
        side.setFixedWidth(self.fontMetrics().height() * _CHOICES_LINES)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        signing = row(self._disclosure, self._sign_button, spacing=18, margins=(20, 10))
        signing.setStretch(0, 1)
        shown = column(self._done, self._problem, self.pages, spacing=0)
        shown.setStretchFactor(self.pages, 1)
        check = button(tr("Verify a report…"), lambda: verify(self, open_project=workspace.project.path))
        top = header(label(tr("Report"), bold=True, wrap=False), None, self._place, check)
        whole = column(top, row(side, shown, spacing=0), frame(signing, "footer"), spacing=0)
        whole.setStretch(1, 1)
        self.setLayout(whole)

        self._typing = QTimer(self, interval=_TYPING_MS, singleShot=True)
        self._typing.timeout.connect(self._preview)
        self.choices.changed.connect(self._preview)
        self.choices.typed.connect(self._outdate)
        self.choices.typed.connect(self._typing.start)
        self.choices.title.returnPressed.connect(self._preview)
        self.pages.moved.connect(self._show_place)

    def enter(self) -> None:
        self._sign_button.setFocus()

    def refresh(self) -> None:
        self._identity.refresh()
        if self._version != (version := self.workspace.project.version()):
            self._version = version
            self._outdate()
            self.workspace.compute(self.choices, previewing.offer, self._offered)

    def _offered(self, offered: Result[ReportOffer]) -> None:
        self.choices.take(offered)
        self._preview()

    def _outdate(self) -> None:
        self.workspace.worker.drop(self)
        self.pages.outdate()
        self._done.hide()
        self._problem.hide()
        self._place.setText(tr("Setting the pages…"))
        self._disclosure.setText(describe_disclosure(hide_names=self.choices.options.hide_names))

    def _preview(self) -> None:
        self._typing.stop()
        self._outdate()
        job = self.workspace.job(partial(previewing.preview, options=self.choices.options))
        self.workspace.worker.start(job, self._arrived, self)

    def _arrived(self, future: Future[Preview]) -> None:
        self._place.clear()
        try:
            preview = future.result()
        except OnembError as error:
            self.pages.show_pages(None, self.choices.options.paper)
            tell(self._problem, str(error))
        else:
            self.pages.show_pages(preview, self.choices.options.paper)
            tell(self._problem, "\n".join(preview.warnings))

    def _show_place(self) -> None:
        if self.pages.current and (preview := self.pages.preview):
            page = min(self.pages.page, preview.pages)
            self._place.setText(tr("Preview, page {n} of {total}", n=page, total=preview.pages))

    def _sign(self) -> None:
        name = self.workspace.project.name + ".pdf"
        if not (path := choose_target(self, tr("Save the report"), tr("PDF reports") + " (*.pdf)", name)):
            return
        if self.choices.options.kind is None:  # the project's own choices have yet to arrive
            offer_of = self.workspace.job(previewing.offer)
            self.choices.take(wait_for(self, tr("Working out the figures…"), lambda _: offer_of()))
        if first := identity.signer() is None:
            passphrase = dialogs.create(self, self.workspace.expert)
            self._identity.refresh()
            self._write(self, path, passphrase)
        elif identity.unlock_needs_passphrase():
            dialogs.unlocked(self, lambda dialog, typed: self._write(dialog, path, typed))
        else:
            self._write(self, path, None)
        offer = tr(
            "The report is signed. Readers need your certificate to confirm that the signature is yours. It holds no"
            " secret. Send it to them separately from the report."
        )
        if first and (signer := identity.signer()):
            offer += "\n\n" + tr("Certificate fingerprint: {fingerprint}.", fingerprint=signer.fingerprint)
            if ask(self, offer, tr("Save your certificate…"), dismiss=tr("Later")) == 0:
                dialogs.save_certificate(self)

    def _write(self, parent: QWidget, path: Path, passphrase: str | None) -> None:
        options = self.choices.options
        write = self.workspace.job(lambda project: writing.write_report(project, path, passphrase, options))
        written, checked = wait_for(
            parent, tr("Writing and signing the report"), lambda _: (write(), verify_report(path))
        )
        self._written = path
        self._result.show_lead(
            replace(verification.summarise_verification(checked), cautions=written.warnings),
            Tone.GOOD if checked.valid else Tone.BAD,
        )
        self._where.setText(tr("Saved as {file}", file=path))
        self._done.show()

    def _open(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._written))):
            ask(self, tr("No program on this computer opens {file}.", file=self._written))
