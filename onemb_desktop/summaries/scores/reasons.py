"""What makes the difference between two models."""

from dataclasses import replace

from onemb_desktop.analysis.scores.leaderboard import Scores
from onemb_desktop.analysis.scores.reasons import Reason, ReasonKind, Reasons
from onemb_desktop.domain.errors import quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.parts.numerals import per_hundred
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.scores.model_cells import entrant_name, link_to_responses, task_count

_LONGEST_EXAMPLE = 26


def table(scores: Scores, reasons: Reasons) -> Table:
    first = entrant_name(reasons.first)
    second = entrant_name(reasons.second)
    points_help = tr(
        "How many points of the gap come from it. A plus favours {first}, and a minus {second}. Domains, types and"
        " criteria each divide the same gap, and none of these parts is tested.",
        first=first,
        second=second,
    )
    columns = (
        Column(tr("Where they differ")),
        Column(tr("Kind")),
        Column(tr("Points"), points_help, numeric=True),
        Column(tr("Example")),
    )
    title = tr(
        "What makes the difference: {first} against {second}, {gap} points in all",
        first=first,
        second=second,
        gap=per_hundred(reasons.gap),
    )
    return Table(title, columns, tuple(_row(scores, reasons, reason) for reason in reasons.reasons))


def _row(scores: Scores, reasons: Reasons, reason: Reason) -> tuple[Cell, ...]:
    kinds = {
        ReasonKind.DOMAIN: tr("Domain"),
        ReasonKind.CRITERION_TYPE: tr("Criterion type"),
        ReasonKind.CRITERION: tr("Criterion"),
    }
    title = reason.title or reason.task
    example = link_to_responses(scores, reasons.first, reasons.second, about=title, tasks=(reason.task,))
    return (
        Cell(reason.name or tr("No domain"), f"({task_count(reason.tasks)})" if reason.tasks else ""),
        Cell(kinds[reason.kind], tone=Tone.MUTED),
        Cell(per_hundred(reason.part), order=reason.part),
        Cell(quoted(title, _LONGEST_EXAMPLE), link=replace(example, shown_first=reason.criterion)),
    )
