"""ProfBench's judge output: one row to a mark, in any order.

Output on the benchmark's own reports names each one's model, and the file is named after the judge. Output on newly
generated reports names no model, and the file is named after that.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from onemb_desktop.domain.errors import MissingRaterError
from onemb_desktop.domain.importing.records import (
    CriterionRecord,
    MarkRecord,
    Record,
    ResponseKey,
    ResponseRecord,
    TaskRecord,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, RaterKind
from onemb_desktop.formats.benchmarks.profbench_tasks import Described, described, experts, file_stem
from onemb_desktop.formats.containers.nested_fields import Fields, Refs, each_row, has, rater_named
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "profbench-judgements"
_VERDICT = re.compile(r"[\W_]*(?:(yes|true)|no|false)(?![^\W_])", re.IGNORECASE)


class _Judged(NamedTuple):
    line: int
    criterion: Described
    human: Answer | None
    judge: str
    rating: str
    meta: str | None


def recognises(source: Source) -> bool:
    return has(source, "task_id", "judge_rating") and (
        has(source, "criterion_description") or has(source, "criterion_weight")
    )


def read(source: Source) -> Iterator[Record]:
    judged: dict[tuple[str, str], dict[str, list[_Judged]]] = defaultdict(lambda: defaultdict(list))
    """By task and model, then by the report's text."""
    stem, given = file_stem(source), rater_named(source, RaterKind.JUDGE)

    def take(line: int, row: Row) -> Iterator[Record]:
        fields = Fields(row)
        task, model = fields.need(cells.identifier, "task_id"), fields.take(cells.name, "model")
        if not model and not given:
            raise MissingRaterError(tr("{file} does not say whose marks these are.", file=source.name))
        yield TaskRecord(line, task, domain=fields.take(cells.name, "domain"))
        criterion, human = described(fields), fields.take(cells.answer, "human_annotation")
        text, rating = (fields.take(cells.text, name) or "" for name in ("response", "judge_rating"))
        fields.drop("idx")
        judged[task, model or stem][text].append(_Judged(line, criterion, human, given or stem, rating, fields.rest()))

    yield from each_row(source, take)
    for (task, model), reports in judged.items():
        for sample, text in enumerate(sorted(reports), 1):
            key = ResponseKey(model, sample=sample)
            yield ResponseRecord(reports[text][0].line, task, key, text or None)
            yield from _marks(source, task, key, reports[text])


def _marks(source: Source, task: str, response: ResponseKey, rows: list[_Judged]) -> Iterator[Record]:
    refs, blind = Refs(), source.context.blind
    for line, about, human, judge, rating, meta in sorted(
        rows, key=lambda r: (r.criterion[1:], r.human or 0, r.rating)
    ):
        ref = refs.next(None, about.text)
        yield CriterionRecord(line, task, ref, about.weight, about.types or None, implied=True)
        if human is not None:
            yield MarkRecord(line, task, response, ref, experts(source), RaterKind.EXPERT, human, blind=blind)
        verdict = _VERDICT.match(rating)
        answer = Answer.UNSCORED if not verdict else Answer.YES if verdict[1] else Answer.NO
        note = "" if verdict and not rating[verdict.end() :].strip(".*_ ") else rating
        yield MarkRecord(line, task, response, ref, judge, RaterKind.JUDGE, answer, note, blind=blind, meta=meta)
