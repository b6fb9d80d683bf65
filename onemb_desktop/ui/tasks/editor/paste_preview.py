"""Showing what was made of a pasted rubric, before it is taken."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.drafts import CriterionDraft, PastedLine
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import describe_weights
from onemb_desktop.ui import theme
from onemb_desktop.ui.tasks.rubric_lines import RubricLine, drafts_of
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.labels import label, notice, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import card

_WORDING = 0
_WEIGHT = 1
_DOUBT = 2
_ONLY_SHOWN = Qt.ItemFlag.ItemIsEnabled


class PastePreview(FormDialog):
    """Each line can be ticked or unticked, and its weight can be typed over."""

    def __init__(self, parent: QWidget, lines: Sequence[PastedLine]) -> None:
        self._lines = lines
        self.taken: list[CriterionDraft] = []
        self.table = QTableWidget(len(lines), 3)
        self._set_up_table()
        for row_number, line in enumerate(lines):
            self._fill_row(row_number, line)
        self._totals = label(bold=True)
        assumed = sum(line.is_criterion and bool(line.doubt) for line in lines)
        warning = trn(
            "{n} weight was assumed. Check it, and type over it if it is wrong. A penalty is negative.",
            "{n} weights were assumed. Check them, and type over any that is wrong. A penalty is negative.",
            assumed,
        )
        items = (notice(warning if assumed else ""), card(self.table), self._totals)
        super().__init__(parent, tr("Add these criteria?"), *items, verb=tr("Add"), submit=self._take)
        self.resize(QSize(980, 620).boundedTo(parent.window().size()))
        self.table.itemChanged.connect(self._show_totals)
        self._show_totals()
        first_doubt = next((number for number, line in enumerate(lines) if line.is_criterion and line.doubt), 0)
        self.table.setCurrentCell(first_doubt, _WEIGHT)
        self.table.setFocus()

    def _set_up_table(self) -> None:
        table = self.table
        table.setAccessibleName(tr("Rubric"))
        table.setHorizontalHeaderLabels([tr("Criterion"), tr("Weight"), tr("Assumed")])
        table.setShowGrid(False)
        table.setTabKeyNavigation(False)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setEditTriggers(table.editTriggers() | QTableWidget.EditTrigger.SelectedClicked)
        table.verticalHeader().hide()
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.horizontalHeader().setSectionResizeMode(_WORDING, QHeaderView.ResizeMode.Stretch)
        table.setColumnWidth(_WEIGHT, 5 * table.fontMetrics().height())
        table.setColumnWidth(_DOUBT, 15 * table.fontMetrics().height())
        table.setColumnHidden(_DOUBT, not any(line.doubt for line in self._lines))

    def _fill_row(self, row_number: int, line: PastedLine) -> None:
        wording = QTableWidgetItem("      " * line.draft.depth + line.draft.text)
        wording.setFlags(_ONLY_SHOWN | Qt.ItemFlag.ItemIsUserCheckable | Qt.ItemFlag.ItemIsSelectable)
        wording.setCheckState(Qt.CheckState.Checked if line.is_criterion else Qt.CheckState.Unchecked)
        doubt = QTableWidgetItem(line.doubt)
        doubt.setFlags(_ONLY_SHOWN)
        doubt.setForeground(QColor(theme.colours().caution if line.is_criterion else theme.colours().muted))
        weight_item = QTableWidgetItem(f"{line.draft.weight:+.15g}" if line.is_criterion else "")
        for column_number, item in ((_WORDING, wording), (_WEIGHT, weight_item), (_DOUBT, doubt)):
            self.table.setItem(row_number, column_number, item)

    def _ticked(self) -> list[RubricLine]:
        lines = []
        for row_number, line in enumerate(self._lines):
            wording = self.table.item(row_number, _WORDING)
            typed = self.table.item(row_number, _WEIGHT)
            if wording and typed and wording.checkState() is Qt.CheckState.Checked:
                lines.append(RubricLine(line.draft, typed.text()))
        return lines

    def _drafts(self) -> list[CriterionDraft]:
        lines = self._ticked()
        for line in lines:
            typed_weight = line.typed_weight()
            if typed_weight is None:
                raise InputError(tr("Give a number as the weight of {text}.", text=quoted(line.draft.text)))
            line.draft = replace(line.draft, weight=typed_weight)
        return drafts_of(lines)

    def _show_totals(self) -> None:
        try:
            set_text_or_hide(self._totals, describe_weights(self._drafts()), Tone.PLAIN)
        except InputError as error:
            set_text_or_hide(self._totals, str(error), Tone.BAD)

    def _take(self) -> None:
        self.taken = self._drafts()
