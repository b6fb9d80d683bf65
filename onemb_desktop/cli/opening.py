"""Opening the project that a command names. One that only reads leaves a file of an older format as it is."""

from pathlib import Path

from onemb_desktop.cli import output
from onemb_desktop.operations.project import recovery
from onemb_desktop.operations.project.opening import Opening, OpenProject, is_older_format


def mention_stray_logs(path: Path) -> None:
    for notice in recovery.recover_stray_logs(path):
        output.warn(notice)


def open_project(path: Path, *, writing: bool) -> OpenProject:
    mention_stray_logs(path)
    opening = Opening.TO_WRITE if writing else Opening.TO_READ
    if not is_older_format(path):
        return OpenProject(path, opening)
    with output.progress_bar() as progress:
        project = OpenProject(path, opening, progress=progress)
    output.warn(project.upgrade_notice)
    return project
