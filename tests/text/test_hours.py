from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onemb_desktop.domain.errors import InputError
from onemb_desktop.operations.value.pasted_hours import UnclearIdsError, read_paste
from onemb_desktop.summaries.value.estimate_fields import FieldError, as_typed, describe_doubt, edited, read_estimate
from onemb_desktop.text.hours import doubt_about_hours, read_hours, read_range, write_hours

WAYS = {
    "2.5": "2.5|2,5|2h30|2 H 30 min|2:30|2:30:00|150 min|2½|2 1/2 hours|2小时30分|两个半小时|２，５|~2.5h|2 hours and 30 minutes",
    "1.5": "90 min|90分钟|1,5 Std.|一个半小时|约1.5小时|1 and a half hours",
    "0.5": "半小时|half an hour|.5|1/2|30m",
    "25": "二十五小时|25 hrs|25:00",
}


@pytest.mark.parametrize(("hours", "text"), [(hours, text) for hours, ways in WAYS.items() for text in ways.split("|")])
def test_hours_read_as_people_mean_them(hours, text):
    assert read_hours(text) == Decimal(hours)


@pytest.mark.parametrize(
    ("texts", "why"),
    [
        ("0|-2|−1h30|(3)|0 min|0:00", "more than zero"),
        ("2 days|1 week|3天|2d", "Give it in hours"),
        ("2-3|2 to 3 h|2～3小时|两三小时|三四个小时", "a range"),
        ("1,250", "could be 1250"),
        ("|abc|2h75|2.5h30|12 30|nan|inf|11/2|$40|1/0", "not a number"),
    ],
)
def test_what_has_no_one_meaning_is_refused(texts, why):
    for text in texts.split("|"):
        with pytest.raises(InputError, match=why):
            read_hours(text)


@given(st.text("0123456789 .,:-/hme'½小时分半十两()", max_size=14))
def test_any_text_is_positive_hours_or_a_clear_error(text):
    try:
        hours = read_hours(text)
    except InputError:
        return
    assert hours > 0
    assert read_hours(write_hours(hours)) == hours


@given(st.integers(1, 30_000))
def test_minutes_are_written_back_exactly(minutes):
    hours = read_hours(f"{minutes} min")
    assert read_hours(write_hours(hours)) == hours
    assert len(write_hours(hours)) <= 6


def test_absurd_figures_are_questioned_once():
    assert [bool(doubt_about_hours(read_hours(text))) for text in ("4 min", "5 min", "500", "501")] == [
        True,
        False,
        False,
        True,
    ]
    large = read_estimate({"hours": "40", "high": "900"})
    assert "900 hours" in describe_doubt(large)
    assert not describe_doubt(read_estimate({"hours": "50", "high": "900"}), large)


def test_steps_add_up_exactly():
    estimate = read_estimate({"research": "20m", "analysis": "20m", "writing": "20m"})
    assert estimate.hours == 1
    assert read_estimate(edited(as_typed(estimate), {"checking": "2"})).hours == 3
    assert read_estimate(edited(as_typed(estimate), {"research": "", "analysis": "", "writing": ""})).hours == 1


@pytest.mark.parametrize(
    ("texts", "fields"),
    [
        ({"low": "5", "hours": "3"}, ("low",)),
        ({"hours": "3", "high": "2"}, ("high",)),
        ({"hours": "3", "writing": "2"}, ("hours",)),
        ({"note": "Hard"}, ("hours",)),
        ({"low": "x", "hours": "3", "high": "0"}, ("low", "high")),
    ],
)
def test_the_field_at_fault_is_named(texts, fields):
    with pytest.raises(FieldError) as refused:
        read_estimate(texts)
    assert refused.value.fields == fields


def paste(text, known="abc", onward=("hours", "note"), **more):
    return read_paste(text, set(known), list(known), onward, **more)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("2\r\n\r\n2h30\r\n", {"a": {"hours": "2"}, "c": {"hours": "2h30"}}),
        ("My hours\n2\n", {"a": {"hours": "2"}}),
        ("1\t2\t3", {"a": {"low": "1", "hours": "2", "high": "3"}}),
        ("1\t2\t3\t4", {"a": {"research": "1", "analysis": "2", "writing": "3", "checking": "4"}}),
        ('c\t2\t"Two\nlines"\n', {"c": {"hours": "2", "note": "Two\nlines"}}),
        ("c\t1\t2\t3\tWhy", {"c": {"low": "1", "hours": "2", "high": "3", "note": "Why"}}),
        ("Task title\tLikely hours\tTask ID\tOwner\nTax\t4\tb\tme", {"b": {"hours": "4"}}),
        ("任务\t最高\t工时\nb\t9\t4", {"b": {"high": "9", "hours": "4"}}),
        ('"2\n3\n', {"a": {"hours": '"2'}, "b": {"hours": "3"}}),
        ("\n\t\n", {}),
    ],
)
def test_pasted_cells_find_their_places(text, changes):
    assert paste(text).changes == changes


def test_pasted_lines_with_no_task_are_named():
    assert paste("1\n2\n3\n4").left_out == ["Line 4 falls below the last task."]
    assert paste("a\t1\nz\t2\na\t3").left_out == ["Line 2: there is no task “z”.", "Line 3 repeats task “a”."]


def test_a_paste_that_could_mean_two_things_is_not_guessed():
    with pytest.raises(InputError, match="not clear"):
        paste("2\t5\n3\t6")
    with pytest.raises(UnclearIdsError):
        paste("2\t5\n3\t6", "123")
    assert paste("2\t5", "123", ids=True).changes == {"2": {"hours": "5"}}
    with pytest.raises(UnclearIdsError):
        paste("2\t5\n70\t6\n80\t7", "123")


@given(st.text('12ab"\t\n\r ,h\0', max_size=20), st.sampled_from([("hours", "note"), ("high", "note"), ("note",)]))
def test_any_paste_is_placed_or_refused(text, onward):
    try:
        assert paste(text, onward=onward).changes.keys() <= set("abc")
    except InputError:
        return


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("6-8", ("6", "8")),
        ("6 – 8 hours", ("6", "8")),
        ("1,5 to 2h30", ("1.5", "2.5")),
        ("30-45 min", ("0.5", "0.75")),
        ("两三个小时", ("2", "3")),
        ("8-6", None),
        ("2-3 days", None),
        ("1-2-3", None),
        ("-2", None),
        ("2.5", None),
    ],
)
def test_a_range(text, ends):
    assert read_range(text) == (ends and tuple(map(Decimal, ends)))
