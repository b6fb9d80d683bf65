"""My work: what is left, unsure, flagged, declined and done, across the whole queue."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import LooseEnd, WorkList
from onemb_desktop.domain.terms import CriterionId, ResponseId, TaskId
from onemb_desktop.operations import marking
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.summaries.team.remarks import loose_ends
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import FormDialog, resize_within_screen
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card
from onemb_desktop.ui.widgets.table import RowsView


class WorkLine(NamedTuple):
    kind: Cell
    task: str
    letter: str
    detail: str
    response: ResponseId
    criterion: CriterionId | None = None


def _loose_lines(state: MarkingState, kind: Cell, ends: list[LooseEnd], titles: dict[TaskId, str]) -> list[WorkLine]:
    route = state.route
    lines = []
    for loose in ends:
        item = route.item(loose.response) if loose.response and loose.response in route else route.of_task(loose.task)
        if item:
            letter = route.letter(item.response) if loose.response else ""
            lines.append(WorkLine(kind, titles[loose.task], letter, loose.text, item.response, loose.criterion))
    return sorted(lines, key=lambda line: (route.task_numbers[route.item(line.response).task], line.letter))


def _left_lines(state: MarkingState, titles: dict[TaskId, str]) -> list[WorkLine]:
    """List the unfinished responses, those that were begun first."""
    queue = state.queue
    begun = Cell(tr("Begun"), tone=Tone.ACCENT)
    not_begun = Cell(tr("Left"))
    lines = []
    for item in sorted(filter(queue.is_left, queue.items), key=lambda item: not queue.answered.get(item.response)):
        marked = queue.answered.get(item.response, 0)
        detail = tr("{done:,} of {all:,} marked", done=marked, all=item.leaves)
        letter = state.route.letter(item.response)
        lines.append(WorkLine(begun if marked else not_begun, titles[item.task], letter, detail, item.response))
    return lines


def _declined_lines(state: MarkingState, titles: dict[TaskId, str]) -> list[WorkLine]:
    kind = Cell(tr("Declined"), tone=Tone.MUTED)
    return [
        WorkLine(kind, titles[task], "", reason, item.response)
        for task, reason in state.queue.declined.items()
        if (item := state.route.of_task(task))
    ]


def _finished_lines(state: MarkingState, work: WorkList) -> list[WorkLine]:
    kind = Cell(tr("Done"), tone=Tone.GOOD)
    lines = []
    for item in filter(state.queue.is_finished, state.queue.items):
        letter = state.route.letter(item.response)
        lines.append(
            WorkLine(kind, work.titles[item.task], letter, work.comments.get(item.response, ""), item.response)
        )
    return lines


def _cells(line: WorkLine) -> tuple[Cell, ...]:
    return Cell(line.task), Cell(line.letter), line.kind, Cell(" ".join(line.detail.split()))


def choose_work(parent: QWidget, state: MarkingState, others: dict[str, Callable[[], object]]) -> WorkLine | None:
    """Show the list, and return the line to go to. Each of `others` is a button that closes it and then acts."""
    work = marking.work_list(state.project, state.expert)
    unsure = _loose_lines(state, Cell(tr("? Unsure"), tone=Tone.CAUTION), work.unsure, work.titles)
    flagged = _loose_lines(state, Cell(tr("⚑ Flagged"), tone=Tone.BAD), work.flagged, work.titles)
    left = _left_lines(state, work.titles)
    declined = _declined_lines(state, work.titles)
    phrases = loose_ends(left=len(left), unsure=len(unsure), flagged=len(flagged), declined=len(declined))
    summary = label(tr(", ").join(phrases) or tr("Nothing is left, unsure or flagged."))

    columns = (Column(tr("Task")), Column(tr("Response")), Column(tr("State")), Column(tr("Details")))
    table: RowsView[WorkLine] = RowsView(tr("My work"), columns, _cells)
    table.show_items([*unsure, *flagged, *declined, *left, *_finished_lines(state, work)])
    table.selectRow(0)
    dialog = FormDialog(parent, tr("My work"), summary, card(table), verb=tr("Go there"))
    dialog.cancel.setText(tr("Close"))
    table.activated.connect(dialog.accept)
    afterwards: list[Callable[[], object]] = []

    def close_for(act: Callable[[], object]) -> None:
        afterwards.append(act)
        dialog.reject()

    for title, act in others.items():
        dialog.buttons.addButton(button(title, partial(close_for, act)), QDialogButtonBox.ButtonRole.ResetRole)
    resize_within_screen(dialog, 980, 560)
    table.setFocus()
    chosen = table.selected() if dialog.run() else []
    for act in afterwards:
        QTimer.singleShot(0, parent, act)
    return chosen[0] if chosen else None
