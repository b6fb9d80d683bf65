"""Authenticating a return, and encrypting a packet or a return while it travels."""

import hmac
import os
import re

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from onemb_desktop.domain.errors import InputError, TransitPassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.signing import sealing

_HEAD = re.compile(rb"onemb encrypted (packet|return) 1 ([0-9a-f]{32})\n")
_SALT, _NONCE = 17, 12
"""The salt starts with scrypt's cost, so that a later release can raise that and still open older packets."""


def tag(secret: bytes, message: bytes) -> str:
    return hmac.digest(secret, message, "sha256").hex()


def tag_holds(secret: bytes, message: bytes, claimed: str) -> bool:
    return hmac.compare_digest(tag(secret, message).encode(), claimed.encode(errors="replace"))


def sealed_as(start: bytes) -> tuple[str, str] | None:
    """Whether a file that starts so is an encrypted `packet` or `return`, and its packet's id."""
    return (found[1].decode(), found[2].decode()) if (found := _HEAD.match(start)) else None


def _cipher(key: str | bytes, salt: bytes) -> AESGCM:
    return (
        sealing.cipher(key, salt, 2 ** min(max(salt[0], 10), 20))
        if isinstance(key, str)
        else AESGCM(hmac.digest(key, b"encrypt" + salt, "sha256"))
    )


def seal(data: bytes, packet: str, key: str | bytes) -> bytes:
    """A packet under a passphrase, or a return under its packet's secret."""
    head = f"onemb encrypted {'packet' if isinstance(key, str) else 'return'} 1 {packet}\n".encode()
    salt, nonce = bytes([sealing.cost()]) + os.urandom(_SALT - 1), os.urandom(_NONCE)
    return head + salt + nonce + _cipher(key, salt).encrypt(nonce, data, head)


def unseal(data: bytes, key: str | bytes) -> bytes:
    head, _, rest = data.partition(b"\n")
    salt, nonce, sealed = rest[:_SALT], rest[_SALT : _SALT + _NONCE], rest[_SALT + _NONCE :]
    try:
        return _cipher(key, salt).decrypt(nonce, sealed, head + b"\n")
    except (InvalidTag, ValueError, IndexError) as error:
        if isinstance(key, str):
            message = tr("That passphrase does not open the packet. If it is the right one, the file is damaged.")
            raise TransitPassphraseError(message) from error
        raise InputError(
            tr("It was damaged or altered after it was saved. Ask the expert to save a new one.")
        ) from error
