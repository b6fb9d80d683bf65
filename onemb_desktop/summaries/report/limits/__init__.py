"""What limits a report's findings. None that applies can be left out."""

from onemb_desktop.analysis.core.grid import StandIns
from onemb_desktop.analysis.report.figures import Findings
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.summaries.parts.whose_marks import stand_in_notice
from onemb_desktop.summaries.report.front_page import leads, shown_earnings
from onemb_desktop.summaries.report.limits.choices import of_choices
from onemb_desktop.summaries.report.limits.marks import of_audit, of_marks, of_scorer
from onemb_desktop.summaries.report.limits.results import of_earnings, of_pricing, of_scores, of_value

FINDING = "finding-"
"""How the key of a statement begins, where it is a finding and not a limit."""


def stand_ins(found: Findings) -> str:
    study = found.study
    parts = found.agreement, study and study.scores, study and study.rankings, found.value
    marks = sum((part.stand_ins for part in parts if part), StandIns())
    estimates = found.value.stand_in_estimates if found.value else study.stand_in_estimates if study else 0
    return stand_in_notice(marks, estimates)


def limits(grounds: ReportInputs, found: Findings) -> dict[str, str]:
    audit, study, earned = found.agreement, found.study, shown_earnings(grounds, found)
    basis = study.scores.basis if study else earned.basis if earned else None
    scorer = basis.rater if basis and basis.is_judge else None
    ranked = study and study.rankings and any(one.rater for one in study.rankings.raters)
    notice = stand_ins(found)
    every = [("stand-ins", notice, notice), *of_marks(grounds.evidence, uses_judges=bool(audit or scorer or ranked))]
    every += of_scorer(scorer, found.calibration) if scorer else ()
    every += of_audit(audit) if audit else ()
    every += of_scores(study.scores) if study else ()
    every += (*of_value(found.value), *of_pricing(found.value)) if found.value else ()
    every += of_earnings(earned) if earned else ()
    used = {"kappa_bar": audit or (scorer and found.calibration), "epsilon": audit, "pass_mark": audit or basis}
    every += of_choices(grounds, [name for name, by in used.items() if by])
    return {key: words for key, applies, words in every if applies}


def statements(grounds: ReportInputs, found: Findings) -> dict[str, str]:
    """The sentences that page one must hold: each finding, and each limit."""
    return {f"{FINDING}{kind}": lead.finding for kind, lead in leads(grounds, found).items()} | limits(grounds, found)
