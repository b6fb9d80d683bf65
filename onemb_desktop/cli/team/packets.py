"""The audit lead's commands: assigning packets, merging their returns, and seeing who has what."""

from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, Lite, ProjectPath
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.progress import progress_bar
from onemb_desktop.cli.team.open_packet import PASSPHRASE_VARIABLE, ask_passphrase
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.team.assignments import Assignment, Expert, Language, Plan, WorkSource
from onemb_desktop.domain.terms import name_key
from onemb_desktop.operations.agreement.samples import audit_of_batches
from onemb_desktop.operations.json_data.fitness import sample_progress_json
from onemb_desktop.operations.json_data.team import (
    expert_json,
    expert_remark_json,
    merge_result_json,
    packet_json,
    past_merge_json,
    share_json,
)
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team import assigning, merging, roster
from onemb_desktop.operations.team.remarks import list_remarks
from onemb_desktop.summaries.agreement import batches
from onemb_desktop.summaries.team.merges import files_table, merges_table, problems_and_notes
from onemb_desktop.summaries.team.packets import packets_headline, packets_table
from onemb_desktop.summaries.team.plan import pace_note, plan_table, release_needed
from onemb_desktop.summaries.team.remarks import remarks_table

DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")]


class AskFor(StrEnum):
    MARKS = "marks"
    HOURS = "hours"
    BOTH = "both"


def _work_source(*, all_: bool, reassign: int | None, qualify: int | None, sample: int | None) -> WorkSource:
    """Tell the source of the work from the four options that can name one."""
    is_named = {
        WorkSource.ALL: all_,
        WorkSource.UNFINISHED: reassign is not None,
        WorkSource.QUALIFICATION: qualify is not None,
        WorkSource.SAMPLE: sample is not None,
    }
    sources = [source for source, named in is_named.items() if named]
    if len(sources) > 1:
        raise InputError("Give only one of --sample, --all, --reassign and --qualify.")
    return sources[0] if sources else WorkSource.SAMPLE


def _experts_named(project: OpenProject, names: list[str]) -> tuple[Expert, ...]:
    """Look up the experts' domains and languages. One who is new to the project takes any."""
    known = {name_key(expert.name): expert for expert in roster.known_experts(project)}
    return tuple(known.get(name_key(name), Expert(name)) for name in names)


def _print_plan(plan: Plan, folder: Path | None, *, dry_run: bool, json: bool) -> None:
    for warning in plan.warnings:
        output.warn(warning)
    output.warn(release_needed(), style="")
    if json:
        shares = [share_json(share) for share in plan.shares]
        output.as_json({"packets": shares, "warnings": plan.warnings, "dry_run": dry_run})
        return
    output.tables(plan_table(plan))
    output.say(pace_note(plan), "dim")
    if dry_run:
        output.say("Dry run: nothing was changed.")
    else:
        output.say(f"Send each expert their packet and its note, from {folder}.")


