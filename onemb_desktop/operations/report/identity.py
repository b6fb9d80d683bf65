"""This user's signing identity."""

import os
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, PassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.project.opening import ENDING
from onemb_desktop.signing import certificates, pkcs12, vault
from onemb_desktop.signing.certificates import Identity
from onemb_desktop.signing.identity import IdentityStore

_SHORTEST_PASSPHRASE = 8


def store() -> IdentityStore:
    return IdentityStore(locations.home())


def _passphrase(given: str | None = None) -> str | None:
    return given or os.environ.get("ONEMB_PASSPHRASE") or None


def new_identity_needs_passphrase() -> bool:
    return not _passphrase() and not vault.has_keyring()


def present_signer() -> Signer:
    return certificates.signer_of(store().certificate())


def signer() -> Signer | None:
    return present_signer() if store().exists() else None


def unlock_needs_passphrase() -> bool:
    return store().exists() and store().is_sealed() and not _passphrase()


def create_identity(name: str, passphrase: str | None = None, *, replace: bool = False) -> Signer:
    made = certificates.generate(name)
    store().keep(made, _passphrase(passphrase), replace=replace)
    return certificates.signer_of(made.certificate)


def check_passphrase(passphrase: str) -> None:
    if len(passphrase) < _SHORTEST_PASSPHRASE:
        raise InputError(tr("Use a passphrase of at least {n} characters.", n=_SHORTEST_PASSPHRASE))


def check_can_sign() -> None:
    certificates.check_can_sign(store().certificate())


def unlock(passphrase: str | None = None) -> Identity:
    """For signing, so the certificate must be in date."""
    check_can_sign()
    return store().unlock(_passphrase(passphrase))


def read_file(path: Path) -> bytes:
    """A certificate, an identity or a report that the user has chosen."""
    if path.suffix.lower() == ENDING:  # opening a project outside SQLite would drop this process's locks on it
        return b""
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(tr("{file} cannot be read: {reason}.", file=path, reason=error.strerror)) from error


def adopt(path: Path, file_passphrase: str, passphrase: str | None = None, *, replace: bool = False) -> Signer:
    """Sign from now on with a PKCS#12 file's identity: an organisation's, or a backup.

    With no `passphrase` and no keyring, the key is sealed under the file's own passphrase.
    """
    found = pkcs12.read(read_file(path), file_passphrase, path.name)
    try:
        store().keep(found, _passphrase(passphrase), replace=replace)
    except PassphraseError:
        store().keep(found, file_passphrase, replace=replace)
    return certificates.signer_of(found.certificate)


def back_up(path: Path, file_passphrase: str, passphrase: str | None = None) -> Signer:
    """Write the key and its certificates as PKCS#12, under `file_passphrase`."""
    if path.suffix.lower() not in (".p12", ".pfx"):
        raise InputError(tr("A backup's name must end in .p12 or .pfx, and {file} does not.", file=path.name))
    check_passphrase(file_passphrase)
    own = store().unlock(_passphrase(passphrase))
    write_whole(path, pkcs12.write(own, file_passphrase), private=True)
    return certificates.signer_of(own.certificate)


def export_certificate(path: Path) -> Signer:
    """Write the public certificate, which readers need. It holds no secret."""
    certificate = store().certificate()
    if path.exists() and path.suffix.lower() not in (".pem", ".crt", ".cer"):
        raise InputError(tr("{file} already exists. Choose another name.", file=path.name))
    write_whole(path, certificates.as_pem(certificate))
    return certificates.signer_of(certificate)
