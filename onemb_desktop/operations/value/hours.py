"""Everyone's estimates, and suggestions for the tasks that have none."""

from collections.abc import Iterable

from onemb_desktop.analysis.value.hours import HoursSpread, spread
from onemb_desktop.analysis.value.suggestions import PROMPT_LENGTH, Suggestion, Suggestions, suggest
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Progress, RaterKind, no_progress
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.value.own_hours import task_called
from onemb_desktop.store import raters
from onemb_desktop.store.value import estimates
from onemb_desktop.text.numbers import bounded


def all_hours(project: OpenProject) -> HoursSpread:
    with project.db.read():
        return spread(estimates.with_tasks(project.db, estimates.standing(project.db)))


def suggestions(project: OpenProject, progress: Progress = no_progress) -> Suggestions:
    db = project.db
    with db.read():
        tasks, prompts = estimates.with_tasks(db, estimates.standing(db)), estimates.prompts(db, PROMPT_LENGTH)
    return suggest(tasks, [prompts.get(task.id, "") for task in tasks], progress)


def accept(project: OpenProject, person: str, accepted: Iterable[Suggestion]) -> None:
    """Let suggestions count, all or none, until experts estimate their tasks. The note names the tasks drawn on."""
    db = project.db
    with db.write():
        rater, batch, standing = raters.ensure(db, person, RaterKind.EXPERT).id, db.sitting(), estimates.standing(db)
        for one in accepted:
            task = task_called(project, one.task)
            if any(not known.suggested for known in standing.get(task, ())):
                raise InputError(
                    tr("{task} has an expert's estimate, so it takes no suggestion.", task=quoted(one.task))
                )
            hours, low, high = map(bounded, (one.hours, one.low, one.high))
            note = tr("Suggested from {tasks}", tasks=", ".join(neighbour.task for neighbour in one.neighbours))
            estimate = Estimate(person, hours, one.provenance, low, high, note=note, suggested=True)
            estimates.add_estimate(db, batch, task, rater, estimate, occurrence=estimates.SUGGESTED)


def take_back(project: OpenProject, person: str, keys: Iterable[str]) -> None:
    """Stop accepted suggestions from counting, whoever accepted them."""
    db = project.db
    with db.write():
        rater, batch, standing = raters.ensure(db, person, RaterKind.EXPERT).id, db.sitting(), estimates.standing(db)
        for key in keys:
            task = task_called(project, key)
            if not any(known.suggested for known in standing.get(task, ())):
                raise InputError(tr("{task} does not rest on an accepted suggestion.", task=quoted(key)))
            estimates.add_estimate(db, batch, task, rater, None, occurrence=estimates.SUGGESTED)
