"""All that one mark is made with. The open row and a column each lay these out in their own way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import Mark
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import GIVEN
from onemb_desktop.summaries.documents import quote_with_place
from onemb_desktop.text.maths import PLACEHOLDER, lift_formulas
from onemb_desktop.ui import preferences, theme
from onemb_desktop.ui.marking.controls.answer_buttons import AnswerButtons
from onemb_desktop.ui.marking.controls.level_list import LevelList
from onemb_desktop.ui.marking.controls.note_edit import NoteEdit
from onemb_desktop.ui.marking.controls.note_typing import NoteTyping
from onemb_desktop.ui.marking.controls.term_chips import TermChips
from onemb_desktop.ui.marking.response.reader import ResponseReader
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.reading.formulas import Formulas
from onemb_desktop.ui.reading.maths_label import MathsLabel
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.layouts import frame, row

_LONGEST_QUOTE_SHOWN = 260


def _start_of(quote: str) -> str:
    """Cut a quote short, but not within a formula."""
    lifted, formulas = lift_formulas(quote)
    end = _LONGEST_QUOTE_SHOWN
    for placeholder in PLACEHOLDER.finditer(lifted):
        if placeholder.start() < end < placeholder.end():
            end = placeholder.end()
    start = PLACEHOLDER.sub(lambda placeholder: formulas[int(placeholder[1])].source, lifted[:end])
    return start + "…" if end < len(lifted) else start


class MarkControls(QObject):
    answered = Signal(int)
    """The answer."""

    def __init__(
        self,
        parent: QWidget,
        state: MarkingState,
        reader: ResponseReader,
        command: Callable[[str], object],
        formulas: Formulas,
        *,
        compact: bool,
    ) -> None:
        """Make the controls. `compact` ones leave the criterion's own matters, its guide and its flag, to others."""
        super().__init__(parent)
        self._reader = reader
        self.chips = TermChips()
        self.buttons = AnswerButtons()
        self.levels = LevelList(with_guide=not compact)
        self.note = NoteEdit()
        self.typing = NoteTyping(self, state, self.note)
        self._quote = MathsLabel(formulas)
        titles = {
            "note": tr("Note"),
            "quote": tr("Quote"),
            "flag": tr("Flag"),
            "clear": tr("Clear"),
            "show_quote": tr("Show"),
            "unquote": tr("Remove"),
        }
        self.tools = {name: button(title, partial(command, name), "link") for name, title in titles.items()}
        self.links = frame(row(*(self.tools[name] for name in ("clear", "note", "quote", "flag")), spacing=0))
        self.tools["flag"].setVisible(not compact)
        self.quote_line = frame(row(self._quote, self.tools["show_quote"], self.tools["unquote"], spacing=0), "quote")
        self.buttons.chosen.connect(self.answered)
        self.levels.chosen.connect(self.answered)
        self.chips.chosen.connect(reader.guide.jump_to_term)
        reader.guide.matched.connect(self._show_terms)

    def _show_terms(self) -> None:
        self.chips.show_sightings(self._reader.guide.sightings)

    def set_scale(self, scale: float) -> None:
        self.buttons.set_scale(scale)
        self.levels.setFont(theme.font(scale * 0.95))
        self.chips.setFont(theme.font(scale * 0.85))
        for widget in (self._quote, self.note, *self.tools.values()):
            widget.setFont(theme.font(scale * 0.88))

    def show_mark(self, leaf: Criterion, mark: Mark) -> None:
        """Show a mark. Its note stays as it is while the expert is typing there."""
        self.chips.setVisible(preferences.get("passages", True))
        self.buttons.show_answer(leaf, mark.answer)
        self.levels.show_levels(leaf.scale, mark.answer, penalty=leaf.weight < 0)
        self._quote.show_text(quote_with_place(mark.quote, _start_of(mark.quote.text)) if mark.quote else "")
        self.quote_line.setVisible(mark.quote is not None)
        self.tools["clear"].setVisible(mark.answer in GIVEN)
        self.typing.show_saved(mark.note)
        self.note.setVisible(bool(mark.note) or self.note.window().focusWidget() is self.note)

    def open_note(self) -> None:
        self.note.show()
        self.note.setFocus()
        self.note.moveCursor(QTextCursor.MoveOperation.End)

    def fit(self, width: int) -> None:
        self.note.resize(width, self.note.height())
        self.note.fit()
        self.levels.fit(width)
