"""Typing hours and rates."""

from collections.abc import Mapping
from decimal import Decimal

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.money import Rate
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations.project import Project
from onemb_desktop.store import estimates, raters, tasks
from onemb_desktop.store import rates as store_rates


def set_worth(
    project: Project, expert: str, hours: Mapping[str, Decimal | None], rates: Mapping[str, Rate | None]
) -> None:
    """Set this expert's hours and the rates, each by task id. None takes one away."""
    db = project.db
    with db.write():
        rater, batch = raters.ensure(db, expert, RaterKind.EXPERT).id, db.sitting()
        for key in hours.keys() | rates.keys():
            if (task := tasks.id_of(db, key)) is None:
                raise InputError(tr("The project has no task {task}.", task=quoted(key)))
            if key in hours:
                estimates.add_estimate(db, batch, task, rater, hours[key])
            if key in rates:
                store_rates.choose_rate(db, batch, task, rates[key], rater)
