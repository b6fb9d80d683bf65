"""The editor's rubric: its tools, the table of criteria, the selected one's other fields, and the totals."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaisedFlag
from onemb_desktop.domain.tasks.drafts import CriterionDraft, TaskDraft
from onemb_desktop.operations.tasks.editing import pasted_rubric, rubric_to_copy, split_names, with_typed_weight
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.tasks import describe_weights
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.tasks.editor.editable_table import EditableTable
from onemb_desktop.ui.tasks.editor.paste_preview import PastePreview
from onemb_desktop.ui.tasks.editor.scale_dialog import ScaleDialog
from onemb_desktop.ui.tasks.rubric_lines import RubricLine, RubricLines, drafts_of
from onemb_desktop.ui.tasks.rubric_table import WEIGHT, WORDING
from onemb_desktop.ui.widgets.controls import button, field
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide, tip
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.widgets.shortcuts import bind


class RubricEditor(QWidget):
    """The last row is always blank, so that there is always somewhere to type."""

    def __init__(self, draft: TaskDraft, flags: Sequence[RaisedFlag], formulas: Formulas) -> None:
        super().__init__()
        self._scheme = draft.scheme
        self._rubric = RubricLines(draft.rubric)
        self.table = EditableTable(formulas)
        self.table.show_flags(flags)
        self.types = field(tr("Types"), placeholder=tr("Separate several with ;"))
        self.rationale = field(tr("Rationale"), placeholder=tr("Why it matters; experts see this"))
        self._proposal = button(tr("Use the proposed wording"), self._use_proposal, "link")
        self._totals = label(bold=True)
        self.advice = label(tone=Tone.CAUTION, scale=0.9)
        self._problem = label(tone=Tone.BAD, scale=0.9)
        fields = row(label(tr("Types"), wrap=False), self.types, label(tr("Rationale"), wrap=False), self.rationale)
        fields.setStretchFactor(self.types, 1)
        fields.setStretchFactor(self.rationale, 2)
        totals = row(self._totals, self._proposal)
        totals.setStretchFactor(self._totals, 1)
        table_card = frame(column(self.table, margins=(4, 4)), "card")
        layout = column(self._build_tools(), self._problem, table_card, fields, totals, self.advice, spacing=6)
        layout.setStretchFactor(table_card, 1)
        self.setLayout(layout)

        bind(self.table, "Del", self._remove, in_children=False)
        self.table.chosen.connect(self._fill_in_fields)
        self.table.rubric_model.typed.connect(self._cell_typed)
        self.table.dragged.connect(lambda position: self._move(partial(self._rubric.move_before, position=position)))
        self.table.paste_wanted.connect(self._paste)
        self.table.copy_wanted.connect(self._copy)
        for line_edit in (self.types, self.rationale):
            line_edit.textEdited.connect(self._read_fields)
            line_edit.returnPressed.connect(self._go_to_next_criterion)
        flagged = [line for line in self._rubric.lines if line.draft.id in self.table.flags_by_criterion]
        self._show(flagged[:1] or self._rubric.lines[:1])

    def rubric(self) -> tuple[CriterionDraft, ...]:
        """Return the criteria without the lines that were left blank. Refuse a weight that is not a number."""
        self.table.finish_typing()
        for line in self._written(self._rubric.lines):
            if line.typed_weight() is None:
                self.table.select([line], WEIGHT)
                raise InputError(tr("The weight of criterion {n} is not a number.", n=line.position + 1))
        return tuple(drafts_of(self._written(self._rubric.lines)))

    @staticmethod
    def _written(lines: Sequence[RubricLine]) -> list[RubricLine]:
        return [line for line in lines if not line.is_blank]

    def _build_tools(self) -> QBoxLayout:
        rubric = self._rubric
        actions: list[tuple[str, str, str, Callable[[], object]]] = [
            (tr("Add"), tr("Add a criterion"), "Ctrl+Return", self._add_criterion),
            (tr("Paste"), tr("Paste a list, or rows of a spreadsheet"), "Ctrl+Shift+V", self._paste),
            (tr("Copy"), tr("Copy the selected criteria; Ctrl+A selects all"), "Ctrl+Shift+C", self._copy),
            (tr("Scale…"), tr("Choose the answers"), "Ctrl+L", self._choose_scale),
            ("↑", tr("Move up"), "Alt+Up", partial(self._move, rubric.move_up)),
            ("↓", tr("Move down"), "Alt+Down", partial(self._move, rubric.move_down)),
            ("→", tr("Nest under the criterion above"), "Ctrl+] Alt+Shift+Right", partial(self._move, rubric.nest)),
            ("←", tr("Take out of its branch"), "Ctrl+[ Alt+Shift+Left", partial(self._move, rubric.unnest)),
            (tr("Remove"), tr("Remove the selected criteria"), "Alt+Del", self._remove),
            (tr("Undo"), tr("Undo"), "Ctrl+Z", partial(self._go_back, rubric.undo)),
            (tr("Redo"), tr("Redo"), "Ctrl+Shift+Z Ctrl+Y", partial(self._go_back, rubric.redo)),
        ]
        tools = []
        for title, name, keys, action in actions:
            act = partial(self._after_typing, action)
            tool = button(title, act, "link", name=name)
            tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            shown_keys = QKeySequence(keys.split()[0]).toString(QKeySequence.SequenceFormat.NativeText)
            tool.setToolTip(tip(f"{name} ({shown_keys})"))
            bind(self, keys, act)
            tools.append(tool)
        return row(label(tr("Rubric"), bold=True, wrap=False), None, *tools, spacing=3)

    def _after_typing(self, action: Callable[[], object]) -> None:
        self.table.finish_typing()
        action()

    # Showing the rubric

    def _show(self, select: Sequence[RubricLine], column_number: int = WORDING) -> None:
        lines = self._rubric.lines
        if not lines or not lines[-1].is_blank:
            self._rubric.insert([CriterionDraft()], after=None)
        self._renew_totals()
        self.table.show_lines(self._rubric.lines, select or self._rubric.lines[-1:], column_number)
        self._problem.hide()

    def _renew_totals(self) -> None:
        self._rubric.renew_advice(self._scheme)
        self._totals.setText(describe_weights(drafts_of(self._written(self._rubric.lines))))
        advice = self._rubric.overall_advice
        set_text_or_hide(self.advice, tr("Advice: {advice}", advice=advice) if advice else "")

    def _only_selected(self) -> RubricLine | None:
        selected = self.table.selected()
        return selected[0] if len(selected) == 1 else None

    def _fill_in_fields(self) -> None:
        """Show the selected criterion's types and rationale. Types can be given to several at once."""
        selected = self._written(self.table.selected())
        line = selected[0] if len(selected) == 1 else None
        types = {selected_line.draft.types for selected_line in selected}
        self.types.setEnabled(bool(selected))
        self.types.setText("; ".join(types.pop()) if len(types) == 1 else "")
        self.rationale.setEnabled(line is not None)
        self.rationale.setText(line.draft.rationale if line else "")
        self._proposal.setVisible(bool(line and self._proposed_for(line)))

    def _proposed_for(self, line: RubricLine) -> str:
        """Return the latest wording that was proposed and that the criterion does not have yet."""
        wordings = [raised.flag.wording for raised in self.table.flags_by_criterion.get(line.draft.id, ())]
        return next((wording for wording in reversed(wordings) if wording not in ("", line.draft.text)), "")

    # Typing

    def _cell_typed(self, line: RubricLine, column_number: int, text: str) -> None:
        with self._rubric.undoable():
            if column_number == WEIGHT:
                line.weight_text = text.strip()
                typed_weight = line.typed_weight()
                line.draft = replace(line.draft, weight=line.draft.weight if typed_weight is None else typed_weight)
            elif line.is_blank:
                typed = with_typed_weight(replace(line.draft, text=text.strip()))
                line.draft = typed.draft
                line.weight_text = RubricLine.of(typed.draft).weight_text
                set_text_or_hide(self._problem, typed.doubt and f"{line.position + 1}. {typed.doubt}")
            else:
                line.draft = replace(line.draft, text=text.strip())
        if not self._rubric.lines[-1].is_blank:
            self.table.rubric_model.append(self._rubric.insert([CriterionDraft()], after=None)[0])
        self._renew_totals()
        self._fill_in_fields()
        self.table.fit_rows()

    def _read_fields(self) -> None:
        selected = self._written(self.table.selected())
        with self._rubric.undoable(topic=selected):
            for line in selected:
                line.draft = replace(line.draft, types=split_names(self.types.text()))
            if len(selected) == 1:
                selected[0].draft = replace(selected[0].draft, rationale=self.rationale.text().strip())
        self.table.fit_rows()

    def _go_to_next_criterion(self) -> None:
        self.table.type_in(self._rubric.lines[self.table.selected()[-1].position + 1])

    def _use_proposal(self) -> None:
        if line := self._only_selected():
            self._cell_typed(line, WORDING, self._proposed_for(line))
            self.table.setFocus()

    # The tools

    def _insert(self, drafts: Sequence[CriterionDraft]) -> list[RubricLine]:
        """Add criteria after the last that is selected. They take the place of a blank row."""
        selected = self.table.selected() or self._rubric.lines[-1:]
        with self._rubric.undoable():
            added = self._rubric.insert(drafts, after=selected[-1])
            if selected[-1].is_blank:
                self._rubric.remove(selected[-1:])
        self._show(added)
        return added

    def _add_criterion(self) -> None:
        self.table.type_in(self._insert([CriterionDraft()])[0])

    def _paste(self) -> None:
        self.table.finish_typing()
        self._problem.hide()
        try:
            preview = PastePreview(self, pasted_rubric(QApplication.clipboard().text()))
        except InputError as error:
            set_text_or_hide(self._problem, str(error))
            return
        if preview.run() and preview.taken:
            self._insert(preview.taken)
        self.table.setFocus()

    def _copy(self) -> None:
        """Copy the selected criteria with all that lie under them; with only the blank row selected, the rubric."""
        lines = self._rubric.with_all_under(self._written(self.table.selected())) or self._rubric.lines
        QApplication.clipboard().setText(rubric_to_copy([line.draft for line in self._written(lines)]))

    def _move(self, move: Callable[[Sequence[RubricLine]], None]) -> None:
        selected = self.table.selected()
        with self._rubric.undoable():
            last = self._rubric.lines.pop()  # the blank row stays last, and nothing is moved past it or under it
            move([line for line in selected if line is not last])
            self._rubric.lines.append(last)
        self._show(selected)

    def _remove(self) -> None:
        if selected := self.table.selected():
            with self._rubric.undoable():
                taking_their_place = self._rubric.remove(selected)
            self._show([taking_their_place] if taking_their_place else [])

    def _go_back(self, restore: Callable[[], RubricLine | None]) -> None:
        changed = restore()
        self._show([changed] if changed else [])
        self.table.setFocus()

    def _choose_scale(self) -> None:
        """Change the scale of the selected criteria, a branch standing for its leaves; or of the whole rubric."""
        all_leaves = self._written(self._rubric.leaves_under(self._rubric.lines)) or self._rubric.lines
        selected = self._written(self._rubric.leaves_under(self.table.selected())) or all_leaves
        dialog = ScaleDialog(self, [line.draft for line in selected], all_criteria=len(all_leaves))
        dialog.guards_typing = True
        if not dialog.run() or dialog.change is None:
            return
        change = dialog.change
        with self._rubric.undoable():
            for line in all_leaves if change.whole_rubric else selected:
                line.draft = replace(line.draft, scale=change.scale or line.draft.scale, allows_na=change.allows_na)
        self._show(self.table.selected())
