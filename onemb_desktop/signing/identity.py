"""This user's signing identity: a certificate in `identity.json`, with its key sealed there or in the keyring."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

from cryptography import x509

from onemb_desktop.domain.errors import IdentityError, InputError, PassphraseError, explaining_write_errors
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.signing import certificates, sealing, vault
from onemb_desktop.signing.certificates import Identity

_FORMAT = 1


class _IdentityFile(NamedTuple):
    certificate: x509.Certificate
    sealed_key: dict[str, Any] | None
    """None where the keyring holds the key."""
    chain: tuple[x509.Certificate, ...]


class IdentityStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / "identity.json"

    def exists(self) -> bool:
        return self._path.exists()

    def certificate(self) -> x509.Certificate:
        return self._read_current().certificate

    def is_sealed(self) -> bool:
        """Say whether the key is under a passphrase, and not in the keyring."""
        return _read_file(self._path).sealed_key is not None

    def own_certificates(self) -> list[x509.Certificate]:
        """Return the present certificate, and those that it replaced."""
        own = []
        for path in self._folder.glob("identity*.json"):
            try:
                own.append(_read_file(path).certificate)
            except IdentityError:
                continue
        return own

    def save(self, identity: Identity, passphrase: str | None, *, replace: bool = False) -> None:
        """Make this the user's identity. With no passphrase, its key goes to the keyring."""
        if self.exists() and not replace:
            raise IdentityError(tr("You already have a signing identity, and it was left as it is."))
        sealed_key = None
        if passphrase:
            sealed_key = sealing.seal(identity.key, passphrase)
        elif not vault.put(_keyring_account(identity.certificate), identity.key):
            raise PassphraseError(tr("There is no system keyring to hold the signing key, so it needs a passphrase."))
        pem = b"".join(certificates.as_pem(certificate) for certificate in identity.all_certificates)
        fields = {"format": _FORMAT, "certificate": pem.decode(), "sealed_key": sealed_key}
        with explaining_write_errors(self._path):
            self._folder.mkdir(parents=True, exist_ok=True)
            if self.exists():
                self._copy_current_aside()
        write_whole(self._path, json.dumps(fields, indent=2).encode(), private=True)

    def unlock(self, passphrase: str | None) -> Identity:
        """Return the identity with its private key."""
        stored = self._read_current()
        if stored.sealed_key is None:
            key = _key_from_keyring(stored.certificate)
        else:
            key = self._unseal_key(stored.sealed_key, passphrase)
        return Identity(stored.certificate, key, stored.chain)

    def _read_current(self) -> _IdentityFile:
        if not self.exists():
            raise IdentityError(tr("You have no signing identity yet. Create one first."))
        return _read_file(self._path)

    def _copy_current_aside(self) -> None:
        """Keep an identity that is about to be replaced, so that its reports are still trusted here."""
        data = self._path.read_bytes()
        copy = self._folder / f"identity-before-{hashlib.sha256(data).hexdigest()[:16]}.json"
        write_whole(copy, data, private=True)

    def _unseal_key(self, sealed_key: dict[str, Any], passphrase: str | None) -> bytes:
        if not passphrase:
            raise PassphraseError(tr("Your signing identity needs its passphrase."))
        try:
            return sealing.unseal(sealed_key, passphrase)
        except (KeyError, ValueError, TypeError) as error:
            raise _damaged(self._path) from error


def _read_file(path: Path) -> _IdentityFile:
    try:
        fields = json.loads(path.read_bytes())
        if fields["format"] > _FORMAT:
            raise _damaged(path)
        own, *chain = certificates.parse(fields["certificate"].encode(), path.name)
        return _IdentityFile(own, fields["sealed_key"], tuple(chain))
    except (OSError, ValueError, KeyError, TypeError, AttributeError, InputError) as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> IdentityError:
    return IdentityError(tr("{file} is damaged or from a newer onemb. Restore it, or make a new identity.", file=path))


def _keyring_account(certificate: x509.Certificate) -> str:
    return f"identity-{certificates.fingerprint_digits(certificate)}"


def _key_from_keyring(certificate: x509.Certificate) -> bytes:
    key = vault.get(_keyring_account(certificate))
    if key is None:
        message = tr(
            "Your signing key is no longer in the system keyring. Restore a backup of your identity, or make a new one."
        )
        raise IdentityError(message)
    return key
