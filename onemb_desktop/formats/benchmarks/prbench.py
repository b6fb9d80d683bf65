"""PRBench: a conversation of up to ten turns, and a rubric for the reply to the last.

```json
{"task": "f1", "field": "Finance", "prompt_0": "Is it taxed?",
 "rubric": [{"id": "r1", "title": "Says so.", "annotations": {"weight_class": "important", "important_weight": 5}}]}
```

PRBench's weight is the one that `weight_class` names. Its earlier turns and reference texts are part of the
prompt.
"""

from collections.abc import Iterator

from onemb_desktop.domain.importing.records import CriterionRecord, Record, TaskRecord
from onemb_desktop.domain.terms import Scheme
from onemb_desktop.formats.containers.nested_fields import (
    CriterionNamer,
    Fields,
    as_list,
    as_names,
    as_prompt,
    has_fields,
    read_rows,
    read_rubric,
)
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells

NAME = "prbench"
_MOST_TURNS = 10


def recognises(source: Source) -> bool:
    return has_fields(source, "task", "prompt_0", "rubric")


def read(source: Source) -> Iterator[Record]:
    numbers = cells.Numbers(source)
    return read_rows(source, lambda line, row: _read_task(line, row, numbers))


def _read_task(line: int, row: Row, numbers: cells.Numbers) -> Iterator[Record]:
    fields = Fields(row)
    task = fields.require(cells.identifier, "task")
    namer = CriterionNamer()

    def read_criterion(item: Fields) -> CriterionRecord:
        annotations = item.require(Fields, "annotations")
        text = item.take(cells.text, "title") or annotations.require(cells.text, "title", "criteria_description")
        key = item.take(cells.identifier, "id")
        # Weights that were once chosen under other classes are still there, so the class says which to read.
        weight_class = annotations.require(cells.name, "weight_class").replace(" ", "_")
        return CriterionRecord(
            line,
            task,
            ref=namer.next_ref(text, key),
            weight=float(annotations.require(numbers.decimal, f"{weight_class}_weight")),
            types=annotations.take(as_names, "criteria_category"),
            meta=annotations.remaining_json(),
        )

    criteria = read_rubric(fields.take(as_list, "rubric"), read_criterion)
    yield TaskRecord(
        line,
        task,
        prompt=_take_conversation(fields),
        domain=fields.take(cells.name, "field"),
        scheme=Scheme.EXPERT,
        tags=fields.take(as_names, "topic"),
        meta=fields.remaining_json(),
    )
    yield from criteria


def _take_conversation(fields: Fields) -> str:
    """Join the numbered questions and replies into a prompt, which ends with the last question.

    A turn's reference texts go before its question.
    """
    questions = {0: fields.require(cells.text, "prompt_0")}
    for turn in range(1, _MOST_TURNS):
        if question := fields.take(cells.text, f"prompt_{turn}"):
            questions[turn] = question
    last_turn = max(questions)
    messages = []
    for turn, question in questions.items():
        references = fields.take(as_list, f"reference_texts_{turn}") or []
        reference_texts = [cells.text(reference) for reference in references if reference]
        messages.append({"role": "user", "content": "\n\n".join([*reference_texts, question])})
        if turn < last_turn and (reply := fields.take(cells.text, f"response_{turn}")):
            messages.append({"role": "assistant", "content": reply})
    return as_prompt(messages)
