import asyncio
import doctest
import json
from pathlib import Path

import pytest

from onemb_desktop import api
from onemb_desktop.operations.project.sample_project import sample_project


def test_the_manuals_examples_run():
    page = Path(__file__).parents[1] / "docs" / "python.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_results_are_those_of_the_commands(onemb, tmp_path):
    project = api.open_project(path := sample_project(tmp_path))
    for name in ("status", "agreement", "scores", "value"):
        assert getattr(project, name)().items() <= onemb(name, path, "--json").data.items()


def test_a_missing_project_is_not_made_unless_asked(path):
    with pytest.raises(api.OnembError, match="no project"):
        api.open_project(path)
    assert not path.exists()


def test_a_judge_runs_from_a_notebook_and_its_verdicts_come_as_rows(onemb, path, material, server):
    project = api.open_project(path, create=True)
    project.import_files(*material)
    onemb("judge", "add", path, "J", "--provider", "openai", "--model", "m", "--base-url", server.address)
    assert (project.run_judge("J", dry_run=True)["forecast"]["calls"], server.requests) == (72, [])

    async def as_in_a_notebook():
        return project.run_judge("J", tasks="t0")

    assert asyncio.run(as_in_a_notebook())["stored"] == 6
    rows = json.loads(json.dumps(project.marks(rater="j")))
    assert [(row["task"], row["criterion"], row["mark"], row["note"]) for row in rows[2:4]] == [
        ("t0", "c3", "no", "It is so."),
        ("t0", "c1", "yes", "It is so."),
    ]
    assert (len(rows), len(project.marks())) == (6, 78)
    with pytest.raises(api.OnembError, match="needs prices"):
        project.run_judge("J", budget=1.5)
