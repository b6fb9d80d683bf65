"""The command that exports a project's contents."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, Lite, ProjectPath, RaterName
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.project.export import ExportContent
from onemb_desktop.operations.json_data.project import exported_json
from onemb_desktop.operations.project.export import export_to_file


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
    lite: Lite = False,
    json: Json = False,
) -> None:
    """Write the current marks, the whole project, a workbook of results, or the tasks in $OneMillion-Bench's layout."""
    if rater is not None and what != "results":
        raise InputError("--rater goes only with --what results.")
    content = ExportContent(what) if what else None
    with open_project(project, writing=False) as opened, progress_bar() as progress:
        exported = export_to_file(
            opened, out, content, pseudonyms=pseudonyms, texts=texts, rater=rater, lite=lite, progress=progress
        )
    for warning in exported.warnings:
        output.warn(warning)
    if json:
        output.as_json(exported_json(exported))
    else:
        output.say(f"Saved the {exported.content} as {out}. Rows: {exported.rows:,}.")
