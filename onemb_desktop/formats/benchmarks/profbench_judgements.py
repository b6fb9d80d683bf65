"""ProfBench's judge output: one row to a mark, in any order.

```json
{"task_id": "C-1", "model": "o3", "response": "Half.", "criterion_description": "Gives it.",
 "criterion_weight": "Critical", "human_annotation": true, "judge_rating": "Yes."}
```

The judge is named after the file, or by `--as-judge`. A rating that begins with neither yes nor no is unscored,
where ProfBench's scorer counts it as no. Newly generated reports, and the output on them, name no model: it is
named after the file, or by `--model`, which must be the same for both. You then name the judge; with `--accept`
it is "ProfBench judge". Two reports with the same text stay two samples.
"""

import re
from collections import Counter, defaultdict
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
from onemb_desktop.formats.benchmarks.profbench_shared import ProfBenchCriterion, SortKey, expert_name, take_criterion
from onemb_desktop.formats.containers.nested_fields import (
    CriterionNamer,
    Fields,
    given_model,
    given_rater,
    has_fields,
    read_rows,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.accepted_words import read_answer

NAME = "profbench-judgements"
_UNNAMED_JUDGE = "ProfBench judge"
_OPENING_VERDICT = re.compile(r"[\W_]*(?:(?P<yes>yes|true)|no|false)(?![^\W_])", re.IGNORECASE)


class _Judgement(NamedTuple):
    """One row: a criterion, with the experts' answer and the judge's reply."""

    line: int
    criterion: ProfBenchCriterion
    expert_answer: Answer | None
    judge_reply: str
    meta: str | None
    names_its_model: bool
    """It is on one of the benchmark's own reports, of which each model has one."""

    def sort_key(self) -> tuple[SortKey, Answer, str]:
        """Return an order that rests on no position, and that the reader of tasks can follow too."""
        return self.criterion.sort_key, self.expert_answer or Answer.NO, self.judge_reply


_JudgementsByReport = dict[str, list[_Judgement]]
"""By the report's text."""


def recognises(source: Source) -> bool:
    return has_fields(source, "task_id", "judge_rating") and (
        has_fields(source, "criterion_description") or has_fields(source, "criterion_weight")
    )


def read(source: Source) -> Iterator[Record]:
    reader = _JudgementReader(source)
    yield from read_rows(source, reader.collect_row)
    yield from reader.responses_and_marks()


class _JudgementReader:
    """Gathers a file's rows by report, since a report's number and its criteria's depend on all of them."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._given_judge = given_rater(source, RaterKind.JUDGE)
        self._by_task_and_model: dict[tuple[str, str], _JudgementsByReport] = defaultdict(lambda: defaultdict(list))

    def collect_row(self, line: int, row: Row) -> Iterator[Record]:
        """Yield the row's task, and keep the rest for later."""
        fields = Fields(row)
        task = fields.require(cells.identifier, "task_id")
        model = fields.take(cells.name, "model")
        if not (model or self._given_judge or self._source.context.mappings.accept):
            raise MissingRaterError(tr("{file} does not say whose marks these are.", file=self._source.name))
        yield TaskRecord(line, task, domain=fields.take(cells.name, "domain"))
        criterion = take_criterion(fields)
        expert_answer = fields.take(read_answer, "human_annotation")
        report = fields.take(cells.text, "response") or ""
        judge_reply = fields.take(cells.text, "judge_rating") or ""
        fields.drop("idx")
        judgement = _Judgement(
            line, criterion, expert_answer, judge_reply, fields.remaining_json(), names_its_model=bool(model)
        )
        self._by_task_and_model[task, model or given_model(self._source)][report].append(judgement)

    def responses_and_marks(self) -> Iterator[Record]:
        for (task, model), by_report in self._by_task_and_model.items():
            reports = [(report, each) for report in sorted(by_report) for each in _split_copies(by_report[report])]
            for sample, (report, judgements) in enumerate(reports, 1):
                response = ResponseKey(model, sample=sample)
                yield ResponseRecord(judgements[0].line, task, response, text=report or None)
                yield from self._criteria_and_marks(task, response, judgements)

    def _criteria_and_marks(self, task: str, response: ResponseKey, judgements: list[_Judgement]) -> Iterator[Record]:
        namer = CriterionNamer()
        for judgement in sorted(judgements, key=_Judgement.sort_key):
            line = judgement.line
            criterion = judgement.criterion
            ref = namer.next_ref(criterion.text)
            yield CriterionRecord(line, task, ref, weight=criterion.weight, types=criterion.types or None, implied=True)
            if judgement.expert_answer is not None:
                yield MarkRecord(
                    line,
                    task,
                    response=response,
                    criterion=ref,
                    rater=expert_name(self._source),
                    rater_kind=RaterKind.EXPERT,
                    answer=judgement.expert_answer,
                    blind=self._source.context.blind,
                )
            answer, note = _read_reply(judgement.judge_reply)
            yield MarkRecord(
                line,
                task,
                response=response,
                criterion=ref,
                rater=self._given_judge or (self._source.title if judgement.names_its_model else _UNNAMED_JUDGE),
                rater_kind=RaterKind.JUDGE,
                answer=answer,
                note=note,
                blind=self._source.context.blind,
                meta=judgement.meta,
            )


def _split_copies(judgements: list[_Judgement]) -> list[list[_Judgement]]:
    """Deal out the judgements of a report that was generated several times over, word for word.

    That shows in every criterion being judged several times. If only some are, the rubric repeats those.
    """
    copies = min(Counter(judgement.criterion for judgement in judgements).values())
    if copies == 1 or judgements[0].names_its_model:
        return [judgements]
    ordered = sorted(judgements, key=lambda judgement: (judgement.criterion, judgement.sort_key()))
    return [ordered[copy::copies] for copy in range(copies)]


def _read_reply(reply: str) -> tuple[Answer, str]:
    """Return the verdict that a judge's reply opens with, and as a note the whole reply if it says any more."""
    verdict = _OPENING_VERDICT.match(reply)
    if verdict is None:
        return Answer.UNSCORED, reply
    answer = Answer.YES if verdict["yes"] else Answer.NO
    says_more = reply[verdict.end() :].strip(".*_ ")
    note = reply if says_more else ""
    return answer, note
