import json

import pytest

from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.formats.containers.source import Context
from onemb_desktop.formats.recognising import recognise
from onemb_desktop.operations import marking, scores
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.importing.options import ImportOptions
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.tasks.reading import read_task
from onemb_desktop.operations.value.valuation import value_project


def test_onemillion_tasks_and_values_in_both_languages(write, path, tmp_path, project):
    timing = {"time_sensitivity": "Weakly time-sensitive", "year_month": "2025-06", "day": "3"}
    english = {
        "id": "u1",
        "case_id": 5,
        "language": "global",
        "question": "Advise.",
        "tags": {"topics": ["Economics & Finance", "Bonds"], "time_sensitivity": timing},
    }
    english["rubrics"] = [
        {"rubric_number": 4, "rubric_detail": "Rambles.", "rubric_weight": -3, "rubric_tag": "Viewpoint Analysis"}
    ]
    chinese = {"case_id": 5, "language": "cn", "Prompt": "请分析。", "tags": ["经济金融"]}
    chinese["Rubrics"] = [
        {"rubric_number": 1, "rubric_detail": "给出结论。", "rubric_weight": "8", "rubricLabel": "观点分析"}
    ]
    write("in/a.json", json.dumps([english]))
    write("in/cn/5.json", json.dumps(chinese, indent=2))
    write(
        "in/values.md",
        "# Values\n\n| UUID | Domain | CNY | USD | Subset |\n|-|-|-|-|-|\n| u1 | Economics and Finance | | 1,250 | global |",
    )
    write("in/README.md", "About these files.")
    assert "README.md" in import_files(path, [tmp_path / "in"]).warnings[0]
    one, other = (read_task(project(), n) for n in (1, 2))
    assert (one.key, other.key, one.as_of, one.tags) == ("u1", "cn-5", "2025-06-03", ("Bonds",))
    assert {(task.domain, task.rubric[0].types) for task in (one, other)} == {
        ("Economics and Finance", ("Analytical Reasoning",))
    }
    assert value_project(project()).figures.totals == {"USD": 1250}


def node(name, weight, *children, **graded):
    return {"id": name, "requirements": f"Does {name}.", "weight": weight, "sub_tasks": list(children), **graded}


def test_paperbench_rubric_grading_and_submission(write, path, tmp_path, project):
    def tree(*leaves):
        a, b, c = leaves or ({},) * 3
        return json.dumps(
            node("root", 1, node("code", 3, node("x", 1, **a), node("x", 1, **b)), node("y", 1, **c), **a)
        )

    write("in/paper/rubric.json", tree())
    write("in/paper/paper.md", "# The paper")
    write(
        "in/paper/0/grading/expected_result.json",
        tree({"score": 1.0, "explanation": "Seen."}, {"score": 0}, {"score": 1}),
    )
    write(
        "in/paper/1/grading/expected_result.json", tree({"score": 1}, {"score": 0, "valid_score": False}, {"score": 1})
    )
    write("in/paper/0/submission/src/results.csv", "not,a,table")
    result = import_files(path, [tmp_path / "in"], ImportOptions("Authors", RaterKind.EXPERT))
    assert (status(project()).criteria, result.added.criteria) == (3, 3)
    assert [(r.task, r.score) for r in scores.scores(project()).figures.responses] == [
        ("paper", 0.625),
        ("paper", None),
    ]
    sheet = marking.sheet(project(), "Authors", 1)
    assert (sheet.files, sheet.task.attachments) == (("src/results.csv",), ("paper.md",))
    assert "Seen." in {mark.note for mark in sheet.marks.values()}


@pytest.mark.parametrize(
    "change", [{}, {"rubric_detail": " \n"}, {"rubric_number": 1}, {"rubric_weight": 10**30}, {"rubric_tag": ""}]
)
def test_criteria_read_alike_whatever_the_order_of_their_fields(write, change):
    first = {"rubric_number": 1, "rubric_detail": "Cites it.\r\n", "rubric_weight": -4, "rubric_tag": "事实信息; Other"}
    rubric = [first, first | {"rubric_number": 2} | change]

    def read(rubric):
        context, task = Context(), {"id": "t", "case_id": 1, "question": "Why?", "rubrics": rubric}
        (file,) = recognise([write("tasks.json", json.dumps([task]))], context)
        return list(file.records), context.problems.messages

    assert read(rubric) == read([dict(reversed(one.items())) for one in rubric])


def test_a_link_out_of_a_submission_is_left_and_named(write, path, tmp_path, link):
    write("in/paper/rubric.json", json.dumps(node("root", 1, node("x", 1))))
    write("in/paper/0/grading/expected_result.json", json.dumps(node("root", 1, node("x", 1, score=1), score=1)))
    write("in/paper/0/submission/notes.txt", "Done.")
    link(tmp_path / "in/paper/0/submission/outside", write("private.txt", "secret"))
    result = import_files(path, [tmp_path / "in"], ImportOptions("Authors", RaterKind.EXPERT))
    assert "outside" in result.warnings[0]
