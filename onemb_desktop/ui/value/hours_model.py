"""The table of tasks as a Qt model: a column for each field of an expert's own hours, and the shared figures."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.tables import Cell
from onemb_desktop.summaries.value.estimate_fields import FIELDS, field_titles
from onemb_desktop.ui.value.hours_sheet import HoursSheet
from onemb_desktop.ui.widgets.labels import tip
from onemb_desktop.ui.widgets.table_cells import NO_PARENT, Index, Role

SHARED = ("all_hours", "rate", "value", "remarks")
"""The columns that give away colleagues' figures."""
COLUMNS = ("task", *FIELDS, "state", *SHARED)
WORDS = ("task", "note", "remarks")
"""The columns that hold a text."""


def alignment_of(column: str) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignLeft if column in (*WORDS, "state") else Qt.AlignmentFlag.AlignRight
    return across | Qt.AlignmentFlag.AlignVCenter


class HoursModel(QAbstractTableModel):
    typed = Signal(str)
    """A cell has been typed in, in the row of the task with this key."""

    def __init__(self, parent: QObject, sheet: HoursSheet) -> None:
        super().__init__(parent)
        self.sheet = sheet
        self.keys: list[str] = []
        """Of the tasks that show, in order."""
        self.titles = {"task": tr("Task"), **field_titles(), "state": "", **dict.fromkeys(SHARED, "")}
        self.shared_cells: Callable[[str], Sequence[Cell]] | None = None
        """Gives a task's cells in the shared columns. While it is None, they are hidden and the hours can be typed."""

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index = NO_PARENT) -> int:
        return len(COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        shown = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return (
            shown | Qt.ItemFlag.ItemIsEditable if COLUMNS[index.column()] in FIELDS and not self.shared_cells else shown
        )

    def shared_cell(self, key: str, column: str) -> Cell:
        return self.shared_cells(key)[SHARED.index(column)] if self.shared_cells else Cell("")

    def text(self, key: str, column: str) -> str:
        if column in SHARED:
            cell = self.shared_cell(key, column)
            return f"{cell.text} {cell.aside}".strip()
        if column == "task":
            return self.sheet.tasks[key].title or key
        if column != "state":
            return self.sheet.texts(key).get(column, "")
        if key in self.sheet.drafts:
            return "⚑"
        return "✓" if key in self.sheet.saved else ""

    def _description(self, key: str, column: str) -> str:
        """Describe a cell for its tooltip and for a screen reader. A row that is not saved says why."""
        if key in self.sheet.drafts and column not in SHARED:
            return self.sheet.drafts[key].problem
        if column == "state" and key in self.sheet.saved:
            return tr("✓ Saved")
        return self.text(key, column)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        key = self.keys[index.row()]
        column = COLUMNS[index.column()]
        if role in (Role.DisplayRole, Role.EditRole):
            return self.text(key, column)
        if role == Role.ToolTipRole:
            return tip(self._description(key, column))
        if role == Role.AccessibleDescriptionRole:
            return self._description(key, column)
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        key = self.keys[index.row()]
        self.sheet.change({key: {COLUMNS[index.column()]: value}})
        self.typed.emit(key)
        return True

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Role.DisplayRole:
            return self.titles[COLUMNS[section]]
        if role == Role.TextAlignmentRole:
            return alignment_of(COLUMNS[section])
        return None
