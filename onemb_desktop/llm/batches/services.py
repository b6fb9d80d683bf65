"""OpenAI's and Anthropic's interfaces for batches, behind one set of methods."""

import json
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import timedelta
from http import HTTPStatus
from itertools import chain, takewhile
from typing import IO, Any, ClassVar, NamedTuple
from urllib.parse import quote

import httpx2

from onemb_desktop.domain.errors import RunStoppedError, TurnedAwayError, quoted
from onemb_desktop.domain.judging.batches import ProviderBatch
from onemb_desktop.domain.judging.servers import Endpoint, Provider, ServerTrouble
from onemb_desktop.domain.language import tr
from onemb_desktop.llm.batches.lines import ReplyLine, read_reply_line
from onemb_desktop.llm.connection import Connection, is_sdk_error, never_connected

_SECONDS_FOR_A_STEP = 300
_MOST_CLOCK_ERROR = timedelta(days=1)
_PAGE = 100


class RemoteBatch(NamedTuple):
    id: str
    has_ended: bool
    finished: int
    """How many of its requests have been run."""
    result_files: tuple[str, ...] = ()
    refusal: str = ""
    """Why the provider ran none of it."""
    is_cancelled: bool = False


class BatchService(ABC):
    """Each method raises TurnedAwayError where it surely had no effect, and RunStoppedError where that is unknown."""

    MOST_REQUESTS: ClassVar[int]
    MOST_BYTES: ClassVar[int]
    FINDS_SURELY: ClassVar[bool]
    """Whether what `find` returns is surely the batch. If not, only its results can tell."""

    def __init__(self, endpoint: Endpoint, key: str | None) -> None:
        self._connection = Connection(endpoint, key, _SECONDS_FOR_A_STEP)
        self._sdk = self._connection.blocking_sdk()

    def close(self) -> None:
        self._sdk.close()

    @abstractmethod
    def check(self) -> None:
        """Refuse a server that has no batches."""

    @abstractmethod
    def upload(self, requests: IO[bytes]) -> str | None:
        """Hand over the requests if the provider wants them beforehand, which costs nothing. Return their file's id."""

    @abstractmethod
    def create(self, batch: ProviderBatch, requests: IO[bytes]) -> str:
        """Start a batch, and return the provider's id for it."""

    @abstractmethod
    def find(self, batch: ProviderBatch) -> list[RemoteBatch]:
        """List what may be a batch whose id was never learnt."""

    @abstractmethod
    def look_at(self, remote_id: str) -> RemoteBatch: ...

    @abstractmethod
    def cancel(self, remote_id: str) -> None: ...

    @abstractmethod
    def results(self, remote: RemoteBatch) -> Generator[ReplyLine, None, None]: ...

    @abstractmethod
    def delete(self, batch: ProviderBatch, remote: RemoteBatch | None) -> None:
        """Remove the requests and the results from the provider."""

    def _lines_at(self, path: str) -> Generator[ReplyLine, None, None]:
        """Stream a file of results from a path under the judge's own address, never one that the server supplies."""
        with self._explained(), closing(self._sdk.get(path, cast_to=httpx2.Response, stream=True)) as response:
            rest = b""
            for piece in chain(response.iter_bytes(), [b"\n"]):
                *lines, rest = (rest + piece).split(b"\n")  # and not at U+2028, as `iter_lines` would
                for line in filter(bytes.strip, lines):
                    yield read_reply_line(json.loads(self._connection.hide_key(line.decode())))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        address = self._connection.endpoint.address
        try:
            yield
        except (ValueError, AttributeError, TypeError) as error:
            raise RunStoppedError(tr("{address} sent something other than a batch.", address=address)) from error
        except Exception as error:
            if is_sdk_error(error, "APIStatusError"):
                raise self._error_for(error.response) from error  # type: ignore[attr-defined]
            if never_connected(error):
                raise TurnedAwayError(str(self._connection.unreachable())) from error
            if is_sdk_error(error, "APIConnectionError") or isinstance(error, httpx2.HTTPError):
                raise RunStoppedError(tr("The connection to {address} stalled or dropped.", address=address)) from error
            raise

    def _error_for(self, response: httpx2.Response) -> RunStoppedError:
        refusal = self._connection.refusal_in(response)
        address = self._connection.endpoint.address
        if refusal.trouble is ServerTrouble.NO_MODEL:
            reason = tr("{address} has no batches, or does not know this one under this key.", address=address)
        else:
            reason = refusal.fatal_reason() or tr("The server says: {message}", message=refusal.message)
        may_have_acted = refusal.status >= HTTPStatus.INTERNAL_SERVER_ERROR or refusal.trouble is ServerTrouble.FAULT
        return RunStoppedError(reason) if may_have_acted else TurnedAwayError(reason)


