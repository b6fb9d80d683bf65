"""The value of all the tasks from a sample, and how much of a total rests on what."""

import csv
import random
import re
import shutil
import subprocess
import zipfile
from collections import Counter
from decimal import Decimal

import numpy as np
import pytest
from python_calamine import CalamineWorkbook
from scipy import stats

from onemb_desktop.analysis.value.task_values import Range, task_value
from onemb_desktop.domain.evidence import TaskFacts
from onemb_desktop.domain.project.settings import Settings
from onemb_desktop.domain.report.methods import Methods
from onemb_desktop.domain.report.options import ReportOptions
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.domain.value.money import Rate
from onemb_desktop.operations.report import drafting, identity
from onemb_desktop.operations.value.hours_sample import draw_hours_sample, drawn_tasks
from onemb_desktop.operations.value.valuation import value_project
from onemb_desktop.pdf.read_pdf import read_contents

RATES = {"law": 200, "tax": 100, "art": 50}
SIZES = {"law": 60, "tax": 30, "art": 2}


@pytest.fixture
def drawn(load, project):
    tasks = [[f"{d}{n}", d, RATES[d], "USD", "yes", f"Review {d} file."] for d in RATES for n in range(SIZES[d])]
    load([["task", "domain", "wage", "currency", "benefits_included", "prompt"], *tasks])
    draw_hours_sample(project(), 14, dice=random.Random(1))
    return [task.key for task in drawn_tasks(project())]


def estimate(load, tasks):
    hours = {task: 3 + int(task[3:]) % 7 for task in tasks}
    load([["task", "hours", "rater"], *([task, each, "Ann"] for task, each in hours.items())])
    return hours


def projection(project):
    return value_project(project()).figures.projection


def test_the_draw_is_in_proportion_with_three_from_each_and_is_only_ever_extended(drawn, project, onemb, path):
    assert Counter(task[:3] for task in drawn) == {"law": 8, "tax": 4, "art": 2}
    more = onemb("hours", "sample", path, 18, "--json").data["tasks"]
    assert set(drawn) < set(more)
    assert Counter(task[:3] for task in more) == {"law": 20, "tax": 10, "art": 2}
    assert onemb("hours", "sample", path, 5, "--dry-run", "--json").data["tasks"] == more
    assert len(onemb("hours", "sample", path, 1, "--new", "--json").data["tasks"]) == 8
    assert projection(project).discarded == 1


def test_the_total_and_its_interval(drawn, load, project):
    hours = estimate(load, drawn)
    own = {domain: np.array([each for task, each in hours.items() if task[:3] == domain]) for domain in RATES}
    total = sum(RATES[d] * SIZES[d] * own[d].mean() for d in RATES)
    parts = [
        ((RATES[d] * SIZES[d]) ** 2 * (1 - len(own[d]) / SIZES[d]) * own[d].var(ddof=1) / len(own[d]), len(own[d]) - 1)
        for d in ("law", "tax")
    ]
    variance = sum(part for part, _ in parts)
    half = stats.t.ppf(0.975, variance**2 / sum(part**2 / df for part, df in parts)) * variance**0.5
    found = projection(project).totals["USD"]
    assert (found.value, found.low, found.high) == pytest.approx((total, total - half, total + half))


def test_a_suggestion_does_not_finish_the_sample(drawn, load, project, onemb, path):
    estimate(load, drawn[1:])
    onemb("hours", "accept", path, "--all", "--as-expert", "Lead")
    found = projection(project)
    assert (found.waiting, found.totals["USD"].value) == (1, None)


def test_later_excluded_and_unpriced_tasks_are_counted_and_left_out(drawn, load, project, onemb, path):
    estimate(load, drawn)
    before = projection(project).totals["USD"].value
    load("task,domain,wage,currency\nlate,law,200,USD")
    assert (projection(project).outside, projection(project).totals["USD"].value) == (1, before)
    undrawn = [f"law{n}" for n in range(60) if f"law{n}" not in drawn]
    onemb("exclude", path, undrawn[0], "--because", "Out of date")
    onemb("rate", "use", path, "--task", undrawn[1], "--reset")
    found = projection(project)
    assert (found.frame, found.without_rate, found.tasks) == (91, 1, {"USD": 90})


def test_packets_ask_for_the_drawn_tasks(drawn, onemb, path):
    assert "14" in onemb("assign", path, "--to", "Ann", "--ask", "hours", "--dry-run").out
    assert "92" in onemb("assign", path, "--to", "Ann", "--ask", "hours", "--all", "--dry-run").out


def test_the_report_prints_the_total_and_verify_recomputes_it(drawn, load, project, onemb, path, monkeypatch):
    estimate(load, drawn)
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    identity.create_identity("Lead")
    onemb("report", path, "r.pdf", "--domain", "law")
    assert onemb("verify", "r.pdf", "--project", path, "--json").data["recomputed"]["every_page_checked"]
    made = drafting.draft(project(), ReportOptions(), None)
    total = projection(project).totals["USD"].value
    assert f"From a sample, 92 tasks are worth about ${total:,.0f}." in read_contents(made.pdf).page_texts[0]
    assert made.attachment.figures["value"]["projected"]["USD"]["value"] == pytest.approx(total)


