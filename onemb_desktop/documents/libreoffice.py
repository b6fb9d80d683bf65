"""Having LibreOffice, where it is installed, convert a copy of a file."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from onemb_desktop.documents import limits
from onemb_desktop.documents.model import CannotReadError
from onemb_desktop.domain.documents import GapKind

_USUAL_PLACES = (
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    r"C:\Program Files\LibreOffice\program\soffice.exe",
)
_SETTINGS = {
    ("Common/Security/Scripting", "DisableMacrosExecution"): "true",
    ("Common/Security/Scripting", "BlockUntrustedRefererLinks"): "true",
    ("Calc/Content/Update", "Link"): "1",  # never
    ("Writer/Content/Update", "Link"): "0",  # never, here too
    ("Calc/Formula/Load", "OOXMLRecalcMode"): "0",  # always
}
_FILTERS = {".docx": "MS Word 2007 XML", ".pptx": "Impress MS PowerPoint 2007 XML", ".xlsx": "Calc MS Excel 2007 XML"}
"""Naming one keeps LibreOffice from taking the file for another kind, whose links were not removed."""


def find() -> str | None:
    """Return LibreOffice's program. ONEMB_LIBREOFFICE names another, or with nothing in it turns this off."""
    named = os.environ.get("ONEMB_LIBREOFFICE")
    candidates = ("soffice", *_USUAL_PLACES) if named is None else (named,)
    return next(filter(None, map(shutil.which, candidates)), None)


def _write_settings(profile: Path) -> None:
    items = "".join(
        f'<item oor:path="/org.openoffice.Office.{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
        for (path, name), value in _SETTINGS.items()
    )
    settings = profile / "user" / "registrymodifications.xcu"
    settings.parent.mkdir(parents=True)
    settings.write_text(f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>', "utf-8")


def _kill(process: subprocess.Popen[bytes]) -> None:
    """End LibreOffice, whose program only starts another."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)


class LibreOffice:
    """Each conversion has a new profile, so the user's own settings, and any open documents, play no part."""

    def __init__(self) -> None:
        self._running: set[subprocess.Popen[bytes]] = set()

    def convert(self, data: bytes, ending: str, to: str) -> bytes:
        """Convert a file whose links have been removed. Raises CannotReadError if nothing comes of it."""
        try:
            with tempfile.TemporaryDirectory(prefix="onemb-", ignore_cleanup_errors=True) as scratch:
                folder = Path(scratch)
                source = folder / f"file{ending}"
                source.write_bytes(data)
                _write_settings(folder / "profile")
                self._run(
                    f"-env:UserInstallation={(folder / 'profile').as_uri()}",
                    *("--headless", "--norestore", f"--infilter={_FILTERS[ending]}"),
                    *("--convert-to", to, "--outdir", str(folder / "out"), str(source)),
                )
                return (folder / "out" / f"file.{to}").read_bytes()
        except OSError as error:
            raise CannotReadError(GapKind.DAMAGED) from error

    def _run(self, *arguments: str) -> None:
        quiet = subprocess.DEVNULL
        command = [find() or "soffice", *arguments]
        with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True) as process:
            self._running.add(process)
            try:
                process.wait(limits.SECONDS)
            except subprocess.TimeoutExpired as error:
                raise CannotReadError(GapKind.TOO_LARGE) from error
            finally:
                self._running.discard(process)
                if process.poll() is None:
                    _kill(process)

    def close(self) -> None:
        for process in list(self._running):
            _kill(process)
