"""Choosing what some criteria are answered with."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QLineEdit, QRadioButton, QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.scales.scale import MOST_LEVELS, Level, Scale, label_key
from onemb_desktop.domain.tasks.drafts import CriterionDraft
from onemb_desktop.domain.terms import normalise_wording
from onemb_desktop.summaries.parts.numerals import plain
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import field
from onemb_desktop.ui.widgets.dialogs import FormDialog, form, resize_within_screen
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import column, frame, row, scrolling
from onemb_desktop.ui.widgets.scale_choice import ScaleChoice


class ScaleChange(NamedTuple):
    scale: Scale | None
    """None where it was not touched, so that criteria with different scales each keep their own."""
    allows_na: bool
    whole_rubric: bool


_GuideKey = tuple[str, float | None]


def _guide_key(level: Level) -> _GuideKey:
    """Say which level a sentence belongs to. A number counts with its credit: 5 of 5 is not 5 of 10."""
    return label_key(level.label), level.credit if level.label.lstrip("-").isdecimal() else None


class _LevelLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.key: _GuideKey = ("", None)
        self._name = ElidedLabel(bold=True)
        self._credit = label(tone=Tone.MUTED, wrap=False)
        self.guide: QLineEdit = field("", placeholder=tr("When to give it (optional)"))
        letter = self.fontMetrics().averageCharWidth()
        self._name.setFixedWidth(14 * letter)
        self._credit.setFixedWidth(7 * letter)
        self.setLayout(row(self._name, self._credit, self.guide))

    def show_level(self, level: Level, guide: str) -> None:
        self.key = _guide_key(level)
        self._name.setText(level.label)
        self._credit.setText("" if level.credit is None else f"{plain(100 * level.credit, 1)}%")
        self.guide.setAccessibleName(tr("When to give {level}", level=level.label))
        self.guide.setText(guide)
        self.guide.setCursorPosition(0)


class ScaleDialog(FormDialog):
    """Starts from the first of the selected criteria. Once it is accepted, `change` holds what was chosen."""

    def __init__(self, parent: QWidget, selected: Sequence[CriterionDraft], *, all_criteria: int) -> None:
        first = selected[0]
        self.change: ScaleChange | None = None
        self._at_start = first
        self._guide_by_label = {_guide_key(level): level.guide for level in first.scale.levels}
        """It outlasts a change of scale, so that no sentence is lost to a slip of typing."""
        self.choice = ScaleChoice(tr("Scale"), first.scale)
        self._about = label(tone=Tone.MUTED, scale=0.9)
        self.lines = [_LevelLine() for _ in range(MOST_LEVELS)]
        self.allows_na = QCheckBox(
            tr("Allow “not applicable”, which leaves the criterion out of that response's score")
        )
        self.allows_na.setChecked(first.allows_na)
        for_selected = QRadioButton(trn("The selected criterion", "The {n} selected criteria", len(selected)))
        for_selected.setChecked(True)
        self.whole_rubric = QRadioButton(tr("The whole rubric ({n:,})", n=all_criteria))
        mixed = label(tone=Tone.BAD, scale=0.9)
        if any(criterion.scale != first.scale for criterion in selected):
            mixed.setText(
                tr("Their scales differ, and all will get this one, unless you change only “not applicable”.")
            )
        else:
            mixed.hide()
        super().__init__(
            parent,
            tr("Scale"),
            form((tr("Scale"), column(self.choice, self._about, mixed, spacing=4))),
            scrolling(frame(column(*self.lines, None, spacing=4))),
            self.allows_na,
            row(label(tr("Apply to"), wrap=False), for_selected, self.whole_rubric, None, spacing=16),
            verb=tr("Apply"),
            submit=self._take_change,
        )
        resize_within_screen(self, 720, 520)
        self.choice.editTextChanged.connect(self._show_levels)
        self._show_levels()
        self.choice.setFocus()

    def _show_levels(self) -> None:
        """Give each level of the scale, as it is now typed, a line for its sentence."""
        self._guide_by_label |= {line.key: line.guide.text() for line in self.lines if not line.isHidden()}
        self.problem.hide()
        try:
            scale = self.choice.scale()
        except InputError as error:
            set_text_or_hide(self._about, str(error))
            levels: Sequence[Level] = ()
        else:
            set_text_or_hide(self._about, _describe(scale))
            levels = scale.levels
        for line, level in zip(self.lines, levels, strict=False):
            line.show_level(level, self._guide_by_label.get(_guide_key(level), ""))
        for position, line in enumerate(self.lines):
            line.setVisible(position < len(levels))

    def _take_change(self) -> None:
        scale = self.choice.scale()
        guide = {
            answer: normalise_wording(line.guide.text())
            for answer, line in zip(scale.answers, self.lines, strict=False)
        }
        scale = scale.with_guide(guide)
        allows_na = self.allows_na.isChecked()
        only_na_changed = scale == self._at_start.scale and allows_na != self._at_start.allows_na
        self.change = ScaleChange(None if only_na_changed else scale, allows_na, self.whole_rubric.isChecked())


def _describe(scale: Scale) -> str:
    if not scale.is_ordered:
        return tr("These labels have no order, so the criterion stays out of scores. For an order, put < between them.")
    return tr(
        "Each level counts for the share of the weight shown. You can type your own, lowest first: Bad < Fair < Good,"
        " or No=0 < Partly=0.3 < Yes=1, or with no order Formal | Friendly."
    )
