"""The command that shows and changes a project's settings."""

from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.operations.json_data.common import settings_json
from onemb_desktop.operations.project import settings
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def _value_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _settings_table(current: Settings) -> Table:
    descriptions = settings.describe()
    rows = tuple(
        (Cell(name), Cell(_value_text(value)), Cell(descriptions[name].help))
        for name, value in settings_json(current).items()
    )
    return Table("Settings", (Column("Name"), Column("Value"), Column("Meaning")), rows)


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
        current = settings.change_settings(opened, {name: value or ""}) if name else settings.read_settings(opened)
    if json:
        output.as_json(settings_json(current))
    else:
        output.tables(_settings_table(current))
