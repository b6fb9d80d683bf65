"""A judge's examples: their list, and the dialog for one."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from onemb_desktop.domain.errors import InputError, cut_short
from onemb_desktop.domain.judging.judges import Example
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.judging.versions import describe_example
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, form, resize_within_screen
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, frame, row


def edit_example(parent: QWidget, example: Example, suggested_explanation: str = "") -> Example | None:
    """Show an example in full, and return it as the user leaves it. Return None if they cancel."""
    excerpt = paragraph_field(tr("The response"), example.excerpt)
    explanation = paragraph_field(
        tr("Explanation"),
        example.explanation or suggested_explanation,
        placeholder=tr("Why that is the right answer, if you wish"),
        lines=3,
    )
    rows = form(
        (tr("Penalty") if example.penalty else tr("Criterion"), label(example.criterion)),
        (tr("The response"), excerpt),
        (tr("The right answer"), label(example.answer, bold=True)),
        (tr("Explanation"), explanation),
    )
    if example.judges_reason:
        rows.insertRow(
            2, label(tr("The judge said"), wrap=False), label(cut_short(example.judges_reason, 400), Tone.MUTED)
        )
    about = tr("All of this but the judge's own words is sent with every call, and adds to its cost.")
    if suggested_explanation:
        about += " " + tr("The explanation is the experts' note: change or clear it.")

    def check() -> None:
        if not excerpt.toPlainText().strip():
            raise InputError(tr("An example needs some of the response."))

    dialog = FormDialog(parent, tr("An example"), rows, label(about, Tone.MUTED), verb=tr("Keep"), submit=check)
    dialog.guards_typing = True
    resize_within_screen(dialog, 760, 540)
    explanation.setFocus()
    if not dialog.run():
        return None
    return replace(example, excerpt=excerpt.toPlainText(), explanation=explanation.toPlainText().strip())


class ExampleList(QWidget):
    changed = Signal()

    def __init__(self, when_empty: str) -> None:
        super().__init__()
        self.examples: tuple[Example, ...] = ()
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Examples"))
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setSpacing(3)
        self.list.itemDoubleClicked.connect(self._open)
        self._empty = label(when_empty, Tone.MUTED)
        self._buttons = frame(row(button(tr("Open…"), self._open), button(tr("Remove"), self._remove), None, spacing=6))
        self.setLayout(column(self._empty, self.list, self._buttons, spacing=6))
        self.show_examples(())

    def show_examples(self, examples: Sequence[Example]) -> None:
        self.examples = tuple(examples)
        self.list.clear()
        self.list.addItems([describe_example(example) for example in examples])
        self.list.setCurrentRow(len(examples) - 1)
        self._empty.setVisible(not examples)
        self._buttons.setVisible(bool(examples))
        self.changed.emit()

    def add(self, example: Example) -> None:
        """Add an example, in place of any that was made from the same case."""
        self.show_examples([*(other for other in self.examples if other.source != example.source), example])

    def _open(self) -> None:
        place = self.list.currentRow()
        if edited := edit_example(self, self.examples[place]):
            self.show_examples([*self.examples[:place], edited, *self.examples[place + 1 :]])

    def _remove(self) -> None:
        place = self.list.currentRow()
        self.show_examples([*self.examples[:place], *self.examples[place + 1 :]])
