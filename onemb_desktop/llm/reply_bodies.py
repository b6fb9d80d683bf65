"""The body of a reply, in either protocol, as text, usage and why it ended."""

from dataclasses import replace
from typing import Any, NamedTuple

from onemb_desktop.domain.judging.calls import FailureCause, RequestAndReply
from onemb_desktop.domain.judging.judges import Usage
from onemb_desktop.domain.judging.servers import OLLAMA, Endpoint, Provider
from onemb_desktop.llm.prompts import Prompt
from onemb_desktop.llm.request_bodies import Body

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
_SMALLEST_CONTEXT = 256
_OLLAMA_CUTS_TO = {2**power + kept for power in range(11, 21) for kept in (0, 2)}
"""The whole of a usual context or, in later releases, half of it and two tokens."""


class _ReplyFields(NamedTuple):
    """What both protocols' replies hold, each in its own places."""

    text: str
    ending: Any
    usage: Usage
    has_thinking: bool


def with_reply_read(exchange: RequestAndReply, body: Any, endpoint: Endpoint, prompt: Prompt) -> RequestAndReply:
    """Add to an exchange what the body of its reply says."""
    try:
        fields = _anthropic_fields(body) if endpoint.provider is Provider.ANTHROPIC else _openai_fields(body)
        cause = _cause_of_ending(fields.ending)
    except (AttributeError, LookupError, TypeError):
        return replace(exchange, cause=FailureCause.NOT_A_REPLY)
    is_ollama = endpoint.server is OLLAMA or body.get("system_fingerprint") == "fp_ollama"
    if _was_silently_cut(prompt, fields.usage.input + fields.usage.cached, is_ollama=is_ollama):
        cause = FailureCause.TOO_LONG
    version = body.get("model")
    return replace(
        exchange,
        text=without_lone_surrogates(fields.text),
        cause=cause,
        usage=fields.usage if fields.usage.input or fields.usage.cached else None,
        model_version=_escape_to_ascii(version) if isinstance(version, str) else None,
        has_thinking=fields.has_thinking,
    )


def _was_silently_cut(prompt: Prompt, tokens_read: int, *, is_ollama: bool) -> bool:
    """Say whether the server read fewer tokens than the prompt can have, or just as many as Ollama cuts one to."""
    if is_ollama and tokens_read in _OLLAMA_CUTS_TO and tokens_read < prompt.likely_tokens:
        return True
    return _SMALLEST_CONTEXT <= tokens_read < prompt.fewest_tokens


def _anthropic_fields(body: Any) -> _ReplyFields:
    counts = body.get("usage") or {}
    written = _token_count(counts, "cache_creation_input_tokens")
    usage = Usage(
        input=_token_count(counts, "input_tokens") + written,
        cached=_token_count(counts, "cache_read_input_tokens"),
        output=_token_count(counts, "output_tokens"),
        cache_write=written,
    )
    content = body["content"]
    return _ReplyFields(_text_without_thinking(content), body.get("stop_reason"), usage, _has_thinking_block(content))


def _openai_fields(body: Any) -> _ReplyFields:
    choice = body["choices"][0]
    message = choice["message"]
    refusal = message.get("refusal")
    thinking = message.get("reasoning_content") or message.get("reasoning")
    return _ReplyFields(
        text=_text_without_thinking(message.get("content") or refusal),
        ending="refusal" if refusal else choice.get("finish_reason"),
        usage=_openai_usage(body.get("usage") or {}),
        has_thinking=bool(thinking) or _has_thinking_block(message.get("content")),
    )


def _openai_usage(counts: Body) -> Usage:
    """Read the counts. Gemini's thinking shows only in the total, and is charged as output."""
    all_input = _token_count(counts, "prompt_tokens")
    details = counts.get("prompt_tokens_details") or {}
    cached = min(_token_count(details, "cached_tokens"), all_input)
    return Usage(
        input=all_input - cached,
        cached=cached,
        output=max(_token_count(counts, "completion_tokens"), _token_count(counts, "total_tokens") - all_input),
        cache_write=min(_token_count(details, "cache_write_tokens"), all_input - cached),
    )


def _has_thinking_block(content: Any) -> bool:
    return isinstance(content, list) and any("thinking" in block["type"] for block in content)


def _cause_of_ending(ending: Any) -> FailureCause | None:
    if ending in _NORMAL_ENDINGS:
        return None
    return _FAILED_ENDINGS.get(ending, FailureCause.UNREADABLE)


def _token_count(counts: Body, name: str) -> int:
    """Read one count of tokens, taking one that is absent or absurd as zero."""
    count = counts.get(name)
    return int(count) if isinstance(count, int | float) and 0 <= count < _ABSURD_TOKEN_COUNT else 0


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
