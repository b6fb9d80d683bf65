"""Replacing people's names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from onemb_desktop.domain.terms import name_key


def _free_pseudonyms(taken: Iterable[str]) -> Iterator[str]:
    """Yield Expert 1, Expert 2 and so on, but for any that is somebody's name."""
    taken_keys = {name_key(name) for name in taken}
    for number in count(1):
        pseudonym = f"Expert {number}"
        if name_key(pseudonym) not in taken_keys:
            yield pseudonym


def _whole_names_pattern(names: Sequence[str]) -> re.Pattern[str]:
    """Match any of the names as whole words, the longest first, with spaces or underscores between their parts."""
    longest_first = sorted((name for name in names if len(name) > 1), key=len, reverse=True)
    spellings = [r"[\s_]*".join(map(re.escape, name.split())) for name in longest_first]
    never = "(?!)"
    return re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(spellings) or never})(?![A-Za-z0-9])", re.IGNORECASE)


class Pseudonyms:
    """Expert 1, Expert 2 and so on, in the order given. With no names it changes nothing."""

    def __init__(self, names: Sequence[str] = (), taken: Iterable[str] = ()) -> None:
        keys = dict.fromkeys(name_key(name) for name in names)
        self._by_key = dict(zip(keys, _free_pseudonyms([*taken, *names]), strict=False))
        self._pattern = _whole_names_pattern(names)

    def __bool__(self) -> bool:
        return bool(self._by_key)

    def name(self, name: str) -> str:
        return self._by_key.get(name_key(name), name)

    def within(self, text: str) -> str:
        """Replace whole names in a free text. A first name alone, or a nickname, is not found."""
        if not self:
            return text
        return self._pattern.sub(self._replacement, text)

    def _replacement(self, match: re.Match[str]) -> str:
        return self._by_key.get(name_key(match[0].replace("_", " ")), "Expert")
