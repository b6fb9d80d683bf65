import datetime
from decimal import Decimal

import pytest
import xlsxwriter

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.terms import Period
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.value import rates
from onemb_desktop.store import evidence

HEAD = (
    "AREA_TITLE,NAICS,NAICS_TITLE,OWN_CODE,OCC_CODE,OCC_TITLE,O_GROUP,H_MEAN,A_MEAN,H_PCT25,H_MEDIAN,H_PCT75,A_MEDIAN\n"
)
ROWS = """U.S.,000000,Cross-industry,1235,23-1010,Lawyers,broad,79,"164,320",40,60,#,"124,800"
U.S.,000000,Cross-industry,1235,23-1011,Lawyers,detailed,80.5,"167,440",40,60,#,"124,800"
U.S.,000000,Cross-industry,1235,25-1112,"Law Teachers, Postsecondary",detailed,*,"104,000",*,*,*,"99,000"
U.S.,000000,Cross-industry,1235,13-1020,Buyers,broad,31,,,,,
U.S.,000000,Cross-industry,1235,13-1020,Buyers,detailed,30,,,,,
U.S.,000000,Cross-industry,1235,27-2099,Entertainers,detailed,*,*,*,*,*,*
"""


@pytest.fixture
def library(path, project):
    def library(*files):
        library.result = import_files(path, files)
        return [wage for wage in rates.search(project()).wages if not wage.starter]

    return library


@pytest.fixture
def book(tmp_path):
    """Writes a workbook. Each sheet is rows, or a function that fills it."""

    def book(name, **sheets):
        with xlsxwriter.Workbook(tmp_path / name, {"default_date_format": "h:mm"}) as made:
            for title, rows in sheets.items():
                sheet = made.add_worksheet(title.replace("_", " "))
                if callable(rows):
                    rows(sheet)
                for number, row in enumerate(() if callable(rows) else rows):
                    sheet.write_row(number, 0, row)
        return tmp_path / name

    return book


@pytest.mark.parametrize("head", [HEAD, HEAD.lower(), HEAD.lower().replace("_", " ").replace("o group", "occ_group")])
def test_bls_signs_are_not_numbers_and_the_detailed_row_stands(library, write, head):
    _, lawyers, teachers, buyers = library(write("national_M2023_dl.csv", head + ROWS))
    assert (lawyers.code, lawyers.year, lawyers.region, lawyers.industry) == ("23-1011", 2023, "U.S.", "")
    assert dict(lawyers.figures) == {"mean": Decimal("80.5"), "median": 60, "p25": 40}
    assert (teachers.per, dict(teachers.figures)) == (Period.YEAR, {"mean": 104000, "median": 99000})
    assert (buyers.rate().wage, buyers.benefits_included) == (30, False)
    assert "Entertainers" in library.result.warnings[0]
    with pytest.raises(InputError, match="at or above the highest wage"):
        lawyers.rate("p75")


def test_bls_states_industries_and_owners_stay_apart(library, write):
    states = "ST,STATE,OCC_CODE,OCC_TITLE,H_MEAN\nVA,Virginia,23-1011,Lawyers,70\nWV,West Virginia,23-1011,Lawyers,50"
    owners = HEAD + "".join(f"U.S.,611000,Education,{n},23-1011,Lawyers,detailed,6{n},,,,,\n" for n in (2, 5))
    found = library(write("state_M2018_dl.csv", states), write("oesm22in4/owners.csv", owners))
    assert [(w.region, w.industry, w.year, w.rate().wage) for w in found] == [
        ("Virginia", "", 2018, 70),
        ("West Virginia", "", 2018, 50),
        ("U.S.", "Education (611000), state government", 2022, 62),
        ("U.S.", "Education (611000), private", 2022, 65),
    ]


def test_a_renamed_bls_workbook_keeps_its_year_and_equals_its_csv(library, book, write):
    rows = [["OCC_CODE", "OCC_TITLE", "H_MEAN"], ["23-1011", "Lawyers", 80.1]]
    notes = [["May 2023 OEWS Estimates"], ["occ_title", "The title"], ["h_mean", "Mean hourly wage"]]
    (wage,) = library(book("wages 2026.xlsx", data=rows, Field_Descriptions=notes))
    assert (wage.year, wage.rate().wage, library.result.warnings) == (2023, Decimal("80.1"), [])
    assert library(write("national_May2023_dl.csv", rows)) == [wage]
    assert library.result.files[0].repeated


