"""The main window: Start, or one open project."""

from collections.abc import Sequence
from pathlib import Path
from threading import Event

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.marking import check_expert
from onemb_desktop.operations.project import recovery
from onemb_desktop.operations.project.opening import ENDING, OpenProject, create_project, is_older_format
from onemb_desktop.operations.project.unsafe_places import location_warning, place_warning
from onemb_desktop.operations.team import open_packet
from onemb_desktop.operations.team.packet_copies import brief_of
from onemb_desktop.ui import preferences, translation
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.shell import loading, lost_file, user_name
from onemb_desktop.ui.shell.backup_timer import BackupTimer
from onemb_desktop.ui.shell.packet_view import PacketView
from onemb_desktop.ui.shell.project_view import ProjectView, first_page, page_titles, working_as
from onemb_desktop.ui.shell.start_page import StartActions, StartPage
from onemb_desktop.ui.team.packet import opening
from onemb_desktop.ui.widgets import dialogs
from onemb_desktop.ui.widgets.controls import button
from onemb_desktop.ui.widgets.dialogs import resize_within_screen
from onemb_desktop.ui.widgets.file_choosers import (
    choose_file,
    choose_files,
    choose_folder,
    choose_new_project,
    dropped_paths,
    place_for_new_project,
    project_files,
)
from onemb_desktop.ui.widgets.waiting import wait_for
from onemb_desktop.ui.workspace import MAIN_THREAD_LOCK_WAIT, Workspace

_ROOMY = QSize(1440, 860)
_IMPORTABLE = "*.xlsx *.xls *.ods *.csv *.tsv *.json *.jsonl *.ndjson *.parquet *.eval *.gz *.md *.txt"


