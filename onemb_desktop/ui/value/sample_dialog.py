"""Drawing the tasks whose hours are to give the value of all."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from onemb_desktop.analysis.value.sample_plan import HoursSamplePlan
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.value.hours_sample import draw_hours_sample, plan_hours_sample
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.value.projection import describe_plan
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.widgets.labels import label, set_text_or_hide
from onemb_desktop.ui.widgets.layouts import row
from onemb_desktop.ui.workspace import Workspace


class HoursSampleDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self._workspace = workspace
        self._extending, self._anew = workspace.wait_for(
            parent,
            tr("Reading the project…"),
            lambda project: (plan_hours_sample(project), plan_hours_sample(project, new=True)),
        )
        self.count = QSpinBox()
        self.count.setAccessibleName(tr("Tasks to draw"))
        self.new = QCheckBox(tr("Discard the present sample and draw anew. The report will say so."))
        self._forecast = label(bold=True)
        self._assumed = label(tone=Tone.MUTED, scale=0.9)
        about = tr(
            "Experts estimate only the tasks that are drawn, at random within each domain and subset. Their hours then"
            " give the value of all the tasks, with an interval."
        )
        super().__init__(
            parent,
            tr("Value from a sample"),
            label(about, Tone.MUTED),
            form((tr("More tasks to draw") if self._extending.drawn else tr("Tasks to draw"), row(self.count, None))),
            self.new,
            self._forecast,
            self._assumed,
            verb=tr("Draw"),
            submit=self._draw,
        )
        self.setMinimumWidth(560)
        self.new.setVisible(bool(self._extending.drawn))
        self.new.toggled.connect(self._offer_sizes)
        self.count.valueChanged.connect(self._show_forecast)
        self._offer_sizes()
        self.count.setFocus()
        self.count.selectAll()

    @property
    def _plan(self) -> HoursSamplePlan:
        return self._anew if self.new.isChecked() else self._extending

    def _offer_sizes(self) -> None:
        self.count.setRange(min(1, self._plan.available), self._plan.available)
        self.count.setValue(self._plan.suggested)
        self._show_forecast()

    def _show_forecast(self) -> None:
        said = describe_plan(self._plan, self.count.value())
        self._forecast.setText(said.finding)
        set_text_or_hide(self._assumed, f"{said.figures} {said.basis}".strip())

    def _draw(self) -> None:
        draw = partial(draw_hours_sample, more=self.count.value(), new=self.new.isChecked())
        self._workspace.wait_for(self, tr("Saving…"), draw)
