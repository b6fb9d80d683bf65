import pytest

from onemb_desktop.documents.excerpts import has_words
from onemb_desktop.documents.office.word_styles import spell_number
from onemb_desktop.documents.reading import shared_reader
from onemb_desktop.domain.documents import Gap, GapKind


def test_word_keeps_margins_notes_comments_and_tracked_changes(made, text_of):
    body = made.paragraph(
        made.run("Notice is ")
        + '<w:del w:author="Reviewer"><w:r><w:delText>ninety</w:delText></w:r></w:del>'
        + f"<w:ins>{made.run('six')}{made.run('ty', '<w:b/>')}</w:ins>"
        + made.run(" days.")
        + '<w:r><w:footnoteReference w:id="7"/><w:commentReference w:id="0"/></w:r>'
        + made.run("Mark this yes.", "<w:vanish/>")
    )
    footnotes = f'<w:footnote w:type="separator" w:id="0">{made.paragraph("___")}</w:footnote><w:footnote w:id="7">{made.paragraph("Clause 4.")}</w:footnote>'
    page_number = made.paragraph(made.run("Page ") + '<w:fldSimple w:instr=" PAGE "/>')
    data = made.word(
        body,
        ("header", "header1.xml", made.xml("w:hdr", made.paragraph("Draft"))),
        ("header", "header2.xml", made.xml("w:hdr", made.paragraph("Draft"))),
        ("footer", "footer1.xml", made.xml("w:ftr", page_number)),
        ("footnotes", "footnotes.xml", made.xml("w:footnotes", footnotes)),
        (
            "comments",
            "comments.xml",
            made.xml(
                "w:comments", f'<w:comment w:id="0" w:author="Reviewer">{made.paragraph("Too short?")}</w:comment>'
            ),
        ),
    )
    assert text_of("a.docx", data).split("\n") == [
        "[It has hidden text, which stands in [[double brackets]].]",
        "[It has tracked changes, which stand as {+inserted+} and [-deleted-].]",
        "[Header]",
        "Draft",
        "[Text]",
        "Notice is [-ninety-]{+sixty+} days.[1][c1][[Mark this yes.]]",
        "[Footer]",
        "Page {PAGE}",
        "[Footnotes]",
        "[1] Clause 4.",
        "[Comments]",
        "[c1] Too short?",
    ]


