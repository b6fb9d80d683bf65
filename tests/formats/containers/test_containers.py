import csv
import gzip
import io
import json
import os
from contextlib import suppress
from decimal import Decimal
from zipfile import ZipFile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import MarkRecord
from onemb_desktop.domain.terms import Answer
from onemb_desktop.formats import limits
from onemb_desktop.formats.containers import parquet
from onemb_desktop.formats.containers.source import Context
from onemb_desktop.formats.containers.text_file import TextFile
from onemb_desktop.formats.recognising import recognise
from onemb_desktop.formats.table import plain_table, row_parts

HEADER = ["task", "model", "criterion", "weight", "rater", "rater_kind", "mark"]
ROWS = [["7", "模型", "a", -1.5, "E", "expert", "yes"], ["7", "模型", "b", 0.1, "E", "expert", "no"]]


def records(path, warnings=None):
    context = Context(warn=(warnings if warnings is not None else []).append)
    found = [record._replace(line=0) for file in recognise([path], context) for record in file.records]
    context.problems.raise_any()
    return [record._replace(word="") if isinstance(record, MarkRecord) else record for record in found]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def as_json_lines(rows):
    return "\n".join(json.dumps(dict(zip(rows[0], row, strict=True))) for row in rows[1:]).encode()


def as_markdown(rows):
    return "\n".join("|".join(map(str, row)) for row in [rows[0], ["-"] * len(rows[0]), *rows[1:]]).encode()


def as_parquet(rows):
    file = io.BytesIO()
    pq.write_table(pa.table(list(zip(*rows[1:], strict=True)), names=rows[0]), file)
    return file.getvalue()


def as_workbook(rows, finish=lambda _: None):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        finish(sheet)
    return file.getvalue()


CONTAINERS = (as_csv, as_json_lines, as_markdown, as_parquet, as_workbook)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("save", CONTAINERS)
def test_every_container_reads_the_same_whatever_its_name(write, save, pack):
    clean = records(write("clean.csv", [HEADER, *ROWS]))
    assert records(write("saved", pack(save([HEADER, *ROWS])))) == clean
    assert records(write("in/saved.CSV.gz", pack(save([HEADER, *ROWS]))).parent) == clean


@pytest.mark.parametrize("save", CONTAINERS)
def test_every_container_takes_what_people_type(write, save):
    typed = [
        ["Task ID", " MODEL", "Criterion", "Points", "Rater", "Rater Type", "Verdict"],
        ["7.0", "模型", "a", "−1,5", "E", "Expert", "YES"],
        [""] * 7,
        ["7.0", "模型", "b", "0,1", "E", "Expert", "No"],
    ]
    assert records(write("typed", save(typed))) == records(write("clean.csv", [HEADER, *ROWS]))


def test_parquet_values_are_as_in_json(tmp_path):
    columns = {
        "task": pa.array(["a"]).dictionary_encode(),
        "weight": pa.array([0.1], pa.float32()),
        "hours": [float("nan")],
        "rubric": [[{"points": 2.5, "tags": ["x"]}]],
        "about": pa.array([[("k", 1)]], pa.map_(pa.string(), pa.int64())),
        "__index_level_0__": [4],
    }
    pq.write_table(pa.table(columns), path := tmp_path / "t.parquet")
    row = {"task": "a", "weight": Decimal("0.1"), "hours": None, "about": {"k": 1}}
    row["rubric"] = [{"points": Decimal("2.5"), "tags": ["x"]}]
    assert list(parquet.ParquetFile(path, "t", Context()).rows()) == [(1, row)]


def test_the_guard_before_a_formula_is_taken_off(write):
    found = records(write("t.csv", "task,prompt\na,'=1+1\nb,'Tis so\nc,''@x"))
    assert [record.prompt for record in found] == ["=1+1", "'Tis so", "'@x"]


