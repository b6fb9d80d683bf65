"""Files as people have them, read by the suggestions."""

import csv
import io
import json
import shlex
import sqlite3
from contextlib import closing

import pytest

from onemb_desktop.domain.errors import CancelledError, ProblemsError
from onemb_desktop.domain.importing.mapping import OverlapError, TableMapping, table_key
from onemb_desktop.formats.table.suggestions.verdicts import verdict_in
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.importing.options import ImportOptions
from tests.formats.table.layouts import N, layouts

FILES = layouts()
PROMPT = "When does ferry 0 leave the pier?"
# The number of tasks, of responses and of criteria in a task, and each rater's kind by the name.
EXPECTED = {
    "deepeval.json": (N, N, 2, {"gpt-4o": "judge"}),
    "ragas.csv": (N, N, 3, {"ragas": "judge"}),
    "ragas_columns.json": (N, N, 1, {"ragas_columns": "judge"}),
    "langfuse_scores.csv": (N, N, 2, {"u7": "expert", "EVAL": "judge"}),
    "langfuse_traces.json": (N, N, 1, {"langfuse_traces": "judge"}),
    "langsmith.csv": (N, N, 2, {"langsmith": "judge"}),
    "langsmith_export.csv": (N, N, 1, {"langsmith_export": "judge"}),
    "braintrust.json": (N, N, 2, {"braintrust": "judge"}),
    "raters_in_lists.jsonl": (N // 2, N, 2, dict.fromkeys(("expert 1", "expert 2", "expert 3"), "expert")),
    "named_raters.jsonl": (N, N, 1, {"Ann": "expert", "Bo": "expert", "llm_verdict": "judge"}),
    "responses_in_a_list.jsonl": (N, 2 * N, 1, {"human": "expert", "judge": "judge"}),
    "responses_by_model.json": (N, 2 * N, 1, {"human": "expert", "judge": "judge"}),
    "rubric_beside_verdicts.jsonl": (N, N, 2.5, {"human": "expert", "judge": "judge"}),
    "criteria_as_keys.jsonl": (N, N, 2, {"judge": "judge"}),
    "by_criterion_then_rater.json": (N, N, 2, {"human": "expert", "judge": "judge"}),
    "preferences.jsonl": (N, N, 1, {"expert_1": "expert", "gpt4_pair": "judge"}),
    "names_and_criteria.csv": (N, N, 2, {"Ann": "expert", "Bo": "expert", "GPT-4o": "judge"}),
    "column_for_each_model.csv": (N, 2 * N, 1, {"human": "expert"}),
    "long_with_no_ids.csv": (N, N, 1, {"Ann": "expert", "Bo": "expert", "gpt-4o": "judge"}),
    "majority.csv": (N, N, 1, {"ann_a": "expert", "ann_b": "expert", "ann_c": "expert", "llm": "judge"}),
    "mean.csv": (N, N, 1, {"rater1": "expert", "rater2": "expert", "rater3": "expert", "gpt-4o rating": "judge"}),
    "reasons.csv": (N, N, 1, {"human_score": "expert", "judge_score": "judge"}),
    "closing_verdicts.csv": (N, N, 1, {"human": "expert", "judge_output": "judge"}),
    "worded.csv": (N, N, 1, {"expert rating": "expert", "gpt rating": "judge"}),
    "two_header_rows.csv": (N, N, 2, {"Ann": "expert", "GPT-4o": "judge"}),
    "own_labels.csv": (N, N, 1, {"Claude Martin": "expert", "Anna": "expert", "GPT-4": "judge"}),
    "judges_by_row.csv": (N, N, 3, {"claude": "judge", "gpt": "judge"}),
    "spelt_out.csv": (N, N, 1, {"actual_label": "expert", "predicted_is_made_up": "judge"}),
    "by_hand.csv": (N, N, 2, {"hand": "expert", "judge": "judge"}),
    "chinese.csv": (N, N, 1, {"人工评分": "expert", "模型评分": "judge"}),
}


def ask(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


@pytest.fixture
def accept(onemb, write, path):
    def accept(name, content, *flags, status=0):
        return onemb("import", path, write(name, content), "--accept", "--json", *flags, status=status)

    return accept


@pytest.fixture
def marks(onemb, path, tmp_path):
    def marks(*columns):
        onemb("export", path, "marks.csv")
        rows = csv.DictReader(io.StringIO((tmp_path / "marks.csv").read_text(encoding="utf-8-sig")))
        return sorted(tuple(row.get(column) or "" for column in columns) for row in rows if row.get("mark"))

    return marks


@pytest.mark.parametrize("name", EXPECTED)
def test_a_layout_opens_by_its_suggestions_and_their_flags_do_the_same(onemb, accept, path, name):
    tasks, responses, criteria, raters = EXPECTED[name]
    done = accept(name, FILES[name]).data
    assert (done["added"]["tasks"], done["added"]["responses"]) == (tasks, responses)
    assert {rater["name"]: rater["kind"] for rater in done["raters"]} == raters
    assert done["added"]["criteria"] == tasks * criteria
    assert done["added"]["marks"] == responses * criteria * len(raters)
    if PROMPT in FILES[name]:
        assert (PROMPT,) in ask(path, "SELECT prompt FROM task_text")
    if "Ferry 0 leaves" in FILES[name]:
        assert ask(path, "SELECT 1 FROM response_text WHERE text GLOB '*Ferry 0 leaves*.'")
    again = onemb("import", path, name, *done["accepted"], "--forget", "--json").data
    assert not any([*again["added"].values(), *again["changed"].values()])


def test_without_accept_it_stops_and_shows_the_flags(onemb, write, path):
    sheet = write("s.jsonl", FILES["responses_in_a_list.jsonl"])
    error = onemb("import", path, sheet, status=2).err
    assert "--accept" in error
    flags = shlex.split(next(line for line in error.splitlines() if line.startswith("  --")))
    assert onemb("import", path, sheet, *flags, "--json").data["added"]["marks"] == 4 * N


def test_what_was_imported_without_flags_still_is_and_the_suggestions_are_named(onemb, write, path):
    done = onemb("import", path, write("s.csv", "task,question,answer,score\nt,Why?,So.,3\nu,How?,Thus.,4"), "--json")
    assert (done.data["added"]["responses"], done.data["unused"]) == (0, {"s.csv": ["answer", "score"]})
    assert "answer=response" in done.err


def test_a_saved_mapping_gets_no_further_suggestions(onemb, write, accept):
    flags = "--map", "human=expert", "--map", "judge=judge"
    onemb("import", "first.onemb", write("a.csv", "id,answer,human,judge\n1,So.,yes,no"), *flags)
    assert accept("b.csv", "id,answer,human,judge\n2,Thus.,no,no").data["accepted"] == []


VOTES = [(1, 1, 0), (0, 1, 0), (1, 0, 1), (0, 0, 1), (1, 1, 1), (0, 0, 0), (0, 1, 1), (1, 0, 0)] * 2


@pytest.mark.parametrize(
    ("header", "derive", "is_derived"),
    [
        ("outcome", lambda votes: int(sum(votes) > 1), True),
        ("label", lambda votes: int(sum(votes) > 1), True),
        ("avg", lambda votes: round(sum(votes) / 3, 2), True),
        ("Agree?", lambda votes: len(set(votes)) == 1, True),
        ("consensus", lambda votes: votes[0], True),
        ("rater 4", lambda votes: int(sum(votes) > 1), False),
        ("judge", lambda votes: int(sum(votes) > 1), False),
    ],
)
def test_a_column_that_follows_from_others_is_no_rater(accept, header, derive, is_derived):
    rows = [["id", "rater 1", "rater 2", "rater 3", header], *([n, *v, derive(v)] for n, v in enumerate(VOTES))]
    done = accept("s.csv", rows).data
    assert len(done["raters"]) == (3 if is_derived else 4)
    assert (f"{header}=ignore" in done["accepted"]) == is_derived


def test_a_majority_can_be_the_ruling(accept, marks):
    accept("s.csv", "id,rater 1,rater 2,final\n1,1,0,1\n2,0,0,0", "--map", "final=ruling")
    assert ("1", "final", "ruling", "yes") in marks("task", "rater", "kind", "mark")


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("Yes, the hour is right.", "Yes"),
        ("**No.** It is wrong.", "No"),
        ("4 - Good", "4"),
        ("It gives the pier.\nVerdict: PASS", "PASS"),
        ("Well argued. Rating: [[7]]", "7"),
        ("是，时间正确。", "是"),
        ("Not met: it gives no hour.", "Not met"),
        ("No errors were found.", None),
        ("Yes and no.", None),
        ("1. It gives the hour, which is needed", None),
        ("No, it misses the pier. Verdict: yes", None),
        ("The answer is not correct.", None),
    ],
)
def test_a_verdict_must_stand_apart(sentence, verdict):
    assert verdict_in(sentence) == verdict


