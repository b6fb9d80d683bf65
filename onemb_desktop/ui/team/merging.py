"""Merging returns: a preview of each file, and then all that can be merged, together."""

from collections.abc import Sequence
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.merges import MergedFile, MergeResult, PastMerge
from onemb_desktop.domain.team.returns import RETURN_ENDING
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.operations.team import merging
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.team.merges import files_table, problems_and_notes, withdrawal_advice
from onemb_desktop.ui.widgets.controls import field, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.file_choosers import choose_files
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card
from onemb_desktop.ui.widgets.table import listed
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace


def _run_merge(parent: QWidget, workspace: Workspace, files: Sequence[Path], *, dry_run: bool) -> MergeResult:
    def merge(progress: Progress) -> MergeResult:
        with workspace.project.another_connection() as project:
            return merging.merge(project, files, dry_run=dry_run, progress=progress)

    return wait_for(parent, tr("Checking the files") if dry_run else tr("Merging"), merge, cancel=Event())


def _preview_widgets(outcomes: Sequence[MergedFile]) -> list[QWidget]:
    widgets: list[QWidget] = [card(listed(files_table(outcomes), most_rows=7))]
    if notes := problems_and_notes(outcomes):
        notes_box = paragraph_field(tr("Notes"), "\n\n".join(notes), lines=min(3 * len(notes), 8))
        notes_box.setReadOnly(True)
        widgets.append(notes_box)
    return widgets


class _MergeDialog(FormDialog):
    """Shows what a dry run made of each file, and merges those that have no problem."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, files: Sequence[Path], outcomes: Sequence[MergedFile]
    ) -> None:
        self._workspace = workspace
        self._good_files = [file for file, outcome in zip(files, outcomes, strict=True) if not outcome.problem]
        has_new_work = any(outcome.brings_work for outcome in outcomes)
        if has_new_work and len(self._good_files) < len(files):
            verb = trn("Merge the {n} good file", "Merge the {n} good files", len(self._good_files))
        else:
            verb = tr("Merge")
        title = tr("Merge these returns?") if has_new_work else tr("There is nothing new to merge")
        super().__init__(parent, title, *_preview_widgets(outcomes), verb=verb, submit=self._merge)
        self.setMinimumWidth(820)
        self.confirm.setVisible(has_new_work)
        if has_new_work:
            self.confirm.setFocus()
        else:
            self.cancel.setText(tr("Close"))
            self.cancel.setFocus()

    def _merge(self) -> None:
        _run_merge(self, self._workspace, self._good_files, dry_run=False)


def merge_returns(parent: QWidget, workspace: Workspace, paths: Sequence[Path] = ()) -> None:
    """Offer to merge these files and folders or, with none, the files that the user chooses."""
    if not paths:
        kinds = tr("Returns and packets") + f" (*{RETURN_ENDING} *{ENDING});;" + tr("All files") + " (*)"
        paths = choose_files(parent, tr("Choose the returns to merge"), kinds)
    if not paths:
        return
    files = merging.files_in(paths)
    preview = _run_merge(parent, workspace, files, dry_run=True)
    if _MergeDialog(parent, workspace, files, preview.files).run():
        workspace.page_wanted.emit("team")
        workspace.announce_change()


def withdraw_merge(parent: QWidget, workspace: Workspace, merge: PastMerge) -> None:
    """Ask for a reason, and withdraw a merge."""
    later_merges = merging.count_later_merges(workspace.project, merge.number)
    reason = field(tr("Reason"), placeholder=tr("Why? The report shows it"))
    dialog = FormDialog(
        parent,
        tr("Withdraw the return of {name}?", name=merge.expert),
        label(withdrawal_advice(merge, later_merges), Tone.MUTED),
        reason,
        verb=tr("Withdraw"),
        submit=lambda: merging.withdraw(workspace.project, merge.number, reason.text()),
    )
    if dialog.run():
        workspace.announce_change()
