"""Judges: where a model is, how it is asked, and what it costs."""

import ipaddress
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Self
from urllib.parse import urlsplit

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import RaterId, name_key

EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
"""The levels of reasoning effort, lowest first."""
JUDGE_MAX_TOKENS = 4096
RESPONSE_MAX_TOKENS = 8192
"""The longest reply to ask of a judge, and of a model that answers a task, unless the user says otherwise."""
_OLLAMA_CONTEXT_TOKENS = 4096


class Provider(StrEnum):
    """Whose protocol a server speaks."""

    OPENAI = "openai"
    ANTHROPIC = "anthropic"


OWN_ADDRESSES = {Provider.OPENAI: "https://api.openai.com/v1", Provider.ANTHROPIC: "https://api.anthropic.com"}
PRESETS = {
    "Ollama": "http://127.0.0.1:11434/v1",
    "llama.cpp": "http://127.0.0.1:8080/v1",
    "LM Studio": "http://127.0.0.1:1234/v1",
    "vLLM": "http://127.0.0.1:8000/v1",
}
"""Where each local server listens unless it is told otherwise. All speak OpenAI's protocol."""


def _is_web_address(text: str) -> bool:
    if not text.isascii() or not text.isprintable() or " " in text or "\\" in text:
        return False
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and not parts.fragment
    except ValueError:
        return False


@dataclass(frozen=True)
class Endpoint:
    """A server, and the protocol that it speaks."""

    provider: Provider
    address: str

    @classmethod
    def at(cls, provider: Provider, address: str | None = None) -> Self:
        """Make an endpoint from a typed address, checked and spelt one way. With none, take the provider's own."""
        text = (address or "").strip() or OWN_ADDRESSES[provider]
        if "@" in text or "?" in text:  # the message leaves the address out, since it may hold a secret
            raise InputError(tr("An address cannot hold a password or a query, because it is saved in the project."))
        if not _is_web_address(text):
            raise InputError(tr("{value} is not an address such as http://127.0.0.1:8080/v1.", value=quoted(text)))
        parts = urlsplit(text)
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        if provider is Provider.ANTHROPIC:  # its SDK adds the version itself
            path = path.removesuffix("/messages").removesuffix("/v1")
        return cls(provider, f"{parts.scheme}://{parts.netloc.lower()}{path}")

    @property
    def host(self) -> str:
        return urlsplit(self.address).hostname or ""

    @property
    def is_local(self) -> bool:
        try:
            return self.host == "localhost" or ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return False

    @property
    def usual_context(self) -> int | None:
        """The context size to assume, in tokens. Ollama's is small, and it cuts a prompt to fit without saying so."""
        return _OLLAMA_CONTEXT_TOKENS if self.address == PRESETS["Ollama"] else None

    @property
    def is_providers_own(self) -> bool:
        return self.address == OWN_ADDRESSES[self.provider]


@dataclass(frozen=True)
class Model:
    endpoint: Endpoint
    name: str
    max_tokens: int = JUDGE_MAX_TOKENS
    """For a reply, reasoning included."""
    context_tokens: int | None = None
    """A prompt that may not fit is not sent."""
    temperature: float | None = None
    effort: str | None = None


class Mode(StrEnum):
    """What one call asks a judge about."""

    CRITERION = "criterion"
    """One criterion."""
    RUBRIC = "rubric"
    """The whole rubric."""
    TREE = "tree"
    """One leaf of a tree, with only the files that bear on it most."""


@dataclass(frozen=True)
class Example:
    """A case from a tuning task, with the experts' answer."""

    criterion: str
    penalty: bool
    excerpt: str
    answer: str
    """As the judge should give it: yes, no, a level's label or "not applicable"."""
    levels: tuple[str, ...] = ()
    """Empty on a yes/no criterion."""


@dataclass(frozen=True)
class JudgeConfig:
    model: Model
    mode: Mode
    template: str
    efforts: dict[str, str] = field(default_factory=dict)
    """Reasoning effort by the name of a domain or a criterion type."""
    guidance: str = ""
    examples: tuple[Example, ...] = ()
    asks_only_yes_or_no: bool = False
    """It was made by release 0.1.0, and a yes/no criterion is put to it as it was then, with no "not applicable"."""
    reads_attachments: bool = True
    """False for a judge that was made before judges were sent a task's attachments."""
    sees_pictures: bool = False

    def effort_for(self, domain: str, types: tuple[str, ...]) -> str | None:
        """Choose the reasoning effort: the highest set for these types, else the domain's, else the model's."""
        rules = {name_key(name): effort for name, effort in self.efforts.items()}
        type_efforts = [rules[key] for key in map(name_key, types) if key in rules]
        if type_efforts:
            return max(type_efforts, key=EFFORTS.index)
        return rules.get(name_key(domain), self.model.effort)


@dataclass(frozen=True)
class PanelConfig:
    """A strict majority of the members; or two members, and an arbiter where they differ."""

    members: tuple[RaterId, ...]
    arbiter: RaterId | None = None

    @property
    def judges(self) -> tuple[RaterId, ...]:
        """The members, and the arbiter if there is one."""
        return (*self.members, self.arbiter) if self.arbiter else self.members


@dataclass(frozen=True)
class Usage:
    """Counts of tokens."""

    input: int = 0
    """Not counting the cached."""
    cached: int = 0
    output: int = 0


@dataclass(frozen=True)
class Prices:
    """What a model charges per million tokens."""

    input: Decimal
    cached: Decimal
    output: Decimal
    currency: str = "USD"

    def cost(self, usage: Usage) -> Decimal:
        return (usage.input * self.input + usage.cached * self.cached + usage.output * self.output) / 1_000_000


@dataclass(frozen=True)
class Judge:
    id: RaterId
    name: str
    config: JudgeConfig | PanelConfig | None
    """None where the verdicts were imported."""


@dataclass(frozen=True)
class JudgeTally:
    """What a judge has done and cost so far."""

    judge: Judge
    verdicts: int
    """Usable verdicts of the first run."""
    unscored: int
    runs: int
    consistency: float | None
    """Of the criteria with a verdict in two runs or more, the share on which all runs agree."""
    spend: dict[str, Decimal]
    """By currency."""
    prices: Prices | None
    unknown_cost: int
    """Calls that may have been billed, and have no cost recorded."""
    on_unread_files: int = 0
    """Verdicts that release 0.1.0 gave without reading the response's documents."""