def test_merged_cells_fill_their_rows_and_columns(write):
    def merge(sheet):
        sheet.merge_range("A1:E1", "Our rubric")
        sheet.merge_range("D2:E2", "prompt")
        sheet.merge_range("A3:E3", "Part one")
        sheet.merge_range("B4:C5", "Law")
        sheet.merge_range("D4:E4", "Why?")

    rows, warnings = [[], ["task", "domain", "subset"], [], ["a"], ["b"]], []
    found = records(write("t.xlsx", as_workbook(rows, merge)), warnings)
    assert found == records(write("t.csv", "task,domain,subset,prompt\na,Law,Law,Why?\nb,Law,Law,"))
    assert warnings == [
        "t.xlsx: Rows merged across the whole table were passed over: “Part one”.",
        "t.xlsx: Rows above the header were passed over: “Our rubric”.",
    ]


@pytest.mark.parametrize("cell", ["XFD1048576", "Z1000000"])
def test_a_far_off_cell_is_named_but_a_coloured_one_is_harmless(write, cell):
    with pytest.raises(InputError, match=f"reaches to cell {cell}"):
        records(write("t.xlsx", as_workbook([["task"], ["a"]], lambda sheet: sheet.write(cell, "x"))))
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["task", "a"])
        sheet.write_blank(cell, None, book.add_format({"bg_color": "red"}))
    assert len(records(write("t.xlsx", file.getvalue()))) == 1


