"""Commands that list past imports and withdraw one."""

from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.json_data.importing import past_import_json, withdrawn_json
from onemb_desktop.operations.team import merging
from onemb_desktop.summaries.importing import past_imports as told
from onemb_desktop.summaries.team import packets


def imports(project: ProjectPath, json: Json = False) -> None:
    """List a project's imports."""
    with open_project(project, writing=False) as opened:
        found = past_imports.imports(opened)
    if json:
        return output.as_json({"imports": [past_import_json(past) for past in found]})
    return output.tables(told.table(found))


def withdraw(
    project: ProjectPath,
    number: Annotated[int, typer.Argument(metavar="NUMBER", help="As `onemb imports` or `onemb team` lists it.")],
    because: Annotated[str, typer.Option(metavar="REASON", help="The report shows it.")],
    json: Json = False,
) -> None:
    """Withdraw an import or a merge."""
    with open_project(project, writing=True) as opened:
        if merge := next((one for one in merging.merges(opened) if one.number == number), None):
            n = merging.withdraw(opened, number, because)
            return output.as_json({"withdrawn": n}) if json else output.say(packets.withdrawn(merge, n - 1))
        done = past_imports.withdraw_import(opened, number, because)
    if json:
        return output.as_json({**withdrawn_json(done), "withdrawn": 1})
    return output.say(told.effect(done))
