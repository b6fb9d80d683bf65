import pytest

from onemb_desktop.operations.value.hours import suggest_hours
from onemb_desktop.operations.value.own_hours import own_hours

HOURS = {"lease0": 2, "lease1": 3, "lease2": 4, "lease3": 7, "dose0": 20, "dose1": 30, "dose2": 40, "dose3": 70}
PROMPTS = {"lease": "Review the tenant's lease.", "dose": "计算肾功能不全患者的剂量。", "odd": "Zebras."}
ME = ("--as-expert", "Lead")


@pytest.fixture
def hours(load, path, onemb):
    keys = [*HOURS, "lease9", "dose9", "odd9"]
    load(
        [["task", "prompt", "criterion_text", "weight"]] + [[key, PROMPTS[key[:-1]], "Is right.", 1] for key in keys],
        [["task", "rater", "hours"]] + [[key, "Expert A", hours] for key, hours in HOURS.items()],
    )
    return lambda verb, *more, **options: onemb("hours", verb, path, *more, **options)


def listed(hours, key):
    return next(task for task in hours("list", "--json").data["tasks"] if task["task"] == key)


def test_spread_and_flags(hours):
    hours("set", "lease0", "4", "--low", "90 min", "--high", "6", *ME)
    saved = hours("set", "lease1", "--research", "4h", "--writing", "2h30", "--note", "Long", *ME, "--json").data
    assert (saved["hours"], saved["steps"]) == (6.5, [["research", 4], ["writing", 2.5]])
    found = hours("list", "--json").data
    assert [[task[name] for name in ("standing", "hours", "lowest", "highest")] for task in found["tasks"][:3]] == [
        ["close", 3, 1.5, 6],
        ["far-apart", 4.75, 3, 6.5],
        ["one-estimate", 4, None, None],
    ]
    assert found["total"] == 3 + 4.75 + 4 + 7 + 160
    assert "Research 4 + Writing 2.5" in hours("list", "--each").out
    hours("clear", "lease1", *ME)
    assert listed(hours, "lease1")["hours"] == 3


def test_exactly_twice_is_not_far_apart(hours):
    hours("set", "odd9", "20m", *ME)
    hours("set", "odd9", "40m", "--as-expert", "Expert A")
    assert listed(hours, "odd9")["standing"] == "close"


def test_bad_figures_change_nothing(hours):
    for figure, why in (("-2", "more than zero"), ("0", "more than zero"), ("900", "--sure"), ("", "Give the hours")):
        assert why in hours("set", "odd9", figure, *ME, status=2).err
    assert "no task" in hours("set", "absent", "2", *ME, status=2).err
    assert "no estimate" in hours("clear", "lease0", *ME, status=2).err
    assert listed(hours, "odd9")["hours"] is None
    hours("set", "odd9", "900", "--sure", *ME)
    assert listed(hours, "odd9")["hours"] == 900


def test_suggestions_name_their_tasks_and_their_error(hours):
    found = hours("suggest", "--json").data
    assert [(one["task"], one["low"], one["hours"], one["high"]) for one in found["suggestions"]] == [
        ("lease9", 2, 3.5, 7),
        ("dose9", 20, 35, 70),
    ]
    assert [near["task"] for near in found["suggestions"][0]["neighbours"]] == list(HOURS)[:4]
    # Left out, the leases are given 4, 4, 3 and 3 hours; the plain median gives each lease 20 and each dose 7.
    assert found["accuracy"] == {
        "tasks": 8,
        "error": (2 + 1 + 1 + 4) * 11 / 8,
        "median_error": (18 + 17 + 16 + 13 + 13 + 23 + 33 + 63) / 8,
        "within_range": 0.5,
    }
    assert "miss by 11.0 h on average, and the plain median by 24.5 h" in hours("suggest").out


def test_a_suggestion_counts_once_accepted_feeds_no_other_and_gives_way(hours, load, onemb, path, project):
    hours("set", "lease9", "1", *ME)
    load("task,rater,hours,wage,currency,benefits_included\nlease9,Lead,1,100,USD,yes")
    hours("clear", "lease9", *ME)
    before = suggest_hours(project())
    assert onemb("value", path, "--json").data["totals"] == {}
    hours("accept", "lease9", *ME)
    assert onemb("value", path, "--json").data["totals"] == {"USD": 350}
    assert listed(hours, "lease9")["standing"] == "accepted-suggestion"
    assert suggest_hours(project()) == before
    assert not any(task.estimates for task in own_hours(project(), "Lead"))
    hours("accept", "lease9", "--as-expert", "Expert A")
    assert len(listed(hours, "lease9")["estimates"]) == 1
    hours("set", "lease9", "10", *ME)
    assert onemb("value", path, "--json").data["totals"] == {"USD": 1000}
    assert "no suggestion" in hours("accept", "lease9", *ME, status=2).err


def test_accepting_all_and_taking_one_back(hours):
    assert [one["task"] for one in hours("accept", "--all", *ME, "--json").data["accepted"]] == ["lease9", "dose9"]
    assert hours("clear", "dose9", "--as-expert", "Expert B", "--json").data["cleared"] == "suggestion"
    assert [one["task"] for one in hours("suggest", "--json").data["suggestions"]] == ["dose9"]


def test_too_few_estimates_give_a_reason(hours):
    for key in list(HOURS)[3:]:
        hours("clear", key, "--as-expert", "Expert A")
    found = hours("suggest", "--json").data
    assert (found["suggestions"], found["accuracy"]) == ([], None)
    assert "at least 4" in found["reason"]


def test_a_suggestion_from_simulated_hours_is_simulated(hours, load):
    load("task,rater,hours,provenance\nlease0,Expert B,2,simulated")
    hours("accept", "--all", *ME)
    assert [listed(hours, key)["estimates"][0]["provenance"] for key in ("lease9", "dose9")] == ["simulated", "genuine"]


def test_importing_the_same_hours_keeps_the_range_and_note(hours, load):
    hours("set", "odd9", "4", "--low", "2", "--note", "Mine", *ME)
    assert load("task,rater,hours\nodd9,Lead,4").changed.estimates == 0
    assert [(one["low"], one["note"]) for one in listed(hours, "odd9")["estimates"]] == [(2, "Mine")]
