"""Taking a return into the project. It is a union of logs, so neither order nor repetition matters."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from onemb_desktop.domain.errors import first_few, quoted
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.marking.marks import Stamp
from onemb_desktop.domain.marking.remarks import RemarkKind
from onemb_desktop.domain.team.merges import MergedFile
from onemb_desktop.domain.team.returns import Return, ReturnedEstimate, ReturnedFlag, ReturnedMark, ReturnedRemark
from onemb_desktop.domain.terms import GIVEN, LEVELS, BatchId, CriterionId, ResponseId, TaskId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import mark_log, own_work, remarks
from onemb_desktop.store.marking.mark_log import ForeignEntry, MarkCell, NewEntry
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.tasks.scales import decode_scale
from onemb_desktop.store.team import qualifications
from onemb_desktop.store.team.packets import Packet
from onemb_desktop.store.value import estimates

_REWORDED = translatable(
    "Marks on criteria that were reworded or removed since the packet was made are kept, and not counted ({n}):"
    " {examples}."
)
_UNKNOWN = translatable("Work on something that the project does not have is left out ({n}): {examples}.")
_MEANING_CHANGED = translatable(
    "The prompt, or the sign of a weight, has changed since the packet was made. These marks count as given ({n}):"
    " {examples}."
)
_CONFLICT = translatable(
    "The expert answered these differently in a sheet or another copy, so they read unsure until a ruling ({n}):"
    " {examples}."
)
_ESTIMATED_TWICE = translatable(
    "The expert estimated these in two copies of the packet, and one figure stands ({n}): {examples}."
)
_REPLACES_OTHER_HOURS = translatable(
    "The project had other hours from this expert, and the return's figure stands ({n}): {examples}."
)
_EXAMPLES_IN_A_NOTE = 3
_LONGEST_QUOTED_WORDING = 40


class _SentResponse(NamedTuple):
    """The response of the project that an alias stands for."""

    alias: str
    id: ResponseId
    task: TaskId
    task_key: str


class _PresentCriterion(NamedTuple):
    """A criterion as the project has it now."""

    key: str
    id: CriterionId
    revision: int
    counted: bool
    text: str
    scale: str

    def can_take(self, returned: ReturnedMark) -> bool:
        """Say whether a mark fits. One on another revision is never counted, and so may be of another scale."""
        answer = returned.mark.answer
        return answer not in LEVELS or answer in decode_scale(self.scale).answers or returned.revision != self.revision


class _ConflictingCell(NamedTuple):
    response: ResponseId
    criterion: CriterionId
    task_key: str
    model: str
    criterion_key: str


def _rank(packet: Packet, edits: int, stamp: Stamp) -> str:
    """Rank a returned estimate or flag, as text that sorts alike whatever the order of merging.

    A later packet's ranks higher, and then the one rewritten more often. After the dash, the stamp breaks ties.
    """
    writer, seq = stamp
    return f"{packet.id:08x}{edits:016x}-{writer:016x}{seq:016x}"


def _differ_only_in_stamp(rank: str, other_rank: str) -> bool:
    return rank != other_rank and rank.partition("-")[0] == other_rank.partition("-")[0]


def _criterion_example(response: _SentResponse, criterion: _PresentCriterion) -> str:
    keys = f"{response.task_key} / {criterion.key}"
    return f"{keys} {quoted(criterion.text, _LONGEST_QUOTED_WORDING)}" if criterion.text else keys


class _Merger:
    """Logs the work of one return, and collects the notes that the lead should read about it."""

    def __init__(self, db: Database, packet: Packet, file_name: str) -> None:
        self._db = db
        self._packet = packet
        self._file_name = file_name
        self._rubrics: dict[TaskId, dict[str, _PresentCriterion]] = {}
        self._cases_by_note: dict[str, dict[object, str]] = defaultdict(dict)
        """For each kind of note, how to name each thing that it concerns."""

    @cached_property
    def batch(self) -> BatchId:
        """The merge's batch. It is made on first use, so that a return with nothing new leaves none."""
        return self._db.new_batch("return", self._file_name)

    def notes(self) -> list[str]:
        notes = []
        for template, cases in self._cases_by_note.items():
            distinct_examples = list(dict.fromkeys(cases.values()))
            notes.append(tr(template, n=f"{len(cases):,}", examples=first_few(distinct_examples, _EXAMPLES_IN_A_NOTE)))
        return notes

    def _note(self, template: str, case: object, example: str) -> None:
        """Count `case` once under a note, and name it there as `example`."""
        self._cases_by_note[template][case] = example

    # What the packet's aliases and keys stand for in the project

    @cached_property
    def _responses_by_alias(self) -> dict[str, _SentResponse]:
        rows = self._db.run(
            "SELECT alias, response_id, task_id, key FROM alias JOIN response ON response.id = response_id"
            " JOIN task ON task.id = task_id WHERE packet_id = ?",
            self._packet.id,
        )
        return {response.alias: response for response in map(_SentResponse._make, rows)}

    def _find_criterion(self, task: TaskId, key: str) -> _PresentCriterion | None:
        if task not in self._rubrics:
            rows = self._db.run(
                "SELECT key, id, revision, leaf AND NOT retired, text, scale FROM criterion WHERE task_id = ?", task
            )
            self._rubrics[task] = {criterion.key: criterion for criterion in map(_PresentCriterion._make, rows)}
        return self._rubrics[task].get(key)

    # Marks

    def add_marks(self, marks: Sequence[ReturnedMark]) -> int:
        """Log the entries that the project lacks, and return how many criteria have a new one."""
        writers = {writer for writer, _seq in (mark.name for mark in marks)}
        ids_by_stamp = mark_log.ids_of(self._db, writers)
        withdrawn_ids = self._ids_in_withdrawn_merges()
        lacking = [mark for mark in marks if withdrawn_ids.issuperset(ids_by_stamp.get(mark.name, ()))]
        entries = list(self._as_project_entries(lacking))
        if not entries:
            return 0
        mark_log.adopt(self._db, self.batch, entries, ids_by_stamp)
        places = {(foreign.entry.cell.response, foreign.entry.cell.criterion) for foreign in entries}
        self._note_conflicts(places)
        return len(places)

    def _ids_in_withdrawn_merges(self) -> set[int]:
        """Find the entries that this packet's withdrawn merges brought, which merging again brings back.

        A mark that the packet only carried out stays withdrawn with the import or merge that it came from.
        """
        rows = self._db.run(
            "SELECT id FROM entry WHERE batch_id IN"
            " (SELECT batch_id FROM receipt JOIN withdrawal USING (batch_id) WHERE packet_id = ?)",
            self._packet.id,
        )
        return {id_ for (id_,) in rows}

    def _as_project_entries(self, marks: Sequence[ReturnedMark]) -> Iterator[ForeignEntry]:
        """Put returned marks in the project's own ids. Those with no place in it are noted and left out."""
        rater = self._packet.rater
        exposed_since = dict(self._db.run("SELECT response_id, time FROM exposure WHERE rater_id = ?", rater))
        for returned in marks:
            response = self._responses_by_alias.get(returned.alias)
            criterion = self._find_criterion(response.task, returned.criterion) if response else None
            if response is None or criterion is None or not criterion.can_take(returned):
                owner = response.task_key if response else returned.alias
                self._note(_UNKNOWN, (returned.alias, returned.criterion), f"{owner} / {returned.criterion}")
                continue
            self._note_edits_since_sending(returned, response, criterion)
            made_before_exposure = response.id not in exposed_since or returned.time < exposed_since[response.id]
            blind = returned.blind and made_before_exposure
            cell = MarkCell(rater, response.id, criterion.id, returned.revision)
            mark = returned.mark
            entry = NewEntry(
                cell, mark.answer, blind, returned.provenance, mark.note, mark.quote, side_by_side=mark.side_by_side
            )
            yield ForeignEntry(returned.name, returned.time, returned.replaces, entry)

    def _note_edits_since_sending(
        self, returned: ReturnedMark, response: _SentResponse, criterion: _PresentCriterion
    ) -> None:
        """Note a mark that answers something other than what the project now asks."""
        changed = self._changed_in_meaning
        if returned.mark.answer in GIVEN and (criterion.revision != returned.revision or not criterion.counted):
            template = _REWORDED
        elif ("task", response.task) in changed or ("criterion", criterion.id) in changed:
            template = _MEANING_CHANGED
        else:
            return
        self._note(template, (response.alias, criterion.key), _criterion_example(response, criterion))

    @cached_property
    def _changed_in_meaning(self) -> set[tuple[str, int]]:
        """The tasks whose prompt, and the criteria whose sign, the lead has changed since making the packet."""
        rows = self._db.run(
            "SELECT subject, CAST(subject_key AS INTEGER) FROM change WHERE time >= ? AND old IS NOT NULL AND"
            " (field IN ('prompt', 'system_prompt') OR field = 'weight' AND (old + 0 < 0) != (new + 0 < 0))",
            self._packet.created,
        )
        return set(rows)

    def _note_conflicts(self, places: set[tuple[ResponseId, CriterionId]]) -> None:
        rows = self._db.run(
            "SELECT response_id, criterion_id, task.key, response.model, criterion.key FROM current"
            " JOIN response ON response.id = response_id JOIN criterion ON criterion.id = criterion_id"
            " JOIN task ON task.id = response.task_id WHERE rater_id = ? AND conflict",
            self._packet.rater,
        )
        for cell in map(_ConflictingCell._make, rows):
            place = cell.response, cell.criterion
            if place in places:
                self._note(_CONFLICT, place, f"{cell.task_key} / {cell.model} / {cell.criterion_key}")

    # Estimates, flags, remarks and time

    def _best_rank(self, log: str, subject_column: str, subject_id: int) -> str:
        """Return the highest rank that this expert's returns have brought for a task or criterion; empty if none."""
        sql = f"SELECT max(rank) FROM {log} WHERE {subject_column} = ? AND rater_id = ? AND {LIVE}"
        return self._db.value(sql, subject_id, self._packet.rater) or ""

    def add_estimates(self, returned_estimates: Sequence[ReturnedEstimate]) -> int:
        """Log the estimates that outrank what the project has, and return how many."""
        added = 0
        for returned in returned_estimates:
            task = tasks.id_of(self._db, returned.task)
            if task is None:
                self._note(_UNKNOWN, returned.task, returned.task)
                continue
            rank = _rank(self._packet, returned.edits, returned.name)
            best_rank = self._best_rank("estimate", "task_id", task)
            if _differ_only_in_stamp(rank, best_rank):
                self._note(_ESTIMATED_TWICE, task, returned.task)
            if not best_rank and self._has_other_hours(task, returned):
                self._note(_REPLACES_OTHER_HOURS, task, returned.task)
            if rank > best_rank:
                estimates.add_estimate(self._db, self.batch, task, self._packet.rater, returned.estimate, rank=rank)
                added += 1
        return added

    def _has_other_hours(self, task: TaskId, returned: ReturnedEstimate) -> bool:
        held = estimates.latest_estimate(self._db, task, self._packet.rater)
        return held is not None and returned.estimate is not None and held.hours != returned.estimate.hours

    def add_flags(self, returned_flags: Sequence[ReturnedFlag]) -> int:
        """Log the flags that outrank what the project has, and return how many."""
        added = 0
        for returned in returned_flags:
            task = tasks.id_of(self._db, returned.task)
            criterion = None if task is None else self._find_criterion(task, returned.criterion)
            if criterion is None:
                self._note(_UNKNOWN, (returned.task, returned.criterion), f"{returned.task} / {returned.criterion}")
                continue
            rank = _rank(self._packet, returned.edits, returned.name)
            if rank > self._best_rank("flag", "criterion_id", criterion.id):
                own_work.set_flag(
                    self._db, self._packet.rater, criterion.id, returned.revision, returned.flag, self.batch, rank
                )
                added += 1
        return added

    def _subject_of(self, returned: ReturnedRemark) -> int | None:
        if returned.kind is RemarkKind.MESSAGE:
            return self._packet.id
        if returned.kind is RemarkKind.DECLINE:
            return tasks.id_of(self._db, returned.about)
        response = self._responses_by_alias.get(returned.about)
        return response.id if response else None

    def add_remarks(self, returned_remarks: Sequence[ReturnedRemark]) -> list[ReturnedRemark]:
        """Log the remarks that outrank what the project has, and return them."""
        added = []
        for returned in returned_remarks:
            subject = self._subject_of(returned)
            if subject is None:
                self._note(_UNKNOWN, returned.about, returned.about)
                continue
            rank = _rank(self._packet, returned.edits, returned.name)
            if rank > self._best_rank("remark", f"kind = '{returned.kind}' AND subject_id", subject):
                remarks.add(self._db, self._packet.rater, returned.kind, subject, returned.text, self.batch, rank)
                added.append(returned)
        return added

    def add_active_time(self, seconds_by_alias: Mapping[str, float]) -> None:
        """Keep the longer time on each response, since a later return includes the time of every earlier one."""
        rows = [
            (self._packet.rater, self._responses_by_alias[alias].id, seconds)
            for alias, seconds in seconds_by_alias.items()
            if alias in self._responses_by_alias
        ]
        self._db.run_many(
            "INSERT INTO active_time (rater_id, response_id, seconds) VALUES (?, ?, ?)"
            " ON CONFLICT (rater_id, response_id) DO UPDATE SET seconds = excluded.seconds"
            " WHERE excluded.seconds > seconds",
            rows,
        )


