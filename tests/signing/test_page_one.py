"""What a report's first page says, and what it must not leave out."""

import pypdfium2
import pytest

from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.reports import Kind, ReportOptions, Section
from onemb_desktop.operations import reporting, results

HEAD = ["task", "model", "criterion", "rater", "rater_kind", "mark"]


def marks(rater, tasks, kind="expert", model="m", criteria=4):
    return [[f"t{t}", model, c, rater, kind, (t + c) % 2] for t in tasks for c in range(criteria)]


@pytest.fixture
def said(project):
    def said(*options):
        carried = reporting.draft(project(), ReportOptions(*options), None).attachment
        return {one.label or one.key: one.text for one in (*carried.statements, *carried.headline)}

    return said


def test_a_draw_does_not_hide_the_marks_made_outside_it(load, said, onemb, path):
    texts = [["task", "model", "response"], *([f"t{t}", "m", "Because."] for t in range(30))]
    load([HEAD, *marks("J", range(30), "judge"), *marks("A", range(12))], texts)
    assert "not-random" in said(Kind.AUDIT)
    onemb("sample", path, 1)
    assert said(Kind.AUDIT)["beyond-sample"].endswith((": 11.", ": 12."))


def test_experts_who_never_overlap_show_nothing_about_agreement(load, said):
    load([HEAD, *marks("J", range(4), "judge"), *marks("A", (0, 1)), *marks("B", (2, 3))])
    assert "one-expert" in said(Kind.AUDIT)
    load([HEAD, *marks("B", (0,))])
    assert "one-expert" not in said(Kind.AUDIT)


def test_a_simulated_judge_in_the_rankings_is_disclosed(load, said):
    judged = [[*row, "simulated"] for model in "mn" for row in marks("J", range(4), "judge", model)]
    load([HEAD, *marks("A", range(4)), *marks("A", range(4), model="n")], [[*HEAD, "provenance"], *judged])
    assert "stand-ins" not in said(Kind.EVALUATION, (Section.SCORES,))
    assert "simulated marks" in said(Kind.EVALUATION, (Section.SCORES, Section.ANALYSES))["stand-ins"]


def test_earnings_stand_beside_what_was_assessed(load, said):
    values = "task,value,currency\nt0,100,USD\nt1,50,USD\nt2,25,USD"
    load([HEAD, ["t0", "m", 0, "A", "expert", 1], ["t1", "m", 0, "A", "expert", 0]], values)
    page = said(Kind.VALUATION)
    assert page["Earned by m in USD"] == "$100 of $150 assessed"
    assert "a valued task that is not assessed (1)" in page["earnings-missing"]
    assert not {"Earned by m in USD", "earnings-missing"} & said(Kind.VALUATION, (Section.VALUE,)).keys()


def test_a_bias_index_set_by_a_barely_marked_model_says_so(load, project):
    load([HEAD, *marks("J", range(10), "judge"), *marks("A", range(10))])
    load([HEAD, ["t0", "rare", 0, "A", "expert", 0], ["t0", "rare", 0, "J", "judge", 1]])
    index = results.agreement(project()).figures.judges[0].bias_index
    assert (index.value, index.reason) == (1, "It rests on few marks for rare (1), so it may be chance.")


def test_the_start_of_a_prompt_is_never_printed_as_a_title(load, project):
    load(
        [HEAD, *([t, m, 0, "A", "expert", 1] for t in "ab" for m in "mn")],
        "task,prompt,value,currency\na,PRIVATE,1,USD",
    )
    pages = pypdfium2.PdfDocument(reporting.draft(project(), ReportOptions(), None).pdf)
    text = "".join(page.get_textpage().get_text_range() for page in pages)
    assert ("Value arithmetic" in text, "PRIVATE" in text) == (True, False)


def test_a_missing_glyph_is_named_by_its_code(load, project):
    load([HEAD, *marks("A", range(2))])
    (warning,) = reporting.draft(project(), ReportOptions(title="\U0010fffd"), None).warnings
    assert "(U+10FFFD)" in warning


def test_a_pseudonym_is_nobodys_real_name():
    names = Pseudonyms(["Ann", "Expert 1"])
    assert (names.name("Ann"), names.name("Expert 1")) == ("Expert 2", "Expert 3")
