"""Which criteria are one and the same in several tasks."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from onemb_desktop.domain.terms import normalise_wording

_A_NUMBER = re.compile(r"[\d\W_]*")
"""Also an outline's, such as 2.1. It says only where a criterion stands in its rubric."""


class Leaf(NamedTuple):
    id: int
    task: int
    key: str
    text: str
    scale: str


class SharedCriterion(NamedTuple):
    name: str
    ids: list[int]


def find_shared(leaves: Sequence[Leaf]) -> list[SharedCriterion]:
    """Group the leaves that have one scale and one wording or, with no wording, one id that is not a number."""
    alike: dict[tuple[str, str], list[Leaf]] = defaultdict(list)
    for leaf in leaves:
        if name := _name_of(leaf):
            alike[name.casefold(), leaf.scale].append(leaf)
    return [
        SharedCriterion(_name_of(group[0]), [leaf.id for leaf in group])
        for group in alike.values()
        if any(leaf.task != group[0].task for leaf in group)
    ]


def _name_of(leaf: Leaf) -> str:
    if leaf.text:
        return normalise_wording(leaf.text)
    return "" if _A_NUMBER.fullmatch(leaf.key) else leaf.key
