"""What a judge can be used for: an answer for each use, why, and what would settle or mend it."""

import math
from dataclasses import replace
from typing import NamedTuple

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING, Reservation
from onemb_desktop.analysis.agreement.fitness.leads import LeadCheck
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use, fitness_by_gap, misscored_models
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.sample_size import MarksNeeded, times_as_many
from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.agreement import corrected_scores, on_scales
from onemb_desktop.summaries.agreement.samples import assumed_agreement, assumed_pace
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.numerals import about_hours, fixed, in_a_hundred, in_words, per_hundred, plain
from onemb_desktop.summaries.parts.tables import Cell, Column, Table, Tone
from onemb_desktop.summaries.parts.whose_marks import model_name

_A_FEW_MORE = 1.5
"""Times as many marks."""


class UseRow(NamedTuple):
    use: Use
    title: str
    answer: Cell
    reason: str
    remedy: str
    """Empty where the answer is yes."""


class _Why(NamedTuple):
    reason: str
    remedy: str = ""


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
    explain = {Use.MARKING: _marking, Use.RANKING: _ranking, Use.SCORES: _scores, Use.PASSING: _passing}[use]
    why = explain(result, judge)
    return UseRow(use, use_titles()[use], answer_cell(judge.uses[use]), why.reason, why.remedy)


def use_rows(result: Agreement, judge: JudgeAudit) -> list[UseRow]:
    return [use_row(result, judge, use) for use in judge.uses]


def uses_table(result: Agreement, judge: JudgeAudit) -> Table:
    columns = (Column(tr("Use")), Column(tr("Answer")), Column(tr("Why, and what to do")))
    rows = tuple(
        (Cell(row.title), row.answer, Cell(f"{row.reason} {row.remedy}".strip())) for row in use_rows(result, judge)
    )
    return Table(tr("What it can be used for"), columns, rows)


def _write_bar(bar: float) -> str:
    return fixed(bar) if round(bar, 2) == bar else plain(bar)


def _more_marking(times: float | None, otherwise: str) -> str:
    if times is None:
        return otherwise
    if times <= _A_FEW_MORE:
        return tr("A few more marked responses should settle it.")
    return tr("About {n} times as many marked responses should settle it.", n=math.ceil(times))


def _needs_tasks() -> str:
    return tr("It takes responses that are marked throughout, in {n} tasks.", n=ENOUGH_TASKS_FOR_A_FINDING)


def _use_corrected_scores(judge: JudgeAudit) -> str:
    if corrected_scores.is_defined(judge):
        return tr("Use the corrected scores.")
    return tr("Use the experts' own marks, or have a random sample marked to correct its scores.")


# Marking criteria


def _marking(result: Agreement, judge: JudgeAudit) -> _Why:
    reason = kappa_against_bar(judge, result.bar)
    match judge.uses[Use.MARKING]:
        case Fitness.YES:
            return _Why(reason)
        case Fitness.QUALIFIED:
            exceptions = tr("It meets the bar, {qualifications}.", qualifications=_exceptions(judge))
            return _Why(f"{reason} {exceptions}", _mend_exceptions(judge))
        case Fitness.NO:
            return _Why(reason, tr("Read where it differs, then improve it or try another judge."))
        case _:
            return _Why(reason, how_to_settle(result, judge))


def kappa_against_bar(judge: JudgeAudit, bar: float) -> str:
    """Give the κ that the finding rests on, by its proper name."""
    kappa = judge.deciding_kappa
    if kappa.value is None:
        return tr("Agreement beyond chance (κ) cannot be measured. {reason}", reason=kappa.reason or "")
    is_strict = judge.settled_by.is_strict if judge.settled_by else judge.rests_on_strict
    if is_strict:
        name = tr("strict κ")
    elif judge.named_scale:
        name = tr("exact κ on {scale}", scale=scale_name(judge.named_scale))
    else:
        name = tr("weighted κ") if judge.ordered_scales else "κ"
    sentences = [
        tr(
            "Agreement beyond chance ({name}) is {kappa}, against a bar of {bar}.",
            name=name,
            kappa=in_words(kappa),
            bar=_write_bar(bar),
        )
    ]
    if judge.settled_by:
        sentences.append(tr("Settled at batch {batch} of {batches}.", batch=judge.settled_by.batch, batches=BATCHES))
    if judge.ordered_scales:
        sentences.append(on_scales.exact_kappas(judge))
    return " ".join(sentences)


