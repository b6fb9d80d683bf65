"""Copying and saving what a page shows."""

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations import sharing
from onemb_desktop.summaries.charts import Chart
from onemb_desktop.summaries.parts import Table
from onemb_desktop.ui.dialogs.common import choose_kind_of_target, wait_for
from onemb_desktop.ui.widgets.basics import tip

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
    QApplication.clipboard().setText(sharing.as_text(table))
    confirm(parent, tr("Copied. Paste it into a spreadsheet."))


def export_table(parent: QWidget, table: Table) -> None:
    window, notes = parent.window(), _notes(parent)  # a refresh may replace the parent while the dialog is open
    if path := choose_kind_of_target(window, tr("Export the table"), sheet_kinds(), sharing.file_stem(table.title)):
        wait_for(window, tr("Saving…"), lambda _: sharing.export_tables(path, [table], notes))
        confirm(window, tr("Saved as {file}", file=path))


def save_picture(parent: QWidget, chart: Chart) -> None:
    window, notes, kinds = parent.window(), _notes(parent), {".png": tr("PNG picture"), ".svg": tr("SVG drawing")}
    if path := choose_kind_of_target(window, tr("Save the picture"), kinds, sharing.file_stem(chart.title)):
        wait_for(window, tr("Saving…"), lambda _: sharing.save_chart(path, chart, notes))
        confirm(window, tr("Saved as {file}", file=path))
