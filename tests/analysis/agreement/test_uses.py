"""Judges that one κ flatters or wrongs."""

import random

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from onemb_desktop.analysis.agreement.audit import audit
from onemb_desktop.analysis.agreement.bias import expected_range
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.agreement.uses import use_rows
from onemb_desktop.summaries.parts.tables import Tone
from tests.analysis.agreement.simulated import HEAD, audit_rows


@pytest.fixture
def audited(load, path, onemb):
    def audited(rows):
        load(rows)
        return onemb("agreement", path, "--json").data["judges"][0]

    return audited


def sound(truth, model, criterion, dice):
    return truth ^ (dice.random() < 0.02)


@pytest.mark.parametrize("judged", [sound, lambda truth, *_: truth], ids=["sound", "perfect"])
def test_a_good_judge_is_fit_for_every_use(audited, project, judged):
    judge = audited(audit_rows(judged))
    assert judge["uses"] == {"marking": "yes", "ranking": "yes", "scores": "yes", "passing": "yes"}
    assert judge["blind_spots"] == []
    found = agreement(project()).figures
    assert finding.tone(found, found.judges[0]) is Tone.GOOD


def test_no_errors_take_the_low_end_of_one_error_on_the_rarer_answer(paired):
    rows = [(task, "m", int(n <= task // 10), int(n <= task // 10)) for task in range(11) for n in range(8)]
    with_one_error = [*rows[:80], (10, "m", 1, 0), *rows[81:]]
    perfect = audit(paired(rows)).judges[0].kappa
    assert (perfect.value, perfect.high) == (1, 1)
    assert perfect.low == pytest.approx(audit(paired(with_one_error)).judges[0].kappa.low)


def test_a_lenient_judge_may_not_report_scores_unless_the_allowance_covers_it(audited, project, onemb, path):
    judge = audited(audit_rows(lambda truth, model, criterion, dice: truth or dice.random() < 0.24))
    assert (judge["finding"], judge["uses"]["scores"]) == ("meets", "no")
    found = agreement(project()).figures
    assert finding.tone(found, found.judges[0]) is Tone.CAUTION
    assert "It is lenient" in finding.headline(found).figures
    assert "J is not fit for reporting scores" in onemb("scores", path, "--rater", "J").err
    onemb("set", path, "score_allowance", "20")
    assert agreement(project()).figures.judges[0].uses["scores"] == "yes"


def test_gaps_that_cancel_out_between_models_do_not_pass_for_fair_scores(audited, project):
    def judged(truth, model, criterion, dice):
        return model == 1 if dice.random() < 0.2 else truth

    judge = audited(audit_rows(judged, models=2, truth=lambda task, criterion, dice: dice.random() < 0.5))
    assert judge["decisions"]["score_gap"]["low"] > -0.05
    assert judge["decisions"]["score_gap"]["high"] < 0.05
    assert judge["uses"]["scores"] == "no"


def test_a_favourite_put_ahead_of_a_better_model_is_a_reversed_lead(audited, project):
    judge = audited(audit_rows(lambda truth, model, _, dice: truth or (model == 0 and dice.random() < 0.4), tasks=150))
    (lead,) = [lead for lead in judge["leads"] if lead["check"] == "reversed"]
    gaps = judge["decisions"]["score_gap_by_model"]
    assert (lead["ahead"]["model"], lead["behind"]["model"], judge["uses"]["ranking"]) == ("m0", "m1", "no")
    assert lead["corrected"]["value"] == pytest.approx(lead["by_judge"] - gaps["m0"]["value"] + gaps["m1"]["value"])
    found = agreement(project()).figures
    assert "It puts m0" in use_rows(found, found.judges[0])[1].reason


def test_one_model_is_not_ranked_and_nine_tasks_settle_nothing(audited):
    assert audited(audit_rows(sound, tasks=9, models=1))["uses"] == dict.fromkeys(
        ("marking", "scores", "passing"), "unsettled"
    )


def test_a_criterion_on_which_the_judge_never_says_no_is_a_blind_spot(audited, onemb, path):
    judge = audited(audit_rows(lambda truth, model, criterion, dice: truth or criterion == 5))
    (spot,) = judge["blind_spots"]
    assert (spot["criterion"], spot["answer"], judge["uses"]["marking"]) == ("Criterion 5", "no", "qualified")
    assert (
        onemb("review", path, "J", "--as-expert", "L", "--which", "blind-spots", "--json").data["total"]
        == spot["missed"]
    )
    slices = onemb("agreement", path, "--by", "criterion", "--json").data["judges"][0]["slices"]["criterion"]
    assert {part["name"]: part["disagreements"] for part in slices if part["disagreements"]} == {
        "Criterion 5": spot["missed"]
    }


@pytest.mark.parametrize(("key", "tasks", "spots"), [("leak", 8, ["leak"]), ("leak", 7, []), ("2.1", 20, [])])
def test_with_no_wording_an_id_that_is_no_number_is_shared_from_eight_tasks(audited, key, tasks, spots):
    rows = [
        [task, "m", key, kind, kind, int(kind == "expert")] for task in range(tasks) for kind in ("expert", "judge")
    ]
    judge = audited([["task", "model", "criterion", "rater", "rater_kind", "mark"], *rows])
    assert [spot["criterion"] for spot in judge["blind_spots"]] == spots


def test_a_domain_that_falls_short_is_a_blind_spot(audited):
    rows = audit_rows(sound, tasks=150)
    dice = random.Random(1)
    for row in rows[1:]:
        if int(row[0][1:]) < 12:
            row[3] = "Patents"
            row[6] = row[6] if row[4] == "expert" else dice.randrange(2)
    judge = audited(rows)
    assert ([spot["domain"] for spot in judge["blind_spots"]], judge["uses"]["marking"]) == (["Patents"], "qualified")


def test_swapped_kappa_pairs_each_mark_with_the_verdicts_on_the_other_responses(audited):
    rows = audit_rows(sound, tasks=12)
    marks = np.array([row[6] for row in rows[1:]]).reshape(12, 3, 8, 2)
    reference = np.concatenate([marks[..., 0].ravel()] * 2)
    others = np.concatenate([np.roll(marks[..., 1], by, axis=1).ravel() for by in (1, 2)])
    assert audited(rows)["swapped_kappa"]["value"] == pytest.approx(cohen_kappa_score(reference, others))


@pytest.mark.parametrize("models", [3, 1])
def test_a_judge_that_never_reads_is_qualified_even_with_one_response_to_a_task(audited, models):
    def usual(task, criterion, dice):
        return criterion % 2 ^ (dice.random() < 0.08)

    judge = audited(audit_rows(lambda truth, model, criterion, dice: criterion % 2, models=models, truth=usual))
    assert judge["finding"] == "meets"
    assert "no_better_swapped" in judge["qualifications"]


def test_on_a_scale_near_misses_are_no_blind_spot_and_a_fixed_level_is_found_out(audited):
    dice = random.Random(1)
    rows = [[*HEAD, "scale"]]
    for task in range(80):
        for criterion, usual in enumerate((1, 3, 5)):
            level = min(max(usual + dice.choice((-1, 0, 1)), 1), 5)
            for kind, mark in (("expert", level), ("judge", usual)):
                rows.append([task, "m", f"Criterion {criterion}", "", kind, kind, mark, "1-5"])
    judge = audited(rows)
    assert (judge["finding"], judge["blind_spots"], judge["uses"]["marking"]) == ("meets", [], "qualified")


def test_many_ties_put_the_finding_on_strict_kappa(audited, project):
    dice = random.Random(2)
    rows = audit_rows(lambda truth, *_: truth)
    second = [[*row[:5], "F", row[6] ^ (dice.random() < 0.5)] for row in rows if row[4] == "expert"]
    judge = audited(rows + second)
    assert (judge["kappa"]["value"], judge["rests_on_strict"], judge["finding"]) == (1, True, "falls_short")
    found = agreement(project()).figures
    assert {"many-ties", "experts-under-bar"} <= finding.judge_cautions(found, found.judges[0]).keys()


def test_a_few_large_tasks_are_warned_of(paired):
    rows = [(task, "m", n % 2, (n % 2) ^ (n % 9 == 0)) for task in range(60) for n in range(200 if task < 3 else 4)]
    assert "weigh like only 5 tasks" in audit(paired(rows)).judges[0].warnings[0]


def test_the_bias_index_of_a_fair_judge_is_the_expected_range():
    assert expected_range(np.array([1.0, 1.0])) == pytest.approx(2 / np.sqrt(np.pi))
    deviations = np.array([0.02, 0.05, 0.1, 0.1])
    simulated = np.ptp(np.random.default_rng(1).normal(0, deviations, (100_000, 4)), axis=1).mean()
    assert expected_range(deviations) == pytest.approx(simulated, rel=0.01)


def test_the_alternative_annotator_test_by_task_is_not_fooled_by_errors_that_cluster(audited):
    rows = [HEAD]
    for task in range(10):
        for criterion in range(200):
            cell = [task, "m", f"Point {task} {criterion}", ""]
            rows += [[*cell, "expert", expert, criterion % 2] for expert in "ABC"]
            rows.append([*cell, "judge", "J", criterion % 2 ^ (task == 0)])
    test = audited(rows)["alt_test"]
    assert (test["winning_rate"], test["winning_rate_by_task"]) == (1, 0)


def test_a_judge_that_passes_one_model_wrongly_may_not_pass_or_fail(audited, onemb, path):
    judge = audited(audit_rows(lambda truth, model, _, dice: truth or (model == 0 and dice.random() < 0.45), models=5))
    assert judge["decisions"]["pass_kappa"]["low"] > 0.6
    assert judge["uses"]["passing"] == "no"
    assert "responses by m0 it passes" in onemb("value", path, "--rater", "J").err


@pytest.mark.parametrize("answer", [0, 1])
def test_a_judge_that_gives_one_answer_throughout_falls_short(audited, answer):
    judge = audited(audit_rows(lambda *_: answer))
    assert (judge["finding"], judge["uses"]["passing"]) == ("falls_short", "no")


def test_three_missed_faults_do_not_show_that_a_judge_falls_short(paired):
    rows = [(task, "m", int(task < 3 and n == 0), 0) for task in range(30) for n in range(5)]
    assert audit(paired(rows)).judges[0].finding == "not_enough_marks"


def test_a_judge_that_is_a_level_too_high_is_qualified(audited):
    rows = [
        [task, "m", f"Point {task} {level}", "", kind, kind, mark, "1-7"]
        for task in range(40)
        for level in range(1 + task % 2, 7)
        for kind, mark in (("expert", level), ("judge", level + 1))
    ]
    assert audited([[*HEAD, "scale"], *rows])["qualifications"] == ["off_by_a_level"]
