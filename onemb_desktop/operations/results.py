"""A project's figures."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.terms import RaterKind

T = TypeVar("T")


@dataclass(frozen=True)
class Result(Generic[T]):
    """Figures, with the raters whose marks they could be computed from instead."""

    figures: T
    experts: tuple[str, ...]
    judges: tuple[str, ...]


def with_raters(facts: Evidence, figures: T) -> Result[T]:
    experts, judges = (tuple(facts.raters[n].name for n in facts.raters_with_marks(kind)) for kind in RaterKind)
    return Result(figures, experts, judges)


def default_rater(facts: Evidence) -> str | None:
    """None, for the experts' reference; but where no expert has marked anything, the first judge."""
    judges = facts.raters_with_marks(RaterKind.JUDGE)
    return facts.raters[judges[0]].name if judges and not facts.raters_with_marks(RaterKind.EXPERT) else None
