"""Everyone's estimates, and suggestions for the tasks that have none."""

from collections.abc import Iterable
from dataclasses import replace

from onemb_desktop.analysis.value.hours import HoursSpread, hours_spread
from onemb_desktop.analysis.value.suggestions import PROMPT_LENGTH, Suggestion, Suggestions, suggest
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, RaterKind, no_progress
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.tasks.reading import task_id_named
from onemb_desktop.store import raters
from onemb_desktop.store.value import estimates
from onemb_desktop.text.numbers import bounded


def all_hours(project: OpenProject) -> HoursSpread:
    db = project.db
    with db.read():
        return hours_spread(estimates.estimated_tasks(db, estimates.standing(db)))


def suggest_hours(project: OpenProject, progress: Progress = no_progress) -> Suggestions:
    db = project.db
    with db.read():
        tasks = estimates.estimated_tasks(db, estimates.standing(db))
        wordings = estimates.task_wordings(db, PROMPT_LENGTH)
    return suggest(tasks, [wordings.get(task.id, "") for task in tasks], progress)


def accept_suggestions(project: OpenProject, person: str, suggestions: Iterable[Suggestion]) -> None:
    """Let suggestions count, all or none, until experts estimate their tasks."""
    db = project.db
    with db.write():
        rater = raters.ensure(db, person, RaterKind.EXPERT).id
        batch = db.sitting()
        standing = estimates.standing(db)
        for suggestion in suggestions:
            task = task_id_named(project, suggestion.task)
            if any(not estimate.suggested for estimate in standing.get(task, ())):
                raise InputError(
                    tr("{task} has an expert's estimate, so it takes no suggestion.", task=quoted(suggestion.task))
                )
            accepted = _as_estimate(suggestion, person)
            estimates.add_estimate(db, batch, task, rater, accepted, occurrence=estimates.SUGGESTED)


def _as_estimate(suggestion: Suggestion, accepted_by: str) -> Estimate:
    drawn_on = ", ".join(neighbour.task for neighbour in suggestion.neighbours)
    return Estimate(
        rater=accepted_by,
        hours=bounded(suggestion.hours),
        provenance=suggestion.provenance,
        low=bounded(suggestion.low),
        high=bounded(suggestion.high),
        note=tr("Suggested from {tasks}", tasks=drawn_on),
        suggested=True,
    )


def take_back_suggestions(project: OpenProject, person: str, keys: Iterable[str]) -> None:
    """Stop accepted suggestions from counting, whoever accepted them."""
    db = project.db
    with db.write():
        rater = raters.ensure(db, person, RaterKind.EXPERT).id
        batch = db.sitting()
        standing = estimates.standing(db)
        for key in keys:
            task = task_id_named(project, key)
            if not any(estimate.suggested for estimate in standing.get(task, ())):
                raise InputError(tr("{task} does not rest on an accepted suggestion.", task=quoted(key)))
            estimates.add_estimate(db, batch, task, rater, None, occurrence=estimates.SUGGESTED)


def with_suggestion_accuracy(project: OpenProject, evidence: Evidence) -> Evidence:
    """Return the evidence with the measured error of suggestions, if any of its tasks rests on one."""
    if not any(estimate.suggested for task in evidence.tasks for estimate in task.estimates):
        return evidence
    return replace(evidence, suggestion_accuracy=suggest_hours(project).accuracy)
