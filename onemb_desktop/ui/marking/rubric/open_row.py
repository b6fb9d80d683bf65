"""What opens under the current criterion."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from onemb_desktop.domain.marking.marks import Mark
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.marking.controls.mark_controls import MarkControls
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import column, row


class OpenRow(QWidget):
    def __init__(self, parent: QWidget, controls: MarkControls) -> None:
        super().__init__(parent)
        self._controls = controls
        self._rationale = label(tone=Tone.MUTED)
        self._answers = row(row(controls.buttons, None), row(None, controls.links), spacing=2)
        parts = (self._rationale, controls.chips, controls.levels, self._answers, controls.quote_line, controls.note)
        self.setLayout(column(*parts, spacing=5))

    def set_scale(self, scale: float) -> None:
        self._controls.set_scale(scale)
        self._rationale.setFont(theme.font(scale * 0.9))

    def show_mark(self, leaf: Criterion, mark: Mark) -> None:
        set_text_or_hide(self._rationale, leaf.rationale)
        self._controls.show_mark(leaf, mark)

    def height_at(self, width: int) -> int:
        """Lay out for this width, with the links under the buttons where they do not fit beside them."""
        controls = self._controls
        controls.fit(width)
        fits = controls.buttons.sizeHint().width() + controls.links.sizeHint().width() <= width
        self._answers.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)
        layout = self.layout()
        assert layout
        layout.invalidate()
        return layout.totalHeightForWidth(width) if layout.hasHeightForWidth() else layout.totalSizeHint().height()
