"""HealthBench's examples. Rows with one prompt_id are one task, with all of their criteria."""

from collections.abc import Iterator

from onemb_desktop.domain.importing.records import CriterionRecord, Record, TaskRecord
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.formats.containers.nested_fields import (
    Fields,
    Refs,
    as_list,
    as_names,
    as_prompt,
    each_criterion,
    each_row,
    has,
    lists,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "healthbench"


def recognises(source: Source) -> bool:
    return has(source, "prompt_id", "prompt") and lists(source, "rubrics", "criterion")


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda _: False)
    tagged: set[str] = set()
    return each_row(source, lambda line, row: _task(line, row, numbers, tagged))


def _valued(tags: tuple[str, ...], prefix: str) -> tuple[str, ...]:
    return tuple(tag.removeprefix(prefix) for tag in tags if tag.startswith(prefix))


def _task(line: int, row: Row, numbers: cells.Numbers, tagged: set[str]) -> Iterator[Record]:
    fields, refs = Fields(row), Refs()
    task = fields.need(cells.identifier, "prompt_id")

    def criterion(item: Fields) -> CriterionRecord:
        ref, weight = refs.next(None, item.need(cells.text, "criterion")), float(item.need(numbers.any, "points"))
        meta = item.rest()
        return CriterionRecord(
            line, task, ref, weight, _valued(item.take(as_names, "tags") or (), "axis:") or None, meta=meta
        )

    criteria = each_criterion(fields.take(as_list, "rubrics") or (), criterion)
    prompt, tags = fields.need(as_prompt, "prompt"), fields.take(as_names, "example_tags") or ()
    if task in tagged:  # a partial copy may have fewer
        tags = ()
    elif tags:
        tagged.add(task)
    meta, ideal = fields.rest(), fields.take(Fields, "ideal_completions_data")
    yield TaskRecord(
        line,
        task,
        prompt=prompt,
        reference_answer=ideal.take(cells.text, "ideal_completion") if ideal else None,
        domain=next(iter(_valued(tags, "theme:")), None),
        scheme=Scheme.HEALTHBENCH,
        tags=tuple(tag for tag in tags if not tag.startswith("theme:")) or None,
        meta=meta,
    )
    yield from criteria
