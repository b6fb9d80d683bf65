"""Getting work back when a project's file has been deleted or replaced."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from onemb_desktop.domain.errors import OnembError, StoreError, explaining_write_errors
from onemb_desktop.domain.language import tr
from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.opening import ENDING, Opening, OpenProject
from onemb_desktop.operations.team import packet_copies
from onemb_desktop.store.file import stray_logs


def _earlier_copies(path: Path) -> list[Path]:
    """List this name's backups and every packet's spares, newest first."""
    files = [backup.path for backup in backups.backups_of(path)] + packet_copies.all_spares()
    return sorted(files, key=lambda copy: copy.stat().st_mtime, reverse=True)


def _is_packet(path: Path) -> bool:
    with suppress(StoreError), OpenProject(path, Opening.AS_STORED) as copy:
        return packet_copies.brief_of(copy) is not None
    return False


def _possible_owners(path: Path, log: Path) -> list[Path]:
    """List the files that a log may carry on from: backups, spares, and the earlier file under another name."""
    if stray_logs.is_of_format_1(log):
        # Such a log cannot prove its file. A near miss is safe only for a packet, of which just the entries are taken.
        return [copy for copy in _earlier_copies(path) if _is_packet(copy)]
    neighbours = [file for file in log.parent.glob(f"*{ENDING}") if file.is_file() and os.access(file, os.R_OK)]
    return _earlier_copies(path) + neighbours


def _keep_recovered(path: Path, recovered: OpenProject) -> str:
    """Keep a recovered packet as a spare, or a recovered project as a backup. Return what to tell the user."""
    if brief := packet_copies.brief_of(recovered):
        packet_copies.keep_extra_spare(recovered, brief.uid)
        return tr("Its last marks were recovered, and are in the packet for {name} again.", name=brief.expert)
    recovered.db.copy_to(backups.new_backup_path(path, datetime.now(UTC)))
    return tr("The earlier file was recovered as the newest backup. Restore that if this one lacks some of your work.")


def _fall_back_on_backup(path: Path) -> str:
    """Let a packet take in its newest backup. A project's backups are the user's to choose from."""
    newest_first = backups.backups_of(path)
    if newest_first and _is_packet(newest_first[0].path):
        with OpenProject(newest_first[0].path, Opening.TO_READ) as backup:
            _keep_recovered(path, backup)
        return tr("Its last marks could not be recovered. Earlier ones were: check where you left off.")
    return tr("Its last seconds of work could not be recovered. Keep the earlier file if you have it: it has the rest.")


def _replay(path: Path, log: Path) -> str:
    """Replay a log onto whichever file it carries on from, and say what came of it."""
    for base in _possible_owners(path, log):
        with stray_logs.replayed(log, base) as replayed:
            if replayed:
                with OpenProject(replayed, Opening.TO_READ) as recovered:
                    return _keep_recovered(path, recovered)
    return _fall_back_on_backup(path)


def _recover(path: Path, log: Path) -> str:
    """Replay a log, and put it away with the backups. Return what to tell the user."""
    outcome = _replay(path, log)
    folder = backups.backup_folder(path)
    with explaining_write_errors(folder):
        shutil.move(log, folder)
    cause = tr(
        "{file} has taken the place of an earlier file of that name, which was not closed properly.", file=path.name
    )
    return f"{cause} {outcome}"


def recover_stray_logs(path: Path) -> Iterator[str]:
    """Recover what an earlier file of this name left in its log. Yield what to tell the user of each log."""
    if path.is_file():
        stray_logs.has_own_log(path)  # called for its effect: a log that is not the file's own is set aside
        with suppress(OSError):  # in a read-only folder the log stays where it is
            stray_logs.fetch_left_behind(path)
    for log in stray_logs.list_set_aside(path):
        try:
            yield _recover(path, log)
        except (OSError, OnembError) as error:  # the log stays where it is, and is tried again the next time
            yield tr("The work in {file} could not be recovered: {reason}", file=log.name, reason=error)


def _newest_copy_of(project: OpenProject) -> Path:
    for path in _earlier_copies(project.path):
        with suppress(StoreError), OpenProject(path, Opening.AS_STORED) as copy:
            if copy.uid == project.uid:
                return path
    raise StoreError(tr("{file} was written over before its first backup was made.", file=project.path.name))


def save_elsewhere(project: OpenProject, target: Path) -> datetime | None:
    """Save an open project whose file is lost as a new file.

    Where another file was copied over it, only its newest backup or spare is left to save. Returns the time of that.
    """
    if not project.db.overwritten:
        project.db.copy_to(target)
        return None
    copy = _newest_copy_of(project)
    backups.restore(copy, target)
    return datetime.fromtimestamp(copy.stat().st_mtime, UTC)
