"""The command with which an expert saves their return."""

from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json
from onemb_desktop.cli.opening import open_project
from onemb_desktop.cli.team.open_packet import find_working_copy
from onemb_desktop.operations.json_data.team import saved_return_json
from onemb_desktop.operations.team import returning


def return_(
    packet: Annotated[Path, typer.Argument(metavar="PACKET", readable=False)],
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The return file, such as back.onemb-return.")],
    message: Annotated[str | None, typer.Option(metavar="TEXT", help="For the audit lead.")] = None,
    json: Json = False,
) -> None:
    """Save the work in a packet as a return file, to send to the audit lead."""
    with open_project(find_working_copy(packet, copying=False), writing=True) as opened:
        if message is not None:
            returning.set_message(opened, message)
        saved = returning.save_return(opened, out)
    output.warn(saved.damage_notice)
    if saved.left_out:
        output.warn(
            "Marks or hours under another name, or on responses that were not assigned, are left out:"
            f" {saved.left_out:,}."
        )
    if not (saved.marks or saved.estimates):
        output.warn("The packet has no marks or hours yet.")
    if json:
        output.as_json(saved_return_json(saved))
    else:
        encrypted = ", encrypted" if saved.encrypted else ""
        output.say(f"Saved {out}{encrypted}. Marks: {saved.marks:,}. Estimates: {saved.estimates:,}.")
        if saved.progress.loose_ends:
            output.say(f"Open: {', '.join(saved.progress.loose_ends)}.")
