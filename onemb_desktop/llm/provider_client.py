"""Making single calls to one address, and asking it about its models."""

import asyncio
import json
import time
from dataclasses import replace
from typing import Any, Self

import httpx2

from onemb_desktop.domain.errors import RunStoppedError
from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Model
from onemb_desktop.domain.judging.servers import Endpoint, Provider, ServerTrouble
from onemb_desktop.llm.connection import Connection, is_sdk_error, never_connected
from onemb_desktop.llm.outcomes import Outcome, fatal_outcome, outcome_of_refusal
from onemb_desktop.llm.prompts import Prompt
from onemb_desktop.llm.reply_bodies import with_reply_read
from onemb_desktop.llm.request_bodies import Body, as_recorded_text

_LISTING_SECONDS = 20
_LOOPBACK_SECONDS = 2
_UNKNOWN_TO_THE_SDKS = ("enable_thinking",)


class Client:
    def __init__(self, endpoint: Endpoint, key: str | None, timeout: float) -> None:
        self._connection = Connection(endpoint, key, timeout)
        self._sdks: list[Any] = []
        """One for each call in flight, since a shared pool's work grows with the square of its connections."""
        self._idle_sdks: list[Any] = []

    async def __aenter__(self) -> Self:
        self._idle_sdks.append(self._add_sdk())
        return self

    async def __aexit__(self, *_: object) -> None:
        for sdk in self._sdks:
            await sdk.close()

    async def send(self, body: Body, prompt: Prompt) -> Outcome:
        """Send the body that was built from this prompt."""
        began = time.monotonic()
        exchange = RequestAndReply(as_recorded_text(body), reply=None, seconds=0)
        try:
            response = await self._fetch(body)
        except RunStoppedError as error:
            return fatal_outcome(exchange, str(error))
        exchange = replace(exchange, seconds=time.monotonic() - began)
        if response is None:
            return Outcome(replace(exchange, cause=FailureCause.NO_ANSWER))
        if not response.is_success:
            return outcome_of_refusal(self._connection.refusal_in(response), exchange, body["model"])
        reply = self._connection.hide_key(response.text)
        try:
            parsed = json.loads(reply)
        except (ValueError, RecursionError):
            parsed = None
        return Outcome(with_reply_read(replace(exchange, reply=reply), parsed, self._connection.endpoint, prompt))

    async def list_models(self) -> list[str]:
        """Return the names of the server's models, or none where it does not list them."""
        response = await self._fetch(None)
        if response is None:
            return []
        refusal = self._connection.refusal_in(response)
        if not response.is_success and refusal.trouble is ServerTrouble.BAD_KEY:
            raise RunStoppedError(refusal.fatal_reason())
        try:
            return sorted(str(model["id"]) for model in response.json()["data"])
        except (ValueError, LookupError, TypeError):
            return []

    async def _fetch(self, body: Body | None) -> httpx2.Response | None:
        """Post a body or, with none, ask for the list of models. Return None if the connection stalls or drops."""
        sdk = self._idle_sdks.pop() if self._idle_sdks else self._add_sdk()
        try:
            async with asyncio.timeout(self._connection.timeout):
                return await self._call_sdk(sdk, body)
        except (TimeoutError, httpx2.HTTPError):
            return None
        except Exception as error:
            if is_sdk_error(error, "APIStatusError"):
                return error.response  # type: ignore[attr-defined, no-any-return]
            if not is_sdk_error(error, "APIConnectionError"):
                raise
            if never_connected(error):
                raise self._connection.unreachable() from error
            return None
        finally:
            self._idle_sdks.append(sdk)

    async def _call_sdk(self, sdk: Any, body: Body | None) -> httpx2.Response:
        if body is None:
            result = await sdk.models.with_raw_response.list()
        elif self._connection.endpoint.provider is Provider.ANTHROPIC:
            result = await sdk.messages.with_raw_response.create(**body)
        else:
            known = {name: value for name, value in body.items() if name not in _UNKNOWN_TO_THE_SDKS}
            extra = {name: value for name, value in body.items() if name in _UNKNOWN_TO_THE_SDKS}
            result = await sdk.chat.completions.with_raw_response.create(**known, extra_body=extra or None)
        response: httpx2.Response = result.http_response
        await response.aread()
        return response

    def _add_sdk(self) -> Any:
        self._sdks.append(self._connection.async_sdk())
        return self._sdks[-1]


def list_models(endpoint: Endpoint, key: str | None) -> list[str]:
    """Ask a server for the names of its models, and wait for the answer."""

    async def ask() -> list[str]:
        async with Client(endpoint, key, _LISTING_SECONDS) as client:
            return await client.list_models()

    return asyncio.run(ask())


def is_forwarded(model: Model) -> bool:
    """Say whether a server on this computer passes a model's requests on to Ollama's cloud.

    A copy of such a model can have any name, so the server is asked too. Only Ollama has this list.
    """
    if model.is_ollama_cloud or not model.endpoint.is_local:
        return model.is_ollama_cloud
    names = (model.name.lower(), f"{model.name.lower()}:latest")
    try:
        with httpx2.Client(trust_env=False, timeout=_LOOPBACK_SECONDS) as client:
            listed = client.get(httpx2.URL(model.endpoint.address).join("/api/tags")).json()["models"]
        return any(entry.get("remote_host") for entry in listed if entry["name"].lower() in names)
    except (httpx2.HTTPError, ValueError, LookupError, TypeError, AttributeError):
        return False
