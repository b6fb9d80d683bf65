"""Each judge's finding."""

from dataclasses import replace

from onemb_desktop.analysis.agreement.audit import Agreement, Finding, JudgeAudit, Reservation
from onemb_desktop.analysis.agreement.cases import Pick, Which
from onemb_desktop.analysis.agreement.pairing import ENOUGH_TASKS
from onemb_desktop.analysis.agreement.sample_size import ASSUMED_DESIGN_EFFECT, ASSUMED_KAPPA, ASSUMED_SECONDS, Needed
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.parts.charts import IntervalChart
from onemb_desktop.summaries.parts.numerals import cell, count, fixed, in_words, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Lead, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import caveat, whose


def _qualified(judge: JudgeAudit) -> str:
    words = {
        Reservation.CLEAR_CASES_ONLY: tr("on the clear cases only"),
        Reservation.NOT_ON_PENALTIES: tr("except on penalties"),
        Reservation.NOT_ON_REWARDS: tr("except on rewards"),
        Reservation.NO_BETTER_THAN_BASELINE: tr("but no better than a judge that never reads the response"),
    }
    return tr(", ").join(words[one] for one in judge.qualifications)


def _about(marks: int) -> str:
    """To two figures, rounded up."""
    step = 10 ** max(len(str(marks)) - 2, 0)
    return f"{-(-marks // step) * step:,}"


def _to_settle(needed: Needed) -> str:
    if needed.marks is None or needed.hours is None:
        return tr("It is too close to the bar to settle.")
    hours = fixed(max(needed.hours, 0.1), 1 if needed.hours < 10 else 0)
    parts = [
        tr(
            "About {marks} more marks, or {hours} expert hours, should settle it.",
            marks=_about(needed.marks),
            hours=hours,
        )
    ]
    if needed.assumed:
        parts.append(
            tr(
                "That assumes κ {kappa}, half yes, and a design effect of {effect:g}.",
                kappa=ASSUMED_KAPPA,
                effect=ASSUMED_DESIGN_EFFECT,
            )
        )
    if not needed.pace_measured:
        parts.append(tr("The hours assume {seconds:g} seconds a mark.", seconds=ASSUMED_SECONDS))
    return " ".join(parts)


def _sentence(judge: JudgeAudit) -> str:
    if judge.finding is Finding.FALLS_SHORT:
        return tr("{judge} falls short of the bar.", judge=judge.judge)
    if judge.finding is Finding.NOT_ENOUGH:
        return tr("There are not enough marks yet to tell whether {judge} meets the bar.", judge=judge.judge)
    if judge.qualifications:
        return tr("{judge} meets the bar, {qualifications}.", judge=judge.judge, qualifications=_qualified(judge))
    return tr("{judge} meets the bar.", judge=judge.judge)


def size(judge: JudgeAudit) -> str:
    marks, tasks = trn("{n} mark", "{n} marks", judge.n), trn("{n} task", "{n} tasks", judge.tasks)
    return tr("Based on {marks} in {tasks}.", marks=marks, tasks=tasks)


def lead(result: Agreement, judge: JudgeAudit | None = None) -> Lead:
    """About one judge; by default the best."""
    if not result.judges:
        advice = tr("Run a judge, or import its verdicts, to compare them with experts' marks.")
        return Lead(tr("There is no judge to audit yet."), advice)
    judge = judge or result.judges[0]
    settle = _to_settle(judge.needed) if judge.needed else ""
    if not judge.n:
        return Lead(
            tr("{judge} cannot be audited yet.", judge=judge.judge),
            judge.kappa.reason or "",
            f"{settle} {_left_out(judge)}".strip(),
        )
    bar = fixed(result.bar) if round(result.bar, 2) == result.bar else plain(result.bar)
    figures = tr("It agrees with the experts at κ {kappa}; the bar is {bar}.", kappa=in_words(judge.kappa), bar=bar)
    if judge.kappa.value is None:
        figures = tr("κ is undefined.")
    sentence, cautions = _sentence(judge), [*judge.warnings, *map(caveat, result.caveats)]
    if result.provisional:
        sentence = tr("Provisionally: {finding}", finding=sentence)
        left = result.sample.drawn - result.sample.finished
        cautions.append(
            tr(
                "Responses of the drawn sample still to mark: {n:,}. Stopping at a good look would flatter the judge.",
                n=left,
            )
        )
    faults, reviewed = judge.penalties.both_yes + judge.penalties.reference_only, judge.kappa_after_review
    basis = (
        judge.kappa.reason,
        judge.tasks < ENOUGH_TASKS and tr("A finding needs marks in {n} tasks.", n=ENOUGH_TASKS),
        settle,
        size(judge),
        whose(result.basis),
        result.experts.alpha.value is not None
        and tr(
            "The project's experts agree with each other at α {alpha}.", alpha=fixed(result.experts.alpha.value or 0)
        ),
        faults
        and tr("It caught {caught:,} of the experts' {all:,} penalties.", caught=judge.penalties.both_yes, all=faults),
        reviewed != judge.kappa
        and reviewed.value is not None
        and tr("After review κ is {kappa}; the finding rests on blind marks.", kappa=in_words(reviewed)),
        _left_out(judge),
    )
    return Lead(sentence, figures, " ".join(part for part in basis if isinstance(part, str) and part), tuple(cautions))


