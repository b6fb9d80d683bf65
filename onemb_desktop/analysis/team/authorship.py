"""A text's language, and whether it gives away which model wrote it."""

import re
from functools import cache

_HAN, _WORD = re.compile("[\u4e00-\u9fff]"), re.compile("[A-Za-z]+")
_FAMILIES = (
    ("gpt", "chatgpt", "openai"), ("claude", "anthropic"), ("gemini",), ("gemma",), ("llama",), ("grok",),
    ("deepseek", "深度求索"),
    ("qwen", "通义千问"), ("mistral", "mixtral"), ("kimi", "moonshot"), ("glm", "chatglm", "智谱"), ("doubao", "豆包"),
    ("ernie", "文心一言"), ("minimax",), ("hunyuan", "混元"), ("copilot",), ("perplexity", "sonar"),
)  # fmt: skip


def is_chinese(text: str) -> bool:
    return len(_HAN.findall(text)) > len(_WORD.findall(text))


@cache
def _names(model: str) -> re.Pattern[str] | None:
    parts = re.findall(r"[^\W_]+", model.casefold().rpartition("/")[2])
    words = {word for part in parts for word in re.findall(r"\D+", part)}
    names = [name for family in _FAMILIES if words & set(family) for name in family]
    if len("".join(parts)) >= 4 and (len(parts) > 1 or parts[0] not in ("model", "human", "response", "answer")):
        names.append(r"[\s._-]?".join(parts))
    return re.compile(f"(?<![a-z0-9])(?:{'|'.join(names)})(?![a-z])") if names else None


def names_its_model(text: str, model: str) -> bool:
    """By the model's name however it is spaced, or by its family's or maker's."""
    return bool((names := _names(model)) and names.search(text.casefold()))
