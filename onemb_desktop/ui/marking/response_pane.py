"""The response's pane: its text or files, finding, the matching passages and the quoted one."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QListWidget, QMenu, QSplitter, QWidget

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
from onemb_desktop.ui.reading.document import Content, TextKind, TextSection
from onemb_desktop.ui.reading.files import file_content, open_file
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.widgets.basics import Elided, button, column, frame, row, tip
from onemb_desktop.ui.workspace import Workspace

_SETTLE_MS = 30
_INDEXED_AT_ONCE = 30_000
"""A longer text is indexed off the main thread."""


class ResponsePane(QWidget):
    focus_released = Signal()

    def __init__(self, workspace: Workspace, command: Callable[[str], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._sheet: MarkingSheet | None = None
        self._paths: list[str] = []
        """One for each line of the file list; empty text stands for the response's own."""
        self._criterion = ""
        self._quote: Quote | None = None
        self._index: Passages | None = None
        self._passages: list[Span] = []
        self._passage = -1
        self._matches: list[Span] = []
        self._match = -1
        self._hits: dict[str, int] = {}
        self._pointed: Span | None = None
        """The passage or match last jumped to, which E quotes when nothing is selected."""

        self.view = ReadingView(tr("Response"), workspace.formulas)
        self.view.redrawn.connect(self._redrawn)
        self.view.own_link.connect(lambda _: open_file(self, self._path, self._data(), workspace.formulas))
        self.view.menu_opening.connect(partial(self._extend_menu, command))
        self.files = QListWidget()
        self.files.setAccessibleName(tr("Files"))
        self.files.setUniformItemSizes(True)
        self.files.setFrameShape(QListWidget.Shape.NoFrame)
        self.files.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.files.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.files.currentRowChanged.connect(self._draw)
        self.files.clicked.connect(self.focus_released)
        self.files.hide()
        self.finder = FindBar(self._step_match)
        self.finder.words.textChanged.connect(self._search)
        self.finder.closed.connect(self.close_find)
        self.finder.hide()
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._highlight)

        titles = {"passage": tr("Jump (J)"), "passages": tr("Matches"), "find": tr("Find"), "source": tr("Source text")}
        self.tools = {name: button(title, partial(command, name), "link") for name, title in titles.items()}
        self.tools["smaller"] = button("A−", partial(command, "smaller"), "link", name=tr("Smaller text"))
        self.tools["larger"] = button("A+", partial(command, "larger"), "link", name=tr("Larger text"))
        self.tools["passages"].setToolTip(
            tip(tr("Highlight passages that share words with the criterion. They are no hint of the answer."))
        )
        self._source, self._matching = False, preferences.get("passages", True)
        for name in ("passages", "source"):
            self.tools[name].setCheckable(True)
        for tool in self.tools.values():
            tool.setFont(theme.font(0.88))
        self.name, self._status = Elided(bold=True, scale=0.9), Elided(tone=Tone.MUTED, scale=0.88)
        strip = frame(row(self.name, self._status, None, row(*self.tools.values(), spacing=2), margins=(0, 3)), "strip")
        strip.setContentsMargins(30, 0, 10, 0)
        self.split = QSplitter(handleWidth=1, childrenCollapsible=False)
        self.split.addWidget(self.files)
        self.split.addWidget(self.view)
        self.split.setStretchFactor(1, 1)
        self.split.setSizes([180, 600])
        layout = column(strip, self.finder, self.split, spacing=0)
        layout.setStretchFactor(self.split, 1)
        self.setLayout(layout)
        self._show_tools()

    def _extend_menu(self, command: Callable[[str], object], menu: QMenu) -> None:
        menu.addAction(tr("Quote the selected passage"), partial(command, "quote")).setEnabled(
            self.view.textCursor().hasSelection()
        )

    def _show_tools(self) -> None:
        self.tools["source"].setChecked(self._source)
        self.tools["passages"].setChecked(self._matching)
        self.tools["passage"].setEnabled(self._matching)

    # What is showing

    @property
    def _path(self) -> str:
        return self._paths[max(self.files.currentRow(), 0)] if self._paths else ""

    def _data(self) -> bytes:
        assert self._sheet
        return marking.read_response_file(self._workspace.project, self._sheet.response, self._path)

    def content_of(self, sheet: MarkingSheet) -> Content:
        return (TextSection(sheet.text, kind=TextKind.SOURCE if self._source else TextKind.MARKDOWN),)

    def place(self) -> tuple[str, int]:
        return self._path, self.view.verticalScrollBar().value()

    def show_sheet(self, sheet: MarkingSheet, place: tuple[str, int]) -> None:
        same = self._sheet and (self._sheet.response, self._sheet.digest) == (sheet.response, sheet.digest)
        self._sheet = sheet
        if same:
            return
        if self._paths or sheet.files:
            self._paths = [""] * bool(sheet.text and sheet.files) + sorted(sheet.files, key=_readme_first)
            self.files.blockSignals(True)
            self.files.clear()
            self.files.addItems([path or tr("Response") for path in self._paths])
            self.files.setCurrentRow(self._paths.index(place[0]) if place[0] in self._paths else 0)
            self.files.blockSignals(False)
            self.files.setVisible(bool(sheet.files))
        self._draw()
        self.view.restore_scroll(place[1])
        if self.finder.query():
            self._search()

    def _draw(self) -> None:
        if self._sheet:
            path = self._path
            self.view.show_content(
                file_content(path, self._data(), source=self._source) if path else self.content_of(self._sheet)
            )

    def _redrawn(self) -> None:
        self._index, self._passages, self._passage, self._pointed = None, [], -1, None
        self._find_here()
        self._settle.start()

    def toggle_source(self) -> None:
        self._source = not self._source
        self._show_tools()
        self._draw()

    # Passages and the quote

    def show_criterion(self, text: str, quote: Quote | None) -> None:
        """Highlights follow a moment later, so that they never delay a key."""
        if (text, quote) != (self._criterion, self._quote):
            self._criterion, self._quote, self._passage = text, quote, -1
            self._pointed = None
            self._settle.start()

    def toggle_passages(self) -> None:
        self._matching = not self._matching
        preferences.put("passages", self._matching)
        self._show_tools()
        self._passage = -1
        self._highlight()

    def _indexed(self, text: str, future: Future[Passages]) -> None:
        if text == self.view.shown.text:
            self._index = future.result()
            self._highlight()

    def _highlight(self) -> None:
        self._settle.stop()
        colours, wanted = theme.colours(), self._matching and bool(self._criterion)
        if wanted and self._index is None:
            text = self.view.shown.text
            if len(text) > _INDEXED_AT_ONCE:
                self._workspace.worker.start(partial(Passages, text), partial(self._indexed, text), self)
            else:
                self._index = Passages(text)
        self._passages = self._index.best(self._criterion) if wanted and self._index else []
        here = self._passages[self._passage : self._passage + 1] if self._passage >= 0 else []
        self.view.highlight("1 passages", self._passages, colours.passage)
        self.view.highlight("2 passage", here, colours.current_passage)
        self.view.highlight("3 quote", [span] if (span := self._quoted_span()) else [], colours.quote)
        status = tr("Passage {at} of {all}", at=self._passage + 1, all=len(self._passages)) if here else ""
        self._status.setText(tr("No passage matches") if wanted and self._index and not self._passages else status)

    def _quoted_span(self) -> Span | None:
        return (
            quotes.locate(self._quote, self.view.shown.text) if self._quote and self._quote.file == self._path else None
        )

    def jump(self, by: int) -> None:
        self._highlight()
        if self._passages:
            self._passage = (self._passage + by if self._passage >= 0 else min(by, 0)) % len(self._passages)
            self._point_at(self._passages[self._passage])
            self._highlight()

    def _point_at(self, span: Span) -> None:
        self._pointed = span
        self.view.clear_selection()
        self.view.scroll_to(span)

    def take_quote(self) -> Quote | None:
        span = self.view.selection() if self.view.textCursor().hasSelection() else self._pointed
        self.view.clear_selection()
        return quotes.quote_at(self.view.shown.text, *span, self._path) if span else None

    def show_quote(self) -> bool:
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
        self._matches, self._match = (
            quotes.occurrences(self.finder.query(), self.view.shown.text) if self.finder.query() else [],
            -1,
        )
        self.view.highlight("4 matches", self._matches, theme.colours().notice)
        self.view.highlight("5 match", [], theme.colours().current_match)

    def _search(self) -> None:
        query, self._hits = self.finder.query(), {}
        self._find_here()
        if self._sheet and self._sheet.files:
            search = partial(marking.search_response, response=self._sheet.response, words=query)
            self._workspace.compute(self.finder, search, self._found_in_files)
        self._step_match(1)

    def _found_in_files(self, hits: dict[str, int]) -> None:
        self._hits = hits
        for line, path in enumerate(self._paths):
            self.files.item(line).setText((f"({hits[path]}) " if path in hits else "") + (path or tr("Response")))
            self.files.setRowHidden(line, bool(hits) and path not in hits)
        self._step_match(0 if self._matches else 1)

    def _step_match(self, by: int) -> None:
        """Past a file's last match, go on to the next file that has one."""
        others = [line for line, path in enumerate(self._paths) if path in self._hits and path != self._path]
        if others and not 0 <= self._match + by < len(self._matches):
            now = self.files.currentRow()
            self.files.setCurrentRow(min(others, key=lambda line: (line - now) * by % len(self._paths)))
            self._match = -1 if by > 0 else 0
        count = tr("No matches") if self.finder.query() else ""
        if self._matches:
            self._match = (self._match + by) % len(self._matches)
            self.view.highlight("5 match", [self._matches[self._match]], theme.colours().current_match)
            self._point_at(self._matches[self._match])
            count = tr("{at:,} of {all:,}", at=self._match + 1, all=len(self._matches))
        if self._hits:
            count = tr("{here} here; {all:,} in all files", here=count, all=sum(self._hits.values()))
        self.finder.count.setText(count)


def _readme_first(path: str) -> tuple[bool, int, str]:
    return not path.lower().startswith("readme"), path.count("/") > 0, path.casefold()
