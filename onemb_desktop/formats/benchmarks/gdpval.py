r"""GDPval: tasks by sector and occupation. The occupations are BLS titles, so a wage table can give each a rate.

```json
{"task_id": "g1", "sector": "Services", "occupation": "Lawyers", "prompt": "Draft a memo.",
 "rubric_json": "[{\"rubric_item_id\": \"i1\", \"criterion\": \"Is a memo.\", \"score\": 2}]"}
```

A GDPval task takes its rate from the library's wage for its occupation. Import the BLS table first or together
with it; if it came later, import the tasks again with `--restate`. An occupation with no wage, or several, is a
warning. Reference files are never fetched; those beside the table become attachments.
"""

from collections.abc import Iterator
from itertools import islice

from onemb_desktop.domain.importing.records import (
    AttachmentRecord,
    CriterionRecord,
    OccupationRecord,
    Record,
    TaskRecord,
)
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.domain.value.rates import WageQuery
from onemb_desktop.formats.containers.named_files import NamedFiles, paths_in
from onemb_desktop.formats.containers.nested_fields import (
    CriterionNamer,
    Fields,
    as_list,
    has_fields,
    read_rows,
    read_rubric,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "gdpval"
_ROWS_SEARCHED_FOR_RUBRIC = 50
_FOLDER_OF_TABLES = "data"
"""As it is published, the reference files' paths start from the folder above this one."""


def recognises(source: Source) -> bool:
    if has_fields(source, "task_id", "rubric_json"):
        return True
    if not has_fields(source, "task_id", "sector", "occupation"):
        return False
    if has_fields(source, "reference_files"):  # the first release had no rubrics
        return True
    return any("rubric_json" in row for _, row in islice(source.rows(), _ROWS_SEARCHED_FOR_RUBRIC))


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source)
    folder = source.path.absolute().parent
    files = NamedFiles(source, [folder, folder.parent] if folder.name == _FOLDER_OF_TABLES else [folder])
    yield from read_rows(source, lambda line, row: _read_task(line, row, numbers, files))
    files.report()


def _read_task(line: int, row: Row, numbers: cells.Numbers, files: NamedFiles) -> Iterator[Record]:
    fields = Fields(row)
    task = fields.require(cells.identifier, "task_id")
    namer = CriterionNamer()

    def read_criterion(item: Fields) -> CriterionRecord:
        key = item.take(cells.identifier, "rubric_item_id")
        text = item.require(cells.text, "criterion")
        weight = item.require(numbers.decimal, "score")
        return CriterionRecord(line, task, namer.next_ref(text, key), weight=float(weight), meta=item.remaining_json())

    criteria = read_rubric(fields.take(as_list, "rubric_json"), read_criterion)
    occupation = fields.take(cells.name, "occupation")
    fields.drop("rubric_pretty")
    listed = row.get("reference_files")
    references = () if cells.is_empty(listed) else files.attachments(paths_in(listed))
    yield TaskRecord(
        line,
        task,
        prompt=fields.require(cells.text, "prompt"),
        domain=fields.take(cells.name, "sector"),
        scheme=Scheme.EXPERT,
        tags=(occupation,) if occupation else None,
        meta=fields.remaining_json(),
    )
    yield from (AttachmentRecord(line, task, *file) for file in references)
    yield from criteria
    if occupation:
        yield OccupationRecord(line, task, rater=None, wanted=WageQuery(occupation), needed=False)
