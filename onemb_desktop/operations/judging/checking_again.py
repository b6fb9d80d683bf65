"""Judging the experts' marked responses anew, to see whether a judge is still the one that was audited."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.judging.runs import Extent, RunScope
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.judging.judge_run import JudgeRun
from onemb_desktop.operations.judging.judges import judge_named
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.judging import versions

_TAKEN_UP_WITHIN = timedelta(days=1)
"""An unfinished check that is older may be of another version, so a new one begins."""


def plan_check(project: OpenProject, name: str, scope: RunScope | None = None) -> JudgeRun:
    """Plan a further run on what experts have marked, or the rest of one that has just been cut short."""
    judge = judge_named(project, name)
    on_marked = replace(scope or RunScope(), extent=Extent.MARKED)
    with project.db.read():
        last_run = versions.last_run_number(project.db, judge.id)
        last_call = versions.time_of_last_call(project.db, judge.id, last_run)
    if not last_run:
        raise InputError(tr("{name} has no verdicts yet, so there is nothing to check again.", name=quoted(name)))
    if last_run > 1 and last_call and datetime.now(UTC) - last_call < _TAKEN_UP_WITHIN:
        rest = JudgeRun(project, name, on_marked, last_run)
        if rest.forecast().calls:
            return rest
    return JudgeRun(project, name, on_marked, last_run + 1)
