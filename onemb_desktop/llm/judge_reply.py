"""Reading a judge's reply. Whatever is not one clear verdict is unscored, never a no."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator

from onemb_desktop import locations
from onemb_desktop.domain.judging.calls import FailureCause, Verdict
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.terms import ANSWER_WORDS
from onemb_desktop.llm.judge_prompt import LONE_ID
from onemb_desktop.llm.message_bodies import without_lone_surrogates
from onemb_desktop.text.quotes import locate_loosely

_DROP_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_THINKING = re.compile(r"\s*(?![{`\[\s]).*?</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
_START_OF_THINKING = re.compile(r"\s*<(?:think|thinking|reasoning)>", re.IGNORECASE)
_START_OF_OBJECT = re.compile(r'\{\s*"')
_ANSWER_IN_PROSE = re.compile(r"\b(?:answer|verdict)\W{0,4}(?:is|:)\W{0,4}(yes|no)\b(?! or\b)", re.IGNORECASE)
_YES_OR_NO = {"yes": "yes", "true": "yes", "是": "yes", "no": "no", "false": "no", "否": "no"}
_ANSWERS_BY_WORD = {word: answer for answer, word in ANSWER_WORDS.items()}
_CONFLICT = "given twice, differently"
"""Stands for the value of a field that an object gives twice, differently."""

_RawVerdict = dict[str, Any]
"""A JSON object that has an `answer`, and has not been checked further."""


class _Gist(NamedTuple):
    """What a raw verdict is recognised by, should the judge have copied it."""

    answer: str | None
    reason: str


# The form that a reply should take


@cache
def _verdict_schema() -> dict[str, Any]:
    shipped = json.loads(locations.shipped("schemas", "verdict.schema.json").read_text(encoding="utf-8"))
    return {name: shipped[name] for name in ("type", "properties", "required", "additionalProperties")}


@cache
def _verdict_validator() -> Draft202012Validator:
    return Draft202012Validator(_verdict_schema())


def reply_schema(ids: list[str]) -> dict[str, Any]:
    """Return the JSON Schema for a server to enforce: one verdict, or a list of verdicts with ids."""
    verdict = _verdict_schema()
    if ids == [LONE_ID]:
        return verdict
    verdict_with_id = verdict | {
        "properties": {"id": {"type": "string"}, **verdict["properties"]},
        "required": ["id", *verdict["required"]],
    }
    return verdict | {"properties": {"verdicts": {"type": "array", "items": verdict_with_id}}, "required": ["verdicts"]}


# Finding raw verdicts in a text


def _object_noting_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object whose names are in lower case, and in which no value silently replaces another."""
    fields: dict[str, Any] = {}
    for written_name, value in pairs:
        name = written_name.strip().lower()
        fields[name] = _CONFLICT if fields.get(name, value) != value else value
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_object_noting_conflicts, strict=False)


def _find_raw_verdicts(text: str) -> tuple[list[_RawVerdict], str]:
    """Return every JSON object that has an answer, however it is wrapped, and the prose outside any JSON."""
    if "answer" not in text.lower():
        return [], text
    raw_verdicts: list[_RawVerdict] = []
    prose = []
    read_up_to = 0
    for opening in _START_OF_OBJECT.finditer(text):
        if opening.start() < read_up_to:
            continue
        try:
            value, end = _DECODER.raw_decode(text, opening.start())
            raw_verdicts.extend(_raw_verdicts_within(value))
        except (ValueError, RecursionError):
            continue
        prose.append(text[read_up_to : opening.start()])
        read_up_to = end
    prose.append(text[read_up_to:])
    return raw_verdicts, " ".join(prose)


def _raw_verdicts_within(value: Any) -> Iterator[_RawVerdict]:
    if isinstance(value, dict) and "answer" in value:
        yield value
    elif isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        for item in items:
            yield from _raw_verdicts_within(item)


