"""An expert's hours for a task."""

from dataclasses import dataclass
from decimal import Decimal

from onemb_desktop.domain.terms import Provenance

Steps = tuple[tuple[str, Decimal], ...]
"""Parts of the work, by name, whose hours add up to the estimate."""


@dataclass(frozen=True)
class Estimate:
    rater: str | None
    hours: Decimal
    """Of low, likely and high, the likely."""
    provenance: Provenance = Provenance.GENUINE
    low: Decimal | None = None
    high: Decimal | None = None
    steps: Steps = ()
    note: str = ""
    suggested: bool = False
    """A suggestion that a person accepted, and not their own figure."""
