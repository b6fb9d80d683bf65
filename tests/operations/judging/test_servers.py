"""Servers that behave as real ones are reported to."""

import json
import subprocess
import sys
import threading
from importlib.metadata import version

import pytest

from onemb_desktop.llm.price_list import LIST_DATE
from tests.operations.judging.common import PRICES, tally


def failing(server, times, reply):
    good = server.answer
    server.answer = lambda request: reply if len(server.requests) <= times else good(request)


@pytest.mark.parametrize("status", [429, 503, 529])
def test_a_busy_server_uses_up_no_retries(add, run, server, monkeypatch, status):
    monkeypatch.setattr("onemb_desktop.llm.runner.LONGEST_PAUSE", 0.002)
    failing(
        server, 20, (status, '{"error": {"message": "You exceeded your current quota."}}', {"Retry-After": "86400"})
    )
    add()
    assert run("--retries", 1, "--concurrency", 1)["stored"] == 6


def test_a_server_that_stays_busy_stops_the_run(add, run, server, monkeypatch):
    monkeypatch.setattr("onemb_desktop.llm.runner.PATIENCE", 0.05)
    server.answer = lambda _: (429, "{}")
    add()
    done = run("--concurrency", 1, status=1)
    assert ("daily quota" in done["stopped"], done["failures"]) == (True, {"rate_limited": 1})


def test_empty_content_is_asked_for_again_without_the_schema(add, run, server):
    good = server.answer
    in_thinking = {"text": "", "message": {"reasoning_content": server.verdict("no")}}
    server.answer = lambda request: in_thinking if "response_format" in request.body else good(request)
    add()
    assert (run("--concurrency", 1)["stored"], len(server.requests)) == (6, 7)


def test_one_empty_reply_does_not_cost_the_rest_their_schema(add, run, server):
    good = server.answer
    server.answer = lambda request: "" if len(server.requests) == 2 else good(request)
    add()
    run("--concurrency", 1)
    assert ["response_format" in request.body for request in server.requests] == [True, True, False, *[True] * 4]


def test_a_model_that_thinks_only_when_streaming_is_told_not_to(add, run, server):
    good = server.answer
    refusal = (400, '{"error": {"message": "enable_thinking must be set to false for non-streaming calls"}}')
    server.answer = lambda request: good(request) if request.body.get("enable_thinking") is False else refusal
    add()
    assert (run("--concurrency", 1)["stored"], len(server.requests)) == (6, 7)


@pytest.mark.parametrize(
    ("provider", "usage", "more_prices", "millionths"),
    [
        ("openai", {"total_tokens": 2050}, (), 800 * 2 + 200 + 1050 * 10),
        ("openai", {"prompt_tokens_details": {"cache_write_tokens": 600}}, (), 400 * 2 + 600 * 2.5 + 500),
        ("anthropic", {"cache_creation_input_tokens": 100}, (), 800 * 2 + 100 * 2.5 + 200 + 500),
        ("anthropic", {"cache_creation_input_tokens": 100}, ("--cache-write-price", 4), 800 * 2 + 400 + 200 + 500),
    ],
)
def test_hidden_thinking_and_cache_writes_are_billed(add, run, server, provider, usage, more_prices, millionths):
    server.answer = lambda _: {"text": server.verdict("yes"), "usage": usage}
    add(*PRICES, *more_prices, provider=provider)
    assert run()["spend"]["USD"] == pytest.approx(6 * millionths / 1e6)


def test_the_cache_is_marked_where_a_model_needs_it_and_the_words_stay(add, run, server, onemb, path):
    def preview(model):
        add(name=model, model=model)
        return onemb("judge", "preview", path, model, "--json").data

    words = preview("gpt-5.5")["messages"][1]["content"]
    for model, mark in {"gpt-6-sol": "prompt_cache_breakpoint", "anthropic/claude": "cache_control"}.items():
        opening, closing = preview(model)["messages"][1]["content"]
        assert (opening["text"] + closing["text"], mark in opening, mark in closing) == (words, True, False)
    assert "prompt_cache" not in json.dumps(preview("gpt-35-turbo"))

    good = server.answer
    refusal = (400, '{"error": {"message": "Unknown parameter: prompt_cache_options"}}')
    server.answer = lambda request: refusal if "prompt_cache" in request.text else good(request)
    assert run("--concurrency", 1, name="gpt-6-sol")["stored"] == 6
    assert server.requests[0].body["prompt_cache_options"] == {"mode": "explicit"}
    assert (len(server.requests), "response_format" in server.requests[-1].body) == (7, True)


@pytest.mark.parametrize("model", ["gpt-oss:120b-cloud", "glm:cloud", "renamed"])
def test_a_model_that_ollama_forwards_is_not_local(add, server, onemb, path, model):
    server.ollama_models = [{"name": "renamed:latest", "remote_host": "https://ollama.com:443"}, {"name": "small"}]
    add(model=model)
    add(name="Here")
    notice = " ".join(onemb("judge", "run", path, "J", "--dry-run").out.split())
    assert ("passes them on to Ollama's cloud" in notice, "Nothing leaves" in notice) == (True, False)
    assert "Add --yes" in onemb("judge", "run", path, "J", status=2).err
    onemb("set", path, "local_only", "yes")
    for command in ("run", "test"):
        assert "Ollama's cloud" in " ".join(onemb("judge", command, path, "J", "--yes", status=2).err.split())
    assert server.requests == []
    onemb("judge", "run", path, "Here", "--trial")


