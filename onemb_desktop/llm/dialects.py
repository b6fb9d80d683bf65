"""The two protocols: a prompt as a request's body, and a reply's body as text, usage and why it ended."""

from collections.abc import Collection
from typing import Any, NamedTuple

from onemb_desktop.domain.judging.calls import FailureCause
from onemb_desktop.domain.judging.judges import Model, Provider, Usage
from onemb_desktop.llm.prompts import Prompt

Body = dict[str, Any]
SCHEMA, STORE, LIMIT_NAME = "schema", "store", "limit"
"""Things that a compatible server may turn out not to take."""
_ENDINGS = {
    "length": FailureCause.CUT_OFF,
    "max_tokens": FailureCause.CUT_OFF,
    "pause_turn": FailureCause.CUT_OFF,
    "content_filter": FailureCause.REFUSED,
    "refusal": FailureCause.REFUSED,
    "model_context_window_exceeded": FailureCause.TOO_LONG,
    "schema_enforcement_failed": FailureCause.UNREADABLE,
}
_FINISHED = (None, "", "stop", "end_turn", "stop_sequence", "eos")


class ModelReply(NamedTuple):
    text: str
    cause: FailureCause | None
    usage: Usage | None
    model: str | None


def request(
    model: Model, prompt: Prompt, schema: Body | None, without: Collection[str] = (), *, cache: bool = False
) -> Body:
    schema = None if SCHEMA in without else schema
    earlier = [
        {"role": "assistant" if turn.role == "assistant" else "user", "content": turn.text} for turn in prompt.earlier
    ]
    body: Body = {"model": model.name}
    if model.endpoint.provider is Provider.ANTHROPIC:
        parts: list[Body] = [
            {"type": "text", "text": text} for text in (prompt.opening, prompt.closing) if text.strip()
        ]
        if cache and len(parts) > 1:
            parts[0]["cache_control"] = {"type": "ephemeral"}
        output = {"format": schema and {"type": "json_schema", "schema": schema}, "effort": prompt.effort}
        body |= {
            "max_tokens": model.max_tokens,
            "system": prompt.system or None,
            "messages": [*earlier, {"role": "user", "content": parts}],
            "output_config": {name: value for name, value in output.items() if value} or None,
        }
    else:
        # OpenAI's reasoning models take only the newer name for the limit, and some local servers only the older.
        newer = model.endpoint.is_providers_own != (LIMIT_NAME in without)
        system = [{"role": "system", "content": prompt.system}] if prompt.system else []
        body |= {
            "max_completion_tokens" if newer else "max_tokens": model.max_tokens,
            "messages": [*system, *earlier, {"role": "user", "content": prompt.opening + prompt.closing}],
            "response_format": schema
            and {"type": "json_schema", "json_schema": {"name": "verdict", "strict": True, "schema": schema}},
            "reasoning_effort": prompt.effort,
            "temperature": model.temperature,
            "store": None if STORE in without else False,
        }
    return {name: value for name, value in body.items() if value is not None}


def _count(value: Any) -> int:
    return value if isinstance(value, int) and 0 <= value < 1 << 40 else 0


def _joined(content: Any) -> str:
    """The text, without any blocks of thinking."""
    if content is None or isinstance(content, str):
        return content or ""
    return "".join(block["text"] for block in content if block["type"] == "text")


def reply(provider: Provider, body: Any) -> ModelReply | None:
    """None where the body is not a model's reply at all."""
    try:
        used = body.get("usage") or {}
        if provider is Provider.ANTHROPIC:
            text, ending = _joined(body["content"]), body.get("stop_reason")
            fresh = _count(used.get("input_tokens")) + _count(used.get("cache_creation_input_tokens"))
            usage = Usage(fresh, _count(used.get("cache_read_input_tokens")), _count(used.get("output_tokens")))
        else:
            choice = body["choices"][0]
            refusal = choice["message"].get("refusal")
            text, ending = (
                _joined(choice["message"].get("content") or refusal),
                "refusal" if refusal else choice.get("finish_reason"),
            )
            total = _count(used.get("prompt_tokens"))
            cached = min(_count((used.get("prompt_tokens_details") or {}).get("cached_tokens")), total)
            usage = Usage(total - cached, cached, _count(used.get("completion_tokens")))
        cause = None if ending in _FINISHED else _ENDINGS.get(ending, FailureCause.UNREADABLE)
    except (AttributeError, LookupError, TypeError):
        return None
    version = body.get("model")
    sound = text.encode(errors="replace").decode()
    return ModelReply(
        sound, cause, usage if usage != Usage() else None, ascii(version)[1:-1] if isinstance(version, str) else None
    )
