"""The return file. `RELEASED` is what release 0.1.0 wrote for `WORK`."""

import hashlib
import json
from decimal import Decimal

import jsonschema
import pytest

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.marking.marks import Flag, Mark, Quote
from onemb_desktop.domain.team.returns import Return, ReturnedEstimate, ReturnedFlag, ReturnedMark
from onemb_desktop.domain.terms import Answer, Provenance
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.formats.own.returns import model, return_file

WRITER = 2**63 - 1
FULL_MARK = Mark(Answer.YES, '甲 {"id":', Quote("Four", "is ", ".", "a.txt"))
HOURS = Estimate(
    None,
    Decimal("2.50"),
    Provenance.MODEL_LABELLED,
    Decimal(1),
    Decimal("1E+1"),
    (("writing", Decimal("2.5")),),
    "Long",
)
WORK = Return(
    "a" * 32,
    "b" * 32,
    "Ann",
    (
        *(
            ReturnedMark((10, answer.value), 5, (), "r", "c1", 7, Mark(answer), True, Provenance.GENUINE)
            for answer in Answer
            if answer <= Answer.NONE
        ),
        ReturnedMark((WRITER, 1), 6, ((10, 0), (10, 1)), "r", "c2", 8, FULL_MARK, False, Provenance.SIMULATED),
    ),
    (
        ReturnedEstimate((10, 6), 2, "t1", HOURS),
        ReturnedEstimate((10, 7), 1, "t2", Estimate(None, Decimal(3))),
        ReturnedEstimate((10, 8), 3, "t3", None),
    ),
    (
        ReturnedFlag((10, 9), 1, "t1", "c1", 7, Flag("unclear", "Why?")),
        ReturnedFlag((10, 10), 2, "t1", "c2", 8, None),
    ),
    {"r": 12.5},
    4,
)
RELEASED = rb"""{"format":"onemb-return","version":1,"project":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","packet":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","expert":"Ann","left_out":4,"seconds":{"r":12.5},"marks":[
{"id":"a:0","time":5,"alias":"r","criterion":"c1","revision":7,"answer":"no"},
{"id":"a:1","time":5,"alias":"r","criterion":"c1","revision":7,"answer":"yes"},
{"id":"a:2","time":5,"alias":"r","criterion":"c1","revision":7,"answer":"unsure"},
{"id":"a:3","time":5,"alias":"r","criterion":"c1","revision":7,"answer":"unscored"},
{"id":"a:4","time":5,"alias":"r","criterion":"c1","revision":7,"answer":"cleared"},
{"id":"a:5","time":5,"alias":"r","criterion":"c1","revision":7,"answer":"none"},
{"id":"7fffffffffffffff:1","time":6,"alias":"r","criterion":"c2","revision":8,"answer":"yes","replaces":["a:0","a:1"],"note":"\u7532 {\"id\":","quote":{"text":"Four","before":"is ","after":".","file":"a.txt"},"not_blind":true,"provenance":"simulated"}],"estimates":[
{"id":"a:6","edits":2,"task":"t1","hours":"2.50","low":"1","high":"10","steps":[["writing","2.5"]],"note":"Long","provenance":"model-labelled"},
{"id":"a:7","edits":1,"task":"t2","hours":"3"},
{"id":"a:8","edits":3,"task":"t3"}],"flags":[
{"id":"a:9","edits":1,"task":"t1","criterion":"c1","revision":7,"reason":"unclear","note":"Why?"},
{"id":"a:10","edits":2,"task":"t1","criterion":"c2","revision":8}],"hmac":"dd4533e4eeab378df1075e3d8922feccbb81ce36cc77ff0d544aafcde723f79f"}
"""


def tag(message):
    return hashlib.sha256(message).hexdigest()


def read(data):
    return return_file.read(return_file.envelope(data))


def altered(old, new):
    assert old.encode() in RELEASED
    return RELEASED.replace(old.encode(), new.encode(), 1)


