"""A report's figures, from its inputs alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from onemb_desktop.analysis.agreement.audit import Agreement, Trouble, audit
from onemb_desktop.analysis.agreement.cases import Case, Pick, select_cases
from onemb_desktop.analysis.agreement.judge_audit import JudgeAudit
from onemb_desktop.analysis.scores.analyses import FOR_REPORT, Analysis, AnalysisRequest, Study, run_study
from onemb_desktop.analysis.scores.penalties import Wordings
from onemb_desktop.analysis.value.valuation import Valuation, compute_valuation
from onemb_desktop.domain.errors import InputError, quoted
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportKind, ReportSection
from onemb_desktop.domain.report.page_texts import PageTexts, WorkedExample
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.terms import CriterionId, RaterKind, ResponseId

_AUDIT_SLICES = ("criterion_type", "domain")


@dataclass(frozen=True)
class ReportFigures:
    """The figures on each topic, or None where the report leaves that topic out."""

    agreement: Agreement | None
    study: Study | None
    valuation: Valuation | None
    calibration: Agreement | None = None
    """The audit, where scores or earnings rest on a judge's verdicts and experts have marks to check them by."""
    subject: JudgeAudit | None = None
    """The judge that the audit is about."""
    examples: tuple[Case, ...] = ()
    """The answers in each of the worked examples."""

    @property
    def measured(self) -> tuple[Agreement, JudgeAudit] | None:
        """The audit and its subject, if that judge has verdicts on marked responses."""
        return (self.agreement, self.subject) if self.agreement and self.subject and self.subject.n else None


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


def _wordings_among(
    known: Mapping[CriterionId, str], criterion_ids: Iterable[CriterionId]
) -> dict[CriterionId, tuple[str, str]]:
    """Stand in for the project's names and texts of criteria, of which a report has only those that it prints."""
    return {criterion: ("", known.get(criterion, "")) for criterion in criterion_ids}


def _with_shared_wordings(evidence: Evidence, known: Mapping[int, str]) -> Evidence:
    """Name each shared criterion by its wording where that is known, and else by its number."""
    positions = range(len(evidence.criteria.shared_names))
    names = tuple(known.get(position, str(position + 1)) for position in positions)
    return replace(evidence, criteria=replace(evidence.criteria, shared_names=names))


def compute_figures(inputs: ReportInputs, texts: PageTexts | None = None) -> ReportFigures:
    """Work out a report's figures. `texts` only name the criteria in them."""
    read_wordings = partial(_wordings_among, texts.wordings if texts else {})
    evidence = _with_shared_wordings(inputs.evidence, texts.shared_wordings if texts else {})
    options = inputs.options
    figures = ReportFigures(agreement=None, study=None, valuation=None)
    if ReportKind.AUDIT in options.topics:
        agreement = audit(evidence, None, _AUDIT_SLICES)
        agreement = with_criterion_wordings(agreement, evidence, read_wordings)
        figures = replace(figures, agreement=agreement, subject=_subject_of(agreement, options.judge))
    if ReportKind.EVALUATION in options.topics:
        wanted = FOR_REPORT if options.has_section(ReportSection.ANALYSES) else AnalysisRequest((Analysis.LEADERBOARD,))
        figures = replace(figures, study=run_study(evidence, options.rater, read_wordings, wanted))
    if ReportKind.VALUATION in options.topics:
        figures = replace(figures, valuation=compute_valuation(evidence, options.rater))
    if _rests_on_a_judge(figures) and evidence.raters_with_marks(RaterKind.EXPERT):
        figures = replace(figures, calibration=figures.agreement or audit(evidence))
    return figures


def _subject_of(agreement: Agreement, chosen: str | None) -> JudgeAudit | None:
    if chosen is None:
        return agreement.judges[0] if agreement.judges else None
    for judge in agreement.judges:
        if judge.judge == chosen:
            return judge
    raise InputError(tr("{judge} has no verdicts within this report's scope.", judge=quoted(chosen)))


def with_examples(figures: ReportFigures, evidence: Evidence, examples: Sequence[WorkedExample]) -> ReportFigures:
    """Add the answers in each example. Raises LookupError if one is no disagreement of the report's judge."""
    if not examples or figures.subject is None:
        return figures
    cases = []
    for example in examples:
        on_criterion = select_cases(evidence, Pick(figures.subject.judge, criterion=example.criterion))
        case_by_response = {case.response: case for case in on_criterion}
        cases.append(case_by_response[ResponseId(evidence.responses.ids[example.response])])
    return replace(figures, examples=tuple(cases))


def _rests_on_a_judge(figures: ReportFigures) -> bool:
    """Say whether scores or earnings come from a judge's verdicts."""
    if figures.study and figures.study.scores.basis.is_judge:
        return True
    return figures.valuation is not None and figures.valuation.basis.is_judge
