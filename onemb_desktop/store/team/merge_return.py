"""Taking a return into the project. It is a union of logs, so neither order nor repetition matters."""

import json
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from onemb_desktop.domain.errors import quoted, some
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.marking.marks import GIVEN, Stamp
from onemb_desktop.domain.team.packets import MergedFile, Return, ReturnedMark
from onemb_desktop.domain.terms import BatchId, ResponseId, TaskId
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.marking import mark_log, own_work
from onemb_desktop.store.marking.mark_log import Foreign, MarkCell, NewEntry
from onemb_desktop.store.tasks import tasks
from onemb_desktop.store.team import qualifications
from onemb_desktop.store.team.packets import Packet
from onemb_desktop.store.value import estimates

_REWORDED = translatable(
    "Marks on criteria that were reworded or removed since the packet was made are kept, and not counted ({n}):"
    " {examples}."
)
_UNKNOWN = translatable("Work on something that the project does not have is left out ({n}): {examples}.")
_ASKED_ANEW = translatable(
    "The prompt, or the sign of a weight, has changed since the packet was made. These marks count as given ({n}):"
    " {examples}."
)
_CONFLICT = translatable(
    "The expert answered these differently in a sheet or another copy, so they read unsure until a ruling ({n}):"
    " {examples}."
)
_TWICE = translatable(
    "The expert estimated these in two copies of the packet, and one figure stands ({n}): {examples}."
)
_AGAINST_SHEET = translatable(
    "The project had other hours from this expert, and the return's figure stands ({n}): {examples}."
)


def _about(ids: str, text: str) -> str:
    return f"{ids} {quoted(text, 40)}" if text else ids


