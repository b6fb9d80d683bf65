"""What stands around a packet's page: its progress, the lead's instructions, and the offer to return it."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.operations.team.open_packet import PacketProgress
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui import theme
from onemb_desktop.ui.team.packet.last_return import last_return, lead_of, show_in_folder
from onemb_desktop.ui.widgets.basics import Elided, button, column, label, row, scrolling, tell, tip

_MOST_LINES = 6


class _Band(QFrame):
    def __init__(self, colour: str) -> None:
        super().__init__()
        self.setObjectName("band")
        self.setStyleSheet(f"#band {{ background: {colour} }} QScrollArea, QLabel {{ background: transparent }}")


class Instructions(_Band):
    def __init__(self, brief: Brief, hide: Callable[[], object]) -> None:
        super().__init__(theme.colours().notice)
        usual = (
            tr("Read each criterion and press Y for yes, N for no or U for unsure.") * brief.marks,
            tr("On Hours, type how long each task would take.") * brief.hours,
            tr("Your work is saved as you go. Then save the return file and send it to {lead}.", lead=lead_of(brief)),
        )
        title = tr("Instructions from {lead}", lead=lead_of(brief)) if brief.instructions else tr("Instructions")
        self._text = label(brief.instructions or " ".join(filter(None, usual)))
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._area = scrolling(self._text)
        self._area.viewport().setAutoFillBackground(False)
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setAccessibleName(title)
        top = row(Elided(title, bold=True), None, button(tr("Hide"), hide, "link"))
        self.setLayout(column(top, self._area, spacing=2, margins=(20, 8)))

    def resizeEvent(self, _: QResizeEvent) -> None:
        most = _MOST_LINES * self._text.fontMetrics().lineSpacing()
        self._area.setFixedHeight(min(self._text.heightForWidth(self._area.width()) + 2, most))


class ReturnOffer(_Band):
    """It takes no key, so that the last mark can still be changed."""

    def __init__(self, brief: Brief, save: Callable[[], object], to_hours: Callable[[], object]) -> None:
        super().__init__(theme.colours().good_wash)
        self._brief, self._text = brief, label(bold=True)
        self._save = button(tr("Save return file…"), save, "primary")
        self._hours = button(tr("Go to Hours"), to_hours, "primary")
        self._folder = button(tr("Show in folder"), self._show_file)
        self.setLayout(line := row(self._text, self._save, self._hours, self._folder, margins=(20, 10)))
        line.setStretch(0, 1)
        self.hide()

    def _show_file(self) -> None:
        if path := last_return(self._brief):
            show_in_folder(self, path)

    def show_progress(self, now: PacketProgress, page: str) -> None:
        lead, saved = lead_of(self._brief), last_return(self._brief)
        returned = bool(now.done and not now.unreturned and saved and saved.exists())
        if returned and saved:
            text = tr("✓ All your work is in {file}. Send it to {lead}.", file=saved.name, lead=lead)
        elif now.done:
            text = tr("✓ You have finished. Save the return file and send it to {lead}.", lead=lead)
        else:
            text = tr("✓ The marking is finished. This packet also asks for hours.")
        self._text.setText(text)
        self._save.setVisible(now.done and not returned)
        self._hours.setVisible(not now.done)
        self._folder.setVisible(returned)
        self.setVisible(now.done or (page == "mark" and now.finished == now.responses))


class ProgressCard(QWidget):
    """How far the packet has come, when it is due, and whether a return holds it all."""

    def __init__(self, brief: Brief, save: Callable[[], object]) -> None:
        super().__init__()
        self._brief = brief
        self._counts = [(label(scale=0.9), QProgressBar(textVisible=False)) for _ in range(2)]
        self._due, self._returned = label(scale=0.9), label(tone=Tone.MUTED, scale=0.85)
        self._returned.setMinimumHeight(2 * self._returned.fontMetrics().lineSpacing())
        self._returned.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.save = button(tr("Save return file…"), save)
        self.save.setToolTip(tip("Ctrl+S"))
        counts = [widget for pair in self._counts for widget in pair]
        self.setLayout(column(*counts, self._due, self.save, self._returned, spacing=7, margins=(6, 6)))
        for widget in (*counts, self._due):
            widget.hide()

    def show_progress(self, now: PacketProgress) -> None:
        figures = (
            (tr("{done:,} of {all:,} responses", done=now.finished, all=now.responses), now.finished, now.responses),
            (tr("{at:,} of {all:,} estimated", at=now.estimated, all=now.tasks), now.estimated, now.tasks),
        )
        for (words, bar), (text, done, total) in zip(self._counts, figures, strict=True):
            tell(words, text * bool(total))
            bar.setAccessibleName(text)
            bar.setMaximum(max(total, 1))
            bar.setValue(done)
            bar.setVisible(bool(total))
        if due := self._brief.due:
            late = due < datetime.now().astimezone().date() and (now.unreturned or not now.done)
            day = due.isoformat()
            text = tr("Was due {date}", date=day) if late else tr("Due {date}", date=day)
            tell(self._due, text, Tone.BAD if late else Tone.PLAIN)
        returned = tr("✓ Your return file is up to date.") if last_return(self._brief) else ""
        self._returned.setText(tr("Some work is not in a return file yet.") if now.unreturned else returned)
