"""Cells that several of the team's tables have."""

from datetime import datetime

from onemb_desktop.summaries.parts.tables import Cell


def day_cell(time: datetime) -> Cell:
    return Cell(f"{time.astimezone():%Y-%m-%d}", order=time.timestamp())


def day_and_time_cell(time: datetime) -> Cell:
    return Cell(f"{time.astimezone():%Y-%m-%d %H:%M}", order=time.timestamp())
