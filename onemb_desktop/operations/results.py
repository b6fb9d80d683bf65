"""A project's figures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from onemb_desktop.analysis.agreement import Agreement, audit
from onemb_desktop.analysis.findings import worded
from onemb_desktop.analysis.value import Valuation, value
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations.project import Project
from onemb_desktop.store import evidence, review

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


def audit_of(
    project: Project, facts: Evidence, reference: str | None, by: Sequence[str], epsilon: float | None = None
) -> Agreement:
    """The audit, with the wording of the criteria that it lists."""
    found = audit(facts, reference, by, epsilon)
    with project.db.read():
        return worded(found, facts, partial(review.wordings, project.db))


def agreement(
    project: Project, reference: str | None = None, by: Sequence[str] = (), epsilon: float | None = None
) -> Result[Agreement]:
    facts = evidence.read(project.db)
    return with_raters(facts, audit_of(project, facts, reference, by, epsilon))


def valuation(project: Project, rater: str | None = None, *, or_judge: bool = False) -> Result[Valuation]:
    facts = evidence.read(project.db)
    return with_raters(facts, value(facts, default_rater(facts) if rater is None and or_judge else rater))
