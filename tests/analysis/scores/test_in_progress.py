"""A barely begun model takes nothing from the others; and every result counts stand-in estimates alike."""

import pytest

from onemb_desktop.domain.report.options import ReportKind, ReportOptions
from onemb_desktop.operations.report import writing

HEAD = "task,domain,model,condition,criterion,rater,rater_kind,mark,cost,value,currency"
PASSED = {"best": range(10), "middle": range(1, 7), "worst": range(2)}


def marks(model, tasks, passed, condition=""):
    """The expert and a judge agree. There are twelve tasks, in two domains."""
    rows = [
        f"t{task},d{task % 2},{model},{condition},c,{rater},{'yes' if task in passed else 'no'},0.5,100,USD"
        for task in tasks
        for rater in ("E,expert", "J,judge")
    ]
    return "\n".join([HEAD, *rows])


@pytest.fixture
def scores(load, onemb, path):
    load(*(marks(model, range(12), passed) for model, passed in PASSED.items()))
    return lambda: onemb("scores", path, "--show", "all", "--json").data


def test_one_marked_response_changes_nothing_for_the_others(scores, load, onemb, path):
    before = scores()
    (front_before,) = onemb("value", path, "--json").data["fronts"]
    load(marks("new", [0], [0]), "task,model,response\n" + "".join(f"t{task},new,Text\n" for task in range(12)))
    after = scores()
    *others, new = after["models"]
    assert [(model["model"], model["rank"]) for model in others] == [("best", 1), ("middle", 2), ("worst", 3)]
    assert others == before["models"]
    assert (new["in_progress"], new["rank"], new["common_score"], new["score"]["value"]) == (True, None, None, 1)
    for key in ("shared", "same_tasks", "can_rank", "rankings", "screening"):
        assert after[key] == before[key]
    assert after["screening"]["screened"] == 12
    assert [group["mean"] for group in after["breakdowns"][0]["groups"]] == pytest.approx([0.5, 0.5])
    (front,) = onemb("value", path, "--json").data["fronts"]
    assert front == front_before | {"in_progress": [{"model": "new", "condition": ""}]}
    assert "In progress" in onemb("value", path).out


@pytest.mark.parametrize(("covered", "rank", "shared"), [(5, None, 12), (6, 1, 6)])
def test_a_model_is_ranked_from_half_the_tasks(scores, load, covered, rank, shared):
    load(marks("new", range(covered), range(12)))
    found = scores()
    new = next(model for model in found["models"] if model["model"] == "new")
    assert (new["rank"], new["in_progress"], found["common_tasks"]) == (rank, rank is None, shared)


def test_a_person_is_never_in_progress_and_sets_no_standard(load, onemb, path):
    load(marks("m", range(3), [0]), marks("Ann", range(12), [0], "human"), marks("Bob", [0], [0], "human"))
    models = onemb("scores", path, "--json").data["models"]
    assert [(model["rank"], model["in_progress"]) for model in models] == [(1, False), (None, False), (None, False)]


def test_the_only_ranked_model_is_not_called_the_only_one_with_a_score(load, onemb, path):
    load(marks("m", range(12), [0]), marks("new", [0], [0]))
    assert "m is the only model with scores on enough tasks to be ranked." in onemb("scores", path).out


def test_page_one_names_the_model_in_progress_and_does_not_lead_with_it(scores, load, project):
    load(marks("new", [0], [0]))
    carried = writing.draft(project(), ReportOptions(ReportKind.EVALUATION), None).attachment
    said = {statement.key: statement.text for statement in carried.statements}
    assert said["finding-evaluation"] == "best is ahead of middle and worst. Only the top score reaches the pass mark."
    assert said["in-progress"].endswith("best-covered model: new.")
    assert said["few-tasks"].endswith("is 12.")
    assert "different-tasks" not in said
    assert [line.label for line in carried.headline if "new" in line.label] == []


def test_stand_in_estimates_are_counted_alike_with_tasks_excluded_or_unvalued(load, onemb, path, project):
    load(
        "task,model,criterion,rater,rater_kind,mark\nvalued,m,c,E,expert,yes",
        "task,rater,hours,wage,currency,provenance\n"
        "valued,A,1,50,USD,simulated\nvalued,B,1,50,USD,genuine\n"
        "excluded,A,2,50,USD,model-labelled\nunvalued,A,3,,,simulated",
    )
    onemb("exclude", path, "excluded", "--because", "Stale")
    for command in (["scores"], ["value"], ["hours", "list"]):
        assert "3 simulated or model-labelled estimates" in onemb(*command, path).err
    figures = writing.draft(project(), ReportOptions(), None).attachment.figures
    assert (figures["study"]["stand_in_estimates"], figures["value"]["stand_in_estimates"]) == (3, 3)
