"""The body of a valuation."""

from collections.abc import Iterator

from onemb_desktop.analysis.value.valuation import Valuation
from onemb_desktop.domain.language import tr, trn
from onemb_desktop.domain.report.options import ReportSection
from onemb_desktop.pdf.blocks import Style, Text
from onemb_desktop.pdf.content.report_content import Blocks, ReportContent
from onemb_desktop.pdf.content.steps import valuation_steps
from onemb_desktop.summaries.parts.tables import Table
from onemb_desktop.summaries.report.findings import valuation_if_earnings_shown
from onemb_desktop.summaries.report.opening_figures import describe_scenarios
from onemb_desktop.summaries.value import earnings
from onemb_desktop.summaries.value import valuation as value_summary
from onemb_desktop.summaries.value.projection import projection_headline
from onemb_desktop.summaries.value.sources import describe_sources


def valuation_pages(content: ReportContent) -> Iterator[Blocks]:
    valuation = content.figures.valuation
    if valuation is None or not valuation.totals:
        return
    if content.has(ReportSection.VALUE):
        if rates := value_summary.rates(valuation):
            yield _totals_page(valuation)
            yield [*_rates_page(valuation, rates), *_method(content, valuation)]
        else:
            yield [*_totals_page(valuation), *_method(content, valuation)]
    if valuation_if_earnings_shown(content.options, content.figures):
        yield _earnings_page(valuation)


def _totals_page(valuation: Valuation) -> Blocks:
    yield Text(value_summary.headline(valuation).finding, Style.FINDING)
    yield Text(describe_sources(valuation))
    yield from value_summary.main_totals(valuation)
    if describe_scenarios(valuation):
        yield Text(
            tr("A scenario puts every task at its low end, and then at its high end. It is not a 95% interval."),
            Style.SMALL,
        )
    if valuation.projection:
        yield projection_headline(valuation.projection)


def _rates_page(valuation: Valuation, rates: Table) -> Blocks:
    heading = trn(
        "The hours are priced at {n} hourly rate", "The hours are priced at {n} hourly rates", len(rates.rows)
    )
    yield Text(heading, Style.FINDING)
    yield Text(value_summary.explain_benefits(valuation))
    yield rates


def _method(content: ReportContent, valuation: Valuation) -> Blocks:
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
