"""The command that lists backups, and restores one."""

from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json
from onemb_desktop.cli.opening import mention_stray_logs
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.json_data.project import backup_json
from onemb_desktop.operations.project import backups
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.summaries.parts.times import to_the_minute


def _restore_as(backup: Path, out: Path, *, json: bool) -> None:
    with progress_bar() as progress:
        backups.restore(backup, out, progress)
    mention_stray_logs(out)
    if json:
        output.as_json({"project": out})
    else:
        output.say(f"Restored as {out}.")


def _print_backups(*, json: bool) -> None:
    saved = backups.list_backups()
    if json:
        output.as_json({"backups": [backup_json(backup) for backup in saved]})
    elif saved:
        rows = tuple(
            (Cell(backup.project), Cell(to_the_minute(backup.time)), Cell(str(backup.path))) for backup in saved
        )
        output.tables(Table("Backups", (Column("Project"), Column("Saved"), Column("File")), rows))
    else:
        output.say("There are no backups yet.")


def restore(
    backup: Annotated[Path | None, typer.Argument(metavar="[BACKUP]", help="A file from the list.")] = None,
    out: Annotated[Path | None, typer.Argument(metavar="[OUT]", help="The new project to make.")] = None,
    json: Json = False,
) -> None:
    """List the backups that the window has made, or restore one as a new project."""
    if backup is None:
        _print_backups(json=json)
    elif out is None:
        raise InputError("Also give a name for the restored project.")
    else:
        _restore_as(backup, out, json=json)
