"""One file or text, in whichever pane suits it."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QMenu, QStackedWidget, QWidget

from onemb_desktop.documents import libreoffice
from onemb_desktop.documents.excerpts import pictures_of
from onemb_desktop.documents.model import CannotReadError, Document, Kind, Page
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.text.quotes import locate_loosely
from onemb_desktop.ui.reading.files.document_html import PICTURE_LINK
from onemb_desktop.ui.reading.files.loader import DocumentLoader
from onemb_desktop.ui.reading.files.own_app import open_in_own_app
from onemb_desktop.ui.reading.files.readable import OWN_APP_LINK, Readable
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.widgets.dialogs import FormDialog, resize_within_screen
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import column

if TYPE_CHECKING:
    from onemb_desktop.ui.reading.files.file_panes import FilePanes
    from onemb_desktop.ui.reading.files.pages_view import PagesView
    from onemb_desktop.ui.reading.files.sheet_view import SheetView

Pane: TypeAlias = "ReadingView | PagesView | SheetView"
"""They all have a `text`, and highlight, scroll to and quote spans of it by the same names."""

_WITH_TRUE_PAGES = (Kind.WORD, Kind.SLIDES, Kind.WORKBOOK)
_PATIENCE_MS = 250
"""Before it says that a file is being read."""


class FileView(QWidget):
    redrawn = Signal()
    """Another text is showing, so highlights must be set again."""
    menu_opening = Signal(QMenu)
    file_panes_made = Signal(object)
    own_link = Signal(str)
    """A link of the window's own that is no file's was clicked."""

    def __init__(self, name: str, formulas: Formulas, loader: DocumentLoader, margin: int = 30) -> None:
        super().__init__()
        self._formulas = formulas
        self._loader = loader
        self._topic = object()
        self.destroyed.connect(partial(loader.drop, self._topic))
        self.file: Readable | None = None
        """None while it is being read."""
        self.true_pages: Readable | None = None
        """LibreOffice's pages of the file, while they show in its place."""
        self._sheet: int | None = None
        self._shows_formulas = False
        self._is_drawing = False
        self._scale = 1.0
        self.file_panes: FilePanes | None = None

        self.text_pane = ReadingView(name, formulas, margin=margin)
        self.pane: Pane = self.text_pane
        self._stack = QStackedWidget()
        self._stack.addWidget(self.text_pane)
        self.notice = label(scale=0.88)
        self.notice.setObjectName("file_notice")
        self.notice.hide()
        self._layout = column(self.notice, self._stack, spacing=0)
        self._layout.setStretchFactor(self._stack, 1)
        self.setLayout(self._layout)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: set_text_or_hide(self.notice, tr("Reading the file…")))
        self.text_pane.menu_opening.connect(self.menu_opening)
        self.text_pane.redrawn.connect(self._text_redrawn)
        self.text_pane.own_link.connect(self._follow_link)
        self.text_pane.scrolled_past.connect(self._step_part)

    def _made_file_panes(self) -> "FilePanes":
        """Return what only files need. It is made for the first, so that a project of texts opens no slower."""
        if self.file_panes is None:
            from onemb_desktop.ui.reading.files.file_panes import FilePanes  # noqa: PLC0415

            panes = FilePanes(
                self.text_pane.accessibleName(), self._loader, self._toggle_true_pages, self._open_in_own_app
            )
            self.file_panes = panes
            for pane in (panes.pages, panes.sheet):
                self._stack.addWidget(pane)
                pane.menu_opening.connect(self.menu_opening)
            self._layout.insertWidget(1, panes.formula_bar)
            self._layout.addWidget(panes.foot)
            panes.sheet.set_scale(self._scale)
            panes.sheet.scrolled_past.connect(self._step_part)
            panes.foot.sheets.currentChanged.connect(self.show_part)
            self.file_panes_made.emit(panes)
        return self.file_panes

    @property
    def shows_sheet(self) -> bool:
        return self._sheet is not None

    @property
    def shows_pages(self) -> bool:
        return self.file_panes is not None and self.pane is self.file_panes.pages

    @property
    def part(self) -> int:
        if self.file is None or self.shows_pages:
            return 0
        return len(self.file.document.sheets) + self.text_pane.part if self._sheet is None else self._sheet

    def set_scale(self, scale: float) -> None:
        self.text_pane.set_scale(scale)
        self._scale = scale
        if self.file_panes:
            self.file_panes.sheet.set_scale(scale)

    # Showing a file

    def show_file(self, file: Readable | None, *, formulas: bool = False) -> None:
        """Show a file, or with None that it is being read. More of the one that shows is taken in where it is."""
        if file is self.file and formulas == self._shows_formulas and file is not None:
            return
        earlier = self.file
        is_same = bool(file and earlier and file.path and file.path == earlier.path and file.data == earlier.data)
        part = self.part if is_same else None
        self.file = file
        self._shows_formulas = formulas
        if not is_same:
            self._loader.drop(self._topic)
            self.true_pages = None
        self._draw(part, keeping_place=is_same)

    def show_part(self, part: int) -> None:
        if self.file and part != self.part and not self.shows_pages:
            self._draw(part)

    def _step_part(self, direction: int) -> None:
        if self.file and self.file.document.sheets and 0 <= self.part + direction < len(self.file.parts):
            self.show_part(self.part + direction)

    def _draw(self, part: int | None, *, keeping_place: bool = False) -> None:
        """Draw one part of the file or, with None, the first that is not hidden."""
        file = self.true_pages or self.file
        sheets = file.document.sheets if file else ()
        if part is None:
            part = next((index for index, sheet in enumerate(sheets) if not sheet.hidden), 0)
        had_keyboard = self.pane.hasFocus()
        self._is_drawing = True
        self._sheet = part if part < len(sheets) else None
        self._show_bars(part)
        if file and file.document.pages:
            pages = self._made_file_panes().pages
            self._bring_to_front(pages)
            pages.show_file(file)
        elif self._sheet is not None:
            grid = self._made_file_panes().sheet
            self._bring_to_front(grid)
            grid.show_sheet(sheets[part], keeping_place=keeping_place, formulas=self._shows_formulas)
        else:
            self._bring_to_front(self.text_pane)
            self.text_pane.show_content(file.content if file else ())
            self.text_pane.show_part(part - len(sheets))
        self._is_drawing = False
        if had_keyboard:
            self.pane.setFocus()
        self.redrawn.emit()

    def _bring_to_front(self, pane: Pane) -> None:
        if self.file_panes and self.shows_pages and pane is not self.pane:
            self.file_panes.pages.show_file(None)  # which lets go of their pictures
        self.pane = pane
        self._stack.setCurrentWidget(pane)

    def _text_redrawn(self) -> None:
        if not self._is_drawing and self.pane is self.text_pane:
            self.redrawn.emit()

    def _show_bars(self, part: int) -> None:
        file = self.file
        if file is None:
            self._patience.start()
        else:
            self._patience.stop()
        if self.true_pages:
            notice = tr("LibreOffice drew these pages. They lack comments, speaker's notes and what is hidden.")
        else:
            notice = file.notice if file else ""
        set_text_or_hide(self.notice, notice)
        self._show_file_bars(file, part)

    def _show_file_bars(self, file: Readable | None, part: int) -> None:
        has_foot = file is not None and file.document.kind not in (Kind.TEXT, Kind.UNREADABLE)
        if not (has_foot or self.file_panes):
            return
        panes = self._made_file_panes()
        panes.formula_bar.setVisible(self.shows_sheet)
        foot = panes.foot
        foot.setVisible(has_foot)
        if file and has_foot:
            titles = [] if self.true_pages else self.sheet_titles()
            foot.show_sheets(titles, min(part, len(titles) - 1))
            foot.pages.setVisible(bool(self.true_pages or file.document.pages))
            is_office_file = file.document.kind in _WITH_TRUE_PAGES and not file.document.text
            foot.true_pages.setVisible(is_office_file and libreoffice.find() is not None)
            foot.true_pages.setText(tr("Back to the text") if self.true_pages else tr("True pages"))

    def sheet_titles(self) -> list[str]:
        """List a workbook's sheets, and after them the part with all that is not in cells."""
        if self.file is None or not self.file.document.sheets:
            return []
        sheets = self.file.document.sheets
        titles = [tr("{name} (hidden)", name=sheet.name) if sheet.hidden else sheet.name for sheet in sheets]
        return [*titles, tr("Charts, comments and rules")] if self.file.content else titles

    def show_part_with(self, quote: Quote) -> None:
        """Go to the sheet or the part that a quote is in, unless that is showing."""
        if self.file is None or self.pane.locate(quote):
            return
        names = [sheet.name for sheet in self.file.document.sheets]
        if "!" in quote.place and quote.place.rpartition("!")[0] in names:
            self.true_pages = None
            self._draw(names.index(quote.place.rpartition("!")[0]))
            return
        for index, part in enumerate(self.file.parts):
            if locate_loosely(quote.text, part.text):
                self.true_pages = None
                self._draw(index)
                return

    # Other ways to see it

    def _toggle_true_pages(self) -> None:
        assert self.file
        if self.true_pages:
            self.true_pages = None
            self._draw(None)
            return
        set_text_or_hide(self.notice, tr("LibreOffice is drawing the pages…"))
        self._loader.libreoffice.start(partial(self._convert, self.file), self._take_true_pages, self._topic)

    def _convert(self, file: Readable) -> Readable | None:
        reader = self._loader.reader
        try:
            pdf = reader.true_pages(file.document.kind, file.data)
        except CannotReadError:
            return None
        document = reader.read("pages.pdf", pdf)
        return Readable(file.path, pdf, document, ()) if document.pages else None

    def _take_true_pages(self, future: Future[Readable | None]) -> None:
        self.true_pages = future.result()
        if self.true_pages:
            self._draw(0)
        else:
            set_text_or_hide(self.notice, tr("LibreOffice could not draw this file's pages."))

    def _open_in_own_app(self) -> None:
        assert self.file
        open_in_own_app(self, self._loader.reader, self.file.path, self.file.data)

    def _follow_link(self, link: str) -> None:
        if link == OWN_APP_LINK:
            self._open_in_own_app()
        elif self.file and link.startswith(PICTURE_LINK):
            picture = pictures_of(self.file.document)[int(link.removeprefix(PICTURE_LINK))]
            document = Document(Kind.PICTURE, pages=(Page(picture.width, picture.height),))
            view = FileView(tr("Picture"), self._formulas, self._loader)
            view.show_file(Readable(picture.media_type.replace("/", "."), picture.data, document, ()))
            show_in_dialog(self, self.file.path, view)
        else:
            self.own_link.emit(link)


def show_in_dialog(parent: QWidget, title: str, content: QWidget) -> None:
    dialog = FormDialog(parent, title, content, verb=tr("Close"))
    layout = dialog.layout()
    assert isinstance(layout, QBoxLayout)
    layout.setStretchFactor(content, 1)
    dialog.cancel.hide()
    resize_within_screen(dialog, 1240, 900)
    dialog.run()