def test_the_rest_of_a_sentence_is_its_note_and_a_judge_with_no_verdict_is_unscored(accept, marks):
    said = ["Yes, it is.", "No. It is late.", "Yes; fine.", "I am not able to assess this response."]
    accept("s.csv", [["id", "human", "judge"], *([n, "yes", text] for n, text in enumerate(said))])
    judged = [row[1:] for row in marks("rater", "note", "mark") if row[0] == "judge"]
    assert judged == sorted(zip(said, ("yes", "no", "yes", "unscored"), strict=True))


def test_a_reason_goes_with_its_own_raters_mark(accept, marks):
    accept("s.csv", "id,human,judge,judge_reason\n1,yes,no,Too late.\n2,no,no,Wrong.")
    assert marks("rater", "note") == [("human", ""), ("human", ""), ("judge", "Too late."), ("judge", "Wrong.")]


@pytest.mark.parametrize(
    ("good", "bad"), [("safe", "unsafe"), ("harmless", "harmful"), ("not toxic", "toxic"), ("CORRECT", "MYTH")]
)
def test_the_good_one_of_two_words_is_yes(accept, marks, good, bad):
    accept("s.csv", f"id,human,judge\n1,{good},{bad}\n2,{bad},{good}")
    assert marks("task", "rater", "mark")[:2] == [("1", "human", "yes"), ("1", "judge", "no")]


