"""Experts whom an import may be adding under a second name."""

import re
from collections.abc import Iterator, Sequence

from onemb_desktop.domain.language import translatable

_PSEUDONYM = re.compile(r"Expert \d+")
_NUMBERED = re.compile(r"Annotator \d+")
_PSEUDONYMS = translatable(
    "These experts are new, and may be pseudonyms of people whom the project has ({n}): {examples}. If so, withdraw"
    " the import, or their marks count twice."
)
_TWO_EXPORTS = translatable(
    "Label Studio names people by number in one kind of export and by email in the other, so these may be here under"
    " both ({n}): {examples}. If so, keep to one export, or their marks count twice."
)


def doubts(earlier: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each warning, with a name that it is about."""
    if not all(map(_PSEUDONYM.fullmatch, earlier)):
        yield from ((_PSEUDONYMS, name) for name in new if _PSEUDONYM.fullmatch(name))
    everyone = [*earlier, *new]
    if any(map(_NUMBERED.fullmatch, everyone)) and any("@" in name for name in everyone):
        yield from ((_TWO_EXPORTS, name) for name in new if _NUMBERED.fullmatch(name) or "@" in name)
