"""The two protocols: a prompt as a request's body, and a reply's body as text, usage and why it ended."""

import base64
import hashlib
from collections.abc import Collection
from enum import Enum, auto
from typing import Any, NamedTuple

from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.judges import Model, Provider, Usage
from onemb_desktop.llm.prompts import Prompt

Body = dict[str, Any]
_NORMAL_ENDINGS = (None, "", "stop", "end_turn", "stop_sequence", "eos")
_FAILED_ENDINGS = {
    "length": FailureCause.CUT_OFF,
    "max_tokens": FailureCause.CUT_OFF,
    "pause_turn": FailureCause.CUT_OFF,
    "content_filter": FailureCause.REFUSED,
    "refusal": FailureCause.REFUSED,
    "model_context_window_exceeded": FailureCause.TOO_LONG,
    "schema_enforcement_failed": FailureCause.UNREADABLE,
}
_ABSURD_TOKEN_COUNT = 1 << 40


class OptionalPart(Enum):
    """A part of a request that a compatible server may turn out not to take."""

    SCHEMA = auto()
    STORE_FLAG = auto()
    USUAL_LIMIT_NAME = auto()
    """Without it, the limit on the reply's length goes by its other name."""


# Requests


def build_request(
    model: Model, prompt: Prompt, schema: Body | None, without: Collection[OptionalPart] = (), *, cache: bool = False
) -> Body:
    """Build a request's body. `schema` is the form that the reply must take; `cache` asks to cache the opening."""
    if OptionalPart.SCHEMA in without:
        schema = None
    if model.endpoint.provider is Provider.ANTHROPIC:
        return _anthropic_request(model, prompt, schema, cache=cache)
    return _openai_request(model, prompt, schema, without)


def _earlier_messages(prompt: Prompt) -> list[Body]:
    return [
        {"role": "assistant" if turn.role == "assistant" else "user", "content": turn.text} for turn in prompt.earlier
    ]


def _picture_blocks(prompt: Prompt, provider: Provider) -> list[Body]:
    """Give each picture after its caption. They come before the text, so that they are cached with its opening."""
    blocks: list[Body] = []
    for caption, picture in prompt.pictures:
        data = base64.b64encode(picture.data).decode()
        blocks.append({"type": "text", "text": caption})
        if provider is Provider.ANTHROPIC:
            blocks.append(
                {"type": "image", "source": {"type": "base64", "media_type": picture.media_type, "data": data}}
            )
        else:
            blocks.append({"type": "image_url", "image_url": {"url": f"data:{picture.media_type};base64,{data}"}})
    return blocks


def as_recorded(body: Body) -> Body:
    """Return a request with a hash in place of each picture, which would else be stored again with every call."""
    *earlier, last = body["messages"]
    if isinstance(last["content"], str):
        return body
    blocks = []
    for block in last["content"]:
        if block["type"] == "text":
            blocks.append(block)
        else:
            encoded = block["source"]["data"] if "source" in block else block["image_url"]["url"].partition(",")[2]
            blocks.append({"type": block["type"], "sha256": hashlib.sha256(base64.b64decode(encoded)).hexdigest()})
    return body | {"messages": [*earlier, last | {"content": blocks}]}


def _anthropic_request(model: Model, prompt: Prompt, schema: Body | None, *, cache: bool) -> Body:
    blocks: list[Body] = [{"type": "text", "text": text} for text in (prompt.opening, prompt.closing) if text.strip()]
    if cache and len(blocks) > 1:
        blocks[0]["cache_control"] = {"type": "ephemeral"}
    blocks[:0] = _picture_blocks(prompt, Provider.ANTHROPIC)
    output_config: Body = {}
    if schema:
        output_config["format"] = {"type": "json_schema", "schema": schema}
    if prompt.effort:
        output_config["effort"] = prompt.effort

    body: Body = {"model": model.name, "max_tokens": model.max_tokens}
    if prompt.system:
        body["system"] = prompt.system
    body["messages"] = [*_earlier_messages(prompt), {"role": "user", "content": blocks}]
    if output_config:
        body["output_config"] = output_config
    return body


