"""An open project: the list of pages beside the page that is showing."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QListWidget, QStackedWidget, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.status import Holdings
from onemb_desktop.domain.terms import TaskId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import awaits_a_batch, holdings
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking.page import MarkPage
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.shell import loading
from onemb_desktop.ui.shell.lost_file import LostFileBar
from onemb_desktop.ui.widgets.labels import ElidedLabel, label
from onemb_desktop.ui.widgets.layouts import Item, column, frame, row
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


def _pages_of_no_use(held: Holdings) -> set[str]:
    """Return the pages that would have nothing to show or do. The View menu still reaches them."""
    has_use = {
        "mark": held.texts,
        "judges": held.tasks,
        "agreement": held.verdicts or held.sample or held.experts_with_marks > 1,
        "scores": held.marks,
        "value": held.tasks,
        "team": held.tasks,
        "report": held.marks or held.hours_or_values,
    }
    return {name for name, useful in has_use.items() if not useful}


def first_page(project: OpenProject) -> str:
    """Return the page to open a project on: Mark if the user left it there, Judges if a batch is out, else Tasks."""
    if preferences.get("marking", "") == str(project.path):
        return "mark"
    return "judges" if awaits_a_batch(project) else "tasks"


def working_as(expert: str, warning: str = "") -> Item:
    """Make the foot of the sidebar, which names who is working, under a warning if there is one."""
    lines = [label(tr("Working as"), Tone.MUTED, scale=0.85), ElidedLabel(expert, bold=True)]
    if warning:
        lines.insert(0, label(warning, Tone.BAD, scale=0.85))
    return column(*lines, spacing=4, margins=(6, 0))


class ProjectView(QWidget):
    rescue_wanted = Signal()
    _SIDEBAR_LINES = 10
    """Its width, in heights of a line."""

    def __init__(
        self, workspace: Workspace, marking: MarkingState, name: str, titles: dict[str, str], *foot: Item
    ) -> None:
        """Make the view with no page showing yet. `foot` stands under the list of pages."""
        super().__init__()
        self.workspace = workspace
        self.marking = marking
        """Outlives the view, which is built anew for another language."""
        self.titles = titles
        self.pages: dict[str, Page] = {}
        self.current = ""
        self._names = list(titles)
        self._list = self._make_page_list()
        self._stack = QStackedWidget()

        heading = row(ElidedLabel(name, bold=True, scale=1.05), margins=(10, 8))
        sidebar = frame(column(heading, self._list, *foot, spacing=4, margins=(10, 10)), "sidebar")
        sidebar.setFixedWidth(self.fontMetrics().height() * self._SIDEBAR_LINES)
        self.sidebar = sidebar
        self._keeps_sidebar = False
        """The user has asked for the list of pages even on a page that wants the whole window."""
        self._body = column(self._stack, spacing=0)
        self._body.setStretchFactor(self._stack, 1)
        self._work = frame(row(sidebar, self._body, spacing=0))
        self._lost_bar = LostFileBar(self.rescue_wanted.emit)
        whole = column(self._lost_bar, self._work, spacing=0)
        whole.setStretchFactor(self._work, 1)
        self.setLayout(whole)
        workspace.lost_or_found.connect(self._show_file_lost)
        workspace.changed.connect(self._refresh)
        workspace.written.connect(self._list_useful_pages)
        workspace.sidebar_wanted.connect(self._toggle_sidebar)
        workspace.page_wanted.connect(self.go)
        workspace.command_wanted.connect(self._command)
        workspace.task_wanted.connect(self._mark_task)
        workspace.assigning_wanted.connect(self._assign_work)
        workspace.sample_wanted.connect(self._draw_sample)
        workspace.improving_wanted.connect(self._improve_judge)

    def _make_page_list(self) -> QListWidget:
        page_list = QListWidget()
        page_list.setObjectName("pages")
        page_list.setAccessibleName(tr("Pages"))
        page_list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        page_list.addItems(list(self.titles.values()))
        for line in range(page_list.count()):
            page_list.item(line).setSizeHint(QSize(0, self.fontMetrics().height() + 18))
        page_list.currentRowChanged.connect(lambda line: self.go(self._names[line]))
        return page_list

    @property
    def page(self) -> Page:
        return self.pages[self.current]

    def _command(self, page: str, command: str) -> None:
        self.go(page)
        self.page.command(command)

    def go(self, name: str) -> None:
        """Show a page, making it if this is its first time. While the file is lost, the page stays as it is."""
        if name == self.current or name not in self._names:
            return
        if self.current:
            if self.workspace.lost:
                return
            self.page.leave()
        if name not in self.pages:
            self.pages[name] = loading.make_page(name, self.workspace, self.marking)
            self._stack.addWidget(self.pages[name])
        self.current = name
        preferences.put("marking", str(self.workspace.project.path) if name == "mark" else "")
        self._list.setCurrentRow(self._names.index(name))
        keyboard_is_on_list = self._list.hasFocus()
        self._stack.setCurrentWidget(self.page)
        self._refresh()
        if not keyboard_is_on_list or name == "mark":
            self.page.enter()

    def _refresh(self) -> None:
        self.page.refresh()
        self._list_useful_pages()
        self._fold_sidebar_if_wanted()

    def _list_useful_pages(self) -> None:
        hidden = _pages_of_no_use(holdings(self.workspace.project)) - {self.current}
        for line, name in enumerate(self._names):
            self._list.setRowHidden(line, name in hidden)

    def _fold_sidebar_if_wanted(self) -> None:
        self.sidebar.setVisible(self._keeps_sidebar or not self.page.wants_whole_window())

    def _toggle_sidebar(self) -> None:
        self._keeps_sidebar = not self._keeps_sidebar
        self._fold_sidebar_if_wanted()

    def _show_file_lost(self) -> None:
        """Disable the pages while there is nowhere to save their work, and enable them once there is."""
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

    def _assign_work(self, tasks: list[str]) -> None:
        self.go("team")
        loading.assign_work(self, self.workspace, tasks)

    def _draw_sample(self) -> None:
        if loading.draw_sample(self, self.workspace):
            self.workspace.announce_change()

    def _improve_judge(self, judge: str) -> None:
        if version := loading.improve_judge(self, self.workspace, judge):
            self._command("agreement", f"finding of {version}")

    def leave(self) -> bool:
        """Have every page save what it has in hand, and say whether all is saved."""
        saved = [page.leave() for page in self.pages.values()]
        return all(saved)

    def may_close(self) -> bool:
        """Say whether the view may close. The window asks this last, when all is saved."""
        return True