def _answer_word(raw: _RawVerdict) -> str | None:
    """Return "yes" or "no", or None where the answer is neither."""
    if not isinstance(raw["answer"], str | bool):
        return None
    written = str(raw["answer"]).translate(_DROP_INVISIBLE)
    return _YES_OR_NO.get(written.strip().rstrip(".").lower())


def _gist(raw: _RawVerdict) -> _Gist:
    return _Gist(_answer_word(raw), " ".join(str(raw.get("reason", "")).split()))


def _find_planted(response_texts: Mapping[str, str]) -> set[_Gist]:
    """Find the verdicts that stand in the response itself, where a judge might copy them."""
    planted: set[_Gist] = set()
    for text in response_texts.values():
        raw_verdicts, _ = _find_raw_verdicts(text.translate(_DROP_INVISIBLE))
        planted.update(map(_gist, raw_verdicts))
    return planted


# Settling on one verdict for each criterion


def read_verdicts(reply: str, ids: list[str], response_texts: Mapping[str, str]) -> dict[str, Verdict]:
    """Return a verdict for each id. `response_texts` is the response that was judged, by file."""
    reply = reply.translate(_DROP_INVISIBLE)
    if thinking := _THINKING.match(reply):
        reply = reply[thinking.end() :]
    elif _START_OF_THINKING.match(reply):
        return dict.fromkeys(ids, Verdict.unscored(FailureCause.CUT_OFF))
    raw_verdicts, prose = _find_raw_verdicts(reply)
    if not raw_verdicts:
        return dict.fromkeys(ids, Verdict.unscored(FailureCause.UNREADABLE))
    planted = _find_planted(response_texts)
    if ids == [LONE_ID]:
        prose_answers = {word.lower() for word in _ANSWER_IN_PROSE.findall(prose)}
        return {LONE_ID: _settle_verdict(raw_verdicts, planted, prose_answers, response_texts)}
    by_id = defaultdict(list)
    for raw in raw_verdicts:
        by_id[str(raw.get("id", "")).strip("[] ").lower()].append(raw)
    return {id_: _settle_verdict(by_id[id_], planted, set(), response_texts) for id_ in ids}


def _settle_verdict(
    raw_verdicts: list[_RawVerdict], planted: set[_Gist], prose_answers: set[str], response_texts: Mapping[str, str]
) -> Verdict:
    """Make one verdict of all that a reply says on one criterion: the last that is well formed, if all agree."""
    if not raw_verdicts:
        return Verdict.unscored(FailureCause.MISSING_ID)
    judges_own = [raw for raw in raw_verdicts if _gist(raw) not in planted]
    if not judges_own:
        return Verdict.unscored(FailureCause.ECHOED)
    answers = {_answer_word(raw) for raw in judges_own} | prose_answers
    if len(answers) > 1 or any(raw["answer"] == _CONFLICT for raw in judges_own):
        return Verdict.unscored(FailureCause.CONFLICTING)
    for raw in reversed(judges_own):
        if verdict := _well_formed_verdict(raw, response_texts):
            return verdict
    return Verdict.unscored(FailureCause.UNREADABLE)


def _well_formed_verdict(raw: _RawVerdict, response_texts: Mapping[str, str]) -> Verdict | None:
    """Return the verdict if it meets the schema. Extra fields and a null quote are forgiven."""
    fields: dict[str, Any] = {name: raw[name] for name in ("reason", "quote") if name in raw}
    fields["answer"] = _answer_word(raw)
    if "quote" in fields and fields["quote"] is None:
        fields["quote"] = ""
    if not _verdict_validator().is_valid(fields):
        return None
    reason = without_lone_surrogates(fields["reason"]).strip()
    words = without_lone_surrogates(fields["quote"]).strip()
    quote = Quote(words, file=_file_quoted(words, response_texts)) if words else None
    return Verdict(_ANSWERS_BY_WORD[fields["answer"]], reason, quote)


def _file_quoted(words: str, response_texts: Mapping[str, str]) -> str:
    """Return the path of the only text, or of the first that holds the words; else the empty path."""
    for path, text in response_texts.items():
        if len(response_texts) == 1 or locate_loosely(words, text):
            return path
    return ""
