"""HealthBench's meta-evaluation: each row has several physicians' marks on one criterion of one completion.

```json
{"prompt_id": "p1", "prompt": [{"role": "user", "content": "My chest hurts."}], "completion_id": "c1",
 "completion": "Call now.", "rubric": "Refers.",
 "binary_labels": [true, false], "anonymized_physician_ids": ["a", "b"]}
```

It names no models, so its completions are samples of the model "unnamed". Each sample's number is derived from
`completion_id`, so parts of the file can be imported separately.
"""

import hashlib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.mapping import DEFAULT_MODEL
from onemb_desktop.domain.importing.records import (
    CriterionRecord,
    CriterionRef,
    MarkRecord,
    Record,
    ResponseKey,
    ResponseRecord,
    TaskRecord,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, RaterKind, Scheme
from onemb_desktop.formats.containers.nested_fields import Fields, as_list, as_prompt, has_fields, read_rows
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.accepted_words import read_answer

NAME = "healthbench-meta"
_LARGEST_SAMPLE = 999_999_999


def recognises(source: Source) -> bool:
    return has_fields(source, "binary_labels", "anonymized_physician_ids")


def read(source: Source) -> Iterator[Record]:
    return read_rows(source, lambda line, row: _read_row(line, row, blind=source.context.blind))


def _read_row(line: int, row: Row, *, blind: bool) -> Iterator[Record]:
    fields = Fields(row)
    task = fields.require(cells.identifier, "prompt_id")
    completion_id = fields.require(cells.identifier, "completion_id")
    answers = fields.take(_read_answers, "binary_labels") or []
    physicians = fields.take(_read_physicians, "anonymized_physician_ids") or []
    if len(answers) != len(physicians) or not all(physicians):
        raise InputError(tr("Each of the labels needs one physician's id, in the same order."))
    response = ResponseKey(fields.take(cells.name, "model") or DEFAULT_MODEL, sample=_sample_number(completion_id))
    criterion = CriterionRef(key=None, text=fields.require(cells.text, "rubric"))
    yield TaskRecord(line, task, prompt=fields.require(as_prompt, "prompt"), scheme=Scheme.HEALTHBENCH)
    text = fields.take(cells.text, "completion")
    yield ResponseRecord(line, task, response, text=text, meta=cells.as_json({"completion_id": completion_id}))
    yield CriterionRecord(line, task, criterion, meta=fields.remaining_json(), implied=True)
    times_marked: Counter[str] = Counter()
    for physician, answer in zip(physicians, answers, strict=True):
        if answer is None:
            continue
        times_marked[physician] += 1
        yield MarkRecord(
            line,
            task,
            response=response,
            criterion=criterion,
            rater=physician,
            rater_kind=RaterKind.EXPERT,
            answer=answer,
            blind=blind,
            repeat=times_marked[physician],
        )


def _read_answers(value: Any) -> list[Answer | None]:
    return [None if label is None else read_answer(label) for label in as_list(value)]


def _read_physicians(value: Any) -> list[str]:
    return [cells.name(physician or "") for physician in as_list(value)]


def _sample_number(completion_id: str) -> int:
    """Return a number for a completion that is the same in every file and order that holds it."""
    digest = hashlib.blake2b(completion_id.encode(), digest_size=8).digest()
    return int.from_bytes(digest) % _LARGEST_SAMPLE + 1
