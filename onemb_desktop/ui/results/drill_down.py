"""The responses behind a figure, and the marks behind each response."""

from functools import partial
from html import escape

from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from onemb_desktop.analysis.scores.drill_down import TracedResponse
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import MarkKind, RaterKind, name_key
from onemb_desktop.operations.agreement.cases import responses_behind, still_to_mark
from onemb_desktop.operations.drill_down import ResponseWithMarks, open_response
from onemb_desktop.summaries.agreement.cases import note_and_quote
from onemb_desktop.summaries.parts.answers import answer_name, scale_name
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.names import criterion_name
from onemb_desktop.summaries.parts.numerals import count, percent, span, weight
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.summaries.parts.whose_marks import model_name
from onemb_desktop.ui.reading.content import Content, TextKind, TextSection
from onemb_desktop.ui.reading.files.response_view import ResponseView
from onemb_desktop.ui.reading.task import response_content
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.results.reading_dialog import ReadingDialog, list_above
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import invitation, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace


def show_drill_down(
    parent: QWidget, workspace: Workspace, link: DrillDown, rater: str | None, *, missing_is_no: bool = False
) -> None:
    """Find the responses behind a figure that rests on this rater's marks, and let the reader step through them."""
    work = partial(responses_behind, link=link, rater=rater, missing_is_no=missing_is_no)
    responses = workspace.wait_for(parent, tr("Reading the project…"), work)
    DrillDownDialog(parent, workspace, link, rater, responses).run()


class DrillDownDialog(ReadingDialog):
    """A list of responses, above the chosen one's text and marks."""

    def __init__(
        self, parent: QWidget, workspace: Workspace, link: DrillDown, rater: str | None, responses: list[TracedResponse]
    ) -> None:
        self._workspace = workspace
        self._link = link
        self._rater = rater
        self._gave_up_blindness = False
        self.list: RowsView[TracedResponse] = RowsView(link.title, _columns(), _cells, lambda traced: traced.response)
        self.response = ResponseView(workspace.formulas, workspace.documents)
        self.marks = ReadingView(tr("What each rater said"), workspace.formulas, 0.95, margin=14)

        self._reading = QSplitter(handleWidth=1, childrenCollapsible=False)
        self._reading.addWidget(self.response)
        self._reading.addWidget(self.marks)
        self._reading.setSizes([5000, 5000])
        self._warning = invitation(
            tr("You have not marked this response."),
            tr("Once you have seen its marks, your own marks on a response no longer count as blind."),
            button(tr("Show it anyway"), self._give_up_blindness),
        )
        self._detail = QStackedWidget()
        self._detail.addWidget(self._reading)
        self._detail.addWidget(self._warning)

        body = list_above(self.list, self._detail, list_percent=32)
        how_many = label(trn("{n} response", "{n} responses", len(responses)), Tone.MUTED, wrap=False)
        super().__init__(parent, link.title, above=row(how_many, None, *self.list.sharing_buttons()), body=body)
        self.list.chosen.connect(self._show_selected)
        self.list.show_items(responses)
        self.list.selectRow(0)
        self.list.setFocus()

    def _give_up_blindness(self) -> None:
        self._gave_up_blindness = True
        self._show_selected()
        self.list.setFocus()

    def _show_selected(self) -> None:
        """Show the chosen response, or first a warning where the reader could still mark it blind."""
        project = self._workspace.project
        reader = self._workspace.expert
        selected = self.list.selected()
        if not self._gave_up_blindness and still_to_mark(project, reader, selected):
            self._detail.setCurrentWidget(self._warning)
            return
        self._detail.setCurrentWidget(self._reading)
        if selected:
            opened = open_response(project, reader, selected[0])
            self.response.show_response(
                _response_and_task(opened.sheet), opened.files, {}, at_file=not opened.sheet.text
            )
            self.marks.show_content((TextSection(self._rubric_html(opened), kind=TextKind.HTML),))

    def _rubric_html(self, opened: ResponseWithMarks) -> str:
        """Lay out the leaves with their marks. Those that the figure is about come first."""
        leaves = [criterion for criterion in opened.sheet.task.rubric if criterion.leaf]
        leaves.sort(key=lambda leaf: not self._is_about(leaf))
        rows = "".join(self._criterion_html(opened.sheet, leaf, opened.marks.get(leaf.id, [])) for leaf in leaves)
        return f'<table cellspacing="0" width="100%">{rows}</table>'

    def _is_about(self, criterion: Criterion) -> bool:
        """Say whether the figure is about this criterion, or about its type."""
        return (
            criterion.id in (self._link.criterion, self._link.shown_first)
            or self._link.criterion_type in criterion.types
        )

    def _criterion_html(self, sheet: MarkingSheet, criterion: Criterion, marks: list[RaterMark]) -> str:
        penalty = criterion.weight < 0
        name = escape(criterion_name(criterion.key, criterion.text))
        lines = [f"<b>{name}</b>" if self._is_about(criterion) else name]
        lines += [_mark_html(mark, sheet, criterion) for mark in sorted(marks, key=self._order_of_mark)]
        if not criterion.scale.is_yes_no:
            lines[0] += f' <span class="aside">({escape(scale_name(criterion.scale))})</span>'
        if not marks:
            lines.append(f'<span class="aside">{escape(tr("Unmarked"))}</span>')
        style = "penalty" if penalty else "aside"
        weight_html = f'<b class="{style}">{weight(criterion.weight)}</b>'
        return f'<tr><td class="short" align="right">{weight_html}</td><td class="data">{"<br>".join(lines)}</td></tr>'

    def _order_of_mark(self, mark: RaterMark) -> tuple[bool, bool, bool]:
        """Put first the rater that the figure rests on, then experts before judges, and rulings before marks."""
        is_by_another = name_key(mark.rater) != name_key(self._rater or "")
        return is_by_another, mark.rater_kind is RaterKind.JUDGE, mark.kind is not MarkKind.RULING


