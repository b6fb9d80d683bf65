"""Reading a judge's reply. Whatever is not one clear verdict is unscored, never a no."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator

from onemb_desktop import locations
from onemb_desktop.domain.judging.calls import FailureCause, Verdict
from onemb_desktop.domain.marking.marks import Quote
from onemb_desktop.domain.terms import ANSWER_WORDS
from onemb_desktop.text.quotes import locate_loosely

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_THINKING = re.compile(r"\s*(?![{`\[\s]).*?</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
_UNCLOSED = re.compile(r"\s*<(?:think|thinking|reasoning)>", re.IGNORECASE)
_IN_PROSE = re.compile(r"\b(?:answer|verdict)\W{0,4}(?:is|:)\W{0,4}(yes|no)\b(?! or\b)", re.IGNORECASE)
_WORDS = {"yes": "yes", "true": "yes", "是": "yes", "no": "no", "false": "no", "否": "no"}
_ANSWERS = {word: answer for answer, word in ANSWER_WORDS.items()}
_BOTH = "given twice, differently"


@cache
def _verdict_schema() -> dict[str, Any]:
    whole = json.loads(locations.shipped("schemas", "verdict.schema.json").read_text(encoding="utf-8"))
    return {name: whole[name] for name in ("type", "properties", "required", "additionalProperties")}


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(_verdict_schema())


def schema(ids: list[str]) -> dict[str, Any]:
    """What to ask a server to enforce."""
    one = _verdict_schema()
    if ids == [""]:
        return one
    item = one | {"properties": {"id": {"type": "string"}, **one["properties"]}, "required": ["id", *one["required"]]}
    return one | {"properties": {"verdicts": {"type": "array", "items": item}}, "required": ["verdicts"]}


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        key = name.strip().lower()
        found[key] = _BOTH if found.get(key, value) != value else value
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_object, strict=False)


def _verdicts_in(text: str) -> tuple[list[dict[str, Any]], str]:
    """Every JSON object with an answer, however wrapped; and the text outside any JSON."""
    found: list[dict[str, Any]] = []
    prose, copied = [], 0
    for start in re.finditer(r'\{\s*"', text) if "answer" in text.lower() else ():
        if start.start() >= copied:
            try:
                value, end = _DECODER.raw_decode(text, start.start())
                found += _answering(value)
            except (ValueError, RecursionError):
                continue
            prose.append(text[copied : start.start()])
            copied = end
    return found, " ".join([*prose, text[copied:]])


def _answering(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict) and "answer" in value:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _answering(item)


def _word(value: Any) -> str | None:
    return (
        _WORDS.get(str(value).translate(_INVISIBLE).strip().rstrip(".").lower())
        if isinstance(value, str | bool)
        else None
    )


def _gist(said: dict[str, Any]) -> tuple[str | None, str]:
    return _word(said["answer"]), " ".join(str(said.get("reason", "")).split())


def read(reply: str, ids: list[str], texts: Mapping[str, str]) -> dict[str, Verdict]:
    """A verdict for each id. `texts` is the response, by file, for finding quotes and verdicts planted in it."""
    reply = reply.translate(_INVISIBLE)
    if thinking := _THINKING.match(reply):
        reply = reply[thinking.end() :]
    elif _UNCLOSED.match(reply):
        return dict.fromkeys(ids, Verdict.unscored(FailureCause.CUT_OFF))
    said, prose = _verdicts_in(reply)
    planted = (
        {_gist(one) for text in texts.values() for one in _verdicts_in(text.translate(_INVISIBLE))[0]}
        if said
        else set()
    )
    if ids == [""]:
        return {"": _one(said, planted, {word.lower() for word in _IN_PROSE.findall(prose)}, texts)}
    by_id: dict[str, list[dict[str, Any]]] = {}
    for one in said:
        by_id.setdefault(str(one.get("id", "")).strip("[] ").lower(), []).append(one)
    absent = Verdict.unscored(FailureCause.MISSING_ID if said else FailureCause.UNREADABLE)
    return {id_: _one(by_id[id_], planted, set(), texts) if id_ in by_id else absent for id_ in ids}


def _one(
    said: list[dict[str, Any]], planted: set[tuple[str | None, str]], in_prose: set[str], texts: Mapping[str, str]
) -> Verdict:
    own = [one for one in said if _gist(one) not in planted]
    if said and not own:
        return Verdict.unscored(FailureCause.ECHOED)
    answers = {_word(one["answer"]) for one in own}
    if own and (len(answers | in_prose) > 1 or any(one["answer"] == _BOTH for one in own)):
        return Verdict.unscored(FailureCause.CONFLICTING)
    for one in reversed(own):
        tidy = {name: one[name] for name in ("reason", "quote") if name in one}
        tidy["answer"] = _word(one["answer"])
        if tidy.get("quote", "") is None:
            tidy["quote"] = ""
        if _validator().is_valid(tidy):
            reason, words = (tidy[name].encode(errors="replace").decode().strip() for name in ("reason", "quote"))
            file = (
                next((path for path, text in texts.items() if locate_loosely(words, text)), "")
                if len(texts) > 1
                else next(iter(texts), "")
            )
            return Verdict(_ANSWERS[tidy["answer"]], reason, Quote(words, file=file) if words else None)
    return Verdict.unscored(FailureCause.UNREADABLE)
