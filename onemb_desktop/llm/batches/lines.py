"""A request and a reply as lines of a batch, in OpenAI's layout, which vLLM shares, or in Anthropic's."""

import hashlib
import json
import re
from http import HTTPStatus
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.judging.batches import REQUEST_ID_PREFIX
from onemb_desktop.domain.judging.servers import Provider
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import ResponseId
from onemb_desktop.llm.judge_prompt import Question
from onemb_desktop.llm.reply_bodies import without_lone_surrogates
from onemb_desktop.llm.request_bodies import Body

NOT_RUN = 0
"""Stands for the status of a request that was never run."""
_ID = re.compile(rf"{REQUEST_ID_PREFIX}(\w{{8}})-(\d{{1,6}})-(\d{{1,12}})-(\d{{1,12}})-([0-9a-f]{{16}})", re.ASCII)
_START_OF_REQUEST = re.compile(rb'\{"custom_id": "([\w-]+)", "(?:method|params)"')
_HTTP_STATUSES = range(200, 600)
_CODES_OF_NOT_RUN = ("batch_expired", "batch_cancelled")


class RequestId(NamedTuple):
    """All that is needed to place a reply, in the 64 letters, digits and hyphens that Anthropic allows."""

    judge: str
    """The start of the judge's uid."""
    repeat: int
    response: ResponseId
    criterion: int
    """0 where the whole rubric is asked about."""
    digest: str

    def __str__(self) -> str:
        return f"{REQUEST_ID_PREFIX}{self.judge}-{self.repeat}-{self.response}-{self.criterion}-{self.digest}"


def read_request_id(text: str) -> RequestId | None:
    parts = _ID.fullmatch(text)
    if parts is None:
        return None
    return RequestId(parts[1], int(parts[2]), ResponseId(int(parts[3])), int(parts[4]), parts[5])


def digest_of_question(question: Question) -> str:
    """Hash all that a question asks. The judge's settings never change, and so need no place in it."""
    prompt = question.prompt
    words = "\0".join([prompt.system, prompt.opening, prompt.closing, prompt.effort or ""])
    digest = hashlib.sha256(words.encode())
    for criterion in question.criteria.values():
        digest.update(b"\0%d" % criterion.id)
    for _, picture in prompt.pictures:
        digest.update(picture.data)
    return digest.hexdigest()[:16]


def request_line(provider: Provider, request_id: RequestId, body: Body) -> bytes:
    line: Body
    if provider is Provider.ANTHROPIC:
        line = {"custom_id": str(request_id), "params": body}
    else:
        line = {"custom_id": str(request_id), "method": "POST", "url": "/v1/chat/completions", "body": body}
    return json.dumps(line).encode() + b"\n"


def id_at_start_of(line: bytes) -> RequestId | None:
    """Read the id of a request's line, without parsing the rest, which can be megabytes."""
    start = _START_OF_REQUEST.match(line)
    return read_request_id(start[1].decode()) if start else None


def is_start_of_request(start: bytes) -> bool:
    return _START_OF_REQUEST.match(start) is not None


class ReplyLine(NamedTuple):
    custom_id: str
    status: int
    body: str
    """JSON."""


def read_reply_line(line: Any) -> ReplyLine:
    if not isinstance(line, dict) or not isinstance(line.get("custom_id"), str):
        raise InputError(tr("This is not a batch's output: each line should have a custom_id and a response."))
    if isinstance(line.get("result"), dict):
        status, body = _anthropic_result(line["result"])
    elif "response" in line or "error" in line:
        status, body = _openai_result(line.get("response"), line.get("error"))
    else:
        raise InputError(tr("This line has no reply. Choose the file that came back, not the one with the requests."))
    return ReplyLine(
        line["custom_id"], status, without_lone_surrogates(json.dumps(body, ensure_ascii=False, default=float))
    )


def _anthropic_result(result: Body) -> tuple[int, Any]:
    match result.get("type"):
        case "succeeded":
            return HTTPStatus.OK.value, result.get("message")
        case "canceled" | "expired":
            return NOT_RUN, result
    return HTTPStatus.BAD_REQUEST.value, result.get("error")


def _openai_result(response: Any, error: Any) -> tuple[int, Any]:
    """vLLM's error may be a string, and its earlier releases give the reply with no wrapper."""
    if isinstance(error, dict) and error.get("code") in _CODES_OF_NOT_RUN:
        return NOT_RUN, error
    wrapper = response if isinstance(response, dict) else {}
    status = wrapper.get("status_code")
    if not isinstance(status, int) or status not in _HTTP_STATUSES:
        status = HTTPStatus.OK.value
    if error:
        body = error if isinstance(error, dict) and "error" in error else {"error": error}
        return max(status, HTTPStatus.BAD_REQUEST.value), body
    return status, wrapper.get("body", wrapper)
