"""The table format: flat rows, each stating whatever its columns allow."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from onemb_desktop.domain.errors import InputError, MissingRaterError, place, quoted, some
from onemb_desktop.domain.importing.records import (
    CriterionRecord,
    CriterionRef,
    EstimateRecord,
    MarkRecord,
    OccupationRecord,
    RateRecord,
    Record,
    ResponseKey,
    ResponseRecord,
    TaskRecord,
    ValueRecord,
)
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, MarkKind, Period, Provenance, RaterKind, name_key, wording
from onemb_desktop.domain.value.estimates import STEPS
from onemb_desktop.domain.value.money import Money, Rate
from onemb_desktop.domain.value.rates import WageQuery
from onemb_desktop.formats.containers.header_row import UnreadableError
from onemb_desktop.formats.containers.source import Row, Source
from onemb_desktop.formats.table import cells, columns
from onemb_desktop.formats.table.repeats import Layout
from onemb_desktop.summaries.value import estimate_fields
from onemb_desktop.text.hours import read_hours, write_hours
from onemb_desktop.text.numbers import positive

NAME = "table"
_STEPS = {f"{step}_hours": step for step in STEPS}
_HOURS = {"hours": "hours", "hours_low": "low", "hours_high": "high", **_STEPS}
"""The columns of an estimate, and its field for each."""
_RANGE = ("hours_low", "hours_high")
_LOOSE = {"low", "high", "likely", "mostlikely", *STEPS, "调研", "分析", "撰写", "核对", "核查"}
"""Headers that mean hours only in a table of estimates: a judge's verdicts may come with an “analysis”."""
_NUMERIC = ("weight", *_HOURS, "wage", "value", "cost")
_MORE_THAN_A_MARK = ("blind_mark", "hours", "wage", "occupation", "value")
_made = tuple.__new__
"""A record from all of its fields, at a third of the cost of calling its class."""
_DOUBTS_SHOWN, _MOST_LAYOUTS = 3, 16


def recognises(source: Source) -> bool:
    return any(columns.known(name) == "task" for name in source.first)


