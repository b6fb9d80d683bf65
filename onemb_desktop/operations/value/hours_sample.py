"""Drawing the tasks whose hours are to stand for those of all."""

import random
from dataclasses import replace
from typing import NamedTuple

from onemb_desktop.analysis.value.sample_plan import HoursSamplePlan, measure_stratum, plan_draw
from onemb_desktop.analysis.value.task_values import task_value
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.value.hours_sample import HoursSample, Stratum
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team.open_packet import refuse_packet
from onemb_desktop.store import evidence as evidence_store
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.project import settings as settings_store
from onemb_desktop.store.value import estimates
from onemb_desktop.store.value.hours_sample import present_strata, read_hours_sample, record_hours_sample


class DrawnTask(NamedTuple):
    key: str
    title: str
    is_estimated: bool
    """By an expert."""


def _strata_to_draw_from(db: Database, *, new: bool) -> tuple[Stratum, ...]:
    """Return the strata of a new sample, or those of the present one without the tasks that no longer count."""
    present = present_strata(db)
    recorded = read_hours_sample(db).strata
    if new or not recorded:
        return present
    counted = {task for stratum in present for task in stratum.frame}
    return tuple(
        Stratum(
            frame=tuple(task for task in stratum.frame if task in counted),
            drawn=tuple(task for task in stratum.drawn if task in counted),
        )
        for stratum in recorded
    )


def plan_hours_sample(project: OpenProject, *, new: bool = False) -> HoursSamplePlan:
    """Work out what extending the sample would buy or, with `new` or no sample, what a new one would."""
    db = project.db
    with db.read():
        tasks = evidence_store.read_tasks(db)
        settings = settings_store.read(db)
        strata = _strata_to_draw_from(db, new=new)
    values = {id_: task_value(task, settings) for id_, task in tasks.items()}
    sizes = [measure_stratum([values[task] for task in stratum.frame], len(stratum.drawn)) for stratum in strata]
    return plan_draw(sizes, list(values.values()))


def draw_hours_sample(project: OpenProject, more: int, *, new: bool = False, dice: random.Random | None = None) -> None:
    """Draw this many more tasks, or as many as it takes for every domain and subset to have its least."""
    refuse_packet(project)
    db = project.db
    dice = dice or random.SystemRandom()
    with db.write():
        plan = plan_hours_sample(project, new=new)
        if not plan.available:
            raise InputError(tr("No task is left to draw."))
        before = read_hours_sample(db)
        counted = _strata_to_draw_from(db, new=new)
        recorded = counted if new else before.strata or counted
        strata = []
        for whole, stratum, size in zip(recorded, counted, plan.share_out(more), strict=True):
            undrawn = sorted(set(stratum.frame) - set(stratum.drawn))
            strata.append(replace(whole, drawn=(*whole.drawn, *dice.sample(undrawn, size - len(stratum.drawn)))))
        discarded = before.discarded + 1 if new and before.strata else before.discarded
        record_hours_sample(db, HoursSample(tuple(strata), discarded))


def drawn_tasks(project: OpenProject) -> list[DrawnTask]:
    """List the tasks of the sample that still count, in the project's order."""
    db = project.db
    with db.read():
        drawn = {task for stratum in _strata_to_draw_from(db, new=False) for task in stratum.drawn}
        tasks = estimates.estimated_tasks(db, estimates.standing(db))
    return [
        DrawnTask(task.key, task.title, any(not estimate.suggested for estimate in task.estimates))
        for task in tasks
        if task.id in drawn
    ]
