"""What the pages of figures share: a choice of whose marks, figures computed off the main thread, and cards."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import list_raters
from onemb_desktop.operations.results import Result
from onemb_desktop.summaries.parts.links import DrillDown
from onemb_desktop.summaries.parts.tables import Lead, Table
from onemb_desktop.ui.results.drill_down import show_drill_down
from onemb_desktop.ui.widgets.basics import (
    Item,
    button,
    choice,
    column,
    frame,
    header,
    invitation,
    label,
    notice,
    refill,
    scrolling,
)
from onemb_desktop.ui.widgets.table import TableView, table_card
from onemb_desktop.ui.workspace import Page, Workspace

T = TypeVar("T")


def rater_options(result: Result[T]) -> list[tuple[str, object]]:
    """With no experts' marks the first judge is used, and so stands first."""
    options: list[tuple[str, object]] = (
        [(tr("Marks: all experts"), None)] if result.experts or not result.judges else []
    )
    return options + [(tr("Marks: {name}", name=name), name) for name in (*result.experts, *result.judges)]


class ResultPage(Page, Generic[T]):
    def __init__(self, workspace: Workspace, title: str, *controls: Item) -> None:
        super().__init__(workspace)
        self.rater = choice(tr("Whose marks"))
        self.rater.activated.connect(self.refresh)
        self.body = scrolling(invitation("", tr("Working out the figures…")))
        self._shown: Result[T] | None = None
        self.setLayout(
            column(header(label(title, bold=True, wrap=False), None, *controls, self.rater), self.body, spacing=0)
        )

    def figures(self, rater: str | None) -> Callable[[OpenProject], Result[T]]:
        """The work for the other thread."""
        raise NotImplementedError

    def present(self, figures: T) -> None:
        raise NotImplementedError

    def options(self, result: Result[T]) -> list[tuple[str, object]]:
        return rater_options(result)

    def refresh(self) -> None:
        if self.rater.currentData() not in (None, *(one.name for one in list_raters(self.workspace.project))):
            self.rater.clear()  # their import has been withdrawn
        self.workspace.compute(self, self.figures(self.rater.currentData()), self._arrived)

    def _arrived(self, result: Result[T]) -> None:
        if result == self._shown:
            return
        asked, self._shown = self.rater.currentData(), result
        refill(self.rater, self.options(result))
        self.rater.setVisible(self.rater.count() > 1)
        self.present(result.figures)
        if asked is not None and self.rater.currentData() != asked:
            self.refresh()

    @property
    def missing_is_no(self) -> bool:
        return bool(self._shown and getattr(self._shown.figures, "missing_is_no", False))

    def card(self, table: Table, *more: Item) -> QFrame:
        """A table whose figures lead down to their responses."""
        if table.empty and not table.rows:
            return table_card(table, None, *more)
        view = TableView(table)
        view.followed.connect(self.follow, Qt.ConnectionType.QueuedConnection)
        return table_card(table, view, *more)

    def follow(self, link: object) -> None:
        if isinstance(link, DrillDown):
            show_drill_down(self, self.workspace, link, self.rater.currentData(), missing_is_no=self.missing_is_no)

    def show_cards(self, stand_ins: str, *cards: Item) -> None:
        self.show_body(frame(column(notice(stand_ins), *cards, None, spacing=14, margins=(20, 18))))

    def show_body(self, body: QWidget) -> None:
        scrolled = self.body.verticalScrollBar().value()
        self.body.takeWidget().deleteLater()
        self.body.setWidget(body)
        self.body.verticalScrollBar().setValue(scrolled)

    def invite(self, lead: Lead, page: str | None = None) -> None:
        """Say what is lacking, with the buttons that supply it."""
        buttons = [button(tr("Import files…"), self.workspace.import_wanted.emit, "" if page else "primary")]
        if page:
            title = tr("Go to Mark") if page == "mark" else tr("Go to Judges")
            buttons.insert(0, button(title, lambda: self.workspace.page_wanted.emit(page), "primary"))
        self.show_body(invitation(lead.finding, f"{lead.figures} {lead.basis}".strip(), *buttons))
