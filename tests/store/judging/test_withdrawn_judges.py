"""A judge goes when the import that brought it is withdrawn."""

from onemb_desktop.operations.importing.past_imports import withdraw_import
from onemb_desktop.operations.judging.judges import add_panel, judge_named, list_judges

MARKS = "task,model,criterion,rater,rater_kind,mark\n"


def test_a_judge_that_is_imported_again_is_listed_once(load, project):
    load(MARKS + "t,m,c,x,expert,yes")
    load(MARKS + "t,m,c,j,judge,yes")
    opened = project()
    withdraw_import(opened, 2, "wrong file")
    assert list_judges(opened) == []
    load(MARKS + "t,m,c,j,judge,no")
    assert [(tally.judge.name, tally.verdicts) for tally in list_judges(opened)] == [("j", 1)]


def test_a_panel_outlives_the_withdrawal_of_a_member(load, project, onemb, path):
    load(MARKS + "t,m,c,x,expert,yes\nt,m,c,a,judge,yes\nt,m,c,b,judge,yes")
    load(MARKS + "t,m,c,j,judge,yes")
    opened = project()
    add_panel(opened, "panel", ["a", "b", "j"])
    withdraw_import(opened, 2, "wrong file")
    assert "Majority of a, b, j" in " ".join(onemb("judge", "list", path).out.split())
    load(MARKS + "t,m,c,j,judge,no")
    counted = {tally.judge.id: tally.verdicts for tally in list_judges(opened)}
    assert counted[judge_named(opened, "j").id] == 1
    assert onemb("status", path, "--json").data["marks"] == 4
    assert {"a", "b", "j"} <= {judge["judge"] for judge in onemb("agreement", path, "--json").data["judges"]}
