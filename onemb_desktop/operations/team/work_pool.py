"""The work that an assignment draws on: what there is, who may take it, and who has it already."""

import random
from collections.abc import Iterable, Set
from typing import NamedTuple

from onemb_desktop.analysis.team.authorship import is_chinese
from onemb_desktop.domain.team.assignments import Assignment, Expert, Language, WorkSource
from onemb_desktop.domain.terms import RaterId, RaterKind, ResponseId, TaskId, name_key
from onemb_desktop.operations.agreement.samples import draw_sample
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.store import raters
from onemb_desktop.store.agreement import samples
from onemb_desktop.store.judging import scope
from onemb_desktop.store.marking import remarks
from onemb_desktop.store.team import assigned_work, candidates
from onemb_desktop.store.team.assigned_work import AssignedItem, ExpertAndSubject
from onemb_desktop.store.value.hours_sample import read_hours_sample


class ChosenWork(NamedTuple):
    responses: list[ResponseId]
    """To mark."""
    tasks: list[TaskId]
    """To estimate."""


class Ledger:
    """One kind of work, marking or estimating: what is in the experts' packets, and what they have done."""

    def __init__(self, sent: Iterable[AssignedItem], done: Set[ExpertAndSubject], reassigning: int | None) -> None:
        """Index the work that was sent. `reassigning` is the number of a packet whose work is being handed on."""
        expected = [item for item in sent if not item.released]
        self._in_reassigned_packet = [item for item in expected if item.packet == reassigning]
        self._in_other_packets = [item for item in expected if item.packet != reassigning]
        self._done = done

    def _unfinished(self, items: list[AssignedItem]) -> list[AssignedItem]:
        return [item for item in items if (item.rater, item.subject) not in self._done]

    def to_hand_on(self) -> list[AssignedItem]:
        """List what the reassigned packet has left unfinished."""
        return self._unfinished(self._in_reassigned_packet)

    def in_hand(self) -> list[AssignedItem]:
        """List what the other packets still ask for."""
        return self._unfinished(self._in_other_packets)

    def covered(self) -> set[ExpertAndSubject]:
        """Pair each expert with what they have done, or have in one of the other packets."""
        return {(item.rater, item.subject) for item in self._in_other_packets}.union(self._done)


def _takes(expert: Expert, domain: str, language: Language) -> bool:
    has_language = not expert.languages or language in expert.languages
    has_domain = not expert.domains or name_key(domain) in map(name_key, expert.domains)
    return has_language and has_domain


class WorkPool:
    """A project's work, as one assignment sees it. Making one adds the assignment's new experts to the project."""

    def __init__(self, project: OpenProject, assignment: Assignment) -> None:
        db = project.db
        self._project = project
        self._assignment = assignment
        self._topics = candidates.task_topics(db)
        self._declined = remarks.all_declined(db)
        self.experts: dict[RaterId, Expert] = {
            raters.ensure(db, expert.name, RaterKind.EXPERT).id: expert for expert in assignment.experts
        }
        self.markable = candidates.markable(db)
        self.marking = Ledger(assigned_work.responses_sent(db), assigned_work.responses_finished(db), assignment.packet)
        self.estimating = Ledger(assigned_work.tasks_sent(db), assigned_work.tasks_estimated(db), assignment.packet)

    def experts_for(self, task: TaskId) -> frozenset[int]:
        """Find the assignment's experts who have a task's domain and language, and have not declined it."""
        topic = self._topics[task]
        language = Language.CHINESE if is_chinese(topic.opening) else Language.ENGLISH
        able = [rater for rater, expert in self.experts.items() if _takes(expert, topic.domain, language)]
        return frozenset(rater for rater in able if (rater, task) not in self._declined)

    def choose(self, dice: random.Random) -> ChosenWork:
        """Pick the work that the assignment asks for, drawing a sample first if it asks for that."""
        if self._assignment.source is WorkSource.UNFINISHED:
            return self._unfinished_work()
        sample = self._sample(dice)
        responses = self._responses_in_scope(sample)
        drawn_for_hours = read_hours_sample(self._project.db).drawn
        if drawn_for_hours and self._assignment.source is WorkSource.SAMPLE:
            tasks = [task for task in self._tasks_in_scope() if task in drawn_for_hours]
        elif sample or self._assignment.scope.model:
            tasks = sorted({self.markable[response].task for response in responses})
        else:
            tasks = self._tasks_in_scope()
        return ChosenWork(responses if self._assignment.marks else [], tasks if self._assignment.hours else [])

    def _to_hand_on(self, ledger: Ledger) -> list[int]:
        items = ledger.to_hand_on()
        if self._assignment.declined_only:
            items = [item for item in items if (item.rater, item.task) in self._declined]
        return [item.subject for item in items]

    def _unfinished_work(self) -> ChosenWork:
        responses = [ResponseId(response) for response in self._to_hand_on(self.marking) if response in self.markable]
        tasks = [TaskId(task) for task in self._to_hand_on(self.estimating)]
        return ChosenWork(responses, tasks)

    def _sample(self, dice: random.Random) -> Set[ResponseId]:
        """Return the responses that are drawn now, or else the whole sample; none if the work is from elsewhere."""
        if self._assignment.source is not WorkSource.SAMPLE:
            return frozenset()
        drawn_before = samples.drawn(self._project.db)
        if self._assignment.draw is None:
            return drawn_before
        draw_sample(self._project, self._assignment.draw, dice=dice)
        return samples.drawn(self._project.db) - drawn_before

    def _responses_in_scope(self, sample: Set[ResponseId]) -> list[ResponseId]:
        """List the markable responses that are in the sample or, with no sample, whose tasks are not excluded."""
        in_scope = scope.responses(self._project.db, self._assignment.scope)
        markable = [response for response in in_scope if response in self.markable]
        if sample:
            return [response for response in markable if response in sample]
        return [response for response in markable if not self._topics[self.markable[response].task].excluded]

    def _tasks_in_scope(self) -> list[TaskId]:
        in_scope = scope.tasks(self._project.db, self._assignment.scope)
        return [task for task in in_scope if not self._topics[task].excluded]
