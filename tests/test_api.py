import doctest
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
