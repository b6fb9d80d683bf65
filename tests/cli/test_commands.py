import runpy
from pathlib import Path

import pytest

from onemb_desktop.operations.project.opening import create_project


@pytest.mark.parametrize("table", [None, "task\na", "task,model,criterion,rater,rater_kind,mark\nt,m,c,J,judge,yes"])
def test_a_project_with_little_in_it_gives_reasons_and_a_report(onemb, load, path, monkeypatch, table):
    load(table) if table else create_project(path)
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    for command in ("status", "scores", "agreement", "value", "set", "check"):
        assert onemb(command, path).out
        assert onemb(command, path, "--json").data is not None
    for judge in onemb("agreement", path, "--json").data["judges"]:
        assert (judge["kappa"]["value"], bool(judge["kappa"]["reason"])) == (None, True)
    onemb("identity", "create", "Lead")
    onemb("report", path, "r.pdf")
    onemb("verify", "r.pdf")


def test_json_keys_and_cents(onemb, path, material, write):
    onemb("import", path, *material, write("h.csv", "task,hours,wage,currency\nt1,1,33.333,USD"))
    scores = onemb("scores", path, "--rater", "judge", "--json").data
    assert scores["responses"][0].items() >= {"task": "t0", "model": "secret-alpha", "sample": 1, "score": 0.6}.items()
    assert scores["models"][0]["pass_rate"].keys() == {"value", "low", "high", "reason"}
    value = onemb("value", path, "--rater", "Judge", "--json").data
    assert value["totals"] == value["models"][0]["earned"] == {"USD": 43.33}
    assert onemb("status", path, "--json").data["raters"] == [{"name": "Judge", "kind": "judge", "marks": 72}]
    assert "--rater" in onemb("scores", path).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("set", "pass_mark", "170"), "not between"),
        (("set", "pass_mark", "-1"), "not between"),
        (("set", "colour", "red"), "no setting"),
        (("scores", "--rater", "nobody"), "No rater"),
        (("import", "missing.csv"), "no such file"),
        (("import", "table0.csv", "--format", "x"), "no format"),
        (("report", "r.pdf"), "identity create"),
    ],
)
def test_bad_usage_exits_2_with_a_message(onemb, load, path, arguments, message):
    load("task\na")
    assert message in onemb(arguments[0], path, *arguments[1:], status=2).err


def test_users_text_cannot_style_or_command_the_terminal(onemb, load, path):
    load("task,model,criterion,rater,rater_kind,mark\nt,m,c,[red]x\x1b[2J,expert,yes")
    assert "[red]x\\x1b[2J" in onemb("status", path).out


def test_the_reference_is_current(onemb):
    script = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "reference.py"))
    for name, text in script["pages"]().items():
        assert (script["FOLDER"] / f"{name}.md").read_text("utf-8") == text, "run `make reference`"
    page = script["commands_page"]()
    for command in (["import"], ["judge", "run"]):
        printed = onemb(*command, "--help").out
        assert "".join(printed.split()) in "".join(page.split())
