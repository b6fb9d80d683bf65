"""The lead's own parts of page one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.page_texts import LONGEST_CLIENT, LONGEST_RECOMMENDATION, Cover
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.report.cover import read_cover, read_logo, remember_cover
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import button, field, paragraph_field
from onemb_desktop.ui.widgets.dialogs import FormDialog, form, may_discard
from onemb_desktop.ui.widgets.file_choosers import choose_file
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import column, row

_LOGO_HEIGHT = 40


class CoverDialog(FormDialog):
    def __init__(self, parent: QWidget, project: OpenProject, subject: str) -> None:
        """Edit the cover of reports on one subject."""
        self._project = project
        self._subject = subject
        self._before = read_cover(project, subject)
        self._logo = self._before.logo
        self.client = field(tr("Client"), self._before.client, tr("Printed after “prepared for”"))
        self.client.setMaxLength(LONGEST_CLIENT)
        self.recommendation = paragraph_field(
            tr("Recommendation"), self._before.recommendation, tr("What should the client do?"), lines=6
        )
        self._room = label(tone=Tone.MUTED, scale=0.9)
        self._picture = label(wrap=False)
        self._remove = button(tr("Remove"), lambda: self._show_logo(b""), "link")
        about = tr(
            "The project remembers these. The recommendation is printed as your own words, and only in this kind of"
            " report, about this judge."
        )
        super().__init__(
            parent,
            tr("Client, logo and recommendation"),
            label(about, Tone.MUTED),
            form(
                (tr("Client"), self.client),
                (tr("Logo"), row(self._picture, button(tr("Choose…"), self._choose_logo), self._remove, None)),
                (tr("Recommendation"), column(self.recommendation, self._room, spacing=4)),
            ),
            verb=tr("Save"),
            submit=self._save,
        )
        self.setMinimumWidth(640)
        self.recommendation.textChanged.connect(self._show_room)
        self._show_room()
        self._show_logo(self._logo)
        self.client.setFocus()

    def _show_room(self) -> None:
        used = len(self.recommendation.toPlainText())
        words = tr("{n:,} of {most} characters", n=used, most=LONGEST_RECOMMENDATION)
        set_text_or_hide(self._room, words, Tone.BAD if used > LONGEST_RECOMMENDATION else Tone.MUTED)

    def _choose_logo(self) -> None:
        path = choose_file(self, tr("Choose a logo"), tr("Pictures") + " (*.png *.jpg *.jpeg *.gif *.bmp *.webp)")
        if path is None:
            return
        try:
            self._show_logo(read_logo(path))
        except InputError as error:
            set_text_or_hide(self.problem, str(error))

    def _show_logo(self, png: bytes) -> None:
        self._logo = png
        self.problem.hide()
        self._picture.setVisible(bool(png))
        self._remove.setVisible(bool(png))
        if png:
            picture = QPixmap()
            picture.loadFromData(png)
            self._picture.setPixmap(picture.scaledToHeight(_LOGO_HEIGHT, Qt.TransformationMode.SmoothTransformation))

    def _typed(self) -> Cover:
        return Cover(self.client.text(), self.recommendation.toPlainText(), self._logo)

    def _save(self) -> None:
        remember_cover(self._project, self._subject, self._typed())

    def reject(self) -> None:
        if self._typed() == self._before or may_discard(self):
            super().reject()