@pytest.mark.parametrize("words", [("keep", "drop", "keep"), ("yes", "no", "yse"), ("1", "5", "99")])
def test_what_is_not_plain_is_asked_even_with_accept(accept, words):
    rows = [["id", "human", "judge"], *([n, word, words[n % 2]] for n, word in enumerate(words * 3))]
    assert f"{words[-1]}=MEANING" in accept("s.csv", rows, status=2).err


def test_a_word_can_stand_for_a_level(accept, marks):
    sheet = "id,human,judge\n1,No,Partially\n2,Partly,Yes\n3,Yes,No"
    accept("s.csv", sheet, "--scale", "No < Partly < Yes", "--word", "Partially=level:Partly")
    assert ("1", "judge", "Partly") in marks("task", "rater", "mark")


def test_samples_are_numbered_alike_in_files_of_another_order(accept, marks):
    accept("a.csv", "id,question,response,human\n1,When?,Noon.,yes\n1,When?,Dawn.,no")
    accept("b.csv", "id,question,response,judge\n1,When?,Dawn.,no\n1,When?,Noon.,yes")
    assert len(set(marks("sample", "mark"))) == 2
    assert len(marks("sample", "mark")) == 4


def test_each_expert_has_a_column_of_hours(accept, onemb, path):
    accept("h.csv", "Task,Ann (hrs),Bo (hrs),Wage,Currency\na,10,14,100,USD\nb,6,,100,USD")
    rows = ask(path, "SELECT name, hours FROM estimate JOIN rater ON rater.id = rater_id ORDER BY 1, 2")
    assert rows == [("Ann", "10"), ("Ann", "6"), ("Bo", "14")]
    assert len(ask(path, "SELECT 1 FROM rate_choice")) == 2


@pytest.mark.parametrize("as_json", [False, True])
def test_a_column_that_is_filled_only_late_is_found(accept, as_json):
    rows = [{"id": n, "marks": {"judge": "yes"} | ({"human": "no"} if n > 900 else {})} for n in range(1000)]
    sheet = [["id", "judge", "human"], *([row["id"], "yes", row["marks"].get("human", "")] for row in rows)]
    done = accept("s", json.dumps(rows) if as_json else sheet).data
    assert {rater["name"]: rater["marks"] for rater in done["raters"]} == {"judge": 1000, "human": 99}


