"""Names and paths that Windows allows for a file, which every other system then does too."""

import re
import sys
from pathlib import Path

_BARRED = re.compile(r'[\\/:*?"<>|\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
"""Whatever follows the first dot, such a name is a device and not a file."""
_LONGEST_STEM = 60
"""In characters, of which a Chinese one takes 3 of Linux's 255 bytes."""
_LONGEST_WINDOWS_PATH = 259
_LONGEST_ADDITION = 25
"""How much longer than a file's own name those of its logs, locks and scratch files can be."""


def safe_stem(name: str, otherwise: str = "onemb") -> str:
    """Turn a name of anything into a file's name without its ending."""
    stem = _BARRED.sub("_", name).strip(". ")[:_LONGEST_STEM].rstrip(". ")
    return f"_{stem}" if _DEVICE.match(stem) else stem or otherwise


def is_barred_here(name: str) -> bool:
    """Say whether this system would refuse a file's name, change it, or take it for a device or a hidden stream."""
    if sys.platform != "win32":
        return False
    return bool(_BARRED.search(name) or _DEVICE.match(name)) or name.endswith((".", " "))


def may_be_too_long_here(path: Path) -> bool:
    """Say whether a path's length could be why Windows, which then only says "not found", refused a file."""
    return sys.platform == "win32" and len(str(path.absolute())) + _LONGEST_ADDITION > _LONGEST_WINDOWS_PATH
