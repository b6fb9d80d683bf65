"""Checking somebody's report."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Verification
from onemb_desktop.operations.report import trust
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report.verification import (
    CheckAnswer,
    answer_questions,
    figure_tables,
    summarise_verification,
)
from onemb_desktop.ui.report.identity.signers import ask_to_trust
from onemb_desktop.ui.report.scrolling_dialog import ScrollingDialog
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import resize_within_screen
from onemb_desktop.ui.widgets.file_choosers import choose_file, project_files
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import Item, card, row
from onemb_desktop.ui.widgets.table import table_card
from onemb_desktop.ui.widgets.waiting import wait_for

_SIGNS = {True: ("✓", Tone.GOOD), False: ("✕", Tone.BAD), None: ("–", Tone.MUTED)}


def verify(parent: QWidget, path: Path | None = None, open_project: Path | None = None) -> None:
    """Check a report, asking which if none is given, and show what was found."""
    path = path or choose_file(parent, tr("Choose a report to verify"), tr("PDF reports") + " (*.pdf)")
    if path:
        VerifyDialog(parent, path, open_project).run()


class VerifyDialog(ScrollingDialog):
    def __init__(self, parent: QWidget, path: Path, open_project: Path | None) -> None:
        super().__init__(parent, tr("Verify a report"), above=label(path.name, Tone.MUTED))
        self._path = path
        self._open_project = open_project
        self._chosen_certificate: Path | None = None
        self._chosen_root: Path | None = None
        """A timestamp authority's."""
        self._compared_project: Path | None = None
        resize_within_screen(self, 760, 690)
        self._check_report(progress_over=parent)

    def _check_report(self, progress_over: QWidget) -> None:
        certificates = [file for file in (self._chosen_certificate, self._chosen_root) if file]
        job = partial(verify_report, self._path, trust=certificates, project=self._compared_project)
        self._show_verification(wait_for(progress_over, tr("Checking the report"), lambda _: job()))

    def _show_verification(self, verification: Verification) -> None:
        summary = HeadlineCard()
        summary.show_headline(summarise_verification(verification), _tone_of(verification))
        answers = [self._answer_card(answer, verification) for answer in answer_questions(verification)]
        tables = [table_card(table) for table in figure_tables(verification)]
        can_compare = verification.recomputed and verification.recomputed.figures
        self.show_items(summary, *answers, *tables, self._comparison_buttons() if can_compare else None)

    def _answer_card(self, answer: CheckAnswer, verification: Verification) -> QWidget:
        sign, tone = _SIGNS[answer.holds]
        words = label(answer.words)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        items: list[Item] = [label(f"{sign} {answer.question}", tone, bold=True), words]
        if answer.is_about_signer and verification.unchanged:
            items += self._ways_to_trust(verification)
        if answer.doubts_authority:
            items.append(row(button(tr("Choose the authority's root certificate…"), self._choose_root), None))
        return card(*items)

    def _ways_to_trust(self, verification: Verification) -> list[Item]:
        """Return the buttons for trusting the signer, unless they are trusted for good already."""
        if verification.trusted and not self._chosen_certificate:
            return []
        remember = button(tr("Remember this signer…"), lambda: self._remember_signer(verification))
        if verification.trusted:
            return [row(remember, None)]
        items: list[Item] = []
        if self._chosen_certificate:
            mismatch = tr("{file} is not this signer's certificate.", file=self._chosen_certificate.name)
            items.append(label(mismatch, Tone.BAD))
        items.append(row(remember, button(tr("Choose their certificate…"), self._choose_certificate), None))
        return items

    def _comparison_buttons(self) -> Item:
        buttons = []
        if self._open_project:
            buttons.append(button(tr("Compare with the open project"), lambda: self._compare(self._open_project)))
        buttons.append(button(tr("Compare with a project…"), self._choose_project))
        return row(*buttons, None)

    def _choose_project(self) -> None:
        self._compare(choose_file(self, tr("Open a project"), project_files()))

    def _compare(self, project: Path | None) -> None:
        if project:
            self._compared_project = project
            self._check_report(progress_over=self)

    def _choose_certificate(self) -> None:
        file = choose_file(self, tr("Choose the signer's certificate"), tr("Certificates") + " (*.pem *.crt *.cer)")
        if file:
            self._chosen_certificate = file
            self._check_report(progress_over=self)

    def _choose_root(self) -> None:
        title = tr("Choose the authority's root certificate…").rstrip("…")
        if file := choose_file(self, title, tr("Certificates") + " (*.pem *.crt *.cer)"):
            self._chosen_root = file
            self._check_report(progress_over=self)

    def _remember_signer(self, verification: Verification) -> None:
        assert verification.signer
        assert verification.certificate
        if ask_to_trust(self, verification.signer):
            trust.remember(verification.certificate.encode())
            self._chosen_certificate = None
            self._check_report(progress_over=self)


def _tone_of(verification: Verification) -> Tone:
    if verification.passes and verification.recomputed and verification.recomputed.every_page_checked:
        return Tone.GOOD
    if verification.unchanged and verification.figures_follow:
        return Tone.PLAIN
    return Tone.BAD
