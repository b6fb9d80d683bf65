"""GDPval: tasks by sector and occupation. The occupations are BLS titles, so a wage table can give each a rate."""

from collections.abc import Iterator
from itertools import islice

from onemb_desktop.domain.importing.records import CriterionRecord, OccupationRecord, Record, TaskRecord
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.domain.value.rates import WageQuery
from onemb_desktop.formats.containers.nested_fields import Fields, Refs, as_list, each_criterion, each_row, has
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "gdpval"


def recognises(source: Source) -> bool:
    """The first release had no rubrics."""
    if not has(source, "task_id", "sector", "occupation"):
        return has(source, "task_id", "rubric_json")
    early = (row for _, row in islice(source.rows(), 50))
    return has(source, "rubric_json") or has(source, "reference_files") or any("rubric_json" in row for row in early)


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda _: False)
    return each_row(source, lambda line, row: _task(line, row, numbers))


def _task(line: int, row: Row, numbers: cells.Numbers) -> Iterator[Record]:
    fields, refs = Fields(row), Refs()
    task = fields.need(cells.identifier, "task_id")

    def criterion(item: Fields) -> CriterionRecord:
        ref = refs.next(item.take(cells.identifier, "rubric_item_id"), item.need(cells.text, "criterion"))
        return CriterionRecord(line, task, ref, float(item.need(numbers.any, "score")), meta=item.rest())

    criteria = each_criterion(fields.take(as_list, "rubric_json") or (), criterion)
    occupation = fields.take(cells.name, "occupation")
    fields.drop("rubric_pretty")
    yield TaskRecord(
        line,
        task,
        prompt=fields.need(cells.text, "prompt"),
        domain=fields.take(cells.name, "sector"),
        scheme=Scheme.EXPERT,
        tags=(occupation,) if occupation else None,
        meta=fields.rest(),
    )
    yield from criteria
    if occupation:
        yield OccupationRecord(line, task, None, WageQuery(occupation), needed=False)
