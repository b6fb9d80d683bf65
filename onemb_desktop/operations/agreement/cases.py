"""Reading the marks behind a count, and settling disagreements. What is read here is no longer blind."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from onemb_desktop.analysis.agreement.cases import Case, Pick, select_cases
from onemb_desktop.analysis.scores.drill_down import TracedResponse, trace_responses
from onemb_desktop.domain.agreement import CriterionWording
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.team.disputes import Dispute
from onemb_desktop.domain.terms import Answer, CriterionId, MarkKind, RaterKind, ResponseId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.whose_marks import default_rater
from onemb_desktop.store import evidence, raters
from onemb_desktop.store.agreement import cases as stored_cases
from onemb_desktop.store.marking import mark_log, own_work
from onemb_desktop.store.marking.exposure import is_blind, record_exposure
from onemb_desktop.store.marking.mark_log import MarkCell, NewEntry
from onemb_desktop.store.tasks import attachments, tasks
from onemb_desktop.summaries.parts.links import DrillDown

OnResponse = Case | TracedResponse | Dispute
"""A row of a list that gives away marks on one response."""


class FoundCases(NamedTuple):
    cases: list[Case]
    wordings: dict[CriterionId, CriterionWording]
    """Of each criterion among them."""
    withheld: int = 0
    """The further cases on held-out tasks."""
    earlier: str = ""
    """The earlier version of the judge to show beside each case."""


@dataclass(frozen=True)
class CaseDetails:
    """All that a reader needs to settle one criterion of one response."""

    sheet: MarkingSheet
    files: Files
    criterion: Criterion
    said: list[RaterMark]
    """The marks, verdicts and rulings on it."""


def responses_behind(
    project: OpenProject, link: DrillDown, rater: str | None, *, missing_is_no: bool = False
) -> list[TracedResponse]:
    """List the responses behind a figure, scored by `rater`; with None, by the project's default."""
    facts = evidence.read(project.db)
    return trace_responses(
        facts,
        default_rater(facts) if rater is None else rater,
        missing_is_no=missing_is_no,
        models=link.models,
        tasks=link.tasks,
        criterion=link.criterion,
        criterion_type=link.criterion_type,
        scores=link.scores,
        passes=link.passes,
        incomplete=link.incomplete,
    )


def find_cases(project: OpenProject, pick: Pick) -> FoundCases:
    """Return the cases that are picked, in the order of `select_cases`, with their wordings."""
    with project.db.read():
        cases = select_cases(evidence.read(project.db), pick)
        held_out = sum(case.held_out for case in cases)
        if pick.shows_errors:
            cases = [case for case in cases if case.held_out == pick.held_out]
        wordings = stored_cases.wordings(project.db, {case.criterion for case in cases})
    return FoundCases(cases, wordings, withheld=held_out if pick.shows_errors and not pick.held_out else 0)


def still_to_mark(project: OpenProject, reader: str, listed: Sequence[OnResponse]) -> set[ResponseId]:
    """Return those of the listed responses that the reader could still mark blind, now or once they are approved."""
    db = project.db
    with db.read():
        markable = {item.response for item in own_work.readable(db)}
        awaiting_approval = {unapproved.response for unapproved in tasks.awaiting_approval(db)}
        responses = {row.response for row in listed} & (markable | awaiting_approval)
        expert = raters.find(db, reader)
        if expert is None:
            return responses
        finished = {
            begun.response for begun in tasks.begun_responses(db) if begun.finished and begun.rater == expert.id
        }
        return {response for response in responses - finished if is_blind(db, expert.id, response)}


def record_seen(project: OpenProject, reader: str, listed: Sequence[OnResponse], *, verdicts: bool = True) -> None:
    """Record that the reader has seen the marks on these responses, unless the project is read-only.

    Without `verdicts`, the reader saw only colleagues' marks, and may still rule blind.
    """
    if not project.writable:
        return
    with project.db.write():
        expert = raters.ensure(project.db, reader, RaterKind.EXPERT)
        for response in {row.response for row in listed}:
            record_exposure(project.db, expert.id, response, verdict=verdicts)


def open_case(
    project: OpenProject, reader: str, case: Case | Dispute, *, verdicts: bool = True, later_runs: bool = False
) -> CaseDetails:
    """Read a case, and record that the reader has seen it. Without `verdicts`, those of judges are left out.

    With `later_runs`, a judge's verdicts in all its runs are read.
    """
    record_seen(project, reader, [case], verdicts=verdicts)
    db = project.db
    with db.read():
        expert = raters.find(db, reader)
        sheet = own_work.sheet(db, expert.id if expert else None, case.response)
        criterion = next((criterion for criterion in sheet.task.rubric if criterion.id == case.criterion), None)
        if criterion is None:
            raise InputError(tr("This criterion has been removed from its task."))
        marks = stored_cases.marks_by_criterion(db, case.response, later_runs=later_runs).get(case.criterion, [])
        if not verdicts:
            marks = [mark for mark in marks if mark.rater_kind is RaterKind.EXPERT]
        return CaseDetails(sheet, attachments.of_response(db, case.response), criterion, marks)


def rule(project: OpenProject, reader: str, dossier: CaseDetails, answer: Answer, note: str = "") -> None:
    """Record the reader's ruling or, with CLEARED, take it back.

    Once its author has seen a verdict, a ruling cannot change the finding.
    """
    db = project.db
    response = dossier.sheet.response
    criterion = dossier.criterion
    with db.write():
        own_work.check_still_there(db, response, criterion.id, dossier.sheet.digest)
        expert = raters.ensure(db, reader, RaterKind.EXPERT)
        cell = MarkCell(expert.id, response, criterion.id, criterion.revision, MarkKind.RULING.value)
        blind = is_blind(db, expert.id, response, MarkKind.RULING)
        mark_log.append(db, db.sitting(), [NewEntry(cell, answer, blind, note=note)])
