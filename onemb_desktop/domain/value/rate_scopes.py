"""The domains and subsets that a rate can be chosen for."""

from dataclasses import dataclass
from typing import NamedTuple

from onemb_desktop.domain.terms import name_key
from onemb_desktop.domain.value.money import Rate


class ScopeKey(NamedTuple):
    """A scope's names in the form that is the same for every spelling."""

    domain: str
    subset: str


class RateScope(NamedTuple):
    """A domain's tasks, or those of one of its subsets. The domain of tasks that have none is empty."""

    domain: str
    subset: str = ""

    @property
    def key(self) -> ScopeKey:
        return ScopeKey(name_key(self.domain), name_key(self.subset))

    def is_subset_of(self, other: "RateScope") -> bool:
        """Say whether this is one of the subsets of the other's domain."""
        return bool(self.subset) and self.key.domain == other.key.domain


@dataclass(frozen=True)
class ScopeRate:
    """The rate that applies in a scope, with counts of the scope's tasks."""

    scope: RateScope
    tasks: int
    with_own_rate: int
    without_rate: int
    """Tasks with no rate at all."""
    rate: Rate | None
    inherited: bool
    """The subset has no rate, and this is its domain's."""
