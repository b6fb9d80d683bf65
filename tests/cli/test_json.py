"""Every command's JSON keeps the keys that were released, and nothing undeclared can be printed."""

import json
from pathlib import Path

import pytest
import typer

from onemb_desktop.cli.commands import COMMANDS, build_app
from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations.json_data.plain import plain_data
from onemb_desktop.operations.json_data.value.valuation import in_cents
from tests.cli.every_command import run_every_command

RELEASED_KEYS = Path(__file__).parents[1] / "released" / "json-0.1.0" / "keys.json"
"""For each command of `run_every_command`, the nested keys that onemb 0.1.0 printed. A list's rows are merged."""


def missing_keys(released, values, path):
    rows = []
    for value in values:
        rows += value if isinstance(value, list) else [value]
    for key, below in released.items():
        found = [row[key] for row in rows if isinstance(row, dict) and key in row]
        if found:
            yield from missing_keys(below, found, f"{path}.{key}")
        else:
            yield f"{path}.{key}"


def commands_with_json(command, name=""):
    if any("--json" in parameter.opts for parameter in command.params):
        yield name
    for word, below in getattr(command, "commands", {}).items():
        yield from commands_with_json(below, f"{name}{word} ")


def test_every_command_prints_the_keys_that_were_released(onemb, server, monkeypatch):
    for variable in ("ONEMB_PASSPHRASE", "ONEMB_FILE_PASSPHRASE", "SOME_KEY"):
        monkeypatch.setenv(variable, "for the test")
    printed = {}

    def run(line, *, json=True):
        data = onemb(*line.split(), *(["--json"] if json else [])).data
        printed[line.replace(server.address, "ADDRESS")] = data
        return data

    run_every_command(run, server)
    for line, keys in json.loads(RELEASED_KEYS.read_bytes()).items():
        assert list(missing_keys(keys, [printed[line]], line)) == []
    for command in commands_with_json(typer.main.get_command(build_app(COMMANDS))):
        assert any(f"{line} ".startswith(command) for line in printed), f"every_command.py does not run {command}"

    reference = (Path(__file__).parents[2] / "docs" / "reference" / "json.md").read_text("utf-8")
    for data in filter(None, printed.values()):
        assert [key for key in data if f"`{key}" not in reference] == [], "run `make reference`"

    task = printed["value p.onemb"]["tasks"][0]
    assert (task["hours"], task["hourly_rate"], task["value"]) == (2.5, 131.78, 329.45)
    assert task["estimates"][0]["provenance"] == "simulated"
    case = printed["review p.onemb J1 --as-expert Lead --yes"]["marks"][0]
    assert {case["reference"], case["verdict"]} == {"yes", "no"}
    assert case["said"][0]["kind"] == "mark"


@pytest.mark.parametrize("undeclared", [Figure(0.5), ResponseKey("m"), Answer.YES, {1}])
def test_a_value_whose_json_is_not_declared_is_refused(undeclared):
    with pytest.raises(TypeError, match="is not declared"):
        plain_data({"rows": [{"value": undeclared}]})


@pytest.mark.parametrize("amount", [14399.824999999999, 14399.825000000003])
def test_half_a_cent_rounds_up_whatever_the_last_digits_of_its_sum(amount):
    assert str(in_cents(amount)) == "14399.83"
