"""The card that a result page opens with: its headline, what that rests on, and any cautions."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton

from onemb_desktop.summaries.parts.tables import Headline, Tone
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide, set_tone
from onemb_desktop.ui.widgets.layouts import column, frame, row


class HeadlineCard(QFrame):
    def __init__(self, headline: Headline | None = None) -> None:
        super().__init__()
        self.setObjectName("card")
        self._sentence = label(scale=1.2)
        self._basis = label(tone=Tone.MUTED)
        self._cautions = label(tone=Tone.BAD)
        self._sentence.setTextFormat(Qt.TextFormat.RichText)
        self.setLayout(column(self._sentence, self._basis, self._cautions, spacing=5, margins=(18, 16)))
        for selectable in (self._sentence, self._basis):
            selectable.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if headline:
            self.show_headline(headline)

    def show_headline(self, headline: Headline, tone: Tone = Tone.PLAIN) -> None:
        set_text_or_hide(self._sentence, f"<b>{escape(headline.finding)}</b> {escape(headline.figures)}", tone)
        self._sentence.setAccessibleName(f"{headline.finding} {headline.figures}")
        set_text_or_hide(self._basis, headline.basis)
        set_text_or_hide(self._cautions, "\n".join(headline.cautions))


def headline_bar(headline: Headline, *buttons: QPushButton, tone: Tone | None = None) -> QFrame:
    """Make a low card of a headline, with buttons at its end. With a `tone` it has that colour behind it."""
    sentence = label(f"<b>{escape(headline.finding)}</b> {escape(headline.figures)}")
    sentence.setTextFormat(Qt.TextFormat.RichText)
    sentence.setAccessibleName(f"{headline.finding} {headline.figures}".strip())
    further = [label(text) for text in (headline.basis, *headline.cautions) if text]
    line = row(column(sentence, *further, spacing=3), *buttons, margins=(18, 10))
    line.setStretch(0, 1)
    bar = frame(line, "answer" if tone else "card")
    if tone:
        set_tone(bar, tone)
    return bar
