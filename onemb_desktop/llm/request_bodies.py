"""A prompt as the body of a request, in either protocol."""

import base64
import hashlib
import json
import re
from collections.abc import Collection
from enum import StrEnum
from typing import Any

from onemb_desktop.domain.judging.judges import Model
from onemb_desktop.domain.judging.servers import Provider
from onemb_desktop.llm.prompts import Prompt

Body = dict[str, Any]
_GPT_VERSION = re.compile(r"gpt-(\d)(?:\.(\d+))?(?!\d)")
_FIRST_GPT_WITH_BREAKPOINTS = (5, 6)
_EPHEMERAL = {"type": "ephemeral"}


class OptionalPart(StrEnum):
    """A part of a request that a compatible server may turn out not to take. Stored with a batch."""

    SCHEMA = "schema"
    STORE_FLAG = "store_flag"
    USUAL_LIMIT_NAME = "usual_limit_name"
    """Without it, the limit on the reply's length goes by its other name."""
    CACHE_MARK = "cache_mark"
    THINKING = "thinking"
    """Some Qwen models think only in a streamed reply, and must else be told not to."""


def build_request(
    model: Model, prompt: Prompt, schema: Body | None, without: Collection[OptionalPart] = (), *, cache: bool = False
) -> Body:
    """Build a request's body. `schema` is the form that the reply must take; `cache` asks to cache the opening."""
    if OptionalPart.SCHEMA in without:
        schema = None
    if OptionalPart.CACHE_MARK in without:
        cache = False
    if model.endpoint.provider is Provider.ANTHROPIC:
        return _anthropic_request(model, prompt, schema, cache=cache)
    return _openai_request(model, prompt, schema, without, cache=cache)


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


def as_recorded_text(body: Body) -> str:
    return json.dumps(as_recorded(body), ensure_ascii=False)


def _anthropic_request(model: Model, prompt: Prompt, schema: Body | None, *, cache: bool) -> Body:
    blocks: list[Body] = [{"type": "text", "text": text} for text in (prompt.opening, prompt.closing) if text.strip()]
    if cache and len(blocks) > 1:
        blocks[0]["cache_control"] = _EPHEMERAL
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


def _caches_at_breakpoints(model: Model) -> bool:
    """Say whether this is one of OpenAI's models that charge for writing to the cache, and match only at a mark."""
    version = _GPT_VERSION.match(model.name)
    return version is not None and (int(version[1]), int(version[2] or 0)) >= _FIRST_GPT_WITH_BREAKPOINTS


def _cache_mark(model: Model) -> Body:
    """Return the fields that end the part to cache. There are none for a model that finds the place itself."""
    if _caches_at_breakpoints(model):
        return {"prompt_cache_breakpoint": {"mode": "explicit"}}
    if model.name.startswith("anthropic/"):  # as OpenRouter names them
        return {"cache_control": _EPHEMERAL}
    return {}


def _openai_content(prompt: Prompt, cache_mark: Body) -> str | list[Body]:
    """Give the last message. Its words are the same, whether they go in one part or in two."""
    pictures = _picture_blocks(prompt, Provider.OPENAI)
    if cache_mark and prompt.opening.strip():
        opening = {"type": "text", "text": prompt.opening, **cache_mark}
        return [*pictures, opening, {"type": "text", "text": prompt.closing}]
    text = prompt.opening + prompt.closing
    return [*pictures, {"type": "text", "text": text}] if pictures else text


def _openai_request(
    model: Model, prompt: Prompt, schema: Body | None, without: Collection[OptionalPart], *, cache: bool
) -> Body:
    content = _openai_content(prompt, _cache_mark(model) if cache else {})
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
    if model.endpoint.server.takes_store_flag and OptionalPart.STORE_FLAG not in without:
        body["store"] = False
    if OptionalPart.THINKING in without:
        body["enable_thinking"] = False
    if _caches_at_breakpoints(model) and OptionalPart.CACHE_MARK not in without:
        body["prompt_cache_options"] = {"mode": "explicit"}  # or the whole of every prompt is written, at a charge
        if cache:
            body["prompt_cache_key"] = hashlib.sha256((prompt.system + prompt.opening).encode()).hexdigest()[:32]
    return body


def _limit_name(model: Model, without: Collection[OptionalPart]) -> str:
    """Name the limit on a reply. OpenAI's reasoning models take only the newer name, some local servers the older."""
    use_newer = model.endpoint.server.takes_newer_limit_name
    if OptionalPart.USUAL_LIMIT_NAME in without:
        use_newer = not use_newer
    return "max_completion_tokens" if use_newer else "max_tokens"
