import csv
import io
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from onemb_desktop.analysis.value.task_values import Range, add_up_values, task_value
from onemb_desktop.analysis.value.valuation import compute_valuation
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.evidence import TaskFacts
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.domain.value.money import Money, Rate
from onemb_desktop.operations import whose_marks
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.operations.value.valuation import value_project

HOURS = "task,rater,hours,wage,currency,per,benefits_included\n"


def test_benefits_are_added_only_to_bare_wages_and_currencies_stay_apart(load, project):
    load(
        HOURS
        + "a,x,2,100,USD,hour,yes\na,y,5,100,USD,hour,yes\nb,x,4,104000,USD,year,\nc,x,3,5200,CNY,month,no\nd,x,1,,,,"
    )
    valuation = value_project(project()).figures
    assert [task.value for task in valuation.tasks] == [350, 260, 117, None]
    assert (valuation.totals, valuation.unvalued) == ({"USD": 610, "CNY": 117}, 1)
    assert [task.far_apart for task in valuation.tasks] == [True, False, False, False]
    change_settings(project(), {"benefits-factor": "1,5"})
    assert value_project(project()).figures.totals == {"USD": 650, "CNY": 135}


def test_the_estimate_counts_unless_the_project_says_otherwise(load, project):
    load("task,hours,wage,currency,benefits_included,value\na,2,10,EUR,yes,99.50")
    assert value_project(project()).figures.totals == {"EUR": 20}
    change_settings(project(), {"value_basis": "given"})
    assert value_project(project()).figures.totals == {"EUR": Decimal("99.5")}


def test_a_model_earns_the_share_of_its_samples_that_pass(load, project):
    marks = "a,m,1,c,yes\na,m,2,c,no\na,m,3,c,unsure\na,m,4,c,yes\nb,m,1,c,yes\nc,m,1,c,"
    load(
        "task,value,currency\na,100,USD\nc,7,USD",
        "task,model,sample,criterion,mark\n" + marks,
        rater="E",
        rater_kind=whose_marks.RaterKind.EXPERT,
    )
    model = value_project(project()).figures.models[0]
    assert (model.earned, model.undecided, model.assessed, model.unvalued) == (
        {"USD": 50},
        {"USD": 25},
        {"USD": 100},
        1,
    )


def test_two_rates_for_a_task_conflict_unless_one_corrects_the_other(load, project):
    with pytest.raises(InputError, match=r"line 3.*200 USD.*100 USD.*line 2"):
        load(HOURS + "a,x,1,100,USD,,\na,y,1,200,USD,,")
    load(HOURS + "a,x,1,100,USD,,yes")
    with pytest.raises(InputError, match="from someone else"):
        load(HOURS + "a,y,1,200,USD,,yes")
    load(HOURS + "a,x,1,150,USD,,yes")
    assert value_project(project()).figures.totals == {"USD": 150}


MARKS = "task,model,criterion,weight,mark,rater,rater_kind,cost,currency\n"


def test_scenarios_take_every_task_to_its_lowest_and_highest():
    rate = Rate(Decimal(100), "USD", p25=Decimal(50), p75=Decimal(200))
    tasks = [
        TaskFacts("two", estimates=(Estimate("x", Decimal(20)), Estimate("y", Decimal(30))), rate=rate),
        TaskFacts(
            "ranged",
            estimates=(Estimate("x", Decimal(4), low=Decimal(2), high=Decimal(9)),),
            rate=replace(rate, p75=None),
        ),
        TaskFacts("one", estimates=(Estimate("x", Decimal(1)),), rate=rate),
        TaskFacts("none"),
    ]
    valued = [task_value(task, Settings()) for task in tasks]
    assert valued[2].by_hours is None
    dollars, unvalued = add_up_values(valued)
    assert dollars.value == 130 * (25 + 4 + 1)
    assert dollars.by_hours == Range(130 * (20 + 2 + 1), 130 * (30 + 9 + 1))
    assert dollars.by_hours_and_wage == Range(65 * (20 + 1) + 130 * 2, 260 * (30 + 1) + 130 * 9)
    assert (dollars.with_range, dollars.with_percentiles, unvalued.tasks, unvalued.value) == (2, 2, 1, None)


