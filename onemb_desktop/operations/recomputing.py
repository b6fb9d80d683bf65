"""Whether a report's figures follow from its marks, and stand in its pages."""

import re
import unicodedata
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from onemb_desktop import __version__
from onemb_desktop.analysis import findings
from onemb_desktop.domain.errors import OnembError, quoted
from onemb_desktop.domain.grounds import Attachment
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.signatures import Discrepancy, Recomputation
from onemb_desktop.formats.attachment import unreadable
from onemb_desktop.summaries import front_page
from onemb_desktop.summaries.front_page import Headline
from onemb_desktop.summaries.limits import statements
from onemb_desktop.text.languages import RIGHT_TO_LEFT, speaking

_LISTED = 50
_CODE, _NUMBER = re.compile(r"\[U\+([0-9A-F]{4,6})\]"), re.compile(r"−?\d[\d,]*(?:\.\d+)?")


def _squeezed(text: str) -> str:
    """Without what typesetting may change: spaces, line ends, hyphens, and the codes of characters that had no font."""
    text = _CODE.sub(lambda found: chr(int(found[1], 16)), "".join(text.split()))
    text = RIGHT_TO_LEFT.sub("", unicodedata.normalize("NFKC", text))  # it comes out of a PDF in another order
    return "".join(letter for letter in text if unicodedata.category(letter)[0] not in "CZ" and letter != "-")


def _count(data: Any) -> int:
    if isinstance(data, dict | list):
        return sum(map(_count, data.values() if isinstance(data, dict) else data))
    return data is not None


def _was_corrected(key: str, since: int) -> bool:
    later = (pattern for version, patterns in findings.CORRECTIONS.items() if version > since for pattern in patterns)
    return any(fnmatchcase(key, pattern) or fnmatchcase(key, f"{pattern}/*") for pattern in later)


def _shown(value: object) -> str:
    return tr("undefined") if value is None else f"{value:.8g}" if isinstance(value, float) else str(value)


def _misprinted(carried: Attachment, lines: list[Headline]) -> Iterator[tuple[str, str, str]]:
    printed = {one.key: one for one in carried.headline}
    for line in lines:
        said = printed.pop(line.key, None)
        if said is None and carried.made_with != __version__:  # another release may pick other figures for page one
            continue
        if said is None or line.subject not in said.label or _NUMBER.findall(said.text) != _NUMBER.findall(line.text):
            yield line.key, said.text if said else "–", line.text
    if carried.made_with == __version__ or len(printed) == len(carried.headline):
        yield from ((one.key, one.text, "–") for one in printed.values())


def _absent(carried: Attachment, sentences: dict[str, str], opening: str) -> list[str]:
    """This release's own sentences are looked for; another release's report is held to the ones that it recorded."""
    page = _squeezed(opening)
    wanted = sentences.values() if carried.made_with == __version__ else (one.text for one in carried.statements)
    lacking = [text for text in (*wanted, carried.signer) if _squeezed(text) not in page]
    for one in carried.headline:
        if _squeezed(one.label + one.text) not in page:
            lacking.insert(0, f"{one.label}: {one.text}")
    return lacking


def recompute(carried: Attachment, opening: str) -> Recomputation:
    """`opening` is the text of the report's first pages."""
    if carried.methods > findings.METHODS:
        return Recomputation(
            problem=tr("It was made by a newer onemb. Update onemb to recompute its figures."), methods=carried.methods
        )
    grounds = carried.grounds
    try:
        with speaking(grounds.options.language):
            found = findings.findings(grounds)
            lines, sentences = front_page.headline(grounds, found), statements(grounds, found)
    except (OnembError, ValueError, LookupError, TypeError, ArithmeticError):  # rows that no project could have given
        return Recomputation(problem=str(unreadable()), methods=carried.methods)
    differing = [*_misprinted(carried, lines)]
    differing += (
        (key, _shown(then), _shown(now))
        for key, then, now in findings.differences(carried.figures, findings.as_data(found))
    )
    wrong = [Discrepancy(*one, _was_corrected(one[0], carried.methods)) for one in differing]
    problem = None
    if any(not one.corrected for one in wrong):
        problem = tr("Its figures do not follow from its marks.")
    elif wrong:
        problem = tr(
            "A later release of onemb has corrected how some of its figures are worked out. Rely on the recomputed"
            " ones."
        )
    elif lacking := _absent(carried, sentences, opening):
        problem = tr("Its pages do not say what its evidence gives: {words}.", words=quoted(lacking[0], 200))
    wrong.sort(key=lambda one: one.corrected)
    return Recomputation(_count(carried.figures), problem, tuple(wrong[:_LISTED]), carried.methods)
