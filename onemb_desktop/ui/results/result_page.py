"""What the pages of figures share: a choice of whose marks, figures computed off the main thread, and cards."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QWidget

from onemb_desktop.analysis.agreement.audit import JudgeCheck
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import list_raters
from onemb_desktop.operations.whose_marks import Result
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.tables import Headline, Table
from onemb_desktop.ui.results.drill_down import show_drill_down
from onemb_desktop.ui.widgets.controls import button, choice, refill
from onemb_desktop.ui.widgets.labels import label, notice
from onemb_desktop.ui.widgets.layouts import Item, column, frame, header, invitation, scrolling
from onemb_desktop.ui.widgets.table import TableView, table_card
from onemb_desktop.ui.workspace import Page, Workspace

T = TypeVar("T")


def rater_options(result: Result[T]) -> list[tuple[str, object]]:
    """List whose marks can be chosen. With no experts' marks the first judge is used, and so stands first."""
    options: list[tuple[str, object]] = []
    if result.experts or not result.judges:
        options.append((tr("Marks: all experts"), None))
    for name in (*result.experts, *result.judges):
        options.append((tr("Marks: {name}", name=name), name))
    return options


class ResultPage(Page, Generic[T]):
    """A page of figures of type T. A subclass says how to compute them and how to present them."""

    def __init__(self, workspace: Workspace, title: str, *controls: Item) -> None:
        super().__init__(workspace)
        self.rater = choice(tr("Whose marks"))
        self.rater.activated.connect(self.refresh)
        self.body = scrolling(invitation("", tr("Working out the figures…")))
        self._shown: Result[T] | None = None
        top = header(label(title, bold=True, wrap=False), None, *controls, self.rater)
        self.setLayout(column(top, self.body, spacing=0))

    def add_under_header(self, widget: QWidget) -> None:
        cast(QBoxLayout, self.layout()).insertWidget(1, widget)

    def figures(self, rater: str | None) -> Callable[[OpenProject], Result[T]]:
        """Return the job that computes the figures from this rater's marks. It runs off the main thread."""
        raise NotImplementedError

    def present(self, figures: T) -> None:
        """Fill the page with figures that differ from those last shown."""
        raise NotImplementedError

    def options(self, result: Result[T]) -> list[tuple[str, object]]:
        """List the choices of whose marks to use."""
        return rater_options(result)

    def refresh(self) -> None:
        chosen = self.rater.currentData()
        names = [rater.name for rater in list_raters(self.workspace.project)]
        if chosen is not None and chosen not in names:
            self.rater.clear()  # their import has been withdrawn
        self.workspace.compute(self, self.figures(self.rater.currentData()), self._show_result)

    def _show_result(self, result: Result[T]) -> None:
        if result == self._shown:
            return
        self._shown = result
        chosen = self.rater.currentData()
        refill(self.rater, self.options(result))
        self.rater.setVisible(self.rater.count() > 1)
        self.present(result.figures)
        if chosen is not None and self.rater.currentData() != chosen:  # that rater has no marks left
            self.refresh()

    @property
    def judge_check(self) -> JudgeCheck | None:
        """What is known of the judge whose verdicts the figures shown rest on."""
        return self._shown.judge_check if self._shown else None

    @property
    def missing_is_no(self) -> bool:
        """Whether the figures shown count a missing mark as a no."""
        return bool(self._shown and getattr(self._shown.figures, "missing_is_no", False))

    def card(self, table: Table, *more: Item) -> QFrame:
        """Show a table whose figures lead down to their responses."""
        if table.empty and not table.rows:
            return table_card(table, None, *more)
        view = TableView(table)
        view.followed.connect(self.follow, Qt.ConnectionType.QueuedConnection)
        return table_card(table, view, *more)

    def follow(self, link: object) -> None:
        """Open what a clicked figure leads down to."""
        if isinstance(link, DrillDown):
            show_drill_down(self, self.workspace, link, self.rater.currentData(), missing_is_no=self.missing_is_no)

    def show_cards(self, stand_ins: str, *cards: Item) -> None:
        """Fill the page with cards, under the notice of stand-in data if there is one."""
        self.show_body(frame(column(notice(stand_ins), *cards, None, spacing=14, margins=(20, 18))))

    def show_body(self, body: QWidget) -> None:
        """Replace all that is under the header, and keep the place scrolled to."""
        scrolled = self.body.verticalScrollBar().value()
        self.body.takeWidget().deleteLater()
        self.body.setWidget(body)
        self.body.verticalScrollBar().setValue(scrolled)

    def invite(self, headline: Headline, page: str | None = None) -> None:
        """Say what is lacking, with the buttons that supply it."""
        buttons = [button(tr("Import files…"), self.workspace.import_wanted.emit, "" if page else "primary")]
        if page:
            buttons.insert(0, self.go_to_button(page))
        self.show_body(invitation(headline.finding, f"{headline.figures} {headline.basis}".strip(), *buttons))

    def go_to_button(self, page: str) -> QPushButton:
        """Return a button that leads to the page "mark" or "judges"."""
        title = tr("Go to Mark") if page == "mark" else tr("Go to Judges")
        return button(title, lambda: self.workspace.page_wanted.emit(page), "primary")
