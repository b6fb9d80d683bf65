"""Telling a return file by its first bytes. Every opened file is asked, so this loads no pydantic."""

_SIGNATURE = b"onemb-return"
_SIGNATURE_WITHIN = 80


def looks_like_return(start: bytes) -> bool:
    opening = start[:_SIGNATURE_WITHIN].replace(b"\0", b"")  # without the zeros, UTF-16 looks like ASCII
    return _SIGNATURE in opening