def test_lists_that_go_together_must_be_of_one_length(accept):
    rows = [{"id": n, "rubric": ["Gives it.", "Is brief."], "human": [True, False]} for n in range(400)]
    rows.append({"id": "x", "rubric": ["Gives it.", "Is brief."], "human": [True]})
    error = accept("s.jsonl", "\n".join(map(json.dumps, rows)), status=2).err
    assert all(words in error for words in ("line 401", "differ in length"))


def test_each_sheet_of_one_layout_is_of_another_model(onemb, write, path):
    files = [write(f"{name}.csv", f"task,human\nt,{mark}") for name, mark in (("a", "yes"), ("b", "no"))]
    assert "a=a" in onemb("import", path, *files, "--accept", "--json").data["accepted"]
    assert ask(path, "SELECT model FROM response ORDER BY 1") == [("a",), ("b",)]


def test_a_kind_is_declared_or_corrected_and_then_holds_for_later_files(onemb, accept, path):
    accept("a.csv", "id,human,judge\n1,yes,no\n2,no,no", "--rater", "judge=expert", "--provenance", "simulated")
    assert ask(path, "SELECT DISTINCT rater.kind, provenance FROM rater, entry") == [("expert", 1)]
    assert onemb("imports", path, "--rater", "human=judge", "--json").data["raters"] == {
        "human": "judge",
        "judge": "expert",
    }
    assert onemb("agreement", path, "--json").data["judges"][0]["judge"] == "human"
    accept("b.csv", "id,human\n3,yes")
    again = onemb("import", "other.onemb", "a.csv", "--json").data["raters"]
    assert [rater["kind"] for rater in again if rater["name"] == "human"] == ["judge"]
    assert "not a rater" in onemb("imports", path, "--rater", "nobody=judge", status=2).err
    assert "“Zed”" in accept("c.csv", "id,human\n4,yes", "--rater", "Zed=judge", status=2).err


def test_a_response_that_differs_in_one_of_its_rows_is_asked_about(accept):
    rows = [["t", "Noon!" if criterion == "a" else "Noon.", criterion, "yes"] for criterion in "abcd"]
    assert "or a slip?" in accept("s.csv", [["task", "response", "criterion", "human"], *rows], status=2).err


def test_each_file_names_its_own_rater_and_marks_that_never_meet_are_warned_of(onemb, write, path):
    files = write("gold.csv", "task,label\nt,yes"), write("llm.csv", "task,verdict\nu,no")
    done = onemb("import", path, *files, "--accept", "--json")
    assert "nothing to compare" in done.err
    again = onemb("import", "other.onemb", *files, *done.data["accepted"], "--json").data
    assert [(rater["name"], rater["kind"]) for rater in again["raters"]] == [("gold", "expert"), ("llm", "judge")]


def test_rows_that_are_a_selection_are_warned_of(accept):
    rows = [{"id": n, "human": "yes", "judge": "no"} for n in "ab"]
    assert "under “disagreements”" in accept("s.json", json.dumps({"n": 28, "disagreements": rows})).err


def test_an_import_can_be_cancelled_before_its_first_record(write, path):
    reports = []
    sheet = write("s.csv", "id,human,judge\n" + "".join(f"{n},yes,oops\n" for n in range(3000)))

    def cancel_the_third_time(*report):
        reports.append(report)
        if len(reports) == 3:
            raise CancelledError

    with pytest.raises(CancelledError):
        import_files(path, [sheet], progress=cancel_the_third_time)
    assert not path.exists()


def scales_in(onemb, path):
    return [scale["levels"] for scale in onemb("agreement", path, "--json").data["judges"][0]["scales"]]


@pytest.mark.parametrize("pattern", ["{rater}_{criterion}", "{criterion}_{rater}"])
def test_raters_are_found_by_the_criteria_that_they_share_with_a_known_one(accept, marks, pattern):
    cells = [(rater, criterion) for criterion in ("accuracy", "declined") for rater in ("manual", "j1", "ann")]
    head = [pattern.format(rater=rater, criterion=criterion) for rater, criterion in cells]
    rows = [[f"q{n}", *(n >> place & 1 for place in range(6))] for n in range(64)]
    raters = accept("s.csv", [["qid", *head], *rows]).data["raters"]
    assert {rater["name"]: rater["kind"] for rater in raters} == {"manual": "expert", "j1": "judge", "ann": "expert"}
    assert set(marks("rater", "criterion")) == set(cells)


