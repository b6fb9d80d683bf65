"""HealthBench's meta-evaluation: each row has several physicians' marks on one criterion of one completion."""

import hashlib
from collections import Counter
from collections.abc import Iterator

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
from onemb_desktop.domain.terms import RaterKind, Scheme
from onemb_desktop.formats.containers.nested_fields import Fields, as_list, as_prompt, each_row, has
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "healthbench-meta"


def recognises(source: Source) -> bool:
    return has(source, "binary_labels", "anonymized_physician_ids")


def read(source: Source) -> Iterator[Record]:
    return each_row(source, lambda line, row: _marks(line, row, source.context.blind))


def _sample(completion: str) -> int:
    """A number that is the same in every file and order that holds the completion."""
    return int.from_bytes(hashlib.blake2b(completion.encode(), digest_size=8).digest()) % 999_999_999 + 1


def _marks(line: int, row: Row, blind: bool) -> Iterator[Record]:
    fields = Fields(row)
    task, completion = fields.need(cells.identifier, "prompt_id"), fields.need(cells.identifier, "completion_id")
    labels = fields.take(lambda v: [None if x is None else cells.answer(x) for x in as_list(v)], "binary_labels") or []
    physicians = fields.take(lambda v: [cells.name(x or "") for x in as_list(v)], "anonymized_physician_ids") or []
    if len(labels) != len(physicians) or not all(physicians):
        raise InputError(tr("Each of the labels needs one physician's id, in the same order."))
    key = ResponseKey(fields.take(cells.name, "model") or DEFAULT_MODEL, sample=_sample(completion))
    ref = CriterionRef(None, fields.need(cells.text, "rubric"))
    yield TaskRecord(line, task, prompt=fields.need(as_prompt, "prompt"), scheme=Scheme.HEALTHBENCH)
    text = fields.take(cells.text, "completion")
    yield ResponseRecord(line, task, key, text, meta=cells.as_json({"completion_id": completion}))
    yield CriterionRecord(line, task, ref, meta=fields.rest(), implied=True)
    times: Counter[str] = Counter()
    for name, answer in zip(physicians, labels, strict=True):
        if answer is not None:
            times[name] += 1
            yield MarkRecord(line, task, key, ref, name, RaterKind.EXPERT, answer, blind=blind, repeat=times[name])
