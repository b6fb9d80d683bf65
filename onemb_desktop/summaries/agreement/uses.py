"""What a judge can be used for: an answer for each use, why, and what would settle or mend it."""

import math
from dataclasses import replace
from typing import NamedTuple

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING, Reservation
from onemb_desktop.analysis.agreement.fitness.leads import LeadCheck
from onemb_desktop.analysis.agreement.fitness.uses import (
    Fitness,
    Use,
    fitness_by_gap,
    fitness_by_passes,
    mispassed_models,
    misscored_models,
)
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.sample_size import MarksNeeded, times_as_many
from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.agreement import corrected_scores, on_scales
from onemb_desktop.summaries.agreement.samples import assumed_agreement, assumed_pace
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.names import listed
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
    if judge.uses[use] is not judge.uses_as_audited[use]:
        why = _after_change(judge, use, why)
    return UseRow(use, use_titles()[use], answer_cell(judge.uses[use]), why.reason, why.remedy)


def _after_change(judge: JudgeAudit, use: Use, as_audited: _Why) -> _Why:
    """Explain an answer that a change of the judge's model has taken back."""
    recheck = judge.drift.recheck
    if use is Use.SCORES and recheck and judge.drift.now_misscores:
        gap = in_words(recheck.after.score_gap, per_hundred)
        return _Why(
            tr("Checked again, its scores differ from the experts' by {gap} points.", gap=gap), _mend_drift(judge)
        )
    return _Why(tr("It was fit for this when it was audited. {reason}", reason=as_audited.reason), _mend_drift(judge))


def _mend_drift(judge: JudgeAudit) -> str:
    if judge.drift.got_worse:
        return tr("Do not rely on its new verdicts. Copy the judge, and audit the copy.")
    return tr("Check it again, which takes no expert's time.")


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


def _more_marking(result: Agreement, judge: JudgeAudit, times: float | None, otherwise: str) -> str:
    """Say how many marked responses should settle a use that takes this many times as many as there are."""
    if times is None:
        return otherwise
    if times <= _A_FEW_MORE:
        return tr("A few more marked responses should settle it.")
    needed = math.ceil(times * judge.decisions.responses)
    in_project = result.sample.frame + result.sample.outside
    if needed > in_project:
        return tr(
            "Settling it may take about {needed} marked responses, and the project has {n:,}.",
            needed=_rounded(needed),
            n=in_project,
        )
    return tr("About {n} marked responses in all should settle it.", n=_rounded(needed))


def _needs_tasks(judge: JudgeAudit) -> str:
    if judge.ties:
        return tr("A response on which the experts are tied has no score. Rule on the ties, under Team.")
    return tr("It needs responses with every criterion marked, in at least {n} tasks.", n=ENOUGH_TASKS_FOR_A_FINDING)


def _use_corrected_scores(judge: JudgeAudit) -> str:
    if corrected_scores.is_defined(judge):
        return tr("Use the corrected scores.")
    return tr("Use the experts' own marks, or have a random sample marked to correct its scores.")


# Marking criteria


def _marking(result: Agreement, judge: JudgeAudit) -> _Why:
    reason = kappa_against_bar(judge, result.bar)
    match judge.uses_as_audited[Use.MARKING]:
        case Fitness.YES:
            return _Why(reason)
        case Fitness.QUALIFIED:
            return _Why(" ".join([reason, *_exceptions(judge)]), _mend_exceptions(judge))
        case Fitness.NO:
            return _Why(reason, tr("Read where it differs, then improve it or try another judge."))
        case _ if judge.blind_spots:
            return _Why(reason, tr("Do not use it where it fails, whatever more marks would show."))
        case _:
            return _Why(reason, how_to_settle(result, judge))


