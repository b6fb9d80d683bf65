"""The output of an OpenAI batch: a response to the task that each request's `custom_id` names."""

from collections.abc import Iterator
from typing import Any

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Record
from onemb_desktop.domain.judging.batches import REQUEST_ID_PREFIX
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.containers.nested_fields import has_fields
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table.mapping import any_table
from onemb_desktop.formats.table.nesting.chats import content_text
from onemb_desktop.formats.tools.tool_log import ToolLog, field_at, objects_in

NAME = "openai-batch"


def recognises(source: Source) -> bool:
    if not has_fields(source, "custom_id", "response"):
        return False
    return field_at(source.first, "response", "body") is not None or isinstance(source.first.get("error"), dict)


def read(source: Source) -> Iterator[Record]:
    if str(source.first["custom_id"]).startswith(REQUEST_ID_PREFIX):
        raise InputError(tr("These are a judge's replies. Read them on Judges, under More, or with `judge replies`."))
    log = _BatchOutput(source)
    yield from any_table.read(log)
    log.report()


def _texts(body: Any) -> list[str]:
    """Return the answers in the body of a chat completion, a completion or a response."""
    choices = objects_in(field_at(body, "choices"))
    answers = [
        field_at(choice, "message", "content") or field_at(choice, "message", "refusal") or choice.get("text")
        for choice in choices
    ]
    messages = [item.get("content") for item in objects_in(field_at(body, "output")) if item.get("type") == "message"]
    return list(filter(None, map(content_text, answers or [messages])))


class _BatchOutput(ToolLog):
    FIELDS_READ = ("custom_id", "response", "error")

    def rows_of(self, line: int, entry: Row) -> Iterator[Row]:
        body = field_at(entry, "response", "body")
        texts = _texts(body)
        if not texts:
            self.note_failure(line)
        for sample, text in enumerate(texts, 1):
            model = field_at(body, "model") or self.title
            yield {"task": entry.get("custom_id"), "model": model, "sample": sample, "response": text}