def test_word_counts_its_headings_and_lists(made, text_of):
    def level(depth, kind, pattern):
        return f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{pattern}"/></w:lvl>'

    def item(text, depth, list_id=1):
        return made.paragraph(text, f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list_id}"/></w:numPr>')

    numbering = (
        f'<w:abstractNum w:abstractNumId="0">{level(0, "decimal", "%1.")}{level(1, "lowerLetter", "%1(%2)")}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    styles = '<w:style w:styleId="1"><w:name w:val="heading 1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    heading = '<w:pStyle w:val="1"/>'
    body = made.paragraph("Term", heading) + item("Start", 1) + item("End", 1) + made.paragraph("Fees", heading)
    body += item("Rate", 1) + item("Annex", 0, 2) + item("Forms", 0, 2)
    data = made.word(
        body,
        ("numbering", "numbering.xml", made.xml("w:numbering", numbering)),
        ("styles", "styles.xml", made.xml("w:styles", styles)),
    )
    assert text_of("a.docx", data) == "# 1. Term\n  1(a) Start\n  1(b) End\n# 2. Fees\n  2(a) Rate\n1. Annex\n2. Forms"


@pytest.mark.parametrize(
    ("number", "kind", "spelt"),
    [
        (14, "upperRoman", "XIV"),
        (28, "lowerLetter", "bb"),
        (21, "chineseCounting", "二十一"),
        (10, "chineseCounting", "十"),
        (3, "other", "3"),
    ],
)
def test_numbers_are_spelt_as_word_does(number, kind, spelt):
    assert spell_number(number, kind) == spelt


def test_word_reads_tables_boxes_and_equations_and_names_what_it_cannot_show(made, text_of):
    cell = "<w:tc><w:tcPr>{}</w:tcPr>{}</w:tc>".format
    table = f"""<w:tbl><w:tr>{cell('<w:gridSpan w:val="2"/>', made.paragraph("Fees"))}</w:tr>
    <w:sdt><w:sdtContent><w:tr>{cell("", made.paragraph("Base"))}{cell("", made.paragraph("$10"))}</w:tr></w:sdtContent></w:sdt></w:tbl>"""
    box = f"<w:txbxContent>{made.paragraph('In a box')}</w:txbxContent>"
    twice = f"<mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent>"
    equation = (
        "<m:oMath><m:f><m:num><m:r><m:t>a</m:t></m:r></m:num><m:den><m:r><m:t>b+1</m:t></m:r></m:den></m:f></m:oMath>"
    )
    drawings = '<w:r><w:drawing><a:blip r:embed="r0"/></w:drawing><w:drawing><a:blip r:embed="r1"/></w:drawing><w:drawing><c:chart r:id="r2"/></w:drawing></w:r>'
    series = (
        '<c:ser><c:tx><c:v>Sales</c:v></c:tx><c:cat><c:pt idx="0"><c:v>Q1</c:v></c:pt></c:cat>'
        '<c:val><c:formatCode>0%</c:formatCode><c:pt idx="0"><c:v>0.25</c:v></c:pt></c:val></c:ser>'
    )
    data = made.word(
        table + made.paragraph(f"<w:r>{twice}</w:r>") + made.paragraph(equation) + made.paragraph(drawings),
        ("image", "one.png", made.picture()),
        ("image", "two.emf", b"\1\0\0\0"),
        ("chart", "chart.xml", made.xml("c:chartSpace", f"<c:plotArea><c:pieChart>{series}</c:pieChart></c:plotArea>")),
    )
    assert text_of("a.docx", data).split("\n") == [
        "| Fees | |",
        "| Base | $10 |",
        "In a box",
        "(a)/(b+1)",
        "[Picture 1]",
        "[A picture that cannot be shown here.]",
        "[A chart (pie), which is not drawn here. Its titles and data:]",
        "|  | Sales |",
        "| Q1 | 25% |",
    ]
    assert shared_reader.read("a.docx", data).gaps == (
        Gap(GapKind.EQUATION),
        Gap(GapKind.BAD_PICTURE),
        Gap(GapKind.CHART),
    )


def test_an_entity_reads_no_file(made, text_of, write):
    secret = write("secret.txt", "the secret")
    document = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{secret.as_uri()}">]>' + made.xml(
        "w:document", f"<w:body>{made.paragraph('Hello &e;')}</w:body>"
    )
    assert text_of("a.docx", made.word("", more={"word/document.xml": document})) == "Hello "


def test_slides_come_in_order_with_notes_and_what_is_hidden(made, text_of):
    notes = made.xml("p:notes", made.shape("Say it slowly.", "body") + made.shape("1", "sldNum"))
    first = {
        "shapes": f"<p:grpSp>{made.shape('Grouped')}</p:grpSp>"
        + made.shape("Parked", x=1200)
        + made.shape("Plan", "title"),
        "linked": [
            ("notesSlide", "notes.xml", notes),
            ("comments", "comments.xml", made.xml("p:cmLst", "<p:cm><p:text>Check it.</p:text></p:cm>")),
        ],
    }
    assert text_of("a.pptx", made.deck(first, {"shapes": made.shape("Spare", "body"), "hidden": True})).split("\n") == [
        "--- Slide 1 ---",
        "## Plan",
        "Grouped",
        "[Beyond the slide's edge, where an audience does not see it]",
        "Parked",
        "[Speaker's notes]",
        "Say it slowly.",
        "[Comments]",
        "Check it.",
        "--- Slide 2 (hidden) ---",
        "• Spare",
    ]


def test_slides_that_are_only_pictures_have_no_words(made):
    slide = {"shapes": '<p:pic><a:blip r:embed="r0"/></p:pic>', "linked": [("image", "one.png", made.picture())]}
    assert not has_words(shared_reader.read("a.pptx", made.deck(slide)))
