"""Keeping a text from being run as a formula by the spreadsheet that opens or is pasted it."""

import re

_FORMULA = re.compile(r"'*[\s=+\-@＝＋－＠]")


def guarded(text: str) -> str:
    """With an apostrophe before it where it needs one, or where it already looks as if it had been given one."""
    return "'" + text if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text, 1) else text
