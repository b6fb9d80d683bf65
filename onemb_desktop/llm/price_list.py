"""What a hosted model costs and how much it reads, from the list that comes with onemb. Nothing is fetched."""

from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.judging.judges import Listing, Model, Prices

LIST_DATE = date(2026, 12, 28)
"""When the pinned release of genai-prices was published."""


def look_up(model: Model) -> Listing | None:
    """Find a model by its name and its server's address."""
    if model.endpoint.is_local or not model.name:
        return None
    from genai_prices.data_snapshot import get_snapshot  # noqa: PLC0415 (takes a second to load)

    try:
        _, listed = get_snapshot().find_provider_model(model.name, None, None, model.endpoint.without_query)
    except LookupError:
        return None
    today = listed.get_prices(datetime.now(UTC))
    input_price = _base_price(today.input_mtok)
    output_price = _base_price(today.output_mtok)
    if input_price is None or output_price is None:
        return None
    cached_price = _base_price(today.cache_read_mtok)
    prices = Prices(
        input=input_price,
        cached=input_price if cached_price is None else cached_price,
        output=output_price,
        cache_write=_base_price(today.cache_write_mtok),
    )
    tiers = getattr(today.input_mtok, "tiers", ())
    return Listing(prices, listed.context_window, LIST_DATE, dearer_above=tiers[0].start if tiers else None)


def _base_price(price: Any) -> Decimal | None:
    """Return a plain price, or the one for short prompts where it rises with their length."""
    return price if price is None or isinstance(price, Decimal) else Decimal(price.base)
