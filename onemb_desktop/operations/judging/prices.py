"""Pricing models. Prices belong to a model at an address, so several judges may share them."""

from typing import NamedTuple

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.judges import Judge, JudgeConfig, Listing, Model, Prices
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import name_key
from onemb_desktop.domain.value.money import currency_code
from onemb_desktop.llm.price_list import look_up
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import judges
from onemb_desktop.store.judging.prices import log_prices
from onemb_desktop.store.judging.prices import read_prices as latest_prices
from onemb_desktop.text.numbers import unambiguous


def parse_prices(
    input_text: str, cached_text: str, output_text: str, currency: str, cache_write_text: str = ""
) -> Prices | None:
    """Read typed prices, or return None if all are empty. Cached input costs as other input does, unless given."""
    if not (input_text + cached_text + output_text + cache_write_text).strip():
        return None
    if not (input_text.strip() and output_text.strip()):
        raise InputError(tr("Give both the input and the output price, or neither."))
    input_price = unambiguous(input_text)
    cached_price = unambiguous(cached_text.strip() or input_text)
    output_price = unambiguous(output_text)
    cache_write = unambiguous(cache_write_text) if cache_write_text.strip() else None
    if min(input_price, cached_price, output_price, cache_write or 0) < 0:
        raise InputError(tr("A price cannot be negative."))
    return Prices(input_price, cached_price, output_price, currency_code(currency), cache_write)


def read_prices(project: OpenProject, model: Model) -> Prices | None:
    with project.db.read():
        return latest_prices(project.db, model)


class Prefill(NamedTuple):
    """What to put in a model's empty fields."""

    prices: Prices | None
    context_tokens: int | None
    listing: Listing | None
    """Where the prices are from, unless they are the project's own."""


def prefill_for(project: OpenProject, model: Model) -> Prefill:
    """Take the project's prices for a model, or else the list's; and the list's context size, or its server's."""
    listing = look_up(model)
    context_tokens = listing.context_tokens if listing else model.endpoint.server.context_tokens
    own_prices = read_prices(project, model)
    if own_prices or listing is None:
        return Prefill(own_prices, context_tokens, listing=None)
    return Prefill(listing.prices, context_tokens, listing)


def set_prices(project: OpenProject, model: Model, prices: Prices) -> None:
    """Price a model's calls from now on. Earlier ones keep the cost that they had."""
    with project.db.write():
        log_prices(project.db, model, prices)


def judges_repriced_by(project: OpenProject, model: Model, prices: Prices | None, besides: str = "") -> list[str]:
    """Name the judges, other than `besides`, whose prices would change if this model were given these."""
    if prices is None:
        return []
    with project.db.read():
        if latest_prices(project.db, model) in (None, prices):
            return []
        names = [judge.name for judge in judges.read_all(project.db) if _uses_model(judge, model)]
    return [name for name in names if name_key(name) != name_key(besides)]


def _uses_model(judge: Judge, model: Model) -> bool:
    if not isinstance(judge.config, JudgeConfig):
        return False
    return judge.config.model.endpoint.address == model.endpoint.address and judge.config.model.name == model.name
