"""The card that a result page opens with."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from onemb_desktop.summaries.parts.tables import Lead, Tone
from onemb_desktop.ui.widgets.basics import column, label, tell


class LeadCard(QFrame):
    def __init__(self, lead: Lead | None = None) -> None:
        super().__init__()
        self.setObjectName("card")
        self._sentence, self._basis, self._cautions = label(scale=1.2), label(tone=Tone.MUTED), label(tone=Tone.BAD)
        self._sentence.setTextFormat(Qt.TextFormat.RichText)
        self.setLayout(column(self._sentence, self._basis, self._cautions, spacing=5, margins=(18, 16)))
        for text in (self._sentence, self._basis):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if lead:
            self.show_lead(lead)

    def show_lead(self, lead: Lead, tone: Tone = Tone.PLAIN) -> None:
        tell(self._sentence, f"<b>{escape(lead.finding)}</b> {escape(lead.figures)}", tone)
        self._sentence.setAccessibleName(f"{lead.finding} {lead.figures}")
        tell(self._basis, lead.basis)
        tell(self._cautions, "\n".join(lead.cautions))
