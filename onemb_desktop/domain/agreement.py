"""The audit's records that need no NumPy: a criterion's wording, and the plan of a sample."""

import math
from dataclasses import dataclass
from typing import NamedTuple

BATCHES = 5
"""How many a new sample is divided into."""


class CriterionWording(NamedTuple):
    key: str
    """Its id within its task."""
    text: str


@dataclass(frozen=True)
class SamplePlan:
    """What drawing more responses would cost and buy."""

    available: int
    """Responses that may still be drawn."""
    drawn: int
    """Responses in the sample that would be extended."""
    replaces: int
    """The size of the sample that a new one would discard."""
    marked_share: float
    """The share of the available responses that an expert has finished already."""
    outside: int
    """Responses that the sample cannot stand for: they have no text, or came after its first draw."""
    marks_drawn: int
    """The marks that the responses drawn so far call for."""
    marks_per_response: float
    hours_per_response: float
    """Leaves out responses that are marked already."""
    experts_per_mark: float
    """How many experts the hours allow for on each response."""
    marks_to_settle: float
    """How many would tell a judge from a bar that lies 0.05 from it."""
    is_stopped: bool
    """The sample that would be extended has batches that were called off."""
    half_width_of_one_mark: float
    kappa: float
    kappa_measured: bool
    pace_measured: bool

    @property
    def responses_to_settle(self) -> int:
        """How many more the sample would need for `marks_to_settle`, whether or not there are so many."""
        return max(math.ceil((self.marks_to_settle - self.marks_drawn) / max(self.marks_per_response, 1)), BATCHES)

    @property
    def suggested(self) -> int:
        return min(self.responses_to_settle, self.available)

    def marks(self, responses: int) -> int:
        """Return about how many marks this many more responses call for."""
        return round(responses * self.marks_per_response)

    def hours(self, responses: int) -> float:
        """Return the experts' hours for this many more responses."""
        return responses * self.hours_per_response

    def half_width(self, responses: int) -> float:
        """Return half of the 95% interval for κ, from the sample alone once it has this many more responses."""
        marks = self.marks_drawn + responses * self.marks_per_response
        return float(self.half_width_of_one_mark / max(marks, 1) ** 0.5)
