"""Listing a project's imports, and withdrawing one."""

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.past_imports import PastImport, Withdrawn
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import BatchId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.team.open_packet import refuse_packet
from onemb_desktop.store.importing.past_imports import list_imports
from onemb_desktop.store.importing.withdrawing import withdraw_batch


def imports(project: OpenProject) -> list[PastImport]:
    with project.db.read():
        return list_imports(project.db)


def withdraw_import(project: OpenProject, number: int, reason: str, *, dry_run: bool = False) -> Withdrawn:
    """Stop an import's marks, hours, rates and values from counting, and undo its changes where that can be done."""
    db = project.db
    if not (dry_run or reason.strip()):
        raise InputError(tr("Give a reason. The report shows it."))
    with db.unchecked(), db.write(rehearse=dry_run):
        refuse_packet(project)
        if not any(past.number == number and past.withdrawn is None for past in list_imports(db)):
            raise InputError(tr("The project has no import {n} that still counts.", n=number))
        return withdraw_batch(db, BatchId(number), reason.strip())
