"""Commands for the hours that tasks take."""

from typing import Annotated

import typer

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.operations.json_data.value.hours import accuracy_json, estimate_json, hours_json, suggestion_json
from onemb_desktop.operations.value import hours as operations
from onemb_desktop.operations.value import own_hours
from onemb_desktop.operations.value.hours import all_hours, suggestions, take_back
from onemb_desktop.operations.value.own_hours import task_called
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.value import hours as told
from onemb_desktop.summaries.value.estimate_fields import FIELDS, question, read_estimate
from onemb_desktop.summaries.value.hours import figure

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
        found = all_hours(opened)
    output.warn(stand_in_notice(StandIns(), found.stand_ins))
    if json:
        return output.as_json(hours_json(found))
    output.lead(told.lead(found))
    return output.tables(told.tasks(found), told.estimates(found.tasks) if each else None)


@hours.command("set", context_settings={"ignore_unknown_options": True})
def set_(
    project: ProjectPath,
    task: _Task,
    expert: _Expert,
    likely: Annotated[str, typer.Argument(metavar="[HOURS]", help="Such as 2.5, 2h30 or 90min.")] = "",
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
    texts = low, likely, high, research, analysis, writing, checking, note
    if (estimate := read_estimate(dict(zip(FIELDS, texts, strict=True)))) is None:
        raise InputError("Give the hours, or steps such as --research 2h.")
    if not sure and (doubt := question(estimate)):
        raise InputError(f"{doubt} If that is right, add --sure.")
    with open_project(project, writing=True) as opened:
        id_ = own_hours.task_called(opened, task)
        own_hours.set_hours(opened, expert, {id_: estimate})
        saved = own_hours.own_estimate(opened, expert, id_)
    if json:
        assert saved
        return output.as_json({**estimate_json(saved), "task": task})
    return output.say(f"{task}: {figure(estimate)}")


@hours.command()
def clear(project: ProjectPath, task: _Task, expert: _Expert, json: Json = False) -> None:
    """Take back an expert's estimate for a task; or, if they have none, its accepted suggestion."""
    with open_project(project, writing=True) as opened:
        id_ = own_hours.task_called(opened, task)
        if own_hours.own_estimate(opened, expert, id_):
            own_hours.set_hours(opened, expert, {id_: None})
            cleared = "estimate"
        elif any(one.suggested for row in all_hours(opened).tasks if row.task == task for one in row.estimates):
            take_back(opened, expert, [task])
            cleared = "suggestion"
        else:
            raise InputError(f"{quoted(expert)} has no estimate for {quoted(task)}.")
    return output.as_json({"task": task, "cleared": cleared}) if json else output.say(f"Took back the {cleared}.")


@hours.command()
def suggest(project: ProjectPath, json: Json = False) -> None:
    """Suggest hours for tasks with no estimate, from the most similar estimated tasks. Nothing is saved."""
    with open_project(project, writing=False) as opened, output.progress_bar() as progress:
        found = suggestions(opened, progress)
        offered = found.open_for(all_hours(opened).tasks)
    if json:
        listed = [suggestion_json(suggestion) for suggestion in offered]
        accuracy = accuracy_json(found.accuracy) if found.accuracy else None
        return output.as_json({"suggestions": listed, "accuracy": accuracy, "reason": found.reason})
    output.say(told.accuracy(found))
    return output.tables(told.suggestions(offered))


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
    with open_project(project, writing=True) as opened, output.progress_bar() as progress:
        found = operations.suggestions(opened, progress)
        for key in tasks or ():
            task_called(opened, key)
            if key not in found.by_task:
                why = found.reason or "It has an expert's estimate, or too few estimated tasks are like it."
                raise InputError(f"There is no suggestion for {quoted(key)}. {why}")
        if tasks:
            chosen = [found.by_task[key] for key in dict.fromkeys(tasks)]
        else:
            chosen = found.open_for(operations.all_hours(opened).tasks)
        if chosen:
            operations.accept(opened, expert, chosen)
    output.warn(found.reason or "")
    if json:
        return output.as_json({"accepted": [suggestion_json(suggestion) for suggestion in chosen]})
    return output.say(f"Suggestions accepted: {len(chosen):,}.")