def kappa_against_bar(judge: JudgeAudit, bar: float) -> str:
    """Give the κ that the finding rests on, by its proper name."""
    kappa = judge.deciding_kappa
    if kappa.value is None:
        return tr("Agreement beyond chance (κ) cannot be measured. {reason}", reason=kappa.reason or "")
    is_strict = judge.deciding_look.is_strict if judge.deciding_look else judge.rests_on_strict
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
    if look := judge.deciding_look:
        position = {"batch": look.batch, "batches": BATCHES, "tasks": trn("{n} task", "{n} tasks", look.tasks)}
        if judge.settled_by:
            sentences.append(tr("Settled at batch {batch} of {batches}, on the {tasks} marked by then.", **position))
        else:
            sentences.append(tr("That is at batch {batch} of {batches}, on {tasks}.", **position))
    if judge.ordered_scales:
        sentences.append(on_scales.exact_kappas(judge))
    return " ".join(sentences)


def _exceptions(judge: JudgeAudit) -> list[str]:
    """Say where the judge does not meet the bar, and then whatever else qualifies it."""
    reservations = judge.qualifications
    places = []
    if criteria := len({spot.criterion for spot in judge.blind_spots.criteria}):
        places.append(trn("on {n} criterion", "on {n} criteria", criteria))
    if domains := len(judge.blind_spots.domains):
        places.append(trn("in {n} domain", "in {n} domains", domains))
    place_of = {
        Reservation.NOT_ON_PENALTIES: tr("on penalties as a whole"),
        Reservation.NOT_ON_REWARDS: tr("on rewards as a whole"),
        Reservation.NOT_ON_A_SCALE: tr("on some scales"),
    }
    places += [place for reservation, place in place_of.items() if reservation in reservations]
    levels_higher = max((audited.levels_higher for audited in judge.scales), key=abs, default=0)
    sentence_of = {
        Reservation.CLEAR_CASES_ONLY: tr("It meets the bar on the clear cases only."),
        Reservation.NO_BETTER_THAN_BASELINE: tr("It is no better than a judge that never reads the response."),
        Reservation.NO_BETTER_SWAPPED: tr(
            "With the responses swapped it still has κ {kappa}, so it may not be reading them.",
            kappa=fixed(judge.swapped.kappa.value or 0),
        ),
        Reservation.OFF_BY_A_LEVEL: tr(
            "Its marks differ from the experts' by {levels} levels on average.",
            levels=fixed(levels_higher, 1, signed=True),
        ),
        Reservation.UNCHECKED_VERSION: tr("Some of its verdicts are by a version that is not known to meet the bar."),
        Reservation.WORSE_WHEN_CHECKED_AGAIN: tr("It did worse when checked again."),
    }
    sentences = [tr("It meets the bar, except {places}.", places=listed(places, tr(" and ")))] if places else []
    return sentences + [sentence for reservation, sentence in sentence_of.items() if reservation in reservations]


def _mend_exceptions(judge: JudgeAudit) -> str:
    """Say what to do about the gravest exception."""
    reservations = set(judge.qualifications)
    if reservations & {Reservation.WORSE_WHEN_CHECKED_AGAIN, Reservation.UNCHECKED_VERSION}:
        return _mend_drift(judge)
    if Reservation.OFF_BY_A_LEVEL in reservations:
        return tr("Improve the judge with guidance on what each level means.")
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
    if progress and not progress.finished:
        return tr("There is no finding until the sample's first batch is finished.")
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
        return _Why(
            f"{reason} {_lead_by_experts(judge, result.allowance)}".strip(),
            tr("Do not rank these models on its scores alone."),
        )
    shown = trn(
        "It shows {n} clear lead between models (over {points} points).",
        "It shows {n} clear leads between models (over {points} points).",
        len(leads.leads),
        points=points,
    )
    open_leads = leads.with_check(LeadCheck.UNSETTLED)
    if not open_leads:
        return _Why(f"{shown} {tr('The experts confirm every one.')}")
    confirmed = tr("The experts confirm {n} so far.", n=len(leads.with_check(LeadCheck.CONFIRMED)))
    reason = f"{shown} {confirmed}"
    lead = open_leads[0]
    still_open = tr(
        "Still open: {ahead} over {behind}.", ahead=model_name(*lead.ahead), behind=model_name(*lead.behind)
    )
    if lead.corrected.value is None:
        return _Why(f"{reason} {still_open}", _needs_tasks(judge) if judge.ties else lead.corrected.reason or "")
    corrected = tr("Less its errors, that lead is {points} points.", points=in_words(lead.corrected, per_hundred))
    times = times_as_many(lead.corrected, abs(lead.corrected.value))
    return _Why(
        f"{reason} {still_open} {corrected}", _more_marking(result, judge, times, tr("Treat those two as level."))
    )


