"""Merging returns: a preview of each file, and then all that can be merged, together."""

from collections.abc import Sequence
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.packets import RETURN_ENDING, Merge
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.operations.team import merging
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.team import packets as told
from onemb_desktop.ui.widgets.basics import Item, card, field, label, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, choose_files, wait_for
from onemb_desktop.ui.widgets.table import listed
from onemb_desktop.ui.workspace import Workspace


def merge_returns(parent: QWidget, workspace: Workspace, paths: Sequence[Path] = ()) -> None:
    kinds = tr("Returns and packets") + f" (*{RETURN_ENDING} *{ENDING});;" + tr("All files") + " (*)"
    if not (paths := paths or choose_files(parent, tr("Choose the returns to merge"), kinds)):
        return

    def run(owner: QWidget, title: str, files: Sequence[Path], *, dry_run: bool) -> merging.Merged:
        def work(progress: Progress) -> merging.Merged:
            with workspace.project.another_connection() as project:
                return merging.merge(project, files, dry_run=dry_run, progress=progress)

        return wait_for(owner, title, work, cancel=Event())

    files = merging.files_in(paths)
    found = run(parent, tr("Checking the files"), files, dry_run=True).files
    good = [path for path, one in zip(files, found, strict=True) if not one.problem]
    new, refused = any(one.brings_work for one in found), len(files) - len(good)
    items: list[Item] = [card(listed(told.merged(found), 7))]
    if notes := told.merge_notes(found):
        said = paragraph_field(tr("Notes"), "\n\n".join(notes), lines=min(3 * len(notes), 8))
        said.setReadOnly(True)
        items.append(said)
    verb = trn("Merge the {n} good file", "Merge the {n} good files", len(good)) if refused and new else tr("Merge")
    title = tr("Merge these returns?") if new else tr("There is nothing new to merge")
    dialog: FormDialog = FormDialog(
        parent, title, *items, verb=verb, submit=lambda: run(dialog, tr("Merging"), good, dry_run=False)
    )
    dialog.setMinimumWidth(820)
    dialog.confirm.setVisible(new)
    dialog.cancel.setText(tr("Cancel") if new else tr("Close"))
    (dialog.confirm if new else dialog.cancel).setFocus()
    if dialog.run():
        workspace.page_wanted.emit("team")
        workspace.announce_change()


def withdraw_merge(parent: QWidget, workspace: Workspace, merge: Merge) -> None:
    reason, later = (
        field(tr("Reason"), placeholder=tr("Why? The report shows it")),
        merging.merges_that_go_with(workspace.project, merge.number),
    )
    advice = tr(
        "Its marks and hours stop counting, and stay in the file. Merging {file} again brings them back.",
        file=merge.file,
    )
    more = trn(
        "{n} later merge of the same packet goes with it.", "{n} later merges of the same packet go with it.", later
    )
    dialog = FormDialog(
        parent,
        tr("Withdraw the return of {name}?", name=merge.expert),
        label(f"{advice} {more}" if later else advice, Tone.MUTED),
        reason,
        verb=tr("Withdraw"),
        submit=lambda: merging.withdraw(workspace.project, merge.number, reason.text()),
    )
    if dialog.run():
        workspace.announce_change()
