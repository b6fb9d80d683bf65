import csv
import json
import runpy
import tempfile
import zipfile
from pathlib import Path

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.team.assignments import Assignment, Expert
from onemb_desktop.domain.terms import Answer, RaterKind
from onemb_desktop.operations import marking
from onemb_desktop.operations.agreement.audit import agreement
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.export import export_to_file
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.sample_project import sample_project
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.scores import scores as score_project
from onemb_desktop.operations.tasks.reading import list_tasks, read_task
from onemb_desktop.operations.team import assigning
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.marking.mark_log import MarkCell, NewEntry
from onemb_desktop.store.project import archive

ROOT = Path(__file__).parents[3]
SLOW = settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
ENTRY = st.tuples(
    st.integers(1, 3),
    st.integers(1, 4),
    st.integers(1, 3),
    st.sampled_from(list(Answer)[:5]),
    st.booleans(),
    st.integers(0, 2),
    st.booleans(),
)


def everything(project):
    return list(archive.all_rows(project.db, Pseudonyms())), project.db.run("SELECT * FROM current").fetchall()


def figures(project):
    audit, scores = agreement(project).figures, score_project(project).figures
    judges = [(j.n, j.ties, j.unscored, j.kappa, j.strict_kappa, j.kappa_after_review, j.bias) for j in audit.judges]
    responses = sorted((r.task, r.model, r.score, r.lowest, r.highest) for r in scores.responses)
    return judges, audit.experts.alpha, audit.stand_ins.simulated > 0, responses, status(project).marks


@SLOW
@given(entries=st.lists(ENTRY, min_size=8, max_size=60))
def test_every_export_imports_to_the_same_audit(write, tmp_path, entries):
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    rubric = "".join(
        f"{task},top,1,,tree,,\n{task},a,3,top,,x,\n{task},b,1,top,,y,\n{task},c,2,,,,\n" for task in ("007", "NA")
    )
    first = write("r.csv", "task,criterion,weight,parent,scheme,model,condition\n" + rubric)
    seed = write(
        "m.csv",
        "task,model,criterion,rater,rater_kind,mark\n007,x,a,A,expert,yes\n007,x,a,B,expert,yes\n007,x,a,J,judge,no",
    )
    import_files(folder / "p.onemb", [first, seed])
    with OpenProject(folder / "p.onemb") as source:
        db, provenance = source.db, entries[0][5]
        for rater, response, leaf, answer, blind, _, ruling in entries:
            sql = "SELECT criterion.id, revision FROM criterion JOIN response USING (task_id) WHERE response.id = ? AND leaf"
            cell = MarkCell(rater, response, *db.run(sql, response).fetchall()[leaf - 1], int(ruling and rater < 3))
            with db.write():
                mark_log.append(
                    db,
                    db.sitting(),
                    [NewEntry(cell, answer, blind or rater == 3, provenance if cell[1:3] != (1, 2) else 0)],
                )
        for ending in ("csv", "xlsx", "parquet", "jsonl"):
            export_to_file(source, out := folder / f"out.{ending}")
            import_files(folder / f"{ending}.onemb", [out])
            with OpenProject(folder / f"{ending}.onemb") as copy:
                assert figures(copy) == figures(source), ending


TEXT = (
    st.text(st.sampled_from("=+-@'\",;|\t\n ＝a1_x0041é中😀\\<&"), min_size=1, max_size=12)
    .map(str.rstrip)
    .filter(lambda t: t and t[0] != "\n")
)


