"""A task's criteria: matching rows to them, adding and changing them."""

import json
from collections import defaultdict
from functools import lru_cache
from operator import itemgetter
from typing import Any

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.records import CriterionRecord, CriterionRef, Record
from onemb_desktop.domain.language import tr, translatable
from onemb_desktop.domain.terms import CriterionId, OldMarks, Scheme, TaskId, wording
from onemb_desktop.store.file.database import LIVE, Database
from onemb_desktop.store.importing import repeated_rows
from onemb_desktop.store.importing.criterion_matching import CriterionMatcher
from onemb_desktop.store.importing.import_state import ImportState, Stated
from onemb_desktop.store.importing.tasks import merged_meta
from onemb_desktop.store.tasks import rubrics

_STRAY = translatable(
    "Marks created criteria that their task lacked ({n}): {examples}. Check for mistyped ids or wordings."
)
_GROWN = translatable(
    "Tasks that are already marked gained criteria, so their responses are incomplete until those are marked ({n}):"
    " {examples}."
)
_REWEIGHED = translatable("Weights changed ({n}): {examples}.")
_SENT = translatable(
    "Rubrics changed that went out in packets ({n}): {examples}. The packets keep the old ones. Once they are back,"
    " send the new or reworded criteria from Team."
)
_UNWEIGHTED = translatable("Criteria with no weight count as 1, beside others that have one ({n}): {examples}.")
_REWORDED = translatable("Marked criteria were reworded, so their marks are kept but not counted ({n}): {examples}.")
_SET_ASIDE = translatable("Marks were set aside where a weight changed sign ({n}): {examples}.")
_SPLIT = translatable("Marked criteria now have criteria under them, so their marks do not count ({n}): {examples}.")
_NOW_PENALTY = translatable(
    "Marked criteria that had no weight are now penalties ({n}): {examples}. On these, yes or pass now means that the"
    " fault is present. If the marks meant otherwise, withdraw their import and import them again."
)
_FIELDS = ("criterion_text", "weight", "types", "rationale", "parent")
_COLUMNS = ("id", "task_id", "key", "position", "revision", "weight", "types", "text", "rationale", "meta")
_INSERTED = itemgetter(*_COLUMNS)
_INSERT, _VALUES = f"criterion ({', '.join(_COLUMNS)})", f"{'?, ' * (len(_COLUMNS) - 1)}nullif(?, '')"


@lru_cache(maxsize=1024)
def _as_json(types: tuple[str, ...]) -> str:
    return json.dumps(types, ensure_ascii=False)


def _field(record: CriterionRecord, field: str) -> Any:
    return (record.ref.text if record.ref.key else None) if field == "criterion_text" else getattr(record, field)


def weighted(db: Database) -> set[tuple[str, str]]:
    """Each criterion that has a weight: its task with its id, and again with its wording."""
    rows = db.run(
        "SELECT t.key, c.key, c.text FROM criterion c JOIN task t ON t.id = c.task_id WHERE c.weight NOT NULL"
    )
    return {(task, name) for task, key, text in rows for name in (key, wording(text)) if name}


