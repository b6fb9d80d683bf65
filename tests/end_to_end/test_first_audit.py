"""What a first audit or valuation, on a few rows as people have them, must say."""

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QAbstractButton

from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.importing.mappings import FIELDS
from onemb_desktop.ui.importing.roles import role_options

MARKS = ["task", "model", "criterion", "rater", "rater_kind", "mark"]


def marks(rater, kind, answers):
    return [[f"t{n}", "m", "c", rater, kind, answer] for n, answer in enumerate(answers) if answer]


def said(onemb, *arguments):
    return " ".join(onemb(*arguments).out.split())


def test_a_high_share_of_same_answers_stands_beside_that_of_the_commonest_answer(load, onemb, path):
    load(
        [
            MARKS,
            *marks("E", "expert", ["no"] * 2 + ["yes"] * 38),
            *marks("J", "judge", ["no", "yes", "no"] + ["yes"] * 37),
        ]
    )
    assert "38 times out of 40. Always giving the commonest answer would match 38 times." in said(
        onemb, "agreement", path
    )


def test_a_judge_of_one_answer_is_called_so_and_its_missing_verdicts_are_owned(load, onemb, path):
    load([MARKS, *marks("E", "expert", ["yes", "yes", "no", "no"]), *marks("J", "judge", ["yes"] * 3 + ["unscored"])])
    expected = "2 times out of 4. Where it gave no verdict, that counts as wrong. It gave the same answer every time."
    assert expected in said(onemb, "agreement", path)


def test_the_experts_are_compared_on_the_marks_that_the_judge_was_asked_about(load, onemb, path):
    alike, unlike = ["yes", "no"] * 30, ["no", "yes"] * 30
    load([MARKS, *marks("A", "expert", alike * 2), *marks("B", "expert", alike + unlike), *marks("J", "judge", alike)])
    assert "100 times in 100; the experts give each other's 100 times." in said(onemb, "agreement", path)


def test_a_report_names_no_winner_on_too_few_marks_and_shows_errors_on_an_unworded_criterion(
    write, onemb, path, monkeypatch
):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "for the test")
    rows = [["id", "question", "answer", "human", "judge_a", "judge_b"]]
    for n in range(20):
        truth, wrong = ("yes", "no") if n % 2 else ("no", "yes")
        rows.append(
            [n, f"Why {n}?", f"Because of reason {n}.", truth, wrong if n < 2 else truth, wrong if 5 < n < 9 else truth]
        )
    onemb("import", path, write("sheet.csv", rows), "--accept")
    onemb("identity", "create", "Lead")
    onemb("report", path, "r.pdf")
    onemb("verify", "r.pdf")
    text = " ".join(" ".join(page.extract_text() for page in PdfReader("r.pdf").pages).split())
    assert "These marks cannot tell judge_a from judge_b" in text
    assert "“Because of reason 0.” (its opening words)" in text
    assert "Each row of a file counts as a task of its own" in text


@pytest.mark.parametrize(
    "header",
    [
        ["任务编号", "业务领域", "任务名称", "任务描述", "备注"],
        ["Task ID", "Practice area", "Task name", "Task description", "Notes"],
    ],
)
def test_a_firms_list_of_tasks_is_understood_and_its_notes_are_named_unused(write, onemb, path, header):
    rows = [[f"T-{n}", "法律", f"Lease {n}", f"Review the lease of shop {n}.", "urgent"] for n in range(4)]
    result = onemb("import", path, write("tasks.csv", [header, *rows]), "--accept", "--json").data
    assert result["unused"] == {"tasks.csv": [header[-1]]}
    onemb("hours", "set", path, "T-1", "2", "--as-expert", "E")
    onemb("rate", "use", path, "--starter", "--currency", "CNY")
    valued = onemb("value", path, "--json").data
    assert (valued["totals"], valued["tasks"][1]["title"]) == ({"CNY": 360.8}, "Lease 1")
    assert len(onemb("rate", "list", path, "法律", "--json").data["rates"]) == 2


def test_a_samples_interval_never_reaches_under_what_the_drawn_tasks_are_worth(load, onemb, path):
    load(
        [
            ["task", "prompt", "wage", "currency", "benefits_included"],
            *([f"t{n}", "P", 100, "USD", "yes"] for n in range(30)),
        ]
    )
    drawn = onemb("hours", "sample", path, "3", "--json").data["tasks"]
    for task, hours in zip(drawn, (1, 2, 30), strict=True):
        onemb("hours", "set", path, task, hours, "--as-expert", "E")
    result = onemb("value", path, "--json").data["projected"]["USD"]
    assert (result["value"], result["low"]) == (33000, 3300)
    printed = onemb("value", path)
    assert "too wide for this total to be quoted" in " ".join((printed.out + printed.err).split())


def test_every_column_of_the_table_format_can_be_chosen_by_a_name():
    assert set(FIELDS) <= {role for _, role in role_options()}


def test_labels_with_no_order_do_not_send_the_lead_back_to_mark(user, write, path, onemb):
    onemb("import", path, write("m.csv", [MARKS, *marks("E", "expert", "ABC")]), "--scale", "A | B | C")
    user.start(path, expert="Lead")
    user.press("Ctrl+5")
    user.settle()
    assert "These rubrics give no scores." in user.reads()


def test_selected_tasks_are_assigned(user, path, material, tmp_path, onemb):
    import_files(path, material[:2])
    user.start(path, expert="Lead")
    user.press("Shift+Down", "Shift+Down")

    def name_expert(dialog):
        user.type("Ann")
        user.press("Return")
        user.click("See the plan…")

    (tmp_path / "out").mkdir()
    user.expect(name_expert, user.choose("Save the packets…"), user.answer(tmp_path / "out"), user.choose("Close"))
    user.click("Assign to experts…")
    user.settle()
    assert onemb("team", path, "--json").data["packets"][0]["responses"] == 6


def test_side_by_side_shows_the_last_mark_of_a_finished_response(user, load, path):
    load("task,prompt,criterion_text,model,response\nt,Add,Is right,m,Two")
    user.start(path, marking=True, expert="E")
    user.press("Y", "S")
    buttons = user.page.view.columns[0].controls.buttons.findChildren(QAbstractButton)
    assert [button.text().split()[0] for button in buttons if button.isVisible() and button.isChecked()] == ["Yes"]


def test_page_one_names_the_label_that_a_judge_misses(write, onemb, path, monkeypatch):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "for the test")
    rows = [MARKS, *marks("E", "expert", "AAAAAABBBBBC"), *marks("J", "judge", "AAAAAABBBBBA")]
    onemb("import", path, write("m.csv", rows), "--scale", "A | B | C")
    onemb("identity", "create", "Lead")
    onemb("report", path, "r.pdf")
    page_one = " ".join(PdfReader("r.pdf").pages[0].extract_text().split())
    assert "Where the experts said “C”, it said so too on 0 of 1." in page_one
