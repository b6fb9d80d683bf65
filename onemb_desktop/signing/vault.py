"""Keeping a secret: in the system keyring, or sealed under a passphrase."""

import base64
import os
import unicodedata
from contextlib import suppress
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from onemb_desktop.domain.errors import IdentityError, PassphraseError
from onemb_desktop.domain.language import tr

_SERVICE = "onemb"
_SCRYPT_N = 2**17


def _backend() -> Any:
    """The system's keyring, or None. Backends that keep plain files rank under 1, and do not count."""
    import keyring

    chosen = keyring.get_keyring()
    return next((one for one in getattr(chosen, "backends", [chosen]) if one.priority >= 1), None)


def has_keyring() -> bool:
    try:
        return _backend() is not None
    except Exception:  # a backend may raise anything while it looks for its service
        return False


def put(account: str, secret: bytes) -> bool:
    """Whether the keyring took the secret and gives it back."""
    try:
        _backend().set_password(_SERVICE, account, _text(secret))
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


def _text(data: bytes) -> str:
    return base64.b64encode(data).decode()


def cost() -> int:
    """Of scrypt, as a power of two."""
    return _SCRYPT_N.bit_length() - 1


def cipher(passphrase: str, salt: bytes, n: int) -> AESGCM:
    words = unicodedata.normalize("NFC", passphrase).encode(errors="surrogateescape")
    return AESGCM(Scrypt(salt, 32, n, 8, 1).derive(words))


def seal(secret: bytes, passphrase: str) -> dict[str, Any]:
    salt, nonce = os.urandom(16), os.urandom(12)
    sealed = cipher(passphrase, salt, _SCRYPT_N).encrypt(nonce, secret, None)
    return {"scrypt_n": _SCRYPT_N, "salt": _text(salt), "nonce": _text(nonce), "aes_gcm": _text(sealed)}


def unseal(box: dict[str, Any], passphrase: str) -> bytes:
    salt, nonce, sealed = (base64.b64decode(box[name]) for name in ("salt", "nonce", "aes_gcm"))
    try:
        return cipher(passphrase, salt, box["scrypt_n"]).decrypt(nonce, sealed, None)
    except InvalidTag as error:
        raise PassphraseError(tr("That passphrase does not unlock your signing identity.")) from error
