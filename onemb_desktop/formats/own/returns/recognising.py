"""Telling a return file by its first bytes. Every opened file is asked, so this loads no pydantic."""

_SIGNATURE = b"onemb-return"


def looks_like_return(start: bytes) -> bool:
    return _SIGNATURE in start[:80].replace(b"\0", b"")
