"""Running judges and panels."""

import json
import re
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.runs import Control, RunLimits, RunState
from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations import marking
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.adding_responses import NewResponse, add_responses
from onemb_desktop.operations.tasks.reading import read_task
from tests.operations.judging.common import PRICES, both_protocols, tally


@both_protocols
def test_a_run_stores_verdicts_and_costs_and_is_not_repeated(add, run, server, onemb, path, provider):
    add(*PRICES, provider=provider)
    assert (run("--dry-run")["forecast"]["calls"], server.requests) == (6, [])
    preview = onemb("judge", "preview", path, "J", "--json").data
    done = run()
    assert (done["stored"], done["spend"]) == (6, {"USD": pytest.approx(6 * (800 * 2 + 200 + 500) / 1e6)})
    assert preview in [request.body for request in server.requests]
    assert onemb("scores", path, "--rater", "J", "--json").data["responses"][0]["score"] == 1
    assert (run()["calls"], len(server.requests)) == (0, 6)
    listed = onemb("judge", "calls", path, "J", "--json").data["calls"][0]
    call = onemb("judge", "call", path, listed["id"], "--as-expert", "E", "--yes", "--json").data
    assert json.loads(call["request"]) in [request.body for request in server.requests]
    assert (listed["model_version"], listed["usage"], call["verdicts"][0]["verdict"]["reason"]) == (
        "small-2026", {"input": 800, "cached": 200, "output": 50, "cache_write": 0}, "It is so.",
    )  # fmt: skip


@both_protocols
@pytest.mark.parametrize("prompt", ["criterion", "rubric", "tree"])
def test_requests_are_the_same_whatever_the_experts_marked(add, run, server, load, provider, prompt):
    server.answer = lambda _: "Nothing."
    add("--prompt", prompt, provider=provider)
    sent = []
    for mark in ("", "yes", "no"):
        load(f"task,model,criterion,rater,rater_kind,mark,note\nt0,secret-alpha,c1,Ann,expert,{mark},private {mark}")
        server.requests.clear()
        run("--retries", 0, status=1)
        sent.append(sorted(request.text for request in server.requests))
    assert sent[0] == sent[1] == sent[2]
    assert not re.search("secret-|private|Ann", "".join(sent[0]))


@both_protocols
@pytest.mark.parametrize(
    ("answer", "cause", "tries"),
    [
        (lambda s: {"text": s.verdict("no"), "ending": "length"}, "cut_off", 3),
        (lambda s: {"text": s.verdict("no"), "ending": "content_filter"}, "refused", 1),
        (lambda s: (400, '{"error": {"message": "exceeds the context window"}}'), "too_long", 1),
        (lambda s: (200, "<html>Sign in</html>", {"Content-Type": "text/html"}), "not_a_reply", 4),
        (lambda s: (200, '{"choices": [{"mess'), "not_a_reply", 4),
        (lambda s: (200, "{}"), "not_a_reply", 4),
        (lambda s: (500, "{}"), "server_error", 4),
        (lambda s: (403, '{"error": {"message": "Your input was flagged"}}'), "moderated", 1),
        (lambda s: None, "no_answer", 4),
    ],
)
def test_a_failure_is_unscored_with_its_cause_and_taken_up_next_time(
    add, run, server, onemb, path, monkeypatch, provider, answer, cause, tries
):
    monkeypatch.setattr("onemb_desktop.llm.runner.LONGEST_PAUSE", 0.002)
    good = server.answer
    server.answer = lambda _: answer(server)
    add(provider=provider)
    assert run("--retries", 3, "--model", "secret-beta", status=1)["failures"] == {cause: 3}
    assert (len(server.requests), tally(onemb, path)["verdicts"], tally(onemb, path)["unscored"]) == (3 * tries, 0, 3)
    server.answer = good
    assert (run()["stored"], tally(onemb, path)["unscored"]) == (6, 0)


def test_a_stall_times_out(add, run, server):
    server.answer = lambda _: time.sleep(1)
    add()
    assert run("--retries", 0, "--timeout", 0.1, status=1)["failures"] == {"no_answer": 6}


