"""A project's current marks as flat rows, with what else it takes to score them."""

from collections.abc import Container, Iterator, Sequence
from typing import Any, NamedTuple

from onemb_desktop.domain import terms
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.scales.notation import write_guide, write_scale_for_sheet
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import (
    HUMAN,
    KIND_WORDS,
    PROVENANCE_WORDS,
    Answer,
    CriterionId,
    MarkKind,
    Provenance,
    RaterKind,
    TaskId,
)
from onemb_desktop.store.answers import RECORDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.tasks import rubrics
from onemb_desktop.store.tasks.rubrics import COUNTED
from onemb_desktop.store.tasks.scales import decode_scale

_Fields = dict[str, Any]
"""A row, or part of one, by the names of its columns."""
COLUMNS = (
    "task", "model", "condition", "sample", "criterion", "rater", "rater_kind", "mark", "kind", "blind", "blind_mark",
    "provenance", "repeat", "note", "weight", "criterion_text", "criterion_type", "parent", "domain", "subset",
    "scheme", "time_sensitivity", "tags",
)  # fmt: skip
TEXT_COLUMNS = ("prompt", "response")


class _TaskRow(NamedTuple):
    id: TaskId
    key: str
    domain: str
    subset: str
    scheme: str
    time_sensitivity: str
    tags: str


class _ResponseRow(NamedTuple):
    id: int
    model: str
    condition: str
    sample: int


class _MarkRow(NamedTuple):
    rater_id: int
    response_id: int
    criterion_id: CriterionId
    kind: MarkKind
    repeat: int
    answer: Answer
    blind_answer: Answer
    provenance: Provenance
    blind: bool
    note: str


def pseudonyms(db: Database) -> Pseudonyms:
    """Make pseudonyms for the experts, the people whose answers are a baseline, and the leads named in packets."""

    def names(sql: str) -> list[str]:
        return [name for (name,) in db.run(sql)]

    experts = names(f"SELECT name FROM rater WHERE kind = '{RaterKind.EXPERT}' ORDER BY id")
    baselines = names(f"SELECT model FROM response WHERE lower(condition) = '{HUMAN}' GROUP BY model ORDER BY min(id)")
    leads = names("SELECT json_extract(brief, '$.lead') AS name FROM packet WHERE name != '' ORDER BY id")
    judges = names(f"SELECT name FROM rater WHERE kind = '{RaterKind.JUDGE}'")
    return Pseudonyms(experts + baselines + leads, judges)


def _task_fields(task: _TaskRow) -> _Fields:
    return {
        "task": task.key,
        "domain": task.domain,
        "subset": task.subset,
        "scheme": task.scheme,
        "time_sensitivity": task.time_sensitivity,
        "tags": "; ".join(rubrics.decode_names(task.tags)),
    }


def scale_columns_in_use(db: Database) -> list[str]:
    """Return those of the columns about scales that some criterion has a use for."""
    scales = [decode_scale(scale) for (scale,) in db.run("SELECT DISTINCT scale FROM criterion WHERE NOT retired")]
    in_use = {
        "scale": not all(scale.is_yes_no for scale in scales),
        "level_guide": any(scale.has_guide for scale in scales),
        "allow_na": db.value("SELECT 1 FROM criterion WHERE allows_na AND NOT retired") is not None,
    }
    return [column for column, is_used in in_use.items() if is_used]


def _fields_by_criterion(rubric: Sequence[Criterion]) -> dict[CriterionId, _Fields]:
    key_by_id = {criterion.id: criterion.key for criterion in rubric}
    return {
        criterion.id: {
            "criterion": criterion.key,
            "criterion_text": criterion.text,
            "weight": criterion.weight,
            "criterion_type": "; ".join(criterion.types),
            "parent": key_by_id[criterion.parent] if criterion.parent else None,
            "scale": None if criterion.scale.is_yes_no else write_scale_for_sheet(criterion.scale),
            "level_guide": write_guide(criterion.scale) or None,
            "allow_na": "yes" if criterion.allows_na else None,
        }
        for criterion in rubric
    }


