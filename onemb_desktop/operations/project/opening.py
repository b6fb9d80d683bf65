"""Opening and making projects."""

from enum import Enum, auto
from pathlib import Path
from typing import Self

from onemb_desktop.domain.language import tr
from onemb_desktop.domain.project.status import Version
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.store.file.connections import LOCK_WAIT_SECONDS
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.team import packets

ENDING = ".onemb"


class Opening(Enum):
    """What a project is opened for, which decides what becomes of a file in an older format."""

    TO_WRITE = auto()
    """It is backed up and upgraded."""
    TO_READ = auto()
    """A private copy is migrated. A dry run needs no more."""
    AS_STORED = auto()
    """It stays in its format, which is enough to read a packet's brief."""


class OpenProject:
    """An open project. It belongs to the thread that opened it; other threads open their own."""

    def __init__(
        self,
        path: Path,
        opening: Opening = Opening.TO_WRITE,
        *,
        lock_wait: float = LOCK_WAIT_SECONDS,
        progress: Progress = no_progress,
    ) -> None:
        """Open the project, to wait up to `lock_wait` seconds whenever another program is writing."""
        self.path = path
        match opening:
            case Opening.TO_WRITE:
                self.db = Database.open(path, lock_wait=lock_wait, progress=progress)
            case Opening.TO_READ:
                self.db = Database.reading(path, progress)
            case Opening.AS_STORED:
                self.db = Database.as_stored(path)
        try:
            with self.db.read():
                self.uid = packets.project_uid(self.db)
        except BaseException:
            self.db.close()
            raise

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def writable(self) -> bool:
        return self.db.writable

    def version(self) -> Version:
        """Return counters that change whenever somebody writes to the project."""
        return self.db.version()

    @property
    def upgrade_notice(self) -> str:
        """What to tell the user if opening the project upgraded it; else empty."""
        backup = self.db.backup_of_older_format
        if backup is None:
            return ""
        return tr(
            "{file} was updated to this release, and older releases cannot open it now. A copy as it was is in"
            " {backup}.",
            file=self.path.name,
            backup=backup.name,
        )

    def another_connection(self) -> "OpenProject":
        """Open the same file for the calling thread, and never a file that has since taken its name."""
        self.db.check_names()
        return OpenProject(self.path)

    def check_in_place(self) -> None:
        """Raise FileLostError if the file has been deleted, moved or replaced."""
        self.db.check_in_place()

    def checkpoint(self) -> bool:
        """Make the file whole without its log. Return False if others' work kept some of it back."""
        return self.db.checkpoint()

    def leave_checkpoints_to_caller(self) -> None:
        self.db.checkpoints_after_writes = False

    def continue_in(self, path: Path, *, lock_wait: float) -> None:
        """Go on in a copy of the project, so that all who hold this object do."""
        moved = Database.open(path, lock_wait=lock_wait)
        moved.checkpoints_after_writes = self.db.checkpoints_after_writes
        self.db.close()
        self.path = path
        self.db = moved

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def is_older_format(path: Path) -> bool:
    """Say whether opening this project means migrating it, which can take a while."""
    with Database.as_stored(path) as stored:
        return stored.is_older_format


def create_project(path: Path) -> None:
    with Database.creating(path):
        pass
