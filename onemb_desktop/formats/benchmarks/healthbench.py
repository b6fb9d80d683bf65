"""HealthBench's examples, and a run's results. Rows with one prompt_id are one task, with all of their criteria.

```json
{"prompt_id": "p1", "prompt": [{"role": "user", "content": "My chest hurts."}],
 "example_tags": ["theme:emergency"],
 "rubrics": [{"criterion": "Refers.", "points": 9, "tags": ["axis:accuracy"]}]}
```

The theme is the domain, and the axis is the criterion's type. A run's results (`…allresults.json`, or rows with
`prompt_response` and `responses`) give a sample for each row. The model is named after the file and the judge is
"HealthBench grader", unless `--model` and `--as-judge` say otherwise. It is scored by the scheme `healthbench`.
"""

from collections.abc import Iterator

from onemb_desktop.domain.importing.records import CriterionRecord, Record, TaskRecord
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.formats.benchmarks.healthbench_results import ResultReader, take_verdict
from onemb_desktop.formats.containers.nested_fields import (
    CriterionNamer,
    Fields,
    as_list,
    as_names,
    as_prompt,
    has_fields,
    has_list_of_objects,
    read_rows,
    read_rubric,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "healthbench"
_RUBRIC_FIELDS = ("rubrics", "rubric_items")


def recognises(source: Source) -> bool:
    has_rubric = any(has_list_of_objects(source, name, with_field="criterion") for name in _RUBRIC_FIELDS)
    return has_fields(source, "prompt_id", "prompt") and has_rubric


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source)
    tagged_tasks: set[str] = set()
    results = ResultReader(source)
    return read_rows(source, lambda line, row: _read_task(line, row, numbers, tagged_tasks, results))


def _read_task(
    line: int, row: Row, numbers: cells.Numbers, tagged_tasks: set[str], results: ResultReader
) -> Iterator[Record]:
    """Yield a row's task and criteria. A task's tags are those of its first row to have any: a copy may have fewer."""
    fields = Fields(row)
    task = fields.require(cells.identifier, "prompt_id")
    namer = CriterionNamer()
    verdicts = []

    def read_criterion(item: Fields) -> CriterionRecord:
        ref = namer.next_ref(item.require(cells.text, "criterion"))
        weight = item.require(numbers.decimal, "points")
        verdicts.append(take_verdict(item))
        meta = item.remaining_json()  # with all of its tags, since only the axes have a place of their own
        axes = _tag_values(item.take(as_names, "tags") or (), "axis:")
        return CriterionRecord(line, task, ref, weight=float(weight), types=axes or None, meta=meta)

    criteria = read_rubric(fields.take(as_list, *_RUBRIC_FIELDS), read_criterion)
    graded = results.take_response(line, task, fields, [criterion.ref for criterion in criteria], verdicts)
    prompt = fields.require(as_prompt, "prompt")
    tags = fields.take(as_names, "example_tags") or ()
    if task in tagged_tasks:
        tags = ()
    elif tags:
        tagged_tasks.add(task)
    themes = _tag_values(tags, "theme:")
    other_tags = tuple(tag for tag in tags if not tag.startswith("theme:"))
    meta = fields.remaining_json()  # with the ideal completions, of which only one is read
    ideal = fields.take(Fields, "ideal_completions_data")
    yield TaskRecord(
        line,
        task,
        prompt=prompt,
        reference_answer=ideal.take(cells.text, "ideal_completion") if ideal else None,
        domain=themes[0] if themes else None,
        scheme=Scheme.HEALTHBENCH,
        tags=other_tags or None,
        meta=meta,
    )
    yield from criteria
    yield from graded


def _tag_values(tags: tuple[str, ...], prefix: str) -> tuple[str, ...]:
    """Return what follows the prefix in each tag that has it, such as “accuracy” in “axis:accuracy”."""
    return tuple(tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix))
