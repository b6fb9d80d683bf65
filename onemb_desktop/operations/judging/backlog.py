"""What a judge has yet to decide within a run's scope, and the calls that would decide it."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple, TypeVar

from onemb_desktop.domain.errors import GoneError
from onemb_desktop.domain.judging.judges import JudgeConfig
from onemb_desktop.domain.judging.runs import TRIAL_CALLS, Extent, RunScope
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.terms import DECIDED, Answer, CriterionId, RaterId, ResponseId
from onemb_desktop.llm.judge_prompt import judgeable_criteria
from onemb_desktop.operations.judging.pending_call import PendingCall, calls_about
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging import scope
from onemb_desktop.store.judging.unseen import unseen_verdicts
from onemb_desktop.store.judging.verdicts import read_answers
from onemb_desktop.store.marking import own_work

_Item = TypeVar("_Item")
CriteriaFilter = Callable[[ResponseId, list[Criterion]], list[Criterion]]
"""Narrows a response's undecided criteria."""


class UndecidedResponse(NamedTuple):
    sheet: MarkingSheet
    criteria: list[Criterion]
    """Those in scope on which the judge has no usable verdict. There is at least one."""
    all_failed_before: bool


def take_turns(sequences: Iterable[Iterable[_Item]]) -> Iterator[_Item]:
    """Give the first item of each sequence, then the second of each, and so on."""
    for turn in zip_longest(*sequences):
        yield from (item for item in turn if item is not None)


def _shuffle_key(id_: int) -> bytes:
    """Return a key that sorts ids in a shuffled order, the same every time."""
    return hashlib.blake2s(b"%d" % id_).digest()


class Backlog:
    """The responses in a run's scope. What is undecided on one is read afresh whenever it is asked for."""

    def __init__(self, db: Database, run_scope: RunScope, repeat: int) -> None:
        self._db = db
        self._repeat = repeat
        self._only_marked = run_scope.extent is Extent.MARKED
        self._chosen: dict[ResponseId, set[CriterionId]] | None = None
        with db.read():
            self.responses = scope.responses(db, run_scope)
            unseen = unseen_verdicts(db, repeat)
            self._unread = {verdict[:3] for verdict in unseen if verdict.is_unread}
            """The judge, response and criterion of each verdict that was given on unread files."""
        self._only_unread = run_scope.extent is Extent.UNREAD
        if self._only_unread:
            with_unread = {response for _, response, _ in self._unread}
            self.responses = [response for response in self.responses if response in with_unread]

    def answers(self, rater: RaterId, response: ResponseId) -> dict[CriterionId, Answer]:
        """Read a judge's answers, but for those that this run is to replace."""
        with self._db.read():
            answers = read_answers(self._db, rater, response, self._repeat)
        if not self._only_unread:
            return answers
        return {id_: answer for id_, answer in answers.items() if (rater, response, id_) not in self._unread}

    def note_replaced(self, rater: RaterId, response: ResponseId, criteria: Iterable[Criterion]) -> None:
        self._unread -= {(rater, response, criterion.id) for criterion in criteria}

    def undecided(self, rater: RaterId, responses: Iterable[ResponseId]) -> Iterator[UndecidedResponse]:
        """Give those of the responses that have anything undecided, reading each only when its turn comes."""
        for response in responses:
            if undecided := self._read_undecided(rater, response):
                yield undecided

    def _read_undecided(self, rater: RaterId, response: ResponseId) -> UndecidedResponse | None:
        """Return None where all is decided, or the response or its text has been withdrawn since the run began."""
        with self._db.read():
            try:
                sheet = own_work.sheet(self._db, None, response)
            except GoneError:
                return None
            if sheet.digest is None:
                return None
            answers = self.answers(rater, response)
            in_scope = self._criteria_in_scope(sheet)
        if self._only_unread:
            in_scope = [criterion for criterion in in_scope if (rater, response, criterion.id) in self._unread]
        criteria = [criterion for criterion in in_scope if answers.get(criterion.id) not in DECIDED]
        if not criteria:
            return None
        all_failed_before = all(criterion.id in answers for criterion in criteria)
        return UndecidedResponse(sheet, criteria, all_failed_before)

    def _criteria_in_scope(self, sheet: MarkingSheet) -> list[Criterion]:
        criteria = judgeable_criteria(sheet.task)
        if self._only_marked:
            allowed = scope.criteria_marked_by_experts(self._db, sheet.response)
        elif self._chosen is not None:
            allowed = self._chosen[sheet.response]
        else:
            return criteria
        return [criterion for criterion in criteria if criterion.id in allowed]

    def narrow_to_trial(self, rater: RaterId, *, whole_rubrics: bool) -> None:
        """Keep only a trial's worth of calls, spread over the responses in a fixed shuffle."""
        pairs_by_response = []
        for undecided in islice(self.undecided(rater, sorted(self.responses, key=_shuffle_key)), TRIAL_CALLS):
            ids = sorted((criterion.id for criterion in undecided.criteria), key=_shuffle_key)
            pairs_by_response.append([(undecided.sheet.response, id_) for id_ in ids])
        pairs = take_turns(pairs_by_response)
        if not whole_rubrics:  # each criterion is a call
            pairs = islice(pairs, TRIAL_CALLS)
        self.narrow_to(pairs)

    def narrow_to(self, cells: Iterable[tuple[ResponseId, CriterionId]]) -> None:
        """Keep only these criteria of these responses."""
        in_scope = set(self.responses)
        self._chosen = {}
        for response, criterion_id in cells:
            if response in in_scope:
                self._chosen.setdefault(response, set()).add(criterion_id)
        self.responses = list(self._chosen)

    def calls_by_response(
        self,
        rater: RaterId,
        config: JudgeConfig,
        responses: Sequence[ResponseId],
        only: CriteriaFilter | None = None,
        *,
        calculate: bool = True,
    ) -> Iterator[Iterator[PendingCall]]:
        """Give the calls that each response needs."""
        for undecided in self._untried_first(rater, responses):
            criteria = only(undecided.sheet.response, undecided.criteria) if only else undecided.criteria
            if criteria:
                yield calls_about(self._db, config, undecided.sheet, criteria, calculate=calculate)

    def _untried_first(self, rater: RaterId, responses: Sequence[ResponseId]) -> Iterator[UndecidedResponse]:
        """Put last the responses that have only failed before, so that they never hold up the rest."""
        failed_before = []
        for undecided in self.undecided(rater, responses):
            if undecided.all_failed_before:
                failed_before.append(undecided.sheet.response)
            else:
                yield undecided
        yield from self.undecided(rater, failed_before)
