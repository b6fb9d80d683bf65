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
from onemb_desktop.operations.agreement.cases import record_seen
from onemb_desktop.operations.report import identity
from onemb_desktop.operations.report.cover import find_subject
from onemb_desktop.operations.report.examples import Disagreement
from onemb_desktop.operations.report.previewing import Preview, ReportOffer, make_preview, read_offer
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.operations.report.writing import write_report
from onemb_desktop.operations.whose_marks import Result
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report.disclosure import describe_disclosure
from onemb_desktop.summaries.report.verification import summarise_verification
from onemb_desktop.ui.report.choices import ReportChoices
from onemb_desktop.ui.report.cover_dialog import CoverDialog
from onemb_desktop.ui.report.example_picker import pick_examples
from onemb_desktop.ui.report.identity.card import IdentityCard
from onemb_desktop.ui.report.identity.dialogs import ask_for_new_identity, ask_to_unlock, offer_to_save_certificate
from onemb_desktop.ui.report.preview import PreviewPages
from onemb_desktop.ui.report.timestamp_choice import TimestampChoice
from onemb_desktop.ui.report.verifying import verify
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.file_choosers import choose_target
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import column, frame, header, row, scrolling
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Page, Workspace

_TYPING_PAUSE_MS = 500
_SIDE_WIDTH_IN_LINES = 21
"""The width of the choices, in heights of a line."""


class ReportPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._saved_path: Path | None = None
        self._project_version: object = None
        """The state of the project that the choices and the pages follow."""

        self.choices = ReportChoices(workspace.project)
        self.pages = PreviewPages(workspace.worker)
        self.timestamp = TimestampChoice()
        self._unseen_examples: tuple[Disagreement, ...] = ()
        """Those of the preview whose verdicts the lead is not yet recorded to have seen."""
        self._identity_card = IdentityCard(self)
        self._status = label(tone=Tone.MUTED, wrap=False)
        self._problem = label(tone=Tone.BAD)
        self._problem.setContentsMargins(14, 10, 14, 10)
        self._problem.hide()
        self._disclosure = label(tone=Tone.MUTED, scale=0.9)
        self._sign_button = button(tr("Sign and save…"), self._sign, "primary")
        self._saved_result = HeadlineCard()
        self._saved_as = ElidedLabel(tone=Tone.MUTED)
        open_row = row(button(tr("Open the report"), self._open_saved_report), self._saved_as, None)
        self._saved_strip = frame(column(self._saved_result, open_row, margins=(14, 12)), "strip")
        self._saved_strip.hide()
        self._lay_out()

        self._typing_timer = QTimer(self, interval=_TYPING_PAUSE_MS, singleShot=True)
        self._typing_timer.timeout.connect(self._start_preview)
        self.choices.changed.connect(self._start_preview)
        self.choices.title_edited.connect(self._show_out_of_date)
        self.choices.title_edited.connect(self._typing_timer.start)
        self.choices.title.returnPressed.connect(self._start_preview)
        self.choices.cover_wanted.connect(self._edit_cover)
        self.choices.examples_wanted.connect(self._pick_examples)
        self.pages.moved.connect(self._show_page_number)

    def _lay_out(self) -> None:
        side = scrolling(
            frame(column(self.choices, self._identity_card, self.timestamp, None, spacing=12, margins=(14, 14)))
        )
        side.setFixedWidth(self.fontMetrics().height() * _SIDE_WIDTH_IN_LINES)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        footer = row(self._disclosure, self._sign_button, spacing=18, margins=(20, 10))
        footer.setStretch(0, 1)
        preview = column(self._saved_strip, self._problem, self.pages, spacing=0)
        preview.setStretchFactor(self.pages, 1)
        verify_button = button(tr("Verify a report…"), lambda: verify(self, open_project=self.workspace.project.path))
        top = header(label(tr("Report"), bold=True, wrap=False), None, self._status, verify_button)
        layout = column(top, row(side, preview, spacing=0), frame(footer, "footer"), spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def enter(self) -> None:
        self._sign_button.setFocus()

    def refresh(self) -> None:
        self._identity_card.refresh()
        version = self.workspace.project.version()
        if version != self._project_version:
            self._project_version = version
            self._show_out_of_date()
            self.workspace.compute(self.choices, read_offer, self._take_offer)

    def _take_offer(self, offered: Result[ReportOffer]) -> None:
        self.choices.take_offer(offered)
        self._start_preview()

    def _show_out_of_date(self) -> None:
        """Fade the pages, and drop any preview that is under way, since the choices or the project have changed."""
        self.workspace.worker.drop(self)
        self.pages.show_out_of_date()
        self._saved_strip.hide()
        self._problem.hide()
        self._status.setText(tr("Setting the pages…"))
        self._disclosure.setText(describe_disclosure(self.choices.options))

    def _start_preview(self) -> None:
        self._typing_timer.stop()
        self._show_out_of_date()
        job = self.workspace.job(partial(make_preview, options=self.choices.options))
        self.workspace.worker.start(job, self._show_preview, self)

    def _show_preview(self, future: Future[Preview]) -> None:
        self._status.clear()
        try:
            preview = future.result()
        except OnembError as error:
            self.pages.show_pages(None, self.choices.options.paper)
            set_text_or_hide(self._problem, str(error))
        else:
            self._unseen_examples = preview.examples
            self.pages.show_pages(preview, self.choices.options.paper)
            set_text_or_hide(self._problem, "\n".join(preview.warnings))

    def _show_page_number(self) -> None:
        if self.pages.is_up_to_date:
            number = self.pages.page_number
            self._status.setText(tr("Preview, page {n} of {total}", n=number, total=self.pages.page_count))
            if number > 1:
                self._record_seen(self._unseen_examples)

    def _record_seen(self, examples: tuple[Disagreement, ...]) -> None:
        """Record that the lead may have read these verdicts, so that their later marks there are not taken as blind."""
        self._unseen_examples = ()
        if examples:
            record_seen(self.workspace.project, self.workspace.expert, [example.case for example in examples])

    def _edit_cover(self) -> None:
        work = partial(find_subject, options=self.choices.options)
        subject = self.workspace.wait_for(self, tr("Reading the project…"), work)
        if CoverDialog(self, self.workspace.project, subject).run():
            self._start_preview()

    def _pick_examples(self) -> None:
        if picker := pick_examples(self, self.workspace, self.choices.options):
            self.choices.choose_examples(picker.names)

    def _sign(self) -> None:
        self.timestamp.authority()  # a bad address is refused before anything else is asked
        file_name = self.workspace.project.name + ".pdf"
        path = choose_target(self, tr("Save the report"), tr("PDF reports") + " (*.pdf)", file_name)
        if path is None:
            return
        if self.choices.options.kind is None:  # the project's own choices have yet to arrive
            self.choices.take_offer(self.workspace.wait_for(self, tr("Working out the figures…"), read_offer))
        if identity.current_signer_or_none() is None:
            self._sign_with_new_identity(path)
        elif identity.unlock_needs_passphrase():
            ask_to_unlock(self, lambda dialog, passphrase: self._write_report(dialog, path, passphrase))
        else:
            self._write_report(self, path, passphrase=None)

    def _sign_with_new_identity(self, path: Path) -> None:
        passphrase = ask_for_new_identity(self, suggested_name=self.workspace.expert)
        self._identity_card.refresh()
        self._write_report(self, path, passphrase)
        offer_to_save_certificate(self, identity.current_signer())

    def _write_report(self, parent: QWidget, path: Path, passphrase: str | None) -> None:
        """Sign and save the report, check it as a reader would, and show the result."""
        options = self.choices.options
        authority = self.timestamp.authority()
        write = self.workspace.job(lambda project: write_report(project, path, passphrase, options, authority))
        written, verification = wait_for(
            parent, tr("Writing and signing the report"), lambda _: (write(), verify_report(path))
        )
        self._saved_path = path
        self._record_seen(written.examples)
        summary = replace(summarise_verification(verification), cautions=written.warnings)
        self._saved_result.show_headline(summary, Tone.GOOD if verification.valid else Tone.BAD)
        self._saved_as.setText(tr("Saved as {file}", file=path))
        self._saved_strip.show()

    def _open_saved_report(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved_path))):
            ask(self, tr("No program on this computer opens {file}.", file=self._saved_path))
