"""A criterion of a response on which the experts' marks call for a ruling."""

from enum import StrEnum
from typing import NamedTuple

from onemb_desktop.domain.terms import CriterionId, ResponseId


class DisputeCause(StrEnum):
    """Where several apply, the first of these is named."""

    RULINGS_DIFFER = "rulings-differ"
    CONFLICT = "conflict"
    TIE = "tie"
    UNSURE = "unsure"


class Dispute(NamedTuple):
    response: ResponseId
    criterion: CriterionId
    task: str
    model: str
    condition: str
    sample: int
    criterion_key: str
    text: str
    cause: DisputeCause
    settled: bool
    """The rulings on it have a strict majority."""

    @property
    def place(self) -> tuple[ResponseId, CriterionId]:
        return self.response, self.criterion
