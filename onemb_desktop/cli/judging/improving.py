"""The command that makes a new judge from an old one's errors."""

from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.operations.judging import improving


def improve(
    project: ProjectPath,
    judge: Annotated[str, typer.Argument(metavar="JUDGE", help="The judge to learn from.")],
    name: Annotated[str, typer.Argument(metavar="NEW", help="The new judge's name.")],
    guidance: Annotated[str, typer.Option(metavar="TEXT", help="What it should know or do differently.")] = "",
    examples: Annotated[
        int, typer.Option(metavar="N", min=0, help="Show it its N weightiest errors on the tuning tasks.")
    ] = 0,
    json: Json = False,
) -> None:
    """Make a new judge from an old one. It is measured only on the tasks that are not for tuning."""
    with open_project(project, writing=True) as opened:
        chosen = improving.candidates(opened, judge)[:examples]
        added = improving.improve(opened, judge, name, guidance, chosen)
    if json:
        output.as_json({"name": added.name, "examples": len(chosen)})
    else:
        output.say(
            f"Added {added.name}, with {len(chosen)} examples. Run it, then compare the two with `onemb agreement`."
        )
