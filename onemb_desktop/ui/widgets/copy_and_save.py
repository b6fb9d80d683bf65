"""Copying and saving what a page shows."""

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project import export_shown
from onemb_desktop.summaries.parts.charts import Chart
from onemb_desktop.summaries.parts.tables import Table
from onemb_desktop.ui.widgets.basics import tip
from onemb_desktop.ui.widgets.dialogs import choose_kind_of_target, wait_for

_NOTES = "shared_notes"


def set_notes(page: QWidget, *notes: str) -> None:
    """What must go with any table or chart that is saved from this page: whose marks, and whether they are real."""
    page.setProperty(_NOTES, "\n".join(filter(None, notes)))


def _notes(widget: QWidget | None) -> tuple[str, ...]:
    while widget is not None and widget.property(_NOTES) is None:
        widget = widget.parentWidget()
    return tuple(widget.property(_NOTES).splitlines()) if widget else ()


def sheet_kinds() -> dict[str, str]:
    return {".xlsx": tr("Excel workbook"), ".csv": tr("CSV table")}


def confirm(widget: QWidget, text: str) -> None:
    QToolTip.showText(QCursor.pos(), tip(text), widget.window())


def copy_table(parent: QWidget, table: Table) -> None:
    QApplication.clipboard().setText(export_shown.as_text(table))
    confirm(parent, tr("Copied. Paste it into a spreadsheet."))


def export_table(parent: QWidget, table: Table) -> None:
    window, notes = parent.window(), _notes(parent)  # a refresh may replace the parent while the dialog is open
    if path := choose_kind_of_target(
        window, tr("Export the table"), sheet_kinds(), export_shown.file_stem(table.title)
    ):
        wait_for(window, tr("Saving…"), lambda _: export_shown.export_tables(path, [table], notes))
        confirm(window, tr("Saved as {file}", file=path))


def save_picture(parent: QWidget, chart: Chart) -> None:
    window, notes, kinds = parent.window(), _notes(parent), {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
    if path := choose_kind_of_target(window, tr("Save the picture"), kinds, export_shown.file_stem(chart.title)):
        wait_for(window, tr("Saving…"), lambda _: export_shown.save_chart(path, chart, notes))
        confirm(window, tr("Saved as {file}", file=path))
