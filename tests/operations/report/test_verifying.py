import io
import json
import shutil
import subprocess
import warnings
from dataclasses import replace

import jsonschema
import numpy as np
import pytest
from asn1crypto import keys
from asn1crypto import x509 as asn1_x509
from cryptography.hazmat.primitives.serialization import Encoding
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pyhanko.pdf_utils.generic import StreamObject

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.report.methods import NEWEST_METHODS
from onemb_desktop.domain.report.options import Paper, ReportKind, ReportLanguage, ReportOptions, ReportSection
from onemb_desktop.domain.terms import Answer, RaterKind
from onemb_desktop.formats.own.evidence import attachment
from onemb_desktop.operations.importing import past_imports
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.project.sample_project import sample_project
from onemb_desktop.operations.project.settings import change_settings
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.report import drafting
from onemb_desktop.operations.report.recomputing import recompute
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.operations.tasks.reading import list_tasks, read_task
from onemb_desktop.pdf import read_pdf
from onemb_desktop.pdf.blocks import Text
from onemb_desktop.pdf.render import render
from onemb_desktop.signing import certificates, pades
from onemb_desktop.summaries.report import verification

IDENTITY = certificates.generate("Audit Lead")
BLANK = render([Text("Nothing")], "", "", Paper.A4)[0]
SIGNER = certificates.signer_of(IDENTITY.certificate)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return sample_project(tmp_path_factory.mktemp("sample"))


@pytest.fixture(scope="module")
def draft(original):
    with OpenProject(original) as project:
        return drafting.draft(project, ReportOptions(ReportKind.AUDIT), SIGNER)


@pytest.fixture
def sample(original, path, project):
    shutil.copy(original, path)
    return project()


@pytest.fixture
def check(write):
    trusted = write("lead.pem", certificates.as_pem(IDENTITY.certificate))
    return lambda pdf, project=None: verify_report(write("r.pdf", pdf), [trusted], project)


def signed(draft, who=IDENTITY, **changes):
    return pades.sign(draft.pdf, who, {attachment.FILE: attachment.write(replace(draft.attachment, **changes))})


def written(project, **options):
    return signed(drafting.draft(project, ReportOptions(**options), SIGNER))


def flipped(draft):
    """The same report's inputs, with a judge's verdicts reversed."""
    evidence = draft.attachment.inputs.evidence
    marks, judge = evidence.marks, evidence.rater_named("Careful judge")
    is_verdict = (marks.rater == judge) & np.isin(marks.answer, (Answer.NO, Answer.YES))
    answers = np.where(is_verdict, 1 - marks.answer, marks.answer)
    return replace(draft.attachment.inputs, evidence=replace(evidence, marks=replace(marks, answer=answers)))


@pytest.mark.parametrize("language", ReportLanguage)
@pytest.mark.parametrize("kind", ReportKind)
def test_every_kind_verifies_with_no_project(sample, check, kind, language):
    result = check(written(sample, kind=kind, language=language, title="<b>审计</b> שלום \U0010fffd"))
    assert (result.valid, result.problem) == (True, None)
    assert result.recomputed.figures > 100


def test_the_evidence_fits_its_schema_and_holds_no_text(sample, load):
    load(
        "task,prompt,criterion_text,model,response,rater,rater_kind,mark,note\nz,PRIVATE p,PRIVATE c,m,PRIVATE r,A,expert,yes,PRIVATE n",
        "task,hours,rater,note\nz,2,A,PRIVATE e",
    )
    ((name, data),) = read_pdf.read_contents(written(sample, kind=ReportKind.AUDIT, titles=False)).attachments
    assert (name, b"PRIVATE" in data) == ("evidence.json", False)
    assert read_task(sample, list_tasks(sample)[0].id).prompt[:30] not in data.decode()
    jsonschema.validate(json.loads(data), json.loads(locations.shipped("schemas", "evidence.schema.json").read_bytes()))


