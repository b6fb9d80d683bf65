"""What came of a call, with each way that a server can refuse it told apart."""

import json
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.language import tr
from onemb_desktop.llm.message_bodies import OptionalPart

KEY_REFUSED = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
_NO_CREDIT = re.compile(
    r"insufficient_quota|credit balance|billing_(?:error|hard_limit)|exceeded your current quota", re.IGNORECASE
)
_TOO_LONG = re.compile(
    r"context[_ ](?:length|size|window)|(?:prompt|input) is too long|maximum (?:context|model length)|too many tokens"
    r"|request too large|string_above_max_length",
    re.IGNORECASE,
)
_NO_MODEL = re.compile(
    r"model_not_found|invalid model|unknown model|model.{0,80}(?:not found|does not exist)", re.IGNORECASE
)
_NAMES_OF_PARTS = {
    OptionalPart.STORE_FLAG: re.compile(r"\bstore\b"),
    OptionalPart.USUAL_LIMIT_NAME: re.compile("max_completion_tokens"),
    OptionalPart.SCHEMA: re.compile(
        r"response_format|json_schema|output_config|structured output|grammar", re.IGNORECASE
    ),
}
_BAD_SETTING = re.compile(r"effort|temperature|max_(?:completion_)?tokens")


@dataclass(frozen=True)
class Outcome:
    exchange: RequestAndReply
    billed: bool = True
    """False where the server refused the request, and so charges nothing."""
    retry_after: float | None = None
    """The seconds that the server asks to wait."""
    unsupported: OptionalPart | None = None
    """What to leave out before trying again."""
    message: str = ""
    """The server's reason for rejecting the request."""
    fatal: str = ""
    """Why no other call can succeed either."""


@dataclass(frozen=True)
class HttpRefusal:
    """A reply whose status is not one of success."""

    address: str
    had_key: bool
    status: int
    body: str
    retry_after_header: str

    def outcome(self, exchange: RequestAndReply, model: str) -> Outcome:
        """Tell what the refusal means for this call and for the rest of the run."""
        exchange = replace(exchange, reply=f"HTTP {self.status}\n{self.body}")

        def failed(cause: FailureCause) -> Outcome:
            return Outcome(replace(exchange, cause=cause), billed=False)

        if fatal := self.fatal_reason(model):
            return replace(failed(FailureCause.STOPPED), fatal=fatal)
        if self.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or _TOO_LONG.search(self.body):
            return failed(FailureCause.TOO_LONG)
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            return replace(failed(FailureCause.RATE_LIMITED), retry_after=self._seconds_to_wait())
        part = self._part_named()
        if self._is_servers_fault():
            return replace(failed(FailureCause.SERVER_ERROR), retry_after=self._seconds_to_wait(), unsupported=part)
        part = part or OptionalPart.SCHEMA  # the likeliest to be at fault
        if part is OptionalPart.SCHEMA and _BAD_SETTING.search(self.body):
            fatal = tr("The server refuses a setting: {message} Make a copy without it.", message=self._message())
            return replace(failed(FailureCause.STOPPED), fatal=fatal)
        return replace(failed(FailureCause.REJECTED), unsupported=part, message=self._message())

    def fatal_reason(self, model: str = "") -> str:
        """Say why no call to this address and model can succeed, or return "" if one may."""
        address = self.address
        if self.status == HTTPStatus.PAYMENT_REQUIRED or _NO_CREDIT.search(self.body):
            return tr(
                "The account at {address} has no credit or quota left. Add some, then run again.", address=address
            )
        if self.status in KEY_REFUSED:
            if not self.had_key:
                return tr("{address} needs a key. Enter one, then run again.", address=address)
            return tr(
                "{address} refuses the key, or its use of this model. Enter another, then run again.", address=address
            )
        if self._lacks_model():
            return tr(
                "{address} has no model {model}, or is the wrong address. It says: {message}",
                address=address,
                model=quoted(model),
                message=self._message(),
            )
        if HTTPStatus.MULTIPLE_CHOICES <= self.status < HTTPStatus.BAD_REQUEST:
            return tr("{address} redirects elsewhere, and nothing is sent on. Use the final address.", address=address)
        return ""

    def _lacks_model(self) -> bool:
        if self.status == HTTPStatus.BAD_REQUEST:
            return bool(_NO_MODEL.search(self.body))
        return self.status in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED)

    def _is_servers_fault(self) -> bool:
        if self.status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT):
            return True
        return self.status >= HTTPStatus.INTERNAL_SERVER_ERROR

    def _part_named(self) -> OptionalPart | None:
        """Find the part of the request that the server complains of, if it names one."""
        for part, pattern in _NAMES_OF_PARTS.items():
            if pattern.search(self.body):
                return part
        return None

    def _seconds_to_wait(self) -> float | None:
        """Read the Retry-After header, which is a number of seconds or a date."""
        try:
            if re.fullmatch(r"[\d.]+", self.retry_after_header):
                return float(self.retry_after_header)
            return (parsedate_to_datetime(self.retry_after_header) - datetime.now(UTC)).total_seconds()
        except (ValueError, TypeError):
            return None

    def _message(self) -> str:
        """Quote the server's own message or, failing that, the start of the body."""
        try:
            error = json.loads(self.body)["error"]
            return quoted(error["message"] if isinstance(error, dict) else error, 240)
        except (ValueError, LookupError, TypeError):
            return quoted(self.body, 120)
