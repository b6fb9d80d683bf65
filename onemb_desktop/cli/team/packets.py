"""Commands for working with experts by files."""

import os
import sys
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json, ProjectPath
from onemb_desktop.cli.opening import mention_stray_logs, open_project
from onemb_desktop.domain.errors import InputError, TransitPassphraseError
from onemb_desktop.domain.judging.runs import RunScope
from onemb_desktop.domain.team.assignments import Assignment, Expert, Language, WorkSource
from onemb_desktop.domain.terms import name_key
from onemb_desktop.operations.json_data.team import (
    expert_json,
    merge_json,
    merged_json,
    packet_json,
    saved_return_json,
    share_json,
)
from onemb_desktop.operations.team import assigning, merging, returning
from onemb_desktop.operations.team.open_packet import working_copy
from onemb_desktop.summaries.team import packets as told

_PASSPHRASE = "ONEMB_PACKET_PASSPHRASE"
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")]


class Asks(StrEnum):
    MARKS = "marks"
    HOURS = "hours"
    BOTH = "both"


def _passphrase(*, twice: bool = False) -> str:
    if typed := os.environ.get(_PASSPHRASE):
        return typed
    if not sys.stdin.isatty():
        raise InputError(f"Give the packet's passphrase in {_PASSPHRASE}, or run this in a terminal to be asked.")
    return str(typer.prompt("The packet's passphrase", hide_input=True, confirmation_prompt=twice, err=True))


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
    reassign: Annotated[int | None, typer.Option(metavar="PACKET", help="What is unfinished in this packet.")] = None,
    qualify: Annotated[
        int | None, typer.Option(metavar="N", help="A qualification, of N responses that you have marked.")
    ] = None,
    pass_share: Annotated[
        float, typer.Option(metavar="S", help="The share of a qualification's answers to match.")
    ] = 0.8,
    overlap: Annotated[int, typer.Option(metavar="K", help="How many experts each piece of work should have.")] = 1,
    again: Annotated[bool, typer.Option("--again", help="Count only these experts towards the overlap.")] = False,
    ask: Annotated[Asks, typer.Option(help="What the packets ask for.")] = Asks.MARKS,
    lead: Annotated[str, typer.Option("--from", metavar="NAME", help="Your name, for the experts.")] = "",
    instructions: Annotated[str, typer.Option(metavar="TEXT", help="Shown in each packet.")] = "",
    due: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="When it is late.")
    ] = None,
    reference_answers: Annotated[
        bool, typer.Option("--reference-answers", help="Include the tasks' reference answers.")
    ] = False,
    encrypt: Annotated[
        bool, typer.Option("--encrypt", help=f"Under a passphrase, asked for or in {_PASSPHRASE}.")
    ] = False,
    dry_run: DryRun = False,
    json: Json = False,
) -> None:
    """Write a blind packet for each expert: of the random sample if there is one, else of every response."""
    sources = {
        WorkSource.ALL: all_ or None,
        WorkSource.UNFINISHED: reassign,
        WorkSource.QUALIFICATION: qualify,
        WorkSource.SAMPLE: sample,
    }
    if len(given := [source for source, value in sources.items() if value is not None]) > 1:
        raise InputError("Give only one of --sample, --all, --reassign and --qualify.")
    if out is None and not dry_run:
        raise InputError("Give --out DIR for the packets, or --dry-run to see the plan.")
    with open_project(project, writing=not dry_run) as opened:
        known = {name_key(expert.name): expert for expert in assigning.known_experts(opened)}
        for earlier in (one.brief for one in merging.packets(opened) if one.number == reassign) if reassign else ():
            lead, instructions, encrypt = (
                lead or earlier.lead,
                instructions or earlier.instructions,
                encrypt or earlier.encrypted,
            )
        asked = Assignment(
            tuple(known.get(name_key(name), Expert(name)) for name in (*to, *(more or ()))),
            given[0] if given else WorkSource.SAMPLE,
            RunScope(tasks=tuple(task or ()), domain=domain, subset=subset, model=model),
            qualify if sample is None else sample, reassign, overlap, again,
            ask is not Asks.HOURS, ask is not Asks.MARKS,
            lead, instructions, due.date() if due else None, reference_answers, pass_share,
        )  # fmt: skip
        if dry_run or out is None:
            plan = assigning.preview(opened, asked)
        else:
            passphrase = _passphrase(twice=True) if encrypt else None
            with output.progress_bar() as progress:
                plan = assigning.assign(opened, asked, out, passphrase, progress)
    for warning in plan.warnings:
        output.warn(warning)
    output.warn(told.release_needed(), "")
    if json:
        shares = [share_json(share) for share in plan.shares]
        return output.as_json({"packets": shares, "warnings": plan.warnings, "dry_run": dry_run})
    output.tables(told.plan(plan))
    output.say(told.pace(plan), "dim")
    return output.say(
        "Dry run: nothing was changed." if dry_run else f"Send each expert their packet and its note, from {out}."
    )


