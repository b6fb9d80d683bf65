"""What came of a call, and what each way of refusing it means for the rest of the run."""

import re
from dataclasses import dataclass, replace

from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.judging.servers import ServerTrouble
from onemb_desktop.domain.language import tr
from onemb_desktop.llm.refusals import Refusal
from onemb_desktop.llm.request_bodies import OptionalPart

_CAUSES = {
    ServerTrouble.BUSY: FailureCause.RATE_LIMITED,
    ServerTrouble.OVERLOADED: FailureCause.SERVER_ERROR,
    ServerTrouble.FAULT: FailureCause.SERVER_ERROR,
    ServerTrouble.MODERATED: FailureCause.MODERATED,
    ServerTrouble.TOO_LONG: FailureCause.TOO_LONG,
    ServerTrouble.REJECTED: FailureCause.REJECTED,
}
_NAMES_OF_PARTS = {
    OptionalPart.STORE_FLAG: re.compile(r"\bstore\b"),
    OptionalPart.USUAL_LIMIT_NAME: re.compile("max_completion_tokens"),
    OptionalPart.CACHE_MARK: re.compile("prompt_cache|cache_control"),
    OptionalPart.THINKING: re.compile("enable_thinking"),
    OptionalPart.SCHEMA: re.compile(
        r"response_format|json_schema|output_config|structured output|grammar", re.IGNORECASE
    ),
}
_BAD_SETTING = re.compile(r"effort|temperature|max_(?:completion_)?tokens")
_NEEDS_STREAMING = re.compile(r"only supports? stream", re.IGNORECASE)


@dataclass(frozen=True)
class Outcome:
    exchange: RequestAndReply
    billed: bool = True
    """False where the server refused the request, and so charges nothing."""
    is_busy: bool = False
    """The server is over a limit or overloaded, which says nothing about this request."""
    retry_after: float | None = None
    """The seconds that the server asks to wait."""
    unsupported: OptionalPart | None = None
    """What to leave out before trying again."""
    message: str = ""
    """The server's reason for rejecting the request."""
    fatal: str = ""
    """Why no other call can succeed either."""


def fatal_outcome(exchange: RequestAndReply, reason: str) -> Outcome:
    return Outcome(replace(exchange, cause=FailureCause.STOPPED), billed=False, fatal=reason)


def cause_of_refusal(refusal: Refusal) -> FailureCause:
    return _CAUSES.get(refusal.trouble, FailureCause.REJECTED)


def outcome_of_refusal(refusal: Refusal, exchange: RequestAndReply, model: str) -> Outcome:
    exchange = replace(exchange, reply=f"HTTP {refusal.status}\n{refusal.body}", cause=cause_of_refusal(refusal))
    if reason := refusal.fatal_reason(model):
        return fatal_outcome(exchange, reason)
    match refusal.trouble:
        case ServerTrouble.BUSY | ServerTrouble.OVERLOADED:
            return Outcome(exchange, billed=False, is_busy=True, retry_after=refusal.seconds_to_wait)
        case ServerTrouble.FAULT:
            part = _part_named(refusal.body)
            return Outcome(exchange, billed=False, retry_after=refusal.seconds_to_wait, unsupported=part)
        case ServerTrouble.REJECTED:
            return _outcome_of_rejection(refusal, exchange)
    return Outcome(exchange, billed=False)


def _outcome_of_rejection(refusal: Refusal, exchange: RequestAndReply) -> Outcome:
    if _NEEDS_STREAMING.search(refusal.body):
        return fatal_outcome(exchange, tr("This model only streams its replies, which onemb does not read."))
    part = _part_named(refusal.body) or OptionalPart.SCHEMA  # the likeliest to be at fault
    if part is OptionalPart.SCHEMA and _BAD_SETTING.search(refusal.body):
        reason = tr("The server refuses a setting: {message} Make a copy without it.", message=refusal.message)
        return fatal_outcome(exchange, reason)
    return Outcome(exchange, billed=False, unsupported=part, message=refusal.message)


def _part_named(body: str) -> OptionalPart | None:
    """Find the part of the request that the server complains of, if it names one."""
    for part, pattern in _NAMES_OF_PARTS.items():
        if pattern.search(body):
            return part
    return None