def _openai_request(model: Model, prompt: Prompt, schema: Body | None, without: Collection[OptionalPart]) -> Body:
    text = prompt.opening + prompt.closing
    content = [*_picture_blocks(prompt, Provider.OPENAI), {"type": "text", "text": text}] if prompt.pictures else text
    messages = [*_earlier_messages(prompt), {"role": "user", "content": content}]
    if prompt.system:
        messages.insert(0, {"role": "system", "content": prompt.system})

    body: Body = {"model": model.name, _limit_name(model, without): model.max_tokens, "messages": messages}
    if schema:
        named_schema = {"name": "verdict", "strict": True, "schema": schema}
        body["response_format"] = {"type": "json_schema", "json_schema": named_schema}
    if prompt.effort is not None:
        body["reasoning_effort"] = prompt.effort
    if model.temperature is not None:
        body["temperature"] = model.temperature
    if OptionalPart.STORE_FLAG not in without:
        body["store"] = False
    return body


def _limit_name(model: Model, without: Collection[OptionalPart]) -> str:
    """Name the limit on a reply. OpenAI's reasoning models take only the newer name, some local servers the older."""
    use_newer = model.endpoint.is_providers_own
    if OptionalPart.USUAL_LIMIT_NAME in without:
        use_newer = not use_newer
    return "max_completion_tokens" if use_newer else "max_tokens"


# Replies


class ModelReply(NamedTuple):
    text: str
    cause: FailureCause | None
    usage: Usage | None
    model_version: str | None


class _ReplyFields(NamedTuple):
    """What both protocols' replies hold, each in its own places."""

    text: str
    ending: Any
    usage: Usage


def read_reply(provider: Provider, body: Any) -> ModelReply | None:
    """Read a reply's body. Return None where it is not a model's reply at all."""
    try:
        fields = _anthropic_fields(body) if provider is Provider.ANTHROPIC else _openai_fields(body)
        cause = _cause_of_ending(fields.ending)
    except (AttributeError, LookupError, TypeError):
        return None
    version = body.get("model")
    return ModelReply(
        text=without_lone_surrogates(fields.text),
        cause=cause,
        usage=None if fields.usage == Usage() else fields.usage,
        model_version=_escape_to_ascii(version) if isinstance(version, str) else None,
    )


def _anthropic_fields(body: Any) -> _ReplyFields:
    counts = body.get("usage") or {}
    usage = Usage(
        input=_token_count(counts, "input_tokens") + _token_count(counts, "cache_creation_input_tokens"),
        cached=_token_count(counts, "cache_read_input_tokens"),
        output=_token_count(counts, "output_tokens"),
    )
    return _ReplyFields(_text_without_thinking(body["content"]), body.get("stop_reason"), usage)


def _openai_fields(body: Any) -> _ReplyFields:
    counts = body.get("usage") or {}
    all_input = _token_count(counts, "prompt_tokens")
    cached = min(_token_count(counts.get("prompt_tokens_details") or {}, "cached_tokens"), all_input)
    usage = Usage(input=all_input - cached, cached=cached, output=_token_count(counts, "completion_tokens"))
    choice = body["choices"][0]
    refusal = choice["message"].get("refusal")
    text = _text_without_thinking(choice["message"].get("content") or refusal)
    ending = "refusal" if refusal else choice.get("finish_reason")
    return _ReplyFields(text, ending, usage)


def _cause_of_ending(ending: Any) -> FailureCause | None:
    if ending in _NORMAL_ENDINGS:
        return None
    return _FAILED_ENDINGS.get(ending, FailureCause.UNREADABLE)


def _token_count(counts: Body, name: str) -> int:
    """Read one count of tokens, taking one that is absent or absurd as zero."""
    count = counts.get(name)
    return count if isinstance(count, int) and 0 <= count < _ABSURD_TOKEN_COUNT else 0


def _text_without_thinking(content: Any) -> str:
    """Return a message's text, whether its content is a string or a list of blocks."""
    if content is None or isinstance(content, str):
        return content or ""
    return "".join(block["text"] for block in content if block["type"] == "text")


def without_lone_surrogates(text: str) -> str:
    """Replace the halves of characters that JSON can spell but a project cannot store."""
    return text.encode(errors="replace").decode()


def _escape_to_ascii(text: str) -> str:
    return ascii(text)[1:-1]  # without the quotation marks
