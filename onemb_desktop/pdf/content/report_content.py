"""All that a report's pages are written from."""

from collections.abc import Iterable
from dataclasses import dataclass

from onemb_desktop.analysis.report.figures import ReportFigures
from onemb_desktop.domain.report.options import ReportOptions, ReportSection
from onemb_desktop.domain.report.page_texts import PageTexts
from onemb_desktop.domain.report.report_inputs import ReportInputs
from onemb_desktop.domain.report.signatures import Signer
from onemb_desktop.pdf.blocks import Block

Blocks = Iterable[Block | None]
"""None stands for a table or a chart that has nothing to show."""


@dataclass(frozen=True)
class ReportContent:
    inputs: ReportInputs
    figures: ReportFigures
    texts: PageTexts
    signer: Signer | None
    """None for a preview."""
    logo: bytes = b""

    @property
    def options(self) -> ReportOptions:
        return self.inputs.options

    def has(self, section: ReportSection) -> bool:
        return self.options.has_section(section)

    def task_name(self, key: str) -> str:
        return self.texts.titles.get(key, key)
