"""`judge requests` and `judge replies`."""

import gzip
import json
from pathlib import Path

import pytest

from tests.operations.judging.common import COST_OF_A_CALL, PRICES, both_protocols, tally


@pytest.fixture
def answered(onemb, path, server):
    """Write a judge's requests, and return the server's results in reverse."""

    def answered(*options, name="J"):
        onemb("judge", "requests", path, name, "requests.jsonl", "--task", "t0", *options)
        lines = Path("requests.jsonl").read_text(encoding="utf-8").splitlines()
        return [server.result_of(json.loads(line)) for line in reversed(lines)]

    return answered


@pytest.fixture
def read(onemb, path, write):
    def read(lines, status=0, name="J"):
        file = write("replies.jsonl", "\n".join(json.dumps(line, ensure_ascii=False) for line in lines))
        result = onemb("judge", "replies", path, name, file, "--json", status=status)
        return " ".join(result.err.split()) if status == 2 else result.data

    return read


@both_protocols
def test_replies_are_stored_once_with_their_requests_and_costs(add, answered, read, server, onemb, path, provider):
    add(*PRICES, provider=provider)
    lines = answered()
    assert server.requests == []
    assert max(len(line["custom_id"]) for line in lines) <= 64
    assert (read(lines + lines[:1])["stored"], read(lines)["repeated"]) == (6, 6)
    assert tally(onemb, path)["spend"]["USD"] == pytest.approx(6 * COST_OF_A_CALL)
    call = onemb("judge", "call", path, 1, "--as-expert", "E", "--yes", "--json").data
    first = json.loads(Path("requests.jsonl").read_text(encoding="utf-8").splitlines()[0])
    sent = [json.loads(line) for line in Path("requests.jsonl").read_text(encoding="utf-8").splitlines()]
    assert json.loads(call["request"]) in [line["body" if "body" in first else "params"] for line in sent]
    assert answered() == []


def test_a_whole_rubric_and_a_later_run_find_their_places(add, answered, read, server, onemb, path):
    verdicts = [json.loads(server.verdict("yes", id=id_)) for id_ in ("c1", "c2", "c3")]
    server.answer = lambda _: json.dumps({"verdicts": verdicts})
    add("--prompt", "rubric")
    assert read(answered() + answered("--repeat", 2))["stored"] == 12
    assert (tally(onemb, path)["verdicts"], tally(onemb, path)["consistency"]) == (6, 1)


@pytest.mark.parametrize(
    "change", ["task,criterion,criterion_text\nt0,c2,Names two risks.", "task,criterion,weight\nt0,c2,-4"]
)
def test_a_reply_to_a_changed_request_is_refused_until_the_change_is_undone(add, answered, read, load, change):
    add()
    lines = answered()
    load(change)
    done = read(lines, status=1)
    assert (done["stored"], done["failures"]) == (4, {"outdated": 2})
    load("task,criterion,criterion_text,weight\nt0,c2,Names a risk.,4")
    assert read(lines)["stored"] == 2


def test_each_way_that_vllm_and_openai_report_a_failure(add, answered, read, onemb, path):
    add()
    lines = answered()
    lines[0] |= {"response": {"status_code": 400}, "error": "This model's maximum context length is 2048."}
    lines[1] |= {"response": None, "error": {"code": "batch_expired"}}
    lines[2]["response"] = {"status_code": 500, "body": {"error": {"message": "Oops"}}}
    lines[3]["response"] = lines[3]["response"]["body"]
    lines[4]["response"]["body"] = None
    done = read(lines, status=1)
    assert (done["stored"], done["failures"]) == (2, {"too_long": 1, "not_run": 1, "server_error": 1, "not_a_reply": 1})
    assert (read(lines + answered())["stored"], tally(onemb, path)["unscored"]) == (4, 0)


