"""What the kinds of report, and a report's sections, are called."""

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportKind, ReportSection


def kind_names() -> dict[ReportKind, str]:
    return {
        ReportKind.AUDIT: tr("Judge audit"),
        ReportKind.EVALUATION: tr("Model evaluation"),
        ReportKind.VALUATION: tr("Task valuation"),
    }


def section_names() -> dict[ReportSection, str]:
    return {
        ReportSection.EACH_JUDGE: tr("The judge in detail"),
        ReportSection.EXAMPLES: tr("Worked disagreements"),
        ReportSection.AGREEMENT: tr("The judges side by side"),
        ReportSection.CORRECTED: tr("Corrected scores"),
        ReportSection.EXPERTS: tr("The experts"),
        ReportSection.SCORES: tr("Scores"),
        ReportSection.ANALYSES: tr("Scores in detail"),
        ReportSection.VALUE: tr("Value"),
        ReportSection.EARNINGS: tr("What each model earns"),
        ReportSection.CONFIGURATIONS: tr("The judges' configurations"),
        ReportSection.ARITHMETIC: tr("Value arithmetic and sources"),
        ReportSection.METHOD: tr("Method"),
    }
