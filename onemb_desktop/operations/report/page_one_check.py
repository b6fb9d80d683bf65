"""Whether a report's first page says what its evidence gives."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from onemb_desktop import __version__
from onemb_desktop.domain.report.report_inputs import Printed, ReportAttachment
from onemb_desktop.domain.report.signatures import Discrepancy
from onemb_desktop.summaries.report.key_figures import KeyFigure
from onemb_desktop.text.writing_direction import RIGHT_TO_LEFT

ABSENT = "–"
"""Stands for a figure or a finding that only one side of a comparison has."""

_CHARACTER_CODE = re.compile(r"\[U\+([0-9A-F]{4,6})\]")
_NUMBER = re.compile(r"−?\d[\d,]*(?:\.\d+)?")
_CONTROL_OR_SEPARATOR = ("C", "Z")
"""How Unicode's categories of invisible characters begin."""


def misprinted_key_figures(attachment: ReportAttachment, key_figures: Sequence[KeyFigure]) -> Iterator[Discrepancy]:
    """Yield each key figure that the report gives wrongly, leaves out, or makes up.

    Another release may pick other figures for page one, so its report is held only to those that both pick, provided
    that there are some.
    """
    is_this_release = attachment.made_with == __version__
    unmatched = {line.key: line for line in attachment.headline}
    for figure in key_figures:
        line = unmatched.pop(figure.key, None)
        if line is None:
            if is_this_release:
                yield Discrepancy(figure.key, printed=ABSENT, recomputed=figure.text)
        elif not _gives_figure(line, figure):
            yield Discrepancy(figure.key, printed=line.text, recomputed=figure.text)
    none_matched = len(unmatched) == len(attachment.headline)
    if is_this_release or none_matched:
        for line in unmatched.values():
            yield Discrepancy(line.key, printed=line.text, recomputed=ABSENT)


def _gives_figure(line: Printed, figure: KeyFigure) -> bool:
    """Say whether a printed line has the figure's subject and numbers, however it words them."""
    return figure.subject in line.label and _NUMBER.findall(line.text) == _NUMBER.findall(figure.text)


def find_missing_text(attachment: ReportAttachment, statements: dict[str, str], opening_text: str) -> str | None:
    """Return a key figure, a statement or the fingerprint that the first pages lack, or None if they hold them all.

    This release's own `statements` are looked for. Another release's report is held to the ones that it recorded.
    """
    page = _bare_letters(opening_text)
    for line in reversed(attachment.headline):
        if _bare_letters(line.label + line.text) not in page:
            return f"{line.label}: {line.text}"
    if attachment.made_with == __version__:
        sentences = list(statements.values())
    else:
        sentences = [statement.text for statement in attachment.statements]
    for text in (*sentences, attachment.signer):
        if _bare_letters(text) not in page:
            return text
    return None


def _bare_letters(text: str) -> str:
    """Undo what typesetting may change: spaces, line ends, hyphens, and the codes of characters that had no font."""
    text = "".join(text.split())
    text = _CHARACTER_CODE.sub(lambda code: chr(int(code[1], 16)), text)
    text = unicodedata.normalize("NFKC", text)
    text = RIGHT_TO_LEFT.sub("", text)  # it comes out of a PDF in another order
    text = text.replace("-", "")
    return "".join(letter for letter in text if not unicodedata.category(letter).startswith(_CONTROL_OR_SEPARATOR))
