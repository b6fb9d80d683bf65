"""Writing packets."""

import random
import secrets
import tempfile
import uuid
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from onemb_desktop.documents.reading import shared_reader
from onemb_desktop.domain.errors import InputError, OnembError, explaining_write_errors
from onemb_desktop.domain.file_names import safe_stem
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.assignments import Assignment, Plan, Share, WorkSource
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.terms import Progress, RaterId, ResponseId, no_progress
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.opening import ENDING, OpenProject
from onemb_desktop.operations.team import roster
from onemb_desktop.operations.team.blindness import blindness_warnings
from onemb_desktop.operations.team.planning import make_plan
from onemb_desktop.signing import transit
from onemb_desktop.store import raters
from onemb_desktop.store.file import stray_logs
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.team import assigned_work, build_packet, packets, seed_packet
from onemb_desktop.store.team.assigned_work import KnownAnswers
from onemb_desktop.summaries.team.cover_note import note_for_expert

_SHORTEST_PASSPHRASE = 8
_BYTES_IN_A_SECRET = 32


def preview(project: OpenProject, assignment: Assignment, seed: int | None = None) -> Plan:
    """Make the plan that `assign` would with the same seed, and change nothing.

    The exception is a sample, which `assign` draws afresh so that none can be picked by eye.
    """
    with project.db.write(rehearse=True):
        plan = make_plan(project, assignment, random.Random(seed)).plan
    return replace(plan, warnings=plan.warnings + blindness_warnings(project.db, plan.shares))


def check_passphrase(project: OpenProject, assignment: Assignment, passphrase: str | None) -> None:
    """Refuse a short passphrase, and the lack of one for work that first went out encrypted."""
    if passphrase is not None:
        if len(passphrase) < _SHORTEST_PASSPHRASE:
            raise InputError(tr("A passphrase needs at least {n} characters.", n=_SHORTEST_PASSPHRASE))
    elif assignment.packet is not None:
        earlier = roster.briefs(project).get(assignment.packet)
        if earlier and earlier.encrypted:
            raise InputError(tr("This work went out encrypted, so its new packet needs a passphrase too."))


def _without_metadata(path: str, data: bytes) -> bytes:
    """Return a file as a packet carries it. The plan warns of one that has to go as it is."""
    return shared_reader.without_metadata(path, data) or data


def _free_path(folder: Path, expert: str) -> Path:
    """Name a packet for its expert, with a number if a file, or a log that one left behind, has the name."""
    stem = safe_stem(expert, "expert")
    path = folder / f"{stem}{ENDING}"
    number = 1
    while path.exists() or stray_logs.log_of(path).exists():
        number += 1
        path = folder / f"{stem} {number}{ENDING}"
    return path


@dataclass(frozen=True)
class _NewPacket:
    rater: RaterId
    share: Share
    brief: Brief
    secret: bytes
    responses_by_alias: dict[str, ResponseId]


