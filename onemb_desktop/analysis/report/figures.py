"""A report's figures, from its inputs alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from onemb_desktop.analysis.agreement.audit import Agreement, Trouble, audit
from onemb_desktop.analysis.scores.analyses import FOR_REPORT, Analysis, AnalysisRequest, Study, run_study
from onemb_desktop.analysis.scores.penalties import Wordings
from onemb_desktop.analysis.value.valuation import Valuation, compute_valuation
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.report.options import ReportKind, ReportSection
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.terms import CriterionId, RaterKind

_AUDIT_SLICES = ("criterion_type", "domain")


@dataclass(frozen=True)
class ReportFigures:
    """The figures on each topic, or None where the report leaves that topic out."""

    agreement: Agreement | None
    study: Study | None
    valuation: Valuation | None
    calibration: Agreement | None = None
    """The audit, where scores or earnings rest on a judge's verdicts and experts have marks to check them by."""


def with_criterion_wordings(agreement: Agreement, evidence: Evidence, read_wordings: Wordings) -> Agreement:
    """Return the audit with the name and text of each criterion that it lists."""

    def add_texts(troubles: tuple[Trouble, ...]) -> tuple[Trouble, ...]:
        criterion_ids = [CriterionId(evidence.criteria.ids[trouble.index]) for trouble in troubles]
        wording_by_id = read_wordings(set(criterion_ids))
        with_texts = []
        for trouble, criterion_id in zip(troubles, criterion_ids, strict=True):
            name, text = wording_by_id[criterion_id]
            with_texts.append(replace(trouble, criterion=name, text=text))
        return tuple(with_texts)

    judges = tuple(replace(judge, most_missed=add_texts(judge.most_missed)) for judge in agreement.judges)
    return replace(agreement, judges=judges, most_split=add_texts(agreement.most_split))


def _blank_wordings(criterion_ids: Iterable[CriterionId]) -> dict[CriterionId, tuple[str, str]]:
    """Stand in for the criteria's names and texts, which a report does not carry."""
    return dict.fromkeys(criterion_ids, ("", ""))


def compute_figures(inputs: ReportInputs, read_wordings: Wordings = _blank_wordings) -> ReportFigures:
    evidence = inputs.evidence
    options = inputs.options
    figures = ReportFigures(agreement=None, study=None, valuation=None)
    if ReportKind.AUDIT in options.topics:
        agreement = audit(evidence, None, _AUDIT_SLICES)
        figures = replace(figures, agreement=with_criterion_wordings(agreement, evidence, read_wordings))
    if ReportKind.EVALUATION in options.topics:
        wanted = FOR_REPORT if options.has_section(ReportSection.ANALYSES) else AnalysisRequest((Analysis.LEADERBOARD,))
        figures = replace(figures, study=run_study(evidence, options.rater, read_wordings, wanted))
    if ReportKind.VALUATION in options.topics:
        figures = replace(figures, valuation=compute_valuation(evidence, options.rater))
    if _rests_on_a_judge(figures) and evidence.raters_with_marks(RaterKind.EXPERT):
        figures = replace(figures, calibration=figures.agreement or audit(evidence))
    return figures


def _rests_on_a_judge(figures: ReportFigures) -> bool:
    """Say whether scores or earnings come from a judge's verdicts."""
    if figures.study and figures.study.scores.basis.is_judge:
        return True
    return figures.valuation is not None and figures.valuation.basis.is_judge