def test_a_server_that_is_gone_stops_the_run(add, run, server):
    add()
    server.shutdown()
    server.server_close()
    assert "cannot be reached" in run(status=1)["stopped"]


@both_protocols
def test_it_falls_back_where_a_server_lacks_structured_output(add, run, server, provider):
    good = server.answer
    server.answer = lambda request: (
        (400, '{"error": "unknown field"}') if "json_schema" in request.text else good(request)
    )
    add(provider=provider)
    assert (run("--concurrency", 1, "--retries", 0)["stored"], len(server.requests)) == (6, 7)


def test_a_response_is_never_silently_cut(add, run, server, load):
    load([["task", "model", "response"], ["t0", "long", "many plain words " * 2000]])
    add()
    add("--context-tokens", 2000, name="Checked")
    assert run("--model", "long", status=1)["failures"] == {
        "too_long": 3
    }  # the server reports having read 1,000 tokens
    assert (run("--model", "long", name="Checked", status=1)["failures"], len(server.requests)) == ({"too_long": 3}, 3)


def test_a_budget_counts_calls_in_flight_and_needs_prices(add, run, onemb, path):
    add("--max-tokens", 50)
    assert "needs prices" in onemb("judge", "run", path, "J", "--budget", 1, status=2).err
    onemb("judge", "price", path, "J", *PRICES)
    done = run("--budget", "0.02", "--concurrency", 32, status=1, everything=True)
    assert "budget" in done["stopped"]
    assert 0.01 < done["spend"]["USD"] <= 0.02


def test_concurrency_backs_off_on_429(add, run, server):
    busy = []
    good = server.answer
    slots = threading.Semaphore(3)

    def limited(request):
        if not slots.acquire(blocking=False):
            busy.append(request)
            return 429, "{}"
        time.sleep(0.02)
        slots.release()
        return good(request)

    server.answer = limited
    add()
    assert run("--concurrency", 16, "--retries", 30, everything=True)["stored"] == 72
    assert 0 < len(busy) < 72


def test_a_whole_rubric_keeps_what_arrived_and_asks_again_for_the_rest(add, run, server, project):
    def answer(_):
        answers = {"c3": "yes", "c1": "yes"} if len(server.requests) == 1 else {"c2": "no", "c1": "no"}
        return json.dumps({"verdicts": [json.loads(server.verdict(word, id=id_)) for id_, word in answers.items()]})

    server.answer = answer
    add("--prompt", "rubric")
    assert run("--model", "secret-alpha")["stored"] == 3
    assert project().db.run("SELECT criterion_id, answer FROM entry ORDER BY 1").fetchall() == [(1, 1), (2, 0), (3, 1)]


def test_a_leaf_goes_with_its_ancestors_and_its_ten_best_files(add, run, server, load, project, onemb, path):
    load(
        "task,scheme,criterion,criterion_text,parent\npaper,tree,a,The method is built.,\npaper,,b,Gradient clipping is used.,a"
    )
    files = (
        *((f"f{n:02}.py", b"print('hello')") for n in range(12)),
        ("z.py", b"clip_gradient()"),
        ("logo.png", b"\0\0\0\1" * 9),
    )
    add_responses(project(), read_task(project(), 13), [NewResponse("m", files=files)])
    add("--prompt", "tree")
    run("--task", "paper", everything=True)
    assert (server.requests[0].text.count("=== File"), "z.py" in server.requests[0].text) == (10, True)
    assert "Part of: The method is built." in server.requests[0].text
    assert onemb("judge", "call", path, 1, "--as-expert", "E", "--yes", "--json").data["left_out"] == [
        "f09.py",
        "f10.py",
        "f11.py",
        "logo.png",
    ]


