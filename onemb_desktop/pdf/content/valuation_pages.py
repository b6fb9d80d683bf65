"""The body of a valuation."""

from collections.abc import Iterator

from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportSection
from onemb_desktop.pdf.blocks import Style, Text
from onemb_desktop.pdf.content.report_content import Blocks, ReportContent
from onemb_desktop.pdf.content.steps import valuation_steps
from onemb_desktop.summaries.report.findings import valuation_if_earnings_shown
from onemb_desktop.summaries.report.opening_figures import describe_scenarios
from onemb_desktop.summaries.value import earnings
from onemb_desktop.summaries.value import valuation as value_summary
from onemb_desktop.summaries.value.projection import projection_headline


def valuation_pages(content: ReportContent) -> Iterator[Blocks]:
    valuation = content.figures.valuation
    if valuation is None or not valuation.totals:
        return
    if content.has(ReportSection.VALUE):
        yield _totals_page(content, valuation)
    if valuation_if_earnings_shown(content.options, content.figures):
        yield _earnings_page(valuation)


def _totals_page(content: ReportContent, valuation: Valuation) -> Blocks:
    said = value_summary.headline(valuation)
    yield Text(said.finding, Style.FINDING)
    yield Text(said.figures)
    if valuation.projection:
        yield projection_headline(valuation.projection)
    yield from value_summary.totals(valuation)
    yield Text(describe_scenarios(valuation), Style.SMALL)
    yield value_summary.rates(valuation)
    yield Text(value_summary.explain_benefits(valuation), Style.SMALL)
    if content.has(ReportSection.METHOD):
        yield Text(tr("How the value was worked out"), Style.HEADING)
        for step in valuation_steps(valuation):
            yield Text(step, Style.POINT)


def _earnings_page(valuation: Valuation) -> Blocks:
    said = earnings.earnings_headline(valuation)
    yield Text(said.finding, Style.FINDING)
    yield Text(" ".join((said.figures, *said.cautions)))
    yield Text(said.basis, Style.SMALL)
    for currency in earnings.currencies(valuation):
        yield from earnings.earnings_in_currency(valuation, currency)