def _exceptions(judge: JudgeAudit) -> str:
    words = {
        Reservation.CLEAR_CASES_ONLY: tr("on the clear cases only"),
        Reservation.NOT_ON_PENALTIES: tr("except on penalties"),
        Reservation.NOT_ON_REWARDS: tr("except on rewards"),
        Reservation.NO_BETTER_THAN_BASELINE: tr("but no better than a judge that never reads the response"),
        Reservation.NO_BETTER_SWAPPED: tr(
            "but it also scores κ {kappa} with the responses swapped, so it may not be reading them",
            kappa=fixed(judge.swapped.kappa.value or 0),
        ),
        Reservation.NOT_ON_A_SCALE: tr("but not on every scale"),
        Reservation.UNCHECKED_VERSION: tr("but not every version of its model is shown to"),
        Reservation.WORSE_WHEN_CHECKED_AGAIN: tr("but it did worse when checked again"),
    }
    parts = []
    if criteria := len({spot.criterion for spot in judge.blind_spots.criteria}):
        parts.append(trn("except on {n} criterion", "except on {n} criteria", criteria))
    if domains := len(judge.blind_spots.domains):
        parts.append(trn("except in {n} domain", "except in {n} domains", domains))
    parts += [words[reservation] for reservation in judge.qualifications]
    return tr("; ").join(parts)


def _mend_exceptions(judge: JudgeAudit) -> str:
    """Say what to do about the gravest exception."""
    reservations = set(judge.qualifications)
    if Reservation.WORSE_WHEN_CHECKED_AGAIN in reservations:
        return tr("Do not rely on its new verdicts. Copy the judge, and audit the copy.")
    if Reservation.UNCHECKED_VERSION in reservations:
        return tr("Check it again, which takes no expert's time.")
    if reservations & {Reservation.NO_BETTER_SWAPPED, Reservation.NO_BETTER_THAN_BASELINE}:
        return tr("Audit it on responses that differ more, good ones and poor ones.")
    if reservations == {Reservation.CLEAR_CASES_ONLY} and not judge.blind_spots:
        return tr("Rule where the experts differ, and run it again on anything that it left unscored.")
    return tr("Have an expert mark those, or improve the judge.")


def how_to_settle(result: Agreement, judge: JudgeAudit) -> str:
    """Say what would give a finding for marking. Empty where there is one already."""
    needed = judge.needed
    progress = result.sample.batches
    if needed is None:
        return ""
    if progress and progress.is_under_way:
        return tr("Finish batch {batch} of the sample.", batch=progress.finished + 1)
    if progress and progress.stopped:
        return tr("Go on with the sample's batches.")
    sentences = []
    if judge.tasks < ENOUGH_TASKS_FOR_A_FINDING:
        sentences.append(tr("A finding needs marks in {n} tasks.", n=ENOUGH_TASKS_FOR_A_FINDING))
    if judge.unjudged:
        sentences.append(tr("Run the judge on the {n:,} marks that it has not judged.", n=judge.unjudged))
    return " ".join([*sentences, *_forecast(needed)])


def _forecast(needed: MarksNeeded) -> list[str]:
    if needed.marks is None or needed.hours is None:
        return [tr("It is too close to the bar to settle.")]
    if not needed.marks:
        return [tr("Nothing is left to mark, so it needs more tasks or responses.")] if needed.may_not_settle else []
    hours = about_hours(needed.hours)
    if needed.may_not_settle:
        forecast = tr(
            "The {marks:,} marks that are left, or {hours} expert hours, may not be enough to settle it.",
            marks=needed.marks,
            hours=hours,
        )
    else:
        forecast = tr(
            "About {marks} more marks, or {hours} expert hours, should settle it.",
            marks=_rounded(needed.marks),
            hours=hours,
        )
    sentences = [forecast]
    if needed.assumed:
        sentences.append(assumed_agreement())
    if not needed.pace_measured:
        sentences.append(assumed_pace())
    return sentences


def _rounded(marks: int) -> str:
    """Write a count to two significant figures. It is rounded down, so as never to be more than is left."""
    step = 10 ** max(len(str(marks)) - 2, 0)
    return f"{marks // step * step:,}"


# Ranking models


