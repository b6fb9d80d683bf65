"""Duplicating and deleting tasks, and giving one rubric to many."""

import sqlite3
from contextlib import closing

import pytest

from onemb_desktop.operations.tasks.reading import list_tasks, task_flags, task_named

ROWS = [
    ["task", "prompt", "criterion", "criterion_text", "weight", "parent", "model", "response", "rater", "rater_kind", "mark", "value", "currency"],
    ["a", "First.", "c1", "Is brief.", 5, "", "m", "Text.", "", "", "", 100, "USD"],
    ["a", "First.", "c2", "Is whole.", 1, "", "", "", "", "", "", "", ""],
    ["a", "First.", "c3", "Has a date.", 2, "c2", "", "", "", "", "", "", ""],
    ["b", "Second.", "c1", "Is brief.", 3, "", "m", "Text.", "Ann", "expert", "yes", "", ""],
    ["b", "Second.", "c2", "Is kind.", 1, "", "m", "Text.", "Ann", "expert", "no", "", ""],
]  # fmt: skip


def rubric(project, key):
    return [
        ("." * criterion.depth + criterion.text, criterion.weight) for criterion in task_named(project(), key).rubric
    ]


def test_a_task_with_no_marks_is_deleted_with_its_review_and_the_project_stays_sound(load, onemb, path, project):
    load(ROWS)
    onemb("stage", path, "ask-changes", "a", "--as-expert", "Bob", "--unclear", "c1")
    with closing(sqlite3.connect(path)) as db:
        for table in ("flag", "review_step", "given_value"):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                db.execute(f"DELETE FROM {table}")
    assert "It has been marked" in onemb("edit", path, "delete", "a", "b", status=2).err
    assert len(list_tasks(project())) == 2
    onemb("edit", path, "delete", "a")
    assert [task.key for task in list_tasks(project())] == ["b"]
    assert project().db.value("PRAGMA foreign_key_check") is None
    onemb("value", path)
    onemb("withdraw", path, "1", "--because", "mistaken")
    assert list_tasks(project()) == []


def test_a_rubric_is_added_or_replaces_and_marks_on_the_same_wording_stay(load, onemb, path, project):
    load(ROWS)
    (copy,) = onemb("edit", path, "duplicate", "b", "--json").data["tasks"]
    onemb("edit", path, "add-rubric", copy, "--from", "a")
    assert rubric(project, copy) == [("Is brief.", 3), ("Is kind.", 1), ("Is whole.", 1), (".Has a date.", 2)]
    assert (
        "removed criteria stop counting: 1" in onemb("edit", path, "replace-rubric", "b", "--from", "a", status=2).err
    )
    onemb("edit", path, "replace-rubric", "b", "--from", "a", "--yes")
    assert rubric(project, "b") == rubric(project, "a")
    assert onemb("status", path, "--json").data["marks"] == 1


def test_a_flag_on_a_weight_stands_until_the_weight_changes(load, onemb, path, project):
    load(ROWS)
    onemb("stage", path, "ask-changes", "a", "--as-expert", "Bob", "--weight", "c1", "--wording", "Is short.")
    (flag,) = onemb("check", path, "--json").data["flags"]
    assert (flag["kind"], flag["message"]) == ("weight", "Bob Proposed wording: Is short.")
    load("task,criterion,weight\na,c1,2")
    assert task_flags(project(), 1) == []
