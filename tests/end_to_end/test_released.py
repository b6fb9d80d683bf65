"""Files that users may hold, in `released/`. Every release must open them, so they are never remade.

Their marks and hours are simulated. Each passphrase is "released fixture".
"""

import json
import shutil
from pathlib import Path

import pytest

from onemb_desktop import api

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture(params=sorted(folder.name for folder in RELEASED.glob("format-*")))
def expected(request, tmp_path, monkeypatch):
    shutil.copytree(RELEASED / request.param, tmp_path, dirs_exist_ok=True)
    for name in ("ONEMB_PASSPHRASE", "ONEMB_PACKET_PASSPHRASE"):
        monkeypatch.setenv(name, "released fixture")
    return json.loads((tmp_path / "expected.json").read_text(encoding="utf-8"))


def figures(onemb, project):
    return {
        "marks": onemb("status", project, "--json").data["marks"],
        "kappa": pytest.approx(onemb("agreement", project, "--json").data["judges"][0]["kappa"]["value"]),
        "score": pytest.approx(onemb("scores", project, "--json").data["models"][0]["score"]["value"]),
        "totals": onemb("value", project, "--json").data["totals"],
    }


def test_the_project_and_its_export_open_whole(onemb, expected):
    onemb("import", "copy.onemb", "project.jsonl")
    assert figures(onemb, "project.onemb") == expected["project"]
    assert figures(onemb, "copy.onemb") == expected["project"]


@pytest.mark.parametrize("file", ["marked.onemb-return", "marked.onemb", "encrypted.onemb-return"])
def test_returns_and_packets_merge(onemb, expected, file):
    assert onemb("merge", "project.onemb", file, "--json").data["files"][0]["marks"] == expected["returned"]


def test_packets_open_and_return(onemb, expected):
    assert onemb("return", "marked.onemb", "again.onemb-return", "--json").data["marks"] == expected["returned"]
    opened = onemb("unpack", "encrypted.onemb", "--json").data["path"]
    assert onemb("status", opened, "--json").data["responses"] == 2


def test_the_report_verifies_and_the_identity_signs(onemb, expected):
    assert onemb("verify", "report.pdf", "--project", "project.onemb", "--json").data["signer"] == expected["signer"]
    assert onemb("report", "project.onemb", "new.pdf", "--json").data["signer"] == expected["signer"]


READING = [
    "status project.onemb", "agreement project.onemb", "scores project.onemb", "value project.onemb",
    "team project.onemb", "imports project.onemb", "check project.onemb", "set project.onemb", "experts project.onemb",
    "rulings project.onemb", "judge list project.onemb", "hours list project.onemb", "rate list project.onemb",
    "export project.onemb out.jsonl", "report project.onemb new.pdf", "verify report.pdf --project project.onemb",
    "merge project.onemb marked.onemb --dry-run", "assign project.onemb --to New --all --again --dry-run",
    "import project.onemb more.csv --dry-run", "restore project.onemb restored.onemb", "doctor project.onemb",
    "status marked.onemb", "unpack marked.onemb",
]  # fmt: skip


def test_reading_rewrites_nothing(onemb, expected, tmp_path, write):
    write("more.csv", "task\nnew")
    before = {file: file.read_bytes() for file in tmp_path.glob("*.onemb")}
    for command in READING:
        onemb(*command.split())
    api.open_project("project.onemb").status()
    assert [file.name for file, data in before.items() if file.read_bytes() != data] == []
    assert list(tmp_path.glob("*.backup")) == []


@pytest.mark.parametrize("expected", ["format-1"], indirect=True)
def test_merging_upgrades_the_project_and_not_the_packet(onemb, expected, tmp_path):
    packet = (tmp_path / "marked.onemb").read_bytes()
    assert "project.format-1.backup" in onemb("merge", "project.onemb", "marked.onemb").err
    assert (tmp_path / "marked.onemb").read_bytes() == packet
    assert figures(onemb, "project.format-1.backup") == expected["project"]


@pytest.mark.parametrize("expected", ["format-2"], indirect=True)
@pytest.mark.parametrize("file", ["marked.onemb-return", "marked.onemb"])
def test_what_format_2_added_arrives(onemb, expected, file):
    onemb("merge", "project.onemb", file)
    team = onemb("team", "project.onemb", "--json").data
    assert {remark["text"] for remark in team["remarks"]} == {"A simulated comment.", "A simulated message."}
    assert team["sample"]["batches"]["finished"] == 5
    returned = api.open_project("project.onemb").marks(rater="Second")
    assert sorted(row["mark"] for row in returned) == ["Partly"] * 2 + ["yes"] * 4
    assert "The notice period is six months." in onemb("judge", "preview", "project.onemb", "Local judge").out
