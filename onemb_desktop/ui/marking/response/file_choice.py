"""Choosing what to read: the task, its attachments, the response and its files, as tabs or from a menu."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QTabBar

from onemb_desktop.documents.model import Kind
from onemb_desktop.domain.language import tr
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.response.corpus import Place
from onemb_desktop.ui.marking.response.texts import ResponseTexts
from onemb_desktop.ui.widgets.controls import set_tabs
from onemb_desktop.ui.widgets.labels import tip

_MOST_TABS = 5
"""With more things to read, the menu lists them, and the tabs are for the task and for the file that shows."""
_LETTERS_FOR_TABS = 44
"""Shared among the files' names."""
_SHORTEST_TAB = 14
_LONGEST_IN_A_COLUMN = 22
_SCALE = 0.88


def _shortened(name: str, limit: int) -> str:
    """Cut a name in the middle, since its ending says what kind of file it is."""
    tail = limit // 3
    return name if len(name) <= limit else f"{name[: limit - tail - 1]}…{name[-tail:]}"


def _title(tab: Place, limit: int) -> str:
    name = _shortened(tab.path, limit)
    if tab.of_task:
        return tr("Task: {file}", file=name) if tab.path else tr("Task")
    return name or tr("Response")


def _with_count(texts: ResponseTexts, tab: Place, title: str) -> str:
    return f"{title} ({texts.match_counts[tab]:,})" if tab in texts.match_counts else title


class FileMenuButton(QPushButton):
    """Lists all there is to read, with Find's matches in each. It names the file that shows, or counts them all."""

    def __init__(self, texts: ResponseTexts, *, names_file: bool) -> None:
        super().__init__()
        self._texts = texts
        self._names_file = names_file
        self.setObjectName("link")
        self.setFont(theme.font(_SCALE))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Files"))
        menu = QMenu(self)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        menu.aboutToShow.connect(self.fill)
        self.setMenu(menu)
        self.hide()
        texts.switched.connect(self._show_state)

    def _show_state(self) -> None:
        texts = self._texts
        files = len(texts.files.paths) + len(texts.attachments.paths)
        self.setVisible(files > 0 if self._names_file else len(texts.tabs()) > _MOST_TABS)
        name = _title(texts.place, _LONGEST_IN_A_COLUMN).replace("&", "&&")
        if len(texts.paths) > 1 and not texts.shows_task:
            name += f" ({texts.paths.index(texts.path) + 1}/{len(texts.paths)})"
        self.setText((name if self._names_file else tr("All {n:,} files", n=files)) + " ▾")

    def fill(self) -> None:
        """List the files or, while Find has matches, those that have them."""
        texts = self._texts
        menu = self.menu()
        menu.clear()
        for tab in [tab for tab in texts.tabs() if tab in texts.match_counts] or texts.tabs():
            title = _with_count(texts, tab, _title(tab, 80)).replace("&", "&&")
            readable = texts.readable(tab)
            if readable and readable.document.kind is Kind.UNREADABLE:
                title = tr("{file} (cannot be read)", file=title)
            action = menu.addAction(title, partial(texts.show_tab, tab))
            action.setCheckable(True)
            action.setChecked(tab == texts.place._replace(part=0))


class FileTabs(QTabBar):
    def __init__(self, texts: ResponseTexts) -> None:
        super().__init__(drawBase=False, expanding=False)
        self._texts = texts
        self._tabs: list[Place] = []
        self.response_name = ""
        self.setAccessibleName(tr("Task or response"))
        self.currentChanged.connect(self._chosen)
        texts.switched.connect(self.show_tabs)
        texts.counted.connect(self.show_tabs)

    def _chosen(self, index: int) -> None:
        self._texts.show_tab(self._tabs[index])

    def show_tabs(self) -> None:
        texts = self._texts
        current = texts.place._replace(part=0)
        self._tabs = texts.tabs()
        if len(self._tabs) > _MOST_TABS:
            self._tabs = [tab for tab in self._tabs if tab in (self._tabs[0], current, Place(texts.path))]
        titles = [_with_count(texts, tab, self._title_of(tab)) for tab in self._tabs]
        set_tabs(self, titles, self._tabs.index(current))
        for index, tab in enumerate(self._tabs):
            self.setTabToolTip(index, tip(tab.path))

    def _title_of(self, tab: Place) -> str:
        """Name a tab. The response's first has its letter, and the task's says if it holds a reference answer."""
        sheet = self._texts.sheet
        files = sum(bool(other.path) for other in self._tabs)
        title = _title(tab, max(_LETTERS_FOR_TABS // max(files, 1), _SHORTEST_TAB))
        if tab == next(other for other in self._tabs if not other.of_task):
            return f"{self.response_name}: {title}" if tab.path else self.response_name
        if tab.of_task and not tab.path and sheet and sheet.task.reference_answer:
            return f"{title} · {tr('Reference answer')}"
        return title
