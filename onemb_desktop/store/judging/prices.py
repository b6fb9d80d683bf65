"""The prices of models. Each change is logged, and the latest stands."""

from decimal import Decimal

from sqlmodel import col, select

from onemb_desktop.domain.judging.judges import Model, Prices
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.file.orm import session_of
from onemb_desktop.store.file.tables.judging import StoredPrice


def read_prices(db: Database, model: Model) -> Prices | None:
    query = (
        select(StoredPrice)
        .where(StoredPrice.address == model.endpoint.address, StoredPrice.model == model.name)
        .order_by(col(StoredPrice.id).desc())
        .limit(1)
    )
    with session_of(db) as session:
        stored = session.exec(query).first()
    if stored is None:
        return None
    return Prices(
        input=Decimal(stored.input),
        cached=Decimal(stored.cached),
        output=Decimal(stored.output),
        currency=stored.currency,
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
    )
