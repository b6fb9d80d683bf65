"""Listing a project's imports, and withdrawing one."""

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.past_imports import PastImport, Withdrawn
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import BatchId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store.importing import past_imports
from onemb_desktop.store.team import packets


def imports(project: OpenProject) -> list[PastImport]:
    with project.db.read():
        return past_imports.imports(project.db)


def withdraw_import(project: OpenProject, number: int, reason: str, *, dry_run: bool = False) -> Withdrawn:
    """Its marks, hours, rates and values stop counting, and what it added or changed is undone where it can be."""
    db = project.db
    if not (dry_run or reason.strip()):
        raise InputError(tr("Give a reason. The report shows it."))
    with db.unchecked(), db.write(rehearse=dry_run):
        if packets.own(db):
            raise InputError(tr("{file} is a packet. Open the project itself.", file=project.path.name))
        if not any(one.number == number and one.withdrawn is None for one in past_imports.imports(db)):
            raise InputError(tr("The project has no import {n} that still counts.", n=number))
        return past_imports.withdraw(db, BatchId(number), reason.strip())
