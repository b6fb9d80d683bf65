"""Label Studio's JSON exports, as a table with a row for each mark.

```json
{"id": 1, "data": {"uid": "t1", "prompt": "Advise.", "response": "Sue.",
                   "rubric": [{"text": "Cites.", "weight": 3}]},
 "annotations": [{"completed_by": 1,
                  "result": [{"from_name": "met_0", "type": "choices", "value": {"choices": ["Yes"]}}]}]}
```

The export is read as a table with a row for each mark. The fields of `data` are its columns, and are mapped like
any others (`--map llm=model`).

- `met_7` marks the matching item of a list called `rubric` or `criteria`, or the criterion in fields such as
  `crit_7` and `weight_7`. Whether a list counts from 0 or 1 is settled by the marks; if they do not show it, the
  import stops. With no such list or fields, each choice's name is a criterion.
- A rating is a mark on a scale. The export does not say how many stars there were, so a criterion with no scale
  gets 1 to 5, or 1 to 10 if a rating is higher, with a warning. Choices other than yes and no need
  `--criterion-scale` or `--word`.
- Text areas are notes. Cancelled annotations do not count, and one that began from a prediction is not blind.
- A snapshot names annotators by email and holds the predictions. The default export has only ids: its experts are
  "Annotator 1" and so on, and it has no verdicts. Import one or the other, or each person counts as two; the
  import warns if a project would hold both kinds of name.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from onemb_desktop.domain.errors import InputError, first_few, quoted
from onemb_desktop.domain.importing.records import Record
from onemb_desktop.domain.language import tr
from onemb_desktop.formats.containers.derived_table import DerivedTable
from onemb_desktop.formats.containers.header_row import UnreadableError
from onemb_desktop.formats.containers.nested_fields import has_fields
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.table.mapping import any_table
from onemb_desktop.formats.table.mapping.column_plan import CRITERION_COLUMNS
from onemb_desktop.formats.table.mapping.first_look import sheet_view
from onemb_desktop.formats.table.mapping.table_scales import task_and_criterion
from onemb_desktop.formats.table.suggestions.meanings import as_number, cell_text, standard_meaning
from onemb_desktop.formats.tools.label_studio_tasks import StudioAnnotation, StudioTask, has_bare_predictions, read_task

NAME = "label-studio"
_NUMBERED_NAME = re.compile(r"(?P<stem>.*?)[\W_]*(?P<number>\d{1,4})")
_LONGEST_NUMBERED_NAME = 99
_EXTRA_VOTES_FOR_ANSWER = 100
_USUAL_STARS = 5
_CRITERION_FIELDS = {
    "criterion_text": ("text", "criterion", "crit", "description", "title", "value", "c"),
    "criterion": ("id", "key"),
    "weight": ("score",),
    "criterion_type": ("type", "category"),
}
"""Each column, with the names that it may have inside a criterion as well as its usual ones."""


class _Name(NamedTuple):
    """The name of a control or field in two parts: `met_7` is number 7 of the series `met`."""

    stem: str
    number: int | None


class _Series(NamedTuple):
    """The controls that mark the criteria in the data."""

    stem: str
    first_number: int | None
    """Whether the control for the first of a list of criteria is 0 or 1, if the marks show it."""


_CriteriaByNumber = dict[int | None, Row]
"""The cells of each criterion, by the number of the control that marks it."""


def recognises(source: Source) -> bool:
    has_marks = has_fields(source, "annotations") or has_fields(source, "predictions")
    return has_marks and isinstance(source.first.get("data"), dict)


def read(source: Source) -> Iterator[Record]:
    table = _FlatExport(source)
    sheet_view(table).assumed_scales = table.rating_scales()
    yield from any_table.read(table)


class _FlatExport(DerivedTable):
    """An export as a flat table, with a row for each criterion and each mark. Every row has every column."""

    def rows(self) -> Iterator[tuple[int, Row]]:
        for task in self._tasks():
            for row in _task_rows(task, self._series):
                yield task.line, self._blank_row | row

    def rating_scales(self) -> dict[str, str]:
        """Guess the scale of each criterion that is rated in stars. An export does not say how many there were."""
        highest: dict[str, Decimal] = defaultdict(Decimal)
        for task in self._tasks():
            if any(annotation.ratings for annotation in task.annotations):
                rated = [_ratings_only(annotation) for annotation in task.annotations]
                for row in _task_rows(task._replace(annotations=rated), self._series):
                    if stars := as_number(cell_text(row.get("mark"))):
                        criterion = _criterion_named_in(row)
                        highest[criterion] = max(highest[criterion], stars)
        return {criterion: "1-5" if stars <= _USUAL_STARS else "1-10" for criterion, stars in highest.items()}

    @cached_property
    def _blank_row(self) -> Row:
        blank_row: Row = {}
        for task in self._tasks():
            for row in _task_rows(task, self._series):
                blank_row |= dict.fromkeys(row, "")
        return blank_row

    def _tasks(self, *, list_problems: bool = False) -> Iterator[StudioTask]:
        """Yield the tasks that can be read. The export is read many times, and only one of them lists the problems."""
        for line, row in self.origin.rows():
            try:
                task = read_task(line, row, mapped_fields=self.context.mappings.given.columns)
            except InputError as error:
                if list_problems:
                    self.problem(line, error)
            else:
                yield task

    @cached_property
    def _series(self) -> _Series | None:
        """The series that marks the data's criteria, if one does. Finding it also says what will be passed over."""
        poll = _SeriesPoll()
        for task in self._tasks(list_problems=True):
            poll.add(task)
        series = poll.winner()
        if series and (unused := [quoted(stem) for stem in poll.stems if stem != series.stem]):
            self.warn(tr("Choices that mark none of the criteria were passed over: {names}.", names=first_few(unused)))
        if any(has_bare_predictions(row) for _, row in self.origin.rows()):
            self.warn(tr("This export has only the ids of its predictions. To import them, export a snapshot."))
        return series


