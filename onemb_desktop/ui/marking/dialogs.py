"""Flagging a criterion, and a mark's history."""

from collections.abc import Callable

from PySide6.QtWidgets import QRadioButton, QWidget

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Flag, Mark, PastMark
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.ui.widgets.basics import card, column, field, label
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask
from onemb_desktop.ui.widgets.table import RowsView


def flag(parent: QWidget, criterion: Criterion, known: Flag | None, save: Callable[[Flag | None], object]) -> None:
    options = {"unclear": QRadioButton(tr("It is unclear")), "wrong": QRadioButton(tr("It is wrong"))}
    if known:
        options[""] = QRadioButton(tr("Take the flag back"))
    note = field(tr("Comment"), known.note if known else "", tr("What should the author or the lead know?"))

    def submit() -> None:
        reason = next(name for name, option in options.items() if option.isChecked())
        save(Flag(reason, note.text().strip()) if reason else None)

    about = label(quoted(criterion.text or criterion.key, 300), Tone.MUTED)
    dialog = FormDialog(
        parent, tr("Flag this criterion"), about, column(*options.values()), note, verb=tr("Save"), submit=submit
    )
    options[known.reason if known else "unclear"].setChecked(True)
    note.setFocus()
    dialog.run()


def history(parent: QWidget, criterion: Criterion, past: list[PastMark]) -> Mark | None:
    """The earlier mark to restore, if one is chosen."""
    if not past:
        ask(parent, tr("You have not marked this criterion on this response yet."))
        return None
    names = answer_names(criterion.weight < 0) | {Answer.CLEARED: tr("Cleared")}

    def cells(entry: PastMark) -> tuple[Cell, ...]:
        mark = entry.mark
        origin = tr("not counted") if not entry.counted else tr("imported") if entry.imported else ""
        return (
            Cell(f"{entry.time.astimezone():%Y-%m-%d %H:%M:%S}", origin),
            Cell(names.get(mark.answer, "–")),
            Cell(mark.note),
            Cell(mark.quote.text if mark.quote else ""),
        )

    columns = Column(tr("When")), Column(tr("Answer")), Column(tr("Note")), Column(tr("Quote"))
    view = RowsView(tr("History"), columns, cells)
    view.show_items(past)
    view.selectRow(min(1, len(past) - 1))
    about = label(quoted(criterion.text or criterion.key, 300), Tone.MUTED)
    dialog = FormDialog(parent, tr("History of this mark"), about, card(view), verb=tr("Restore"))
    dialog.setMinimumWidth(760)
    view.setFocus()
    return view.selected()[0].mark if dialog.run() and view.selected() else None
