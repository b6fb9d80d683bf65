"""The command that makes a new judge from an old one's errors."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import Example, JudgeConfig
from onemb_desktop.operations.judging import improving
from onemb_desktop.operations.judging.judges import judge_named
from onemb_desktop.operations.tasks.adding_responses import read_response


def improve(
    project: ProjectPath,
    judge: Annotated[str, typer.Argument(metavar="JUDGE", help="The judge to learn from.")],
    name: Annotated[str, typer.Argument(metavar="NEW", help="The new judge's name.")],
    guidance: Annotated[str, typer.Option(metavar="TEXT", help="What it should know or do differently.")] = "",
    drop_guidance: Annotated[bool, typer.Option("--drop-guidance", help="Leave out the old one's guidance.")] = False,
    examples: Annotated[
        int, typer.Option(metavar="N", min=0, help="Show it its N weightiest errors on the tuning tasks.")
    ] = 0,
    explain: Annotated[bool, typer.Option("--explain", help="Send the experts' notes with those examples.")] = False,
    drop_example: Annotated[
        list[int] | None, typer.Option(metavar="K", help="Leave out the old one's example number K; may be repeated.")
    ] = None,
    template: Annotated[Path | None, typer.Option(metavar="FILE", help="A new wording for the prompt.")] = None,
    start_from: Annotated[
        str | None, typer.Option(metavar="JUDGE", help="Take this judge's model and prompt, as an imported one must.")
    ] = None,
    json: Json = False,
) -> None:
    """Make a new judge from an old one. It is measured only on the tasks that are not for tuning."""
    with open_project(project, writing=True) as opened:
        parent = judge_named(opened, judge)
        old = improving.config_to_improve(judge_named(opened, start_from or judge))
        if old is None:
            raise InputError(
                f"{start_from or judge} was imported, so it has no prompt to improve. Define a model and a prompt with"
                " `judge add`, and name that judge with --start-from."
            )
        chosen = improving.examples_from_errors(opened, judge, examples, explained=explain)
        config = replace(
            old,
            template=read_response(template).text if template else old.template,
            guidance="\n".join(filter(None, ["" if drop_guidance else old.guidance, guidance.strip()])),
            examples=(*_kept_examples(old, drop_example or []), *chosen),
        )
        added = improving.add_version(opened, improving.draft_of(parent, name, config))
    if json:
        output.as_json({"name": added.name, "examples": len(chosen)})
    else:
        output.say(
            f"Added {added.name}, with {len(chosen)} examples. Try it with `onemb judge run --tuning`, and when it is"
            " good, measure it with `--held-out`."
        )


def _kept_examples(config: JudgeConfig, dropped: list[int]) -> list[Example]:
    if any(not 1 <= number <= len(config.examples) for number in dropped):
        raise InputError(f"--drop-example counts from 1, and that judge has {len(config.examples)} examples.")
    return [example for number, example in enumerate(config.examples, 1) if number not in dropped]
