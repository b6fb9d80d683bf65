"""The order of a report: page one, a few pages that each open with a finding, and the appendix."""

from collections.abc import Iterator

from onemb_desktop.domain.report.options import ReportKind
from onemb_desktop.pdf.blocks import Block, NewPage
from onemb_desktop.pdf.content.appendix import appendix_blocks
from onemb_desktop.pdf.content.audit_pages import audit_pages
from onemb_desktop.pdf.content.evaluation_pages import evaluation_pages
from onemb_desktop.pdf.content.page_one import page_one_blocks
from onemb_desktop.pdf.content.printable import printable
from onemb_desktop.pdf.content.report_content import Blocks, ReportContent
from onemb_desktop.pdf.content.valuation_pages import valuation_pages
from onemb_desktop.summaries.report.findings import describe_findings


def report_blocks(content: ReportContent) -> list[Block]:
    blocks = printable(page_one_blocks(content), content)
    for page in _body_pages(content):
        if ready := printable(page, content):
            blocks += [NewPage(), *ready]
    appendix = [block for block in appendix_blocks(content, blocks) if block]
    return [*blocks, NewPage(), *appendix]


def running_title(content: ReportContent) -> str:
    """Return what stands at the foot of each page. In an audit it names the judge."""
    question = describe_findings(content.options, content.figures)[content.options.topics[0]].question
    return f"{question} · {content.options.title}"


def _body_pages(content: ReportContent) -> Iterator[Blocks]:
    pages_on = {
        ReportKind.AUDIT: audit_pages,
        ReportKind.EVALUATION: evaluation_pages,
        ReportKind.VALUATION: valuation_pages,
    }
    for topic in content.options.topics:
        yield from pages_on[topic](content)
