"""A report's figures, from its grounds alone."""

from dataclasses import dataclass, replace

from onemb_desktop.analysis.agreement.audit import Agreement, Trouble, audit
from onemb_desktop.analysis.scores.analyses import FOR_REPORT, Analysis, Asked, Study, study
from onemb_desktop.analysis.scores.penalties import Wordings
from onemb_desktop.analysis.value.valuation import Valuation, value
from onemb_desktop.domain.evidence import Evidence
from onemb_desktop.domain.report.options import ReportKind, ReportSection
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.terms import CriterionId, RaterKind


@dataclass(frozen=True)
class Findings:
    """None where the report leaves that subject out."""

    agreement: Agreement | None
    study: Study | None
    value: Valuation | None
    calibration: Agreement | None = None
    """The audit, where scores or earnings rest on a judge's verdicts and experts have marks to check them by."""


def worded(found: Agreement, evidence: Evidence, wordings: Wordings) -> Agreement:
    """With the wording of the criteria that it lists."""

    def named(troubles: tuple[Trouble, ...]) -> tuple[Trouble, ...]:
        ids = [CriterionId(evidence.criteria.ids[one.index]) for one in troubles]
        texts = wordings(set(ids))
        return tuple(
            replace(one, criterion=texts[id_][0], text=texts[id_][1]) for one, id_ in zip(troubles, ids, strict=True)
        )

    judges = tuple(replace(judge, most_missed=named(judge.most_missed)) for judge in found.judges)
    return replace(found, judges=judges, most_split=named(found.most_split))


def findings(grounds: ReportInputs, wordings: Wordings = lambda ids: dict.fromkeys(ids, ("", ""))) -> Findings:
    evidence, options = grounds.evidence, grounds.options
    asked = FOR_REPORT if ReportSection.ANALYSES in (options.sections or ()) else Asked((Analysis.LEADERBOARD,))
    found = Findings(
        worded(audit(evidence, None, ("criterion_type", "domain")), evidence, wordings)
        if ReportKind.AUDIT in options.topics
        else None,
        study(evidence, options.rater, wordings, asked) if ReportKind.EVALUATION in options.topics else None,
        value(evidence, options.rater) if ReportKind.VALUATION in options.topics else None,
    )
    by_judge = any(part and part.basis.is_judge for part in (found.study and found.study.scores, found.value))
    if by_judge and evidence.raters_with_marks(RaterKind.EXPERT):
        return replace(found, calibration=found.agreement or audit(evidence))
    return found
