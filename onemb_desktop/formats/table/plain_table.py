"""The plain table format: flat rows, each stating whatever its columns allow.

CSV, TSV, a workbook, Parquet, JSON Lines, a JSON array or a Markdown table, one flat row each. A row states
whatever its columns allow; only `task` is always needed. `schemas/table-row.schema.json` describes a row.

```csv
task,prompt,criterion,criterion_text,weight,model,response,rater,rater_kind,mark
t1,Add 2 and 2.,1,Says 4.,5,model-a,The sum is 4.,Expert 1,expert,yes
t1,,2,Gives a wrong sum.,-5,model-a,,Expert 1,expert,no
```

The columns of a row about each thing, with the optional ones in brackets:

- **A task:** `task`, [`title`, `prompt`, `system_prompt`, `reference_answer`, `attachment` (paths), `domain`,
  `subset`, `tags`, `as_of`, `time_sensitivity`, `scheme` (expert, healthbench, tree)].
- **A criterion:** `task`, `criterion` (an id) or `criterion_text` or both, [`weight` (1), `criterion_type`,
  `rationale`, `parent`, and for a scale `scale`, `level_guide` and `allow_na`].
- **A response:** `task`, `model`, [`sample` (1), `condition`, `response` (its text, or paths), `cost`].
- **A mark:** the response's and the criterion's keys, `mark`, `rater`, `rater_kind` (expert, judge), [`note`,
  `kind` (mark, ruling), `blind` (yes), `provenance` (simulated, model-labelled), `repeat` (1)].
- **An estimate:** `task`, `hours` or steps that add up (`research`, `analysis`, `writing`, `checking`), [`low`,
  `high`, `rater`, `note`, `provenance`].
- **A rate, given:** `task`, `wage`, `currency`, [`per` (hour, month, year), `benefits_included` (no),
  `occupation`, `region`, `year`, `source`].
- **A rate from the library:** `task`, `occupation` (a code or whole title), [`statistic` (mean), `region`,
  `year`, `source`, `wage_industry`, `currency`].
- **A value:** `task`, `value`, `currency`.

- Column names match without regard to case or spacing, and common synonyms work, such as `question`, `points` and
  `verdict`. Other columns are kept as metadata, with a warning.
- Ids are text: `007` stays `007`. Raters, models, domains and subsets match without regard to case or spacing.
- Marks read yes/no, y/n, true/false, 1/0, met/not met, pass/fail, 是/否, `not applicable`, `unsure` and `unscored`;
  on a scale, they are its levels. **Yes means that the weight applies**, so on a penalty the fault is present. An
  empty cell is no mark.
- Hours may be written `2.5`, `2h30`, `2:30` or `90 min`; under 5 minutes or over 500 hours draws a warning.
  Beside marks, write `hours_low`, `analysis_hours` and so on, since there a bare `analysis` is kept as text.
- An occupation's wage must be in the library already, or come in the same import. With hours on its row, an
  occupation that fits no wage or several is an error that lists the nearest; without, it is a warning.
- Separate several tags or types with semicolons. A prompt or response may be a JSON list of `{role, content}`,
  which shows as a conversation.
- A mark for a task, response or criterion that the project lacks creates it, with a warning where there are
  others.
- Rows that contradict each other are an error naming both. So are two rates for one task from different people.

A row with no criterion id is matched by its wording; in a sheet of marks, case and a final full stop do not
matter. A rubric that comes later gives such criteria their ids, unless they have gone out in packets. A sheet of
marks never undoes a later weight or wording, and its marks on an earlier wording are kept and not counted.

A scale stands in `scale`. `level_guide` has a line such as `5: Clear and brief.` for each level that needs one,
and an empty cell leaves what the criterion has. A label has up to 60 characters and no `<`, `|` or `=`; case,
spacing and the way a number is written do not matter. `5-1` makes 1 the top. Write `1 to 5` in a spreadsheet,
which turns `1-5` into a date. A sheet of marks that states an earlier scale does not bring it back. An imported
"not applicable" is allowed on that criterion in every task of the import that shares its wording, since a judge
would otherwise be offered it just where the experts chose it.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from onemb_desktop.domain.errors import InputError, MissingRaterError, describe_place, quoted
from onemb_desktop.domain.importing.records import AttachmentRecord, CriterionRecord, MarkRecord, Record
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.scales.notation import not_a_level, read_scale
from onemb_desktop.domain.scales.scale import YES_NO, Scale
from onemb_desktop.domain.terms import NO_AND_YES, Answer, name_key, normalise_wording
from onemb_desktop.domain.value.estimates import Estimate
from onemb_desktop.formats.containers.header_row import UnreadableError
from onemb_desktop.formats.containers.named_files import NamedFiles
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.table.accepted_words import VERDICT_WORDS, read_answer, standard_answer
from onemb_desktop.formats.table.amount_records import estimate_record, money_records, read_row_estimate
from onemb_desktop.formats.table.cell_readers import NUMERIC_COLUMNS, cell_readers
from onemb_desktop.formats.table.header import TableHeader, read_header
from onemb_desktop.formats.table.row_parts import RowParts, RowReader
from onemb_desktop.summaries.value import estimate_fields

NAME = "table"
_COLUMNS_OF_TOTALS = {"task", *NUMERIC_COLUMNS, "currency"}
OUTRANKED = " (unused)"
"""Ends the name of a column whose place another has taken."""
_DOUBTS_SHOWN = 3
_HEADERS_KEPT = 16


class _Meta(NamedTuple):
    """A row's unknown cells as JSON, kept with the one thing that the row is mainly about."""

    task: str | None = None
    criterion: str | None = None
    response: str | None = None
    mark: str | None = None
    estimate: str | None = None


