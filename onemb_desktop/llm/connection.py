"""The providers' SDKs, set up so that they send only one key, and only to its own address."""

from typing import Any

import httpx2

from onemb_desktop.domain.errors import RunStoppedError
from onemb_desktop.domain.judging.servers import Endpoint, Provider
from onemb_desktop.domain.language import tr
from onemb_desktop.llm.refusals import Refusal

_CONNECT_SECONDS = 15
_SHORTEST_KEY_TO_HIDE = 6
_ALLOWED_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "connection",
    "content-type",
    "content-length",
    "transfer-encoding",
    "user-agent",
    "anthropic-version",
}


def is_sdk_error(error: Exception, class_name: str) -> bool:
    """Tell an error by its class's name, since the SDKs have the same errors and no common base."""
    return any(base.__name__ == class_name for base in type(error).__mro__)


def never_connected(error: Exception) -> bool:
    return isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError)


class Connection:
    """Makes SDKs that follow no redirect, never retry, and take nothing from the environment."""

    def __init__(self, endpoint: Endpoint, key: str | None, timeout: float) -> None:
        self.endpoint = endpoint
        self.timeout = timeout
        self._key = key
        self._http_options: dict[str, Any] = {
            "verify": httpx2.create_ssl_context(),
            "trust_env": not endpoint.is_local,
            "follow_redirects": False,
        }

    def blocking_sdk(self) -> Any:
        http_client = httpx2.Client(event_hooks={"request": [self._set_headers]}, **self._http_options)
        if self.endpoint.provider is Provider.ANTHROPIC:
            from anthropic import Anthropic  # noqa: PLC0415 (slow to load, and seldom needed)

            return Anthropic(open_telemetry=False, http_client=http_client, **self._sdk_options())
        from openai import OpenAI  # noqa: PLC0415 (slow to load, and seldom needed)

        return OpenAI(http_client=http_client, **self._sdk_options())

    def async_sdk(self) -> Any:
        async def set_headers(request: httpx2.Request) -> None:
            self._set_headers(request)

        http_client = httpx2.AsyncClient(event_hooks={"request": [set_headers]}, **self._http_options)
        if self.endpoint.provider is Provider.ANTHROPIC:
            from anthropic import AsyncAnthropic  # noqa: PLC0415 (slow to load, and seldom needed)

            return AsyncAnthropic(open_telemetry=False, http_client=http_client, **self._sdk_options())
        from openai import AsyncOpenAI  # noqa: PLC0415 (slow to load, and seldom needed)

        return AsyncOpenAI(http_client=http_client, **self._sdk_options())

    def _sdk_options(self) -> dict[str, Any]:
        return {
            "api_key": "set-by-the-hook",
            "base_url": self.endpoint.without_query,
            "default_query": self.endpoint.query,
            "max_retries": 0,
            "timeout": httpx2.Timeout(self.timeout, connect=_CONNECT_SECONDS),
        }

    def _set_headers(self, request: httpx2.Request) -> None:
        """Leave a request with only the allowed headers and this key.

        Both SDKs add organisation ids and custom headers from the environment, which may be meant for others.
        """
        for name in set(request.headers):
            if name.lower() not in _ALLOWED_HEADERS and not name.lower().startswith("x-stainless-raw"):
                del request.headers[name]
        if not self._key:
            return
        if self.endpoint.provider is Provider.OPENAI and self.endpoint.server.key_header:
            request.headers[self.endpoint.server.key_header] = self._key
            return
        request.headers["authorization"] = f"Bearer {self._key}"
        if self.endpoint.provider is Provider.ANTHROPIC and not self.endpoint.is_providers_own:
            request.headers["x-api-key"] = self._key

    def hide_key(self, text: str) -> str:
        """Blank out the key, which servers sometimes repeat in an error."""
        if self._key and len(self._key) >= _SHORTEST_KEY_TO_HIDE:
            return text.replace(self._key, "[key]")
        return text

    def refusal_in(self, response: httpx2.Response) -> Refusal:
        return Refusal(
            self.endpoint,
            status=response.status_code,
            body=self.hide_key(response.text),
            had_key=bool(self._key),
            retry_after_header=response.headers.get("retry-after", ""),
        )

    def unreachable(self) -> RunStoppedError:
        message = tr(
            "{address} cannot be reached. Check that the server is running and the network is up.",
            address=self.endpoint.address,
        )
        return RunStoppedError(message)
