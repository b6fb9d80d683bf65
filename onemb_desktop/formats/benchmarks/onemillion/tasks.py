"""$OneMillion-Bench's tasks: an array of them, or one to a file. Any of them may carry results.

They are keyed on `id`, or on language and `case_id` where there is none. The English, Chinese and variant names
of the five domains and five criterion types become one name each.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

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
    has_fields,
    has_list_of_objects,
    read_rows,
    read_rubric,
    unpack_json,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.accepted_words import read_scheme, read_yes_or_no

NAME = "onemillion-tasks"


class _Tags(NamedTuple):
    """What the benchmark keeps under `tags`."""

    domain: str = ""
    other_topics: tuple[str, ...] = ()
    time_sensitivity: str | None = None
    as_of: str | None = None


def recognises(source: Source) -> bool:
    if has_list_of_objects(source, "rubrics", with_field="rubric_detail"):
        return True
    return has_fields(source, "case_id", "rubrics") and source.layout == "json"


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source)
    results_reader = ResultsReader(source, numbers)
    yield from read_rows(source, lambda line, row: _read_task(line, row, numbers, results_reader))
    results_reader.warn_user()


def _read_task(line: int, row: Row, numbers: cells.Numbers, results_reader: ResultsReader) -> Iterator[Record]:
    fields = Fields(row)
    subset = fields.take(cells.name, "language")
    task = _take_task_id(fields, subset)
    tags = fields.take(_read_tags, "tags") or _Tags()
    prompt = fields.require(cells.text, "question", "prompt")
    fields.drop("prompt", "rubric_auto_vs_human")  # the grader's copy of the question, and its comparison of the marks
    by_number: dict[str, NumberedCriterion] = {}

    def read_criterion(item: Fields) -> CriterionRecord:
        number = item.take(cells.name, "rubric_number") or str(len(by_number) + 1)
        if number in by_number:
            raise InputError(tr("The number {number} is given to two criteria.", number=quoted(number)))
        key = item.take(cells.name, "criterion_id") or number
        ref = CriterionRef(key, item.require(cells.text, "rubric_detail"))
        weight = item.require(numbers.decimal, "rubric_weight")
        types = item.take(_read_types, "rubric_tag", "rubricLabel")
        by_number[number] = NumberedCriterion(ref, weight, expert_scores=item.take(as_object, "scores") or {})
        return CriterionRecord(
            line,
            task,
            ref,
            weight=float(weight),
            types=types or None,
            rationale=item.take(cells.text, "rationale"),
            scale=item.take(cells.scale, "scale"),
            level_guide=item.take(cells.text, "level_guide"),
            allows_na=item.take(read_yes_or_no, "allow_na"),
            meta=item.remaining_json(),
        )

    criteria = read_rubric(fields.take(as_list, "rubrics"), read_criterion)
    results = list(results_reader.take_results(line, task, fields, by_number))  # now, so that they are not metadata
    yield TaskRecord(
        line,
        task,
        title=fields.take(cells.text, "title"),
        prompt=prompt,
        system_prompt=fields.take(cells.text, "system_prompt"),
        reference_answer=fields.take(cells.text, "reference_answer"),
        domain=names.domain(tags.domain) or None,
        subset=subset,
        scheme=fields.take(read_scheme, "scheme") or Scheme.EXPERT,
        as_of=tags.as_of,
        time_sensitivity=tags.time_sensitivity,
        tags=tags.other_topics or None,
        meta=fields.remaining_json(),
    )
    yield from criteria
    yield from results


def _take_task_id(fields: Fields, language: str | None) -> str:
    """Return the task's id, or else its case number with its language, since numbers repeat across the two."""
    if task := fields.take(cells.name, "id"):
        return task
    case_number = fields.require(cells.name, "case_id")
    return f"{language}-{case_number}" if language else case_number


def _read_types(value: Any) -> tuple[str, ...]:
    return tuple(map(names.standard_criterion_type, as_names(value)))


def _read_tags(value: Any) -> _Tags:
    """Read either just the topics, or an object with the topics and how the task depends on time."""
    value = unpack_json(value)
    if not isinstance(value, dict):
        return _read_topics(value)
    fields = Fields(value)
    tags = fields.take(_read_topics, "topics") or _Tags()
    timing = fields.take(_timing_fields, "time_sensitivity")
    if timing is None:
        return tags
    return tags._replace(as_of=_take_date(timing), time_sensitivity=timing.take(cells.name, "time_sensitivity"))


def _read_topics(value: Any) -> _Tags:
    """Read a list of topics, of which the first is the domain."""
    topics = value if isinstance(value, list) else list(cells.names(value))
    has_domain = topics and not cells.is_empty(topics[0])
    return _Tags(domain=cells.name(topics[0]) if has_domain else "", other_topics=cells.names(topics[1:]))


def _timing_fields(value: Any) -> Fields:
    """Return the fields under `time_sensitivity`, which may instead be a bare word."""
    if isinstance(value, dict):
        return Fields(value)
    return Fields({"time_sensitivity": value})


def _take_date(timing: Fields) -> str | None:
    """Return the day or month that the task is as of, if it has one."""
    month = timing.take(cells.name, "year_month")
    day = timing.take(cells.name, "day")
    if not month or month == "NA":
        return None
    if day and day.isdigit():
        return f"{month}-{day:0>2}"
    return month
