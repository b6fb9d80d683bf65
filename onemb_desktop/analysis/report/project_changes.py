"""What has changed in a project since a report was made of it."""

from collections.abc import Hashable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.report.report_inputs import ReportInputs

_Records = Mapping[Hashable, object]
"""What is compared of each record, under a key that does not depend on its place in the evidence."""


class ChangeSubject(Enum):
    TASKS = auto()
    CRITERIA = auto()
    RESPONSES = auto()
    MARKS = auto()
    VALUES = auto()
    EXCLUSIONS = auto()
    SAMPLE = auto()
    WITHDRAWALS = auto()
    SETTINGS = auto()


class ChangeCounts(NamedTuple):
    subject: ChangeSubject
    added: int
    removed: int
    changed: int


def count_changes(reported: ReportInputs, present: ReportInputs) -> list[ChangeCounts]:
    """Count the records added, removed and changed, for each subject that has any."""
    reported_records = _records_by_subject(reported)
    present_records = _records_by_subject(present)
    changes = []
    for subject, old in reported_records.items():
        new = present_records[subject]
        added = len(new.keys() - old.keys())
        removed = len(old.keys() - new.keys())
        changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
        if added or removed or changed:
            changes.append(ChangeCounts(subject, added, removed, changed))
    return changes


def _records_by_subject(inputs: ReportInputs) -> dict[ChangeSubject, _Records]:
    evidence = inputs.evidence
    return {
        ChangeSubject.TASKS: _task_records(inputs),
        ChangeSubject.CRITERIA: _criterion_records(inputs),
        ChangeSubject.RESPONSES: _response_records(inputs),
        ChangeSubject.MARKS: _mark_records(evidence),
        ChangeSubject.VALUES: _value_records(evidence),
        ChangeSubject.EXCLUSIONS: _exclusion_records(evidence),
        ChangeSubject.SAMPLE: _sample_records(evidence),
        ChangeSubject.WITHDRAWALS: dict(enumerate(inputs.withdrawals)),
        ChangeSubject.SETTINGS: _setting_records(evidence),
    }


def _response_keys(evidence: Evidence) -> list[tuple[str, ResponseKey]]:
    """Return each response's own key, after its task's."""
    responses = evidence.responses
    task_keys = [evidence.tasks[task].key for task in responses.task.tolist()]
    return list(zip(task_keys, responses.keys, strict=True))


def _task_records(inputs: ReportInputs) -> _Records:
    return {
        task.key: (prompt_hash, task.domain, task.subset, task.scheme, task.tags, task.tuning, task.time_sensitivity)
        for task, prompt_hash in zip(inputs.evidence.tasks, inputs.hashes.prompts, strict=True)
    }


def _criterion_records(inputs: ReportInputs) -> _Records:
    criteria = inputs.evidence.criteria
    contents = zip(inputs.hashes.criteria, criteria.weight.tolist(), criteria.types, strict=True)
    return dict(zip(criteria.ids, contents, strict=True))


def _response_records(inputs: ReportInputs) -> _Records:
    costs = dict(inputs.evidence.responses.costs)
    contents = [(text_hash, costs.get(response)) for response, text_hash in enumerate(inputs.hashes.responses)]
    return dict(zip(_response_keys(inputs.evidence), contents, strict=True))


def _mark_records(evidence: Evidence) -> _Records:
    marks = evidence.marks
    response_keys = _response_keys(evidence)
    keys = zip(
        [response_keys[response] for response in marks.response.tolist()],
        [evidence.criteria.ids[criterion] for criterion in marks.criterion.tolist()],
        [evidence.raters[rater].name for rater in marks.rater.tolist()],
        marks.kind.tolist(),
        strict=True,
    )
    contents = zip(marks.answer.tolist(), marks.blind_answer.tolist(), marks.provenance.tolist(), strict=True)
    return dict(zip(keys, contents, strict=True))


def _value_records(evidence: Evidence) -> _Records:
    return {
        task.key: (task.estimates, task.rate, task.given, task.drawn_for_hours)
        for task in evidence.tasks
        if task.estimates or task.rate or task.given or task.drawn_for_hours
    }


def _exclusion_records(evidence: Evidence) -> _Records:
    return {task.key: task.excluded_because for task in evidence.tasks if task.excluded_because is not None}


def _sample_records(evidence: Evidence) -> _Records:
    response_keys = _response_keys(evidence)
    return {response_keys[response]: True for draw in evidence.draws for response in draw.drawn.tolist()}


def _setting_records(evidence: Evidence) -> _Records:
    records: dict[Hashable, object] = {"exchange": evidence.exchange, "model_costs": evidence.model_costs}
    records.update(evidence.settings.by_name().items())
    return records
