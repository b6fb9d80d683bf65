"""Commands for the signing identity, and for the signers whom you trust."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from onemb_desktop.cli import output
from onemb_desktop.cli.arguments import Json
from onemb_desktop.domain.errors import FilePassphraseError, InputError
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.operations.json_data.report.signatures import signer_json
from onemb_desktop.operations.report.identity import (
    back_up_identity,
    create_identity,
    current_signer,
    export_certificate,
    import_identity,
    new_identity_needs_passphrase,
    unlock_needs_passphrase,
)
from onemb_desktop.operations.report.trust import forget, read_signer, remember, remembered, same_fingerprint

identity = typer.Typer(help="The identity that signs your reports.", no_args_is_help=True)
trust = typer.Typer(help="The signers whose reports you trust.", no_args_is_help=True)


@identity.command()
def create(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name that readers will see.")],
    replace: Annotated[bool, typer.Option("--replace", help="Replace the present identity.")] = False,
    json: Json = False,
) -> None:
    """Make a signing key and its certificate."""
    passphrase = _ask_key_passphrase(is_new=True) if new_identity_needs_passphrase() else None
    signer = create_identity(name, passphrase, replace=replace)
    _print_signer(signer, json=json)
    if not json:
        output.say("Give readers your certificate: onemb identity export FILE.pem")


@identity.command()
def export(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it.")], json: Json = False
) -> None:
    """Write your public certificate, for readers."""
    signer = export_certificate(file)
    if json:
        output.as_json({**signer_json(signer), "path": file})
    else:
        output.say(f"Wrote the certificate of {signer.name} to {file}.\nIts fingerprint: {signer.fingerprint}")


@identity.command()
def show(json: Json = False) -> None:
    """Say who you sign as, with the fingerprint that readers will ask for."""
    _print_signer(current_signer(), json=json)


@identity.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE.p12", help="Where to write it.")], json: Json = False
) -> None:
    """Write your key and certificate as PKCS#12, under a passphrase."""
    signer = current_signer()
    if file.exists():
        raise InputError(f"{file.name} already exists. Choose another name.")
    key_passphrase = ask_unlock_passphrase()
    file_passphrase = _ask_file_passphrase(is_new=True)
    if not file_passphrase:
        raise FilePassphraseError("The backup needs a passphrase of its own.")
    back_up_identity(file, file_passphrase=file_passphrase, key_passphrase=key_passphrase)
    if json:
        output.as_json({**signer_json(signer), "path": file})
    else:
        output.say(f"Wrote {file}. Whoever has it and its passphrase can sign as {signer.name}.")


@identity.command("import")
@identity.command("restore", help="Restore a backup of your identity. The same as import.")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE.p12", help="A PKCS#12 file.", readable=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Replace the present identity.")] = False,
    json: Json = False,
) -> None:
    """Sign from now on with an organisation's certificate, or with a backup."""
    file_passphrase = _ask_file_passphrase(is_new=False)
    key_passphrase = None
    if not file_passphrase and new_identity_needs_passphrase():
        key_passphrase = _ask_key_passphrase(is_new=True)
    signer = import_identity(file, file_passphrase=file_passphrase, key_passphrase=key_passphrase, replace=replace)
    if file_passphrase and unlock_needs_passphrase():
        output.warn("There is no system keyring to hold the key, so signing will ask for this file's passphrase.")
    _print_signer(signer, json=json)


@trust.command("list")
def list_(json: Json = False) -> None:
    """List the signers whom you have remembered. Your own certificates are trusted too."""
    signers = remembered()
    if json:
        output.as_json({"signers": [signer_json(signer) for signer in signers]})
    elif signers:
        output.say("\n".join(f"{signer.name}\n  {signer.fingerprint}" for signer in signers))
    else:
        output.say("You have not remembered anybody yet. `onemb trust add FILE` does.")


@trust.command()
def add(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A certificate, or a signed report.", readable=False)],
    fingerprint: Annotated[
        str | None, typer.Option(help="As the signer gave it to you. Nothing is remembered unless it matches.")
    ] = None,
    json: Json = False,
) -> None:
    """Remember a signer. In a terminal it shows their fingerprint and asks first."""
    signer, certificate = read_signer(file)
    who = _name_and_fingerprint(signer)
    if fingerprint is not None and not same_fingerprint(signer, fingerprint):
        raise InputError(f"The fingerprints differ, so nobody was remembered. {file.name} gives the name {who}")
    if fingerprint is None and sys.stdin.isatty():
        output.warn(f"{file.name} gives the name {who}", "")
        typer.confirm("Have they confirmed that fingerprint to you?", abort=True, err=True)
    remember(certificate)
    if json:
        output.as_json(signer_json(signer))
    else:
        output.say(f"You now trust {who}")


@trust.command()
def remove(
    who: Annotated[str, typer.Argument(metavar="WHO", help="A name, or a fingerprint's first 8 digits or more.")],
    json: Json = False,
) -> None:
    """Forget a signer."""
    signer = forget(who)
    if json:
        output.as_json(signer_json(signer))
    else:
        output.say(f"Forgot {signer.name} ({signer.fingerprint}).")


def ask_unlock_passphrase() -> str | None:
    """Ask for the signing key's passphrase, if the key needs one."""
    return _ask_key_passphrase(is_new=False) if unlock_needs_passphrase() else None


def _ask_key_passphrase(*, is_new: bool) -> str | None:
    """Ask at the terminal, if there is one. A new passphrase is typed twice."""
    if not sys.stdin.isatty():
        return None
    return str(typer.prompt("Passphrase for the signing key", hide_input=True, confirmation_prompt=is_new, err=True))


def _ask_file_passphrase(*, is_new: bool) -> str:
    """Take a PKCS#12 file's passphrase from the environment, or else from the terminal. It may be empty."""
    from_environment = os.environ.get("ONEMB_FILE_PASSPHRASE", "")
    if from_environment or not sys.stdin.isatty():
        return from_environment
    typed = typer.prompt(
        "Passphrase for the file", default="", hide_input=True, confirmation_prompt=is_new, show_default=False, err=True
    )
    return str(typed)


def _print_signer(signer: Signer, *, json: bool) -> None:
    if json:
        output.as_json(signer_json(signer))
    else:
        output.say(f"Reports will be signed as {_name_and_fingerprint(signer)}")


def _name_and_fingerprint(signer: Signer) -> str:
    return f"{signer.name}.\nCertificate fingerprint: {signer.fingerprint}"