def read(source: Source) -> Iterator[Record]:
    return _Reader(source).records()


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.numbers = numbers = cells.Numbers(source, lambda header: columns.known(header) in _NUMERIC)
        self.readers: dict[str, Callable[[Any], Any]] = {
            **dict.fromkeys(columns.SYNONYMS, cells.name),
            **dict.fromkeys(("prompt", "system_prompt", "reference_answer", "response"), cells.text),
            **dict.fromkeys(("criterion_text", "rationale", "note"), cells.text),
            **dict.fromkeys(("task", "criterion", "parent"), cells.identifier),
            **dict.fromkeys(("tags", "criterion_type"), cells.names),
            **dict.fromkeys(("sample", "year"), numbers.whole),
            **dict.fromkeys(("blind", "benefits_included"), cells.yes_or_no),
            **dict.fromkeys(("value", "cost"), numbers.amount),
            "repeat": lambda cell: numbers.whole(numbers.positive(cell)),
            "wage": lambda cell: positive(numbers.amount(cell)),
            "weight": lambda cell: float(numbers.any(cell)),
            **dict.fromkeys(_HOURS, lambda cell: positive(self._hours(cell))),
            **dict.fromkeys(_STEPS, lambda cell: self._hours(cell) and positive(self._hours(cell))),
            "scheme": cells.scheme,
            "audit_caveat": cells.caveat,
            **dict.fromkeys(("mark", "blind_mark"), cells.answer),
            "rater_kind": cells.rater_kind,
            "kind": cells.mark_kind,
            "provenance": cells.provenance,
            "currency": cells.currency,
            "per": cells.period,
            "statistic": cells.statistic,
        }
        self.layouts: dict[tuple[str, ...], Layout] = {}
        self.unknown: dict[str, None] = {}
        self.seen: set[int] = set()
        self.occurrences: Counter[object] = Counter()
        self.pass_or_fail = False
        self.doubts: list[str] = []

    def records(self) -> Iterator[Record]:
        for line, row in self.source.rows():
            try:
                layout = self.layouts.get(tuple(row)) or self._layout(line, row)
                yield from self._familiar_row(line, row, layout) or self._row(line, row, layout)
            except (MissingRaterError, UnreadableError):
                raise
            except InputError as error:
                self.source.problem(line, error)
        if self.unknown:
            names = some([quoted(name) for name in self.unknown], 8)
            self.source.warn(tr("These columns are not known, and are kept without being used: {names}.", names=names))
        if self.pass_or_fail:
            self.source.warn(tr("“Pass” is read as yes. On a penalty, yes means that the fault is present."))
        for doubt in self.doubts[:_DOUBTS_SHOWN]:
            self.source.context.warn(doubt)
        if len(self.doubts) > _DOUBTS_SHOWN:
            self.source.warn(tr("In all, {n} estimates are hard to believe.", n=f"{len(self.doubts):,}"))

    def _hours(self, cell: Any) -> Decimal:
        """A bare number follows the file's way with decimals."""
        text = cells.name(cell)
        return (
            self.numbers.any(cell) if re.fullmatch(r"[-+\d.,' ]*\d", text) and "-" not in text[1:] else read_hours(text)
        )

    def _layout(self, line: int, row: Row) -> Layout:
        headers = tuple(row)
        chosen: dict[str, str] = {}
        for header in sorted(_meant(headers), key=columns.rank):
            first = chosen.setdefault(columns.known(header) or "", header)
            if first != header and columns.rank(first) == columns.rank(header):
                message = tr("Two columns are called {name}. Remove or rename one.", name=quoted(header))
                raise UnreadableError(line, message)
        if len(self.layouts) >= _MOST_LAYOUTS:
            self.layouts.clear()
        self.layouts[headers] = Layout(chosen, [header for header in headers if header not in chosen.values()])
        return self.layouts[headers]

    def _familiar_row(self, line: int, row: Row, layout: Layout) -> list[Record] | None:
        """What `_row` would give, where it has read each part of this row before, though perhaps in different rows."""
        try:
            before, after = layout.mark[layout.mark.cells(row)]
            task = layout.task[layout.task.cells(row)]
            criterion, criterion_digest = layout.criterion[layout.criterion.cells(row)]
            response, response_digest = layout.response[layout.response.cells(row)]
            note = "" if layout.note is None or cells.empty(row[layout.note]) else cells.text(row[layout.note])
        except (KeyError, TypeError, InputError):  # a TypeError is a list or an object in a cell
            return None
        found: list[Record] = []
        if (digest := hash((task, criterion_digest))) not in self.seen:
            self.seen.add(digest)
            found.append(_made(CriterionRecord, (line, task, *criterion)))
        if (digest := hash((task, response_digest))) not in self.seen:
            self.seen.add(digest)
            found.append(_made(ResponseRecord, (line, task, *response)))
        found.append(_made(MarkRecord, (line, task, response[0], criterion[0], *before, note, *after)))
        return found

    def _row(self, line: int, row: Row, layout: Layout) -> Iterator[Record]:
        headers, others = layout.headers, layout.others
        said: Row = {}
        bad = []
        for column, header in headers.items():
            if not cells.empty(cell := row[header]):
                try:
                    said[column] = self.readers[column](cell)
                except InputError as error:
                    bad.append(tr("column {name}: {problem}", name=quoted(header), problem=error))
        for problem in bad:
            self.source.problem(line, problem)
        if bad:
            return
        if "audit_caveat" in said:
            self.source.context.caveats.add(said["audit_caveat"])
        if "blind_mark" in said:
            said |= {"mark": said.get("mark", Answer.CLEARED), "blind": False}
        if hours := {field: write_hours(said[c]) for c, field in _HOURS.items() if said.get(c)}:
            said["hours"] = estimate_fields.read_estimate(hours)
        if not (task := said.get("task")):
            raise InputError(tr("The row names no task. Fill in the task on every row."))
        if cells.is_total(task) and said.keys() <= {"task", *_NUMERIC, "currency"}:
            raise InputError(tr("{value} looks like a row of totals, not a task. Remove the row.", value=quoted(task)))
        extra = {header: row[header] for header in others if not cells.empty(row[header])}
        self.unknown.update(dict.fromkeys(extra))
        meta = {_subject(said): cells.as_json(extra)} if extra else {}

        rater, kind = self._rater(said)
        response = self._response_key(said)
        criterion = self._criterion_ref(said, (task, response, name_key(rater or "")))
        implied = "mark" in headers
        stated: list[Record] = [_task_record(line, said, meta.get("task"))]
        if criterion:
            stated.append(_criterion_record(line, said, criterion, meta.get("criterion"), implied=implied))
        if response:
            cost, currency = said.get("cost"), said.get("currency") if "cost" in said else None
            text, about = said.get("response"), meta.get("response")
            stated.append(ResponseRecord(line, task, response, text, None, cost, currency, about, implied and not text))
        digests = [_digest(record) for record in stated]
        for record, part in zip(stated, digests, strict=True):
            if (digest := hash((task, part))) not in self.seen:  # a table repeats its tasks and criteria on every row
                self.seen.add(digest)
                yield record
        if "mark" in said:
            self.pass_or_fail |= str(row.get(headers.get("mark", ""))).strip().lower() in cells.VERDICT_WORDS
            mark = self._mark(line, said, response, criterion, rater, kind, meta.get("mark"))
            if "blind_mark" in said and self.source.context.blind:
                yield mark._replace(answer=said["blind_mark"], blind=True, note="")
                yield mark
            elif mark.answer is not Answer.CLEARED:
                yield mark
            if "criterion" in said and said.keys().isdisjoint(_MORE_THAN_A_MARK):
                layout.task.remember(row, task)
                layout.criterion.remember(row, (stated[1][2:], digests[1]))
                layout.response.remember(row, (stated[2][2:], digests[2]))
                layout.mark.remember(row, (mark[4:7], mark[8:]))
        yield from self._worth(
            line, said, {name: row[headers[name]] for name in ("wage", "value") if name in said}, meta
        )

    def _rater(self, said: Row) -> tuple[str | None, RaterKind | None]:
        context = self.source.context
        return said.get("rater") or context.rater, said.get("rater_kind") or context.rater_kind

    def _response_key(self, said: Row) -> ResponseKey | None:
        if "model" in said:
            return ResponseKey(said["model"], said.get("condition", ""), said.get("sample", 1))
        if "response" in said or "mark" in said:
            raise InputError(tr("The row does not say which model's response this is. Fill in a model column."))
        return None

    def _criterion_ref(self, said: Row, scope: object) -> CriterionRef | None:
        if "criterion" in said:
            return CriterionRef(said["criterion"], said.get("criterion_text"))
        if "criterion_text" in said:
            slot = hash((scope, said.get("kind") or 0, said.get("repeat", 1), wording(said["criterion_text"])))
            self.occurrences[slot] += 1
            return CriterionRef(None, said["criterion_text"], self.occurrences[slot])
        if "mark" in said or "weight" in said:
            raise InputError(tr("The row does not say which criterion this is. Fill in criterion or criterion_text."))
        return None

    def _mark(
        self,
        line: int,
        said: Row,
        response: ResponseKey | None,
        criterion: CriterionRef | None,
        rater: str | None,
        kind: RaterKind | None,
        meta: str | None,
    ) -> MarkRecord:
        assert response
        assert criterion
        if rater is None:
            message = tr(
                "{file}, line {line}: the file does not say whose mark this is.", file=self.source.name, line=line
            )
            raise MissingRaterError(message)
        blind = self.source.context.blind and said.get("blind", True)
        return MarkRecord(
            line, said["task"], response, criterion, rater, kind, said["mark"], said.get("note", ""),
            said.get("kind", MarkKind.MARK), blind, said.get("provenance", Provenance.GENUINE), said.get("repeat", 1),
            meta,
        )  # fmt: skip

    def _worth(self, line: int, said: Row, amounts: Row, meta: dict[str, str]) -> Iterator[Record]:
        task = said["task"]
        rater, kind = self._rater(said)
        if kind is RaterKind.JUDGE:
            rater = None
        if "hours" in said:
            provenance = said.get("provenance", Provenance.GENUINE)
            note = "" if "mark" in said else said.get("note", "")
            found = said["hours"]
            if doubt := estimate_fields.question(found):
                self.doubts.append(f"{place(self.source.name, line)}: {doubt}")
            yield EstimateRecord(
                line, task, rater, found.hours, note, provenance, meta.get("hours"), found.low, found.high, found.steps
            )
        if "wage" in said:
            rate = Rate(
                said["wage"],
                cells.currency_in(amounts["wage"], said.get("currency")),
                said.get("per", Period.HOUR),
                said.get("benefits_included", False),
                said.get("source", ""),
                said.get("occupation", ""),
                said.get("region", ""),
                said.get("year"),
                statistic=said.get("statistic", ""),
                industry=said.get("wage_industry", ""),
            )
            yield RateRecord(line, task, rater, rate)
        elif "occupation" in said:
            wanted = WageQuery(
                said["occupation"],
                said.get("region", ""),
                said.get("year"),
                said.get("source", ""),
                said.get("wage_industry", ""),
                "" if said.keys() & {"value", "cost"} else said.get("currency", ""),
            )
            yield OccupationRecord(line, task, rater, wanted, said.get("statistic", ""), "hours" in said)
        if "value" in said:
            currency = cells.currency_in(amounts["value"], said.get("currency"))
            yield ValueRecord(line, task, Money(said["value"], currency))


