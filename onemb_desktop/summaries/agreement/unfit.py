"""What Scores and Value say where their judge is not fit for what they show."""

from collections.abc import Sequence

from onemb_desktop.analysis.agreement.audit import JudgeCheck
from onemb_desktop.analysis.agreement.fitness.uses import Fitness, Use
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement import corrected_scores, drift
from onemb_desktop.summaries.agreement.shared_columns import use_names
from onemb_desktop.summaries.agreement.uses import use_row
from onemb_desktop.summaries.documents import partly_seen_caution, unread_files_caution
from onemb_desktop.summaries.parts.names import listed
from onemb_desktop.summaries.parts.tables import Headline, Table

USES_OF_SCORES = (Use.RANKING, Use.SCORES, Use.PASSING)
USES_OF_EARNINGS = (Use.PASSING,)


def unfit_notice(check: JudgeCheck | None, uses: Sequence[Use]) -> Headline | None:
    """Warn that a judge is unfit for these uses or, with no finding in bold, that it is not known to be fit."""
    if check is None:
        return None
    findings, reasons = _unfitness(check, uses)
    if check.on_unread_files:
        findings.insert(0, f"{check.judge}: {unread_files_caution(check.on_unread_files)}")
    if check.partly_seen:
        reasons.append(f"{check.judge}: {partly_seen_caution(check.partly_seen)}")
    return Headline(" ".join(findings), " ".join(reasons)) if findings or reasons else None


def _unfitness(check: JudgeCheck, uses: Sequence[Use]) -> tuple[list[str], list[str]]:
    """Return what the audit finds against a judge, and the sentences that explain it."""
    if check.audit is None or not check.audit.judges[0].n:
        return [], [tr("The judge {name} has not been checked against experts here.", name=check.judge)]
    judge = check.audit.judges[0]
    names = use_names()
    findings = []
    reasons = []
    if change := drift.change_sentence(judge.drift):
        findings.append(f"{judge.judge}: {change}")
    if unfit := [use for use in uses if judge.uses.get(use) is Fitness.NO]:
        unfit_for = listed([names[use] for use in unfit], tr(" or "))
        findings.append(tr("{judge} is not fit for {uses}.", judge=judge.judge, uses=unfit_for))
        row = use_row(check.audit, judge, unfit[0])
        reasons += [row.reason, row.remedy]
    elif unsettled := [names[use] for use in uses if judge.uses.get(use) is Fitness.UNSETTLED]:
        open_for = listed(unsettled, tr(" or "))
        reasons.append(tr("It is not settled whether {judge} is fit for {uses}.", judge=judge.judge, uses=open_for))
    return findings, reasons


def unfit_notes(check: JudgeCheck | None, uses: Sequence[Use]) -> tuple[str, ...]:
    """Return the warning as a note for whatever is copied or saved, or no note."""
    notice = unfit_notice(check, uses)
    return (f"{notice.finding} {notice.figures}".strip(),) if notice else ()


def corrected_tables(check: JudgeCheck | None) -> list[Table]:
    """Return the judge's corrected figures, if it has any."""
    return corrected_scores.tables(check.audit.judges[0]) if check and check.audit else []
