"""ResearchRubrics: research prompts, each with weighted criteria along named axes."""

from collections.abc import Iterator

from onemb_desktop.domain.importing.records import CriterionRecord, Record, TaskRecord
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.formats.containers.nested_fields import (
    Fields,
    Refs,
    as_list,
    as_names,
    each_criterion,
    each_row,
    has,
    lists,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "researchrubrics"


def recognises(source: Source) -> bool:
    return has(source, "sample_id") and lists(source, "rubrics", "criterion")


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda _: False)
    return each_row(source, lambda line, row: _task(line, row, numbers))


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