def expert(
    project: ProjectPath,
    name: Annotated[str, typer.Argument(help="The expert, who is added if need be.")],
    domain: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeat for more. With none, any.")] = None,
    language: Annotated[list[Language] | None, typer.Option(help="With none, any.")] = None,
    json: Json = False,
) -> None:
    """Set the domains and languages that an expert may be assigned."""
    with open_project(project, writing=True) as opened:
        assigning.describe_expert(opened, Expert(name, tuple(domain or ()), tuple(language or ())))
        now = next(one for one in assigning.known_experts(opened) if name_key(one.name) == name_key(name))
    if json:
        return output.as_json(expert_json(now))
    return output.say(
        f"{now.name}: {', '.join(now.domains) or 'any domain'}; {', '.join(now.languages) or 'any language'}."
    )


def return_(
    packet: Annotated[Path, typer.Argument(metavar="PACKET", readable=False)],
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The return file, such as back.onemb-return.")],
    json: Json = False,
) -> None:
    """Save the work in a packet as a return file, to send to the audit lead."""
    with open_project(opened_packet(packet, copying=False), writing=True) as opened:
        saved = returning.save_return(opened, out)
    output.warn(saved.damage_notice)
    if saved.left_out:
        output.warn(
            f"Marks or hours under another name, or on responses that were not assigned, are left out:"
            f" {saved.left_out:,}."
        )
    if not (saved.marks or saved.estimates):
        output.warn("The packet has no marks or hours yet.")
    if json:
        return output.as_json(saved_return_json(saved))
    return output.say(
        f"Saved {out}{', encrypted' * saved.encrypted}. Marks: {saved.marks:,}. Estimates: {saved.estimates:,}."
    )


def opened_packet(path: Path, *, copying: bool) -> Path:
    mention_stray_logs(path)
    try:
        copy = working_copy(path, copying=copying)
    except TransitPassphraseError:
        copy = working_copy(path, _passphrase(), copying=copying)
    output.warn(f"The work on this packet is in {copy}" * (copy.resolve() != path.resolve()), "dim")
    return copy


def unpack(packet: Annotated[Path, typer.Argument(metavar="PACKET", readable=False)], json: Json = False) -> None:
    """Print the file in which a packet's work is done, first decrypting or copying it as the window would."""
    copy = opened_packet(packet, copying=True)
    return output.as_json({"path": copy}) if json else output.say(str(copy))


def merge(
    project: ProjectPath,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Returns, packets, or folders of them.", readable=False)
    ],
    dry_run: DryRun = False,
    json: Json = False,
) -> None:
    """Merge experts' returns; all or nothing. Order and repetition make no difference."""
    with open_project(project, writing=not dry_run) as opened, output.progress_bar() as progress:
        result = merging.merge(opened, files, dry_run=dry_run, progress=progress)
    for note in told.merge_notes(result.files):
        output.warn(note)
    if json:
        output.as_json(merged_json(result))
    else:
        output.tables(replace(told.merged(result.files), title="Dry run: nothing was changed" if dry_run else "Merged"))
    if any(one.problem for one in result.files):
        raise typer.Exit(2)


def team(project: ProjectPath, json: Json = False) -> None:
    """Who has what, what came back, and what is late."""
    with open_project(project, writing=False) as opened:
        packets, merges = merging.packets(opened), merging.merges(opened)
    if json:
        return output.as_json(
            {
                "packets": [packet_json(packet) for packet in packets],
                "merges": [merge_json(merged) for merged in merges],
            }
        )
    output.lead(told.lead(packets))
    return output.tables(told.packets(packets), told.merges(merges))
