"""A judge's agreement on parts of the project."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from onemb_desktop.analysis.agreement import statistics
from onemb_desktop.analysis.agreement.pairing import Pairing, figure, is_thin
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import Evidence, Ints
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.language import tr

FIELDS = ("criterion_type", "sign", "weight", "domain", "subset", "model", "length", "tag")
_SYNONYMS = {"type": "criterion_type", "penalty": "sign", "tags": "tag", "response_length": "length"}
_OF_CRITERIA = FIELDS[:3]
REWARD, PENALTY = "reward", "penalty"
LENGTHS = ("short", "medium", "long")


@dataclass(frozen=True)
class Slice:
    name: str
    n: int
    tasks: int
    disagreements: int
    kappa: Figure
    thin: bool
    """Its interval may be too narrow."""


def field_named(name: str) -> str:
    key = name.strip().lower().replace("-", "_").replace(" ", "_")
    if (key := _SYNONYMS.get(key, key)) not in FIELDS:
        raise InputError(tr("{value} is not understood. Write {words}.", value=quoted(name), words=" / ".join(FIELDS)))
    return key


def of_criteria(field: str) -> bool:
    return field in _OF_CRITERIA


def _grouped(names: Iterable[Iterable[str]]) -> dict[str, Ints]:
    found = defaultdict(list)
    for index, own in enumerate(names):
        for name in own:
            found[name].append(index)
    return {name: np.array(found[name]) for name in sorted(found) if name}


def groups(evidence: Evidence, field: str) -> dict[str, Ints]:
    """The criteria, or else the responses, in each slice. One may be in several."""
    criteria, responses = evidence.criteria, evidence.responses
    match field:
        case "criterion_type":
            return _grouped(criteria.types)
        case "sign":
            return {REWARD: np.flatnonzero(criteria.weight >= 0), PENALTY: np.flatnonzero(criteria.weight < 0)}
        case "weight":
            return {
                f"{weight:+g}": np.flatnonzero(criteria.weight == weight) for weight in np.unique(criteria.weight)[::-1]
            }
        case "model":
            return _grouped((key.model,) for key in responses.keys)
        case "length":
            length = np.array(responses.length, np.int64)
            if not (known := length > 0).any():
                return {}
            third = np.searchsorted(np.quantile(length[known], (1 / 3, 2 / 3)), length)
            return {name: np.flatnonzero(known & (third == n)) for n, name in enumerate(LENGTHS)}
    names = [task.groups(field) for task in evidence.tasks]
    return _grouped(names[task] for task in responses.task.tolist())


def slices(pairing: Pairing, field: str, parts: dict[str, Ints]) -> tuple[Slice, ...]:
    found = []
    for name, chosen in parts.items():
        counts = pairing.of_criteria(chosen) if of_criteria(field) else pairing.of_responses(chosen)
        if n := int(counts.sum()):
            wrong, tasks = int(counts[:, 1:3].sum()), int(counts.any(axis=1).sum())
            found.append(Slice(name, n, tasks, wrong, figure(counts, statistics.kappa, -1), is_thin(counts)))
    return tuple(found)