@pytest.mark.parametrize(
    ("limit", "value", "content", "message"),
    [
        ("FILE_MB", 0, b"task\na", "larger than 0 MB"),
        ("UNPACKED_MB", 1, gzip.compress(b"task\n" + b"a\n" * 2**20), "unpacks to more than 1 MB"),
        ("UNPACKED_MB", 1, as_parquet([["task"], *[["a" * 2000]] * 1000]), "unpacks to more than 1 MB"),
        ("PIECE_MB", 1, as_workbook([["task"], *([f"{n:30000}"] for n in range(40))]), "unpacks to more than 1 MB"),
        *(("ROWS", 2, save([["task", "title"], *[["a", "b"]] * 5]), "than 2 rows") for save in CONTAINERS[:4]),
        *(("TEXT", 9, save([["task", "prompt"], ["a", "b" * 10]]), "prompt.*than 9 char") for save in CONTAINERS),
        ("ROW", 50, b"task,prompt\na," + b"b" * 99, "line 2: .*longer than 50"),
        ("ROW", 50, b'task,prompt\na,"' + b"b\n" * 99, "line 2: .*longer than 50"),
        ("JSON_VALUE", 50, b'{"task": "' + b"b" * 99, "longer than 50"),
        ("NESTING", 5, b'{"task": "a", "x": [[[[[1]]]]]}', "more than 5 deep"),
        ("NESTING", 5, b'{"task": "a", "x": ' + b"[" * 99_999, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_past_a_limit_a_file_is_refused(write, monkeypatch, limit, value, content, message):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(InputError, match=message):
        records(write("t", content))


def test_a_folder_import_stays_inside_the_folder(write, link):
    outside, folder = write("outside/secret.csv", "task\nsecret"), write("in/t.csv", "task\na").parent
    link(folder / "file.csv", outside)
    link(folder / "folder", outside.parent)
    if hasattr(os, "mkfifo"):
        os.mkfifo(folder / "pipe.txt")
    assert [record.task for record in records(folder)] == ["a"]


GZIP_START = b"\x1f\x8b"
SAMPLES = [pack(save([HEADER, *ROWS])) for save in CONTAINERS for pack in (bytes, gzip.compress)]


@given(st.integers(0, len(SAMPLES) - 1), st.floats(0, 1), st.integers(0, 40), st.binary(max_size=4))
def test_a_damaged_file_is_refused_by_name_or_gives_no_more_marks_than_it_had(
    tmp_path_factory, sample, where, cut, junk
):
    whole = SAMPLES[sample]
    start = int(where * len(whole))
    damaged = whole[:start] + junk + whole[start + cut :]
    path = tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(damaged)
    refusal = None
    try:
        marks = [record for record in records(path) if isinstance(record, MarkRecord)]
    except InputError as error:
        refusal = str(error)
    if refusal is not None:
        assert damaged != whole
        assert "damaged" in refusal or "no rows" in refusal
    elif whole.startswith(GZIP_START):  # its checksum lets no change through
        assert [(mark.criterion.key, mark.answer) for mark in marks] == [("a", Answer.YES), ("b", Answer.NO)]
    else:
        assert len(marks) <= len(ROWS)


CELLS = {
    "task": ["t", "u"], "domain": ["", "Law"], "model": ["m", "n"], "response": ["", "Four."], "weight": ["", -1, -2],
    "criterion": ["a", "1.10", ""], "criterion_text": ["x"], "rater": ["E", "F"], "mark": ["yes", "pass", "no", ""],
    "blind_mark": ["", "", "no"], "note": ["", " ", "Why"], "hours": ["", "", "2"], "colour": ["", "red"],
}  # fmt: skip


@given(st.lists(st.tuples(*map(st.sampled_from, CELLS.values())), min_size=10, max_size=30), st.randoms())
def test_remembering_what_rows_repeat_changes_no_record(tmp_path_factory, rows, dice):
    mixed = [[dice.choice(pair) for pair in zip(rows[0], row, strict=True)] for row in rows]
    path = tmp_path_factory.getbasetemp() / "repeats.csv"
    path.write_bytes(as_csv([list(CELLS), *rows, *mixed, *rows]))
    remembered = list(plain_table.read(TextFile(path, "t", Context())))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(row_parts, "_BYTES_REMEMBERED", 0)
        assert list(plain_table.read(TextFile(path, "t", Context()))) == remembered


def test_a_workbook_that_declares_an_unknown_encoding_is_no_crash(write):
    changed = io.BytesIO()
    with ZipFile(io.BytesIO(as_workbook([HEADER, *ROWS]))) as book, ZipFile(changed, "w") as copy:
        for name in book.namelist():
            copy.writestr(name, book.read(name).replace(b"UTF-8", b"Z9"))
    with suppress(InputError):
        assert records(write("t.xlsx", changed.getvalue())) == records(write("clean.csv", [HEADER, *ROWS]))


@pytest.mark.parametrize("padding", [1, 3 << 20], ids=["short", "long"])
def test_rows_are_found_inside_a_wrapper_however_long_it_is(write, padding):
    rows = [dict(zip(HEADER, row, strict=True)) | {"note": "n" * padding} for row in ROWS]
    wrapper = {"logs": ["x" * padding] * 2, "about": [{"a": 1}], "run": {"name": "r", "rows": rows}, "end": 1}
    context = Context()
    source = TextFile(write("t.json", json.dumps(wrapper, indent=1)), "t", context)
    assert [row["criterion"] for _, row in source.rows()] == ["a", "b"]
    assert list(context.unused["t"]) == ["logs", "about", "run.name", "end"]
    with pytest.raises(InputError, match="cut short"):
        records(write("cut.json", json.dumps(wrapper)[:-1]))


@pytest.mark.parametrize(
    ("cells", "prompts"),
    [
        (['"Heron" is the boat.', "Two."], ['"Heron" is the boat.', "Two."]),
        (['"An open quote', 'Five feet 2"'], ['"An open quote', 'Five feet 2"']),
        (['"Say ""hi"""', '"Two\nlines"'], ['Say "hi"', "Two\nlines"]),
    ],
)
def test_quotes_in_a_tsv_are_text_unless_they_enclose_cells(write, cells, prompts):
    rows = "".join(f"t{number}\t{cell}\n" for number, cell in enumerate(cells))
    assert [record.prompt for record in records(write("t.tsv", "task\tprompt\n" + rows))] == prompts


def test_a_name_may_stand_twice_and_a_row_of_low_and_high_is_no_header(write):
    source = TextFile(write("t.csv", ",level,level\n1,low,high\n2,note,low"), "t", Context())
    assert next(source.rows()) == (2, {"#1": "1", "level": "low", "level (2)": "high"})


@pytest.mark.parametrize("result", ["", 0])
def test_a_formula_with_no_saved_value_is_no_empty_cell(write, result):
    def book(cell, value=result):
        rows = [[*HEADER, "spare"], *ROWS]
        return write("t.xlsx", as_workbook(rows, lambda sheet: sheet.write_formula(cell, "=-2*5", None, value)))

    with pytest.raises(InputError, match=r"line 3: Cell D3 has a formula with no saved value\. Open"):
        records(book("D3"))
    warnings = []
    records(book("H3"), warnings)
    assert "not read, in H3" in warnings[0]
    assert -10 in [getattr(record, "weight", None) for record in records(book("D3", -10))]
