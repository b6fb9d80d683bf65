"""Narrowing a report to some of the project's domains, subsets or models."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.labels import label, tip
from onemb_desktop.ui.widgets.layouts import row

Names = tuple[str, ...]


class ScopePicker:
    """A button that says how many names are chosen, and opens a list of them to tick. None chosen means all."""

    def __init__(self, parent: QWidget, title: str, on_choice: Callable[[Names], None]) -> None:
        self._parent = parent
        self._on_choice = on_choice
        self._chosen: Names = ()
        self.title = title
        self.offered: Names = ()
        self.button = button("", self._pick)

    @property
    def has_choice_to_make(self) -> bool:
        return len(self.offered) > 1 or bool(self.offered and self._chosen)

    def show_chosen(self, chosen: Names) -> None:
        self._chosen = chosen
        total = len(self.offered)
        count = tr("{n:,} of {total:,}", n=len(chosen), total=total) if chosen else tr("All {n:,}", n=total)
        self.button.setText(count + "…")
        self.button.setAccessibleName(f"{self.title}: {count}")
        self.button.setToolTip(tip("\n".join(chosen)))

    def _pick(self) -> None:
        names = self.offered
        tick_list = _TickList(self.title, names)
        tick_list.tick_only(self._chosen or names)
        advice = tr("The report covers the ones that are ticked. Page one says so if any are left out.")
        tick_all = button(tr("Tick all"), lambda: tick_list.tick_only(names), "link")
        tick_none = button(tr("Tick none"), lambda: tick_list.tick_only(()), "link")
        dialog = FormDialog(
            self._parent,
            self.title,
            label(advice, Tone.MUTED),
            tick_list,
            row(tick_all, tick_none, None),
            verb=tr("Choose"),
            submit=tick_list.check_any_ticked,
        )
        tick_list.setFocus()
        if dialog.run():
            ticked = tick_list.ticked()
            self._on_choice(() if ticked == names else ticked)


class _TickList(QListWidget):
    def __init__(self, title: str, names: Names) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.addItems([name or tr("(none)") for name in names])
        self.setCurrentRow(0)
        self._item_by_name = {name: self.item(position) for position, name in enumerate(names)}

    def tick_only(self, wanted: Names) -> None:
        for name, item in self._item_by_name.items():
            item.setCheckState(Qt.CheckState.Checked if name in wanted else Qt.CheckState.Unchecked)

    def ticked(self) -> Names:
        return tuple(name for name, item in self._item_by_name.items() if item.checkState() is Qt.CheckState.Checked)

    def check_any_ticked(self) -> None:
        if not self.ticked():
            raise InputError(tr("Tick at least one."))
