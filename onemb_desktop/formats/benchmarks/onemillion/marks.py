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
from onemb_desktop.formats.containers.nested_fields import Fields, as_object, given_rater
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

_RESPONSE_FIELD = re.compile(r"model_response_(?P<response>\d{1,9})", re.IGNORECASE)
_EXPERT_SCORE_FIELD = re.compile(r"response_(?P<response>\d{1,9})_human_score(?:_(?P<expert>\d{1,9}))?", re.IGNORECASE)
_JUDGE_SCORE_FIELD = re.compile(r"rubric_(?P<criterion>.+)_response_(?P<response>\d{1,9})_auto_score", re.IGNORECASE)
_SCORE_OR_REASON_FIELD = re.compile(r"rubric_.+_response_\d", re.IGNORECASE)
_JUDGE_AND_RUN = re.compile(r"(?P<judge>.+)::run_(?P<run>[1-9]\d{0,5})")
_UNNAMED_JUDGE = "_legacy"
"""What the grader itself calls the judge of an old file."""
_ANSWER_BY_STATUS = {"是": Answer.YES, "命中": Answer.YES, "yes": Answer.YES, "否": Answer.NO, "no": Answer.NO}


class NumberedCriterion(NamedTuple):
    """A criterion that results refer to by its number."""

    ref: CriterionRef
    weight: Decimal
    expert_scores: Row


class _Score(NamedTuple):
    """A mark as the file has it."""

    field: str
    value: Any
    response_number: int
    criterion: NumberedCriterion
    rater: str
    rater_kind: RaterKind
    repeat: int = 1
    note: str = ""
    status: str = ""
    """A judge's verdict in words."""


class ResultsReader:
    """Reads the results of one file's tasks."""

    def __init__(self, source: Source, numbers: cells.Numbers) -> None:
        self._source = source
        self._numbers = numbers
        self._rater_kinds: set[RaterKind] = set()
        self._marks_without_response = 0
        self._marks_without_weight = 0

    def take_results(
        self, line: int, task: str, fields: Fields, rubric: dict[str, NumberedCriterion]
    ) -> Iterator[Record]:
        """Take a task's responses and marks out of its fields."""
        responses = _read_responses(line, task, fields.take(as_object, "model_response") or {})
        yield from responses.values()
        scores = [*self._expert_scores(rubric), *self._judge_scores(fields, rubric)]
        for score in scores:
            if score.response_number not in responses:
                if not _is_missing(score.value):
                    self._marks_without_response += 1
                continue
            answer = self._read_answer(score)
            if answer is None:
                self._marks_without_weight += 1
                continue
            self._rater_kinds.add(score.rater_kind)
            yield MarkRecord(
                line,
                task,
                response=responses[score.response_number].key,
                criterion=score.criterion.ref,
                rater=score.rater,
                rater_kind=score.rater_kind,
                answer=answer,
                note=score.note,
                blind=self._source.context.blind,
                repeat=score.repeat,
            )

    def warn_user(self) -> None:
        """Say, once every task is read, what was passed over and whether judges may have seen the experts' marks."""
        source = self._source
        if count := self._marks_without_response:
            source.warn(tr("Marks on responses that the file lacks were passed over ({n}).", n=f"{count:,}"))
        if count := self._marks_without_weight:
            source.warn(
                tr("Marks on criteria of weight 0 say neither yes nor no, and were passed over ({n}).", n=count)
            )
        if len(self._rater_kinds) > 1 and Caveat.JUDGE_SAW_MARKS not in source.context.caveats:
            source.context.caveats.add(Caveat.JUDGE_SAW_MARKS)
            message = tr(
                "It holds both experts' and judges' marks. $OneMillion-Bench's grader shows the judge any experts'"
                " marks that a file has, so their agreement may be inflated."
            )
            source.warn(message)

    def _expert_scores(self, rubric: dict[str, NumberedCriterion]) -> Iterator[_Score]:
        for criterion in rubric.values():
            for name, value in criterion.expert_scores.items():
                field = _match_field(_EXPERT_SCORE_FIELD, name)
                if _is_missing(value):
                    continue
                yield _Score(
                    field=name,
                    value=value,
                    response_number=int(field["response"]),
                    criterion=criterion,
                    rater=self._expert_name(int(field["expert"] or 1)),
                    rater_kind=RaterKind.EXPERT,
                )

    def _expert_name(self, number: int) -> str:
        given = given_rater(self._source, RaterKind.EXPERT)
        if not given:
            return f"Expert {number}"
        return given if number == 1 else f"{given} {number}"

    def _judge_scores(self, fields: Fields, rubric: dict[str, NumberedCriterion]) -> Iterator[_Score]:
        reasons_by_run = fields.take(_group_by_run, "judge_cot") or {}
        scores_by_run = fields.take(_group_by_run, "rubric_auto_score") or {}
        for run, scores in scores_by_run.items():
            judge, repeat = self._judge_and_repeat(run)
            reasons = reasons_by_run.get(run, {})
            for name, value in scores.items():
                field = _match_field(_JUDGE_SCORE_FIELD, name)
                if field["criterion"] not in rubric:
                    raise InputError(tr("{name} is a mark on a criterion that the task lacks.", name=quoted(name)))
                reason = reasons.get(f"rubric_{field['criterion']}_response_{field['response']}_judge_cot")
                reason_fields = Fields(reason if isinstance(reason, dict) else {"justification": reason})
                yield _Score(
                    field=name,
                    value=value,
                    response_number=int(field["response"]),
                    criterion=rubric[field["criterion"]],
                    rater=judge,
                    rater_kind=RaterKind.JUDGE,
                    repeat=repeat,
                    note=reason_fields.take(cells.text, "justification") or "",
                    status=reason_fields.take(cells.text, "status") or "",
                )

    def _judge_and_repeat(self, run: str) -> tuple[str, int]:
        """Read the name of a run, which is a judge's, perhaps with a number as in `judge::run_2`."""
        if numbered := _JUDGE_AND_RUN.fullmatch(run):
            judge = cells.name(numbered["judge"])
            repeat = int(numbered["run"])
        else:
            judge = cells.name(run)
            repeat = 1
        if judge in (_UNNAMED_JUDGE, ""):
            judge = given_rater(self._source, RaterKind.JUDGE) or "Judge"
        return judge, repeat

    def _read_answer(self, score: _Score) -> Answer | None:
        """Return what a score says. On a criterion of weight 0 only a judge's status can, and else it is None."""
        if _is_missing(score.value):
            return Answer.UNSCORED
        weight = score.criterion.weight
        # Read as a field, so that a problem names it.
        points = Fields({score.field: score.value}).require(self._numbers.decimal, score.field)
        if points not in (0, weight):
            message = tr(
                "{name} is {value}, but a mark on criterion {number} is its weight, {weight}, or 0.",
                name=quoted(score.field),
                value=points,
                number=score.criterion.ref.key,
                weight=weight,
            )
            raise InputError(message)
        if weight == 0:
            return _ANSWER_BY_STATUS.get(score.status.lower())
        return Answer.YES if points == weight else Answer.NO