class OpenAIBatches(BatchService):
    MOST_REQUESTS = 50_000
    MOST_BYTES = 190_000_000
    FINDS_SURELY = True
    _ENDINGS = ("completed", "failed", "expired", "cancelled")

    def check(self) -> None:
        with self._explained():
            self._sdk.batches.list(limit=1)

    def upload(self, requests: IO[bytes]) -> str:
        with self._explained():
            return str(self._sdk.files.create(file=("onemb-requests.jsonl", requests), purpose="batch").id)

    def create(self, batch: ProviderBatch, requests: IO[bytes]) -> str:
        with self._explained():
            created = self._sdk.batches.create(
                input_file_id=batch.file_id,
                endpoint="/v1/chat/completions",
                completion_window="24h",
                metadata={"onemb": batch.uid},
            )
            return _id_of(created)

    def find(self, batch: ProviderBatch) -> list[RemoteBatch]:
        earliest = (batch.created - _MOST_CLOCK_ERROR).timestamp()
        with self._explained():
            recent = takewhile(lambda listed: listed.created_at >= earliest, self._sdk.batches.list(limit=_PAGE))
            return [self._as_remote(listed) for listed in recent if listed.input_file_id == batch.file_id]

    def look_at(self, remote_id: str) -> RemoteBatch:
        with self._explained():
            return self._as_remote(self._sdk.batches.retrieve(remote_id))

    def _as_remote(self, listed: Any) -> RemoteBatch:
        counts = listed.request_counts
        errors = listed.errors.data if listed.errors else None
        refusal = quoted(errors[0].message, 240) if errors else quoted(listed.status)
        return RemoteBatch(
            _id_of(listed),
            has_ended=listed.status in self._ENDINGS,
            finished=counts.completed + counts.failed if counts else 0,
            result_files=tuple(filter(None, [listed.output_file_id, listed.error_file_id])),
            refusal=refusal if listed.status == "failed" else "",
            is_cancelled=listed.status == "cancelling",
        )

    def cancel(self, remote_id: str) -> None:
        with self._explained():
            self._sdk.batches.cancel(remote_id)

    def results(self, remote: RemoteBatch) -> Generator[ReplyLine, None, None]:
        for file_id in remote.result_files:
            yield from self._lines_at(f"/files/{quote(file_id, safe='')}/content")

    def delete(self, batch: ProviderBatch, remote: RemoteBatch | None) -> None:
        with self._explained():
            for file_id in (batch.file_id, *(remote.result_files if remote else ())):
                self._sdk.files.delete(file_id)


class AnthropicBatches(BatchService):
    MOST_REQUESTS = 100_000
    MOST_BYTES = 50_000_000
    """A fifth of what is allowed, since the SDK holds a batch in memory several times over."""
    FINDS_SURELY = False

    def check(self) -> None:
        with self._explained():
            self._sdk.messages.batches.list(limit=1)

    def upload(self, requests: IO[bytes]) -> None:
        return None

    def create(self, batch: ProviderBatch, requests: IO[bytes]) -> str:
        with self._explained():
            return _id_of(self._sdk.messages.batches.create(requests=list(map(json.loads, requests))))

    def find(self, batch: ProviderBatch) -> list[RemoteBatch]:
        earliest = batch.created - _MOST_CLOCK_ERROR
        with self._explained():
            every = self._sdk.messages.batches.list(limit=_PAGE)
            recent = takewhile(lambda listed: listed.created_at >= earliest, every)
            return [self._as_remote(listed) for listed in recent if self._size_of(listed) == batch.requests]

    def look_at(self, remote_id: str) -> RemoteBatch:
        with self._explained():
            return self._as_remote(self._sdk.messages.batches.retrieve(remote_id))

    @staticmethod
    def _size_of(listed: Any) -> int:
        counts = listed.request_counts
        return int(counts.processing + counts.succeeded + counts.errored + counts.canceled + counts.expired)

    @staticmethod
    def _as_remote(listed: Any) -> RemoteBatch:
        finished = listed.request_counts.succeeded + listed.request_counts.errored
        status = listed.processing_status
        return RemoteBatch(_id_of(listed), status == "ended", finished, is_cancelled=status == "canceling")

    def cancel(self, remote_id: str) -> None:
        with self._explained():
            self._sdk.messages.batches.cancel(remote_id)

    def results(self, remote: RemoteBatch) -> Generator[ReplyLine, None, None]:
        return self._lines_at(f"/v1/messages/batches/{quote(remote.id, safe='')}/results")

    def delete(self, batch: ProviderBatch, remote: RemoteBatch | None) -> None:
        if remote:
            with self._explained():
                self._sdk.messages.batches.delete(remote.id)


def _id_of(listed: Any) -> str:
    if not isinstance(listed.id, str):
        raise TypeError("a batch with no id")
    return listed.id


def open_service(endpoint: Endpoint, key: str | None) -> AbstractContextManager[BatchService]:
    kind = AnthropicBatches if endpoint.provider is Provider.ANTHROPIC else OpenAIBatches
    return closing(kind(endpoint, key))
