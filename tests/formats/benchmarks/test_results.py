import copy
import gzip
import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from onemb_desktop.domain.errors import InputError, MissingRaterError
from onemb_desktop.domain.importing.mapping import UnsettledError
from onemb_desktop.domain.importing.records import MarkRecord
from onemb_desktop.domain.terms import Caveat, RaterKind, Scheme
from onemb_desktop.formats.benchmarks.onemillion import writing
from onemb_desktop.formats.containers.source import Context
from onemb_desktop.formats.recognising import recognise
from onemb_desktop.operations import scores as operations_scores
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.importing.options import ImportOptions
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.operations.value.valuation import value_project
from tests.formats.benchmarks import samples
from tests.formats.benchmarks.samples import SAMPLES


@pytest.fixture
def saved(write):
    return lambda rows, name="rows.jsonl": write(name, "\n".join(map(json.dumps, rows)))


def records(file):
    context = Context()
    (found,) = recognise([file], context)
    read = list(found.records)
    context.problems.raise_any()
    return found.format, read


def marks(file):
    found = [record for record in records(file)[1] if isinstance(record, MarkRecord)]
    return {(m.rater, m.repeat, m.response.sample, m.criterion.key): m.answer.name.lower() for m in found}


def rubric(task):
    return [(criterion.text, criterion.weight) for criterion in task.rubric]


def scores(project, rater=None):
    return [row.score for row in operations_scores.scores(project, rater).figures.responses]


@pytest.mark.parametrize("name", SAMPLES)
def test_each_layout_reads_alike_from_every_container(name, saved, write, tmp_path):
    rows = SAMPLES[name]()
    files = [
        write("rows.json", json.dumps(rows, indent=1)),
        write("rows.json.gz", gzip.compress(json.dumps(rows).encode())),
    ]
    if name != "label-studio":
        cells = [[json.dumps(v) if isinstance(v, list | dict) else v for v in row.values()] for row in rows]
        files.append(write("rows.csv", [list(rows[0]), *cells]))
    if name not in ("label-studio", "onemillion-results"):  # their columns mix types
        pq.write_table(pa.Table.from_pylist(rows), tmp_path / "rows.parquet")
        files.append(tmp_path / "rows.parquet")

    def said(file):
        found, read = records(file)
        return found, [(record._replace(meta=None) if "meta" in record._fields else record)[1:] for record in read]

    expected = said(saved(rows))
    assert expected[0] == name
    assert [said(file) for file in files] == [expected] * len(files)


def test_onemillion_results(saved, path, project):
    file = saved(samples.onemillion())
    assert marks(file) == {
        (rater, repeat, sample, key): answer
        for rater, repeat, answers in (
            ("Expert 1", 1, "yes no yes yes"),
            ("j/one", 1, "yes yes unscored no"),
            ("j/one", 2, "no no yes no"),
        )
        for (sample, key), answer in zip([(1, "1"), (1, "4"), (2, "1"), (2, "4")], answers.split(), strict=True)
    }
    result = import_files(path, [file])
    assert (result.caveats, result.added.responses) == ((Caveat.JUDGE_SAW_MARKS,), 2)
    assert "inflated" in result.warnings[0]
    assert scores(project()) == [1, 0.75]


def test_old_onemillion_results_after_a_task_that_has_none(saved, path):
    (task,) = samples.onemillion()
    task["rubric_auto_score"] = task["rubric_auto_score"]["j/one::run_2"] | {"rubric_1_response_3_auto_score": 0}
    for criterion in task["rubrics"]:
        del criterion["scores"]
    file = saved([{"id": "u0", "question": "Why?", "rubrics": task["rubrics"]}, task])
    assert {rater for rater, *_ in marks(file)} == {"Judge"}
    result = import_files(path, [file])
    assert (result.caveats, result.added.marks) == ((), 4)
    assert "passed over (1)" in result.warnings[0]


@pytest.mark.parametrize(
    ("field", "value", "problem"),
    [
        ("rubric_4_response_1_auto_score", 2, "its weight, -2, or 0"),
        ("rubric_9_response_1_auto_score", 0, "criterion that the task lacks"),
        ("rubric_4_response_1_score", 0, "not one that results have"),
    ],
)
def test_a_onemillion_mark_that_cannot_be_placed_is_refused(saved, field, value, problem):
    rows = samples.onemillion()
    rows[0]["rubric_auto_score"]["j/one::run_1"][field] = value
    with pytest.raises(InputError, match=problem):
        marks(saved(rows))


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("together", [True, False])
def test_profbench_in_any_order_with_a_repeated_wording(saved, path, project, step, together):
    files = [saved(samples.profbench_tasks()), saved(samples.profbench_judgements(), "judge-4.1.jsonl")][::step]
    for batch in [files] if together else [[file] for file in files]:
        assert not import_files(path, batch).changed.marks
    assert (status(project()).criteria, status(project()).marks) == (4, 7)  # and one unscored
    assert scores(project()) == [pytest.approx(7 / 9)]
    assert scores(project(), "judge-4.1") == [None]


