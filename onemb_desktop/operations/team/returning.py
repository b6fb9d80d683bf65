"""The expert's side: opening a packet somewhere safe, and saving its return."""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from onemb_desktop import locations
from onemb_desktop.domain.errors import InputError, OnembError, TransitPassphraseError, writing
from onemb_desktop.domain.files import write_whole
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.marks import Stamp
from onemb_desktop.domain.packets import RETURN_ENDING, Brief
from onemb_desktop.formats import returns
from onemb_desktop.operations import marking, safekeeping
from onemb_desktop.operations.project import ENDING, Project
from onemb_desktop.signing import transit
from onemb_desktop.store import estimates, tasks
from onemb_desktop.store.team import briefs, work

_PASSING = re.compile(
    r"te?mp|\.?caches?|inetcache|content\.outlook|temporary ?(internet files|items)|mail downloads|olk", re.IGNORECASE
)


@dataclass(frozen=True)
class PacketProgress:
    responses: int
    finished: int
    tasks: int
    estimated: int
    unreturned: bool
    """There is work that no saved return holds."""

    @property
    def done(self) -> bool:
        return self.finished == self.responses and self.estimated == self.tasks


@dataclass(frozen=True)
class Saved:
    path: Path
    marks: int
    estimates: int
    encrypted: bool
    left_out: int
    progress: PacketProgress


def brief_of(project: Project) -> Brief | None:
    """None for a project that is not a packet."""
    with project.db.read():
        return own.brief if (own := briefs.own(project.db)) else None


def _own(project: Project) -> briefs.Packet:
    if (own := briefs.own(project.db)) is None:
        raise InputError(tr("{file} is a project and not a packet, so it has no return.", file=project.path.name))
    return own


def progress(project: Project) -> PacketProgress:
    db = project.db
    with db.read():
        me, asked = _own(project).rater, work.tasks_for_hours(db)
        queue = marking.queue(project, _own(project).brief.expert)
        finished = sum(queue.answered.get(item.response, 0) >= item.leaves for item in queue.items)
        given = len(asked & estimates.own(db, me).keys())
        return PacketProgress(len(queue.items), finished, len(asked), given, work.logged(db) > work.returned(db))


def save_return(project: Project, path: Path) -> Saved:
    """It can be saved at any point, and again. It is encrypted if the packet was."""
    db = project.db
    if path.suffix.lower() == ENDING or path.is_dir() or (path.exists() and not is_return(path)):
        raise InputError(
            tr(
                "{file} is not a return file, and was left as it is. Choose a name that ends in {ending}.",
                file=path.name,
                ending=RETURN_ENDING,
            )
        )
    marking.recover_drafts(project, _own(project).brief.expert)
    with db.read():
        packet = _own(project)
        returned, logged = work.read(db, packet), work.logged(db)
        marks = sum(n for rater, _, _, n, _ in tasks.progress(db) if rater == packet.rater)
    data = returns.write(returned, partial(transit.tag, packet.secret))
    write_whole(path, transit.seal(data, packet.brief.uid, packet.secret) if packet.brief.encrypted else data)
    if project.writable:
        with db.write(quiet=True):
            work.note_returned(db, logged)
    hours = sum(one.estimate is not None for one in returned.estimates)
    return Saved(path, marks, hours, packet.brief.encrypted, returned.left_out, progress(project))


def start_of(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(2 * transit.HEAD_LENGTH)
    return b""


def is_return(path: Path) -> bool:
    start = start_of(path)
    return (
        path.suffix.lower() == RETURN_ENDING
        or returns.looks_like_one(start)
        or (transit.sealed_as(start) or ("",))[0] == "return"
    )


def _folder(uid: str) -> Path:
    return locations.home() / "packets" / re.sub(r"\W", "_", uid)


def _is_passing(project: Project) -> bool:
    """Whether it lies where an e-mail attachment would, or anywhere else that work could be lost."""
    path = project.path.resolve()
    if path.is_relative_to((locations.home() / "packets").resolve()):
        return False
    temporary = path.is_relative_to(Path(tempfile.gettempdir()).resolve()) or any(
        map(_PASSING.fullmatch, path.parent.parts)
    )
    return temporary or bool(safekeeping.warning(project))


def _resumed(uid: str, made: set[Stamp]) -> Path | None:
    """The copy of this packet, among those opened here before, that holds the most work and all of `made`."""
    best: tuple[int, Path] | None = None
    for note in sorted(_folder(uid).glob("*.where")):
        with suppress(OSError, OnembError), Project(path := Path(os.fsdecode(note.read_bytes()))) as copy:
            brief, held = brief_of(copy), work.stamps(copy.db)
            if brief and brief.uid == uid and copy.writable and made <= held and (best is None or len(held) > best[0]):
                best = len(held), path
    return best[1] if best else None


def _remember(uid: str, path: Path) -> Path:
    where = os.fsencode(path.resolve())
    with writing(_folder(uid)):
        _folder(uid).mkdir(parents=True, exist_ok=True, mode=0o700)
    write_whole(_folder(uid) / f"{hashlib.sha256(where).hexdigest()[:16]}.where", where)
    return path


def _place_for_copy(uid: str, name: str) -> Path:
    with writing(_folder(uid)):
        _folder(uid).mkdir(parents=True, exist_ok=True, mode=0o700)
        return Path(tempfile.mkdtemp(prefix="copy-", dir=_folder(uid)), name + ENDING)


def working_copy(path: Path, passphrase: str | None = None, *, copying: bool = True) -> Path:
    """The file to open for `path`: itself, unless it is a packet that was begun elsewhere or must first be copied.

    Without `copying`, a packet is copied only if it is encrypted.
    """
    if (sealed := transit.sealed_as(start_of(path))) and sealed[0] == "packet":
        if resumed := _resumed(uid := sealed[1], set()):
            return resumed
        if passphrase is None:
            raise TransitPassphraseError(tr("{file} is encrypted. The audit lead has its passphrase.", file=path.name))
        data = transit.unseal(path.read_bytes(), passphrase)
        write_whole(copy := _place_for_copy(uid, path.stem), data, private=True)
        return _remember(uid, copy)
    if is_return(path):
        raise InputError(tr("{file} is a return. The audit lead merges it into the project, on Team.", file=path.name))
    with Project(path) as project:
        if (brief := brief_of(project)) is None:
            return path
        made, passing = work.stamps(project.db), _is_passing(project)
        resumed = _resumed(brief.uid, made)
        if resumed and (passing or not made):
            return resumed
        if not copying:
            return path
        if not passing:
            with suppress(OnembError):  # the packet is safe where it is, even if that cannot be noted
                _remember(brief.uid, path)
            return path
        project.db.copy_to(copy := _place_for_copy(brief.uid, path.stem))
        return _remember(brief.uid, copy)
