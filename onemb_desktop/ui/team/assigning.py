"""Assigning: who and what, then each expert's expected hours, and then the packets."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.errors import CancelledError, InputError
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.project.status import ProjectStatus
from onemb_desktop.domain.team.assignments import Assignment, Plan
from onemb_desktop.domain.team.packets import PacketState
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks import filters
from onemb_desktop.operations.tasks.lite import has_lite_subset
from onemb_desktop.operations.team import assigning, roster
from onemb_desktop.operations.value.hours_sample import drawn_tasks
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.team.plan import pace_note, plan_table, release_needed
from onemb_desktop.ui.team.assignment_form import AssignmentForm
from onemb_desktop.ui.team.expert_list import ExpertList
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, resize_within_screen
from onemb_desktop.ui.widgets.file_choosers import choose_folder
from onemb_desktop.ui.widgets.labels import label, notice
from onemb_desktop.ui.widgets.layouts import card, row
from onemb_desktop.ui.widgets.shortcuts import ENTER_KEYS
from onemb_desktop.ui.widgets.table import listed
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import Workspace


@dataclass(frozen=True)
class _Proposal:
    """A plan for the lead to see, and what it takes to write the same one."""

    plan: Plan
    assignment: Assignment
    seed: int
    passphrase: str | None


@dataclass(frozen=True)
class _WrittenPackets:
    count: int
    folder: Path
    encrypted: bool
    files_named_otherwise: dict[str, str]
    """By expert, each packet whose name is not simply theirs."""
    new_warnings: list[str]
    """Those that the plan did not already show."""


class _PlanDialog(FormDialog):
    """Shows who gets what, and writes the packets."""

    def __init__(self, parent: QWidget, workspace: Workspace, proposal: _Proposal) -> None:
        self._workspace = workspace
        self._proposal = proposal
        self.written: _WrittenPackets | None = None
        about_hours = pace_note(proposal.plan)
        if proposal.assignment.draw:
            about_hours += " " + tr("The responses are drawn when you save, so the hours may differ a little.")
        super().__init__(
            parent,
            tr("Who gets what"),
            card(listed(plan_table(proposal.plan))),
            label(about_hours, Tone.MUTED),
            notice("\n\n".join(proposal.plan.warnings)),
            verb=tr("Save the packets…"),
            submit=self._write_packets,
        )
        self.cancel.setText(tr("Back"))
        self.setMinimumWidth(720)
        self.confirm.setFocus()

    def _write_packets(self) -> None:
        proposal = self._proposal
        folder = choose_folder(self, tr("Choose a folder for the packets"))
        if folder is None:
            raise CancelledError

        def write(progress: Progress) -> Plan:
            with self._workspace.project.another_connection() as project:
                return assigning.assign(
                    project,
                    proposal.assignment,
                    folder,
                    passphrase=proposal.passphrase,
                    progress=progress,
                    seed=proposal.seed,
                )

        plan = wait_for(self, tr("Writing the packets"), write, cancel=Event())
        self.written = _WrittenPackets(
            count=sum(share.file is not None for share in plan.shares),
            folder=folder,
            files_named_otherwise={
                share.expert: Path(share.file).name
                for share in plan.shares
                if share.file and Path(share.file).stem != share.expert
            },
            encrypted=proposal.passphrase is not None,
            new_warnings=[warning for warning in plan.warnings if warning not in proposal.plan.warnings],
        )


def _counts_and_filter_choices(project: OpenProject) -> tuple[ProjectStatus, dict[str, list[str]]]:
    return status(project), filters.filter_choices(project)


def _earlier_instructions(project: OpenProject, unfinished: PacketState | None) -> str:
    """Return the instructions of the packet that is being reassigned, or else of the latest one."""
    if unfinished:
        return unfinished.brief.instructions
    briefs = list(roster.briefs(project).values())
    return briefs[-1].instructions if briefs else ""


def _title(unfinished: PacketState | None) -> str:
    if unfinished is None:
        return tr("Assign work")
    if unfinished.done:
        return tr("Send {name} the new criteria, with their marks so far", name=unfinished.brief.expert)
    return tr("Reassign what {name} has not finished", name=unfinished.brief.expert)


class AssignDialog(FormDialog):
    """Asks who and what, and stays open behind the plan so that the lead can come back to it."""

    def __init__(self, parent: QWidget, workspace: Workspace, unfinished: PacketState | None) -> None:
        self._workspace = workspace
        self.written: _WrittenPackets | None = None
        read = workspace.job(_counts_and_filter_choices)
        read_drawn = workspace.job(drawn_tasks)
        (counts, filter_choices), drawn = wait_for(parent, tr("Reading the project…"), lambda _: (read(), read_drawn()))
        self.experts = ExpertList(roster.known_experts(workspace.project), filter_choices["domain"])
        if unfinished and unfinished.done:
            self.experts.tick(unfinished.brief.expert)
        self.form = AssignmentForm(
            counts,
            filter_choices,
            has_lite=has_lite_subset(workspace.project),
            drawn_for_hours=len(drawn),
            instructions=_earlier_instructions(workspace.project, unfinished),
            reassigning=unfinished,
        )
        sides = row(card(self.experts), card(self.form.layout, None, title=tr("What")), spacing=14)
        sides.setStretch(0, 1)
        super().__init__(parent, _title(unfinished), sides, verb=tr("See the plan…"), submit=self._show_plan)
        self.form.show_rows_that_apply()
        resize_within_screen(self, 1080, 560)
        self.experts.new_names.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take Enter after a typed name as adding it, and not as confirming the dialog."""
        is_enter = event.key() in ENTER_KEYS
        if is_enter and self.experts.new_names.hasFocus() and self.experts.add_typed():
            return
        super().keyPressEvent(event)

    def _propose(self) -> _Proposal:
        assignment = self.form.assignment(self.experts.chosen(), lead=self._workspace.expert)
        passphrase = self.form.passphrase()
        assigning.check_passphrase(self._workspace.project, assignment, passphrase)
        seed = secrets.randbits(64)
        preview = partial(assigning.preview, assignment=assignment, seed=seed)
        plan = self._workspace.wait_for(self, tr("Sharing out the work"), preview)
        if plan.empty:
            raise InputError(" ".join(plan.warnings))
        return _Proposal(plan, assignment, seed, passphrase)

    def _show_plan(self) -> None:
        dialog = _PlanDialog(self, self._workspace, self._propose())
        if not dialog.run():
            raise CancelledError
        self.written = dialog.written


