"""PDFs and pictures, bad files, and the process that reads them."""

import io
import os
import random
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pypdf
import pytest
from PIL import Image

from onemb_desktop.documents import limits
from onemb_desktop.documents.excerpts import pictures_of
from onemb_desktop.documents.helper import Helper
from onemb_desktop.documents.model import CannotReadError, Kind
from onemb_desktop.documents.reading import shared_reader
from onemb_desktop.domain.documents import Gap, GapKind
from onemb_desktop.domain.errors import CancelledError


def test_a_pdf_gives_what_its_pages_show_with_forms_and_comments(made, text_of):
    def page(canvas):
        canvas.drawString(60, 700, "On the page")
        canvas.drawString(900, 600, "Beyond the edge")
        canvas.acroForm.textfield(name="sum", value="Filled in", x=60, y=500)
        canvas.textAnnotation("Is this right?", (60, 400, 80, 420))

    data = made.pdf(page, made.picture())
    assert text_of("a.pdf", data).split() == [
        "---",
        "Page",
        "1",
        "---",
        "On",
        "the",
        "page",
        "Filled",
        "in",
        "[Comment]",
        "Is",
        "this",
        "right?",
        "---",
        "Page",
        "2",
        "---",
        "[No",
        "text]",
    ]
    document = shared_reader.read("a.pdf", data)
    assert document.gaps == (Gap(GapKind.OFF_PAGE),)
    assert [page.is_scan for page in document.pages] == [False, True]


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_words_boxes_lie_on_its_ink(made, rotation):
    def page(canvas):
        canvas.setPageRotation(rotation)
        canvas.drawString(2000, 300, "needle unseen")
        canvas.drawString(100, 200, "needle")

    data = made.pdf(page)
    assert shared_reader.read("a.pdf", data).pages[0].text.strip() == "needle"
    drawn = shared_reader.draw(Kind.PDF, data, 0, 600)
    ink = (
        Image.frombytes("RGB", (drawn.width, drawn.height), drawn.rgb)
        .convert("L")
        .point(lambda value: value < 128)
        .getbbox()
    )
    lefts, tops, rights, bottoms = zip(*filter(None, drawn.boxes), strict=True)
    boxes = (min(lefts) * drawn.width, min(tops) * drawn.height, max(rights) * drawn.width, max(bottoms) * drawn.height)
    assert boxes == pytest.approx(ink, abs=5)


def test_a_picture_is_sent_upright_small_and_on_white():
    data = io.BytesIO()
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.new("RGBA", (4000, 1000), (0, 0, 0, 0)).save(data, "PNG", exif=turned)
    [picture] = pictures_of(shared_reader.read("a.png", data.getvalue()))
    assert (picture.width, picture.height) == (392, 1568)
    assert Image.open(io.BytesIO(picture.data)).getpixel((0, 0)) == (255, 255, 255)


def test_a_file_is_read_as_what_it_is_whatever_it_is_called(made, text_of):
    assert text_of("memo.xlsx", made.memo("In Word")) == "In Word"
    assert "In a PDF" in text_of("memo.docx", made.pdf("In a PDF"))
    assert text_of("memo.docx", b"# Only Markdown") == "# Only Markdown"


def test_each_kind_of_bad_file_is_named(made):
    locked_office_file = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
    bomb = made.word("", more={"word/filler": bytes((limits.UNPACKED_MB << 20) + 1)})
    cases = [
        ("a.docx", made.memo("Cut short")[:-40], GapKind.DAMAGED),
        ("a.pdf", b"%PDF-1.7 and no more", GapKind.DAMAGED),
        ("a.png", made.picture()[:60], GapKind.DAMAGED),
        ("a.xlsx", b"", GapKind.DAMAGED),
        ("a.pdf", made.pdf("Secret", encrypt="password"), GapKind.ENCRYPTED),
        ("a.xlsx", locked_office_file, GapKind.ENCRYPTED),
        ("a.docx", bomb, GapKind.TOO_LARGE),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(100), GapKind.UNKNOWN),
        ("a.zip", made.packed({"a": bytes(50)}), GapKind.UNKNOWN),
    ]
    read = [shared_reader.read(name, data) for name, data, _ in cases]
    assert [(document.kind, document.gaps) for document in read] == [
        (Kind.UNREADABLE, (Gap(why),)) for _, _, why in cases
    ]


def test_damage_anywhere_gives_a_reading_or_a_reason(made):
    dice = random.Random(1)
    for name, whole in (
        ("a.pdf", made.pdf("Text")),
        ("a.docx", made.memo("Text")),
        ("a.xlsx", made.unsaved_workbook(S=[[1]])),
    ):
        for _ in range(15):
            data = bytearray(whole)
            start = dice.randrange(8, len(data))
            data[start : start + 20] = dice.randbytes(20)
            document = shared_reader.read(name, bytes(data))
            assert document.pages or document.sections or document.sheets or document.gaps