@pytest.mark.parametrize(
    ("characters", "reply", "stored"),
    [
        (12_000, {"tokens": 4000}, 0),
        (12_000, {"tokens": 7000}, 3),
        (4_000, {"tokens": 2050, "more": {"system_fingerprint": "fp_ollama"}}, 0),
        (4_000, {"tokens": 2050}, 3),
    ],
)
def test_silent_cutting_is_caught_in_chinese(add, run, server, load, characters, reply, stored):
    load([["task", "model", "response"], ["t0", "long", "合同约定的违约金过高" * (characters // 10)]])
    server.answer = lambda _: {"text": server.verdict("yes"), **reply}
    add()
    assert run("--model", "long", status=0 if stored else 1)["stored"] == stored


def test_azure_gets_its_query_and_its_own_header(add, run, server, onemb, path, monkeypatch):
    monkeypatch.setenv("MY_KEY", "secret-key")
    address = server.address.replace("/v1", "/openai/deployments/d/chat/completions?api-version=2024-10-21")
    options = ("judge", "add", path, "J", "--preset", "azure", "--model", "d", "--key-env", "MY_KEY")
    assert "--base-url" in onemb(*options, status=2).err
    assert "hidden" not in onemb(*options, "--base-url", f"{address}&key=hidden", status=2).err
    onemb(*options, "--base-url", address)
    run()
    request = server.requests[0]
    assert request.path == "/openai/deployments/d/chat/completions?api-version=2024-10-21"
    assert (request.headers["api-key"], "authorization" in request.headers) == ("secret-key", False)


def test_prices_and_context_are_prefilled_with_their_date_and_never_over_the_leads_own(add, onemb, path):
    assert (version("genai-prices"), LIST_DATE.isoformat()) == ("0.4.2", "2026-12-28")
    options = ("--preset", "openai", "--model", "gpt-4o-mini")
    assert "2026-12-28" in onemb("judge", "add", path, "J", *options).err
    listed = tally(onemb, path)
    assert (listed["prices"]["output"], listed["judge"]["config"]["model"]["context_tokens"]) == (0.6, 128_000)
    onemb("judge", "price", path, "J", *PRICES)
    onemb("judge", "add", path, "K", *options)
    add(name="Local", model="gpt-4o-mini")
    assert (tally(onemb, path, "K")["prices"]["output"], tally(onemb, path, "Local")["prices"]) == (10, None)


def test_calls_in_flight_at_a_crash_are_of_unknown_cost(add, run, server, onemb, path):
    arrived, release = threading.Semaphore(0), threading.Event()
    good = server.answer
    server.answer = lambda _: (arrived.release(), release.wait(30), None)[-1]
    add(*PRICES)
    command = [sys.executable, "-m", "onemb_desktop", "judge", "run", path, "J", "--yes", "--concurrency", "3"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as running:
        assert all(arrived.acquire(timeout=30) for _ in range(3))
        while_running = tally(onemb, path)["unknown_cost"]
        running.kill()
    release.set()
    server.answer = good
    assert (while_running, tally(onemb, path)["unknown_cost"]) == (0, 3)
    assert (run()["unknown_cost"], tally(onemb, path)["unknown_cost"]) == (0, 3)


@pytest.mark.parametrize(
    ("reply", "text", "flagged"),
    [
        ("<think>A draft.</think>\n\nIt is 4.", "It is 4.", 0),
        ("A draft.\n</think>\nIt is 4.", "It is 4.", 0),
        ("Close it with </think> in the prompt.", "Close it with </think> in the prompt.", 0),
        ("A draft.</think>It is 4.", "It is 4.", 0),
        ("<|channel|>analysis<|message|>A draft.<|end|><|channel|>final<|message|>It is 4.", "It is 4.", 0),
        ("<think>A draft, and", "", 1),
        ({"text": "", "ending": "length"}, "", 1),
        ({"text": None, "message": {"reasoning_content": "A draft."}}, "", 1),
    ],
)
def test_thinking_stays_in_the_call_and_is_no_part_of_the_response(
    add, run, server, onemb, path, project, reply, text, flagged
):
    good, server.answer = server.answer, lambda _: reply
    onemb("collect", path, "--provider", "openai", "--model", "new", "--base-url", server.address, "--task", "t0")
    stored = "SELECT text, cut_off FROM response JOIN response_text ON id = response_id WHERE model = 'new'"
    assert (project().db.run(stored).fetchall(), len(server.requests)) == ([(text, flagged)], 1)
    assert ("A draft" in project().db.value("SELECT reply FROM call_body")) == ("A draft" in str(reply))
    server.answer = good
    add()
    assert run("--model", "new")["stored"] == 3
    assert "A draft" not in server.requests[-1].text
    assert (text or "The response is empty") in server.requests[-1].text


def test_an_imported_response_is_sent_whole_and_its_thinking_is_named(add, onemb, path, load):
    load([["task", "model", "response"], ["t0", "r1", "<think>Hm.</think>Four."]])
    add()
    assert "begin with a model's thinking" in onemb("judge", "run", path, "J", "--dry-run").out
