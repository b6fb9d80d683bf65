"""Commands that judge in bulk: through files, and through a provider's batches."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, Lite, ProjectPath
from onemb_desktop.cli.judging import model_options, run_options
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.batches import RepliesRead
from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.operations.json_data.judging import batch_json, replies_json, requests_json
from onemb_desktop.operations.judging.batches.collecting import batches_of, collect_batches, give_up_batches
from onemb_desktop.operations.judging.batches.replies import read_reply_files
from onemb_desktop.operations.judging.batches.requests import BulkRun
from onemb_desktop.summaries.judging.batches import (
    batches_table,
    giving_up_warning,
    replies_headline,
    requests_headline,
)


def requests(
    project: ProjectPath,
    name: model_options.JudgeName,
    out: Annotated[Path, typer.Argument(metavar="OUT.jsonl", help="The file to write.")],
    marked: run_options.Marked = False,
    tuning: run_options.Tuning = False,
    held_out: run_options.HeldOut = False,
    last_errors: run_options.LastErrors = False,
    trial: run_options.Trial = False,
    domain: run_options.Domain = "",
    subset: run_options.Subset = "",
    model: run_options.Model = "",
    tasks: run_options.Tasks = None,
    lite: Lite = False,
    repeat: run_options.Repeat = 1,
    json: Json = False,
) -> None:
    """Write what is not yet judged as a batch file, for vLLM or a provider. It calls nobody."""
    extent = run_options.choose_extent(trial=trial, marked=marked)
    scope = RunScope(extent, domain=domain, subset=subset, model=model, tasks=tuple(tasks or ()), lite=lite)
    scope = run_options.on_one_side(scope, tuning=tuning, held_out=held_out, last_errors=last_errors)
    with open_project(project, writing=True) as opened, progress_bar() as progress:
        written = BulkRun(opened, name, scope, repeat).write_requests(out, progress)
    if json:
        output.warn("\n".join(written.warnings))
        output.as_json(requests_json(written))
    else:
        output.headline(requests_headline(written))


def replies(
    project: ProjectPath,
    name: model_options.JudgeName,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="The batch's output, and its errors.")],
    json: Json = False,
) -> None:
    """Store the replies to a file of requests. One whose request has since changed is refused."""
    with open_project(project, writing=True) as opened, progress_bar() as progress:
        read = read_reply_files(opened, name, files, progress)
    _finish(read, json=json)


def batches(
    project: ProjectPath,
    name: model_options.JudgeName,
    collect: Annotated[bool, typer.Option("--collect", help="Ask the provider, and store what has ended.")] = False,
    cancel: Annotated[bool, typer.Option("--cancel", help="End them early. What was finished is kept.")] = False,
    drop_outdated: Annotated[
        bool, typer.Option("--drop-outdated", help="Collect, and drop the replies to requests that have changed.")
    ] = False,
    give_up: Annotated[bool, typer.Option("--give-up", help="Stop waiting for batches that are lost.")] = False,
    yes: model_options.Yes = False,
    json: Json = False,
) -> None:
    """List the batches that `judge run --batch` sent, or collect their results."""
    if sum([collect or drop_outdated, cancel, give_up]) > 1:
        raise InputError("Give only one of --collect, --cancel and --give-up.")
    if collect or cancel or drop_outdated:
        with open_project(project, writing=True) as opened, progress_bar() as progress:
            read = collect_batches(opened, name, progress, cancel=cancel, drop_outdated=drop_outdated)
        _finish(read, json=json)
    with open_project(project, writing=give_up) as opened:
        if give_up:
            output.warn(giving_up_warning())
            model_options.confirm(yes, needed=True)
            give_up_batches(opened, name)
        sent = batches_of(opened, name)
    if json:
        output.as_json({"batches": [batch_json(batch) for batch in sent]})
    else:
        output.tables(batches_table(sent))


def _finish(read: RepliesRead, *, json: bool) -> NoReturn:
    if json:
        output.as_json(replies_json(read))
    else:
        output.headline(replies_headline(read))
    if any(waiting.is_held for waiting in read.waiting):
        output.warn("To use those replies, undo the change and collect again. --drop-outdated drops them.")
    raise typer.Exit(0 if read.complete else 1)
