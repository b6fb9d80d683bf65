"""Assigning: who and what, then each expert's expected hours, and then the packets."""

import re
import secrets
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from onemb_desktop.domain.errors import CancelledError, InputError, quoted
from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.team.assignments import Assignment, Plan, WorkSource
from onemb_desktop.domain.team.packets import PacketState
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.team import assigning, merging
from onemb_desktop.summaries.parts.tables import Tone
from onemb_desktop.summaries.team import packets as told
from onemb_desktop.ui.team.expert_list import ExpertList
from onemb_desktop.ui.widgets.basics import card, choice, field, label, notice, paragraph_field, row, tip
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, choose_folder, form, wait_for
from onemb_desktop.ui.widgets.table import listed
from onemb_desktop.ui.workspace import Workspace


def _number(name: str, value: int, most: int, suffix: str = "") -> QSpinBox:
    box = QSpinBox(minimum=1, maximum=max(most, 1), value=value, suffix=suffix)
    box.setAccessibleName(name)
    return box


class AssignDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, unfinished: PacketState | None) -> None:
        project = workspace.project
        self._workspace, self._unfinished = workspace, unfinished
        self.written: tuple[Plan, Path] | None = None
        counts, names = wait_for(
            parent, tr("Reading the project…"), lambda _: workspace.job(lambda p: (status(p), assigning.choices(p)))()
        )
        earlier = unfinished or next(reversed(merging.packets(project)), None)
        self.people = ExpertList(assigning.known_experts(project), names["domain"])
        sources = [
            *[(trn("The random sample, {n} response", "The random sample, {n} responses", counts.sampled), "sample")]
            * bool(counts.sampled),
            (tr("All responses or tasks"), "all"),
            (tr("Draw more into the sample") if counts.sampled else tr("Draw a random sample"), "draw"),
            (tr("A qualification test"), "qualification"),
        ]
        self.source, self.size_ = choice(tr("Work"), sources), _number(tr("Responses"), 30, counts.readable)
        everything = {"domain": tr("All domains"), "subset": tr("All subsets"), "model": tr("All models")}
        self.filters = {
            key: choice(title, [(title, ""), *((name, name) for name in names[key])])
            for key, title in everything.items()
        }
        for box in self.filters.values():
            box.setMaximumWidth(135)
        self.asks = choice(
            tr("Ask for"), ((tr("Marks"), "marks"), (tr("Estimates of hours"), "hours"), (tr("Both"), "both"))
        )
        self.asks.setCurrentIndex(0 if counts.readable else 1)
        self.overlap, self.share = _number(tr("Experts for each"), 1, 99), _number(tr("Must match"), 80, 100, "%")
        self.again = QCheckBox(tr("Count only the ticked"))
        self.again.setToolTip(tip(tr("Otherwise anybody who has finished a response, or has it in a packet, counts.")))
        self.due = field(tr("Due"), placeholder=tr("Optional; year-month-day"))
        self.instructions = paragraph_field(
            tr("Instructions"),
            earlier.brief.instructions if earlier else "",
            tr("Shown to each expert in their packet"),
            4,
        )
        self.passphrase = field(tr("Passphrase"), placeholder=tr("Optional; for encryption"))
        self.answers = QCheckBox(tr("Include the tasks' reference answers"))
        self._form = form(
            (tr("Work"), self.source),
            (tr("Responses"), row(self.size_, None)),
            (tr("Only"), row(*self.filters.values(), None, spacing=4)),
            (tr("Ask for"), self.asks),
            (tr("Experts for each"), row(self.overlap, self.again, None)),
            (tr("Must match"), row(self.share, None)),
            (tr("Due"), self.due),
            (tr("Instructions"), self.instructions),
            (tr("Passphrase"), self.passphrase),
            ("", self.answers),
        )
        title = tr("Assign work")
        if unfinished and unfinished.done:
            title = tr("Send {name} the new criteria, with their marks so far", name=unfinished.brief.expert)
            self.people.tick(unfinished.brief.expert)
        elif unfinished:
            title = tr("Reassign what {name} has not finished", name=unfinished.brief.expert)
        sides = row(card(self.people), card(self._form, None, title=tr("What")), spacing=14)
        sides.setStretch(0, 1)
        super().__init__(parent, title, sides, verb=tr("See the plan…"), submit=self._plan)
        self.source.currentIndexChanged.connect(self._arrange)
        self._arrange()
        self.resize(min(1080, parent.window().width()), 560)
        self.people.names.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a name adds it, and goes no further."""
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (entered and self.people.names.hasFocus() and self.people.add_typed()):
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        kind = "" if self._unfinished else self.source.currentData()
        test, some = kind == "qualification", any(box.count() > 2 for box in self.filters.values())
        shown = (
            kind,
            kind == "draw" or test,
            kind and kind != "draw" and some,
            kind and not test,
            kind and not test,
            test,
        )
        for at, wanted in enumerate(shown):
            self._form.setRowVisible(at, bool(wanted))
        for box in self.filters.values():
            box.setVisible(box.count() > 2 and bool(shown[2]))
        self.size_.setValue(5 if test else 30)

    def _asked(self) -> Assignment:
        kind, asks, typed = self.source.currentData(), self.asks.currentData(), self.due.text().strip()
        try:
            due = date(*map(int, re.split(r"[-/. ]+", typed))) if typed else None
        except (ValueError, TypeError, OverflowError):
            due = date.min
        if due and due < datetime.now().astimezone().date():
            raise InputError(
                tr("{value} is not a date from today on. Write it as year-month-day.", value=quoted(typed))
            )
        source = (
            WorkSource.UNFINISHED if self._unfinished else WorkSource.SAMPLE if kind == "draw" else WorkSource(kind)
        )
        return Assignment(
            experts=self.people.chosen(),
            source=source,
            scope=RunScope(**{key: box.currentData() for key, box in self.filters.items() if box.isVisible()}),
            draw=self.size_.value() if self.size_.isVisible() else None,
            packet=self._unfinished.number if self._unfinished else None,
            overlap=self.overlap.value(),
            again=self.again.isChecked(),
            marks=asks != "hours" or source is WorkSource.QUALIFICATION,
            hours=asks != "marks",
            lead=self._workspace.expert,
            instructions=self.instructions.toPlainText(),
            due=due,
            reference_answers=self.answers.isChecked(),
            pass_share=self.share.value() / 100,
        )

    def _plan(self) -> None:
        asked, seed, passphrase = self._asked(), secrets.randbits(64), self.passphrase.text() or None
        assigning.check_passphrase(self._workspace.project, asked, passphrase)
        job = self._workspace.job(partial(assigning.preview, asked=asked, seed=seed))
        plan = wait_for(self, tr("Sharing out the work"), lambda _: job())
        if plan.empty:
            raise InputError(" ".join(plan.warnings))
        about = told.pace(plan) + (
            " " + tr("The responses are drawn when you save, so the hours may differ a little.")
        ) * bool(asked.draw)

        def write() -> None:
            if (folder := choose_folder(shown, tr("Choose a folder for the packets"))) is None:
                raise CancelledError

            def work(progress: Progress) -> Plan:
                with self._workspace.project.another_connection() as project:
                    return assigning.assign(project, asked, folder, passphrase, progress, seed)

            self.written = wait_for(shown, tr("Writing the packets"), work, cancel=Event()), folder

        items = card(listed(told.plan(plan))), label(about, Tone.MUTED), notice("\n\n".join(plan.warnings))
        shown = FormDialog(self, tr("Who gets what"), *items, verb=tr("Save the packets…"), submit=write)
        shown.cancel.setText(tr("Back"))
        shown.setMinimumWidth(720)
        shown.confirm.setFocus()
        if not shown.run():
            raise CancelledError
        assert self.written
        self.written = (
            replace(self.written[0], warnings=tuple(set(self.written[0].warnings) - set(plan.warnings))),
            self.written[1],
        )


def assign(parent: QWidget, workspace: Workspace, unfinished: PacketState | None = None) -> None:
    dialog = AssignDialog(parent, workspace, unfinished)
    if not dialog.run() or dialog.written is None:
        return
    (plan, folder), encrypted = dialog.written, bool(dialog.passphrase.text())
    workspace.announce_change()
    said = (
        trn(
            "{n} packet is in {folder}.",
            "{n} packets are in {folder}.",
            sum(bool(one.file) for one in plan.shares),
            folder=folder,
        ),
        tr("Send each expert the packet and the note that bear their name."),
        told.release_needed(),
        tr("Tell them the passphrase by another route.") * encrypted,
        *plan.warnings,
    )
    if ask(parent, "\n\n".join(filter(None, said)), tr("Open the folder"), dismiss=tr("Close")) == 0:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
