"""What a sample of a given size would cost and buy."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SamplePlan:
    available: int
    drawn: int
    replaces: int
    """The size of the sample that a new one would discard."""
    marked_share: float
    outside: int
    """Responses that the sample cannot stand for: they have no text, or came after its first draw."""
    marks_drawn: int
    marks_each: float
    hours_each: float
    """Leaves out responses that are marked already."""
    half_width_of_one: float
    kappa: float
    measured: bool
    pace_measured: bool

    def half_width(self, n: int) -> float:
        """Of the 95% interval for κ, from the sample alone once it has n more responses."""
        return float(self.half_width_of_one / max(self.marks_drawn + n * self.marks_each, 1) ** 0.5)