@SLOW
@given(texts=st.lists(TEXT, min_size=8, max_size=20))
def test_any_text_comes_back_and_is_never_a_formula(write, tmp_path, texts):
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    rows = [
        {"task": f"t{n}", "prompt": text, "criterion": "c", "criterion_text": text, "weight": -2}
        for n, text in enumerate(texts)
    ]
    import_files(folder / "p.onemb", [write("t.json", json.dumps(rows))])
    with OpenProject(folder / "p.onemb") as source:
        for ending in ("csv", "xlsx", "parquet"):
            export_to_file(source, out := folder / f"out.{ending}", texts=True)
            import_files(folder / f"{ending}.onemb", [out])
            with OpenProject(folder / f"{ending}.onemb") as copy:
                tasks = [read_task(copy, row.id) for row in list_tasks(copy)]
                assert [(t.prompt, t.rubric[0].text, t.rubric[0].weight) for t in tasks] == [
                    (t, t, -2) for t in texts
                ], ending
    with (folder / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert not [
            row for row in csv.DictReader(file) if (row["prompt"] + row["criterion_text"]).startswith(tuple("=+-@\t"))
        ]
    with zipfile.ZipFile(folder / "out.xlsx") as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


@pytest.fixture
def busy(tmp_path):
    """The sample, with a changed mark and a packet."""
    with OpenProject(sample_project(tmp_path / "sample")) as project:
        sheet = marking.sheet(project, "Wei Li", marking.queue(project, "Wei Li").items[0].response)
        for answer in (Answer.YES, Answer.NO):
            one = sheet.task.rubric[0]
            marking.set_mark(
                project,
                "Wei Li",
                marking.Edit(sheet.response, one.id, one.revision, {"answer": answer, "note": "Says wei  li."}),
            )
        assigning.assign(
            project, Assignment((Expert("Remote Expert"),), again=True, lead="Audit Lead"), tmp_path / "out"
        )
        yield project


def test_the_whole_project_comes_back_with_its_history_and_fits_its_schema(busy, onemb, tmp_path):
    onemb("export", busy.path, "all.jsonl")
    onemb("import", "copy.onemb", "all.jsonl")
    with OpenProject(tmp_path / "copy.onemb") as copy:
        (rows, current), (wanted, standing) = everything(copy), everything(busy)
        assert [row for row in rows if row[0] != "project"] == [row for row in wanted if row[0] != "project"]
        assert current == standing
    assert "new project" in onemb("import", "copy.onemb", "all.jsonl", status=2).err
    lines = {
        line.get("table", str(list(line))): line
        for line in map(json.loads, (tmp_path / "all.jsonl").read_bytes().splitlines())
    }
    for line in lines.values():
        jsonschema.Draft202012Validator(
            json.loads((ROOT / "schemas" / "project-line.schema.json").read_bytes())
        ).validate(line)


def test_the_schemas_are_up_to_date():
    for name, schema in runpy.run_path(str(ROOT / "packaging" / "schemas.py"))["generated"]().items():
        assert json.loads((ROOT / "schemas" / name).read_bytes()) == schema, "run packaging/schemas.py"


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_damaged_project_export_is_refused_or_opens(load, project, path, tmp_path, data):
    if not path.exists():
        load("task,model,criterion,mark,rater,rater_kind,hours,wage,currency,tags\nt,m,c,yes,A,expert,2,9,USD,x")
        export_to_file(project(), tmp_path / "whole.jsonl")
    lines = list(map(json.loads, (tmp_path / "whole.jsonl").read_bytes().splitlines()))
    row = (line := data.draw(st.sampled_from(lines[1:]))).get("row", line)
    row[data.draw(st.sampled_from([*row, "extra"]))] = data.draw(
        st.sampled_from([None, -1, 7, 2**70, "", "x", [], 1.5, "\ud800"])
    )
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    (folder / "bad.jsonl").write_text("\n".join(map(json.dumps, lines)))
    try:
        import_files(folder / "p.onemb", [folder / "bad.jsonl"])
    except InputError:
        assert [file.name for file in folder.iterdir()] == ["bad.jsonl"]
    else:
        with OpenProject(folder / "p.onemb") as opened:
            assert len(value_project(opened).figures.tasks) == 1


def test_pseudonyms_leave_no_name_and_move_no_figure(busy, onemb, tmp_path):
    names = [rater.name for rater in status(busy).raters if rater.kind is RaterKind.EXPERT] + ["Audit Lead", "wei  li"]
    for name in ("marks.csv", "all.jsonl"):
        onemb("export", busy.path, name, "--pseudonyms")
        assert [one for one in names if one.lower() in (tmp_path / name).read_text("utf-8").lower()] == []
        onemb("import", f"{name}.onemb", name)
        with OpenProject(tmp_path / f"{name}.onemb") as copy:
            assert figures(copy) == figures(busy)
    onemb("export", busy.path, "results.xlsx", "--what", "results", "--pseudonyms")
    with CalamineWorkbook.from_path(tmp_path / "results.xlsx") as book:
        sheets = {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}
    assert [one for one in names if one in str(sheets)] == []
    best = score_project(busy).figures.models[0]
    assert sheets["models"][1][:3] == [best.model, "", pytest.approx(best.score.value)]
    assert sum(row[4] for row in sheets["values"][1:] if row[5] == "USD") == pytest.approx(
        float(value_project(busy).figures.totals["USD"])
    )
    assert "Stand-in data" in sheets["about"][1][0]


def test_what_a_table_cannot_hold_is_said_and_nothing_is_half_written(busy, load, path, onemb, tmp_path):
    assert "does not hold the random sample" in onemb("export", busy.path, "marks.csv").err
    load([["task", "prompt"], ["t", "long " * 7000]])
    (tmp_path / "old.xlsx").write_text("before")
    assert "“prompt” in row 2 is longer" in onemb("export", path, "old.xlsx", "--texts", status=2).err
    assert (tmp_path / "old.xlsx").read_text("utf-8") == "before"
    onemb("export", path, path, status=2)
    assert not list(tmp_path.glob(".onemb-*"))


def test_a_project_is_not_written_over_through_a_link(busy, path, onemb, tmp_path, link):
    link(tmp_path / "link.csv", path)
    onemb("export", path, "link.csv", status=2)


def test_a_name_that_was_a_columns_header_is_hidden_too(onemb, write, path, tmp_path):
    onemb("import", path, write("s.csv", "id,Wei Li,bot\n1,yes,no"), "--map", "Wei Li=expert", "--map", "bot=judge")
    onemb("export", path, "all.jsonl", "--pseudonyms")
    assert "wei" not in (tmp_path / "all.jsonl").read_text("utf-8").lower().replace("weight", "")


def test_a_caveat_travels_with_the_marks(onemb, write, path):
    onemb("import", path, write("s.csv", "id,a,b\n1,yes,no\n2,no,no"), "--map", "a=expert", "--map", "b=judge")
    onemb("export", path, "marks.csv")
    onemb("import", "copy.onemb", "marks.csv")
    assert onemb("agreement", "copy.onemb", "--json").data["caveats"] == ["independent-rows"]
