"""Whether a report's key figures and statements are those that its evidence gives."""

import re
from collections.abc import Iterator, Sequence

from onemb_desktop import __version__
from onemb_desktop.domain.report.report_inputs import Printed, ReportAttachment
from onemb_desktop.domain.report.signatures import Discrepancy
from onemb_desktop.pdf.read_pdf import bare_letters
from onemb_desktop.summaries.report.key_figures import KeyFigure

ABSENT = "–"
"""Stands for a figure or a finding that only one side of a comparison has."""

_NUMBER = re.compile(r"−?\d[\d,]*(?:\.\d+)?")


def is_by_this_release(attachment: ReportAttachment) -> bool:
    """Say whether this release would word and set the report just as it is."""
    return attachment.made_with == __version__ and attachment.texts is not None


def misprinted_key_figures(attachment: ReportAttachment, key_figures: Sequence[KeyFigure]) -> Iterator[Discrepancy]:
    """Yield each key figure that the report gives wrongly, leaves out, or makes up.

    Another release may pick other figures for page one, so its report is held only to those that both pick, provided
    that there are some.
    """
    is_this_release = is_by_this_release(attachment)
    unmatched = {line.key: line for line in attachment.headline}
    for figure in key_figures:
        line = unmatched.pop(figure.key, None)
        if line is None:
            if is_this_release:
                yield Discrepancy(figure.key, printed=ABSENT, recomputed=figure.text)
        elif not _gives_figure(line, figure):
            yield Discrepancy(figure.key, printed=line.text, recomputed=figure.text)
    if key_figures and not attachment.headline and not is_this_release:
        yield Discrepancy(key_figures[0].key, printed=ABSENT, recomputed=key_figures[0].text)
    none_matched = len(unmatched) == len(attachment.headline)
    if is_this_release or none_matched:
        for line in unmatched.values():
            yield Discrepancy(line.key, printed=line.text, recomputed=ABSENT)


def _gives_figure(line: Printed, figure: KeyFigure) -> bool:
    """Say whether a printed line has the figure's subject and numbers, however it words them."""
    return figure.subject in line.label and _NUMBER.findall(line.text) == _NUMBER.findall(figure.text)


def find_missing_text(attachment: ReportAttachment, page_texts: Sequence[str]) -> str | None:
    """Return a key figure or a recorded statement that is not printed where it should be, or None if all are.

    This is all that can be asked of another release's pages. The statements must stand before the first fingerprint.
    Release 0.1.0 printed the key figures on page one, and later ones print them in the appendix.
    """
    pages = [bare_letters(text) for text in page_texts]
    whole = "".join(pages)
    with_key_figures = whole if attachment.texts else "".join(pages[:1])
    for line in reversed(attachment.headline):
        if bare_letters(line.label + line.text) not in with_key_figures:
            return f"{line.label}: {line.text}"

    opening, fingerprint, _ = whole.partition(bare_letters(attachment.signer))
    for statement in attachment.statements:
        if bare_letters(statement.text) not in opening:
            return statement.text
    return None if fingerprint else attachment.signer
