"""Fonts for the PDF, all embedded: Roboto, then whichever system fonts have the characters that it lacks."""

import os
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from onemb_desktop.domain.report.page_texts import BorrowedFont
from onemb_desktop.pdf.fallback_fonts import RegisteredFont, borrow_characters, stand_in_for
from onemb_desktop.pdf.roboto import BOLD, REGULAR, roboto_file
from onemb_desktop.text.writing_direction import RIGHT_TO_LEFT

_PREFERRED_FILES = (
    "notosanscjk-regular",
    "notosanssc",
    "msyh.",
    "pingfang",
    "hiragino sans gb",
    "wqy-microhei",
    "dejavusans.",
)
"""How the names of the best fallback fonts' files begin, best first."""
_UNWANTED_STYLES = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "emoji", "lastresort")
_SPACES_KEPT = " \xa0"


class Fonts:
    """The fonts for one document, given all its text beforehand."""

    def __init__(self, texts: Iterable[str], borrowed: tuple[BorrowedFont, ...] | None = None) -> None:
        """Find fonts for these texts or, to set a signed report again, stand in for those that it `borrowed`."""
        used = set("".join(texts))
        spaces = {character for character in used if character.isspace()}
        beyond_roboto = used - spaces - _register_roboto()
        fallbacks = _find_fallbacks(beyond_roboto) if borrowed is None else [stand_in_for(font) for font in borrowed]
        self.borrowed_fonts = tuple(font.measures for font in fallbacks)
        self._fallback_by_character = {
            character: font.name for font in fallbacks for character in font.measures.sizes.keys() & beyond_roboto
        }
        self.missing = beyond_roboto - self._fallback_by_character.keys()
        """Characters that no font has. They are printed as their code."""
        self.has_right_to_left = any(RIGHT_TO_LEFT.match(character) for character in used - self.missing)
        """Some text runs from right to left, and is drawn letter by letter from the left."""
        self._replacements = {ord(space): " " for space in spaces if space not in _SPACES_KEPT}
        self._replacements |= {ord(character): f"[U+{ord(character):04X}]" for character in self.missing}
        self._widths = {font: _CharacterWidths(font, self._fallback_by_character) for font in (REGULAR, BOLD)}

    def as_printed(self, text: str) -> str:
        """Return the text with a plain space for any other, and its code for a character that no font has."""
        return text.translate(self._replacements)

    def runs(self, text: str, font: str = REGULAR) -> list[tuple[str, str]]:
        """Split the text into stretches, each after the name of the font that draws it."""
        text = self.as_printed(text)
        if text.isascii():
            return [(font, text)]
        runs = groupby(text, lambda character: self._fallback_by_character.get(character, font))
        return [(name, "".join(characters)) for name, characters in runs]

    def width(self, text: str, size: float, font: str = REGULAR) -> float:
        widths = self._widths[font]
        return size * sum([widths[character] for character in self.as_printed(text)])


class _CharacterWidths(dict[str, float]):
    """Each character's width in ems, measured when it is first looked up."""

    def __init__(self, font: str, fallback_by_character: dict[str, str]) -> None:
        self._font = font
        self._fallback_by_character = fallback_by_character

    def __missing__(self, character: str) -> float:
        font = self._fallback_by_character.get(character, self._font)
        self[character] = pdfmetrics.stringWidth(character, font, 1)
        return self[character]


@cache
def _register_roboto() -> frozenset[str]:
    """Make Roboto known to reportlab, and return the characters that it has in both weights."""
    regular = TTFont(REGULAR, roboto_file(REGULAR))
    bold = TTFont(BOLD, roboto_file(BOLD))
    pdfmetrics.registerFont(regular)
    pdfmetrics.registerFont(bold)
    codes = regular.face.charToGlyph.keys() & bold.face.charToGlyph.keys()
    return frozenset(chr(code) for code in codes)


def _find_fallbacks(characters: set[str]) -> list[RegisteredFont]:
    """Borrow each of these characters from the first system font that has it."""
    fallbacks = []
    wanted = frozenset(characters)
    for path in system_fonts() if wanted else ():
        if font := borrow_characters(path, wanted):
            fallbacks.append(font)
            wanted = wanted.difference(font.measures.sizes)
        if not wanted:
            break
    return fallbacks


def system_fonts() -> list[Path]:
    """Return this computer's font files, in the order in which to try them."""
    folders = [
        "/usr/share/fonts",
        "/usr/local/share/fonts",
        "~/.local/share/fonts",
        "~/.fonts",
        "/System/Library/Fonts",
        "/Library/Fonts",
        "~/Library/Fonts",
        os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
        "~/AppData/Local/Microsoft/Windows/Fonts",
    ]
    files: list[Path] = []
    for folder in folders:
        files += Path(folder).expanduser().rglob("*.[oOtT][tT][cCfF]")  # .otf, .ttf, .otc and .ttc, in either case
    return sorted(files, key=_fallback_order)


def _fallback_order(path: Path) -> tuple[int, bool, str]:
    name = path.name.lower()
    ranks = [rank for rank, start in enumerate(_PREFERRED_FILES) if name.startswith(start)]
    is_unwanted = any(style in name for style in _UNWANTED_STYLES)
    return min(ranks, default=len(_PREFERRED_FILES)), is_unwanted, name
