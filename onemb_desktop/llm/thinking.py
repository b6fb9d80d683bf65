"""Parting a model's answer from the thinking that it wrote before it."""

import re

_TAG = "think|thinking|thought"
_OPENING = re.compile(rf"\s*(<(?:{_TAG})>|\[THINK\])", re.IGNORECASE)
_CLOSING_ON_ITS_OWN_LINE = re.compile(r"^</think>[ \t]*$", re.MULTILINE)


def answer_after_thinking(text: str, asked: str = "") -> str:
    """Return a reply without its leading thinking. It is empty if the thinking never ends.

    A tag that stands in what was `asked` is the task's own, and stays.
    """
    if opening := _OPENING.match(text):
        tag = opening[1]
        if tag.lower() in asked.lower():
            return text
        closing = re.search(re.escape(f"{tag[0]}/{tag[1:]}"), text, re.IGNORECASE)
        return text[closing.end() :].lstrip() if closing else ""
    # Some chat templates write the opening tag themselves, so that only the closing one is in the reply.
    closing = _CLOSING_ON_ITS_OWN_LINE.search(text)
    if closing and "think>" not in asked + text[: closing.start()]:
        return text[closing.end() :].lstrip()
    return text


def starts_with_thinking(text: str) -> bool:
    return _OPENING.match(text) is not None
