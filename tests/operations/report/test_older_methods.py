"""A report is held to the methods that it names.

`released/methods-1/report.pdf` was signed by onemb 0.1.0 from the simulated `marks.csv` beside it, with the task "gone"
excluded. The model "new" has one marked response. It is never remade.
"""

import copy
import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest

from onemb_desktop import locations
from onemb_desktop.domain.report.methods import NEWEST_METHODS
from onemb_desktop.domain.report.options import ReportOptions
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.formats.own.evidence import attachment
from onemb_desktop.operations.report import drafting
from onemb_desktop.operations.report.recomputing import recompute
from onemb_desktop.pdf import read_pdf
from onemb_desktop.signing import certificates, pades

RELEASED = Path(__file__).parents[2] / "released" / "methods-1"
ANYBODY = Signer("", "")
VERIFY = ("verify", RELEASED / "report.pdf", "--trust", RELEASED / "signer.pem")


@pytest.fixture(scope="module")
def contents():
    return read_pdf.read_contents((RELEASED / "report.pdf").read_bytes())


def test_an_honest_report_passes_with_the_newer_figures_beside_its_own(onemb):
    result = onemb(*VERIFY, "--json").data
    recomputed = result["recomputed"]
    assert (result["valid"], result["problem"], recomputed["discrepancies"]) == (True, None, [])
    assert (recomputed["methods"], recomputed["newest_methods"]) == (1, NEWEST_METHODS)
    assert recomputed["newer_findings"] == [
        {
            "key": "finding-evaluation",
            "printed": "The models cannot be ranked.",
            "newer": "best is ahead of middle and worst. Only the top score reaches the pass mark.",
        }
    ]
    newer = {figure["key"]: (figure["printed"], figure["newer"]) for figure in recomputed["newer_figures"]}
    assert newer["study/scores/common_tasks"] == ("1", "12")
    assert newer["study/scores/models/best/rank"] == ("undefined", "1")
    assert "study/scores/models/best/score/value" not in newer
    assert recomputed["newer_count"] >= len(newer)


def test_it_says_how_little_of_an_older_report_was_checked(onemb):
    recomputed = onemb(*VERIFY, "--json").data["recomputed"]
    assert (recomputed["every_page_checked"], recomputed["made_with"]) == (False, "0.1.0")
    printed = " ".join(onemb(*VERIFY).out.split())
    assert f"Nothing else on its {recomputed['pages']} pages was checked" in printed


def test_a_false_page_before_an_older_reports_first_fails(contents):
    released = attachment.read(contents.attachments[0].data)
    false_page = contents.page_texts[0].replace(released.headline[0].text, "99.9%")
    for page in (false_page, false_page.partition("Signature")[0]):
        assert "do not say" in recompute(released, b"", [page, *contents.page_texts], ANYBODY).problem
    assert "do not follow" in recompute(replace(released, headline=()), b"", contents.page_texts, ANYBODY).problem


def test_the_terminal_shows_both(onemb):
    printed = " ".join(onemb(*VERIFY).out.split())
    assert "The report is verified, but some of its figures have been corrected since." in printed
    assert "study › scores › common tasks 1 12" in printed
    assert "study › stand in estimates 12 13" in printed


@pytest.mark.parametrize(("key", "forged"), [("common_tasks", 7), ("common_tasks", 12), ("can_rank", True)])
def test_a_forged_figure_fails_even_where_the_newer_methods_would_give_it(contents, key, forged):
    released = attachment.read(contents.attachments[0].data)
    assert recompute(released, b"", contents.page_texts, ANYBODY).problem is None
    figures = copy.deepcopy(released.figures)
    figures["study"]["scores"][key] = forged
    result = recompute(replace(released, figures=figures), b"", contents.page_texts, ANYBODY)
    assert result.problem == "Its figures do not follow from its marks."
    assert [discrepancy.key for discrepancy in result.discrepancies] == [f"study/scores/{key}"]
    assert result.newer_figures == ()


def test_a_new_report_has_no_newer_figures_and_cannot_name_the_older_methods(onemb, path, project, write):
    onemb("import", path, RELEASED / "marks.csv")
    identity = certificates.generate("Lead")
    trusted = write("lead.pem", certificates.as_pem(identity.certificate))
    draft = drafting.draft(project(), ReportOptions(), certificates.signer_of(identity.certificate))

    def verified(methods, status):
        evidence = attachment.write(replace(draft.attachment, methods=methods))
        report = write("r.pdf", pades.sign(draft.pdf, identity, {attachment.FILE: evidence}))
        return onemb("verify", report, "--trust", trusted, "--json", status=status).data["recomputed"]

    assert verified(NEWEST_METHODS, 0)["newer_count"] == 0
    wrong = {"key": "study/scores/common_tasks", "printed": "12", "recomputed": "1", "corrected": False}
    assert wrong in verified(1, 1)["discrepancies"]


def test_released_evidence_fits_the_schema_and_is_written_back_as_it_was(contents):
    released = contents.attachments[0].data
    schema = json.loads(locations.shipped("schemas", "evidence.schema.json").read_bytes())
    jsonschema.validate(json.loads(released), schema)
    expected = json.loads(released)
    evidence = expected["grounds"]["evidence"]
    expected["pages"] = None
    expected["grounds"]["options"]["judge"] = None
    evidence |= {"later_marks": None, "earlier_hours_samples": 0, "suggestion_accuracy": None}
    evidence["settings"] |= {"allow_na": False, "score_allowance": "5"}
    evidence["criteria"] |= {"scales": [], "scale": [], "shared": []}
    evidence["marks"]["version"] = []
    evidence["unseen"] = []
    for task in evidence["tasks"]:
        task |= {"lite": False, "stratum": None, "drawn_for_hours": False}
    for rater in evidence["raters"]:
        rater |= {"versions": [], "later_run": None, "put_away": False, "read_before": 0}
    assert json.loads(attachment.write(attachment.read(released))) == expected
