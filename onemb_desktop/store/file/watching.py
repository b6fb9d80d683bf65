"""Noticing that an open project's file has been deleted, moved or replaced, which SQLite does not."""

from pathlib import Path

from onemb_desktop.domain.errors import FileLostError
from onemb_desktop.domain.language import tr
from onemb_desktop.store.file import states
from onemb_desktop.store.file.locks import Claim, identity_of
from onemb_desktop.store.file.stray_logs import log_of


def _identity_if_there(path: Path) -> tuple[int, int] | None:
    try:
        return identity_of(path)
    except OSError:
        return None


class FileWatch:
    """Watches one connection's file. Make it once the connection has read."""

    def __init__(self, path: Path, claim: Claim) -> None:
        self._path = path
        self._claim = claim
        self._log = log_of(path)
        self._log_identity = _identity_if_there(self._log)
        self._file_state: states.FileState | None = None
        """The state in the file itself, without its log, when it was last checked."""

    def _replaced_error(self) -> FileLostError:
        return FileLostError(tr("{file} has been replaced by another file since it was opened.", file=self._path.name))

    def check_names(self) -> None:
        """Raise FileLostError unless the file and its log are still where they were opened."""
        name = self._path.name
        identity = _identity_if_there(self._path)
        if identity is None:
            raise FileLostError(tr("{file} has been deleted, moved or renamed since it was opened.", file=name))
        if identity != self._claim.identity or self._claim.overwritten:
            raise self._replaced_error()
        if _identity_if_there(self._log) != self._log_identity:
            message = tr(
                "{log}, which holds the newest work on {file}, has been removed.", log=self._log.name, file=name
            )
            raise FileLostError(message)

    def check_content(self, newest: states.FileState) -> None:
        """Raise FileLostError if another file was copied over this one. The caller holds the write lock.

        `newest` is the state that SQLite reads. A checkpoint only ever takes the file onward, to a state of its log.
        """
        page = self._claim.read(*states.PAGE_SPAN)
        if page is None:
            return
        on_disk = states.state_in(page)
        if on_disk == self._file_state:
            return
        went_onward = self._file_state is None or on_disk.writes > self._file_state.writes
        if went_onward and (on_disk == newest or on_disk in states.states_in_log(self._log)):
            self._file_state = on_disk
            return
        self._claim.note_overwritten()
        raise self._replaced_error()