def _ranking(result: Agreement, judge: JudgeAudit) -> _Why:
    leads = judge.leads
    points = plain(100 * result.allowance)
    if reversed_leads := leads.with_check(LeadCheck.REVERSED):
        lead = reversed_leads[0]
        reason = tr(
            "It puts {ahead} {by_judge} points ahead of {behind}, but by the experts' marks {ahead} is {behind_by}"
            " points behind.",
            ahead=model_name(*lead.ahead),
            behind=model_name(*lead.behind),
            by_judge=fixed(100 * lead.by_judge, 1),
            behind_by=fixed(-100 * (lead.corrected.value or 0), 1),
        )
        return _Why(reason, _use_corrected_scores(judge))
    if not leads.leads:
        reason = tr(
            "It puts no model more than {points} points ahead of another, so there is no lead to confirm.",
            points=points,
        )
        return _Why(reason, tr("Do not rank these models on its scores alone."))
    shown = trn(
        "It puts one model more than {points} points ahead of another in {n} pair.",
        "It puts one model more than {points} points ahead of another in {n} pairs.",
        len(leads.leads),
        points=points,
    )
    open_leads = leads.with_check(LeadCheck.UNSETTLED)
    if not open_leads:
        return _Why(f"{shown} {tr('The experts confirm each such lead.')}")
    confirmed = tr("The experts confirm {n} so far.", n=len(leads.with_check(LeadCheck.CONFIRMED)))
    reason = f"{shown} {confirmed}"
    lead = open_leads[0]
    still_open = tr(
        "Still open: {ahead} over {behind}.", ahead=model_name(*lead.ahead), behind=model_name(*lead.behind)
    )
    if lead.corrected.value is None:
        return _Why(f"{reason} {still_open}", lead.corrected.reason or "")
    corrected = tr("Corrected, that lead is {points} points.", points=in_words(lead.corrected, per_hundred))
    times = times_as_many(lead.corrected, abs(lead.corrected.value))
    return _Why(f"{reason} {still_open} {corrected}", _more_marking(times, tr("Treat those two as level.")))


# Reporting scores


def _scores(result: Agreement, judge: JudgeAudit) -> _Why:
    decisions = judge.decisions
    gap = decisions.score_gap
    if gap.value is None:
        return _Why(gap.reason or "", _needs_tasks())
    allowed = plain(100 * result.allowance)
    reason = tr(
        "Its scores differ from the experts' by {gap} points; ±{allowed} are allowed.",
        gap=in_words(gap, per_hundred),
        allowed=allowed,
    )
    fitness = judge.uses[Use.SCORES]
    if fitness is Fitness.NO and fitness_by_gap(gap, decisions.tasks, result.allowance) is not Fitness.NO:
        model = misscored_models(decisions, result.allowance)[0]
        reason = tr(
            "Its scores for {model} differ from the experts' by {gap} points; ±{allowed} are allowed.",
            model=model,
            gap=in_words(decisions.score_gap_by_model[model], per_hundred),
            allowed=allowed,
        )
    if fitness is Fitness.YES:
        return _Why(reason)
    if fitness is Fitness.NO:
        return _Why(reason, _use_corrected_scores(judge))
    if decisions.tasks < ENOUGH_TASKS_FOR_A_FINDING:
        return _Why(reason, _needs_tasks())
    times = times_as_many(gap, abs(abs(gap.value) - result.allowance))
    too_close = f"{tr('It is too close to that limit to settle.')} {_use_corrected_scores(judge)}"
    return _Why(reason, _more_marking(times, too_close))


# Passing or failing


def _passing(result: Agreement, judge: JudgeAudit) -> _Why:
    decisions = judge.decisions
    kappa = decisions.pass_kappa
    alike = decisions.pass_agreement.value
    if alike is None:
        return _Why(decisions.pass_agreement.reason or "", _needs_tasks())
    needs_both = tr("It takes some responses that pass and some that fail, in several tasks.")
    if kappa.value is None:
        return _Why(tr("Every response passes, or every one fails, by the experts and the judge alike."), needs_both)
    reason = tr(
        "It makes the experts' decision {n} times in 100; κ is {kappa}, against a bar of {bar}.",
        n=in_a_hundred(alike),
        kappa=in_words(kappa),
        bar=_write_bar(result.bar),
    )
    fitness = judge.uses[Use.PASSING]
    if fitness is Fitness.YES:
        return _Why(reason)
    if fitness is Fitness.NO:
        return _Why(reason, tr("Have an expert decide whether each response passes."))
    if decisions.pass_tasks < ENOUGH_TASKS_FOR_A_FINDING:
        return _Why(reason, _needs_tasks())
    if kappa.low is None:
        return _Why(reason, needs_both)
    times = times_as_many(kappa, abs(kappa.value - result.bar))
    return _Why(reason, _more_marking(times, tr("It is too close to the bar to settle.")))
