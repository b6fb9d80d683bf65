"""The response's pane: its text or files, finding, the matching passages and the quoted one."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QListWidget, QMenu, QPushButton, QSplitter, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.operations import marking
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.text import quotes
from onemb_desktop.text.passages import Passages
from onemb_desktop.text.quotes import Span
from onemb_desktop.ui import preferences, theme
from onemb_desktop.ui.marking.find_bar import FindBar
from onemb_desktop.ui.marking.state import ReadingPlace
from onemb_desktop.ui.reading.document import Content, TextKind, TextSection
from onemb_desktop.ui.reading.files import file_content, open_file
from onemb_desktop.ui.reading.view import Highlight, ReadingView
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel, tip
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.workspace import Workspace

_HIGHLIGHT_DELAY_MS = 30
_INDEXED_AT_ONCE = 30_000
"""A longer text is indexed off the main thread."""
_NONE_YET = -1
"""In place of the number of the current passage or match, before the first jump."""
_OWN_TEXT = ""
"""In place of a file's path, for the response's own text."""


def _make_tools(command: Callable[[str], object]) -> dict[str, QPushButton]:
    """Make the buttons above the response, by the names of their commands."""
    titles = {"passage": tr("Jump (J)"), "passages": tr("Matches"), "find": tr("Find"), "source": tr("Source text")}
    tools = {name: button(title, partial(command, name), "link") for name, title in titles.items()}
    tools["smaller"] = button("A−", partial(command, "smaller"), "link", name=tr("Smaller text"))
    tools["larger"] = button("A+", partial(command, "larger"), "link", name=tr("Larger text"))
    tools["passages"].setToolTip(
        tip(tr("Highlight passages that share words with the criterion. They are no hint of the answer."))
    )
    tools["passages"].setCheckable(True)
    tools["source"].setCheckable(True)
    for tool in tools.values():
        tool.setFont(theme.font(0.88))
    return tools


class ResponsePane(QWidget):
    focus_released = Signal()

    def __init__(self, workspace: Workspace, command: Callable[[str], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._sheet: MarkingSheet | None = None
        self._paths: list[str] = []
        """One for each line of the file list."""
        self._shows_source = False
        self._shows_passages = preferences.get("passages", True)
        self._criterion = ""
        self._quote: Quote | None = None
        self._passage_index: Passages | None = None
        self._passages: list[Span] = []
        """The passages that share most words with the criterion."""
        self._passage_number = _NONE_YET
        self._matches: list[Span] = []
        """What Find has found in the text that shows."""
        self._match_number = _NONE_YET
        self._matches_by_file: dict[str, int] = {}
        self._pointed: Span | None = None
        """The passage or match last jumped to, which E quotes when nothing is selected."""
        self._highlight_timer = QTimer(self, singleShot=True, interval=_HIGHLIGHT_DELAY_MS)
        self._highlight_timer.timeout.connect(self._highlight)

        self.view = ReadingView(tr("Response"), workspace.formulas)
        self.view.redrawn.connect(self._redrawn)
        self.view.own_link.connect(lambda _: open_file(self, self._path, self._file_bytes(), workspace.formulas))
        self.view.menu_opening.connect(partial(self._extend_menu, command))
        self.files = self._make_file_list()
        self.finder = FindBar(self._step_match)
        self.finder.words.textChanged.connect(self._search)
        self.finder.closed.connect(self.close_find)
        self.finder.hide()
        self.tools = _make_tools(command)
        self.name = ElidedLabel(bold=True, scale=0.9)
        self._status = ElidedLabel(tone=Tone.MUTED, scale=0.88)

        strip = frame(row(self.name, self._status, None, row(*self.tools.values(), spacing=2), margins=(0, 3)), "strip")
        strip.setContentsMargins(30, 0, 10, 0)
        self.split = QSplitter(handleWidth=1, childrenCollapsible=False)
        self.split.addWidget(self.files)
        self.split.addWidget(self.view)
        self.split.setStretchFactor(1, 1)
        layout = column(strip, self.finder, self.split, spacing=0)
        layout.setStretchFactor(self.split, 1)
        self.setLayout(layout)
        self._show_tools()

    def _make_file_list(self) -> QListWidget:
        files = QListWidget()
        files.setAccessibleName(tr("Files"))
        files.setUniformItemSizes(True)
        files.setFrameShape(QListWidget.Shape.NoFrame)
        files.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        files.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        files.currentRowChanged.connect(self._draw)
        files.clicked.connect(self.focus_released)
        files.hide()
        return files

    def _extend_menu(self, command: Callable[[str], object], menu: QMenu) -> None:
        action = menu.addAction(tr("Quote the selected passage"), partial(command, "quote"))
        action.setEnabled(self.view.textCursor().hasSelection())

    def _show_tools(self) -> None:
        self.tools["source"].setChecked(self._shows_source)
        self.tools["passages"].setChecked(self._shows_passages)
        self.tools["passage"].setEnabled(self._shows_passages)

    # What is showing

    @property
    def _path(self) -> str:
        return self._paths[max(self.files.currentRow(), 0)] if self._paths else _OWN_TEXT

    def _file_bytes(self) -> bytes:
        assert self._sheet
        return marking.read_response_file(self._workspace.project, self._sheet.response, self._path)

    def content_of(self, sheet: MarkingSheet) -> Content:
        return (TextSection(sheet.text, kind=TextKind.SOURCE if self._shows_source else TextKind.MARKDOWN),)

    def place(self) -> ReadingPlace:
        return ReadingPlace(self._path, self.view.verticalScrollBar().value())

    def show_sheet(self, sheet: MarkingSheet, place: ReadingPlace) -> None:
        """Show a response at this place, unless it is showing already."""
        already_showing = sheet.has_same_text(self._sheet)
        self._sheet = sheet
        if already_showing:
            return
        if self._paths or sheet.files:
            self._list_files(sheet, place.file)
        self._draw()
        self.view.restore_scroll(place.scroll)
        if self.finder.query():
            self._search()

    def _list_files(self, sheet: MarkingSheet, chosen: str) -> None:
        self._paths = sorted(sheet.files, key=_readme_first)
        if sheet.text and sheet.files:
            self._paths.insert(0, _OWN_TEXT)
        self.files.blockSignals(True)
        self.files.clear()
        self.files.addItems([path or tr("Response") for path in self._paths])
        self.files.setCurrentRow(self._paths.index(chosen) if chosen in self._paths else 0)
        self.files.blockSignals(False)
        self.files.setVisible(bool(sheet.files))

    def _draw(self) -> None:
        if self._sheet is None:
            return
        if self._path == _OWN_TEXT:
            self.view.show_content(self.content_of(self._sheet))
        else:
            self.view.show_content(file_content(self._path, self._file_bytes(), source=self._shows_source))

    def _redrawn(self) -> None:
        """Forget what was found in the text that showed before."""
        self._passage_index = None
        self._passages = []
        self._passage_number = _NONE_YET
        self._pointed = None
        self._find_here()
        self._highlight_timer.start()

    def toggle_source(self) -> None:
        self._shows_source = not self._shows_source
        self._show_tools()
        self._draw()

    # Passages and the quote

    def show_criterion(self, text: str, quote: Quote | None) -> None:
        """Highlight a criterion's passages and its quote, a moment later so that this never delays a key."""
        if text == self._criterion and quote == self._quote:
            return
        self._criterion = text
        self._quote = quote
        self._passage_number = _NONE_YET
        self._pointed = None
        self._highlight_timer.start()

    def toggle_passages(self) -> None:
        self._shows_passages = not self._shows_passages
        preferences.put("passages", self._shows_passages)
        self._show_tools()
        self._passage_number = _NONE_YET
        self._highlight()

    def _take_passage_index(self, text: str, future: Future[Passages]) -> None:
        if text == self.view.shown.text:
            self._passage_index = future.result()
            self._highlight()

    def _index_passages(self) -> None:
        text = self.view.shown.text
        if len(text) > _INDEXED_AT_ONCE:
            self._workspace.worker.start(partial(Passages, text), partial(self._take_passage_index, text), self)
        else:
            self._passage_index = Passages(text)

    def _highlight(self) -> None:
        """Highlight the passages that match the criterion, the current one among them, and the quote."""
        self._highlight_timer.stop()
        wanted = self._shows_passages and bool(self._criterion)
        if wanted and self._passage_index is None:
            self._index_passages()
        index = self._passage_index if wanted else None
        self._passages = index.best(self._criterion) if index else []
        current = []
        status = ""
        if 0 <= self._passage_number < len(self._passages):
            current = [self._passages[self._passage_number]]
            status = tr("Passage {at} of {all}", at=self._passage_number + 1, all=len(self._passages))
        elif index and not self._passages:
            status = tr("No passage matches")
        quoted_span = self._quoted_span()
        self.view.set_highlight(Highlight.PASSAGE, self._passages)
        self.view.set_highlight(Highlight.CURRENT_PASSAGE, current)
        self.view.set_highlight(Highlight.QUOTE, [quoted_span] if quoted_span else [])
        self._status.setText(status)

    def _quoted_span(self) -> Span | None:
        if self._quote is None or self._quote.file != self._path:
            return None
        return quotes.locate(self._quote, self.view.shown.text)

    def jump(self, by: int) -> None:
        """Go to the next matching passage (1) or the previous (-1), round and round."""
        self._highlight()
        if not self._passages:
            return
        if self._passage_number == _NONE_YET:
            self._passage_number = 0 if by > 0 else len(self._passages) - 1
        else:
            self._passage_number = (self._passage_number + by) % len(self._passages)
        self._point_at(self._passages[self._passage_number])
        self._highlight()

    def _point_at(self, span: Span) -> None:
        self._pointed = span
        self.view.clear_selection()
        self.view.scroll_to(span)

    def take_quote(self) -> Quote | None:
        """Return the selection as a quote or, with nothing selected, the passage or match last jumped to."""
        span = self.view.selection() if self.view.textCursor().hasSelection() else self._pointed
        self.view.clear_selection()
        return quotes.quote_at(self.view.shown.text, *span, self._path) if span else None

    def show_quote(self) -> bool:
        """Scroll to the quoted passage, in its file, and say whether it was found."""
        if self._quote and self._quote.file in self._paths:
            self.files.setCurrentRow(self._paths.index(self._quote.file))
        if span := self._quoted_span():
            self.view.scroll_to(span)
        return span is not None

    # Finding

    def open_find(self) -> None:
        self.finder.show()
        self.finder.words.setFocus()
        self.finder.words.selectAll()
        self._search()

    def close_find(self) -> None:
        pointed = self._pointed
        self.focus_released.emit()
        self.finder.hide()
        self._search()
        self._pointed = pointed

    def _find_here(self) -> None:
        query = self.finder.query()
        self._matches = quotes.occurrences(query, self.view.shown.text) if query else []
        self._match_number = _NONE_YET
        self.view.set_highlight(Highlight.MATCH, self._matches)
        self.view.set_highlight(Highlight.CURRENT_MATCH, [])

    def _search(self) -> None:
        """Find the words in the text that shows at once, and in the other files off the main thread."""
        query = self.finder.query()
        self._matches_by_file = {}
        self._find_here()
        if self._sheet and self._sheet.files:
            search = partial(marking.search_response, response=self._sheet.response, words=query)
            self._workspace.compute(self.finder, search, self._found_in_files)
        self._step_match(1)

    def _found_in_files(self, matches_by_file: dict[str, int]) -> None:
        """List only the files that have matches, each with its count."""
        self._matches_by_file = matches_by_file
        for line, path in enumerate(self._paths):
            name = path or tr("Response")
            self.files.item(line).setText(f"({matches_by_file[path]}) {name}" if path in matches_by_file else name)
            self.files.setRowHidden(line, bool(matches_by_file) and path not in matches_by_file)
        self._step_match(0 if self._matches else 1)

    def _step_match(self, by: int) -> None:
        """Go to the next match (1) or the previous (-1), or stay (0). Past a file's last, go on to another file."""
        if not 0 <= self._match_number + by < len(self._matches):
            self._open_next_file_with_matches(by)
        count = tr("No matches") if self.finder.query() else ""
        if self._matches:
            self._match_number = (self._match_number + by) % len(self._matches)
            match = self._matches[self._match_number]
            self.view.set_highlight(Highlight.CURRENT_MATCH, [match])
            self._point_at(match)
            count = tr("{at:,} of {all:,}", at=self._match_number + 1, all=len(self._matches))
        if self._matches_by_file:
            count = tr("{here} here; {all:,} in all files", here=count, all=sum(self._matches_by_file.values()))
        self.finder.count.setText(count)

    def _open_next_file_with_matches(self, direction: int) -> None:
        """Open it, if there is one, so that a step in this direction lands on its first match or its last."""
        lines = [line for line, path in enumerate(self._paths) if path in self._matches_by_file and path != self._path]
        if not lines:
            return
        here = self.files.currentRow()
        nearest = min(lines, key=lambda line: (line - here) * direction % len(self._paths))
        self.files.setCurrentRow(nearest)
        self._match_number = _NONE_YET if direction > 0 else 0


def _readme_first(path: str) -> tuple[bool, int, str]:
    """Return a sort key that puts the README first, then the other files at the top, then those in folders."""
    is_readme = path.lower().startswith("readme")
    is_in_folder = "/" in path
    return not is_readme, is_in_folder, path.casefold()
