"""One expert's own hours. Nothing here reads a colleague's figure or a suggestion."""

from collections.abc import Mapping

from onemb_desktop.domain.terms import RaterKind, TaskId
from onemb_desktop.domain.value.estimates import Estimate, EstimatedTask
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.team import packet_work, packets
from onemb_desktop.store.value import estimates


def own_hours(project: OpenProject, expert: str) -> list[EstimatedTask]:
    """List the tasks with this expert's estimates. In a packet, only those whose hours it asks for."""
    db = project.db
    with db.read():
        rater = raters.find(db, expert)
        listed = estimates.estimated_tasks(db, estimates.own_estimates(db, rater.id) if rater else {})
        asked = packet_work.tasks_for_hours(db) if packets.own(db) else None
    return [task for task in listed if asked is None or task.id in asked]


def own_estimate(project: OpenProject, expert: str, task: TaskId) -> Estimate | None:
    with project.db.read():
        rater = raters.find(project.db, expert)
        return estimates.latest_estimate(project.db, task, rater.id) if rater else None


def set_hours(project: OpenProject, expert: str, hours: Mapping[TaskId, Estimate | None]) -> None:
    """Save all or none. None takes the expert's estimate back."""
    db = project.db
    with db.write():
        rater = raters.ensure(db, expert, RaterKind.EXPERT).id
        batch = db.sitting()
        for task, estimate in hours.items():
            estimates.add_estimate(db, batch, task, rater, estimate)
