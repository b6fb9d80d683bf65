from collections import Counter

import pytest

HEAD = ["task", "domain", "model", "criterion", "rater", "rater_kind", "mark"]


@pytest.fixture
def tasks_in(load, path):
    """Make a project with this many marked tasks in each domain."""

    def tasks_in(**domains):
        rows = [
            [f"{domain}{n}", domain, "m", "c", rater, kind, n % 2]
            for domain, size in domains.items()
            for n in range(size)
            for rater, kind in (("Ann", "expert"), ("J", "judge"))
        ]
        load([HEAD, *rows])
        return path

    return tasks_in


def sides(project):
    """Each task's domain and its side of the split, by its id."""
    return {key: (domain, side) for key, domain, side in project().db.run("SELECT key, domain, split FROM task")}


def test_split_sets_a_third_of_each_domain_aside(onemb, tasks_in, project):
    path = tasks_in(law=9, tax=3)
    assert onemb("split", path).out == "4 tasks for tuning, 8 for measuring.\n"
    assert Counter(sides(project).values()) == {
        ("law", "tuning"): 3,
        ("law", "measuring"): 6,
        ("tax", "tuning"): 1,
        ("tax", "measuring"): 2,
    }


def test_split_takes_a_share_and_an_untuned_judge_is_still_measured_on_every_task(onemb, tasks_in):
    path = tasks_in(law=8)
    assert onemb("split", path, "--share", "0.75", "--json").data == {"tuning": 6, "measuring": 2}
    audit = onemb("agreement", path, "--json").data
    assert (audit["tuning_tasks"], audit["judges"][0]["tasks"]) == (6, 8)


def test_a_second_split_is_refused_and_leaves_the_first(onemb, tasks_in, project):
    path = tasks_in(law=12)
    onemb("split", path)
    first = sides(project)
    assert "split already" in onemb("split", path, "--share", "0.5", status=2).err
    assert sides(project) == first


@pytest.mark.parametrize(
    ("tasks", "share"), [(3, "0.5"), (4, "0"), (4, "1"), (4, "0.1"), (4, "0.9"), (4, "-0.5"), (4, "nan"), (4, "inf")]
)
def test_a_split_needs_four_tasks_and_some_on_each_side(onemb, tasks_in, project, tasks, share):
    assert "A split needs four tasks" in onemb("split", tasks_in(law=tasks), "--share", share, status=2).err
    assert set(sides(project).values()) == {("law", None)}
