"""Parting a model's answer from the thinking that it wrote before it."""

import re

_CLOSING_BY_OPENING = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "[think]": "[/think]",
    "◁think▷": "◁/think▷",
    "<|channel|>analysis": "<|channel|>final<|message|>",
}
_OPENING = re.compile(rf"\s*({'|'.join(map(re.escape, _CLOSING_BY_OPENING))})", re.IGNORECASE | re.ASCII)
_CLOSING_ALONE = re.compile(r"""(?<![ `"'])</think>""")
"""Not as a word in a sentence about it."""


def answer_after_thinking(text: str, asked: str = "") -> str:
    """Return a reply without its leading thinking. It is empty if the thinking never ends.

    A tag that stands in what was `asked` is the task's own, and stays.
    """
    if opening := _OPENING.match(text):
        tag = opening[1].lower()
        if tag in asked.lower():
            return text
        closing = re.search(re.escape(_CLOSING_BY_OPENING[tag]), text, re.IGNORECASE)
        return text[closing.end() :].lstrip() if closing else ""
    # Some chat templates write the opening tag themselves, so that only the closing one is in the reply.
    closing = _CLOSING_ALONE.search(text)
    if closing and "think>" not in asked + text[: closing.start()]:
        return text[closing.end() :].lstrip()
    return text


def starts_with_thinking(text: str) -> bool:
    return _OPENING.match(text) is not None
