"""`onemb judge improve`, against the loopback server."""

from pathlib import Path

import pytest

from onemb_desktop.analysis.agreement.cases import Pick
from onemb_desktop.analysis.agreement.versions import VersionEffect
from onemb_desktop.operations.agreement.cases import find_cases, open_case, rule
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.judging.versions import compare_with_earlier
from onemb_desktop.pdf.read_pdf import read_contents

GUIDANCE = "A fault counts only where it is present."


@pytest.fixture
def lenient_judge(onemb, path, material, write, server):
    """Add and run the judge J, which says yes to everything unless it is given the guidance, beside Ann's marks."""
    rubrics, responses, verdicts = material
    marks = write("marks.csv", verdicts.read_text("utf-8").replace("Judge,judge", "Ann,expert"))
    import_files(path, [rubrics, responses, marks])
    careful_answer = server.answer
    server.answer = lambda request: careful_answer(request) if GUIDANCE in request.text else server.verdict("yes")
    onemb("judge", "add", path, "J", "--provider", "openai", "--model", "small", "--base-url", server.address)
    onemb("judge", "run", path, "J")
    server.requests.clear()


def configs_by_name(onemb, path):
    tallies = onemb("judge", "list", path, "--json").data["judges"]
    return {tally["judge"]["name"]: tally["judge"]["config"] for tally in tallies}


@pytest.mark.usefixtures("lenient_judge")
def test_the_new_judge_learns_from_the_tuning_tasks_and_is_measured_on_the_rest(onemb, path, server, project):
    onemb("split", path)
    old_config = configs_by_name(onemb, path)["J"]

    added = onemb("judge", "improve", path, "J", "Better", "--guidance", GUIDANCE, "--examples", 2, "--json").data

    assert added == {"name": "Better", "examples": 2}
    assert server.requests == []
    configs = configs_by_name(onemb, path)
    examples = configs["Better"]["examples"]
    assert configs["J"] == old_config
    assert configs["Better"] == old_config | {"guidance": GUIDANCE, "examples": examples}
    assert len(examples) == 2
    tuning_tasks = [key for (key,) in project().db.run("SELECT key FROM task WHERE split = 'tuning'")]
    for example in examples:
        assert (example["criterion"], example["penalty"], example["yes"]) == ("Ignores tax.", True, False)
        assert example["excerpt"].splitlines()[0].removeprefix("# Advice on ") in tuning_tasks

    assert onemb("judge", "run", path, "Better", "--json").data["stored"] == 72
    for request in server.requests:
        system_prompt = request.body["messages"][0]["content"]
        assert GUIDANCE in system_prompt
        assert system_prompt.count("An example from another task.") == 2
    audited = onemb("agreement", path, "--json").data["judges"]
    assert {judge["judge"]: judge["tasks"] for judge in audited} == {"J": 12, "Better": 12 - len(tuning_tasks)}


@pytest.mark.usefixtures("lenient_judge")
def test_improving_again_adds_to_the_guidance(onemb, path):
    onemb("split", path)
    printed = onemb("judge", "improve", path, "J", "Better", "--guidance", "First.").out
    assert "Added Better, with 0 examples." in printed
    onemb("judge", "improve", path, "Better", "Best", "--guidance", " Second. ")
    assert configs_by_name(onemb, path)["Best"]["guidance"] == "First.\nSecond."


@pytest.mark.usefixtures("lenient_judge")
def test_a_refusal_says_why_and_adds_no_judge(onemb, path, load):
    def refusal(*arguments):
        return onemb("judge", "improve", path, *arguments, status=2).err

    load("task,model,criterion,rater,rater_kind,mark\nt0,secret-alpha,c1,Imported,judge,yes")
    assert "Split the tasks first" in refusal("J", "Better", "--guidance", GUIDANCE)
    onemb("split", path)
    assert "Write some guidance or choose an example" in refusal("J", "Better")
    assert "is taken" in refusal("J", "j", "--guidance", GUIDANCE)
    assert "No judge is called" in refusal("Nobody", "Better", "--guidance", GUIDANCE)
    assert "no prompt to improve" in refusal("Imported", "Better", "--guidance", GUIDANCE)
    assert set(configs_by_name(onemb, path)) == {"J", "Imported"}


