"""Checking somebody's report."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Verification
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.operations.report import trust
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.report import verification
from onemb_desktop.ui.report.identity.signers import confirmed
from onemb_desktop.ui.widgets.basics import Item, button, card, column, frame, label, row, scrolling
from onemb_desktop.ui.widgets.dialogs import FormDialog, choose_file, wait_for
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.widgets.table import table_card

_SIGNS = {True: ("✓", Tone.GOOD), False: ("✕", Tone.BAD), None: ("–", Tone.MUTED)}


class VerifyDialog(FormDialog):
    def __init__(self, parent: QWidget, path: Path, open_project: Path | None) -> None:
        self._path, self._open_project = path, open_project
        self._trust: list[Path] = []
        self._project: Path | None = None
        self._area = scrolling()
        super().__init__(parent, tr("Verify a report"), label(path.name, Tone.MUTED), self._area, verb=tr("Close"))
        self.cancel.hide()
        self.resize(760, min(690, parent.window().height()))
        self._check(parent)

    def _check(self, owner: QWidget) -> None:
        def job(_: object) -> Verification:
            return verify_report(self._path, self._trust, self._project)

        self.result_ = result = wait_for(owner, tr("Checking the report"), job)
        finding, cards = LeadCard(), []
        sound = result.unchanged and result.figures_follow
        good = result.valid and (result.project is None or result.project.matches)
        finding.show_lead(
            verification.summarise_verification(result), Tone.GOOD if good else Tone.PLAIN if sound else Tone.BAD
        )
        for n, (question, holds, words, _) in enumerate(verification.answer_questions(result)):
            sign, tone = _SIGNS[holds]
            said = label(words)
            said.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            more = self._about_signer(result) if n == 1 and result.unchanged else []
            cards.append(card(label(f"{sign} {question}", tone, bold=True), said, *more))
        tables = [table_card(table) for table in verification.figure_tables(result) if table]
        compare = row(*self._comparisons(), None) if result.recomputed and result.recomputed.figures else None
        if old := self._area.takeWidget():
            old.deleteLater()  # not at once: its button may be the one that was clicked
        self._area.setWidget(frame(column(finding, *cards, *tables, compare, None)))
        self.confirm.setFocus()

    def _about_signer(self, result: Verification) -> list[Item]:
        if result.trusted and not self._trust:
            return []
        remember = button(tr("Remember this signer…"), self._remember)
        if result.trusted:
            return [row(remember, None)]
        wrong = [
            label(tr("{file} is not this signer's certificate.", file=file.name), Tone.BAD) for file in self._trust
        ]
        return [*wrong, row(remember, button(tr("Choose their certificate…"), self._choose_certificate), None)]

    def _comparisons(self) -> list[QPushButton]:
        buttons = [
            button(
                tr("Compare with a project…"),
                lambda: self._compare(choose_file(self, tr("Open a project"), tr("onemb projects") + f" (*{ENDING})")),
            )
        ]
        if self._open_project:
            buttons.insert(0, button(tr("Compare with the open project"), lambda: self._compare(self._open_project)))
        return buttons

    def _compare(self, project: Path | None) -> None:
        if project:
            self._project = project
            self._check(self)

    def _choose_certificate(self) -> None:
        if file := choose_file(
            self, tr("Choose the signer's certificate"), tr("Certificates") + " (*.pem *.crt *.cer)"
        ):
            self._trust = [file]
            self._check(self)

    def _remember(self) -> None:
        signer, certificate = self.result_.signer, self.result_.certificate
        assert signer
        assert certificate
        if confirmed(self, signer):
            trust.remember(certificate.encode())
            self._trust = []
            self._check(self)


def verify(parent: QWidget, path: Path | None = None, open_project: Path | None = None) -> None:
    if path := path or choose_file(parent, tr("Choose a report to verify"), tr("PDF reports") + " (*.pdf)"):
        VerifyDialog(parent, path, open_project).run()
