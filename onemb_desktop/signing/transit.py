"""Authenticating a return, and encrypting a packet or a return while it travels."""

import hmac
import os
import re
from collections.abc import Callable
from functools import partial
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
_DOES_NOT_DECRYPT = (InvalidTag, ValueError, IndexError)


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


def seal_packet(data: bytes, packet: str, passphrase: str) -> bytes:
    return _seal(data, SealedHeader("packet", packet), partial(_passphrase_cipher, passphrase))


def seal_return(data: bytes, packet: str, secret: bytes) -> bytes:
    """Encrypt a return under its packet's secret."""
    return _seal(data, SealedHeader("return", packet), partial(_secret_cipher, secret))


def unseal_packet(data: bytes, passphrase: str) -> bytes:
    try:
        return _unseal(data, partial(_passphrase_cipher, passphrase))
    except _DOES_NOT_DECRYPT as error:
        message = tr("That passphrase does not open the packet. If it is the right one, the file is damaged.")
        raise TransitPassphraseError(message) from error


def unseal_return(data: bytes, secret: bytes) -> bytes:
    try:
        return _unseal(data, partial(_secret_cipher, secret))
    except _DOES_NOT_DECRYPT as error:
        message = tr("It was damaged or altered after it was saved. Ask the expert to save a new one.")
        raise InputError(message) from error


def _seal(data: bytes, header: SealedHeader, cipher_for_salt: Callable[[bytes], AESGCM]) -> bytes:
    first_line = f"onemb encrypted {header.kind} 1 {header.packet}\n".encode()
    salt = bytes([sealing.scrypt_cost()]) + os.urandom(_SALT_BYTES - 1)
    nonce = os.urandom(sealing.NONCE_BYTES)
    return first_line + salt + nonce + cipher_for_salt(salt).encrypt(nonce, data, first_line)


def _unseal(data: bytes, cipher_for_salt: Callable[[bytes], AESGCM]) -> bytes:
    first_line, _, body = data.partition(b"\n")
    salt = body[:_SALT_BYTES]
    nonce = body[_SALT_BYTES : _SALT_BYTES + sealing.NONCE_BYTES]
    encrypted = body[_SALT_BYTES + sealing.NONCE_BYTES :]
    return cipher_for_salt(salt).decrypt(nonce, encrypted, first_line + b"\n")


def _secret_cipher(secret: bytes, salt: bytes) -> AESGCM:
    return AESGCM(hmac.digest(secret, b"encrypt" + salt, "sha256"))


def _passphrase_cipher(passphrase: str, salt: bytes) -> AESGCM:
    cost = min(max(salt[0], _LOWEST_COST), _HIGHEST_COST)  # a damaged file may name any cost
    return sealing.passphrase_cipher(passphrase, salt, scrypt_n=2**cost)
