"""This user's signing identity."""

import os
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, PassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.report.chosen_files import read_chosen_file
from onemb_desktop.signing import certificates, pkcs12, vault
from onemb_desktop.signing.certificates import Identity
from onemb_desktop.signing.identity import IdentityStore

_SHORTEST_PASSPHRASE = 8


def identity_store() -> IdentityStore:
    return IdentityStore(locations.home())


def _key_passphrase(given: str | None = None) -> str | None:
    """Return the passphrase for the signing key: the one given, or else the environment's."""
    return given or os.environ.get("ONEMB_PASSPHRASE") or None


def has_identity() -> bool:
    return identity_store().exists()


def current_signer() -> Signer:
    """Return who this user signs as, or raise IdentityError if they have no identity."""
    return certificates.signer_of(identity_store().certificate())


def current_signer_or_none() -> Signer | None:
    return current_signer() if has_identity() else None


def new_identity_needs_passphrase() -> bool:
    return not _key_passphrase() and not vault.has_keyring()


def unlock_needs_passphrase() -> bool:
    return has_identity() and identity_store().is_sealed() and not _key_passphrase()


def create_identity(name: str, passphrase: str | None = None, *, replace: bool = False) -> Signer:
    identity = certificates.generate(name)
    identity_store().save(identity, _key_passphrase(passphrase), replace=replace)
    return certificates.signer_of(identity.certificate)


def check_passphrase(passphrase: str) -> None:
    if len(passphrase) < _SHORTEST_PASSPHRASE:
        raise InputError(tr("Use a passphrase of at least {n} characters.", n=_SHORTEST_PASSPHRASE))


def check_can_sign() -> None:
    certificates.check_can_sign(identity_store().certificate())


def unlock(passphrase: str | None = None) -> Identity:
    """Return the identity with its key, provided that its certificate can sign today."""
    check_can_sign()
    return identity_store().unlock(_key_passphrase(passphrase))


def import_identity(
    path: Path, *, file_passphrase: str, key_passphrase: str | None = None, replace: bool = False
) -> Signer:
    """Sign from now on with a PKCS#12 file's identity: an organisation's, or a backup.

    With no `key_passphrase` and no keyring, the key is sealed under the file's own passphrase.
    """
    identity = pkcs12.read(read_chosen_file(path), file_passphrase, path.name)
    try:
        identity_store().save(identity, _key_passphrase(key_passphrase), replace=replace)
    except PassphraseError:
        identity_store().save(identity, file_passphrase, replace=replace)
    return certificates.signer_of(identity.certificate)


def back_up_identity(path: Path, *, file_passphrase: str, key_passphrase: str | None = None) -> Signer:
    """Write the key and its certificates as PKCS#12, under `file_passphrase`."""
    if path.suffix.lower() not in (".p12", ".pfx"):
        raise InputError(tr("A backup's name must end in .p12 or .pfx, and {file} does not.", file=path.name))
    check_passphrase(file_passphrase)
    identity = identity_store().unlock(_key_passphrase(key_passphrase))
    write_whole(path, pkcs12.write(identity, file_passphrase), private=True)
    return certificates.signer_of(identity.certificate)


def export_certificate(path: Path) -> Signer:
    """Write the public certificate, which readers need. It holds no secret."""
    certificate = identity_store().certificate()
    if path.exists() and path.suffix.lower() not in (".pem", ".crt", ".cer"):
        raise InputError(tr("{file} already exists. Choose another name.", file=path.name))
    write_whole(path, certificates.as_pem(certificate))
    return certificates.signer_of(certificate)