def _task_record(line: int, said: Row, meta: str | None) -> TaskRecord:
    return TaskRecord(
        line=line,
        task=said["task"],
        title=said.get("title"),
        prompt=said.get("prompt"),
        system_prompt=said.get("system_prompt"),
        reference_answer=said.get("reference_answer"),
        domain=said.get("domain"),
        subset=said.get("subset"),
        scheme=said.get("scheme"),
        as_of=said.get("as_of"),
        time_sensitivity=said.get("time_sensitivity"),
        tags=said.get("tags"),
        meta=meta,
    )


def _criterion_record(line: int, said: Row, ref: CriterionRef, meta: str | None, *, implied: bool) -> CriterionRecord:
    return CriterionRecord(
        line=line,
        task=said["task"],
        ref=ref,
        weight=said.get("weight"),
        types=said.get("criterion_type"),
        rationale=said.get("rationale"),
        parent=said.get("parent"),
        meta=meta,
        implied=implied,
    )


def _digest(record: Record) -> int:
    """Of what it says about its task. The weight is hashed as text, since hash(-1) == hash(-2)."""
    return hash((record[2:], str(record.weight) if type(record) is CriterionRecord else ""))


def _meant(headers: tuple[str, ...]) -> list[str]:
    """The headers that name a column."""
    named = {header: column for header in headers if (column := columns.known(header))}
    loose = {header for header in named if columns.plain(header) in _LOOSE}
    others = {column for header, column in named.items() if header not in loose}
    timed = not others.isdisjoint(_HOURS) or (
        len(loose) > 1 and any(named[header] in _HOURS.keys() - _RANGE for header in loose)
    )
    if "mark" not in others and (
        timed or others.isdisjoint(("prompt", "model", "criterion", "criterion_text", "value"))
    ):
        return list(named)
    return [header for header in named if header not in loose]


def _subject(said: Row) -> str:
    """What a row is mainly about; its unknown cells are kept with that."""
    subjects = (
        ("mark",) * 2,
        ("hours",) * 2,
        ("model", "response"),
        ("criterion",) * 2,
        ("criterion_text", "criterion"),
    )
    return next((subject for column, subject in subjects if column in said), "task")
