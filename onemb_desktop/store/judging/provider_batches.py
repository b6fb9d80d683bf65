"""The batches that were handed to providers."""

import json
import uuid
from collections.abc import Iterable
from decimal import Decimal

from sqlmodel import col, select

from onemb_desktop.domain.judging.batches import BatchState, ProviderBatch
from onemb_desktop.domain.judging.judges import Prices
from onemb_desktop.domain.terms import RaterId
from onemb_desktop.domain.value.money import Money
from onemb_desktop.store.file.database import Database, as_datetime, now
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.judging import StoredProviderBatch
from onemb_desktop.store.judging.prices import prices_numbered


def add_batch(
    db: Database,
    judge: RaterId,
    *,
    requests: int,
    dropped_parts: Iterable[str],
    price_id: int | None,
    worst_cost: Decimal,
    file_id: str | None,
) -> ProviderBatch:
    """Record a batch that is about to be sent."""
    db.insert(
        "provider_batch",
        uid=uuid.uuid4().hex,
        rater_id=judge,
        created=now(),
        requests=requests,
        dropped_parts=json.dumps(sorted(dropped_parts)),
        price_id=price_id,
        worst_cost=str(worst_cost) if price_id else None,
        state=BatchState.UNCONFIRMED.value,
        file_id=file_id,
    )
    return read_batches(db, judge)[-1]


def confirm_batch(db: Database, batch: ProviderBatch, remote_id: str) -> None:
    db.update("provider_batch", batch.id, {"state": BatchState.OUT.value, "remote_id": remote_id})


def hold_batch(db: Database, batch: ProviderBatch) -> None:
    db.update("provider_batch", batch.id, {"state": BatchState.HELD.value})


def close_batch(db: Database, batch: ProviderBatch, state: BatchState) -> None:
    db.update("provider_batch", batch.id, {"state": state.value})


def read_batches(db: Database, judge: RaterId) -> list[ProviderBatch]:
    """List a judge's batches, oldest first."""
    query = (
        select(StoredProviderBatch).where(StoredProviderBatch.rater_id == judge).order_by(col(StoredProviderBatch.id))
    )
    with session_of(db) as session:
        rows = session.exec(query).all()
    return [_as_batch(row, prices_numbered(db, row.price_id)) for row in rows]


def _as_batch(row: StoredProviderBatch, prices: Prices | None) -> ProviderBatch:
    assert row.id is not None
    return ProviderBatch(
        id=row.id,
        uid=row.uid,
        created=as_datetime(row.created),
        requests=row.requests,
        dropped_parts=tuple(json.loads(row.dropped_parts)),
        prices=prices,
        worst_cost=Money(Decimal(row.worst_cost), prices.currency) if prices and row.worst_cost else None,
        state=BatchState(row.state),
        file_id=row.file_id,
        remote_id=row.remote_id,
    )


def known_remote_ids(db: Database) -> set[str]:
    return {remote_id for (remote_id,) in db.run("SELECT remote_id FROM provider_batch WHERE remote_id IS NOT NULL")}
