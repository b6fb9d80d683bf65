"""The queue for rulings, in words."""

from collections.abc import Sequence

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marking.marks import RaterMark
from onemb_desktop.domain.team.disputes import Dispute, DisputeCause
from onemb_desktop.domain.terms import MarkKind
from onemb_desktop.summaries.parts.answers import answer_names
from onemb_desktop.summaries.parts.numerals import count
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone


def _cause(cause: DisputeCause) -> str:
    return {
        DisputeCause.RULINGS_DIFFER: tr("Rulings differ"),
        DisputeCause.CONFLICT: tr("The expert gave two answers"),
        DisputeCause.TIE: tr("Experts are tied"),
        DisputeCause.UNSURE: tr("Marked unsure"),
    }[cause]


def progress(queue: Sequence[Dispute]) -> str:
    settled = sum(one.settled for one in queue)
    return tr("{done:,} of {all:,} ruled, {left:,} waiting", done=settled, all=len(queue), left=len(queue) - settled)


def lead(queue: Sequence[Dispute]) -> Lead:
    basis = tr("A ruling changes the reference, and never the agreement among experts.")
    if not queue:
        return Lead(tr("Nothing needs a ruling."), tr("Ties and unsure marks gather here as marks come in."), basis)
    return Lead(progress(queue), "", basis)


def columns() -> tuple[Column, ...]:
    return Column(tr("Criterion")), Column(tr("Task")), Column(tr("Why it is here")), Column(tr("Ruling"))


def row(one: Dispute) -> tuple[Cell, ...]:
    """It tells nobody's answer, so reading the list costs no blindness."""
    return (
        Cell(one.text or tr("Criterion {id}", id=one.criterion_key)),
        Cell(one.task),
        Cell(_cause(one.cause)),
        Cell("✓ " + tr("Ruled"), tone=Tone.GOOD) if one.settled else Cell(tr("Waiting"), tone=Tone.MUTED),
    )


def table(queue: Sequence[Dispute]) -> Table:
    """With the keys that a file of rulings must give."""
    titles = (
        tr("Task"),
        tr("Model"),
        tr("Condition"),
        tr("Sample"),
        tr("Criterion"),
        tr("Why it is here"),
        tr("Ruling"),
    )
    rows = tuple(
        (
            Cell(one.task),
            Cell(one.model),
            Cell(one.condition),
            count(one.sample),
            Cell(one.criterion_key),
            *row(one)[2:],
        )
        for one in queue
    )
    return Table(tr("Rulings"), tuple(map(Column, titles)), rows)


def headings(said: Sequence[RaterMark], *, penalty: bool) -> list[str]:
    """For what was said under numbers in place of names."""
    found = []
    for one in said:
        if one.kind is MarkKind.RULING:
            who = tr("Another ruling") if one.rater else tr("Your ruling")
        elif sum(other.rater == one.rater for other in said) > 1:
            who = tr("Expert {n}, in one copy", n=one.rater)
        else:
            who = tr("Expert {n}", n=one.rater)
        found.append(f"{who}: {answer_names(penalty)[one.mark.answer]}")
    return found


def blindness_warning() -> Lead:
    return Lead(
        tr("You have not marked this response yourself."),
        tr(
            "Once you have read colleagues' marks on a response, your own later marks on it are not blind, and are"
            " left out of the agreement figures. Your rulings still count."
        ),
    )
