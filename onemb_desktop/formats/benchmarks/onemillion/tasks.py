"""$OneMillion-Bench's tasks: an array of them, or one to a file. Any of them may carry results."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import CriterionRecord, CriterionRef, Record, TaskRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.formats.benchmarks.onemillion import names
from onemb_desktop.formats.benchmarks.onemillion.marks import NumberedCriterion, ResultsReader
from onemb_desktop.formats.containers.nested_fields import (
    Fields,
    as_list,
    as_names,
    as_object,
    each_criterion,
    each_row,
    has,
    lists,
    unpacked,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "onemillion-tasks"
_PUBLISHED = {"rubric_number": int, "rubric_detail": str, "rubric_weight": int, "rubric_tag": str}
"""A criterion as the benchmark itself writes one."""
_NAMES, _KINDS = list(_PUBLISHED), list(_PUBLISHED.values())


def recognises(source: Source) -> bool:
    return lists(source, "rubrics", "rubric_detail") or (has(source, "case_id", "rubrics") and source.layout == "json")


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda _: False)
    marks = ResultsReader(source, numbers)
    yield from each_row(source, lambda line, row: _task(line, row, numbers, marks))
    marks.warn()


def _task(line: int, row: Row, numbers: cells.Numbers, marks: ResultsReader) -> Iterator[Record]:
    fields = Fields(row)
    subset = fields.take(cells.name, "language")
    key = fields.take(cells.name, "id")
    if not key:  # case numbers repeat across the two languages
        key = "-".join(filter(None, (subset, fields.need(cells.name, "case_id"))))
    (domain, tags), sensitivity, as_of = fields.take(_tags, "tags") or (("", ()), None, None)
    prompt = fields.need(cells.text, "question", "prompt")
    fields.drop("prompt", "rubric_auto_vs_human")  # the grader's copy of the question, and its comparison of the marks
    rubric: dict[str, NumberedCriterion] = {}

    def criterion(item: Fields) -> CriterionRecord:
        number = item.take(cells.name, "rubric_number") or str(len(rubric) + 1)
        if number in rubric:
            raise InputError(tr("The number {number} is given to two criteria.", number=quoted(number)))
        ref = CriterionRef(item.take(cells.name, "criterion_id") or number, item.need(cells.text, "rubric_detail"))
        weight = item.need(numbers.any, "rubric_weight")
        types = item.take(_types, "rubric_tag", "rubricLabel")
        rubric[number] = NumberedCriterion(ref, weight, item.take(as_object, "scores") or {})
        rationale = item.take(cells.text, "rationale")
        return CriterionRecord(line, key, ref, float(weight), types, rationale, meta=item.rest())

    def as_published(item: Any) -> CriterionRecord | None:
        if type(item) is not dict or list(item) != _NAMES or list(map(type, item.values())) != _KINDS:
            return None
        number, text, weight, tag = item.values()
        try:
            text, weight, types = cells.text(text), numbers.any(weight), _types_named(tag)
        except InputError:
            return None
        if not text or (number := str(number)) in rubric:
            return None
        ref = CriterionRef(number, text)
        rubric[number] = NumberedCriterion(ref, weight, {})
        return CriterionRecord(line, key, ref, float(weight), types)

    criteria = each_criterion(fields.take(as_list, "rubrics") or (), criterion, as_published)
    results = list(marks.records(line, key, fields, rubric))
    yield TaskRecord(
        line,
        key,
        title=fields.take(cells.text, "title"),
        prompt=prompt,
        system_prompt=fields.take(cells.text, "system_prompt"),
        reference_answer=fields.take(cells.text, "reference_answer"),
        domain=names.domain(domain) or None,
        subset=subset,
        scheme=fields.take(cells.scheme, "scheme") or Scheme.EXPERT,
        as_of=as_of,
        time_sensitivity=sensitivity,
        tags=tags or None,
        meta=fields.rest(),
    )
    yield from criteria
    yield from results


def _types(value: Any) -> tuple[str, ...] | None:
    return tuple(map(names.criterion_type, as_names(value))) or None


_types_named = lru_cache(maxsize=256)(_types)


def _topics(value: Any) -> tuple[str, tuple[str, ...]]:
    """The first is the domain."""
    topics = value if isinstance(value, list) else list(cells.names(value))
    return "".join(cells.names(topics[:1])), cells.names(topics[1:])


def _tags(value: Any) -> tuple[tuple[str, tuple[str, ...]], str | None, str | None]:
    """The topics, how time-sensitive the task is, and its date."""
    if not isinstance(value := unpacked(value), dict):
        return _topics(value), None, None
    fields = Fields(value)
    topics = fields.take(_topics, "topics") or ("", ())
    timing = fields.take(lambda v: Fields(v if isinstance(v, dict) else {"time_sensitivity": v}), "time_sensitivity")
    if timing is None:
        return topics, None, None
    month, day = (timing.take(cells.name, name) or "NA" for name in ("year_month", "day"))
    as_of = None if month == "NA" else f"{month}-{day:0>2}" if day.isdigit() else month
    return topics, timing.take(cells.name, "time_sensitivity"), as_of
