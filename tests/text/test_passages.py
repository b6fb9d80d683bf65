import pytest

from onemb_desktop.analysis.rubric_advice import advise_on_rubric
from onemb_desktop.domain.tasks.drafts import CriterionDraft
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.text.passages import Passages
from onemb_desktop.text.quotes import locate, quote_at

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
