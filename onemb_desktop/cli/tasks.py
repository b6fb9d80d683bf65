"""Commands for the review of tasks."""

from collections import Counter
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.tasks.stages import Action, Stage
from onemb_desktop.operations.json_data.tasks import review_json, staged_task_json
from onemb_desktop.operations.tasks import editing
from onemb_desktop.operations.tasks import stages as tasks_stages
from onemb_desktop.operations.tasks.stages import take_steps
from onemb_desktop.summaries import tasks as told
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.summaries.tasks import stage_names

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
    if task is not None:
        with open_project(project, writing=False) as opened:
            review, edits = tasks_stages.read_review_and_edits(opened, editing.task_named(opened, task).id)
        if json:
            return output.as_json(review_json(task, review, edits))
        output.say(f"{task}: {told.stage_names()[review.stage]}. {told.awaited(review)}")
        events = tuple((Cell(one.when), Cell(one.what), Cell(one.detail)) for one in told.history(review, edits))
        return output.tables(Table("History", (Column("When"), Column("What"), Column("Details")), events))
    with open_project(project, writing=False) as opened:
        every = tasks_stages.list_staged_tasks(opened)
    counts, listed = Counter(one.stage for one in every), [one for one in every if only in (None, one.stage)]
    if json:
        tasks = [staged_task_json(staged) for staged in listed]
        return output.as_json({"counts": {stage: counts[stage] for stage in Stage}, "tasks": tasks})
    totals = (f"{name}: {counts[stage]:,}." for stage, name in told.stage_names().items() if counts[stage])
    output.say(" ".join(totals) or "The project has no tasks.")
    columns = Column("Task"), Column("Stage"), Column("Author"), Column("Flags", numeric=True)
    rows = tuple(
        (Cell(one.key), told.stage_cell(one.stage), Cell(one.author or ""), count(one.flags)) for one in listed
    )
    return output.tables(Table("", columns, rows))


def stage(
    project: ProjectPath,
    step: Annotated[Action, typer.Argument(help="draft makes you the author.", show_default=False)],
    tasks: Annotated[list[str], typer.Argument(metavar="TASK...", help="Tasks' ids.", show_default=False)],
    expert: Annotated[str, typer.Option("--as-expert", metavar="NAME", help="Who is doing this.", show_default=False)],
    note: Annotated[str, typer.Option(metavar="TEXT", help="Kept in the history.", show_default=False)] = "",
    unclear: _Flagged = None,
    wrong: _Flagged = None,
    json: Json = False,
) -> None:
    """Take a step in the review of tasks: on all of them, or on none."""
    flags = [*((key, "unclear") for key in unclear or ()), *((key, "wrong") for key in wrong or ())]
    if flags and step is not Action.ASK_CHANGES:
        raise InputError("--unclear and --wrong go with ask-changes.")
    with open_project(project, writing=True) as opened:
        reached = take_steps(opened, expert, tasks, step, note, flags)
    if json:
        return output.as_json({"stages": reached})
    return output.say("\n".join(f"{key}: {stage_names()[now]}" for key, now in reached.items()))
