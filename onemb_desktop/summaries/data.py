"""Results as plain data, the same for `--json` and for Python."""

from dataclasses import fields, is_dataclass, replace
from datetime import date
from decimal import Decimal
from enum import IntEnum, StrEnum
from pathlib import Path
from typing import Any

from onemb_desktop.domain.money import cents

_MONEY = {
    "totals", "value", "hourly_rate", "estimated", "given", "by_hours", "by_hours_and_wage", "earned", "assessed",
    "undecided", "converted", "by_pass_mark",
}  # fmt: skip


def in_cents(found: Any, *, money: bool = False) -> Any:
    if is_dataclass(found) and not isinstance(found, type):
        parts = {
            one.name: in_cents(getattr(found, one.name), money=money or one.name in _MONEY) for one in fields(found)
        }
        return replace(found, **parts)
    if isinstance(found, dict):
        return {key: in_cents(item, money=money) for key, item in found.items()}
    if type(found) is tuple:
        return tuple(in_cents(item, money=money) for item in found)
    return cents(Decimal(found)) if money and isinstance(found, Decimal | float) else found


def plain_data(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: plain_data(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {plain_data(key): plain_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_data(item) for item in value]
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, IntEnum):
        return value.name.lower().replace("_", "-")
    if isinstance(value, date):
        return value.isoformat()
    return str(value) if isinstance(value, Path | StrEnum) else value
