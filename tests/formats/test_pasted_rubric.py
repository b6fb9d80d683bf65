"""A rubric on the clipboard."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.scales.notation import read_guide, read_scale
from onemb_desktop.domain.tasks.drafts import CriterionDraft
from onemb_desktop.operations.tasks.editing import pasted_rubric, rubric_to_copy


def taken(text):
    return [(line.draft.text, line.draft.weight) for line in pasted_rubric(text) if line.is_criterion]


def assumed(text):
    return [line.draft.text for line in pasted_rubric(text) if line.is_criterion and line.doubt]


@pytest.mark.parametrize(
    "text",
    [
        "Names the statute.\t5\nMisstates the date.\t−2,5\n",
        "1\tNames the statute.\t5\r\n2\tMisstates the date.\t-2.5",
        "+5\tNames the statute.\n-2.5\tMisstates the date.",
        'Points\tCriterion\n5\tNames the statute.\n\n-2.5\t"Misstates the date."',
    ],
)
def test_rows_of_a_sheet(text):
    assert taken(text) == [
        ("Names the statute.", 5),
        ("Misstates the date.", -2.5),
    ]


@pytest.mark.parametrize(
    ("line", "weight"),
    [
        ("7. Cites it (−10 points)", -10), ("- Cites it (10 points)", 10), ("• Cites it [+7]", 7),
        ("a) Cites it (weight: 6)", 6), ("1.\tCites it (-3)", -3), ("[-2] Cites it", -2), ("(3) Cites it: 2.5 pts", 2.5),
        ("* +5: Cites it", 5), ("-4 points: Cites it", -4), ("Cites it (penalty: 4)", -4), ("Cites it weight=8", 8),
        ("Cites it – -5 points", -5), ("Cites it (–5)", -5), ("**Cites it** **(5 marks)**", 5), ("一、Cites it（扣3分）", -3),
        ("2、Cites it，5分", 5), ("Cites it (5 points off)", -5), ("5 points – Cites it", 5), ("Cites it (minus 2)", -2),
        ("Cites it（负3分）", -3), ("> 1. Cites it (\\-2 points)", -2),
    ],
)  # fmt: skip
def test_a_weight_is_read_as_people_type_it(line, weight):
    assert (taken(line), assumed(line)) == ([("Cites it", weight)], [])


@pytest.mark.parametrize(
    "text",
    [
        "Makes at least 3 points", "Cites Smith (2019)", "Applies section 12(3)", "Cites the trial [5]",
        "Says that the index falls by -5 points", "Gives a range of 3–5 points", "Gives the ratio as 3:2",
        "3.5 million is given as the total", "Puts the spread at 1.25 points",
    ],
)  # fmt: skip
def test_a_criterions_own_figure_is_no_weight_and_the_assumed_one_is_pointed_out(text):
    assert (taken(text), assumed(text)) == ([(text, 1)], [text])


def test_a_dash_is_a_minus_only_beside_pluses_and_is_always_pointed_out():
    assert taken("1. Is brief – 5 points\n2. Is kind - 3 points") == [("Is brief", 5), ("Is kind", 3)]
    assert assumed("1. Is brief – 5 points\n2. Is kind (3 points)") == ["Is brief"]
    signed = "1. Is brief +5 points\n2. Is rude – 3 points"
    assert (taken(signed), "Is rude" in assumed(signed)) == ([("Is brief", 5), ("Is rude", -3)], True)


def test_headings_totals_wrapped_lines_and_nesting():
    lines = pasted_rubric(
        "Marking guide for the memo\n\nAccuracy (15 points)\n1. Names the statute and\n   the section (10 points).\n"
        "2. Applies it\n   a) To the buyer (3 points)\n   b) To the seller (2 points)\n"
        "Penalties:\n- Invents a case (10 points)\n\nTotal: 15 points"
    )
    assert [(line.draft.text, line.draft.weight, line.draft.depth) for line in lines if line.is_criterion] == [
        ("Names the statute and the section.", 10, 0),
        ("Applies it", 1, 0),
        ("To the buyer", 3, 1),
        ("To the seller", 2, 1),
        ("Invents a case", -10, 0),
    ]
    assert [line.draft.text for line in lines if not line.is_criterion] == [
        "Marking guide for the memo",
        "Accuracy (15 points)",
        "Penalties:",
        "Total: 15 points",
    ]
    assert "called a penalty" in lines[-2].doubt


def test_a_table_in_markdown_or_under_a_title():
    expected = [("Is brief.", 5), ("Is rude.", -2)]
    assert taken("| Criterion | Points |\n|---|---|\n| Is brief. | 5 points |\n| Is rude. | −2 |") == expected
    assert taken("My rubric\nCriterion\tWeight\nIs brief.\t5\nIs rude.\t-2\nTotal\t3") == expected
    assert assumed("Is brief.\t5\nIs kind.\t\nIs rude.\t(2)") == ["Is kind.", "Is rude."]


@pytest.mark.parametrize(
    "text",
    [
        "Criterion\tPoints\tType\nIs brief\t5\tStyle\nIs rude\t4\tPenalty",
        "Common mistakes (subtract):\n- Is rude (4 points)",
        "Must not:\n- Is rude (4 points)",
        "1. Is brief (5 points)\n2. Deductions\n   a. Is rude (4 points)",
        "一、分析（5分）\n1、简洁（5分）\n二、扣分项\n1、无礼（4分）",
        "- [ ] Penalty: is rude (4 points)",
        "[Negative] Is rude (4 points)",
        "Is rude: deduct (4 points)",
        "Errors (-4 points each)\n- Is rude",
    ],
)
def test_what_is_called_a_penalty_is_negative_and_pointed_out(text):
    last = pasted_rubric(text)[-1]
    assert (last.draft.weight, bool(last.doubt), last.is_criterion) == (-4, True, True)


def test_what_only_sounds_like_a_penalty_stays_a_reward_and_is_pointed_out():
    text = "Tax deductions:\n- Lists them (4 points)\nOther:\n- Invents a case (2 points)\n- Is kind (1 point)"
    assert [weight for _, weight in taken(text)] == [4, 2, 1]
    assert assumed(text) == ["Lists them", "Invents a case"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Deduct 4 points if it is late", [("Deduct 4 points if it is late", -4)]),
        ("1. **Issue** (10 pts): Finds it.", [("Issue: Finds it.", 10)]),
        ("| # | Criterion | Points |\n|-|-|-|\n| 1 | Is rude | **−8** |", [("Is rude", -8)]),
        ("Criterion\tPoints\tDeduction\nIs rude\t0\t8", [("Is rude", -8)]),
        ("一、分析（15分）\n1、简洁（15分）\nPass mark: 12 points", [("简洁", 15)]),
        ("1. Gives the change (-250)\n2. Is kind (2 points)", [("Gives the change (-250)", 1), ("Is kind", 2)]),
        ("- A (2 points)\n- B (3 points)\n- Cites it at [23]", [("A", 2), ("B", 3), ("Cites it at [23]", 1)]),
    ],
)
def test_other_ways_in_which_rubrics_come(text, expected):
    assert taken(text) == expected


def test_bad_input_is_named():
    with pytest.raises(InputError, match="Row 2"):
        pasted_rubric("Names the statute.\t5\nMisstates the date.\thigh")
    with pytest.raises(InputError, match="nothing to paste"):
        pasted_rubric(" \n\t\n")


def test_a_copied_rubric_pastes_back_as_it_was():
    rubric = [
        CriterionDraft(text="1. Total (5 points)", weight=-2.5, types=("Fact", "Law"), rationale="It\tmatters."),
        CriterionDraft(
            text='Says "no"\nand why', depth=1, scale=read_guide(read_scale("1-3"), "1: Poor"), allows_na=True
        ),
        CriterionDraft(text="Advice: none", weight=7),
    ]
    lines = pasted_rubric(rubric_to_copy([replace(draft, id=9) for draft in rubric]))
    assert [(line.draft, line.doubt) for line in lines] == [(draft, "") for draft in rubric]


@given(st.lists(st.sampled_from([*"()[]-–+:.|\t\n\n 5²", "word", " points", "1. ", "分", "Weight"])).map("".join))
def test_no_word_is_dropped_in_silence_from_a_list(text):
    try:
        lines = pasted_rubric(text)
    except InputError:
        return
    if "\t" not in text and "|" not in text:
        assert sum(line.draft.text.count("word") for line in lines) == text.count("word")
