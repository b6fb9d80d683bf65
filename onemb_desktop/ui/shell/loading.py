"""The one place that loads pages and the menus' dialogs, each when it is first wanted.

Between them they need SciPy, SQLModel and the PDF libraries, and Mark must open without waiting for those.
"""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.ui.marking.page import MarkPage
from onemb_desktop.ui.marking.state import MarkingState
from onemb_desktop.ui.workspace import Page, Workspace


def make_page(name: str, workspace: Workspace, marking: MarkingState) -> Page:
    match name:
        case "tasks":
            from onemb_desktop.ui.tasks.page import TasksPage

            return TasksPage(workspace)
        case "mark":
            return MarkPage(workspace, marking)
        case "judges":
            from onemb_desktop.ui.judging.page import JudgesPage

            return JudgesPage(workspace)
        case "agreement":
            from onemb_desktop.ui.agreement.page import AgreementPage

            return AgreementPage(workspace)
        case "scores":
            from onemb_desktop.ui.scores.page import ScoresPage

            return ScoresPage(workspace)
        case "value":
            from onemb_desktop.ui.value.page import ValuePage

            return ValuePage(workspace)
        case "hours":
            from onemb_desktop.ui.value.my_hours import MyHours

            return MyHours(workspace)
        case "team":
            from onemb_desktop.ui.team.page import TeamPage

            return TeamPage(workspace)
        case "report":
            from onemb_desktop.ui.report.page import ReportPage

            return ReportPage(workspace)
    raise ValueError(f"No page is called {name}.")


def make_sample_project() -> Path:
    from onemb_desktop.operations.project.sample_project import sample_project

    return sample_project()


def run_import(parent: QWidget, project: Path, files: Sequence[Path]) -> tuple[Path, str | None] | None:
    """Return the project that was imported into and the page to show, unless nothing was imported."""
    from onemb_desktop.ui.importing import import_files

    return import_files.run_import(parent, project, files)


def save_blank_workbook(parent: QWidget) -> None:
    from onemb_desktop.ui.importing import import_files

    import_files.save_blank_workbook(parent)


def show_past_imports(parent: QWidget, workspace: Workspace) -> None:
    from onemb_desktop.ui.importing.past_imports import ImportsDialog

    ImportsDialog(parent, workspace).run()


def draw_sample(parent: QWidget, workspace: Workspace) -> bool:
    from onemb_desktop.ui.agreement import samples

    return samples.draw_sample(parent, workspace)


def assign_work(parent: QWidget, workspace: Workspace, tasks: Sequence[str]) -> None:
    from onemb_desktop.ui.team import assigning

    assigning.assign(parent, workspace, tasks=tasks)


def improve_judge(parent: QWidget, workspace: Workspace, judge: str) -> str | None:
    from onemb_desktop.ui.agreement.improving import dialog

    return dialog.improve_judge(parent, workspace, judge)


def export_project(parent: QWidget, workspace: Workspace) -> None:
    from onemb_desktop.ui.project import export

    export.export_project(parent, workspace)


def edit_settings(parent: QWidget, project: OpenProject) -> bool:
    from onemb_desktop.ui.project import settings

    return settings.edit_settings(parent, project)


def check_computer(parent: QWidget, project: Path | None) -> None:
    from onemb_desktop.ui.project import doctor

    doctor.check_computer(parent, project)


def verify_report(parent: QWidget, report: Path | None, project: Path | None) -> None:
    from onemb_desktop.ui.report.verifying import verify

    verify(parent, report, project)


def show_signers(parent: QWidget) -> None:
    from onemb_desktop.ui.report.identity import signers

    signers.show_signers(parent)


def holds_team_files(paths: Sequence[Path], project: OpenProject) -> bool:
    """Say whether there is a return among the files, or a packet that this project sent."""
    from onemb_desktop.operations.team import merging

    return any(merging.belongs_to_team(file, project) for file in merging.files_in(paths))


def project_of_return(path: Path, projects: Sequence[Path]) -> Path | None:
    from onemb_desktop.operations.team.find_project import find_sending_project

    return find_sending_project(path, projects)


def merge_returns(parent: QWidget, workspace: Workspace, paths: Sequence[Path]) -> None:
    from onemb_desktop.ui.team import merging

    merging.merge_returns(parent, workspace, paths)


def save_return(parent: QWidget, workspace: Workspace, brief: Brief) -> bool:
    from onemb_desktop.ui.team.packet.save_return import save_return

    return save_return(parent, workspace, brief)
