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


def possible_second_names(earlier: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield a warning and a name for each new expert who may be in the project already."""
    has_real_names = not all(_PSEUDONYM.fullmatch(name) for name in earlier)
    for name in new:
        if has_real_names and _PSEUDONYM.fullmatch(name):
            yield _PSEUDONYMS, name
    everyone = [*earlier, *new]
    has_numbers_and_emails = any(map(_NUMBERED.fullmatch, everyone)) and any("@" in name for name in everyone)
    for name in new:
        if has_numbers_and_emails and (_NUMBERED.fullmatch(name) or "@" in name):
            yield _TWO_EXPORTS, name