def test_a_crash_or_a_hang_costs_only_its_own_file(monkeypatch):
    helper = Helper()
    with pytest.raises(CannotReadError) as crashed:
        helper.run(os._exit, 1)
    assert helper.run(len, "after") == 5
    with monkeypatch.context() as patch:
        patch.setattr(limits, "SECONDS", 0.05)
        with pytest.raises(CannotReadError) as hung:
            helper.run(time.sleep, 30)
    assert (crashed.value.why, hung.value.why) == (GapKind.DAMAGED, GapKind.TOO_LARGE)
    assert helper.run(print, "which must not reach the answers") is None
    threading.Timer(0.05, helper.close).start()
    with pytest.raises(CancelledError):
        helper.run(time.sleep, 30)


def test_the_helper_takes_no_module_from_the_working_folder(write):
    write("pickle.py", "raise SystemExit")
    helper = Helper()
    assert helper.run(len, "safe") == 4
    helper.close()


@pytest.mark.usefixtures("with_libreoffice")
def test_libreoffice_is_given_nothing_to_fetch(made):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

        do_HEAD = do_OPTIONS = do_PROPFIND = do_GET  # noqa: N815

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        linked = (
            '<w:r><w:drawing><wp:inline><wp:extent cx="90000" cy="90000"/><wp:docPr id="1" name="a"/><a:graphic>'
            f'<a:graphicData uri="{made.ROOT}/drawingml/2006/picture"><pic:pic><pic:blipFill><a:blip r:link="r0"/></pic:blipFill>'
            "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        )
        field = f'<w:fldSimple w:instr="INCLUDEPICTURE &quot;{address}/field.png&quot; \\d"/>'
        old = f'<w:r><w:pict><v:shape style="width:9pt;height:9pt"><v:imagedata src="{address}/old.png"/></v:shape></w:pict></w:r>'
        memo = made.word(
            made.paragraph(made.run("Linked") + linked + field + old), ("image", f"{address}/linked.png", None)
        )
        book = made.unsaved_workbook(S=[["Fetched", f'=WEBSERVICE("{address}/cell")']])
        pages = [shared_reader.true_pages(Kind.WORD, memo), shared_reader.true_pages(Kind.WORKBOOK, book)]
        server.shutdown()
    assert [shared_reader.read("a.pdf", pdf).pages[0].text.split()[0] for pdf in pages] == ["Linked", "Fetched"]
    assert asked == []


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_lines_come_in_order_however_the_page_is_turned(made, rotation):
    def page(canvas):
        for number, line in enumerate(["The cap on indemni-", "fication applies to", "all unpaid sums"]):
            canvas.drawString(60, 500 - 14 * number, line)
        canvas.linkURL("https://example.org/source", (60, 460, 100, 480))

    turned = pypdf.PdfWriter(clone_from=io.BytesIO(made.pdf(page)))
    turned.pages[0].rotate(rotation)
    data = io.BytesIO()
    turned.write(data)
    [read] = shared_reader.read("a.pdf", data.getvalue()).pages
    assert " ".join(read.text.split()) == "The cap on indemnification applies to all unpaid sums"
    assert read.links == ("https://example.org/source",)


def test_text_that_runs_up_the_page_is_read_in_order(made):
    def page(canvas):
        canvas.rotate(90)
        for number, line in enumerate(["First line", "second line", "third line"]):
            canvas.drawString(60, -100 - 14 * number, line)

    assert shared_reader.read("a.pdf", made.pdf(page)).pages[0].text.split()[::2] == ["First", "second", "third"]


def test_charts_are_told_from_tables(made):
    def with_text(draw):
        return lambda canvas: (
            canvas.drawString(60, 700, "Sales by quarter, as the board asked to see them"),
            draw(canvas),
        )

    def table(canvas):
        for left, width in ((60, 50), (110, 120), (230, 80)):
            canvas.rect(left, 600, width, 20, fill=1)
        canvas.grid([60, 110, 230, 310], [500, 550, 600])
        canvas.roundRect(60, 100, 400, 300, 8)

    def bars(canvas):
        for number, height in enumerate((50, 120, 80)):
            canvas.rect(60 + 40 * number, 400, 30, height, fill=1)

    def line(canvas):
        canvas.lines([(60, 400, 200, 520), (200, 520, 340, 450)])

    pages = shared_reader.read("a.pdf", made.pdf(*map(with_text, (table, bars, line)))).pages
    assert [page.has_pictures for page in pages] == [False, True, True]
