"""The copies of a packet on this computer. Whichever is opened gathers the work of the others."""

import hashlib
import os
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import DamagedError, OnembError, StoreError, writing
from onemb_desktop.domain.marking.marks import Stamp
from onemb_desktop.domain.team.packets import Brief, Return
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.opening import ENDING, Opening, OpenProject
from onemb_desktop.store.team import merge_copies, packet_work, packets

_PASSING = re.compile(
    r"te?mp|\.?caches?|inetcache|content\.outlook|temporary ?(internet files|items)|mail downloads|olk", re.IGNORECASE
)


def brief_of(project: OpenProject) -> Brief | None:
    """None for a project that is not a packet."""
    with project.db.read():
        return own.brief if (own := packets.own(project.db)) else None


def _folder(uid: str) -> Path:
    return locations.home() / "packets" / re.sub(r"\W", "_", uid)


def _made_folder(uid: str) -> Path:
    with writing(folder := _folder(uid)):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder


def _spare(uid: str) -> Path:
    return _folder(uid) / "spare.backup"


def _extra_spare(uid: str) -> Path:
    return _made_folder(uid) / f"spare-{time.time_ns()}.backup"


def keep_extra_spare(project: OpenProject, uid: str) -> None:
    """Copy a packet to a further spare, which is never replaced, and whose work every copy gathers."""
    project.db.copy_to(_extra_spare(uid))


def _spares(uid: str) -> list[Path]:
    return sorted(_folder(uid).glob("spare*.backup"))


def all_spares() -> list[Path]:
    return list((locations.home() / "packets").glob("*/spare*.backup"))


def _is_temporary(path: Path) -> bool:
    return path.is_relative_to(Path(tempfile.gettempdir()).resolve()) or any(map(_PASSING.fullmatch, path.parent.parts))


def is_safe(project: OpenProject) -> bool:
    """False where an e-mail attachment would lie, and anywhere else that work could be lost."""
    path = project.path.resolve()
    if path.is_relative_to((locations.home() / "packets").resolve()):
        return project.writable and path.suffix == ENDING
    return not (_is_temporary(path) or backups.warning(project))


def new_place(uid: str, name: str) -> Path:
    with writing(folder := _made_folder(uid)):
        return Path(tempfile.mkdtemp(prefix="copy-", dir=folder), name + ENDING)


def remember(uid: str, path: Path) -> None:
    where = os.fsencode(path.resolve())
    if not (note := _made_folder(uid) / f"{hashlib.sha256(where).hexdigest()[:16]}.where").exists():
        write_whole(note, where)


def _known(uid: str, but: Path | None = None) -> Iterator[tuple[OpenProject, set[Stamp]]]:
    """Each copy that is still where it was, and then the spares, with the work that it holds."""
    paths = []
    for note in sorted(_folder(uid).glob("*.where")):
        with suppress(OSError):
            paths.append(Path(os.fsdecode(note.read_bytes())))
    for path in (*paths, *_spares(uid)):
        if but is None or path.resolve() != but.resolve():
            with suppress(OSError, OnembError), OpenProject(path, Opening.AS_STORED) as copy, copy.db.read():
                if (brief := brief_of(copy)) and brief.uid == uid:
                    yield copy, packet_work.stamps(copy.db)


def begun(uid: str) -> Path | None:
    """The copy in a safe place that holds the most work."""
    held = [(len(made), copy.path) for copy, made in _known(uid) if is_safe(copy)]
    return max(held)[1] if held else None


def ahead_of(project: OpenProject) -> list[Path]:
    """The other copies that hold work which this one lacks."""
    if (brief := brief_of(project)) is None:
        return []
    held = packet_work.stamps(project.db)
    return [copy.path for copy, made in _known(brief.uid, project.path) if not made <= held]


def gather(project: OpenProject, *more: Path) -> None:
    for path in (*more, *ahead_of(project)):
        with suppress(DamagedError), OpenProject(path, Opening.TO_READ) as other, other.db.read():
            if not packet_work.stamps(other.db) <= packet_work.stamps(project.db):
                with project.db.write():
                    merge_copies.gather(project.db, other.db)


def work_in_spares(uid: str) -> Iterator[Return]:
    for path in _spares(uid):
        with suppress(StoreError), OpenProject(path, Opening.TO_READ) as spare, spare.db.read():
            if own := packets.own(spare.db):
                yield packet_work.read(spare.db, own)


def _holds_all_of(project: OpenProject, spare: Path) -> bool:
    try:
        with OpenProject(spare, Opening.TO_READ) as other, other.db.read(), project.db.read():
            return packet_work.sound_stamps(other.db) <= packet_work.sound_stamps(project.db)
    except StoreError:
        return False


def keep_spare(project: OpenProject) -> None:
    """Note where a packet is and copy it, so that its work outlives the file being moved, replaced or deleted."""
    if (brief := brief_of(project)) is None:
        return
    remember(brief.uid, project.path)
    gather(project)
    spare = _spare(brief.uid)
    if spare.exists() and not _holds_all_of(project, spare):
        with writing(spare):
            spare.rename(_extra_spare(brief.uid))
    project.db.copy_to(spare, replacing=True)
