"""Commands that look after a project."""

from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import mention_stray_logs, open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.json_data.project import backup_json
from onemb_desktop.operations.json_data.tasks import remark_json
from onemb_desktop.operations.project import backups as project_backups
from onemb_desktop.operations.tasks.editing import check_rubrics
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def check(project: ProjectPath, json: Json = False) -> None:
    """Give advice on the rubrics, and list the experts' flags. Advice never fails the command."""
    with open_project(project, writing=False) as opened:
        advice, flags = check_rubrics(opened)
    if json:
        return output.as_json(
            {"advice": [remark_json(remark) for remark in advice], "flags": [remark_json(flag) for flag in flags]}
        )
    output.say(f"Pieces of advice: {len(advice):,}. Flags from experts: {len(flags):,}.")
    columns = tuple(map(Column, ("Task", "Criterion", "Kind", "Remark")))
    return output.tables(
        *(
            Table(
                title, columns, tuple(tuple(map(Cell, (r.task, r.criterion or "", r.kind, r.message))) for r in remarks)
            )
            for title, remarks in (("Advice", advice), ("Flags", flags))
        )
    )


def restore(
    backup: Annotated[Path | None, typer.Argument(metavar="[BACKUP]", help="A file from the list.")] = None,
    out: Annotated[Path | None, typer.Argument(metavar="[OUT]", help="The new project to make.")] = None,
    json: Json = False,
) -> None:
    """List the backups that the window has made, or restore one as a new project."""
    if backup and out:
        with output.progress_bar() as progress:
            project_backups.restore(backup, out, progress)
        mention_stray_logs(out)
        return output.as_json({"project": out}) if json else output.say(f"Restored as {out}.")
    if backup:
        raise InputError("Also give a name for the restored project.")
    backups = project_backups.list_backups()
    if json:
        return output.as_json({"backups": [backup_json(listed) for listed in backups]})
    rows = tuple(
        (Cell(one.project), Cell(f"{one.time.astimezone():%Y-%m-%d %H:%M}"), Cell(str(one.path))) for one in backups
    )
    table = Table("Backups", tuple(map(Column, ("Project", "Saved", "File"))), rows)
    return output.tables(table) if rows else output.say("There are no backups yet.")
