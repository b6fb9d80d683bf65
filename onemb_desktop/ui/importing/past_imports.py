"""The project's imports, and withdrawing one."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import first_few
from onemb_desktop.domain.importing.past_imports import PastImport, Withdrawn
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations.importing import past_imports, raters
from onemb_desktop.summaries.importing.past_imports import import_columns, import_row, withdrawal_effect
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.importing.rater_kinds import RaterKinds
from onemb_desktop.ui.widgets.controls import button, field
from onemb_desktop.ui.widgets.dialogs import FormDialog, resize_within_screen
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, row, scrolling
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace


class ImportsDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self._workspace = workspace
        self.list: RowsView[PastImport] = RowsView(tr("Imports"), import_columns(), import_row, attrgetter("number"))
        withdraw = button(tr("Withdraw…"), self._withdraw)
        advice = label(tr("Withdrawing an import undoes it. The files can be imported again."), Tone.MUTED)
        self._raters = RaterKinds()
        self._raters.kind_chosen.connect(self._correct_kind)
        self._raters_card = card(scrolling(self._raters), title=tr("Who marked? Every figure depends on this."))
        self._raters_card.setMaximumHeight(11 * parent.fontMetrics().lineSpacing())
        imports_card = card(self.list, row(withdraw, None))
        super().__init__(parent, tr("Imports"), advice, imports_card, self._raters_card, verb=tr("Close"))
        self.cancel.hide()
        resize_within_screen(self, 860, 600)
        self.list.chosen.connect(
            lambda: withdraw.setEnabled(any(past.withdrawn is None for past in self.list.selected()))
        )
        self._read_imports(parent)

    def _read_imports(self, owner: QWidget) -> None:
        self.list.show_items(self._workspace.wait_for(owner, tr("Reading the project…"), past_imports.imports))
        self.list.selectRow(0)
        self.list.setFocus()
        self._show_raters(owner)

    def _show_raters(self, owner: QWidget) -> None:
        kinds = self._workspace.wait_for(owner, tr("Reading the project…"), raters.imported_raters)
        self._raters.show_raters(kinds)
        self._raters_card.setVisible(bool(kinds))

    def _correct_kind(self, name: str, kind: str) -> None:
        try:
            self._workspace.wait_for(self, tr("Saving…"), partial(raters.correct_kinds, kinds={name: RaterKind(kind)}))
        finally:
            self._show_raters(self)
        self._workspace.announce_change()

    def _withdraw(self) -> None:
        chosen = self.list.selected()[0]
        reason = field(tr("Reason"), placeholder=tr("Why? The report shows it"))

        def withdraw(*, dry_run: bool) -> Withdrawn:
            work = partial(past_imports.withdraw_import, number=chosen.number, reason=reason.text(), dry_run=dry_run)
            return self._workspace.wait_for(self, tr("Reading the project…") if dry_run else tr("Saving…"), work)

        title = tr("Withdraw {files}?", files=first_few(chosen.files, 3))
        effect = label(withdrawal_effect(withdraw(dry_run=True)))
        dialog = FormDialog(self, title, effect, reason, verb=tr("Withdraw"), submit=partial(withdraw, dry_run=False))
        if dialog.run():
            self._workspace.announce_change()
            self._read_imports(self)
