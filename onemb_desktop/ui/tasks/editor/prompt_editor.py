"""A task's prompt as it is edited: one text, or the turns of a conversation."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.text.conversation import EditableTurn, as_json, editable_turns
from onemb_desktop.ui.reading.content import role_names
from onemb_desktop.ui.widgets.controls import button, choice, paragraph_field, select
from onemb_desktop.ui.widgets.dialogs import ask
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, frame, row, scrolling

_FEWEST_LINES = 3
_MOST_LINES = 12
_CHARACTERS_IN_A_LINE = 50


class _TurnEditor(QWidget):
    def __init__(self, turn: EditableTurn) -> None:
        super().__init__()
        self._turn = turn
        names = role_names()
        roles = dict.fromkeys([*names, turn.role])
        self.role = choice(tr("Who speaks"), ((names.get(role, role), role) for role in roles))
        select(self.role, turn.role)
        self.text = paragraph_field(tr("Prompt"), turn.text, placeholder=tr("What the model was asked"))
        self.text.setReadOnly(not turn.is_plain)
        self.remove = button(tr("Remove this turn"), lambda: None, "link")
        self._heading = frame(row(self.role, None, self.remove))
        self.setLayout(column(self._heading, self.text, spacing=3))

    def show_as_turn(self, is_turn: bool) -> None:
        self._heading.setVisible(is_turn)
        lines = sum(len(line) // _CHARACTERS_IN_A_LINE + 1 for line in self.text.toPlainText().split("\n"))
        shown_lines = min(max(lines, _FEWEST_LINES), _MOST_LINES) if is_turn else _FEWEST_LINES
        self.text.setMinimumHeight(shown_lines * self.text.fontMetrics().lineSpacing() + 16)

    def turn(self) -> EditableTurn:
        text = self.text.toPlainText().rstrip() if self.text.document().isModified() else self._turn.text
        return self._turn._replace(role=self.role.currentData(), text=text)


class PromptEditor(QWidget):
    def __init__(self, prompt: str) -> None:
        super().__init__()
        self._prompt = prompt
        self._as_opened = editable_turns(prompt) or [EditableTurn("user", prompt, {})]
        self.turns: list[_TurnEditor] = []
        self._list = column(spacing=8)
        self._area = scrolling(frame(self._list))
        for turn in self._as_opened:
            self._append(turn)
        self._add_button = button(tr("Add a turn"), self._add_turn, "link")
        self.setLayout(column(label(tr("Prompt"), bold=True), self._area, row(self._add_button, None), spacing=4))
        self._show_headings()

    def prompt(self) -> str:
        """Return the prompt to store. One that was not touched stays as it was, and one turn of a user's is plain."""
        turns = [editor.turn() for editor in self.turns]
        if turns == self._as_opened:
            return self._prompt
        turns = [turn for turn in turns if turn.text or turn.message.keys() - {"role", "content"}]
        if len(turns) == 1 and turns[0].role == "user" and turns[0].is_plain:
            return turns[0].text
        return as_json(turns) if turns else ""

    def _append(self, turn: EditableTurn) -> _TurnEditor:
        editor = _TurnEditor(turn)
        editor.remove.clicked.connect(partial(self._remove, editor))
        self.turns.append(editor)
        self._list.addWidget(editor)
        return editor

    def _show_headings(self) -> None:
        for editor in self.turns:
            editor.show_as_turn(len(self.turns) > 1 or editor.turn().role != "user")
            editor.remove.setVisible(len(self.turns) > 1)

    def _add_turn(self) -> None:
        editor = self._append(EditableTurn("assistant" if self.turns[-1].turn().role == "user" else "user", "", {}))
        editor.text.setPlaceholderText("")
        self._show_headings()
        for earlier, later in pairwise((self.turns[-2].text, editor.role, editor.remove, editor.text)):
            self.setTabOrder(earlier, later)
        editor.text.setFocus()
        QTimer.singleShot(0, editor, partial(self._area.ensureWidgetVisible, editor))

    def _remove(self, editor: _TurnEditor, _: bool = False) -> None:
        if editor.turn().text and ask(self, tr("Remove this turn?"), tr("Remove")) is None:
            return
        self.turns.remove(editor)
        editor.hide()
        editor.deleteLater()
        self._show_headings()
