"""Drawing a sample, and splitting the tasks."""

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from onemb_desktop.domain.agreement import SamplePlan
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.agreement import samples
from onemb_desktop.operations.agreement.samples import is_split
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.agreement.cases import split_offer
from onemb_desktop.summaries.agreement.samples import plan_headline
from onemb_desktop.summaries.parts.tables import Headline, Tone
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, form
from onemb_desktop.ui.widgets.headline_card import HeadlineCard
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.workspace import Workspace


def draw_sample(parent: QWidget, workspace: Workspace) -> bool:
    """Ask how many responses to draw, and say whether any were drawn."""
    extension, new_sample = workspace.wait_for(parent, tr("Reading the project…"), _plan_both_ways)
    return _SampleDialog(parent, workspace, extension, new_sample).run()


def _plan_both_ways(project: OpenProject) -> tuple[SamplePlan, SamplePlan]:
    return samples.plan_sample(project), samples.plan_sample(project, anew=True)


class _SampleDialog(FormDialog):
    """The number of responses to draw, with a forecast of what they would cost and buy."""

    def __init__(self, parent: QWidget, workspace: Workspace, extension: SamplePlan, new_sample: SamplePlan) -> None:
        self._workspace = workspace
        self._extension = extension
        self._new_sample = new_sample
        self._size = QSpinBox()
        self._size.setAccessibleName(tr("Responses"))
        self._anew = QCheckBox(tr("Begin a new sample instead of extending this one"))
        self._forecast = HeadlineCard()

        about = tr("The drawn responses come first on Mark, or go out in packets from Team.")
        items = (label(about, Tone.MUTED), form((tr("Responses"), row(self._size, None))), self._anew, self._forecast)
        title = tr("Extend the sample") if extension.drawn else tr("Draw a sample")
        super().__init__(parent, title, *items, verb=tr("Draw"), submit=self._draw)
        self.setMinimumWidth(680)
        self._anew.setVisible(bool(extension.drawn))

        self._show_plan()  # which sets the range that the first size must lie in
        self._size.valueChanged.connect(self._show_plan)
        self._anew.toggled.connect(self._show_plan)
        self._size.setValue(extension.suggested)
        self.resize(self.minimumWidth(), self.heightForWidth(self.minimumWidth()))

    def _show_plan(self) -> None:
        plan = self._new_sample if self._anew.isChecked() else self._extension
        self._size.setRange(min(1, plan.available), plan.available)
        if plan.available:
            self._forecast.show_headline(plan_headline(plan, self._size.value()))
        else:
            self._forecast.show_headline(Headline(tr("No response is left to draw.")))
        self.confirm.setEnabled(bool(plan.available))

    def _draw(self) -> None:
        samples.draw_sample(self._workspace.project, self._size.value(), anew=self._anew.isChecked())


def ensure_split(parent: QWidget, workspace: Workspace) -> bool:
    """Offer to split the tasks unless that is done, and say whether they are split now."""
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


def offer_split(parent: QWidget, workspace: Workspace) -> bool:
    """Offer the split, once, before a judge's errors are read. Return False if the user cancels."""
    if not samples.should_offer_split(workspace.project):
        return True
    answer = ask(parent, split_offer(), tr("Split the tasks"), tr("Read them all"))
    if answer == 0:
        samples.split_tasks(workspace.project)
        workspace.announce_change()
    elif answer == 1:
        samples.decline_split(workspace.project)
    return answer is not None