def test_a_citys_guidelines_with_a_title_a_unit_and_two_header_rows(library, book):
    def fill(sheet):
        sheet.merge_range("B1:H1", "深圳市2024年人力资源市场工资指导价位")
        sheet.write("H2", "单位：元/月")
        sheet.merge_range("B3:B4", "序号")
        sheet.merge_range("C3:C4", "职业名称")
        sheet.merge_range("D3:H3", "分位值")
        sheet.write_row("D4", [0.1, "25%", "50%", 0.75, "90%"])
        sheet.write_row("B5", [1, "律师", 9000, 14000, 26000, 31000, "—"])
        sheet.write("B6", "注：不含社会保险。")

    (wage,) = library(book("guide.xlsx", Sheet1=fill))
    assert dict(wage.figures) == {"median": 26000, "p10": 9000, "p25": 14000, "p75": 31000}
    assert (wage.currency, wage.per, wage.region, wage.year) == ("CNY", Period.MONTH, "深圳市", 2024)
    assert (wage.source, library.result.warnings) == ("深圳市2024年人力资源市场工资指导价位", [])


@pytest.mark.parametrize(
    ("text", "terms", "statistic"),
    [
        (
            "工种,高位数（元/月）,中位数（元/月）,低位数（元/月）,平均数（元/月）\n律师,9,5,2,6",
            (6, "CNY", "month", False),
            "mean",
        ),
        ("单位：万元/年\n职业,10%分位,50%分位\n律师,8.5,20.25", (202500, "CNY", "year", False), "median"),
        ("2024年12月 工资价位 单位：元/人·月\n岗位,中位数\n律师,8000", (8000, "CNY", "month", False), "median"),
        ("职业,月薪,同比增长\n律师,8000,5%", (8000, "CNY", "month", False), ""),
        ("occupation,wage,currency,per,benefits_included\nActuary,90,EUR,hour,yes", (90, "EUR", "hour", True), ""),
        ('id,Job title,Mean annual salary,Employment\n1,Actuary,"£62,400",300', (62400, "GBP", "year", False), "mean"),
        (
            "occupation;hourly mean (EUR);annual mean (EUR)\nActuary;40,5;84240",
            (Decimal("40.5"), "EUR", "hour", False),
            "mean",
        ),
        (
            '{"occupation": "Actuary", "p50": 7000, "currency": "CHF", "per": "month"}',
            (7000, "CHF", "month", False),
            "median",
        ),
        ("# Pay\n\n| Role | Hourly rate |\n|---|---|\n| Actuary | $90 |", (90, "USD", "hour", False), ""),
    ],
)
def test_plain_wage_tables(library, write, text, terms, statistic):
    (wage,) = library(write("pay.csv", text))
    assert (wage.rate().terms, wage.rate().statistic) == (terms, statistic)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("occupation,median,currency\nActuary,7000,USD", "line 2.*hour, month or year"),
        ("A table from the Annual Survey\noccupation,median,currency\nA,70,GBP", "hour, month or year"),
        ("occupation,hourly wage\nActuary,70", "line 2.*no currency"),
        ("occupation,wage,currency\nA,70,USD\nB,lots,USD", "line 3.*not a number"),
        ("occupation,wage,currency\nA,70,USD\na,71,USD", "line 3.*line 2"),
        ("occupation,wage,currency\nA,0,USD", "more than zero"),
        ("occupation,wage,currency\n,70,USD", "names no occupation"),
        ("occupation,p25,p75,per,currency\nA,70,60,hour,USD", "25th percentile is above the 75th"),
        ("occupation,remarks\nA,none", "for wages one called"),
        (HEAD + ROWS.replace("80.5", "eighty"), "line 3.*H_MEAN"),
    ],
)
def test_a_bad_wage_table_imports_nothing(load, path, text, message):
    with pytest.raises(InputError, match=message):
        load(text)
    assert not path.exists()


