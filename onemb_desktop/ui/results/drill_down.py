"""The responses behind a figure, and the marks behind each response."""

from functools import partial
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from onemb_desktop.analysis.scores.drill_down import Traced
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import Answer, MarkKind, RaterKind, name_key
from onemb_desktop.operations.agreement import cases
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.numerals import count, percent, span, weight
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.ui.reading.document import TextKind, TextSection
from onemb_desktop.ui.reading.files import file_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.widgets.basics import button, invitation, label, row
from onemb_desktop.ui.widgets.dialogs import FormDialog, wait_for
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace

_FILES_SHOWN = 5


def _cells(one: Traced) -> tuple[Cell, ...]:
    if one.lowest is None or one.highest is None:
        score = outcome = Cell(tr("No score"), tone=Tone.MUTED)
    else:
        score = Cell(percent(one.lowest) if one.complete else span(one.lowest, one.highest, percent), order=one.lowest)
        outcomes = {True: Cell(tr("Passes"), tone=Tone.GOOD), False: Cell(tr("Fails")), None: Cell(tr("Undecided"))}
        outcome = outcomes[one.passes]
    model = model_name(one.key.model, one.key.condition)
    return Cell(one.title or one.task), Cell(one.task), Cell(model), count(one.key.sample), score, outcome


def _opinion(one: RaterMark, penalty: bool) -> str:
    answer = answer_names(penalty).get(one.mark.answer, tr("Unscored"))
    who = tr("{name}'s ruling", name=one.rater) if one.kind is MarkKind.RULING else one.rater
    said = (one.mark.note, f"“{one.mark.quote.text}”" if one.mark.quote else "")
    style = "penalty" if one.mark.answer == (Answer.YES if penalty else Answer.NO) else ""
    more = escape(" ".join(filter(None, said)))
    return (
        f'<span class="aside">{escape(who)}:</span> <b class="{style}">{escape(answer)}</b> <i class="aside">{more}</i>'
    )


class DrillDownDialog(FormDialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, link: DrillDown, rater: str | None, found: list[Traced]
    ) -> None:
        self._workspace, self._link, self._rater, self._warned = workspace, link, rater, False
        columns = (Column(tr("Task")), Column(tr("Id")), Column(tr("Model")), Column(tr("Sample"), numeric=True))
        columns += (Column(tr("Score"), numeric=True), Column(tr("Result")))  # type: ignore[assignment]
        self.list: RowsView[Traced] = RowsView(link.title, columns, _cells, lambda one: one.response)
        self.response = ReadingView(tr("Response"), workspace.formulas, margin=16)
        self.marks = ReadingView(tr("What each rater said"), workspace.formulas, 0.95, margin=14)
        reading = QSplitter(handleWidth=1, childrenCollapsible=False)
        reading.addWidget(self.response)
        reading.addWidget(self.marks)
        reading.setSizes([5000, 5000])
        self._below = QStackedWidget()
        self._below.addWidget(reading)
        advice = tr("Once you have seen its marks, your own marks on a response no longer count as blind.")
        show = button(tr("Show it anyway"), self._consent)
        self._below.addWidget(invitation(tr("You have not marked this response."), advice, show))
        whole = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        whole.addWidget(self.list)
        whole.addWidget(self._below)
        whole.setSizes([3200, 6800])
        number = label(trn("{n} response", "{n} responses", len(found)), Tone.MUTED, wrap=False)
        super().__init__(parent, link.title, row(number, None, *self.list.sharing_buttons()), whole, verb=tr("Close"))
        self.layout().setStretchFactor(whole, 1)  # type: ignore[union-attr]
        self.layout().setSpacing(8)  # type: ignore[union-attr]
        self.cancel.hide()
        self.resize(QSize(1240, 820).boundedTo(parent.window().size()))
        self.list.chosen.connect(self._show)
        self.list.show_items(found)
        self.list.selectRow(0)
        self.list.setFocus()

    def _consent(self) -> None:
        self._warned = True
        self._show()
        self.list.setFocus()

    def _show(self) -> None:
        project, reader, selected = self._workspace.project, self._workspace.expert, self.list.selected()
        hidden = not self._warned and bool(cases.blindness_at_stake(project, reader, selected))
        self._below.setCurrentIndex(hidden)
        if hidden or not selected:
            return
        marked = cases.open_response(project, reader, selected[0])
        sheet = marked.sheet
        sections = [TextSection(sheet.text)] if sheet.text else []
        for path, data in marked.files[:_FILES_SHOWN]:
            sections += [TextSection("", path, TextKind.HTML), *file_content(path, data, source=False)]
        sections = sections or [TextSection(f"*{tr('The project has no text for this response.')}*")]
        self.response.show_content((*sections, *[TextSection(sheet.task.prompt, tr("Task"))] * bool(sheet.task.prompt)))
        leaves = sorted((one for one in sheet.task.rubric if one.leaf), key=lambda one: not self._asked_for(one))
        rows = "".join(self._row(one, marked.said.get(one.id, [])) for one in leaves)
        self.marks.show_content(
            (TextSection(f'<table cellspacing="0" width="100%">{rows}</table>', kind=TextKind.HTML),)
        )

    def _asked_for(self, criterion: Criterion) -> bool:
        return criterion.id == self._link.criterion or self._link.criterion_type in criterion.types

    def _row(self, criterion: Criterion, said: list[RaterMark]) -> str:
        """The marks that the figure rests on come first."""
        mine, penalty = name_key(self._rater or ""), criterion.weight < 0
        said = sorted(said, key=lambda one: (name_key(one.rater) != mine, one.rater_kind is RaterKind.JUDGE, -one.kind))
        text = escape(criterion.text or tr("Criterion {id}", id=criterion.key))
        lines = [f"<b>{text}</b>" if self._asked_for(criterion) else text, *(_opinion(one, penalty) for one in said)]
        lines += [f'<span class="aside">{escape(tr("Unmarked"))}</span>'] * (not said)
        amount = f'<b class="{"penalty" if penalty else "aside"}">{weight(criterion.weight)}</b>'
        return f'<tr><td class="short" align="right">{amount}</td><td class="data">{"<br>".join(lines)}</td></tr>'


def show_drill_down(
    parent: QWidget, workspace: Workspace, link: DrillDown, rater: str | None, *, missing_is_no: bool = False
) -> None:
    job = workspace.job(partial(cases.responses_behind, link=link, rater=rater, missing_is_no=missing_is_no))
    found = wait_for(parent, tr("Reading the project…"), lambda _: job())
    DrillDownDialog(parent, workspace, link, rater, found).run()
