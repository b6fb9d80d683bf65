"""Writing and reading the return file."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.returns import Return
from onemb_desktop.formats.own.returns.model import Address, ReturnFile, Versioned
from onemb_desktop.formats.own.returns.recognising import looks_like_return
from onemb_desktop.formats.own.returns.rows import work_from_model, work_to_model

_NEWEST_VERSION = 2


class Envelope(NamedTuple):
    """A return file whose content is yet to be trusted."""

    project: str
    packet: str
    expert: str
    message: bytes
    """What the HMAC covers."""
    tag: str
    """The HMAC that the file states."""
    body: dict[str, Any]
    """The rest of the file."""


def _signed_message(body: dict[str, Any]) -> bytes:
    """Return what the HMAC covers, which stays the same when a mail program changes line ends or the encoding mark."""
    return json.dumps(body, sort_keys=True, separators=(",", ":")).encode()


def write(work: Return, tag: Callable[[bytes], str]) -> bytes:
    """Return the file's bytes, with a line for each row. `tag` gives the HMAC of a message."""
    body = work_to_model(work).model_dump(exclude={"hmac"}, exclude_defaults=True)
    text = json.dumps(body | {"hmac": tag(_signed_message(body))}, separators=(",", ":"))
    return text.replace('{"id":', '\n{"id":').encode() + b"\n"  # in a JSON string, the quotes would be escaped


def damaged() -> InputError:
    return InputError(tr("It was damaged or altered after it was saved. Ask the expert to save a new one."))


def envelope(data: bytes) -> Envelope:
    """Read whose return this is, and what its HMAC must cover."""
    if not looks_like_return(data):
        raise InputError(tr("It is neither a return file nor a packet."))
    try:
        body = json.loads(data)
        if Versioned.model_validate(body).version > _NEWEST_VERSION:
            raise InputError(tr("It was saved by a newer onemb. Update onemb to merge it."))
        address = Address.model_validate(body)
        del body["hmac"]
        message = _signed_message(body)
    except (ValueError, RecursionError) as error:
        raise damaged() from error
    return Envelope(
        project=address.project,
        packet=address.packet,
        expert=address.expert,
        message=message,
        tag=address.hmac,
        body=body,
    )


def read(sealed: Envelope) -> Return:
    """Check the content of a return whose HMAC holds, and give its work."""
    try:
        file = ReturnFile.model_validate(sealed.body | {"hmac": sealed.tag})
    except ValueError as error:
        raise damaged() from error
    return work_from_model(file)
