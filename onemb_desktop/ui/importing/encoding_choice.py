"""Where the user checks the encoding of a file that is not UTF-8, and chooses another."""

import codecs

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.importing.encodings import FileEncoding
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.importing.import_result import line_as_read
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import choice, refill, select
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import card, column, row


def _usual_encodings() -> dict[str, str]:
    """Return the title of each encoding that is offered, by Python's name for it."""
    return {
        "utf-8": "UTF-8",
        "cp1252": tr("Western European") + " (Windows-1252)",
        "mac-roman": tr("Western European") + " (Mac)",
        "gb18030": tr("Simplified Chinese") + " (GB18030)",
        "cp950": tr("Traditional Chinese") + " (Big5)",
        "cp932": tr("Japanese") + " (Shift JIS)",
        "cp949": tr("Korean") + " (EUC-KR)",
        "cp1250": tr("Central European") + " (Windows-1250)",
        "cp1251": tr("Cyrillic") + " (Windows-1251)",
        "cp1253": tr("Greek") + " (Windows-1253)",
        "cp1254": tr("Turkish") + " (Windows-1254)",
        "cp1255": tr("Hebrew") + " (Windows-1255)",
        "cp1256": tr("Arabic") + " (Windows-1256)",
        "utf-16-le": "UTF-16LE",
        "utf-16-be": "UTF-16BE",
    }


class EncodingChoice(QWidget):
    """It shows only while some file's encoding is in doubt, or has been chosen here."""

    changed = Signal(str)
    """Another encoding was chosen for the file of this name."""

    def __init__(self) -> None:
        super().__init__()
        self.chosen: dict[str, str] = {}
        self._files: dict[str, FileEncoding] = {}
        self._file = choice(tr("File"))
        self._file.activated.connect(self._show_file)
        self._encoding = choice(tr("Encoding"))
        self._encoding.activated.connect(self._choose)
        self._heading = label(bold=True)
        self._line = label()
        choices = row(self._file, self._encoding, None)
        self.setLayout(column(card(self._heading, self._line, choices)))
        self.hide()

    def show_encodings(self, encodings: dict[str, FileEncoding]) -> None:
        self._files = {
            file: encoding
            for file, encoding in encodings.items()
            if file in self.chosen or not (encoding.readable and encoding.is_utf_8)
        }
        self.setVisible(bool(self._files))
        if self._files:
            unreadable_first = sorted(self._files, key=lambda file: self._files[file].readable)
            refill(self._file, [(file, file) for file in unreadable_first])
            self._file.setVisible(len(self._files) > 1)
            self._show_file()

    def _show_file(self) -> None:
        encoding = self._files[self._file.currentData()]
        if len(self._files) > 1:
            self._heading.setText(tr("Check the encoding of each of these {n} files", n=len(self._files)))
        else:
            self._heading.setText(tr("Check the encoding of {file}", file=self._file.currentData()))
        if encoding.readable:
            set_text_or_hide(self._line, line_as_read(encoding) if encoding.line else "", Tone.PLAIN)
        else:
            set_text_or_hide(self._line, tr("It cannot be read in this encoding. Choose another."), Tone.BAD)
        titles = _usual_encodings()
        name = codecs.lookup(encoding.name).name
        titles.setdefault(name, encoding.name.upper())
        refill(self._encoding, [(title, option) for option, title in titles.items()])
        select(self._encoding, name)

    def _choose(self) -> None:
        file = self._file.currentData()
        self.chosen[file] = self._encoding.currentData()
        self.changed.emit(file)
