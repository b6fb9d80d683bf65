"""The dialog that defines a panel."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from onemb_desktop.domain.judging.judges import PanelConfig
from onemb_desktop.domain.judging.tallies import JudgeTally
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.judges import add_panel
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.widgets.controls import choice, field
from onemb_desktop.ui.widgets.dialogs import FormDialog, form
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column


def define_panel(parent: QWidget, project: OpenProject, tallies: Sequence[JudgeTally]) -> bool:
    """Let the user make a panel of these judges, and return whether one was added."""
    judges = [
        tally.judge.name
        for tally in tallies
        if not (isinstance(tally.judge.config, PanelConfig) or tally.judge.put_away)
    ]
    name = field(tr("Name"))
    tick_boxes = {judge: QCheckBox(judge.replace("&", "&&")) for judge in judges}
    arbiter = choice(tr("Arbiter"), [(tr("None: the majority decides"), None), *((judge, judge) for judge in judges)])

    def submit() -> None:
        members = [judge for judge, box in tick_boxes.items() if box.isChecked()]
        add_panel(project, name.text(), members, arbiter.currentData())

    about = tr(
        "A panel counts as a judge. Tick three or more for a majority, or two and choose an arbiter,"
        " which is called only where they differ."
    )
    rows = form((tr("Name"), name), (tr("Judges"), column(*tick_boxes.values(), spacing=6)), (tr("Arbiter"), arbiter))
    return FormDialog(parent, tr("Add a panel"), label(about, Tone.MUTED), rows, verb=tr("Add"), submit=submit).run()
