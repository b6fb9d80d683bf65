import csv
import json

import jsonschema
import pytest

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import CriterionRecord, TaskRecord, ValueRecord
from onemb_desktop.formats.containers.source import Context
from onemb_desktop.formats.recognising import recognise
from onemb_desktop.formats.table import columns

CLEAN = 'task,criterion,criterion_text,weight\n007,NA,"Café, ""so""",-1.5\n'
ROW = '{"task": "007", "criterion": "NA", "criterion_text": "Café, \\"so\\"", "weight": -1.5}'


def records(path):
    context = Context()
    found = [record._replace(line=0) for file in recognise([path], context) for record in file.records]
    context.problems.raise_any()
    return found


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((CLEAN, name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        (CLEAN.replace("\n", "\r\n"), "utf-8"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        ("Rubric, December,,,\n,,,\n" + CLEAN + ",,,\n\n", "utf-8"),
        ('sep=;\nTask ID;Criterion;Criterion Text;Points\n007;NA;"Café, ""so""";−1,5', "utf-8"),
        ('task\tcriterion\tcriterion_text\tweight\t\n 007 \tNA\tCafé, "so"\t(1.5)\t', "utf-8"),
        (
            '# Notes\n\n| task | criterion | criterion_text | weight |\n|:--|--|--|--:|\n| 007 | NA | Café, "so" | -1.5 |',
            "utf-8",
        ),
        (f"\n{ROW}\n\n", "utf-8"),
        (f"// exported\n```json\n{ROW}\n```", "utf-8"),
        (f"```csv\n{CLEAN}```\n", "utf-8"),
        (CLEAN.replace("NA", "NA\0"), "utf-8"),
        (f"[\n{ROW}\n]", "utf-8-sig"),
        (f'{{"rows": [{ROW}]}}', "utf-8"),
    ],
)
def test_however_it_was_saved_it_reads_the_same(write, text, encoding):
    assert records(write("saved.txt", text, encoding)) == records(write("clean.csv", CLEAN))


def test_ids_stay_text(write):
    assert [r.task for r in records(write("t.csv", "task\n7.0\n7.10\nv1.0"))] == ["7", "7.10", "v1.0"]
    task, criterion = records(write("clean.csv", CLEAN))
    assert (task, criterion.ref[:2], criterion.weight) == (TaskRecord(0, "007"), ("NA", 'Café, "so"'), -1.5)


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ('task,value,currency\na,"5,793",USD\nb,"$1,200.50",USD', [5793, 1200.5]),
        ("task;value;currency\na;5.793;EUR\nb;1 200,50 €;EUR", [5793, 1200.5]),
        ("task;value;currency\na;5,793;EUR\nb;2,5;EUR", [5.793, 2.5]),
    ],
)
def test_a_separator_is_read_as_the_rest_of_the_file_uses_it(write, text, amounts):
    assert [float(r.value.amount) for r in records(write("t.csv", text)) if isinstance(r, ValueRecord)] == amounts


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("task;hours\na;1.250", "line 2.*could be 1250"),
        ('task,prompt\na,ok\nb,"never closed\nc,x', "line 3: A quotation mark"),
        ("task,hours\na,2,5", "line 2: There are more cells"),
        ("task,weight,Weight\na,1,2", "Two columns"),
        ('{"task": "a"}\n{"task": "b", "prom', "line 2: This is not valid JSON"),
        ('[{"task": "a"},', "cut short"),
        ('{"task": "a", "task": "b"}', "given twice"),
        ("task,hours\na,inf", "not a number"),
        ("task,hours\na,0", "more than zero"),
        ("name,age\nx,1", "needs a column called “task”"),
        ("", "no rows"),
        (b"\x89PNG\0\0\0\rIHDR\0\0\1\2" * 9, "not a text file"),
    ],
)
def test_what_cannot_be_read_is_named(write, content, message):
    with pytest.raises(InputError, match=message):
        records(write("t.csv", content))


def test_unknown_fields_are_kept_and_long_cells_are_whole(write):
    long = "line\n" * 400_000 + "end"
    found = records(write("t.jsonl", json.dumps({"task": 7.0, "criterion_text": long, "author": "x\ud800"})))
    criterion = next(record for record in found if isinstance(record, CriterionRecord))
    assert (criterion.task, criterion.ref.text, json.loads(criterion.meta)) == ("7", long, {"author": "x\ufffd"})


def test_the_schema_lists_every_column_and_fits_the_sample():
    schema = json.loads(locations.shipped("schemas", "table-row.schema.json").read_text("utf-8"))
    assert schema["properties"].keys() == columns.SYNONYMS.keys()
    validator = jsonschema.Draft202012Validator(schema)
    for path in locations.shipped("resources", "sample").glob("*.csv"):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                validator.validate(row)
