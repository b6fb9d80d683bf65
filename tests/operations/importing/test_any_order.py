"""The same facts give the same result, in whatever order they come and go."""

import csv
from itertools import permutations
from pathlib import Path

import pytest

from onemb_desktop.domain.errors import GoneError
from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations import marking
from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.project.opening import OpenProject

TASK = "task,prompt,criterion,criterion_text,model,response\nt,P,c1,Is right,m,R"
MARKS = "task,model,criterion,rater,rater_kind,mark\n"


@pytest.fixture
def exported(onemb):
    def exported(project):
        onemb("export", project, "out.csv", "--what", "marks")
        with Path("out.csv").open(encoding="utf-8-sig") as file:
            return list(csv.DictReader(file))

    return exported


def mark_all(packet, answer):
    with OpenProject(Path(packet)) as project:
        for item in marking.queue(project, "E").items:
            sheet = marking.sheet(project, "E", item.response)
            for one in (one for one in sheet.task.rubric if one.id not in sheet.marks):
                marking.set_mark(project, "E", marking.Edit(item.response, one.id, one.revision, {"answer": answer}))


@pytest.mark.parametrize(
    ("header", "row", "total"),
    [("task,hours,rater,wage,currency", "{},2,x,100,USD", 520), ("task,value,currency", "{},300,USD", 600)],
)
def test_hours_rates_and_values_outlive_a_superseded_sheet(load, onemb, path, header, row, total):
    load(f"{header}\n{row.format('t1')}\n{row.format('dropped')}")
    load(f"{header}\n{row.format('t1')}\n{row.format('t2')}")
    assert "import that again" not in onemb("withdraw", path, 1, "--because", "superseded").out
    assert onemb("value", path, "--json").data["totals"] == {"USD": total}
    onemb("withdraw", path, 2, "--because", "wrong")
    assert onemb("status", path, "--json").data["tasks"] == 0


def test_a_wage_outlives_a_superseded_table(load, onemb, path):
    load("occupation,wage,currency,source\nActuary,60,USD,S\nBaker,20,USD,S")
    load("occupation,wage,currency,source\nActuary,60,USD,S\nCooper,30,USD,S")
    onemb("withdraw", path, 1, "--because", "superseded")
    with OpenProject(path) as project:
        live = "SELECT occupation FROM wage WHERE batch_id NOT IN (SELECT batch_id FROM withdrawal) ORDER BY 1"
        assert project.db.run(live).fetchall() == [("Actuary",), ("Cooper",)]


def test_a_superseded_sheet_leaves_just_the_responses_and_criteria_that_the_later_one_has(load, onemb, path, exported):
    load("task,model,response\nt,kept,A\nt,dropped,B", "task,criterion,weight\nt,c1,2")
    load("task,model,response\nt,kept,A\nt,new,C", "task,criterion,weight\nt,c1,2\nt,c2,1")
    onemb("withdraw", path, 1, "--because", "superseded")
    rows = exported(path)
    assert {row["model"] for row in rows} - {""} == {"kept", "new"}
    assert {row["criterion"] for row in rows} - {""} == {"c1", "c2"}


@pytest.mark.parametrize("order", list(permutations([1, 3])))
def test_a_repeated_mark_comes_back_when_its_correction_is_withdrawn(load, onemb, path, exported, order):
    for n, answer in enumerate(("yes", "yes", "no")):
        load(f"{MARKS}t,m,c,E,expert,{answer}\nother{n},m,c,E,expert,no")
    for number in order:
        onemb("withdraw", path, number, "--because", "wrong")
    assert [row["mark"] for row in exported(path) if row["task"] == "t"] == ["yes"]


@pytest.mark.parametrize("sheet_first", [True, False])
def test_a_sheet_and_a_return_that_disagree(load, onemb, write, path, exported, sheet_first):
    load(TASK)
    onemb("assign", path, "--to", "E", "--ask", "both", "--out", "out")
    mark_all("out/E.onemb", Answer.YES)
    onemb("hours", "set", "out/E.onemb", "t", "5", "--as-expert", "E")
    onemb("return", "out/E.onemb", "back.onemb-return")
    sheets = write("marks.csv", MARKS + "t,m,c1,E,expert,no"), write("hours.csv", "task,hours,rater\nt,2,E")
    steps = [("import", path, *sheets), ("merge", path, "back.onemb-return")]
    said = "".join(onemb(*step).err for step in (steps if sheet_first else steps[::-1]))
    assert "read unsure until a ruling" in said
    assert "the return's figure stands" in said
    assert [row["mark"] for row in exported(path)] == ["unsure"]
    assert onemb("value", path, "--json").data["tasks"][0]["hours"] == 5

    (merge,) = onemb("team", path, "--json").data["merges"]
    onemb("withdraw", path, merge["number"], "--because", "wrong")
    assert [row["mark"] for row in exported(path)] == ["no"]
    assert onemb("value", path, "--json").data["tasks"][0]["hours"] == 2


