"""Keeping a secret in the system keyring."""

import base64
import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import keyring
from cryptography.fernet import Fernet, InvalidToken

from onemb_desktop import locations
from onemb_desktop.domain.errors import IdentityError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.signing.sealing import as_base64

_SERVICE = "onemb"
_LONGEST_ENTRY = 1280
"""Windows' credential store holds 2,560 bytes of UTF-16, which is too few for an RSA key."""
_WRAPPED = "wrapped:"
"""Starts an entry that holds only the key to a longer secret, which lies encrypted in the user's own folder."""


def _backend() -> Any:
    """Return the system's keyring, or None. Backends that keep plain files rank under 1, and do not count."""
    chosen = keyring.get_keyring()
    backends = getattr(chosen, "backends", [chosen])  # the chosen one may be a chain of others
    return next((backend for backend in backends if backend.priority >= 1), None)


def has_keyring() -> bool:
    try:
        return _backend() is not None
    except Exception:  # a backend may raise anything while it looks for its service
        return False


def _wrapped_file(entry: str) -> Path:
    return locations.home() / "wrapped" / hashlib.sha256(entry.encode()).hexdigest()[:32]


def _entry_for(secret: bytes) -> str:
    """Return what the keyring is to hold for a secret, wrapping one that is too long for it."""
    entry = as_base64(secret)
    if len(entry) <= _LONGEST_ENTRY:
        return entry
    key = Fernet.generate_key()
    entry = _WRAPPED + key.decode()
    file = _wrapped_file(entry)
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, Fernet(key).encrypt(secret), private=True)
    return entry


def _secret_of(entry: str) -> bytes | None:
    """Return the secret that an entry stands for, or None if its wrapped file is gone or damaged."""
    if not entry.startswith(_WRAPPED):
        return base64.b64decode(entry)
    try:
        return Fernet(entry.removeprefix(_WRAPPED)).decrypt(_wrapped_file(entry).read_bytes())
    except (OSError, InvalidToken):
        return None


def put(account: str, secret: bytes) -> bool:
    """Store a secret, and say whether the keyring took it and gives it back."""
    try:
        earlier = _backend().get_password(_SERVICE, account)
        _backend().set_password(_SERVICE, account, _entry_for(secret))
        if earlier:
            _wrapped_file(earlier).unlink(missing_ok=True)
        return get(account) == secret
    except Exception:  # absent, locked or refused: the caller falls back to a passphrase
        return False


def get(account: str) -> bytes | None:
    try:
        stored = _backend().get_password(_SERVICE, account)
    except Exception as error:
        message = tr("The system keyring holds your signing key, and cannot be reached. Unlock it and try again.")
        raise IdentityError(message) from error
    return _secret_of(stored) if stored else None


def remove(account: str) -> None:
    with suppress(Exception):  # there is no keyring, or it holds no such secret
        entry = _backend().get_password(_SERVICE, account)
        _backend().delete_password(_SERVICE, account)
        _wrapped_file(entry).unlink(missing_ok=True)
