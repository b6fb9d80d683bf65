"""A task's estimates."""

from collections import defaultdict
from decimal import Decimal

from onemb_desktop.domain.records import EstimateRecord
from onemb_desktop.domain.terms import RaterId, TaskId
from onemb_desktop.store import estimates
from onemb_desktop.store.intake.ledger import Ledger, Stated


def take_estimates(ledger: Ledger, task: TaskId, stated: Stated[EstimateRecord]) -> None:
    slots: dict[tuple[RaterId | None, int], Stated[EstimateRecord]] = defaultdict(list)
    unnamed = 0
    for file, record in stated:
        rater = ledger.expert(file, record, record.rater)
        unnamed += rater is None
        slots[rater, unnamed if rater is None else 1].append((file, record))
    for (rater, occurrence), group in slots.items():
        hours, record = ledger.agreed(group, ("hours",))["hours"], group[0][1]
        known = estimates.last_estimate(ledger.db, task, rater, occurrence)
        if known and known["hours"] and Decimal(known["hours"]) == hours:
            if known["provenance"] == record.provenance or (
                known["provenance"] and ledger.holds_back(record.task, standing=True)
            ):
                continue
        elif hours in estimates.imported_hours(ledger.db, task, rater, occurrence) and ledger.holds_back(record.task):
            continue
        (ledger.result.changed if known else ledger.result.added).estimates += 1
        estimates.add_estimate(
            ledger.db, ledger.batch, task, rater, hours,
            occurrence=occurrence, note=record.note, provenance=record.provenance, meta=record.meta,
        )  # fmt: skip
