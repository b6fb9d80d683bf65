"""Commands that fill and describe a project."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.importing import mapping_flags
from onemb_desktop.cli.opening import mention_other_copy, open_project
from onemb_desktop.domain.errors import InputError, OnembError, Problems, ProblemsError
from onemb_desktop.domain.importing.mapping import Ids, Mapping, OverlapError, PassMeans, UnsettledError
from onemb_desktop.domain.terms import OldMarks, RaterKind
from onemb_desktop.operations.importing.import_files import ImportOptions, import_files
from onemb_desktop.operations.importing.mappings import blank_workbook
from onemb_desktop.operations.json_data.importing import import_result_json
from onemb_desktop.operations.team import copies
from onemb_desktop.summaries.importing.import_result import import_notes, imported


def _models(given: list[str]) -> dict[str, str]:
    models = {sheet.strip(): name.strip() for sheet, _, name in (pair.rpartition("=") for pair in given)}
    if not all((*models, *models.values())):
        raise InputError("--sheet-model needs a sheet and a name, as in --sheet-model Sheet1=alpha.")
    return models


def _telling_apart(error: OverlapError) -> str:
    lines = []
    if error.bare:
        lines += ["If they are other items, numbered alike, add:", "  --ids separate"]
    if unnamed := [table for table in error.tables if "model" in table.lacks]:
        flags = " ".join(f"--sheet-model {shlex.quote(f'{table.title}={table.title}')}" for table in unnamed)
        lines += ["If each is of another model, add this, with the model's name after each equals sign:", f"  {flags}"]
    if not error.bare:
        lines.append("If all are of one model, name it with --model.")
    return "\n".join(lines)


def import_(
    project: ProjectPath,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files or folders.", readable=False)],
    format_: Annotated[
        str | None, typer.Option("--format", metavar="F", help="Read every file as this format.")
    ] = None,
    as_expert: Annotated[str | None, typer.Option(metavar="NAME", help="Whose the marks are, if not stated.")] = None,
    as_judge: Annotated[str | None, typer.Option(metavar="NAME", help="Whose the verdicts are, if not stated.")] = None,
    not_blind: Annotated[bool, typer.Option("--not-blind", help="The experts had seen a judge's verdicts.")] = False,
    old_marks: Annotated[OldMarks | None, typer.Option(help="For marks whose prompt or sign changes.")] = None,
    restate: Annotated[bool, typer.Option("--restate", help="Take rows that undo or restate earlier imports.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")] = False,
    map_: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="COLUMN=ROLE",
            help="expert, judge, model-marks, criterion-marks or model-response, each with an optional :NAME;"
            " ignore; or a column of the table format.",
        ),
    ] = None,
    word: Annotated[
        list[str] | None, typer.Option(metavar="WORD=MEANING", help="yes, no, unsure, unscored or empty.")
    ] = None,
    model: Annotated[str, typer.Option(metavar="NAME", help="The model, if not stated.")] = "",
    sheet_model: Annotated[
        list[str] | None, typer.Option(metavar="SHEET=NAME", help="The model for one sheet or file, if not stated.")
    ] = None,
    criterion: Annotated[str, typer.Option(metavar="ID", help="The criterion, if not stated.")] = "",
    pass_means: Annotated[PassMeans | None, typer.Option(help="What pass or met says of a penalty's fault.")] = None,
    ids: Annotated[Ids | None, typer.Option(help="Whether a bare id names the same item as in other files.")] = None,
    forget: Annotated[bool, typer.Option("--forget", help="Use no remembered mapping_flags.")] = False,
    all_problems: Annotated[bool, typer.Option("--all-problems", help="List more than the first 20.")] = False,
    json: Json = False,
) -> None:
    """Import tasks, rubrics, responses, marks, hours, wages and values; all or nothing."""
    if as_expert is not None and as_judge is not None:
        raise InputError("Give --as-expert or --as-judge, not both.")
    rater, kind = (as_judge, RaterKind.JUDGE) if as_expert is None else (as_expert, RaterKind.EXPERT)
    given = Mapping(
        mapping_flags.pairs("--map", map_),
        mapping_flags.pairs("--word", word),
        model.strip(),
        criterion.strip(),
        pass_means,
        ids,
    )
    options = ImportOptions(
        rater,
        None if rater is None else kind,
        not not_blind,
        format_,
        old_marks,
        restate,
        dry_run,
        given,
        models=_models(sheet_model or []),
        forget=forget,
    )
    mention_other_copy(project)
    if project.exists() and not dry_run:
        open_project(project, writing=True).close()  # says so if that upgrades it
    try:
        with output.progress_bar() as progress:
            result = import_files(project, paths, options, progress)
    except ProblemsError as error:
        lines = [str(error).partition("\n")[0], *error.problems] if all_problems else [str(error)]
        if not all_problems and len(error.problems) > Problems.SHOWN:
            lines.append("--all-problems lists them.")
        if isinstance(error, OverlapError):
            lines.append(_telling_apart(error))
        elif isinstance(error, UnsettledError):
            lines.append(mapping_flags.advice(error.sheets))
        raise InputError("\n".join(lines)) from error
    for used in result.mappings:
        output.warn(mapping_flags.recalled(used) if used.remembered else "", "")
    if not dry_run:
        with (
            suppress(OnembError),
            open_project(project, writing=True) as opened,
        ):  # the import stands, with a spare or without
            copies.keep_spare(opened)
    for note in import_notes(result):
        output.warn(note)
    if result.held_back:
        output.warn("If these files are meant to correct earlier imports, add --restate.", "")
    if json:
        return output.as_json(import_result_json(result))
    table = imported(result)
    if not table.rows:
        return output.say("There is nothing new to import.")
    output.say("Dry run: nothing was changed. An import would bring:" if dry_run else f"Imported into {project}:")
    return output.tables(table)


def template(out: Annotated[Path, typer.Argument(metavar="OUT", help="A new .xlsx file.")], json: Json = False) -> None:
    """Write a blank workbook to fill in and import."""
    if os.path.lexists(out):
        raise InputError(f"{out} already exists, and may have been filled in. Choose another name.")
    blank_workbook(out)
    if json:
        return output.as_json({"file": str(out)})
    return output.say(f"Wrote {out}. Fill it in, then run `onemb import PROJECT {out}`.")
