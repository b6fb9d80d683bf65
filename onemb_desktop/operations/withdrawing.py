"""Listing a project's imports, and withdrawing one."""

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.imports import PastImport, Withdrawn
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import BatchId
from onemb_desktop.operations.project import Project
from onemb_desktop.store.intake import effects
from onemb_desktop.store.team import briefs


def imports(project: Project) -> list[PastImport]:
    with project.db.read():
        return effects.imports(project.db)


def withdraw_import(project: Project, number: int, reason: str, *, dry_run: bool = False) -> Withdrawn:
    """Its marks, hours, rates and values stop counting, and what it added or changed is undone where it can be."""
    db = project.db
    if not (dry_run or reason.strip()):
        raise InputError(tr("Give a reason. The report shows it."))
    with db.unchecked(), db.write(rehearse=dry_run):
        if briefs.own(db):
            raise InputError(tr("{file} is a packet. Open the project itself.", file=project.path.name))
        if not any(one.number == number and one.withdrawn is None for one in effects.imports(db)):
            raise InputError(tr("The project has no import {n} that still counts.", n=number))
        return effects.withdraw(db, BatchId(number), reason.strip())
