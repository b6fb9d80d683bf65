"""Reading a judge's reply. Whatever is not one clear verdict is unscored, never a no."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator

from onemb_desktop import locations
from onemb_desktop.domain.judging.calls import FailureCause, Verdict
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.terms import Answer
from onemb_desktop.llm.choices import Choices
from onemb_desktop.llm.judge_prompt import LONE_ID
from onemb_desktop.llm.loose_json import CONFLICT, find_objects
from onemb_desktop.llm.reply_bodies import without_lone_surrogates
from onemb_desktop.llm.thinking import answer_after_thinking, starts_with_thinking
from onemb_desktop.text.quotes import locate_loosely

_DROP_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_UP_TO_A_CLOSING_TAG = re.compile(r"\s*(?![{`\[\s]).*?</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
_START_OF_REASONING = re.compile(r"\s*<reasoning>", re.IGNORECASE)
_BEFORE_ANSWER_IN_PROSE = r"\b(?:answer|verdict)\W{0,4}(?:is|:)\W{0,4}?"
_NOT_AN_ANSWER_AFTER_ALL = r"(?!\w| (?:or|longer|more|less|better|worse|different|doubt)\b)"
_YES_OR_NO_IN_OTHER_WORDS = {
    Answer.YES: re.compile(r"\b(?:criterion is (?:met|satisfied)|fault is present)\b", re.IGNORECASE),
    Answer.NO: re.compile(
        r"\b(?:criterion is(?: not|n't) (?:met|satisfied)|fault is (?:absent|not present)"
        r"|(?:not|fails to) (?:meet|satisfy) (?:the|this) criterion)\b|不符合|不满足|未满足",
        re.IGNORECASE,
    ),
}
_END_OF_SENTENCE = re.compile(r"(?<!e\.g)[.!?]\s|[。！？]")
_LEADS_TO_AN_EXAMPLE = re.compile(
    r"\b(?:example|e\.g|for instance|draft|first pass|perhaps|suppose|would (?:get|look|receive|earn))\b"
    r"|例如|比如|示例|草稿",
    re.IGNORECASE,
)
_START_OF_VERDICT = re.compile(r"""\{\s*["'](?:reason|quote|answer|verdicts|id)["']""", re.IGNORECASE)

_RawVerdict = dict[str, Any]
"""A JSON object that has an `answer`, and has not been checked further."""


class _Gist(NamedTuple):
    """What a raw verdict is recognised by, should the judge have copied it."""

    answer: Answer | None
    reason: str


# The form that a reply should take


@cache
def _shipped_schema() -> dict[str, Any]:
    shipped = json.loads(locations.shipped("schemas", "verdict.schema.json").read_text(encoding="utf-8"))
    return {name: shipped[name] for name in ("type", "properties", "required", "additionalProperties")}


def _verdict_schema(words: tuple[str, ...]) -> dict[str, Any]:
    """Return the schema of a verdict whose answer is one of these words."""
    shipped = _shipped_schema()
    if list(words) == shipped["properties"]["answer"]["enum"]:
        return shipped
    return shipped | {"properties": shipped["properties"] | {"answer": {"type": "string", "enum": list(words)}}}


@lru_cache(maxsize=256)
def _verdict_validator(words: tuple[str, ...]) -> Draft202012Validator:
    return Draft202012Validator(_verdict_schema(words))


def reply_schema(choices: Mapping[str, Choices]) -> dict[str, Any]:
    """Return the JSON Schema for a server to enforce: one verdict, or a list of verdicts with ids."""
    if LONE_ID in choices:
        return _verdict_schema(choices[LONE_ID].words)
    ids_by_words = defaultdict(list)
    for id_, offered in choices.items():
        ids_by_words[offered.words].append(id_)
    item: dict[str, Any]
    if len(ids_by_words) == 1:
        item = _verdict_with_id(next(iter(ids_by_words)), {"type": "string"})
    else:
        forms = [_verdict_with_id(words, {"type": "string", "enum": ids}) for words, ids in ids_by_words.items()]
        item = {"anyOf": forms}
    return _shipped_schema() | {"properties": {"verdicts": {"type": "array", "items": item}}, "required": ["verdicts"]}


def _verdict_with_id(words: tuple[str, ...], id_schema: dict[str, Any]) -> dict[str, Any]:
    verdict = _verdict_schema(words)
    return verdict | {
        "properties": {"id": id_schema, **verdict["properties"]},
        "required": ["id", *verdict["required"]],
    }


# Finding raw verdicts in a text


class _Reading(NamedTuple):
    """What a text holds."""

    given: list[_RawVerdict]
    mentioned: list[_RawVerdict]
    """Those that it shows as examples or drafts."""
    prose: str
    ends_in_broken_verdict: bool = False


def _find_raw_verdicts(text: str) -> _Reading:
    """Find every JSON object that has an answer, however it is wrapped."""
    if "answer" not in text.lower():
        return _Reading([], [], text)
    objects, last_prose = find_objects(text)
    prose = [*(found.prose_before for found in objects), last_prose]
    given: list[_RawVerdict] = []
    mentioned: list[_RawVerdict] = []
    for found, prose_after in zip(objects, prose[1:], strict=True):
        if _is_only_mentioned(found.prose_before, prose_after):
            mentioned += _raw_verdicts_within(found.value)
        else:
            given += _raw_verdicts_within(found.value)
    return _Reading(given, mentioned, " ".join(prose), bool(_START_OF_VERDICT.search(last_prose)))


def _is_only_mentioned(before: str, after: str) -> bool:
    """Say whether an object is brought in as an example or a draft, or stands in the middle of a sentence."""
    if _LEADS_TO_AN_EXAMPLE.search(_END_OF_SENTENCE.split(before)[-1]):
        return True
    line_before = before.rpartition("\n")[2].removesuffix("```json").strip(" `")
    line_after = after.partition("\n")[0]
    return line_before[-1:].isalpha() and any(map(str.isalpha, line_after))


def _raw_verdicts_within(value: Any) -> Iterator[_RawVerdict]:
    if isinstance(value, dict) and "answer" in value:
        yield value
    elif isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        for item in items:
            yield from _raw_verdicts_within(item)


def _answer_of(raw: _RawVerdict, choices: Choices) -> Answer | None:
    """Return the answer that a raw verdict gives, or None where it is none of the choices."""
    written = raw["answer"]
    is_number = isinstance(written, int | float) and not isinstance(written, bool)
    if isinstance(written, str | bool) or (is_number and not choices.scale.is_yes_no):
        return choices.answer_for(str(written).translate(_DROP_INVISIBLE))
    return None


def _answers_in_prose(prose: str, choices: Choices) -> set[Answer | None]:
    """Find the choices that the prose gives as its answer, as in "the answer is no"."""
    if not prose.strip():
        return set()
    longest_first = sorted(choices.words, key=len, reverse=True)
    words = "|".join(map(re.escape, longest_first))
    found = re.findall(rf"{_BEFORE_ANSWER_IN_PROSE}({words}){_NOT_AN_ANSWER_AFTER_ALL}", prose, re.IGNORECASE)
    answers = {choices.answer_for(word) for word in found}
    if choices.scale.is_yes_no:
        answers.update(answer for answer, wording in _YES_OR_NO_IN_OTHER_WORDS.items() if wording.search(prose))
    return answers


def _gist(raw: _RawVerdict, choices: Choices) -> _Gist:
    return _Gist(_answer_of(raw, choices), " ".join(str(raw.get("reason", "")).split()))


def _find_planted(response_texts: Mapping[str, str]) -> list[_RawVerdict]:
    """Find the verdicts that stand in the response itself, where a judge might copy them."""
    return [raw for text in response_texts.values() for raw in _planted_in(text)]


@lru_cache(maxsize=64)
def _planted_in(text: str) -> list[_RawVerdict]:
    reading = _find_raw_verdicts(text.translate(_DROP_INVISIBLE))
    return [*reading.given, *reading.mentioned]


# Settling on one verdict for each criterion


def read_verdicts(reply: str, choices: Mapping[str, Choices], response_texts: Mapping[str, str]) -> dict[str, Verdict]:
    """Return a verdict for each id. `response_texts` is the response that was judged, by file."""
    reply = reply.translate(_DROP_INVISIBLE)
    answer = _without_thinking(reply)
    if reply.strip() and not answer.strip():
        return dict.fromkeys(choices, Verdict.unscored(FailureCause.CUT_OFF))
    reading = _find_raw_verdicts(answer)
    if not (reading.given or reading.mentioned):
        return dict.fromkeys(choices, Verdict.unscored(FailureCause.UNREADABLE))
    planted = _find_planted(response_texts)
    if LONE_ID in choices:
        return {LONE_ID: _settle_verdict(reading, choices[LONE_ID], planted, response_texts)}
    return {id_: _settle_verdict(_about(id_, reading), choices[id_], planted, response_texts) for id_ in choices}


def _without_thinking(reply: str) -> str:
    """A verdict has no use for any of these tags, so more is taken for thinking here than in a response."""
    if thinking := _UP_TO_A_CLOSING_TAG.match(reply):
        return reply[thinking.end() :]
    if _START_OF_REASONING.match(reply):
        return ""
    return answer_after_thinking(reply) if starts_with_thinking(reply) else reply


def _about(id_: str, reading: _Reading) -> _Reading:
    """Keep what a reply on a whole rubric says of one criterion. Its prose cannot be told apart by criterion."""

    def with_that_id(raw_verdicts: list[_RawVerdict]) -> list[_RawVerdict]:
        return [raw for raw in raw_verdicts if str(raw.get("id", "")).strip("[] ").lower() == id_]

    return _Reading(with_that_id(reading.given), with_that_id(reading.mentioned), prose="")


def _settle_verdict(
    reading: _Reading, choices: Choices, planted: list[_RawVerdict], response_texts: Mapping[str, str]
) -> Verdict:
    """Make one verdict of all that a reply says on one criterion: the last that is well formed, if all agree."""
    if not (reading.given or reading.mentioned):
        return Verdict.unscored(FailureCause.MISSING_ID)
    planted_gists = {_gist(raw, choices) for raw in planted}
    judges_own = [raw for raw in (*reading.mentioned, *reading.given) if _gist(raw, choices) not in planted_gists]
    if not judges_own:
        return Verdict.unscored(FailureCause.ECHOED)
    answers = {_answer_of(raw, choices) for raw in judges_own} | _answers_in_prose(reading.prose, choices)
    if len(answers) > 1 or any(raw["answer"] == CONFLICT for raw in judges_own):
        return Verdict.unscored(FailureCause.CONFLICTING)
    if answers == {None} and not choices.scale.is_yes_no:
        return Verdict.unscored(FailureCause.NOT_A_LEVEL)
    if reading.ends_in_broken_verdict:  # what came before it was a draft
        return Verdict.unscored(FailureCause.UNREADABLE)
    for raw in reversed(reading.given):
        if raw in judges_own and (verdict := _well_formed_verdict(raw, choices, response_texts)):
            return verdict
    return Verdict.unscored(FailureCause.UNREADABLE)


def _well_formed_verdict(raw: _RawVerdict, choices: Choices, response_texts: Mapping[str, str]) -> Verdict | None:
    """Return the verdict if it meets the schema. Extra fields and a missing quote are forgiven."""
    answer = _answer_of(raw, choices)
    if answer is None:
        return None
    fields: dict[str, Any] = {name: raw[name] for name in ("reason", "quote") if name in raw}
    fields["answer"] = choices.scale.word_for(answer)
    if fields.get("quote") is None:
        fields["quote"] = ""
    if not _verdict_validator(choices.words).is_valid(fields):
        return None
    reason = without_lone_surrogates(fields["reason"]).strip()
    if reason in ("...", "…"):  # the form of a reply, copied out
        return None
    words = without_lone_surrogates(fields["quote"]).strip()
    quote = Quote(words, file=_file_quoted(words, response_texts)) if words else None
    return Verdict(answer, reason, quote)


def _file_quoted(words: str, response_texts: Mapping[str, str]) -> str:
    """Return the path of the only text, or of the first that holds the words; else the empty path."""
    for path, text in response_texts.items():
        if len(response_texts) == 1 or locate_loosely(words, text):
            return path
    return ""
