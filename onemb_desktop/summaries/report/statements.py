"""The sentences that page one must hold, and that checking a report looks for there."""

from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.summaries.report.findings import describe_findings
from onemb_desktop.summaries.report.limits.applicable import describe_limits

FINDING_PREFIX = "finding-"
"""How the key of a statement begins, where it is a finding and not a limit."""


def required_statements(inputs: ReportInputs, figures: ReportFigures) -> dict[str, str]:
    """Return each finding and each limit, by its key."""
    summaries = describe_findings(inputs.options, figures)
    findings = {f"{FINDING_PREFIX}{topic}": summary.answer for topic, summary in summaries.items()}
    return findings | describe_limits(inputs, figures)
