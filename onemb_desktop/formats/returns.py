"""The return file, which `schemas/return.schema.json` describes."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.estimates import Estimate
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marks import Mark, Quote, Stamp
from onemb_desktop.domain.packets import Return, ReturnedEstimate, ReturnedFlag, ReturnedMark
from onemb_desktop.domain.sheets import Flag
from onemb_desktop.domain.terms import Answer, Provenance

T = TypeVar("T")
FORMAT, VERSION = "onemb-return", 1
_ANSWERS = {answer.name.lower(): answer for answer in Answer}
_PROVENANCES = {one.name.lower().replace("_", "-"): one for one in Provenance}
_WORDS = {one: word for word, one in _PROVENANCES.items()}


class Envelope(NamedTuple):
    """A return file whose content is yet to be trusted."""

    project: str
    packet: str
    expert: str
    message: bytes
    tag: str
    body: dict[str, Any]


def _message(body: dict[str, Any]) -> bytes:
    """What the HMAC covers. It is the same after a mail program has changed the file's line ends or encoding mark."""
    return json.dumps(body, sort_keys=True, separators=(",", ":")).encode()


def _id(name: Stamp) -> str:
    return f"{name[0]:x}:{name[1]}"


def _filled(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _mark_row(one: ReturnedMark) -> dict[str, object]:
    answer, note, quote = one.mark.answer, one.mark.note, one.mark.quote
    row = {"id": _id(one.name), "time": one.time, "alias": one.alias, "criterion": one.criterion}
    return {**row, "revision": one.revision, "answer": answer.name.lower()} | _filled(
        replaces=list(map(_id, one.replaces)),
        note=note,
        quote=quote and _filled(**vars(quote)),
        not_blind=not one.blind,
        provenance=one.provenance and _WORDS[one.provenance],
    )


def _estimate_row(one: ReturnedEstimate) -> dict[str, object]:
    row: dict[str, object] = {"id": _id(one.name), "edits": one.edits, "task": one.task}
    if said := one.estimate:
        figures = {"hours": said.hours, "low": said.low, "high": said.high}
        row |= {name: f"{hours:f}" for name, hours in figures.items() if hours is not None}
        steps = [[step, f"{hours:f}"] for step, hours in said.steps]
        row |= _filled(steps=steps, note=said.note, provenance=said.provenance and _WORDS[said.provenance])
    return row


def _flag_row(one: ReturnedFlag) -> dict[str, object]:
    row = {"id": _id(one.name), "edits": one.edits, "task": one.task, "criterion": one.criterion}
    return {**row, "revision": one.revision} | (_filled(**vars(one.flag)) if one.flag else {})


def write(work: Return, tag: Callable[[bytes], str]) -> bytes:
    body = {
        "format": FORMAT,
        "version": VERSION,
        "project": work.project,
        "packet": work.packet,
        "expert": work.expert,
        "left_out": work.left_out,
        "seconds": work.seconds,
        "marks": list(map(_mark_row, work.marks)),
        "estimates": list(map(_estimate_row, work.estimates)),
        "flags": list(map(_flag_row, work.flags)),
    }
    text = json.dumps(body | {"hmac": tag(_message(body))}, separators=(",", ":"))
    return text.replace('{"id":', '\n{"id":').encode() + b"\n"  # in a JSON string, the quotes would be escaped


def damaged() -> InputError:
    return InputError(tr("It was damaged or altered after it was saved. Ask the expert to save a new one."))


def looks_like_one(start: bytes) -> bool:
    return FORMAT.encode() in start[:80].replace(b"\0", b"")


def envelope(data: bytes) -> Envelope:
    if not looks_like_one(data):
        raise InputError(tr("It is neither a return file nor a packet."))
    try:
        body = json.loads(data)
        if _a(int, body["version"]) > VERSION:
            raise InputError(tr("It was saved by a newer onemb. Update onemb to merge it."))
        tag = _a(str, body.pop("hmac"))
        return Envelope(
            _a(str, body["project"]), _a(str, body["packet"]), _a(str, body["expert"]), _message(body), tag, body
        )
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise damaged() from error


def _a(kind: type[T], value: Any) -> T:
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value < 2**63):
        raise TypeError(value)
    if isinstance(value, str):
        value.encode()  # half of a surrogate pair could not be stored
    return value


def _stamp(text: Any) -> Stamp:
    writer, seq = _a(str, text).split(":")
    return _a(int, int(writer, 16)), _a(int, int(seq))


def _hours(text: Any) -> Decimal:
    if not 0 < (hours := Decimal(_a(str, text))) < 10**12:
        raise ValueError(text)
    return hours


def _mark(row: dict[str, Any]) -> ReturnedMark:
    quote = Quote(**{name: _a(str, text) for name, text in row["quote"].items()}) if "quote" in row else None
    return ReturnedMark(
        _stamp(row["id"]),
        _a(int, row["time"]),
        tuple(map(_stamp, row.get("replaces", ()))),
        _a(str, row["alias"]),
        _a(str, row["criterion"]),
        _a(int, row["revision"]),
        Mark(_ANSWERS[row["answer"]], _a(str, row.get("note", "")), quote),
        not row.get("not_blind"),
        _PROVENANCES[row.get("provenance", "genuine")],
    )


def _estimate(row: dict[str, Any]) -> ReturnedEstimate:
    said = None
    if "hours" in row:
        low, high = (_hours(row[end]) if end in row else None for end in ("low", "high"))
        steps = tuple((_a(str, step), _hours(hours)) for step, hours in row.get("steps", ()))
        provenance = _PROVENANCES[row.get("provenance", "genuine")]
        said = Estimate(None, _hours(row["hours"]), provenance, low, high, steps, _a(str, row.get("note", "")))
    return ReturnedEstimate(_stamp(row["id"]), _a(int, row["edits"]), _a(str, row["task"]), said)


def _flag(row: dict[str, Any]) -> ReturnedFlag:
    if row.get("reason") not in (None, "unclear", "wrong"):
        raise ValueError(row)
    flag = Flag(row["reason"], _a(str, row.get("note", ""))) if row.get("reason") else None
    place = _a(str, row["task"]), _a(str, row["criterion"]), _a(int, row["revision"])
    return ReturnedFlag(_stamp(row["id"]), _a(int, row["edits"]), *place, flag)


def read(sealed: Envelope) -> Return:
    """Checked here and not by jsonschema, which is too slow for a hundred thousand marks."""
    body = sealed.body
    try:
        seconds = {alias: float(spent) for alias, spent in body["seconds"].items() if 0 <= spent < 1e9}
        marks, left_out = tuple(map(_mark, body["marks"])), _a(int, body["left_out"])
        if len({one.name for one in marks}) < len(marks):
            raise damaged()
        estimates, flags = tuple(map(_estimate, body["estimates"])), tuple(map(_flag, body["flags"]))
    except (ValueError, KeyError, TypeError, AttributeError, ArithmeticError) as error:
        raise damaged() from error
    return Return(sealed.project, sealed.packet, sealed.expert, marks, estimates, flags, seconds, left_out)
