"""An open project: the list of pages beside the page that is showing."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QListWidget, QStackedWidget, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking.page import MarkPage
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.shell import loading
from onemb_desktop.ui.shell.lost_file import LostFileBar
from onemb_desktop.ui.widgets.basics import Elided, Item, column, frame, label, row
from onemb_desktop.ui.workspace import Page, Workspace


def page_titles() -> dict[str, str]:
    return {
        "tasks": tr("Tasks"),
        "mark": tr("Mark"),
        "judges": tr("Judges"),
        "agreement": tr("Agreement"),
        "scores": tr("Scores"),
        "value": tr("Value"),
        "team": tr("Team"),
        "report": tr("Report"),
    }


def working_as(expert: str, warning: str = "") -> Item:
    caution = [label(warning, Tone.BAD, scale=0.85)] if warning else []
    who = label(tr("Working as"), Tone.MUTED, scale=0.85), Elided(expert, bold=True)
    return column(*caution, *who, spacing=4, margins=(6, 0))


class ProjectView(QWidget):
    rescue_wanted = Signal()
    _SIDEBAR_LINES = 10
    """Its width, in heights of a line."""

    def __init__(
        self, workspace: Workspace, marking: MarkingState, name: str, titles: dict[str, str], *foot: Item
    ) -> None:
        """`foot` stands under the list of pages."""
        super().__init__()
        self.workspace = workspace
        self.marking = marking
        """Outlives the view, which is built anew for another language."""
        self.titles = titles
        self.pages: dict[str, Page] = {}
        self.current = ""
        self._names = list(titles)
        self._list, self._stack = QListWidget(), QStackedWidget()
        self._list.setObjectName("pages")
        self._list.setAccessibleName(tr("Pages"))
        self._list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._list.addItems(list(titles.values()))
        for at in range(self._list.count()):
            self._list.item(at).setSizeHint(QSize(0, self.fontMetrics().height() + 18))
        self._list.currentRowChanged.connect(lambda at: self.go(self._names[at]))

        heading = row(Elided(name, bold=True, scale=1.05), margins=(10, 8))
        sidebar = frame(column(heading, self._list, *foot, spacing=4, margins=(10, 10)), "sidebar")
        sidebar.setFixedWidth(self.fontMetrics().height() * self._SIDEBAR_LINES)
        self._body = column(self._stack, spacing=0)
        self._body.setStretchFactor(self._stack, 1)
        self._work = frame(row(sidebar, self._body, spacing=0))
        self._lost_bar = LostFileBar(self.rescue_wanted.emit)
        whole = column(self._lost_bar, self._work, spacing=0)
        whole.setStretchFactor(self._work, 1)
        self.setLayout(whole)
        workspace.lost_or_found.connect(self._show_file_lost)
        workspace.changed.connect(self._refresh)
        workspace.page_wanted.connect(self.go)
        workspace.task_wanted.connect(self._mark_task)

    @property
    def page(self) -> Page:
        return self.pages[self.current]

    def go(self, name: str) -> None:
        if name == self.current or name not in self._names or (self.current and self.workspace.lost):
            return
        if self.current:
            self.page.leave()
        if name not in self.pages:
            self.pages[name] = loading.make_page(name, self.workspace, self.marking)
            self._stack.addWidget(self.pages[name])
        self.current = name
        preferences.put("marking", str(self.workspace.project.path) if name == "mark" else "")
        self._list.setCurrentRow(self._names.index(name))
        browsing = self._list.hasFocus()
        self._stack.setCurrentWidget(self.page)
        self.page.refresh()
        if not browsing or name == "mark":
            self.page.enter()

    def _refresh(self) -> None:
        self.page.refresh()

    def _show_file_lost(self) -> None:
        """The pages take no work while there is nowhere to save it."""
        self._work.setEnabled(not self.workspace.lost)
        for dialog in self._work.findChildren(QDialog):
            dialog.setEnabled(True)  # or it could not be closed
        self._lost_bar.show_reason(self.workspace.lost)
        self.page.show_file_lost()
        if not self.workspace.lost:
            self.page.enter()

    def _mark_task(self, task: int) -> None:
        self.go("mark")
        assert isinstance(self.page, MarkPage)
        self.page.open_task(TaskId(task))

    def leave(self) -> bool:
        """Whether every page has saved all that it holds."""
        saved = [page.leave() for page in self.pages.values()]
        return all(saved)

    def may_close(self) -> bool:
        """Asked last, when all is saved."""
        return True
