"""Merging returns into the project, and withdrawing a merge."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from onemb_desktop.domain.errors import InputError, OnembError, quoted
from onemb_desktop.domain.language import tr
from onemb_desktop.domain.team.merges import MergedFile, MergeResult, PastMerge
from onemb_desktop.domain.team.packets import PacketState
from onemb_desktop.domain.team.returns import RETURN_ENDING
from onemb_desktop.domain.terms import Progress, no_progress
from onemb_desktop.operations.project.opening import ENDING, OpenProject
from onemb_desktop.operations.team.file_kinds import uid_if_packet
from onemb_desktop.operations.team.open_packet import is_return, refuse_packet
from onemb_desktop.operations.team.read_return import read_return
from onemb_desktop.store.file.database import Database
from onemb_desktop.store.marking import mark_log
from onemb_desktop.store.team import merge_return
from onemb_desktop.store.team import roster as stored_roster
from onemb_desktop.store.team.packets import was_sent_from


def packets(project: OpenProject) -> list[PacketState]:
    """List the packets that were sent, oldest first, with how far each has come."""
    with project.db.read():
        return stored_roster.packet_states(project.db, today=datetime.now().astimezone().date())


def merges(project: OpenProject) -> list[PastMerge]:
    """List the merges, withdrawn or not, newest first."""
    with project.db.read():
        return stored_roster.merges(project.db)


def belongs_to_team(path: Path, project: OpenProject) -> bool:
    """Say whether a file is a return, or a packet that this project sent."""
    if is_return(path):
        return True
    uid = uid_if_packet(path)
    return uid is not None and was_sent_from(project.db, uid)


def files_in(paths: Sequence[Path]) -> list[Path]:
    """List each file once, with a folder standing for the returns and packets in it."""
    files = []
    for path in paths:
        if path.is_dir():
            files += sorted(file for file in path.iterdir() if file.suffix.lower() in (RETURN_ENDING, ENDING))
        else:
            files.append(path)
    return list(dict.fromkeys(files))


def _unmarked_problem(path: Path) -> str:
    if is_return(path):
        return tr("It came back unmarked: the return was saved before any work was done.")
    return tr("It came back unmarked. Ask the expert to open the packet, choose Save return file…, and send that.")


def _merge_file(db: Database, path: Path) -> MergedFile:
    """Merge one file, and say what it brought or why it cannot be merged."""
    outcome = MergedFile(path.name)
    try:
        packet, work = read_return(db, path, outcome)
    except OnembError as error:
        outcome.problem = str(error)
        return outcome
    except OSError as error:
        outcome.problem = tr("It cannot be read: {reason}.", reason=error.strerror)
        return outcome
    outcome.expert = packet.brief.expert
    if work.empty:
        outcome.problem = _unmarked_problem(path)
    else:
        merge_return.merge(db, packet, work, outcome)
    if work.left_out:
        outcome.notes.append(
            tr(
                "The packet also holds marks or hours under another name, or on responses that were not assigned."
                " They are not in the return: {n:,}.",
                n=work.left_out,
            )
        )
    return outcome


def _nothing_merged(refused: Sequence[MergedFile]) -> InputError:
    lines = [tr("Nothing was merged. Leave these out, or get them again:")]
    for outcome in refused:
        lines.append(" ".join([f"{outcome.file}: {outcome.problem}", *outcome.notes]))
    return InputError("\n".join(lines))


def merge(
    project: OpenProject, paths: Sequence[Path], *, dry_run: bool = False, progress: Progress = no_progress
) -> MergeResult:
    """Merge all of the files or none. A dry run lists each file's problem in place of raising them."""
    files = files_in(paths)
    refuse_packet(project)
    if not files:
        raise InputError(tr("There is no return file or packet there."))
    outcomes = []
    with project.db.write(rehearse=dry_run):
        for index, path in enumerate(files):
            progress(tr("Reading {file}", file=path.name), index / len(files))
            outcomes.append(_merge_file(project.db, path))
        refused = [outcome for outcome in outcomes if outcome.problem]
        if refused and not dry_run:
            raise _nothing_merged(refused)
    return MergeResult(tuple(outcomes), dry_run)


def count_later_merges(project: OpenProject, number: int) -> int:
    """Count the later merges of the same packet, which withdrawing this one would take too."""
    with project.db.read():
        return max(len(stored_roster.merge_and_its_successors(project.db, number)) - 1, 0)


def withdraw(project: OpenProject, number: int, reason: str) -> int:
    """Stop counting a merge and the packet's later ones, and return how many. Merging the file again brings it back."""
    reason = reason.strip()
    if not reason:
        raise InputError(tr("Give a reason. The report shows it."))
    with project.db.write():
        batches = stored_roster.merge_and_its_successors(project.db, number)
        if not batches:
            raise InputError(tr("The project has no merge {n} that still counts.", n=quoted(number)))
        for batch in batches:
            mark_log.withdraw(project.db, batch, reason)
    return len(batches)
