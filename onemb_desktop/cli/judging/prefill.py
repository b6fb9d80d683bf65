"""Filling in what the options leave unsaid about a model."""

from dataclasses import replace

from onemb_desktop.cli import output
from onemb_desktop.domain.judging.judges import Model, Prices
from onemb_desktop.operations.judging.prices import judges_repriced_by, prefill_for
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.summaries.judging.judges import describe_listing, repricing_warning


def prefill_model(project: OpenProject, model: Model, prices: Prices | None) -> tuple[Model, Prices | None]:
    """Add the context size and the prices that were not given, where they are known, and say so."""
    prefill = prefill_for(project, model)
    if model.context_tokens is None and prefill.context_tokens:
        model = replace(model, context_tokens=prefill.context_tokens)
        output.warn(f"The context size is taken to be {prefill.context_tokens:,} tokens.", style="")
    if prices is None and prefill.listing:
        prices = prefill.listing.prices
        listed = f"USD {prices.input} in, {prices.cached} cached and {prices.output} out, per million tokens."
        output.warn(f"Prices: {listed} {describe_listing(prefill.listing)}", style="")
    elif prices is None and prefill.prices is None and not model.endpoint.is_local:
        output.warn("The price list lacks this model. Give its prices, or no cost is counted.", style="")
    output.warn(repricing_warning(judges_repriced_by(project, model, prices)))
    return model, prices
