"""Collecting a model's responses."""

import json
import os
from decimal import Decimal

import pytest

from onemb_desktop.domain.judging.runs import Control, RunLimits
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.project.opening import OpenProject

PRICES = ("--input-price", "2", "--cached-price", "1", "--output-price", "10")
both_protocols = pytest.mark.parametrize("provider", ["openai", "anthropic"])


@both_protocols
def test_collecting_keeps_cost_and_flags_what_is_cut_off(onemb, server, load, path, project, provider):
    turns = json.dumps(
        [
            {"role": "user", "content": "Hi"},
            {"role": "assistant", "content": "Yes?"},
            {"role": "user", "content": "Long"},
        ]
    )
    load(
        [
            ["task", "prompt", "system_prompt", "criterion_text"],
            ["a", "Short", "Be kind.", "secret rubric"],
            ["b", turns, "", "x"],
        ]
    )
    server.answer = lambda request: {
        "text": "An answer",
        "ending": {"openai": "length", "anthropic": "content_filter"}[provider] if "Long" in request.text else None,
    }
    command = (
        "collect",
        path,
        "--provider",
        provider,
        "--model",
        "small",
        "--base-url",
        server.address,
        *PRICES,
        "--yes",
        "--json",
    )
    assert [onemb(*command, "--samples", n).data["stored"] for n in (1, 2, 2)] == [2, 2, 0]
    rows = project().db.run("SELECT task_id, sample, cut_off, cost FROM response ORDER BY 1, 2").fetchall()
    assert [(task, sample, cut_off) for task, sample, cut_off, _ in rows] == [
        (1, 1, 0),
        (1, 2, 0),
        (2, 1, 1),
        (2, 2, 1),
    ]
    assert {Decimal(cost) for *_, cost in rows} == {Decimal("0.0023")}
    sent = "".join(request.text for request in server.requests)
    assert "Be kind." in sent
    assert "Yes?" in sent
    assert "secret rubric" not in sent
    assert "json_schema" not in sent


@pytest.mark.skipif("ONEMB_TEST_SERVER" not in os.environ, reason="set ONEMB_TEST_SERVER to a real server's address")
@both_protocols
def test_against_a_real_server(onemb, load, path, provider):
    load("task,prompt,criterion_text\na,Name the capital of France.,Says Paris.")
    where = (
        "--provider",
        provider,
        "--base-url",
        os.environ["ONEMB_TEST_SERVER"],
        "--model",
        os.environ.get("ONEMB_TEST_MODEL", "model"),
    )
    assert onemb("collect", path, *where, "--max-tokens", 60, "--yes", "--json").data["stored"] == 1
    onemb("judge", "add", path, "J", *where, "--max-tokens", 400)
    with OpenProject(path) as opened:
        state = JudgeRun(opened, "J").run(RunLimits(1), Control())
    assert (state.stopped, state.stored + state.failures.total()) == ("", 1)
    assert state.stored or provider == "anthropic"  # llama.cpp enforces the schema only on chat completions
    assert onemb("judge", "calls", path, "J", "--json").data["calls"][0]["usage"]["output"] > 0
