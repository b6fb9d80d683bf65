"""ResearchRubrics: research prompts, each with weighted criteria along named axes.

```json
{"sample_id": "s1", "domain": "History", "prompt": "Survey it.",
 "rubrics": [{"criterion": "Cites.", "weight": 4, "axis": "References"}]}
```
"""

from collections.abc import Iterator

from onemb_desktop.domain.importing.records import CriterionRecord, Record, TaskRecord
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.formats.containers.nested_fields import (
    CriterionNamer,
    Fields,
    as_list,
    as_names,
    has_fields,
    has_list_of_objects,
    read_rows,
    read_rubric,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "researchrubrics"


def recognises(source: Source) -> bool:
    return has_fields(source, "sample_id") and has_list_of_objects(source, "rubrics", with_field="criterion")


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source)
    return read_rows(source, lambda line, row: _read_task(line, row, numbers))


def _read_task(line: int, row: Row, numbers: cells.Numbers) -> Iterator[Record]:
    fields = Fields(row)
    task = fields.require(cells.identifier, "sample_id")
    namer = CriterionNamer()

    def read_criterion(item: Fields) -> CriterionRecord:
        return CriterionRecord(
            line,
            task,
            ref=namer.next_ref(item.require(cells.text, "criterion")),
            weight=float(item.require(numbers.decimal, "weight")),
            types=item.take(as_names, "axis"),
            meta=item.remaining_json(),
        )

    criteria = read_rubric(fields.take(as_list, "rubrics"), read_criterion)
    yield TaskRecord(
        line,
        task,
        prompt=fields.require(cells.text, "prompt"),
        domain=fields.take(cells.name, "domain"),
        scheme=Scheme.EXPERT,
        meta=fields.remaining_json(),
    )
    yield from criteria
