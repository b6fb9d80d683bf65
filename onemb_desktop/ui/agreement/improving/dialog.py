"""Improving a judge: its wording beside what that does on the tuning tasks, and then one measurement."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QBoxLayout, QDialogButtonBox, QWidget

from onemb_desktop.analysis.agreement.cases import Case
from onemb_desktop.domain.errors import InputError, read_only
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig
from onemb_desktop.domain.judging.runs import Extent, SplitSide
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging import improving, versions
from onemb_desktop.operations.judging.configs import check_judge
from onemb_desktop.operations.judging.judges import judge_named
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.ui.active_run import ActiveRun
from onemb_desktop.ui.agreement.improving.editor import WordingEditor
from onemb_desktop.ui.agreement.improving.results import TrialResults
from onemb_desktop.ui.agreement.samples import ensure_split
from onemb_desktop.ui.judging.examples import edit_example
from onemb_desktop.ui.judging.judge_dialog import StartingPromptDialog
from onemb_desktop.ui.judging.run_card import RunCard
from onemb_desktop.ui.judging.start_dialog import StartDialog
from onemb_desktop.ui.widgets.controls import button, choice, refill, select
from onemb_desktop.ui.widgets.dialogs import FormDialog, may_discard, resize_within_screen
from onemb_desktop.ui.widgets.labels import label
from onemb_desktop.ui.widgets.layouts import column, frame, row
from onemb_desktop.ui.workspace import Workspace

_WATCH_MS = 200
_NEARLY_ALL = 1000


def improve_judge(parent: QWidget, workspace: Workspace, name: str) -> str | None:
    """Open the loop on a judge, and return the version whose finding the user asks for, if any.

    An imported judge is first given a prompt, unless a version of it has one.
    """
    project = workspace.project
    judge = judge_named(project, name)
    config = improving.config_to_improve(judge) or improving.config_to_improve(versions.versions_of(project, name)[-1])
    if not project.writable:
        raise read_only(project.path)
    if not ensure_split(parent, workspace):
        return None
    if config is None:
        asking = StartingPromptDialog(parent, workspace, name)
        if not asking.run():
            return None
        config = asking.config
    dialog = ImproveDialog(parent, workspace, judge, config)
    dialog.run()
    workspace.announce_change()
    return dialog.finding_wanted


class ImproveDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, version: Judge, config: JudgeConfig) -> None:
        self._workspace = workspace
        self._shown = version
        self._latest = version
        self._run: ActiveRun | None = None
        """The last that was started here."""
        self._side_of_run = SplitSide.TUNING
        self.finding_wanted: str | None = None
        self.version = choice(tr("Version"))
        self.since = choice(tr("Compared with"))
        self.editor = WordingEditor(config)
        self.results = TrialResults(workspace)
        self._run_card = RunCard(workspace)
        self._status = label(tone=Tone.MUTED)
        self.try_all = button(tr("Try on the tuning tasks…"), partial(self._try, Extent.MARKED), "primary")
        self.try_errors = button(tr("Try on the last errors…"), partial(self._try, Extent.LAST_ERRORS))
        self.keep = button(tr("Save without trying"), self._save_untried, "link")
        self.measure = button(tr("Measure on the held-out tasks…"), self._measure)
        title = tr("Improve {judge}", judge=versions.versions_of(workspace.project, version.name)[0].name)
        super().__init__(parent, title, self._arrange(), verb=tr("Close"))
        self.confirm.hide()
        self.confirm.setDefault(False)
        self.cancel.setText(tr("Close"))
        self.buttons.addButton(self.measure, QDialogButtonBox.ButtonRole.ActionRole)
        resize_within_screen(self, 1400, 860)
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._follow_run)
        self.editor.changed.connect(self._update_controls)
        self.version.activated.connect(self._change_version)
        self.since.activated.connect(lambda: self._compare(open_on=SplitSide.TUNING))
        self.results.example_wanted.connect(self._make_example)
        self.results.ruled.connect(self._compare)
        self.results.finding_wanted.connect(self._leave_for_finding)
        self._run_card.hide()
        self._show_version(version)
        self.editor.guidance.setFocus()

    def _arrange(self) -> QBoxLayout:
        editing = column(
            row(label(tr("Version"), wrap=False), self.version, None),
            self.editor,
            self._status,
            row(self.try_all, self.try_errors, None, self.keep, spacing=6),
            spacing=8,
        )
        editing.setStretchFactor(self.editor, 1)
        self._since_row = frame(row(label(tr("Compared with"), wrap=False), self.since, None))
        reading = column(self._since_row, self._run_card, self.results, None, spacing=8)
        reading.setStretchFactor(self.results, _NEARLY_ALL)
        both = row(editing, reading, spacing=20)
        both.setStretch(0, 9)
        both.setStretch(1, 11)
        return both

    # The version that is shown

    def _show_version(self, version: Judge) -> None:
        project = self._workspace.project
        self._shown = version
        family = versions.versions_of(project, version.name)
        earlier = versions.earlier_versions(project, version)
        refill(self.version, [(member.name, member.name) for member in family])
        select(self.version, version.name)
        self.since.clear()
        by_name = [(member.name, member.name) for member in earlier]
        refill(self.since, [(tr("The last tried on the same marks"), None), *by_name])
        self._latest = family[-1]
        self._since_row.setVisible(len(earlier) > 1)
        self.editor.show_version(version, earlier[0] if earlier else None)
        self._compare(open_on=SplitSide.TUNING)

    def _change_version(self) -> None:
        if self.editor.is_edited and not may_discard(self):
            select(self.version, self._shown.name)
        else:
            self._run_card.hide()
            self._show_version(judge_named(self._workspace.project, self.version.currentData()))

    def _compare(self, open_on: SplitSide | None = None) -> None:
        compare = partial(versions.compare_with_earlier, name=self._shown.name, since=self.since.currentData())

        def on_both_sides(project: OpenProject) -> list[versions.ComparedVersions]:
            return [compare(project, side=side) for side in (SplitSide.TUNING, SplitSide.HELD_OUT)]

        def show(compared: list[versions.ComparedVersions]) -> None:
            self.results.show_results(*compared)
            if open_on:
                self.results.open_on(open_on)

        self._workspace.compute(self, on_both_sides, show)

    def _update_controls(self) -> None:
        idle = not self._workspace.running
        is_new = self.editor.is_new_version
        has_earlier = self._shown.parent is not None
        self.version.setEnabled(idle)
        self.try_all.setEnabled(idle)
        self.try_errors.setEnabled(idle and (is_new or has_earlier))
        self.keep.setVisible(is_new)
        self.measure.setEnabled(idle and has_earlier and not is_new)
        if not idle:
            self._status.setText(tr("A run is under way. It goes on if you close this."))
        elif is_new:
            self._status.setText(tr("Trying this makes a new version. {judge} stays as it is.", judge=self._shown.name))
        elif self._shown.put_away:
            self._status.setText(tr("This version stays out of the results until it is measured."))
        elif self._latest.id != self._shown.id:
            self._status.setText(tr("There are later versions, up to {judge}.", judge=self._latest.name))
        else:
            self._status.setText(tr("Read the errors, change the wording, and try it."))

    def _make_example(self, case: Case) -> None:
        work = partial(improving.example_from, case=case, judge=self._shown.name)
        candidate = self._workspace.wait_for(self, tr("Reading the project…"), work)
        if candidate is None:
            raise InputError(tr("This response or its criterion has no text to show as an example."))
        if example := edit_example(self, candidate.example, candidate.experts_notes):
            self.editor.add_example(example)

    # Trying and measuring

    def _draft(self) -> Judge:
        config = self.editor.config()
        check_judge(config)
        name = versions.name_for_next_version(self._workspace.project, self._shown.name)
        return improving.draft_of(self._shown, name, config)

    def _save_untried(self) -> None:
        self._show_version(improving.add_version(self._workspace.project, self._draft()))

    def _try(self, extent: Extent) -> None:
        version = self._draft() if self.editor.is_new_version else self._shown
        about = tr("Trying on the tuning tasks is no measurement, so do it as often as you like.")
        self._start(version, tr("Try {judge}", judge=version.name), about, extent, SplitSide.TUNING)

    def _measure(self) -> None:
        about = tr("Each version that is measured is a look at the held-out tasks, and the report counts the looks.")
        title = tr("Measure {judge}", judge=self._shown.name)
        self._start(self._shown, title, about, Extent.MARKED, SplitSide.HELD_OUT)

    def _start(self, version: Judge, title: str, about: str, extent: Extent, side: SplitSide) -> None:
        workspace = self._workspace
        dialog = StartDialog(
            self,
            workspace,
            title,
            lambda scope: partial(improving.plan_version, version=version, scope=scope),
            ("", label(about, Tone.MUTED)),
            collecting=False,
            only_extent=extent,
            only_side=side,
        )
        if version is not self._shown:
            dialog.before_start = partial(improving.add_version, workspace.project, version, put_away=True)
        if dialog.run():
            self._run = workspace.run
            self._side_of_run = side
            if version is not self._shown:
                self._show_version(judge_named(workspace.project, version.name))
            self._watch.start()
            self._follow_run()

    def _follow_run(self) -> None:
        """Show the run while it goes, and afterwards if it was stopped."""
        assert self._run
        self._run_card.refresh()
        self.results.setVisible(self._run.ended)
        if self._run.ended:
            self._watch.stop()
            self._run_card.setVisible(bool(self._run.state.stopped))
            self._shown = judge_named(self._workspace.project, self._shown.name)
            self._compare(open_on=self._side_of_run)
        self._update_controls()

    def _leave_for_finding(self) -> None:
        if not self.editor.is_edited or may_discard(self):
            self.finding_wanted = self._shown.name
            self.accept()

    def reject(self) -> None:
        if not self.editor.is_edited or may_discard(self):
            super().reject()

    def done(self, result: int) -> None:
        self._watch.stop()
        self._workspace.worker.drop(self)
        super().done(result)
