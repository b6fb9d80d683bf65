"""Where a model is, and the one table of how the known servers differ."""

import ipaddress
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.language import tr

_ALLOWED_QUERY = re.compile(r"api-version=[\w.-]{1,30}")


class Provider(StrEnum):
    """Whose protocol a server speaks."""

    OPENAI = "openai"
    ANTHROPIC = "anthropic"


class ServerTrouble(Enum):
    """What a server means by refusing a request."""

    BUSY = auto()
    """A limit per minute, which passes."""
    OVERLOADED = auto()
    FAULT = auto()
    MODERATED = auto()
    TOO_LONG = auto()
    REJECTED = auto()
    NO_CREDIT = auto()
    BAD_KEY = auto()
    NO_MODEL = auto()
    REDIRECTED = auto()


@dataclass(frozen=True)
class Server:
    name: str
    address: str
    """Its usual one. Empty where each user has their own."""
    provider: Provider = Provider.OPENAI
    hosts: tuple[str, ...] = ()
    """The endings of the host names by which it is known at other addresses."""
    context_tokens: int | None = None
    """The context size to assume."""
    key_header: str = ""
    """The header for a key, in place of `Authorization`."""
    takes_newer_limit_name: bool = False
    takes_store_flag: bool = True
    has_batches: bool = False
    codes: Mapping[str, ServerTrouble] = field(default_factory=dict)
    """What the codes in its errors mean, where the status alone would mislead."""


OLLAMA = Server("Ollama", "http://127.0.0.1:11434/v1", context_tokens=4096)
OPENAI = Server(
    "OpenAI",
    "https://api.openai.com/v1",
    takes_newer_limit_name=True,
    has_batches=True,
    codes={
        "insufficient_quota": ServerTrouble.NO_CREDIT,
        "billing_hard_limit_reached": ServerTrouble.NO_CREDIT,
        "model_not_found": ServerTrouble.NO_MODEL,
        "context_length_exceeded": ServerTrouble.TOO_LONG,
        "string_above_max_length": ServerTrouble.TOO_LONG,
        "invalid_prompt": ServerTrouble.MODERATED,
        "content_policy_violation": ServerTrouble.MODERATED,
    },
)
ANTHROPIC = Server(
    "Anthropic",
    "https://api.anthropic.com",
    Provider.ANTHROPIC,
    has_batches=True,
    codes={"billing_error": ServerTrouble.NO_CREDIT, "overloaded_error": ServerTrouble.OVERLOADED},
)
AZURE = Server(
    "Azure",
    "",
    hosts=(".azure.com",),
    key_header="api-key",
    codes={"content_filter": ServerTrouble.MODERATED, "DeploymentNotFound": ServerTrouble.NO_MODEL},
)
SERVERS = (
    OLLAMA,
    Server("llama.cpp", "http://127.0.0.1:8080/v1", codes={"exceed_context_size_error": ServerTrouble.TOO_LONG}),
    Server("LM Studio", "http://127.0.0.1:1234/v1"),
    Server("vLLM", "http://127.0.0.1:8000/v1"),
    OPENAI,
    ANTHROPIC,
    Server("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", takes_store_flag=False),
    Server("OpenRouter", "https://openrouter.ai/api/v1"),
    AZURE,
    Server(
        "DashScope",
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        hosts=(".aliyuncs.com",),
        codes={
            "insufficient_quota": ServerTrouble.BUSY,  # its limit on tokens per minute
            "Arrearage": ServerTrouble.NO_CREDIT,
            "data_inspection_failed": ServerTrouble.MODERATED,
        },
    ),
)
_ANY_OTHER = Server("", "", has_batches=True)
"""It may be a gateway to any of them."""
_OWN_ADDRESSES = {Provider.OPENAI: OPENAI.address, Provider.ANTHROPIC: ANTHROPIC.address}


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
        text = (address or "").strip() or _OWN_ADDRESSES[provider]
        _, question_mark, query = text.partition("?")
        if "@" in text or (question_mark and not _ALLOWED_QUERY.fullmatch(query)):
            # The message leaves the address out, since it may hold a secret.
            raise InputError(
                tr("An address is saved in the project, so it can hold no password, and no query but api-version.")
            )
        if not _is_web_address(text):
            raise InputError(tr("{value} is not an address such as http://127.0.0.1:8080/v1.", value=quoted(text)))
        parts = urlsplit(text)
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        if provider is Provider.ANTHROPIC:  # its SDK adds the version itself
            path = path.removesuffix("/messages").removesuffix("/v1")
        return cls(provider, f"{parts.scheme}://{parts.netloc.lower()}{path}{question_mark}{query}")

    @property
    def host(self) -> str:
        return urlsplit(self.address).hostname or ""

    @property
    def without_query(self) -> str:
        return self.address.partition("?")[0]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.address).query))

    @property
    def is_local(self) -> bool:
        try:
            return self.host == "localhost" or ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return False

    @property
    def is_providers_own(self) -> bool:
        return self.address == _OWN_ADDRESSES[self.provider]

    @cached_property
    def server(self) -> Server:
        """The known server that this is."""
        if self.query:
            return AZURE
        usual_spelling = self.address.replace("//localhost:", "//127.0.0.1:")
        for server in SERVERS:
            if usual_spelling == server.address or self.host.endswith(server.hosts):
                return server
        return _ANY_OTHER

    def meaning_of(self, code: str) -> ServerTrouble | None:
        """Look an error's code up as this server's or, since gateways pass errors on, as any other's."""
        for server in (self.server, *SERVERS):
            if code in server.codes:
                return server.codes[code]
        return None
