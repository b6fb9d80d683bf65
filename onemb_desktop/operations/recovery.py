"""Getting work back when a project's file has been deleted or replaced."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from onemb_desktop.domain.errors import OnembError, StoreError, writing
from onemb_desktop.domain.language import tr
from onemb_desktop.operations import safekeeping
from onemb_desktop.operations.project import Opening, Project
from onemb_desktop.operations.team import copies
from onemb_desktop.store import stray_logs


def _earlier_copies(path: Path) -> list[Path]:
    """List this name's backups and every packet's spares, newest first."""
    found = [backup.path for backup in safekeeping.backups_of(path)] + copies.all_spares()
    return sorted(found, key=lambda copy: copy.stat().st_mtime, reverse=True)


def _keep_recovered(path: Path, recovered: Project) -> str:
    if brief := copies.brief_of(recovered):
        recovered.db.copy_to(copies.extra_spare(brief.uid))
        return tr("Its last marks were recovered, and are in the packet for {name} again.", name=brief.expert)
    recovered.db.copy_to(safekeeping.new_backup_path(path, datetime.now(UTC)))
    return tr("The earlier file was recovered as the newest backup. Restore that if this one lacks some of your work.")


def _recover(path: Path, log: Path) -> str:
    """Replay a log onto whichever earlier copy it carries on from, and say what came of it."""
    outcome = tr("The last work on the earlier file could not be recovered. If some is missing, look in the backups.")
    for base in _earlier_copies(path):
        with stray_logs.replayed(log, base) as replayed:
            if replayed:
                with Project(replayed, Opening.TO_READ) as recovered:
                    outcome = _keep_recovered(path, recovered)
                break
    folder = safekeeping.backup_folder(path)
    with writing(folder):
        shutil.move(log, folder)
    cause = tr(
        "{file} has taken the place of an earlier file of that name, which was not closed properly.", file=path.name
    )
    return f"{cause} {outcome}"


def recover_stray_logs(path: Path) -> Iterator[str]:
    """Recover what an earlier file of this name left in its log. Gives what to tell the user of each log."""
    if path.is_file():
        stray_logs.has_own_log(path)
    for log in stray_logs.set_aside_for(path):
        try:
            yield _recover(path, log)
        except (OSError, OnembError) as error:  # the log stays where it is, and is tried again the next time
            yield tr("The work in {file} could not be recovered: {reason}", file=log.name, reason=error)


def save_elsewhere(project: Project, target: Path) -> datetime | None:
    """Save an open project whose file is lost as a new file.

    Where another file was copied over it, only its newest backup or spare is left to save. Returns the time of that.
    """
    if not project.db.overwritten:
        project.db.copy_to(target)
        return None
    for path in _earlier_copies(project.path):
        with suppress(StoreError), Project(path, Opening.AS_STORED) as copy:
            if copy.uid == project.uid:
                break
    else:
        raise StoreError(tr("{file} was written over before its first backup was made.", file=project.path.name))
    safekeeping.restore(path, target)
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)
