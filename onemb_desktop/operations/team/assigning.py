"""Writing packets."""

import random
import re
import secrets
import tempfile
import uuid
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path

from onemb_desktop.domain.errors import InputError, OnembError, quoted, writing
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.assignments import Assignment, Expert, Plan, Share, WorkSource
from onemb_desktop.domain.team.packets import Brief
from onemb_desktop.domain.terms import Progress, RaterKind, name_key, no_progress
from onemb_desktop.domain.whole_files import write_whole
from onemb_desktop.operations.project import backups
from onemb_desktop.operations.project.opening import ENDING, OpenProject
from onemb_desktop.operations.team import planning
from onemb_desktop.signing import transit
from onemb_desktop.store import raters
from onemb_desktop.store.file import stray_logs
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.judging import scope
from onemb_desktop.store.team import build_packet, packets, roster, seed_packet
from onemb_desktop.summaries.team.cover_note import note_for_expert

_SHORTEST_PASSPHRASE = 8
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def known_experts(project: OpenProject) -> list[Expert]:
    with project.db.read():
        return roster.experts(project.db)


def choices(project: OpenProject) -> dict[str, list[str]]:
    """The project's domains, subsets and models."""
    with project.db.read():
        return scope.choices(project.db)


def describe_expert(project: OpenProject, expert: Expert) -> None:
    """Remember which domains and languages they take."""
    known = {name_key(name): name for name in choices(project)["domain"]}
    if unknown := [name for name in expert.domains if name_key(name) not in known]:
        listed = ", ".join(known.values()) or tr("none")
        raise InputError(tr("The project has no {name}. It has: {known}.", name=quoted(unknown[0]), known=listed))
    with project.db.write():
        spelt = replace(expert, domains=tuple(known[name_key(name)] for name in expert.domains))
        roster.describe(project.db, raters.ensure(project.db, expert.name, RaterKind.EXPERT).id, spelt)


def preview(project: OpenProject, asked: Assignment, seed: int | None = None) -> Plan:
    """`assign` with the same seed gives the same plan. A sample is drawn afresh, so that none can be picked by eye."""
    with project.db.write(rehearse=True):
        return planning.plan(project, asked, random.Random(seed)).plan


def file_stem(name: str) -> str:
    """A name that every system allows for a file."""
    stem = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "_", name).strip(". ")[:60] or "expert"
    return f"{stem}_" if _RESERVED.fullmatch(stem) else stem


def _free_name(folder: Path, expert: str) -> Path:
    names = (folder / f"{file_stem(expert)}{f' {n}' * (n > 1)}{ENDING}" for n in count(1))
    return next(path for path in names if not path.exists() and not stray_logs.log_of(path).exists())


def check_passphrase(project: OpenProject, asked: Assignment, passphrase: str | None) -> None:
    if passphrase is None and any(one.id == asked.packet and one.brief.encrypted for one in packets.every(project.db)):
        raise InputError(tr("This work went out encrypted, so its new packet needs a passphrase too."))
    if passphrase is not None and len(passphrase) < _SHORTEST_PASSPHRASE:
        raise InputError(tr("A passphrase needs at least {n} characters.", n=_SHORTEST_PASSPHRASE))


def assign(
    project: OpenProject,
    asked: Assignment,
    folder: Path,
    passphrase: str | None = None,
    progress: Progress = no_progress,
    seed: int | None = None,
) -> Plan:
    """A packet and a note for each expert who gets work, all or none; then a backup, which knows the packets."""
    check_passphrase(project, asked, passphrase)
    db, shares = project.db, []
    with ExitStack() as undo:
        with db.write():
            planned = planning.plan(project, asked, random.Random(None if asked.draw else seed))
            if planned.plan.empty:
                raise InputError(" ".join(planned.plan.warnings))
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
            for n, (rater, expert, share) in enumerate(
                zip(planned.raters, asked.experts, planned.plan.shares, strict=True)
            ):
                progress(tr("Writing the packet for {name}", name=share.expert), n / len(asked.experts))
                describe_expert(project, expert)
                if not (share.responses or share.tasks):
                    shares.append(share)
                    continue
                brief, secret = _brief(project, asked, share, passphrase), secrets.token_bytes(32)
                aliases, path = build_packet.aliases(share.responses), _free_name(folder, share.expert)
                packet = packets.add(db, rater, brief, secret, asked.pass_share if planned.known else None)
                roster.record(db, packet, aliases, share.tasks, planned.known)
                if asked.source is WorkSource.UNFINISHED and asked.packet:
                    roster.release(db, asked.packet, share.responses, share.tasks)
                with tempfile.TemporaryDirectory() as private:
                    plain = Path(private, path.name)
                    with Database.creating(plain) as made:
                        build_packet.fill(
                            made, db, brief, secret, aliases, share.tasks, reference_answers=asked.reference_answers
                        )
                        seed_packet.carry_own_marks(made, db, rater, aliases)
                    data = plain.read_bytes()
                note = path.with_name(tr("{name} - read me", name=path.stem) + ".txt")
                for file, content in (
                    (path, transit.seal(data, brief.uid, passphrase) if passphrase else data),
                    (note, note_for_expert(brief, share, path.name).encode("utf-8-sig")),
                ):
                    write_whole(file, content)
                    undo.callback(file.unlink, missing_ok=True)
                shares.append(replace(share, file=str(path)))
        undo.pop_all()
    warnings = planned.plan.warnings
    try:
        backups.back_up(project, always=True)
    except OnembError as error:
        warnings += (tr("No backup was made: {reason}", reason=error),)
    return replace(planned.plan, shares=tuple(shares), warnings=warnings)


def _brief(project: OpenProject, asked: Assignment, share: Share, passphrase: str | None) -> Brief:
    known = raters.find(project.db, share.expert)
    return Brief(
        uid=uuid.uuid4().hex,
        project_uid=packets.project_uid(project.db),
        project=project.name,
        expert=known.name if known else share.expert,
        lead=asked.lead,
        instructions=asked.instructions.strip(),
        marks=bool(share.responses),
        hours=bool(share.tasks),
        due=asked.due,
        encrypted=passphrase is not None,
    )
