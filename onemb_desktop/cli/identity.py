"""Commands for the signing identity, and for the signers whom you trust."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli.arguments import Json

identity = typer.Typer(help="The identity that signs your reports.", no_args_is_help=True)


def ask_passphrase(needed: bool, *, new: bool = False) -> str | None:
    if not needed or not sys.stdin.isatty():
        return None
    return str(typer.prompt("Passphrase for the signing key", hide_input=True, confirmation_prompt=new, err=True))


@identity.command()
def create(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name that readers will see.")],
    replace: Annotated[bool, typer.Option("--replace", help="Replace the present identity.")] = False,
    json: Json = False,
) -> None:
    """Make a signing key and its certificate."""
    from onemb_desktop.cli import output
    from onemb_desktop.operations.identity import create_identity, new_identity_needs_passphrase

    signer = create_identity(name, ask_passphrase(new_identity_needs_passphrase(), new=True), replace=replace)
    if json:
        return output.as_json(signer)
    output.say(f"Reports will be signed as {signer.name}.\nCertificate fingerprint: {signer.fingerprint}")
    return output.say("Give readers your certificate: onemb identity export FILE.pem")


@identity.command()
def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it.")], json: Json = False
) -> None:
    """Write your public certificate, for readers."""
    from onemb_desktop.cli import output
    from onemb_desktop.operations.identity import export_certificate

    signer = export_certificate(file)
    if json:
        return output.as_json(signer, path=file)
    return output.say(f"Wrote the certificate of {signer.name} to {file}.\nIts fingerprint: {signer.fingerprint}")


trust = typer.Typer(help="The signers whose reports you trust.", no_args_is_help=True)
