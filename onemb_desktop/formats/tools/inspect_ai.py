"""Inspect AI's logs, as `.eval` or `.json`.

An epoch is a sample, and each scorer a criterion. The judge is the grading model, or else the scorer. C is yes; I
and N are no; P makes the scale No < Partly < Yes; an error or NaN is unscored. An id that is only a number gets
the eval's name before it, as in `gsm8k/7`. The target is the reference answer
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from onemb_desktop.domain.importing.records import Record
from onemb_desktop.formats.containers.nested_fields import has_fields
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.mapping import any_table
from onemb_desktop.formats.table.nesting.chats import content_text, is_chat, split_chat
from onemb_desktop.formats.table.suggestions.meanings import cell_text
from onemb_desktop.formats.tools.tool_log import ToolLog, field_at, objects_in

NAME = "inspect"
_PARTIAL = "P"
_MARKS = {"C": "yes", "I": "no", "N": "no", _PARTIAL: "Partly"}
"""N is “no answer”, which Inspect scores as 0."""
_WITH_PARTIAL_CREDIT = "No < Partly < Yes"
_ATTACHMENT = "attachment://"
_DEEPEST_ATTACHMENT = 6


def recognises(source: Source) -> bool:
    return has_fields(source, "id", "epoch", "input") and isinstance(source.wrapper.get("eval"), dict)


def read(source: Source) -> Iterator[Record]:
    log = _InspectLog(source)
    yield from any_table.read(log)
    log.report()


def _with_attachments(value: Any, attachments: Any, depth: int = 0) -> Any:
    """Put back the long texts that a log keeps apart."""
    if isinstance(value, str) and value.startswith(_ATTACHMENT):
        return field_at(attachments, value.removeprefix(_ATTACHMENT)) or value
    if isinstance(value, list) and depth < _DEEPEST_ATTACHMENT:
        return [_with_attachments(item, attachments, depth + 1) for item in value]
    if isinstance(value, dict) and depth < _DEEPEST_ATTACHMENT:
        return {name: _with_attachments(item, attachments, depth + 1) for name, item in value.items()}
    return value


def _values(sample: Row) -> Iterator[tuple[str, str, Any]]:
    """Yield each scorer, criterion and value. A scorer that gives several values has a criterion for each."""
    scores = sample.get("scores")
    for scorer, score in scores.items() if isinstance(scores, dict) else ():
        value = field_at(score, "value")
        if isinstance(value, dict):
            yield from ((scorer, f"{scorer}.{name}", inner) for name, inner in value.items())
        else:
            yield scorer, scorer, value


class _InspectLog(ToolLog):
    FIELDS_READ = ("id", "epoch", "input", "target", "output", "scores", "error", "attachments")

    @cached_property
    def _eval(self) -> Any:
        return self.origin.wrapper.get("eval")

    @cached_property
    def _options_by_scorer(self) -> dict[str, Any]:
        return {
            cell_text(each.get("name")): each.get("options") for each in objects_in(field_at(self._eval, "scorers"))
        }

    @cached_property
    def _criteria(self) -> dict[tuple[str, str], bool]:
        """Each scorer and criterion, with whether it gives partial credit."""
        criteria: dict[tuple[str, str], bool] = {}
        for _, sample in self.origin.rows():
            for scorer, criterion, value in _values(sample):
                may_be_partial = (
                    value == _PARTIAL or field_at(self._options_by_scorer, scorer, "partial_credit") is True
                )
                criteria[scorer, criterion] = criteria.get((scorer, criterion), False) or may_be_partial
        return criteria

    def rows_of(self, line: int, entry: Row) -> Iterator[Row]:
        response = self._response_cells(entry)
        values = {(scorer, criterion): value for scorer, criterion, value in _values(entry)}
        if entry.get("error") and not values:
            values = dict.fromkeys(self._criteria)
        if entry.get("error") and not response["response"]:
            self.note_failure(line)
        if not values:
            yield response
        for (scorer, criterion), value in values.items():
            note = field_at(entry, "scores", scorer, "explanation") or field_at(entry, "error", "message")
            word = cell_text(value)
            mark = {
                "criterion": criterion,
                "scale": _WITH_PARTIAL_CREDIT if self._criteria[scorer, criterion] else "",
                "mark": _MARKS.get(word, word or "unscored"),
                "note": _with_attachments(note, entry.get("attachments")),
            }
            yield response | mark | self.judge(self._grader(scorer))

    def _response_cells(self, sample: Row) -> Row:
        """Return the task and the response. Ids that are only numbers recur in every eval, so they get its name."""
        name = cell_text(field_at(self._eval, "task"))
        key = cells.identifier(sample.get("id"))
        prompt, output = _with_attachments([sample.get("input"), sample.get("output")], sample.get("attachments"))
        choices = objects_in(field_at(output, "choices"))
        answer = field_at(choices[0], "message", "content") if choices else None
        target = sample.get("target")
        return {
            "task": f"{name}/{key}" if name and key.isdecimal() else key,
            "subset": name,
            "prompt": split_chat(prompt).prompt if is_chat(prompt) else prompt,
            "reference_answer": content_text(target),
            "model": field_at(self._eval, "model") or field_at(output, "model") or self.title,
            "sample": sample.get("epoch"),
            "response": content_text(field_at(output, "completion") or answer),
        }

    def _grader(self, scorer: str) -> str:
        """Name a judge after the model that graded, or else after the scorer."""
        model = field_at(self._options_by_scorer, scorer, "model")
        if model is None and scorer.startswith("model_graded"):
            model = field_at(self._eval, "model_roles", "grader")
        name = field_at(model, "model") if isinstance(model, dict) else model
        return name if isinstance(name, str) and name else scorer