def tasks_on(project, side):
    return {key for (key,) in project().db.run("SELECT key FROM task WHERE split = ?", side)}


def review(onemb, path, judge, *options):
    return onemb("review", path, judge, "--as-expert", "Ann", "--yes", "--json", *options).data


def audit_of(onemb, path):
    figures = onemb("agreement", path, "--json").data
    return figures, {judge["judge"]: judge for judge in figures["judges"]}


@pytest.fixture
def judge_that_misses_a_risk(onemb, path, material, write, server):
    """J finds the fault that Ann found, and never the risk. Guided, it finds the risk and no fault."""
    marks = (
        material[2]
        .read_text("utf-8")
        .replace("Judge,judge", "Ann,expert")
        .replace("c2,Ann,expert,no", "c2,Ann,expert,yes")
    )
    marks = marks.replace("alpha,c3,Ann,expert,no", "alpha,c3,Ann,expert,yes")
    import_files(path, [*material[:2], write("marks.csv", marks)])

    def answer(request):
        asked = request.body["messages"][1]["content"]
        guided = GUIDANCE in request.text
        if "Fault:" in asked:
            return server.verdict("yes" if "(12)" in asked and not guided else "no")
        return server.verdict("yes" if guided or "Names a risk" not in asked else "no")

    server.answer = answer
    onemb("judge", "add", path, "J", "--provider", "openai", "--model", "small", "--base-url", server.address)
    onemb("judge", "run", path, "J")
    onemb("split", path)


@pytest.mark.usefixtures("judge_that_misses_a_risk")
def test_a_trial_says_what_it_broke_and_measuring_is_counted(onemb, path, project):
    onemb("judge", "improve", path, "J", "v2", "--guidance", GUIDANCE, "--examples", 1)
    on_errors = onemb("judge", "run", path, "v2", "--last-errors", "--json").data
    assert (on_errors["calls"], on_errors["comparison"]["fixed"], on_errors["comparison"]["fixed_examples"]) == (
        8,
        8,
        1,
    )
    assert "may have broken some" in " ".join(onemb("judge", "run", path, "v2", "--last-errors").err.split())
    printed = " ".join(onemb("judge", "run", path, "v2", "--tuning").out.split())
    assert "v2 fixed 8 and broke 4; still wrong: 0. Penalties caught: 0 of 4 now, and 4 before." in printed
    broken = review(onemb, path, "v2", "--which", "broken")["marks"]
    assert (len(broken), {case["task"] for case in broken}) == (4, tasks_on(project, "tuning"))
    assert audit_of(onemb, path)[0]["held_out_looks"] == 0

    measured = onemb("judge", "run", path, "v2", "--held-out", "--json").data["comparison"]
    assert (measured["fixed"], measured["broken"], measured["held_out_looks"]) == (16, 8, 1)
    onemb("judge", "improve", path, "v2", "v3", "--drop-guidance", "--drop-example", 1, "--guidance", "Other.")
    assert onemb("judge", "run", path, "v3", "--last-errors", "--json").data["calls"] == 4
    changes = onemb("judge", "preview", path, "v3", "--changes", "--json").data["changes"]
    assert {f"- {GUIDANCE}", "+ Other.", "- An example from another task."} <= set(changes)
    onemb("judge", "run", path, "v3", "--held-out")
    onemb("judge", "edit", path, "v2", "--put-away")
    figures, judges = audit_of(onemb, path)
    assert (set(judges), figures["judges_tried"], figures["held_out_looks"]) == ({"J", "v3"}, 3, 2)
    assert judges["v3"]["read_before"] == 0


