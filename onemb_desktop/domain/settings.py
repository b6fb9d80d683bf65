"""A project's settings."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum


class ValueBasis(StrEnum):
    """Which value counts for a task that has both."""

    ESTIMATE = "estimate"
    GIVEN = "given"


@dataclass(frozen=True)
class Settings:
    pass_mark: Decimal = Decimal("0.7")
    kappa_bar: Decimal = Decimal("0.6")
    epsilon: Decimal = Decimal("0.2")
    benefits_factor: Decimal = Decimal("1.3")
    hours_per_year: Decimal = Decimal(2080)
    value_basis: ValueBasis = ValueBasis.ESTIMATE
    require_note: bool = False
    local_only: bool = False
    random_sample: bool = False
    approved_only: bool = False
