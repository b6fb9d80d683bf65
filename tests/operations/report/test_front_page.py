"""What a report's first page says, and what it must not leave out."""

import pytest

from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.report.options import ReportKind, ReportOptions, ReportSection
from onemb_desktop.formats.own.evidence import attachment as attachment_file
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.operations.report import drafting, writing
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.pdf.read_pdf import read_contents
from onemb_desktop.signing import certificates

HEAD = ["task", "model", "criterion", "rater", "rater_kind", "mark"]


def marks(rater, tasks, kind="expert", model="m", criteria=4):
    return [[f"t{t}", model, c, rater, kind, (t + c) % 2] for t in tasks for c in range(criteria)]


@pytest.fixture
def page_one(project):
    def page_one(*options, **more):
        attachment = drafting.draft(project(), ReportOptions(*options, **more), None).attachment
        return {line.label or line.key: line.text for line in (*attachment.statements, *attachment.headline)}

    return page_one


def test_a_draw_does_not_hide_the_marks_made_outside_it(load, page_one, onemb, path):
    texts = [["task", "model", "response"], *([f"t{t}", "m", "Because."] for t in range(30))]
    load([HEAD, *marks("J", range(30), "judge"), *marks("A", range(12))], texts)
    assert "not-random" in page_one(ReportKind.AUDIT)
    onemb("sample", path, 1)
    assert page_one(ReportKind.AUDIT)["beyond-sample"].endswith((": 11.", ": 12."))


def test_experts_who_never_overlap_show_nothing_about_agreement(load, page_one):
    load([HEAD, *marks("J", range(4), "judge"), *marks("A", (0, 1)), *marks("B", (2, 3))])
    assert "one-expert" in page_one(ReportKind.AUDIT)
    load([HEAD, *marks("B", (0,))])
    assert "one-expert" not in page_one(ReportKind.AUDIT)


def test_a_simulated_judge_in_the_rankings_is_disclosed(load, page_one):
    judged = [[*row, "simulated"] for model in "mn" for row in marks("J", range(4), "judge", model)]
    load([HEAD, *marks("A", range(4)), *marks("A", range(4), model="n")], [[*HEAD, "provenance"], *judged])
    assert "stand-ins" not in page_one(ReportKind.EVALUATION, (ReportSection.SCORES,))
    assert (
        "simulated marks"
        in page_one(ReportKind.EVALUATION, (ReportSection.SCORES, ReportSection.ANALYSES))["stand-ins"]
    )


def test_earnings_stand_beside_what_was_assessed(load, page_one):
    values = "task,value,currency\nt0,100,USD\nt1,50,USD\nt2,25,USD"
    load([HEAD, ["t0", "m", 0, "A", "expert", 1], ["t1", "m", 0, "A", "expert", 0]], values)
    page = page_one(ReportKind.VALUATION)
    assert page["Earned by m in USD"] == "$100 of $150 assessed"
    assert page["earnings-missing"].endswith("understated for: m.")
    assert (
        not {"Earned by m in USD", "earnings-missing"} & page_one(ReportKind.VALUATION, (ReportSection.VALUE,)).keys()
    )


def test_a_bias_index_set_by_a_barely_marked_model_says_so(load, project):
    load([HEAD, *marks("J", range(10), "judge"), *marks("A", range(10))])
    load([HEAD, ["t0", "rare", 0, "A", "expert", 0], ["t0", "rare", 0, "J", "judge", 1]])
    index = agreement(project()).figures.judges[0].bias_index
    assert (index.value, index.reason) == (1, "It rests on few marks for rare (1), so it may be chance.")


@pytest.mark.parametrize("titles", [True, False])
def test_a_task_is_listed_as_in_the_window_unless_that_is_turned_off(load, project, titles):
    load(
        [HEAD, *([t, m, 0, "A", "expert", 1] for t in ("id-a", "id-b") for m in "mn")],
        "task,prompt,value,currency\nid-a,PRIVATE,1,USD",
    )
    made = drafting.draft(project(), ReportOptions(titles=titles), None)
    text = "".join(read_contents(made.pdf).page_texts)
    assert ("Value arithmetic" in text, "PRIVATE" in text, "id-a" in text) == (True, titles, not titles)
    assert (b"PRIVATE" in attachment_file.write(made.attachment)) == titles


