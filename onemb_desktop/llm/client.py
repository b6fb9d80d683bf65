"""One address, reached through its provider's SDK, with each way that a call can fail told apart."""

import asyncio
import json
import re
import time
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Self

import httpx2

from onemb_desktop.domain.errors import RunStoppedError, quoted
from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Endpoint, Provider
from onemb_desktop.domain.language import tr
from onemb_desktop.llm import dialects

_CONNECT_SECONDS = 15
_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "connection",
    "content-type",
    "content-length",
    "user-agent",
    "anthropic-version",
}
_SPENT = re.compile(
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
_UNSUPPORTED = {
    dialects.STORE: re.compile(r"\bstore\b"),
    dialects.LIMIT_NAME: re.compile("max_completion_tokens"),
    dialects.SCHEMA: re.compile(r"response_format|json_schema|output_config|structured output|grammar", re.IGNORECASE),
}
_BAD_SETTING = re.compile(r"effort|temperature|max_(?:completion_)?tokens")


@dataclass(frozen=True)
class Outcome:
    exchange: RequestAndReply
    billed: bool = True
    """False where the server refused the request, and so charges nothing."""
    retry_after: float | None = None
    unsupported: str | None = None
    """What to leave out before trying again."""
    message: str = ""
    """The server's reason for rejecting the request."""
    fatal: str = ""
    """Why no other call can succeed either."""


def _retry_after(headers: httpx2.Headers) -> float | None:
    text = headers.get("retry-after", "")
    try:
        return (
            float(text)
            if re.fullmatch(r"[\d.]+", text)
            else (parsedate_to_datetime(text) - datetime.now(UTC)).total_seconds()
        )
    except (ValueError, TypeError):
        return None


def _message(raw: str) -> str:
    try:
        error = json.loads(raw)["error"]
        return quoted(error["message"] if isinstance(error, dict) else error, 240)
    except (ValueError, LookupError, TypeError):
        return quoted(raw, 120)


class Client:
    """Sends only this key to only this address: no redirect is followed, and nothing comes from the environment."""

    def __init__(self, endpoint: Endpoint, key: str | None, timeout: float) -> None:
        self.endpoint, self._key, self._timeout = endpoint, key, timeout
        self._tls = httpx2.create_ssl_context()
        self._idle: list[Any] = []
        self._all: list[Any] = []

    async def __aenter__(self) -> Self:
        self._idle.append(self._new_sdk())
        return self

    async def __aexit__(self, *_: object) -> None:
        for sdk in self._all:
            await sdk.close()

    async def _own_headers(self, request: httpx2.Request) -> None:
        """Both SDKs add organisation ids and custom headers from the environment, which may be meant for others."""
        for name in set(request.headers) - _HEADERS:
            if name.lower() not in _HEADERS and not name.lower().startswith("x-stainless-raw"):
                del request.headers[name]
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"
            if self.endpoint.provider is Provider.ANTHROPIC and not self.endpoint.is_providers_own:
                request.headers["x-api-key"] = self._key

    def _new_sdk(self) -> Any:
        """One for each call in flight, since a shared pool's work grows with the square of its connections."""
        http = httpx2.AsyncClient(
            verify=self._tls,
            trust_env=not self.endpoint.is_local,
            follow_redirects=False,
            event_hooks={"request": [self._own_headers]},
        )
        options: dict[str, Any] = {
            "api_key": "set-by-the-hook",
            "base_url": self.endpoint.address,
            "max_retries": 0,
            "timeout": httpx2.Timeout(self._timeout, connect=_CONNECT_SECONDS),
            "http_client": http,
        }
        if self.endpoint.provider is Provider.ANTHROPIC:
            from anthropic import AsyncAnthropic  # noqa: PLC0415 (slow to load, and seldom needed)

            self._all.append(AsyncAnthropic(open_telemetry=False, **options))
        else:
            from openai import AsyncOpenAI  # noqa: PLC0415 (slow to load, and seldom needed)

            self._all.append(AsyncOpenAI(**options))
        return self._all[-1]

    def _without_key(self, text: str) -> str:
        """Servers sometimes repeat the key in an error."""
        return text.replace(self._key, "[key]") if self._key and len(self._key) >= 6 else text

    async def _exchange(self, body: dialects.Body | None) -> httpx2.Response | None:
        """Post a body, or with none list the models. None where the connection stalled or dropped."""
        sdk = self._idle.pop() if self._idle else self._new_sdk()
        anthropic = self.endpoint.provider is Provider.ANTHROPIC
        try:
            async with asyncio.timeout(self._timeout):
                if body is None:
                    raw = await sdk.models.with_raw_response.list()
                else:
                    raw = await (sdk.messages if anthropic else sdk.chat.completions).with_raw_response.create(**body)
                response: httpx2.Response = raw.http_response
                await response.aread()
                return response
        except (TimeoutError, httpx2.HTTPError):
            return None
        except Exception as error:
            kinds = {kind.__name__ for kind in type(error).__mro__}  # the SDKs have the same errors and no common base
            if "APIStatusError" in kinds:
                return error.response  # type: ignore[attr-defined, no-any-return]
            if "APIConnectionError" not in kinds:
                raise
            if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                message = tr(
                    "{address} cannot be reached. Check that the server is running and the network is up.",
                    address=self.endpoint.address,
                )
                raise RunStoppedError(message) from error
            return None
        finally:
            self._idle.append(sdk)

    async def models(self) -> list[str]:
        """Empty where the server does not list them."""
        response = await self._exchange(None)
        if response is not None and response.status_code in (401, 403):
            raise RunStoppedError(self._fatal(response.status_code, self._without_key(response.text), ""))
        try:
            return sorted(str(model["id"]) for model in response.json()["data"]) if response else []
        except (ValueError, LookupError, TypeError):
            return []

    async def send(self, body: dialects.Body) -> Outcome:
        began = time.monotonic()
        response = await self._exchange(body)
        raw = None if response is None else self._without_key(response.text)
        exchange = RequestAndReply(
            json.dumps(body, ensure_ascii=False), raw, time.monotonic() - began, cause=FailureCause.NO_ANSWER
        )
        if response is None or raw is None:
            return Outcome(exchange)
        if response.is_success:
            try:
                said = dialects.reply(self.endpoint.provider, json.loads(raw))
            except (ValueError, RecursionError):
                said = None
            if said is None:
                return Outcome(replace(exchange, cause=FailureCause.NOT_A_REPLY))
            return Outcome(
                replace(exchange, text=said.text, cause=said.cause, usage=said.usage, model_version=said.model)
            )
        return self._refusal(
            replace(exchange, reply=f"HTTP {response.status_code}\n{raw}"), response, raw, body["model"]
        )

    def _refusal(self, exchange: RequestAndReply, response: httpx2.Response, raw: str, model: str) -> Outcome:
        status = response.status_code

        def outcome(cause: FailureCause, **more: Any) -> Outcome:
            return Outcome(replace(exchange, cause=cause), billed=False, **more)

        if fatal := self._fatal(status, raw, model):
            return outcome(FailureCause.STOPPED, fatal=fatal)
        if status == 413 or _TOO_LONG.search(raw):
            return outcome(FailureCause.TOO_LONG)
        if status == 429:
            return outcome(FailureCause.RATE_LIMITED, retry_after=_retry_after(response.headers))
        named = next((name for name, pattern in _UNSUPPORTED.items() if pattern.search(raw)), None)
        if status >= 500 or status in (408, 409):
            return outcome(FailureCause.SERVER_ERROR, retry_after=_retry_after(response.headers), unsupported=named)
        if named in (None, dialects.SCHEMA) and _BAD_SETTING.search(raw):
            message = tr("The server refuses a setting: {message} Make a copy without it.", message=_message(raw))
            return outcome(FailureCause.STOPPED, fatal=message)
        return outcome(FailureCause.REJECTED, unsupported=named or dialects.SCHEMA, message=_message(raw))

    def _fatal(self, status: int, raw: str, model: str) -> str:
        address = self.endpoint.address
        if status == 402 or _SPENT.search(raw):
            return tr(
                "The account at {address} has no credit or quota left. Add some, then run again.", address=address
            )
        if status in (401, 403):
            if not self._key:
                return tr("{address} needs a key. Enter one, then run again.", address=address)
            return tr(
                "{address} refuses the key, or its use of this model. Enter another, then run again.", address=address
            )
        if status in (404, 405) or (status == 400 and _NO_MODEL.search(raw)):
            return tr(
                "{address} has no model {model}, or is the wrong address. It says: {message}",
                address=address,
                model=quoted(model),
                message=_message(raw),
            )
        if 300 <= status < 400:
            return tr("{address} redirects elsewhere, and nothing is sent on. Use the final address.", address=address)
        return ""
