import re
import shutil
import subprocess

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from onemb_desktop.domain.figure import Figure
from onemb_desktop.domain.report.options import Paper
from onemb_desktop.pdf import line_breaking, render
from onemb_desktop.pdf.blocks import Contents, NewPage, Style, Text
from onemb_desktop.pdf.fonts import Fonts
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.tables import Cell, Column, Headline, Table, Tone

LETTERS = "aW1 -/_(.%)\n\t“”甲，（"


def table(title, rows, columns=None):
    columns = columns or [f"Column{n}" for n in range(len(rows[0]))]
    return Table(title, tuple(map(Column, columns)), tuple(tuple(map(Cell, row)) for row in rows))


def typeset(*blocks, paper=Paper.A4):
    """Each page's text, once it is seen that every letter lies within the margins."""
    document, texts = pypdfium2.PdfDocument(render.render(blocks, "Title", "", paper)[0]), []
    for page in document:
        text, (width, height) = page.get_textpage(), page.get_size()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert 54 < left < right < width - 54
            assert 26 < bottom < top < height - 42
        texts.append(text.get_text_range().replace("\r", ""))
    return texts


@pytest.fixture(scope="module")
def fonts():
    return Fonts([LETTERS])


@given(text=st.text(LETTERS, max_size=80), room=st.integers(12, 200))
def test_wrapping_loses_no_letter_and_overruns_no_line(fonts, text, room):
    wrapped = line_breaking.wrap([line_breaking.Span(text)], 10, room, fonts)
    printed = "".join(span.text for line in wrapped for span in line)
    assert "".join(fonts.as_printed(printed).split()) == "".join(fonts.as_printed(text).split())
    assert all(line_breaking.width_of(line, 10, fonts) <= room + 0.01 for line in wrapped)


def test_chinese_breaks_between_characters_but_not_before_punctuation():
    assert line_breaking.split_words("甲，乙（丙）gpt-5 0.5 a-b") == [
        "甲，",
        "乙",
        "（丙）",
        "gpt-5 ",
        "0.5 ",
        "a-",
        "b",
    ]


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_contents_bookmarks_and_footers_give_the_true_pages(paper, size):
    blocks = [Text("Title", Style.TITLE), NewPage(), Contents("Contents")]
    for n in range(14):
        heading = Text(f"Part {n}.", Style.SUBSECTION if n % 2 else Style.SECTION)
        blocks += [heading, Headline(f"Lead {n}."), table(f"Table {n}.", [[f"row {n}.{r}."] for r in range(5 + 3 * n)])]
    pages = typeset(*blocks, paper=paper)
    document = pypdfium2.PdfDocument(render.render(blocks, "Title", "", paper)[0])
    assert tuple(map(round, document[0].get_size())) == size
    assert all(text.endswith(f"Page {n} of {len(pages)}") for n, text in enumerate(pages, 1))
    bookmarks = list(document.get_toc())
    assert [(one.get_title(), one.level) for one in bookmarks] == [(f"Part {n}.", n % 2) for n in range(14)]
    for n, bookmark in enumerate(bookmarks):
        number = bookmark.get_dest().get_index() + 1
        if bookmark.level:
            assert int(re.search(rf"Part {n}\.\s*(\d+)", pages[1])[1]) == number
        assert f"Part {n}.\nLead {n}.\nTable {n}.\nColumn0\nrow {n}.0.\nrow {n}.1." in pages[number - 1]


def test_a_long_cell_keeps_its_lines_and_runs_over_pages_under_its_header():
    prompt = [f"Line {n} <b>&amp;</b>" for n in range(200)]
    pages = typeset(table("Judge", [["Prompt", "\n".join(prompt)], ["Name", "x" * 900]], ["Setting", "Value"]))
    assert re.findall(r"Line \d+ .*", "\n".join(pages)) == prompt
    assert "".join(pages).count("x") == 900
    assert len(pages) >= 3
    assert all(text.startswith("Judge (continued)\nSetting Value") for text in pages[1:])


def test_a_wide_table_comes_in_parts_that_repeat_its_first_column():
    text = "\n".join(typeset(table("Wide", [["Name", *(f"{n}.25%" for n in range(100, 135))]])))
    assert re.findall(r"(\d+)\.25%", text) == [str(n) for n in range(100, 135)]
    assert text.count("Name") == text.count("Wide") > 1


def test_a_long_chart_is_split_on_one_axis():
    rows = tuple((f"model{n}.", Figure(n / 100), Tone.ACCENT) for n in range(100))
    pages = typeset(IntervalChart("Scores", "score", rows))
    assert re.findall(r"model\d+\.", "".join(pages)) == [name for name, _, _ in rows]
    assert ["00.20.40.60.81" in "".join(text.split()) for text in pages] == [True] * 3


@pytest.mark.parametrize("paper", Paper)
def test_a_full_opening_is_set_tighter_to_stay_on_one_page(paper):
    limits = [Text(f"Limit {n}. " + "It goes on. " * 12, Style.POINT) for n in range(25)]
    first, _ = typeset(Text("Title", Style.TITLE), *limits, NewPage(), Text("More"), paper=paper)
    assert "Limit 24." in first


@pytest.mark.skipif(not shutil.which("pdffonts"), reason="needs poppler-utils")
def test_every_font_is_embedded_and_a_missing_glyph_is_named(write):
    data, fonts = render.render([Text("甲 \U0010fffd", Style.SECTION)], "乙", "", Paper.A4)
    assert "\U0010fffd" in fonts.missing
    listed = subprocess.run(
        ["pdffonts", write("r.pdf", data)], capture_output=True, encoding="utf-8", check=True
    ).stdout
    assert {line.split()[-5] for line in listed.splitlines()[2:]} == {"yes"}
