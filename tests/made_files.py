"""Small documents for the tests, which reach them through the `made` fixture."""

import io
import zipfile

import openpyxl
import xlsxwriter
from PIL import Image, PngImagePlugin
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

ROOT = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:w="{ROOT}/wordprocessingml/2006/main" xmlns:r="{ROOT}/officeDocument/2006/relationships"'
    f' xmlns:a="{ROOT}/drawingml/2006/main" xmlns:p="{ROOT}/presentationml/2006/main" xmlns:c="{ROOT}/drawingml/2006/chart"'
    f' xmlns:m="{ROOT}/officeDocument/2006/math" xmlns:mc="{ROOT}/markup-compatibility/2006"'
    f' xmlns:wp="{ROOT}/drawingml/2006/wordprocessingDrawing" xmlns:pic="{ROOT}/drawingml/2006/picture"'
    ' xmlns:v="urn:schemas-microsoft-com:vml"'
)


def xml(tag, inner, attributes=""):
    return f"<{tag} {NAMESPACES} {attributes}>{inner}</{tag}>"


def links(*kinds_and_targets):
    """Relationships, whose ids are r0, r1 and so on."""
    items = "".join(
        f'<Relationship Id="r{number}" Type="{ROOT}/officeDocument/2006/relationships/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if ":" in target else "/>")
        for number, (kind, target) in enumerate(kinds_and_targets)
    )
    return f'<Relationships xmlns="{ROOT}/package/2006/relationships">{items}</Relationships>'


def packed(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(text, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{text if text.startswith('<') else run(text)}</w:p>"


def word(body, *linked, more=None):
    """A Word document. Each of `linked` is a part's kind, its name and its content; an address has none."""
    types = (
        f'<Types xmlns="{ROOT}/package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/>'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Override PartName="/word/document.xml"'
        ' ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>'
    )
    parts = {
        "[Content_Types].xml": types,
        "_rels/.rels": links(("officeDocument", "word/document.xml")),
        "word/document.xml": xml("w:document", f"<w:body>{body}</w:body>"),
        "word/_rels/document.xml.rels": links(*((kind, name) for kind, name, _ in linked)),
    }
    return packed(parts | {f"word/{name}": content for _, name, content in linked if content} | (more or {}))


def memo(*paragraphs):
    return word("".join(map(paragraph, paragraphs)))


def shape(text, placeholder="", x=0):
    kind = f'<p:ph type="{placeholder}"/>' if placeholder else ""
    frame = f'<p:spPr><a:xfrm><a:off x="{x}" y="0"/><a:ext cx="10" cy="10"/></a:xfrm></p:spPr>'
    return f"<p:sp><p:nvSpPr><p:nvPr>{kind}</p:nvPr></p:nvSpPr>{frame}<p:txBody><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p:txBody></p:sp>"


def deck(*slides):
    """Each slide is a dict of `shapes`, and perhaps `hidden` and `linked` parts."""
    names = [f"slide{len(slides) - index}.xml" for index in range(len(slides))]  # their names do not give the order
    listed = "".join(f'<p:sldId id="{256 + index}" r:id="r{index}"/>' for index in range(len(slides)))
    parts = {
        "_rels/.rels": links(("officeDocument", "ppt/presentation.xml")),
        "ppt/presentation.xml": xml(
            "p:presentation", f'<p:sldIdLst>{listed}</p:sldIdLst><p:sldSz cx="1000" cy="700"/>'
        ),
        "ppt/_rels/presentation.xml.rels": links(*(("slide", name) for name in names)),
    }
    for name, slide in zip(names, slides, strict=True):
        shown = 'show="0"' if slide.get("hidden") else ""
        parts[f"ppt/{name}"] = xml("p:sld", f"<p:cSld><p:spTree>{slide['shapes']}</p:spTree></p:cSld>", shown)
        parts[f"ppt/_rels/{name}.rels"] = links(*((kind, part) for kind, part, _ in slide.get("linked", ())))
        parts |= {f"ppt/{part}": content for _, part, content in slide.get("linked", ())}
    return packed(parts)


def workbook(fill):
    """A workbook as XlsxWriter saves it, with 0 for each formula that is given no value."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        fill(book)
    return data.getvalue()


def unsaved_workbook(**sheets):
    """A workbook as openpyxl saves it, with no value for any formula."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def picture(size=(300, 200), colour="teal", software=""):
    about = PngImagePlugin.PngInfo()
    if software:
        about.add_text("Software", software)
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG", pnginfo=about)
    return data.getvalue()


def pdf(*pages, **options):
    """Each page is its text, a picture's bytes for a scan, or a function that draws it."""
    data = io.BytesIO()
    canvas = Canvas(data, pagesize=(600, 800), **options)
    for page in pages:
        if isinstance(page, str):
            for number, line in enumerate(page.split("\n")):
                canvas.drawString(60, 740 - 20 * number, line)
        elif isinstance(page, bytes):
            canvas.drawImage(ImageReader(io.BytesIO(page)), 0, 0, 600, 800)
        else:
            page(canvas)
        canvas.showPage()
    canvas.save()
    return data.getvalue()
