"""Mark's keys. One list serves the shortcuts, the menu and the help."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.answers import KEY_FOR_NOT_APPLICABLE, KEY_FOR_UNSURE, LABEL_KEYS, LEVEL_KEYS
from onemb_desktop.ui.widgets.dialogs import FormDialog
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import row

_KEY_SYMBOLS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Return": "Enter"}


class Key(NamedTuple):
    command: str
    keys: str
    """Alternatives, separated by spaces; the first is the one shown."""
    title: str
    repeats: bool = False
    """Holding the key does it again."""
    in_panes: bool = False
    """Buttons and lists need this key too, so it works only in the rubric and the texts."""
    label: str = ""
    """Stands for keys that are no alternatives: each gives the command with its own sign."""

    def commands(self) -> dict[str, str]:
        """Return each of its commands, with the keys that give it."""
        if self.label:
            return {f"{self.command} {key}": key for key in self.keys.split()}
        return {self.command: self.keys}

    @property
    def shown(self) -> str:
        """The first of the keys, as this system writes it."""
        if self.label:
            return self.label
        text = QKeySequence(self.keys.split()[0]).toString(QKeySequence.SequenceFormat.NativeText)
        for name, symbol in _KEY_SYMBOLS.items():
            text = text.replace(name, symbol)
        return text


def groups() -> list[list[Key]]:
    return [
        [
            Key("yes", "Y", tr("Yes, or the fault is present")),
            Key("no", "N", tr("No, or the fault is absent")),
            Key(
                "level",
                " ".join([*LEVEL_KEYS, "A", "B"]),
                tr("A level of a scale; its key stands beside it"),
                label="1–9",
            ),
            Key("not_applicable", KEY_FOR_NOT_APPLICABLE, tr("Not applicable, where that is allowed")),
            Key("unsure", "U", tr("Unsure")),
            Key(
                "explain",
                " ".join(f"Shift+{key}" for key in [*LEVEL_KEYS, *LABEL_KEYS, KEY_FOR_UNSURE]),
                tr("With any answer: give it, and write why"),
                label="Shift",
            ),
            Key("clear", "Backspace Del", tr("Clear the mark")),
            Key("note", "C", tr("Write a note")),
            Key("quote", "E", tr("Quote the selected passage")),
            Key("flag", "F", tr("Flag the criterion…")),
            Key("comment", "W", tr("Comment on the whole response…")),
            Key("decline", "D", tr("Decline the task…")),
            Key("history", "H", tr("History of the mark…")),
            Key("undo", "Ctrl+Z", tr("Undo")),
            Key("redo", "Ctrl+Shift+Z Ctrl+Y", tr("Redo")),
        ],
        [
            Key("up", "Up", tr("Previous criterion"), repeats=True, in_panes=True),
            Key("down", "Down", tr("Next criterion"), repeats=True, in_panes=True),
            Key("left", "Left", tr("Fold the branch; side by side, go left"), in_panes=True),
            Key("right", "Right", tr("Unfold the branch; side by side, go right"), in_panes=True),
            Key("other_view", "S", tr("Side by side, or one response")),
            Key("my_work", "M", tr("My work…")),
            Key("filter", "V", tr("Show all, unmarked, unsure or flagged")),
            Key("next_unfinished", "Ctrl+Return Ctrl+Enter", tr("Next unfinished response")),
            Key("previous", "Ctrl+Left", tr("Previous response")),
            Key("next", "Ctrl+Right", tr("Next response")),
        ],
        [
            Key("page_down", "Space PgDown", tr("Scroll the response down"), repeats=True, in_panes=True),
            Key("page_up", "Shift+Space PgUp", tr("Scroll the response up"), repeats=True, in_panes=True),
            Key("start", "Home", tr("Go to its start"), in_panes=True),
            Key("end", "End", tr("Go to its end"), in_panes=True),
            Key("wide_right", "Shift+Right", tr("Scroll a wide table right"), repeats=True, in_panes=True),
            Key("wide_left", "Shift+Left", tr("Scroll a wide table left"), repeats=True, in_panes=True),
            Key("passage", "J", tr("Jump to a matching passage")),
            Key("passage_back", "Shift+J", tr("Jump back a passage")),
            Key("term", "K", tr("Jump to the next key term")),
            Key("citation", "R", tr("Go to a citation's source, and back")),
            Key("outline", "O", tr("Outline of headings, pages or sheets")),
            Key("passages", "P", tr("Show passages and key terms")),
            Key("follow", "Shift+P", tr("Go to each criterion's passage")),
            Key("task", "T", tr("Show the task, or the response")),
            Key("next_file", "] Ctrl+PgDown 】", tr("Next file")),
            Key("previous_file", "[ Ctrl+PgUp 【", tr("Previous file")),
            Key("find", "Ctrl+F", tr("Find")),
            Key("source", "Ctrl+U", tr("Show the source, or the formulas")),
            Key("larger", "Ctrl++ Ctrl+=", tr("Larger text")),
            Key("smaller", "Ctrl+-", tr("Smaller text")),
            Key("help", "? ？", tr("Keys for marking")),
        ],
    ]


def all_keys() -> list[Key]:
    return [key for group in groups() for key in group]


def bind(keys: Iterable[Key], owner: QWidget, act: Callable[[Key, str], object]) -> None:
    """Make each key call `act` with its command. A text field keeps letters and digits, so they never mark from one."""
    for key in keys:
        contexts = Qt.ShortcutContext
        for command, alternatives in key.commands().items():
            shortcut = QShortcut(owner)
            shortcut.setKeys([QKeySequence(alternative) for alternative in alternatives.split()])
            shortcut.setContext(contexts.WidgetShortcut if key.in_panes else contexts.WidgetWithChildrenShortcut)
            shortcut.setAutoRepeat(key.repeats)
            shortcut.activated.connect(partial(act, key, command))
            # Where a digit is typed with Shift, as on a French keyboard, it fits two shortcuts. It means the plain one.
            shortcut.activatedAmbiguously.connect(partial(act, key, command.replace("explain Shift+", "level ")))


def key_cap(text: str) -> QLabel:
    """Make a label that looks like a key."""
    key_label = label(text, scale=0.85, wrap=False)
    key_label.setObjectName("key")
    return key_label


def show(parent: QWidget) -> None:
    """Show every key in a dialog, in a column for each group."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(4)
    for side, listed in enumerate(groups()):
        for line, key in enumerate(listed):
            grid.addLayout(row(None, key_cap(key.shown)), line, 2 * side)
            grid.addWidget(label(key.title, wrap=False), line, 2 * side + 1)
    dialog = FormDialog(parent, tr("Keys for marking"), grid, verb=tr("Close"))
    dialog.setMinimumWidth(dialog.sizeHint().width())
    dialog.cancel.hide()
    dialog.run()
