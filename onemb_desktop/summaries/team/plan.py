"""Who gets what, in words."""

from pathlib import Path

from onemb_desktop.analysis.agreement.sample_size import ASSUMED_SECONDS
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.assignments import Plan
from onemb_desktop.domain.team.packets import FIRST_RELEASE_FOR_PACKETS
from onemb_desktop.summaries.parts.numerals import count, fixed, plain
from onemb_desktop.summaries.parts.tables import DASH, Cell, Column, Table

FEWEST_HOURS_SHOWN = 0.1
"""Less is rounded up to this, so that no work reads as taking no time."""


def _hours_cell(hours: float) -> Cell:
    return Cell(fixed(max(hours, FEWEST_HOURS_SHOWN), 1), order=hours) if hours else DASH


def _file_cell(file: str | None) -> Cell:
    return Cell(Path(file).name) if file else DASH


def plan_table(plan: Plan) -> Table:
    """Give a row for each expert, without the columns that would be empty for all of them."""
    shares = plan.shares
    cells_by_column = {Column(tr("Expert")): [Cell(share.expert) for share in shares]}
    if any(share.responses for share in shares):
        cells_by_column[Column(tr("Responses"), numeric=True)] = [count(len(share.responses)) for share in shares]
        cells_by_column[Column(tr("Marks"), numeric=True)] = [count(share.marks) for share in shares]
    if any(share.tasks for share in shares):
        cells_by_column[Column(tr("Estimates"), numeric=True)] = [count(len(share.tasks)) for share in shares]
    expected = Column(tr("Expected hours"), pace_note(plan), numeric=True)
    cells_by_column[expected] = [_hours_cell(share.hours) for share in shares]
    if any(share.hours_in_hand for share in shares):
        in_hand = Column(tr("Already in hand"), tr("The hours that their earlier packets still ask for."), numeric=True)
        cells_by_column[in_hand] = [_hours_cell(share.hours_in_hand) for share in shares]
    if any(share.file for share in shares):
        cells_by_column[Column(tr("File"))] = [_file_cell(share.file) for share in shares]
    rows = tuple(zip(*cells_by_column.values(), strict=True))
    return Table(tr("Who gets what"), tuple(cells_by_column), rows)


def pace_note(plan: Plan) -> str:
    """Say what the expected hours rest on."""
    if plan.seconds_per_mark:
        return tr(
            "Hours are at this project's measured pace of {n} seconds a mark, and 5 minutes an estimate.",
            n=fixed(plan.seconds_per_mark, 0),
        )
    return tr("Hours assume {n} seconds a mark, and 5 minutes an estimate.", n=plain(ASSUMED_SECONDS))


def release_needed() -> str:
    return tr(
        "These packets need onemb {version} or later. Give the new installer to any expert who has an older one.",
        version=FIRST_RELEASE_FOR_PACKETS,
    )
