"""What limits the marks, and an audit of judges against them."""

import numpy as np

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.terms import Answer, Caveat, MarkKind, RaterKind
from onemb_desktop.summaries.agreement import finding
from onemb_desktop.summaries.parts.whose_marks import caveat
from onemb_desktop.summaries.report.limits.counts import Limits, counted

_ENOUGH_MARKED_TWICE = 30


def of_marks(evidence: Evidence, *, uses_judges: bool) -> Limits:
    marks = evidence.marks
    experts = [n for n, rater in enumerate(evidence.raters) if rater.kind is RaterKind.EXPERT]
    given = np.isin(marks.rater, experts) & (marks.answer <= Answer.YES)
    seen = given & (marks.answer != marks.blind_answer)
    n, rulings = (int((seen & (marks.kind == kind)).sum()) for kind in MarkKind)
    made = counted((tr("marks"), n), (tr("rulings"), rulings))
    yield (
        "not-blind",
        made,
        tr(
            "Not blind, having been made after seeing a verdict or a colleague's mark: {counts}. Scores use them,"
            " and the agreement figures do not.",
            counts=made,
        ),
    )
    for one in evidence.caveats:
        yield one.value, uses_judges or one is not Caveat.JUDGE_SAW_MARKS, caveat(one)


def of_audit(result: Agreement) -> Limits:
    sample = result.sample
    if not (judge := next((one for one in result.judges if one.n), None)):
        return
    lacking = counted(
        (tr("the experts were tied or unsure"), judge.ties + judge.unsure),
        (tr("it gave no verdict"), judge.unscored + judge.unjudged),
    )
    yield (
        "audit-missing",
        lacking,
        tr(
            "{judge} is measured on {n:,} marks. Left out are those where {counts}.",
            judge=judge.judge,
            n=judge.n,
            counts=lacking,
        ),
    )
    yield "small-sample", judge.warnings, tr("A small sample: {warnings}", warnings=" ".join(judge.warnings))
    yield (
        "one-expert",
        not result.experts.n,
        tr("No criterion was marked by two experts, so nothing shows how far experts agree."),
    )
    yield (
        "little-overlap",
        0 < result.experts.n < _ENOUGH_MARKED_TWICE,
        tr("Few criteria were marked by two experts ({n}), so little shows how far experts agree.", n=result.experts.n),
    )
    yield (
        "unfinished",
        result.provisional,
        tr(
            "The sample is unfinished, with {done:,} of {all:,} responses marked. Stopping at a good look flatters a"
            " judge.",
            done=sample.finished,
            all=sample.drawn,
        ),
    )
    yield (
        "declared",
        sample.declared,
        tr("No sample was drawn here. The lead has declared that the marked responses are a random sample."),
    )
    yield (
        "not-random",
        judge.unmarked and not (sample.drawn or sample.declared),
        tr("The experts marked only some of what the judge did, and no random draw chose which."),
    )
    yield (
        "beyond-sample",
        judge.unmarked and sample.drawn and result.marked_undrawn and not sample.declared,
        tr(
            "The agreement figures also use marked responses that the random draw did not choose: {n:,}.",
            n=result.marked_undrawn,
        ),
    )
    yield (
        "extended",
        sample.extended,
        tr("The sample was extended after its first draw, perhaps after a look at the result."),
    )
    yield (
        "redrawn",
        sample.discarded,
        tr(
            "Samples drawn before this one and discarded: {n}. Redrawing after a look can flatter a figure.",
            n=sample.discarded,
        ),
    )
    yield _tried(result)


def of_scorer(judge: str, calibration: Agreement | None) -> Limits:
    """Scores are only as good as the judge that gave them."""
    audited = next((one for one in calibration.judges if one.judge == judge and one.n), None) if calibration else None
    if calibration is None or audited is None:
        yield "scorer", True, tr("The judge {name} has not been checked against experts here.", name=judge)
        return
    told = finding.lead(calibration, audited)
    parts = (
        tr("The results are only as good as the judge."), told.finding, told.figures, finding.size(audited),
        tr("That check uses stand-in marks.") * bool(calibration.stand_ins),
    )  # fmt: skip
    yield "scorer", True, " ".join(filter(None, parts))
    yield _tried(calibration)


def _tried(result: Agreement) -> tuple[str, object, str]:
    words = tr("Judges tried: {n}. The best of several tends to look better than it is.", n=result.judges_tried)
    return "judges-tried", result.judges_tried > 1, words
