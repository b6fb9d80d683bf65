"""Copying and saving what a page shows."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QMainWindow, QToolTip, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project import export_shown
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.tables import Table
from onemb_desktop.ui.widgets.file_choosers import choose_kind_of_target
from onemb_desktop.ui.widgets.labels import tip
from onemb_desktop.ui.widgets.waiting import wait_for

_CONFIRMATION_MS = 8000

_NOTES_PROPERTY = "shared_notes"


def set_notes(page: QWidget, *notes: str) -> None:
    """Set the notes that go with any table or chart saved from this page: whose marks, and whether they are real."""
    page.setProperty(_NOTES_PROPERTY, "\n".join(filter(None, notes)))


def _notes_for(widget: QWidget | None) -> tuple[str, ...]:
    """Return the notes of the nearest page around this widget that has set any."""
    while widget is not None:
        notes = widget.property(_NOTES_PROPERTY)
        if notes is not None:
            return tuple(notes.splitlines())
        widget = widget.parentWidget()
    return ()


def sheet_kinds() -> dict[str, str]:
    """Name the kinds of file that a table can be saved as, by ending."""
    return {".xlsx": tr("Excel workbook"), ".csv": tr("CSV table")}


def confirm(widget: QWidget, text: str) -> None:
    """Say that something has been done: at the foot of the main window or, in a dialog, at the pointer."""
    window = widget.window()
    if isinstance(window, QMainWindow) and not window.statusBar().currentMessage():
        bar = window.statusBar()
        bar.show()
        bar.showMessage(text, _CONFIRMATION_MS)
        QTimer.singleShot(_CONFIRMATION_MS + 100, bar, lambda: bar.setVisible(bool(bar.currentMessage())))
    else:
        QToolTip.showText(QCursor.pos(), tip(text), window)


def copy_table(parent: QWidget, table: Table) -> None:
    QApplication.clipboard().setText(export_shown.as_text(table))
    confirm(parent, tr("Copied. Paste it into a spreadsheet."))


def export_table(parent: QWidget, table: Table) -> None:
    window = parent.window()  # a refresh may replace the parent while the dialog is open
    notes = _notes_for(parent)
    path = choose_kind_of_target(window, tr("Export the table"), sheet_kinds(), export_shown.file_stem(table.title))
    if path:
        wait_for(window, tr("Saving…"), lambda _: export_shown.export_tables(path, [table], notes))
        confirm(window, tr("Saved as {file}", file=path))


def save_picture(parent: QWidget, chart: Chart) -> None:
    window = parent.window()  # a refresh may replace the parent while the dialog is open
    notes = _notes_for(parent)
    kinds = {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
    path = choose_kind_of_target(window, tr("Save the picture"), kinds, export_shown.file_stem(chart.title))
    if path:
        wait_for(window, tr("Saving…"), lambda _: export_shown.save_chart(path, chart, notes))
        confirm(window, tr("Saved as {file}", file=path))
