"""ProfBench's tasks, each with several models' marked reports or with a newly generated one.

```json
{"task_id": "C-1", "domain": "Chemistry", "prompt": "Find the yield.", "o3_response": "Half.",
 "rubrics": [{"criterion_description": "Gives it.", "criterion_weight": "Critical", "o3_fulfilment": true}]}
```

Critical, Major, Minor and Additional weigh 4, 3, 2 and 1. The experts' marks belong to "ProfBench experts".
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from onemb_desktop.domain.importing.records import (
    CriterionRecord,
    MarkRecord,
    Record,
    ResponseKey,
    ResponseRecord,
    TaskRecord,
)
from onemb_desktop.domain.terms import Answer, RaterKind, Scheme, normalise_wording
from onemb_desktop.formats.benchmarks.profbench_shared import ProfBenchCriterion, SortKey, expert_name, take_criterion
from onemb_desktop.formats.containers.nested_fields import (
    CriterionNamer,
    Fields,
    as_list,
    given_model,
    has_fields,
    has_list_of_objects,
    read_rows,
    read_rubric,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.accepted_words import read_answer

NAME = "profbench-tasks"
_RESPONSE_FIELD = re.compile(r"(?P<model>.+)_response", re.IGNORECASE)
_MARK_FIELD = re.compile(r"(?P<model>.+)_fulfill?ment", re.IGNORECASE)


_Generated = dict[tuple[str, str], list[ResponseRecord]]
"""Newly generated reports, by task and model."""


class _MarkedCriterion(NamedTuple):
    criterion: ProfBenchCriterion
    answers: dict[str, Answer]
    """The experts' answer on each model's report."""
    meta: str | None


def recognises(source: Source) -> bool:
    return has_fields(source, "task_id") and has_list_of_objects(source, "rubrics", with_field="criterion_description")


def read(source: Source) -> Iterator[Record]:
    generated: _Generated = defaultdict(list)
    yield from read_rows(source, lambda line, row: _read_task(source, line, row, generated))
    for (_, model), reports in generated.items():
        in_the_order_of_judgements = sorted(reports, key=lambda report: report.text or "")
        for sample, report in enumerate(in_the_order_of_judgements, 1):
            yield report._replace(key=ResponseKey(model, sample=sample))


def _read_task(source: Source, line: int, row: Row, generated: _Generated) -> Iterator[Record]:
    fields = Fields(row)
    task = fields.require(cells.identifier, "task_id")
    rubric = read_rubric(fields.take(as_list, "rubrics"), _read_criterion)
    if text := fields.take(cells.text, "response"):
        key = ResponseKey(fields.take(cells.name, "model") or given_model(source))
        meta = fields.take_json("idx", "prompt_tokens", "completion_tokens")
        generated[task, key.model].append(ResponseRecord(line, task, key, text=text, meta=meta))
    reports = {model: fields.take(cells.text, name) for model, name in _model_fields(fields, _RESPONSE_FIELD)}
    yield TaskRecord(
        line,
        task,
        prompt=fields.require(cells.text, "prompt"),
        domain=fields.take(cells.name, "domain"),
        scheme=Scheme.EXPERT,
        meta=fields.remaining_json(),
    )
    marked_models = [model for marked in rubric for model in marked.answers]
    for model in dict.fromkeys([*reports, *marked_models]):
        yield ResponseRecord(line, task, ResponseKey(model), text=reports.get(model), implied=model not in reports)
    yield from _criteria_and_marks(source, line, task, rubric)


def _read_criterion(fields: Fields) -> _MarkedCriterion:
    answers = {model: fields.require(read_answer, name) for model, name in _model_fields(fields, _MARK_FIELD)}
    return _MarkedCriterion(criterion=take_criterion(fields), answers=answers, meta=fields.remaining_json())


def _model_fields(fields: Fields, pattern: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Yield the model and the field's name, for each field that is named after a model by this pattern."""
    for name in fields.remaining_names():
        if match := pattern.fullmatch(name):
            yield cells.name(match["model"]), name


def _criteria_and_marks(source: Source, line: int, task: str, rubric: list[_MarkedCriterion]) -> Iterator[Record]:
    namer = CriterionNamer()
    for criterion, answers, meta in _order_like_judgements(rubric):
        ref = namer.next_ref(criterion.text)
        yield CriterionRecord(line, task, ref, weight=criterion.weight, types=criterion.types or None, meta=meta)
        for model, answer in answers.items():
            yield MarkRecord(
                line,
                task,
                response=ResponseKey(model),
                criterion=ref,
                rater=expert_name(source),
                rater_kind=RaterKind.EXPERT,
                answer=answer,
                blind=source.context.blind,
            )


def _order_like_judgements(rubric: list[_MarkedCriterion]) -> Iterator[_MarkedCriterion]:
    """Yield the criteria, with those of one wording in the order that the judge's output is also put in.

    That is by weight and types. Criteria that share those too cannot be told apart, so each model's answers on them
    are dealt out again, with the noes first.
    """
    by_wording = defaultdict(list)
    for marked in rubric:
        by_wording[normalise_wording(marked.criterion.text)].append(marked)
    for group in by_wording.values():
        undealt: dict[tuple[SortKey, str], list[Answer]] = defaultdict(list)
        for marked in group:
            for model, answer in marked.answers.items():
                undealt[marked.criterion.sort_key, model].append(answer)
        for answers in undealt.values():
            answers.sort()
        for marked in sorted(group, key=lambda marked: marked.criterion.sort_key):
            dealt = {model: undealt[marked.criterion.sort_key, model].pop(0) for model in marked.answers}
            yield marked._replace(answers=dealt)
