"""The wording of a judge's next version, with all that it would be sent and how that differs."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QTabWidget, QTextEdit

from onemb_desktop.domain.judging.judges import Example, Judge, JudgeConfig
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.versions import wording_of
from onemb_desktop.summaries.judging.versions import changed_lines
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.judging.examples import ExampleList
from onemb_desktop.ui.widgets.controls import paragraph_field
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, frame

_TAB_MARGINS = (10, 10)


class WordingEditor(QTabWidget):
    changed = Signal()

    def __init__(self, config: JudgeConfig) -> None:
        super().__init__()
        self.setAccessibleName(tr("Parts of the judge"))
        self._start = config
        self._version: Judge | None = None
        self._version_before: Judge | None = None
        self.guidance = paragraph_field(tr("Guidance"), placeholder=tr("What the judge should know or do differently"))
        self.examples = ExampleList(tr("There are no examples. Choose an error on the right, and make it one."))
        self.template = paragraph_field(tr("Prompt"))
        self.whole = paragraph_field(tr("All that is sent"))
        self.whole.setReadOnly(True)
        self.differences = QTextEdit(readOnly=True)
        self.differences.setAccessibleName(tr("Changes"))
        self._differs_from = label(tone=Tone.MUTED)
        filled_in = label(tr("Each call fills in the words in double braces."), Tone.MUTED)
        for title, items in (
            (tr("Guidance"), [self.guidance]),
            (tr("Examples"), [self.examples]),
            (tr("Prompt"), [self.template]),
            (tr("All that is sent"), [filled_in, self.whole]),
            (tr("Changes"), [self._differs_from, self.differences]),
        ):
            self.addTab(frame(column(*items, margins=_TAB_MARGINS)), title)
        self.guidance.textChanged.connect(self._follow_edit)
        self.template.textChanged.connect(self._follow_edit)
        self.examples.changed.connect(self._follow_edit)

    def show_version(self, version: Judge, version_before: Judge | None) -> None:
        """Start again from a version. For an imported one, what was started from last stays."""
        self._version = version
        self._version_before = version_before
        if isinstance(version.config, JudgeConfig):
            self._start = version.config
        self.guidance.setPlainText(self._start.guidance)
        self.template.setPlainText(self._start.template)
        self.examples.show_examples(self._start.examples)

    def config(self) -> JudgeConfig:
        """Return what the fields say. A text that was not changed stays as it was, down to its kinds of space."""
        config = replace(self._start, examples=self.examples.examples)
        if self.guidance.toPlainText() != _as_in_a_field(config.guidance):
            config = replace(config, guidance=self.guidance.toPlainText().strip())
        if self.template.toPlainText() != _as_in_a_field(config.template):
            config = replace(config, template=self.template.toPlainText())
        return config

    @property
    def is_edited(self) -> bool:
        return self.config() != self._start

    @property
    def is_new_version(self) -> bool:
        return self._version is not None and self.config() != self._version.config

    def add_example(self, example: Example) -> None:
        self.examples.add(example)
        self.setCurrentWidget(self.examples.parentWidget() or self.examples)

    def _follow_edit(self) -> None:
        wording = wording_of(self.config())
        self.whole.setPlainText(wording)
        self.setTabText(1, f"{tr('Examples')} ({len(self.examples.examples)})")
        before = self._version if self.is_new_version else self._version_before
        lines = changed_lines(wording_of(before.config), wording) if before else []
        self._differs_from.setText(
            tr("What differs from {judge}:", judge=before.name) if before else tr("This is the first version.")
        )
        self.differences.setHtml("".join(map(_line_html, lines)))
        self.changed.emit()


def _as_in_a_field(text: str) -> str:
    return QTextDocument(text).toPlainText()


def _line_html(line: str) -> str:
    text = escape(line[2:])
    return f"<p>− <s>{text}</s></p>" if line.startswith("-") else f"<p><b>+</b> {text}</p>"
