"""Why a judge may or may not mark criteria."""

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.finding import ENOUGH_TASKS_FOR_A_FINDING, Reservation
from onemb_desktop.analysis.agreement.fitness.uses import (
    Fitness,
    Use,
)
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.agreement.sample_size import MarksNeeded
from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.summaries.agreement import on_scales
from onemb_desktop.summaries.agreement.reasons.why import Why, mend_drift, rounded, write_bar
from onemb_desktop.summaries.agreement.samples import assumed_agreement, assumed_pace
from onemb_desktop.summaries.parts.answers import scale_name
from onemb_desktop.summaries.parts.names import listed
from onemb_desktop.summaries.parts.numerals import about_hours, fixed, in_words


def for_marking(result: Agreement, judge: JudgeAudit) -> Why:
    reason = kappa_against_bar(judge, result.bar)
    match judge.uses_as_audited[Use.MARKING]:
        case Fitness.YES:
            return Why(reason)
        case Fitness.QUALIFIED:
            return Why(" ".join([reason, *_exceptions(judge)]), _mend_exceptions(judge))
        case Fitness.NO:
            return Why(reason, tr("Read where it differs, then improve it or try another judge."))
        case _ if judge.blind_spots:
            return Why(reason, tr("Do not use it where it fails, whatever more marks would show."))
        case _:
            return Why(reason, how_to_settle(result, judge))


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
            bar=write_bar(bar),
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
        return mend_drift(judge)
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
        return [tr("These marks cannot tell which side of the bar it is on, or how many more that would take.")]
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
            marks=rounded(needed.marks),
            hours=hours,
        )
    sentences = [forecast]
    if needed.assumed:
        sentences.append(assumed_agreement())
    if not needed.pace_measured:
        sentences.append(assumed_pace())
    if (experts := round(needed.experts_per_mark, 1)) > 1:
        sentences.append(tr("The hours are for {n:g} experts on each mark, as so far.", n=experts))
    return sentences
