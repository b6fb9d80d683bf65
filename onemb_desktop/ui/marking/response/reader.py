"""One response as it is read on Mark, in either view: its texts, with Find and the guide to its passages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from onemb_desktop.domain.errors import cut_short
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.terms import ResponseId
from onemb_desktop.ui.marking.response.finder import Finder
from onemb_desktop.ui.marking.response.guide import PassageGuide
from onemb_desktop.ui.marking.response.texts import ResponseTexts, fetch_response_file, own_content, paths_of
from onemb_desktop.ui.marking.state import ReadingPlace
from onemb_desktop.ui.reading.view import ReadingView
from onemb_desktop.ui.widgets.layouts import column
from onemb_desktop.ui.workspace import Workspace

_MOST_HEADINGS_LISTED = 200
_LONGEST_HEADING_LISTED = 70


class ResponseReader(QWidget):
    def __init__(self, workspace: Workspace, command: Callable[[str], object], margin: int) -> None:
        super().__init__()
        self.texts = ResponseTexts(workspace, margin)
        self._workspace = workspace
        self.view = self.texts.response.text_pane
        self.texts.response.menu_opening.connect(partial(self._extend_menu, command))
        self.guide = PassageGuide(workspace, self.texts)
        self.finder = Finder(workspace, self.texts)
        self.finder.found.connect(self.guide.point_at)
        layout = column(self.finder.bar, self.texts, spacing=0)
        layout.setStretchFactor(self.texts, 1)
        self.setLayout(layout)

    def _extend_menu(self, command: Callable[[str], object], menu: QMenu) -> None:
        action = menu.addAction(tr("Quote the selected passage"), partial(command, "quote"))
        pane = self.texts.response.pane
        action.setEnabled(pane.has_selection() or self.texts.response.shows_sheet)

    def show_sheet(self, sheet: MarkingSheet, read_to: ReadingPlace) -> bool:
        """Show a response, and say whether it is another than the one that was showing."""
        is_another = self.texts.show_sheet(sheet, read_to)
        if is_another:
            self.guide.forget_matches()
            self.finder.begin_here()
        return is_another

    def prepare(self, sheet: MarkingSheet) -> None:
        """Get a response ready ahead of its turn."""
        self.view.prepare(own_content(sheet, source=self.texts.shows_source))
        if first_file := paths_of(sheet)[0]:
            fetch = partial(fetch_response_file, self._workspace, sheet.response)
            self._workspace.documents.read_ahead(first_file, fetch, topic=self)

    def keep_place(self, read_to: dict[ResponseId, ReadingPlace]) -> None:
        if self.texts.sheet:
            read_to[self.texts.sheet.response] = self.texts.read_to()

    def set_scale(self, scale: float) -> None:
        self.texts.response.set_scale(scale)
        self.texts.task.set_scale(scale)

    def fill_with_headings(self, menu: QMenu) -> None:
        """List the sheets, pages, or headings and turns of what shows, each leading to its place."""
        view = self.texts.in_front
        menu.clear()
        for part, title in enumerate([] if view.true_pages else view.sheet_titles()):
            menu.addAction(title.replace("&", "&&") or self.texts.place.path, partial(view.show_part, part))
        for entry in view.pane.outline()[:_MOST_HEADINGS_LISTED]:
            title = cut_short(entry.title, _LONGEST_HEADING_LISTED)
            text = "    " * entry.depth + title.replace("&", "&&").replace("\t", " ")
            menu.addAction(text, partial(view.pane.scroll_to, (entry.offset, entry.offset), 0.02))
        if menu.isEmpty():
            menu.addAction(tr("This text has no headings.")).setEnabled(False)

    def follow_citation(self) -> bool:
        """Come back from a source, or else go to that of the passage's first citation, or of the first in sight."""
        reading = self.texts.reading
        if not isinstance(reading, ReadingView):
            return False
        if reading.return_from_citation():
            return True
        top, bottom = reading.span_in_sight()
        pointed = self.guide.pointed
        from_passage = pointed is not None and reading is self.view and top <= pointed[0] <= bottom
        anchor = reading.citation_in((pointed[0], bottom)) if pointed and from_passage else ""
        anchor = anchor or reading.citation_in((top, bottom))
        if anchor:
            reading.follow_citation(anchor)
        return bool(anchor)
