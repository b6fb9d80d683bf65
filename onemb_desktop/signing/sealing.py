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


def cost() -> int:
    """Of scrypt, as a power of two."""
    return _SCRYPT_N.bit_length() - 1


def cipher(passphrase: str, salt: bytes, n: int) -> AESGCM:
    words = unicodedata.normalize("NFC", passphrase).encode(errors="surrogateescape")
    return AESGCM(Scrypt(salt, 32, n, 8, 1).derive(words))


def seal(secret: bytes, passphrase: str) -> dict[str, Any]:
    salt, nonce = os.urandom(16), os.urandom(12)
    sealed = cipher(passphrase, salt, _SCRYPT_N).encrypt(nonce, secret, None)
    return {"scrypt_n": _SCRYPT_N, "salt": as_base64(salt), "nonce": as_base64(nonce), "aes_gcm": as_base64(sealed)}


def unseal(box: dict[str, Any], passphrase: str) -> bytes:
    salt, nonce, sealed = (base64.b64decode(box[name]) for name in ("salt", "nonce", "aes_gcm"))
    try:
        return cipher(passphrase, salt, box["scrypt_n"]).decrypt(nonce, sealed, None)
    except InvalidTag as error:
        raise PassphraseError(tr("That passphrase does not unlock your signing identity.")) from error


def as_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
