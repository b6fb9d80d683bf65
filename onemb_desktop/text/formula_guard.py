"""Keeping a text from being run as a formula by the spreadsheet that opens it, or that it is pasted into."""

import re

_FORMULA_START = re.compile(r"'*[\s=+\-@＝＋－＠]")


def guarded(text: str) -> str:
    """Put an apostrophe before a text that needs one, or that already looks as if it had been given one."""
    return "'" + text if _FORMULA_START.match(text) else text


def unguarded(text: str) -> str:
    """Take off the apostrophe that guards a text, if it has one."""
    if text.startswith("'") and _FORMULA_START.match(text, 1):
        return text[1:]
    return text
