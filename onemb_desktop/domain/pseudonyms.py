"""Replacing people's names."""

import re
from collections.abc import Iterable, Sequence
from itertools import count

from onemb_desktop.domain.terms import name_key


class Pseudonyms:
    """Expert 1, Expert 2 and so on, in the order given. With no names it changes nothing."""

    def __init__(self, names: Sequence[str] = (), taken: Iterable[str] = ()) -> None:
        used = set(map(name_key, (*taken, *names)))  # or one person's pseudonym could be another's name
        free = (name for n in count(1) if name_key(name := f"Expert {n}") not in used)
        self._of = {key: next(free) for key in dict.fromkeys(map(name_key, names))}
        spelt = (
            r"[\s_]*".join(map(re.escape, name.split()))
            for name in sorted(names, key=len, reverse=True)
            if len(name) > 1
        )
        self._pattern = re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(spelt) or '(?!)'})(?![A-Za-z0-9])", re.IGNORECASE)

    def __bool__(self) -> bool:
        return bool(self._of)

    def name(self, name: str) -> str:
        return self._of.get(name_key(name), name)

    def within(self, text: str) -> str:
        """Whole names in a free text. A first name alone, or a nickname, is not found."""
        return (
            self._pattern.sub(lambda found: self._of.get(name_key(found[0].replace("_", " ")), "Expert"), text)
            if self
            else text
        )
