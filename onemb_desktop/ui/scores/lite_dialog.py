"""Drawing the Lite subset, after a forecast of how well it would rank the models."""

from functools import partial
from threading import Event

from PySide6.QtWidgets import QSpinBox, QWidget

from onemb_desktop.analysis.scores.lite import LitePreview
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations import lite
from onemb_desktop.summaries.scores import lite as lite_summary
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import label, notice, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import Item, row
from onemb_desktop.ui.widgets.table import table_card
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace

_USUAL_SHARE = 0.25


def ask_to_draw_lite(parent: QWidget, workspace: Workspace, rater: str | None, tasks: int) -> bool:
    """Ask how many of this many tasks to draw, and return whether they were drawn."""

    def forecast(progress: Progress) -> LitePreview:
        return workspace.job(partial(lite.preview, rater=rater, progress=progress))()

    preview = wait_for(parent, tr("Reading the project…"), forecast, cancel=Event())
    size = QSpinBox(minimum=1, maximum=max(tasks - 1, 1), value=round(_USUAL_SHARE * tasks))
    size.setAccessibleName(tr("Tasks"))
    caution = notice()
    domains = lite.count_domains(workspace.project)

    def show_caution() -> None:
        set_text_or_hide(caution, lite_summary.size_caution(size.value(), domains))

    items: list[Item] = [HeadlineCard(lite_summary.headline(preview))]
    if preview.forecasts:
        items.append(table_card(lite_summary.forecast_table(preview)))
    dialog = FormDialog(
        parent,
        tr("Draw the Lite subset"),
        *items,
        form((tr("Tasks"), row(size, label(tr("of {n:,}", n=tasks), wrap=False), None))),
        caution,
        verb=tr("Draw"),
        submit=lambda: lite.draw_lite(workspace.project, size.value()),
    )
    size.valueChanged.connect(show_caution)
    show_caution()
    dialog.setMinimumWidth(820)
    dialog.resize(820, dialog.heightForWidth(820))
    size.setFocus()
    size.selectAll()
    return dialog.run()
