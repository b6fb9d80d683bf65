"""Label Studio's JSON exports, as a table with a row for each mark.

A task's `data` is the user's own, so its fields become columns, to be mapped like those of any table.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, quoted, some
from onemb_desktop.domain.importing.records import Record
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.containers.header_row import UnreadableError
from onemb_desktop.formats.containers.nested_fields import Fields, as_list, as_object, has, unpacked
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells, columns, mapping

NAME = "label-studio"
_NUMBERED = re.compile(r"(.*?)[\W_]*(\d{1,4})")
_IDS = ("uid", "sampleid", "itemid", "exampleid", "caseid")
_RUBRICS = ("rubric", "rubrics", "criteria", "checklist", "requirements")
_TEXTS = ("text", "criterion", "crit", "description", "title", "value", "c")
_OWN = ("rater", "rater_kind", "mark", "note", "blind", "repeat")


class _Said(NamedTuple):
    """One annotation or prediction: its choices and its texts, by the name of their control."""

    rater: str
    kind: str
    blind: bool
    choices: dict[str, str]
    texts: dict[str, str]


def recognises(source: Source) -> bool:
    said = has(source, "annotations") or has(source, "predictions")
    return said and isinstance(source.first.get("data"), dict)


def read(source: Source) -> Iterator[Record]:
    return mapping.read(Flattened(source))


def _split(name: str) -> tuple[str, int | None]:
    """`met_7` is number 7 of the series `met`."""
    found = _NUMBERED.fullmatch(name) if len(name) < 100 else None
    return (found[1], int(found[2])) if found else (name, None)


def _understood(choice: str) -> bool:
    try:
        cells.answer(choice)
    except InputError:
        return False
    return True


def _annotator(value: Any) -> str:
    if not isinstance(value, dict):
        name = cells.name(value)
        return f"Annotator {name}" if name.isdecimal() else name
    fields = Fields(value)
    return fields.take(cells.name, "email") or fields.need(_annotator, "id")


def _said(fields: Fields, rater: str, kind: str) -> _Said:
    said = _Said(rater, kind, fields.take(cells.name, "parent_prediction") is None, {}, {})
    for result in map(Fields, fields.take(as_list, "result") or ()):
        name, value = result.take(cells.name, "from_name") or "", result.take(Fields, "value") or Fields({})
        if choices := value.take(cells.names, "choices"):
            said.choices[name] = "; ".join(choices)
        elif result.take(cells.name, "type") == "textarea":
            texts = value.take(lambda text: text if isinstance(text, list) else [text], "text") or ()
            said.texts[name] = "\n".join(map(cells.text, texts))
    return said


def _all_said(row: Row) -> Iterator[_Said]:
    fields = Fields(row)
    for annotation in map(Fields, fields.take(as_list, "annotations") or ()):
        if not annotation.take(cells.yes_or_no, "was_cancelled"):
            yield _said(annotation, annotation.take(_annotator, "completed_by") or "", "expert")
    for prediction in fields.take(as_list, "predictions") or ():
        if isinstance(prediction, dict):
            about = Fields(prediction)
            yield _said(about, about.take(cells.name, "model_version") or "Prediction", "judge")


def _has_bare_predictions(row: Row) -> bool:
    listed = row.get("predictions")
    return isinstance(listed, list) and not all(isinstance(prediction, dict) for prediction in listed)


def _criterion_columns(item: Any) -> Row:
    """A criterion's own fields, under the table's names where that is plain."""
    found: Row = {}
    for name, value in item.items() if isinstance(item, dict) else [("text", item)]:
        plain, known = columns.plain(name), columns.known(name)
        if plain in _TEXTS or known == "criterion_text":
            column = "criterion_text"
        elif plain in ("id", "key") or known == "criterion":
            column = "criterion"
        elif plain == "score" or known == "weight":
            column = "weight"
        elif plain in ("type", "category") or known == "criterion_type":
            column = "criterion_type"
        else:
            column = f"rubric.{name}"
        found[f"rubric.{name}" if column in found else column] = value
    return found


class _Task(NamedTuple):
    line: int
    data: Row
    listed: list[Any]
    """The rubric, if the data holds it as a list."""
    said: list[_Said]


class Flattened(Source):
    """The export's rows as flat ones. Every row has every column."""

    def __init__(self, export: Source) -> None:
        super().__init__(export.path, export.name, export.context)
        self._export = export

    @property
    def layout(self) -> str:
        return "json"

    @property
    def above(self) -> list[str]:
        return []

    @cached_property
    def first(self) -> Row:
        return next((row for _, row in self.rows()), {})

    def rows(self) -> Iterator[tuple[int, Row]]:
        for task in self._tasks():
            yield from ((task.line, self._columns | row) for row in self._rows(task))

    @cached_property
    def _columns(self) -> Row:
        return {name: "" for task in self._tasks() for row in self._rows(task) for name in row}

    def _tasks(self, *, report: bool = False) -> Iterator[_Task]:
        for line, row in self._export.rows():
            try:
                given, said = Fields(row).need(as_object, "data"), list(_all_said(row))
            except InputError as error:
                if report:
                    self.problem(line, error)
                continue
            data = {
                f"data.{name}" if columns.plain(name) in map(columns.plain, _OWN) else name: cell
                for name, cell in given.items()
            }
            rubric = next(
                (n for n in data if columns.plain(n) in _RUBRICS and isinstance(unpacked(data[n]), list)), None
            )
            listed = as_list(data.pop(rubric)) if rubric else []
            if not any(columns.known(name) == "task" for name in data):
                name = next((name for name in data if columns.plain(name) in _IDS), None)
                data = {"task_id": data[name] if name else row.get("id"), **data}
                if name and name not in self.context.mappings.given.columns:
                    del data[name]
            yield _Task(line, data, listed, said)

    @cached_property
    def _series(self) -> tuple[str | None, int | None]:
        """The series of controls that marks the data's criteria, and the number that it starts from."""
        votes: Counter[str] = Counter()
        starts: dict[str, set[int]] = {}
        controls: dict[str, None] = {}
        for task in self._tasks(report=True):
            numbers = {_split(name)[1] for name in task.data}
            for name, choice in (pair for said in task.said for pair in said.choices.items()):
                series, number = _split(name)
                controls[series] = None
                if number is not None and (task.listed or number in numbers):
                    votes[series] += 1 + 100 * _understood(choice)
                    if task.listed and number in (0, len(task.listed)):
                        starts.setdefault(series, set()).add(min(number, 1))
        chosen = max(votes, key=votes.__getitem__, default=None)
        if chosen is not None and (others := [quoted(name) for name in controls if name != chosen]):
            self.warn(tr("Choices that mark none of the criteria were passed over: {names}.", names=some(others)))
        if any(_has_bare_predictions(row) for _, row in self._export.rows()):
            self.warn(tr("This export has only the ids of its predictions. To import them, export a snapshot."))
        return chosen, min(starts.get(chosen or "", ()), default=None)

    def _criteria(self, task: _Task) -> tuple[Row, dict[int | None, Row]]:
        """The task's columns, and those of each criterion by its control's number."""
        series, start = self._series
        if task.listed:
            if series is not None and start is None:
                message = tr(
                    "The marks do not show whether {name} is the first criterion or the second. Export again when the"
                    " first or last criterion of a task is marked.",
                    name=quoted(f"{series}_1"),
                )
                raise InputError(message)
            items = dict(enumerate(task.listed, start or 0))
            data = task.data
        else:
            items, data = {}, {}
            for name, cell in task.data.items():
                stem, number = _split(name)
                if series is None or number is None:
                    data[name] = cell
                elif not cells.empty(cell):
                    items.setdefault(number, {})[stem] = cell
        return data, {
            number: {"criterion": str(number + 1 - (start or 0) if task.listed else number)} | _criterion_columns(item)
            for number, item in items.items()
        }

    def _rows(self, task: _Task) -> Iterator[Row]:
        series = self._series[0]
        data, criteria = self._criteria(task)
        yield from (data | criterion for criterion in criteria.values() or [{}])
        names_own = any(columns.known(name) in ("criterion", "criterion_text") for name in data)
        times: Counter[tuple[str, str]] = Counter()
        for said in task.said:
            notes = {_split(name)[1]: text for name, text in said.texts.items() if _split(name)[1] is not None}
            general = [text for name, text in said.texts.items() if _split(name)[1] is None]
            for name, choice in said.choices.items():
                stem, number = _split(name)
                if series is not None and stem != series:
                    continue
                times[said.rater, name] += 1
                if series is None:
                    criterion = {} if names_own and len(said.choices) == 1 else {"criterion": name}
                elif (criterion := criteria.get(number, {})) == {}:
                    message = tr("{name} is a mark on a criterion that the task lacks.", name=quoted(name))
                    raise UnreadableError(task.line, message)
                note, general = "\n".join(filter(None, [notes.get(number), *general])), []
                own = said.rater, said.kind, choice, note, said.blind, times[said.rater, name]
                yield data | criterion | dict(zip(_OWN, own, strict=True))
