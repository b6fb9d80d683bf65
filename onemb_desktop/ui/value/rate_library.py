"""The rate library as a list to search."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.value.rates import Wage, WageMatches
from onemb_desktop.operations.project.settings import read_settings
from onemb_desktop.operations.value.rates import search
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.wage_library import describe_match_count, wage_columns, wage_row
from onemb_desktop.ui.importing.import_files import run_import
from onemb_desktop.ui.value.rate_form import add_rate
from onemb_desktop.ui.widgets.controls import button, field
from onemb_desktop.ui.widgets.file_choosers import choose_files
from onemb_desktop.ui.widgets.labels import ElidedLabel
from onemb_desktop.ui.widgets.layouts import Item, column, row
from onemb_desktop.ui.widgets.table import RowsView
from onemb_desktop.ui.workspace import Workspace

_TYPING_MS = 80
_MOST_SHOWN = 2000
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class RateLibrary(QWidget):
    """The arrow keys move in the list while the search box has the keyboard."""

    arrived = Signal()

    def __init__(self, workspace: Workspace, *actions: Item) -> None:
        super().__init__()
        self._workspace = workspace
        self.settings = Settings()
        self.matches = WageMatches(wages=(), total=0)
        self._answered_query: str | None = None
        self._added_id: int | None = None
        """An entry to select as soon as it is listed."""
        self.search = field(tr("Find an occupation"), placeholder=tr("Find by code, title, region or year"))
        self.search.setClearButtonEnabled(True)
        self.search.installEventFilter(self)
        self._typing = QTimer(self, interval=_TYPING_MS, singleShot=True)
        self._typing.timeout.connect(self.refresh)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.list: RowsView[Wage] = RowsView(
            tr("Rate library"), wage_columns(), lambda wage: wage_row(wage, self.settings), lambda wage: wage.id
        )
        self.list.setMinimumHeight(160)
        self._count = ElidedLabel(tone=Tone.MUTED, scale=0.9)
        top = row(self.search, button(tr("Add…"), self._add), button(tr("Import…"), self._import), *actions)
        self.setLayout(column(top, self.list, self._count, spacing=8))

    @property
    def is_up_to_date(self) -> bool:
        """Whether the list answers what is typed."""
        return self._answered_query == self.search.text()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            QApplication.sendEvent(self.list, event)
            return True
        return False

    def refresh(self) -> None:
        query = self.search.text()
        self._typing.stop()
        self._workspace.compute(
            self,
            lambda project: (search(project, query, _MOST_SHOWN), read_settings(project)),
            lambda answer: self._show(query, *answer),
        )

    def stop(self) -> None:
        self._typing.stop()
        self._workspace.worker.drop(self)

    def _show(self, query: str, matches: WageMatches, settings: Settings) -> None:
        is_new_search = query != self._answered_query
        self._answered_query = query
        self.matches = matches
        self.settings = settings
        self.list.show_items(matches.wages)
        self._count.setText(describe_match_count(matches))
        if is_new_search:
            self.list.scrollToTop()
            self.list.clearSelection()
        chose_added = self._added_id and self.list.choose(self._added_id)
        if is_new_search and query.strip() and not chose_added:
            self.list.selectRow(0)
        self._added_id = None
        self.arrived.emit()

    def _add(self) -> None:
        if added := add_rate(self, self._workspace.project, self.settings):
            self._added_id = added.id
            self.search.clear()
            self._changed()

    def _import(self) -> None:
        kinds = tr("Wage tables") + " (*.xlsx *.xls *.ods *.csv *.tsv *.txt *.md);;" + tr("All files") + " (*)"
        paths = choose_files(self, tr("Import a BLS OEWS file or a wage table"), kinds)
        if paths and run_import(self, self._workspace.project.path, paths):
            self._changed()

    def _changed(self) -> None:
        self._workspace.announce_change()
        self.refresh()
        self.search.setFocus()
