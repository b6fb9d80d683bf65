"""Which model, and why; and the Lite subset."""

import csv
import random
from collections import Counter

import numpy as np
import pytest
from python_calamine import CalamineWorkbook
from scipy import stats

from onemb_desktop.analysis.core.intervals import mean_over_domains
from onemb_desktop.analysis.scores.lite import compare_with_all

HEAD = ["task", "domain", "model", "criterion_text", "weight", "rater", "rater_kind", "mark"]


def marks(rates, tasks=40):
    """Each model gets "Hard" right at its own rate, and half of the tasks' "Easy"."""
    rows = [HEAD]
    for model, rate in rates.items():
        for task in range(tasks):
            domain = "Tax" if task % 4 else "Law"
            rows.append([f"t{task}", domain, model, "Hard", 3, "E", "expert", int(task < rate * tasks)])
            rows.append([f"t{task}", domain, model, "Easy", 1, "E", "expert", task % 2])
    return rows


@pytest.mark.parametrize(
    ("rates", "sentence"),
    [
        (
            {"A": 0.5, "B": 0.5, "C": 0.1},
            "A and B are level, and B costs less. Both are ahead of C. None is near the pass mark.",
        ),
        ({"A": 1, "B": 0.5, "C": 0.1}, "A is ahead of B and C. Only the top score reaches the pass mark."),
        (
            {"A": 0.55, "B": 0.5},
            "A scores highest, but cannot be told apart from B. Of these, B costs least. None is near",
        ),
    ],
)
def test_the_headline_names_a_winner_only_where_there_is_one(load, onemb, path, rates, sentence):
    load(marks(rates))
    onemb("cost", path, "A", "0.40")
    onemb("cost", path, "B", "0.10")
    printed = onemb("scores", path).out
    assert printed.startswith(sentence)
    assert "$0.40" in printed


def test_domains_and_criteria_each_add_up_to_the_gap(load, onemb, path):
    load(marks({"A": 0.8, "B": 0.3}))
    found = onemb("scores", path, "--json").data
    gap = found["models"][0]["over_next"]["difference"]["value"]
    parts = found["reasons"]["parts"]
    assert sum(part["part"] for part in parts if part["kind"] == "domain") == pytest.approx(gap)
    (criterion,) = [part for part in parts if part["kind"] == "criterion"]
    assert (criterion["name"], criterion["part"]) == ("Hard", pytest.approx(gap))
    assert 12 <= int(criterion["example"][1:]) < 32


def test_small_domains_pool_their_variance():
    dice = np.random.default_rng(1)
    domains = [dice.uniform(0.3, 0.7, size) for size in (1, 2, 2, 12)]
    within = sum(((scores - scores.mean()) ** 2).sum() for scores in domains) / 13
    figure = mean_over_domains(domains)
    assert figure.high - figure.value == pytest.approx(stats.t.ppf(0.975, 13) * np.sqrt(within * (2 + 1 / 12)) / 4)
    too_few = [domains[1], domains[2], domains[3][:8]]
    assert mean_over_domains(too_few) == mean_over_domains(too_few, may_pool=False)


@pytest.mark.parametrize(("scheme", "score"), [("healthbench", 0.75), ("expert", 0.5)])
def test_healthbench_averages_examples_and_not_themes(load, onemb, path, scheme, score):
    rows = [
        [task, "Big" if task else "Small", "m", "Right", 1, "E", "expert", int(task > 0), scheme] for task in range(4)
    ]
    load([[*HEAD, "scheme"], *rows])
    assert onemb("scores", path, "--json").data["models"][0]["score"]["value"] == score


def test_many_judges_are_listed_down_the_side_with_only_the_least_alike_pairs(load, onemb, path):
    dice = random.Random(1)
    rows = [
        [t, "", m, "c", 1, f"J{j}", "judge", dice.randrange(2)] for j in range(20) for t in range(8) for m in "abcd"
    ]
    load([HEAD, *rows])
    command = ("scores", path, "--rater", "J0", "--show", "rankings")
    assert "the 15 least alike of 190" in onemb(*command).out
    assert len(onemb(*command, "--json").data["rankings"]["pairs"]) == 190


def test_a_subset_is_compared_by_tau_b_and_the_mean_error():
    on_subset, on_all = np.array([0.5, 0.5, 0.2, 0.9, 0.4]), np.array([0.6, 0.5, 0.3, 0.7, 0.55])
    assert compare_with_all(on_subset, on_all) == pytest.approx((stats.kendalltau(on_subset, on_all).statistic, 0.11))


def test_the_lite_subset_is_forecast_drawn_once_within_domains_and_filters(load, onemb, path, server, tmp_path):
    rates = {"A": 0.9, "B": 0.7, "C": 0.5, "D": 0.3, "E": 0.1}
    load(
        marks(rates),
        [["task", "prompt", "model", "response"], *([f"t{t}", "Advise.", m, "So."] for t in range(40) for m in rates)],
    )
    assert "No Lite subset" in onemb("export", path, "x.csv", "--lite", status=2).err
    forecasts = onemb("lite", path, "--json").data["forecasts"]
    assert [forecast["tasks"] for forecast in forecasts] == [4, 10, 20]
    assert forecasts[0]["mean_error"] > forecasts[2]["mean_error"] > 0

    assert "cannot be drawn again" in onemb("lite", path, 8, status=2).err
    drawn = onemb("lite", path, 8, "--yes", "--json").data["tasks"]
    assert Counter(int(task[1:]) % 4 == 0 for task in drawn) == {True: 2, False: 6}
    assert "drawn already" in onemb("lite", path, 8, status=2).err

    assert onemb("scores", path, "--lite", "--json").data["tasks"] == drawn
    onemb("export", path, "x.xlsx", "--what", "results", "--lite")
    about = CalamineWorkbook.from_path(tmp_path / "x.xlsx").get_sheet_by_name("about").to_python()
    assert ["Only the 8 tasks of the Lite subset count here."] in about
    onemb("export", path, "x.csv", "--lite")
    with (tmp_path / "x.csv").open(encoding="utf-8-sig") as file:
        assert {row["task"] for row in csv.DictReader(file)} == set(drawn)
    onemb("judge", "add", path, "J", "--provider", "openai", "--model", "m", "--base-url", server.address)
    assert onemb("judge", "run", path, "J", "--lite", "--dry-run", "--json").data["forecast"]["calls"] == 8 * 5 * 2
    assigned = onemb("assign", path, "--to", "New", "--lite", "--again", "--dry-run", "--json").data["packets"][0]
    assert assigned["marks"] == 8 * 5 * 2
