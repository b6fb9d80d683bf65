"""Whether a report's figures follow from its marks, and stand in its pages."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from onemb_desktop import __version__
from onemb_desktop.analysis.report.figure_paths import Figures, by_path, differ
from onemb_desktop.analysis.report.figures import compute_figures
from onemb_desktop.domain.errors import OnembError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.report.methods import NEWEST_METHODS, Methods
from onemb_desktop.domain.report.report_inputs import ReportAttachment, ReportInputs
from onemb_desktop.domain.report.signatures import Discrepancy, NewerFigure, Recomputation
from onemb_desktop.formats.own.evidence.attachment import unreadable
from onemb_desktop.operations.json_data.report.figures import figures_json
from onemb_desktop.summaries.report.key_figures import KeyFigure, list_key_figures
from onemb_desktop.summaries.report.statements import FINDING_PREFIX, required_statements
from onemb_desktop.text.languages import RIGHT_TO_LEFT, speaking

_LISTED = 50
_CODE, _NUMBER = re.compile(r"\[U\+([0-9A-F]{4,6})\]"), re.compile(r"−?\d[\d,]*(?:\.\d+)?")


@dataclass(frozen=True)
class _Outcome:
    """What a report would say by one version of the methods."""

    figures: Figures
    headline: list[KeyFigure]
    statements: dict[str, str]


def _squeezed(text: str) -> str:
    """Without what typesetting may change: spaces, line ends, hyphens, and the codes of characters that had no font."""
    text = _CODE.sub(lambda found: chr(int(found[1], 16)), "".join(text.split()))
    text = RIGHT_TO_LEFT.sub("", unicodedata.normalize("NFKC", text))  # it comes out of a PDF in another order
    return "".join(letter for letter in text if unicodedata.category(letter)[0] not in "CZ" and letter != "-")


def _shown(value: object) -> str:
    return tr("undefined") if value is None else f"{value:.8g}" if isinstance(value, float) else str(value)


def _misprinted(carried: ReportAttachment, lines: list[KeyFigure]) -> Iterator[Discrepancy]:
    printed = {one.key: one for one in carried.headline}
    for line in lines:
        said = printed.pop(line.key, None)
        if said is None and carried.made_with != __version__:  # another release may pick other figures for page one
            continue
        if said is None or line.subject not in said.label or _NUMBER.findall(said.text) != _NUMBER.findall(line.text):
            yield Discrepancy(line.key, said.text if said else "–", line.text)
    if carried.made_with == __version__ or len(printed) == len(carried.headline):
        yield from (Discrepancy(one.key, one.text, "–") for one in printed.values())


def _absent(carried: ReportAttachment, sentences: dict[str, str], opening: str) -> list[str]:
    """This release's own sentences are looked for; another release's report is held to the ones that it recorded."""
    page = _squeezed(opening)
    wanted = sentences.values() if carried.made_with == __version__ else (one.text for one in carried.statements)
    lacking = [text for text in (*wanted, carried.signer) if _squeezed(text) not in page]
    for one in carried.headline:
        if _squeezed(one.label + one.text) not in page:
            lacking.insert(0, f"{one.label}: {one.text}")
    return lacking


def _work_out(grounds: ReportInputs, version: int) -> _Outcome:
    """Work out all that a report says, by one version of the methods."""
    grounds = replace(grounds, evidence=replace(grounds.evidence, methods=Methods(version)))
    with speaking(grounds.options.language):
        found = compute_figures(grounds)
        return _Outcome(
            figures=by_path(figures_json(found)),
            headline=list_key_figures(grounds.options, found),
            statements=required_statements(grounds, found),
        )


def _discrepancies(carried: ReportAttachment, printed: Figures, outcome: _Outcome) -> list[Discrepancy]:
    """List the printed figures that do not follow. A later release may work out more figures than were printed."""
    found = list(_misprinted(carried, outcome.headline))
    for path, figure in printed.items():
        recomputed = outcome.figures.get(path)
        if differ(figure, recomputed):
            found.append(Discrepancy("/".join(path), _shown(figure), _shown(recomputed)))
    return found


def _newer_figures(then: Figures, now: Figures) -> list[NewerFigure]:
    """List the figures that change, with those that become defined or undefined."""
    return [
        NewerFigure("/".join(path), _shown(then.get(path)), _shown(now.get(path)))
        for path in now | then
        if differ(then.get(path), now.get(path))
    ]


def _newer_findings(carried: ReportAttachment, then: _Outcome, now: _Outcome) -> list[NewerFigure]:
    """List the findings that the methods change. One that a release has only reworded is not among them."""
    return [
        NewerFigure(said.key, said.text, now.statements.get(said.key, "–"))
        for said in carried.statements
        if said.key.startswith(FINDING_PREFIX) and then.statements.get(said.key) != now.statements.get(said.key)
    ]


def recompute(carried: ReportAttachment, opening: str) -> Recomputation:
    """Hold a report to the methods that it names, and say what the newest would change.

    `opening` is the text of the report's first pages.
    """
    if carried.methods > NEWEST_METHODS:
        return Recomputation(
            problem=tr("It was made by a newer onemb. Update onemb to recompute its figures."), methods=carried.methods
        )
    try:
        named = _work_out(carried.grounds, carried.methods)
        newest = named if carried.methods == NEWEST_METHODS else _work_out(carried.grounds, NEWEST_METHODS)
    except (OnembError, ValueError, LookupError, TypeError, ArithmeticError):  # rows that no project could have given
        return Recomputation(problem=str(unreadable()), methods=carried.methods)
    printed = by_path(carried.figures)
    result = Recomputation(figures=len(printed), methods=carried.methods)
    if wrong := _discrepancies(carried, printed, named):
        problem = tr("Its figures do not follow from its marks.")
        return replace(result, problem=problem, discrepancies=tuple(wrong[:_LISTED]))
    if lacking := _absent(carried, named.statements, opening):
        problem = tr("Its pages do not say what its evidence gives: {words}.", words=quoted(lacking[0], 200))
        return replace(result, problem=problem)
    newer = _newer_figures(named.figures, newest.figures)
    return replace(
        result,
        newer_findings=tuple(_newer_findings(carried, named, newest)),
        newer_figures=tuple(newer[:_LISTED]),
        newer_count=len(newer),
    )
