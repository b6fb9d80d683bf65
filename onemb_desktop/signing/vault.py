"""Keeping a secret in the system keyring."""

import base64
from contextlib import suppress
from typing import Any

import keyring

from onemb_desktop.domain.errors import IdentityError
from onemb_desktop.domain.language import tr
from onemb_desktop.signing.sealing import as_base64

_SERVICE = "onemb"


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


def put(account: str, secret: bytes) -> bool:
    """Store a secret, and say whether the keyring took it and gives it back."""
    try:
        _backend().set_password(_SERVICE, account, as_base64(secret))
        return get(account) == secret
    except Exception:  # absent, locked or refused: the caller falls back to a passphrase
        return False


def get(account: str) -> bytes | None:
    try:
        stored = _backend().get_password(_SERVICE, account)
    except Exception as error:
        message = tr("The system keyring holds your signing key, and cannot be reached. Unlock it and try again.")
        raise IdentityError(message) from error
    return base64.b64decode(stored) if stored else None


def remove(account: str) -> None:
    with suppress(Exception):  # there is no keyring, or it holds no such secret
        _backend().delete_password(_SERVICE, account)
