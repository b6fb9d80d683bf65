"""Reading the marks behind a count, and settling disagreements. What is read here is no longer blind."""

from collections.abc import Sequence
from dataclasses import dataclass

from onemb_desktop.analysis.agreement.cases import Case, Pick, cases
from onemb_desktop.analysis.scores.drill_down import Traced, trace
from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.importing.records import Files
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.marking.queue import MarkingSheet
from onemb_desktop.domain.tasks.task import Criterion
from onemb_desktop.domain.team.disputes import Dispute
from onemb_desktop.domain.terms import Answer, CriterionId, MarkKind, RaterKind, ResponseId
from onemb_desktop.operations.project.opening import OpenProject
from onemb_desktop.operations.results import default_rater
from onemb_desktop.store import evidence, raters
from onemb_desktop.store.agreement import cases as agreement_cases
from onemb_desktop.store.marking import mark_log, own_work
from onemb_desktop.store.marking.mark_log import MarkCell, NewEntry
from onemb_desktop.store.tasks import attachments, tasks
from onemb_desktop.summaries.parts.links import DrillDown

OnResponse = Case | Traced | Dispute


@dataclass(frozen=True)
class Dossier:
    sheet: MarkingSheet
    files: Files
    criterion: Criterion
    said: list[RaterMark]


@dataclass(frozen=True)
class Marked:
    """A response with all that every rater said of it."""

    sheet: MarkingSheet
    files: Files
    said: dict[CriterionId, list[RaterMark]]


def responses_behind(
    project: OpenProject, link: DrillDown, rater: str | None, *, missing_is_no: bool = False
) -> list[Traced]:
    """By `rater`, else by the reference or, where no expert has marked, the first judge."""
    facts = evidence.read(project.db)
    return trace(
        facts, default_rater(facts) if rater is None else rater, missing_is_no=missing_is_no, models=link.models,
        tasks=link.tasks, criterion=link.criterion, criterion_type=link.criterion_type, scores=link.scores,
        passes=link.passes, incomplete=link.incomplete,
    )  # fmt: skip


def open_response(project: OpenProject, reader: str, traced: Traced) -> Marked:
    record_seen(project, reader, [traced])
    db, response = project.db, traced.response
    with db.read():
        return Marked(
            own_work.sheet(db, None, response),
            attachments.of_response(db, response),
            agreement_cases.said(db, response),
        )


def find_cases(project: OpenProject, pick: Pick) -> tuple[list[Case], dict[CriterionId, tuple[str, str]]]:
    """With the id and text of each criterion among them."""
    with project.db.read():
        found = cases(evidence.read(project.db), pick)
        return found, agreement_cases.wordings(project.db, {case.criterion for case in found})


def still_to_mark(project: OpenProject, reader: str, found: Sequence[OnResponse]) -> set[ResponseId]:
    """Those of these responses that the reader could still mark blind."""
    db = project.db
    with db.read():
        me, readable = (
            raters.find(db, reader),
            {item.response for item in own_work.readable(db)} | {row[0] for row in tasks.held_back(db)},
        )
        responses = {case.response for case in found} & readable
        if me is None:
            return responses
        done = {response for rater, response, _, _, whole in tasks.progress(db) if whole and rater == me.id}
        return {response for response in responses - done if mark_log.is_blind(db, me.id, response)}


def blindness_at_stake(project: OpenProject, reader: str, found: Sequence[OnResponse]) -> int:
    return len(still_to_mark(project, reader, found))


def record_seen(project: OpenProject, reader: str, found: Sequence[OnResponse], *, verdicts: bool = True) -> None:
    """Without `verdicts`, the reader saw only colleagues' marks, and may still rule blind."""
    if project.writable:
        with project.db.write():
            me = raters.ensure(project.db, reader, RaterKind.EXPERT).id
            for response in {case.response for case in found}:
                mark_log.expose(project.db, me, response, verdict=verdicts)


def open_case(project: OpenProject, reader: str, case: Case | Dispute, *, verdicts: bool = True) -> Dossier:
    record_seen(project, reader, [case], verdicts=verdicts)
    db = project.db
    with db.read():
        me = raters.find(db, reader)
        sheet = own_work.sheet(db, me.id if me else None, case.response)
        criterion = next((one for one in sheet.task.rubric if one.id == case.criterion), None)
        if criterion is None:
            raise InputError(tr("This criterion has been removed from its task."))
        said = agreement_cases.said(db, case.response).get(case.criterion, [])
        return Dossier(
            sheet,
            attachments.of_response(db, case.response),
            criterion,
            [one for one in said if verdicts or one.rater_kind is RaterKind.EXPERT],
        )


def rule(project: OpenProject, reader: str, dossier: Dossier, answer: Answer, note: str = "") -> None:
    """A ruling, or with CLEARED the end of one. Once its author has seen a verdict, it cannot change the finding."""
    db, response, criterion = project.db, dossier.sheet.response, dossier.criterion
    with db.write():
        own_work.check_still_there(db, response, criterion.id, dossier.sheet.digest)
        me = raters.ensure(db, reader, RaterKind.EXPERT).id
        cell = MarkCell(me, response, criterion.id, criterion.revision, MarkKind.RULING.value)
        blind = mark_log.is_blind(db, me, response, MarkKind.RULING)
        mark_log.append(db, db.sitting(), [NewEntry(cell, answer, blind, note=note)])