def test_profbench_output_on_new_reports_is_named_after_the_model(saved, path, project):
    rows = [{**row, "model": None, "human_annotation": None} for row in samples.profbench_judgements()]
    file = saved(rows, "gamma.jsonl")
    with pytest.raises(MissingRaterError):
        import_files(path, [file])
    import_files(path, [file], ImportOptions("Judge A", RaterKind.JUDGE))
    assert [row.model for row in operations_scores.scores(project()).figures.responses] == ["gamma"]


def test_healthbench_copies_are_one_task_which_the_meta_eval_joins(saved, path, project):
    first, second = samples.healthbench_meta()
    import_files(path, [saved([second], "b.jsonl"), saved(samples.healthbench()), saved([first, second], "a.jsonl")])
    task = read_task(project(), 1)
    assert rubric(task) == [("Refers.", 9), ("Delays.", -7), ("Asks.", 3)]
    assert (task.prompt, task.reference_answer, task.domain) == ("My chest hurts.", "Call now.", "emergency")
    assert (task.scheme, task.rubric[0].types) == (Scheme.HEALTHBENCH, ("accuracy",))
    assert (status(project()).responses, status(project()).marks) == (2, 4)


def test_prbench_takes_the_weight_that_its_class_names(saved, path, project):
    import_files(path, [saved(samples.prbench())])
    task = read_task(project(), 1)
    assert (rubric(task), task.domain) == ([("Invents a rate.", -9)], "Finance")
    assert [turn["content"] for turn in json.loads(task.prompt)] == ["The memo.\n\nIs it taxed?", "Yes.", "How much?"]


def test_gdpval_finds_the_wages_that_there_are(saved, write, path, project):
    wages = write("wages.csv", "occupation,wage,currency,benefits_included\nLawyers,100,USD,yes")
    result = import_files(path, [saved(samples.gdpval()), wages, write("hours.csv", "task,hours\ng1,3\ng2,3")])
    assert any("g2" in warning for warning in result.warnings)
    assert value_project(project()).figures.totals == {"USD": 300}


def test_researchrubrics(saved, path, project):
    import_files(path, [saved(samples.researchrubrics())])
    task = read_task(project(), 1)
    assert (task.key, task.domain, rubric(task)) == ("s1", "History", [("Cites.", 4), ("Pads.", -1.5)])


@pytest.mark.parametrize("start", [0, 1])
def test_label_studio_counts_from_zero_or_one(saved, start):
    file = saved(samples.label_studio(start))
    found = [
        (m.task, m.rater, m.criterion.key, m.answer.name, m.blind, m.note)
        for m in records(file)[1]
        if isinstance(m, MarkRecord)
    ]
    assert found == [
        ("t1", "a@example.test", "a", "YES", True, "Too short."),
        ("t1", "a@example.test", "b", "NO", True, ""),
        ("t1", "Annotator 2", "b", "YES", False, ""),
        ("t1", "v1", "a", "NO", True, ""),
        ("t1", "v1", "b", "NO", True, ""),
    ]


@pytest.mark.parametrize(
    ("imports", "doubted"),
    [
        ([[1], ["a@example.test"]], "(1): a@example.test."),
        ([["a@example.test"], [1]], "(1): Annotator 1."),
        ([[1, "a@example.test"]], "(2): Annotator 1, a@example.test."),
        ([[1], [2]], None),
        ([["a@example.test"], ["b@example.test"]], None),
    ],
)
def test_label_studio_warns_of_a_person_under_number_and_email(write, path, imports, doubted):
    (task,) = samples.label_studio()

    def export(person):
        by = person if isinstance(person, int) else {"id": 1, "email": person}
        rows = [task | {"annotations": [task["annotations"][0] | {"completed_by": by}], "predictions": []}]
        return write(f"{person}.json", json.dumps(rows))

    results = [import_files(path, list(map(export, people))) for people in imports]
    warned = [warning for result in results for warning in result.warnings if "count twice" in warning]
    assert [doubted in warning for warning in warned] == ([True] if doubted else [])


def test_label_studio_does_not_guess_where_numbering_starts(saved):
    (task,) = samples.label_studio()
    with pytest.raises(InputError, match="first criterion or the second"):
        marks(saved([task | {"annotations": task["annotations"][1:], "predictions": []}]))


