"""The evidence that a report carries, which `schemas/evidence.schema.json` describes.

The JSON follows the dataclasses field by field. A field added later needs a default, so that older reports still read.
"""

import json
from collections.abc import Sequence
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from decimal import Decimal
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.evidence import Evidence, Floats, Ints
from onemb_desktop.domain.grounds import Attachment
from onemb_desktop.domain.language import tr

FILE, FORMAT, VERSION = "evidence.json", "onemb-evidence", 1
_MOST_CELLS = 50_000_000
_SIMPLE = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {one.name: getattr(value, one.name) for one in fields(value)}
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else str(value)


def write(attachment: Attachment) -> bytes:
    whole = {"format": FORMAT, "version": VERSION} | _plain(attachment)
    return json.dumps(whole, default=_plain, ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode()


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _items(kind: Any) -> tuple[Any, ...] | None:
    """The types in a tuple of fixed length."""
    if hasattr(kind, "_fields"):
        return tuple(_hints(kind).values())
    return get_args(kind) if get_origin(kind) is tuple and ... not in get_args(kind) else None


def _read(kind: Any, data: Any) -> Any:
    origin = get_origin(kind)
    if kind is Any or (kind in _SIMPLE and (type(data) is kind or (kind is float and type(data) is int))):
        return data
    if kind in (Ints, Floats):
        return np.fromiter(data, np.int64 if kind == Ints else float)
    if origin is UnionType:
        return None if data is None else _read(get_args(kind)[0], data)
    if is_dataclass(kind) and isinstance(kind, type):
        return kind(**{name: _read(hint, data[name]) for name, hint in _hints(kind).items() if name in data})
    if items := _items(kind):
        read = (_read(item, part) for item, part in zip(items, data, strict=True))
        return tuple(read) if origin else kind(*read)
    if origin in (tuple, Sequence):
        return tuple(_read(get_args(kind)[0], part) for part in data)
    if origin is dict:
        return {name: _read(get_args(kind)[1], part) for name, part in data.items()}
    if kind is date:
        return date.fromisoformat(data)
    if (kind is Decimal and abs(Decimal(data)) < 10**15) or issubclass(kind, Enum):
        return kind(data)
    raise TypeError(data)


def _is_sound(evidence: Evidence) -> bool:
    """Whether its rows refer to each other as the figures assume."""
    criteria, responses, marks = evidence.criteria, evidence.responses, evidence.marks
    nodes = len(criteria.task)
    bounded = (
        (criteria.task, len(evidence.tasks)), (criteria.parent + 1, nodes + 1), (responses.task, len(evidence.tasks)),
        (marks.response, len(responses.task)), (marks.criterion, nodes), (marks.rater, len(evidence.raters)),
    )  # fmt: skip
    if not all(((0 <= column) & (column < end)).all() for column, end in bounded):  # noqa: SIM300
        return False
    above = np.append(criteria.parent, -1)
    for _ in range(nodes.bit_length() + 1):
        above = above[above]
    cells = np.bincount(criteria.task, minlength=len(evidence.tasks))[responses.task].sum()
    in_place = (criteria.task[marks.criterion] == responses.task[marks.response]).all() and (
        np.diff(criteria.task) >= 0
    ).all()
    return bool(in_place and (above < 0).all() and cells <= _MOST_CELLS)


def unreadable() -> InputError:
    return InputError(tr("Its evidence is damaged, so its figures cannot be recomputed."))


def read(data: bytes) -> Attachment:
    try:
        whole = json.loads(data)
        if whole["format"] == FORMAT and whole["version"] > VERSION:
            raise InputError(tr("It was made by a newer onemb. Update onemb to recompute its figures."))
        attachment: Attachment = _read(Attachment, whole)
        if not _is_sound(attachment.grounds.evidence):
            raise unreadable()
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise unreadable() from error
    return attachment


def _schema(kind: Any, definitions: dict[str, Any]) -> dict[str, Any]:
    origin = get_origin(kind)
    if kind is Any or kind in _SIMPLE:
        return {"type": _SIMPLE[kind]} if kind in _SIMPLE else {}
    if kind in (Ints, Floats):
        return {"type": "array", "items": {"type": "integer" if kind == Ints else "number"}}
    if origin is UnionType:
        return {"anyOf": [_schema(one, definitions) for one in get_args(kind)]}
    if is_dataclass(kind) and isinstance(kind, type):
        needed = [one.name for one in fields(kind) if one.default is one.default_factory is MISSING]
        properties = {name: _schema(hint, definitions) for name, hint in _hints(kind).items()}
        about = {} if (kind.__doc__ or "").startswith(f"{kind.__name__}(") else {"description": kind.__doc__}
        definitions[kind.__name__] = about | {"type": "object", "required": needed, "properties": properties}
        return {"$ref": f"#/$defs/{kind.__name__}"}
    if items := _items(kind):
        return {"type": "array", "prefixItems": [_schema(item, definitions) for item in items], "items": False}
    if origin in (tuple, Sequence):
        return {"type": "array", "items": _schema(get_args(kind)[0], definitions)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(get_args(kind)[1], definitions)}
    if issubclass(kind, Enum):
        return {"enum": [one.value for one in kind]}
    return {"type": "string", "description": "A date, as year-month-day." if kind is date else "A decimal number."}


def schema() -> dict[str, Any]:
    definitions: dict[str, Any] = {}
    whole = _schema(Attachment, definitions)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The evidence attached to an onemb report",
        "description": "Rows refer to each other by position, from 0. An answer is 0 no, 1 yes, 2 unsure, 3 unscored,"
        " 4 cleared or 5 none. A kind is 0 mark or 1 ruling. A provenance is 0 genuine, 1 simulated or 2"
        " model-labelled.",
        "required": ["format", "version"],
        "properties": {"format": {"const": FORMAT}, "version": {"const": VERSION}},
        **whole,
        "$defs": definitions,
    }
