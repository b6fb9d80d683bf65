"""The prices of models. Each change is logged, and the latest stands."""

from decimal import Decimal

from sqlmodel import func, select

from onemb_desktop.domain.judging.judges import Model, Prices
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.judging import StoredPrice


def standing_price_id(db: Database, model: Model) -> int | None:
    query = select(func.max(StoredPrice.id)).where(
        StoredPrice.address == model.endpoint.address, StoredPrice.model == model.name
    )
    with session_of(db) as session:
        return session.exec(query).one()


def read_prices(db: Database, model: Model) -> Prices | None:
    return prices_numbered(db, standing_price_id(db, model))


def prices_numbered(db: Database, price_id: int | None) -> Prices | None:
    if price_id is None:
        return None
    with session_of(db) as session:
        stored = session.get_one(StoredPrice, price_id)
    return Prices(
        input=Decimal(stored.input),
        cached=Decimal(stored.cached),
        output=Decimal(stored.output),
        currency=stored.currency,
        cache_write=None if stored.cache_write is None else Decimal(stored.cache_write),
    )


def log_prices(db: Database, model: Model, new_prices: Prices) -> None:
    """Log a model's prices, unless they are those that it has."""
    if new_prices == read_prices(db, model):
        return
    db.log(
        "price",
        db.sitting(),
        address=model.endpoint.address,
        model=model.name,
        input=str(new_prices.input),
        cached=str(new_prices.cached),
        output=str(new_prices.output),
        currency=new_prices.currency,
        cache_write=None if new_prices.cache_write is None else str(new_prices.cache_write),
    )
