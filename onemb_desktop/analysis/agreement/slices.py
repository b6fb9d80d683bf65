"""A judge's agreement on parts of the project."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from onemb_desktop.analysis.agreement.measuring.counts import MARKS, UNLIKE, tasks_with_marks
from onemb_desktop.analysis.agreement.measuring.kappa import is_thin
from onemb_desktop.analysis.agreement.measuring.pairing import Pairing
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import NOT_SHARED, Criteria, Evidence, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

CRITERION_FIELDS = ("criterion", "criterion_type", "sign", "weight")
"""The fields whose slices are sets of criteria. The slices of the others are sets of responses."""
FIELDS = (*CRITERION_FIELDS, "domain", "subset", "model", "length", "tag")
_SYNONYMS = {
    "shared_criterion": "criterion",
    "type": "criterion_type",
    "penalty": "sign",
    "tags": "tag",
    "response_length": "length",
}

REWARD = "reward"
PENALTY = "penalty"
_LENGTHS = ("short", "medium", "long")


@dataclass(frozen=True)
class Slice:
    name: str
    n: int
    """Its paired marks."""
    tasks: int
    disagreements: int
    kappa: Figure
    thin: bool
    """Its interval may be too narrow."""


def field_named(name: str) -> str:
    """Return the field that a user means by this name, or refuse the name."""
    spelling = name.strip().lower().replace("-", "_").replace(" ", "_")
    field = _SYNONYMS.get(spelling, spelling)
    if field not in FIELDS:
        raise InputError(tr("{value} is not understood. Write {words}.", value=quoted(name), words=" / ".join(FIELDS)))
    return field


def dividing_fields(evidence: Evidence) -> tuple[str, ...]:
    """Return the fields that divide the project into two slices or more."""
    criteria = evidence.criteria
    values: dict[str, Iterable[object]] = {
        "criterion": criteria.shared_names,
        "criterion_type": chain.from_iterable(criteria.types),
        "sign": (criteria.weight < 0).tolist(),
        "weight": criteria.weight.tolist(),
        "model": (key.model for key in evidence.responses.keys),
        "length": filter(None, evidence.responses.length),
    }
    for field in ("domain", "subset", "tag"):
        values[field] = [name for task in evidence.tasks for name in task.groups(field) if name]
    return tuple(field for field in FIELDS if len(set(values[field])) > 1)


def slice_members(evidence: Evidence, field: str) -> dict[str, Ints]:
    """Return the positions of the criteria, or else of the responses, in each slice. One may be in several."""
    criteria = evidence.criteria
    responses = evidence.responses
    match field:
        case "criterion":
            return _shared_criteria(criteria)
        case "criterion_type":
            return _positions_by_name(criteria.types)
        case "sign":
            return {REWARD: np.flatnonzero(criteria.weight >= 0), PENALTY: np.flatnonzero(criteria.weight < 0)}
        case "weight":
            highest_first = np.unique(criteria.weight)[::-1]
            return {f"{weight:+g}": np.flatnonzero(criteria.weight == weight) for weight in highest_first}
        case "model":
            return _positions_by_name((key.model,) for key in responses.keys)
        case "length":
            return _thirds_by_length(responses.length)
        case _:
            names_of_task = [task.groups(field) for task in evidence.tasks]
            return _positions_by_name(names_of_task[task] for task in responses.task.tolist())


def _positions_by_name(names_of_items: Iterable[Iterable[str]]) -> dict[str, Ints]:
    """Return the positions of the items that bear each name, in the order of the names. An empty name is none."""
    positions = defaultdict(list)
    for position, names in enumerate(names_of_items):
        for name in names:
            positions[name].append(position)
    return {name: np.array(positions[name]) for name in sorted(positions) if name}


def _shared_criteria(criteria: Criteria) -> dict[str, Ints]:
    """Return the positions of each shared criterion's copies, in the order of the rubrics."""
    positions = defaultdict(list)
    for position, shared in enumerate(criteria.shared):
        if shared != NOT_SHARED:
            positions[criteria.shared_names[shared]].append(position)
    return {name: np.array(copies) for name, copies in positions.items()}


def _thirds_by_length(lengths: Sequence[int]) -> dict[str, Ints]:
    """Return the positions of the shortest, middle and longest third of the responses that have a text."""
    length = np.array(lengths, np.int64)
    has_text = length > 0
    if not has_text.any():
        return {}
    third = np.searchsorted(np.quantile(length[has_text], (1 / 3, 2 / 3)), length)
    return {name: np.flatnonzero(has_text & (third == number)) for number, name in enumerate(_LENGTHS)}


def measure_slices(pairing: Pairing, field: str, members_by_slice: dict[str, Ints]) -> tuple[Slice, ...]:
    """Measure the judge on each of a field's slices that has paired marks."""
    sums_on = pairing.sums_on_criteria if field in CRITERION_FIELDS else pairing.sums_on_responses
    slices = []
    for name, members in members_by_slice.items():
        sums = sums_on(members)
        if sums.any():
            slices.append(
                Slice(
                    name=name,
                    n=int(sums[:, MARKS].sum()),
                    tasks=tasks_with_marks(sums),
                    disagreements=int(sums[:, UNLIKE].sum()),
                    kappa=pairing.yardstick.kappa(sums),
                    thin=is_thin(sums, pairing.yardstick.methods),
                )
            )
    return tuple(slices)