AMOUNTS, CODES = st.decimals("0.25", 5000, places=2), st.sampled_from(["USD", "CNY", "EUR"])
RATES = st.builds(Rate, AMOUNTS, CODES, st.sampled_from(Period), st.booleans())
TASKS = st.lists(
    st.builds(
        TaskFacts,
        st.just("t"),
        domain=st.sampled_from(["", "Law", "Finance"]),
        subset=st.sampled_from(["", "CN"]),
        estimates=st.lists(st.builds(Estimate, st.none(), AMOUNTS), max_size=3).map(tuple),
        rate=st.none() | RATES,
        given=st.none() | st.builds(Money, AMOUNTS, CODES),
        excluded_because=st.sampled_from([None, None, None, "Too easy"]),
    ),
    min_size=1,
    max_size=12,
)


@pytest.fixture(scope="module")
def valued(paired):
    """Values these tasks, each passed by one model."""
    return lambda tasks: compute_valuation(
        replace(paired([(n, "m", 1, 1) for n in range(len(tasks))]), tasks=tuple(tasks))
    )


@given(tasks=TASKS)
def test_every_total_is_the_sum_of_its_tasks(valued, tasks):
    valuation = valued(tasks)
    kept = [task for task in valuation.tasks if task.excluded_because is None]
    for groups in (valuation.by_currency, valuation.by_domain, valuation.by_subset, valuation.by_domain_and_subset):
        assert sum(total.tasks for total in groups) == len(kept)
        for total in groups:
            own = [
                Fraction(task.value or 0)
                for task in kept
                if task.currency == total.currency
                and total.domain in (None, task.domain)
                and total.subset in (None, task.subset)
            ]
            assert abs(Fraction(total.value or 0) - sum(own)) < 1e-15
    assert valuation.unvalued == sum(task.value is None for task in kept)
    assert valuation.models[0].earned == pytest.approx(valuation.totals)


@given(tasks=TASKS)
def test_currencies_never_mix(valued, tasks):
    valuation = valued(tasks)
    assert valuation.converted is None
    for code, total in valuation.totals.items():
        alone = valued([task for task, worth in zip(tasks, valuation.tasks, strict=True) if worth.currency == code])
        assert alone.totals == {code: total}
        assert alone.models[0].earned == {code: valuation.models[0].earned[code]}


@given(RATES, AMOUNTS, st.decimals(1, 3, places=2))
def test_benefits_are_added_once_and_only_to_bare_wages(rate, hours, factor):
    settings, estimates = Settings(benefits_factor=factor), (Estimate(None, hours),)
    worth = task_value(TaskFacts("t", estimates=estimates, rate=rate), settings)
    hourly = (
        Fraction(rate.wage)
        * {Period.HOUR: 1, Period.MONTH: Fraction(12, 2080), Period.YEAR: Fraction(1, 2080)}[rate.per]
    )
    assert (
        abs(Fraction(worth.value) - hourly * Fraction(hours) * Fraction(1 if rate.benefits_included else factor))
        < 1e-15
    )
    loaded = Rate(worth.hourly_rate, rate.currency, benefits_included=True)
    assert task_value(TaskFacts("t", estimates=estimates, rate=loaded), settings).value == pytest.approx(worth.value)


def test_one_total_needs_a_rate_for_every_currency_and_a_date(load, path, onemb):
    load("task,value,currency\na,100,USD\nb,1000,CNY\nc,10,EUR")
    assert "--date" in onemb("exchange", path, "USD", "CNY=0.14", status=2).err
    assert "not a date" in onemb("exchange", path, "USD", "CNY=0.14", "--date", "soon", status=2).err
    assert "EUR has no exchange rate" in onemb("exchange", path, "USD", "CNY=0.14", "--date", "2025-03-31").out
    printed = onemb("exchange", path, "usd", "CNY=0,14", "EUR=1.1", "--date", "2025-03-31").out
    assert "$251 (1 CNY = 0.14 USD; 1 EUR = 1.1 USD, as entered for 2025-03-31)" in printed
    data = onemb("value", path, "--json").data
    assert (data["totals"], data["converted"]["amount"]) == ({"USD": 100, "CNY": 1000, "EUR": 10}, 251)
    onemb("exchange", path, "--clear")
    assert onemb("value", path, "--json").data["converted"] is None


