"""Telling what a server means by an error: from its code, else from its status, and only then from its wording."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property
from http import HTTPStatus
from typing import Any

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.judging.servers import Endpoint, ServerTrouble
from onemb_desktop.domain.language import tr

_OVERLOADED_AT_ANTHROPIC = 529
_BY_STATUS: dict[int, ServerTrouble] = {
    HTTPStatus.UNAUTHORIZED: ServerTrouble.BAD_KEY,
    HTTPStatus.PAYMENT_REQUIRED: ServerTrouble.NO_CREDIT,
    HTTPStatus.FORBIDDEN: ServerTrouble.BAD_KEY,
    HTTPStatus.NOT_FOUND: ServerTrouble.NO_MODEL,
    HTTPStatus.METHOD_NOT_ALLOWED: ServerTrouble.NO_MODEL,
    HTTPStatus.REQUEST_TIMEOUT: ServerTrouble.FAULT,
    HTTPStatus.CONFLICT: ServerTrouble.FAULT,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: ServerTrouble.TOO_LONG,
    HTTPStatus.TOO_MANY_REQUESTS: ServerTrouble.BUSY,
    HTTPStatus.BAD_GATEWAY: ServerTrouble.OVERLOADED,
    HTTPStatus.SERVICE_UNAVAILABLE: ServerTrouble.OVERLOADED,
    _OVERLOADED_AT_ANTHROPIC: ServerTrouble.OVERLOADED,
}
_TOO_LONG = (
    r"context[_ ](?:length|size|window)|(?:prompt|input) is too long|maximum (?:context|model length)|too many tokens"
    r"|request too large"
)
_BY_WORDING = {
    ServerTrouble.BUSY: {
        "request too large": ServerTrouble.TOO_LONG
    },  # one request exceeds the limit for a whole minute
    ServerTrouble.BAD_KEY: {"flagged|moderation": ServerTrouble.MODERATED},
    ServerTrouble.FAULT: {_TOO_LONG: ServerTrouble.TOO_LONG},
    ServerTrouble.REJECTED: {
        "credit balance": ServerTrouble.NO_CREDIT,
        "api key not valid|pass a valid api key": ServerTrouble.BAD_KEY,
        r"invalid model|unknown model|model.{0,80}(?:not found|does not exist)": ServerTrouble.NO_MODEL,
        _TOO_LONG: ServerTrouble.TOO_LONG,
    },
}
"""For each reading of a status that can mislead, the wordings that overrule it."""
_WAIT_IN_WORDS = re.compile(r"(?:retry|try again) (?:in|after) (\d+(?:\.\d+)?) ?s", re.IGNORECASE)


@dataclass(frozen=True)
class Refusal:
    """A reply whose status is not one of success."""

    endpoint: Endpoint
    status: int
    body: str
    had_key: bool = True
    retry_after_header: str = ""

    @cached_property
    def trouble(self) -> ServerTrouble:
        for field in ("code", "type"):
            if meaning := self.endpoint.meaning_of(str(self._error.get(field))):
                return meaning
        by_status = self._trouble_by_status()
        for wording, meaning in _BY_WORDING.get(by_status, {}).items():
            if re.search(wording, self.body, re.IGNORECASE):
                return meaning
        return by_status

    def _trouble_by_status(self) -> ServerTrouble:
        if self.status in _BY_STATUS:
            return _BY_STATUS[self.status]
        if self.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return ServerTrouble.FAULT
        if HTTPStatus.MULTIPLE_CHOICES <= self.status < HTTPStatus.BAD_REQUEST:
            return ServerTrouble.REDIRECTED
        return ServerTrouble.REJECTED

    @cached_property
    def _error(self) -> dict[str, Any]:
        """The error's fields. Gemini puts them in a list, and some servers give only a message."""
        try:
            body = json.loads(self.body)
            error = (body[0] if isinstance(body, list) else body)["error"]
        except (ValueError, LookupError, TypeError, RecursionError):
            return {}
        return error if isinstance(error, dict) else {"message": error}

    @property
    def message(self) -> str:
        """The server's own message or, failing that, the start of the body, in quotation marks."""
        return quoted(self._error["message"], 240) if "message" in self._error else quoted(self.body, 120)

    @property
    def seconds_to_wait(self) -> float | None:
        """What the message asks for, or else the Retry-After header, which is a number of seconds or a date."""
        if in_words := _WAIT_IN_WORDS.search(self.body):
            return float(in_words[1])
        try:
            if re.fullmatch(r"[\d.]+", self.retry_after_header):
                return float(self.retry_after_header)
            return (parsedate_to_datetime(self.retry_after_header) - datetime.now(UTC)).total_seconds()
        except (ValueError, TypeError):
            return None

    def fatal_reason(self, model: str = "") -> str:
        """Say why no call to this address and model can succeed, or return "" if one may."""
        address = self.endpoint.address
        match self.trouble:
            case ServerTrouble.NO_CREDIT:
                return tr(
                    "The account at {address} has no credit or quota left. Add some, then run again.", address=address
                )
            case ServerTrouble.BAD_KEY if self.had_key:
                return tr(
                    "{address} refuses the key, or its use of this model. Enter another, then run again.",
                    address=address,
                )
            case ServerTrouble.BAD_KEY:
                return tr("{address} needs a key. Enter one, then run again.", address=address)
            case ServerTrouble.NO_MODEL:
                return tr(
                    "{address} has no model {model}, or is the wrong address. It says: {message}",
                    address=address,
                    model=quoted(model),
                    message=self.message,
                )
            case ServerTrouble.REDIRECTED:
                return tr(
                    "{address} redirects elsewhere, and nothing is sent on. Use the final address.", address=address
                )
        return ""
