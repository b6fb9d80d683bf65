"""Sharing work among experts, with a chosen overlap and an even load."""

import random
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

_PIECES = 4
"""A task's responses stay together, unless they would be more than this part of one expert's share."""


class Item(NamedTuple):
    id: int
    group: Hashable
    effort: float
    able: frozenset[int]
    """The experts who may take it."""
    wanted: int
    """How many more experts it needs."""


def share_out(items: Sequence[Item], loads: dict[int, float], dice: random.Random) -> Mapping[int, list[int]]:
    """The items of each expert, whose load grows by them. Those that fewest can take go first, then the largest."""
    groups = defaultdict(list)
    for item in items:
        if item.wanted > 0 and item.able:
            groups[item.group, item.able, item.wanted].append(item)
    fair = sum(item.effort * item.wanted for group in groups.values() for item in group) / max(len(loads), 1)
    units = [
        unit
        for group in groups.values()
        for unit in ([group] if sum(item.effort for item in group) <= fair / _PIECES else [[item] for item in group])
    ]
    dice.shuffle(units)
    units.sort(key=lambda unit: (len(unit[0].able), -sum(item.effort for item in unit)))
    given: dict[int, list[int]] = {expert: [] for expert in loads}
    for unit in units:
        effort = sum(item.effort for item in unit)
        # A little noise varies who is paired with whom, so that each expert can be compared with several others.
        for expert in sorted(sorted(unit[0].able), key=lambda one: loads[one] + effort * dice.random())[
            : unit[0].wanted
        ]:
            given[expert] += [item.id for item in unit]
            loads[expert] += effort
    return given
