"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from onemb_desktop import __version__
from onemb_desktop.domain.language import tr
from onemb_desktop.ui import preferences, translation
from onemb_desktop.ui.marking import keys
from onemb_desktop.ui.shell import loading
from onemb_desktop.ui.shell.packet_view import PacketView
from onemb_desktop.ui.shell.window import MainWindow
from onemb_desktop.ui.widgets.dialogs import ask


def _add(menu: QMenu, text: str, act: Callable[[], object], shortcut: str = "", *, enabled: bool = True) -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(shortcut))
    action.setEnabled(enabled)
    action.triggered.connect(lambda: act())
    return action


def _options(window: MainWindow, menu: QMenu, name: str, options: dict[str, str], chosen: str) -> None:
    def choose(value: str) -> None:
        preferences.put(name, value)
        QTimer.singleShot(0, window, window.restyle)

    group = QActionGroup(menu)
    for value, text in options.items():
        action = group.addAction(_add(menu, text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)


def _mark_menu(window: MainWindow, menu: QMenu) -> None:
    """Mark's own keys, for the mouse. The page listens for the keys itself, so they are only named here."""

    def run(command: str) -> None:
        assert window.view
        window.view.page.command(command)

    for group in keys.groups():
        for key in group:
            _add(menu, f"{key.title}\t{key.shown}", partial(run, key.command))
        menu.addSeparator()

    def enable() -> None:
        for action in menu.actions():
            action.setEnabled(bool(window.view and window.view.current == "mark"))

    menu.aboutToShow.connect(enable)


def _show_imports(window: MainWindow) -> None:
    if window.view:
        window.view.leave()
        loading.show_past_imports(window, window.view.workspace)


def _export(window: MainWindow) -> None:
    if window.view:
        window.view.leave()
        loading.export_project(window, window.view.workspace)


def _check_computer(window: MainWindow) -> None:
    loading.check_computer(window, window.view.workspace.project.path if window.view else None)


def _project_files(window: MainWindow, file: QMenu) -> None:
    view = window.view
    _add(file, tr("New project…"), window.new_project, "Ctrl+N")
    _add(file, tr("Open a project…"), window.choose_project, "Ctrl+O")
    file.addSeparator()
    _add(file, tr("Import files…"), window.import_files, "Ctrl+I")
    _add(file, tr("Import a folder…"), window.import_folder, "Ctrl+Shift+I")
    _add(file, tr("Save a blank workbook…"), window.save_blank_workbook)
    _add(file, tr("Merge returns…"), window.merge_returns, "Ctrl+Shift+M", enabled=bool(view))
    _add(file, tr("Past imports…"), partial(_show_imports, window), enabled=bool(view))
    file.addSeparator()
    _add(file, tr("Export…"), partial(_export, window), "Ctrl+E", enabled=bool(view))
    _add(file, tr("Verify a report…"), window.verify_report, "Ctrl+Shift+V")
    _add(file, tr("Signers you trust…"), partial(loading.show_signers, window))
    file.addSeparator()
    _add(file, tr("Project settings…"), window.edit_settings, "Ctrl+,", enabled=bool(view))
    _add(file, tr("Switch who is working…"), window.switch_user)
    file.addSeparator()
    _add(file, tr("Close the project"), window.show_start, "Ctrl+W", enabled=bool(view))


def _packet_files(window: MainWindow, file: QMenu, view: PacketView) -> None:
    _add(file, tr("Save return file…"), view.save_return, "Ctrl+S")
    file.addSeparator()
    _add(file, tr("Open another packet…"), window.choose_project, "Ctrl+O")
    _add(file, tr("Close the packet"), window.show_start, "Ctrl+W")


def build(window: MainWindow) -> None:
    bar, view = window.menuBar(), window.view
    for action in bar.actions():
        bar.removeAction(action)
    for old in bar.findChildren(QMenu):
        for action in old.actions():
            action.setEnabled(False)
        old.deleteLater()

    file = bar.addMenu(tr("&File"))
    if isinstance(view, PacketView):
        _packet_files(window, file, view)
    else:
        _project_files(window, file)
    _add(file, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    looks = bar.addMenu(tr("&View"))
    if view:
        for number, (name, title) in enumerate(view.titles.items(), 1):
            _add(looks, title, partial(view.go, name), f"Ctrl+{number}")
        if isinstance(view, PacketView):
            _add(looks, tr("Instructions"), view.toggle_instructions, "Ctrl+I")
        looks.addSeparator()
    themes = {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
    _options(window, looks.addMenu(tr("Theme")), "theme", themes, preferences.get("theme", "system"))
    _options(window, looks.addMenu("Language / 语言"), "language", translation.LANGUAGES, translation.chosen())

    if view and "mark" in view.titles:
        _mark_menu(window, bar.addMenu(tr("&Mark")))
    help_ = bar.addMenu(tr("&Help"))
    _add(help_, tr("Keys for marking"), lambda: keys.show(window), "F1")
    _add(help_, tr("Check this computer…"), partial(_check_computer, window))
    about = tr("onemb {version}. It uses the network only when you start a model call.", version=__version__)
    _add(help_, tr("About onemb"), lambda: ask(window, about)).setMenuRole(QAction.MenuRole.AboutRole)
