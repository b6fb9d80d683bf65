import json
import shutil
import subprocess

import pytest

from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.pdf import fonts

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def tool(*arguments):
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=True).stdout


@pytest.fixture
def signer(onemb, monkeypatch):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    onemb("identity", "create", "审计 Lead")


@pytest.fixture
def report(signer, onemb, path, material, tmp_path):
    import_files(path, material)
    onemb("report", path, "r.pdf")
    return tmp_path / "r.pdf"


def test_only_a_trusted_signer_verifies(report, onemb, monkeypatch, tmp_path):
    assert onemb("verify", report, "--json").data["signer"]["name"] == "审计 Lead"
    onemb("identity", "export", "lead.pem")
    monkeypatch.setenv("ONEMB_HOME", str(tmp_path / "reader"))
    onemb("identity", "create", "审计 Lead")
    onemb("identity", "export", "namesake.pem")
    found = onemb("verify", report, "--trust", "namesake.pem", "--json", status=1).data
    assert (found["intact"], found["whole_file"], found["trusted"]) == (True, True, False)
    onemb("verify", report, "--trust", "lead.pem")
    assert "not a certificate" in onemb("verify", report, "--trust", report, status=2).err


def test_any_change_fails(report, onemb, write):
    whole = report.read_bytes()
    page, padding = whole.index(b"endstream") - 9, whole.rindex(b"0000>")
    for changed, reason in (
        (whole + b"\n%more\n", "added"),
        (whole[:page] + bytes([whole[page] ^ 1]) + whole[page + 1 :], "changed"),
        (whole[:padding] + b"41" + whole[padding + 2 :], "changed"),
        (whole[: whole.index(b"%%EOF") + 6], "no signature"),
        (whole[:900], "damaged"),
        (b"", "damaged"),
    ):
        assert reason in onemb("verify", write("changed.pdf", changed), status=1).out


def test_the_key_is_sealed_and_never_silently_replaced(report, onemb, path, monkeypatch, tmp_path):
    assert "PRIVATE" not in (tmp_path / "home" / "identity.json").read_text("utf-8")
    assert "already have" in onemb("identity", "create", "Other", status=2).err
    monkeypatch.setenv("ONEMB_PASSPHRASE", "wrong")
    assert "does not unlock" in onemb("report", path, "other.pdf", status=2).err
    onemb("identity", "create", "Other", "--replace")
    onemb("verify", report)


def test_nothing_is_written_over_the_project(report, onemb, path):
    onemb("report", path, path, status=2)
    onemb("identity", "export", path, status=2)
    assert onemb("status", path, "--json").data["tasks"] == 12


def test_with_no_keyring_a_passphrase_is_needed(onemb):
    assert "ONEMB_PASSPHRASE" in onemb("identity", "create", "Lead", status=2).err


@needs_poppler
@pytest.mark.usefixtures("signer")
def test_users_text_is_printed_as_typed_in_embedded_fonts(load, path, onemb):
    name = "<b>甲&amp;乙</b>"
    load(
        [
            ["task", "model", "criterion", "rater", "rater_kind", "mark"],
            ["t", name, "c", "E\U0010fffd", "expert", "yes"],
        ]
    )
    assert "prints their codes" in onemb("report", path, "r.pdf").err
    text = tool("pdftotext", "r.pdf", "-")
    assert name in text.replace(" ", "") or not fonts.Fonts([name]).missing.isdisjoint("甲乙")
    assert "E[U+10FFFD]" in text
    assert {line.split()[-5] for line in tool("pdffonts", "r.pdf").splitlines()[2:]} == {"yes"}
    if shutil.which("pdfsig"):  # Poppler for Windows comes without it
        assert "Signature is Valid" in tool("pdfsig", "-nocert", "r.pdf")


@needs_poppler
def test_the_demo_needs_nothing_and_says_what_it_is(onemb, tmp_path):
    printed = onemb("demo", "d", "--no-window").out
    first_page = " ".join(tool("pdftotext", "-l", "1", "d/report.pdf", "-").split())
    for text in (printed, first_page):
        assert all(
            words in text for words in ("model-labelled", "simulated", "Can we trust Careful judge?", "Yes for marking")
        )
        assert "throw-away" in text.lower()
    assert not (tmp_path / "home").exists()
    onemb("verify", "d/report.pdf", "--trust", "d/throw-away-signer.pem")
    counts = onemb("status", "d/Sample audit.onemb", "--json").data
    assert (counts["tasks"], counts["responses"], counts["unmarked"]) == (24, 72, 6)


def test_a_real_keyring_holds_the_key(load, with_keyring, tmp_path):
    load("task\na")
    with_keyring("onemb identity create Lead && onemb report audit.onemb r.pdf && onemb verify r.pdf")
    assert json.loads((tmp_path / "home" / "identity.json").read_text("utf-8"))["sealed_key"] is None


@needs_poppler
def test_a_report_on_scales_says_what_it_rests_on_and_verifies(signer, onemb, load, path):
    rows = [
        [task, "m", key, scale, kind, kind, levels[(task + step * (task % 4 == 0)) % len(levels)]]
        for task in range(12)
        for key, scale, levels in (
            ("a", "1-5", "12345"),
            ("b", "b&b | i", ("b&b", "i")),
            ("c", "", ("yes", "no", "not applicable")),
        )
        for step, kind in enumerate(("expert", "judge"))
    ]
    load([["task", "model", "criterion", "scale", "rater", "rater_kind", "mark"], *rows])
    onemb("report", path, "r.pdf")
    onemb("verify", "r.pdf", "--project", path)
    text = " ".join(tool("pdftotext", "r.pdf", "-").split())
    for words in ("Exact κ of judge on 1 to 5", "Marks on b&b / i", "the scale has no order", "2 = 25%"):
        assert words in text
    assert "Experts answer each criterion yes or no" not in text
