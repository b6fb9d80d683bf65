import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from onemb_desktop.operations.project import backups, unsafe_places
from onemb_desktop.operations.project.opening import OpenProject, create_project
from onemb_desktop.operations.project.unsafe_places import location_warning


def test_backups_roll_and_restore_as_a_new_project(load, project, onemb):
    start = datetime(2030, 1, 1, 9, tzinfo=UTC)
    times = [start + timedelta(days=day, hours=hour) for day in range(5) for hour in range(4)]
    for n, now in enumerate(times):
        load(f"task\nt{n}")
        backups.back_up(project(), now)
    kept = backups.list_backups()
    assert [backup.time for backup in kept] == [*times[:-4:-1], times[15], times[11], times[7]]
    onemb("restore", kept[1].path, "back.onemb")
    assert onemb("status", "back.onemb", "--json").data["tasks"] == 19
    assert "already exists" in onemb("restore", kept[0].path, "back.onemb", status=2).err


def test_an_unchanged_project_is_not_copied_again(load, path, project):
    load("task\na")
    os.utime(path, (0, 0))
    for days in (0, 1):
        backups.back_up(project(), datetime.now(UTC) + timedelta(days))
    assert len(backups.list_backups()) == 1


@pytest.mark.parametrize(("folder", "words"), [("OneDrive - Firm/a", "synced"), ("share", "network"), ("boxes", "")])
def test_unsafe_places_are_warned_of(tmp_path, monkeypatch, folder, words):
    mounts = [unsafe_places.Mount("/", "ext4"), unsafe_places.Mount(str(tmp_path / "share"), "cifs")]
    monkeypatch.setattr(unsafe_places, "_mounts", lambda: mounts)
    if sys.platform == "win32" and words == "network":  # there it is told by the path
        assert unsafe_places.is_on_network_drive(Path(r"\\files\audits\p.onemb"))
        return
    (tmp_path / folder).mkdir(parents=True)
    create_project(tmp_path / folder / "p.onemb")
    with OpenProject(tmp_path / folder / "p.onemb") as project:
        warning = location_warning(project)
    assert words in warning
    assert bool(warning) == bool(words)
