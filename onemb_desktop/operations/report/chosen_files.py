"""Reading a certificate, an identity or a report that the user has chosen."""

from pathlib import Path

from onemb_desktop.domain.errors import InputError
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project.opening import ENDING


def read_chosen_file(path: Path) -> bytes:
    """Return the file's bytes, or none if a project was chosen by mistake."""
    if path.suffix.lower() == ENDING:  # opening a project outside SQLite would drop this process's locks on it
        return b""
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(tr("{file} cannot be read: {reason}.", file=path, reason=error.strerror)) from error
