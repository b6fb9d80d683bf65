import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onemb_desktop.analysis.rubric_advice import advise_on_rubric
from onemb_desktop.domain.tasks.drafts import CriterionDraft
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.text.key_terms import TextIndex, key_terms
from onemb_desktop.text.parts import MOST_EFFORT, effort_of, split_into_parts
from onemb_desktop.text.passages import Passages
from onemb_desktop.text.quotes import locate, occurrences, quote_at

LINES = [
    "An opening line about nothing.",
    "The total comes to 2,500,000.",
    "Margins improved by 0.125 overall.",
    "Notice must be given within twenty-one days.",
    "The supplier indemnified the buyer.",
    "公司应当支付经济补偿金三万元。",
]


@pytest.mark.parametrize(
    ("criterion", "line"),
    [
        ("States $2.5m.", 1),
        ("Gives 250万.", 1),
        ("Finds 12.5%.", 2),
        ("Says 21.", 3),
        ("Covers indemnifying buyers.", 4),
        ("指出经济补偿", 5),
        ("30,000", 5),
    ],
)
def test_the_best_passage_shares_words_or_numbers_however_written(criterion, line):
    text = "\n".join(LINES)
    assert text[slice(*Passages(text).best(criterion)[0])] == LINES[line]


def test_a_wrong_figure_is_found_by_being_near():
    lines = ["The cost would be £980,000.", "That comes to £1,452,729.", "Rates rose by 4%."]
    text = "\n".join(lines)
    assert text[slice(*Passages(text).best("Arrives at £1,437,875.")[0])] == lines[1]


def test_in_markdown_a_tables_rows_and_a_rule_are_not_run_together():
    text = "| Item | Sum |\n|-|-|\n| Rent | 5 |\n| Profit | 7 |\n| Tax | 2 |\n\n---"
    assert [text[start:end] for start, end in Passages(text).best("Gives the profit.")] == ["| Profit | 7 |"]


def test_a_passage_stays_within_its_section():
    text = "## Tax\n- relief\n## Fees\n- the break fee\n- legal"
    assert [text[start:end] for start, end in Passages(text).spans] == [
        "## Tax\n- relief",
        "## Fees\n- the break fee\n- legal",
    ]


@pytest.mark.parametrize(
    ("query", "text", "found"),
    [
        ("$2.92M", "It is 2,920,000, not 2,990,000 or 2.92.", ["2,920,000"]),
        ("2,920,000", r"So $2.92 million, or $\$2{,}920{,}000$.", ["$2.92 million", "$2{,}920{,}000"]),
        ("$2,920,000", "Not €2.92M or -$2.92M, but 2.92M, or $1M-$2.92M.", ["2.92M", "$2.92M"]),
        ("0.32亿", "合计３２２０万元，而非3300万。", ["３２２０万"]),
        ("3220万元", "约0.32亿，即0.3亿。", ["0.32亿"]),
        ("12%", "Up 12.4%, or twelve percent.", ["twelve percent"]),
        ("clause 12", "Clause  12, on twelve days.", ["Clause  12"]),
    ],
)
def test_find_meets_an_amount_however_it_is_written(query, text, found):
    assert [text[start:end] for start, end in occurrences(query, text)] == found


@pytest.mark.parametrize(
    ("criterion", "text", "counts"),
    [
        (
            "Deducts net debt of $35 million from enterprise value, and counts the lease.",
            "Net debt is $35.0m. Enterprise values less net-debt give equity.",
            {"$35 million": 1, "net debt": 2, "enterprise value": 1, "lease": 0, "counts": 0},
        ),
        (
            "指出经济补偿金为3万元，并说明违约责任。",
            "应付经济补偿金30000元。",
            {"3万": 1, "经济补偿金": 1, "违约责任": 0},
        ),
    ],
)
def test_key_terms_are_counted(criterion, text, counts):
    index = TextIndex(text)
    assert {term.text: len(index.find(term)) for term in key_terms(criterion, [index])} == counts


@settings(max_examples=25, deadline=None)
@given(st.lists(st.sampled_from(["word ", "\n", "\n\n", "|", "|-|\n", "```\n", "> ", "*"]), min_size=1, max_size=8))
def test_a_long_text_is_cut_into_parts_of_bounded_effort_and_loses_no_word(motif):
    text = "".join(motif) * 6000
    parts = split_into_parts(text, is_markdown=True)
    assert max(map(effort_of, parts)) <= 2 * MOST_EFFORT
    assert sum(part.replace("\n", "").count("word") for part in parts) >= text.count("word")


def test_passages_give_no_hint_of_the_answer():
    passages = Passages("The contract is not void.\nThe contract is void.\nRain fell.")
    assert passages.best("Says the contract is void") == passages.best("Says the contract is not void")
    assert passages.best("Zebras") == []


def test_a_quote_is_found_by_its_context_after_rewrapping():
    text = "First the fee is due. Later the fee is waived."
    quote = quote_at(text, text.rindex("the fee"), text.rindex("the fee") + 7)
    moved = "😀 " + text.replace("the fee", "the\nfee")
    assert locate(quote, moved)[0] == moved.rindex("the\nfee")
    assert locate(quote, "Nothing here") is None


@pytest.mark.parametrize(
    ("rubric", "kinds"),
    [
        ([("Names the terms and conditions.", 5), ("Omits the deadline.", -2)], []),
        ([("Rambles.", -1)], ["no_positive_weight"]),
        ([("Is clear.", 1), ("Is short.", 0), ("is  clear", 1)], ["zero_weight", "repeated"]),
        (
            [("States the governing rule and explains why it applies.", 1), ("指出合同无效，并说明理由。", 1)],
            ["two_things"] * 2,
        ),
        ([("Is clear.", 9), ("The response must not guess.", -1), ("不得引用旧法。", -1)], ["ambiguous_penalty"] * 2),
        ([("Is clear.", 3), ("Is rude.", -3)], ["penalties_wipe_out"]),
    ],
)
def test_the_rubric_check(rubric, kinds):
    assert [
        one.kind for one in advise_on_rubric([CriterionDraft(None, *row) for row in rubric], Scheme.EXPERT)
    ] == kinds
