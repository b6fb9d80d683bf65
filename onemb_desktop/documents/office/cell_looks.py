"""The colours, weight and alignment of a workbook's cells."""

from typing import Any

from openpyxl.styles.colors import COLOR_INDEX

from onemb_desktop.documents.office.package import Element, child, within
from onemb_desktop.documents.sheets import Look

_THEME_COLOURS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")
"""In the order by which cells name them."""
_ALIGNMENTS = {"left": "left", "center": "centre", "centerContinuous": "centre", "right": "right"}
_FULL = 255


class Looks:
    """Works out each of a workbook's styles once."""

    def __init__(self, theme: Element | None) -> None:
        scheme = child(theme, "themeElements", "clrScheme")
        self._theme = []
        for name in _THEME_COLOURS:
            colours = within(child(scheme, name), "srgbClr", "sysClr")
            self._theme.append(colours[0].get("lastClr") or colours[0].get("val") if colours else "")
        self._known: dict[tuple[tuple[int, ...], bool], Look] = {}

    def of(self, cell: Any, *, is_number: bool) -> Look:
        key = (tuple(cell.style_array), is_number)
        if key not in self._known:
            is_filled = getattr(cell.fill, "patternType", None) == "solid"
            self._known[key] = Look(
                bold=bool(cell.font.b),
                italic=bool(cell.font.i),
                struck=bool(cell.font.strike),
                colour=self._colour(cell.font.color),
                fill=self._colour(cell.fill.fgColor) if is_filled else "",
                align=_ALIGNMENTS.get(cell.alignment.horizontal, "right" if is_number else "left"),
                wraps=bool(cell.alignment.wrap_text),
            )
        return self._known[key]

    def _colour(self, colour: Any) -> str:
        """Return a colour as #rrggbb; nothing for the automatic one."""
        if colour is None or colour.type == "auto":
            return ""
        if colour.type == "rgb":
            digits = colour.rgb
        else:
            palette = self._theme if colour.type == "theme" else COLOR_INDEX
            digits = palette[colour.value] if 0 <= colour.value < len(palette) else ""
        try:
            channels = bytes.fromhex(digits[-6:])
        except ValueError:
            return ""
        towards = _FULL if colour.tint > 0 else 0
        tinted = bytes(round(channel + (towards - channel) * abs(colour.tint)) for channel in channels)
        return f"#{tinted.hex()}" if tinted else ""
