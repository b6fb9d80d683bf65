"""Whether a report's figures and pages follow from its marks, and what the newest methods would change."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from onemb_desktop.analysis.report.figure_paths import FiguresByPath, figures_by_path, figures_differ
from onemb_desktop.analysis.report.figures import ReportFigures, compute_figures, with_examples
from onemb_desktop.domain.errors import OnembError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.methods import NEWEST_METHODS, Methods
from onemb_desktop.domain.report.options import ReportKind
from onemb_desktop.domain.report.report_inputs import ReportAttachment
from onemb_desktop.domain.report.signatures import Discrepancy, NewerFigure, Recomputation, Signer
from onemb_desktop.formats.own.evidence.attachment import unreadable
from onemb_desktop.operations.json_data.report.figures import figures_json
from onemb_desktop.operations.report.key_figure_check import (
    ABSENT,
    find_missing_text,
    is_by_this_release,
    misprinted_key_figures,
)
from onemb_desktop.operations.report.page_check import compare_pages
from onemb_desktop.pdf.content.outline import report_blocks, running_title
from onemb_desktop.pdf.content.report_content import ReportContent
from onemb_desktop.pdf.logo import blank_logo
from onemb_desktop.pdf.render import render
from onemb_desktop.summaries.report.findings import TopicFinding, describe_findings
from onemb_desktop.summaries.report.key_figures import KeyFigure, list_key_figures
from onemb_desktop.summaries.report.language import in_report_language
from onemb_desktop.summaries.report.statements import FINDING_PREFIX
from onemb_desktop.summaries.report.verification import describe_page_differences

_MOST_FIGURES_LISTED = 50
_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class _Outcome:
    """What a report would say by one version of the methods."""

    figures: FiguresByPath
    key_figures: list[KeyFigure]
    findings: dict[str, str]
    """By their keys among the statements."""
    results: ReportFigures


def recompute(attachment: ReportAttachment, pdf: bytes, page_texts: Sequence[str], signer: Signer) -> Recomputation:
    """Hold a report to the methods that it names, and say what the newest would change."""
    version = attachment.methods
    result = Recomputation(methods=version, made_with=attachment.made_with, pages=len(page_texts))
    if version > NEWEST_METHODS:
        return replace(result, problem=tr("It was made by a newer onemb. Update onemb to recompute its figures."))
    try:
        by_own_methods = _work_out(attachment, version)
        by_newest_methods = by_own_methods if version == NEWEST_METHODS else _work_out(attachment, NEWEST_METHODS)
        result = _check_figures(result, attachment, by_own_methods)
        if result.problem is None and is_by_this_release(attachment):
            result = _check_every_page(result, pdf, _set_again(attachment, by_own_methods.results, signer))
    except (OnembError, ValueError, LookupError, TypeError, ArithmeticError):  # rows that no project could have given
        return replace(result, problem=str(unreadable()))
    if result.problem:
        return result
    if not result.every_page_checked and (missing_text := find_missing_text(attachment, page_texts)):
        words = quoted(missing_text, _LONGEST_QUOTE)
        return replace(result, problem=tr("Its pages do not say what its evidence gives: {words}.", words=words))

    newer_figures = list(_newer_figures(by_own_methods.figures, by_newest_methods.figures))
    return replace(
        result,
        newer_findings=tuple(_newer_findings(attachment, by_own_methods, by_newest_methods)),
        newer_figures=tuple(newer_figures[:_MOST_FIGURES_LISTED]),
        newer_count=len(newer_figures),
    )


def _check_figures(result: Recomputation, attachment: ReportAttachment, outcome: _Outcome) -> Recomputation:
    reported = figures_by_path(attachment.figures)
    discrepancies = [
        *misprinted_key_figures(attachment, outcome.key_figures),
        *_wrong_figures(reported, outcome.figures),
    ]
    return replace(
        result,
        figures=len(reported),
        problem=tr("Its figures do not follow from its marks.") if discrepancies else None,
        discrepancies=tuple(discrepancies[:_MOST_FIGURES_LISTED]),
    )


def _set_again(attachment: ReportAttachment, figures: ReportFigures, signer: Signer) -> bytes:
    """Return the pages that the evidence gives."""
    inputs = attachment.inputs
    texts = attachment.texts
    assert texts
    figures = with_examples(figures, inputs.evidence, texts.examples)
    content = ReportContent(inputs, figures, texts, signer, blank_logo() if texts.has_logo else b"")
    with in_report_language(inputs.options.language):
        blocks = report_blocks(content)
        pdf, _ = render(blocks, running_title(content), signer.name, inputs.options.paper, attachment.borrowed_fonts)
    return pdf


def _check_every_page(result: Recomputation, pdf: bytes, set_again: bytes) -> Recomputation:
    differences = tuple(compare_pages(pdf, set_again))
    problem = describe_page_differences(differences) if differences else None
    return replace(result, every_page_checked=True, page_differences=differences, problem=problem)


def _work_out(attachment: ReportAttachment, version: int) -> _Outcome:
    """Work out all that a report says, by one version of the methods."""
    inputs = attachment.inputs
    inputs = replace(inputs, evidence=replace(inputs.evidence, methods=Methods(version)))
    with in_report_language(inputs.options.language):
        figures = compute_figures(inputs, attachment.texts)
        findings = describe_findings(inputs.options, figures)
        return _Outcome(
            figures=figures_by_path(figures_json(figures)),
            key_figures=list_key_figures(inputs.options, figures),
            findings={f"{FINDING_PREFIX}{topic}": _in_full(topic, said) for topic, said in findings.items()},
            results=figures,
        )


def _in_full(topic: ReportKind, said: TopicFinding) -> str:
    """Word a finding so that it stands alone. An audit's judge is named only in its question."""
    return f"{said.question} {said.answer}" if topic is ReportKind.AUDIT else said.answer


def _wrong_figures(reported: FiguresByPath, recomputed: FiguresByPath) -> Iterator[Discrepancy]:
    """Yield the reported figures that do not follow. A later release may work out more figures than were reported."""
    for path, figure in reported.items():
        if figures_differ(figure, recomputed.get(path)):
            yield Discrepancy("/".join(path), printed=_as_text(figure), recomputed=_as_text(recomputed.get(path)))


def _newer_figures(older: FiguresByPath, newer: FiguresByPath) -> Iterator[NewerFigure]:
    """Yield the figures that change, with those that become defined or undefined."""
    for path in newer | older:
        if figures_differ(older.get(path), newer.get(path)):
            yield NewerFigure("/".join(path), printed=_as_text(older.get(path)), newer=_as_text(newer.get(path)))


def _newer_findings(attachment: ReportAttachment, older: _Outcome, newer: _Outcome) -> Iterator[NewerFigure]:
    """Yield the findings that the methods change. One that a release has only reworded is not among them."""
    for statement in attachment.statements:
        key = statement.key
        if older.findings.get(key) != newer.findings.get(key):
            yield NewerFigure(key, printed=statement.text, newer=newer.findings.get(key, ABSENT))


def _as_text(figure: object) -> str:
    if figure is None:
        return tr("undefined")
    if isinstance(figure, float):
        return f"{figure:.8g}"
    return str(figure)
