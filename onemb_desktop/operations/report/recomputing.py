"""Whether a report's figures follow from its marks, and what the newest methods would change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from onemb_desktop.analysis.report.figure_paths import FiguresByPath, figures_by_path, figures_differ
from onemb_desktop.analysis.report.figures import compute_figures
from onemb_desktop.domain.errors import OnembError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.methods import NEWEST_METHODS, Methods
from onemb_desktop.domain.report.report_inputs import ReportAttachment, ReportInputs
from onemb_desktop.domain.report.signatures import Discrepancy, NewerFigure, Recomputation
from onemb_desktop.formats.own.evidence.attachment import unreadable
from onemb_desktop.operations.json_data.report.figures import figures_json
from onemb_desktop.operations.report.page_one_check import ABSENT, find_missing_text, misprinted_key_figures
from onemb_desktop.summaries.report.key_figures import KeyFigure, list_key_figures
from onemb_desktop.summaries.report.language import in_report_language
from onemb_desktop.summaries.report.statements import FINDING_PREFIX, required_statements

_MOST_FIGURES_LISTED = 50
_LONGEST_QUOTE = 200


@dataclass(frozen=True)
class _Outcome:
    """What a report would say by one version of the methods."""

    figures: FiguresByPath
    key_figures: list[KeyFigure]
    statements: dict[str, str]


def recompute(attachment: ReportAttachment, opening_text: str) -> Recomputation:
    """Hold a report to the methods that it names, and say what the newest would change.

    `opening_text` is the text of the report's first pages.
    """
    version = attachment.methods
    if version > NEWEST_METHODS:
        problem = tr("It was made by a newer onemb. Update onemb to recompute its figures.")
        return Recomputation(problem=problem, methods=version)
    inputs = attachment.inputs
    try:
        by_own_methods = _work_out(inputs, version)
        by_newest_methods = by_own_methods if version == NEWEST_METHODS else _work_out(inputs, NEWEST_METHODS)
    except (OnembError, ValueError, LookupError, TypeError, ArithmeticError):  # rows that no project could have given
        return Recomputation(problem=str(unreadable()), methods=version)

    reported = figures_by_path(attachment.figures)
    result = Recomputation(figures=len(reported), methods=version)
    discrepancies = list(misprinted_key_figures(attachment, by_own_methods.key_figures))
    discrepancies += _wrong_figures(reported, by_own_methods.figures)
    if discrepancies:
        problem = tr("Its figures do not follow from its marks.")
        return replace(result, problem=problem, discrepancies=tuple(discrepancies[:_MOST_FIGURES_LISTED]))

    missing_text = find_missing_text(attachment, by_own_methods.statements, opening_text)
    if missing_text is not None:
        words = quoted(missing_text, _LONGEST_QUOTE)
        return replace(result, problem=tr("Its pages do not say what its evidence gives: {words}.", words=words))

    newer_figures = list(_newer_figures(by_own_methods.figures, by_newest_methods.figures))
    return replace(
        result,
        newer_findings=tuple(_newer_findings(attachment, by_own_methods, by_newest_methods)),
        newer_figures=tuple(newer_figures[:_MOST_FIGURES_LISTED]),
        newer_count=len(newer_figures),
    )


def _work_out(inputs: ReportInputs, version: int) -> _Outcome:
    """Work out all that a report says, by one version of the methods."""
    inputs = replace(inputs, evidence=replace(inputs.evidence, methods=Methods(version)))
    with in_report_language(inputs.options.language):
        figures = compute_figures(inputs)
        return _Outcome(
            figures=figures_by_path(figures_json(figures)),
            key_figures=list_key_figures(inputs.options, figures),
            statements=required_statements(inputs, figures),
        )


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
        if key.startswith(FINDING_PREFIX) and older.statements.get(key) != newer.statements.get(key):
            yield NewerFigure(key, printed=statement.text, newer=newer.statements.get(key, ABSENT))


def _as_text(figure: object) -> str:
    if figure is None:
        return tr("undefined")
    if isinstance(figure, float):
        return f"{figure:.8g}"
    return str(figure)