@pytest.mark.usefixtures("judge_that_misses_a_risk")
def test_review_keeps_to_the_tuning_tasks_and_reading_the_others_is_disclosed(onemb, path, project, monkeypatch):
    listed = review(onemb, path, "J")
    assert (listed["total"], listed["withheld"]) == (8, 16)
    assert {case["task"] for case in listed["marks"]} == tasks_on(project, "tuning")
    onemb("judge", "improve", path, "J", "Before", "--guidance", GUIDANCE)
    assert "Add --yes" in onemb("review", path, "J", "--as-expert", "Ann", "--held-out", status=2).err
    assert {case["task"] for case in review(onemb, path, "J", "--held-out", "--limit", 5)["marks"]} <= tasks_on(
        project, "measuring"
    )
    onemb("judge", "improve", path, "J", "After", "--guidance", GUIDANCE)
    for name in ("Before", "After"):
        onemb("judge", "run", path, name, "--held-out")
    _, judges = audit_of(onemb, path)
    assert {name: judge["read_before"] for name, judge in judges.items()} == {"J": 0, "Before": 0, "After": 5}

    onemb("judge", "edit", path, "Before", "--put-away")
    monkeypatch.setenv("ONEMB_PASSPHRASE", "a long passphrase")
    onemb("identity", "create", "Lead")
    onemb("report", path, "r.pdf", "--judge", "After")
    pages = [" ".join(text.split()) for text in read_contents(Path("r.pdf").read_bytes()).page_texts]
    assert "verdicts were read on responses that it is measured on (5)" in pages[0]
    assert "used 2 times to measure a tuned judge" in " ".join(pages)
    assert "3 judges were tried" in " ".join(pages)
    assert onemb("verify", "r.pdf", "--json").data["valid"]


@pytest.mark.usefixtures("lenient_judge")
def test_an_imported_judge_starts_from_anothers_prompt_and_an_example_can_be_explained(onemb, path, load, server):
    rows = [f"t{n},secret-alpha,c3,Old,judge,yes," for n in range(12)]
    rows += [f"t{n},secret-alpha,c3,Bob,expert,no,Tax is covered." for n in range(12)]
    load("\n".join(["task,model,criterion,rater,rater_kind,mark,note", *rows]))
    assert "onemb split" in onemb("review", path, "Old", "--as-expert", "Ann").err
    onemb("split", path)
    onemb(
        "judge",
        "improve",
        path,
        "Old",
        "New",
        "--start-from",
        "J",
        "--guidance",
        GUIDANCE,
        "--examples",
        1,
        "--explain",
    )
    trial = onemb("judge", "run", path, "New", "--last-errors", "--json").data["comparison"]
    assert (trial["earlier"], trial["fixed"]) == ("Old", 4)
    assert "Why: Tax is covered." in server.requests[0].text


@pytest.mark.usefixtures("lenient_judge")
def test_a_judge_is_renamed_put_away_and_brought_back(onemb, path):
    assert "is taken" in onemb("judge", "edit", path, "J", "--rename", "ann", status=2).err
    onemb("judge", "edit", path, "J", "--rename", "Kind", "--put-away")
    assert audit_of(onemb, path)[1] == {}
    onemb("judge", "edit", path, "kind", "--bring-back")
    assert audit_of(onemb, path)[1]["Kind"]["n"] == 72


@pytest.mark.usefixtures("judge_that_misses_a_risk")
def test_a_judge_that_is_imported_after_the_errors_were_read_is_disclosed_too(onemb, path, material):
    review(onemb, path, "J", "--held-out")
    onemb("import", path, material[2])
    assert audit_of(onemb, path)[1]["Judge"]["read_before"] == 16


@pytest.mark.usefixtures("judge_that_misses_a_risk")
def test_a_version_gains_nothing_by_giving_no_verdict(onemb, path, server):
    onemb("judge", "improve", path, "J", "v2", "--guidance", "Dodge.")
    answer = server.answer
    server.answer = lambda request: "No idea." if "Fault:" in request.text else answer(request)
    printed = onemb("judge", "run", path, "v2", "--tuning", "--retries", 0, status=1)
    assert "Penalties caught: 0 of 4 now, and 4 before." in " ".join(printed.out.split())
    assert "still wrong: 8. It gave no usable verdict on 8." in " ".join(printed.out.split())
    assert "Right before, and now without a verdict: 8." in printed.err


