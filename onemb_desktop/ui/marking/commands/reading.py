"""The commands that move about in a response, and change how it is shown."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from onemb_desktop.domain.language import tr
from onemb_desktop.ui import preferences
from onemb_desktop.ui.marking.commands.desk import Commands, Desk
from onemb_desktop.ui.marking.response.reader import ResponseReader
from onemb_desktop.ui.reading.files.file_view import Pane
from onemb_desktop.ui.reading.view import PAGE_STEP


class Reading:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @property
    def _reader(self) -> ResponseReader:
        return self._desk.view().reader

    @property
    def _text(self) -> Pane:
        return self._reader.texts.reading

    def commands(self) -> Commands:
        return {
            "page_down": lambda: self._text.scroll_by(PAGE_STEP),
            "page_up": lambda: self._text.scroll_by(-PAGE_STEP),
            "start": lambda: self._text.scroll_to_start(),
            "end": lambda: self._text.scroll_to_end(),
            "wide_right": lambda: self._text.scroll_sideways(1),
            "wide_left": lambda: self._text.scroll_sideways(-1),
            "passage": partial(self._jump, 1),
            "passage_back": partial(self._jump, -1),
            "term": self._jump_to_term,
            "citation": self._follow_citation,
            "outline": self._show_outline,
            "show_quote": self._show_quote,
            "passages": self._toggle_passages,
            "follow": self._toggle_following,
            "task": lambda: self._reader.texts.show_task(not self._reader.texts.shows_task),
            "next_file": lambda: self._reader.texts.step_tab(1),
            "previous_file": lambda: self._reader.texts.step_tab(-1),
            "find": lambda: self._reader.finder.open(),
            "source": lambda: self._reader.texts.toggle_source(),
        }

    def _say_nothing_matches(self) -> None:
        if preferences.get("passages", True):
            self._desk.say(tr("Nothing here shares words with the criterion. It may say the same in others."))
        else:
            self._desk.say(tr("Passages and key terms are off. P turns them on."))

    def _jump(self, by: int) -> None:
        if not self._reader.guide.jump(by):
            self._say_nothing_matches()

    def _jump_to_term(self) -> None:
        if not self._reader.guide.jump_to_term():
            self._say_nothing_matches()

    def _follow_citation(self) -> None:
        if not self._reader.follow_citation():
            self._desk.say(tr("No citation in sight has a source in this text."))

    def _show_outline(self) -> None:
        menu = QMenu(self._text)
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self._reader.fill_with_headings(menu)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._text.mapToGlobal(QPoint(max(self._text.width() - menu.sizeHint().width(), 0), 0)))
        menu.setActiveAction(menu.actions()[0])

    def _show_quote(self) -> None:
        if not self._reader.guide.show_quote():
            self._desk.say(tr("The quoted words are not in the text as shown."))

    def _toggle_passages(self) -> None:
        preferences.put("passages", not preferences.get("passages", True))
        for reader in self._desk.view().readers:
            reader.guide.match()

    def _toggle_following(self) -> None:
        follows = not preferences.get("follow", True)
        preferences.put("follow", follows)
        if follows:
            self._desk.say(tr("The response now goes to each criterion's passage."))
        else:
            self._desk.say(tr("The response now stays where you leave it. J goes to a passage."))
