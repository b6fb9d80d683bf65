"""Sending a request to one address through its provider's SDK, with the key, headers and timeout."""

import asyncio
import json
import time
from dataclasses import replace
from typing import Any, Self

import httpx2

from onemb_desktop.domain.errors import RunStoppedError
from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Endpoint, Provider
from onemb_desktop.domain.language import tr
from onemb_desktop.llm.message_bodies import Body, as_recorded, read_reply
from onemb_desktop.llm.outcomes import KEY_REFUSED, HttpRefusal, Outcome

_CONNECT_SECONDS = 15
_LISTING_SECONDS = 20
_SHORTEST_KEY_TO_HIDE = 6
_ALLOWED_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "connection",
    "content-type",
    "content-length",
    "user-agent",
    "anthropic-version",
}


def _is_sdk_error(error: Exception, class_name: str) -> bool:
    """Tell an error by its class's name, since the SDKs have the same errors and no common base."""
    return any(base.__name__ == class_name for base in type(error).__mro__)


class Client:
    """Sends only this key to only this address: no redirect is followed, and nothing comes from the environment."""

    def __init__(self, endpoint: Endpoint, key: str | None, timeout: float) -> None:
        self._endpoint = endpoint
        self._key = key
        self._timeout = timeout
        self._tls = httpx2.create_ssl_context()
        self._sdks: list[Any] = []
        """One for each call in flight, since a shared pool's work grows with the square of its connections."""
        self._idle_sdks: list[Any] = []

    async def __aenter__(self) -> Self:
        self._idle_sdks.append(self._add_sdk())
        return self

    async def __aexit__(self, *_: object) -> None:
        for sdk in self._sdks:
            await sdk.close()

    async def send(self, body: Body) -> Outcome:
        began = time.monotonic()
        response = await self._fetch(body)
        reply = None if response is None else self._hide_key(response.text)
        exchange = RequestAndReply(
            json.dumps(as_recorded(body), ensure_ascii=False), reply, seconds=time.monotonic() - began
        )
        if response is None or reply is None:
            return Outcome(replace(exchange, cause=FailureCause.NO_ANSWER))
        if not response.is_success:
            return self._refusal_in(response).outcome(exchange, body["model"])
        try:
            parsed = read_reply(self._endpoint.provider, json.loads(reply))
        except (ValueError, RecursionError):
            parsed = None
        if parsed is None:
            return Outcome(replace(exchange, cause=FailureCause.NOT_A_REPLY))
        return Outcome(
            replace(
                exchange, text=parsed.text, cause=parsed.cause, usage=parsed.usage, model_version=parsed.model_version
            )
        )

    async def list_models(self) -> list[str]:
        """Return the names of the server's models, or none where it does not list them."""
        response = await self._fetch(None)
        if response is None:
            return []
        if response.status_code in KEY_REFUSED:
            raise RunStoppedError(self._refusal_in(response).fatal_reason())
        try:
            return sorted(str(model["id"]) for model in response.json()["data"])
        except (ValueError, LookupError, TypeError):
            return []

    async def _fetch(self, body: Body | None) -> httpx2.Response | None:
        """Post a body or, with none, ask for the list of models. Return None if the connection stalls or drops."""
        sdk = self._idle_sdks.pop() if self._idle_sdks else self._add_sdk()
        try:
            async with asyncio.timeout(self._timeout):
                return await self._call_sdk(sdk, body)
        except (TimeoutError, httpx2.HTTPError):
            return None
        except Exception as error:
            if _is_sdk_error(error, "APIStatusError"):
                return error.response  # type: ignore[attr-defined, no-any-return]
            if not _is_sdk_error(error, "APIConnectionError"):
                raise
            if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                message = tr(
                    "{address} cannot be reached. Check that the server is running and the network is up.",
                    address=self._endpoint.address,
                )
                raise RunStoppedError(message) from error
            return None
        finally:
            self._idle_sdks.append(sdk)

    async def _call_sdk(self, sdk: Any, body: Body | None) -> httpx2.Response:
        if body is None:
            result = await sdk.models.with_raw_response.list()
        elif self._endpoint.provider is Provider.ANTHROPIC:
            result = await sdk.messages.with_raw_response.create(**body)
        else:
            result = await sdk.chat.completions.with_raw_response.create(**body)
        response: httpx2.Response = result.http_response
        await response.aread()
        return response

    def _add_sdk(self) -> Any:
        http_client = httpx2.AsyncClient(
            verify=self._tls,
            trust_env=not self._endpoint.is_local,
            follow_redirects=False,
            event_hooks={"request": [self._set_headers]},
        )
        options: dict[str, Any] = {
            "api_key": "set-by-the-hook",
            "base_url": self._endpoint.address,
            "max_retries": 0,
            "timeout": httpx2.Timeout(self._timeout, connect=_CONNECT_SECONDS),
            "http_client": http_client,
        }
        sdk: Any
        if self._endpoint.provider is Provider.ANTHROPIC:
            from anthropic import AsyncAnthropic  # noqa: PLC0415 (slow to load, and seldom needed)

            sdk = AsyncAnthropic(open_telemetry=False, **options)
        else:
            from openai import AsyncOpenAI  # noqa: PLC0415 (slow to load, and seldom needed)

            sdk = AsyncOpenAI(**options)
        self._sdks.append(sdk)
        return sdk

    async def _set_headers(self, request: httpx2.Request) -> None:
        """Leave a request with only the allowed headers and this key.

        Both SDKs add organisation ids and custom headers from the environment, which may be meant for others.
        """
        for name in set(request.headers):
            if name.lower() not in _ALLOWED_HEADERS and not name.lower().startswith("x-stainless-raw"):
                del request.headers[name]
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"
            if self._endpoint.provider is Provider.ANTHROPIC and not self._endpoint.is_providers_own:
                request.headers["x-api-key"] = self._key

    def _hide_key(self, text: str) -> str:
        """Blank out the key, which servers sometimes repeat in an error."""
        if self._key and len(self._key) >= _SHORTEST_KEY_TO_HIDE:
            return text.replace(self._key, "[key]")
        return text

    def _refusal_in(self, response: httpx2.Response) -> HttpRefusal:
        return HttpRefusal(
            address=self._endpoint.address,
            had_key=bool(self._key),
            status=response.status_code,
            body=self._hide_key(response.text),
            retry_after_header=response.headers.get("retry-after", ""),
        )


def list_models(endpoint: Endpoint, key: str | None) -> list[str]:
    """Ask a server for the names of its models, and wait for the answer."""

    async def ask() -> list[str]:
        async with Client(endpoint, key, _LISTING_SECONDS) as client:
            return await client.list_models()

    return asyncio.run(ask())