_NO_META = _Meta()


def recognises(source: Source) -> bool:
    return any(columns.column_named(name) == "task" for name in source.first)


def read(source: Source) -> Iterator[Record]:
    return _TableReader(source).records()


def _names_a_criterion(criterion: CriterionRecord) -> bool:
    return criterion.ref.key is not None or criterion.ref.text is not None


def _check_not_totals(task: str, row: Row, header: TableHeader) -> None:
    if not cells.is_total(task):
        return
    filled = {column for column, name in header.by_column.items() if not cells.is_empty(row[name])}
    if filled <= _COLUMNS_OF_TOTALS:
        raise InputError(tr("{value} looks like a row of totals, not a task. Remove the row.", value=quoted(task)))


def _check_names_its_subjects(parts: RowParts) -> None:
    has_mark = parts.mark.word is not None
    if not parts.task.task:
        raise InputError(tr("The row names no task. Fill in the task on every row."))
    if not parts.response.key.model and (has_mark or parts.response.text is not None):
        raise InputError(tr("The row does not say which model's response this is. Fill in a model column."))
    if not _names_a_criterion(parts.criterion) and (has_mark or parts.criterion.weight is not None):
        raise InputError(tr("The row does not say which criterion this is. Fill in criterion or criterion_text."))


def _answer_on_scale(word: str, scale: Scale) -> Answer:
    if scale.answer_labelled(word) is not None:
        return Answer.NONE
    answer = standard_answer(word)
    if answer is None or answer in NO_AND_YES:
        raise InputError(not_a_level(word, scale))
    return answer


