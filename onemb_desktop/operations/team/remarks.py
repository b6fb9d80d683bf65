"""What the experts have told the lead, and what reading it does to the reader's blindness."""

from collections.abc import Sequence

from onemb_desktop.domain.marking.remarks import Remark
from onemb_desktop.domain.terms import RaterKind
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.marking.exposure import is_blind, record_exposure
from onemb_desktop.store.team import experts_remarks


def list_remarks(project: OpenProject) -> list[Remark]:
    """List the declined tasks, the messages and the comments."""
    with project.db.read():
        return experts_remarks.read_all(project.db)


def would_end_blindness(project: OpenProject, reader: str, remarks: Sequence[Remark]) -> bool:
    """Say whether a comment is on a response that the reader could still mark blind."""
    db = project.db
    with db.read():
        rater = raters.find(db, reader)
        commented = {remark.response_id for remark in remarks if remark.response_id}
        return any(rater is None or is_blind(db, rater.id, response) for response in commented)


def record_reading(project: OpenProject, reader: str, remarks: Sequence[Remark]) -> None:
    """Note that the reader has seen these comments, each with its model's name."""
    if not project.writable:
        return
    with project.db.write():
        expert = raters.ensure(project.db, reader, RaterKind.EXPERT)
        for remark in remarks:
            if remark.response_id:
                record_exposure(project.db, expert.id, remark.response_id, verdict=False)
