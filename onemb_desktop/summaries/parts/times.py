"""How times are written, in the reader's own time zone."""

from datetime import datetime

from onemb_desktop.summaries.parts.tables import Cell


def to_the_minute(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M}"


def to_the_second(time: datetime) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S}"


def day_cell(time: datetime) -> Cell:
    return Cell(f"{time.astimezone():%Y-%m-%d}", order=time.timestamp())


def day_and_time_cell(time: datetime) -> Cell:
    return Cell(to_the_minute(time), order=time.timestamp())
