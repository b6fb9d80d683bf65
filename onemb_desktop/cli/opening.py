"""Opening the project that a command names. One that only reads leaves a file of an older format as it is."""

import os
from pathlib import Path

from onemb_desktop.cli import output
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.project import recovery
from onemb_desktop.operations.project.opening import Opening, OpenProject, is_older_format
from onemb_desktop.operations.team import open_packet


def mention_stray_logs(path: Path) -> None:
    for notice in recovery.recover_stray_logs(path):
        output.warn(notice)


def open_project(path: Path, *, writing: bool) -> OpenProject:
    mention_stray_logs(path)
    opening = Opening.TO_WRITE if writing else Opening.TO_READ
    if not is_older_format(path):
        return OpenProject(path, opening)
    with progress_bar() as progress:
        project = OpenProject(path, opening, progress=progress)
    output.warn(project.upgrade_notice)
    return project


def mention_other_copy(path: Path) -> None:
    """Warn that a packet has work in another copy, and refuse an encrypted one. The command sees only this file."""
    other = open_packet.work_elsewhere(path) if os.path.lexists(path) else None
    if open_packet.is_encrypted_packet(path):
        advice = f"Its work is in {other}" if other else "`onemb unpack` makes an opened copy to use in its place."
        raise InputError(f"{path.name} is an encrypted packet. {advice}")
    if other:
        output.warn(f"This packet has work in another copy, which is not counted here: {other}")
        output.warn("Opening the packet, `onemb unpack` and `onemb return` each bring all of its work together.", "")