def _read_responses(line: int, task: str, by_field: Row) -> dict[int, ResponseRecord]:
    """Return the responses that have a text, by number. A model that answers again gives another sample."""
    numbered = [(int(_match_field(_RESPONSE_FIELD, name)["response"]), name) for name in by_field]
    responses = {}
    sample_counts: Counter[str] = Counter()
    for number, name in sorted(numbered):
        if _is_missing(by_field[name]):
            continue
        fields = Fields(by_field[name])
        text = fields.take(cells.text, "response_text")
        if _is_missing(text):
            continue
        model = fields.require(cells.name, "model_name")
        sample_counts[name_key(model)] += 1
        key = ResponseKey(model, sample=sample_counts[name_key(model)])
        responses[number] = ResponseRecord(line, task, key, text=text, meta=fields.remaining_json())
    return responses


def _group_by_run(value: Any) -> dict[str, Row]:
    """Return the scores or reasons of each judge's run. Old files have them directly, under no judge."""
    by_run: dict[str, Row] = {}
    for name, content in as_object(value).items():
        if _SCORE_OR_REASON_FIELD.match(name):
            by_run.setdefault(_UNNAMED_JUDGE, {})[name] = content
        elif not cells.is_empty(content):
            by_run.setdefault(name, {}).update(as_object(content))
    return by_run


def _match_field(pattern: re.Pattern[str], name: str) -> re.Match[str]:
    match = pattern.fullmatch(name.strip())
    if match is None:
        raise InputError(tr("The field {name} is not one that results have here.", name=quoted(name)))
    return match


def _is_missing(value: Any) -> bool:
    return cells.is_empty(value) or (isinstance(value, str) and value.strip().upper() in ("NA", "N/A"))
