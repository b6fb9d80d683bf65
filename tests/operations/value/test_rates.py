from decimal import Decimal

import pytest

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.terms import Period
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.domain.value.rates import BLS, STARTERS
from onemb_desktop.operations.value import rates
from onemb_desktop.summaries.value.rates import rate_arithmetic, rate_source

WAGES = """code,occupation,region,year,mean,median,p25,p75,currency,per,source
23-1010,Lawyers and Clerks,Ohio,2024,70,60,,,USD,hour,Survey
23-1011,Lawyers,Ohio,2024,80,70,50,100,USD,hour,Survey
15-2011,Actuaries,Virginia,2024,60,55,,,USD,hour,Survey
15-2011,Actuaries,West Virginia,2024,50,45,,,USD,hour,Survey
"""
TASKS = "task,domain,subset,hours\na,Law,global,10\nb,Law,cn,10\nc,Law,cn,10\nd,金融,,10\ne,Poetry,,10"


@pytest.fixture
def values(onemb, path):
    return lambda: [task["value"] for task in onemb("value", path, "--json").data["tasks"]]


@pytest.mark.parametrize("step", [1, -1])
def test_hours_name_an_occupation_in_a_file_before_or_after(load, values, step):
    hours = "task,hours,occupation,region,statistic\na,10,231011,,\nb,10,LAWYERS,,p75\nc,10,actuaries,Virginia,median"
    assert load(*[WAGES, hours][::step]).added.wages == 4
    assert values() == [1040, 1300, 715]
    assert all(file.repeated for file in load(WAGES, hours).files)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Actuaries,", "any of 2 wages: 15-2011 Actuaries, Virginia, 2024, Survey; 15-2011 Actuaries, West"),
        ("Lawyer,", "nearest are: 23-1010 Lawyers and Clerks"),
        ("Law,", "no wage for “Law”"),
        ("Poets,", "no wage for “Poets”. Import"),
        ("23-1010,p90", "no 90th percentile .* mean, median"),
    ],
)
def test_an_occupation_that_is_not_one_wage_imports_nothing(load, path, row, message):
    with pytest.raises(InputError, match=f"line 2.*{message}"):
        load(WAGES, f"task,hours,occupation,statistic\na,1,{row}")
    assert not path.exists()


def test_a_tasks_occupation_alone_is_no_error(load):
    assert "got no rate" in load("task,prompt,occupation\na,Write.,Poets").warnings[0]


def test_the_library_can_change_without_changing_a_value(load, values, onemb, path):
    hours = "task,hours,occupation\na,10,Lawyers"
    load(WAGES, hours)
    assert load(WAGES.replace(",80,", ",90,")).changed.wages == 1
    assert load(WAGES + ",Poets,,,5,,,,USD,hour,Survey").held_back == 1
    assert onemb("rate", "list", path, "23-1011", "--json").data["rates"][0]["figures"]["mean"] == 90
    assert len(onemb("rate", "remove", path, "--matching", "survey", "--json").data["removed"]) == 5
    assert len(onemb("rate", "list", path, "--json").data["rates"]) == 10
    assert values() == [1040]
    assert load(WAGES, restate=True).added.wages == 4


def test_a_second_year_leaves_settled_tasks_alone(load, values):
    hours = "task,hours,occupation\na,10,Lawyers\n"
    load(WAGES, hours)
    load(WAGES.replace("2024", "2025").replace(",80,", ",90,"))
    load(hours.replace("10", "20"))
    load("task,hours,occupation,year\nb,10,Lawyers,2025")
    assert values() == [2080, 1170]


def test_withdrawing_an_import_drops_its_wages(load, project):
    load(WAGES)
    load(WAGES.replace(",80,", ",90,"))
    opened = project()
    opened.db.run("INSERT INTO withdrawal SELECT max(id), '', 0, 0 FROM batch")
    assert [wage.rate().wage for wage in rates.search(opened, "23-1011").wages] == [80]


def test_a_tasks_rate_outranks_its_subsets_and_that_its_domains(load, values, onemb, path):
    load(WAGES, TASKS)
    assert values() == [None] * 5
    onemb("rate", "use", path, "Lawyers", "--domain", "law")
    onemb("rate", "use", path, "Law", "--currency", "CNY", "--domain", "Law", "--subset", "CN")
    onemb("rate", "use", path, "23-1011", "--statistic", "median", "--task", "c")
    onemb("rate", "use", path, "--wage", "208,000", "--currency", "usd", "--per", "year", "--task", "e")
    assert values() == [1040, 1804, 910, None, 1300]
    onemb("rate", "use", path, "--reset", "--task", "c")
    assert values()[:3] == [1040, 1804, 1804]
    shown = onemb("rate", "use", path, "--reset", "--domain", "Law", "--subset", "cn", "--json").data["domains"]
    assert values()[:3] == [1040] * 3
    assert (shown[1]["subset"], shown[1]["inherited"], shown[1]["rate"]["hourly_rate"]) == ("cn", True, 104)
    onemb("rate", "use", path, "--number", 9, "--domain", "Poetry", "--replace-own")
    assert values()[4] == 1149


def test_starter_rates_fill_only_the_gaps(load, values, onemb, path):
    load(WAGES, TASKS)
    onemb("rate", "use", path, "Lawyers", "--task", "c")
    assert "1 task of 5 has no rate" in onemb("rate", "use", path, "--starter").out
    assert values() == [2430, 1804, 1040, 1757, None]


def test_adding_and_removing_by_hand(load, onemb, path):
    load(TASKS)
    add = "rate", "add", path, "律师", "26000", "--currency", "CNY", "--per", "month", "--year", 2024, "--p75", 30000
    added = onemb(*add, "--json").data
    assert (added["id"], added["hourly_rate"], added["figures"]) == (11, 195, {"wage": 26000, "p75": 30000})
    assert onemb(*add, "--json").data == added
    assert "already has" in onemb(*add, "--benefits-included", status=2).err
    assert "¥195.00" in onemb("rate", "list", path, "律").out
    onemb("rate", "remove", path, 11)
    assert "no number 11" in onemb("rate", "remove", path, 11, status=2).err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("use Law --domain Law", "any of 2"),
        ("use --number 3 --domain Lore", "no domain “Lore”. It has: “Law”"),
        ("use --number 3 --domain Law --subset us", "no subset “us”"),
        ("use --number 3 --task a --task z", "no task “z”"),
        ("use --number 3", "Say where"),
        ("use --wage 0 --currency USD --task a", "more than zero"),
        ("use --wage €5 --currency USD --task a", "not in USD"),
        ("remove 3", "starter rates stay"),
    ],
)
def test_a_refused_command_changes_nothing(load, values, onemb, path, words, message):
    load(TASKS)
    verb, *rest = words.split()
    assert message in onemb("rate", verb, path, *rest, status=2).err
    assert values() == [None] * 5


def test_a_rate_in_words():
    lawyers = Rate(Decimal("87.86"), "USD", Period.HOUR, False, BLS, "Lawyers", "U.S.", 2024, "23-1011", "mean")
    assert rate_source(lawyers) == "Lawyers (23-1011), U.S., 2024, BLS OEWS, mean"
    assert [
        rate_arithmetic(r, Settings()) for r in (lawyers, Rate(Decimal(26000), "CNY", Period.MONTH), STARTERS[2].rate())
    ] == [
        "BLS 2024 mean $87.86 × 1.3",
        "¥26,000 a month × 12 ÷ 2,080 × 1.3",
        "starter rate $243, benefits included",
    ]