@pytest.mark.usefixtures("judge_that_misses_a_risk")
def test_a_ruling_after_the_verdict_does_not_move_the_held_out_result(onemb, path, project):
    onemb("judge", "improve", path, "J", "v2", "--guidance", GUIDANCE)
    before = onemb("judge", "run", path, "v2", "--held-out", "--json").data["comparison"]
    for case in find_cases(project(), Pick("v2", held_out=True)).cases:
        rule(project(), "Lead", open_case(project(), "Lead", case), case.verdict)
    assert before["broken"] == 8
    assert onemb("judge", "run", path, "v2", "--held-out", "--json").data["comparison"] == before


@pytest.mark.usefixtures("judge_that_misses_a_risk")
def test_a_version_is_compared_with_one_that_existed(onemb, path, project):
    """Tried on J's errors alone, v2 is right on all of them. Joined with J's other verdicts it would be perfect."""
    onemb("judge", "improve", path, "J", "v2", "--guidance", GUIDANCE)
    onemb("judge", "run", path, "v2", "--last-errors")
    onemb("judge", "improve", path, "v2", "v3", "--guidance", "More.")
    compared = onemb("judge", "run", path, "v3", "--tuning", "--json").data["comparison"]
    assert (compared["earlier"], compared["fixed"], compared["broken"]) == ("J", 8, 4)
    chosen = compare_with_earlier(project(), "v3", since="v2").figures
    assert (chosen.count(VersionEffect.STILL_WRONG), chosen.count(VersionEffect.NOT_COMPARED)) == (0, 4)
    onemb("judge", "run", path, "v2", "--tuning")
    compared = onemb("judge", "run", path, "v3", "--tuning", "--json").data["comparison"]
    assert (compared["earlier"], compared["fixed"], compared["broken"], compared["still_wrong"]) == ("v2", 0, 0, 4)


@pytest.mark.usefixtures("judge_that_misses_a_risk")
def test_no_look_at_the_held_out_tasks_is_spent_unawares(onemb, path, project):
    def warns(*options, judge="v2"):
        forecast = onemb("judge", "run", path, judge, "--dry-run", *options).out
        return "counts each such look" in " ".join(forecast.split())

    onemb("judge", "improve", path, "J", "v2", "--guidance", GUIDANCE)
    assert onemb("judge", "run", path, "v2", "--trial", "--json").data["calls"] == 10
    assert audit_of(onemb, path)[0]["held_out_looks"] == 0
    for_tuning, held_out = min(tasks_on(project, "tuning")), min(tasks_on(project, "measuring"))
    assert (warns(), warns("--marked"), warns("--task", held_out)) == (True, True, True)
    assert (warns("--tuning"), warns("--task", for_tuning), warns("--repeat", 2, judge="J")) == (False, False, False)
    assert "such look" in " ".join(onemb("judge", "requests", path, "v2", "requests.jsonl").err.split())
    onemb("judge", "run", path, "v2", "--marked")
    assert not warns()
    onemb("judge", "improve", path, "J", "v3", "--guidance", "Other.")
    onemb("judge", "run", path, "v3")
    onemb("judge", "panel", path, "P", "J", "v2", "v3")
    assert warns(judge="P")


@pytest.mark.usefixtures("lenient_judge")
@pytest.mark.parametrize(("quote", "is_flagged"), [("advice on", False), ("Madrid is the capital.", True)])
def test_a_quote_that_the_response_lacks_is_flagged(onemb, path, server, quote, is_flagged):
    server.answer = lambda _: server.verdict("yes", quote)
    onemb("judge", "add", path, "K", "--provider", "openai", "--model", "small", "--base-url", server.address)
    onemb("judge", "run", path, "K")
    printed = " ".join(onemb("review", path, "K", "--as-expert", "Ann", "--yes").out.split())
    assert (quote in printed, "(not found in the response)" in printed) == (True, is_flagged)


def test_importing_under_a_judges_former_name_is_warned_of(onemb, path, load):
    header = "task,model,criterion,rater,rater_kind,mark\n"
    load(header + "t,m,c1,Old,judge,yes")
    assert onemb("judge", "edit", path, "Old", "--rename", "Vendor").out.strip() == "Renamed Old to Vendor."
    assert "old → Vendor" in load(header + "t,m,c1,old,judge,yes").warnings[0]
