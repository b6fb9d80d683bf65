"""Dates and lengths of time from a workbook or a Parquet file, as the text that a CSV file would hold."""

import datetime


def time_as_text(value: object) -> str:
    """Write a length of time as hours:minutes, and a date without its midnight."""
    if isinstance(value, datetime.timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours}:{minutes:02}"
    return str(value).removesuffix(" 00:00:00")
