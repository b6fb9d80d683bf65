"""Finding the JSON objects in a model's text, with the slips that leave their meaning in no doubt."""

import json
import re
from typing import Any, NamedTuple

CONFLICT = "given twice, differently"
"""Stands for the value of a field that an object gives twice, differently."""
_START_OF_OBJECT = re.compile(r"""\{\s*["']""")
_LATEX_LIKE_AN_ESCAPE = r"[bf][a-z]|(?:times|text[a-z]*|theta|tau|neq|nabla|rho|right(?:arrow)?)\b"
_BACKSLASH = re.compile(rf"""(\\(?!{_LATEX_LIKE_AN_ESCAPE})(?:["'\\/bfnrt]|u[0-9a-fA-F]{{4}}))|\\""")
_STRING = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
_FIELD = re.compile(rf"({_STRING})\s*:\s*({_STRING}|[\w.+-]++)", re.DOTALL)
_FLAT_OBJECT = re.compile(rf"\{{\s*{_FIELD.pattern}(?:\s*,\s*{_FIELD.pattern})*+\s*,?\s*\}}", re.DOTALL)
_ESCAPE_OR_QUOTE = re.compile(r'\\.|"', re.DOTALL)
_AS_IN_JSON = {"\\'": "'", '"': '\\"'}
_PYTHON_CONSTANTS = {"True": "true", "False": "false", "None": "null"}


class FoundObject(NamedTuple):
    value: Any
    prose_before: str
    """Since the object before it."""


def _object_noting_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object whose names are in lower case, and in which no value silently replaces another."""
    fields: dict[str, Any] = {}
    for written_name, value in pairs:
        name = written_name.strip().lower()
        fields[name] = CONFLICT if fields.get(name, value) != value else value
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_object_noting_conflicts, strict=False)


def find_objects(text: str) -> tuple[list[FoundObject], str]:
    """Return the outermost objects that can be read, and the prose after the last.

    A backslash that begins LaTeX or no escape stays in the text. An object that is cut short is never completed.
    """
    text = _BACKSLASH.sub(lambda found: found[1] or "\\\\", text)
    objects = []
    read_up_to = 0
    for opening in _START_OF_OBJECT.finditer(text):
        if opening.start() < read_up_to:
            continue
        try:
            value, end = _decode_at(text, opening.start())
        except (ValueError, RecursionError):
            continue
        objects.append(FoundObject(value, text[read_up_to : opening.start()]))
        read_up_to = end
    return objects, text[read_up_to:]


def _decode_at(text: str, start: int) -> tuple[Any, int]:
    """Decode JSON, or a flat object that has single quotes, an escaped apostrophe or a comma at its end."""
    flat = _FLAT_OBJECT.match(text, start)
    if flat is None:
        return _DECODER.raw_decode(text, start)
    fields = [f"{_as_json(name)}:{_as_json(value)}" for name, value in _FIELD.findall(flat[0])]
    return _DECODER.decode("{" + ",".join(fields) + "}"), flat.end()


def _as_json(value: str) -> str:
    if value[0] not in "\"'":
        return _PYTHON_CONSTANTS.get(value, value)
    return '"' + _ESCAPE_OR_QUOTE.sub(lambda found: _AS_IN_JSON.get(found[0], found[0]), value[1:-1]) + '"'
