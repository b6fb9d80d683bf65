"""Picking the disagreements that an audit works through."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import MOST_EXAMPLES, ReportOptions
from onemb_desktop.operations.agreement.cases import record_seen, still_to_mark
from onemb_desktop.operations.report.examples import Disagreement
from onemb_desktop.operations.report.previewing import read_disagreements, read_example
from onemb_desktop.summaries.agreement.cases import blindness_warning
from onemb_desktop.summaries.parts.answers import answer_name
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, resize_within_screen
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace


class ExamplePicker(FormDialog):
    """Once it is accepted, `names` holds the choice: none for onemb to pick, or None to leave them out."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, options: ReportOptions, found: Sequence[Disagreement]
    ) -> None:
        self._workspace = workspace
        self._options = options
        known = {disagreement.name for disagreement in found}
        self._picked = [name for name in options.examples if name in known]
        self.names: tuple[str, ...] | None = ()
        columns = (
            Column(tr("Shown")),
            Column(tr("Criterion")),
            Column(tr("Model")),
            Column(tr("Experts"), numeric=True),
            Column(tr("Judge"), numeric=True),
        )
        self.list: RowsView[Disagreement] = RowsView(tr("Disagreements"), columns, self._cells, attrgetter("name"))
        self._found = found
        self._text = label(scale=0.95)
        self._text.setMinimumHeight(7 * self._text.fontMetrics().lineSpacing())
        self.toggle = button("", self._toggle)
        advice = tr(
            "Pick up to {n}. The report discloses each one's criterion, passage and reason. Errors in blind spots come"
            " first, and then the gravest.",
            n=MOST_EXAMPLES,
        )
        others = (
            button(tr("Let onemb pick"), partial(self._close_with, ()), "link"),
            button(tr("Leave them out"), partial(self._close_with, None), "link"),
        )
        super().__init__(
            parent,
            tr("Worked disagreements"),
            label(advice, Tone.MUTED),
            self.list,
            self._text,
            row(self.toggle, None, *others),
            verb=tr("Use these"),
            submit=self._submit_picked,
        )
        resize_within_screen(self, 900, 660)
        self.list.chosen.connect(self._show_selected)
        self.list.doubleClicked.connect(self._toggle)
        QShortcut(QKeySequence("Space"), self.list, self._toggle, context=Qt.ShortcutContext.WidgetShortcut)
        self.list.show_items(found)
        if not (self._picked and self.list.choose(self._picked[0])):
            self.list.selectRow(0)
        self.list.setFocus()

    def _cells(self, disagreement: Disagreement) -> tuple[Cell, ...]:
        case = disagreement.case
        name_of = partial(answer_name, scale=case.scale, penalty=case.penalty)
        return (
            Cell("✓" if disagreement.name in self._picked else "", tone=Tone.GOOD),
            Cell(disagreement.wording),
            Cell(case.model),
            Cell(name_of(case.reference)),
            Cell(name_of(case.verdict)),
        )

    def _show_selected(self) -> None:
        selected = self.list.selected()
        self.toggle.setEnabled(bool(selected))
        if not selected:
            self._text.setText(
                tr("There is nothing to show: the judge made no error on a response whose text is in the project.")
            )
            self.toggle.setText(tr("Show this one"))
            return
        example = read_example(self._workspace.project, self._options, selected[0])
        lines = [
            example.wording,
            f"{tr('Passage')}: {example.passage or tr('none')}",
            f"{tr('Reason')}: {example.reason or tr('none')}",
        ]
        self._text.setText("\n\n".join(lines))
        self.toggle.setText(tr("Do not show this one") if selected[0].name in self._picked else tr("Show this one"))

    def _toggle(self) -> None:
        if not self.list.selected():
            return
        name = self.list.selected()[0].name
        self.problem.hide()
        if name in self._picked:
            self._picked.remove(name)
        elif len(self._picked) < MOST_EXAMPLES:
            self._picked.append(name)
        else:
            set_text_or_hide(self.problem, tr("A report has room for {n} worked disagreements.", n=MOST_EXAMPLES))
        self.list.show_items(self._found)
        self._show_selected()

    def _submit_picked(self) -> None:
        if not self._picked:
            raise InputError(tr("Pick at least one, or let onemb pick."))
        self.names = tuple(self._picked)

    def _close_with(self, names: tuple[str, ...] | None) -> None:
        self.names = names
        self.done(self.DialogCode.Accepted)


def pick_examples(parent: QWidget, workspace: Workspace, options: ReportOptions) -> ExamplePicker | None:
    """Run the picker, and return it if a choice was made. Its list gives verdicts away, which is recorded."""
    found = workspace.wait_for(parent, tr("Reading the project…"), partial(read_disagreements, options=options))
    cases = [disagreement.case for disagreement in found]
    find_unmarked = partial(still_to_mark, reader=workspace.expert, listed=cases)
    unmarked = workspace.wait_for(parent, tr("Reading the project…"), find_unmarked)
    if unmarked and ask(parent, blindness_warning(len(unmarked)), tr("Show them")) is None:
        return None
    workspace.wait_for(parent, tr("Saving…"), partial(record_seen, reader=workspace.expert, listed=cases))
    picker = ExamplePicker(parent, workspace, options, found)
    return picker if picker.run() else None