def test_the_wrong_file_or_judge_is_refused_and_nothing_is_stored(add, answered, read, onemb, path, write):
    add()
    add(name="Twin")
    lines = answered()
    requests = map(json.loads, Path("requests.jsonl").read_text(encoding="utf-8").splitlines())
    assert "not the one with the requests" in read(requests, status=2)
    assert "No reply there answers a request of “Twin”" in read(lines, status=2, name="Twin")
    assert "line 7" in read([*lines, [1]], status=2)
    cut = write("cut.jsonl", "\n".join(map(json.dumps, lines))[:-40])
    assert "line 6" in onemb("judge", "replies", path, "J", cut, status=2).err
    assert "missing.jsonl" in onemb("judge", "replies", path, "J", "missing.jsonl", status=2).err
    assert (
        "judge's replies"
        in onemb("import", path, write("r.jsonl", json.dumps(lines[0]) + "\n" + json.dumps(lines[1])), status=2).err
    )
    assert tally(onemb, path)["verdicts"] == 0
    assert read(lines + answered(name="Twin"), status=1)["foreign"] == 6


@pytest.mark.parametrize("saved", [lambda text: text.encode("utf-16"), lambda text: gzip.compress(text.encode())])
def test_however_the_replies_were_saved_and_whatever_the_judge_is_now_called(
    add, answered, server, onemb, path, write, project, saved
):
    server.answer = lambda _: json.dumps({"reason": "对\u2028的", "quote": "", "answer": "yes"}, ensure_ascii=False)
    add()
    text = "\r\n".join(json.dumps(line, ensure_ascii=False) for line in answered())
    onemb("judge", "edit", path, "J", "--rename", "K")
    onemb("judge", "replies", path, "K", write("replies.jsonl", saved(text)))
    assert project().db.run("SELECT note, count(*) FROM entry").fetchone() == ("对\u2028的", 6)


@pytest.mark.parametrize("mode", ["criterion", "rubric"])
def test_each_file_is_out_until_it_is_answered_or_judged_another_way(
    add, answered, read, run, server, onemb, path, mode
):
    def warns(*options):
        return "pays twice" in " ".join(onemb("judge", "run", path, "J", "--dry-run", *options).out.split())

    if mode == "rubric":
        verdicts = [json.loads(server.verdict("yes", id=id_)) for id_ in ("c1", "c2", "c3")]
        server.answer = lambda _: json.dumps({"verdicts": verdicts})
    add("--prompt", mode)
    onemb("judge", "requests", path, "J", "other.jsonl", "--task", "t1")
    assert read(answered())["unanswered"] == (2 if mode == "rubric" else 6)
    assert (warns(), warns("--task", "t2"), warns("--repeat", 2)) == (True, False, False)
    run("--task", "t1")
    assert not warns()


def test_a_request_is_answered_once_whatever_its_replies_say(add, answered, read, onemb, path):
    add()
    lines = answered()
    expired = lines[0] | {"response": None, "error": {"code": "batch_expired"}}
    failed = lines[1] | {"response": {"status_code": 500, "body": {}}}
    assert (read([expired, failed], status=1)["unanswered"], read([expired], status=1)["unanswered"]) == (4, 4)
    assert (read(lines[1:3])["unanswered"], read(lines[1:3])["unanswered"]) == (3, 3)
    assert "requests.jsonl, and 3 have no" in " ".join(onemb("judge", "run", path, "J", "--dry-run").out.split())
    assert read(lines[3:])["unanswered"] == 0


def test_writing_requests_again_warns_of_those_that_are_out(add, onemb, path):
    add()
    assert "pays twice" not in onemb("judge", "requests", path, "J", "first.jsonl").err
    assert "first.jsonl, and 72 have no" in " ".join(onemb("judge", "requests", path, "J", "second.jsonl").err.split())


def test_a_file_that_is_out_is_named_and_replies_are_never_written_over(add, answered, read, server, onemb, path):
    add()
    server.version = "another"
    lines = answered()
    assert "written to requests.jsonl" in onemb("judge", "run", path, "J", "--dry-run").out
    assert "replies came from another" in read(lines, status=1)["notes"][0]
    assert "requests.jsonl" not in onemb("judge", "run", path, "J", "--dry-run").out
    assert "Choose another name" in " ".join(
        onemb("judge", "requests", path, "J", "replies.jsonl", status=2).err.split()
    )
