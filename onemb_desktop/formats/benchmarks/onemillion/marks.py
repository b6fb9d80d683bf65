"""The responses and marks in a $OneMillion-Bench task. A mark is written as the criterion's weight, or as 0."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.importing.records import CriterionRef, MarkRecord, Record, ResponseKey, ResponseRecord
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, Caveat, RaterKind, name_key
from onemb_desktop.formats.containers.nested_fields import Fields, as_object, rater_named
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

_RESPONSE = re.compile(r"model_response_(\d{1,9})", re.IGNORECASE)
_HUMAN = re.compile(r"response_(\d{1,9})_human_score(?:_(\d{1,9}))?", re.IGNORECASE)
_AUTO = re.compile(r"rubric_(.+)_response_(\d{1,9})_auto_score", re.IGNORECASE)
_RUN = re.compile(r"(.+)::run_([1-9]\d{0,5})")
_UNNAMED = "_legacy"
"""What the grader itself calls the judge of an old file."""
_STATUS = {"是": Answer.YES, "命中": Answer.YES, "yes": Answer.YES, "否": Answer.NO, "no": Answer.NO}


class NumberedCriterion(NamedTuple):
    ref: CriterionRef
    weight: Decimal
    scores: Row


class _Score(NamedTuple):
    field: str
    value: Any
    response: int
    criterion: NumberedCriterion
    rater: str
    kind: RaterKind
    repeat: int = 1
    note: str = ""
    status: str = ""


def _missing(value: Any) -> bool:
    return cells.empty(value) or (isinstance(value, str) and value.strip().upper() in ("NA", "N/A"))


def _parts(pattern: re.Pattern[str], name: str) -> tuple[str, ...]:
    if not (found := pattern.fullmatch(name.strip())):
        raise InputError(tr("The field {name} is not one that results have here.", name=quoted(name)))
    return found.groups()


def _by_judge(value: Any) -> dict[str, Row]:
    """Old files lack the judge's level."""
    found: dict[str, Row] = {}
    for name, inner in as_object(value).items():
        if re.match(r"rubric_.+_response_\d", name, re.IGNORECASE):
            found.setdefault(_UNNAMED, {})[name] = inner
        elif not cells.empty(inner):
            found.setdefault(name, {}).update(as_object(inner))
    return found


class ResultsReader:
    """Reads the results of one file's tasks."""

    def __init__(self, source: Source, numbers: cells.Numbers) -> None:
        self._source, self._numbers = source, numbers
        self._kinds: set[RaterKind] = set()
        self._without_response = self._weightless = 0

    def records(self, line: int, task: str, fields: Fields, rubric: dict[str, NumberedCriterion]) -> Iterator[Record]:
        responses = self._responses(line, task, fields.take(as_object, "model_response") or {})
        yield from responses.values()
        for score in (*self._experts(rubric), *self._judges(fields, rubric)):
            if score.response not in responses:
                self._without_response += not _missing(score.value)
            elif (answer := self._answer(score)) is not None:
                self._kinds.add(score.kind)
                yield MarkRecord(
                    line, task, responses[score.response].key, score.criterion.ref, score.rater, score.kind, answer,
                    score.note, blind=self._source.context.blind, repeat=score.repeat,
                )  # fmt: skip

    def warn(self) -> None:
        source = self._source
        if n := self._without_response:
            source.warn(tr("Marks on responses that the file lacks were passed over ({n}).", n=f"{n:,}"))
        if n := self._weightless:
            source.warn(tr("Marks on criteria of weight 0 say neither yes nor no, and were passed over ({n}).", n=n))
        if len(self._kinds) > 1 and Caveat.JUDGE_SAW_MARKS not in source.context.caveats:
            source.context.caveats.add(Caveat.JUDGE_SAW_MARKS)
            message = tr(
                "It holds both experts' and judges' marks. $OneMillion-Bench's grader shows the judge any experts'"
                " marks that a file has, so their agreement may be inflated."
            )
            source.warn(message)

    def _responses(self, line: int, task: str, given: Row) -> dict[int, ResponseRecord]:
        """A model that answers again gives another sample."""
        found: dict[int, ResponseRecord] = {}
        samples: Counter[str] = Counter()
        for number, name in sorted((int(_parts(_RESPONSE, name)[0]), name) for name in given):
            if _missing(given[name]):
                continue
            fields = Fields(given[name])
            if not _missing(text := fields.take(cells.text, "response_text")):
                model = fields.need(cells.name, "model_name")
                samples[name_key(model)] += 1
                key = ResponseKey(model, sample=samples[name_key(model)])
                found[number] = ResponseRecord(line, task, key, text, meta=fields.rest())
        return found

    def _experts(self, rubric: dict[str, NumberedCriterion]) -> Iterator[_Score]:
        given = rater_named(self._source, RaterKind.EXPERT)
        for criterion in rubric.values():
            for name, value in criterion.scores.items():
                response, expert = _parts(_HUMAN, name)
                number = int(expert or 1)
                rater = given if given and number == 1 else f"{given or 'Expert'} {number}"
                if not _missing(value):
                    yield _Score(name, value, int(response), criterion, rater, RaterKind.EXPERT)

    def _judges(self, fields: Fields, rubric: dict[str, NumberedCriterion]) -> Iterator[_Score]:
        reasons = fields.take(_by_judge, "judge_cot") or {}
        for judge, scores in (fields.take(_by_judge, "rubric_auto_score") or {}).items():
            run = _RUN.fullmatch(judge)
            rater, repeat = (cells.name(run[1]), int(run[2])) if run else (cells.name(judge), 1)
            if rater in (_UNNAMED, ""):
                rater = rater_named(self._source, RaterKind.JUDGE) or "Judge"
            for name, value in scores.items():
                number, response = _parts(_AUTO, name)
                if number not in rubric:
                    raise InputError(tr("{name} is a mark on a criterion that the task lacks.", name=quoted(name)))
                reason = reasons.get(judge, {}).get(f"rubric_{number}_response_{response}_judge_cot")
                said = Fields(reason if isinstance(reason, dict) else {"justification": reason})
                note, status = (said.take(cells.text, part) or "" for part in ("justification", "status"))
                yield _Score(name, value, int(response), rubric[number], rater, RaterKind.JUDGE, repeat, note, status)

    def _answer(self, score: _Score) -> Answer | None:
        if _missing(score.value):
            return Answer.UNSCORED
        weight = score.criterion.weight
        points = Fields({score.field: score.value}).need(self._numbers.any, score.field)
        if points not in (0, weight):
            message = tr(
                "{name} is {value}, but a mark on criterion {number} is its weight, {weight}, or 0.",
                name=quoted(score.field),
                value=points,
                number=score.criterion.ref.key,
                weight=weight,
            )
            raise InputError(message)
        if weight:
            return Answer.YES if points else Answer.NO
        answer = _STATUS.get(score.status.lower())
        self._weightless += answer is None
        return answer
