"""Keeping a text from being run as a formula by the spreadsheet that opens or is pasted it."""

import re

_FORMULA = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r])")


def guarded(text: str) -> str:
    """With an apostrophe before it where it needs one, or where it already looks as if it had been given one."""
    return "'" + text if _FORMULA.match(text) else text
