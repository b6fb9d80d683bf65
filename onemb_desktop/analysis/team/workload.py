"""Sharing work among experts, with a chosen overlap and an even load."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_FEWEST_BUNDLES_IN_A_SHARE = 4
"""A task's responses stay together, unless they would be more than a quarter of one expert's share."""


class WorkItem(NamedTuple):
    """A response to mark, or a task to estimate."""

    id: int
    task: int
    effort: float
    eligible: frozenset[int]
    """The experts who may take it."""
    experts_wanted: int
    """How many more experts it needs."""


class _Bundle(NamedTuple):
    """Items that go to the same experts."""

    ids: list[int]
    effort: float
    eligible: frozenset[int]
    experts_wanted: int


def _bundle(items: Sequence[WorkItem]) -> _Bundle:
    return _Bundle(
        ids=[item.id for item in items],
        effort=sum(item.effort for item in items),
        eligible=items[0].eligible,
        experts_wanted=items[0].experts_wanted,
    )


def _bundle_by_task(items: Sequence[WorkItem], expert_count: int) -> list[_Bundle]:
    """Bundle a task's items that have the same needs, unless that would unbalance the shares."""
    groups = defaultdict(list)
    for item in items:
        if item.experts_wanted > 0 and item.eligible:
            groups[item.task, item.eligible, item.experts_wanted].append(item)
    total_effort = sum(item.effort * item.experts_wanted for group in groups.values() for item in group)
    fair_share = total_effort / max(expert_count, 1)
    bundles = []
    for group in groups.values():
        whole = _bundle(group)
        if whole.effort <= fair_share / _FEWEST_BUNDLES_IN_A_SHARE:
            bundles.append(whole)
        else:
            bundles += [_bundle([item]) for item in group]
    return bundles


def _least_loaded(bundle: _Bundle, loads: Mapping[int, float], dice: random.Random) -> list[int]:
    """Pick the experts for a bundle.

    A little noise varies who is paired with whom, so that each expert can be compared with several others.
    """
    noisy_loads = {expert: loads[expert] + bundle.effort * dice.random() for expert in sorted(bundle.eligible)}
    return sorted(noisy_loads, key=lambda expert: noisy_loads[expert])[: bundle.experts_wanted]


def share_out(items: Sequence[WorkItem], loads: dict[int, float], dice: random.Random) -> dict[int, list[int]]:
    """Return the ids of the items that each expert gets, and add their effort to the expert's entry in `loads`.

    The items that fewest experts can take are given out first, and among those the largest.
    """
    bundles = _bundle_by_task(items, len(loads))
    dice.shuffle(bundles)
    bundles.sort(key=lambda bundle: (len(bundle.eligible), -bundle.effort))
    ids_by_expert: dict[int, list[int]] = {expert: [] for expert in loads}
    for bundle in bundles:
        for expert in _least_loaded(bundle, loads, dice):
            ids_by_expert[expert] += bundle.ids
            loads[expert] += bundle.effort
    return ids_by_expert
