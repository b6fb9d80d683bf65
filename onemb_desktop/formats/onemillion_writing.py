"""Writing tasks in $OneMillion-Bench's layout."""

from collections.abc import Iterable
from pathlib import Path

from onemb_desktop.domain.sheets import Task


def write(path: Path, tasks: Iterable[Task]) -> list[str]:
    """Returns warnings about what the layout cannot hold."""
    raise NotImplementedError
