"""Where the shipped files and the user's own settings are."""

import os
from pathlib import Path

import platformdirs


def shipped(*parts: str) -> Path:
    """Return a path under `resources` or `schemas`, in a wheel, a bundle or a checkout."""
    package = Path(__file__).parent
    installed = package / "_shipped"
    root = installed if installed.is_dir() else package.parent
    return root.joinpath(*parts)


def home() -> Path:
    """Return the folder for settings and the identity. It may not exist yet."""
    if chosen := os.environ.get("ONEMB_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("onemb", appauthor=False)
