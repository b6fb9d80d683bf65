"""Start: open, create, drop files, or try the sample."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project import backups as project_backups
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.summaries.parts.tables import Cell, Column, Tone
from onemb_desktop.ui import preferences
from onemb_desktop.ui.widgets.basics import Elided, button, card, column, frame, label, row, scrolling
from onemb_desktop.ui.widgets.dialogs import FormDialog, ask, choose_target, wait_for
from onemb_desktop.ui.widgets.table import RowsView


@dataclass(frozen=True)
class StartActions:
    """What the window does for each of Start's buttons."""

    open_project: Callable[[Path], None]
    choose_project: Callable[[], None]
    new_project: Callable[[], None]
    open_sample: Callable[[], None]
    import_files: Callable[[], None]
    save_blank_workbook: Callable[[], None]
    verify_report: Callable[[], None]


class StartPage(QWidget):
    def __init__(self, actions: StartActions) -> None:
        super().__init__()
        self._actions = actions
        recent = [path for path in preferences.recent_projects() if path.exists()]
        links = [button(path.stem[:48], partial(actions.open_project, path), "link") for path in recent]
        sample = button(tr("Try the sample"), actions.open_sample, "" if recent else "primary")
        self._first = links[0] if links else sample
        files = card(
            label(tr("Drop files here to start an audit"), scale=1.15, bold=True),
            label(
                tr("Tasks, rubrics, responses, marks and hours, as a workbook, CSV, JSON or a Markdown table."),
                Tone.MUTED,
            ),
            row(
                button(tr("Import files…"), actions.import_files),
                button(tr("New project…"), actions.new_project),
                button(tr("Open a project…"), actions.choose_project),
                sample,
                None,
                margins=(0, 6),
            ),
            label(tr("Were you sent a packet to mark? Drop it here, or choose Open a project…"), Tone.MUTED),
        )
        rows = [
            row(link, Elided(str(path.parent), Tone.MUTED, scale=0.9), None)
            for link, path in zip(links, recent, strict=True)
        ]
        body = frame(
            column(
                label("onemb", scale=2.4, bold=True),
                label(
                    tr("Mark responses against a rubric, learn whether a judge can be trusted, and sign the result."),
                    Tone.MUTED,
                    scale=1.1,
                ),
                files,
                *([card(column(*rows, spacing=0), title=tr("Recent projects"))] if rows else []),
                row(
                    button(tr("Save a blank workbook…"), actions.save_blank_workbook, "link"),
                    button(tr("Verify a report…"), actions.verify_report, "link"),
                    button(tr("Restore a backup…"), self._restore, "link"),
                    None,
                ),
                spacing=16,
            )
        )
        body.setFixedWidth(max(700, body.minimumSizeHint().width()))
        self.setLayout(column(scrolling(frame(column(None, row(None, body, None), None, None, margins=(20, 20))))))

    def enter(self) -> None:
        self._first.setFocus()

    def _restore(self) -> None:
        if not (backups := project_backups.list_backups()):
            ask(self, tr("There are no backups yet. They are made while a project is open."))
            return
        view: RowsView[project_backups.Backup] = RowsView(
            tr("Backups"),
            (Column(tr("Project")), Column(tr("Saved"))),
            lambda backup: (Cell(backup.project), Cell(f"{backup.time.astimezone():%Y-%m-%d %H:%M}")),
        )
        view.show_items(backups)
        view.selectRow(0)
        why = label(tr("The backup is saved as a new project. Nothing is replaced."), Tone.MUTED)
        if (
            not FormDialog(self, tr("Restore a backup"), why, card(view), verb=tr("Restore…")).run()
            or not view.selected()
        ):
            return
        backup = view.selected()[0]
        name = tr("{project} restored", project=backup.project) + ENDING
        if target := choose_target(self, tr("Name the restored project"), tr("onemb projects") + f" (*{ENDING})", name):
            wait_for(self, tr("Restoring"), lambda progress: project_backups.restore(backup.path, target, progress))
            self._actions.open_project(target)