def test_every_sheet_of_a_workbook_is_a_table(book, path, project):
    def rubric(sheet):
        sheet.write_row("B3", ["Task", "Criterion", "Criterion text", "Weight"])
        sheet.merge_range("B4:B5", "007")
        sheet.write_row("C4", [1, "Says 4.", 0.1 + 0.2])
        sheet.write_row("C5", [2, "Is rude.", -5])

    def hidden(sheet):
        sheet.write_column("A1", ["task", "old"])
        sheet.hide()

    hours = [["task", "hours", "occupation"], ["007", datetime.time(2, 30), "Actuary"]]
    pay = [["occupation", "hourly wage"], ["Actuary", "$90"]]
    file = book(
        "all.xlsx", Read_me=[["Fill in each sheet."]], Hours=hours, Rubric=rubric, Pay=pay, Old=hidden, Blank=[]
    )
    result = import_files(path, [file])
    read = evidence.read(project().db)
    (task,) = read.tasks
    assert (task.key, task.estimates[0].hours, task.rate.wage) == ("007", Decimal("2.5"), 90)
    assert list(read.criteria.weight) == [0.3, -5]
    assert result.warnings[0].endswith("“Read me”, “Old”.")


def test_a_workbooks_problems_name_the_sheet_and_row(book, path, write):
    file = book("all.xlsx", A=[["task"], ["a"]], B=[[], ["task", "hours"], ["a", "soon"]])
    with pytest.raises(InputError, match=r"all\.xlsx, sheet B, line 3"):
        import_files(path, [file])
    with pytest.raises(InputError, match="damaged"):
        import_files(path, [write("cut.xlsx", file.read_bytes()[:900])])


def test_a_cell_that_shows_an_error_is_not_empty(book, path):
    def fill(sheet):
        sheet.write_row("AA2", ["task", "criterion", "weight"])
        sheet.write_row("AA3", ["a", 1])
        sheet.write_formula("AC3", "=1/0", None, "#DIV/0!")

    with pytest.raises(InputError, match=r"line 3.*weight.*#DIV/0!"):
        import_files(path, [book("all.xlsx", Rubric=fill)])


def test_levels_stay_apart_and_totals_are_no_occupation(library, write):
    found = library(write("pay.csv", "工种,技能等级,中位数（元/月）\n电工,初级,5000\n电工,高级,8000\n合计,,13000"))
    assert [(wage.occupation, wage.source) for wage in found] == [
        ("电工 (初级)", "pay.csv"),
        ("电工 (高级)", "pay.csv"),
    ]


def test_estimates_with_a_range_or_steps(load, project):
    result = load(
        "task,low,likely,high,research,analysis,writing,checking\n"
        'a,90 min,2h30,"4,5",,,,\nb,,,,20 min,20 min,20 min,0\nc,,900,,,,,'
    )
    a, b, _ = (task.estimates[0] for task in evidence.read(project().db).tasks)
    assert (a.low, a.hours, a.high) == (Decimal("1.5"), Decimal("2.5"), Decimal("4.5"))
    assert (b.hours, [name for name, _ in b.steps]) == (1, ["research", "analysis", "writing"])
    assert result.warnings == ["table0.csv, line 4: 900 hours is over three months of full-time work."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("task,low,high\na,1,2", "likely hours are missing"),
        ("task,hours,high\na,3,2", "below the likely"),
        ("task,hours,research,writing\na,5,1,2", "add up to 3"),
        ("task,hours\na,2-3", "is a range"),
    ],
)
def test_an_estimate_that_contradicts_itself(load, text, message):
    with pytest.raises(InputError, match=f"line 2.*{message}"):
        load(text)


def test_a_judges_analysis_and_a_values_range_are_not_hours(load):
    assert load("task,value,currency,low,high\na,900,USD,800,1000").added.estimates == 0
    result = load("task,model,criterion,rater,rater_kind,mark,analysis\na,m,1,J,judge,yes,It says so.")
    assert (result.added.marks, result.added.estimates) == (1, 0)
