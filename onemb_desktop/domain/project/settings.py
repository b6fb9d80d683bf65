"""A project's settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Any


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
    allow_na: bool = False
    score_allowance: Decimal = Decimal(5)
    """By how many points of 100 a judge's scores may differ from the experts'."""

    def by_name(self) -> dict[str, Any]:
        """Return each setting under the name that the project keeps and that `onemb set` takes."""
        return {
            "pass_mark": self.pass_mark,
            "kappa_bar": self.kappa_bar,
            "epsilon": self.epsilon,
            "benefits_factor": self.benefits_factor,
            "hours_per_year": self.hours_per_year,
            "value_basis": self.value_basis,
            "require_note": self.require_note,
            "local_only": self.local_only,
            "random_sample": self.random_sample,
            "approved_only": self.approved_only,
            "allow_na": self.allow_na,
            "score_allowance": self.score_allowance,
        }

    def with_changes(self, changes: Mapping[str, Any]) -> "Settings":
        """Return these settings with some changed, each named as in `by_name`."""
        named = self.by_name() | dict(changes)
        return Settings(
            pass_mark=named["pass_mark"],
            kappa_bar=named["kappa_bar"],
            epsilon=named["epsilon"],
            benefits_factor=named["benefits_factor"],
            hours_per_year=named["hours_per_year"],
            value_basis=named["value_basis"],
            require_note=named["require_note"],
            local_only=named["local_only"],
            random_sample=named["random_sample"],
            approved_only=named["approved_only"],
            allow_na=named["allow_na"],
            score_allowance=named["score_allowance"],
        )
