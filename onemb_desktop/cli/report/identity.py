"""Commands for the signing identity, and for the signers whom you trust."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json
from onemb_desktop.domain.errors import FilePassphraseError, InputError
from onemb_desktop.operations.json_data.report.signatures import signer_json
from onemb_desktop.operations.report.identity import (
    adopt,
    back_up,
    create_identity,
    export_certificate,
    new_identity_needs_passphrase,
    present_signer,
    unlock_needs_passphrase,
)
from onemb_desktop.operations.report.trust import forget, remember, remembered, same_fingerprint, signer_in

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
    signer = create_identity(name, ask_passphrase(new_identity_needs_passphrase(), new=True), replace=replace)
    if json:
        return output.as_json(signer_json(signer))
    output.say(f"Reports will be signed as {signer.name}.\nCertificate fingerprint: {signer.fingerprint}")
    return output.say("Give readers your certificate: onemb identity export FILE.pem")


@identity.command()
def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it.")], json: Json = False
) -> None:
    """Write your public certificate, for readers."""
    signer = export_certificate(file)
    if json:
        return output.as_json({**signer_json(signer), "path": file})
    return output.say(f"Wrote the certificate of {signer.name} to {file}.\nIts fingerprint: {signer.fingerprint}")


def _file_passphrase(*, new: bool = False) -> str:
    if (given := os.environ.get("ONEMB_FILE_PASSPHRASE")) or not sys.stdin.isatty():
        return given or ""
    return str(
        typer.prompt(
            "Passphrase for the file", "", hide_input=True, confirmation_prompt=new, show_default=False, err=True
        )
    )


@identity.command()
def show(json: Json = False) -> None:
    """Say who you sign as, with the fingerprint that readers will ask for."""
    signer = present_signer()
    if json:
        return output.as_json(signer_json(signer))
    return output.say(f"Reports will be signed as {signer.name}.\nCertificate fingerprint: {signer.fingerprint}")


@identity.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE.p12", help="Where to write it.")], json: Json = False
) -> None:
    """Write your key and certificate as PKCS#12, under a passphrase."""
    present_signer()
    if file.exists():
        raise InputError(f"{file.name} already exists. Choose another name.")
    passphrase = ask_passphrase(unlock_needs_passphrase())
    if not (chosen := _file_passphrase(new=True)):
        raise FilePassphraseError("The backup needs a passphrase of its own.")
    signer = back_up(file, chosen, passphrase)
    if json:
        return output.as_json({**signer_json(signer), "path": file})
    return output.say(f"Wrote {file}. Whoever has it and its passphrase can sign as {signer.name}.")


@identity.command("import")
@identity.command("restore", help="Restore a backup of your identity. The same as import.")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE.p12", help="A PKCS#12 file.", readable=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Replace the present identity.")] = False,
    json: Json = False,
) -> None:
    """Sign from now on with an organisation's certificate, or with a backup."""
    typed = _file_passphrase()
    passphrase = ask_passphrase(not typed and new_identity_needs_passphrase(), new=True)
    signer = adopt(file, typed, passphrase, replace=replace)
    if typed and unlock_needs_passphrase():
        output.warn("There is no system keyring to hold the key, so signing will ask for this file's passphrase.")
    if json:
        return output.as_json(signer_json(signer))
    return output.say(f"Reports will be signed as {signer.name}.\nCertificate fingerprint: {signer.fingerprint}")


trust = typer.Typer(help="The signers whose reports you trust.", no_args_is_help=True)


@trust.command("list")
def list_(json: Json = False) -> None:
    """List the signers whom you have remembered. Your own certificates are trusted too."""
    signers = remembered()
    if json:
        return output.as_json({"signers": [signer_json(signer) for signer in signers]})
    lines = "\n".join(f"{signer.name}\n  {signer.fingerprint}" for signer in signers)
    return output.say(lines or "You have not remembered anybody yet. `onemb trust add FILE` does.")


@trust.command()
def add(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A certificate, or a signed report.", readable=False)],
    fingerprint: Annotated[
        str | None, typer.Option(help="As the signer gave it to you. Nothing is remembered unless it matches.")
    ] = None,
    json: Json = False,
) -> None:
    """Remember a signer. In a terminal it shows their fingerprint and asks first."""
    signer, certificate = signer_in(file)
    who = f"{signer.name}.\nCertificate fingerprint: {signer.fingerprint}"
    if fingerprint is not None and not same_fingerprint(signer, fingerprint):
        raise InputError(f"The fingerprints differ, so nobody was remembered. {file.name} gives the name {who}")
    if fingerprint is None and sys.stdin.isatty():
        output.warn(f"{file.name} gives the name {who}", "")
        typer.confirm("Have they confirmed that fingerprint to you?", abort=True, err=True)
    remember(certificate)
    return output.as_json(signer_json(signer)) if json else output.say(f"You now trust {who}")


@trust.command()
def remove(
    who: Annotated[str, typer.Argument(metavar="WHO", help="A name, or a fingerprint's first 8 digits or more.")],
    json: Json = False,
) -> None:
    """Forget a signer."""
    signer = forget(who)
    if json:
        return output.as_json(signer_json(signer))
    return output.say(f"Forgot {signer.name} ({signer.fingerprint}).")
