"""Opening a packet from the command line, and asking for its passphrase."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json
from onemb_desktop.cli.opening import mention_stray_logs
from onemb_desktop.domain.errors import InputError, TransitPassphraseError
from onemb_desktop.operations.team.open_packet import working_copy

PASSPHRASE_VARIABLE = "ONEMB_PACKET_PASSPHRASE"


def ask_passphrase(*, twice: bool = False) -> str:
    """Take a packet's passphrase from the environment, or else ask for it at the terminal."""
    if passphrase := os.environ.get(PASSPHRASE_VARIABLE):
        return passphrase
    if not sys.stdin.isatty():
        raise InputError(
            f"Give the packet's passphrase in {PASSPHRASE_VARIABLE}, or run this in a terminal to be asked."
        )
    return str(typer.prompt("The packet's passphrase", hide_input=True, confirmation_prompt=twice, err=True))


def find_working_copy(path: Path, *, copying: bool) -> Path:
    """Find the file in which a packet's work is done, and say where that is if it is not `path`."""
    mention_stray_logs(path)
    try:
        copy = working_copy(path, copying=copying)
    except TransitPassphraseError:
        copy = working_copy(path, ask_passphrase(), copying=copying)
    if copy.resolve() != path.resolve():
        output.warn(f"The work on this packet is in {copy}", "dim")
    return copy


def unpack(packet: Annotated[Path, typer.Argument(metavar="PACKET", readable=False)], json: Json = False) -> None:
    """Print the file in which a packet's work is done, first decrypting or copying it as the window would."""
    copy = find_working_copy(packet, copying=True)
    if json:
        output.as_json({"path": copy})
    else:
        output.say(str(copy))
