"""Reading the marks into arrays, for the evidence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from onemb_desktop.domain.evidence import NO_PARENT, Bools, Ints, Marks, RaterFacts
from onemb_desktop.domain.terms import Answer, CriterionId, RaterId, TaskId
from onemb_desktop.store.answers import RECORDED
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging.versions import versions_of_verdicts

_ABSENT = NO_PARENT
"""The position of an id that is not there, such as the parent of a criterion at the top of its rubric."""

# Python's cost is per value read, so a mark's nine columns travel packed into three numbers.
_BITS_OF_A_CRITERION_ID = 32
_BITS_OF_A_CODE = max(Answer).bit_length()
_CODE_COLUMNS = ("kind", "answer", "blind_answer", "provenance", "blind_provenance")
_SHIFT_OF_CODE = {column: _BITS_OF_A_CODE * place for place, column in enumerate(_CODE_COLUMNS)}
_SHIFT_OF_RATER_ID = _BITS_OF_A_CODE * len(_CODE_COLUMNS)


class CriterionRow(NamedTuple):
    id: CriterionId
    task: TaskId
    parent: int
    """0, which is nobody's id, at the top of a rubric."""
    revision: int
    leaf: bool
    weight: float
    types: str
    scale: str
    key: str
    text: str


class MarkReader:
    """Reads the standing marks and rulings that are on the current wording of a leaf."""

    def __init__(
        self,
        db: Database,
        criteria: Sequence[CriterionRow],
        response_ids: Sequence[int],
        raters: Mapping[RaterId, RaterFacts],
    ) -> None:
        self._db = db
        self._criteria = criteria
        self._criterion_ids = [row.id for row in criteria]
        self._response_ids = response_ids
        self._raters = raters

    def first_run(self) -> Marks:
        """Read the experts' marks, and the judges' first verdicts."""
        marks = self._read("repeat = 1")
        if any(len(rater.versions) > 1 for rater in self._raters.values()):
            return replace(marks, version=self._versions_of(marks))
        return marks

    def later_runs(self) -> Marks | None:
        """Read the verdicts of each judge's last run, where that is not its first. None if there is no such run."""
        runs = [f"({id_}, {rater.later_run.number})" for id_, rater in self._raters.items() if rater.later_run]
        return self._read(f"(rater_id, repeat) IN (VALUES {', '.join(runs)})") if runs else None

    def _read(self, condition: str) -> Marks:
        packed_codes = " | ".join(f"({column} << {shift})" for column, shift in _SHIFT_OF_CODE.items())
        cells, revisions, codes = _read_integer_columns(
            self._db,
            f"SELECT (response_id << {_BITS_OF_A_CRITERION_ID}) | criterion_id, revision,"
            f" (rater_id << {_SHIFT_OF_RATER_ID}) | {packed_codes} FROM current"
            f" WHERE {condition} AND (answer IN {RECORDED} OR blind_answer IN {RECORDED})",
        )
        criterion = positions(_lowest_bits(cells, _BITS_OF_A_CRITERION_ID), among=self._criterion_ids)
        counted = self._is_on_current_leaf(criterion, revisions)
        counted_codes = codes[counted]

        def unpack(column: str) -> Ints:
            return _lowest_bits(counted_codes >> _SHIFT_OF_CODE[column], _BITS_OF_A_CODE)

        return Marks(
            response=positions(cells[counted] >> _BITS_OF_A_CRITERION_ID, among=self._response_ids),
            criterion=criterion[counted],
            rater=positions(counted_codes >> _SHIFT_OF_RATER_ID, among=list(self._raters)),
            kind=unpack("kind"),
            answer=unpack("answer"),
            blind_answer=unpack("blind_answer"),
            provenance=unpack("provenance"),
            blind_provenance=unpack("blind_provenance"),
        )

    def _is_on_current_leaf(self, criterion: Ints, marked_revision: Ints) -> Bools:
        """Say of each mark whether its criterion is still there, is a leaf, and is worded as when it was marked."""
        revision = np.array([row.revision for row in self._criteria], np.int64)
        is_leaf = np.array([row.leaf for row in self._criteria], bool)
        is_there = criterion != _ABSENT
        position = criterion[is_there]
        counted = np.zeros(len(criterion), bool)
        counted[is_there] = is_leaf[position] & (revision[position] == marked_revision[is_there])
        return counted

    def _versions_of(self, marks: Marks) -> Ints:
        """Return each mark's position among its rater's versions, for the raters who have several."""
        versions = np.full(len(marks.rater), _ABSENT)
        for rater, (rater_id, facts) in enumerate(self._raters.items()):
            if len(facts.versions) < 2:
                continue
            position_of = {version.name: position for position, version in enumerate(facts.versions)}
            version_by_ids = {
                (verdict.response, verdict.criterion): position_of.get(verdict.version, _ABSENT)
                for verdict in versions_of_verdicts(self._db, rater_id)
            }
            own = marks.rater == rater
            response_ids = np.take(self._response_ids, marks.response[own]).tolist()
            criterion_ids = np.take(self._criterion_ids, marks.criterion[own]).tolist()
            versions[own] = [version_by_ids.get(ids, _ABSENT) for ids in zip(response_ids, criterion_ids, strict=True)]
        return versions


def _read_integer_columns(db: Database, sql: str) -> Ints:
    """Run a query of whole numbers, and return a matrix with a row for each of its columns."""
    cursor = db.run(sql)
    return np.fromiter(chain.from_iterable(cursor), np.int64).reshape(-1, len(cursor.description)).T


def _lowest_bits(numbers: Ints, bits: int) -> Ints:
    return numbers & ((1 << bits) - 1)


def positions(ids: Sequence[int] | Ints, among: Sequence[int]) -> Ints:
    """Return where each of the ids stands among the others, or _ABSENT."""
    wanted = np.asarray(ids, np.int64)
    known = np.asarray(among, np.int64)
    highest_id = max(wanted.max(initial=0), known.max(initial=0))
    position_of_id = np.full(highest_id + 1, _ABSENT, np.int64)
    position_of_id[known] = np.arange(len(known))
    return position_of_id[wanted]