def test_each_kind_of_tampering_fails_for_its_own_reason(draft, check):
    whole, stranger = signed(draft), certificates.generate("Audit Lead")
    at = whole.index(b"endstream") - 8
    writer = pades.IncrementalPdfFileWriter(io.BytesIO(whole))
    spec = writer.root["/Names"]["/EmbeddedFiles"]["/Names"][1].get_object()
    spec["/EF"]["/F"] = writer.add_object(
        StreamObject(stream_data=attachment.write(replace(draft.attachment, inputs=flipped(draft))))
    )
    writer.update_container(spec)
    writer.write(swapped := io.BytesIO())
    start = (
        whole.index(b"stream", whole.index(b"/EmbeddedFile\n" if b"/EmbeddedFile\n" in whole else b"/EmbeddedFile"))
        + 40
    )
    figures = json.loads(json.dumps(draft.attachment.figures))
    figures["agreement"]["judges"]["Quick judge"]["recall"]["value"] = 0.99
    cases = {
        whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]: "changed since it was signed",
        whole[:start] + bytes([whole[start] ^ 1]) + whole[start + 1 :]: "changed since it was signed",
        whole + b"\n% added\n": "added to it",
        swapped.getvalue(): "added to it",
        signed(draft, stranger): "written for one signer, and then signed by another",
        signed(
            draft, stranger, signer=certificates.signer_of(stranger.certificate).fingerprint
        ): "Page 1 prints “Certificate fingerprint",
        pades.sign(draft.pdf, IDENTITY, {}): "carries no evidence",
        pades.sign(draft.pdf, IDENTITY, {attachment.FILE: b"{}"}): "evidence is damaged",
        signed(draft, inputs=flipped(draft)): "do not follow from its marks",
        signed(draft, figures=figures): "do not follow from its marks",
        signed(draft, methods=NEWEST_METHODS + 1): "newer onemb",
    }
    found = [check(pdf) for pdf in cases]
    assert [(one.valid, reason in one.problem) for one, reason in zip(found, cases.values(), strict=True)] == [
        (False, True)
    ] * len(cases)
    assert "whom you trust" not in verification.answer_questions(found[0])[1].words
    assert (found[-2].unchanged, found[-2].trusted, found[-2].figures_follow) == (True, True, False)
    assert [(one.key, one.printed) for one in found[-2].recomputed.discrepancies] == [
        ("agreement/judges/Quick judge/recall/value", "0.99")
    ]


def test_a_second_signature_on_top_fails(draft, check):
    certificate = asn1_x509.Certificate.load(IDENTITY.certificate.public_bytes(Encoding.DER))
    signer = pades.signers.SimpleSigner(
        certificate, keys.PrivateKeyInfo.load(IDENTITY.key), pades.SimpleCertificateStore()
    )
    again = pades.signers.sign_pdf(
        pades.IncrementalPdfFileWriter(io.BytesIO(signed(draft))), pades.signers.PdfSignatureMetadata("Second"), signer
    )
    assert "signed again" in check(again.getvalue()).problem


def test_sound_evidence_behind_other_pages_fails(draft, sample, check, monkeypatch):
    other = drafting.draft(sample, ReportOptions(ReportKind.AUDIT, domains=(list_tasks(sample)[0].domain,)), SIGNER)
    assert "Page 1 prints" in check(signed(replace(draft, pdf=other.pdf))).problem
    with monkeypatch.context() as forging:
        forging.setattr("onemb_desktop.pdf.content.page_one.limits_by_topic", lambda *_: {ReportKind.AUDIT: {}})
        without_limits = written(sample, kind=ReportKind.AUDIT)
    assert [found.page for found in check(without_limits).recomputed.page_differences] == [1]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (b'"version":1', b'"version":2', "newer onemb"),
        (b'"format":"onemb-evidence"', b'"format":"other"', "evidence is damaged"),
        (b'"methods":', b'"methods":-', "evidence is damaged"),
        (b'"pass_mark":"0.7"', b'"pass_mark":"1E+15"', "evidence is damaged"),
        (b'"pass_mark":"0.7"', b'"pass_mark":"NaN"', "evidence is damaged"),
        (b'"hide_names":false', b'"hide_names":0', "evidence is damaged"),
        (b'"parent":[-1,', b'"parent":[0,', "evidence is damaged"),
        (b'"figures":{', b'"figures":{"deep":' + b"[" * 5000 + b"]" * 5000 + b",", "evidence is damaged"),
        (b"{", b"\xff", "evidence is damaged"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_evidence_that_cannot_be_read_says_so_plainly(draft, old, new, problem):
    whole = attachment.write(draft.attachment)
    assert attachment.write(attachment.read(whole)) == whole
    assert old in whole
    with pytest.raises(InputError, match=problem):
        attachment.read(whole.replace(old, new, 1))


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_mangled_evidence_never_crashes_the_check(draft, data):
    whole = json.loads(attachment.write(draft.attachment))
    part = whole["grounds"]["evidence"] if data.draw(st.integers(0, 3)) else whole["pages"]
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[key], dict | list) and part[key] and data.draw(st.integers(0, 5))):
            break
        part = part[key]
    part[key] = data.draw(st.sampled_from([None, -1, 0, 3, 10**6, 10**30, "", "NaN", [], {}]))
    try:
        carried = attachment.read(json.dumps(whole).encode())
    except InputError as error:
        assert "damaged" in str(error)  # noqa: PT017
    else:
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            assert recompute(carried, BLANK, [""], SIGNER).problem


