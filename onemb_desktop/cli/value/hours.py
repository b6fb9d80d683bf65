"""Commands for the hours that tasks take."""

from typing import Annotated

import typer

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.value.hours import EstimateStatus
from onemb_desktop.analysis.value.suggestions import Suggestion, Suggestions
from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.operations.json_data.value.hours import (
    accuracy_json,
    estimate_json,
    hours_json,
    hours_sample_json,
    suggestion_json,
)
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_id_named
from onemb_desktop.operations.value.hours import accept_suggestions, all_hours, suggest_hours, take_back_suggestions
from onemb_desktop.operations.value.hours_sample import draw_hours_sample, drawn_tasks, plan_hours_sample
from onemb_desktop.operations.value.own_hours import own_estimate, set_hours
from onemb_desktop.summaries.parts.tables import Cell, Column, Table
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.value.estimate_fields import describe_doubt, read_estimate
from onemb_desktop.summaries.value.hours import (
    describe_accuracy,
    describe_hours,
    estimates_table,
    hours_headline,
    suggestions_table,
    task_hours_table,
)
from onemb_desktop.summaries.value.projection import describe_plan

hours = typer.Typer(help="Estimate the hours that tasks take.", no_args_is_help=True, rich_markup_mode=None)
_Expert = Annotated[str, typer.Option("--as-expert", metavar="NAME", help="Who is doing this.", show_default=False)]
_Task = Annotated[str, typer.Argument(metavar="TASK", help="A task's id.", show_default=False)]
_Tasks = Annotated[list[str] | None, typer.Argument(metavar="[TASK]...", help="Tasks' ids.", show_default=False)]
_Bound = Annotated[str, typer.Option(metavar="HOURS", help="One end of the range.", show_default=False)]
_Step = Annotated[str, typer.Option(metavar="HOURS", help="One step; the steps add up.", show_default=False)]


@hours.command("list")
def list_(
    project: ProjectPath,
    each: Annotated[bool, typer.Option("--each", help="Also show each expert's figures and notes.")] = False,
    json: Json = False,
) -> None:
    """Each task's hours, their spread, and the flags."""
    with open_project(project, writing=False) as opened:
        spread = all_hours(opened)
    output.warn(stand_in_notice(StandIns(), spread.stand_ins))
    if json:
        output.as_json(hours_json(spread))
        return
    output.headline(hours_headline(spread))
    output.tables(task_hours_table(spread))
    if each:
        output.tables(estimates_table(spread.tasks))


@hours.command("set", context_settings={"ignore_unknown_options": True})
def set_(
    project: ProjectPath,
    task: _Task,
    expert: _Expert,
    likely: Annotated[str, typer.Argument(metavar="[HOURS]", help="Such as 2.5, 2h30, 90min or 6-8.")] = "",
    low: _Bound = "",
    high: _Bound = "",
    research: _Step = "",
    analysis: _Step = "",
    writing: _Step = "",
    checking: _Step = "",
    note: Annotated[str, typer.Option(metavar="TEXT", help="What the estimate assumes.", show_default=False)] = "",
    sure: Annotated[bool, typer.Option("--sure", help="Keep a figure that looks absurd.")] = False,
    json: Json = False,
) -> None:
    """Give an expert's estimate for a task, in place of their earlier one."""
    texts = {
        "low": low,
        "hours": likely,
        "high": high,
        "research": research,
        "analysis": analysis,
        "writing": writing,
        "checking": checking,
        "note": note,
    }
    estimate = read_estimate(texts)
    if estimate is None:
        raise InputError("Give the hours, or steps such as --research 2h.")
    doubt = describe_doubt(estimate)
    if doubt and not sure:
        raise InputError(f"{doubt} If that is right, add --sure.")
    with open_project(project, writing=True) as opened:
        task_id = task_id_named(opened, task)
        set_hours(opened, expert, {task_id: estimate})
        saved = own_estimate(opened, expert, task_id)
    if json:
        assert saved
        output.as_json({**estimate_json(saved), "task": task})
    else:
        output.say(f"{task}: {describe_hours(estimate)}")


