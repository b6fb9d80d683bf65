"""Borrowing characters from a system font, in a form that reportlab can embed."""

import io
import uuid
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from fontTools import ttLib
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from onemb_desktop.domain.report.page_texts import BorrowedFont, GlyphSize

_BLANK_GLYPHS = (".notdef", "space")


class _Glyph(NamedTuple):
    outline: Any
    advance: int


class RegisteredFont(NamedTuple):
    name: str
    """By which reportlab knows it."""
    measures: BorrowedFont


@lru_cache(maxsize=256)
def borrow_characters(path: Path, wanted: frozenset[str]) -> RegisteredFont | None:
    """Register a font of the wanted characters that this file has, if it has any."""
    try:
        with path.open("rb") as file:
            face = _read_face(file, is_collection=path.suffix.lower() == ".ttc")
            characters = _drawable_characters(face, wanted)
            return _register(_redraw_as_truetype(face, characters), face["head"].unitsPerEm) if characters else None
    except Exception:  # a font that cannot be parsed is passed over for the next
        return None


def _read_face(file: BinaryIO, *, is_collection: bool) -> Any:
    """Return the face to use from a file: of a collection, the Simplified Chinese one, or else the first."""
    faces = ttLib.TTCollection(file, lazy=True).fonts if is_collection else [ttLib.TTFont(file, lazy=True)]
    for face in faces:
        family = face["name"].getDebugName(1) or ""
        if family.endswith(" SC"):
            return face
    return faces[0]


def _drawable_characters(face: Any, wanted: frozenset[str]) -> set[str]:
    """Return the wanted characters that the face has as plain outlines."""
    has_outlines = "glyf" in face or "CFF " in face
    is_in_colour = "COLR" in face or "sbix" in face
    if is_in_colour or not has_outlines:
        return set()
    codes = face.getBestCmap() or {}
    return {character for character in wanted if ord(character) in codes}


def _redraw_as_truetype(face: Any, characters: set[str]) -> dict[str, _Glyph]:
    """Return these characters' glyphs as TrueType: reportlab cannot embed the CFF outlines of Noto CJK."""
    outlines = face.getGlyphSet()
    source_name_by_code = face.getBestCmap()
    glyphs = {}
    for character in characters:
        outline = outlines[source_name_by_code[ord(character)]]
        glyphs[character] = _Glyph(_as_truetype_glyph(outline, outlines, is_cff="CFF " in face), round(outline.width))
    return glyphs


def stand_in_for(font: BorrowedFont) -> RegisteredFont:
    """Register a font that draws each character as a box of its size.

    With it a report's text takes the same places, and is read back in the same order, as on the signer's computer.
    """
    glyphs = {}
    for character, size in font.sizes.items():
        pen = TTGlyphPen(None)
        if size.left != size.right or size.bottom != size.top:
            pen.moveTo((size.left, size.bottom))
            for corner in ((size.left, size.top), (size.right, size.top), (size.right, size.bottom)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[character] = _Glyph(pen.glyph(), size.advance)
    return _register(glyphs, font.units_per_em)


def _register(glyphs: Mapping[str, _Glyph], units_per_em: int) -> RegisteredFont:
    name = f"Fallback-{uuid.uuid4().hex[:8]}"
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(_build_font(name, glyphs, units_per_em))))
    sizes = {
        character: GlyphSize(glyph.advance, *glyph.outline.coordinates.calcIntBounds())
        for character, glyph in sorted(glyphs.items())
    }
    return RegisteredFont(name, BorrowedFont(units_per_em, sizes))


def _build_font(name: str, glyph_by_character: Mapping[str, _Glyph], units_per_em: int) -> bytes:
    outlines = {glyph_name: TTGlyphPen(None).glyph() for glyph_name in _BLANK_GLYPHS}
    metrics = dict.fromkeys(_BLANK_GLYPHS, (units_per_em // 4, 0))
    glyph_name_by_code = {ord(" "): "space"}
    for character, glyph in sorted(glyph_by_character.items()):
        glyph_name = f"u{ord(character):05X}"
        left_bearing = min((x for x, _ in glyph.outline.coordinates), default=0)
        outlines[glyph_name] = glyph.outline
        metrics[glyph_name] = (glyph.advance, left_bearing)
        glyph_name_by_code[ord(character)] = glyph_name

    builder = FontBuilder(units_per_em, isTTF=True)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(glyph_name_by_code)
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=units_per_em, descent=-units_per_em // 4)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name, "fullName": name})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    data = io.BytesIO()
    builder.save(data)
    return data.getvalue()


def _as_truetype_glyph(outline: Any, outlines: Any, *, is_cff: bool) -> Any:
    """Redraw an outline in quadratic curves, with any parts that it takes from other `outlines` drawn in."""
    recording = DecomposingRecordingPen(outlines)
    outline.draw(recording)
    pen = TTGlyphPen(None)
    recording.replay(Cu2QuPen(pen, max_err=1, reverse_direction=is_cff))
    return pen.glyph()
