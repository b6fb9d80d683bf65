"""Which of a task's criteria, and which of its wordings, each row means."""

import re
from functools import cached_property
from typing import Any

from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.importing.records import CriterionRecord, CriterionRef
from onemb_desktop.domain.language import translatable
from onemb_desktop.domain.terms import TaskId, wording
from onemb_desktop.store.importing.import_state import ImportState, Stated
from onemb_desktop.store.tasks import rubrics

_REPEATED = translatable("A wording given twice in a task counts as two criteria ({n}): {examples}.")
_AMBIGUOUS = translatable(
    "Several criteria of a task have this wording, and rows go to them in order ({n}): {examples}. Give ids to be sure."
)
_NEARLY = translatable("Wordings that differ only in case or a final stop are taken as one ({n}): {examples}.")
_OUTDATED = translatable("Marks on an earlier wording of a criterion are kept, and not counted ({n}): {examples}.")
_KEPT_IDS = translatable("Criteria that went out in packets with no id cannot be given one now ({n}): {examples}.")
_MADE_UP = re.compile(r"[0-9a-f]{12}(-\d+)?")
"""The key of a criterion that came with no id."""


def _loosely(text: str) -> str:
    return text.casefold().rstrip(".。 ")


class CriterionMatcher:
    def __init__(self, ledger: ImportState, task: TaskId, task_key: str, rows: dict[str, dict[str, Any]]) -> None:
        """`rows` are the stored criteria by key. One that is given its id moves there."""
        self._ledger, self._task, self._task_key, self._rows = ledger, task, task_key, rows
        self.aliases: dict[str, str] = {}
        """The keys of criteria that rows call by another id."""
        self.outdated: dict[CriterionRef, int] = {}
        """The revisions that rows with an earlier wording were marked on."""
        self._keys: dict[CriterionRef, str] = {}

    def key(self, ref: CriterionRef) -> str:
        return self.aliases.get(ref.key, ref.key) if ref.key else self._keys[ref]

    def match(self, stated: Stated[CriterionRecord]) -> None:
        if not self._rows and all(record.ref.key and not record.implied for _, record in stated):
            return
        records = [record for _, record in stated]
        named = {record.ref.key for record in records}
        for ref in (record.ref for record in records):
            if self._rows and ref.key and ref.text and self.key(ref) not in self._rows:
                self._find_twin(ref.key, ref.text, named)
        texts = {key: wording(row["text"]) for key, row in self._rows.items() if not row["retired"]}
        for record in (record for record in records if record.ref.key and record.ref.text):
            if not self._is_outdated(record):
                texts[self.key(record.ref)] = wording(record.ref.text or "")
        declared = {record.ref.key for record in records if not record.implied}
        for record in records:
            if not (key := record.ref.key):
                self._by_wording(record, texts, records)
            elif texts and key not in texts and key not in declared and key not in self._rows:
                same = [other for other, text in texts.items() if text == key]  # a wording, in the column of ids
                if len(same) == 1:
                    self.aliases[key] = same[0]

    def _about(self, text: str) -> str:
        return f"{self._task_key} {quoted(text, 40)}"

    def _find_twin(self, key: str, text: str, named: set[str | None]) -> None:
        """The same wording is the same criterion, unless each has an id of its own."""
        for other, row in self._rows.items():
            free = other not in named and other not in self.aliases.values() and not row["retired"]
            if free and wording(row["text"]) == wording(text) and any(map(_MADE_UP.fullmatch, (key, other))):
                break
        else:
            return
        if _MADE_UP.fullmatch(key):
            self.aliases[key] = other
        elif rubrics.is_in_packets(
            self._ledger.db, self._task
        ):  # returns name criteria by the keys that they were sent with
            self.aliases[key] = other
            self._ledger.note(_KEPT_IDS, self._about(text))
        else:
            self._ledger.db.update("criterion", row["id"], {"key": key})
            self._rows[key] = self._rows.pop(other) | {"key": key}

    @cached_property
    def _earlier(self) -> dict[str, dict[str, int]]:
        """By wording, the revision at which each criterion had it."""
        found: dict[str, dict[str, int]] = {}
        for key, text, revision, present in self._ledger.db.run(
            "SELECT key, revision.text, revision.revision, criterion.text FROM criterion"
            " JOIN revision ON criterion_id = id WHERE task_id = ? ORDER BY restorable",
            self._task,
        ):
            if wording(text) != wording(present):
                found.setdefault(wording(text), {})[key] = revision
        return found

    def _is_outdated(self, record: CriterionRecord) -> bool:
        """A sheet of marks made before a rewording must not undo it."""
        ref = record.ref
        if record.implied and self._rows and ref not in self.outdated:
            revision = self._earlier.get(wording(ref.text or ""), {}).get(self.key(ref))
            if revision is not None and self._ledger.holds_back(f"{self._task_key} / {ref.key}"):
                self.outdated[ref] = revision
                self._ledger.note(_OUTDATED, self._about(ref.text or ""))
        return record.implied and ref in self.outdated

    def _by_wording(self, record: CriterionRecord, texts: dict[str, str], records: list[CriterionRecord]) -> None:
        if (ref := record.ref) in self._keys:
            return
        wanted, note = wording(ref.text or ""), self._ledger.note
        same = [key for key, text in texts.items() if text == wanted]
        if not same and record.implied and ref.occurrence == 1:
            if len(earlier := self._earlier.get(wanted, {}) if self._rows else {}) == 1:
                ((self._keys[ref], self.outdated[ref]),) = earlier.items()
                note(_OUTDATED, self._about(wanted))
                return
            if len(near := [key for key, text in texts.items() if _loosely(text) == _loosely(wanted)]) == 1:
                same = near
                note(_NEARLY, self._about(wanted))
        matched = len(same) >= ref.occurrence
        self._keys[ref] = same[ref.occurrence - 1] if matched else rubrics.key_for(wanted, ref.occurrence)
        if ref.occurrence > 1 and not matched:
            note(_REPEATED, self._about(wanted))
        elif len(same) > 1 and ref.occurrence == 1:
            last = ref._replace(occurrence=len(same))
            if not any(other.ref == last for other in records):
                note(_AMBIGUOUS, self._about(wanted))
