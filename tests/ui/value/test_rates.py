from decimal import Decimal

import pytest

from onemb_desktop.operations.value.rate_choices import rates_in_use, set_scope_rates, task_rates
from onemb_desktop.ui.value.rate_picker import choose_task_rate

WAGES = "code,occupation,mean,median,currency,per\n23-1011,Lawyers,80,70,USD,hour\n23-2011,Paralegals,30,28,USD,hour"


@pytest.fixture
def view(user, load, path):
    load("task,domain,subset,hours\na,Law,global,10\nb,Law,cn,10\nc,Poetry,,10", WAGES)
    user.start(path, expert="Lead")
    user.press("Ctrl+6")
    user.settle()
    user.page.show_tab("rates")
    user.settle()
    return user.page.pages["rates"]


def wages(view):
    return [rate and rate.wage for rate, _ in task_rates(view.workspace.project, "abc")]


def test_starter_rates_apply_only_once_confirmed(user, view):
    for answer, expected in (("Cancel", [None] * 3), ("Use them", [243, Decimal("180.4"), None])):
        user.expect(user.choose(answer, "Law · cn: ¥180.40 an hour"))
        user.click("Use the starter rates…")
        user.settle()
        assert wages(view) == expected
    assert "1 task of 3 has no rate yet." in user.reads()


def test_enter_takes_what_was_typed_even_before_the_list_shows_it(user, view):
    user.expect(user.answer("paraleg"))
    user.click("Choose a rate…")
    user.settle()
    assert wages(view) == [30, 30, None]


def test_a_task_takes_the_median_and_then_its_domains_rate_again(user, view):
    def median(dialog):
        user.type("23-")
        user.qtbot.waitUntil(lambda: dialog.library.is_up_to_date)
        user.press("Down", "Up")
        dialog.figure.setFocus()
        user.press("Down")
        assert "$91.00 an hour (table1.csv median $70 × 1.3)" in user.reads()
        user.click("Use this rate")

    set_scope_rates(view.workspace.project, rates_in_use(view.workspace.project).starters)
    for step, expected in ((median, 70), (user.choose("Go back to the domain's rate", "Now: $91.00"), 243)):
        user.expect(step)
        assert choose_task_rate(view, view.workspace, ["a"])
        user.settle()
        assert wages(view)[:2] == [expected, Decimal("180.4")]


def test_a_typed_rate_is_questioned_and_nothing_typed_is_lost(user, view):
    def typed(dialog):
        dialog.tabs.setCurrentIndex(1)
        dialog.fields.wage.setFocus()
        user.type("95x")
        user.press("Return")
        assert "“95x” is not a number" in user.reads()
        user.press("Backspace", "Return")

    user.expect(typed)
    assert choose_task_rate(view, view.workspace, ["b", "c"])
    user.settle()
    assert wages(view) == [None, 95, 95]


def test_adding_importing_and_removing(user, view, write):
    def add(_):
        user.type("Poets")
        user.press("Tab", "Tab")
        user.type("12,5")
        user.press("Return")

    user.expect(add)
    user.click("Add…")
    user.settle()
    assert [(wage.occupation, wage.rate().wage) for wage in view.library.list.selected()] == [
        ("Poets", Decimal("12.5"))
    ]
    user.expect(user.choose("Remove", "Remove 1 rate from"))
    user.click("Remove")
    user.settle()
    user.expect(user.answer(write("city.csv", "职业,中位数（元/月）\n律师,20000")), user.choose("Import"))
    user.click("Import…")
    user.settle()
    assert [wage.occupation for wage in view.library.list.items()[10:]] == ["Lawyers", "Paralegals", "律师"]
