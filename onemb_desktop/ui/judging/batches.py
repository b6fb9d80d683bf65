"""The bar of a judge that has batches out, and reading the replies that come back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtWidgets import QFrame, QWidget

from onemb_desktop.domain.judging.batches import BatchState, RepliesRead
from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.judging.batches.collecting import batches_of, collect_batches, give_up_batches
from onemb_desktop.operations.judging.batches.replies import read_reply_files
from onemb_desktop.summaries.judging.batches import (
    batches_table,
    describe_batches_out,
    describe_outdated,
    giving_up_warning,
)
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask
from onemb_desktop.ui.widgets.file_choosers import choose_files
from onemb_desktop.ui.widgets.headline_card import headline_bar
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import Item, card, row
from onemb_desktop.ui.widgets.table import listed
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace


def _read_in_the_background(
    parent: QWidget, workspace: Workspace, title: str, read: Callable[..., RepliesRead]
) -> RepliesRead:
    """Call `read` with a project of its own and a `progress`. What it stored before a cancel stays."""

    def work(progress: Progress) -> RepliesRead:
        with workspace.project.another_connection() as project:
            return read(project, progress=progress)

    try:
        return wait_for(parent, title, work, cancel=Event())
    finally:
        workspace.announce_change()


def read_replies_from_files(parent: QWidget, workspace: Workspace, judge: str) -> RepliesRead | None:
    kinds = f"{tr('JSON Lines')} (*.jsonl *.json *.gz);;{tr('All files')} (*)"
    paths = choose_files(parent, tr("Choose the replies for {judge}", judge=judge), kinds)
    if not paths:
        return None
    read = partial(read_reply_files, name=judge, paths=paths)
    return _read_in_the_background(parent, workspace, tr("Reading the replies"), read)


def _collect(page: QWidget, workspace: Workspace, judge: str, *, cancel: bool) -> RepliesRead:
    """Collect a judge's batches, and ask before dropping any reply that was paid for."""
    title = tr("Asking the provider")
    read = _read_in_the_background(page, workspace, title, partial(collect_batches, name=judge, cancel=cancel))
    if not any(waiting.is_held for waiting in read.waiting):
        return read
    advice = tr(
        "Their replies ({n:,}) were paid for, but answer the old wording. To use them, undo the change and collect"
        " again. Until then, or until they are dropped, the judge cannot be run.",
        n=read.state.failures[FailureCause.OUTDATED],
    )
    if ask(page, f"{describe_outdated(read)} {advice}", tr("Drop them"), dismiss=tr("Keep them for now")) is None:
        return read
    again = _read_in_the_background(page, workspace, title, partial(collect_batches, name=judge, drop_outdated=True))
    return replace(read, waiting=again.waiting, notes=[*read.notes, *again.notes])


def batch_bar(
    page: QWidget, workspace: Workspace, tally: JudgeTally, show: Callable[[str, RepliesRead], None]
) -> QFrame:
    """Make the bar. `show` is given the judge's name and what came of collecting."""
    judge = tally.judge.name

    def collect(*, cancel: bool = False) -> None:
        show(judge, _collect(page, workspace, judge, cancel=cancel))

    def cancel() -> None:
        question = tr("The provider stops the batch. What it has finished is charged for, and is collected as usual.")
        if ask(page, question, tr("Stop the batch"), dismiss=tr("Let it run")) is not None:
            collect(cancel=True)

    buttons = [button(tr("Collect the results"), collect, "primary")]
    if any(batch.state is not BatchState.HELD for batch in tally.open_batches):
        buttons.append(button(tr("Stop the batch…"), cancel))
    return headline_bar(describe_batches_out(judge, tally.open_batches), *buttons, tone=Tone.CAUTION)


def show_batches(parent: QWidget, workspace: Workspace, judge: str) -> None:
    """List a judge's batches, with the way out of one that is lost."""
    batches = batches_of(workspace.project, judge)

    def give_up() -> None:
        if ask(dialog, giving_up_warning(), tr("Give up")) is not None:
            give_up_batches(workspace.project, judge)
            workspace.announce_change()
            dialog.accept()

    table = batches_table(batches)
    items: list[Item] = [card(listed(table)) if batches else label(table.empty, Tone.MUTED)]
    if any(batch.is_open for batch in batches):
        items.append(row(button(tr("Give up on those that are out…"), give_up, "link"), None))
    dialog = FormDialog(parent, tr("Batches of {judge}", judge=judge), *items, verb=tr("Close"))
    dialog.cancel.hide()
    dialog.setMinimumWidth(820)
    dialog.run()
