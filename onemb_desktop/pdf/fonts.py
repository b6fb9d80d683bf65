"""Fonts for the PDF, all embedded: Roboto, then whichever system fonts have the characters that it lacks."""

import io
import os
import uuid
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import font_roboto
from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from onemb_desktop.text.languages import RIGHT_TO_LEFT

REGULAR, BOLD = "Roboto-Regular", "Roboto-Bold"
_PREFERRED = (
    "notosanscjk-regular",
    "notosanssc",
    "msyh.",
    "pingfang",
    "hiragino sans gb",
    "wqy-microhei",
    "dejavusans.",
)
_UNWANTED = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "emoji", "lastresort")


@cache
def _base_characters() -> frozenset[str]:
    fonts = [TTFont(name, Path(font_roboto.__file__).parent / "files" / f"{name}.ttf") for name in (REGULAR, BOLD)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return frozenset(map(chr, fonts[0].face.charToGlyph.keys() & fonts[1].face.charToGlyph.keys()))


def system_fonts() -> list[Path]:
    folders = [
        "/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
        "/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts",
        os.environ.get("WINDIR", "C:/Windows") + "/Fonts", "~/AppData/Local/Microsoft/Windows/Fonts",
    ]  # fmt: skip
    found = [path for folder in folders for path in Path(folder).expanduser().rglob("*.[oOtT][tT][cCfF]")]

    def rank(path: Path) -> tuple[int, bool, str]:
        name = path.name.lower()
        preference = next((n for n, start in enumerate(_PREFERRED) if name.startswith(start)), len(_PREFERRED))
        return preference, any(word in name for word in _UNWANTED), name

    return sorted(found, key=rank)


def _faces(path: Path) -> Iterator[Any]:
    """The face to use from a file; of a collection, the Simplified Chinese one."""
    with path.open("rb") as file:
        faces = (
            ttLib.TTCollection(file, lazy=True).fonts
            if path.suffix.lower() == ".ttc"
            else [ttLib.TTFont(file, lazy=True)]
        )
        face = next((face for face in faces if (face["name"].getDebugName(1) or "").endswith(" SC")), faces[0])
        if ("glyf" in face or "CFF " in face) and "COLR" not in face and "sbix" not in face:
            yield face


def _truetype(face: Any, characters: set[str], name: str) -> bytes:
    """Just these characters, redrawn as TrueType: reportlab cannot embed the CFF outlines of Noto CJK."""
    outlines, names = face.getGlyphSet(), face.getBestCmap()
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph()}, {}
    metrics[".notdef"] = metrics["space"] = (face["head"].unitsPerEm // 4, 0)
    for code in map(ord, sorted(characters)):
        recording, pen = DecomposingRecordingPen(outlines), TTGlyphPen(None)
        outlines[names[code]].draw(recording)
        recording.replay(Cu2QuPen(pen, 1, reverse_direction="CFF " in face))
        glyphs[f"u{code:05X}"] = glyph = pen.glyph()
        metrics[f"u{code:05X}"] = round(outlines[names[code]].width), min((x for x, _ in glyph.coordinates), default=0)
    builder = FontBuilder(face["head"].unitsPerEm, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({32: "space"} | {ord(character): f"u{ord(character):05X}" for character in characters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=face["hhea"].ascent, descent=face["hhea"].descent)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name, "fullName": name})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue()


@lru_cache(maxsize=256)
def _borrowed(path: Path, wanted: frozenset[str]) -> dict[str, str]:
    """The characters that this file has, each with the name that they are registered under."""
    try:
        for face in _faces(path):
            known = face.getBestCmap() or {}
            if found := {character for character in wanted if ord(character) in known}:
                name = f"Fallback-{uuid.uuid4().hex[:8]}"
                pdfmetrics.registerFont(TTFont(name, io.BytesIO(_truetype(face, found, name))))
                return dict.fromkeys(found, name)
    except Exception:  # a font that cannot be parsed is passed over for the next
        return {}
    return {}


class Fonts:
    """The fonts for one document, given all its text beforehand."""

    def __init__(self, texts: Iterable[str]) -> None:
        used = set("".join(texts))
        self.missing = {c for c in used if not c.isspace()} - _base_characters()
        """Characters that no font has. They are printed as their code."""
        self._font_of: dict[str, str] = {}
        for path in system_fonts() if self.missing else ():
            self._font_of |= _borrowed(path, frozenset(self.missing))
            self.missing -= self._font_of.keys()
            if not self.missing:
                break
        self.reversed = any(map(RIGHT_TO_LEFT.match, used - self.missing))
        """Some text runs from right to left, and is drawn letter by letter from the left."""
        self._printed = {ord(c): " " for c in used if c.isspace() and c not in " \xa0"}
        self._printed |= {ord(c): f"[U+{ord(c):04X}]" for c in self.missing}
        self._widths = {font: _Widths(font, self._font_of) for font in (REGULAR, BOLD)}

    def printed(self, text: str) -> str:
        """With a plain space for any other, and its code for a character that no font has."""
        return text.translate(self._printed)

    def runs(self, text: str, font: str = REGULAR) -> list[tuple[str, str]]:
        """The text in stretches, each with the font that draws it."""
        text = self.printed(text)
        if text.isascii():
            return [(font, text)]
        return [(name, "".join(run)) for name, run in groupby(text, lambda c: self._font_of.get(c, font))]

    def width(self, text: str, size: float, font: str = REGULAR) -> float:
        return size * sum(map(self._widths[font].__getitem__, self.printed(text)))


class _Widths(dict[str, float]):
    """Each character's width, in ems."""

    def __init__(self, font: str, borrowed: dict[str, str]) -> None:
        self._font, self._borrowed = font, borrowed

    def __missing__(self, character: str) -> float:
        self[character] = pdfmetrics.stringWidth(character, self._borrowed.get(character, self._font), 1)
        return self[character]
