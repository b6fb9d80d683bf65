"""A file is not its name: crashes, replaced files, spares and backups."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from onemb_desktop.domain.errors import FileLostError, InputError
from onemb_desktop.domain.marking.marks import Flag
from onemb_desktop.domain.terms import Answer
from onemb_desktop.operations import marking
from onemb_desktop.operations.importing.import_files import import_files
from onemb_desktop.operations.project import backups, recovery
from onemb_desktop.operations.project.opening import Opening, OpenProject
from onemb_desktop.operations.project.status import status
from onemb_desktop.operations.team import merging, packet_copies, returning
from onemb_desktop.store.file import integrity, stray_logs
from onemb_desktop.store.team import packet_work, packets

RELEASED = Path(__file__).parents[2] / "released" / "format-1"
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses it, as another test here holds")


def mark(project, start, stop, answer=Answer.YES):
    """Mark some of the cells, by their place in the queue."""
    sheets = [marking.sheet(project, "E", item.response) for item in marking.queue(project, "E").items]
    cells = [(sheet.response, criterion) for sheet in sheets for criterion in sheet.task.rubric]
    for response, criterion in cells[start:stop]:
        marking.set_mark(project, "E", marking.Edit(response, criterion.id, criterion.revision, {"answer": answer}))


def crash(project):
    """Leave the file and its log as a kill would."""
    left = {file: file.read_bytes() for file in (project.path, stray_logs.log_of(project.path))}
    project.close()
    for file, data in left.items():
        file.write_bytes(data)


def marks_in(path):
    with integrity.private_copy(Path(path)) as copy:
        assert integrity.soundness(copy).faultless
    with OpenProject(Path(path), Opening.TO_READ) as project:
        return status(project).marks


@pytest.fixture
def audit(path, material):
    import_files(path, material[:2])
    return path


@pytest.fixture
def packet(audit, onemb):
    """The working copy of a packet of 72 marks, which was sent as mail/E.onemb."""
    onemb("assign", audit, "--to", "E", "--out", "mail")
    return Path(onemb("unpack", "mail/E.onemb", "--json").data["path"])


def test_a_log_is_replayed_onto_its_own_file_at_every_stage(audit):
    for checkpoint_at, total in ((None, 5), (7, 10), (15, 15)):
        project = OpenProject(audit)
        mark(project, total - 5, checkpoint_at or total)
        if checkpoint_at:
            assert project.checkpoint()
            mark(project, checkpoint_at, total)
        crash(project)
        assert marks_in(audit) == total
    assert stray_logs.list_set_aside(audit) == []


def test_a_packet_saved_again_after_a_crash_gets_every_mark_back(packet, audit, onemb):
    project = OpenProject(packet)
    mark(project, 0, 60)
    project.checkpoint()
    packet_copies.keep_spare(project)
    mark(project, 60, 63)
    crash(project)
    shutil.copy("mail/E.onemb", packet)
    assert "last marks were recovered" in onemb("unpack", packet).err
    assert marks_in(packet) == 63
    onemb("return", packet, "back.onemb-return")
    assert onemb("merge", audit, "back.onemb-return", "--json").data["files"][0]["marks"] == 63
    assert "recovered" not in onemb("unpack", packet).err


def test_a_backup_restored_onto_a_crashed_name_is_left_whole_and_the_log_is_recovered(audit, onemb):
    project = OpenProject(audit)
    backups.back_up(project, always=True)
    (older,) = backups.backups_of(audit)
    mark(project, 0, 10)
    project.checkpoint()
    backups.back_up(project, always=True)
    mark(project, 10, 12)
    crash(project)
    audit.unlink()
    assert "recovered as the newest backup" in onemb("restore", older.path, audit).err
    assert marks_in(audit) == 0
    assert marks_in(backups.backups_of(audit)[0].path) == 12


def crash_after_a_checkpoint(path):
    """Leave 10 marks in the file, and 2 more in its log."""
    project = OpenProject(path)
    backups.back_up(project, always=True)
    mark(project, 0, 10)
    project.checkpoint()
    mark(project, 10, 12)
    crash(project)


def test_a_log_mends_the_crashed_file_that_was_renamed_to_make_room_for_a_backup(audit, onemb):
    crash_after_a_checkpoint(audit)
    audit.rename("crashed.onemb")
    assert "recovered as the newest backup" in onemb("restore", backups.backups_of(audit)[0].path, audit).err
    assert marks_in(backups.backups_of(audit)[0].path) == 12


def test_a_log_follows_its_file_to_a_new_name_and_no_other_file(audit, onemb):
    shutil.copy(audit, "early.onemb")
    crash_after_a_checkpoint(audit)
    audit.rename("renamed.onemb")
    assert onemb("status", "early.onemb", "--json").data["marks"] == 0
    assert onemb("status", "renamed.onemb", "--json").data["marks"] == 12
    assert not stray_logs.log_of(audit).exists()


def test_a_packet_whose_log_mends_nothing_takes_in_its_newest_backup(packet, onemb):
    with OpenProject(packet) as project:
        mark(project, 20, 25)
    crash_after_a_checkpoint(packet)
    shutil.copy("mail/E.onemb", packet)
    assert "Earlier ones were" in onemb("unpack", packet).err
    assert marks_in(packet) == 5


def test_a_log_that_nothing_can_mend_is_kept_and_said(audit, tmp_path):
    shutil.copy(audit, early := tmp_path / "early.copy")
    project = OpenProject(audit)
    mark(project, 0, 10)
    project.checkpoint()
    mark(project, 10, 12)
    crash(project)
    log = stray_logs.log_of(audit).read_bytes()
    shutil.copy(early, audit)
    (notice,) = recovery.recover_stray_logs(audit)
    assert "could not be recovered" in notice
    assert marks_in(audit) == 0
    assert [file.read_bytes() for file in backups.backup_folder(audit).iterdir()] == [log]


@pytest.mark.parametrize("beside", ["project.onemb", "marked.onemb"])
def test_a_log_of_format_1_is_replayed_only_onto_its_own_file(path, beside):
    shutil.copy(RELEASED / "project.onemb", path)
    with closing(sqlite3.connect(path, isolation_level=None)) as released:
        released.execute("UPDATE task SET title = 'From the log'")
        released.execute("UPDATE project SET edits = edits + 1")
        log = stray_logs.log_of(path).read_bytes()
    shutil.copy(RELEASED / beside, path)
    stray_logs.log_of(path).write_bytes(log)
    with OpenProject(path) as project:
        replayed = project.db.value("SELECT min(title = 'From the log') FROM task")
    assert (replayed, len(stray_logs.list_set_aside(path))) == ((1, 0) if beside == "project.onemb" else (0, 1))


def test_a_log_of_format_1_mends_a_backup_of_its_packet(path):
    shutil.copy(RELEASED / "marked.onemb", path)
    shutil.copy(path, backups.new_backup_path(path, datetime.now(UTC)))
    with closing(sqlite3.connect(path, isolation_level=None)) as released:
        released.execute("UPDATE task SET title = 'From the log'")
        released.execute("UPDATE project SET edits = edits + 1")
        log = stray_logs.log_of(path).read_bytes()
    shutil.copy(RELEASED / "project.onemb", path)
    stray_logs.log_of(path).write_bytes(log)
    (notice,) = recovery.recover_stray_logs(path)
    assert "last marks were recovered" in notice
    (spare,) = packet_copies.all_spares()
    with OpenProject(spare, Opening.TO_READ) as recovered:
        assert recovered.db.value("SELECT min(title = 'From the log') FROM task")


def elsewhere(*command):
    subprocess.run(command, check=True)


def copy_by_another_program(source, target):
    elsewhere(sys.executable, "-c", "import shutil, sys; shutil.copyfile(*sys.argv[1:])", source, target)


LOSSES = {
    "deleted": lambda path, other: path.unlink(),
    "moved": lambda path, other: path.rename(path.with_name("moved.onemb")),
    "replaced": lambda path, other: other.replace(path),
    "log removed": lambda path, other: stray_logs.log_of(path).unlink(),
    "written over": lambda path, other: copy_by_another_program(other, path),
}


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows refuses")
@pytest.mark.parametrize("loss", LOSSES)
def test_windows_lets_nothing_happen_to_an_open_file(audit, tmp_path, loss):
    shutil.copy(audit, other := tmp_path / "other.onemb")
    with OpenProject(audit) as project:
        mark(project, 0, 5)
        project.checkpoint()
        mark(project, 5, 8)
        with pytest.raises((PermissionError, subprocess.CalledProcessError)):
            LOSSES[loss](audit, other)
        mark(project, 8, 9)
    assert marks_in(audit) == 9
    copy_by_another_program(other, audit)
    assert marks_in(audit) == 0


@posix
@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("in_log", [0, 3])
def test_nothing_is_saved_to_a_lost_file_and_the_work_can_go_elsewhere(audit, tmp_path, loss, in_log):
    shutil.copy(audit, other := tmp_path / "other.onemb")
    untouched = other.read_bytes()
    with OpenProject(audit) as project:
        mark(project, 0, 5)
        backups.back_up(project)
        project.checkpoint()
        mark(project, 5, 5 + in_log)
        LOSSES[loss](audit, other)
        with pytest.raises(FileLostError):
            marking.set_mark(project, "E", marking.Edit(1, 1, 1, {"answer": Answer.NO}))
        for act in (project.checkpoint, project.another_connection):
            with pytest.raises(FileLostError):
                act()
        from_backup = recovery.save_elsewhere(project, tmp_path / "saved.onemb")
    assert (marks_in("saved.onemb"), bool(from_backup)) == (
        (5, True) if loss == "written over" else (5 + in_log, False)
    )
    if loss in ("replaced", "written over"):
        assert audit.read_bytes() == untouched


@posix
def test_a_file_put_in_place_of_an_open_one_does_not_share_its_log(audit, tmp_path):
    shutil.copy(audit, other := tmp_path / "other.onemb")
    with OpenProject(audit) as project:
        mark(project, 0, 5)
        other.replace(audit)
        elsewhere(sys.executable, "-m", "onemb_desktop", "set", audit, "pass_mark", "0.5")
        assert marks_in(audit) == 0
        recovery.save_elsewhere(project, tmp_path / "saved.onemb")
    assert (marks_in(audit), marks_in("saved.onemb")) == (0, 5)


@posix
def test_a_file_that_is_moved_back_takes_marks_again(audit):
    with OpenProject(audit) as project:
        away = audit.rename(audit.with_name("away.onemb"))
        with pytest.raises(FileLostError, match="deleted, moved or renamed"):
            project.check_in_place()
        away.rename(audit)
        mark(project, 0, 2)
    assert marks_in(audit) == 2


def test_others_writes_and_checkpoints_are_no_loss(audit):
    with OpenProject(audit) as project, OpenProject(audit) as other:
        for n in range(0, 12, 2):
            mark(other, n, n + 1)
            assert other.checkpoint()
            if n % 4:
                mark(other, n + 1, n + 2)
            project.check_in_place()
            mark(project, 20 + n, 21 + n)
    assert marks_in(audit) == 15


def test_no_checkpoint_runs_while_another_connection_writes(audit):
    with OpenProject(audit) as project, OpenProject(audit) as other:
        assert project.db.value("PRAGMA wal_autocheckpoint") == 0
        mark(project, 0, 2)
        changed = audit.stat().st_mtime_ns
        with other.db.write():
            assert not project.checkpoint()
        assert audit.stat().st_mtime_ns == changed


def test_a_command_that_keeps_writing_checkpoints_as_it_goes(audit, tmp_path, monkeypatch):
    monkeypatch.setattr("onemb_desktop.store.file.database._SECONDS_BETWEEN_CHECKPOINTS", 0)
    with OpenProject(audit) as project:
        mark(project, 0, 10)
        copy_by_another_program(audit, "mailed.onemb")
    assert marks_in("mailed.onemb") == 10


def test_a_backup_with_marks_that_later_ones_lack_is_kept(audit, tmp_path):
    shutil.copy(audit, unmarked := tmp_path / "unmarked.onemb")
    start = datetime(2030, 1, 1, tzinfo=UTC)
    with OpenProject(audit) as project:
        for n in range(2):
            mark(project, 5 * n, 5 * n + 5)
            backups.back_up(project, start + timedelta(minutes=n), always=True)
    unmarked.replace(audit)
    with OpenProject(audit) as project:
        for n in range(2, 8):
            backups.back_up(project, start + timedelta(minutes=n), always=True)
    assert [marks_in(backup.path) for backup in backups.backups_of(audit)] == [0, 0, 0, 10]


def test_a_return_is_not_saved_over_one_with_other_work(packet, tmp_path, monkeypatch):
    with OpenProject(packet) as project:
        mark(project, 0, 5)
        for _ in range(2):
            returning.save_return(project, target := tmp_path / "back.onemb-return")
    before = target.read_bytes()
    monkeypatch.setenv("ONEMB_HOME", str(tmp_path / "another computer"))
    with OpenProject(tmp_path / "mail" / "E.onemb") as project:
        mark(project, 5, 6)
        with pytest.raises(InputError, match="holds work that this packet lacks"):
            returning.save_return(project, target)
    assert target.read_bytes() == before


def test_a_return_is_not_saved_over_one_whose_only_other_work_is_a_flag(packet, tmp_path, monkeypatch):
    target = tmp_path / "back.onemb-return"
    with OpenProject(packet) as project:
        criterion = marking.sheet(project, "E", marking.queue(project, "E").items[0].response).task.rubric[0]
        marking.set_flag(project, "E", criterion.id, criterion.revision, Flag("wrong", "Out of date."))
        for _ in range(2):
            returning.save_return(project, target)
    before = target.read_bytes()
    monkeypatch.setenv("ONEMB_HOME", str(tmp_path / "another computer"))
    with OpenProject(tmp_path / "mail" / "E.onemb") as project:
        mark(project, 0, 1)
        with pytest.raises(InputError, match="holds work that this packet lacks"):
            returning.save_return(project, target)
    assert target.read_bytes() == before


def tamper(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA writable_schema = ON")
        triggers = connection.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'").fetchall()
        for name, _ in triggers:
            connection.execute(f"DROP TRIGGER {name}")
        assert connection.execute(statement).rowcount
        for _, text in triggers:
            connection.execute(text)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entry SET answer = 0 WHERE id = 1",
        "UPDATE entry SET note = 'x' WHERE id = 1",
        "UPDATE entry SET note = x'' WHERE id = 1",
        "UPDATE entry SET seq = seq + 64 WHERE id = 1",
        "UPDATE estimate SET hours = '13'",
        "DELETE FROM replacement",
        "UPDATE packet SET brief = substr(brief, 2)",
    ],
)
def test_a_damaged_packet_is_refused_in_place_of_a_return(packet, audit, onemb, damage):
    onemb("hours", "set", packet, "t0", "12", "--as-expert", "E")
    with OpenProject(packet) as project:
        mark(project, 0, 3)
        mark(project, 2, 3, Answer.NO)
    tamper(packet, damage)
    assert "It is damaged" in onemb("merge", audit, packet, status=2).err
    assert marks_in(audit) == 0


def test_damage_to_a_packet_of_format_1_is_noticed(tmp_path, onemb):
    for name in ("project.onemb", "marked.onemb"):
        shutil.copy(RELEASED / name, tmp_path)
    tamper("marked.onemb", "UPDATE entry SET answer = 1 - answer WHERE id = 1")
    assert "It is damaged" in onemb("merge", "project.onemb", "marked.onemb", status=2).err


def test_no_flipped_bit_in_an_entry_merges_as_anything_else(packet, audit, tmp_path):
    with OpenProject(packet) as project:
        mark(project, 0, 1)
        page = project.db.value("SELECT rootpage FROM sqlite_schema WHERE name = 'entry'")
        true_work = packet_work.read(project.db, packets.own(project.db))
    sound, flipped, refused = packet.read_bytes(), tmp_path / "flipped.onemb", 0
    start = (page - 1) * 4096
    with OpenProject(audit) as lead:
        for at in range(start + int.from_bytes(sound[start + 8 : start + 10]), start + 4096):
            flipped.write_bytes(sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :])
            if merging.merge(lead, [flipped], dry_run=True).files[0].problem:
                refused += 1
            else:
                with OpenProject(flipped, Opening.TO_READ) as taken:
                    assert packet_work.read(taken.db, packets.own(taken.db)) == true_work
    assert refused > 30


@pytest.mark.parametrize("spare", [True, False])
def test_a_return_never_vouches_for_a_damaged_mark(packet, audit, onemb, spare):
    with OpenProject(packet) as project:
        mark(project, 0, 2, Answer.NO)
        mark(project, 0, 1)
        if spare:
            packet_copies.keep_spare(project)
    tamper(packet, "UPDATE entry SET answer = 0 WHERE id = 3")
    with OpenProject(packet) as project:
        packet_copies.keep_spare(project)
    assert "damaged: 1" in onemb("return", packet, "back.onemb-return").err
    onemb("merge", audit, "back.onemb-return")
    with OpenProject(audit) as project:
        assert sorted(project.db.run("SELECT answer FROM current")) == ([(0,), (1,)] if spare else [(0,)])
