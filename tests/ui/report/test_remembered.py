"""A report's choices, letter for letter as release 0.1.0 kept them."""

from dataclasses import replace

from onemb_desktop.domain.report.options import Paper, ReportKind, ReportLanguage, ReportOptions, ReportSection
from onemb_desktop.ui import preferences
from onemb_desktop.ui.report import remembered

OPTIONS = ReportOptions(
    ReportKind.AUDIT, (ReportSection.EACH_JUDGE, ReportSection.METHOD), "审计", ReportLanguage.CHINESE, Paper.LETTER, True, "Ann",
    ("Law",), ("cn",), ("alpha", "beta"),
)  # fmt: skip
TEXT = '{"kind": "audit", "sections": ["each-judge", "method"], "title": "\\u5ba1\\u8ba1", "language": "zh", "paper": "letter", "hide_names": true, "rater": "Ann", "domains": ["Law"], "subsets": ["cn"], "models": ["alpha", "beta"]}'


def test_the_choices_are_kept_and_recalled():
    preferences.put("reports/a", TEXT)
    assert remembered.recall("reports/a") == OPTIONS
    newer = replace(OPTIONS, judge="J", examples=("t/m/1",), titles=False)
    remembered.remember("reports/a", newer)
    assert preferences.get("reports/a", "") == TEXT[:-1] + ', "judge": "J", "examples": ["t/m/1"], "titles": false}'
    assert remembered.recall("reports/a") == newer