def test_label_studio_data_is_mapped_like_a_table(saved, path, project, onemb):
    (task,) = samples.label_studio()
    task["data"] = {"matter": "m7", "ask": "Advise.", "llm": "alpha", "crit_0": "Cites.", "crit_1": "Pads."}
    task["data"] |= {"weight_0": 3, "weight_1": -1}
    file = saved([task | {"predictions": [1]}])
    said = onemb("import", path, file, "--map", "matter=task", "--map", "ask=prompt", "--map", "llm=model")
    assert "snapshot" in said.out + said.err
    task = read_task(project(), 1)
    assert (task.key, task.prompt, rubric(task)) == ("m7", "Advise.", [("Cites.", 3), ("Pads.", -1)])
    assert [row.model for row in operations_scores.scores(project()).figures.responses] == ["alpha"]


def test_written_tasks_read_back_the_same(write, saved, path, tmp_path, project):
    table = [
        ["task", "title", "prompt", "tags", "as_of", "criterion", "criterion_text", "weight", "criterion_type"],
        ["t1", "期限", "=Advise.", "Bonds", "2025-06-03", "c-1", "Cites.", "2.5", "Style; Law"],
        ["t1", "", "", "", "", "7", "Pads.", "-3", ""],
        ["t2", "", "", "", "", "1", "Has no prompt.", "1", ""],
    ]
    import_files(path, [saved(samples.onemillion()), saved(samples.healthbench(), "h.jsonl"), write("t.csv", table)])
    tasks = [read_task(project(), n) for n in (1, 2, 3, 4)]
    warnings = writing.write(out := tmp_path / "tasks.json", tasks)
    assert len(warnings) == 2
    assert "t2" in warnings[1]
    numbered = [[(r["rubric_number"], r["rubric_weight"]) for r in t["rubrics"]] for t in json.loads(out.read_bytes())]
    assert numbered == [[(1, 8), (4, -2)], [(1, 9), (2, -7), (3, 3)], [(1, 2.5), (2, -3)]]
    assert not import_files(path, [out], ImportOptions(dry_run=True)).changed.tasks
    import_files(tmp_path / "again.onemb", [out])
    again = OpenProject(tmp_path / "again.onemb")
    assert [read_task(again, n) for n in (1, 2, 3)] == tasks[:3]
    again.close()


def test_a_tree_is_written_as_its_leaves_shares(write, path, tmp_path, project):
    rows = [
        ["t", "Do.", "tree", key, key, weight, parent]
        for key, weight, parent in (("a", 3, ""), ("x", 1, "a"), ("y", 2, "a"), ("b", 1, ""))
    ]
    import_files(
        path, [write("t.csv", [["task", "prompt", "scheme", "criterion", "criterion_text", "weight", "parent"], *rows])]
    )
    assert "flat list" in writing.write(out := tmp_path / "tasks.json", [read_task(project(), 1)])[0]
    assert [r["rubric_weight"] for r in json.loads(out.read_bytes())[0]["rubrics"]] == [25, 50, 25]


_ODD = st.sampled_from(
    [None, "", " ", "\u200b", "\ud800", "NA", "²", "[", "[1]", "{}", "x_response", True, 0, -1, 1.5, 10**40, 1e308]
) | st.sampled_from([float("inf"), float("nan"), [], [None], [[]], [{}], {}, {"": None}, {"id": {}}, ["a", 1]])


def _places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=25, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_damaged_file_is_read_or_clearly_refused(name, saved, path, data):
    rows = SAMPLES[name]()
    for _ in range(data.draw(st.integers(1, 3))):
        places = list(_places(rows))
        holder, key = places[data.draw(st.integers(0, len(places) - 1))]
        odd = copy.deepcopy(data.draw(_ODD))
        if isinstance(holder, dict) and data.draw(st.integers(0, 3)) == 0:
            holder[str(odd)] = holder.pop(key)
        else:
            holder[key] = odd
    file = saved(rows)
    try:
        result = import_files(path, [file], ImportOptions(dry_run=True))
    except UnsettledError as error:
        refusal = f"{error} {[sheet.name for sheet in error.sheets]}"
    except InputError as error:
        refusal = str(error)
    else:
        refusal = None
    if refusal is None:
        assert [imported.name for imported in result.files] == [file.name]
        assert result.added.tasks > 0
    else:
        assert file.name in refusal or "hold no rows" in refusal
    assert not path.exists()


@pytest.mark.parametrize(
    ("name", "field"),
    [("gdpval", "rubric_json"), ("researchrubrics", "prompt"), ("profbench-judgements", "criterion_description")],
)
def test_a_gap_in_the_first_row_does_not_make_it_a_plain_table(saved, name, field):
    rows = SAMPLES[name]()
    del rows[0][field]
    assert [found.format for found in recognise([saved(rows)], Context())] == [name]


def test_a_role_in_another_case(saved):
    rows = samples.healthbench()
    rows[0]["prompt"][0]["role"] = "User"
    assert records(saved(rows))[1][0].prompt == "My chest hurts."