def assign(
    project: ProjectPath,
    to: Annotated[list[str], typer.Option("--to", metavar="NAME...", help="The experts.")],
    more: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    out: Annotated[Path | None, typer.Option("--out", metavar="DIR", help="Where to write the packets.")] = None,
    sample: Annotated[
        int | None, typer.Option(metavar="N", help="Draw N more responses into the sample, and assign those.")
    ] = None,
    all_: Annotated[bool, typer.Option("--all", help="Every response, even where a sample has been drawn.")] = False,
    domain: Annotated[str, typer.Option(metavar="NAME", help="Only this domain.")] = "",
    subset: Annotated[str, typer.Option(metavar="NAME", help="Only this subset.")] = "",
    model: Annotated[str, typer.Option(metavar="NAME", help="Only this model's responses.")] = "",
    task: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this task; repeat for more.")] = None,
    lite: Lite = False,
    reassign: Annotated[int | None, typer.Option(metavar="PACKET", help="What is unfinished in this packet.")] = None,
    declined: Annotated[bool, typer.Option("--declined", help="With --reassign, only the declined tasks.")] = False,
    qualify: Annotated[
        int | None, typer.Option(metavar="N", help="A qualification, of N responses that you have marked.")
    ] = None,
    pass_share: Annotated[
        float, typer.Option(metavar="S", help="The share of a qualification's answers to match.")
    ] = 0.8,
    overlap: Annotated[int, typer.Option(metavar="K", help="How many experts each piece of work should have.")] = 1,
    again: Annotated[bool, typer.Option("--again", help="Count only these experts towards the overlap.")] = False,
    ask: Annotated[AskFor, typer.Option(help="What the packets ask for.")] = AskFor.MARKS,
    lead: Annotated[str, typer.Option("--from", metavar="NAME", help="Your name, for the experts.")] = "",
    instructions: Annotated[str, typer.Option(metavar="TEXT", help="Shown in each packet.")] = "",
    due: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="When it is late.")
    ] = None,
    reference_answers: Annotated[
        bool, typer.Option("--reference-answers", help="Include the tasks' reference answers.")
    ] = False,
    no_side_by_side: Annotated[
        bool, typer.Option("--no-side-by-side", help="The experts must mark one response at a time.")
    ] = False,
    encrypt: Annotated[
        bool, typer.Option("--encrypt", help=f"Under a passphrase, asked for or in {PASSPHRASE_VARIABLE}.")
    ] = False,
    dry_run: DryRun = False,
    json: Json = False,
) -> None:
    """Write a blind packet for each expert: of the random sample if there is one, else of every response."""
    source = _work_source(all_=all_, reassign=reassign, qualify=qualify, sample=sample)
    if declined and reassign is None:
        raise InputError("--declined goes with --reassign.")
    if out is None and not dry_run:
        raise InputError("Give --out DIR for the packets, or --dry-run to see the plan.")
    with open_project(project, writing=not dry_run) as opened:
        earlier = roster.briefs(opened).get(reassign) if reassign else None
        if earlier:
            lead = lead or earlier.lead
            instructions = instructions or earlier.instructions
            encrypt = encrypt or earlier.encrypted
            no_side_by_side = no_side_by_side or not earlier.side_by_side
        assignment = Assignment(
            experts=_experts_named(opened, to + (more or [])),
            source=source,
            scope=RunScope(tasks=tuple(task or ()), domain=domain, subset=subset, model=model, lite=lite),
            draw=qualify if sample is None else sample,
            packet=reassign,
            declined_only=declined,
            overlap=overlap,
            again=again,
            marks=ask is not AskFor.HOURS,
            hours=ask is not AskFor.MARKS,
            lead=lead,
            instructions=instructions,
            due=due.date() if due else None,
            reference_answers=reference_answers,
            side_by_side=not no_side_by_side,
            pass_share=pass_share,
        )
        if dry_run or out is None:
            plan = assigning.preview(opened, assignment)
        else:
            passphrase = ask_passphrase(twice=True) if encrypt else None
            with progress_bar() as progress:
                plan = assigning.assign(opened, assignment, out, passphrase, progress)
    _print_plan(plan, out, dry_run=dry_run, json=json)


def expert(
    project: ProjectPath,
    name: Annotated[str, typer.Argument(help="The expert, who is added if need be.")],
    domain: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeat for more. With none, any.")] = None,
    language: Annotated[list[Language] | None, typer.Option(help="With none, any.")] = None,
    json: Json = False,
) -> None:
    """Set the domains and languages that an expert may be assigned."""
    with open_project(project, writing=True) as opened:
        roster.save_expert(opened, Expert(name, tuple(domain or ()), tuple(language or ())))
        (saved,) = _experts_named(opened, [name])
    if json:
        output.as_json(expert_json(saved))
    else:
        domains = ", ".join(saved.domains) or "any domain"
        languages = ", ".join(saved.languages) or "any language"
        output.say(f"{saved.name}: {domains}; {languages}.")


def merge(
    project: ProjectPath,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Returns, packets, or folders of them.", readable=False)
    ],
    dry_run: DryRun = False,
    json: Json = False,
) -> None:
    """Merge experts' returns; all or nothing. Order and repetition make no difference."""
    with open_project(project, writing=not dry_run) as opened, progress_bar() as progress:
        result = merging.merge(opened, files, dry_run=dry_run, progress=progress)
    for note in problems_and_notes(result.files):
        output.warn(note)
    if json:
        output.as_json(merge_result_json(result))
    else:
        title = "Dry run: nothing was changed" if dry_run else "Merged"
        output.tables(replace(files_table(result.files), title=title))
    if any(file.problem for file in result.files):
        raise typer.Exit(2)


def team(project: ProjectPath, json: Json = False) -> None:
    """Who has what, what came back, what is late, and what the experts say."""
    with open_project(project, writing=False) as opened:
        packets = merging.packets(opened)
        merges = merging.merges(opened)
        remarks = list_remarks(opened)
        audit = audit_of_batches(opened)
    if json:
        output.as_json(
            {
                "packets": list(map(packet_json, packets)),
                "merges": list(map(past_merge_json, merges)),
                "remarks": list(map(expert_remark_json, remarks)),
                "sample": sample_progress_json(audit) if audit else None,
            }
        )
    else:
        if audit and (progress := batches.headline(audit)):
            output.headline(progress)
        output.headline(packets_headline(packets))
        output.tables(packets_table(packets), merges_table(merges), remarks_table(remarks))