def test_effort_by_type_and_the_order_for_caching(add, run, server, load):
    load("task,domain,criterion,criterion_type\nt0,Law,c2,Reasoning")
    add(
        "--effort",
        "low",
        "--effort-for",
        "law=medium",
        "--effort-for",
        "Reasoning=high",
        "--prompt",
        "criterion-no-prompt",
        provider="anthropic",
    )
    run("--model", "secret-alpha", "--concurrency", 1)
    assert [request.body["output_config"]["effort"] for request in server.requests] == ["medium", "high", "medium"]
    openings = [request.body["messages"][0]["content"][0] for request in server.requests]
    assert openings[0] == openings[2]
    assert ("cache_control" in openings[0], "Value project" in openings[0]["text"]) == (True, False)
    assert "yes if this fault is present" in server.requests[2].text


def test_panels_and_repeats(add, run, server, onemb, path):
    def answer(request):
        model = request.body["model"]
        risk = "Names a risk" in request.text
        return server.verdict("no" if model == "c" or (model == "b" and risk) else "yes")

    server.answer = answer
    for model in "abc":
        add(name=model, model=model)
    onemb("judge", "panel", path, "Court", "a", "b", "--arbiter", "c")
    onemb("judge", "panel", path, "Vote", "a", "b", "c")
    assert run(name="Court")["stored"] == 6
    assert [request.body["model"] for request in server.requests].count("c") == 2
    assert (tally(onemb, path, "c")["verdicts"], run(name="Vote")["calls"]) == (0, 6)
    for panel in ("Court", "Vote"):
        assert onemb("scores", path, "--rater", panel, "--json").data["responses"][0]["score"] == 0.1
    server.answer = lambda _: server.verdict("yes")
    run("--repeat", 2, name="b")
    assert (tally(onemb, path, "b")["consistency"], tally(onemb, path, "b")["verdicts"]) == (pytest.approx(2 / 3), 6)
    assert onemb("scores", path, "--rater", "b", "--json").data["responses"][0]["score"] == 0.1


def test_scopes(add, run, load):
    add()
    load("task,model,criterion,rater,rater_kind,mark\nt3,secret-beta,c2,E,expert,no")
    assert [run(scope, everything=True)["stored"] for scope in ("--marked", "--trial")] == [1, 10]


def test_pause_cancel_a_lock_and_a_second_process(add, server, path, project):
    arrived = threading.Semaphore(0)
    release = threading.Event()
    good = server.answer

    def answer_once_released(request):
        arrived.release()
        release.wait(20)
        return good(request)

    server.answer = answer_once_released
    add()
    state = RunState()
    control = Control()

    def work():
        with OpenProject(path, lock_wait=0.01) as own:
            JudgeRun(own, "J").run(RunLimits(4), control, state)

    thread = threading.Thread(target=work)
    thread.start()
    assert all(arrived.acquire(timeout=20) for _ in range(4))
    with pytest.raises(InputError, match="already running"):
        JudgeRun(project(), "j").run(RunLimits(), Control())
    leaf = read_task(project(), 1).rubric[0]
    marking.set_mark(project(), "E", marking.Edit(1, leaf.id, leaf.revision, {"answer": Answer.YES}))
    control.paused.set()
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        release.set()
        assert not arrived.acquire(timeout=0.3)
    control.cancelled.set()
    thread.join(20)
    assert (state.stored, len(server.requests), state.stopped) == (4, 4, "You stopped the run.")


def test_a_panel_on_a_budget_yields_verdicts_of_its_own(add, run, onemb, path):
    for model in "abc":
        add(*PRICES, "--max-tokens", 50, name=model, model=model)
    onemb("judge", "panel", path, "Vote", "a", "b", "c")
    done = run("--budget", "0.1", name="Vote", status=1, everything=True)
    assert (done["stored"] >= 12, done["spend"]["USD"] <= 0.1) == (True, True)


def test_calls_of_unknown_cost_are_counted(add, run, server, onemb, path):
    server.answer = lambda _: (200, json.dumps({"choices": [{"message": {"content": server.verdict("yes")}}]}))
    add(*PRICES)
    assert (run()["unknown_cost"], tally(onemb, path)["unknown_cost"]) == (6, 6)
