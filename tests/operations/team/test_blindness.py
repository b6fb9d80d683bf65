"""What a packet carries of documents, and what the lead is warned of."""

import io
import sqlite3
import zipfile
from contextlib import closing

import pypdf
from PIL import Image

from onemb_desktop.documents.excerpts import excerpts_of, join_excerpts
from onemb_desktop.documents.reading import shared_reader
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations import marking
from onemb_desktop.operations.project.opening import OpenProject

RUBRIC = "task,prompt,criterion,criterion_text\nt,Deliver it.,c,It is complete.\n"


def stored_files(file):
    with closing(sqlite3.connect(file)) as connection:
        return dict(connection.execute("SELECT path, data FROM attachment"))


def unpacked(data):
    if not data.startswith(b"PK"):
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return b"".join(unpacked(archive.read(name)) for name in archive.namelist())


def test_a_packet_has_no_author_producer_or_path_and_the_project_keeps_them(onemb, path, made, lay_out, tmp_path):
    def fill(book):
        book.set_properties({"author": "Telltale", "company": "Telltale"})
        book.set_custom_property("Made by", "Telltale")
        sheet = book.add_worksheet()
        sheet.add_table("A3:B5")
        sheet.write_comment("A1", "Telltale:\nCheck this.", {"author": "Telltale"})

    def page(canvas):
        canvas.setAuthor("Telltale")
        canvas.setProducer("Telltale")
        canvas.drawString(60, 700, "The advice")
        canvas.textAnnotation("A comment", (60, 400, 80, 420), T="(Telltale)")

    photograph = io.BytesIO()
    about = Image.Exif()
    about[0x013B] = "Telltale"
    Image.new("RGB", (40, 30), "teal").save(photograph, "JPEG", exif=about, comment="Telltale")
    drawing = '<w:r><w:drawing><wp:docPr descr="/home/Telltale/plot.png"/><a:blip r:embed="r0"/></w:drawing></w:r>'
    files = {
        "memo.docx": made.word(
            made.paragraph(f'<w:ins w:author="Telltale">{made.run("Added")}</w:ins>{drawing}'),
            ("image", "plot.png", made.picture(software="Telltale")),
            ("attachedTemplate", "file:///C:/Users/Telltale/Normal.dotm", None),
            ("package", "embeddings/data.xlsx", made.workbook(fill)),
        ),
        "model.xlsx": made.workbook(fill),
        "advice.pdf": made.pdf(page, pageCompression=0),
        "plot.png": made.picture(software="Telltale"),
        "site.jpg": photograph.getvalue(),
    }
    laid_out = {f"t/m/{name}": data for name, data in files.items()} | {"t/attachments/brief.xlsx": files["model.xlsx"]}
    onemb("import", path, lay_out({"rubric.csv": RUBRIC} | laid_out))
    onemb("assign", path, "--to", "Expert", "--out", tmp_path / "out")
    carried = stored_files(tmp_path / "out" / "Expert.onemb")
    assert stored_files(path) == files | {"brief.xlsx": files["model.xlsx"]}
    assert [name for name, data in files.items() if b"Telltale" not in unpacked(data)] == []
    assert [name for name, data in carried.items() if b"Telltale" in unpacked(data)] == []
    assert not pypdf.PdfReader(io.BytesIO(carried["advice.pdf"])).metadata
    for name, data in files.items():
        before, after = (shared_reader.read(name, version) for version in (data, carried[name]))
        assert (after.kind, join_excerpts(excerpts_of(after))) == (before.kind, join_excerpts(excerpts_of(before)))


def test_the_lead_is_warned_of_a_models_name_in_a_file_and_of_metadata_that_stays(onemb, path, made, lay_out, tmp_path):
    files = {
        "rubric.csv": RUBRIC,
        "t/qwen3-max/memo.docx": made.memo("Prepared by Qwen."),
        "t/kimi-k2/KimiMemo.pdf": made.pdf("Advice"),
        "t/gpt-5/memo.docx": made.memo("Advice"),
        "t/gpt-5/old.doc": b"\xd0\xcf\x11\xe0" + bytes(100),
    }
    onemb("import", path, lay_out(files))
    said = onemb("assign", path, "--to", "Expert", "--out", tmp_path / "out")
    words = " ".join((said.out + said.err).split())
    assert "not blind (2): t / kimi-k2 (KimiMemo.pdf), t / qwen3-max (memo.docx)." in words
    assert "may name their author (1): t / gpt-5 (old.doc)." in words


def test_a_quote_comes_back_from_a_packet_with_its_place(onemb, path, made, lay_out, tmp_path, project):
    onemb("import", path, lay_out({"rubric.csv": RUBRIC, "t/m/memo.pdf": made.pdf("Cover", "The advice")}))
    onemb("assign", path, "--to", "Expert", "--out", tmp_path)
    quote = Quote("The advice", file="memo.pdf", place="page 2")
    with OpenProject(tmp_path / "Expert.onemb") as packet:
        [item] = marking.queue(packet, "Expert").items
        [criterion] = marking.sheet(packet, "Expert", item.response).task.rubric
        fields = {"answer": Answer.YES, "quote": quote}
        marking.set_mark(packet, "Expert", marking.Edit(item.response, criterion.id, criterion.revision, fields))
    onemb("return", tmp_path / "Expert.onemb", tmp_path / "Expert.onemb-return")
    onemb("merge", path, tmp_path / "Expert.onemb-return")
    assert [mark.quote for mark in marking.sheet(project(), "Expert", 1).marks.values()] == [quote]
