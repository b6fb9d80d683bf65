"""The editor's rubric: the list of criteria, with the fields of the selected one under it."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from onemb_desktop.analysis.tasks import check
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.tasks.drafts import CriterionDraft, TaskDraft
from onemb_desktop.operations.tasks.editing import pasted_rubric, split_names
from onemb_desktop.summaries.parts.numerals import weight
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.text.numbers import number
from onemb_desktop.ui.widgets.basics import button, card, column, field, frame, label, paragraph_field, row, tell, tip
from onemb_desktop.ui.widgets.dialogs import form
from onemb_desktop.ui.widgets.shortcuts import bind
from onemb_desktop.ui.widgets.table import RowsView

_CHECK_MS = 250


@dataclass(eq=False)
class _Line:
    draft: CriterionDraft
    weight: str
    """As typed, so that a slip is reported and not silently read as something else."""
    number: int = 0
    advice: str = ""

    @classmethod
    def of(cls, draft: CriterionDraft) -> "_Line":
        return cls(draft, f"{draft.weight:.15g}")


def _cells(line: _Line) -> tuple[Cell, ...]:
    draft, valid = line.draft, _weight(line) is not None
    return (
        Cell("· " * draft.depth + f"{line.number}. {draft.text}"),
        Cell(weight(draft.weight) if valid else "?", tone=Tone.BAD if draft.weight < 0 or not valid else Tone.PLAIN),
        Cell("; ".join(draft.types), tone=Tone.MUTED),
        Cell(tr("Advice") if line.advice else "", tone=Tone.BAD, reason=line.advice),
    )


def _weight(line: _Line) -> float | None:
    if line.weight == f"{line.draft.weight:.15g}":
        return line.draft.weight
    try:
        return float(number(line.weight))
    except InputError:
        return None


class RubricEditor(QWidget):
    def __init__(self, draft: TaskDraft) -> None:
        super().__init__()
        self._scheme = draft.scheme
        self._lines = [_Line.of(one) for one in draft.rubric]
        self._shown: _Line | None = None
        columns = Column(tr("Criterion")), Column(tr("Weight"), numeric=True), Column(tr("Types")), Column("")
        self.list = RowsView(tr("Rubric"), columns, _cells, sortable=False)
        self.text = paragraph_field(
            tr("Criterion"), "", tr("One thing that a response does, or a fault that it has"), 2
        )
        self.weight = field(tr("Weight"))
        self.weight.setFixedWidth(80)
        self.types = field(tr("Types"), placeholder=tr("Separate several with ;"))
        self.rationale = field(tr("Rationale"), placeholder=tr("Why it matters; experts see this"))
        self.advice, self._problem = label(tone=Tone.BAD, scale=0.9), label(tone=Tone.BAD, scale=0.9)
        self._problem.hide()
        hint = label(tr("Negative for a penalty"), Tone.MUTED, scale=0.9, wrap=False)
        self._fields = frame(
            form(
                (tr("Criterion"), self.text),
                (tr("Weight"), row(self.weight, hint, label(tr("Types"), wrap=False), self.types)),
                (tr("Rationale"), self.rationale),
            )
        )
        actions = (
            (tr("Add a criterion"), "Ctrl+Return", self._add),
            (tr("Paste from a spreadsheet"), "Ctrl+Shift+V", self._paste),
            (tr("Move up"), "Alt+Up", partial(self._move, -1)),
            (tr("Move down"), "Alt+Down", partial(self._move, 1)),
            (tr("Remove"), "Alt+Del", self._remove),
        )
        tools = row(spacing=6)
        for title, keys, act in actions:
            tools.addWidget(tool := button(title, act))
            tool.setToolTip(tip(QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)))
            QShortcut(QKeySequence(keys), self).activated.connect(act)
        tools.addStretch(1)
        bind(self.list, "Ctrl+V Shift+Insert", self._paste)
        layout = column(tools, self._problem, listed := card(self.list), self._fields, self.advice, margins=(12, 12))
        layout.setStretchFactor(listed, 1)
        self.setLayout(layout)

        self._pause = QTimer(self, singleShot=True, interval=_CHECK_MS)
        self._pause.timeout.connect(self._check)
        self.list.chosen.connect(self._choose)
        for changed in (
            self.text.textChanged,
            self.weight.textEdited,
            self.types.textEdited,
            self.rationale.textEdited,
        ):
            changed.connect(self._edited)
        self._relist(next(iter(self._lines), None))

    def rubric(self) -> tuple[CriterionDraft, ...]:
        """Rows that were added and left empty are passed over."""
        lines = [line for line in self._lines if line.draft.id or line.draft.text or line.draft.rationale]
        for line in lines:
            if _weight(line) is None:
                self.list.choose(id(line))
                raise InputError(tr("The weight of criterion {n} is not a number.", n=line.number))
        return tuple(_with_leaves([line.draft for line in lines]))

    def _relist(self, chosen: _Line | None) -> None:
        for position, line in enumerate(self._lines, 1):
            line.number = position
        self.list.show_items(self._lines)
        self.list.choose(id(chosen))
        self._problem.hide()
        self._check()

    def _check(self) -> None:
        found: dict[int | None, list[str]] = {}
        for one in check(_with_leaves([line.draft for line in self._lines]), self._scheme) if self._lines else ():
            found.setdefault(one.position, []).append(one.message)
        for position, line in enumerate(self._lines):
            line.advice = " ".join(found.get(position, ()))
        self._whole = " ".join(found.get(None, ()))
        self._advise()
        self.list.viewport().update()

    _whole = ""
    """The advice on the rubric as a whole."""

    def _advise(self) -> None:
        advice = f"{self._shown.advice if self._shown else ''} {self._whole}".strip()
        self.advice.setText(advice and tr("Advice: {advice}", advice=advice))

    def _choose(self) -> None:
        line, self._shown = next(iter(self.list.selected()), None), None
        draft = line.draft if line else CriterionDraft()
        self._fields.setEnabled(line is not None)
        self.text.setPlainText(draft.text)
        self.weight.setText(line.weight if line else "")
        self.types.setText("; ".join(draft.types))
        self.rationale.setText(draft.rationale)
        self._shown = line
        self._advise()

    def _edited(self) -> None:
        if line := self._shown:
            line.weight = self.weight.text()
            line.draft = replace(
                line.draft,
                text=self.text.toPlainText().strip(),
                weight=line.draft.weight if (typed := _weight(line)) is None else typed,
                types=split_names(self.types.text()),
                rationale=self.rationale.text().strip(),
            )
            self.list.viewport().update()
            self._pause.start()

    def _block(self, start: int) -> int:
        """Where a criterion and all those under it end."""
        depth = self._lines[start].draft.depth
        return next(
            (n for n in range(start + 1, len(self._lines)) if self._lines[n].draft.depth <= depth), len(self._lines)
        )

    def _insert(self, drafts: list[CriterionDraft]) -> None:
        at, depth = (
            (self._block(self._shown.number - 1), self._shown.draft.depth) if self._shown else (len(self._lines), 0)
        )
        self._lines[at:at] = lines = [_Line.of(replace(draft, depth=depth)) for draft in drafts]
        self._relist(lines[-1] if lines else self._shown)

    def _add(self) -> None:
        self._insert([CriterionDraft()])
        self.text.setFocus()

    def _paste(self) -> None:
        try:
            self._insert(pasted_rubric(QApplication.clipboard().text()))
        except InputError as error:
            tell(self._problem, str(error))

    def _move(self, by: int) -> None:
        """Swap with the neighbour under the same branch."""
        if not (line := self._shown):
            return
        at, depth = line.number - 1, line.draft.depth
        first = at if by > 0 else next((n for n in range(at - 1, -1, -1) if self._lines[n].draft.depth <= depth), at)
        second = self._block(first)
        if (
            (by > 0 or first < at)
            and second < len(self._lines)
            and {self._lines[n].draft.depth for n in (first, second)} == {depth}
        ):
            end = self._block(second)
            self._lines[first:end] = self._lines[second:end] + self._lines[first:second]
            self._relist(line)

    def _remove(self) -> None:
        if self._shown:
            at = self._shown.number - 1
            del self._lines[at : self._block(at)]
            self._relist(self._lines[min(at, len(self._lines) - 1)] if self._lines else None)


def _with_leaves(drafts: list[CriterionDraft]) -> list[CriterionDraft]:
    below = [*(draft.depth for draft in drafts[1:]), 0][: len(drafts)]
    return [replace(draft, leaf=depth <= draft.depth) for draft, depth in zip(drafts, below, strict=True)]
