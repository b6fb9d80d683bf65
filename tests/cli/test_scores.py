import pytest


@pytest.fixture
def marked(load, path):
    scores = {("m", "search"): (4, 3, 4), ("m", "plain"): (4, 1, 0), ("n", ""): (3, 0, 2)}
    rows = [
        [f"t{task}", "Law", *name, n, "E", "expert", "y" if n < right else "n"]
        for name, each in scores.items()
        for task, right in enumerate(each)
        for n in range(4)
    ]
    load([["task", "domain", "model", "condition", "criterion", "rater", "rater_kind", "mark"], *rows])
    return path


def test_every_analysis_prints_saves_and_has_json(onemb, marked, tmp_path):
    found = onemb("scores", marked, "--show", "all", "--json").data
    assert [one["task"] for one in found["screening"]["all_pass"]] == ["t0"]
    assert (len(found["breakdowns"]), found["distribution"]["all_models"]["narrow_passes"]) == (5, 2)
    printed = onemb("scores", marked, "--show", "all", "--export", "s.xlsx", "--charts", "charts").out
    assert "Tasks that every model passes" in printed
    assert (tmp_path / "s.xlsx").exists()
    assert list(tmp_path.glob("charts/*.svg"))


def test_compare(onemb, marked):
    found = onemb("compare", marked, "m (search)", "m:plain", "--json").data
    assert (found["gap"]["difference"]["value"], found["gap"]["apart"]) == (0.5, False)
    assert [(one["task"], one["difference"]) for one in found["tasks"]] == [("t2", 1), ("t1", 0.5), ("t0", 0)]
    assert "cannot be told apart" in onemb("compare", marked, "m:search", "m:plain").out


def test_exclude_and_include(onemb, marked):
    onemb("exclude", marked, "t0", "--because", "Too easy")
    found = onemb("scores", marked, "--json").data
    assert (found["models"][0]["score"]["value"], found["excluded"][0]["reason"]) == (0.875, "Too easy")
    assert sum(one["excluded"] for one in found["responses"]) == 3
    assert onemb("include", marked, "t0", "t1", "--json").data == {"included": ["t0"]}


def test_a_persons_answer_is_added_once(onemb, marked, write):
    answer = write("answer.md", "My advice.")
    assert [onemb("baseline", marked, "t0", answer, "--json").data["added"] for _ in range(2)] == [1, 0]
    last = onemb("scores", marked, "--json").data["models"][-1]
    assert (last["model"], last["human"], last["unmarked"]) == ("Human expert", True, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("compare", "m", "n"), "several conditions"),
        (("compare", "x", "n"), "No model is called"),
        (("compare", "n", "N"), "two different"),
        (("scores", "--by", "colour"), "not understood"),
        (("scores", "--show", "screening", "--low", "20"), "at most 1"),
        (("exclude", "t0", "--because", " "), "Give a reason"),
        (("exclude", "t0", "nope", "--because", "Leaked"), "no task"),
        (("baseline", "t0", "absent.md"), "absent.md"),
    ],
)
def test_mistakes_are_explained_and_change_nothing(onemb, marked, arguments, message):
    assert message in onemb(arguments[0], marked, *arguments[1:], status=2).err
    assert onemb("scores", marked, "--json").data["excluded"] == []


def test_the_pass_rate_says_when_it_counts_a_response_that_the_score_leaves_out(onemb, load, path):
    load("task,criterion,weight\nt1,c1,1\nt1,c2,1\nt2,c1,1\nt2,c2,1")
    load("task,model,criterion,mark,rater,rater_kind\nt1,m,c1,yes,E,expert\nt1,m,c2,yes,E,expert")
    assert "pass rate does count" not in onemb("scores", path).out
    load("task,model,criterion,mark,rater,rater_kind\nt2,m,c1,no,E,expert")
    said = " ".join(onemb("scores", path).out.split())
    assert "passes 50.0%" in said
    assert "Left out: 1 incomplete response. The pass rate does count an incomplete response" in said