def test_it_says_what_has_changed_in_the_project_since(sample, check, load, path):
    pdf = written(sample)
    assert check(pdf, path).project.matches
    load("task,model,criterion,mark,rater,rater_kind\nnew,m,c,yes,A,expert")
    change_settings(sample, {"pass_mark": "0.5"})
    result = check(pdf, path)
    assert result.valid
    assert "the project does not match" in verification.summarise_verification(result).finding
    assert result.project.changes == (
        "Tasks: 1 added.",
        "Criteria: 1 added.",
        "Responses: 1 added.",
        "Marks: 1 added.",
        "Settings: 1 changed.",
    )


def test_hidden_names_are_in_neither_pages_nor_evidence(sample, check, path):
    experts = [rater.name for rater in status(sample).raters if rater.kind is RaterKind.EXPERT]
    pdf = written(sample, hide_names=True, rater=experts[0])
    contents = read_pdf.read_contents(pdf)
    (evidence,) = contents.attachments
    assert [name for name in experts if name in "".join(contents.page_texts) or name in evidence.data.decode()] == []
    assert check(pdf, path).project.matches


def test_a_scope_gives_the_figures_of_just_that_part(load, project, path, tmp_path, write):
    rows = [
        [f"t{t}", "ab"[t % 2], m, c, r, k, int((t * 7 + c * 3 + len(m) + (r == "J") * (t % 3 == 0)) % 4 > 0)]
        for t in range(12)
        for m in ("m", "mm", "mmm")
        for c in range(3)
        for r, k in (("E", "expert"), ("J", "judge"))
    ]
    head = ["task", "domain", "model", "criterion", "rater", "rater_kind", "mark"]
    load([head, *rows])
    import_files(
        tmp_path / "part.onemb", [write("part.csv", [head, *(row for row in rows if row[1] == "b" and row[2] != "m")])]
    )
    part = drafting.draft(project(), ReportOptions(domains=("B",), models=("mm", "mmm")), SIGNER).attachment
    with OpenProject(tmp_path / "part.onemb") as alone:
        assert part.figures == drafting.draft(alone, ReportOptions(), SIGNER).attachment.figures
    assert (
        "6 of the project's 12 tasks, and 12 of its 36 responses"
        in {one.key: one.text for one in part.statements}["scope"]
    )


def test_limits_stand_on_page_one_whatever_sections_are_chosen(sample, load, onemb, path):
    task = list_tasks(sample)[0].key
    load("id,task,model,criterion,mark,rater,rater_kind\n1,new,m,c,yes,A,expert")
    past_imports.withdraw_import(sample, past_imports.imports(sample)[0].number, "Wrong file")
    onemb("exclude", path, task, "--because", "Out of date")
    onemb("sample", path, 3)
    change_settings(sample, {"kappa_bar": "0.5"})
    made = drafting.draft(sample, ReportOptions(ReportKind.AUDIT, (ReportSection.METHOD,)), SIGNER)
    assert {"stand-ins", "withdrawn", "excluded", "extended", "changed-kappa_bar", "judges-tried"} <= {
        one.key for one in made.attachment.statements
    }
    page = " ".join(read_pdf.read_contents(made.pdf).page_texts[0].split())
    assert all(words in page for words in ("Wrong file", "Out of date", "0.6, then 0.5"))


@pytest.mark.skipif(not shutil.which("pdfsig"), reason="needs pdfsig, which Poppler for Windows lacks")
def test_other_tools_accept_the_signature_and_find_the_evidence(draft, write):
    file = write("r.pdf", signed(draft))
    printed = subprocess.run(["pdfsig", "-nocert", file], capture_output=True, encoding="utf-8").stdout
    assert "Signature is Valid" in printed
    assert "- Total document signed" in printed
    assert "evidence.json" in subprocess.run(["pdfdetach", "-list", file], capture_output=True, encoding="utf-8").stdout
