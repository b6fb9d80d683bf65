"""What a judge can be used for: an answer for each use, why, and what would settle or mend it."""

from dataclasses import replace
from typing import NamedTuple

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.fitness.uses import (
    Fitness,
    Use,
)
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement.reasons.from_scores import for_passing, for_ranking, for_scores
from onemb_desktop.summaries.agreement.reasons.marking import for_marking
from onemb_desktop.summaries.agreement.reasons.why import Why, mend_drift
from onemb_desktop.summaries.parts.numerals import in_words, per_hundred
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone


class UseRow(NamedTuple):
    use: Use
    title: str
    answer: Cell
    reason: str
    remedy: str
    """Empty where the answer is yes."""


def use_titles() -> dict[Use, str]:
    return {
        Use.MARKING: tr("Marking criteria"),
        Use.RANKING: tr("Ranking models"),
        Use.SCORES: tr("Reporting scores"),
        Use.PASSING: tr("Passing or failing"),
    }


def answer_cell(fitness: Fitness) -> Cell:
    cells = {
        Fitness.YES: Cell("✓ " + tr("Yes"), tone=Tone.GOOD),
        Fitness.QUALIFIED: Cell("! " + tr("With exceptions"), tone=Tone.CAUTION),
        Fitness.UNSETTLED: Cell("? " + tr("Not settled"), tone=Tone.MUTED),
        Fitness.NO: Cell("× " + tr("No"), tone=Tone.BAD),
    }
    return replace(cells[fitness], order=list(Fitness).index(fitness))


def use_row(result: Agreement, judge: JudgeAudit, use: Use) -> UseRow:
    explain = {Use.MARKING: for_marking, Use.RANKING: for_ranking, Use.SCORES: for_scores, Use.PASSING: for_passing}[
        use
    ]
    why = explain(result, judge)
    if judge.uses[use] is not judge.uses_as_audited[use]:
        why = _after_change(judge, use, why)
    return UseRow(use, use_titles()[use], answer_cell(judge.uses[use]), why.reason, why.remedy)


def _after_change(judge: JudgeAudit, use: Use, as_audited: Why) -> Why:
    """Explain an answer that a change of the judge's model has taken back."""
    recheck = judge.drift.recheck
    if use is Use.SCORES and recheck and judge.drift.now_misscores:
        gap = in_words(recheck.after.score_gap, per_hundred)
        return Why(
            tr("Checked again, its scores differ from the experts' by {gap} points.", gap=gap), mend_drift(judge)
        )
    return Why(tr("It was fit for this when it was audited. {reason}", reason=as_audited.reason), mend_drift(judge))


def use_rows(result: Agreement, judge: JudgeAudit) -> list[UseRow]:
    return [use_row(result, judge, use) for use in judge.uses]


def uses_table(result: Agreement, judge: JudgeAudit) -> Table:
    columns = (Column(tr("Use")), Column(tr("Answer")), Column(tr("Why, and what to do")))
    rows = tuple(
        (Cell(row.title), row.answer, Cell(f"{row.reason} {row.remedy}".strip())) for row in use_rows(result, judge)
    )
    return Table(tr("What it can be used for"), columns, rows)
