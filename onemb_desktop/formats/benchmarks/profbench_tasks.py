"""ProfBench's tasks, each with several models' reports and the experts' marks on them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import (
    CriterionRecord,
    MarkRecord,
    Record,
    ResponseKey,
    ResponseRecord,
    TaskRecord,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, RaterKind, Scheme, wording
from onemb_desktop.formats.containers.nested_fields import (
    Fields,
    Refs,
    as_list,
    as_names,
    each_criterion,
    each_row,
    has,
    lists,
    rater_named,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "profbench-tasks"
_WEIGHTS = {"critical": 4.0, "major": 3.0, "minor": 2.0, "additional": 1.0}
_RESPONSE = re.compile(r"(.+)_response", re.IGNORECASE)
_FULFILMENT = re.compile(r"(.+)_fulfill?ment", re.IGNORECASE)


class Described(NamedTuple):
    """A criterion. It has no id, so the judge's output finds it by what it says."""

    text: str
    weight: float
    types: tuple[str, ...]


def recognises(source: Source) -> bool:
    return has(source, "task_id") and lists(source, "rubrics", "criterion_description")


def read(source: Source) -> Iterator[Record]:
    return each_row(source, lambda line, row: _task(source, line, row))


def experts(source: Source) -> str:
    return rater_named(source, RaterKind.EXPERT) or "ProfBench experts"


def file_stem(source: Source) -> str:
    """The name of a judge or model, which may hold dots."""
    return re.sub(r"(\.(jsonl?|ndjson|parquet|[ct]sv|xlsx|txt|gz))+$", "", source.path.name, flags=re.IGNORECASE)


def described(fields: Fields) -> Described:
    text, weight = fields.need(cells.text, "criterion_description"), fields.need(_weight, "criterion_weight")
    return Described(text, weight, fields.take(as_names, "criterion_type") or ())


def _weight(value: Any) -> float:
    if (weight := _WEIGHTS.get(cells.name(value).lower())) is None:
        words = "Critical / Major / Minor / Additional"
        raise InputError(tr("{value} is not understood. Write {words}.", value=quoted(value), words=words))
    return weight


def _criterion(fields: Fields) -> tuple[Described, dict[str, Answer], str | None]:
    named = filter(None, map(_FULFILMENT.fullmatch, fields.names()))
    marks = {cells.name(found[1]): fields.need(cells.answer, found[0]) for found in named}
    return described(fields), marks, fields.rest()


def _task(source: Source, line: int, row: Row) -> Iterator[Record]:
    fields = Fields(row)
    task = fields.need(cells.identifier, "task_id")
    criteria = each_criterion(fields.take(as_list, "rubrics") or (), _criterion)
    named = filter(None, map(_RESPONSE.fullmatch, fields.names()))
    texts = {cells.name(found[1]): fields.take(cells.text, found[0]) for found in named}
    prompt, domain = fields.need(cells.text, "prompt"), fields.take(cells.name, "domain")
    yield TaskRecord(line, task, prompt=prompt, domain=domain, scheme=Scheme.EXPERT, meta=fields.rest())
    for model in dict.fromkeys([*texts, *(model for _, marks, _ in criteria for model in marks)]):
        yield ResponseRecord(line, task, ResponseKey(model), texts.get(model), implied=model not in texts)

    # The judge's output is shuffled, so criteria of one wording take an order there and here that rests on no position.
    alike = defaultdict(list)
    for criterion in criteria:
        alike[wording(criterion[0].text)].append(criterion)
    refs, rater = Refs(), experts(source)
    for group in alike.values():
        answers = defaultdict(list)
        for about, marks, _ in group:
            for model, answer in marks.items():
                answers[about[1:], model].append(answer)
        for about, marks, meta in sorted(group, key=lambda criterion: criterion[0][1:]):
            ref = refs.next(None, about.text)
            yield CriterionRecord(line, task, ref, about.weight, about.types or None, meta=meta)
            for model in marks:
                left = answers[about[1:], model]
                left.remove(answer := min(left))
                key, blind = ResponseKey(model), source.context.blind
                yield MarkRecord(line, task, key, ref, rater, RaterKind.EXPERT, answer, blind=blind)
