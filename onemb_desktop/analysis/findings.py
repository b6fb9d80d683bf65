"""A report's figures, from its grounds alone; and the same as plain data, to be carried and compared."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from decimal import Decimal
from enum import Enum
from typing import Any

from onemb_desktop.analysis.agreement import Agreement, Trouble, audit
from onemb_desktop.analysis.standings.penalties import Wordings
from onemb_desktop.analysis.standings.study import FOR_REPORT, Asked, Part, Study, study
from onemb_desktop.analysis.value import Valuation, value
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.grounds import Grounds
from onemb_desktop.domain.reports import Kind, Section
from onemb_desktop.domain.terms import CriterionId, RaterKind

METHODS = 1
"""Raise it, and add to CORRECTIONS, whenever a release changes a figure."""
CORRECTIONS: dict[int, tuple[str, ...]] = {}
"""For each version of the methods, the keys of the figures that it corrected; * stands for any name."""

_INPUTS = ("settings", "asked", "estimates", "rate", "exchange", "index", "calibration")
_NAMED_BY = ("judge", "model", "task")


@dataclass(frozen=True)
class Findings:
    """None where the report leaves that subject out."""

    agreement: Agreement | None
    study: Study | None
    value: Valuation | None
    calibration: Agreement | None = None
    """The audit, where scores or earnings rest on a judge's verdicts and experts have marks to check them by."""


def worded(found: Agreement, evidence: Evidence, wordings: Wordings) -> Agreement:
    """With the wording of the criteria that it lists."""

    def named(troubles: tuple[Trouble, ...]) -> tuple[Trouble, ...]:
        ids = [CriterionId(evidence.criteria.ids[one.index]) for one in troubles]
        texts = wordings(set(ids))
        return tuple(
            replace(one, criterion=texts[id_][0], text=texts[id_][1]) for one, id_ in zip(troubles, ids, strict=True)
        )

    judges = tuple(replace(judge, most_missed=named(judge.most_missed)) for judge in found.judges)
    return replace(found, judges=judges, most_split=named(found.most_split))


def findings(grounds: Grounds, wordings: Wordings = lambda ids: dict.fromkeys(ids, ("", ""))) -> Findings:
    evidence, options = grounds.evidence, grounds.options
    asked = FOR_REPORT if Section.ANALYSES in (options.sections or ()) else Asked((Part.LEADERBOARD,))
    found = Findings(
        worded(audit(evidence, None, ("criterion_type", "domain")), evidence, wordings)
        if Kind.AUDIT in options.topics
        else None,
        study(evidence, options.rater, wordings, asked) if Kind.EVALUATION in options.topics else None,
        value(evidence, options.rater) if Kind.VALUATION in options.topics else None,
    )
    by_judge = any(part and part.basis.is_judge for part in (found.study and found.study.scores, found.value))
    if by_judge and evidence.raters_with_marks(RaterKind.EXPERT):
        return replace(found, calibration=found.agreement or audit(evidence))
    return found


def _name(item: object) -> str | None:
    names = [name for key in (*_NAMED_BY, "condition") if isinstance(name := getattr(item, key, None), str) and name]
    return " / ".join(names) if names else None


def as_data(found: Any) -> Any:
    """Its numbers and verdicts, without any text. Judges, models and tasks go by name, so that order is free."""
    if isinstance(found, Enum):
        return found.value
    if isinstance(found, str):
        return None
    if isinstance(found, Decimal | float):
        return float(f"{found:.12g}")
    if is_dataclass(found):
        found = {one.name: getattr(found, one.name) for one in fields(found) if one.name not in _INPUTS}
    elif isinstance(found, tuple | list):
        named = {_name(item): item for item in found}
        if None in named or len(named) < len(found):
            items = list(map(as_data, found))
            return items if any(item is not None for item in items) else None
        found = named
    if isinstance(found, Mapping):
        return {str(key): data for key, item in found.items() if (data := as_data(item)) is not None} or None
    return found.item() if hasattr(found, "item") else found


def differences(then: Any, now: Any, key: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each figure of `then` that `now` lacks or gives otherwise. A later release may give more."""
    if isinstance(then, dict):
        for name, item in then.items():
            yield from differences(item, now.get(name) if isinstance(now, dict) else None, f"{key}/{name}".lstrip("/"))
    elif isinstance(then, list):
        for n, item in enumerate(then):
            yield from differences(item, now[n] if isinstance(now, list) and n < len(now) else None, f"{key}/{n + 1}")
    elif type(then) in (int, float) and type(now) in (int, float):
        if not math.isclose(then, now, rel_tol=1e-9, abs_tol=1e-7):
            yield key, then, now
    elif then is not None and then != now:
        yield key, then, now