def _lead_by_experts(judge: JudgeAudit, allowance: float) -> str:
    """Name the widest lead by the experts' marks, if it is over the allowance. Else empty."""
    means = judge.leads.means
    if not means or means[0].by_experts - means[-1].by_experts <= allowance:
        return ""
    return tr(
        "On the marked responses the experts put {ahead} {points} points ahead of {behind}.",
        ahead=model_name(*means[0].entrant),
        behind=model_name(*means[-1].entrant),
        points=fixed(100 * (means[0].by_experts - means[-1].by_experts), 1),
    )


# Reporting scores


def _scores(result: Agreement, judge: JudgeAudit) -> _Why:
    decisions = judge.decisions
    gap = decisions.score_gap
    if gap.value is None:
        return _Why(gap.reason or "", _needs_tasks(judge))
    allowed = plain(100 * result.allowance)
    reason = tr(
        "On {responses} its scores differ from the experts' by {gap} points; ±{allowed} are allowed.",
        responses=trn("{n} response", "{n} responses", decisions.responses),
        gap=in_words(gap, per_hundred),
        allowed=allowed,
    )
    fitness = judge.uses_as_audited[Use.SCORES]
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
        return _Why(reason, _needs_tasks(judge))
    times = times_as_many(gap, abs(abs(gap.value) - result.allowance))
    too_close = (
        f"{tr('That is so near the limit that it may take many more marks to settle.')} {_use_corrected_scores(judge)}"
    )
    return _Why(reason, _more_marking(result, judge, times, too_close))


# Passing or failing


def _passing(result: Agreement, judge: JudgeAudit) -> _Why:
    decisions = judge.decisions
    passes = decisions.passes
    kappa = passes.kappa
    alike = decisions.pass_agreement.value
    if alike is None:
        return _Why(decisions.pass_agreement.reason or "", _needs_tasks(judge))
    needs_both = tr("It takes some responses that pass and some that fail, in several tasks.")
    if kappa.value is None:
        return _Why(tr("Every response passes, or every one fails, by the experts and the judge alike."), needs_both)
    reason = tr(
        "On {responses} it makes the experts' decision {n} times in 100; κ is {kappa}, against a bar of {bar}.",
        responses=trn("{n} response", "{n} responses", passes.responses),
        n=in_a_hundred(alike),
        kappa=in_words(kappa),
        bar=_write_bar(result.bar),
    )
    fitness = judge.uses_as_audited[Use.PASSING]
    if fitness is Fitness.YES:
        return _Why(reason)
    if fitness is Fitness.NO:
        return _Why(
            f"{reason} {_wrong_passes(result, judge)}", tr("Have an expert decide whether each response passes.")
        )
    if passes.tasks < ENOUGH_TASKS_FOR_A_FINDING:
        return _Why(reason, _needs_tasks(judge))
    if kappa.low is None:
        return _Why(reason, needs_both)
    times = times_as_many(kappa, abs(kappa.value - result.bar))
    return _Why(
        reason,
        _more_marking(result, judge, times, tr("That is so near the bar that it may take many more marks to settle.")),
    )


def _wrong_passes(result: Agreement, judge: JudgeAudit) -> str:
    """Count the passes by each side: of all the models or, where only one's are wrong, of that one."""
    decisions = judge.decisions
    if fitness_by_passes(decisions.passes, result.bar) is Fitness.NO:
        passes = decisions.passes
        return tr("It passes {judge:,}, and the experts {experts:,}.", judge=passes.by_judge, experts=passes.by_experts)
    model = mispassed_models(decisions, result.bar, result.allowance)[0]
    passes = decisions.passes_by_model[model]
    return tr(
        "But of {n:,} responses by {model} it passes {judge:,}, and the experts {experts:,}.",
        n=passes.responses,
        model=model,
        judge=passes.by_judge,
        experts=passes.by_experts,
    )