class _TableReader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._cell_readers = cell_readers(source)
        self._row_readers: dict[tuple[str, ...], RowReader] = {}
        self._stated: set[int] = set()
        """The hashes of the tasks, criteria and responses that rows have stated."""
        self._wording_counts: Counter[int] = Counter()
        self._unknown_columns: dict[str, None] = {}
        self._named_files = NamedFiles(source)
        self._has_pass_or_fail = False
        self._doubtful_estimates: list[str] = []

    def records(self) -> Iterator[Record]:
        for line, row in self._source.rows():
            reader = self._reader_for(line, row)
            try:
                parts = reader.read(row)
            except InputError:
                self._report_bad_cells(line, row, reader.header)
                continue
            try:
                yield from self._records_of_row(line, row, reader.header, parts)
            except (MissingRaterError, UnreadableError):
                raise
            except InputError as error:
                self._source.problem(line, error)
        self._warn()

    def _reader_for(self, line: int, row: Row) -> RowReader:
        """Return the reader for a row's header. In JSON, each row may have other fields."""
        names = tuple(row)
        if names not in self._row_readers:
            if len(self._row_readers) >= _HEADERS_KEPT:
                self._row_readers.clear()
            self._row_readers[names] = RowReader(read_header(line, names), self._cell_readers, self._source.context)
        return self._row_readers[names]

    def _report_bad_cells(self, line: int, row: Row, header: TableHeader) -> None:
        for column, name in header.by_column.items():
            try:
                if not cells.is_empty(row[name]):
                    self._cell_readers[column](row[name])
            except InputError as error:
                self._source.problem(line, tr("column {name}: {problem}", name=quoted(name), problem=error))

    def _records_of_row(self, line: int, row: Row, header: TableHeader, parts: RowParts) -> Iterator[Record]:
        if parts.mark.caveat:
            self._source.context.caveats.add(parts.mark.caveat)
        estimate = read_row_estimate(parts.amounts) if parts.amounts else None
        _check_not_totals(parts.task.task, row, header)
        _check_names_its_subjects(parts)
        if parts.criterion.ref.key is None and parts.criterion.ref.text is not None:
            parts = self._with_wording_counted(parts)
        meta = self._unknown_cells(row, header, parts, estimate) if header.unknown else _NO_META

        yield from self._new_subjects(line, parts, header, meta)
        if parts.mark.word is not None:
            self._notice_pass_or_fail(parts)
            yield from self._marks(line, parts, header, meta)
        if estimate:
            if doubt := estimate_fields.describe_doubt(estimate):
                self._doubtful_estimates.append(f"{describe_place(self._source.name, line)}: {doubt}")
            yield estimate_record(line, parts, estimate, meta.estimate)
        if parts.amounts:
            yield from money_records(line, parts, row, header, has_hours=estimate is not None)

    def _with_wording_counted(self, parts: RowParts) -> RowParts:
        """Number a criterion with no id by how often its wording has come up in one rater's pass over one response."""
        ref = parts.criterion.ref
        response = parts.response.key if parts.response.key.model else None
        one_pass = (name_key(parts.mark.rater or ""), parts.mark.kind, parts.mark.repeat)
        key = hash((parts.task.task, response, one_pass, normalise_wording(ref.text or "")))
        self._wording_counts[key] += 1
        occurrence = self._wording_counts[key]
        if occurrence == 1:
            return parts
        return parts._replace(criterion=parts.criterion._replace(ref=ref._replace(occurrence=occurrence)))

    def _unknown_cells(self, row: Row, header: TableHeader, parts: RowParts, estimate: Estimate | None) -> _Meta:
        unknown = {name: row[name] for name in header.unknown if not cells.is_empty(row[name])}
        if not unknown:
            return _NO_META
        self._unknown_columns.update(dict.fromkeys(unknown))
        as_json = cells.as_json(unknown)
        if parts.mark.word is not None:
            return _Meta(mark=as_json)
        if estimate:
            return _Meta(estimate=as_json)
        if parts.response.key.model:
            return _Meta(response=as_json)
        if _names_a_criterion(parts.criterion):
            return _Meta(criterion=as_json)
        return _Meta(task=as_json)

    def _is_first_mention(self, *statement: object) -> bool:
        digest = hash(statement)
        is_first = digest not in self._stated
        self._stated.add(digest)
        return is_first

    def _new_subjects(self, line: int, parts: RowParts, header: TableHeader, meta: _Meta) -> Iterator[Record]:
        """Yield the row's task, criterion and response, but for those that an earlier row stated just so."""
        task = parts.task.task
        if self._is_first_mention(parts.task, meta.task):
            yield parts.task._replace(line=line, meta=meta.task)
        if parts.attachments and self._is_first_mention(task, parts.attachments):
            yield from (
                AttachmentRecord(line, task, *file) for file in self._named_files.attachments(parts.attachments)
            )
        criterion = parts.criterion
        weight = str(criterion.weight)  # as numbers, -1 and -2 have one hash
        if _names_a_criterion(criterion) and self._is_first_mention(task, criterion, weight, meta.criterion):
            yield criterion._replace(line=line, task=task, meta=meta.criterion)
        if parts.response.key.model and self._is_first_mention(task, parts.response, meta.response):
            response = parts.response._replace(line=line, task=task, meta=meta.response)
            yield self._named_files.filled_in(response, header.by_column.get("response", ""))

    def _notice_pass_or_fail(self, parts: RowParts) -> None:
        if (parts.mark.word or "").lower() in VERDICT_WORDS and self._scale_of(parts, look_elsewhere=True).is_yes_no:
            self._has_pass_or_fail = True

    def _marks(self, line: int, parts: RowParts, header: TableHeader, meta: _Meta) -> list[MarkRecord]:
        """Return the row's mark, after the blind mark that came before it if the row has one."""
        mark = parts.mark
        answer = self._read_mark(parts, header, "mark", mark.word) if mark.word else Answer.CLEARED
        if mark.rater is None:
            message = tr(
                "{file}, line {line}: the file does not say whose mark this is.", file=self._source.name, line=line
            )
            raise MissingRaterError(message)
        record = MarkRecord(
            line=line,
            task=parts.task.task,
            response=parts.response.key,
            criterion=parts.criterion.ref,
            rater=mark.rater,
            rater_kind=mark.rater_kind,
            answer=answer,
            note=parts.note,
            kind=mark.kind,
            blind=mark.blind,
            provenance=mark.provenance,
            repeat=mark.repeat,
            meta=meta.mark,
            word=mark.word or "",
        )
        if mark.blind_word:
            blind_answer = self._read_mark(parts, header, "blind_mark", mark.blind_word)
            return [record._replace(answer=blind_answer, word=mark.blind_word, blind=True, note=""), record]
        return [] if answer is Answer.CLEARED else [record]

    def _read_mark(self, parts: RowParts, header: TableHeader, column: str, word: str) -> Answer:
        """Return a mark's answer, or NONE for a level of a scale besides yes and no. Refuse a word that is neither.

        Finding another file's scales is slow, so that is left to the project for a word such as yes.
        """
        scale = self._scale_of(parts, look_elsewhere=word[0].isdecimal() or standard_answer(word) is None)
        try:
            if scale.is_yes_no:
                answer = standard_answer(word)
                return read_answer(word) if answer is None else answer
            return _answer_on_scale(word, scale)
        except InputError as error:
            name = quoted(header.by_column[column])
            raise InputError(tr("column {name}: {problem}", name=name, problem=error)) from error

    def _scale_of(self, parts: RowParts, *, look_elsewhere: bool) -> Scale:
        criterion = parts.criterion
        if criterion.scale:
            return read_scale(criterion.scale)
        if look_elsewhere and (known := self._source.context.mappings.scales()):
            name = criterion.ref.key or normalise_wording(criterion.ref.text or "")
            return known.get((parts.task.task, name), YES_NO)
        return YES_NO

    def _warn(self) -> None:
        source = self._source
        source.leave_unused(name.removesuffix(OUTRANKED) for name in self._unknown_columns)
        self._named_files.report()
        if self._has_pass_or_fail:
            source.warn(tr("“Pass” is read as yes. On a penalty, yes means that the fault is present."))
        for doubt in self._doubtful_estimates[:_DOUBTS_SHOWN]:
            source.context.warn(doubt)
        if len(self._doubtful_estimates) > _DOUBTS_SHOWN:
            source.warn(tr("In all, {n} estimates are hard to believe.", n=f"{len(self._doubtful_estimates):,}"))
