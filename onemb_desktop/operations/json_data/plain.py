"""The last step from declared data to what JSON can hold."""

from datetime import date
from decimal import Decimal
from enum import Enum, StrEnum
from pathlib import Path
from typing import Any

Data = dict[str, Any]
"""Declared keys, whose values may still be amounts, dates, paths and the words of a `StrEnum`."""


def plain_data(data: Data) -> Data:
    """Return the data as dicts, lists, strings and numbers alone. A record whose keys nobody declared is refused."""
    return {plain_value(key): plain_value(value) for key, value in data.items()}


def plain_value(value: object) -> Any:
    """Return one value as JSON can hold it."""
    if isinstance(value, StrEnum | Path):
        return str(value)
    if value is None or (isinstance(value, str | int | float) and not isinstance(value, Enum)):
        return value
    if isinstance(value, dict):
        return plain_data(value)
    is_named_tuple = hasattr(value, "_fields")  # a record, whose keys must be declared
    if isinstance(value, list | tuple) and not is_named_tuple:
        return [plain_value(item) for item in value]
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(f"The JSON of {type(value).__name__} is not declared. Declare it in operations/json_data.")
