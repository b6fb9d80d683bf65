import pytest

PRICES = ("--input-price", "2", "--cached-price", "1", "--output-price", "10")
COST_OF_A_CALL = (800 * 2 + 200 + 500) / 1e6
both_protocols = pytest.mark.parametrize("provider", ["openai", "anthropic"])


def tally(onemb, path, name="J"):
    tallies = onemb("judge", "list", path, "--json").data["judges"]
    return next(tally for tally in tallies if tally["judge"]["name"] == name)
