"""Where a judge fails: its blind spots."""

from typing import NamedTuple

from onemb_desktop.analysis.agreement.cases import Pick, pick_behind
from onemb_desktop.analysis.agreement.fitness.blind_spots import CriterionBlindSpot
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.terms import Answer
from onemb_desktop.summaries.parts.answers import answer_name
from onemb_desktop.summaries.parts.numerals import in_words
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


class Failure(NamedTuple):
    subject: str
    """The criterion or the domain."""
    sentence: str
    marks: Pick


def failures(judge: JudgeAudit) -> list[Failure]:
    found = [
        Failure(f"“{spot.criterion}”", describe_miss(spot), pick_behind(judge.judge, spot))
        for spot in judge.blind_spots.criteria
    ]
    for domain in judge.blind_spots.domains:
        sentence = tr(
            "It falls short here: κ {kappa} on {tasks}.",
            kappa=in_words(domain.kappa),
            tasks=trn("{n} task", "{n} tasks", domain.tasks),
        )
        found.append(Failure(tr("Domain: {name}", name=domain.name), sentence, pick_behind(judge.judge, domain)))
    return found


def describe_miss(spot: CriterionBlindSpot) -> str:
    counts = {"marks": spot.marks, "missed": spot.missed}
    if spot.penalty and spot.answer is Answer.YES:
        return tr(
            "The experts found this fault in {marks:,} responses, and the judge missed {missed:,} of them.", **counts
        )
    answer = answer_name(spot.answer, spot.scale, penalty=spot.penalty)
    if spot.scale.is_yes_no:
        return tr(
            "The experts answered “{answer}” on {marks:,} responses, and the judge said the opposite on {missed:,}.",
            answer=answer,
            **counts,
        )
    return tr(
        "The experts answered “{answer}” on {marks:,} responses, and the judge missed that on {missed:,}.",
        answer=answer,
        **counts,
    )


def table(judge: JudgeAudit) -> Table:
    columns = (Column(tr("Criterion or domain")), Column(tr("What goes wrong")))
    rows = tuple((Cell(failure.subject), Cell(failure.sentence, link=failure.marks)) for failure in failures(judge))
    return Table(tr("Where it fails"), columns, rows)
