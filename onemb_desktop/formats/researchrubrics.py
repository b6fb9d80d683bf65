"""ResearchRubrics: research prompts, each with weighted criteria along named axes."""

from collections.abc import Iterator
from typing import TextIO

from onemb_desktop.domain.records import CriterionRecord, Record, TaskRecord
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.formats import cells
from onemb_desktop.formats.fields import (
    Fields,
    Refs,
    as_list,
    as_names,
    as_object,
    each_criterion,
    each_row,
    has,
    lists,
)
from onemb_desktop.formats.source import Row, Source, TextFile, _json_values

NAME = "researchrubrics"


class _Whole(TextFile):
    """A task with one list and no id that the table format knows would be taken for an envelope of its criteria."""

    def _json_rows(self, text: TextIO) -> Iterator[tuple[int, Row]]:
        return ((line, as_object(value)) for line, value in _json_values(text))


def _tasks(source: Source) -> Source:
    if isinstance(source, TextFile) and source.layout == "json" and has(source, "criterion", "weight"):
        return _Whole(source.path, source.name, source.context)
    return source


def recognises(source: Source) -> bool:
    source = _tasks(source)
    return has(source, "sample_id") and lists(source, "rubrics", "criterion")


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda _: False)
    return each_row(_tasks(source), lambda line, row: _task(line, row, numbers))


def _task(line: int, row: Row, numbers: cells.Numbers) -> Iterator[Record]:
    fields, refs = Fields(row), Refs()
    task = fields.need(cells.identifier, "sample_id")

    def criterion(item: Fields) -> CriterionRecord:
        ref, weight = refs.next(None, item.need(cells.text, "criterion")), float(item.need(numbers.any, "weight"))
        return CriterionRecord(line, task, ref, weight, item.take(as_names, "axis"), meta=item.rest())

    criteria = each_criterion(fields.take(as_list, "rubrics") or (), criterion)
    prompt, domain = fields.need(cells.text, "prompt"), fields.take(cells.name, "domain")
    yield TaskRecord(line, task, prompt=prompt, domain=domain, scheme=Scheme.EXPERT, meta=fields.rest())
    yield from criteria
