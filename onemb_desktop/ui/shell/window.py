"""The main window: Start, or one open project."""

from collections.abc import Sequence
from concurrent.futures import Future
from pathlib import Path
from threading import Event

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from onemb_desktop.domain.errors import InputError, OnembError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress
from onemb_desktop.operations.marking import check_expert
from onemb_desktop.operations.project import backups, recovery
from onemb_desktop.operations.project.opening import ENDING, OpenProject, create_project, is_older_format
from onemb_desktop.operations.team import open_packet
from onemb_desktop.operations.team.copies import brief_of
from onemb_desktop.ui import preferences, theme, translation
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.shell import loading, lost_file, user_name
from onemb_desktop.ui.shell.packet_view import PacketView
from onemb_desktop.ui.shell.project_view import ProjectView, page_titles, working_as
from onemb_desktop.ui.shell.start_page import StartActions, StartPage
from onemb_desktop.ui.team.packet import opening
from onemb_desktop.ui.widgets import dialogs
from onemb_desktop.ui.widgets.basics import button
from onemb_desktop.ui.workspace import PATIENCE, Workspace

_ROOMY = QSize(1440, 860)
_FIRST_BACKUP_MS, _BACKUP_MS = 5_000, 15 * 60_000


def _projects() -> str:
    return tr("onemb projects") + f" (*{ENDING})"