def test_a_missing_glyph_is_named_by_its_code(load, project):
    load([HEAD, *marks("A", range(2))])
    (warning,) = drafting.draft(project(), ReportOptions(title="\U0010fffd"), None).warnings
    assert "(U+10FFFD)" in warning


def test_a_pseudonym_is_nobodys_real_name():
    names = Pseudonyms(["Ann", "Expert 1"])
    assert (names.name("Ann"), names.name("Expert 1")) == ("Expert 2", "Expert 3")


def tenths(model, scores):
    return [[f"t{t}", model, c, "A", "expert", int(c < right)] for t, right in enumerate(scores) for c in range(10)]


def test_no_model_wins_by_leaving_its_worst_responses_incomplete(load, page_one, onemb, path):
    rows = [HEAD, *tenths("A", (9, 10, 9, 1, 1, 9, 10, 9)), *tenths("B", (8, 8, 7, 8, 8, 8, 8, 9))]
    load([[*row[:5], "unsure"] if row[:3] in (["t3", "A", 9], ["t4", "A", 9]) else row for row in rows])
    page = page_one(ReportKind.EVALUATION)
    assert page["finding-evaluation"] == "The order is not settled."
    assert page["could-reverse"].endswith("it would score 72.5% to 75.0%, and B 80.0%.")
    assert "Unsettled" in onemb("scores", path).out
    assert page["Possible score of A, with its incomplete responses"] == "72.5% to 75.0%"
    assert (page["Score of B"][:5], page["Score of B on the tasks that all share"]) == ("80.0%", "80.0%")


def test_scores_by_a_judge_say_how_that_judge_did(load, page_one):
    wrong = [[*row[:5], 1 - row[5] if n % 3 else row[5]] for n, row in enumerate(marks("J", range(12), "judge"))]
    load([HEAD, *wrong])
    assert "J has not been checked against experts" in page_one(ReportKind.EVALUATION)["scorer"]
    load([HEAD, *marks("A", range(12))])
    assert "scorer" not in page_one(ReportKind.EVALUATION)
    assert "Can we trust J? Not for marking criteria." in page_one(ReportKind.EVALUATION, rater="J")["scorer"]


def test_one_mark_by_a_second_expert_is_little_overlap(load, page_one):
    load([HEAD, *marks("J", range(4), "judge"), *marks("A", range(4)), *marks("B", (0,), criteria=1)])
    assert "two experts (1)" in page_one(ReportKind.AUDIT)["little-overlap"]


def test_a_human_baseline_is_no_model_in_the_audit_and_verifies_when_hidden(load, project, path, tmp_path):
    load([HEAD, *(row for m in "mn" for r, k in (("J", "judge"), ("A", "expert")) for row in marks(r, range(3), k, m))])
    load(
        [[*HEAD, "condition"], ["t0", "Ann", 0, "A", "expert", 0, "human"], ["t0", "Ann", 0, "J", "judge", 1, "human"]]
    )
    (judge,) = agreement(project()).figures.judges
    assert (list(judge.bias), judge.bias_index.value) == (["m", "n"], 0)
    options = ReportOptions(hide_names=True, models=("m", "Ann"))
    written = writing.write_as(project(), tmp_path / "r.pdf", certificates.generate("Lead"), options)
    assert verify_report(written.path, project=path).project.matches


def test_a_valuation_says_what_drives_its_total(load, page_one, project):
    load("task,hours,rater,wage,currency,value\nt0,2,A,100,USD,\nt1,,,,USD,5000")
    change_settings(project(), {"benefits_factor": "3"})
    page = page_one(ReportKind.VALUATION)
    assert "given directly" in page["given"]
    assert page["benefits_factor"] == "Benefits factor: 3, where the usual figure is 1.3."
    assert page["unsourced"].endswith(": 1.")


def test_a_withdrawal_names_its_judges_and_hours_and_can_hide_its_file(load, page_one, project):
    load([HEAD, *marks("A", range(2))])
    load([HEAD, *marks("J", range(2), "judge", "other")], "task,hours,rater\nt0,400,A")
    past_imports.withdraw_import(project(), past_imports.imports(project())[0].number, "Wrong")
    assert page_one()["withdrawn"].endswith(
        "8 marks. Among them were verdicts of: J. Estimates of hours went with them."
    )
    (withdrawal,) = drafting.draft(project(), ReportOptions(hide_names=True), None).attachment.inputs.withdrawals
    assert withdrawal.label == ""
