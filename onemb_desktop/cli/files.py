"""Commands that take things out of a project."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

from onemb_desktop.cli.arguments import Json, ProjectPath, RaterName
from onemb_desktop.domain.errors import InputError


def export(
    project: ProjectPath,
    out: Annotated[
        Path, typer.Argument(metavar="OUT", help="Marks: .csv, .xlsx, .parquet. Project: .jsonl. Tasks: .json.")
    ],
    what: Annotated[
        Literal["marks", "project", "results", "tasks"] | None, typer.Option(help="By default, as OUT's ending says.")
    ] = None,
    pseudonyms: Annotated[bool, typer.Option("--pseudonyms", help="Replace the experts' names.")] = False,
    texts: Annotated[bool, typer.Option("--texts", help="With marks: also the prompts and responses.")] = False,
    rater: RaterName = None,
    json: Json = False,
) -> None:
    """Write the current marks, the whole project, a workbook of results, or the tasks in $OneMillion-Bench's layout."""
    from onemb_desktop.cli import output
    from onemb_desktop.cli.opening import open_project
    from onemb_desktop.operations import exporting
    from onemb_desktop.operations.json_data.exporting import exported_json

    if rater is not None and what != "results":
        raise InputError("--rater goes only with --what results.")
    content = exporting.Content(what) if what else None
    with open_project(project, writing=False) as opened, output.progress_bar() as progress:
        done = exporting.export(
            opened, out, content, pseudonyms=pseudonyms, texts=texts, rater=rater, progress=progress
        )
    for warning in done.warnings:
        output.warn(warning)
    if json:
        return output.as_json(exported_json(done))
    return output.say(f"Saved the {done.content} as {out}. Rows: {done.rows:,}.")


def imports(project: ProjectPath, json: Json = False) -> None:
    """List a project's imports."""
    from onemb_desktop.cli import output
    from onemb_desktop.cli.opening import open_project
    from onemb_desktop.operations import withdrawing
    from onemb_desktop.operations.json_data.importing import past_import_json
    from onemb_desktop.summaries import imports as told

    with open_project(project, writing=False) as opened:
        found = withdrawing.imports(opened)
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
    from onemb_desktop.cli import output
    from onemb_desktop.cli.opening import open_project
    from onemb_desktop.operations import withdrawing
    from onemb_desktop.operations.json_data.importing import withdrawn_json
    from onemb_desktop.operations.team import merging
    from onemb_desktop.summaries import imports as told
    from onemb_desktop.summaries.team import packets

    with open_project(project, writing=True) as opened:
        if merge := next((one for one in merging.merges(opened) if one.number == number), None):
            n = merging.withdraw(opened, number, because)
            return output.as_json({"withdrawn": n}) if json else output.say(packets.withdrawn(merge, n - 1))
        done = withdrawing.withdraw_import(opened, number, because)
    if json:
        return output.as_json({**withdrawn_json(done), "withdrawn": 1})
    return output.say(told.effect(done))


COMMANDS: dict[str, Callable[..., None]] = {"export": export, "imports": imports, "withdraw": withdraw}