@pytest.mark.parametrize("change", ["t,c2,Is polite", "t,c1,Is wholly right"])
def test_a_packet_that_came_back_whole_lacks_only_the_new_criterion(load, onemb, path, change):
    load(TASK)
    onemb("assign", path, "--to", "E", "--out", "out", "--due", "2001-01-01")
    mark_all("out/E.onemb", Answer.YES)
    load(f"task,criterion,criterion_text\n{change}")
    assert "1 packet is still out" in onemb("team", path).out
    onemb("merge", path, "out/E.onemb")
    assert "Every packet is back. There is 1 new criterion to mark." in onemb("team", path).out
    assert "1 new criterion to mark" in onemb("status", path).out
    (packet,) = onemb("team", path, "--json").data["packets"]
    assert (packet["done"], packet["late"], packet["new_criteria"]) == (True, False, 1)

    sent = onemb("assign", path, "--to", "E", "--reassign", 1, "--out", "out", "--json")
    assert sent.data["packets"][0]["marks"] == 1
    assert "0.2.0 or later" in sent.err
    assert "new criterion" not in onemb("team", path).out
    mark_all("out/E 2.onemb", Answer.NO)
    assert onemb("merge", path, "out/E 2.onemb", "--json").data["files"][0]["marks"] == 1
    assert onemb("team", path).out.startswith("Every packet is back. Responses")


@pytest.mark.parametrize("id_stays", [False, True])
def test_a_mark_on_a_withdrawn_text_lands_nowhere(load, project, id_stays):
    load("task,prompt,criterion,criterion_text\nt,P,c1,Is right", *[MARKS + "t,m,c1,J,judge,no"] * id_stays)
    load("task,model,response\nt,m,WRONG")
    opened = project()
    read = marking.sheet(opened, "E", marking.queue(opened, "E").items[0].response)
    past_imports.withdraw_import(opened, 2, "wrong file")
    load("task,model,response\nt,m,RIGHT")
    assert (marking.queue(opened, "E").items[0].response == read.response) is id_stays
    (criterion,) = read.task.rubric
    edit = marking.Edit(read.response, criterion.id, criterion.revision, {"answer": Answer.YES}, read.digest)
    with pytest.raises(GoneError):
        marking.set_mark(opened, "E", edit)


@pytest.mark.parametrize("id_stays", [False, True])
def test_a_verdict_in_flight_on_a_withdrawn_text_is_not_kept(load, onemb, path, server, exported, id_stays):
    load("task,prompt,criterion,criterion_text\nt,P,c1,Is right", *[MARKS + "t,m,c1,E,expert,yes"] * id_stays)
    load("task,model,response\nt,m,WRONG")

    def withdraw_meanwhile(_):
        with OpenProject(path) as project:
            past_imports.withdraw_import(project, 2, "wrong file")
        load("task,model,response\nt,m,RIGHT")
        return server.verdict("no")

    server.answer = withdraw_meanwhile
    onemb("judge", "add", path, "J", "--provider", "openai", "--base-url", server.address, "--model", "small")
    onemb("judge", "run", path, "J", "--yes")
    assert len(server.requests) == 1
    assert "no" not in [row["mark"] for row in exported(path)]
    with OpenProject(path) as project:
        assert project.db.value("SELECT count(*) FROM call") == 1


def test_an_export_keeps_the_ids_that_were_used(load, onemb, path, tmp_path):
    load(TASK)
    load("task,model,response\nt,other,Gone")
    onemb("withdraw", path, 2, "--because", "wrong file")
    onemb("export", path, "whole.jsonl")
    onemb("import", "copy.onemb", "whole.jsonl")
    with OpenProject(tmp_path / "copy.onemb") as copy:
        assert copy.db.next_id("response") == 3