def _ratings_only(annotation: StudioAnnotation) -> StudioAnnotation:
    """Blank an annotation's other choices. They stay in it, since their number decides which criterion is meant."""
    choices = {
        control: choice if control in annotation.ratings else "" for control, choice in annotation.choices.items()
    }
    return annotation._replace(choices=choices)


def _criterion_named_in(row: Row) -> str:
    _, criterion = task_and_criterion({columns.column_named(name) or name: cell for name, cell in row.items()})
    return criterion


class _SeriesPoll:
    """Finds the series of controls whose numbers fit the data's criteria, and whose choices are most often answers."""

    def __init__(self) -> None:
        self.stems: dict[str, None] = {}
        """Of every control that has a choice, in order."""
        self._votes: Counter[str] = Counter()
        self._first_numbers: dict[str, set[int]] = defaultdict(set)

    def add(self, task: StudioTask) -> None:
        field_numbers = {_split_name(name).number for name in task.data}
        for annotation in task.annotations:
            for control, choice in annotation.choices.items():
                stem, number = _split_name(control)
                self.stems[stem] = None
                if number is not None and (task.rubric or number in field_numbers):
                    is_answer = control not in annotation.ratings and standard_meaning(choice) is not None
                    self._vote(stem, number, is_answer=is_answer, criterion_count=len(task.rubric))

    def _vote(self, stem: str, number: int, *, is_answer: bool, criterion_count: int) -> None:
        self._votes[stem] += 1
        if is_answer:
            self._votes[stem] += _EXTRA_VOTES_FOR_ANSWER
        # Only a mark on the first or the last of a list shows where the numbers start.
        if criterion_count and number == 0:
            self._first_numbers[stem].add(0)
        elif criterion_count and number == criterion_count:
            self._first_numbers[stem].add(1)

    def winner(self) -> _Series | None:
        if not self._votes:
            return None
        stem = max(self._votes, key=lambda stem: self._votes[stem])
        return _Series(stem, first_number=min(self._first_numbers[stem], default=None))


def _split_name(name: str) -> _Name:
    if len(name) <= _LONGEST_NUMBERED_NAME and (match := _NUMBERED_NAME.fullmatch(name)):
        return _Name(match["stem"], int(match["number"]))
    return _Name(name, None)


