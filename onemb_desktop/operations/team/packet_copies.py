"""The copies of a packet on this computer. Whichever is opened gathers the work of the others.

Each packet has a folder in onemb's home. It holds the working copies that onemb made, a note of where each other copy
was opened, and the spares: copies that nobody works in, which outlive a file that is moved, replaced or deleted.
"""

import hashlib
import os
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import DamagedError, OnembError, StoreError, explaining_write_errors
from onemb_desktop.domain.file_names import safe_stem
from onemb_desktop.domain.marking.marks import Stamp
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.team.returns import Return
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.project.opening import ENDING, Opening, OpenProject
from onemb_desktop.operations.project.unsafe_places import location_warning
from onemb_desktop.store.team import merge_copies, packet_work, packets

_TEMPORARY_FOLDER_NAME = re.compile(
    r"te?mp|\.?caches?|inetcache|content\.outlook|temporary ?(internet files|items)|mail downloads|olk", re.IGNORECASE
)


def brief_of(project: OpenProject) -> Brief | None:
    """Read a packet's brief; None for a project that is not a packet."""
    with project.db.read():
        packet = packets.own(project.db)
    return packet.brief if packet else None


# Where copies are kept


def _packets_folder() -> Path:
    return locations.home() / "packets"


def _folder_of(uid: str) -> Path:
    return _packets_folder() / re.sub(r"\W", "_", uid)


def _ensure_folder(uid: str) -> Path:
    folder = _folder_of(uid)
    with explaining_write_errors(folder):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder


def _is_temporary(path: Path) -> bool:
    if path.is_relative_to(Path(tempfile.gettempdir()).resolve()):
        return True
    return any(_TEMPORARY_FOLDER_NAME.fullmatch(name) for name in path.parent.parts)


def is_in_safe_place(copy: OpenProject) -> bool:
    """Say whether a copy may be worked in: not where an e-mail attachment would lie, or work could be lost."""
    path = copy.path.resolve()
    if path.is_relative_to(_packets_folder().resolve()):
        return copy.writable and path.suffix == ENDING
    return not (_is_temporary(path) or location_warning(copy))


def path_for_new_copy(uid: str, stem: str) -> Path:
    folder = _ensure_folder(uid)
    with explaining_write_errors(folder):
        return Path(tempfile.mkdtemp(prefix="copy-", dir=folder), safe_stem(stem) + ENDING)


def remember(uid: str, path: Path) -> None:
    """Note where a copy of the packet is."""
    location = os.fsencode(path.resolve())
    note = _ensure_folder(uid) / f"{hashlib.sha256(location).hexdigest()[:16]}.where"
    if not note.exists():
        write_whole(note, location)


def _remembered_paths(uid: str) -> list[Path]:
    paths = []
    for note in sorted(_folder_of(uid).glob("*.where")):
        with suppress(OSError):
            paths.append(Path(os.fsdecode(note.read_bytes())))
    return paths


# Gathering their work


def _open_each_copy(uid: str, *, other_than: Path | None = None) -> Iterator[tuple[OpenProject, set[Stamp]]]:
    """Open in turn each copy that is still where it was, and then the spares, with the stamps of the work in it."""
    for path in _remembered_paths(uid) + _spares(uid):
        if other_than is not None and path.resolve() == other_than.resolve():
            continue
        with suppress(OSError, OnembError), OpenProject(path, Opening.AS_STORED) as copy, copy.db.read():
            brief = brief_of(copy)
            if brief and brief.uid == uid:
                yield copy, packet_work.stamps(copy.db)


def fullest_safe_copy(uid: str) -> Path | None:
    """Find the copy in a safe place that holds the most work."""
    safe_copies = [(len(stamps), copy.path) for copy, stamps in _open_each_copy(uid) if is_in_safe_place(copy)]
    if not safe_copies:
        return None
    _rows_logged, path = max(safe_copies)
    return path


def copies_with_more_work(project: OpenProject) -> list[Path]:
    """List the other copies that hold work which this one lacks."""
    brief = brief_of(project)
    if brief is None:
        return []
    own_stamps = packet_work.stamps(project.db)
    return [copy.path for copy, stamps in _open_each_copy(brief.uid, other_than=project.path) if stamps - own_stamps]


def gather(project: OpenProject, also_from: Path | None = None) -> None:
    """Bring into a packet the work of its other copies, beginning with `also_from`, which need not be a known one."""
    paths = copies_with_more_work(project)
    if also_from is not None:
        paths.insert(0, also_from)
    for path in paths:
        with suppress(DamagedError), OpenProject(path, Opening.TO_READ) as other, other.db.read():
            if packet_work.stamps(other.db) - packet_work.stamps(project.db):
                with project.db.write():
                    merge_copies.gather(project.db, other.db)


# Spares


def _spares(uid: str) -> list[Path]:
    return sorted(_folder_of(uid).glob("spare*.backup"))


def all_spares() -> list[Path]:
    return list(_packets_folder().glob("*/spare*.backup"))


def _path_for_extra_spare(uid: str) -> Path:
    return _ensure_folder(uid) / f"spare-{time.time_ns()}.backup"


def keep_extra_spare(project: OpenProject, uid: str) -> None:
    """Copy a packet to a further spare, which is never replaced, and whose work every copy gathers."""
    project.db.copy_to(_path_for_extra_spare(uid))


def work_in_spares(uid: str) -> Iterator[Return]:
    for path in _spares(uid):
        with suppress(StoreError), OpenProject(path, Opening.TO_READ) as spare, spare.db.read():
            if packet := packets.own(spare.db):
                yield packet_work.read(spare.db, packet)


def _holds_all_of(project: OpenProject, spare: Path) -> bool:
    try:
        with OpenProject(spare, Opening.TO_READ) as other, other.db.read(), project.db.read():
            return packet_work.sound_stamps(other.db) <= packet_work.sound_stamps(project.db)
    except StoreError:
        return False


def keep_spare(project: OpenProject) -> None:
    """Note where a packet is, and copy it over its spare. A spare with work that the packet lacks is set aside."""
    brief = brief_of(project)
    if brief is None:
        return
    remember(brief.uid, project.path)
    gather(project)
    spare = _folder_of(brief.uid) / "spare.backup"
    if spare.exists() and not _holds_all_of(project, spare):
        with explaining_write_errors(spare):
            spare.rename(_path_for_extra_spare(brief.uid))
    project.db.copy_to(spare, replacing=True)
