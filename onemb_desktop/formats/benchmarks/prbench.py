"""PRBench: a conversation of up to ten turns, and a rubric for the reply to the last."""

from collections.abc import Iterator

from onemb_desktop.domain.importing.records import CriterionRecord, Record, TaskRecord
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.formats.containers.nested_fields import (
    Fields,
    Refs,
    as_list,
    as_names,
    as_prompt,
    each_criterion,
    each_row,
    has,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "prbench"
_MOST_TURNS = 10


def recognises(source: Source) -> bool:
    return has(source, "task", "prompt_0", "rubric")


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source, lambda _: False)
    return each_row(source, lambda line, row: _task(line, row, numbers))


def _conversation(fields: Fields) -> str:
    """A turn's reference texts go before its question. A reply to the last question is no part of the prompt."""
    questions = {0: fields.need(cells.text, "prompt_0")}
    questions |= {n: text for n in range(1, _MOST_TURNS) if (text := fields.take(cells.text, f"prompt_{n}"))}
    turns = []
    for n, question in questions.items():
        references = [cells.text(text) for text in fields.take(as_list, f"reference_texts_{n}") or () if text]
        turns.append({"role": "user", "content": "\n\n".join([*references, question])})
        if n < max(questions) and (reply := fields.take(cells.text, f"response_{n}")):
            turns.append({"role": "assistant", "content": reply})
    return as_prompt(turns)


def _task(line: int, row: Row, numbers: cells.Numbers) -> Iterator[Record]:
    fields, refs = Fields(row), Refs()
    task = fields.need(cells.identifier, "task")

    def criterion(item: Fields) -> CriterionRecord:
        notes = item.need(Fields, "annotations")
        text = item.take(cells.text, "title") or notes.need(cells.text, "title", "criteria_description")
        ref = refs.next(item.take(cells.identifier, "id"), text)
        # Weights that were once chosen under other classes are still there.
        weight = notes.need(numbers.any, notes.need(cells.name, "weight_class").replace(" ", "_") + "_weight")
        return CriterionRecord(
            line, task, ref, float(weight), notes.take(as_names, "criteria_category"), meta=notes.rest()
        )

    criteria = each_criterion(fields.take(as_list, "rubric") or (), criterion)
    yield TaskRecord(
        line,
        task,
        prompt=_conversation(fields),
        domain=fields.take(cells.name, "field"),
        scheme=Scheme.EXPERT,
        tags=fields.take(as_names, "topic"),
        meta=fields.rest(),
    )
    yield from criteria