def _fields_by_response(db: Database, task: TaskId, names: Pseudonyms) -> dict[int, _Fields]:
    rows = db.run("SELECT id, model, condition, sample FROM response WHERE task_id = ? ORDER BY id", task)
    return {
        response.id: {
            "model": names.name(response.model) if response.condition.lower() == HUMAN else response.model,
            "condition": response.condition,
            "sample": response.sample,
        }
        for response in map(_ResponseRow._make, rows)
    }


def _marks_on(db: Database, task: TaskId) -> Iterator[_MarkRow]:
    # The condition on the rater leaves nobody out. It lets SQLite search `current` by its key, which begins with one.
    rows = db.run(
        "SELECT current.rater_id, current.response_id, current.criterion_id, current.kind, current.repeat,"
        " current.answer, blind_answer, current.provenance, blind, note"
        f" FROM current {COUNTED} JOIN entry ON entry.id = entry_id"
        " WHERE current.rater_id IN (SELECT id FROM rater)"
        " AND current.response_id IN (SELECT id FROM response WHERE task_id = ?)"
        f" AND (current.answer IN {RECORDED} OR blind_answer IN {RECORDED})"
        " ORDER BY current.response_id, position, current.rater_id",
        task,
    )
    return map(_MarkRow._make, rows)


def _mark_word(answer: Answer, scale: Scale) -> str | None:
    """Spell an answer. One that was cleared or never given is an empty cell."""
    return scale.word_for(answer) if answer in terms.RECORDED else None


def _mark_fields(mark: _MarkRow, scale: Scale, names: Pseudonyms) -> _Fields:
    is_blind = mark.blind and mark.blind_answer == mark.answer
    return {
        "mark": _mark_word(mark.answer, scale),
        "kind": KIND_WORDS[mark.kind],
        "blind": "yes" if is_blind else "no",
        "blind_mark": None if is_blind else _mark_word(mark.blind_answer, scale),
        "provenance": PROVENANCE_WORDS[mark.provenance],
        "repeat": mark.repeat,
        "note": names.within(mark.note),
    }


def _rows_of_task(
    db: Database, task: _TaskRow, raters: dict[int, _Fields], names: Pseudonyms, *, texts: bool
) -> Iterator[_Fields]:
    task_fields = _task_fields(task)
    rubric = rubrics.read(db, task.id)
    scales = {criterion.id: criterion.scale for criterion in rubric}
    criteria = _fields_by_criterion(rubric)
    responses = _fields_by_response(db, task.id, names)
    marked_responses = set()
    marked_criteria = set()
    for mark in _marks_on(db, task.id):
        marked_responses.add(mark.response_id)
        marked_criteria.add(mark.criterion_id)
        yield {
            **task_fields,
            **responses[mark.response_id],
            **criteria[mark.criterion_id],
            **raters[mark.rater_id],
            **_mark_fields(mark, scales[mark.criterion_id], names),
        }
    for criterion, criterion_fields in criteria.items():
        if criterion not in marked_criteria:
            yield task_fields | criterion_fields
    for response, response_fields in responses.items():
        text = db.value("SELECT text FROM response_text WHERE response_id = ?", response) if texts else None
        if text or response not in marked_responses:
            yield task_fields | response_fields | {"response": text or None}
    prompt = db.value("SELECT prompt FROM task_text WHERE task_id = ?", task.id) if texts else None
    if prompt or not (criteria or responses):
        yield task_fields | {"prompt": prompt or None}


def mark_rows(db: Database, names: Pseudonyms, wanted: Container[TaskId], *, texts: bool) -> Iterator[_Fields]:
    """Yield, for each wanted task, a row for each mark.

    After them comes a row with no mark for each criterion, response or task that is in no row yet, or has a text.
    """
    raters = {
        rater_id: {"rater": names.name(name), "rater_kind": kind}
        for rater_id, name, kind in db.run("SELECT id, name, kind FROM rater")
    }
    tasks = db.run("SELECT id, key, domain, subset, scheme, time_sensitivity, tags FROM task ORDER BY id").fetchall()
    for task in map(_TaskRow._make, tasks):
        if task.id in wanted:
            yield from _rows_of_task(db, task, raters, names, texts=texts)