def test_earnings_against_the_pass_mark_and_against_cost(load, path, onemb):
    met = {"dear": (1, 1), "cheap": (1, 0), "poor": (1, 0), "unpriced": (0, 0)}
    cost = {"dear": "2,USD", "cheap": "0.5,USD", "poor": ",", "unpriced": ","}
    marks = [
        f"{task},{model},{key},{weight},{int(passes or key == 'c1')},E,expert,{cost[model]}"
        for model, each in met.items()
        for task, passes in zip("ab", each, strict=True)
        for key, weight in (("c1", 6), ("c2", 4))
    ]
    load("task,value,currency\na,100,USD\nb,40,USD", MARKS + "\n".join(marks))
    assert "It has: cheap" in onemb("cost", path, "nobody", "1", status=2).err
    onemb("cost", path, "Poor", "0.75")
    data = onemb("value", path, "--json").data
    curve = dict(zip(data["pass_marks"], data["models"][1]["by_pass_mark"]["USD"], strict=True))
    assert (curve[0.6], curve[0.65], curve[1]) == (140, 100, 100)
    assert [tuple(point.values()) for point in data["fronts"][0]["models"]] == [
        ("cheap", "", 1, 100, True), ("poor", "", 1.5, 100, False), ("dear", "", 4, 140, True),
    ]  # fmt: skip


def test_exported_values_add_up_and_stay_text(load, path, onemb, tmp_path):
    load(HOURS + "=1+1,x,1,100000,USD,year,no\nb,x,2,100000,USD,year,no\nc,x,2,,,,")
    onemb("value", path, "--export-tasks", "v.csv", "--export", "all.xlsx", "--charts", "pictures")
    rows = list(csv.DictReader((tmp_path / "v.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["task"], row["value"], row["in_total"]) for row in rows] == [
        ("'=1+1", "62.5", "yes"), ("b", "125", "yes"), ("c", "", "no"),
    ]  # fmt: skip
    assert rows[1]["arithmetic"].startswith("2 h (1 expert) × $62.50 (")
    book = CalamineWorkbook.from_filelike(io.BytesIO((tmp_path / "all.xlsx").read_bytes()))
    assert book.get_sheet_by_name("Totals").to_python()[1] == ["USD", 187.5, 2]
    assert book.get_sheet_by_name("Value of each task").to_python()[1][0] == "=1+1"
    assert "must end in" in onemb("value", path, "--export-tasks", path, status=2).err


def test_a_domains_rate_says_when_subsets_keep_theirs_and_an_absurd_one_is_questioned(load, path, onemb):
    load("task,domain,subset,hours\na,Law,global,1")
    onemb("rate", "use", path, "--starter")
    wage = ("rate", "use", path, "--domain", "Law", "--wage", "120000", "--currency", "USD")
    assert "keep their subset's rate: 1" in onemb(*wage).err
    assert onemb("value", path, "--json").data["totals"] == {"USD": 243}
    assert "hard to believe" in onemb(*wage, "--replace-own").err
    assert "$156,000.00 an hour is hard to believe" in onemb("value", path).err


def test_exported_scenarios_add_up_to_the_totals(load, path, onemb, tmp_path):
    load(HOURS + "a,x,1,10,USD,,yes\na,y,3,10,USD,,yes\nb,x,5,10,USD,,yes")
    ends = onemb("value", path, "--export-tasks", "v.csv", "--json").data["by_currency"][0]["by_hours"]
    rows = list(csv.DictReader((tmp_path / "v.csv").read_text("utf-8-sig").splitlines()))
    for low, high in (("at_fewest_hours", "at_most_hours"), ("at_fewest_hours_and_p25", "at_most_hours_and_p75")):
        assert [sum(float(row[name]) for row in rows) for name in (low, high)] == [60, 80] == list(ends.values())


def test_the_top_earner_may_tie_in_one_currency_and_is_never_the_human(load, path, onemb):
    marks = "a,m,,1\nb,m,,1\na,n,,0\nb,n,,1\na,Someone,human,1\nb,Someone,human,1".replace("\n", ",c,E,expert\n")
    load(
        "task,value,currency\na,9,USD\nb,5,CNY",
        f"task,model,condition,mark,criterion,rater,rater_kind\n{marks},c,E,expert",
    )
    assert (
        "m earns the most. It earns $9 of $9 assessed, $0 undecided. 2 models each earn ¥5." in onemb("value", path).out
    )