@hours.command()
def clear(project: ProjectPath, task: _Task, expert: _Expert, json: Json = False) -> None:
    """Take back an expert's estimate for a task; or, if they have none, its accepted suggestion."""
    with open_project(project, writing=True) as opened:
        task_id = task_id_named(opened, task)
        if own_estimate(opened, expert, task_id):
            set_hours(opened, expert, {task_id: None})
            cleared = "estimate"
        elif _rests_on_suggestion(opened, task):
            take_back_suggestions(opened, expert, [task])
            cleared = "suggestion"
        else:
            raise InputError(f"{quoted(expert)} has no estimate for {quoted(task)}.")
    if json:
        output.as_json({"task": task, "cleared": cleared})
    else:
        output.say(f"Took back the {cleared}.")


def _rests_on_suggestion(project: OpenProject, key: str) -> bool:
    return any(task.task == key and task.status is EstimateStatus.SUGGESTED for task in all_hours(project).tasks)


@hours.command()
def sample(
    project: ProjectPath,
    size: Annotated[
        int | None,
        typer.Argument(
            metavar="[N]", min=1, help="How many tasks to draw, or to add to the sample.", show_default=False
        ),
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Begin another sample instead of extending this one.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say how narrow the total should be, and draw nothing.")
    ] = False,
    json: Json = False,
) -> None:
    """Draw tasks at random, so that their hours give the value of all. With no N, list those drawn."""
    if new and size is None:
        raise InputError("Give the number of tasks for the new sample.")
    draws = size is not None and not dry_run
    with open_project(project, writing=draws) as opened:
        plan = plan_hours_sample(opened, new=new)
        more = size or (0 if plan.drawn else plan.suggested)
        if draws:
            draw_hours_sample(opened, more, new=new)
        tasks = drawn_tasks(opened)
        if json:
            shown = (plan_hours_sample(opened), 0) if draws else (plan, more)
            output.as_json(hours_sample_json(tasks, *shown))
            return
    output.headline(describe_plan(plan, more))
    if dry_run or not tasks:
        output.say("Nothing was drawn.")
        return
    rows = tuple((Cell(task.key), Cell(task.title), Cell("yes" if task.is_estimated else "no")) for task in tasks)
    output.tables(Table("Drawn tasks", (Column("Task"), Column("Title"), Column("Estimated")), rows))
    output.warn("Send them out with `onemb assign --ask hours`. `onemb value` then gives the total.", "dim")


@hours.command()
def suggest(project: ProjectPath, json: Json = False) -> None:
    """Suggest hours for tasks with no estimate, from the most similar estimated tasks. Nothing is saved."""
    with open_project(project, writing=False) as opened, progress_bar() as progress:
        suggestions = suggest_hours(opened, progress)
        offered = suggestions.acceptable_for(all_hours(opened).tasks)
    if json:
        listed = [suggestion_json(suggestion) for suggestion in offered]
        accuracy = accuracy_json(suggestions.accuracy) if suggestions.accuracy else None
        output.as_json({"suggestions": listed, "accuracy": accuracy, "reason": suggestions.reason})
        return
    output.say(describe_accuracy(suggestions))
    output.tables(suggestions_table(offered))


@hours.command()
def accept(
    project: ProjectPath,
    expert: _Expert,
    tasks: _Tasks = None,
    every: Annotated[bool, typer.Option("--all", help="Accept for every task that has no hours.")] = False,
    json: Json = False,
) -> None:
    """Let suggestions count in totals, until experts estimate those tasks."""
    if every == bool(tasks):
        raise InputError("Name the tasks, or give --all.")
    with open_project(project, writing=True) as opened, progress_bar() as progress:
        suggestions = suggest_hours(opened, progress)
        if tasks:
            chosen = [_suggestion_for(opened, key, suggestions) for key in dict.fromkeys(tasks)]
        else:
            chosen = suggestions.acceptable_for(all_hours(opened).tasks)
        if chosen:
            accept_suggestions(opened, expert, chosen)
    output.warn(suggestions.reason or "")
    if json:
        output.as_json({"accepted": [suggestion_json(suggestion) for suggestion in chosen]})
    else:
        output.say(f"Suggestions accepted: {len(chosen):,}.")


def _suggestion_for(project: OpenProject, key: str, suggestions: Suggestions) -> Suggestion:
    task_id_named(project, key)  # raises if there is no such task
    if key not in suggestions.by_task:
        reason = suggestions.reason or "It has an expert's estimate, or too few estimated tasks are like it."
        raise InputError(f"There is no suggestion for {quoted(key)}. {reason}")
    return suggestions.by_task[key]
