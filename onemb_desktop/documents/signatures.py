"""Telling what a file is by its first bytes, since its name may be wrong."""

import re

_PDF_START = 1024
"""A PDF's header may stand anywhere in this many bytes."""
_PDF = re.compile(rb"(?:\A|[\r\n]|\A\xef\xbb\xbf)\s*%PDF-\d")
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*", re.DOTALL)
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16-le")


def is_pdf(data: bytes) -> bool:
    return _PDF.search(data, 0, _PDF_START) is not None


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def is_picture(data: bytes) -> bool:
    return _PICTURE.match(data) is not None


def is_compound_file(data: bytes) -> bool:
    """Say whether it is an Office file from before 2007, or a newer one that is encrypted."""
    return data.startswith(_COMPOUND_FILE)


def is_encrypted_office_file(data: bytes) -> bool:
    return is_compound_file(data) and _ENCRYPTED_PACKAGE in data
