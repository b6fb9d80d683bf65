"""The body of an evaluation of models."""

from collections.abc import Iterator

from onemb_desktop.analysis.scores.analyses import Study
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.options import ReportSection
from onemb_desktop.pdf.blocks import Style, Text
from onemb_desktop.pdf.content.report_content import Blocks, ReportContent
from onemb_desktop.pdf.content.steps import evaluation_steps
from onemb_desktop.summaries.parts.tables import Headline
from onemb_desktop.summaries.scores import analyses, leaderboard
from onemb_desktop.summaries.scores.sections import leaderboard_figures


def evaluation_pages(content: ReportContent) -> Iterator[Blocks]:
    study = content.figures.study
    if study is None or not study.scores.has_marks:
        return
    if content.has(ReportSection.SCORES):
        yield _scores_page(content, study)
    if content.has(ReportSection.ANALYSES):
        yield _weaknesses_page(study)


def _scores_page(content: ReportContent, study: Study) -> Blocks:
    said = leaderboard.headline(study.scores)
    yield Text(said.finding, Style.FINDING)
    yield Text(said.figures)
    yield Text(said.basis, Style.SMALL)
    yield from leaderboard_figures(study)
    if content.has(ReportSection.METHOD):
        yield Text(tr("How the scores were made"), Style.HEADING)
        for step in evaluation_steps(content, study.scores):
            yield Text(step, Style.POINT)


def _weaknesses_page(study: Study) -> Blocks:
    """Head the page with the first of its findings."""
    blocks = list(analyses.plain_blocks(study))
    if blocks and isinstance(first := blocks[0], Headline):
        yield Text(first.finding, Style.FINDING)
        yield Text(first.figures)
        yield Text(first.basis, Style.SMALL)
        yield from blocks[1:]