def _notes_on_remarks(added: Sequence[ReturnedRemark]) -> list[str]:
    """Quote the message and each reason for declining, and count the comments."""
    notes: list[str] = []
    comments = 0
    for remark in added:
        if not remark.text:
            continue
        if remark.kind is RemarkKind.MESSAGE:
            notes.insert(0, tr("The expert writes: {message}", message=remark.text))
        elif remark.kind is RemarkKind.DECLINE:
            notes.append(tr("The expert declines the task {task}: {reason}", task=remark.about, reason=remark.text))
        else:
            comments += 1
    if comments:
        notes.append(tr("Comments on whole responses, which Team shows: {n:,}.", n=comments))
    return notes


def merge(db: Database, packet: Packet, work: Return, outcome: MergedFile) -> None:
    """Merge a return, and fill in `outcome` with what it brought. One that brings nothing new logs nothing."""
    merger = _Merger(db, packet, outcome.file)
    new_remarks = merger.add_remarks(work.remarks)
    outcome.remarks = len(new_remarks)
    outcome.notes += _notes_on_remarks(new_remarks)
    qualification_entries = []
    if packet.pass_share is None:
        outcome.marks = merger.add_marks(work.marks)
        outcome.estimates = merger.add_estimates(work.estimates)
        outcome.flags = merger.add_flags(work.flags)
        merger.add_active_time(work.seconds)
        outcome.notes += merger.notes()
    else:
        qualification_entries = qualifications.new_entries(db, packet.id, work.marks)
        outcome.marks = len({(entry.alias, entry.criterion) for entry in qualification_entries})
        outcome.notes.append(tr("This is a qualification. Its marks are scored, and count in no other figure."))
    if outcome.brings_work:
        db.insert(
            "receipt",
            batch_id=merger.batch,
            packet_id=packet.id,
            marks=outcome.marks,
            estimates=outcome.estimates,
            trial=qualifications.encode_entries(qualification_entries) if qualification_entries else None,
        )
