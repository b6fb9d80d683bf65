"""Authenticating a return, and encrypting a packet or a return while it travels."""

import hmac
import os
import re
from typing import NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from onemb_desktop.domain.errors import InputError, TransitPassphraseError
from onemb_desktop.domain.language import tr
from onemb_desktop.signing import sealing

_HEADER = re.compile(rb"onemb encrypted (?P<kind>packet|return) 1 (?P<packet>[0-9a-f]{32})\n")
_SALT_BYTES = 17
"""The salt starts with scrypt's cost, so that a later release can raise that and still open older packets."""
_LOWEST_COST = 10
_HIGHEST_COST = 20


class SealedHeader(NamedTuple):
    """What an encrypted file says of itself in the clear."""

    kind: str
    """`packet` or `return`."""
    packet: str
    """Its packet's id."""


def tag(secret: bytes, message: bytes) -> str:
    """Return a code for the message that only somebody with the secret can make."""
    return hmac.digest(secret, message, "sha256").hex()


def tag_holds(secret: bytes, message: bytes, claimed: str) -> bool:
    return hmac.compare_digest(tag(secret, message).encode(), claimed.encode(errors="replace"))


def sealed_as(start: bytes) -> SealedHeader | None:
    """Return the header of a file that starts so, or None if it is not an encrypted packet or return."""
    header = _HEADER.match(start)
    if header is None:
        return None
    return SealedHeader(header["kind"].decode(), header["packet"].decode())


def seal(data: bytes, packet: str, key: str | bytes) -> bytes:
    """Encrypt a packet under a passphrase (`str`), or a return under its packet's secret (`bytes`)."""
    kind = "packet" if isinstance(key, str) else "return"
    header = f"onemb encrypted {kind} 1 {packet}\n".encode()
    salt = bytes([sealing.scrypt_cost()]) + os.urandom(_SALT_BYTES - 1)
    nonce = os.urandom(sealing.NONCE_BYTES)
    return header + salt + nonce + _cipher(key, salt).encrypt(nonce, data, header)


def unseal(data: bytes, key: str | bytes) -> bytes:
    """Decrypt what `seal` wrote, with the same passphrase or secret."""
    header, _, body = data.partition(b"\n")
    salt = body[:_SALT_BYTES]
    nonce = body[_SALT_BYTES : _SALT_BYTES + sealing.NONCE_BYTES]
    encrypted = body[_SALT_BYTES + sealing.NONCE_BYTES :]
    try:
        return _cipher(key, salt).decrypt(nonce, encrypted, header + b"\n")
    except (InvalidTag, ValueError, IndexError) as error:
        if isinstance(key, str):
            message = tr("That passphrase does not open the packet. If it is the right one, the file is damaged.")
            raise TransitPassphraseError(message) from error
        message = tr("It was damaged or altered after it was saved. Ask the expert to save a new one.")
        raise InputError(message) from error


def _cipher(key: str | bytes, salt: bytes) -> AESGCM:
    if isinstance(key, bytes):
        return AESGCM(hmac.digest(key, b"encrypt" + salt, "sha256"))
    cost = min(max(salt[0], _LOWEST_COST), _HIGHEST_COST)  # a damaged file may name any cost
    return sealing.passphrase_cipher(key, salt, scrypt_n=2**cost)
