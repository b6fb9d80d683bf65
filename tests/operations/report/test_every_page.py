"""A signer changes what the pages print, leaves the evidence alone, and signs validly."""

import io
import random
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

from onemb_desktop.domain.report.options import ReportKind, ReportLanguage, ReportOptions
from onemb_desktop.domain.report.page_texts import Cover
from onemb_desktop.formats.own.evidence import attachment
from onemb_desktop.operations.report import drafting
from onemb_desktop.operations.report.cover import remember_cover
from onemb_desktop.operations.report.verifying import verify_report
from onemb_desktop.pdf import fonts
from onemb_desktop.pdf.blocks import NewPage, Text
from onemb_desktop.signing import certificates, pades
from onemb_desktop.summaries.report.verification import summarise_verification

IDENTITY = certificates.generate("Lead")
SIGNER = certificates.signer_of(IDENTITY.certificate)


@pytest.fixture
def make(load, project):
    load(
        [["task", "model", "criterion", "rater", "rater_kind", "mark"]]
        + [
            [f"t{t}", model, "c", "甲", "expert", int(t < n)]
            for t in range(20)
            for model, n in (("good", 15), ("poor", 5))
        ]
    )
    return lambda: drafting.draft(project(), ReportOptions(ReportKind.EVALUATION), SIGNER)


@pytest.fixture
def check(write):
    def check(draft):
        pdf = pades.sign(draft.pdf, IDENTITY, {attachment.FILE: attachment.write(draft.attachment)})
        return verify_report(write("r.pdf", pdf), [write("lead.pem", certificates.as_pem(IDENTITY.certificate))])

    return check


@pytest.fixture
def forge(make, monkeypatch):
    def forge(change):
        real = drafting.report_blocks
        with monkeypatch.context() as forging:
            forging.setattr(drafting, "report_blocks", lambda content: change(real(content)))
            return make()

    return forge


def in_block(title, change):
    return lambda blocks: [change(block) if getattr(block, "title", None) == title else block for block in blocks]


def differences(result):
    assert result.unchanged
    assert not result.valid
    return [(found.page, found.printed, found.expected) for found in result.recomputed.page_differences]


def test_an_honest_report_passes_on_a_computer_with_no_fonts(make, check, monkeypatch):
    draft = make()
    monkeypatch.setattr(fonts, "system_fonts", list)
    result = check(draft)
    assert (result.valid, result.recomputed.every_page_checked) == (True, True)


def test_a_report_made_with_no_fonts_passes_on_a_computer_with_them(make, check, monkeypatch):
    with monkeypatch.context() as bare:
        bare.setattr(fonts, "system_fonts", list)
        draft = make()
    assert check(draft).valid


def test_two_true_figures_in_each_others_places(forge, check):
    def swap(table):
        first, second = table.rows
        return replace(table, rows=((first[0], *second[1:]), (second[0], *first[1:])))

    result = check(forge(in_block("Leaderboard", swap)))
    assert differences(result) == [(2, "“25.0%”", "“75.0%”")]
    assert result.problem == "Page 2 prints “25.0%”, where its evidence gives “75.0%”."


def test_a_dot_that_is_moved_in_a_chart(forge, check):
    def move(chart):
        (name, figure, tone), *others = chart.rows
        return replace(chart, rows=((name, replace(figure, value=0.9), tone), *others))

    assert differences(check(forge(in_block("Scores", move)))) == [
        (2, "a line, dot or bar", "the same in another place, size or colour")
    ]


def test_a_false_page_before_the_true_first_page(forge, check):
    result = check(forge(lambda blocks: [Text("poor scores 95.0%"), NewPage(), *blocks]))
    assert differences(result)[0][:2] == (1, "“poor scores 95.0%”")


def edited(draft, edit):
    document = pypdfium2.PdfDocument(draft.pdf)
    edit(document)
    document.save(saved := io.BytesIO())
    return replace(draft, pdf=saved.getvalue())


def test_a_picture_laid_over_the_text(make, check):
    def overlay(document):
        picture = pypdfium2.PdfImage.new(document)
        picture.set_bitmap(pypdfium2.PdfBitmap.from_pil(Image.new("RGB", (4, 4), "white")))
        picture.set_matrix(pypdfium2.PdfMatrix().scale(100, 20).translate(200, 600))
        page = document[1]
        page.insert_obj(picture)
        page.gen_content()

    assert differences(check(edited(make(), overlay))) == [(2, "a picture", "nothing")]


def test_a_page_that_is_added_or_cropped(make, check):
    draft = make()
    pages = len(pypdfium2.PdfDocument(draft.pdf))
    added = edited(draft, lambda document: document.new_page(595, 842))
    assert differences(check(added)) == [(pages + 1, "a page", "no such page")]
    cropped = edited(draft, lambda document: document[0].set_cropbox(0, 400, 595, 842))
    assert differences(check(cropped))[0][:2] == (1, "the sheet of paper")


def test_claiming_another_release_gets_only_a_partial_verdict(make, check):
    draft = make()
    result = check(replace(draft, attachment=replace(draft.attachment, made_with="9.0.0")))
    assert (result.valid, result.recomputed.every_page_checked) == (True, False)
    assert summarise_verification(result).finding == "The report is verified in part."


ODD = [
    "⚠️",
    "שלום (1)",
    "مرحبا 12",
    "é",
    "😀",
    "甲乙",
    "a-",
    "\u200b",
    "\xad",
    "ﬁ",
    "\u2800",
    "[U+0041]",
    "１２",
    "\U0010fffd",
    " ",
    "x",
]


@pytest.mark.parametrize("seed", range(8))
def test_an_honest_report_passes_whatever_its_texts(load, project, check, seed):
    dice = random.Random(seed)

    def odd(length):
        return "x" + "".join(dice.choices(ODD, k=length))

    shared = [odd(30) + str(n) for n in range(3)]
    rows = []
    for t in range(12):
        title, domain, response = odd(20), f"{ODD[t % 2]}d", odd(40)
        for c, wording in enumerate(shared):
            start = [f"t{t}", title, domain, "m⚠️", response, c, wording]
            rows += [[*start, "甲", "expert", 1, ""], [*start, "ש J", "judge", int(c > 0 or t < 2), odd(30)]]
    head = [
        "task",
        "title",
        "domain",
        "model",
        "response",
        "criterion",
        "criterion_text",
        "rater",
        "rater_kind",
        "mark",
        "note",
    ]
    load([head, *rows])
    remember_cover(project(), "audit/ש J", Cover(odd(5), odd(90)))
    options = ReportOptions(title=odd(8), hide_names=bool(seed % 2), language=list(ReportLanguage)[seed // 2 % 2])
    draft = drafting.draft(project(), options, SIGNER)
    assert draft.examples
    assert check(draft).problem is None
