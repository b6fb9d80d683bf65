"""What stands around a packet's page: its progress, the lead's instructions, and the offer to return it."""

from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.operations.team.open_packet import PacketProgress
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.team.packet.last_return import last_return, lead_of, show_in_folder
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.labels import ElidedLabel, label, set_text_or_hide, tip
from onemb_desktop.ui.widgets.layouts import column, row, scrolling

_MOST_LINES = 6


def _usual_instructions(brief: Brief) -> str:
    sentences = []
    if brief.marks:
        sentences.append(
            tr("Read each criterion and press Y for yes, N for no, a level's digit on a scale, or U for unsure.")
        )
    if brief.hours:
        sentences.append(tr("On Hours, type how long each task would take."))
    sentences.append(
        tr("Your work is saved as you go. Then save the return file and send it to {lead}.", lead=lead_of(brief))
    )
    return " ".join(sentences)


class Instructions(QFrame):
    """The lead's instructions, or else the usual ones. Long ones scroll."""

    def __init__(self, brief: Brief, hide: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("instructions")
        title = tr("Instructions from {lead}", lead=lead_of(brief)) if brief.instructions else tr("Instructions")
        self._text = label(brief.instructions or _usual_instructions(brief))
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._area = scrolling(self._text)
        self._area.viewport().setAutoFillBackground(False)
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setAccessibleName(title)
        heading = row(ElidedLabel(title, bold=True), None, button(tr("Hide"), hide, "link"))
        self.setLayout(column(heading, self._area, spacing=2, margins=(20, 8)))

    def resizeEvent(self, _: QResizeEvent) -> None:
        tallest = _MOST_LINES * self._text.fontMetrics().lineSpacing()
        self._area.setFixedHeight(min(self._text.heightForWidth(self._area.width()) + 2, tallest))


class ReturnOffer(QFrame):
    """Says what to do once the work, or a batch, is finished. It takes no key, so the last mark can be changed."""

    def __init__(self, brief: Brief, save: Callable[[], object], to_hours: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("return_offer")
        self._brief = brief
        self._text = label(bold=True)
        self._save = button(tr("Save return file…"), save, "primary")
        self._hours = button(tr("Go to Hours"), to_hours, "primary")
        self._folder = button(tr("Show in folder"), self._show_file)
        line = row(self._text, self._save, self._hours, self._folder, margins=(20, 10))
        line.setStretchFactor(self._text, 1)
        self.setLayout(line)
        self.hide()

    def _show_file(self) -> None:
        if path := last_return(self._brief):
            show_in_folder(self, path)

    def _file_with_all_work(self, progress: PacketProgress) -> Path | None:
        path = last_return(self._brief)
        if progress.done and not progress.unreturned and path and path.exists():
            return path
        return None

    def show_progress(self, progress: PacketProgress, page: str) -> None:
        lead = lead_of(self._brief)
        file = self._file_with_all_work(progress)
        offers_batch = progress.batch_just_finished is not None and progress.unreturned
        if file:
            text = tr("✓ All your work is in {file}. Send it to {lead}.", file=file.name, lead=lead)
        elif progress.done:
            text = tr("✓ You have finished. Save the return file and send it to {lead}.", lead=lead)
        elif offers_batch:
            text = tr(
                "✓ Batch {n} is finished. Save the return file and send it to {lead}: the rest may not be needed.",
                n=progress.batch_just_finished,
                lead=lead,
            )
        else:
            text = tr("✓ The marking is finished. This packet also asks for hours.")
        self._text.setText(text)
        self._save.setVisible(offers_batch or (progress.done and file is None))
        self._hours.setVisible(not (progress.done or offers_batch))
        self._folder.setVisible(file is not None)
        marking_is_finished = progress.finished == progress.responses
        self.setVisible(progress.done or offers_batch or (page == "mark" and marking_is_finished))


class _Count:
    """A count in words above its bar. Both are hidden while there is nothing to count."""

    def __init__(self) -> None:
        self.words = label(scale=0.9)
        self.bar = QProgressBar(textVisible=False)
        self.words.hide()
        self.bar.hide()

    def show(self, text: str, done: int, total: int) -> None:
        set_text_or_hide(self.words, text if total else "")
        self.bar.setAccessibleName(text)
        self.bar.setMaximum(max(total, 1))
        self.bar.setValue(done)
        self.bar.setVisible(total > 0)


class ProgressCard(QWidget):
    """How far the packet has come, when it is due, and whether a return holds it all."""

    def __init__(self, brief: Brief, save: Callable[[], object]) -> None:
        super().__init__()
        self._brief = brief
        self._responses = _Count()
        self._estimates = _Count()
        self._due = label(scale=0.9)
        self._due.hide()
        self._returned = label(tone=Tone.MUTED, scale=0.85)
        self._returned.setMinimumHeight(2 * self._returned.fontMetrics().lineSpacing())
        self._returned.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.save = button(tr("Save return file…"), save)
        self.save.setToolTip(tip("Ctrl+S"))
        counts = (self._responses.words, self._responses.bar, self._estimates.words, self._estimates.bar)
        self.setLayout(column(*counts, self._due, self.save, self._returned, spacing=7, margins=(6, 6)))

    def show_progress(self, progress: PacketProgress) -> None:
        finished = tr("{done:,} of {all:,} responses", done=progress.finished, all=progress.responses)
        self._responses.show(finished, progress.finished, progress.responses)
        estimated = tr("{at:,} of {all:,} estimated", at=progress.estimated, all=progress.tasks)
        self._estimates.show(estimated, progress.estimated, progress.tasks)
        if self._brief.due:
            self._show_due_date(self._brief.due, progress)
        if progress.unreturned:
            self._returned.setText(tr("Some work is not in a return file yet."))
        elif last_return(self._brief):
            self._returned.setText(tr("✓ Your return file is up to date."))
        else:
            self._returned.clear()

    def _show_due_date(self, due: date, progress: PacketProgress) -> None:
        all_returned = progress.done and not progress.unreturned
        if due < datetime.now().astimezone().date() and not all_returned:
            set_text_or_hide(self._due, tr("Was due {date}", date=due.isoformat()), Tone.BAD)
        else:
            set_text_or_hide(self._due, tr("Due {date}", date=due.isoformat()), Tone.PLAIN)
