"""Guessing what unknown columns hold. A guess is only ever put to the user."""

import re

from onemb_desktop.domain.importing.mapping import (
    CRITERION_MARKS,
    EXPERT,
    IGNORE,
    JUDGE,
    MODEL_MARKS,
    MODEL_RESPONSE,
    holds_marks,
)
from onemb_desktop.formats.table import columns
from onemb_desktop.formats.table.mapping import mark_words

_EXPERT = re.compile(r"human|expert|annotator|reviewer|rater|gold|truth|manual|lawyer|doctor|人工|专家", re.IGNORECASE)
_JUDGE = re.compile(r"judge|llm|grader|predict|(?<![a-z])(ai|auto|pred|model)(?![a-z])|裁判", re.IGNORECASE)
_MODEL = re.compile(
    r"gpt|claude|gemini|llama|mistral|qwen|deepseek|grok|kimi|sonnet|opus|\bo[134]\b|model[ _-]?(\d+|[a-e])\b",
    re.IGNORECASE,
)
_CRITERION = re.compile(r"^(c|q|r|crit|criterion|rubric|item)[ _-]?\d+|\S+ \S+ \S+ \S|\?$", re.IGNORECASE)
_RESPONSE = re.compile(r"[ _-]*(?:response|answer|output|回答)[ _-]*", re.IGNORECASE)
_TASK = {"case", "caseid", "item", "itemid", "matter", "qid", "exampleid", "sampleid", "problemid", "编号"}
_MISTAKABLE = {"rater", "model", "source", "analysis_hours", "research_hours", "writing_hours", "checking_hours"}
_KEYS = {"task", "model", "criterion", "sample", "condition", "rater", "rater_kind", "note"}
_PROSE = 60


def propose(values: dict[str, list[str]], roles: dict[str, str], settled: set[str], *, rated: bool) -> dict[str, str]:
    """Columns that would be lost or misread without the user's word. `rated` is whether a rater was given."""
    open_ = {header: found for header, found in values.items() if header not in settled and found}
    proposed = _marks(open_, roles, rated=rated)
    stated = {role for header, role in roles.items() if header not in proposed}
    unknown = {header: found for header, found in open_.items() if header not in roles and header not in proposed}
    if stated.isdisjoint(("model", "response")):
        for header, found in unknown.items():
            if _MODEL.search(header) and (_RESPONSE.search(header) or max(map(len, found)) > _PROSE):
                name = _RESPONSE.sub("", header)
                proposed[header] = MODEL_RESPONSE + (f":{name}" if name != header else "")
    if "task" not in stated and (proposed or any(map(holds_marks, stated))):
        proposed |= dict.fromkeys([header for header in unknown if columns.plain(header) in _TASK][:1], "task")
    return {header: proposed[header] for header in values if header in proposed}


def _marks(values: dict[str, list[str]], roles: dict[str, str], *, rated: bool) -> dict[str, str]:
    plain = [header for header, role in roles.items() if role == "mark"]
    found = [
        header
        for header, seen in values.items()
        if (header not in roles or _mistaken(roles[header], seen, long=bool(plain)))
        and mark_words.look_like_marks(seen)
    ]
    stated = {role for header, role in roles.items() if header not in found}
    rated |= "rater" in stated
    named = any(_EXPERT.search(header) or _JUDGE.search(header) for header in found)
    criterion, model = not stated.isdisjoint(("criterion", "criterion_text")), "model" in stated
    if plain:
        if rated or not named:
            return {}
        return {header: _rater(header) for header in values if header in found or header in plain}
    if len(found) == 1 and not (named or (criterion and model)) and all(map(str.isdecimal, values[found[0]])):
        return {}  # as likely a count as marks
    if not (
        (named and (len(found) > 1 or criterion or model or "response" in stated))
        or stated <= _KEYS - {"criterion"}
        or (criterion and model)
        or any(map(holds_marks, stated))
        or any(_MODEL.search(header) for header in found)
        or (len(found) > 1 and (criterion or model or "response" in stated) and "weight" not in stated)
        or (len(found) > 1 and any(word.casefold() not in ("true", "false") for word in values[found[0]]) and criterion)
    ):
        return {}

    def role(header: str) -> str:
        if mark_words.is_total(header) and len(found) > 1:
            return IGNORE
        if _MODEL.search(header) and not (model or named):
            return MODEL_MARKS
        if not criterion and (_CRITERION.search(header) or (rated and not named)):
            return CRITERION_MARKS
        if rated and not (model or named):
            return MODEL_MARKS
        return _rater(header)

    return {header: role(header) for header in found}


def _mistaken(column: str, values: list[str], *, long: bool) -> bool:
    """A “grader” or “model” column that holds answers is not what its name says."""
    if column not in _MISTAKABLE:
        return False
    return (column == "rater" and not long and "0" in values) or (
        len(set(values)) > 1 and not any(word[:1].isdecimal() or word in "YyNn" for word in values)
    )


def _rater(header: str) -> str:
    if re.search("human|人工", header, re.IGNORECASE):
        return EXPERT
    return JUDGE if _JUDGE.search(header) or _MODEL.search(header) else EXPERT if _EXPERT.search(header) else ""
