"""What the verbs that compute figures share: whose marks to use, and whose else could be used."""

from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from onemb_desktop.analysis.agreement.audit import JudgeCheck, check_scoring_judge
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.terms import RaterKind

T = TypeVar("T")


@dataclass(frozen=True)
class Result(Generic[T]):
    """Figures, with the raters whose marks they could be computed from instead."""

    figures: T
    experts: tuple[str, ...]
    judges: tuple[str, ...]
    judge_check: JudgeCheck | None = None
    """Where the figures rest on a judge's verdicts."""


def with_raters(facts: Evidence, figures: T) -> Result[T]:
    """Return the figures with the names of the experts and the judges who have marks."""
    return Result(
        figures, experts=_names_with_marks(facts, RaterKind.EXPERT), judges=_names_with_marks(facts, RaterKind.JUDGE)
    )


def with_judge_check(facts: Evidence, figures: T, rater: str | None) -> Result[T]:
    """Do as `with_raters` does and, if `rater` is a judge, add what is known of its fitness."""
    return replace(with_raters(facts, figures), judge_check=check_scoring_judge(facts, rater) if rater else None)


def default_rater(facts: Evidence) -> str | None:
    """Return None, for the experts' reference; but where no expert has marked anything, the first judge's name."""
    judges = _names_with_marks(facts, RaterKind.JUDGE)
    if judges and not facts.raters_with_marks(RaterKind.EXPERT):
        return judges[0]
    return None


def _names_with_marks(facts: Evidence, kind: RaterKind) -> tuple[str, ...]:
    return tuple(facts.raters[position].name for position in facts.raters_with_marks(kind))