class Rubric:
    def __init__(self, ledger: ImportState, task: TaskId, task_key: str) -> None:
        self.ledger, self.db, self.task, self.task_key = ledger, ledger.db, task, task_key
        self.rows = {
            row["key"]: row
            for row in self.db.named("SELECT * FROM criterion WHERE task_id = ? ORDER BY position", task)
        }
        self._matcher, self._asks_anew = CriterionMatcher(ledger, task, task_key, self.rows), False
        self._marks = rubrics.mark_counts(self.db, task) if self.rows else {}

    def row_for(self, ref: CriterionRef) -> dict[str, Any]:
        """With the revision that a row of this wording was marked on."""
        row, outdated = self.rows[self._matcher.key(ref)], self._matcher.outdated
        return row | {"revision": outdated[ref]} if outdated and ref in outdated else row

    def take(self, stated: Stated[CriterionRecord]) -> None:
        matcher, stored, marked = self._matcher, bool(self.rows), bool(self._marks)
        matcher.match(stated)
        has_others = stored or any(not record.implied for _, record in stated)
        by_key: dict[str, Stated[CriterionRecord]] = defaultdict(list)
        for file, record in sorted(stated, key=lambda pair: pair[1].implied):
            key, outdated = matcher.key(record.ref), matcher.outdated and record.ref in matcher.outdated
            by_key[key].append((file, record._replace(ref=CriterionRef(key)) if outdated else record))
        parents, added = {}, list[dict[str, Any]]()
        first = self.db.next_id("criterion")
        for key, group in by_key.items():
            record = group[0][1] if len(group) == 1 else self._agreed(key, group)
            if record.parent is not None:
                parents[key] = (matcher.aliases.get(record.parent, record.parent), *group[0])
            if key in self.rows:
                self._change(self.rows[key], record, group)
                if not record.implied:
                    repeated_rows.note(self.db, self.ledger.batch, "criterion", [self.rows[key]["id"]])
                continue
            added.append(self._add(first + len(added), key, record))
            if has_others and record.implied:
                self.ledger.note(_STRAY, self._name(key if record.ref.key else quoted(record.ref.text, 40)))
        self.db.insert_many(_INSERT, _VALUES, list(map(_INSERTED, added)))
        for key, (parent, file, record) in parents.items():
            self._attach(self.rows[key], parent, file, record)
        if marked and added:
            self.ledger.note(_GROWN, self.task_key)
        if stored and (added or self._asks_anew) and rubrics.is_in_packets(self.db, self.task):
            self.ledger.note(_SENT, self.task_key)
        unweighted = [row["key"] for row in added if row["weight"] is None]
        if unweighted and any(row["weight"] is not None for row in self.rows.values()):
            for key in unweighted:
                self.ledger.note(_UNWEIGHTED, self._name(key))
        self.ledger.result.added.criteria += len(set(range(first, first + len(added))) - self.branches())

    def _agreed(self, key: str, group: Stated[CriterionRecord]) -> CriterionRecord:
        """What several rows say of one criterion, as one row."""
        said, record = self.ledger.agreed(group, _FIELDS, _field), group[0][1]
        text, meta = said.pop("criterion_text", None), merged_meta(None, (one.meta for _, one in group))
        ref = CriterionRef(key, text) if text is not None else record.ref
        return record._replace(ref=ref, meta=meta, **said)

    def _name(self, key: str) -> str:
        return f"{self.task_key} / {key}"

    def _add(self, id_: int, key: str, record: CriterionRecord) -> dict[str, Any]:
        _, _, (_, text, _), weight, types, rationale, _, meta, _ = record
        row = {
            "id": id_,
            "task_id": self.task,
            "key": key,
            "parent_id": None,
            "position": len(self.rows),
            "revision": rubrics.revision_of(text or ""),
            "weight": weight,
            "types": _as_json(types or ()),
            "text": text or "",
            "rationale": rationale or "",
            "meta": meta or "",
            "retired": 0,
        }
        self.rows[key] = row
        return row

    def _change(self, row: dict[str, Any], record: CriterionRecord, group: Stated[CriterionRecord]) -> None:
        ledger, id_ = self.ledger, CriterionId(row["id"])
        said = {field: value for field in _FIELDS if (value := _field(record, field)) is not None}
        text = said.get("criterion_text")
        reworded = text is not None and wording(text) != wording(row["text"])
        self._asks_anew |= reworded
        if reworded:
            rubrics.reword(self.db, ledger.batch, id_, text or "")
            if row["text"] and self._marks.pop(id_, 0):
                ledger.note(_REWORDED, self._name(row["key"]))
        if "types" in said:
            said = said | {"types": _as_json(said["types"])}
        changes = {
            name: said[name] for name in ("weight", "types", "rationale") if said.get(name, row[name]) != row[name]
        }
        if row["retired"] and not record.implied:
            changes["retired"] = 0
        undoes = "weight" in changes and record.implied and self._had_weight(id_, changes["weight"])
        if undoes and ledger.holds_back(self._name(row["key"])):
            del changes["weight"]
        if "weight" in changes and row["weight"] is not None:
            ledger.note(_REWEIGHED, f"{self._name(row['key'])}: {row['weight']:g} → {changes['weight']:g}")
            rubrics.log_change(self.db, ledger.batch, "criterion", id_, "weight", row["weight"], changes["weight"])
            if (changes["weight"] < 0) != (row["weight"] < 0) and id_ in self._marks:
                self._sign_changed(row)
        elif changes.get("weight", 0) < 0 and id_ in self._marks:
            ledger.note(_NOW_PENALTY, self._name(row["key"]))
        ledger.result.changed.criteria += reworded or bool(changes)
        if (meta := merged_meta(row["meta"], (one.meta for _, one in group))) != row["meta"]:
            changes["meta"] = meta
        if reworded or changes:
            self.db.update("criterion", id_, changes)
            row.update(self.db.named("SELECT * FROM criterion WHERE id = ?", id_)[0])

    def _had_weight(self, criterion: CriterionId, weight: float) -> bool:
        sql = f"SELECT old FROM change WHERE (subject, subject_key, field) = ('criterion', ?, 'weight') AND {LIVE}"
        return any(old and float(old) == weight for (old,) in self.db.run(sql, str(criterion)))

    def _sign_changed(self, row: dict[str, Any]) -> None:
        name = self._name(row["key"])
        if self.ledger.old_marks is None:
            message = tr("The sign of criterion {criterion}; marks: {n}.", criterion=name, n=self._marks[row["id"]])
            self.ledger.undecided.append(message)
        elif self.ledger.old_marks is OldMarks.SET_ASIDE:
            rubrics.set_aside(self.db, row["id"])
            self.ledger.note(_SET_ASIDE, name)

    def _attach(self, row: dict[str, Any], parent: str, file: int, record: Record) -> None:
        if parent not in self.rows:
            self.ledger.problem(
                file, record, tr("The task has no criterion with the id {name} to be its parent.", name=quoted(parent))
            )
            return
        above = self.rows[parent]["id"]
        if above == row["parent_id"]:
            return
        if rubrics.is_under(self.db, above, row["id"]):
            self.ledger.problem(file, record, tr("Criterion {name} would lie under itself.", name=quoted(row["key"])))
            return
        if self._marks.pop(above, 0):
            self.ledger.note(_SPLIT, self._name(parent))
        row["parent_id"] = above
        self.db.update("criterion", row["id"], {"parent_id": above})

    def branches(self) -> set[int]:
        return {row["parent_id"] for row in self.rows.values() if not row["retired"]}

    def check_tree(self, file: int, record: Record) -> None:
        penalties = [key for key, row in self.rows.items() if (row["weight"] or 0) < 0 and not row["retired"]]
        if penalties and self.db.value("SELECT scheme FROM task WHERE id = ?", self.task) == Scheme.TREE:
            message = tr(
                "Criterion {name} has a negative weight, which the tree scheme cannot score.", name=quoted(penalties[0])
            )
            self.ledger.problem(file, record, message)
