"""Flagging a criterion, writing a remark, and a mark's history."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QRadioButton, QWidget

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag, Mark, PastMark
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import LEVELS, normalise_wording
from onemb_desktop.summaries.parts.answers import answer_name
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.summaries.parts.times import to_the_second
from onemb_desktop.ui.marking.controls.note_edit import NoteEdit
from onemb_desktop.ui.widgets.controls import field, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import card, column
from onemb_desktop.ui.widgets.table import RowsView


def ask_for_flag(
    parent: QWidget, criterion: Criterion, known: Flag | None, save: Callable[[Flag | None], object]
) -> None:
    """Ask why a criterion is flagged, and call `save` with the flag, or with None if it is taken back."""
    options = {
        "unclear": QRadioButton(tr("It is unclear")),
        "wrong": QRadioButton(tr("It is wrong")),
        "weight": QRadioButton(tr("Its weight, {weight}, is wrong", weight=weight(criterion.weight))),
    }
    if known:
        options[""] = QRadioButton(tr("Take the flag back"))
    note = field(tr("Note"), known.note if known else "", tr("What should the author or the lead know?"))
    wording = paragraph_field(tr("Wording"), known.wording if known and known.wording else criterion.text, lines=4)

    def submit() -> None:
        reason = next(name for name, option in options.items() if option.isChecked())
        proposed = wording.toPlainText().strip()
        is_reworded = normalise_wording(proposed) != normalise_wording(criterion.text)
        save(Flag(reason, note.text().strip(), proposed if is_reworded else "") if reason else None)

    about = label(tr("To propose another wording, change it here."), Tone.MUTED)
    dialog = FormDialog(
        parent,
        tr("Flag this criterion"),
        column(*options.values()),
        note,
        column(about, wording, spacing=4),
        verb=tr("Save"),
        submit=submit,
    )
    dialog.guards_typing = True
    dialog.setMinimumWidth(560)
    options[known.reason if known else "unclear"].setChecked(True)
    note.setFocus()
    dialog.run()


def ask_for_remark(
    parent: QWidget, title: str, about: str, text: str, save: Callable[[str], object], *, verb: str
) -> bool:
    """Ask for a few sentences, call `save` with them, and say whether that was done. Enter confirms."""
    words = NoteEdit()
    words.setAccessibleName(title)
    words.setPlaceholderText("")
    words.setPlainText(text)
    words.moveCursor(QTextCursor.MoveOperation.End)
    dialog = FormDialog(
        parent, title, label(about, Tone.MUTED), words, verb=verb, submit=lambda: save(words.toPlainText())
    )

    dialog.guards_typing = True
    words.closed.connect(lambda by_enter: dialog.accept() if by_enter else dialog.reject())
    words.setFocus()
    return dialog.run()


def choose_past_mark(parent: QWidget, criterion: Criterion, past: list[PastMark]) -> Mark | None:
    """Show the expert's earlier marks on a criterion, newest first, and return the one chosen to restore."""
    if not past:
        ask(parent, tr("You have not marked this criterion on this response yet."))
        return None
    columns = (Column(tr("When")), Column(tr("Answer")), Column(tr("Note")), Column(tr("Quote")))
    view: RowsView[PastMark] = RowsView(tr("History"), columns, partial(_past_mark_cells, criterion))
    view.show_items(past)
    view.selectRow(1 if len(past) > 1 else 0)  # the first row is the mark as it stands
    about = label(quoted(criterion.text or criterion.key, 300), Tone.MUTED)

    def check_scale() -> None:
        if any(
            entry.mark.answer in LEVELS and not entry.scale.has_same_levels(criterion.scale)
            for entry in view.selected()
        ):
            raise InputError(tr("That mark was given on another scale, so it cannot be restored."))

    dialog = FormDialog(parent, tr("History of this mark"), about, card(view), verb=tr("Restore"), submit=check_scale)
    dialog.setMinimumWidth(760)
    view.setFocus()
    if dialog.run() and view.selected():
        return view.selected()[0].mark
    return None


def _past_mark_cells(criterion: Criterion, entry: PastMark) -> tuple[Cell, ...]:
    origin = ""
    if not entry.counted:
        origin = tr("not counted")
    elif entry.imported:
        origin = tr("imported")
    mark = entry.mark
    return (
        Cell(to_the_second(entry.time), origin),
        Cell(answer_name(mark.answer, entry.scale, penalty=criterion.weight < 0)),
        Cell(mark.note),
        Cell(mark.quote.text if mark.quote else ""),
    )
