"""Picking one response out of the staged records, to show how the files are being read."""

from itertools import islice

from onemb_desktop.domain.importing.records import (
    CriterionRecord,
    FirstResponse,
    MarkRecord,
    Record,
    ResponseRecord,
    ShownCriterion,
    TaskRecord,
)
from onemb_desktop.store.importing.staging import Staging

_TASKS_LOOKED_AT = 20


def first_response(staging: Staging, files: int) -> FirstResponse | None:
    """Return the first response that has marks; failing that, the first response or task."""
    tasks = [[row.record for row in rows] for _, rows in islice(staging.by_task(range(files)), _TASKS_LOOKED_AT)]
    if not tasks:
        return None
    records = max(tasks, key=lambda records: (_has(records, MarkRecord), _has(records, ResponseRecord)))
    marks = [record for record in records if isinstance(record, MarkRecord)]
    responses = [record for record in records if isinstance(record, ResponseRecord)]
    key = marks[0].response if marks else next((response.key for response in responses), None)
    task_records = [record for record in records if isinstance(record, TaskRecord)]
    return FirstResponse(
        task=next((task.task for task in task_records), ""),
        prompt=next((task.prompt for task in task_records if task.prompt), ""),
        model=key.model if key else "",
        text=next((response.text for response in responses if response.key == key and response.text), ""),
        criteria=_criteria(records, [mark for mark in marks if mark.response == key]),
        files=tuple(path for response in responses if response.key == key for path, _ in response.files or ()),
    )


def _has(records: list[Record], kind: type) -> bool:
    return any(isinstance(record, kind) for record in records)


def _criteria(records: list[Record], marks: list[MarkRecord]) -> list[ShownCriterion]:
    shown: dict[str, ShownCriterion] = {}
    for record in records:
        if isinstance(record, CriterionRecord):
            name = record.ref.key or record.ref.text or ""
            before = shown.get(name, ShownCriterion(name, None, []))
            weight = before.weight if record.weight is None else record.weight
            shown[name] = ShownCriterion(record.ref.text or before.text, weight, [])
    for mark in marks:
        name = mark.criterion.key or mark.criterion.text or ""
        shown.setdefault(name, ShownCriterion(name, None, [])).marks.append(mark)
    return list(shown.values())