def _task_rows(task: StudioTask, series: _Series | None) -> Iterator[Row]:
    """Yield a row for each criterion, or one for the task if it has none, and then a row for each mark."""
    if task.rubric:
        task_cells = task.data
        criteria = _listed_criteria(task.rubric, series)
    elif series:
        task_cells, criteria = _split_off_numbered_criteria(task.data)
    else:
        task_cells = task.data
        criteria = {}
    if not criteria:
        yield task_cells
    for criterion_cells in criteria.values():
        yield task_cells | criterion_cells
    for mark_cells in _marks(task, series, criteria):
        yield task_cells | mark_cells


def _listed_criteria(rubric: list[Any], series: _Series | None) -> _CriteriaByNumber:
    """Return the criteria of a rubric that is a list. One with no id of its own is known by its position."""
    if series is None:
        first_number = 0
    elif series.first_number is not None:
        first_number = series.first_number
    else:
        message = tr(
            "The marks do not show whether {name} is the first criterion or the second. Export again when the"
            " first or last criterion of a task is marked.",
            name=quoted(f"{series.stem}_1"),
        )
        raise InputError(message)
    return {first_number + index: _criterion_cells(item, default_id=index + 1) for index, item in enumerate(rubric)}


def _split_off_numbered_criteria(data: Row) -> tuple[Row, _CriteriaByNumber]:
    """Return the task's own fields, and the criteria that fields such as `criterion_1` and `weight_1` make up."""
    task_cells = {}
    items: dict[int, Row] = defaultdict(dict)
    for name, cell in data.items():
        stem, number = _split_name(name)
        if number is None:
            task_cells[name] = cell
        elif not cells.is_empty(cell):
            items[number][stem] = cell
    return task_cells, {number: _criterion_cells(item, default_id=number) for number, item in items.items()}


def _criterion_cells(item: Any, default_id: int) -> Row:
    """Return a criterion's own fields, under the table format's names where it is clear which they are.

    `default_id` is its id unless it has one of its own.
    """
    fields = item if isinstance(item, dict) else {"text": item}
    renamed: Row = {}
    for name, value in fields.items():
        column = _criterion_column(name)
        if column is None or column in renamed:
            column = f"rubric.{name}"
        renamed[column] = value
    return {"criterion": str(default_id)} | renamed


def _criterion_column(field: str) -> str | None:
    for column, other_names in _CRITERION_FIELDS.items():
        if columns.simplify(field) in other_names or columns.column_named(field) == column:
            return column
    return None


def _marks(task: StudioTask, series: _Series | None, criteria: _CriteriaByNumber) -> Iterator[Row]:
    """Yield the cells of each mark with those of its criterion. With no series, every choice is a mark."""
    data_names_criterion = any(columns.column_named(name) in CRITERION_COLUMNS for name in task.data)
    times_marked: Counter[tuple[str, str]] = Counter()
    for annotation in task.annotations:
        controls = list(annotation.choices)
        if series:
            controls = [control for control in controls if _split_name(control).stem == series.stem]
        notes = _notes_by_control(annotation, controls)
        for control in controls:
            if series:
                criterion_cells = _marked_criterion(task.line, control, criteria)
            elif data_names_criterion and len(controls) == 1:
                criterion_cells = {}
            else:
                criterion_cells = {"criterion": control}
            times_marked[annotation.rater, control] += 1
            yield criterion_cells | {
                "rater": annotation.rater,
                "rater_kind": annotation.rater_kind.value,
                "mark": annotation.choices[control],
                "note": notes[control],
                "blind": annotation.blind,
                "repeat": times_marked[annotation.rater, control],
            }


def _marked_criterion(line: int, control: str, criteria: _CriteriaByNumber) -> Row:
    number = _split_name(control).number
    if number not in criteria:
        raise UnreadableError(line, tr("{name} is a mark on a criterion that the task lacks.", name=quoted(control)))
    return criteria[number]


def _notes_by_control(annotation: StudioAnnotation, controls: list[str]) -> dict[str, str]:
    """Return each control's note, the text with the same number. Texts with no number go with the first control."""
    numbered_texts: dict[int | None, str] = {}
    general_texts = []
    for name, text in annotation.texts.items():
        number = _split_name(name).number
        if number is None:
            general_texts.append(text)
        else:
            numbered_texts[number] = text
    notes = {}
    for control in controls:
        texts = [numbered_texts.get(_split_name(control).number, "")]
        if control == controls[0]:
            texts += general_texts
        notes[control] = "\n".join(text for text in texts if text)
    return notes
