"""What ProfBench's tasks and its judge's output have in common."""

from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.formats.containers.nested_fields import Fields, as_names, given_rater
from onemb_desktop.formats.containers.source import Source
from onemb_desktop.formats.table import cells

_WEIGHTS = {"critical": 4.0, "major": 3.0, "minor": 2.0, "additional": 1.0}
SortKey = tuple[float, tuple[str, ...]]


class ProfBenchCriterion(NamedTuple):
    """A criterion. It has no id, so the judge's output finds it by what it says."""

    text: str
    weight: float
    types: tuple[str, ...]

    @property
    def sort_key(self) -> SortKey:
        """Orders criteria of one wording alike in both files. Position cannot, as the judge's output is shuffled."""
        return self.weight, self.types


def take_criterion(fields: Fields) -> ProfBenchCriterion:
    return ProfBenchCriterion(
        text=fields.require(cells.text, "criterion_description"),
        weight=fields.require(_read_weight, "criterion_weight"),
        types=fields.take(as_names, "criterion_type") or (),
    )


def _read_weight(value: Any) -> float:
    word = cells.name(value).lower()
    if word not in _WEIGHTS:
        words = "Critical / Major / Minor / Additional"
        raise InputError(tr("{value} is not understood. Write {words}.", value=quoted(value), words=words))
    return _WEIGHTS[word]


def expert_name(source: Source) -> str:
    """Return the one name under which the experts' marks go, since the files do not say who made each."""
    return given_rater(source, RaterKind.EXPERT) or "ProfBench experts"
