import json

import pytest

from onemb_desktop.domain.judging.servers import Endpoint, Provider
from onemb_desktop.llm.refusals import Refusal

QUOTA = "You exceeded your current quota, please check your plan and billing details."
GATEWAY = "https://gateway.example/v1"
DASHSCOPE = "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"


def error(message, **fields):
    return {"error": {"message": message, **fields}}


@pytest.mark.parametrize(
    ("address", "status", "body", "meaning"),
    [
        (None, 429, error(QUOTA, code="insufficient_quota"), "NO_CREDIT"),
        (GATEWAY, 429, error(QUOTA, code="insufficient_quota"), "NO_CREDIT"),
        (DASHSCOPE, 429, error(QUOTA, code="insufficient_quota"), "BUSY"),
        (GATEWAY, 429, [error(QUOTA, code=429, status="RESOURCE_EXHAUSTED")], "BUSY"),
        (GATEWAY, 429, {"message": "Too many tokens, please wait."}, "BUSY"),
        (None, 429, error("Request too large for gpt on tokens per min", code="rate_limit_exceeded"), "TOO_LONG"),
        (GATEWAY, 400, error("Too many tokens."), "TOO_LONG"),
        (GATEWAY, 529, error("Overloaded", type="overloaded_error"), "OVERLOADED"),
        (GATEWAY, 503, error("Loading a model with this context size"), "OVERLOADED"),
        (GATEWAY, 403, error("Your input was flagged", metadata={"reasons": ["violence"]}), "MODERATED"),
        (GATEWAY, 400, error("Filtered; mind the temperature.", code="content_filter"), "MODERATED"),
        (GATEWAY, 403, error("Not allowed."), "BAD_KEY"),
        (GATEWAY, 400, [error("API key not valid.")], "BAD_KEY"),
        (GATEWAY, 400, error("Your credit balance is too low.", type="invalid_request_error"), "NO_CREDIT"),
        (GATEWAY, 400, {"error": "model 'x' not found"}, "NO_MODEL"),
        (GATEWAY, 400, [], "REJECTED"),
    ],
)
def test_the_code_and_the_status_come_before_the_wording(address, status, body, meaning):
    assert Refusal(Endpoint.at(Provider.OPENAI, address), status, json.dumps(body)).trouble.name == meaning


def test_a_wait_is_read_from_the_message_and_a_message_from_a_list():
    refusal = Refusal(Endpoint.at(Provider.OPENAI), 429, json.dumps([error("Please retry in 12.5s.")]))
    assert (refusal.seconds_to_wait, refusal.message) == (12.5, "“Please retry in 12.5s.”")
