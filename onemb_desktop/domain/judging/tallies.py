"""What a judge has done and cost so far."""

from dataclasses import dataclass
from decimal import Decimal

from onemb_desktop.domain.judging.batches import ProviderBatch
from onemb_desktop.domain.judging.judges import Judge, Prices


@dataclass(frozen=True)
class JudgeTally:
    judge: Judge
    verdicts: int
    """Usable verdicts of the first run."""
    unscored: int
    runs: int
    consistency: float | None
    """Of the criteria with a verdict in two runs or more, the share on which all runs agree."""
    spend: dict[str, Decimal]
    """By currency."""
    prices: Prices | None
    unknown_cost: int
    """Calls that may have been billed, and have no cost recorded."""
    on_unread_files: int = 0
    """Verdicts that release 0.1.0 gave without reading the response's documents."""
    open_batches: tuple[ProviderBatch, ...] = ()
