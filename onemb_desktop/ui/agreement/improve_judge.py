"""Improving a judge, and adopting a panel."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations.judging import improving, judges
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.agreement.cases import may_show
from onemb_desktop.ui.agreement.samples import ensure_split
from onemb_desktop.ui.judging.start_run import start_judging
from onemb_desktop.ui.widgets.basics import field, label, paragraph_field, tip
from onemb_desktop.ui.widgets.dialogs import FormDialog, form, wait_for
from onemb_desktop.ui.workspace import Workspace


def improve(parent: QWidget, workspace: Workspace, judge: str) -> None:
    improving.check_improvable(workspace.project, judge)
    if not ensure_split(parent, workspace):
        return
    job = workspace.job(partial(improving.candidates, name=judge))
    offered = wait_for(parent, tr("Reading the project…"), lambda _: job())
    if not may_show(parent, workspace, [one.case for one in offered]):
        return
    name = field(tr("Name"), tr("{judge}, improved", judge=judge))
    guidance = paragraph_field(tr("Guidance"), "", tr("What the judge should know or do differently"), 4)
    examples = QListWidget()
    examples.setAccessibleName(tr("Examples"))
    examples.setWordWrap(True)
    for one in offered:
        example = one.example
        right = answer_names(example.penalty)[Answer.YES if example.yes else Answer.NO]
        item = QListWidgetItem(
            f"{example.criterion}\n{tr('The experts said: {answer}', answer=right)} · {one.case.task}", examples
        )
        item.setToolTip(tip(example.excerpt))
        item.setCheckState(Qt.CheckState.Unchecked)

    def submit() -> None:
        chosen = [one for n, one in enumerate(offered) if examples.item(n).checkState() is Qt.CheckState.Checked]
        improving.improve(workspace.project, judge, name.text(), guidance.toPlainText(), chosen)

    about = tr(
        "These are its errors on the tuning tasks. Tick a few to show it as examples; each adds to every call's cost."
    )
    about = (
        about if offered else tr("It has no errors on marked tuning tasks to learn from. You can still add guidance.")
    )
    rows = form((tr("Name"), name), (tr("Guidance"), guidance))
    dialog = FormDialog(
        parent,
        tr("Improve {judge}", judge=judge),
        rows,
        label(about, Tone.MUTED),
        examples,
        verb=tr("Add"),
        submit=submit,
    )
    dialog.resize(760, 600)
    if not dialog.run():
        return
    workspace.announce_change()
    added = judges.judge_named(workspace.project, name.text())
    tally = next(one for one in judges.list_judges(workspace.project) if one.judge.id == added.id)
    if not workspace.running:
        start_judging(parent, workspace, tally)
    workspace.page_wanted.emit("judges")


def adopt_panel(parent: QWidget, workspace: Workspace, members: tuple[str, ...]) -> None:
    name = field(tr("Name"), tr("Panel"))

    def submit() -> None:
        job = workspace.job(partial(improving.adopt_panel, name=name.text(), members=members))
        wait_for(dialog, tr("Adding"), lambda _: job())

    about = label(tr("It was picked on the tuning tasks, so it is measured only on the others."), Tone.MUTED)
    dialog = FormDialog(parent, tr("Add a panel"), about, form((tr("Name"), name)), verb=tr("Add"), submit=submit)
    if dialog.run():
        workspace.announce_change()