def _columns() -> tuple[Column, ...]:
    return (
        Column(tr("Task")),
        Column(tr("Id")),
        Column(tr("Model")),
        Column(tr("Sample"), numeric=True),
        Column(tr("Score"), numeric=True),
        Column(tr("Result")),
    )


def _cells(traced: TracedResponse) -> tuple[Cell, ...]:
    score, outcome = _score_and_outcome(traced)
    return (
        Cell(traced.title or traced.task),
        Cell(traced.task),
        Cell(model_name(traced.key.model, traced.key.condition)),
        count(traced.key.sample),
        score,
        outcome,
    )


def _score_and_outcome(traced: TracedResponse) -> tuple[Cell, Cell]:
    """Return the cells for a response's score, which is a range while it is incomplete, and for whether it passes."""
    if traced.lowest is None or traced.highest is None:
        no_score = Cell(tr("No score"), tone=Tone.MUTED)
        return no_score, no_score
    score = percent(traced.lowest) if traced.complete else span(traced.lowest, traced.highest, percent)
    outcomes = {True: Cell(tr("Passes"), tone=Tone.GOOD), False: Cell(tr("Fails")), None: Cell(tr("Undecided"))}
    return Cell(score, order=traced.lowest), outcomes[traced.passes]


def _response_and_task(sheet: MarkingSheet) -> Content:
    task = (TextSection(sheet.task.prompt, tr("Task")),) if sheet.task.prompt else ()
    return (*response_content(sheet), *task)


def _mark_html(given: RaterMark, sheet: MarkingSheet, criterion: Criterion) -> str:
    """Write who gave which answer, and why. An answer that costs the response points stands out."""
    who = tr("{name}'s ruling", name=given.rater) if given.kind is MarkKind.RULING else given.rater
    scale = criterion.scale
    answer = answer_name(given.mark.answer, scale, penalty=criterion.weight < 0)
    best_answer = scale.answers[0] if criterion.weight < 0 else scale.answers[-1]
    is_costly = scale.is_ordered and given.mark.answer in scale.answers and given.mark.answer is not best_answer
    style = "penalty" if is_costly else ""
    why = " ".join(note_and_quote(given, sheet))
    return (
        f'<span class="aside">{escape(who)}:</span> <b class="{style}">{escape(answer)}</b>'
        f' <i class="aside">{escape(why)}</i>'
    )
