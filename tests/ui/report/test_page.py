import json
import socket
import sys
import threading

import pytest

from onemb_desktop.domain.report.options import Paper, ReportKind, ReportLanguage, ReportSection
from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.project.sample_project import sample_project
from onemb_desktop.operations.report import identity
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.pdf import read_pdf
from onemb_desktop.ui import preferences
from onemb_desktop.ui.shell import app

HEAD = ["task", "domain", "model", "criterion", "rater", "rater_kind", "mark"]


def marks(domain, rater):
    return [HEAD, *([f"{domain}{n}", domain, m, "c", rater, "expert", "yes"] for n in range(3) for m in ("m1", "m2"))]


def open_report(user, path):
    user.start(path, expert="Lead")
    user.press("Ctrl+8")
    user.settle()
    return user.page


def work(user, widget, *keys):
    widget.setFocus()
    user.press(*keys)
    user.settle()


def untick_the_first(user, picker):
    user.expect(lambda _: user.press("Space", "Return"))
    work(user, picker.button, "Space")


@pytest.fixture
def page(user, load, path):
    load(marks("Finance", "Expert A"))
    load(marks("Law", "Expert B"))
    return open_report(user, path)


def test_what_is_chosen_is_previewed_signed_and_remembered(user, page, path, tmp_path, monkeypatch):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    identity.create_identity("Lead")
    choices = page.choices
    assert "Expert B" in page.pages.accessibleDescription()
    assert "appear under their names" in user.reads()
    untick_the_first(user, page.choices.domains)
    work(user, choices.hide_names, "Space")
    work(user, choices.sections[ReportSection.METHOD], "Space")
    work(user, choices.paper, "End")
    choices.title.setFocus()
    user.type("Quarter <b>4")
    assert not page.pages.is_up_to_date
    work(user, choices.title, "Return")
    shown = page.pages.accessibleDescription()
    assert shown.startswith("Quarter <b>4 Model evaluation")
    assert "3 of the project's 6 tasks" in shown
    assert "Expert B" not in shown
    assert "appear under pseudonyms" in user.reads()

    user.expect(user.answer(tmp_path / "signed"))
    user.click("Sign and save…")
    user.settle()
    assert "The report is verified" in user.reads()
    assert verify_report(tmp_path / "signed.pdf").valid
    (evidence,) = read_pdf.read_contents((tmp_path / "signed.pdf").read_bytes()).attachments
    signed = json.loads(evidence.data)["grounds"]["options"]
    assert (signed["domains"], signed["paper"], signed["hide_names"]) == (["Law"], "letter", True)
    assert "method" not in signed["sections"]

    chosen = choices.options
    assert (chosen.kind, chosen.paper) == (ReportKind.EVALUATION, Paper.LETTER)
    assert user.window.close()
    assert open_report(user, path).choices.options == chosen


def test_the_kind_models_and_language_are_chosen_each_by_its_own_control(user, page):
    choices = page.choices
    work(user, choices.sections[ReportSection.METHOD], "Space")
    work(user, choices.kind, "End")
    untick_the_first(user, choices.models)
    work(user, choices.language, "End")
    options = choices.options
    assert (options.kind, options.sections, options.language) == (ReportKind.VALUATION, None, ReportLanguage.CHINESE)
    assert (options.domains, options.subsets, options.models) == ((), (), ("m2",))
    assert choices.models.button.text() == "1 of 2…"
    assert not choices.subsets.button.isVisible()


def test_a_withdrawn_rater_and_domain_are_let_go_and_named(user, page):
    untick_the_first(user, page.choices.domains)
    work(user, page.choices.rater, "End")
    project = page.workspace.project
    past_imports.withdraw_import(project, max(one.number for one in past_imports.imports(project)), "Wrong file")
    page.workspace.announce_change()
    assert not page.pages.is_up_to_date
    user.settle()
    assert "no longer chosen: “Expert B”, “Law”" in user.reads()
    assert "It covers 3 tasks" in page.pages.accessibleDescription()


def test_only_the_pages_in_view_are_drawn(user, page):
    assert 0 in page.pages.images
    work(user, page.pages, "End")
    last = page.pages.page_count
    assert 0 not in page.pages.images
    assert last - 1 in page.pages.images
    assert f"page {last} of {last}" in user.reads()


def test_the_lead_chooses_the_judge_the_examples_and_the_cover(user, tmp_path):
    path = sample_project(tmp_path)
    page = open_report(user, path)
    choices = page.choices
    assert "Worked disagreements disclose text" in user.reads()
    user.pick(choices.judge, "Lenient judge")
    user.settle()
    assert "Can we trust Lenient judge?" in page.pages.accessibleDescription()

    def fill_in(dialog):
        user.type("Northway")
        dialog.recommendation.setPlainText("Do not use it.")
        dialog.accept()

    user.expect(fill_in)
    work(user, choices.cover, "Space")
    assert "prepared for Northway" in page.pages.accessibleDescription()
    assert "own recommendation Do not use it." in page.pages.accessibleDescription()

    user.expect(user.choose("Show them"), lambda _: user.press("Down", "Space", "Return"))
    work(user, choices.examples, "Space")
    assert (len(choices.options.examples), choices.examples.text()) == (1, "1 of your choice…")

    user.pick(choices.judge, "Quick judge")
    user.settle()
    assert choices.options.examples == ()
    assert "Northway" in page.pages.accessibleDescription()
    assert "Do not use it." not in page.pages.accessibleDescription()
    work(user, choices.sections[ReportSection.EXAMPLES], "Space")
    assert "Worked disagreements disclose text" not in user.reads()


@pytest.mark.qt_no_exception_capture
def test_an_authority_that_is_not_there_leaves_no_report(user, page, tmp_path, monkeypatch):
    monkeypatch.setenv("ONEMB_PASSPHRASE", "open sesame")
    identity.create_identity("Lead")
    preferences.put("folder", str(tmp_path))
    for module, hook in ((sys, "excepthook"), (sys, "unraisablehook"), (threading, "excepthook")):
        monkeypatch.setattr(module, hook, getattr(module, hook))
    app.catch_errors()
    work(user, page.timestamp.wanted, "Space")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        page.timestamp.address.setText(f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        user.expect(user.answer("stamped"), user.choose("OK", "it could not be reached. No report was written"))
        user.click("Sign and save…")
        user.settle()
    assert not (tmp_path / "stamped.pdf").exists()
