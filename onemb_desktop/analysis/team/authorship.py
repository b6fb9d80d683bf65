"""A text's language, and whether it gives away which model wrote it."""

import re
from functools import cache

_CHINESE_CHARACTER = re.compile("[\u4e00-\u9fff]")
_LATIN_WORD = re.compile("[A-Za-z]+")
_FAMILIES = (
    ("gpt", "chatgpt", "openai"),
    ("claude", "anthropic"),
    ("gemini",),
    ("gemma",),
    ("llama",),
    ("grok",),
    ("deepseek", "深度求索"),
    ("qwen", "通义千问"),
    ("mistral", "mixtral"),
    ("kimi", "moonshot"),
    ("glm", "chatglm", "智谱"),
    ("doubao", "豆包"),
    ("ernie", "文心一言"),
    ("minimax",),
    ("hunyuan", "混元"),
    ("copilot",),
    ("perplexity", "sonar"),
)
"""The names by which each family of models, or its maker, is known."""
_SHORTEST_TELLING_NAME = 4
_EVERYDAY_NAMES = ("model", "human", "response", "answer")


def is_chinese(text: str) -> bool:
    return len(_CHINESE_CHARACTER.findall(text)) > len(_LATIN_WORD.findall(text))


def _is_telling(name_parts: list[str]) -> bool:
    """Say whether a model's name is long and unusual enough not to turn up in a text by chance."""
    if len("".join(name_parts)) < _SHORTEST_TELLING_NAME:
        return False
    return len(name_parts) > 1 or name_parts[0] not in _EVERYDAY_NAMES


@cache
def _giveaway_pattern(model: str) -> re.Pattern[str] | None:
    """Build the pattern that finds a model's names in casefolded text; None if it has no telling name."""
    without_provider = model.casefold().rpartition("/")[2]
    name_parts = re.findall(r"[^\W_]+", without_provider)  # "qwen3-max" gives "qwen3" and "max"
    words = {word for part in name_parts for word in re.findall(r"\D+", part)}  # and then "qwen" and "max"
    names: list[str] = []
    for family in _FAMILIES:
        if words.intersection(family):
            names.extend(family)
    if _is_telling(name_parts):
        names.append(r"[\s._-]?".join(name_parts))
    if not names:
        return None
    return re.compile(f"(?<![a-z0-9])(?:{'|'.join(names)})(?![a-z])")


def names_its_model(text: str, model: str) -> bool:
    """Say whether a text holds the model's name, however it is spaced, or its family's or maker's."""
    pattern = _giveaway_pattern(model)
    return pattern is not None and pattern.search(text.casefold()) is not None
