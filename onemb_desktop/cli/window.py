"""Commands that open the window."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli.arguments import ProjectPath
from onemb_desktop.domain.errors import OnembError
from onemb_desktop.domain.terms import name_key
from onemb_desktop.operations.marking import check_expert
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.operations.team import open_packet
from onemb_desktop.operations.team.packet_copies import brief_of


def has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    )


def launch(project: Path | None, *, marking: bool = False, expert: str | None = None) -> None:
    if not has_display():
        raise OnembError("There is no display to open the window on. `onemb --help` lists what works without one.")
    try:
        from onemb_desktop.ui.shell.app import run  # noqa: PLC0415 (Qt may be unable to load)
    except ImportError as error:
        raise OnembError(f"The window cannot start: {error}. `make setup` installs the libraries it needs.") from error
    run(project, marking=marking, expert=expert)


def open_(project: Annotated[Path | None, typer.Argument(readable=False)] = None) -> None:
    """Open the window."""
    launch(project)


def mark(
    project: ProjectPath,
    as_expert: Annotated[str | None, typer.Option(metavar="NAME", help="Mark as this expert.")] = None,
) -> None:
    """Open the window on Mark, at the first unmarked criterion."""
    if not open_packet.is_encrypted_packet(project):  # the window asks for its passphrase
        with OpenProject(project, Opening.AS_STORED) as opened:
            if as_expert is not None:
                check_expert(opened, as_expert)
                if (brief := brief_of(opened)) and name_key(brief.expert) != name_key(as_expert):
                    print(f"This packet is for {brief.expert}, so it is marked under that name.", file=sys.stderr)
    launch(project, marking=True, expert=as_expert)
