"""Commands for reusing and reviewing tasks, and for checking their rubrics."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.marking.marks import Flag
from onemb_desktop.domain.tasks.stages import Action, Stage
from onemb_desktop.operations.json_data.tasks import remark_json, review_json, staged_task_json
from onemb_desktop.operations.tasks import reusing
from onemb_desktop.operations.tasks.reading import task_id_named, task_named
from onemb_desktop.operations.tasks.rubric_check import RubricRemark, check_rubrics
from onemb_desktop.operations.tasks.stages import list_staged_tasks, read_review_and_edits, take_steps
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.summaries.tasks import consequences, describe_next_move, stage_cell, stage_names, task_history

_Flagged = Annotated[
    list[str] | None, typer.Option(metavar="CRITERION", help="With ask-changes, flag this criterion. Repeatable.")
]


def stages(
    project: ProjectPath,
    task: Annotated[str | None, typer.Argument(metavar="[TASK]", help="Show this task's history.")] = None,
    only: Annotated[Stage | None, typer.Option("--stage", help="List only the tasks at this stage.")] = None,
    json: Json = False,
) -> None:
    """List the tasks' stages of review, or show one task's history."""
    if task is None:
        _print_stages(project, only, json=json)
    else:
        _print_history(project, task, json=json)


def _print_stages(project: Path, only: Stage | None, *, json: bool) -> None:
    with open_project(project, writing=False) as opened:
        all_tasks = list_staged_tasks(opened)
    counts = Counter(task.stage for task in all_tasks)
    listed = [task for task in all_tasks if only is None or task.stage is only]
    if json:
        tasks_json = [staged_task_json(task) for task in listed]
        return output.as_json({"counts": {stage: counts[stage] for stage in Stage}, "tasks": tasks_json})
    totals = [f"{name}: {counts[stage]:,}." for stage, name in stage_names().items() if counts[stage]]
    output.say(" ".join(totals) or "The project has no tasks.")
    columns = (Column("Task"), Column("Stage"), Column("Author"), Column("Flags", numeric=True))
    rows = tuple(
        (Cell(task.key), stage_cell(task.stage), Cell(task.author or ""), count(task.flags)) for task in listed
    )
    return output.tables(Table("", columns, rows))


def _print_history(project: Path, key: str, *, json: bool) -> None:
    with open_project(project, writing=False) as opened:
        review, edits = read_review_and_edits(opened, task_named(opened, key).id)
    if json:
        return output.as_json(review_json(key, review, edits))
    output.say(f"{key}: {stage_names()[review.stage]}. {describe_next_move(review)}")
    columns = (Column("When"), Column("What"), Column("Details"))
    rows = tuple((Cell(event.when), Cell(event.what), Cell(event.detail)) for event in task_history(review, edits))
    return output.tables(Table("History", columns, rows))


def stage(
    project: ProjectPath,
    step: Annotated[Action, typer.Argument(help="draft makes you the author.", show_default=False)],
    tasks: Annotated[list[str], typer.Argument(metavar="TASK...", help="Tasks' ids.", show_default=False)],
    expert: Annotated[str, typer.Option("--as-expert", metavar="NAME", help="Who is doing this.", show_default=False)],
    note: Annotated[str, typer.Option(metavar="TEXT", help="Kept in the history.", show_default=False)] = "",
    unclear: _Flagged = None,
    wrong: _Flagged = None,
    weight: _Flagged = None,
    wording: Annotated[str, typer.Option(metavar="TEXT", help="Propose this for the one flagged criterion.")] = "",
    json: Json = False,
) -> None:
    """Take a step in the review of tasks: on all of them, or on none."""
    flagged = {"unclear": unclear, "wrong": wrong, "weight": weight}
    flags = [(key, Flag(reason, wording=wording)) for reason, keys in flagged.items() for key in keys or ()]
    if wording and len(flags) != 1:
        raise InputError("--wording goes with one flagged criterion.")
    if flags and step is not Action.ASK_CHANGES:
        raise InputError("--unclear, --wrong and --weight go with ask-changes.")
    with open_project(project, writing=True) as opened:
        new_stages = take_steps(opened, expert, tasks, step, note, flags)
    if json:
        return output.as_json({"stages": new_stages})
    return output.say("\n".join(f"{key}: {stage_names()[new_stage]}" for key, new_stage in new_stages.items()))


class Change(StrEnum):
    DUPLICATE = "duplicate"
    DELETE = "delete"
    ADD_RUBRIC = "add-rubric"
    REPLACE_RUBRIC = "replace-rubric"


def edit(
    project: ProjectPath,
    change: Annotated[Change, typer.Argument(show_default=False)],
    tasks: Annotated[list[str], typer.Argument(metavar="TASK...", help="Tasks' ids.", show_default=False)],
    source: Annotated[str, typer.Option("--from", metavar="TASK", help="The task whose rubric is given.")] = "",
    yes: Annotated[bool, typer.Option("--yes", help="Give the rubric even where that affects marks.")] = False,
    json: Json = False,
) -> None:
    """Duplicate tasks, delete tasks that have no marks, or give them another's rubric: all of them, or none."""
    if bool(source) != (change in (Change.ADD_RUBRIC, Change.REPLACE_RUBRIC)):
        raise InputError("--from TASK goes with add-rubric and replace-rubric, which need it.")
    keys = list(dict.fromkeys(tasks))
    with open_project(project, writing=True) as opened:
        task_ids = [task_id_named(opened, key) for key in keys]
        if change is Change.DUPLICATE:
            keys = reusing.duplicate(opened, task_ids)
        elif change is Change.DELETE:
            reusing.delete_tasks(opened, task_ids)
        else:
            replacing = change is Change.REPLACE_RUBRIC
            apply = partial(reusing.apply_rubric, opened, task_id_named(opened, source), task_ids, replacing=replacing)
            effects = " ".join(consequences(apply(dry_run=True)))
            if effects and not yes:
                raise InputError(f"Nothing was changed. {effects} Add --yes to go ahead.")
            apply()
            output.warn(effects)
    if json:
        return output.as_json({"change": change, "tasks": keys})
    done = {Change.DUPLICATE: "Added", Change.DELETE: "Deleted"}.get(change, "Gave the rubric to")
    return output.say(f"{done}: {', '.join(keys)}.")


def _remarks_table(title: str, remarks: Sequence[RubricRemark]) -> Table:
    columns = (Column("Task"), Column("Criterion"), Column("Kind"), Column("Remark"))
    rows = tuple(
        (Cell(remark.task), Cell(remark.criterion or ""), Cell(remark.kind), Cell(remark.message)) for remark in remarks
    )
    return Table(title, columns, rows)


def check(project: ProjectPath, json: Json = False) -> None:
    """Give advice on the rubrics, and list the experts' flags. Advice never fails the command."""
    with open_project(project, writing=False) as opened:
        advice, flags = check_rubrics(opened)
    if json:
        output.as_json(
            {"advice": [remark_json(remark) for remark in advice], "flags": [remark_json(flag) for flag in flags]}
        )
        return
    output.say(f"Pieces of advice: {len(advice):,}. Flags from experts: {len(flags):,}.")
    output.tables(_remarks_table("Advice", advice), _remarks_table("Flags", flags))
