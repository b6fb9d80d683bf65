"""Rows find their criteria, whatever order the files come in."""

import json
from dataclasses import replace

import pytest

from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.tasks import editing
from onemb_desktop.operations.tasks.reading import task_named

RUBRIC = "task,criterion,criterion_text,weight\nt,1,Cites the Act.,3\nt,2,Is brief.,1"


def sheet(*rows, columns="criterion_text", rater="A"):
    return "\n".join([f"task,model,rater,rater_kind,{columns},mark", *(f"t,m,{rater},expert,{row}" for row in rows)])


WORDS = sheet("Cites the Act.,yes", "Is brief.,no")


@pytest.fixture
def stored(project):
    return lambda columns="key, weight": project().db.run(f"SELECT {columns} FROM criterion ORDER BY id").fetchall()


@pytest.fixture
def score(onemb, path):
    return lambda rater="A": onemb("scores", path, "--rater", rater, "--json").data["models"][0]["score"]["value"]


def withdraw_last(project):
    past_imports.withdraw_import(project, past_imports.imports(project)[0].number, "Wrong")


def test_a_later_rubric_gives_wordings_their_ids_until_it_is_withdrawn(load, stored, score, project):
    load(WORDS)
    before = stored()
    load(RUBRIC)
    assert (stored(), score()) == ([("1", 3), ("2", 1)], 0.75)
    withdraw_last(project())
    assert (stored(), score()) == (before, 0.5)


def test_an_export_from_before_the_ids_still_finds_its_criteria(load, stored, score):
    load(WORDS)
    old = [f"{key},{text},yes" for key, text in stored("key, text")]
    load(RUBRIC)
    load(sheet(*old, columns="criterion,criterion_text", rater="B"))
    assert (stored(), score("B")) == ([("1", 3), ("2", 1)], 1)


def test_criteria_in_packets_keep_the_keys_that_returns_will_name(load, stored, onemb, path, tmp_path):
    load(WORDS, "task,model,response\nt,m,Because.")
    keys = stored("key")
    onemb("assign", path, "--to", "B", "--all", "--overlap", 2, "--out", tmp_path / "out")
    assert "cannot be given one now (2)" in load(RUBRIC).warnings[0]
    assert (stored("key"), stored("weight")) == (keys, [(3,), (1,)])
    assert "went out in packets (1): t." in load("task,criterion_text\nt,Is new.").warnings[1]


@pytest.mark.parametrize(
    "table", [sheet("cites the act,yes", "IS BRIEF.,no"), WORDS.replace("criterion_text", "criterion")]
)
def test_wordings_as_colleagues_type_them_add_no_criterion(load, stored, score, table):
    load(RUBRIC)
    load(table)
    assert (len(stored()), score()) == (2, 0.75)


def test_a_stray_wording_is_named_and_an_ambiguous_one_is_pointed_out(load):
    load(RUBRIC + "\nt,3,Is brief.,1")
    warnings = " ".join(load(sheet("Cites a case.,yes", "Is brief.,no")).warnings)
    assert all(words in warnings for words in ("t / “Cites a case.”", "rows go to them in order (1): t “Is brief.”"))


@pytest.mark.parametrize("columns", ["criterion,criterion_text", "note,criterion_text"])
def test_marks_on_an_earlier_wording_neither_undo_the_new_one_nor_count_on_it(load, stored, score, columns):
    load(RUBRIC)
    load("task,criterion,criterion_text\nt,1,Cites section 5.")
    result = load(sheet("1,Cites the Act.,yes", "2,Is brief.,no", columns=columns))
    assert (stored("text"), score()) == ([("Cites section 5.",), ("Is brief.",)], None)
    assert any("earlier wording" in warning for warning in result.warnings)
    load("task,criterion,criterion_text\nt,1,Cites the Act.")
    assert score() == 0.75


def test_an_old_sheet_does_not_undo_a_corrected_weight(load, stored):
    load(RUBRIC)
    assert load("task,criterion,weight\nt,1,9").warnings == ["Weights changed (1): t / 1: 3 → 9."]
    old = sheet("1,3,yes", columns="criterion,weight")
    assert (load(old).held_back, stored()[0]) == (1, ("1", 9))
    load(old, restate=True)
    assert stored()[0] == ("1", 3)


@pytest.mark.parametrize(("first", "then"), [(5, 2.469135802469136), (2.469135802469136, 5), (1 / 3, 200 / 7)])
def test_withdrawing_restores_a_weight_to_its_last_digit(write, path, stored, project, first, then):
    def weigh(weight):
        import_files(path, [write("w.json", json.dumps([{"task": "t", "criterion": 1, "weight": weight}]))])
        return stored()

    before = weigh(first)
    assert weigh(then) != before
    withdraw_last(project())
    assert stored() == before


def test_an_export_with_pseudonyms_is_questioned_in_its_own_project(load):
    load(WORDS)
    assert "count twice" in load(sheet("Is brief.,no", rater="Expert 1")).warnings[0]


def test_the_editor_warns_when_a_rubric_has_gone_out(load, project, onemb, path, tmp_path):
    def warns(**change):
        draft = editing.draft_of(project(), task_named(project(), "t").id)
        rubric = (replace(draft.rubric[0], **change), *draft.rubric[1:])
        return editing.effects_of(project(), replace(draft, rubric=rubric)).outdates_packets

    load(RUBRIC, "task,model,response\nt,m,Because.")
    assert not warns(text="Other.")
    onemb("assign", path, "--to", "B", "--all", "--out", tmp_path / "out")
    assert (warns(text="Other."), warns(weight=9)) == (True, False)
