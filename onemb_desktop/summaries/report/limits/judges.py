"""What limits an audit of judges, and results that rest on a judge's verdicts."""

from collections.abc import Iterator

from onemb_desktop.analysis.agreement.audit import Agreement
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.domain.agreement import BATCHES
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.summaries.agreement import drift, finding
from onemb_desktop.summaries.agreement.judge_comparison import describe_held_out_looks
from onemb_desktop.summaries.agreement.reasons.marking import kappa_against_bar
from onemb_desktop.summaries.agreement.samples import declared_caution, extended_caution, redrawn_caution
from onemb_desktop.summaries.documents import partly_seen_caution, unread_files_caution
from onemb_desktop.summaries.report.limits.limit import ReportLimit, join_counts

_ENOUGH_MARKED_TWICE = 30


def audit_limits(agreement: Agreement, judge: JudgeAudit) -> Iterator[ReportLimit]:
    """Yield what limits the audit of a judge that was measured."""
    yield from _measurement_limits(agreement, judge)
    yield from _unfinished_limits(agreement, judge)
    yield from limits_of_design(agreement, judge)


def limits_of_design(agreement: Agreement, judge: JudgeAudit) -> Iterator[ReportLimit]:
    """Yield the limits from how the audit was set up: its experts, its sample, and the judges that were tried."""
    yield from _overlap_limits(agreement.experts.n)
    yield from _sample_limits(agreement, judge)
    yield from _judges_tried_limits(agreement)


def scoring_judge_limits(name: str, calibration: Agreement | None) -> Iterator[ReportLimit]:
    """Yield how the judge that gave the scores did against experts, since they are only as good as it is."""
    judges = calibration.judges if calibration else ()
    audits = [judge for judge in judges if judge.judge == name and judge.n]
    if calibration is None or not audits:
        yield ReportLimit("scorer", tr("The judge {name} has not been checked against experts here.", name=name))
        return
    summary = finding.headline(calibration, audits[0])
    sentences = [
        tr("The results are only as good as the judge."),
        summary.finding,
        kappa_against_bar(audits[0], calibration.bar),
        summary.figures,
        finding.describe_size(audits[0]),
    ]
    if calibration.stand_ins:
        sentences.append(tr("That check uses stand-in marks."))
    yield ReportLimit("scorer", " ".join(sentence for sentence in sentences if sentence))
    if caution := finding.read_before_caution(audits[0].read_before):
        yield ReportLimit("read-before", f"{name}: {caution}")
    yield from _judges_tried_limits(calibration)


def unseen_limits(name: str, evidence: Evidence) -> Iterator[ReportLimit]:
    """Yield what the judge that gave the scores was not sent, whether or not it has been checked."""
    judge = evidence.rater_named(name)
    if caution := unread_files_caution(evidence.count_unseen(judge, unread=True)):
        yield ReportLimit("unread-files", f"{name}: {caution}")
    if caution := partly_seen_caution(evidence.count_unseen(judge, unread=False)):
        yield ReportLimit("partly-seen", f"{name}: {caution}")


def _measurement_limits(agreement: Agreement, judge: JudgeAudit) -> Iterator[ReportLimit]:
    left_out = join_counts(
        (tr("the experts were tied or unsure"), judge.ties + judge.unsure),
        (tr("it gave no verdict"), judge.unscored + judge.unjudged),
        (tr("either side found the criterion not applicable"), judge.not_applicable + judge.judge_not_applicable),
        (tr("the scale has no order"), judge.outside_kappa),
    )
    if left_out:
        text = tr(
            "{judge} is measured on {n:,} marks. Left out are those where {counts}.",
            judge=judge.judge,
            n=judge.n,
            counts=left_out,
        )
        yield ReportLimit("audit-missing", text)
    for key, caution in finding.judge_cautions(agreement, judge).items():
        yield ReportLimit(key, f"{judge.judge}: {caution}")
    if len(judge.drift.versions) == 1:
        yield ReportLimit("version", f"{judge.judge}: {drift.version_limit(judge.drift)}")
    if judge.warnings:
        yield ReportLimit("small-sample", " ".join(judge.warnings))


def _overlap_limits(marked_twice: int) -> Iterator[ReportLimit]:
    if marked_twice == 0:
        text = tr("No criterion was marked by two experts, so nothing shows how far experts agree.")
        yield ReportLimit("one-expert", text)
    elif marked_twice < _ENOUGH_MARKED_TWICE:
        text = tr(
            "Few criteria were marked by two experts ({n}), so little shows how far experts agree.", n=marked_twice
        )
        yield ReportLimit("little-overlap", text)


def _unfinished_limits(agreement: Agreement, judge: JudgeAudit) -> Iterator[ReportLimit]:
    sample = agreement.sample
    if agreement.provisional and judge.settled_by:
        text = tr(
            "The sample is unfinished, with {done:,} of {all:,} responses marked. Only the finding for marking is"
            " settled by its batches.",
            done=sample.finished,
            all=sample.drawn,
        )
        yield ReportLimit("unfinished", text)
    elif agreement.provisional:
        text = tr(
            "The sample is unfinished, with {done:,} of {all:,} responses marked. Stopping at a good look flatters a"
            " judge.",
            done=sample.finished,
            all=sample.drawn,
        )
        yield ReportLimit("unfinished", text)


def _sample_limits(agreement: Agreement, judge: JudgeAudit) -> Iterator[ReportLimit]:
    """Yield the ways in which the marked responses fall short of one random sample."""
    sample = agreement.sample
    if sample.declared:
        yield ReportLimit("declared", declared_caution())
    elif judge.unmarked and not sample.drawn:
        text = tr("The experts marked only some of what the judge did, and no random draw chose which.")
        yield ReportLimit("not-random", text)
    elif judge.unmarked and agreement.marked_undrawn:
        text = tr(
            "The agreement figures also use marked responses that the random draw did not choose: {n:,}.",
            n=agreement.marked_undrawn,
        )
        yield ReportLimit("beyond-sample", text)
    if sample.batches and sample.batches.stopped:
        text = tr(
            "The marking was stopped after batch {batch} of {batches}, with {done:,} of {all:,} drawn responses.",
            batch=sample.batches.finished,
            batches=BATCHES,
            done=sample.drawn,
            all=sample.batches.size,
        )
        yield ReportLimit("stopped", text)
    if sample.extended:
        yield ReportLimit("extended", extended_caution())
    if sample.discarded:
        yield ReportLimit("redrawn", redrawn_caution(sample.discarded))


def _judges_tried_limits(agreement: Agreement) -> Iterator[ReportLimit]:
    if agreement.judges_tried > 1:
        text = tr(
            "{n} judges were tried, and the best of several tends to look better than it is.", n=agreement.judges_tried
        )
        yield ReportLimit("judges-tried", text)
    if agreement.held_out_looks:
        yield ReportLimit("held-out-looks", describe_held_out_looks(agreement.held_out_looks))
