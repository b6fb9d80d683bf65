"""This user's signing identity: a certificate in `identity.json`, with its key sealed there or in the keyring."""

import hashlib
import json
from pathlib import Path
from typing import Any, NamedTuple

from cryptography import x509

from onemb_desktop.domain.errors import IdentityError, InputError, PassphraseError, writing
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.signing import certificates, sealing, vault
from onemb_desktop.signing.certificates import Identity

_FORMAT = 1


def _damaged(path: Path) -> IdentityError:
    return IdentityError(tr("{file} is damaged or from a newer onemb. Restore it, or make a new identity.", file=path))


class _Stored(NamedTuple):
    certificate: x509.Certificate
    sealed_key: dict[str, Any] | None
    chain: tuple[x509.Certificate, ...]


def _read(path: Path) -> _Stored:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > _FORMAT:
            raise _damaged(path)
        own, *chain = certificates.parse(stored["certificate"].encode(), path.name)
        return _Stored(own, stored["sealed_key"], tuple(chain))
    except (OSError, ValueError, KeyError, TypeError, AttributeError, InputError) as error:
        raise _damaged(path) from error


def _account(certificate: x509.Certificate) -> str:
    return "identity-" + certificates.signer_of(certificate).fingerprint.replace(" ", "")


class IdentityStore:
    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / "identity.json"

    def exists(self) -> bool:
        return self._path.exists()

    def certificate(self) -> x509.Certificate:
        if not self.exists():
            raise IdentityError(tr("You have no signing identity yet. Create one first."))
        return _read(self._path).certificate

    def is_sealed(self) -> bool:
        return _read(self._path).sealed_key is not None

    def own_certificates(self) -> list[x509.Certificate]:
        """The present one and those that it replaced."""
        found = []
        for path in self._folder.glob("identity*.json"):
            try:
                found.append(_read(path).certificate)
            except IdentityError:
                continue
        return found

    def keep(self, identity: Identity, passphrase: str | None, *, replace: bool = False) -> None:
        """With no passphrase, the key goes to the keyring. A replaced identity is kept beside the new one."""
        if self.exists() and not replace:
            raise IdentityError(tr("You already have a signing identity, and it was left as it is."))
        if not passphrase and not vault.put(_account(identity.certificate), identity.key):
            raise PassphraseError(tr("There is no system keyring to hold the signing key, so it needs a passphrase."))
        stored = {
            "format": _FORMAT,
            "certificate": b"".join(map(certificates.as_pem, (identity.certificate, *identity.chain))).decode(),
            "sealed_key": sealing.seal(identity.key, passphrase) if passphrase else None,
        }
        with writing(self._path):
            self._folder.mkdir(parents=True, exist_ok=True)
            if self.exists():
                earlier = self._path.read_bytes()
                kept = self._folder / f"identity-before-{hashlib.sha256(earlier).hexdigest()[:16]}.json"
                write_whole(kept, earlier, private=True)
        write_whole(self._path, json.dumps(stored, indent=2).encode(), private=True)

    def unlock(self, passphrase: str | None) -> Identity:
        certificate, (_, box, chain) = self.certificate(), _read(self._path)
        if box is None:
            if (key := vault.get(_account(certificate))) is None:
                raise IdentityError(
                    tr(
                        "Your signing key is no longer in the system keyring. Restore a backup of your identity, or"
                        " make a new one."
                    )
                )
            return Identity(certificate, key, chain)
        if not passphrase:
            raise PassphraseError(tr("Your signing identity needs its passphrase."))
        try:
            return Identity(certificate, sealing.unseal(box, passphrase), chain)
        except (KeyError, ValueError, TypeError) as error:
            raise _damaged(self._path) from error
