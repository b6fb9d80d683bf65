"""Evidence with no person's name in it."""

from dataclasses import replace

from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.pseudonyms import Pseudonyms
from onemb_desktop.domain.terms import HUMAN


def anonymous(evidence: Evidence, names: Pseudonyms) -> Evidence:
    """Every figure is the same."""
    tasks = tuple(
        replace(
            task,
            estimates=tuple(
                replace(one, rater=one.rater and names.name(one.rater), note=names.within(one.note))
                for one in task.estimates
            ),
            excluded_because=task.excluded_because and names.within(task.excluded_because),
        )
        for task in evidence.tasks
    )
    keys = tuple(
        key._replace(model=names.name(key.model)) if key.condition.casefold() == HUMAN else key
        for key in evidence.responses.keys
    )
    return replace(
        evidence,
        tasks=tasks,
        raters=tuple(replace(rater, name=names.name(rater.name)) for rater in evidence.raters),
        responses=replace(evidence.responses, keys=keys),
    )
