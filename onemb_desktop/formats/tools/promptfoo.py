"""promptfoo's output, as JSON or JSON Lines.

A test is a task, known by its variables and assertions. Each assertion is a criterion, each prompt template a
condition, and each repeat a sample. Assertions that code settles belong to the rater "promptfoo checks", so that
they do not flatter the grading model
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from onemb_desktop.domain.importing.records import Record
from onemb_desktop.formats.containers.nested_fields import has_fields, unpack_json
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells
from onemb_desktop.formats.table.mapping import any_table
from onemb_desktop.formats.table.mapping.first_look import digest
from onemb_desktop.formats.table.nesting.chats import content_text, is_chat, split_chat
from onemb_desktop.formats.table.suggestions.meanings import cell_text
from onemb_desktop.formats.tools.tool_log import ToolLog, field_at, objects_in

NAME = "promptfoo"
_PLAIN_RUBRIC = "llm-rubric"
_GRADED_BY_A_MODEL = (
    "llm-rubric", "search-rubric", "g-eval", "factuality", "model-graded", "answer-relevance", "context-",
    "conversation-relevance", "select-best", "pi", "promptfoo:redteam",
)  # fmt: skip
_CHECKS = "promptfoo checks"
"""The rater of assertions that code settles. Counted as the judge's, they would flatter it."""
_CALL_FAILED = 2
_LONGEST_CONDITION = 60


def recognises(source: Source) -> bool:
    return has_fields(source, "provider", "prompt", "success") and (
        has_fields(source, "testCase") or has_fields(source, "gradingResult")
    )


def read(source: Source) -> Iterator[Record]:
    log = _PromptfooLog(source)
    yield from any_table.read(log)
    log.report()


def _provider_name(provider: Any) -> str:
    if isinstance(provider, dict):
        provider = provider.get("label") or provider.get("id") or field_at(provider, "text", "id")
    return provider if isinstance(provider, str) else ""


def _wording(assertion: Any) -> str:
    kind = cell_text(field_at(assertion, "type"))
    value = content_text(field_at(assertion, "value"))
    return value if kind == _PLAIN_RUBRIC and value else ": ".join(filter(None, (kind, value)))


class _PromptfooLog(ToolLog):
    FIELDS_READ = ("provider", "prompt", "response", "testCase", "vars", "gradingResult", "failureReason")

    def start_reading(self) -> None:
        self._times_run: Counter[tuple[str, str, str]] = Counter()

    @cached_property
    def _conditions(self) -> dict[str, str]:
        """A short name for each prompt template, if there are several."""
        labels = {cell_text(field_at(result, "prompt", "label")) for _, result in self.origin.rows()}
        if len(labels) < 2:
            return {}
        return {
            label: label if len(label) <= _LONGEST_CONDITION else f"{label[:_LONGEST_CONDITION]}… {digest([label])[:4]}"
            for label in labels
        }

    def rows_of(self, line: int, entry: Row) -> Iterator[Row]:
        task = self._task_cells(entry)
        text = content_text(field_at(entry, "response", "output"))
        if entry.get("failureReason") == _CALL_FAILED and not text:
            self.note_failure(line)
            yield task
            return
        model = _provider_name(entry.get("provider")) or self.title
        condition = self._conditions.get(cell_text(field_at(entry, "prompt", "label")), "")
        self._times_run[task["task"], model, condition] += 1
        sample = self._times_run[task["task"], model, condition]
        response = task | {"model": model, "condition": condition, "sample": sample, "response": text}
        results = objects_in(field_at(entry, "gradingResult", "componentResults"))
        results = [result for result in results if result.get("assertion") and not result.get("componentResults")]
        if not results:
            yield response
        for result in results:
            yield response | self._mark_cells(entry, result)

    def _task_cells(self, entry: Row) -> Row:
        """A test has no id, so it is known by its variables and assertions."""
        variables = field_at(entry, "testCase", "vars") or entry.get("vars") or {}
        description = cell_text(field_at(entry, "testCase", "description"))
        wordings = [_wording(assertion) for assertion in objects_in(field_at(entry, "testCase", "assert"))]
        prompt = field_at(entry, "prompt", "raw")
        if self._conditions and isinstance(variables, dict):
            prompt = "\n\n".join(f"{name}: {content_text(value)}" for name, value in variables.items())
        elif is_chat(messages := unpack_json(prompt)):
            prompt = split_chat(messages).prompt
        key = digest([cells.as_json(variables), description, *wordings])
        return {"task": f"test-{key}", "title": description, "prompt": prompt}

    def _mark_cells(self, entry: Row, result: Row) -> Row:
        assertion = result["assertion"]
        kind = cell_text(field_at(assertion, "type")).removeprefix("not-")
        grader = field_at(assertion, "provider") or field_at(entry, "testCase", "options", "provider")
        rater = (_provider_name(grader) or NAME) if kind.startswith(_GRADED_BY_A_MODEL) else _CHECKS
        passed = result.get("pass")
        is_unscored = not isinstance(passed, bool) or field_at(result, "metadata", "graderError")
        return self.judge(rater) | {
            "criterion_text": _wording(assertion),
            "weight": field_at(assertion, "weight"),
            "criterion_type": field_at(assertion, "metric"),
            "mark": "unscored" if is_unscored else passed,
            "note": result.get("reason"),
        }
