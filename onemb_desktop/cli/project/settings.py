"""The command that shows and changes a project's settings."""

from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.json_data.common import settings_json
from onemb_desktop.operations.project import settings
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def set_(
    project: ProjectPath,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A setting, such as pass_mark.")] = None,
    value: Annotated[str | None, typer.Argument(metavar="[VALUE]", help="Its new value.")] = None,
    json: Json = False,
) -> None:
    """List a project's settings, or change one."""
    if name is not None and value is None:
        raise InputError(f"Give a value for {settings.setting_named(name)}, or no name to list the settings.")
    with open_project(project, writing=name is not None) as opened:
        now = settings.change_settings(opened, {name: value or ""}) if name else settings.read_settings(opened)
    if json:
        return output.as_json(settings_json(now))
    about = settings.describe()
    rows = tuple(
        (Cell(key), Cell({"True": "yes", "False": "no"}.get(str(chosen), str(chosen))), Cell(about[key].help))
        for key, chosen in settings_json(now).items()
    )
    return output.tables(Table("Settings", (Column("Name"), Column("Value"), Column("Meaning")), rows))
