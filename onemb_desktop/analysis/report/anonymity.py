"""Evidence with no person's name in it."""

from dataclasses import replace

from onemb_desktop.domain.evidence import Evidence, TaskFacts
from onemb_desktop.domain.importing.records import ResponseKey
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.terms import HUMAN


def anonymise(evidence: Evidence, pseudonyms: Pseudonyms) -> Evidence:
    """Return the evidence with pseudonyms in place of people's names. Every figure stays the same."""
    keys = tuple(_anonymise_response(key, pseudonyms) for key in evidence.responses.keys)
    return replace(
        evidence,
        tasks=tuple(_anonymise_task(task, pseudonyms) for task in evidence.tasks),
        raters=tuple(replace(rater, name=pseudonyms.name(rater.name)) for rater in evidence.raters),
        responses=replace(evidence.responses, keys=keys),
    )


def _anonymise_task(task: TaskFacts, pseudonyms: Pseudonyms) -> TaskFacts:
    estimates = []
    for estimate in task.estimates:
        rater = pseudonyms.name(estimate.rater) if estimate.rater else estimate.rater
        estimates.append(replace(estimate, rater=rater, note=pseudonyms.within(estimate.note)))
    reason = task.excluded_because
    if reason:
        reason = pseudonyms.within(reason)
    return replace(task, estimates=tuple(estimates), excluded_because=reason)


def _anonymise_response(key: ResponseKey, pseudonyms: Pseudonyms) -> ResponseKey:
    """Hide the author of a human baseline, whose name stands where a model's would."""
    if key.condition.casefold() == HUMAN:
        return key._replace(model=pseudonyms.name(key.model))
    return key