def _left_out(judge: JudgeAudit) -> str:
    parts = [
        (
            judge.held_out_tasks,
            trn("{n} task that it was tuned on", "{n} tasks that it was tuned on", judge.held_out_tasks),
        ),
        (judge.ties, trn("{n} tie", "{n} ties", judge.ties)),
        (judge.unsure, tr("{n:,} on which the experts were unsure", n=judge.unsure)),
        (judge.unscored, tr("{n:,} that the judge left unscored", n=judge.unscored)),
        (judge.unjudged, tr("{n:,} not yet judged", n=judge.unjudged)),
        (judge.unmarked, tr("{n:,} with no expert's blind mark", n=judge.unmarked)),
    ]
    listed = tr(", ").join(text for n, text in parts if n)
    return tr("Left out: {parts}.", parts=listed) if listed else ""


def _finding(judge: JudgeAudit) -> Cell:
    if judge.finding is Finding.MEETS:
        return Cell(
            tr("Meets it, {qualifications}", qualifications=_qualified(judge))
            if judge.qualifications
            else tr("Meets it"),
            tone=Tone.GOOD,
        )
    if judge.finding is Finding.FALLS_SHORT:
        return Cell(tr("Falls short"), tone=Tone.BAD)
    if judge.needed and judge.needed.marks:
        return Cell(tr("About {marks} more marks needed", marks=_about(judge.needed.marks)))
    return Cell(tr("Too close to the bar to settle"))


def name(judge: JudgeAudit) -> Cell:
    if not judge.held_out_tasks:
        return Cell(judge.judge)
    return Cell(
        judge.judge,
        tr("(tuned)"),
        reason=tr("A tuned judge is measured without the tuning tasks, and all are ranked without them."),
    )


def judges(result: Agreement) -> Table:
    columns = (
        Column(tr("Judge")),
        Column(tr("Finding"), tr("A judge meets the bar when the whole interval for κ does, over at least ten tasks.")),
        Column(
            tr("κ (95% interval)"), tr("Agreement with the experts beyond chance: 0 is chance and 1 is perfect."), True
        ),
        Column(tr("Macro-F1"), tr("How well the judge finds both the yes and the no marks, from 0 to 1."), True),
        Column(
            tr("Bias Index"), tr("The gap between the models that the judge treats best and worst. 0 is even."), True
        ),
        Column(tr("Marks"), tr("Criteria with both the experts' blind answer and the judge's verdict."), True),
        Column(
            tr("Unscored"),
            tr("Marked criteria on which the judge gave no usable verdict. They never count as no."),
            True,
        ),
    )
    rows = tuple(
        (
            name(j),
            _finding(j),
            cell(j.kappa),
            replace(cell(j.macro_f1), aside=""),
            cell(j.bias_index),
            count(j.n, Pick(j.judge, Which.PAIRED)),
            count(j.unscored, Pick(j.judge, Which.UNSCORED)),
        )
        for j in result.judges
    )
    return Table(tr("Judges"), columns, rows)


def kappa_chart(result: Agreement) -> IntervalChart:
    rows = tuple(
        (j.judge, j.kappa, Tone.BAD if j.finding is Finding.FALLS_SHORT else Tone.ACCENT) for j in result.judges
    )
    return IntervalChart(tr("Against the bar"), tr("κ; the dashed line is the bar"), rows, result.bar, include=(1,))
