"""One call to a model, and what came of it."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from onemb_desktop.domain.documents import Omission
from onemb_desktop.domain.judging.judges import Usage
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.scales.scale import Scale
from onemb_desktop.domain.terms import Answer, CriterionId, RaterId, ResponseId, TaskId
from onemb_desktop.domain.value.money import Money


class FailureCause(StrEnum):
    """Why there is no verdict. Stored in project files."""

    UNREADABLE = "unreadable"
    NOT_A_LEVEL = "not_a_level"
    CONFLICTING = "conflicting"
    ECHOED = "echoed"
    MISSING_ID = "missing_id"
    REFUSED = "refused"
    CUT_OFF = "cut_off"
    TOO_LONG = "too_long"
    NOTHING_TO_READ = "nothing_to_read"
    NOT_A_REPLY = "not_a_reply"
    RATE_LIMITED = "rate_limited"
    SERVER_ERROR = "server_error"
    NO_ANSWER = "no_answer"
    REJECTED = "rejected"
    NO_MAJORITY = "no_majority"
    STOPPED = "stopped"
    MODERATED = "moderated"
    NOT_RUN = "not_run"
    """Its batch expired or was cancelled first."""
    OUTDATED = "outdated"
    """The request has changed since it went out in a batch."""


@dataclass(frozen=True)
class Verdict:
    answer: Answer
    reason: str = ""
    quote: Quote | None = None
    cause: FailureCause | None = None
    is_partial: bool = False
    """It was given without something that the files hold."""

    @classmethod
    def unscored(cls, cause: FailureCause) -> "Verdict":
        return cls(Answer.UNSCORED, cause=cause)


@dataclass(frozen=True)
class RequestAndReply:
    """A request with its raw reply. It holds no key."""

    request: str
    reply: str | None
    """None where the connection stalled or dropped."""
    seconds: float
    text: str = ""
    """What the model wrote, taken out of the reply."""
    cause: FailureCause | None = None
    usage: Usage | None = None
    cost: Money | None = None
    model_version: str | None = None
    has_thinking: bool = False
    """The reply holds the model's thinking in a field of its own."""
    reply_key: str | None = None
    """Names a reply that came in a batch, so that it is stored once."""


@dataclass(frozen=True)
class CallSubject:
    """What a call was about. One that collects a response has no rater."""

    task: TaskId
    rater: RaterId | None = None
    response: ResponseId | None = None
    criterion: CriterionId | None = None
    repeat: int = 1
    left_out: tuple[str, ...] = ()
    """The response's files that were not sent."""
    omissions: tuple[Omission, ...] = ()
    digest: str | None = None
    """The digest of the response, as it was sent."""


@dataclass(frozen=True)
class CallRow:
    """A call as it is listed, which gives away no verdict."""

    id: int
    time: datetime
    response: ResponseId | None
    task: str
    criterion: str
    repeat: int
    cause: FailureCause | None
    usage: Usage | None
    cost: Money | None
    seconds: float
    model_version: str | None


@dataclass(frozen=True)
class CallVerdict:
    """A verdict with the text of the criterion that it is on."""

    criterion: str
    penalty: bool
    scale: Scale
    verdict: Verdict


@dataclass(frozen=True)
class Call:
    """A call in full, verdicts included."""

    row: CallRow
    request: str
    reply: str | None
    left_out: tuple[str, ...]
    """The response's files that were not sent."""
    verdicts: tuple[CallVerdict, ...]
    omissions: tuple[Omission, ...] = ()
    """All that was not sent of the files. A call of release 0.1.0 has only `left_out`."""


@dataclass(frozen=True)
class ConnectionTest:
    """What testing a connection found."""

    models: list[str]
    verdict: Verdict | None
    """On a built-in example whose right answer is yes; None if no model was named."""
    problem: str = ""

    @property
    def worked(self) -> bool:
        return not self.problem and self.verdict is not None and self.verdict.cause is None
