"""The command that lists what waits for a ruling."""

from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.operations.json_data.team import dispute_json
from onemb_desktop.operations.team.rulings import queue
from onemb_desktop.summaries.team.rulings import keyed_table, queue_headline


def rulings(
    project: ProjectPath,
    settled: Annotated[bool, typer.Option("--all", help="Also list those that have been ruled on.")] = False,
    json: Json = False,
) -> None:
    """The ties and unsure marks that wait for a ruling. Rule in the window, or import marks of the kind "ruling"."""
    with open_project(project, writing=False) as opened:
        disputes = queue(opened)
    waiting = [dispute for dispute in disputes if not dispute.settled]
    listed = disputes if settled else waiting
    if json:
        items = [dispute_json(dispute) for dispute in listed]
        output.as_json({"waiting": len(waiting), "ruled": len(disputes) - len(waiting), "queue": items})
    else:
        output.headline(queue_headline(disputes))
        output.tables(keyed_table(listed))
