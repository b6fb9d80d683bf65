"""What experts tell the lead, and what they have left, in words."""

from collections.abc import Sequence

from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.marking.remarks import Remark, RemarkKind
from onemb_desktop.summaries.parts.tables import Cell, Column, Table


def describe_remark(remark: Remark) -> str:
    """Say who made a remark, and on what."""
    task = remark.title or remark.task
    if remark.kind is RemarkKind.DECLINE:
        return tr("{name} declined “{task}”", name=remark.expert, task=task)
    if remark.kind is RemarkKind.MESSAGE:
        return tr("{name}, with packet {n}", name=remark.expert, n=remark.packet)
    return tr("{name}, on the response of {model} to “{task}”", name=remark.expert, model=remark.response, task=task)


def remarks_table(remarks: Sequence[Remark]) -> Table:
    columns = (Column(tr("From")), Column(tr("Comment")))
    return Table(
        tr("Comments"), columns, tuple((Cell(describe_remark(remark)), Cell(remark.text)) for remark in remarks)
    )


def loose_ends(*, left: int, unsure: int, flagged: int, declined: int) -> list[str]:
    """Give a phrase for each kind of thing that an expert has left open."""
    phrases = []
    if left:
        phrases.append(trn("{n} response left", "{n} responses left", left))
    if unsure:
        phrases.append(trn("{n} unsure mark", "{n} unsure marks", unsure))
    if flagged:
        phrases.append(trn("{n} flagged criterion", "{n} flagged criteria", flagged))
    if declined:
        phrases.append(trn("{n} task declined", "{n} tasks declined", declined))
    return phrases