def test_it_is_written_and_read_as_the_release_did():
    assert return_file.write(WORK, tag) == RELEASED
    assert read(RELEASED) == WORK
    sealed = return_file.envelope(RELEASED)
    assert (sealed.project, sealed.packet, sealed.expert, sealed.tag) == (
        "a" * 32,
        "b" * 32,
        "Ann",
        tag(sealed.message),
    )


def test_the_published_schema_is_the_models():
    schema = json.loads(locations.shipped("schemas", "return.schema.json").read_bytes())
    assert schema == model.schema(), "run packaging/schemas.py"
    jsonschema.validate(json.loads(RELEASED), schema)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"version":1', '"version":true'),
        ('"version":1', '"version":"1"'),
        ('"version":1,', ""),
        ('"hmac":', '"mac":'),
        ('"expert":"Ann"', '"expert":7'),
        ('"expert":"Ann"', '"expert":"\\ud800"'),
        ('"left_out":4', '"left_out":-1'),
        ('"left_out":4', '"left_out":4.0'),
        ('{"r":12.5}', '{"r":"12.5"}'),
        ('{"r":12.5}', "[]"),
        ('"marks":[', '"marks":[[],'),
        ('"marks":[', '"marks":' + "[" * 100_000),
        ('"id":"a:1"', '"id":"a:0"'),
        ('"id":"a:1"', '"id":"0a:00"'),
        ('"id":"a:1"', '"id":"a"'),
        ('"id":"a:1"', '"id":"-a:1"'),
        ('"id":"a:1"', '"id":"8000000000000000:1"'),
        ('"id":"a:1"', f'"id":"a:{2**63}"'),
        ('"time":5', f'"time":{2**63}'),
        ('"time":5', '"time":true'),
        ('"alias":"r",', ""),
        ('"revision":7', '"revision":"7"'),
        ('"answer":"no"', '"answer":"maybe"'),
        ('"answer":"no"', '"answer":"no","quote":null'),
        ('"answer":"no"', '"answer":"no","note":null'),
        ('"answer":"no"', '"answer":"no","note":"\\udc00"'),
        ('["a:0","a:1"]', "[1]"),
        ('"text":"Four",', ""),
        ('"file":"a.txt"', '"page":"1"'),
        ('"simulated"', '"invented"'),
        ('"edits":2', '"edits":-2'),
        ('"hours":"3"', '"hours":3'),
        ('"hours":"3"', '"hours":null'),
        ('"hours":"3"', '"hours":"0"'),
        ('"hours":"3"', '"hours":"NaN"'),
        ('"hours":"3"', '"hours":"1000000000000"'),
        ('"low":"1"', '"low":"-1"'),
        ('["writing","2.5"]', '["writing"]'),
        ('["writing","2.5"]', '["writing","0"]'),
        ('"unclear"', '"dull"'),
    ],
    ids=lambda text: text[:30],
)
def test_content_that_could_not_be_stored_is_refused(old, new):
    with pytest.raises(InputError, match="damaged or altered"):
        read(altered(old, new))


@pytest.mark.parametrize("data", [RELEASED[:-20], b'["onemb-return"]', b'"onemb-return"', b"onemb-return\xff"])
def test_what_is_not_a_whole_object_is_refused(data):
    with pytest.raises(InputError, match="damaged or altered"):
        return_file.envelope(data)


def test_a_newer_version_is_named_whatever_else_it_holds():
    with pytest.raises(InputError, match="newer onemb"):
        return_file.envelope(b'{"format":"onemb-return","version":3}')


@pytest.mark.parametrize("seconds", ["-1", "1e9", "NaN", "Infinity"])
def test_an_impossible_time_does_not_cost_the_marks(seconds):
    work = read(altered('{"r":12.5}', f'{{"r":{seconds},"s":3}}'))
    assert (work.seconds, work.marks) == ({"s": 3.0}, WORK.marks)