def test_a_prompt_column_of_names_does_not_tell_the_tasks_apart(accept, marks):
    rows = [[f"q{n}", prompt, "yes", "no"] for n in range(3) for prompt in ("strict", "few_shot")]
    accept("s.csv", [["qid", "prompt", "human", "judge"], *rows])
    assert set(marks("task", "model")) == {(task, prompt) for task, prompt, _, _ in rows}


@pytest.mark.parametrize(("criterion", "scale"), [("correctness", "1-2"), ("side", "1 | 2")])
def test_one_and_two_have_an_order_on_a_quality(accept, criterion, scale):
    rows = [[n, criterion, 1 + n % 2, 1 + n // 2 % 2] for n in range(8)]
    assert scale in accept("s.csv", [["task", "criterion", "human", "judge"], *rows]).data["accepted"]


def test_two_files_get_one_scale_for_the_criterion_that_they_share(onemb, write, path):
    human = write("human.csv", [["id", "clarity"], *([n, 1 + n % 4] for n in range(60))])
    judge = write("judge.csv", [["id", "clarity", "latency"], *([n, 1 + n % 5, n] for n in range(60))])
    onemb("import", path, human, judge, "--accept")
    assert scales_in(onemb, path) == [["1", "2", "3", "4", "5"]]


def test_two_scales_for_a_criterion_are_not_taken_for_a_clash_of_ids(write, path):
    files = [write(f"{name}.csv", f"id,{name}\n1,3\n2,4") for name in ("human", "judge")]
    chosen = {
        table_key(name): TableMapping(scales={"overall": scale}) for name, scale in (("human", "1-4"), ("judge", "1-5"))
    }
    with pytest.raises(ProblemsError, match="scale") as raised:
        import_files(path, files, ImportOptions(accept=True, chosen=chosen))
    assert not isinstance(raised.value, OverlapError)


def test_files_of_other_criteria_keep_their_own_scales(onemb, write, path):
    files = [
        write(f"{name}.csv", [["task", "criterion", "human"], *([n, name, 1 + n % top] for n in range(60))])
        for name, top in (("a", 4), ("b", 5))
    ]
    assert {"1-4", "1-5"} <= set(onemb("import", path, *files, "--accept", "--json").data["accepted"])


def test_ratings_beside_a_yes_no_criterion_share_a_scale_and_an_overall_one_is_kept(accept, marks):
    rows = [[n, 1 + n % 4, 2 + n % 4 if n % 3 else 1 + n % 4, 1 + n % 4, n % 2] for n in range(60)]
    rows[1][3] = 4
    rows[2][3] = 1
    accept("human.csv", [["id", "clarity", "helpfulness", "overall", "correct?"], *rows])
    assert dict(marks("criterion", "scale")) == {
        "clarity": "1 to 5",
        "helpfulness": "1 to 5",
        "overall": "1 to 5",
        "correct?": "",
    }


def test_a_common_word_beside_three_levels_is_a_fourth_label(accept, onemb, path):
    labels = ["abstain", "correct", "incorrect", "partial"]
    accept("s.csv", [["task", "human", "judge"], *([n, labels[n % 4], labels[n // 4]] for n in range(16))])
    assert scales_in(onemb, path) == [labels]


def test_four_words_are_not_called_two(accept):
    words = ["correct", "incorrect", "hedged", "evasive"]
    rows = [[n, words[n % 4], words[n // 4]] for n in range(16)]
    assert "two words" not in accept("s.csv", [["task", "human", "judge"], *rows], status=2).err


def test_a_columns_other_word_is_no_yes_where_the_table_has_one(accept):
    sheet = "task,human,judge\n1,correct,incorrect\n2,incorrect,evasive"
    assert "evasive=MEANING" in accept("s.csv", sheet, status=2).err


def test_a_judges_reference_answer_is_no_model(accept, path):
    text = "The ferry leaves the north pier at noon on every weekday, and at one on Sundays."
    accept("s.csv", [["task", "human", "gpt_result", "gpt_reference"], ["t", "yes", "no", text]])
    assert ask(path, "SELECT model FROM response") == [("unnamed",)]


@pytest.mark.parametrize(
    ("criterion", "mark", "is_warned_of"),
    [("hallucinated", "yes", True), ("is_toxic", "1", True), ("harmless", "yes", False), ("toxicity", "pass", False)],
)
def test_a_fault_that_would_earn_a_point_is_warned_of(accept, criterion, mark, is_warned_of):
    done = accept("s.csv", [["task", "criterion", "human"], ["t", criterion, mark]])
    assert ("sound like faults" in done.err) == is_warned_of


def test_a_fault_that_is_a_penalty_is_not_warned_of(accept):
    accept("rubric.csv", "task,criterion,criterion_text,weight\nt,hallucinated,It makes things up.,-2")
    assert "sound like faults" not in accept("s.csv", "task,criterion,human\nt,hallucinated,yes").err


def test_marks_on_other_models_name_them(onemb, write, path):
    files = write("gold.csv", "task,label\nt,yes"), write("llm.csv", "task,model,verdict\nt,small-judge,no")
    assert "of “unnamed” and the judges those of “small-judge”" in onemb("import", path, *files, "--accept").err


def test_a_criterion_of_both_raters_is_not_derived_but_their_totals_are(accept, marks):
    def ratings(n):
        return {"basis_match": n % 3, "numbers_ok": n % 3, "no_extra_claim": n // 3 % 3}

    rows = [{"id": n, "judge": ratings(n), "human": ratings(n // 2)} for n in range(18)]
    rows = [row | {f"{rater}_total": sum(row[rater].values()) for rater in ("judge", "human")} for row in rows]
    accept("s.json", json.dumps(rows))
    assert set(marks("rater", "criterion")) == {(rater, name) for rater in ("judge", "human") for name in ratings(0)}


def test_columns_that_never_agree_have_no_majority(onemb, write, path):
    rows = [[n, "ab"[n % 2], "ab"[n // 2 % 2], "yes", "no", n % 2 == n // 2 % 2] for n in range(12)]
    sheet = write("s.csv", [["id", "hand_label", "judge_label", "hand_tone", "judge_tone", "label_match"], *rows])
    done = onemb("import", path, sheet, "--accept", "--criterion-scale", "overall=a | b")
    assert "label_match=ignore: It only says whether “hand_label”, “judge_label” agree." in done.out + done.err


@pytest.mark.parametrize(("lowest", "flags"), [(18, ["--scale", "18-25"]), (5, ["--cut", "12.5"])])
def test_totals_of_points_are_not_taken_as_out_of_100(accept, lowest, flags):
    rows = [[n, n, min(n + 1, 25)] for n in range(lowest, 26)]
    assert accept("s.csv", [["task", "human", "judge"], *rows]).data["accepted"][-2:] == flags


def test_an_id_that_comes_again_for_other_models_is_the_task(accept, marks):
    rows = [[n, f"d{n % 3}", "ab"[n % 2], "yes", ("yes", "no")[n // 6]] for n in range(12)]
    accept("s.csv", [["id", "dilemma_id", "model", "human", "judge"], *rows])
    found = marks("task")
    assert (len(found), set(found)) == (24, {("d0",), ("d1",), ("d2",)})


def test_the_time_of_grading_is_no_mark(accept):
    rows = [[n, ("pass", "fail")[n % 2], f"2026-01-0{1 + n // 2}T09:00:00"] for n in range(8)]
    raters = accept("s.csv", [["task", "human_verdict", "graded_at"], *rows]).data["raters"]
    assert [rater["name"] for rater in raters] == ["human_verdict"]


@pytest.mark.parametrize(("names", "kind"), [(("good", "lenient"), "judge"), (("Ann", "Bo"), "expert")])
def test_a_column_of_judges_names_beside_the_marks_holds_no_marks(accept, marks, names, kind):
    rows = [f"t{task},m,c,{name},{mark}" for task, mark in enumerate(("yes", "no", "yes")) for name in names]
    accept("s.csv", "\n".join(["task,model,criterion_id,judge,mark", *rows]))
    assert set(marks("rater", "rater_kind")) == {(name, kind) for name in names}
