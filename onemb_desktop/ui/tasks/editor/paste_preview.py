"""Showing what was made of a pasted rubric, before it is taken."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSizePolicy, QWidget

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.tasks.drafts import CriterionDraft, PastedLine
from onemb_desktop.operations.tasks.editing import stated_total
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import describe_weights
from onemb_desktop.ui.tasks.rubric_lines import RubricLine, drafts_of
from onemb_desktop.ui.widgets.dialogs import FormDialog, resize_within_screen
from onemb_desktop.ui.widgets.labels import label, notice, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import card, column, frame, scrolling
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS

_INDENT = 18


class _WeightField(QLineEdit):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self._select_unless_typed_in)  # after the click has placed the cursor

    def _select_unless_typed_in(self) -> None:
        if not self.isModified():
            self.selectAll()


class _Row(NamedTuple):
    line: PastedLine
    tick: QCheckBox
    weight: QLineEdit


def _warnings(lines: Sequence[PastedLine]) -> str:
    warnings = []
    if assumed := sum(line.is_criterion and bool(line.doubt) for line in lines):
        warnings.append(
            trn(
                "{n} weight was assumed. Check it, and type over it if it is wrong. A penalty is negative.",
                "{n} weights were assumed. Check them, and type over any that is wrong. A penalty is negative.",
                assumed,
            )
        )
    if unticked := sum(not line.is_criterion for line in lines):
        warnings.append(
            trn("{n} line is left out unless you tick it.", "{n} lines are left out unless you tick them.", unticked)
        )
    return " ".join(warnings)


class PastePreview(FormDialog):
    """Each line can be ticked or unticked, and its weight can be typed over."""

    def __init__(self, parent: QWidget, lines: Sequence[PastedLine]) -> None:
        self.taken: list[CriterionDraft] = []
        self._stated_total = stated_total(lines)
        self._totals = label(bold=True)
        self._grid = QGridLayout()
        self._grid.setColumnStretch(1, 5)
        self._grid.setColumnStretch(3, 2)
        self._grid.setHorizontalSpacing(12)
        self.rows = [self._add_row(number, line) for number, line in enumerate(lines)]
        self._area = scrolling(frame(column(self._grid, None, margins=(4, 4))))
        listing = card(self._area)
        listing.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        items = (notice(_warnings(lines)), listing, self._totals)
        super().__init__(parent, tr("Add these criteria?"), *items, verb=tr("Add"), submit=self._take)
        resize_within_screen(self, 980, 620)
        self._show_totals()
        self._go_to_doubt(after=None)

    def _add_row(self, number: int, line: PastedLine) -> _Row:
        tick = QCheckBox()
        tick.setAccessibleName(line.draft.text)
        tick.setChecked(line.is_criterion)
        tick.toggled.connect(self._show_totals)
        wording = label(line.draft.text, Tone.PLAIN if line.is_criterion else Tone.MUTED)
        wording.setIndent(line.draft.depth * _INDENT)
        weight_field = _WeightField(f"{line.draft.weight:+.15g}" if line.is_criterion else "")
        weight_field.setAccessibleName(tr("Weight"))
        weight_field.setFixedWidth(4 * weight_field.fontMetrics().height())
        weight_field.setAlignment(Qt.AlignmentFlag.AlignRight)
        weight_field.textChanged.connect(self._show_totals)
        doubt = label(line.doubt, Tone.CAUTION if line.is_criterion else Tone.MUTED, scale=0.9)
        for column_number, widget in enumerate((tick, wording, weight_field, doubt)):
            self._grid.addWidget(widget, number, column_number)
        return _Row(line, tick, weight_field)

    def _go_to_doubt(self, after: QWidget | None) -> None:
        """Give the keyboard to the next weight that was assumed or, after the last, to the button that adds."""
        fields = [row.weight for row in self.rows]
        start = fields.index(after) + 1 if isinstance(after, QLineEdit) else 0
        doubtful = [row.weight for row in self.rows[start:] if row.line.is_criterion and row.line.doubt]
        (doubtful[0] if doubtful else self.confirm).setFocus()
        if doubtful:
            QTimer.singleShot(0, self, lambda: self._area.ensureWidgetVisible(doubtful[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and isinstance(self.focusWidget(), QLineEdit):
            self._go_to_doubt(after=self.focusWidget())
        else:
            super().keyPressEvent(event)

    def _drafts(self) -> list[CriterionDraft]:
        lines = [RubricLine(row.line.draft, row.weight.text()) for row in self.rows if row.tick.isChecked()]
        for line in lines:
            typed_weight = line.typed_weight()
            if typed_weight is None:
                raise InputError(tr("Give a number as the weight of {text}.", text=quoted(line.draft.text)))
            line.draft = replace(line.draft, weight=typed_weight)
        return drafts_of(lines)

    def _show_totals(self) -> None:
        try:
            drafts = self._drafts()
        except InputError:
            self._totals.clear()
            return
        weights = [draft.weight for draft in drafts if draft.leaf]
        sums = (sum(weights), sum(max(worth, 0) for worth in weights))
        stated = self._stated_total
        if stated is None or any(math.isclose(stated, total) for total in sums):
            set_text_or_hide(self._totals, describe_weights(drafts), Tone.PLAIN)
        else:
            mismatch = tr("but the pasted total is {total:g}", total=stated)
            set_text_or_hide(self._totals, f"{describe_weights(drafts)} · {mismatch}", Tone.BAD)

    def _take(self) -> None:
        self.taken = self._drafts()
