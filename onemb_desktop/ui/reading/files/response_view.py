"""A response with its files as tabs, for reading outside Mark. It opens where raters quote it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.text.quotes import locate_loosely
from onemb_desktop.ui.reading.content import Content
from onemb_desktop.ui.reading.files.file_view import FileView, show_in_dialog
from onemb_desktop.ui.reading.files.loader import DocumentLoader, FileSet
from onemb_desktop.ui.reading.files.readable import Readable
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.highlights import Highlight
from onemb_desktop.ui.widgets.controls import set_tabs, tab_bar
from onemb_desktop.ui.widgets.layouts import column


class ResponseView(QWidget):
    completed = Signal()
    """All the files have been read."""

    def __init__(self, formulas: Formulas, loader: DocumentLoader) -> None:
        super().__init__()
        self._own_text = Readable.of_text(())
        self._given_files: Files = ()
        self._paths = [""]
        self._quotes: Mapping[Highlight, Sequence[Quote]] = {}
        self._sought: Quote | None = None
        """The quote that has yet to be brought into sight."""
        self.files = FileSet(self, loader)
        self.view = FileView(tr("Response"), formulas, loader, margin=16)
        self.tabs = tab_bar([])
        self.tabs.setAccessibleName(tr("Files"))
        self.tabs.setElideMode(Qt.TextElideMode.ElideMiddle)
        self.tabs.hide()
        self.setLayout(column(self.tabs, self.view, spacing=0))
        self.tabs.currentChanged.connect(self._tab_chosen)
        self.files.arrived.connect(self._show_file)
        self.files.completed.connect(self.completed)
        self.view.redrawn.connect(self._highlight_quotes)

    @property
    def path(self) -> str:
        return self._paths[max(self.tabs.currentIndex(), 0)]

    def show_response(
        self, text: Content, files: Files, quotes: Mapping[Highlight, Sequence[Quote]], *, at_file: bool = False
    ) -> None:
        """Show a response at the first of the quotes; else at its text or, with `at_file`, at its first file."""
        self._paths = [path for path, _ in files]
        if text or not files:
            self._paths.insert(0, "")
        self._quotes = quotes
        self._sought = next((quote for group in quotes.values() for quote in group), None)
        path = files[0][0] if at_file and files else self._paths[0]
        if self._sought and self._sought.file in self._paths:
            path = self._sought.file
        if text != self._own_text.content:
            self._own_text = Readable.of_text(text)
        if files != self._given_files:
            self._given_files = files
            self.files.replace([path for path, _ in files], dict(files).__getitem__, first=path)
        set_tabs(self.tabs, [path or tr("Response") for path in self._paths], self._paths.index(path))
        self.tabs.setVisible(bool(files))
        self._show_file()

    def show_quote(self, quote: Quote) -> None:
        self._sought = quote
        if quote.file in self._paths:
            set_tabs(self.tabs, [path or tr("Response") for path in self._paths], self._paths.index(quote.file))
        self._show_file()

    def lacks(self, quote: Quote) -> bool:
        """Say whether a quote is known not to stand in the response. One with a place was found when it was made."""
        if quote.place or not self.files.is_complete:
            return False
        readables = [self._own_text, *filter(None, map(self.files.get, self.files.paths))]
        texts = [self.view.pane.text, *(part.text for readable in readables for part in readable.parts)]
        return not any(locate_loosely(quote.text, text) for text in texts)

    def scroll_by(self, pages: float) -> None:
        self.view.pane.scroll_by(pages)

    def _tab_chosen(self) -> None:
        self._sought = next((one for group in self._quotes.values() for one in group if one.file == self.path), None)
        self._show_file()

    def _show_file(self) -> None:
        file = self.files.open(self.path) if self.path else self._own_text
        self.view.show_file(file)
        quote = self._sought
        if quote and file and file.document.is_whole:
            self._sought = None
            self.view.show_part_with(quote)
            if not self.view.pane.locate(quote) and not self.lacks(quote):
                self.view.show_file(file.as_source)  # the words are in a link's address, say
            for span in self.view.pane.locate(quote)[:1]:
                self.view.pane.scroll_to(span)
        self._highlight_quotes()

    def _highlight_quotes(self) -> None:
        pane = self.view.pane
        for highlight in (Highlight.QUOTE, Highlight.JUDGES_QUOTE):
            here = [quote for quote in self._quotes.get(highlight, ()) if quote.file == self.path]
            pane.highlights.set(highlight, [span for quote in here for span in pane.locate(quote)])


def open_file(parent: QWidget, path: str, data: bytes, formulas: Formulas, loader: DocumentLoader) -> None:
    """Show one file in a dialog."""
    view = ResponseView(formulas, loader)
    view.show_response((), ((path, data),), {})
    view.tabs.hide()
    show_in_dialog(parent, path, view)
