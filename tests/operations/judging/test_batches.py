"""Providers' batches, through the real SDKs."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

import pytest

from onemb_desktop.domain.errors import CancelledError
from onemb_desktop.llm.batches.services import AnthropicBatches, OpenAIBatches
from onemb_desktop.operations.judging.batches.collecting import collect_batches
from onemb_desktop.operations.tasks import editing
from onemb_desktop.operations.tasks.reading import task_named
from tests.operations.judging.common import COST_OF_A_CALL, PRICES, both_protocols, tally


@pytest.fixture
def collect(onemb, path):
    def collect(flag="--collect", status=0):
        return onemb("judge", "batches", path, "J", flag, "--yes", "--json", status=status).data

    return collect


@pytest.fixture
def no_time_to_arrive(monkeypatch):
    monkeypatch.setattr("onemb_desktop.operations.judging.batches.collecting.TIME_TO_ARRIVE", timedelta(0))


def sizes(server):
    return [len(batch.lines) for batch in server.batches.values()]


@both_protocols
def test_a_batch_is_split_sent_and_collected_later_at_half_price(
    add, run, collect, server, onemb, path, monkeypatch, provider
):
    for service in (OpenAIBatches, AnthropicBatches):
        monkeypatch.setattr(service, "MOST_REQUESTS", 30)
    add(*PRICES, provider=provider)
    live_cost = run("--dry-run")["forecast"]["cost"]["USD"]
    assert run("--dry-run", "--batch")["forecast"]["cost"]["USD"] == pytest.approx(live_cost / 1.2 / 2, abs=1e-4)
    sent = run("--batch", everything=True)
    assert (sent["stored"], sent["batched"], sizes(server), len(server.requests)) == (1, 71, [30, 30, 11], 1)
    assert tally(onemb, path)["in_batches"] == 71
    for again in (("run", "J"), ("run", "J", "--batch"), ("requests", "J", "r.jsonl")):
        assert "has a batch out" in onemb("judge", again[0], path, *again[1:], status=2).err
    assert len(collect(status=1)["waiting"]) == 3

    onemb("judge", "price", path, "J", "--input-price", 900, "--output-price", 900)
    server.finish()
    assert collect()["stored"] == 71
    assert (server.files, len(server.batches)) == ({}, 3 if provider == "openai" else 0)
    done = tally(onemb, path)
    assert (done["verdicts"], done["in_batches"], done["unknown_cost"]) == (72, 0, 0)
    assert done["spend"]["USD"] == pytest.approx(COST_OF_A_CALL * (1 + 71 / 2), abs=1e-4)
    assert {row["score"] for row in onemb("scores", path, "--rater", "J", "--json").data["responses"]} == {1}
    assert (collect()["stored"], run("--batch", everything=True)["batched"]) == (0, 0)


@both_protocols
def test_a_batch_is_also_split_by_size_and_goes_without_what_the_live_call_was_refused(
    add, run, server, monkeypatch, provider
):
    for service in (OpenAIBatches, AnthropicBatches):
        monkeypatch.setattr(service, "MOST_BYTES", 3500)
    good = server.answer
    server.answer = lambda request: (400, "{}") if "json_schema" in request.text else good(request)
    add(provider=provider)
    assert run("--batch")["batched"] == sum(sizes(server)) == 5
    assert len(sizes(server)) > 1
    assert "json_schema" not in str(server.batches)


def test_nothing_is_sent_until_a_live_call_has_given_a_verdict(add, run, server):
    server.answer = lambda _: "No idea."
    add()
    assert "no batch was sent" in run("--batch", "--retries", 0, status=1)["stopped"]
    assert (len(server.requests), server.batches) == (3, {})


@both_protocols
def test_a_server_with_no_batches_is_found_out_before_any_call(add, run, server, provider):
    server.before = lambda _: (404, "{}")
    add(provider=provider)
    assert ("has no batches" in run("--batch", status=1)["stopped"], server.requests) == (True, [])


@both_protocols
@pytest.mark.parametrize("cancelled", [False, True])
def test_an_expired_or_cancelled_batch_keeps_what_it_finished(
    add, run, collect, server, onemb, path, provider, cancelled
):
    add(provider=provider)
    run("--batch")
    if cancelled:
        assert len(collect("--cancel", status=1)["waiting"]) == 1
    good = server.answer
    server.answer = lambda request: (
        (400, '{"error": {"message": "No."}}') if "Fault:" in request.text else good(request)
    )
    server.finish(first=3)
    done = collect(status=1)
    assert (done["stored"], done["failures"]) == (2, {"rejected": 1, "not_run": 2})
    assert tally(onemb, path)["unscored"] == 1
    server.answer = good
    assert run()["stored"] == 3


def test_a_batch_that_fails_validation_says_why(add, run, collect, server):
    add()
    run("--batch")
    next(iter(server.batches.values())).state = "failed"
    assert "Enqueued token limit" in collect(status=1)["notes"][0]
    assert run()["stored"] == 5


@both_protocols
def test_a_budget_holds_the_worst_case_of_all_that_is_sent(add, run, onemb, path, provider):
    add(*PRICES, "--max-tokens", 50, provider=provider)
    assert "must cover the worst case" in " ".join(onemb("judge", "run", path, "J", "--batch", "--dry-run").out.split())
    sent = run("--batch", "--budget", "0.05", status=1, everything=True)
    [batch] = onemb("judge", "batches", path, "J", "--json").data["batches"]
    assert ("budget" in sent["stopped"], batch["requests"]) == (True, sent["batched"])
    assert 0.04 < sent["spend"]["USD"] + batch["worst_cost"]["amount"] <= 0.05


@both_protocols
@pytest.mark.parametrize("undone", [False, True])
def test_a_reply_to_a_changed_request_is_paid_for_once_and_refused(
    add, run, collect, server, load, onemb, path, provider, undone
):
    add(*PRICES, provider=provider)
    run("--batch")
    load("task,criterion,criterion_text\nt0,c2,Names two risks.")
    server.finish()
    done = collect(status=1)
    assert (done["stored"], done["failures"]) == (3, {"outdated": 2})
    assert done["spend"]["USD"] == pytest.approx(5 * COST_OF_A_CALL / 2, abs=1e-4)
    assert (done["outdated_tasks"], len(done["waiting"]), len(collect(status=1)["waiting"])) == (["t0"], 1, 1)
    refused = next(call for call in onemb("judge", "calls", path, "J", "--json").data["calls"] if call["cause"])
    assert "has changed" in onemb("judge", "call", path, refused["id"], "--as-expert", "E", "--yes").out

    if undone:
        load("task,criterion,criterion_text\nt0,c2,Names a risk.")
    assert (collect() if undone else collect("--drop-outdated", status=1))["waiting"] == []
    after = tally(onemb, path)
    assert (after["verdicts"], after["unknown_cost"]) == (6 if undone else 4, 0)
    assert after["spend"]["USD"] == pytest.approx(COST_OF_A_CALL * (1 + 5 / 2), abs=1e-4)


@both_protocols
def test_results_that_come_down_short_are_not_deleted(add, run, collect, server, provider):
    add(provider=provider)
    run("--batch")
    server.finish()
    [batch] = server.batches.values()
    server.before = lambda step: (200, json.dumps(batch.results[0])) if step == "results" else None
    assert "Only 1 of 5" in collect(status=1)["waiting"][0]["problem"]
    server.before = lambda _: None
    assert collect()["stored"] == 4


def killed(server, when, step, *arguments):
    """Run a command in a process of its own, and kill it just before or after the server takes a step."""

    def kill(taken):
        if taken != step:
            return None
        running.kill()
        running.wait()
        return False

    setattr(server, when, kill)
    with subprocess.Popen(
        [sys.executable, "-m", "onemb_desktop", *arguments, "--yes"], stderr=subprocess.DEVNULL
    ) as running:
        assert running.wait(60) != 0
    setattr(server, when, lambda _: None)


@pytest.mark.usefixtures("no_time_to_arrive")
@pytest.mark.parametrize(
    ("provider", "when", "step"),
    [
        ("openai", "after", "upload"),
        ("openai", "before", "create"),
        ("openai", "after", "create"),
        ("anthropic", "before", "create"),
        ("anthropic", "after", "create"),
    ],
)
def test_a_kill_while_sending_neither_loses_a_batch_nor_pays_twice(add, run, server, onemb, path, provider, when, step):
    add(*PRICES, provider=provider)
    killed(server, when, step, "judge", "run", path, "J", "--batch")
    arrived = bool(server.batches)
    assert arrived == ((when, step) == ("after", "create"))
    if step == "create":
        assert "has a batch out" in onemb("judge", "run", path, "J", "--batch", "--yes", status=2).err
    server.finish()
    never_arrived = step == "create" and not arrived
    onemb("judge", "batches", path, "J", "--collect", status=1 if never_arrived else 0)
    assert run("--batch", everything=True)["batched"] == (0 if arrived else 70)
    server.finish()
    onemb("judge", "batches", path, "J", "--collect")
    done = tally(onemb, path)
    assert (done["verdicts"], len(onemb("judge", "calls", path, "J", "--json").data["calls"])) == (72, 72)


@pytest.mark.parametrize(("provider", "step"), [("openai", "results"), ("anthropic", "delete")])
def test_a_kill_while_collecting_stores_everything_once(add, run, collect, server, onemb, path, provider, step):
    add(*PRICES, provider=provider)
    run("--batch", everything=True)
    server.finish()
    killed(server, "after", step, "judge", "batches", path, "J", "--collect")
    collect()
    assert (tally(onemb, path)["verdicts"], len(onemb("judge", "calls", path, "J", "--json").data["calls"])) == (72, 72)


def test_collecting_that_stopped_halfway_goes_on(add, run, collect, server, onemb, path, project, monkeypatch):
    monkeypatch.setattr("onemb_desktop.operations.judging.batches.replies._REPLIES_IN_A_TRANSACTION", 20)
    add(*PRICES)
    run("--batch", everything=True)
    server.finish()

    def cancel_once_some_are_stored(_, share):
        if share:
            raise CancelledError

    with pytest.raises(CancelledError):
        collect_batches(project(), "J", cancel_once_some_are_stored)
    done = collect()
    assert (done["repeated"], done["stored"]) == (20, 51)
    assert tally(onemb, path)["spend"]["USD"] == pytest.approx(COST_OF_A_CALL * (1 + 71 / 2), abs=1e-4)


@both_protocols
@pytest.mark.parametrize(("reply", "is_out"), [(False, True), ((500, "{}"), True), ((429, "{}"), False)])
def test_a_failure_to_create_is_looked_into_unless_it_is_a_plain_refusal(
    add, run, collect, server, onemb, path, provider, reply, is_out
):
    server.before = lambda step: reply if step == "create" else None
    add(provider=provider)
    run("--batch", status=1)
    assert tally(onemb, path)["in_batches"] == (5 if is_out else 0)
    if is_out:
        assert "five minutes" in collect(status=1)["waiting"][0]["problem"]


@pytest.mark.usefixtures("no_time_to_arrive")
def test_somebody_elses_batch_of_the_same_size_is_never_taken_cancelled_or_deleted(add, run, collect, server):
    server.before = lambda step: False if step == "create" else None
    add(provider="anthropic")
    run("--batch", status=1)
    other = server.add_batch([{"custom_id": f"x{n}", "params": {}} for n in range(5)])
    assert "of this size" in collect("--cancel", status=1)["waiting"][0]["problem"]
    assert other.state == "running"
    server.finish()
    assert "never reached" in collect(status=1)["notes"][0]
    assert list(server.batches) == [other.id]


@both_protocols
def test_a_lost_batch_is_kept_until_it_is_given_up(add, run, collect, server, onemb, path, provider):
    add(*PRICES, provider=provider)
    run("--batch")
    server.batches.clear()
    assert "does not know this one" in collect(status=1)["waiting"][0]["problem"]
    assert collect("--give-up")["batches"][0]["state"] == "given_up"
    assert (tally(onemb, path)["unknown_cost"], run()["stored"]) == (5, 5)


def test_a_change_to_what_was_asked_is_warned_of_while_a_batch_is_out(add, run, collect, server, load, project):
    def awaiting(**change):
        draft = editing.draft_of(project(), task_named(project(), "t0").id)
        return editing.effects_of(project(), replace(draft, **change)).awaiting_judges

    add()
    run("--batch")
    assert (awaiting(prompt="Another."), awaiting(rubric=()), awaiting(title="Another")) == (("J",), ("J",), ())
    assert load("task,prompt\nnew,Another.").warnings == []
    assert "A batch is out for J" in load("task,criterion,criterion_text\nt1,c2,Names two risks.").warnings[0]
    server.finish()
    collect()
    assert awaiting(prompt="Another.") == ()


def test_a_panel_points_to_batches_and_takes_what_its_members_were_sent(add, run, server, onemb, path):
    for name in "ABC":
        add(*PRICES, name=name, model=name)
    onemb("judge", "panel", path, "P", *"ABC")
    for name in "AB":
        run("--batch", name=name)
        server.finish()
        onemb("judge", "batches", path, name, "--collect")
    forecast = " ".join(onemb("judge", "run", path, "P", "--task", "t0", "--dry-run").out.split())
    assert (forecast.startswith("6 calls."), "run each member as a batch" in forecast) == (True, True)
    calls_before = len(server.requests)
    assert (run(name="P")["stored"], len(server.requests) - calls_before) == (6, 6)


def test_giving_up_a_batch_whose_results_have_come_leaves_its_cost_known(add, run, collect, server, load, onemb, path):
    add(*PRICES)
    run("--batch")
    load("task,criterion,criterion_text\nt0,c2,Names two risks.")
    server.finish()
    collect(status=1)
    assert collect("--give-up")["batches"][0]["state"] == "collected"
    assert (tally(onemb, path)["unknown_cost"], run()["stored"]) == (0, 2)