@dataclass(frozen=True)
class _PacketWriter:
    """Records one assignment's packets in the project, and writes their files."""

    project: OpenProject
    assignment: Assignment
    known_answers: KnownAnswers
    folder: Path
    passphrase: str | None
    undo: ExitStack
    """Deletes the files that were written, unless the whole assignment succeeds."""

    def write(self, rater: RaterId, share: Share) -> Path:
        """Write an expert's packet and its note, and return the packet's path."""
        packet = _NewPacket(
            rater=rater,
            share=share,
            brief=self._brief(share),
            secret=secrets.token_bytes(_BYTES_IN_A_SECRET),
            responses_by_alias=build_packet.draw_aliases(share.responses),
        )
        path = _free_path(self.folder, share.expert)
        self._record(packet)
        self._write_file(path, self._build(packet, path.name))
        note_path = path.with_name(tr("{name} - read me", name=path.stem) + ".txt")
        self._write_file(note_path, note_for_expert(packet.brief, share, path.name).encode("utf-8-sig"))
        return path

    def _brief(self, share: Share) -> Brief:
        db = self.project.db
        rater = raters.find(db, share.expert)
        return Brief(
            uid=uuid.uuid4().hex,
            project_uid=packets.project_uid(db),
            project=self.project.name,
            expert=rater.name if rater else share.expert,
            lead=self.assignment.lead,
            instructions=self.assignment.instructions.strip(),
            marks=bool(share.responses),
            hours=bool(share.tasks),
            due=self.assignment.due,
            encrypted=self.passphrase is not None,
            side_by_side=self.assignment.side_by_side,
        )

    def _record(self, packet: _NewPacket) -> None:
        """Record what the packet holds, and stop expecting that from a packet which it takes over from."""
        db = self.project.db
        pass_share = self.assignment.pass_share if self.known_answers else None
        number = packets.add(db, packet.rater, packet.brief, packet.secret, pass_share)
        assigned_work.record(db, number, packet.responses_by_alias, packet.share.tasks, self.known_answers)
        if self.assignment.source is WorkSource.UNFINISHED and self.assignment.packet:
            assigned_work.release(db, self.assignment.packet, packet.share.responses, packet.share.tasks)

    def _build(self, packet: _NewPacket, file_name: str) -> bytes:
        """Build the packet's file in a private folder, and return its bytes, encrypted if there is a passphrase."""
        with tempfile.TemporaryDirectory() as private_folder:
            path = Path(private_folder, file_name)
            with Database.creating(path) as packet_db:
                build_packet.fill(
                    packet_db,
                    self.project.db,
                    brief=packet.brief,
                    secret=packet.secret,
                    responses_by_alias=packet.responses_by_alias,
                    tasks_to_estimate=packet.share.tasks,
                    reference_answers=self.assignment.reference_answers,
                    in_batches=packet.share.in_batches,
                    blinded=_without_metadata,
                )
                seed_packet.carry_own_marks(packet_db, self.project.db, packet.rater, packet.responses_by_alias)
            data = path.read_bytes()
        return transit.seal_packet(data, packet.brief.uid, self.passphrase) if self.passphrase else data

    def _write_file(self, path: Path, data: bytes) -> None:
        write_whole(path, data)
        self.undo.callback(path.unlink, missing_ok=True)


def _back_up(project: OpenProject) -> tuple[str, ...]:
    """Back the project up, since no earlier backup knows the new packets, and return a warning if that fails."""
    try:
        backups.back_up(project, always=True)
    except OnembError as error:
        return (tr("No backup was made: {reason}", reason=error),)
    return ()


def assign(
    project: OpenProject,
    assignment: Assignment,
    folder: Path,
    passphrase: str | None = None,
    progress: Progress = no_progress,
    seed: int | None = None,
) -> Plan:
    """Write a packet and a note for each expert who gets work, all or none, and return the plan with their paths."""
    check_passphrase(project, assignment, passphrase)
    dice = random.Random(None if assignment.draw else seed)
    shares = []
    with ExitStack() as undo:
        with project.db.write():
            planned = make_plan(project, assignment, dice)
            plan = planned.plan
            if plan.empty:
                raise InputError(" ".join(plan.warnings))
            with explaining_write_errors(folder):
                folder.mkdir(parents=True, exist_ok=True)
            writer = _PacketWriter(project, assignment, planned.known_answers, folder, passphrase, undo)
            for index, share in enumerate(plan.shares):
                progress(tr("Writing the packet for {name}", name=share.expert), index / len(plan.shares))
                roster.save_expert(project, assignment.experts[index])
                file = str(writer.write(planned.raters[index], share)) if share.has_work else None
                shares.append(replace(share, file=file))
        undo.pop_all()  # the project has recorded the packets, so their files stay
    warnings = plan.warnings + blindness_warnings(project.db, shares) + _back_up(project)
    return replace(plan, shares=tuple(shares), warnings=warnings)
