"""Sealing a secret under a passphrase."""

import base64
import os
import unicodedata
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from onemb_desktop.domain.errors import PassphraseError
from onemb_desktop.domain.language import tr

_SCRYPT_N = 2**17
_SALT_BYTES = 16
NONCE_BYTES = 12


def scrypt_cost() -> int:
    """Return the power of two that scrypt's N is, for what is sealed now."""
    return _SCRYPT_N.bit_length() - 1


def passphrase_cipher(passphrase: str, salt: bytes, scrypt_n: int) -> AESGCM:
    encoded = unicodedata.normalize("NFC", passphrase).encode(errors="surrogateescape")
    key = Scrypt(salt, length=32, n=scrypt_n, r=8, p=1).derive(encoded)
    return AESGCM(key)


def seal(secret: bytes, passphrase: str) -> dict[str, Any]:
    """Encrypt a secret, and return it as JSON data with all that `unseal` needs but the passphrase."""
    salt = os.urandom(_SALT_BYTES)
    nonce = os.urandom(NONCE_BYTES)
    encrypted = passphrase_cipher(passphrase, salt, _SCRYPT_N).encrypt(nonce, secret, None)
    return {"scrypt_n": _SCRYPT_N, "salt": as_base64(salt), "nonce": as_base64(nonce), "aes_gcm": as_base64(encrypted)}


def unseal(sealed: dict[str, Any], passphrase: str) -> bytes:
    salt = base64.b64decode(sealed["salt"])
    nonce = base64.b64decode(sealed["nonce"])
    encrypted = base64.b64decode(sealed["aes_gcm"])
    try:
        return passphrase_cipher(passphrase, salt, sealed["scrypt_n"]).decrypt(nonce, encrypted, None)
    except InvalidTag as error:
        raise PassphraseError(tr("That passphrase does not unlock your signing identity.")) from error


def as_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