class MainWindow(QMainWindow):
    view_changed = Signal()
    """Start or another view now shows, and the menus must follow."""

    def __init__(self, expert: str | None = None) -> None:
        super().__init__()
        self.view: ProjectView | None = None
        self.expert = expert or preferences.get("name", "")
        self.setAcceptDrops(True)
        self.setMinimumSize(900, 480)
        if not self.restoreGeometry(preferences.get("geometry", QByteArray())):
            room = self.screen().availableSize()
            self.resize((room - QSize(20, 60)).boundedTo(_ROOMY))
            if room.height() < _ROOMY.height():
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._backups = QTimer(self, singleShot=True)
        self._backups.timeout.connect(self._back_up)
        QApplication.styleHints().colorSchemeChanged.connect(self.restyle)

    def show_start(self) -> None:
        if self._close_project():
            self.setWindowTitle("onemb")
            self.setCentralWidget(start := StartPage(self._start_actions()))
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

    def introduce(self) -> bool:
        """The first project asks the user's name, and nothing else."""
        self.expert = self.expert or user_name.ask_name(self) or ""
        if self.expert and not preferences.get("name", ""):
            preferences.put("name", self.expert)
        return bool(self.expert)

    def open_project(self, path: Path, page: str | None = None) -> None:
        """Or a packet, which supplies the name and the page."""
        if not self._rescue_if_lost():
            return
        if isinstance(self.view, PacketView):
            self.view.leave()
        notices = list(recovery.recover_stray_logs(path))
        if (copy := opening.working_copy(self, path)) is None:
            return
        if isinstance(self.view, PacketView) and self.view.workspace.project.path.resolve() == copy.resolve():
            self.view.workspace.announce_change()
            self.view.page.enter()
            return
        upgraded = self._upgrade(copy)
        project = OpenProject(copy.absolute(), patience=PATIENCE)
        named = brief_of(project) or (self.introduce() and self._name_fits(project))
        if not (named and self._close_project()):
            project.close()
            return
        workspace = Workspace(self, project, self.expert)
        workspace.import_wanted.connect(self.import_files)
        was_marking = preferences.get("marking", "") == str(project.path)
        self._show_project(
            workspace, MarkingState(project, workspace.expert), page or ("mark" if was_marking else "tasks")
        )
        preferences.remember_project(copy)
        self._backups.start(_FIRST_BACKUP_MS)
        if upgraded and not workspace.brief:
            self.statusBar().showMessage(upgraded)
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
        return dialogs.wait_for(self, tr("Updating the file to this release"), upgrade, cancel=Event())

    def _rescue(self) -> bool:
        """Save a project whose file is lost under a new name, and go on there."""
        if not (
            self.view
            and self._end_run(self.view.workspace)
            and lost_file.save_elsewhere(self, self.view.workspace, self.view.marking)
        ):
            return False
        self.view.marking.save()
        self._rebuild(self.view)
        preferences.remember_project(self.view.workspace.project.path)
        self._backups.start(_FIRST_BACKUP_MS)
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
        answer = dialogs.ask(self, text, tr("Save the work elsewhere…"), tr("Leave without saving"), dismiss=tr("Stay"))
        if answer == 1 and self._end_run(workspace):
            self._drop_view(self.view)
            self.show_start()
            return True
        return answer == 0 and self._rescue()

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
                working_as(workspace.expert, backups.warning(project)),
                button(tr("Switch…"), self.switch_user, "link"),
                button(tr("Settings…"), self.edit_settings, "link"),
            )
        self.view.rescue_wanted.connect(self._rescue, Qt.ConnectionType.QueuedConnection)
        self.setWindowTitle(f"{project.name} – onemb")
        self.setCentralWidget(self.view)
        self.view_changed.emit()
        self.view.go(page if page in self.view.titles else next(iter(self.view.titles)))

    def _name_fits(self, project: OpenProject) -> bool:
        try:
            check_expert(project, self.expert)
        except InputError as error:
            dialogs.ask(self, str(error))
            name = user_name.switch_user(self, project, "")
            self.expert = name or self.expert
            return bool(name)
        return True

    def _close_project(self) -> bool:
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
        self.statusBar().clearMessage()
        self._backups.stop()
        self.takeCentralWidget()
        view.workspace.close()
        view.workspace.deleteLater()
        view.deleteLater()

    def _end_run(self, workspace: Workspace) -> bool:
        if not (workspace.running and (run := workspace.run)):
            return True
        text = tr("A run is under way. Stop it? What has arrived is saved, and running again takes up the rest.")
        if dialogs.ask(self, text, tr("Stop the run"), dismiss=tr("Stay")) is None:
            return False
        run.control.cancelled.set()
        dialogs.wait_for(self, tr("Waiting for the calls in flight"), lambda _: run.wait(), cancel=run.control.aborted)
        return True

    def _back_up(self) -> None:
        if self.view and self.view.workspace.lost:
            self._backups.start(_FIRST_BACKUP_MS)
        elif self.view:
            workspace = self.view.workspace
            workspace.backups.start(workspace.job(backups.back_up), self._backed_up)

    def _backed_up(self, future: Future[None]) -> None:
        try:
            future.result()
        except OnembError as error:
            self.statusBar().showMessage(tr("No backup was made: {reason}", reason=error))
        self._backups.start(_BACKUP_MS)

    def _reopen(self) -> None:
        if self.view:
            self.open_project(self.view.workspace.project.path, self.view.current)
        else:
            self.show_start()

    def restyle(self) -> None:
        """Take up a new language or theme."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        translation.apply(app)
        theme.apply(app)
        if self.view is None:
            self.show_start()
        elif not self.view.workspace.lost:
            self._rebuild(self.view)

    def _rebuild(self, view: ProjectView) -> None:
        view.leave()
        view.workspace.worker.forget()
        view.workspace.changed.disconnect()
        self._show_project(view.workspace, view.marking, view.current)

    def choose_project(self) -> None:
        if path := dialogs.choose_file(self, tr("Open a project"), _projects()):
            self.open_project(path)

    def _new_path(self) -> Path | None:
        path = dialogs.choose_target(self, tr("Name the new project"), _projects(), tr("Audit") + ENDING)
        if path and path.exists():
            raise InputError(
                tr("{file} already exists, and onemb never replaces a project. Choose another name.", file=path.name)
            )
        return path

    def new_project(self) -> None:
        if path := self._new_path():
            dialogs.wait_for(self, tr("Making the project"), lambda _: create_project(path))
            self.open_project(path, "tasks")

    def open_sample(self) -> None:
        self.open_project(
            dialogs.wait_for(self, tr("Making the sample project"), lambda _: loading.make_sample_project())
        )

    def import_files(self, paths: Sequence[Path] = ()) -> None:
        """Into the open project, or else a new one."""
        if isinstance(self.view, PacketView):
            raise InputError(tr("A packet holds all that you need, so nothing can be imported into it."))
        kinds = (
            tr("Tables and JSON")
            + " (*.xlsx *.xls *.ods *.csv *.tsv *.json *.jsonl *.ndjson *.parquet *.gz *.md *.txt);;"
            + tr("All files")
            + " (*)"
        )
        if not (paths := paths or dialogs.choose_files(self, tr("Choose files to import"), kinds)):
            return
        if self._for_team(paths):
            self.merge_returns(paths)
        elif returns := list(filter(open_packet.is_return, paths)):
            raise open_packet.misplaced_return(returns[0])
        elif self.view:
            self.view.workspace.project.check_in_place()
            self.view.leave()
            if loading.run_import(self, self.view.workspace.project.path, paths):
                self.view.workspace.announce_change()
        elif (target := self._new_path()) and loading.run_import(self, target, paths):
            self.open_project(target, "tasks")

    def _for_team(self, paths: Sequence[Path]) -> bool:
        """Whether there is a return among them, or a packet that the open project sent."""
        if self.view is None or isinstance(self.view, PacketView):
            return False
        return loading.holds_team_files(paths, self.view.workspace.project)

    def merge_returns(self, paths: Sequence[Path] = ()) -> None:
        if self.view:
            self.view.leave()
            loading.merge_returns(self, self.view.workspace, paths)

    def save_blank_workbook(self) -> None:
        loading.save_blank_workbook(self)

    def import_folder(self) -> None:
        if folder := dialogs.choose_folder(self, tr("Choose a folder to import")):
            self.import_files([folder])

    def verify_report(self, path: Path | None = None) -> None:
        loading.verify_report(self, path, self.view.workspace.project.path if self.view else None)

    def edit_settings(self) -> None:
        if self.view and loading.edit_settings(self, self.view.workspace.project):
            self.view.workspace.announce_change()

    def switch_user(self) -> None:
        if not (name := user_name.switch_user(self, self.view.workspace.project if self.view else None, self.expert)):
            return
        earlier, self.expert = self.expert, name
        self._reopen()
        if self.view and self.view.workspace.expert != name:
            self.expert = earlier
        preferences.put("name", self.expert)

    def take(self, paths: Sequence[Path]) -> None:
        """Open a project, merge, verify a report or import, as the files suggest."""
        ending = paths[0].suffix.lower() if len(paths) == 1 else ""
        if ending == ENDING and self._for_team(paths):
            text = tr(
                "{file} is one of this project's packets. Merge the work in it, or open it as its expert would?",
                file=paths[0].name,
            )
            match dialogs.ask(self, text, tr("Merge it"), tr("Open it")):
                case 0:
                    self.merge_returns(paths)
                case 1:
                    self.open_project(paths[0])
        elif ending == ENDING:
            self.open_project(paths[0])
        elif ending == ".pdf":
            self.verify_report(paths[0])
        else:
            self.import_files(paths)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dialogs.dropped_paths(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = dialogs.dropped_paths(event)
        QTimer.singleShot(0, self, lambda: self.take(paths))  # the program that was dragged from waits for the drop

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._close_project())
        preferences.put("geometry", self.saveGeometry())