class _Merging:
    def __init__(self, db: Database, packet: Packet, told: MergedFile) -> None:
        self.db, self.packet, self.told = db, packet, told
        self.noted: dict[str, dict[object, str]] = defaultdict(dict)
        self.responses: dict[str, tuple[ResponseId, TaskId, str]] = {
            alias: (response, task, key)
            for alias, response, task, key in db.run(
                "SELECT alias, response_id, task_id, key FROM alias JOIN response ON response.id = response_id"
                " JOIN task ON task.id = task_id WHERE packet_id = ?",
                packet.id,
            )
        }
        self.rubric = cache(self._rubric)
        self.batch = cache(lambda: db.new_batch("return", told.file))

    def _rubric(self, task: TaskId) -> dict[str, tuple[Any, ...]]:
        sql = "SELECT key, id, revision, leaf AND NOT retired, text FROM criterion WHERE task_id = ?"
        return {row[0]: row[1:] for row in self.db.run(sql, task)}

    def _changed_since(self) -> set[tuple[str, int]]:
        """The tasks whose prompt, and the criteria whose sign, the lead has changed."""
        rows = self.db.run(
            "SELECT subject, CAST(subject_key AS INTEGER) FROM change WHERE time >= ? AND old IS NOT NULL AND"
            " (field IN ('prompt', 'system_prompt') OR field = 'weight' AND (old + 0 < 0) != (new + 0 < 0))",
            self.packet.created,
        )
        return set(rows)

    def _placed(self, marks: list[ReturnedMark]) -> Iterator[Foreign]:
        me, changed = self.packet.rater, self._changed_since()
        seen = dict(self.db.run("SELECT response_id, time FROM exposure WHERE rater_id = ?", me))
        for one in marks:
            response, task, key = self.responses.get(one.alias, (None, None, one.alias))
            where, example = (one.alias, one.criterion), f"{key} / {one.criterion}"
            if response is None or task is None or one.criterion not in self.rubric(task):
                self.noted[_UNKNOWN][where] = example
                continue
            criterion, revision, counted, text = self.rubric(task)[one.criterion]
            if one.mark.answer in GIVEN and (revision != one.revision or not counted):
                self.noted[_REWORDED][where] = _about(example, text)
            elif changed and (("task", task) in changed or ("criterion", criterion) in changed):
                self.noted[_ASKED_ANEW][where] = _about(example, text)
            blind = one.blind and one.time < seen.get(response, one.time + 1)
            cell = MarkCell(me, response, criterion, one.revision)
            entry = NewEntry(cell, one.mark.answer, blind, one.provenance, one.mark.note, one.mark.quote)
            yield Foreign(one.name, one.time, one.replaces, entry)

    def _withdrawn_merges(self) -> set[int]:
        """Find the entries that this packet's withdrawn merges brought, which merging again brings back.

        A mark that the packet only carried out stays withdrawn with the import or merge that it came from.
        """
        rows = self.db.run(
            "SELECT id FROM entry WHERE batch_id IN"
            " (SELECT batch_id FROM receipt JOIN withdrawal USING (batch_id) WHERE packet_id = ?)",
            self.packet.id,
        )
        return {id_ for (id_,) in rows}

    def marks(self, work: Return) -> None:
        known = mark_log.ids_of(self.db, {one.name[0] for one in work.marks})
        undone = self._withdrawn_merges()
        lacking = [one for one in work.marks if undone.issuperset(known.get(one.name, ()))]
        if not (new := list(self._placed(lacking))):
            return
        mark_log.adopt(self.db, self.batch(), new, known)
        cells = {one.entry.cell[1:3] for one in new}
        self.told.marks = len(cells)
        for response, criterion, task, model, key in self.db.run(
            "SELECT response_id, criterion_id, task.key, response.model, criterion.key FROM current"
            " JOIN response ON response.id = response_id JOIN criterion ON criterion.id = criterion_id"
            " JOIN task ON task.id = response.task_id WHERE rater_id = ? AND conflict",
            self.packet.rater,
        ):
            if (response, criterion) in cells:
                self.noted[_CONFLICT][response, criterion] = f"{task} / {model} / {key}"

    def _rank(self, table: str, column: str, id_: int, edits: int, name: Stamp) -> tuple[str, str]:
        """The rank of a returned row, and of the best so far: a later packet's, then the one more often rewritten."""
        sql = f"SELECT max(rank) FROM {table} WHERE {column} = ? AND rater_id = ? AND {LIVE}"
        return f"{self.packet.id:08x}{edits:016x}-{name[0]:016x}{name[1]:016x}", self.db.value(
            sql, id_, self.packet.rater
        ) or ""

    def estimates(self, work: Return) -> None:
        for one in work.estimates:
            if (task := tasks.id_of(self.db, one.task)) is None:
                self.noted[_UNKNOWN][one.task] = one.task
                continue
            rank, best = self._rank("estimate", "task_id", task, one.edits, one.name)
            if rank != best and rank.partition("-")[0] == best.partition("-")[0]:
                self.noted[_TWICE][task] = one.task
            if rank > best:
                had = estimates.one(self.db, task, self.packet.rater)
                if not best and had and one.estimate and had.hours != one.estimate.hours:
                    self.noted[_AGAINST_SHEET][task] = one.task
                estimates.add_estimate(self.db, self.batch(), task, self.packet.rater, one.estimate, rank=rank)
                self.told.estimates += 1

    def flags(self, work: Return) -> None:
        for one in work.flags:
            task = tasks.id_of(self.db, one.task)
            if task is None or one.criterion not in self.rubric(task):
                self.noted[_UNKNOWN][one.task, one.criterion] = f"{one.task} / {one.criterion}"
                continue
            criterion = self.rubric(task)[one.criterion][0]
            rank, best = self._rank("flag", "criterion_id", criterion, one.edits, one.name)
            if rank > best:
                own_work.set_flag(self.db, self.packet.rater, criterion, one.revision, one.flag, self.batch(), rank)
                self.told.flags += 1

    def seconds(self, work: Return) -> None:
        self.db.run_many(
            "INSERT INTO active_time (rater_id, response_id, seconds) VALUES (?, ?, ?)"
            " ON CONFLICT (rater_id, response_id) DO UPDATE SET seconds = excluded.seconds"
            " WHERE excluded.seconds > seconds",
            (
                (self.packet.rater, self.responses[alias][0], n)
                for alias, n in work.seconds.items()
                if alias in self.responses
            ),
        )


def merge(db: Database, packet: Packet, work: Return, told: MergedFile) -> None:
    """Fills in `told`. A return that brings nothing new logs nothing."""
    merging, trial = _Merging(db, packet, told), []
    if packet.pass_share is None:
        merging.marks(work)
        merging.estimates(work)
        merging.flags(work)
        merging.seconds(work)
    else:
        trial = qualifications.unseen(db, packet.id, work.marks)
        told.marks = len({row[2:4] for row in trial})
        told.notes.append(tr("This is a qualification. Its marks are scored, and count in no other figure."))
    if told.brings_work:
        kept = json.dumps(trial) if trial else None
        db.insert(
            "receipt",
            batch_id=merging.batch(),
            packet_id=packet.id,
            marks=told.marks,
            estimates=told.estimates,
            trial=kept,
        )
    for text, cases in merging.noted.items():
        told.notes.append(tr(text, n=f"{len(cases):,}", examples=some(list(dict.fromkeys(cases.values())), 3)))


def later_merges(db: Database, batch: int) -> list[BatchId]:
    """This merge and those of the same packet after it, which build on it; none that is withdrawn."""
    rows = db.run(
        "SELECT batch_id FROM receipt WHERE packet_id = (SELECT packet_id FROM receipt WHERE batch_id = ?1)"
        f" AND batch_id >= ?1 AND {LIVE} AND ?1 NOT IN (SELECT batch_id FROM withdrawal) ORDER BY batch_id",
        batch,
    )
    return [id_ for (id_,) in rows]
