"""The font that ships with onemb."""

from pathlib import Path

import font_roboto

REGULAR = "Roboto-Regular"
BOLD = "Roboto-Bold"


def roboto_file(font: str) -> Path:
    return Path(font_roboto.__file__).parent / "files" / f"{font}.ttf"