@pytest.fixture
def mixed(load, onemb, path):
    """Five tasks that Ann estimated, fifteen suggestions of her median, and one value given directly."""
    head = ["task", "domain", "prompt", "wage", "per", "currency", "hours", "rater"]
    domains = ("R*D", "RxD", "r*d", "=1+1", "")
    rows = [
        [f"t{n}", domains[n % 5], "Review a lease.", 208_000, "year", "USD", n + 1 if n < 5 else "", "Ann"]
        for n in range(20)
    ]
    load([head, *rows], "task,value,currency\ngiven,2200,USD")
    onemb("hours", "accept", path, "--all", "--as-expert", "Ann")


def test_suggestions_are_never_counted_as_the_experts(mixed, onemb, path, project, tmp_path):
    data = onemb("value", path, "--export-tasks", "v.csv", "--json").data
    assert [(part["rests_on"], part["value"], part["tasks"]) for part in data["by_source"]] == [
        ("experts", 1950, 5),
        ("suggestion", 5850, 15),
        ("given", 2200, 1),
    ]
    assert data["suggestion_accuracy"]["error"] == 1.6
    rows = csv.DictReader((tmp_path / "v.csv").read_text("utf-8-sig").splitlines())
    assert Counter((row["rests_on"], row["estimate_count"], row["suggestion_error_hours"]) for row in rows) == {
        ("experts", "1", ""): 5,
        ("suggestion", "0", "1.6"): 15,
        ("given", "0", ""): 1,
    }
    page_one = read_contents(drafting.draft(project(), ReportOptions(), None).pdf).page_texts[0]
    onemb("value", path, "--export-tasks", "v.xlsx", "--export", "shown.xlsx")
    onemb("export", path, "results.xlsx", "--what", "results")
    texts = [page_one]
    for name in ("v.xlsx", "shown.xlsx", "results.xlsx"):
        book = CalamineWorkbook.from_path(tmp_path / name)
        sheets = [book.get_sheet_by_name(sheet).to_python() for sheet in book.sheet_names]
        texts.append(" ".join(str(cell) for sheet in sheets for row in sheet for cell in row))
    for text in texts:
        words = " ".join(text.split())
        assert "Software, not a person, suggested the hours behind 58% of the value (15 tasks)" in words
        assert "missed by 1.6 hours a task" in words


def test_one_estimate_varies_with_the_wage_percentiles_except_by_the_first_methods():
    rate = Rate(Decimal(100), "USD", benefits_included=True, p25=Decimal(80), p75=Decimal(150))
    task = TaskFacts("t", estimates=(Estimate("Ann", Decimal(2)),), rate=rate)
    valued = task_value(task, Settings())
    assert (valued.by_hours, valued.by_hours_and_wage) == (None, Range(Decimal(160), Decimal(300)))
    assert task_value(task, Settings(), Methods(1)).by_hours_and_wage is None


def summary(file):
    return CalamineWorkbook.from_path(file).get_sheet_by_name("Summary").to_python()


def test_the_workbook_has_saved_totals_and_the_released_sheets(mixed, onemb, path, tmp_path):
    onemb("value", path, "--export-tasks", "v.xlsx")
    names = CalamineWorkbook.from_path(tmp_path / "v.xlsx").sheet_names
    assert names == ["Summary", "Tasks", "Sources", "values", "estimates"]
    assert summary(tmp_path / "v.xlsx")[1][:4] == ["All valued tasks", "USD", 10_000, 21]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize(("factor", "total"), [("1.3", 10_000), ("2.6", 17_800)])
def test_libreoffice_recalculates_the_workbook(mixed, onemb, path, tmp_path, factor, total):
    onemb("value", path, "--export-tasks", "v.xlsx")
    with zipfile.ZipFile(tmp_path / "v.xlsx") as book, zipfile.ZipFile(tmp_path / "blank.xlsx", "w") as blank:
        for name in book.namelist():  # without the saved values, and with the factor as a user might change it
            xml = re.sub(rb"</f><v>[^<]*</v>", b"</f>", book.read(name))
            blank.writestr(name, re.sub(rb'(<c r="B2"[^>]*><v>)1.3<', rb"\g<1>%s<" % factor.encode(), xml))
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "out", "blank.xlsx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    calculated = summary(tmp_path / "out" / "blank.xlsx")
    assert calculated[1][2] == pytest.approx(total)
    if factor == "1.3":
        for own, theirs in zip(summary(tmp_path / "v.xlsx"), calculated, strict=True):
            assert theirs[:4] == pytest.approx(own[:4])
