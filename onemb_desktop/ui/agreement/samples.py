"""Drawing a sample, and splitting the tasks."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.agreement import samples
from onemb_desktop.operations.judging.improving import is_split
from onemb_desktop.summaries.agreement import corrected_scores
from onemb_desktop.summaries.parts.tables import Lead, Tone
from onemb_desktop.ui.widgets.basics import Item, label, row
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form, wait_for
from onemb_desktop.ui.widgets.lead_card import LeadCard
from onemb_desktop.ui.workspace import Workspace

_USUAL_SAMPLE = 60


def draw_sample(parent: QWidget, workspace: Workspace) -> bool:
    job = workspace.job(lambda project: [samples.plan_sample(project, anew=anew) for anew in (False, True)])
    plans = wait_for(parent, tr("Reading the project…"), lambda _: job())
    size, forecast, anew = QSpinBox(), LeadCard(), QCheckBox(tr("Begin a new sample instead of extending this one"))
    size.setAccessibleName(tr("Responses"))

    def show() -> None:
        plan = plans[anew.isChecked()]
        size.setRange(min(1, plan.available), plan.available)
        forecast.show_lead(
            corrected_scores.plan(plan, size.value()) if plan.available else Lead(tr("No response is left to draw."))
        )
        dialog.confirm.setEnabled(bool(plan.available))

    def submit() -> None:
        samples.draw_sample(workspace.project, size.value(), anew=anew.isChecked())

    about = label(
        tr("The drawn responses come first on Mark. The finding is provisional until all of them are marked."),
        Tone.MUTED,
    )
    title = tr("Extend the sample") if plans[0].drawn else tr("Draw a sample")
    items: tuple[Item, ...] = form((tr("Responses"), row(size, None))), *([anew] if plans[0].drawn else []), forecast
    dialog = FormDialog(parent, title, about, *items, verb=tr("Draw"), submit=submit)
    dialog.setMinimumWidth(680)
    show()
    size.setValue(min(_USUAL_SAMPLE, max(plans[0].available // 2, 1)))
    size.valueChanged.connect(show)
    anew.toggled.connect(show)
    show()
    return dialog.run()


def ensure_split(parent: QWidget, workspace: Workspace) -> bool:
    if is_split(workspace.project):
        return True
    question = tr(
        "A third of the tasks are set aside at random for tuning, and a tuned judge is measured only on the rest."
        " This is done once, and cannot be undone."
    )
    if ask(parent, question, tr("Split the tasks")) is None:
        return False
    samples.split_tasks(workspace.project)
    workspace.announce_change()
    return True
