import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from onemb_desktop.documents.excerpts import excerpts_of
from onemb_desktop.documents.model import Kind
from onemb_desktop.documents.reading import shared_reader
from onemb_desktop.documents.sheets import CellRange, Layout, Sheet, SheetCell, address_of, ranges_of, read_range
from onemb_desktop.domain.documents import Gap, GapKind


def test_a_workbook_has_formats_formulas_and_all_that_is_hidden(made, text_of):
    def fill(book):
        sheet = book.add_worksheet("Model")
        money = book.add_format({"num_format": '"$"#,##0', "bg_color": "#ADD8E6"})
        sheet.write_row("A1", [1200.5, 800], money)
        sheet.write_formula("C1", "=A1+B1", None, 2000.5)
        sheet.write_datetime("A2", datetime.date(2026, 3, 4), book.add_format({"num_format": "d mmm yyyy"}))
        sheet.write_string("B2", "=not a formula")
        sheet.write("A3", "Spare")
        sheet.set_row(2, None, None, {"hidden": True})
        sheet.set_column("B:B", None, None, {"hidden": True})
        sheet.write_comment("A1", "Reviewer:\nFrom the lease.", {"author": "Reviewer"})
        sheet.data_validation("D1", {"validate": "list", "source": ["Yes", "No"]})
        hidden = book.add_worksheet("Workings")
        hidden.write("B2", True)
        hidden.hide()
        book.define_name("Rent", "=Model!$A$1")

    assert text_of("a.xlsx", made.workbook(fill)).split("\n") == [
        '--- Sheet "Model"; hidden columns: B ---',
        "A1: $1,201 [1200.5] | B1: $800 | C1: 2000.5 [=A1+B1]",
        "A2: 4 Mar 2026 | B2: =not a formula",
        "A3: Spare [hidden row]",
        "[Fills: #add8e6 A1:B1]",
        '--- Sheet "Workings" (hidden) ---',
        "B2: TRUE",
        "[Comments on Model]",
        "A1: From the lease.",
        "[What may be entered in Model]",
        'D1: list "Yes,No"',
        "[Named ranges]",
        "Rent: Model!$A$1",
    ]


def test_a_formula_with_no_saved_value_is_never_zero_or_blank(made, text_of):
    with_zero = made.workbook(lambda book: book.add_worksheet("S").write_row("A1", [2, "=A1*3"]))
    for data in (with_zero, made.unsaved_workbook(S=[[2, "=A1*3"]])):
        assert text_of("a.xlsx", data).endswith("A1: 2 | B1: =A1*3 [no saved value]")
        assert shared_reader.read_calculated("a.xlsx", data).gaps == (Gap(GapKind.UNCALCULATED),)


@pytest.mark.usefixtures("with_libreoffice")
def test_libreoffice_calculates_what_is_missing_and_keeps_the_models_mistakes(made):
    data = made.workbook(
        lambda book: book.add_worksheet("S").write_row("A1", [7, "=A1*3", "=Undefined*2", '=IF(A1>9,1,"")'])
    )
    document = shared_reader.read_calculated("a.xlsx", data)
    assert [cell.shown for cell in document.sheets[0]] == ["7", "21", "#NAME?", ""]
    assert (document.calculated, document.gaps) == (3, ())


@pytest.mark.parametrize("formula", ["=IFERROR(XLOOKUP(1,A1,A1),0)", '=WEBSERVICE("x")', "=[1]Other!A1"])
def test_nothing_is_calculated_where_libreoffice_could_differ_from_excel(made, formula):
    assert shared_reader.read("a.xlsx", made.unsaved_workbook(S=[[1, "=A1"]])).can_be_calculated
    assert not shared_reader.read("a.xlsx", made.unsaved_workbook(S=[[1, "=A1", formula]])).can_be_calculated


def test_an_opening_has_the_first_rows_and_every_sheets_name(made):
    data = made.unsaved_workbook(First=[[row] for row in range(300)], Second=[["x"]])
    opening = shared_reader.read_opening("a.xlsx", data)
    assert not opening.is_whole
    assert [(sheet.name, sheet.rows) for sheet in opening.sheets] == [("First", 50), ("Second", 0)]


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "gb18030"), ("\t", "utf-16")])
def test_a_csv_is_a_sheet_however_it_was_saved(delimiter, encoding):
    text = f'合同金额{delimiter}备注\r\n"1,5"{delimiter}"甲方\n乙方"\r\n'
    [sheet] = shared_reader.read("a.csv", text.encode(encoding)).sheets
    assert [(cell.address, cell.shown) for cell in sheet] == [
        ("A1", "合同金额"),
        ("B1", "备注"),
        ("A2", "1,5"),
        ("B2", "甲方\n乙方"),
    ]


def test_a_csv_with_an_unclosed_quote_stays_text():
    assert shared_reader.read("a.csv", b'a,b\n"1,2\n3,4\n').kind is Kind.TEXT


def test_a_judges_words_are_placed_in_their_cells(made):
    [excerpt] = excerpts_of(shared_reader.read("a.xlsx", made.unsaved_workbook(Model=[["Debt", 45], ["Net debt", 35]])))
    places = [excerpt.place_of(words) for words in ("net debt", "B2: 35", "A2: Net debt | B2: 35", "equity")]
    assert places == ["Model!A2", "Model!B2", "Model!A2:B2", None]


POSITIONS = st.sets(st.tuples(st.integers(0, 6), st.integers(0, 30)), max_size=40).map(sorted)


@given(POSITIONS)
def test_each_cell_is_found_again_from_its_text_and_its_address(positions):
    cells = [
        SheetCell(row, column, "" if (row + column) % 5 == 0 else f"v {row} {column}") for row, column in positions
    ]
    sheet = Sheet("S", cells, Layout())
    for cell in cells:
        own = read_range(address_of(cell.row, cell.column))
        assert own == CellRange(cell.row, cell.column, cell.row, cell.column)
        assert sheet.text[slice(*sheet.span_of(own))] == cell.shown
        assert not cell.shown or sheet.cells_in(sheet.span_of(own)) == [cell]


@given(POSITIONS)
def test_ranges_cover_their_cells_exactly_once(positions):
    ranges = ranges_of(SheetCell(row, column, "x") for row, column in positions)
    covered = [
        (row, column)
        for one in ranges
        for row in range(one.top, one.bottom + 1)
        for column in range(one.left, one.right + 1)
    ]
    assert sorted(covered) == positions


def test_a_format_loses_no_sign_value_or_hour(made, text_of):
    def fill(book):
        sheet = book.add_worksheet("S")
        for column, (value, code) in enumerate([(-5, "0;[Red]0"), (42, ";;;"), (1.5, "[h]:mm")]):
            sheet.write(0, column, value, book.add_format({"num_format": code}))

    assert text_of("a.xlsx", made.workbook(fill)).split("\n")[1:] == [
        "A1: 5 [-5] | B1: [42] | C1: 36:00",
        "[Text colours: #ff0000 A1]",
    ]