def _say_what_to_send(parent: QWidget, written: _WrittenPackets) -> None:
    paragraphs = [
        trn("{n} packet is in {folder}.", "{n} packets are in {folder}.", written.count, folder=written.folder),
        tr("Send each expert the packet and the note that bear their name."),
        release_needed(),
    ]
    if others := written.files_named_otherwise.items():
        paragraphs.append("\n".join(tr("{file} is for {name}.", file=file, name=name) for name, file in others))
    if written.encrypted:
        paragraphs.append(tr("Tell them the passphrase by another route."))
    paragraphs += written.new_warnings
    if ask(parent, "\n\n".join(paragraphs), tr("Open the folder"), dismiss=tr("Close")) == 0:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(written.folder)))


def assign(
    parent: QWidget,
    workspace: Workspace,
    unfinished: PacketState | None = None,
    *,
    hours_sample: bool = False,
    tasks: Sequence[str] = (),
) -> None:
    """Lead the user through assigning new work, or what is still to do in the packet `unfinished`."""
    dialog = AssignDialog(parent, workspace, unfinished)
    if hours_sample:
        dialog.form.choose_hours_sample()
    if tasks:
        dialog.form.choose_tasks(tasks)
    if dialog.run() and dialog.written:
        workspace.announce_change()
        _say_what_to_send(parent, dialog.written)
