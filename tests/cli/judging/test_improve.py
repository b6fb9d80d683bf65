"""`onemb judge improve`, against the loopback server."""

import pytest

from onemb_desktop.operations.importing.import_files import import_files

GUIDANCE = "A fault counts only where it is present."


@pytest.fixture
def lenient_judge(onemb, path, material, write, server):
    """Add and run the judge J, which says yes to everything unless it is given the guidance, beside Ann's marks."""
    rubrics, responses, verdicts = material
    marks = write("marks.csv", verdicts.read_text().replace("Judge,judge", "Ann,expert"))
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
