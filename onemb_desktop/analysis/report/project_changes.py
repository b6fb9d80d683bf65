"""What has changed in a project since a report was made of it."""

from collections.abc import Hashable, Mapping
from dataclasses import astuple
from typing import NamedTuple

from onemb_desktop.domain.report.report_inputs import ReportInputs


class Drift(NamedTuple):
    subject: str
    added: int
    removed: int
    changed: int


def _parts(grounds: ReportInputs) -> dict[str, Mapping[Hashable, object]]:
    evidence, hashes = grounds.evidence, grounds.hashes
    keys, criteria, marks = [task.key for task in evidence.tasks], evidence.criteria, evidence.marks
    responses = [
        (keys[task], key) for task, key in zip(evidence.responses.task.tolist(), evidence.responses.keys, strict=True)
    ]
    costs, names = dict(evidence.responses.costs), [rater.name for rater in evidence.raters]
    columns = (
        marks.response,
        marks.criterion,
        marks.rater,
        marks.kind,
        marks.answer,
        marks.blind_answer,
        marks.provenance,
    )
    return {
        "tasks": {
            task.key: (prompt, task.domain, task.subset, task.scheme, task.tags, task.tuning, task.time_sensitivity)
            for task, prompt in zip(evidence.tasks, hashes.prompts, strict=True)
        },
        "criteria": dict(
            zip(criteria.ids, zip(hashes.criteria, criteria.weight.tolist(), criteria.types, strict=True), strict=True)
        ),
        "responses": {
            key: (digest, costs.get(n)) for n, (key, digest) in enumerate(zip(responses, hashes.responses, strict=True))
        },
        "marks": {
            (responses[response], criteria.ids[criterion], names[rater], kind): said
            for response, criterion, rater, kind, *said in zip(*(column.tolist() for column in columns), strict=True)
        },
        "values": {task.key: worth for task in evidence.tasks if any(worth := (task.estimates, task.rate, task.given))},
        "exclusions": {task.key: task.excluded_because for task in evidence.tasks if task.excluded_because is not None},
        "sample": {responses[n]: True for draw in evidence.draws for n in draw.drawn.tolist()},
        "withdrawals": dict(enumerate(grounds.withdrawals)),
        "settings": dict(enumerate((*astuple(evidence.settings), evidence.exchange, evidence.model_costs))),
    }


def drift(then: ReportInputs, now: ReportInputs) -> list[Drift]:
    before, after, found = _parts(then), _parts(now), []
    for subject, old in before.items():
        new = after[subject]
        changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
        if any((one := Drift(subject, len(new.keys() - old.keys()), len(old.keys() - new.keys()), changed))[1:]):
            found.append(one)
    return found