class MainWindow(QMainWindow):
    view_changed = Signal()
    """Start or another view now shows, and the menus must follow."""

    def __init__(self, expert: str | None = None) -> None:
        super().__init__()
        self.view: ProjectView | None = None
        """None while Start shows."""
        self.expert = expert or preferences.get("name", "")
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 480)
        if not self.restoreGeometry(preferences.get("geometry", QByteArray())):
            self._fit_screen()
        self._backups = BackupTimer(self)
        self._backups.failed.connect(self._show_status)

    def _show_status(self, message: str) -> None:
        self.statusBar().show()
        self.statusBar().showMessage(message)

    def _fit_screen(self) -> None:
        resize_within_screen(self, _ROOMY.width(), _ROOMY.height())
        if self.screen().availableSize().height() < _ROOMY.height():
            self.setWindowState(Qt.WindowState.WindowMaximized)

    @property
    def project_path(self) -> Path | None:
        return self.view.workspace.project.path if self.view else None

    def is_showing(self, path: Path) -> bool:
        return self.project_path is not None and self.project_path.resolve() == path.resolve()

    # Start

    def show_start(self) -> None:
        if not self._close_project():
            return
        start = StartPage(self._start_actions())
        self.setWindowTitle("onemb")
        self.setCentralWidget(start)
        self.view_changed.emit()
        start.enter()

    def _start_actions(self) -> StartActions:
        return StartActions(
            open_project=self.open_project,
            choose_project=self.choose_project,
            new_project=self.new_project,
            open_sample=self.open_sample,
            import_files=self.import_files,
            save_blank_workbook=self.save_blank_workbook,
            verify_report=self.verify_report,
        )

    # Opening a project

    def choose_project(self) -> None:
        if path := choose_file(self, tr("Open a project"), project_files()):
            self.open_project(path)

    def new_project(self) -> None:
        if path := choose_new_project(self, str(place_for_new_project())):
            wait_for(self, tr("Making the project"), lambda _: create_project(path))
            self.open_project(path, "tasks")

    def open_sample(self) -> None:
        path = wait_for(self, tr("Making the sample project"), lambda _: loading.make_sample_project())
        self.open_project(path)

    def open_project(self, path: Path, page: str | None = None) -> None:
        """Open a project or a packet in place of what shows, unless the user backs out on the way."""
        if not self._rescue_if_lost():
            return
        if isinstance(self.view, PacketView):
            self.view.leave()
        notices = list(recovery.recover_stray_logs(path))
        working_copy = opening.working_copy(self, path)
        if working_copy is None:
            return
        if isinstance(self.view, PacketView) and self.is_showing(working_copy):
            self.view.workspace.announce_change()
            self.view.page.enter()
            return
        upgrade_notice = self._upgrade(working_copy)
        project = OpenProject(working_copy.absolute(), lock_wait=MAIN_THREAD_LOCK_WAIT)
        if not (self._settle_who_works(project) and self._close_project()):
            project.close()
            return
        workspace = Workspace(self, project, self.expert)
        workspace.import_wanted.connect(self.import_files)
        workspace.folder_import_wanted.connect(self.import_folder)
        self._show_project(workspace, MarkingState(project, workspace.expert), page or first_page(project))
        preferences.remember_project(working_copy)
        self._backups.start(workspace)
        status = f"{place_warning(project.path)} {upgrade_notice}".strip()
        if status and not workspace.brief:
            self._show_status(status)  # unlike the sidebar, it shows on Mark too
        if notices:
            self.show()
            dialogs.ask(self, "\n\n".join(notices))

    def _upgrade(self, path: Path) -> str:
        """Bring a file of an older format up to date, and return what to tell the user."""

        def upgrade(progress: Progress) -> str:
            with OpenProject(path, progress=progress) as project:
                return project.upgrade_notice

        if not is_older_format(path):
            return ""
        return wait_for(self, tr("Updating the file to this release"), upgrade, cancel=Event())

    def _show_project(self, workspace: Workspace, marking: MarkingState, page: str) -> None:
        project = workspace.project
        if workspace.brief:
            self.view = PacketView(workspace, marking, workspace.brief)
        else:
            self.view = ProjectView(
                workspace,
                marking,
                project.name,
                page_titles(),
                working_as(workspace.expert, location_warning(project)),
                button(tr("Switch…"), self.switch_user, "link"),
                button(tr("Settings…"), self.edit_settings, "link"),
            )
        self.view.rescue_wanted.connect(self._rescue, Qt.ConnectionType.QueuedConnection)
        self.setWindowTitle(f"{project.name} – onemb")
        self.setCentralWidget(self.view)
        self.view_changed.emit()
        self.view.go(page if page in self.view.titles else next(iter(self.view.titles)))

    # Who is working

    def _settle_who_works(self, project: OpenProject) -> bool:
        """Make sure of a name to save marks under, asking if need be. Return False if the user gives none."""
        if brief_of(project):  # a packet supplies the name
            return True
        self.expert = self.expert or user_name.ask_name(self) or ""
        if not self.expert:
            return False
        if not preferences.get("name", ""):
            preferences.put("name", self.expert)
        try:
            check_expert(project, self.expert)
        except InputError as error:
            dialogs.ask(self, str(error))
            other_name = user_name.switch_user(self, project, "")
            if not other_name:
                return False
            self.expert = other_name
        return True

    def switch_user(self) -> None:
        name = user_name.switch_user(self, self.view.workspace.project if self.view else None, self.expert)
        if not name:
            return
        earlier_name = self.expert
        self.expert = name
        if self.view:
            self.open_project(self.view.workspace.project.path, self.view.current)
        else:
            self.show_start()
        if self.view and self.view.workspace.expert != name:  # the user would not leave the project
            self.expert = earlier_name
        preferences.put("name", self.expert)

    # Closing a project

    def _close_project(self) -> bool:
        """Close what is open, after asking about anything that would be lost. Return False if the user stays."""
        if not self._rescue_if_lost():
            return False
        if self.view is None:
            return True
        if not self.view.leave() or not self.view.marking.save():
            text = tr("Some of your marks or hours are not saved yet. If you leave now, they are lost.")
            if dialogs.ask(self, text, tr("Leave and lose them"), dismiss=tr("Stay")) is None:
                return False
        if not (self._end_run(self.view.workspace) and self.view.may_close()):
            return False
        self._drop_view(self.view)
        return True

    def _drop_view(self, view: ProjectView) -> None:
        self.view = None
        self.setStatusBar(None)  # type: ignore[arg-type]  # None removes it, with its message
        self._backups.stop()
        self.takeCentralWidget()
        view.workspace.close()
        view.workspace.deleteLater()
        view.deleteLater()

    def _end_run(self, workspace: Workspace) -> bool:
        """Stop the run that is under way, if the user agrees. Return whether none is running any more."""
        run = workspace.run
        if run is None or run.ended:
            return True
        text = tr("A run is under way. Stop it? What has arrived is saved, and running again takes up the rest.")
        if dialogs.ask(self, text, tr("Stop the run"), dismiss=tr("Stay")) is None:
            return False
        run.control.cancelled.set()
        wait_for(self, tr("Waiting for the calls in flight"), lambda _: run.wait(), cancel=run.control.aborted)
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._close_project())
        preferences.put("geometry", self.saveGeometry())

    # A project whose file is lost

    def _rescue(self) -> bool:
        """Save a project whose file is lost under a new name, and go on there. Return False if the user declines."""
        view = self.view
        if view is None or not self._end_run(view.workspace):
            return False
        if not lost_file.save_elsewhere(self, view.workspace, view.marking):
            return False
        view.marking.save()
        self._rebuild(view)
        preferences.remember_project(view.workspace.project.path)
        self._backups.start(view.workspace)
        return True

    def _rescue_if_lost(self) -> bool:
        """Before a project is left, offer to save it if its file is lost. Return False if the user stays."""
        if self.view is None:
            return True
        workspace = self.view.workspace
        workspace.check_file()
        if not workspace.lost:
            return True
        text = tr("{reason} Work that you do not save elsewhere now may be lost.", reason=workspace.lost)
        match dialogs.ask(self, text, tr("Save the work elsewhere…"), tr("Leave without saving"), dismiss=tr("Stay")):
            case 0:
                return self._rescue()
            case 1 if self._end_run(workspace):
                self._drop_view(self.view)
                self.show_start()
                return True
        return False

    # The language

    def change_language(self) -> None:
        """Take up the chosen language. Texts are set as a widget is made, so the view is built anew."""
        translation.apply()
        if self.view is None:
            self.show_start()
        elif not self.view.workspace.lost:
            self._rebuild(self.view)

    def _rebuild(self, view: ProjectView) -> None:
        """Build the view anew on the same page. Marks and hours that cannot be saved yet outlive it."""
        view.leave()
        view.workspace.worker.forget()
        view.workspace.changed.disconnect()
        self._show_project(view.workspace, view.marking, view.current)

    # Taking files in

    def take(self, paths: Sequence[Path]) -> None:
        """Open a project, merge, verify a report or import, as the files suggest."""
        ending = paths[0].suffix.lower() if len(paths) == 1 else ""
        if ending == ENDING and self._holds_team_files(paths):
            self._merge_or_open_packet(paths[0])
        elif ending == ENDING:
            self.open_project(paths[0])
        elif ending == ".pdf":
            self.verify_report(paths[0])
        else:
            self.import_files(paths)

    def _merge_or_open_packet(self, path: Path) -> None:
        text = tr(
            "{file} is one of this project's packets. Merge the work in it, or open it as its expert would?",
            file=path.name,
        )
        match dialogs.ask(self, text, tr("Merge it"), tr("Open it")):
            case 0:
                self.merge_returns([path])
            case 1:
                self.open_project(path)

    def import_files(self, paths: Sequence[Path] = ()) -> None:
        """Import these files, or ask for some, into the open project or else a new one. Returns are merged."""
        if isinstance(self.view, PacketView):
            raise InputError(tr("A packet holds all that you need, so nothing can be imported into it."))
        if not paths:
            kinds = tr("Tables and JSON") + f" ({_IMPORTABLE});;" + tr("All files") + " (*)"
            paths = choose_files(self, tr("Choose files to import"), kinds)
        if not paths:
            return
        if self._holds_team_files(paths):
            self.merge_returns(paths)
        elif returns := list(filter(open_packet.is_return, paths)):
            raise open_packet.misplaced_return(returns[0])
        elif self.view:
            self._import_into_open_project(self.view, paths)
        else:
            self._import_into_new_project(paths)

    def _import_into_open_project(self, view: ProjectView, paths: Sequence[Path]) -> None:
        view.workspace.project.check_in_place()
        view.leave()
        if imported := loading.run_import(self, view.workspace.project.path, paths):
            _, page = imported
            view.workspace.announce_change()
            if page:
                view.go(page)

    def _import_into_new_project(self, paths: Sequence[Path]) -> None:
        if imported := loading.run_import(self, place_for_new_project(paths[0].name), paths):
            project, page = imported
            self.open_project(project, page or "tasks")

    def import_folder(self) -> None:
        if folder := choose_folder(self, tr("Choose a folder to import")):
            self.import_files([folder])

    def _holds_team_files(self, paths: Sequence[Path]) -> bool:
        """Say whether a lead's project is open, and the files include a return or a packet that it sent."""
        if self.view is None or isinstance(self.view, PacketView):
            return False
        return loading.holds_team_files(paths, self.view.workspace.project)

    def merge_returns(self, paths: Sequence[Path] = ()) -> None:
        if self.view:
            self.view.leave()
            loading.merge_returns(self, self.view.workspace, paths)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dropped_paths(event)
        QTimer.singleShot(0, self, lambda: self.take(paths))  # the program that was dragged from waits for the drop

    # Dialogs that both Start and the menus open

    def save_blank_workbook(self) -> None:
        loading.save_blank_workbook(self)

    def verify_report(self, path: Path | None = None) -> None:
        loading.verify_report(self, path, self.project_path)

    def edit_settings(self) -> None:
        if self.view and loading.edit_settings(self, self.view.workspace.project):
            self.view.workspace.announce_change()


def visible_window() -> MainWindow | None:
    for widget in QApplication.topLevelWidgets():
        if isinstance(widget, MainWindow) and widget.isVisible():
            return widget
    return None
